// The fields of rewards, pools, stops and runs.
#include "engine/runs/content.h"

#include "model/model.h"

const char *const stop_kind_names[] = {"battle", "elite", "boss", "rest", "shop", "event", "treasure", NULL};

static const Field member_copies_field = {.type = FIELD_INT, .size = sizeof(int32_t), .max = MEMBER_LIMIT};
static const Field member_ref_field = {.type = FIELD_REF, .size = sizeof(void *), .section = "templates"};
static const Field member_list_field = {.type = FIELD_LIST, .size = sizeof(DefinitionList), .item = &member_ref_field};
static const Field purse_amount_field = {.type = FIELD_NUM, .size = sizeof(Num), .flags = FIELD_WHOLE};
static const Field reward_name_field = {.type = FIELD_WORD, .size = sizeof(Word)};

static const Definition *template_of_key(Loader *loader, const Json *member) {
    return loader_resolve(loader, "templates", json_new(loader->scratch, JSON_STRING, member->key, member));
}

static void describe_map_of_detail(Schema *schema, const Field *field) {
    schema_map_of(schema, field->detail);
}

static bool is_defined_earlier(const void *first, const void *second, void *context) {
    (void)context;
    return (*(const Definition *const *)first)->index < (*(const Definition *const *)second)->index;
}

static bool load_member_counts(Loader *loader, const Json *value, DefinitionList *out) {
    const Definition *members[MEMBER_LIMIT];
    uint32_t count = 0;
    bool ok = true;
    for (uint32_t i = 0; i < value->count; i++) {
        int32_t copies = 0;
        const Definition *template = template_of_key(loader, value->items[i]);
        ok &= load_field(loader, &member_copies_field, value->items[i], &copies) && template;
        if (!ok) continue;
        if (count + (uint32_t)copies > MEMBER_LIMIT)
            return problem_error(loader->problems, value, "limit", "more than the limit of %d", MEMBER_LIMIT);
        while (copies--) members[count++] = template;
    }
    if (!ok || !count || !loader_spend(loader, value, count)) return ok && !count;
    sort_items(members, count, sizeof(const Definition *), is_defined_earlier, NULL);
    const Definition **kept = arena_copy(loader->arena, members, count * sizeof(const Definition *));
    if (kept) *out = (DefinitionList){kept, count};
    return kept != NULL;
}

static bool load_members(Loader *loader, const Field *field, const Json *value, void *slot) {
    (void)field;
    if (value->type == JSON_OBJECT) return load_member_counts(loader, value, slot);
    if (value->type == JSON_ARRAY && value->count > MEMBER_LIMIT)
        return problem_error(loader->problems, value, "limit", "more than the limit of %d", MEMBER_LIMIT);
    return load_field(loader, &member_list_field, value, slot);
}

static void hash_members(Hasher *hasher, const Words *words, const Field *field, const void *slot) {
    (void)field;
    hash_field(hasher, words, &member_list_field, slot);
}

static void describe_members(Schema *schema, const Field *field) {
    (void)field;
    json_begin_array(schema->writer, "anyOf");
    json_begin_object(schema->writer, NULL);
    schema_map_of(schema, &member_copies_field);
    json_end_object(schema->writer);
    json_begin_object(schema->writer, NULL);
    schema_field(schema, &member_list_field);
    json_end_object(schema->writer);
    json_end_array(schema->writer);
}

static bool load_purse_amounts(Loader *loader, const Field *field, const Json *value, void *slot) {
    (void)field;
    if (value->type != JSON_OBJECT) return loader_wrong_type(loader, value, "a map of resources, such as {gold: 50}");
    Price price = {{0}};
    bool ok = true;
    for (uint32_t i = 0; i < value->count; i++) {
        const Resource *resource = resource_of_key(loader, value->items[i]);
        ok &= resource && load_field(loader, &purse_amount_field, value->items[i], &price.amounts[resource->index]);
    }
    const ModelGame *model = loader_model(loader);
    PurseEntry *entries = arena_new(loader->arena, model->resource_count, sizeof *entries);
    uint32_t count = 0;
    for (uint32_t i = 0; entries && i < model->resource_count; i++)
        if (price.amounts[i])
            entries[count++] = (PurseEntry){model->all_resources[i]->definition.word, price.amounts[i]};
    if (count) *(PurseAmounts *)slot = (PurseAmounts){entries, count};
    return ok;
}

