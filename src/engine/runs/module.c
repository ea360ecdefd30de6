// Builds the ruleset of runs round that of their battles.
#include "engine/runs/module.h"

#include "engine/runs/run.h"

#include <string.h>

static const EventKind run_events[RUN_EVENT_COUNT] = {
    [RUN_ARRIVED] = {"arrived", "A run has reached a stop.", "stop", "floor"},
    [RUN_BATTLE_STARTED] = {"battle_started", "A run's battle begins. Its ids start again from 1.", "battle"},
    [RUN_BATTLE_WON] = {"battle_won", "A run's battle is won; `value` is the health that it cost.", "battle"},
    [RUN_BATTLE_LOST] = {"battle_lost", "A run's battle is lost or undecided, and the run ends.", "battle"},
    [RUN_OFFERED] = {"offered", "A reward is on offer, in one of the stop's offers or shelves.", "reward", "offer"},
    [RUN_TAKEN] = {"taken", "A reward is taken or bought.", "reward", "offer"},
    [RUN_SKIPPED] = {"skipped", "The rest of an offer, or a shop, is left."},
    [RUN_SELECTED] = {"selected", "A member of `template` is removed, or upgraded to `other_template`.",
                      .index_key = "member"},
};

// The sections as hashed. The game of runs shows the last as its `levels`.
static const Field run_section_fields[] = {
    {"rewards", FIELD_MAP, AT(Game, rewards), .shape = &reward_shape},
    {"pools", FIELD_MAP, AT(Game, pools), .shape = &reward_pool_shape},
    {"stops", FIELD_MAP, AT(Game, stops), .shape = &run_stop_shape},
    {"levels", FIELD_MAP, AT(Game, runs), .shape = &run_plan_shape},
};

static const Shape run_sections_shape = {"run_sections", SHAPE_OF(Game, run_section_fields)};

static const char *const run_optional_fields[] = {
    "run.node",           "run.stop",          "run.battle",          "run.battle_turn",
    "run.battle_tick",    "run.health",        "run.max_health",      "run.purse.*",
    "run.members.wounds", "run.members.gains", "run.members.gains.*", "run.offered.price.*",
};

void runs_hash(Hasher *hasher, const Game *game) {
    if (game->runs.count) hash_struct(hasher, &game->words, &run_sections_shape, game);
}

static State widest_battle_of(const State *state) {
    return (State){.game = state->game->battles, .level = ((const RunPlan *)state->level)->widest_battle};
}

static int32_t run_seat_count(const State *state) {
    const State battle = widest_battle_of(state);
    return battle.level ? battle.game->ruleset->seat_count(&battle) : 1;
}

static const Teams *run_teams(const State *state) {
    static const Teams none = {NULL, 0};
    const State battle = widest_battle_of(state);
    return battle.level && battle.game->ruleset->teams ? battle.game->ruleset->teams(&battle) : &none;
}

static int32_t run_seat_to_act(const State *state) {
    if (((const RunState *)state)->phase != RUN_IN_BATTLE) return 0;
    return state->battle->game->ruleset->seat_to_act(state->battle);
}

static Id run_find_named(State *state, const Command *command, ArgumentType argument, Word name) {
    State *battle = run_battle(run_of(state));
    if (!battle || command->kind >= run_command_word(state->game, 0)) return 0;
    return battle->game->ruleset->find_named(battle, command, argument, name);
}

static Num run_score(State *state) {
    return NUM(run_of(state)->cleared);
}

static void run_list_entities(State *state, int32_t viewer, EntityViews *out) {
    State *battle = run_latest_battle(run_of(state));
    if (!battle) return;
    battle->game->ruleset->list_entities(battle, viewer, out);
    if (battle->error) state_fail(state, battle->error);
}

// A new list of the first items and then the others. NULL if the arena failed.
static void *join_tables(Arena *arena, const void *first, size_t first_count, const void *others, size_t other_count,
                         size_t item_size) {
    char *items = arena_new(arena, first_count + other_count + 1, item_size);
    if (!items) return NULL;
    if (first_count) memcpy(items, first, first_count * item_size);
    memcpy(items + first_count * item_size, others, other_count * item_size);
    return items;
}

