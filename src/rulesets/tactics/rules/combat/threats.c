// Stands the unit on each tile that it can reach, and asks the rules what its harmful abilities would cover from there.
#include "rulesets/tactics/rules/combat/threats.h"

#include "ability/terms.h"
#include "rulesets/tactics/rules/actions.h"
#include "rulesets/tactics/rules/board.h"
#include "rulesets/tactics/rules/paths.h"
#include "rulesets/tactics/rules/turns.h"
#include "rulesets/tactics/rules/unit_records.h"
#include "rulesets/tactics/rules/words.h"

enum { THREAT_DEPTH_LIMIT = 3 }; // of `then` inside `then`, which may form a loop

typedef struct ThreatSurvey {
    Tactics *tactics;
    const TacticsUnit *unit;
    int64_t *work;
} ThreatSurvey;

static bool status_hinders(const Status *status) {
    if (status->ai_value) return status->ai_value < 0;
    EACH(const Ability *const, ability, status->abilities) {
        if (ability_trigger(*ability) != TRIGGER_ROUND || (*ability)->target.term) continue;
        EACH_EFFECT(effect, (*ability)->effects, NULL)
            if (phrase_tag(effect) == EFFECT_DAMAGE) return true;
    }
    return status->flags & (FLAG_HELD | FLAG_DISARMED);
}

static bool ability_is_hostile(const Ability *ability) {
    if (!ability->target.term || phrase_is(&ability->target, "self")) return false;
    bool harms = tactics_ability(ability)->fight != NULL;
    EACH(const Phrase, condition, ability->where) {
        if (phrase_is(condition, "ally")) return false;
        harms |= phrase_is(condition, "enemy");
    }
    EACH_EFFECT(effect, ability->effects, NULL) {
        const int32_t tag = phrase_tag(effect);
        harms |= tag == EFFECT_DAMAGE || tag == EFFECT_DESTROY || effect_shoves(effect);
        harms |= term_gives_status(effect->term) && status_hinders(((const StatusGrant *)effect->argument)->status);
    }
    return harms;
}

// Tactics.search serves as the set of tiles.
static void mark_threatened(ThreatSurvey *survey, Firing firing, uint32_t depth) {
    Tactics *tactics = survey->tactics;
    const Ability *ability = firing.ability;
    if (depth > THREAT_DEPTH_LIMIT || --*survey->work < 0) return;
    if (ability_is_hostile(ability)) {
        const Subjects covered = tactics_covered_tiles(&firing);
        *survey->work -= covered.count;
        for (uint32_t index = 0; index < covered.count; index++) {
            const Tile tile = tactics_subject_tile(tactics, *subjects_at(firing.state, covered, index));
            if (tile != survey->unit->tile) tile_search_offer(tactics_allocator(tactics), &tactics->search, tile, 0);
        }
        subjects_release(firing.state, covered);
    }
    EACH(const Ability *const, later, ability->then) {
        firing.ability = *later;
        mark_threatened(survey, firing, depth + 1);
    }
}

// A cooldown that runs out during its go is no obstacle. Nor are resources, which its seat may yet gain.
static bool may_be_used_in_next_go(Tactics *tactics, const TacticsUnit *unit, UnitAction *action) {
    if (action->unready != REFUSED_COOLING) return !action->unready;
    const int32_t rounds = tactics_cooldown(tactics, unit, &action->ability->base);
    return rounds < tactics_game(tactics)->rules.rounds_per_turn && ability_allowed(&action->pending.firing);
}

static void mark_threats_from_here(ThreatSurvey *survey, int32_t points) {
    Tactics *tactics = survey->tactics;
    const TacticsUnit *unit = survey->unit;
    AbilityWalk walk = tactics_walk(unit, TRIGGER_ACTIVATE);
    for (UnitAction action; tactics_next_action(tactics, &walk, false, &action);) {
        // What is announced in its next go lands only in the one after.
        if (action.ability->announced || action.cost > points || !may_be_used_in_next_go(tactics, unit, &action))
            continue;
        Firing firing = action.pending.firing;
        if (action.ability->aim == AIM_NOTHING) {
            mark_threatened(survey, firing, 0);
            continue;
        }
        TileDisc disc = tile_disc(tactics_grid(tactics), unit->tile, action.range);
        for (Tile aim; --*survey->work >= 0 && tile_disc_next(&disc, &aim);) {
            firing.chosen = tile_subject(aim);
            if (!tactics_terrain(tactics, aim)->solid && tactics_in_range(tactics, &action, unit->tile, aim))
                mark_threatened(survey, firing, 0);
        }
    }
}

// Each tile that it can stop on, followed by what the way there costs.
static Subjects list_stopping_places(Tactics *tactics, const TacticsUnit *unit) {
    State *state = tactics_state(tactics);
    const uint32_t first = tactics->base.subjects.count;
    tactics_search_reach(tactics, unit, tactics_fresh_move_allowance(tactics, unit));
    EACH(const Tile, tile, tactics->search.reached) {
        if (*tile != unit->tile && !tactics_can_stand(tactics, unit->template, *tile)) continue;
        subjects_push(state, *tile);
        subjects_push(state, tile_search_cost(&tactics->search, *tile));
    }
    tactics_end_search(tactics);
    return (Subjects){first, tactics->base.subjects.count - first};
}

bool tactics_visit_threats(Tactics *tactics, const TacticsUnit *unit, int64_t *work, ThreatVisitor *visit,
                           void *context) {
    State *state = tactics_state(tactics);
    ThreatSurvey survey = {tactics, tactics_unit(tactics, unit->id), work};
    const int32_t points = tactics_points_per_go(tactics, unit);
    const Subjects places = list_stopping_places(tactics, unit);
    *work -= places.count;
    for (uint32_t index = 0; index + 1 < places.count && *work >= 0; index += 2) {
        const int32_t spent = unit_has_moves(unit) ? 0 : (int32_t)*subjects_at(state, places, index + 1);
        const TileVisit standing = tactics_visit(tactics, unit, *subjects_at(state, places, index));
        mark_threats_from_here(&survey, points - spent);
        tactics_end_visit(tactics, standing);
    }
    subjects_release(state, places);
    sort_numbers(tactics->search.reached.items, tactics->search.reached.count);
    for (uint32_t index = 0; *work >= 0 && index < tactics->search.reached.count; index++)
        visit(context, tactics->search.reached.items[index]);
    tactics_end_search(tactics);
    return *work >= 0;
}
