// The fields of damage, of attacks and of projectiles.
#include "rulesets/defense/content/fields.h"

const char *const rounding_names[] = {"whole", "none", NULL};
static const char *const falloff_names[] = {"constant", "endpoints", "rolled", NULL};

static const Field defense_damage_fields[] = {
    {"radius", EXPRESSION, AT(Damage, radius), "Above 0, it splashes everything this near its target.",
     .max = COORDINATE_LIMIT},
    {"falloff", FIELD_CHOICE, AT(Damage, falloff),
     "A splash deals max everywhere (constant), max at the centre to min at the rim (endpoints), or one roll (rolled).",
     .choices = falloff_names},
    {"edge", EXPRESSION, AT(Damage, edge), "Multiplies a splash at its rim, and in proportion within.",
     .initial = NUM_ONE, .max = NUM_ONE},
    {"execute", FIELD_BOOL, AT(Damage, execute), "Takes all the health that is left, unless the target is immune."},
    {"despawn", FIELD_BOOL, AT(Damage, despawn), "Removes the target, with no bounty and no death."},
    {"shred", FIELD_BOOL, AT(Damage, shred),
     "Lowers for good the armour that the kind meets, by the amount in hundredths."},
    {"non_lethal", FIELD_BOOL, AT(Damage, non_lethal), "Leaves at least survival_health."},
    {"survival_health", EXPRESSION, AT(Damage, survival_health), "What non_lethal leaves.", .initial = NUM_ONE,
     .min = 1, .max = NUM_LIMIT},
};

// Named abilities are read before the rules are.
static bool damage_is_exact(const Loader *loader) {
    const char *rounding = json_string(json_get(json_get(loader->root, "rules"), "rounding"));
    return rounding && choice_find(rounding_names, rounding) == ROUNDING_NONE;
}

static DamageMode mode_of(const Damage *damage, bool is_exact) {
    if (damage->execute) return DAMAGE_MODE_EXECUTE;
    if (damage->despawn) return DAMAGE_MODE_DESPAWN;
    if (damage->shred) return DAMAGE_MODE_SHRED;
    return is_exact ? DAMAGE_MODE_EXACT_HEALTH : DAMAGE_MODE_HEALTH;
}

static void finish_damage(Loader *loader, const Json *value, void *object) {
    Damage *damage = object;
    if (damage->execute + damage->despawn + damage->shred > 1)
        problem_error(loader->problems, value, "conflict", "give at most one of execute, despawn and shred");
    ((DefenseGame *)loader->context)->armor_changes |= damage->shred;
    const DamageEffect *base = &damage->base;
    damage->values = (DamageValues){.kind = base->kind,
                                    .mode = mode_of(damage, damage_is_exact(loader)),
                                    .is_exact = damage_is_exact(loader),
                                    .falloff = damage->falloff,
                                    .min = base->min.constant,
                                    .max = base->max.constant,
                                    .pierce = base->pierce.constant,
                                    .radius = damage->radius.constant,
                                    .edge = damage->edge.constant,
                                    .min_health = damage->non_lethal ? damage->survival_health.constant : 0};
    damage->is_constant = !base->min.phrase.term && !base->max.phrase.term && !base->pierce.phrase.term &&
                          !damage->radius.phrase.term && !damage->edge.phrase.term &&
                          !damage->survival_health.phrase.term;
}

const Shape damage_shape = {"damage",
                            "How hard something hits.",
                            SHAPE_OF(Damage, defense_damage_fields),
                            .base = &damage_base_shape,
                            .shorthand = "amount",
                            .finish = finish_damage};

static const Field attack_fields[] = {
    {"cooldown", FIELD_SECONDS, AT(Attack, cooldown),
     "From the start of one attack to the start of the next; 0 is one attack a tick.", .flags = FIELD_EXACT,
     .initial = NUM_ONE},
    {"windup", FIELD_SECONDS, AT(Attack, windup),
     "From attack_started to the blow or shot, for the animation. It ends early if the next attack is due."},
    {"damage", FIELD_STRUCT, AT(Attack, damage), "What it deals.", .shape = &damage_shape},
    {"on_hit", PHRASES(PART_EFFECT), AT(Attack, on_hit), "Effects on each unit that it hits."},
    {"if", PHRASES(PART_CONDITION), AT(Attack, when), "It attacks only while all of these hold for its owner."},
    {"where", PHRASES(PART_CONDITION), AT(Attack, where),
     "It aims at, hits and splashes only those for which all of these hold."},
};

static void finish_attack(Loader *loader, const Json *value, void *object) {
    (void)value;
    Attack *attack = object;
    DefenseGame *game = loader->context;
    attack->cooldown = period_in_game(loader->context, attack->cooldown);
    game->hits_have_sequels |= attack->on_hit.count > 0;
}

const Shape melee_shape = {"melee", "An attack on whoever it blocks, or is blocked by.",
                           SHAPE_OF(Attack, attack_fields), .finish = finish_attack};

static const char *const layer_names[] = {"ground", "flying", NULL};

