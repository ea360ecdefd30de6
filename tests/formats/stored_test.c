// Opens the files of every release and plays on from them: with today's rulesets, and with those of a later release
// that has more fields, words, commands, events and reasons, and its tables in another order.
#include "ability/language.h"
#include "base/codec.h"
#include "engine/campaign/campaign.h"
#include "engine/rulesets.h"
#include "engine/storage/envelope.h"
#include "engine/storage/replay.h"
#include "engine/storage/snapshot.h"
#include "support/meadow.h"

#include <glob.h>
#include <stdio.h>

typedef struct Stored {
    const char *stem; // the files' path, with no suffix
    const Ruleset *ruleset;
    Problems problems; // its arena holds the files, and a later ruleset
} Stored;

static void require(Stored *stored, const char *what, sand_result result) {
    const Problems *problems = &stored->problems;
    if (result < 0 || problems->errors)
        fail_msg("%s.%s: %s", stored->stem, what,
                 problems->list.count ? problems->list.items[problems->list.count - 1].message
                                      : sand_result_text(result));
}

static const char *read_file(Stored *stored, const char *suffix) {
    enum { MOST_BYTES = 1 << 20 };
    char path[256], *text = arena_new(&stored->problems.arena, MOST_BYTES, 1);
    snprintf(path, sizeof path, "%s.%s", stored->stem, suffix);
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    assert_in_range(fread(text, 1, MOST_BYTES, file), 1, MOST_BYTES - 1);
    fclose(file);
    return text;
}

static Game *open_game(Stored *stored) {
    const char *pack = read_file(stored, "json");
    Game *game;
    const LoadOptions options = {.ruleset = stored->ruleset, .try_variants = true};
    require(stored, "json", game_load_text(pack, strlen(pack), &options, &stored->problems, &game));
    return game;
}

static Replay *play_recording(Stored *stored, const char *suffix) {
    const char *text = read_file(stored, suffix);
    Replay *replay;
    require(stored, suffix,
            replay_open(&(LoadOptions){.ruleset = stored->ruleset}, text, strlen(text), &stored->problems, &replay));
    assert_true(replay->commands.count > 0);
    require(stored, suffix, replay_jump(replay, replay->length, &stored->problems));
    return replay;
}

// The sequel is a recording that starts at the snapshot. Sent by hand, its commands lead to the same state.
static void play_on(Stored *stored, const char *snapshot) {
    Replay *sequel = play_recording(stored, "sequel");
    State *state = state_new(sequel->game);
    require(stored, "snapshot", state_load(state, snapshot, strlen(snapshot), false, &stored->problems));
    EACH(const TimedCommand, entry, sequel->commands) {
        state_step(state, (uint32_t)int_max(sequel->start_time + entry->tick - state->time, 0));
        assert_true(state_send(state, &entry->command) >= 0);
    }
    state_step(state, (uint32_t)int_max(sequel->start_time + sequel->length - state->time, 0));
    assert_int_equal(state_hash(state), state_hash(sequel->state));
    state_free(state);
    replay_free(sequel);
}

// The save has won the first level on the second difficulty, and bought the one upgrade.
static void continue_campaign(Stored *stored, const Game *game) {
    const char *save = read_file(stored, "save");
    sand_campaign *campaign;
    sand_game *battle;
    Buffer text = {0};
    assert_int_equal(sand_campaign_new(game, &campaign), SAND_OK);
    assert_int_equal(sand_campaign_load(campaign, save, strlen(save), &text), SAND_OK);
    assert_string_equal(text_of(&text), "[]");
    assert_int_equal(sand_campaign_buy(campaign, "crest"), SAND_SOLD_OUT);
    sand_campaign_progress(campaign, &text);
    assert_contains(text_of(&text), quoted("'difficulty':'fierce'"));
    const char *second = game->campaign->missions.items[1].level->id;
    assert_int_equal(sand_campaign_battle(campaign, second, &battle, NULL), SAND_OK);
    assert_string_equal(battle->name, "gilded");
    sand_game_free(battle);
    sand_campaign_free(campaign);
    buffer_free(&text);
}

static void open_all(Stored *stored) {
    Game *game = open_game(stored);
    State *state = state_new(game);
    const char *snapshot = read_file(stored, "snapshot");
    require(stored, "snapshot", state_load(state, snapshot, strlen(snapshot), false, &stored->problems));
    replay_free(play_recording(stored, "recording"));
    play_on(stored, snapshot);
    continue_campaign(stored, game);
    state_free(state);
    game_free(game);
}

// A copy of the items, with zeroed room for more after them.
static void *grown(Stored *stored, const void *items, uint32_t count, uint32_t more, size_t size) {
    void *copy = arena_new(&stored->problems.arena, count + more, size);
    if (count) memcpy(copy, items, count * size);
    return copy;
}

#define GROW(stored, list, more) ((list).items = grown(stored, (list).items, (list).count, more, sizeof *(list).items))

