// Campaigns: unlocking, the shop, and saves that outlive edits of the game.
#include "support/meadow.h"

// Four archers win either of the first two levels without a leak; none at all wins the field with 7 lives of 10.
static sand_result fight(sand_campaign *campaign, const char *level, int archers) {
    sand_game *battle;
    assert_int_equal(sand_campaign_battle(campaign, level, &battle, NULL), SAND_OK);
    sand_state *state = meadow_state(battle, level);
    sand_command build = command_of(state, "{'do': 'build', 'slot': 0, 'template': 'archer'}");
    for (; build.index < archers; build.index++) sand_send(state, &build, sizeof build);
    send_json(state, "{'do': 'call_wave'}");
    assert_int_equal(sand_campaign_finish(campaign, state), SAND_ERROR_ARGUMENT);
    sand_step(state, 100000);
    sand_result stars = sand_campaign_finish(campaign, state);
    sand_state_free(state);
    sand_game_free(battle);
    return stars;
}

static void assert_shows(const sand_campaign *campaign, const char *part) {
    Buffer text = {0};
    sand_campaign_progress(campaign, &text);
    assert_contains(text_of(&text), quoted(part));
    buffer_free(&text);
}

static void wins_and_stars_open_levels(void **unused) {
    (void)unused;
    sand_game *game = meadow_game(NULL, NULL), *battle;
    sand_campaign *campaign;
    sand_campaign_new(game, &campaign);
    assert_int_equal(sand_campaign_battle(campaign, "ford", &battle, NULL), SAND_LOCKED);
    assert_int_equal(sand_campaign_battle(campaign, "moon", &battle, NULL), SAND_ERROR_NOT_FOUND);
    assert_int_equal(fight(campaign, "field", 0), 2);
    assert_int_equal(fight(campaign, "field", 4), 3);
    assert_int_equal(fight(campaign, "field", 0), 2);
    assert_shows(campaign, "{'stars':3,'unspent':3,'difficulty':'normal'");
    assert_shows(campaign, "{'id':'keep','open':false,'stars_needed':4");
    assert_int_equal(fight(campaign, "ford", 0), 1);
    assert_int_equal(sand_campaign_buy(campaign, "thrift"), SAND_OK);
    assert_int_equal(fight(campaign, "keep", 0), 0);
    assert_shows(campaign, "{'id':'keep','open':true,'stars_needed':4,'won':false");
    sand_campaign_free(campaign);
    sand_game_free(game);
}

// Has won 3 stars on hard, and spent them on both ranks of thrift.
static sand_campaign *veteran(const sand_game *game) {
    sand_campaign *campaign;
    sand_campaign_new(game, &campaign);
    assert_int_equal(sand_campaign_buy(campaign, "thrift"), SAND_TOO_FEW_STARS);
    assert_int_equal(sand_campaign_set_difficulty(campaign, "cheap"), SAND_ERROR_NOT_FOUND);
    assert_int_equal(sand_campaign_set_difficulty(campaign, "hard"), SAND_OK);
    assert_int_equal(fight(campaign, "field", 4), 3);
    assert_int_equal(sand_campaign_buy(campaign, "wealth"), SAND_LOCKED);
    assert_int_equal(sand_campaign_buy(campaign, "thrift"), SAND_OK);
    assert_int_equal(sand_campaign_buy(campaign, "thrift"), SAND_OK);
    assert_int_equal(sand_campaign_buy(campaign, "thrift"), SAND_SOLD_OUT);
    return campaign;
}

static void upgrades_are_in_the_battles_hash_and_recording(void **unused) {
    (void)unused;
    sand_game *game = meadow_game(NULL, NULL), *battle;
    sand_game *same = meadow_game(NULL, "{'variants': 'hard', 'edits': 'templates.archer.tower.cost=50'}");
    sand_campaign *campaign = veteran(game);
    sand_campaign_battle(campaign, "ford", &battle, NULL);
    sand_campaign_refund(campaign);
    assert_shows(campaign, "'unspent':3");
    assert_int_equal(battle->fingerprint, same->fingerprint);
    sand_state *state = meadow_state(battle, "ford");
    send_json(state, "{'do': 'build', 'slot': 0, 'template': 'archer'}");
    sand_step(state, 1);
    Buffer recording = {0};
    sand_replay *replay;
    sand_state_recording(state, &recording);
    sand_replay_new(NULL, recording.data, recording.size, &replay, NULL);
    assert_int_equal(sand_replay_seek(replay, 1, NULL), 1);
    assert_int_equal(whole_of(sand_replay_state(replay), 0, "gold"), 250);
    sand_replay_free(replay);
    buffer_free(&recording);
    sand_state_free(state);
    sand_campaign_free(campaign);
    sand_game_free(battle);
    sand_game_free(same);
    sand_game_free(game);
}

