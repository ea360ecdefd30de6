// The shapes that the content tables share among themselves.
#ifndef SAND_DEFENSE_CONTENT_FIELDS_H
#define SAND_DEFENSE_CONTENT_FIELDS_H
#include "rulesets/defense/content/content.h"

extern const Shape melee_shape, ranged_shape, projectile_shape, defense_status_shape;

#define TEMPLATE_REF FIELD_REF, .section = "templates"
#define TEMPLATE_LIST FIELD_LIST, ITEMS(const Template *, TEMPLATE_REF)

#endif