// The same fields, with the rows of every table in the opposite order.
static Shape *reversed(Stored *stored, const Shape *shape) {
    if (!shape) return NULL;
    Shape *copy = grown(stored, shape, 1, 0, sizeof *shape);
    Field *fields = grown(stored, NULL, 0, shape->count, sizeof *fields);
    for (uint32_t i = 0; i < shape->count; i++) {
        fields[i] = shape->fields[shape->count - 1 - i];
        fields[i].shape = reversed(stored, fields[i].shape);
        if (!fields[i].item) continue;
        Field *item = grown(stored, fields[i].item, 1, 0, sizeof *item);
        item->shape = reversed(stored, item->shape);
        fields[i].item = item;
    }
    copy->fields = fields;
    copy->base = reversed(stored, shape->base);
    return copy;
}

// The struct gains members at its end, whose rows come first in its table.
static Shape *with_new_fields(Stored *stored, const Shape *shape, Num initial) {
    static const Field item = {.type = FIELD_NUM, .size = sizeof(Num)};
    const uint32_t end = (uint32_t)shape->size;
    const Field added[] = {
        {"weather", FIELD_NUM, end, sizeof(Num), .initial = initial},
        {"omens", initial ? FIELD_LIST : FIELD_ARRAY, end + sizeof(Num), sizeof(Array), .item = &item}};
    Shape *copy = grown(stored, shape, 1, 0, sizeof *shape);
    Field *fields = grown(stored, added, COUNT_OF(added), shape->count, sizeof *fields);
    memcpy(fields + COUNT_OF(added), shape->fields, shape->count * sizeof *fields);
    copy->fields = fields;
    copy->count += COUNT_OF(added);
    copy->size += sizeof(Num) + sizeof(Array);
    return copy;
}

static Word always_refused(State *state, const Command *command, JsonWriter *detail) {
    (void)state, (void)command, (void)detail;
    return REASON_NOT_AVAILABLE;
}

// The new names are the game's own ids, traits and counters, last first. That renumbers and reorders its words.
static void add_vocabulary(Stored *stored, Ruleset *later, const Game *game) {
    enum { EACH_KIND = 12 };
    Word word = game->words.entries.count;
    EventKind *events = (EventKind *)GROW(stored, later->events, EACH_KIND);
    CommandKind *commands = (CommandKind *)GROW(stored, later->commands, EACH_KIND);
    const char **reasons = (const char **)GROW(stored, later->reasons, EACH_KIND);
    for (uint32_t i = 0; i < EACH_KIND; i++) {
        events[later->events.count++] = (EventKind){words_text(&game->words, --word)};
        commands[later->commands.count++] = (CommandKind){words_text(&game->words, --word), .check = always_refused};
        reasons[later->reasons.count++] = words_text(&game->words, --word);
    }
    assert_true(word >= FIRST_CONTENT_WORD);
}

static void add_ability_words(Stored *stored, Ruleset *later) {
    Language *language = grown(stored, later->language, 1, 0, sizeof *language);
    for (Part part = 0; part < PART_COUNT; part++) {
        Terms *terms = &language->terms[part];
        Term *items = grown(stored, &(Term){"walker"}, 1, terms->count, sizeof *items); // a game's named condition
        if (terms->count) memcpy(items + 1, terms->items, terms->count * sizeof *items);
        *terms = (Terms){items, terms->count + 1};
    }
    language->ability_shape = with_new_fields(stored, language->ability_shape, NUM(2));
    later->language = language;
}

static uint64_t hash_content(const Game *game, const Shape *shape) {
    Hasher hasher;
    hasher_start(&hasher);
    hasher.tick_rate = game->tick_rate;
    hash_struct(&hasher, &game->words, shape, game);
    return hasher_finish(&hasher);
}

static void open_all_later(Stored *stored) {
    Game *game = open_game(stored);
    Ruleset later = *game->ruleset;
    // Content is read in the order of its rows, so only its hash can be taken in another.
    assert_int_equal(hash_content(game, reversed(stored, later.game_shape)), hash_content(game, later.game_shape));
    later.game_shape = with_new_fields(stored, later.game_shape, NUM(7));
    later.state_shape = with_new_fields(stored, reversed(stored, later.state_shape), 0);
    later.entity_shape = reversed(stored, later.entity_shape);
    add_vocabulary(stored, &later, game);
    add_ability_words(stored, &later);
    stored->ruleset = &later;
    open_all(stored);
    stored->ruleset = NULL;
    game_free(game);
}

static void each_stored_game(void (*check)(Stored *stored)) {
    glob_t found;
    assert_int_equal(glob("tests/formats/[0-9]*/*.json", 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        *strrchr(found.gl_pathv[i], '.') = 0;
        Stored stored = {found.gl_pathv[i]};
        check(&stored);
        problems_free(&stored.problems);
    }
    globfree(&found);
}

static void this_release_opens_them(void **unused) {
    (void)unused;
    each_stored_game(open_all);
}

static void a_later_release_opens_them(void **unused) {
    (void)unused;
    each_stored_game(open_all_later);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(this_release_opens_them),
                                       cmocka_unit_test(a_later_release_opens_them)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
