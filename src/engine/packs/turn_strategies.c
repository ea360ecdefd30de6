// Reads, checks and writes strategies for games of turns.
#include "engine/packs/turn_strategies.h"

#include "ability/load/content.h"
#include "engine/packs/strategies.h"
#include "engine/runs/content.h"

#include <assert.h>

enum { PREFERENCE_LIST_LIMIT = 1000 }; // a bot reads its lists at every choice

static const Field preference_fields[] = {
    {"piece", FIELD_WORD, AT(Preference, piece),
     "A template, the id of an ability, or in `play` the command `play_all`.", .flags = FIELD_REQUIRED},
    {"if", FIELD_LIST, AT(Preference, when), "It applies only while all of these hold, read from the seat's side.",
     ITEMS(Phrase, FIELD_CUSTOM, .codec = &step_condition_codec, .detail = &parts[PART_CONDITION])},
    {"up_to", FIELD_INT, AT(Preference, up_to), "It applies only while the seat owns fewer copies than this."},
    {"per_turn", FIELD_INT, AT(Preference, per_turn),
     "It applies only until the piece has been used so often in a go."},
    {"from_turn", FIELD_INT, AT(Preference, from_turn), "It applies only from this turn on."},
    {"until_turn", FIELD_INT, AT(Preference, until_turn), "It applies only up to and including this turn."},
    {"rivals_own", FIELD_INT, AT(Preference, rivals_own),
     "It applies only while the seat's rivals own at least this many copies between them."},
};

static void finish_preference(Loader *loader, const Json *value, void *object) {
    Preference *preference = object;
    preference->source = json_get(value, "piece") ? json_get(value, "piece") : value;
    if (preference->until_turn && preference->until_turn < preference->from_turn)
        problem_error(loader->problems, value, "conflict", "`until_turn` is before `from_turn`, so this never applies");
    static const char *const limits[] = {"up_to", "per_turn", "until_turn"};
    for (size_t index = 0; index < COUNT_OF(limits); index++) {
        Num limit;
        if (json_num(json_get(value, limits[index]), &limit) && !limit)
            problem_error(loader->problems, json_get(value, limits[index]), "out_of_bounds",
                          "`%s` is at least 1; to do without a piece, list it under `avoid`", limits[index]);
    }
}

static const Shape preference_shape = {"preference", "A piece, and when a strategy's wish for it applies.",
                                       SHAPE_OF(Preference, preference_fields), .shorthand = "piece",
                                       .finish = finish_preference};

static const Field preference_field = {.type = FIELD_STRUCT, .size = sizeof(Preference), .shape = &preference_shape};

#define PREFERENCE_LIST(kind, name, help) \
    [kind] = {name, FIELD_LIST, AT(Strategy, turns.lists[kind]), help, .item = &preference_field}

static const Field turn_strategy_fields[] = {
    PREFERENCE_LIST(PREFER_TAKE, "take",
                    "Of what is offered or for sale, it takes the first of these. Else the bot decides."),
    PREFERENCE_LIST(PREFER_BUY, "buy", "The same, but it takes nothing else unless the rules make it."),
    PREFERENCE_LIST(PREFER_CHOOSE, "choose", "Asked to pick a card, as to discard one, it picks the first of these."),
    PREFERENCE_LIST(PREFER_PLAY, "play", "It plays or uses the first of these that it can, before anything else."),
    PREFERENCE_LIST(PREFER_HOLD, "hold", "Pieces that it plays only where `play` or `combos` says so."),
    PREFERENCE_LIST(PREFER_AVOID, "avoid",
                    "Pieces that it neither takes nor plays, except where another list says so."),
    {"combos", FIELD_LIST, AT(Strategy, turns.combos),
     "Lists of pieces. Whenever it can play all of a list in one go, it does, in that order.",
     ITEMS(PreferenceList, FIELD_LIST, .item = &preference_field)},
};

