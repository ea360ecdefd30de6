// The shapes that the content tables share among themselves.
#ifndef SAND_DEFENSE_CONTENT_FIELDS_H
#define SAND_DEFENSE_CONTENT_FIELDS_H
#include "rulesets/defense/content/content.h"

extern const Shape melee_shape, ranged_shape, projectile_shape, defense_status_shape;

extern const Shape terrain_shape, maze_shape;
const Json *terrain_with_built_ins(Loader *loader, const Json *game);
void maze_bake(Loader *loader, const DefenseGame *game, DefenseLevel *level);

#define DEFENSE_TEMPLATE_REF FIELD_REF, .section = "templates"
#define TEMPLATE_LIST FIELD_LIST, ITEMS(const Template *, DEFENSE_TEMPLATE_REF)

#endif
