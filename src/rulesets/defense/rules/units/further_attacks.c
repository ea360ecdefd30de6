// Keeping the list of further attacks in step with the units.
#include "rulesets/defense/rules/units/further_attacks.h"

#include <assert.h>
#include <string.h>

static uint32_t first_attack_from(const Battle *battle, Id owner) {
    uint32_t place;
    LOWER_BOUND(place, battle->further_attacks.count, battle->further_attacks.items[place].owner < owner);
    return place;
}

FurtherAttack *further_attacks_of(const Battle *battle, const Unit *unit) {
    const uint32_t first = first_attack_from(battle, unit->id);
    assert(first + unit->template->further.count <= battle->further_attacks.count);
    assert(battle->further_attacks.items[first].owner == unit->id);
    return &battle->further_attacks.items[first];
}

bool further_attacks_reserve(Battle *battle, const Template *template) {
    return BATTLE_RESERVE(battle, battle->further_attacks,
                          (size_t)battle->further_attacks.count + template->further.count);
}

void further_attacks_match(Battle *battle, const Unit *unit) {
    const uint32_t first = first_attack_from(battle, unit->id), end = first_attack_from(battle, unit->id + 1);
    const uint32_t had = end - first, wanted = unit->template->further.count;
    if (!had && !wanted) return;
    const uint32_t later = battle->further_attacks.count - end;
    assert(first + wanted + later <= battle->further_attacks.capacity);
    FurtherAttack *own = &battle->further_attacks.items[first];
    memmove(own + wanted, own + had, later * sizeof *own);
    battle->further_attacks.count = first + wanted + later;
    for (uint32_t i = 0; i < wanted; i++)
        if (i >= had || own[i].number != i + 1) own[i] = (FurtherAttack){.owner = unit->id, .number = i + 1};
}

void further_attacks_prune(Battle *battle) {
    uint32_t kept = 0;
    EACH(const FurtherAttack, attack, battle->further_attacks)
        if (unit_find(battle, attack->owner)) battle->further_attacks.items[kept++] = *attack;
    battle->further_attacks.count = kept;
}