static void finish_turn_strategy(Loader *loader, const Json *value, void *object) {
    for (size_t index = 0; index < COUNT_OF(turn_strategy_fields); index++) {
        const Json *list = json_get(value, turn_strategy_fields[index].name);
        if (json_is(list, JSON_ARRAY) && list->count > PREFERENCE_LIST_LIMIT)
            problem_error(loader->problems, list, "limit", "more than the limit of %d entries", PREFERENCE_LIST_LIMIT);
    }
    EACH(const PreferenceList, combo, ((const Strategy *)object)->turns.combos) {
        if (combo->count >= 2 && combo->count <= COMBO_LENGTH_LIMIT) continue;
        problem_error(loader->problems, json_get(value, "combos"), "out_of_bounds",
                      "each combo is a list of 2 to %d pieces, as in `combos: [[fuse, keg]]`", COMBO_LENGTH_LIMIT);
        return;
    }
}

const Shape turn_strategy_shape = {"strategy", "A way to play that any bot can follow.",
                                   SHAPE_OF(Strategy, turn_strategy_fields), .finish = finish_turn_strategy};

static bool names_a_piece(const Game *game, const Section *templates, Word word) {
    if (game->ruleset->knowledge && word == game->ruleset->knowledge->play_all) return true;
    if (section_find(templates, word) || (game->battles && reward_named(game, word))) return true;
    EACH(const Ability *const, ability, ((const AbilityGame *)game)->all_abilities) {
        if ((*ability)->id == word) return true;
    }
    return false;
}

static bool check_preferences(const Game *game, const Section *templates, PreferenceList list, Problems *problems) {
    bool ok = true;
    EACH(const Preference, preference, list) {
        if (names_a_piece(game, templates, preference->piece)) continue;
        if (!ok && problems_full(problems)) break;
        Suggestion suggestion = {.typed = words_text(&game->words, preference->piece)};
        for (uint32_t index = 0; index < templates->count; index++)
            suggestion_offer(&suggestion, ((const Definition *)section_at(templates, index))->id);
        EACH(const Ability *const, ability, ((const AbilityGame *)game)->all_abilities) {
            if ((*ability)->id) suggestion_offer(&suggestion, words_text(&game->words, (*ability)->id));
        }
        ok = problem_error(problems, preference->source, "unknown_reference",
                           "there is no template or ability \"%.200s\"", suggestion.typed);
        problem_suggest(problems, &suggestion);
    }
    return ok;
}

static bool refuse_play_all(const Game *game, PreferenceList list, Problems *problems) {
    EACH(const Preference, preference, list) {
        if (game->ruleset->knowledge && preference->piece == game->ruleset->knowledge->play_all)
            return problem_error(problems, preference->source, "conflict",
                                 "`play_all` is a command and no piece, so only the list `play` can have it");
    }
    return true;
}

static bool check_play_all(const Game *game, const TurnStrategy *strategy, Problems *problems) {
    bool ok = true;
    for (int kind = 0; kind < PREFERENCE_KIND_COUNT; kind++)
        if (kind != PREFER_PLAY) ok &= refuse_play_all(game, strategy->lists[kind], problems);
    EACH(const PreferenceList, combo, strategy->combos) ok &= refuse_play_all(game, *combo, problems);
    return ok;
}

// A host's own ruleset may name its pieces in any way.
bool turn_strategy_check(const Game *game, const TurnStrategy *strategy, Problems *problems) {
    const Field *field = shape_field(game->ruleset->game_shape, "templates");
    if (!game->ruleset->language || !field || field->type != FIELD_MAP) return true;
    const Section *templates = (const Section *)((const char *)game + field->offset);
    bool ok = true;
    for (int kind = 0; kind < PREFERENCE_KIND_COUNT; kind++)
        ok &= check_preferences(game, templates, strategy->lists[kind], problems);
    ok &= check_play_all(game, strategy, problems);
    EACH(const PreferenceList, combo, strategy->combos) ok &= check_preferences(game, templates, *combo, problems);
    return ok;
}