static void hash_purse_amounts(Hasher *hasher, const Words *words, const Field *field, const void *slot) {
    (void)field;
    EACH(const PurseEntry, entry, *(const PurseAmounts *)slot) {
        hasher_add(hasher, words->entries.items[entry->resource].hash);
        hasher_add(hasher, (uint64_t)entry->amount);
    }
}

static bool load_reward_name(Loader *loader, const Field *field, const Json *value, void *slot) {
    (void)field;
    RewardName *name = slot;
    name->source = value;
    return load_field(loader, &reward_name_field, value, &name->word);
}

static void hash_reward_name(Hasher *hasher, const Words *words, const Field *field, const void *slot) {
    (void)field;
    hash_field(hasher, words, &reward_name_field, &((const RewardName *)slot)->word);
}

static void describe_reward_name(Schema *schema, const Field *field) {
    (void)field;
    schema_field(schema, &reward_name_field);
}

static bool load_member_upgrades(Loader *loader, const Field *field, const Json *value, void *slot) {
    (void)field;
    if (value->type != JSON_OBJECT) return loader_wrong_type(loader, value, "a map from templates to what they become");
    MemberUpgrade *upgrades = arena_new(loader->arena, value->count, sizeof *upgrades);
    if (!upgrades || !loader_spend(loader, value, value->count)) return false;
    uint32_t count = 0;
    bool ok = true;
    for (uint32_t i = 0; i < value->count; i++) {
        if (value->items[i]->type == JSON_NULL) continue;
        const MemberUpgrade upgrade = {template_of_key(loader, value->items[i]),
                                       loader_resolve(loader, "templates", value->items[i])};
        if (upgrade.from && upgrade.to) upgrades[count++] = upgrade;
        ok &= upgrade.from && upgrade.to;
    }
    sort_items(upgrades, count, sizeof *upgrades, is_defined_earlier, NULL);
    if (count) *(MemberUpgrades *)slot = (MemberUpgrades){upgrades, count};
    return ok;
}

static void hash_member_upgrades(Hasher *hasher, const Words *words, const Field *field, const void *slot) {
    (void)words, (void)field;
    EACH(const MemberUpgrade, upgrade, *(const MemberUpgrades *)slot) {
        hasher_add(hasher, upgrade->from->hash);
        hasher_add(hasher, upgrade->to->hash);
    }
}

static const Codec members_codec = {.load = load_members, .hash = hash_members, .schema = describe_members};
static const Codec purse_amounts_codec = {
    .load = load_purse_amounts, .hash = hash_purse_amounts, .schema = describe_map_of_detail};
static const Codec reward_name_codec = {
    .load = load_reward_name, .hash = hash_reward_name, .schema = describe_reward_name};
static const Codec member_upgrades_codec = {
    .load = load_member_upgrades, .hash = hash_member_upgrades, .schema = describe_map_of_detail};

#define PURSE_AMOUNTS .codec = &purse_amounts_codec, .detail = &purse_amount_field
#define REWARD_NAMES ITEMS(RewardName, FIELD_CUSTOM, .codec = &reward_name_codec)
#define DRAW_WEIGHT .initial = 1, .min = 1, .max = DRAW_WEIGHT_LIMIT
#define BOTS_VALUE .min = -NUM_LIMIT, .max = NUM_LIMIT

static const Field gift_fields[] = {
    {"add", FIELD_CUSTOM, AT(Reward, members), "Templates that join the deck, the squad or what can be built.",
     .codec = &members_codec},
    {"relics", FIELD_LIST, AT(Reward, relics), "Statuses that are given at the start of every later battle.",
     ITEMS(void *, FIELD_REF, .section = "statuses")},
    {"gain", FIELD_CUSTOM, AT(Reward, gain), "Resources for the purse.", PURSE_AMOUNTS},
    {"max_health", FIELD_NUM, AT(Reward, max_health), "Added to the run's maximum health; a rise heals by as much.",
     .flags = FIELD_WHOLE, .min = -NUM_LIMIT, .max = NUM_LIMIT},
    {"heal", FIELD_NUM, AT(Reward, heal), "Health that comes back, to the run or to each unit of a squad.",
     .flags = FIELD_WHOLE},
    {"heal_share", FIELD_NUM, AT(Reward, heal_share), "The same, as a share of the maximum, rounded up.",
     .max = NUM_ONE},
    {"hurt", FIELD_NUM, AT(Reward, hurt), "Health that is lost. It always leaves 1.", .flags = FIELD_WHOLE},
    {"remove", FIELD_INT, AT(Reward, removals), "How many members the player selects to be rid of.",
     .max = MEMBER_LIMIT},
    {"upgrade", FIELD_INT, AT(Reward, upgrades), "How many members the player selects for the run's `upgrades`.",
     .max = MEMBER_LIMIT},
};

