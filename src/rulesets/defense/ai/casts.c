// Where and when spells and `activate` abilities do most.
#include "rulesets/defense/ai/notes.h"
#include "rulesets/defense/rules/abilities/firing.h"
#include "rulesets/defense/rules/abilities/spells.h"
#include "rulesets/defense/rules/abilities/terms.h"
#include "rulesets/defense/rules/movement/walkers.h"

enum { MARK_LIMIT = 32 };
enum { SECONDS_PER_HIT = 6 }; // each such part of a cooldown has to be repaid by one more enemy hit
enum { GOLD_PER_HIT = 10 };
#define DEFAULT_RADIUS NUM_PERCENT(120)

// Something that the player can fire.
typedef struct Shot {
    Command command;
    const Unit *owner; // NULL for the level
    const Talent *talent;
    Num cooldown;
    bool is_aimed;
} Shot;

// An enemy where the shot would find it.
typedef struct Mark {
    Id id;
    Point at;
    Num worth; // in hits: 1 for a healthy one that is two fifths of the way along
} Mark;

static bool shot_touches(Battle *battle, const Shot *shot, const Unit *enemy) {
    const Template *owner = shot->owner ? shot->owner->template : NULL;
    const Threat threat = threat_of_unit(battle, enemy);
    const Punch punch = firing_worth(battle, owner, shot->talent->ability, shot->talent->rank, &threat);
    return punch.damage > 0 || punch.delay > 0;
}

// More the nearer it is to taking lives, and less once it is nearly dead.
static Num mark_worth(const Battle *battle, const Unit *enemy) {
    const Num progress = enemy_progress(battle, enemy);
    const Num danger = NUM_PERCENT(50) + 8 * num_mul(progress, num_mul(progress, progress));
    const Num stake = int_clamp(enemy->template->bounty.lives, NUM_PERCENT(50), NUM(5));
    return num_mul(num_mul(danger, stake), (NUM_ONE + num_div(enemy->health, enemy->max_health)) / 2);
}

// The oldest enemies, which are those in front.
static uint32_t list_marks(Battle *battle, const Shot *shot, Mark marks[MARK_LIMIT]) {
    const Ability *ability = shot->talent->ability;
    const Num delay = ability_number(battle, ability, shot->talent->rank, &defense_ability(ability)->delay);
    const int32_t lead = battle_ticks(battle, num_add(delay, NUM_PERCENT(30)));
    uint32_t count = 0;
    const Template *touched = NULL; // they come in files, so one appraisal serves many
    for (uint32_t i = 0; i < unit_count(battle) && count < MARK_LIMIT; i++) {
        const Unit *enemy = unit_at(battle, i);
        if (!unit_is_afoot(battle, enemy) || (enemy->template != touched && !shot_touches(battle, shot, enemy)))
            continue;
        touched = enemy->template;
        marks[count++] = (Mark){enemy->id, walker_position_in(battle, enemy, lead), mark_worth(battle, enemy)};
    }
    return count;
}

static Num worth_around(const Battle *battle, const Mark *marks, uint32_t count, Point centre, Num radius) {
    const Ellipse area = battle_ellipse(battle, centre, radius);
    Num worth = 0;
    for (uint32_t i = 0; i < count; i++)
        if (ellipse_contains(&area, marks[i].at)) worth += marks[i].worth;
    return worth;
}

// One that the player does not aim happens at its own points, round its owner, or everywhere.
static Num worth_in_place(Battle *battle, const Shot *shot, const Mark *marks, uint32_t count, Num radius) {
    const DefenseAbility *ability = defense_ability(shot->talent->ability);
    Num worth = 0;
    EACH(const Point, point, ability->at) worth += worth_around(battle, marks, count, *point, radius);
    if (ability->at.count) return worth;
    if (!shot->owner || unit_role(shot->owner) == ROLE_SPELL)
        return worth_around(battle, marks, count, (Point){0, 0}, COORDINATE_LIMIT);
    const Attack *attack = shot->owner->template->ranged;
    if (!phrase_tag(&ability->base.target) && attack) radius = attack->range;
    return worth_around(battle, marks, count, unit_position(battle, shot->owner), radius);
}

static Command aimed_at(Battle *battle, const Shot *shot, const Mark *mark) {
    Command command = shot->command;
    command.target = command.kind == COMMAND_USE_ABILITY && target_is_chosen(shot->talent->ability) ? mark->id : 0;
    if (command.target && !state_check(&battle->state, &command, NULL)) return command;
    if (command.target && shot->talent->ability->where.count) return command;
    command.target = 0;
    command.flags |= SAND_HAS_POINT;
    command.x = mark->at.x;
    command.y = mark->at.y;
    return command;
}

