// Reads the abilities of a tile's grounds as if the unit stood there. It fires nothing and rolls nothing.
#include "rulesets/tactics/rules/hazards.h"

#include "ability/terms.h"
#include "rulesets/tactics/rules/board.h"
#include "rulesets/tactics/rules/firing.h"
#include "rulesets/tactics/rules/health.h"

enum {
    HAZARD_DEPTH_LIMIT = 3,  // of `then` and statuses inside each other, which may form a loop
    HAZARD_ROUND_LIMIT = 30, // that a status is counted for
};

#define HINDRANCE_HARM NUM(2) // of being held, disarmed or weakened

static Num ability_harm(PendingAbility *pending, const TacticsUnit *unit, uint32_t depth);

static Num status_harm(Firing *firing, const StatusGrant *grant, const TacticsUnit *unit, uint32_t depth) {
    const Status *status = grant->status;
    if (immunity_has_status(&unit->template->immune, status)) return 0;
    const Attachment given = {.status = status, .bearer = unit->id, .value = expression_value(firing, &grant->value)};
    Num harm = status->flags & (FLAG_HELD | FLAG_DISARMED) ? HINDRANCE_HARM : 0;
    Firing reading = attachment_firing(firing->state, &given, NULL);
    EACH(const Modifier, modifier, status->modify) harm -= HINDRANCE_HARM * tactics_modifier_sign(&reading, modifier);
    if (status->ai_value) harm = -status->ai_value;

    const int32_t duration = tactics_whole_amount(firing, &grant->duration, HAZARD_ROUND_LIMIT);
    EACH(const Ability *const, ability, status->abilities) {
        if (ability_trigger(*ability) == TRIGGER_ACTIVATE) continue;
        PendingAbility pending = tactics_status_pending(tactics_of(firing->state), &given, *ability);
        int32_t firings = 1;
        if (pending.trigger == TRIGGER_ROUND) firings = duration ? duration : HAZARD_ROUND_LIMIT;
        harm = num_add(harm, ability_harm(&pending, unit, depth + 1) * firings);
    }
    return harm;
}

// Of `add` or `set`, as far as they change the target's health or points.
static Num stat_change_harm(Firing *firing, const Phrase *effect, const TacticsUnit *unit) {
    const Stat *stats = tactics_language.stats.items;
    Num harm = 0;
    EACH(const StatChange, change, *(const StatChanges *)effect->argument) {
        const Stat *stat = change->name.stat;
        if (stat != &stats[STAT_HEALTH] && stat != &stats[STAT_POINTS]) continue;
        if (stat_name_subject(firing, &change->name, firing->candidate) != unit->id) continue;
        const Num before = phrase_is(effect, "set") ? stat->get(firing->state, unit->id) : 0;
        harm = num_add(harm, before - expression_value(firing, &change->amount));
    }
    return harm;
}

// Below 0 for an effect that does the unit good.
static Num effect_harm(PendingAbility *pending, const Phrase *effect, const TacticsUnit *unit, uint32_t depth) {
    Firing *firing = &pending->firing;
    Tactics *tactics = tactics_of(firing->state);
    switch (phrase_tag(effect)) {
    case EFFECT_DAMAGE:
        return tactics_mean_damage(firing, effect->argument, unit, tactics_is_pulse(tactics, pending->trigger));
    case EFFECT_HEAL: return -int_max(expression_value(firing, &((const HealEffect *)effect->argument)->amount), 0);
    case EFFECT_DESTROY: return int_max(unit->health, NUM_ONE);

    default: break;
    }
    if (term_gives_status(effect->term)) return status_harm(firing, effect->argument, unit, depth);
    if (phrase_is(effect, "add") || phrase_is(effect, "set")) return stat_change_harm(firing, effect, unit);
    return 0;
}

static bool ability_touches(Firing *firing, const TacticsUnit *unit) {
    const Subjects candidates = ability_candidates(firing);
    bool touches = false;
    for (uint32_t index = 0; index < candidates.count && !touches; index++)
        touches = subject_entity(firing->state, *subjects_at(firing->state, candidates, index)) == unit->id;
    subjects_release(firing->state, candidates);
    return touches;
}

static Num ability_harm(PendingAbility *pending, const TacticsUnit *unit, uint32_t depth) {
    Firing *firing = &pending->firing;
    const Ability *ability = firing->ability;
    if (depth > HAZARD_DEPTH_LIMIT || !ability_allowed(firing)) return 0;
    Num harm = 0;
    const bool touches = ability_touches(firing, unit);
    firing->candidate = unit->id;
    EACH_EFFECT(effect, ability->effects, firing) {
        if (term_rolls(effect->term)) firing->rolled = (expression_value(firing, effect->argument) + NUM_ONE) / 2;
        if (touches) harm = num_add(harm, effect_harm(pending, effect, unit, depth));
    }
    harm = num_saturate(harm * ability_repeats(firing));
    EACH(const Ability *const, later, ability->then) {
        PendingAbility next = *pending;
        next.firing.ability = *later;
        harm = num_add(harm, ability_harm(&next, unit, depth + 1));
    }
    return num_mul(harm, int_clamp(expression_value(firing, &ability->chance), 0, NUM_ONE));
}

// The unit is put on the tile while the abilities are read, so that their targets and conditions see it there.
static Num grounds_harm(Tactics *tactics, const TacticsUnit *unit, Tile tile, int32_t trigger) {
    if (!tactics->tiles.items[tile].first_ground) return 0;
    const TileVisit visit = tactics_visit(tactics, unit, tile);
    Num harm = 0;
    EACH_GROUND_ON(instance, tactics, tile) {
        EACH(const Ability *const, ability, instance->ground->abilities) {
            if (ability_trigger(*ability) != trigger) continue;
            PendingAbility pending = tactics_ground_pending(tactics, instance, *ability, unit->id);
            harm = num_add(harm, ability_harm(&pending, tactics_unit(tactics, unit->id), 0));
        }
    }
    tactics_end_visit(tactics, visit);
    return int_max(harm, 0);
}

Num tactics_standing_harm(Tactics *tactics, const TacticsUnit *unit, Tile tile) {
    return grounds_harm(tactics, unit, tile, TRIGGER_ROUND);
}

Num tactics_step_harm(Tactics *tactics, const TacticsUnit *unit, Tile tile, int32_t rounds) {
    const Num entering = grounds_harm(tactics, unit, tile, TRIGGER_ENTER);
    return num_add(entering, tactics_standing_harm(tactics, unit, tile) * rounds);
}