static const Shape gift_shape = {"gift", "A change to what a run carries.", SHAPE_OF(Reward, gift_fields)};

static const Field reward_fields[] = {
    {"cost", FIELD_CUSTOM, AT(Reward, cost), "What it takes from the purse, wherever it is offered.", PURSE_AMOUNTS},
    {"price", FIELD_CUSTOM, AT(Reward, price), "What a shop asks for it besides; by default its pool's price.",
     PURSE_AMOUNTS},
    {"once", FIELD_BOOL, AT(Reward, once), "Once taken, it is not offered again in that run."},
    {"text", FIELD_TEXT, AT(Reward, text), "What it says, in place of the generated text.", .flags = FIELD_UNHASHED},
    {"ai_value", FIELD_NUM, AT(Reward, ai_value), "Added to what bots think it is worth.", BOTS_VALUE},
};

const Shape reward_shape = {"reward", "Something that a run can offer.", SHAPE_OF(Reward, reward_fields),
                            .base = &gift_shape};

static const Field reward_pool_fields[] = {
    {"rewards", FIELD_LIST, AT(RewardPool, rewards),
     "Rewards. A template stands for one that adds it, and a status for a relic that is offered until it is taken.",
     REWARD_NAMES, .flags = FIELD_REQUIRED},
    {"weight", FIELD_INT, AT(RewardPool, weight), "How likely each of them is, against those of other pools.",
     DRAW_WEIGHT},
    {"price", FIELD_CUSTOM, AT(RewardPool, price), "What a shop asks for each of them.", PURSE_AMOUNTS},
};

const Shape reward_pool_shape = {"pool", "Rewards to draw from.", SHAPE_OF(RewardPool, reward_pool_fields),
                                 .shorthand = "rewards"};

static const Field shelf_fields[] = {
    {"from", FIELD_LIST, AT(RewardOffer, pools), "Pools.", ITEMS(void *, FIELD_REF, .section = "pools")},
    {"rewards", FIELD_LIST, AT(RewardOffer, rewards), "More rewards, named as in a pool.", REWARD_NAMES},
    {"count", FIELD_INT, AT(RewardOffer, count), "How many different ones are drawn; 0 is all of them.",
     .max = OFFER_SIZE_LIMIT},
};

static void finish_shelf(Loader *loader, const Json *value, void *object) {
    RewardOffer *offer = object;
    offer->source = value;
    if (!offer->pools.count && !offer->rewards.count)
        problem_error(loader->problems, value, "missing_field", "this needs pools in `from`, or `rewards`");
}

static const Shape shelf_shape = {"shelf", "Rewards that a shop sells.", SHAPE_OF(RewardOffer, shelf_fields),
                                  .shorthand = "from", .finish = finish_shelf};

static const Field offer_fields[] = {
    {"take", FIELD_INT, AT(RewardOffer, take), "How many of them may be taken.", .initial = 1, .min = 1,
     .max = OFFER_SIZE_LIMIT},
    {"required", FIELD_BOOL, AT(RewardOffer, required), "It cannot be skipped while one of them can be taken."},
};

static const Shape offer_shape = {"offer", "Rewards to choose among.", SHAPE_OF(RewardOffer, offer_fields),
                                  .base = &shelf_shape, .shorthand = "from"};

static const Field run_stop_fields[] = {
    {"kind", FIELD_CHOICE, AT(RunStop, kind), "How a map shows it. By default a battle, a shop or else an event.",
     .choices = stop_kind_names, .flags = FIELD_UNHASHED},
    {"text", FIELD_TEXT, AT(RunStop, text), "What the player reads there.", .flags = FIELD_UNHASHED},
    {"battle", FIELD_LIST, AT(RunStop, battles), "Levels. One of those that the run has fought least comes first.",
     ITEMS(void *, FIELD_REF, .section = "levels")},
    {"gives", FIELD_STRUCT, AT(RunStop, gives), "What comes next, with no choice.", .shape = &gift_shape},
    {"offers", FIELD_LIST, AT(RunStop, offers), "Then these choices, one after another.",
     ITEMS(RewardOffer, FIELD_STRUCT, .shape = &offer_shape)},
    {"sells", FIELD_LIST, AT(RunStop, shelves), "Last, a shop with all of these on show.",
     ITEMS(RewardOffer, FIELD_STRUCT, .shape = &shelf_shape)},
    {"ai_value", FIELD_NUM, AT(RunStop, ai_value), "Added to what bots think a visit is worth.", BOTS_VALUE},
};

