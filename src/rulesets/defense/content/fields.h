// The shapes that the content tables share among themselves.
#ifndef SAND_DEFENSE_CONTENT_FIELDS_H
#define SAND_DEFENSE_CONTENT_FIELDS_H
#include "rulesets/defense/content/content.h"

extern const Shape melee_shape, ranged_shape, projectile_shape, defense_status_shape;

extern const Shape terrain_shape, maze_shape;
const Json *terrain_with_built_ins(Loader *loader, const Json *game);
void maze_bake(Loader *loader, const DefenseGame *game, DefenseLevel *level);

// Where one of a template's ranged attacks is written. `source` is the template's.
static inline const Json *attack_source(const Template *template, const Json *source, uint32_t index) {
    const uint32_t first_listed = template_attack_count(template) - template->attacks.count;
    return index < first_listed ? json_get(source, "ranged")
                                : json_item(json_get(source, "attacks"), index - first_listed);
}

static inline bool attack_reaches_layer_of(const Attack *attack, const Template *victim) {
    return attack_layers(attack) & template_layer(victim);
}

// Whether the attack deals damage, and the enemy's armour leaves nothing of it. False if the game could change that.
bool armor_always_stops(const DefenseGame *game, const Template *attacker, const Attack *attack, const Template *enemy);

// Warns of the parts of its attacks and its motion that can do nothing.
void warn_of_idle_combat(Loader *loader, const Template *template);

extern const Shape tower_shape, shop_shape, path_shape, wave_shape, build_area_shape;
const Json *level_with_sub_lanes(Loader *loader, const Json *level); // gives each a path of its own
void paths_bake(Loader *loader, const DefenseLevel *level);
void waves_bake(Loader *loader, const DefenseLevel *level); // after the paths
void areas_bake(Loader *loader, DefenseLevel *level);       // after the waves
void sites_bake(Loader *loader, DefenseLevel *level);       // after the areas
void shop_check(Loader *loader, const DefenseLevel *level);

void levels_check(Loader *loader, const DefenseGame *game); // after every level is baked
void tiers_check(Loader *loader, const DefenseGame *game);  // before abilities_finish
void note_named_armor(Loader *loader, DefenseGame *game);   // likewise

// Where a tier is written. A path may be just the list of its tiers.
static inline const Json *tier_source(const UpgradePath *path, uint32_t index) {
    const Json *listed = json_get(path->definition.source, "tiers");
    return json_item(listed ? listed : path->definition.source, index);
}

static inline bool game_has_maze(const DefenseGame *game) {
    for (uint32_t i = 0; i < game->levels.count; i++)
        if (((const DefenseLevel *)section_at(&game->levels, i))->maze) return true;
    return false;
}

static inline bool json_gives(const Json *object, const char *key) {
    return json_get(object, key) && !json_is(json_get(object, key), JSON_NULL);
}

// The rows for a struct's member `rules`.
// clang-format off
#define REQUIREMENT_FIELDS(Struct) \
    {"if", PHRASES(PART_CONDITION), AT(Struct, rules.when), "It can be bought only while all of these hold."}, \
    {"limit", FIELD_INT, AT(Struct, rules.limit), "Above 0, the most towers of one seat that may have it at once.", \
     .max = ENTITY_LIMIT}
// clang-format on

#define DEFENSE_TEMPLATE_REF FIELD_REF, .section = "templates"
#define TEMPLATE_LIST FIELD_LIST, ITEMS(const Template *, DEFENSE_TEMPLATE_REF)

#endif
