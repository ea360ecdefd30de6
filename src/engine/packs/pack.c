// The sections of a pack that the engine reads.
#include "engine/packs/pack.h"

#include "engine/campaign/campaign.h"
#include "engine/packs/edits.h"
#include "engine/packs/goals.h"
#include "engine/packs/load.h"
#include "engine/packs/strategies.h"
#include "engine/packs/weight_sets.h"
#include "engine/rulesets.h"
#include "engine/runs/content.h"

// For what is read before the ruleset is known, or by others.
static bool load_nothing(Loader *loader, const Field *field, const Json *value, void *slot) {
    (void)loader, (void)field, (void)value, (void)slot;
    return true;
}

static bool load_include(Loader *loader, const Field *field, const Json *value, void *slot) {
    (void)field, (void)slot;
    if (value->type == JSON_ARRAY && !value->count) return true;
    return problem_error(loader->problems, value, "include_in_pack",
                         "a pack is one document, and the library opens no file; `sandtable bake` merges includes");
}

static void schema_as_detail(Schema *schema, const Field *field) {
    schema_field(schema, field->detail);
}

static void schema_format(Schema *schema, const Field *field) {
    (void)field;
    json_write_int(schema->writer, "const", PACK_FORMAT);
}

static void schema_ruleset(Schema *schema, const Field *field) {
    (void)field;
    json_write_string(schema->writer, "const", ((const Ruleset *)schema->context)->name);
}

static void schema_requires(Schema *schema, const Field *field) {
    (void)field;
    json_write_string(schema->writer, "type", "object");
    json_begin_object(schema->writer, "additionalProperties");
    json_write_string(schema->writer, "type", "integer");
    json_end_object(schema->writer);
}

static const Codec requires_codec = {.load = load_nothing, .schema = schema_requires};
static const Codec format_codec = {.load = load_nothing, .schema = schema_format};
static const Codec ruleset_codec = {.load = load_nothing, .schema = schema_ruleset};
static const Codec ignored_codec = {.load = load_nothing, .schema = schema_as_detail};
static const Codec include_codec = {.load = load_include, .schema = schema_as_detail};

static const Field text_field = {.type = FIELD_TEXT};
static const Field texts_field = {.type = FIELD_LIST, .item = &text_field};

// clang-format off
#define PACK_FIELDS(strategy_shape) { \
    {"$schema", FIELD_CUSTOM, .help = "Where an editor finds this schema.", .codec = &ignored_codec, \
     .detail = &text_field}, \
    {"format", FIELD_CUSTOM, .help = "The version of this file format.", .codec = &format_codec}, \
    {"ruleset", FIELD_CUSTOM, .help = "The kind of game.", .codec = &ruleset_codec}, \
    {"name", FIELD_TEXT, AT(Game, name), "The game's title."}, \
    {"view", FIELD_JSON, AT(Game, view), "Anything for the host. Outside the hash."}, \
    {"include", FIELD_CUSTOM, .help = "Files that are merged into this one, by section.", .codec = &include_codec, \
     .detail = &texts_field}, \
    {"requires", FIELD_CUSTOM, \
     .help = "The host's extensions that it needs, each with the lowest version that will do.", \
     .codec = &requires_codec}, \
    {"variants", FIELD_MAP, AT(Game, variants), "Named, stackable lists of edits: difficulties, upgrades, loadouts.", \
     .shape = &variant_shape}, \
    {"campaign", FIELD_OPTIONAL, .offset = offsetof(Game, campaign), .size = sizeof(void *), \
     "How the levels join into a campaign.", .shape = &campaign_shape}, \
    {"goals", FIELD_LIST, AT(Game, goals), "How the levels should stand; `sandtable playtest` fails if they do not.", \
     ITEMS(BalanceGoal, FIELD_STRUCT, .shape = &balance_goal_shape)}, \
    {"weights", FIELD_MAP, AT(Game, weight_sets), \
     "Sets of weights for bots, as in `greedy:weights=ID`. A bot that names none uses the set `default`.", \
     .flags = FIELD_INHERITS, .shape = &weight_set_shape}, \
    {"strategies", FIELD_MAP, AT(Game, strategies), "Ways to play that bots can follow, as in `greedy:strategy=ID`.", \
     .flags = FIELD_INHERITS, .shape = &(strategy_shape)}, \
    {"rewards", FIELD_MAP, AT(Game, rewards), "What runs can offer.", .flags = FIELD_INHERITS, .shape = &reward_shape}, \
    {"pools", FIELD_MAP, AT(Game, pools), "What runs draw rewards from.", .flags = FIELD_INHERITS, \
     .shape = &reward_pool_shape}, \
    {"stops", FIELD_MAP, AT(Game, stops), "The battles, rests, shops and events of runs.", .flags = FIELD_INHERITS, \
     .shape = &run_stop_shape}, \
    {"runs", FIELD_MAP, AT(Game, runs), "Maps of stops. With any, they are played in place of the levels.", \
     .flags = FIELD_INHERITS, .shape = &run_plan_shape}, \
}
// clang-format on

static const Field real_time_pack_fields[] = PACK_FIELDS(real_time_strategy_shape);
static const Field turn_pack_fields[] = PACK_FIELDS(turn_strategy_shape);

enum { RUN_SECTION_COUNT = 4 }; // the last fields

Shape pack_shape(const Ruleset *ruleset) {
    ruleset = base_ruleset(ruleset);
    return (Shape){.name = "game",
                   .size = ruleset->game_shape->size,
                   .fields = ruleset->real_time ? real_time_pack_fields : turn_pack_fields,
                   .count = COUNT_OF(turn_pack_fields) - (ruleset->carrier ? 0 : RUN_SECTION_COUNT),
                   .base = ruleset->game_shape};
}
