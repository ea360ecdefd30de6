// A hero's progress, and the commands that only heroes take.
#include "rulesets/defense/rules/combat/heroes.h"

#include "ability/carrying.h"
#include "rulesets/defense/rules/abilities/owned.h"
#include "rulesets/defense/rules/combat/barracks.h"
#include "rulesets/defense/rules/combat/blocking.h"
#include "rulesets/defense/rules/economy.h"
#include "rulesets/defense/rules/movement/paths.h"
#include "rulesets/defense/rules/refusals.h"
#include "rulesets/defense/rules/units/events.h"
#include "rulesets/defense/rules/units/lifecycle.h"
#include "rulesets/defense/words.h"

static const Rank *next_skill_rank(const Unit *hero, const OwnedAbility *owned) {
    const Rank *rank = owned_ability_next_rank(owned);
    return rank && rank->level <= hero->level ? rank : NULL;
}

static void learn_skills(Battle *battle, const Unit *hero) {
    if (hero->template->hero->skills != SKILLS_AUTO) return;
    for (uint32_t i = owned_abilities_first(battle, hero->id); owner_has_ability_at(battle, i, hero->id); i++)
        while (next_skill_rank(hero, &battle->owned_abilities.items[i]))
            owned_ability_raise(battle, hero, &battle->owned_abilities.items[i], 0);
}

void heroes_start(Battle *battle) {
    const DefenseLevel *level = battle_level(battle);
    for (uint32_t i = 0; i < level->heroes.count; i++) {
        const HeroStart *start = &level->heroes.items[i];
        const Point at = start->is_placed ? start->at : path_middle(battle, battle_path(battle, 0));
        const UnitSpawn arrival = {
            .template = start->template, .spot.at = at, .key = key_of(KEY_HERO, i), .player = start->seat};
        Unit *hero = unit_spawn(battle, &arrival);
        if (!hero) return;
        hero->level = 1;
        unit_announce(battle, hero);
        carry_relics_in(&battle->state, hero->id);
        learn_skills(battle, hero);
        if (start->template->barracks) barracks_staff(battle, hero, true);
    }
}

bool hero_has_earned_level(const Unit *unit) {
    const Hero *hero = unit->template->hero;
    return (uint32_t)unit->level <= hero->growth.count && unit->xp >= hero->growth.items[unit->level - 1].xp;
}

void hero_set_xp(Battle *battle, Unit *hero, Num xp) {
    hero->xp = int_clamp(xp, 0, NUM_LIMIT);
    if (hero_has_earned_level(hero)) work_expect(battle, WORK_HERO_LEVELS, 0);
}

void hero_gain_xp(Battle *battle, Id id, Num damage) {
    Unit *unit = unit_find(battle, id);
    if (unit && unit->template->hero)
        hero_set_xp(battle, unit, unit->xp + num_mul(damage, unit->template->hero->xp_per_damage));
}

static void gain_levels(Battle *battle, Unit *unit) {
    const Hero *hero = unit->template->hero;
    while (hero_has_earned_level(unit)) {
        unit->level++;
        unit->points += hero->skills == SKILLS_POINTS;
        unit_modify(battle, unit->id, &hero->growth.items[unit->level - 2].modify);
        unit_emit_value(battle, EVENT_HERO_LEVEL_CHANGED, unit, NULL, NUM(unit->level));
        learn_skills(battle, unit);
    }
}

void heroes_grow(Battle *battle) {
    work_begin(battle, WORK_HERO_LEVELS);
    // Heroes are the first units of a battle, and so the first fighters.
    for (uint32_t i = 0; i < battle->fighters.count && i < battle_level(battle)->heroes.count; i++) {
        Unit *unit = unit_find(battle, battle->fighters.items[i]);
        if (unit && unit->template->hero) gain_levels(battle, unit);
    }
}

static Unit *first_hero_of(const Battle *battle, int32_t seat) {
    for (uint32_t i = 0; i < battle->fighters.count && i < battle_level(battle)->heroes.count; i++) {
        Unit *hero = unit_find(battle, battle->fighters.items[i]);
        if (hero && hero->player == seat) return hero;
    }
    return NULL;
}

// With no entity, a command is for its seat's first hero.
static Word hero_named(const Battle *battle, const Command *command, Unit **hero, JsonWriter *detail) {
    *hero = command->entity ? unit_find(battle, command->entity) : first_hero_of(battle, command_seat(battle, command));
    if (!*hero || !(*hero)->template->hero)
        return refuse_because(detail, REASON_UNKNOWN_ENTITY, "There is no such hero");
    return command_check_seat(battle, command, *hero, detail);
}

Word move_hero_check(State *state, const Command *command, JsonWriter *detail) {
    const Battle *battle = battle_of(state);
    Unit *hero = NULL;
    const Word reason = hero_named(battle, command, &hero, detail);
    if (reason) return reason;
    if (hero->is_down) return refuse_because(detail, REASON_NOT_AVAILABLE, "%s is down", template_name(hero->template));
    const Point point = {command->x, command->y};
    if (!(command->flags & SAND_HAS_POINT) || !point_is_by_a_lane(battle, point))
        return refuse_because(detail, REASON_INVALID_POINT, "That is too far from any path");
    if (detail) json_write_point(detail, "position", point);
    return 0;
}

void move_hero_commit(State *state, const Command *command) {
    Battle *battle = battle_of(state);
    Unit *hero = NULL;
    if (hero_named(battle, command, &hero, NULL)) return;
    hero->post = (Point){command->x, command->y};
    fighter_order(battle, hero);
    barracks_order(battle, hero);
}

static Word plan_point(Battle *battle, const Command *command, Unit **hero, OwnedAbility **owned, JsonWriter *detail) {
    Word reason = hero_named(battle, command, hero, detail);
    if (reason) return reason;
    *owned = owned_ability_named(battle, (*hero)->id, command->name);
    reason = owned_ability_check_rank(*owned, detail);
    if (reason) return reason;
    if (!next_skill_rank(*hero, *owned))
        return refuse_because(detail, REASON_NOT_AVAILABLE, "Its next rank needs level %d",
                              (int)owned_ability_next_rank(*owned)->level);
    return (*hero)->points > 0 ? 0 : refuse_because(detail, REASON_NOT_AVAILABLE, "There are no points to spend");
}

Word spend_point_check(State *state, const Command *command, JsonWriter *detail) {
    Unit *hero = NULL;
    OwnedAbility *owned = NULL;
    const Word reason = plan_point(battle_of(state), command, &hero, &owned, detail);
    if (detail && !reason) json_write_int(detail, "rank", owned->rank + 1);
    return reason;
}

void spend_point_commit(State *state, const Command *command) {
    Unit *hero = NULL;
    OwnedAbility *owned = NULL;
    if (plan_point(battle_of(state), command, &hero, &owned, NULL)) return;
    hero->points--;
    owned_ability_raise(battle_of(state), hero, owned, 0);
}
