// Every allocation fails in turn, in a session that uses each part of the API, in every ruleset.
#include "author/pack.h"
#include "base/hash.h"
#include "engine/rulesets.h"
#include "engine/wire.h"
#include "support/meadow.h"

#include <execinfo.h>

typedef struct Session {
    const Counting *counting;
    sand_host *host;
    sand_buffer *text, *problems;
    sand_game *game, *battle;
    sand_state *state, *copy;
    sand_replay *replay;
    sand_campaign *campaign;
    sand_match *match;
    sand_bot *bot;
    uint64_t hash;
} Session;

// A step that fails ends the session, and may fail for one reason only.
static bool went_well(sand_result result) {
    if (result < 0) assert_int_equal(result, SAND_ERROR_MEMORY);
    return result >= 0;
}

static bool play(Session *session) {
    sand_state *state = session->state;
    for (uint32_t move = 0; move < 12; move++) {
        sand_command legal[16];
        int32_t seat = sand_game_tick_rate(session->game) ? 0 : state->game->ruleset->seat_to_act(state);
        sand_result count = sand_legal(state, seat, legal, COUNT_OF(legal), sizeof *legal);
        if (!went_well(count)) return false;
        const sand_command *command = count ? &legal[move * 7 % int_min(count, COUNT_OF(legal))] : NULL;
        if (command && !went_well(sand_send(state, command, sizeof *command))) return false;
        if (!went_well(sand_step(state, 30))) return false;
        const uint64_t allocations = session->counting->allocations;
        sand_state_hash(state); // it has no way to report a failure
        assert_int_equal(session->counting->allocations, allocations);
    }
    const Query *query;
    for (uint32_t i = 0; (query = ruleset_query(state->game->ruleset, i)); i++) {
        const char *arguments = strcmp(query->topic, "entity") == 0 ? "{\"entity\": 1}" : NULL;
        if (sand_query(state, SAND_ALL_SEEING, query->topic, arguments, session->text) == SAND_ERROR_MEMORY)
            return false;
    }
    return went_well(sand_query(state, 0, "state", NULL, session->text)) &&
           went_well(sand_entities(state, 0, NULL, 0, 0));
}

// A game that has the strategy `plan` is played by it for a while.
static bool follow_strategy(Session *session) {
    if (!session->game->strategies.count) return true;
    if (!went_well(sand_bot_new(session->game, "random:strategy=plan", 1, &session->bot, NULL))) return false;
    sand_state *state = session->state;
    for (uint32_t move = 0; move < 4 && state->outcome == SAND_PLAYING; move++) {
        sand_command command;
        int32_t seat = sand_game_tick_rate(session->game) ? 0 : state->game->ruleset->seat_to_act(state);
        sand_result chosen = sand_bot_choose(session->bot, state, seat, &command, sizeof command);
        if (!went_well(chosen) || (chosen && !went_well(sand_send(state, &command, sizeof command)))) return false;
        if (!went_well(sand_step(state, 10))) return false;
    }
    return true;
}

static bool store(Session *session) {
    sand_buffer *text = session->text;
    return went_well(sand_state_save(session->state, text)) &&
           went_well(sand_state_new(session->game, NULL, 0, &session->copy)) &&
           went_well(sand_state_migrate(session->copy, text->data, text->size, session->problems)) &&
           went_well(sand_state_load(session->copy, text->data, text->size, session->problems)) &&
           went_well(sand_state_recording(session->state, text)) &&
           went_well(sand_replay_new(session->host, text->data, text->size, &session->replay, session->problems)) &&
           went_well(sand_replay_seek(session->replay, UINT32_MAX, session->problems));
}

static bool use_campaign_and_match(Session *session) {
    sand_buffer *text = session->text;
    sand_match_options options = {.seats = 1, .history = 2};
    sand_command call = {sand_game_word(session->game, "call_wave")};
    return went_well(sand_campaign_new(session->game, &session->campaign)) &&
           went_well(sand_campaign_save(session->campaign, text)) &&
           went_well(sand_campaign_load(session->campaign, text->data, text->size, NULL)) &&
           went_well(sand_campaign_battle(session->campaign, "field", &session->battle, NULL)) &&
           went_well(sand_match_new(session->state, &options, sizeof options, &session->match)) &&
           went_well(sand_match_step(session->match, 3)) &&
           went_well(sand_match_input(session->match, 0, 360, SAND_FOR_EVER, &call, 1, sizeof call)) &&
           went_well(sand_match_step(session->match, 0)) && went_well(sand_match_trace(session->match, 363, text));
}

