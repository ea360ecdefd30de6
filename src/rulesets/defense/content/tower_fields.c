// The fields of a tower: what it takes to buy, its upgrade paths and where it stands. Also those of random offers.
#include "rulesets/defense/content/fields.h"

enum { TIER_MODIFIER_LIMIT = 1000 }; // over all the paths of a tower

static const Field tier_fields[] = {
    {"cost", PRICE, AT(Tier, cost), "Gold, or a map of resources.", WHOLE_AMOUNT},
    REQUIREMENT_FIELDS(Tier),
    {"modify", MODIFIERS, AT(Tier, modify), "Changes to the tower's stats and counters, by plain numbers."},
    {"name", FIELD_TEXT, AT(Tier, name), "What players see.", .flags = FIELD_UNHASHED},
    {"text", FIELD_TEXT, AT(Tier, text), "What it does, in place of generated text.", .flags = FIELD_UNHASHED},
    {"view", FIELD_JSON, AT(Tier, view), "For the host's view.", .flags = FIELD_UNHASHED},
};

static void finish_tier(Loader *loader, const Json *value, void *object) {
    const Tier *tier = object;
    for (uint32_t i = 0; i < tier->modify.count; i++)
        if (tier->modify.items[i].amount.phrase.term)
            problem_error(loader->problems, json_item(json_get(value, "modify"), i), "wrong_type",
                          "a tier modifies by a plain number; for one that changes, give a status from an ability");
}

static const Shape tier_shape = {"tier", "One step along an upgrade path.", SHAPE_OF(Tier, tier_fields),
                                 .shorthand = "cost", .finish = finish_tier};

static const Field upgrade_path_fields[] = {
    {"tiers", FIELD_LIST, AT(UpgradePath, tiers), "In the order that they are bought.",
     ITEMS(Tier, FIELD_STRUCT, .shape = &tier_shape), .flags = FIELD_REQUIRED},
};

// Content cannot name it, as a dot in a name says whose stat it is.
static Word hidden_tower_counter(Loader *loader, const char *kind, const char *id) {
    Buffer name = {.allocator = loader->scratch->allocator};
    buffer_printf(&name, ".%s_%s", kind, id);
    const Word word = words_intern(loader->words, buffer_text(&name));
    loader->scratch->failed |= name.failed;
    buffer_free(&name);
    return word;
}

static void finish_upgrade_path(Loader *loader, const Json *value, void *object) {
    UpgradePath *path = object;
    path->counter = hidden_tower_counter(loader, "tier", path->definition.id);
    if (path->tiers.count > TIER_LIMIT)
        problem_error(loader->problems, value, "limit", "more than the limit of %d tiers", TIER_LIMIT);
}

static const Shape upgrade_path_shape = {"upgrade_path", "Improvements to a tower that are bought one after another.",
                                         SHAPE_OF(UpgradePath, upgrade_path_fields), .shorthand = "tiers",
                                         .finish = finish_upgrade_path};

static const Field tower_fields[] = {
    {"cost", PRICE, AT(Tower, cost), "To build it, or to upgrade to it: gold, or a map of resources.", WHOLE_AMOUNT},
    REQUIREMENT_FIELDS(Tower),
    {"recharge", FIELD_SECONDS, AT(Tower, recharge), "After buying one, a seat waits this long for the next."},
    {"first_recharge", FIELD_SECONDS, AT(Tower, first_recharge), "From the start of the battle to the first."},
    {"weight", EXPRESSION, AT(Tower, weight), "How likely it is among random `offers`; with 0, it is never offered.",
     .initial = NUM_ONE, .max = MULTIPLIER_LIMIT},
    {"upgrades", TEMPLATE_LIST, AT(Tower, upgrades), "The towers that it can become."},
    {"paths", FIELD_MAP, AT(Tower, paths), "Its upgrade paths, whose tiers combine.", .shape = &upgrade_path_shape},
    {"max_tiers", FIELD_LIST, AT(Tower, max_tiers),
     "How paths lock each other: with [3, 2], one may reach tier 3, a second tier 2, and the rest none.",
     ITEMS(int32_t, FIELD_INT, .max = TIER_LIMIT)},
    {"priority", FIELD_CHOICE, AT(Tower, priority), "Which enemy it aims at, until the player says otherwise.",
     .choices = priority_names},
    {"size", FIELD_CELL, AT(Tower, size), "On a grid, the columns and rows that it covers; by default one cell.",
     .min = 1, .max = TOWER_SIDE_LIMIT},
    {"footprint", FIELD_NUM, AT(Tower, footprint), "Among `areas`, the radius of the circle that it covers.",
     .initial = NUM_PERCENT(50), .min = NUM_PERCENT(1), .max = NUM(1000)},
    {"ground", FIELD_LIST, AT(Tower, ground), "Among `areas`, the kinds of ground that it stands on; by default land.",
     ITEMS(Word, FIELD_WORD)},
    {"on_paths", FIELD_BOOL, AT(Tower, on_paths), "Among `areas`, it may also stand on a path."},
};