#define APPEND_TABLE(arena, list, others, other_count)                                                         \
    ((list).items = join_tables(arena, (list).items, (list).count, others, other_count, sizeof *(list).items), \
     (list).count += (other_count))

// The battles' sections, with their `levels` called `battles`, and then those of runs.
static void make_run_game_shape(Arena *arena, RunRuleset *ruleset) {
    const Shape *own = ruleset->base.battles->game_shape;
    Field *fields =
        join_tables(arena, own->fields, own->count, run_section_fields, COUNT_OF(run_section_fields), sizeof(Field));
    for (uint32_t i = 0; fields && i < own->count; i++)
        if (strcmp(fields[i].name, "levels") == 0) memcpy(fields[i].name, "battles", sizeof "battles");
    ruleset->game_shape = *own;
    ruleset->game_shape.fields = fields;
    ruleset->game_shape.count += COUNT_OF(run_section_fields);
    ruleset->base.game_shape = &ruleset->game_shape;
}

static void add_run_vocabulary(Arena *arena, Ruleset *ruleset) {
    const Ruleset *battles = ruleset->battles;
    APPEND_TABLE(arena, ruleset->events, run_events, RUN_EVENT_COUNT);
    APPEND_TABLE(arena, ruleset->commands, run_commands, RUN_COMMAND_COUNT);
    APPEND_TABLE(arena, ruleset->queries, &run_query, 1);
    for (uint32_t i = 0; ruleset->commands.items && i < battles->commands.count; i++) {
        CommandKind *kind = (CommandKind *)&ruleset->commands.items[i];
        kind->check = run_check_in_battle;
        kind->commit = run_commit_in_battle;
    }
    size_t optional = 0;
    while (battles->optional_fields && battles->optional_fields[optional]) optional++;
    ruleset->optional_fields = join_tables(arena, battles->optional_fields, optional, run_optional_fields,
                                           COUNT_OF(run_optional_fields), sizeof(const char *));
}

RunRuleset *run_ruleset_new(Arena *arena, const Ruleset *battles) {
    RunRuleset *ruleset = arena_new(arena, 1, sizeof *ruleset);
    if (!ruleset) return NULL;
    ruleset->base = (Ruleset){
        .name = battles->name,
        .revision = battles->revision,
        .first_revision = battles->first_revision,
        .real_time = battles->real_time,
        .battles = battles,
        .language = battles->language,
        .model = battles->model,
        .events = battles->events,
        .commands = battles->commands,
        .reasons = battles->reasons,
        .queries = battles->queries,
        .state_shape = &run_state_shape,
        .start = run_start,
        .restore = run_restore,
        .seat_count = run_seat_count,
        .teams = run_teams,
        .seat_to_act = battles->real_time ? NULL : run_seat_to_act,
        .find_named = run_find_named,
        .list_legal = run_list_legal,
        .advance = battles->real_time ? run_advance : NULL,
        .pass = battles->pass,
        .score = run_score,
        .describe = run_describe,
        .list_entities = run_list_entities,
        .get = run_get,
        .censor = battles->censor,
    };
    add_run_vocabulary(arena, &ruleset->base);
    make_run_game_shape(arena, ruleset);
    run_knowledge_make(ruleset);
    return arena->failed ? NULL : ruleset;
}

const char *run_define_words(const RunRuleset *ruleset, Words *words) {
    const Ruleset *battles = ruleset->base.battles;
    for (Word i = 0; i < RUN_EVENT_COUNT; i++) {
        const Word word = FIRST_RULESET_EVENT + battles->events.count + i;
        if (word >= FIRST_COMMAND || !words_define(words, word, run_events[i].name)) return run_events[i].name;
    }
    for (Word i = 0; i < RUN_COMMAND_COUNT; i++) {
        const Word word = FIRST_COMMAND + battles->commands.count + i;
        if (word >= REASON_GAME_ENDED || !words_define(words, word, run_commands[i].name)) return run_commands[i].name;
    }
    return NULL;
}

Game *run_game_new(Game *battles, const RunRuleset *ruleset) {
    Game *game = arena_copy(&battles->arena, battles, battles->ruleset->game_shape->size);
    if (!game) return NULL;
    game->ruleset = &ruleset->base;
    game->battles = battles;
    game->levels = &game->runs;
    game->listened = 0;
    return game;
}