static bool run(Session *session, const sand_allocator *allocator, const char *pack, const char *changes) {
    sand_options options = {.seed = 1, .record = 1};
    if (!went_well(sand_host_new(allocator, NULL, 0, 0, &session->host, NULL))) return false;
    session->text = sand_buffer_new(session->host);
    session->problems = sand_buffer_new(session->host);
    bool done =
        session->text &&
        went_well(sand_game_new_with(session->host, pack, strlen(pack), changes, &session->game, session->problems)) &&
        went_well(sand_state_new(session->game, &options, sizeof options, &session->state)) &&
        follow_strategy(session) && play(session) && store(session) && (!changes || use_campaign_and_match(session));
    if (done) session->hash = sand_state_hash(session->copy);
    return done;
}

static void end(Session *session) {
    sand_bot_free(session->bot);
    sand_match_free(session->match);
    sand_campaign_free(session->campaign);
    sand_replay_free(session->replay);
    sand_state_free(session->copy);
    sand_state_free(session->state);
    sand_game_free(session->battle);
    sand_game_free(session->game);
    sand_buffer_free(session->problems);
    sand_buffer_free(session->text);
    sand_host_free(session->host);
}

// Under AddressSanitizer every piece of an arena is an allocation too. Past this many, a line of callers fails once.
enum { EVERY_ONE_UP_TO = 1000, CALLERS = 6 };

typedef struct Survey {
    Counting counting;
    ARRAY(uint64_t) callers; // of each allocation, hashed
} Survey;

static void *note_callers(void *context, void *block, size_t size) {
    Survey *survey = context;
    void *callers[CALLERS] = {0};
    if (size) {
        backtrace(callers, CALLERS);
        *(uint64_t *)ARRAY_PUSH(NULL, survey->callers) = hash_bytes(callers, sizeof callers);
    }
    return survey->counting.allocator.resize(&survey->counting, block, size);
}

static bool is_worth_failing(const Survey *survey, uint32_t index) {
    for (uint32_t i = 0; survey->callers.count > EVERY_ONE_UP_TO && i < index; i++)
        if (survey->callers.items[i] == survey->callers.items[index]) return false;
    return true;
}

static void fail_each_allocation(const char *pack, const char *changes) {
    Survey survey = {0};
    Session whole = {.counting = &survey.counting};
    counting_start(&survey.counting);
    assert_true(run(&whole, &(sand_allocator){note_callers, &survey}, pack, changes));
    end(&whole);
    for (uint32_t index = 0; index < survey.callers.count; index++) {
        if (!is_worth_failing(&survey, index)) continue;
        Counting counting;
        Session session = {.counting = &counting};
        counting_start(&counting);
        counting.fail_at = index + 1;
        if (run(&session, &counting.allocator, pack, changes)) assert_int_equal(session.hash, whole.hash);
        end(&session);
        assert_int_equal(counting.blocks, 0);
    }
    array_free(NULL, &survey.callers.raw);
}

static void every_ruleset_survives_any_failed_allocation(void **unused) {
    (void)unused;
    for (uint32_t i = 0; ruleset_at(i); i++) {
        Buffer path = {0};
        buffer_printf(&path, "src/rulesets/%s/starter", ruleset_at(i)->name);
        Game *game = test_game_file(path.data, NULL);
        fail_each_allocation(game->pack, NULL);
        game_free(game);
        buffer_free(&path);
    }
}

static void every_word_survives_any_failed_allocation(void **unused) {
    (void)unused;
    static const char *const paths[] = {"tests/games/defense_medley.yaml", "tests/games/card_medley.yaml",
                                        "tests/games/tactics_tangle.yaml", "examples/maze",
                                        "src/rulesets/tactics/starter-skirmish"};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        Game *game = test_game_file(paths[i], NULL);
        fail_each_allocation(game->pack, NULL);
        game_free(game);
    }
}