static void check_max_tiers(Loader *loader, const Json *written, const Tower *tower) {
    uint32_t longest = 0;
    for (uint32_t i = 0; i < tower->paths.count; i++)
        longest = (uint32_t)int_max(longest, ((const UpgradePath *)section_at(&tower->paths, i))->tiers.count);
    for (uint32_t i = 1; i < tower->max_tiers.count; i++)
        if (tower->max_tiers.items[i] > tower->max_tiers.items[i - 1])
            problem_error(loader->problems, json_item(written, i), "out_of_bounds", "list the highest first");
    if (tower->paths.count && tower->max_tiers.count && (uint32_t)tower->max_tiers.items[0] < longest)
        problem_warning(loader->problems, written, "unused", "a path has %u tiers, and none past %d can be bought",
                        longest, (int)tower->max_tiers.items[0]);
}

static void finish_tower(Loader *loader, const Json *value, void *object) {
    Tower *tower = object;
    if (!tower->size.column) tower->size = (Cell){1, 1};
    size_t modifiers = 0;
    for (uint32_t i = 0; i < tower->paths.count; i++)
        EACH(const Tier, tier, ((const UpgradePath *)section_at(&tower->paths, i))->tiers)
            modifiers += tier->modify.count;
    if (tower->paths.count > UPGRADE_PATH_LIMIT || modifiers > TIER_MODIFIER_LIMIT)
        problem_error(loader->problems, json_get(value, "paths"), "limit",
                      "past the limit of %d paths, or of %d modifiers over all of them", UPGRADE_PATH_LIMIT,
                      TIER_MODIFIER_LIMIT);
    check_max_tiers(loader, json_get(value, "max_tiers"), tower);
}

const Shape tower_shape = {"tower", "It can be built.", SHAPE_OF(Tower, tower_fields), .finish = finish_tower};

static void check_upgrade(Loader *loader, const Tower *tower, const Template *upgrade, const Json *at) {
    if (!template_expect(loader, upgrade, 1 << ROLE_TOWER, at, "a tower: it has no `tower`")) return;
    if (upgrade->tower == tower)
        problem_warning(loader->problems, upgrade->definition.source, "conflict",
                        "\"%s\" upgrades to itself; if it inherits that, give it `upgrades: []`",
                        upgrade->definition.id);
    if (upgrade->tower->size.column != tower->size.column || upgrade->tower->size.row != tower->size.row)
        problem_error(loader->problems, at, "conflict", "\"%s\" has another size, and an upgrade keeps its cells",
                      upgrade->definition.id);
    if (upgrade->tower->footprint != tower->footprint)
        problem_error(loader->problems, at, "conflict", "\"%s\" has another footprint, and an upgrade keeps its place",
                      upgrade->definition.id);
}

static void count_tower_line(Loader *loader, const Template *template) {
    ((Tower *)template->tower)->line_counter = hidden_tower_counter(loader, "was", template->definition.id);
}

void tower_bake(Loader *loader, const Template *template) {
    const Tower *tower = template->tower;
    if (!tower) return;
    const Json *source = json_get(template->definition.source, "tower");
    for (uint32_t i = 0; i < tower->upgrades.count; i++)
        check_upgrade(loader, tower, tower->upgrades.items[i], json_item(json_get(source, "upgrades"), i));
    if (tower->rules.limit) count_tower_line(loader, template);
}

// What they name may not have been read yet, so they are checked when the game is baked.
static void note_tower_reading(Loader *loader, const Json *value, void *object) {
    DefenseGame *game = loader->context;
    TowerReading *reading = object;
    if (reading->path)
        reading->counter = hidden_tower_counter(loader, "tier", words_text(loader->words, reading->path));
    reading->source = value;
    reading->earlier = game->last_tower_reading;
    game->last_tower_reading = reading;
}

static const Field tier_reading_fields[] = {
    {"path", FIELD_WORD, AT(TowerReading, path), "The id of an upgrade path.", .flags = FIELD_REQUIRED},
};
const Shape tier_reading_shape = {"tier_reading", "An upgrade path.", SHAPE_OF(TowerReading, tier_reading_fields),
                                  .shorthand = "path", .finish = note_tower_reading};

static const Field owned_reading_fields[] = {
    {"template", DEFENSE_TEMPLATE_REF, AT(TowerReading, template), "Which tower.", .flags = FIELD_REQUIRED},
};
const Shape owned_reading_shape = {"owned_reading", "A kind of tower.", SHAPE_OF(TowerReading, owned_reading_fields),
                                   .shorthand = "template", .finish = note_tower_reading};

