// The ability words of tower defence.
#ifndef SAND_DEFENSE_RULES_ABILITIES_TERMS_H
#define SAND_DEFENSE_RULES_ABILITIES_TERMS_H
#include "rulesets/defense/rules/units/unit.h"

extern const Language defense_language;

enum { DEFENSE_TARGET_COUNT = 7, DEFENSE_PICK_COUNT = 4, DEFENSE_EFFECT_COUNT = 7 };
extern const Term defense_targets[DEFENSE_TARGET_COUNT], defense_picks[DEFENSE_PICK_COUNT],
    defense_effects[DEFENSE_EFFECT_COUNT];

// The tags of targets and effects.
enum { DEFENSE_TARGET_NEAR = 1, DEFENSE_TARGET_BODIES, DEFENSE_TARGET_LANE, DEFENSE_TARGET_ALL, DEFENSE_TARGET_CHOSEN };
enum { DEFENSE_EFFECT_DAMAGE = 1, DEFENSE_EFFECT_HEAL, DEFENSE_EFFECT_SUMMON };

typedef struct Summon {
    const Template *template;
    Expression count, lifetime, limit, spread, flight, delay, reach;
    bool overflows;
    const Json *source; // only while loading
    const struct Summon *earlier;
} Summon;

static inline bool target_is_chosen(const Ability *ability) {
    return phrase_tag(&ability->target) == DEFENSE_TARGET_CHOSEN;
}

static inline bool target_is_area(const Ability *ability) {
    return phrase_tag(&ability->target) == DEFENSE_TARGET_NEAR && !ability->pick.term;
}

bool target_needs_range(const Phrase *target);
const Expression *target_range_written(const Ability *ability); // for a target that has one: its own, or the ability's
Num target_range(Firing *firing, const Phrase *target);

// Checks what is summoned, and marks the abilities that can bring enemies.
void summons_check(DefenseGame *game, Loader *loader);

// A subject that is no entity: a point, or a body.
typedef struct PlaceSubject {
    Spot spot;
    uint32_t body; // an index into Battle.bodies plus one, or 0
} PlaceSubject;

static inline const PlaceSubject *subject_place(const Battle *battle, Subject subject) {
    const uint32_t index = subject & ~SUBJECT_PLACE;
    return (subject & SUBJECT_PLACE) && index < battle->places.count ? &battle->places.items[index] : NULL;
}

static inline Unit *subject_unit(const State *state, Subject subject) {
    return subject && !(subject & SUBJECT_PLACE) ? unit_find((const Battle *)state, subject) : NULL;
}

static inline bool unit_can_be_aimed_at(const Battle *battle, const Unit *unit, int32_t seat) {
    const bool is_solid = unit->template->health || unit_role(unit) == ROLE_TOWER;
    return is_solid && unit_is_active(battle, unit) && (unit->seat == seat || !unit_has(unit, DEFENSE_FLAG_CONCEALED));
}

#endif