static void a_battle_is_credited_at_its_own_difficulty(void **unused) {
    (void)unused;
    sand_game *game = meadow_game(NULL, NULL), *battle;
    sand_campaign *campaign, *server;
    sand_campaign_new(game, &campaign);
    sand_campaign_battle(campaign, "field", &battle, NULL);
    sand_state *state = meadow_state(battle, "field");
    send_json(state, "{'do': 'call_wave'}");
    sand_step(state, 100000);
    sand_campaign_set_difficulty(campaign, "hard");
    assert_int_equal(sand_campaign_finish(campaign, state), 2);
    assert_shows(campaign, "'won':true,'stars':2,'difficulty':'normal'");

    Buffer recording = {0};
    sand_replay *replay;
    sand_state_recording(state, &recording);
    sand_replay_new(NULL, recording.data, recording.size, &replay, NULL);
    sand_replay_jump(replay, UINT32_MAX, NULL);
    sand_campaign_new(game, &server);
    sand_campaign_set_difficulty(server, "hard");
    assert_int_equal(sand_campaign_finish(server, sand_replay_state(replay)), 2);
    assert_shows(server, "'won':true,'stars':2,'difficulty':'normal'");

    sand_replay_free(replay);
    buffer_free(&recording);
    sand_state_free(state);
    sand_campaign_free(server);
    sand_campaign_free(campaign);
    sand_game_free(battle);
    sand_game_free(game);
}

static void assert_opens(const Buffer *save, const char *changes, sand_result result, const char *problem,
                         const char *shown) {
    sand_game *game = meadow_game(NULL, changes);
    sand_campaign *campaign;
    Buffer problems = {0};
    sand_campaign_new(game, &campaign);
    assert_int_equal(sand_campaign_load(campaign, save->data, save->size, &problems), result);
    assert_contains(text_of(&problems), problem);
    assert_shows(campaign, shown);
    buffer_free(&problems);
    sand_campaign_free(campaign);
    sand_game_free(game);
}

static void a_save_outlives_edits_of_the_game(void **unused) {
    (void)unused;
    sand_game *game = meadow_game(NULL, NULL);
    sand_campaign *campaign = veteran(game);
    Buffer save = {0};
    sand_campaign_save(campaign, &save);
    assert_opens(&save, NULL, SAND_OK, "[]", "'won':true,'stars':3,'difficulty':'hard'");
    assert_opens(&save, "{'edits': ['templates.*.health.max*=3', 'campaign.shop.thrift.ranks.*.cost=9']}", SAND_OK,
                 "[]", "{'stars':3,'unspent':0");
    assert_opens(&save, "{'edits': 'campaign.shop.thrift.ranks.1=null'}", SAND_OK, "rank 2", "'unspent':2");
    assert_opens(&save, "{'edits': 'campaign.shop=null'}", SAND_OK, "refunded", "'unspent':3");
    assert_opens(&save, "{'edits': 'campaign.difficulties=[normal]'}", SAND_OK, "no longer", "'difficulty':'normal'");
    assert_opens(&save, "{'edits': 'campaign.levels=[keep]'}", SAND_ERROR_WRONG_GAME, "another game", "{'stars':0");
    sand_campaign_set_difficulty(campaign, "normal");
    assert_int_equal(fight(campaign, "ford", 0), 1);
    sand_campaign_save(campaign, &save);
    assert_opens(&save, "{'edits': 'campaign.levels=[keep, ford]'}", SAND_OK, "its stars are kept",
                 "{'stars':4,'unspent':1");
    forge(&save, "'paid':[1,2]", "'paid':[5,2]");
    assert_opens(&save, NULL, SAND_ERROR_DATA, "spent more", "{'stars':0");
    forge(&save, "'format':1", "'format':2");
    assert_opens(&save, NULL, SAND_ERROR_VERSION, "unknown_format", "{'stars':0");
    save.size /= 2;
    assert_opens(&save, NULL, SAND_ERROR_DATA, "cut off", "{'stars':0");
    buffer_free(&save);
    sand_campaign_free(campaign);
    sand_game_free(game);
}

static void a_campaign_that_cannot_be_played_is_refused(void **unused) {
    (void)unused;
    static const char *const faults[][2] = {
        {"campaign.levels=[field, field]", "repeated_level"},
        {"campaign.levels=[{level: field, after: ford}, ford]", "must come earlier"},
        {"campaign.levels=[{level: field, stars: 1}]", "unreachable"},
        {"campaign.shop.thrift.after=wealth", "must come earlier"},
        {"campaign.difficulty=rich", "not among the difficulties"},
        {"campaign.shop.wealth.ranks=rihc", "did you mean"},
    };
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        Buffer changes = {0}, problems = {0};
        sand_game *game;
        buffer_printf(&changes, "{\"edits\": \"%s\"}", faults[i][0]);
        assert_int_equal(sand_game_new_with(NULL, meadow_pack(), strlen(meadow_pack()), changes.data, &game, &problems),
                         SAND_ERROR_DATA);
        assert_contains(text_of(&problems), faults[i][1]);
        buffer_free(&changes);
        buffer_free(&problems);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wins_and_stars_open_levels),
        cmocka_unit_test(upgrades_are_in_the_battles_hash_and_recording),
        cmocka_unit_test(a_battle_is_credited_at_its_own_difficulty),
        cmocka_unit_test(a_save_outlives_edits_of_the_game),
        cmocka_unit_test(a_campaign_that_cannot_be_played_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