enum { PATH_IS_DEFINED = 1, PATH_IS_READ = 2 }; // by the word of its id

static void report_unknown_path(Loader *loader, const TowerReading *reading, const uint8_t *uses) {
    Suggestion suggestion = {.typed = words_text(loader->words, reading->path)};
    problem_error(loader->problems, reading->source, "unknown_word", "no tower has an upgrade path \"%.200s\"",
                  suggestion.typed);
    for (Word word = FIRST_CONTENT_WORD; word < loader->words->entries.count; word++)
        if (uses[word] & PATH_IS_DEFINED) suggestion_offer(&suggestion, words_text(loader->words, word));
    problem_suggest(loader->problems, &suggestion);
}

static void warn_of_idle_tiers(Loader *loader, const UpgradePath *path) {
    for (uint32_t i = 0; i < path->tiers.count; i++)
        if (!path->tiers.items[i].modify.count)
            problem_warning(loader->problems, tier_source(path, i), "unused",
                            "this tier does nothing: it has no `modify`, and nothing reads {tier: %s}",
                            path->definition.id);
}

static const Section *upgrade_paths_at(const DefenseGame *game, uint32_t index) {
    static const Section none = {0};
    const Template *template = section_at(&game->templates, index);
    return template->tower ? &template->tower->paths : &none;
}

static void check_tier_readings(Loader *loader, const DefenseGame *game) {
    uint8_t *uses = arena_new(loader->scratch, loader->words->entries.count, 1);
    if (!uses) return;
    for (uint32_t i = 0; i < game->templates.count; i++)
        for (uint32_t j = 0; j < upgrade_paths_at(game, i)->count; j++)
            uses[((const Definition *)section_at(upgrade_paths_at(game, i), j))->word] = PATH_IS_DEFINED;
    for (const TowerReading *reading = game->last_tower_reading; reading; reading = reading->earlier) {
        if (reading->path && !uses[reading->path] && loader->problems->errors < PROBLEM_LIMIT)
            report_unknown_path(loader, reading, uses);
        uses[reading->path] |= PATH_IS_READ;
    }
    for (uint32_t i = 0; i < game->templates.count; i++)
        for (uint32_t j = 0; j < upgrade_paths_at(game, i)->count; j++) {
            const UpgradePath *path = section_at(upgrade_paths_at(game, i), j);
            if (!(uses[path->definition.word] & PATH_IS_READ)) warn_of_idle_tiers(loader, path);
        }
}

void tower_readings_bake(Loader *loader, const DefenseGame *game) {
    check_tier_readings(loader, game);
    for (const TowerReading *reading = game->last_tower_reading; reading; reading = reading->earlier)
        if (reading->template && template_expect(loader, reading->template, 1 << ROLE_TOWER, reading->source,
                                                 "a tower; for other units, use `count`"))
            count_tower_line(loader, reading->template);
}

static const Field reroll_fields[] = {
    {"cost", PRICE, AT(Reroll, cost), "Gold, or a map of resources.", WHOLE_AMOUNT},
};
static const Shape reroll_shape = {"reroll", "Paying for new offers.", SHAPE_OF(Reroll, reroll_fields),
                                   .shorthand = "cost"};

static const Field tower_shop_fields[] = {
    {"count", FIELD_INT, AT(Shop, count), "How many towers a seat is offered at once.", .flags = FIELD_REQUIRED,
     .min = 1, .max = SHOP_SIZE_LIMIT},
    {"restock", FIELD_BOOL, AT(Shop, restocks), "An offer that is built is replaced at once.", .initial = 1},
    {"each_wave", FIELD_BOOL, AT(Shop, renews_each_wave), "All are drawn afresh as each wave is cleared."},
    {"interval", FIELD_SECONDS, AT(Shop, interval), "Above 0, one empty place is filled this often."},
    {"repeats", FIELD_BOOL, AT(Shop, repeats), "One tower may be on offer several times."},
    {"reroll", FIELD_OPTIONAL, AT(Shop, reroll), "What the command `reroll` costs; without this, there is none.",
     .shape = &reroll_shape},
};

const Shape shop_shape = {"tower_offers", "Only some of the level's towers, drawn at random, can be built at a time.",
                          SHAPE_OF(Shop, tower_shop_fields), .shorthand = "count"};

void shop_check(Loader *loader, const DefenseLevel *level) {
    const Shop *shop = level->shop;
    const Json *source = json_get(level->definition.source, "offers");
    if (shop->restocks && shop->interval)
        problem_warning(loader->problems, json_get(source, "interval"), "unused",
                        "no place is ever empty; write `restock: false`");
    if (shop->restocks && !shop->repeats && (uint32_t)shop->count >= level->towers.count)
        problem_warning(loader->problems, source, "unused",
                        "the level has only %u towers, so all of them are always on offer", level->towers.count);
}
