// Weights start from the ruleset's defaults. The content's own values go over those, and then a named set.
#include "engine/packs/weight_sets.h"

#include "base/codec.h"
#include "sim/knowledge.h"

static const Field weight_value_field = {.type = FIELD_NUM, .size = sizeof(Num), .min = -NUM_LIMIT, .max = NUM_LIMIT};

// The members are read later, once every piece has its word.
static bool load_weight_map(Loader *loader, const Field *field, const Json *value, void *slot) {
    (void)field, (void)slot;
    return value->type == JSON_OBJECT || loader_wrong_type(loader, value, "a map from names to weights");
}

static void describe_features(Schema *schema, const Field *field) {
    (void)field;
    const Knowledge *knowledge = ((const Ruleset *)schema->context)->knowledge;
    json_write_string(schema->writer, "type", "object");
    json_begin_object(schema->writer, "properties");
    for (uint32_t i = 0; knowledge && i < knowledge->features.count; i++) {
        const Feature *feature = &knowledge->features.items[i];
        Field described = weight_value_field;
        described.help = feature->help;
        described.initial = feature->initial;
        json_begin_object(schema->writer, feature->name);
        schema_field(schema, &described);
        json_end_object(schema->writer);
    }
    json_end_object(schema->writer);
    json_write_bool(schema->writer, "additionalProperties", false);
}

static void describe_pieces(Schema *schema, const Field *field) {
    (void)field;
    json_write_string(schema->writer, "type", "object");
    json_begin_object(schema->writer, "additionalProperties");
    schema_field(schema, &weight_value_field);
    json_end_object(schema->writer);
}

static const Codec features_codec = {.load = load_weight_map, .schema = describe_features};
static const Codec pieces_codec = {.load = load_weight_map, .schema = describe_pieces};

static const Field weight_set_fields[] = {
    {"features", FIELD_CUSTOM, .help = "The weight of each feature that it changes.", .codec = &features_codec},
    {"pieces", FIELD_CUSTOM,
     .help = "The worth of templates, abilities, statuses and counters, in place of `ai_value`.",
     .codec = &pieces_codec},
};

const Shape weight_set_shape = {"weight_set", "What a bot thinks things are worth.",
                                SHAPE_OF(WeightSet, weight_set_fields)};

static Num *find_feature_weight(const Game *game, BotWeights *weights, const char *name, Suggestion *suggestion) {
    for (uint32_t i = 0; i < weights->feature_count; i++) {
        const char *known = game->ruleset->knowledge->features.items[i].name;
        if (strcmp(known, name) == 0) return &weights->features[i];
        suggestion_offer(suggestion, known);
    }
    return NULL;
}

static Num *find_piece_weight(const Game *game, BotWeights *weights, const char *name, Suggestion *suggestion) {
    const Word piece = words_find(&game->words, name);
    if (piece >= FIRST_CONTENT_WORD) return &weights->pieces[piece];
    for (Word word = FIRST_CONTENT_WORD; word < weights->piece_count; word++)
        suggestion_offer(suggestion, words_text(&game->words, word));
    return NULL;
}

typedef Num *WeightFinder(const Game *game, BotWeights *weights, const char *name, Suggestion *suggestion);

static bool read_weight_map(Loader *loader, WeightSet *set, const char *key, WeightFinder *find) {
    const Json *map = json_get(set->definition.source, key);
    bool ok = true;
    for (uint32_t i = 0; json_is(map, JSON_OBJECT) && i < map->count && loader->problems->errors < PROBLEM_LIMIT; i++) {
        const Json *member = map->items[i];
        Suggestion suggestion = {.typed = member->key};
        Num *weight = find(loader->context, &set->weights, member->key, &suggestion);
        if (weight) {
            ok &= member->type == JSON_NULL || load_field(loader, &weight_value_field, member, weight);
            continue;
        }
        ok = problem_in_key(loader->problems, member, "unknown_reference", "there is no \"%.200s\" among the game's %s",
                            member->key, key);
        problem_suggest(loader->problems, &suggestion);
    }
    return ok;
}

static BotWeights *content_weights(Game *game) {
    const Knowledge *knowledge = game->ruleset->knowledge;
    BotWeights *weights = arena_new(&game->arena, 1, sizeof *weights);
    if (!weights) return NULL;
    weights->feature_count = knowledge ? knowledge->features.count : 0;
    weights->piece_count = game->words.entries.count;
    weights->features = arena_new(&game->arena, weights->feature_count, sizeof(Num));
    weights->pieces = arena_new(&game->arena, weights->piece_count, sizeof(Num));
    if (!weights->features || !weights->pieces) return NULL;
    for (uint32_t i = 0; i < weights->feature_count; i++) weights->features[i] = knowledge->features.items[i].initial;
    if (knowledge && knowledge->content_weights) knowledge->content_weights(game, weights);
    return weights;
}

bool game_bake_weights(Game *game, Loader *loader) {
    const BotWeights *from_content = content_weights(game);
    if (!from_content) return false;
    game->weights = from_content;
    bool ok = true;
    for (uint32_t i = 0; i < game->weight_sets.count; i++) {
        WeightSet *set = section_at(&game->weight_sets, i);
        if (!loader_spend(loader, set->definition.source, from_content->piece_count) ||
            !bot_weights_copy(&game->arena, from_content, &set->weights))
            return false;
        ok &= read_weight_map(loader, set, "features", find_feature_weight);
        ok &= read_weight_map(loader, set, "pieces", find_piece_weight);
        if (strcmp(set->definition.id, "default") == 0) game->weights = &set->weights;
    }
    return ok;
}
