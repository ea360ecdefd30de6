// The `campaign` section.
#include "engine/campaign/campaign.h"

static void finish_mission(Loader *loader, const Json *value, void *object) {
    (void)loader;
    const Json *after = json_get(value, "after");
    ((Mission *)object)->follows = !after || after->type == JSON_NULL;
}

static const Field mission_fields[] = {
    {"level", FIELD_REF, AT(Mission, level), "The level.", .flags = FIELD_REQUIRED, .section = "levels"},
    {"stars", FIELD_INT, AT(Mission, stars), "Stars that must have been earned, spent or not, before it opens.",
     .max = STAR_LIMIT},
    {"after", FIELD_LIST, AT(Mission, after),
     "Earlier levels to win first. Left out, it is the last one before it that is not endless.",
     ITEMS(const Definition *, FIELD_REF, .section = "levels")},
};

static const Shape mission_shape = {"mission", "A level's place in the campaign.", SHAPE_OF(Mission, mission_fields),
                                    .shorthand = "level", .finish = finish_mission};

static const Field rank_fields[] = {
    {"cost", FIELD_INT, AT(UpgradeRank, cost), "Its price in stars.", .initial = 1, .max = STAR_LIMIT},
    {"variant", FIELD_REF, AT(UpgradeRank, variant), "What it changes, on top of the ranks before it.",
     .flags = FIELD_REQUIRED, .section = "variants"},
};

static const Shape rank_shape = {"shop_rank", "One rank of an upgrade.", SHAPE_OF(UpgradeRank, rank_fields),
                                 .shorthand = "variant"};

// Requiring only what comes earlier rules out cycles.
static void finish_upgrade(Loader *loader, const Json *value, void *object) {
    const Upgrade *upgrade = object;
    for (uint32_t i = 0; i < upgrade->after.count; i++) {
        if (upgrade->after.items[i]->index < upgrade->definition.index) continue;
        problem_error(loader->problems, json_get(value, "after"), "bad_order",
                      "\"%.200s\" must come earlier in the shop", upgrade->after.items[i]->id);
    }
}

static const Field upgrade_fields[] = {
    {"ranks", FIELD_LIST, AT(Upgrade, ranks), "Its ranks, bought in order.", .flags = FIELD_REQUIRED,
     ITEMS(UpgradeRank, FIELD_STRUCT, .shape = &rank_shape)},
    {"after", FIELD_LIST, AT(Upgrade, after), "Earlier upgrades, a rank of which must be bought first.",
     ITEMS(const Definition *, FIELD_REF, .section = "shop")},
};

static const Shape upgrade_shape = {"shop_upgrade", "Something to buy with stars, between battles.",
                                    SHAPE_OF(Upgrade, upgrade_fields), .shorthand = "ranks", .finish = finish_upgrade};

static bool list_every_level(Loader *loader, Campaign *campaign, const Section *levels) {
    Mission *missions = arena_new(loader->arena, levels->count, sizeof *missions);
    for (uint32_t i = 0; missions && i < levels->count; i++)
        missions[i] = (Mission){.level = section_at(levels, i), .follows = true};
    campaign->missions.items = missions;
    campaign->missions.count = missions ? levels->count : 0;
    return missions != NULL;
}

static void index_missions(Loader *loader, const Json *list, Campaign *campaign, uint32_t level_count) {
    uint32_t *mission_of = arena_new(loader->arena, level_count, sizeof *mission_of), count = campaign->missions.count;
    if (!mission_of) return;
    for (uint32_t i = 0; i < level_count; i++) mission_of[i] = count;
    for (uint32_t i = 0; i < count; i++) {
        const Mission *mission = &campaign->missions.items[i];
        const Json *where = json_at(list, i) ? json_at(list, i) : list;
        for (uint32_t k = 0; k < mission->after.count; k++) {
            if (mission_of[mission->after.items[k]->index] < count) continue;
            problem_error(loader->problems, where, "bad_order", "\"%.200s\" must come earlier in the campaign",
                          mission->after.items[k]->id);
        }
        if (mission_of[mission->level->index] < count)
            problem_error(loader->problems, where, "repeated_level", "\"%.200s\" is in the campaign already",
                          mission->level->id);
        mission_of[mission->level->index] = i;
    }
    campaign->mission_of = mission_of;
}

static void finish_campaign(Loader *loader, const Json *value, void *object) {
    Campaign *campaign = object;
    const Section *levels = loader_section(loader, "levels");
    if (!campaign->missions.count && !list_every_level(loader, campaign, levels)) return;
    index_missions(loader, json_get(value, "levels"), campaign, levels->count);
    if (campaign->missions.count && campaign->missions.items[0].stars)
        problem_error(loader->problems, json_get(value, "levels"), "unreachable", "the first level cannot need stars");
    bool listed = !campaign->difficulty;
    for (uint32_t i = 0; i < campaign->difficulties.count; i++)
        listed |= campaign->difficulties.items[i] == campaign->difficulty;
    if (!listed)
        problem_error(loader->problems, json_get(value, "difficulty"), "unknown_reference",
                      "\"%.200s\" is not among the difficulties", campaign->difficulty->id);
    if (!campaign->difficulty && campaign->difficulties.count)
        campaign->difficulty = campaign->difficulties.items[(campaign->difficulties.count - 1) / 2];
}

static const Field campaign_fields[] = {
    {"levels", FIELD_LIST, AT(Campaign, missions), "Its levels, in order. Left out, it is all of them.",
     ITEMS(Mission, FIELD_STRUCT, .shape = &mission_shape)},
    {"difficulties", FIELD_LIST, AT(Campaign, difficulties), "Variants that the player chooses among, easiest first.",
     ITEMS(const Definition *, FIELD_REF, .section = "variants")},
    {"difficulty", FIELD_REF, AT(Campaign, difficulty),
     "The one that a new player starts on. Left out, the middle one.", .section = "variants"},
    {"shop", FIELD_MAP, AT(Campaign, shop), "Upgrades that stars buy.", .shape = &upgrade_shape},
};

const Shape campaign_shape = {"campaign", "Levels that stars unlock, difficulties, and a shop.",
                              SHAPE_OF(Campaign, campaign_fields), .finish = finish_campaign};

void campaign_bake(const Game *game, Loader *loader) {
    const Json *written = json_get(json_get(loader->root, "campaign"), "levels");
    Definitions latest = {0};
    for (uint32_t i = 0; i < game->campaign->missions.count; i++) {
        Mission *mission = (Mission *)&game->campaign->missions.items[i];
        if (mission->follows) mission->after = latest;
        EACH(const Definition *const, earlier, mission->after)
            if (level_is_endless(game, *earlier))
                problem_warning(loader->problems, json_get(json_item(written, i), "after"), "unreachable",
                                "\"%.200s\" never opens, since \"%.200s\" is endless and cannot be won",
                                mission->level->id, (*earlier)->id);
        if (!level_is_endless(game, mission->level)) latest = (Definitions){&mission->level, 1};
    }
}
