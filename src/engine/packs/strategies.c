// Reads strategies. A step's command is read as a script's is, so the two are written alike.
#include "engine/packs/strategies.h"

#include "ability/load/content.h"
#include "engine/wire.h"

enum { STEP_REPEAT_LIMIT = 100000, STRATEGY_STEP_LIMIT = 10000, AVOIDED_NAME_LIMIT = 1000 };
#define LONGEST_WAIT NUM(86400)

static const Field repeat_count_field = {
    .type = FIELD_INT, .size = sizeof(int32_t), .min = 1, .max = STEP_REPEAT_LIMIT};

static bool load_step_repeat(Loader *loader, const Field *field, const Json *value, void *slot) {
    (void)field;
    Num count;
    if (json_num(value, &count)) return load_scalar(loader, &repeat_count_field, value, slot);
    *(int32_t *)slot = REPEAT_FOREVER;
    return (json_string(value) && text_equals_any_case(value->text, "forever")) ||
           problem_error(loader->problems, value, "wrong_type", "a step repeats a number of times, or `forever`");
}

static void describe_step_repeat(Schema *schema, const Field *field) {
    (void)field;
    json_begin_array(schema->writer, "anyOf");
    json_begin_object(schema->writer, NULL);
    schema_field(schema, &repeat_count_field);
    json_end_object(schema->writer);
    json_begin_object(schema->writer, NULL);
    json_write_string(schema->writer, "const", "forever");
    json_end_object(schema->writer);
    json_end_array(schema->writer);
}

static bool keep_step_command(Loader *loader, const Field *field, const Json *value, void *slot) {
    (void)loader, (void)field;
    slot_set_pointer(slot, value);
    return true;
}

// A host's own ruleset may not speak the ability language.
static bool load_step_condition(Loader *loader, const Field *field, const Json *value, void *slot) {
    if (((const Game *)loader->context)->ruleset->language) return phrase_codec.load(loader, field, value, slot);
    return problem_error(loader->problems, value, "unknown_field", "this ruleset has no conditions");
}

static void describe_step_condition(Schema *schema, const Field *field) {
    (void)field;
    if (((const Ruleset *)schema->context)->language) DESCRIBE(phrase_codec.schema, schema, field);
}

static const Codec step_repeat_codec = {.load = load_step_repeat, .schema = describe_step_repeat};
static const Codec step_command_codec = {.load = keep_step_command};
const Codec step_condition_codec = {.load = load_step_condition, .schema = describe_step_condition};

static const Shape strategy_step_shape;

static const Field strategy_step_fields[] = {
    {"if", FIELD_LIST, AT(StrategyStep, when), "It waits until all of these hold, read from the player's side.",
     ITEMS(Phrase, FIELD_CUSTOM, .codec = &step_condition_codec, .detail = &parts[PART_CONDITION])},
    {"tick", FIELD_INT, AT(StrategyStep, tick), "It waits until this tick."},
    {"wait", FIELD_NUM, AT(StrategyStep, wait), "Seconds that it waits after the step before it.", .max = LONGEST_WAIT},
    {"repeat", FIELD_CUSTOM, AT(StrategyStep, repeat),
     "How many times it is taken. With `forever` it goes on beside the later steps.", .codec = &step_repeat_codec},
    {"steps", FIELD_LIST, AT(StrategyStep, steps), "In place of a command: several that are repeated together.",
     ITEMS(StrategyStep, FIELD_STRUCT, .shape = &strategy_step_shape)},
};

static const Field step_command_field = {"command",
                                         FIELD_CUSTOM,
                                         .offset = offsetof(StrategyStep, source),
                                         .size = sizeof(void *),
                                         .codec = &step_command_codec,
                                         ITEMS(Text, FIELD_JSON, .help = "`do` and its arguments, as in a script.")};

static void finish_strategy_step(Loader *loader, const Json *value, void *object) {
    StrategyStep *step = object;
    if (!step->steps.count) {
        if (!step->source)
            problem_error(loader->problems, value, "missing_field", "a step needs a command in `do`, or `steps`");
        return;
    }
    if (step->source)
        problem_in_key(loader->problems, step->source->items[0], "conflict",
                       "a step with `steps` has no command of its own, and so no \"%.200s\"",
                       step->source->items[0]->key);
    EACH(const StrategyStep, inner, step->steps) {
        if (inner->steps.count || inner->repeat)
            problem_error(loader->problems, value, "conflict", "a step in a group has neither `steps` nor `repeat`");
    }
}

