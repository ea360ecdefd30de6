// The modifiers that come from a unit's situation and not from a status: its terrain, and the weapon in its hand.
#include "rulesets/tactics/rules/board.h"
#include "rulesets/tactics/rules/words.h"

// One stat or counter of one unit, as it is being resolved.
typedef struct SituationReading {
    Firing firing;
    const Stat *stat;
    Word counter;
    Num value;
    JsonWriter *steps;
} SituationReading;

static void apply_situation_modifiers(SituationReading *reading, const Modifiers *modifiers, const char *key,
                                      const char *cause) {
    EACH(const Modifier, modifier, *modifiers) {
        if (modifier->name.stat != reading->stat || (!reading->stat && modifier->name.word != reading->counter))
            continue;
        const Num amount = expression_value(&reading->firing, &modifier->amount);
        reading->value = operation_apply(modifier->operation, reading->value, amount);
        if (reading->steps) stat_explain_step(reading->steps, key, cause, modifier->operation, amount, reading->value);
    }
}

Num tactics_apply_situation(State *state, Subject subject, const Stat *stat, Word counter, Num value,
                            JsonWriter *steps) {
    const Tactics *tactics = tactics_of(state);
    const TacticsUnit *unit =
        tactics_game(tactics)->has_situational_modifiers ? tactics_unit_or_dying(tactics, subject) : NULL;
    if (!unit) return value;
    const Firing firing = {
        .state = state, .self = unit->id, .source = unit->id, .seat = unit->seat, .candidate = unit->id};
    SituationReading reading = {firing, stat, counter, value, steps};
    const TacticsGame *game = tactics_game(tactics);
    if (stat ? (game->terrain_stats & tactics_stat_bit(stat)) != 0 : game->terrain_modifies_counters) {
        const TacticsTerrain *terrain = tactics_terrain(tactics, unit->tile);
        const TerrainRule rule = terrain_rule(terrain, unit->template);
        apply_situation_modifiers(&reading, &rule.modify, "terrain", terrain->definition.id);
    }
    for (int32_t side = ATTACKER; side <= DEFENDER; side++) {
        const Fighter *fighter = &tactics->fight.sides[side];
        const Ability *weapon = fighter->weapon.firing.ability;
        if (fighter->unit != unit->id || !weapon) continue;
        reading.firing.candidate = tactics->fight.sides[!side].unit;
        apply_situation_modifiers(&reading, &tactics_ability(weapon)->fight->modify, "weapon",
                                  words_text(&state->game->words, weapon->id));
    }
    return reading.value;
}