static const Field beam_fields[] = {
    {"ramp", FIELD_NUM, AT(Beam, ramp), "The share that its damage gains for each second on one target.",
     .max = MULTIPLIER_LIMIT},
    {"max", FIELD_NUM, AT(Beam, max), "The most that `ramp` multiplies its damage by.", .initial = MULTIPLIER_LIMIT,
     .min = NUM_ONE, .max = MULTIPLIER_LIMIT},
    {"duration", FIELD_SECONDS, AT(Beam, duration), "Above 0, it lets go of a target after this long."},
    {"rest", FIELD_SECONDS, AT(Beam, rest), "It then waits this much longer than its cooldown."},
};

static const Shape beam_shape = {"channel", "It stays on one target, and its damage is over time.",
                                 SHAPE_OF(Beam, beam_fields)};

static const Field ranged_fields[] = {
    {"range", FIELD_NUM, AT(Attack, range), "Half the width of the ellipse that it reaches.", .flags = FIELD_REQUIRED,
     .max = COORDINATE_LIMIT},
    {"min_range", FIELD_NUM, AT(Attack, min_range), "It cannot aim strictly inside this ellipse.",
     .max = COORDINATE_LIMIT},
    {"targets", FIELD_CHOICES, AT(Attack, targets), "What it can aim at and splash.", .choices = layer_names,
     .initial = EVERY_LAYER},
    {"shots", FIELD_INT, AT(Attack, shots), "How many different targets each attack takes.", .initial = 1, .min = 1,
     .max = SQUAD_LIMIT},
    {"projectile", FIELD_REF, AT(Attack, projectile), "What it fires. Without one, the hit lands in the same tick.",
     .section = "templates"},
    {"count", EXPRESSION, AT(Attack, count), "How many shots it fires at each target.", .initial = NUM_ONE,
     .flags = FIELD_WHOLE, .min = NUM_ONE, .max = NUM(VOLLEY_LIMIT)},
    {"spread", FIELD_NUM, AT(Attack, spread), "The degrees between the outermost of its free shots; 360 is a ring.",
     .max = FULL_TURN},
    {"hits", EXPRESSION, AT(Attack, hits), "How many things each free shot can hit on its way.", .initial = NUM_ONE,
     .flags = FIELD_WHOLE, .min = NUM_ONE, .max = NUM(HITS_LIMIT)},
    {"direction", FIELD_POINT, AT(Attack, direction),
     "It aims only at what lies this way, and free shots fly this way."},
    {"width", FIELD_NUM, AT(Attack, width), "Of the strip that it watches in its `direction`.", .initial = NUM_ONE,
     .max = COORDINATE_LIMIT},
    {"offset", FIELD_POINT, AT(Attack, offset), "From its owner to where its projectiles start."},
    {"beam", FIELD_OPTIONAL, AT(Attack, beam), "Makes it a channelled beam.", .shape = &beam_shape},
};

static void finish_ranged(Loader *loader, const Json *value, void *object) {
    Attack *attack = object;
    const bool fires_one = expression_is_one(&attack->count);
    attack->is_ranged = true;
    attack->damage.values.is_exact |= attack->beam != NULL;
    attack->is_selective = attack->when.count || attack->where.count || direction_is_given(attack->direction);
    attack->takes_the_best = !attack->is_selective && attack->shots == 1;
    attack->is_simple = !attack->beam && fires_one;
    if (attack->beam && (attack->projectile || attack->shots > 1 || !fires_one))
        problem_error(loader->problems, json_get(value, "beam"), "conflict",
                      "a beam holds one target, so it has no `projectile`, `shots` or `count`");
}

const Shape ranged_shape = {"ranged", "An attack from a distance.", SHAPE_OF(Attack, ranged_fields),
                            .base = &melee_shape, .finish = finish_ranged};

static const char *const flight_names[] = {"homing", "straight", "ballistic", "free", NULL};

static const Field projectile_fields[] = {
    {"flight", FIELD_CHOICE, AT(Projectile, flight),
     "Homing follows its target. Straight flies to where it was aimed; ballistic does too, in an arc. Free "
     "flies on, and hits what is in its way.",
     .choices = flight_names},
    {"speed", FIELD_NUM, AT(Projectile, speed), "Units a second.", .initial = NUM(10), .min = NUM_PERCENT(10),
     .max = COORDINATE_LIMIT},
    {"flight_time", FIELD_SECONDS, AT(Projectile, flight_ticks),
     "Above 0, an unguided shot takes this long whatever the distance."},
    {"lead", FIELD_BOOL, AT(Projectile, lead), "An unguided shot is aimed where its target will be."},
    {"hit_radius", FIELD_NUM, AT(Projectile, hit_radius),
     "An unguided shot with no splash hits a target this near where it lands; a free one, what it passes this near.",
     .initial = NUM_PERCENT(50), .max = COORDINATE_LIMIT},
    {"distance", FIELD_NUM, AT(Projectile, distance), "How far a free shot flies; by default to the edge of its range.",
     .max = COORDINATE_LIMIT},
    {"arc", FIELD_NUM, AT(Projectile, arc), "A ballistic shot's greatest height, for views.", .initial = NUM_ONE,
     .max = COORDINATE_LIMIT, .flags = FIELD_UNHASHED},
};

const Shape projectile_shape = {"projectile", "How a shot flies.", SHAPE_OF(Projectile, projectile_fields)};