static const Shape strategy_step_shape = {
    "strategy_step", "A command as in a script, sent as soon as it can be paid for. The bot picks a place left out.",
    SHAPE_OF(StrategyStep, strategy_step_fields), .other_keys = &step_command_field, .finish = finish_strategy_step};

static const Field real_time_strategy_fields[] = {
    {"steps", FIELD_LIST, AT(Strategy, steps), "Taken in order. The bot buys nothing else until they are done.",
     ITEMS(StrategyStep, FIELD_STRUCT, .shape = &strategy_step_shape)},
    {"avoid", FIELD_LIST, AT(Strategy, avoided_names),
     "Pieces, or kinds of command, that the bot uses only where a step says so.", ITEMS(Text, FIELD_TEXT)},
};

static void finish_real_time_strategy(Loader *loader, const Json *value, void *object) {
    const Strategy *strategy = object;
    uint32_t loops = 0, steps = 0;
    EACH(const StrategyStep, step, strategy->steps) {
        loops += step->repeat == REPEAT_FOREVER;
        steps += step->steps.count ? step->steps.count : 1;
    }
    if (steps > STRATEGY_STEP_LIMIT)
        problem_error(loader->problems, value, "limit", "more than the limit of %d steps", STRATEGY_STEP_LIMIT);
    if (strategy->avoided_names.count > AVOIDED_NAME_LIMIT)
        problem_error(loader->problems, json_get(value, "avoid"), "limit", "more than the limit of %d entries",
                      AVOIDED_NAME_LIMIT);
    if (loops > STRATEGY_LOOP_LIMIT)
        problem_error(loader->problems, value, "limit", "at most %d of a strategy's steps can repeat forever",
                      STRATEGY_LOOP_LIMIT);
}

const Shape real_time_strategy_shape = {"strategy", "A way to play that any bot can follow.",
                                        SHAPE_OF(Strategy, real_time_strategy_fields), .shorthand = "steps",
                                        .finish = finish_real_time_strategy};

static bool read_step_commands(const Game *game, StrategySteps steps, Problems *problems) {
    bool ok = true;
    for (uint32_t index = 0; index < steps.count; index++) {
        StrategyStep *step = (StrategyStep *)&steps.items[index];
        ok &= step->source ? command_read_from(game, 0, step->source, problems, &step->command)
                           : read_step_commands(game, step->steps, problems);
    }
    return ok;
}

// A name that the game lacks is only a warning, as a variant may have taken the piece away.
static bool find_avoided_words(const Game *game, Strategy *strategy, Loader *loader) {
    Word *words = arena_new(loader->arena, strategy->avoided_names.count, sizeof *words);
    if (!words) return false;
    strategy->avoided = (PieceList){words, strategy->avoided_names.count};
    for (uint32_t index = 0; index < strategy->avoided.count; index++) {
        Suggestion suggestion = {.typed = strategy->avoided_names.items[index]};
        words[index] = words_find(&game->words, suggestion.typed);
        if (words[index] || problems_full(loader->problems)) continue;
        for (Word word = FIRST_CONTENT_WORD; word < game->words.entries.count; word++)
            suggestion_offer(&suggestion, words_text(&game->words, word));
        problem_warning(loader->problems, json_item(json_get(strategy->definition.source, "avoid"), index),
                        "unknown_name", "the game has no \"%.200s\" to avoid", suggestion.typed);
        problem_suggest(loader->problems, &suggestion);
    }
    sort_numbers(words, strategy->avoided.count);
    return true;
}

bool game_bake_strategies(Game *game, Loader *loader) {
    bool ok = true;
    for (uint32_t index = 0; index < game->strategies.count; index++) {
        Strategy *strategy = section_at(&game->strategies, index);
        ok &= find_avoided_words(game, strategy, loader);
        ok &= read_step_commands(game, strategy->steps, loader->problems);
        ok &= turn_strategy_check(game, &strategy->turns, loader->problems);
    }
    return ok;
}
