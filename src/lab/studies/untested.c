// A template is used when an event names it. Any other definition may act unseen, as a shared ability or a deck does,
// so it also counts as used when the rules, the level or something used mentions it.
#include "lab/studies/untested.h"

#include "engine/packs/load.h"
#include "engine/play.h"

enum { FIRST_USE_GAMES = 4, USE_GAMES_GROWTH = 4 };

// One version's side of the search. `used` has a flag for each word.
typedef struct UseSearch {
    const Game *game;
    const Json *pack;
    Arm arm;
    bool *used, *followed;
    Word *queue;
    uint32_t queued;
} UseSearch;

static void note_named_words(const Analyser *analyser, void *notes, const Event *events, uint32_t count) {
    (void)analyser;
    bool *used = notes;
    for (const Event *event = events; event < events + count; event++) {
        if (event->kind == EVENT_REJECTED) continue;
        used[event->name] = used[event->entity_template] = used[event->other_template] = true;
    }
}

static void fold_named_words(const Batch *batch, const SeedGroup *group) {
    bool *used = batch->tally;
    for (uint32_t game = 0; game < group->count; game++)
        for (size_t word = 0; word < batch->tally_size; word++) used[word] |= ((const bool *)group->notes[game])[word];
}

static bool open_use_search(UseSearch *search, Setup setup, Problems *scratch) {
    const Game *game = search->game = setup.game;
    uint32_t words = game->words.entries.count;
    search->pack = json_parse(&scratch->arena, game->pack, game->pack_size, 0, scratch);
    search->used = arena_new(&scratch->arena, words, sizeof(bool));
    search->followed = arena_new(&scratch->arena, words, sizeof(bool));
    search->queue = arena_new(&scratch->arena, words, sizeof(Word));
    Analysis *analysis = arm_open(&search->arm, setup, true) ? analyser_mute(&search->arm.analyser) : NULL;
    if (!analysis || !search->pack || scratch->arena.failed) return false;
    analysis->on_events = note_named_words;
    search->arm.analyser.notes_size = words * sizeof(bool);
    search->arm.analyser.event_kinds = EVERY_EVENT & ~analysis_of(game->ruleset)->idle_events;
    return true;
}

static void queue_word(UseSearch *search, Word word) {
    if (!word || search->followed[word]) return;
    search->followed[word] = true;
    search->queue[search->queued++] = word;
}

// A template or a level is followed only as another's base, as a list of towers does not mean that they were built.
static void note_mention(UseSearch *search, const char *text, bool is_base) {
    Word word = text ? words_find(&search->game->words, text) : 0;
    if (word && (is_base || (!template_rules_hash(search->game, word) && !game_level(search->game, text))))
        queue_word(search, word);
}

static void note_mentions(UseSearch *search, const Json *value) {
    note_mention(search, json_string(value), value && value->key && strcmp(value->key, "base") == 0);
    for (uint32_t index = 0; (json_is(value, JSON_ARRAY) || json_is(value, JSON_OBJECT)) && index < value->count;
         index++) {
        note_mention(search, value->items[index]->key, false);
        note_mentions(search, value->items[index]);
    }
}

static void follow_mentions(UseSearch *search) {
    const Game *game = search->game;
    queue_word(search, search->arm.setup.level->word);
    for (Word word = 1; word < game->words.entries.count; word++)
        if (search->used[word]) queue_word(search, word);
    note_mentions(search, json_get(search->pack, "rules"));
    while (search->queued) {
        const char *id = words_text(&game->words, search->queue[--search->queued]);
        for (uint32_t index = 0; id && index < search->pack->count; index++) {
            const Json *section = search->pack->items[index];
            if (shape_field(game->ruleset->game_shape, section->key)) note_mentions(search, json_get(section, id));
        }
    }
}

// Grounds are drawn in maps and not named, so only those sections are judged whose use leaves a trace.
static bool is_used(const UseSearch *search, const ChangedDefinition *change) {
    static const char *const TRACED[] = {"templates", "statuses", "abilities", "conditions", "decks", "levels", NULL};
    if (choice_find(TRACED, change->section) < 0) return true;
    Word word = words_find(&search->game->words, change->id);
    return word ? search->followed[word] : json_get(json_get(search->pack, change->section), change->id) != NULL;
}

static bool any_is_used(UseSearch *search, const GameChanges *changes) {
    follow_mentions(search);
    EACH(const ChangedDefinition, change, changes->definitions) {
        if (is_used(search, change)) return true;
    }
    return false;
}

static sand_result look_in_version(Lab *lab, const GameChanges *changes, Setup setup, uint64_t seed, uint64_t games,
                                   bool *untested) {
    Problems scratch = {0};
    UseSearch search = {0};
    sand_result result = open_use_search(&search, setup, &scratch) ? SAND_OK : SAND_ERROR_MEMORY;
    Batch batch = {"looking for what was changed",
                   &search.arm,
                   1,
                   seed,
                   .tally = search.used,
                   .tally_size = search.arm.analyser.notes_size,
                   .fold = fold_named_words};
    while (result >= 0) {
        *untested = !lab->interrupted && !any_is_used(&search, changes);
        if (!*untested || batch.done == games) break;
        batch.games =
            (uint64_t)int_min((int64_t)games, int_max(FIRST_USE_GAMES, (int64_t)batch.done * USE_GAMES_GROWTH));
        result = lab_play(lab, &batch);
    }
    arm_close(&search.arm);
    problems_free(&scratch);
    return result;
}

sand_result changes_look_for_use(Lab *lab, const GameChanges *changes, Setup original, Setup changed, uint64_t seed,
                                 uint64_t games, bool *untested) {
    *untested = false;
    if (changes->is_wider || !changes->definitions.count) return SAND_OK;
    sand_result result = look_in_version(lab, changes, changed, seed, games, untested);
    return result >= 0 && *untested ? look_in_version(lab, changes, original, seed, games, untested) : result;
}
