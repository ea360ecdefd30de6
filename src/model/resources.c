// The `resources` section, and a level's starting amounts.
#include "model/model.h"

enum { INCOME_PERIOD_LIMIT = 86400 };

static const Field resource_fields[] = {
    {"start", FIELD_NUM, AT(Resource, start), "What each seat starts with, unless the level's `resources` say.",
     .flags = FIELD_WHOLE},
    {"max", FIELD_NUM, AT(Resource, max), "The most that a seat can hold.", .flags = FIELD_WHOLE, .initial = NUM_LIMIT,
     .min = NUM_ONE},
    {"income", FIELD_NUM, AT(Resource, income),
     "Added each period: a second in real time, or else the seat's turn. Fractions add up, and below 0 it drains.",
     .min = -NUM_LIMIT},
    {"refill", FIELD_NUM, AT(Resource, refill), "Set to this each period, so what is unspent is lost; -1 is never.",
     .flags = FIELD_WHOLE, .initial = NO_REFILL, .min = NO_REFILL},
    {"every", FIELD_INT, AT(Resource, every), "Income and refills come once in this many periods.", .initial = 1,
     .min = 1, .max = INCOME_PERIOD_LIMIT},
};

static void refuse_currency_field(Loader *loader, const Json *value, const char *key) {
    const ModelRules *rules = loader_model(loader)->rules;
    const Json *written = json_get(value, key);
    if (written && written->type != JSON_NULL)
        problem_error(loader->problems, written, "conflict", "\"%s\" takes no `%s` here; it is set by %s",
                      rules->currency, key, rules->currency_set_by);
}

static void check_currency(Loader *loader, const Json *value) {
    refuse_currency_field(loader, value, "start");
    if (loader_model(loader)->rules->currency_takes_income) return;
    refuse_currency_field(loader, value, "max");
    refuse_currency_field(loader, value, "income");
    refuse_currency_field(loader, value, "refill");
}

static void finish_resource(Loader *loader, const Json *value, void *object) {
    Resource *resource = object;
    resource->is_currency = resource->definition.word == loader_model(loader)->currency.definition.word;
    if (resource->is_currency) check_currency(loader, value);
    const bool refills = resource->refill != NO_REFILL;
    if (resource->start > resource->max)
        problem_error(loader->problems, json_get(value, "start"), "out_of_bounds", "`start` is above `max`");
    if (resource->refill > resource->max)
        problem_error(loader->problems, json_get(value, "refill"), "out_of_bounds", "`refill` is above `max`");
    if (refills && resource->income)
        problem_error(loader->problems, value, "conflict", "give `income` or `refill`, not both");
    if (resource->every != 1 && !refills && !resource->income)
        problem_warning(loader->problems, json_get(value, "every"), "unused",
                        "has no effect without `income` or `refill`");
}

const Shape resource_shape = {"resource", "Something that each seat has an amount of, and pays costs with.",
                              SHAPE_OF(Resource, resource_fields), .shorthand = "start", .finish = finish_resource};

void currency_define(Loader *loader, const char *id, Resource *currency) {
    if (!id) return;
    *currency = (Resource){.max = NUM_LIMIT, .refill = NO_REFILL, .every = 1, .is_currency = true};
    definition_name(loader, id, &currency->definition);
}

void resources_finish(Loader *loader) {
    ModelGame *game = loader_model(loader);
    if (game->rules->currency)
        game->all_resources[game->resource_count++] = resource_find(&game->base, game->currency.definition.word);
    for (uint32_t i = 0; i < game->resources.count; i++) {
        Resource *resource = section_at(&game->resources, i);
        if (resource->is_currency) continue;
        if (game->resource_count == RESOURCE_LIMIT) {
            problem_error(loader->problems, resource->definition.source, "limit",
                          "a game has at most %d resources, the ruleset's own included", RESOURCE_LIMIT);
            return;
        }
        resource->index = game->resource_count++;
        game->all_resources[resource->index] = resource;
    }
}

