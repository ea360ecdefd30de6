// Gaining experience, and spending it on a promotion.
#include "rulesets/tactics/rules/combat/promotion.h"

#include "rulesets/tactics/rules/aggro.h"
#include "rulesets/tactics/rules/board.h"
#include "rulesets/tactics/rules/goes/goes.h"
#include "rulesets/tactics/rules/units.h"

static void add_experience(Tactics *tactics, Id id, Num amount) {
    State *state = tactics_state(tactics);
    const Word counter = tactics_game(tactics)->experience;
    counter_set(state, id, counter, num_add(counter_base(state, id, counter), amount));
}

void tactics_award_experience(Tactics *tactics, Id id, const TacticsUnit *from, Num amount) {
    const TacticsUnit *unit = tactics_unit(tactics, id);
    if (!amount || !unit || !unit_is_actor(unit) || tactics_allied(tactics, unit->seat, from->seat)) return;
    add_experience(tactics, id, amount);
    tactics_note_promotable(tactics, id);
}

bool tactics_promote(Tactics *tactics, TacticsUnit *unit, const TacticsTemplate *template) {
    if (!unit_is_actor(unit) || terrain_rule(tactics_terrain(tactics, unit->tile), template).blocks) return false;
    const Word from = unit->template->definition.word;
    tactics->consequences++;
    if (template->actor->aggro == ALWAYS_AWAKE) tactics_rouse(tactics, unit, 0);
    tactics_change_template(tactics, unit, template);
    unit->health = unit_max_health(tactics, unit);
    if (!unit_has_moves(unit)) unit->moves = 0;
    tactics_emit(tactics, TACTICS_PROMOTED, unit->id, 0, from, NO_TILE);
    return true;
}

static bool is_in_undecided_fight(const Tactics *tactics) {
    const Fighter *sides = tactics->fight.sides;
    return tactics_unit(tactics, sides[ATTACKER].unit) && tactics_unit(tactics, sides[DEFENDER].unit);
}

// A unit gains one rank each time that it is noted, so even a template that is promoted to itself ends.
void tactics_promote_those_due(Tactics *tactics) {
    if (is_in_undecided_fight(tactics)) return;
    EACH(const Id, id, tactics->promotable) {
        TacticsUnit *unit = tactics_unit(tactics, *id);
        const Promotion *promotion = unit ? unit->template->promotion : NULL;
        if (!promotion) continue;
        const Num experience = counter_base(tactics_state(tactics), *id, tactics_game(tactics)->experience);
        if (experience >= promotion->experience && tactics_promote(tactics, unit, promotion->to))
            counter_set(tactics_state(tactics), *id, tactics_game(tactics)->experience,
                        experience - promotion->experience);
    }
    tactics->promotable.count = 0;
}