// One that must be aimed at a friend goes to the first that it may, while there is a fight on.
static void advise_on_friends(const Counsel *counsel, const Shot *shot) {
    Battle *battle = counsel->battle;
    Command command = shot->command;
    for (uint32_t i = 0; i < unit_count(battle); i++) {
        const Unit *friend = unit_at(battle, i);
        command.target = friend->id;
        if (friend->gone || friend->seat != SEAT_PLAYER ||
            !unit_find(battle, friend->foe ? friend->foe : friend->target) ||
            state_check(&battle->state, &command, NULL))
            continue;
        counsel_order(counsel, ADVICE_ORDER, command, NUM_ONE);
        return;
    }
}

static bool suits_bots(Battle *battle, const Talent *talent) {
    if (!talent->ability->when.count) return true;
    const Pending pending = talent_pending(battle, talent, &(Cause){0});
    Event event;
    Firing firing = pending_firing(battle, &pending, &event);
    firing.for_bot = true;
    return ability_allowed(&firing);
}

// Returns false if it has nothing to aim at.
static bool advise_shot(const Counsel *counsel, const Shot *shot) {
    Battle *battle = counsel->battle;
    const Ability *ability = shot->talent->ability;
    Mark marks[MARK_LIMIT];
    const uint32_t count = list_marks(battle, shot, marks);
    Num radius = target_is_chosen(ability) ? 0 : ability_reach(battle, ability, shot->talent->rank);
    if (!radius) radius = DEFAULT_RADIUS;
    const Num cost = ability_number(battle, ability, shot->talent->rank, &defense_ability(ability)->cost);
    Num best = int_min(shot->cooldown / SECONDS_PER_HIT, NUM(8)) + cost / GOLD_PER_HIT;
    Command chosen = {0};
    if (!shot->is_aimed) {
        const Num worth = worth_in_place(battle, shot, marks, count, radius);
        if (worth > best) counsel_order(counsel, ADVICE_ORDER, shot->command, NUM(2) + worth);
        return count > 0;
    }
    bool can_aim = false;
    for (uint32_t i = 0; i < count; i++) {
        const Num worth = worth_around(battle, marks, count, marks[i].at, radius);
        if (worth <= best && can_aim) continue;
        const Command command = aimed_at(battle, shot, &marks[i]);
        if (shot->command.kind == COMMAND_USE_ABILITY && state_check(&battle->state, &command, NULL)) continue;
        can_aim = true;
        if (worth <= best) continue;
        best = worth;
        chosen = command;
    }
    if (chosen.kind) counsel_order(counsel, ADVICE_ORDER, chosen, NUM(2) + best);
    return can_aim;
}

static void advise_spell(const Counsel *counsel, const Unit *spell) {
    Battle *battle = counsel->battle;
    if (spell_wait(battle, spell) || !spell_is_unlocked(battle, spell)) return;
    Shot shot = {.command = {.kind = COMMAND_CAST, .entity = spell->id},
                 .owner = spell,
                 .cooldown = period_seconds(battle, spell->template->spell->cooldown),
                 .is_aimed = spell->template->spell->aim != AIM_NONE};
    for (uint32_t i = talents_first(battle, spell->id); talent_is_of(battle, i, spell->id); i++) {
        shot.talent = &battle->talents.items[i];
        if (shot.talent->trigger != TRIGGER_CAST) continue;
        if (!suits_bots(battle, shot.talent) || advise_shot(counsel, &shot)) return;
    }
}

static void advise_use(const Counsel *counsel, const Talent *talent) {
    Battle *battle = counsel->battle;
    const Ability *ability = talent->ability;
    if (talent->cooldown.ready_at > battle->moved + 1 || !talent_is_learnt(talent)) return;
    const Unit *owner = talent->owner ? unit_find(battle, talent->owner) : NULL;
    if ((talent->owner && (!owner || owner->seat != SEAT_PLAYER)) || !suits_bots(battle, talent)) return;
    const bool is_loose = !owner && phrase_tag(&ability->target) == TARGET_NEAR && !defense_ability(ability)->at.count;
    const Shot shot = {.command = {.kind = COMMAND_USE_ABILITY, .entity = talent->owner, .name = ability->id},
                       .owner = owner,
                       .talent = talent,
                       .cooldown = ability_number(battle, ability, talent->rank, &defense_ability(ability)->cooldown),
                       .is_aimed = target_is_chosen(ability) || is_loose};
    if (!advise_shot(counsel, &shot) && target_is_chosen(ability)) advise_on_friends(counsel, &shot);
}

void casts_advise(const Counsel *counsel) {
    const Battle *battle = counsel->battle;
    if (!battle->hostiles) return;
    EACH(const Id, id, battle->spells) {
        const Unit *spell = unit_find(battle, *id);
        if (spell) advise_spell(counsel, spell);
    }
    EACH(const Talent, talent, battle->talents)
        if (talent->trigger == TRIGGER_ACTIVATE) advise_use(counsel, talent);
}