const Resource *resource_find(const Game *game, Word name) {
    const ModelGame *model = model_game(game);
    const Resource *declared = section_find(&model->resources, name);
    if (declared) return declared;
    return name && name == model->currency.definition.word ? &model->currency : NULL;
}

void resources_suggest(const Game *game, Suggestion *suggestion) {
    const ModelGame *model = model_game(game);
    if (model->rules->currency) suggestion_offer(suggestion, model->rules->currency);
    for (uint32_t i = 0; i < model->resources.count && i < RESOURCE_LIMIT; i++)
        suggestion_offer(suggestion, ((const Definition *)section_at(&model->resources, i))->id);
}

const Resource *resource_of_key(Loader *loader, const Json *member) {
    const Game *game = &loader_model(loader)->base;
    const Resource *resource = resource_find(game, words_find(loader->words, member->key));
    if (resource) return resource;
    problem_in_key(loader->problems, member, "unknown_reference", "there is no \"%.200s\" in resources", member->key);
    Suggestion suggestion = {.typed = member->key};
    resources_suggest(game, &suggestion);
    problem_suggest(loader->problems, &suggestion);
    return NULL;
}

static const Field amounts_by_seat = {
    .type = FIELD_LIST, .size = sizeof(Items), .flags = FIELD_REQUIRED, ITEMS(Num, FIELD_NUM, .flags = FIELD_WHOLE)};

static bool load_starting_amount(Loader *loader, const Json *member, StartingAmount *start) {
    start->resource = resource_of_key(loader, member);
    if (!start->resource || !load_field(loader, &amounts_by_seat, member, &start->by_seat)) return false;
    start->is_for_all = member->type != JSON_ARRAY;
    const char *id = start->resource->definition.id;
    if (start->resource->is_currency)
        return problem_in_key(loader->problems, member, "conflict", "\"%s\" is set by %s", id,
                              loader_model(loader)->rules->currency_set_by);
    EACH(const Num, amount, start->by_seat)
        if (*amount > start->resource->max && start->resource->max)
            return problem_error(loader->problems, member, "out_of_bounds", "is above the `max` of \"%s\"", id);
    return true;
}

static bool start_is_earlier(const void *first, const void *second, void *context) {
    (void)context;
    return ((const StartingAmount *)first)->resource->index < ((const StartingAmount *)second)->resource->index;
}

static bool load_starting_amounts(Loader *loader, const Field *field, const Json *value, void *slot) {
    (void)field;
    if (value->type != JSON_OBJECT) return loader_wrong_type(loader, value, "a map such as {wood: 5}");
    StartingAmount *starts = arena_new(loader->arena, value->count, sizeof *starts);
    if (!starts) return false;
    uint32_t count = 0;
    bool loaded = true;
    for (uint32_t i = 0; i < value->count; i++)
        if (value->items[i]->type != JSON_NULL)
            loaded &= load_starting_amount(loader, value->items[i], &starts[count++]);
    if (!loaded || !count) return loaded;
    sort_items(starts, count, sizeof *starts, start_is_earlier, NULL); // the order of a map's keys means nothing
    *(StartingAmounts *)slot = (StartingAmounts){starts, count};
    return true;
}

static void hash_starting_amounts(Hasher *hasher, const Words *words, const Field *field, const void *slot) {
    (void)field;
    EACH(const StartingAmount, start, *(const StartingAmounts *)slot) {
        hasher_add(hasher, start->resource->definition.hash);
        hasher_add(hasher, start->is_for_all);
        hash_field(hasher, words, &amounts_by_seat, &start->by_seat);
    }
}

static void describe_starting_amounts(Schema *schema, const Field *field) {
    (void)field;
    json_write_string(schema->writer, "type", "object");
    json_begin_object(schema->writer, "additionalProperties");
    schema_field(schema, &amounts_by_seat);
    json_end_object(schema->writer);
}

const Codec starting_amounts_codec = {
    .load = load_starting_amounts, .hash = hash_starting_amounts, .schema = describe_starting_amounts};