static void write_preference(const Game *game, const Preference *preference, JsonWriter *writer) {
    assert(!preference->when.count);
    const char *id = words_text(&game->words, preference->piece);
    if (!preference->up_to && !preference->per_turn && !preference->from_turn && !preference->until_turn &&
        !preference->rivals_own) {
        json_write_string(writer, NULL, id);
        return;
    }
    json_begin_object(writer, NULL);
    json_write_string(writer, "piece", id);
    if (preference->up_to) json_write_int(writer, "up_to", preference->up_to);
    if (preference->per_turn) json_write_int(writer, "per_turn", preference->per_turn);
    if (preference->from_turn) json_write_int(writer, "from_turn", preference->from_turn);
    if (preference->until_turn) json_write_int(writer, "until_turn", preference->until_turn);
    if (preference->rivals_own) json_write_int(writer, "rivals_own", preference->rivals_own);
    json_end_object(writer);
}

static void write_preferences(const Game *game, const char *key, PreferenceList list, JsonWriter *writer) {
    if (!list.count) return;
    json_begin_array(writer, key);
    EACH(const Preference, preference, list) write_preference(game, preference, writer);
    json_end_array(writer);
}

void turn_strategy_write(const Game *game, const TurnStrategy *strategy, JsonWriter *writer) {
    json_begin_object(writer, NULL);
    if (strategy->combos.count) {
        json_begin_array(writer, "combos");
        EACH(const PreferenceList, combo, strategy->combos) write_preferences(game, NULL, *combo, writer);
        json_end_array(writer);
    }
    for (int kind = 0; kind < PREFERENCE_KIND_COUNT; kind++)
        write_preferences(game, turn_strategy_fields[kind].name, strategy->lists[kind], writer);
    json_end_object(writer);
}

static uint64_t hash_preferences(uint64_t hash, PreferenceList list) {
    EACH(const Preference, preference, list) {
        const int64_t facts[] = {preference->piece,     preference->up_to,      preference->per_turn,
                                 preference->from_turn, preference->until_turn, preference->rivals_own};
        for (size_t index = 0; index < COUNT_OF(facts); index++) hash = random_mix(hash + (uint64_t)facts[index]);
    }
    return random_mix(hash + RANDOM_STRIDE);
}

uint64_t turn_strategy_hash(const TurnStrategy *strategy) {
    if (!strategy) return 0;
    uint64_t hash = 0;
    for (int kind = 0; kind < PREFERENCE_KIND_COUNT; kind++) hash = hash_preferences(hash, strategy->lists[kind]);
    EACH(const PreferenceList, combo, strategy->combos) hash = hash_preferences(hash, *combo);
    return hash;
}

static PreferenceList copy_preferences(const Game *to, const Game *from, PreferenceList list, Arena *arena) {
    Preference *items = arena_new(arena, list.count, sizeof *items);
    uint32_t count = 0;
    for (uint32_t index = 0; items && index < list.count; index++) {
        items[count] = list.items[index];
        items[count].piece = words_find(&to->words, words_text(&from->words, list.items[index].piece));
        if (items[count].piece) count++;
    }
    return (PreferenceList){items, count};
}

const TurnStrategy *turn_strategy_copy(const Game *to, const Game *from, const TurnStrategy *strategy, Arena *arena) {
    TurnStrategy *copy = arena_new(arena, 1, sizeof *copy);
    PreferenceList *combos = arena_new(arena, strategy->combos.count, sizeof *combos);
    if (!copy || !combos) return NULL;
    for (int kind = 0; kind < PREFERENCE_KIND_COUNT; kind++)
        copy->lists[kind] = copy_preferences(to, from, strategy->lists[kind], arena);
    copy->combos.items = combos;
    EACH(const PreferenceList, combo, strategy->combos) {
        combos[copy->combos.count] = copy_preferences(to, from, *combo, arena);
        if (combos[copy->combos.count].count == combo->count) copy->combos.count++;
    }
    return arena->failed ? NULL : copy;
}