static void strategies_and_their_games_survive_any_failed_allocation(void **unused) {
    (void)unused;
    Sources sources = {0};
    Arena *arena = &sources.arena;
    const Json *all = sources_read(&sources, "tests/fuzz/seeds/strategies.yaml", NULL);
    assert_true(all && all->count);
    for (uint32_t i = 0; i < all->count; i++) {
        const Json *plans = json_with(arena, json_new(arena, JSON_OBJECT, NULL, NULL), "plan", all->items[i]);
        Buffer pack = {0};
        json_write_value(&(JsonWriter){.out = &pack}, NULL,
                         json_with(arena, pack_read(&sources, all->items[i]->key), "strategies", plans));
        fail_each_allocation(pack.data, NULL);
        buffer_free(&pack);
    }
    sources_free(&sources);
}

// The outcomes of the sword can be counted. Those of the hail are too many, and are sampled.
static const char FIGHTERS[] =
    "{ruleset: tactics, rules: {turns: sides}, statuses: {sore: {}}, templates: {"
    "knight: {health: 9, actor: {moves: 2}, abilities: ["
    "  {id: sword, trigger: activate, target: chosen, fight: {strikes: 2, accuracy: 0.5},"
    "   do: [{damage: {min: 1, max: 2}}, {status: sore}]},"
    "  {id: hail, trigger: activate, range: 3, target: chosen, do: [{damage: {min: 0, max: 200000}}, {push: 1}]}]},"
    "orc: {health: 3, actor: {}, abilities: ["
    "  {id: club, trigger: activate, target: chosen, fight: {accuracy: 0.5}, do: [{damage: 1}]}]}},"
    "levels: {one: {grid: {rows: ['....']}, units: [{template: knight, seat: 0, at: [0, 0]},"
    "                                               {template: orc, seat: 1, at: [2, 0]}]}}}";

static void fail_each_allocation_of_query(const char *topic, const char *arguments, const char *expected) {
    Counting counting;
    sand_host *host;
    counting_start(&counting);
    assert_int_equal(sand_host_new(&counting.allocator, NULL, 0, 0, &host, NULL), SAND_OK);
    Game *game = test_game_text(FIGHTERS, &(LoadOptions){.host = host});
    Buffer whole = {0}, text = {0};
    const int64_t blocks = counting.blocks;
    for (uint64_t failing = 0;; failing++) { // 0 for none
        sand_state *state;
        assert_int_equal(sand_state_new(game, NULL, 0, &state), SAND_OK);
        const uint64_t hash = sand_state_hash(state), start = counting.allocations;
        counting.fail_at = failing ? start + failing : 0;
        if (went_well(sand_query(state, 0, topic, arguments, failing ? &text : &whole)) && failing)
            assert_string_equal(text.data, whole.data);
        const bool is_last = counting.allocations < start + failing;
        counting.fail_at = 0;
        assert_non_null(strstr(whole.data, expected));
        if (!state->error) assert_int_equal(sand_state_hash(state), hash);
        sand_state_free(state);
        assert_int_equal(counting.blocks, blocks);
        if (is_last) break;
    }
    buffer_free(&text);
    buffer_free(&whole);
    game_free(game);
    sand_host_free(host);
}

static void forecasts_and_threats_survive_any_failed_allocation(void **unused) {
    (void)unused;
    fail_each_allocation_of_query("forecast", "{\"ability\": \"sword\", \"target\": 2, \"from\": [1, 0]}",
                                  "\"exact\":true");
    fail_each_allocation_of_query("forecast", "{\"ability\": \"hail\", \"target\": 2}", "\"exact\":false");
    fail_each_allocation_of_query("threats", NULL, "\"by\":[2]");
}

static void edits_campaigns_and_matches_survive_any_failed_allocation(void **unused) {
    (void)unused;
    fail_each_allocation(meadow_pack(),
                         "{\"variants\": [\"hard\", \"cheap\"], \"edits\": \"templates.ogre.view={a: [1, 'b']}\"}");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_ruleset_survives_any_failed_allocation),
        cmocka_unit_test(every_word_survives_any_failed_allocation),
        cmocka_unit_test(strategies_and_their_games_survive_any_failed_allocation),
        cmocka_unit_test(forecasts_and_threats_survive_any_failed_allocation),
        cmocka_unit_test(edits_campaigns_and_matches_survive_any_failed_allocation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