static void finish_run_stop(Loader *loader, const Json *value, void *object) {
    RunStop *stop = object;
    if (stop_offer_count(stop) > STOP_OFFER_LIMIT)
        problem_error(loader->problems, value, "limit", "more than the limit of %d offers and shelves",
                      STOP_OFFER_LIMIT);
    if (!json_string(json_get(value, "kind")) && !stop->battles.count)
        stop->kind = stop->shelves.count ? STOP_SHOP : STOP_EVENT;
}

const Shape run_stop_shape = {"stop", "A place on a run's map.", SHAPE_OF(RunStop, run_stop_fields),
                              .shorthand = "battle", .finish = finish_run_stop};

static const Field floor_stop_fields[] = {
    {"stop", FIELD_REF, AT(FloorStop, stop), "Which stop.", .section = "stops", .flags = FIELD_REQUIRED},
    {"weight", FIELD_INT, AT(FloorStop, weight), "How likely it is to be drawn.", DRAW_WEIGHT},
};

static const Shape floor_stop_shape = {"floor_stop", "A stop that a floor can have.",
                                       SHAPE_OF(FloorStop, floor_stop_fields), .shorthand = "stop"};

static const Field run_floor_fields[] = {
    {"stops", FIELD_LIST, AT(RunFloor, stops), "Without a `width` it has each of these, and every path leads to all.",
     ITEMS(FloorStop, FIELD_STRUCT, .shape = &floor_stop_shape), .flags = FIELD_REQUIRED},
    {"width", FIELD_INT, AT(RunFloor, width), "How many are drawn for each game, and joined by paths that never cross.",
     .max = FLOOR_WIDTH_LIMIT},
    {"repeat", FIELD_INT, AT(RunFloor, repeat), "How many such floors there are in a row.", .initial = 1, .min = 1,
     .max = FLOOR_LIMIT},
};

static void finish_run_floor(Loader *loader, const Json *value, void *object) {
    const RunFloor *floor = object;
    if (floor_width(floor) > FLOOR_WIDTH_LIMIT)
        problem_error(loader->problems, value, "limit", "a floor has %d stops at most; give a `width` to draw some",
                      FLOOR_WIDTH_LIMIT);
    EACH(const FloorStop, listed, floor->stops)
        if (!floor->width && listed->weight != 1)
            problem_warning(loader->problems, value, "no_effect",
                            "with no `width` nothing is drawn, so no `weight` counts");
}

static const Shape run_floor_shape = {"floor", "One row of a run's map.", SHAPE_OF(RunFloor, run_floor_fields),
                                      .shorthand = "stops", .finish = finish_run_floor};

static const Field run_plan_fields[] = {
    {"health", FIELD_NUM, AT(RunPlan, health), "Seat 0's health, which is carried. With 0 each battle has its own.",
     .flags = FIELD_WHOLE},
    {"start", FIELD_STRUCT, AT(RunPlan, start), "What seat 0 starts with.", .shape = &gift_shape},
    {"carry", FIELD_LIST, AT(RunPlan, carry),
     "Resources that go from the purse into each battle and back, and stats that a squad's units keep.",
     ITEMS(Word, FIELD_WORD)},
    {"upgrades", FIELD_CUSTOM, AT(RunPlan, upgrades), "What each template becomes when it is upgraded.",
     .codec = &member_upgrades_codec, .detail = &member_ref_field},
    {"floors", FIELD_LIST, AT(RunPlan, written_floors), "In order. One stop of each is visited.",
     ITEMS(RunFloor, FIELD_STRUCT, .shape = &run_floor_shape), .flags = FIELD_REQUIRED},
};

const Shape run_plan_shape = {"run", "A map of stops, played as one game.", SHAPE_OF(RunPlan, run_plan_fields)};
