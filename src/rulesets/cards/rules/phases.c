// The phases of a turn. No command only changes the phase: one that belongs to a later phase moves the turn on to it.
#include "rulesets/cards/rules/commands.h"

// As a bit of TurnPhase.allows, or 0 for a command that every phase allows.
static uint32_t phase_bit_of(Word kind) {
    switch (kind) {
    case CARD_COMMAND_PLAY: return BIT(PHASE_PLAY);
    case CARD_COMMAND_ATTACK: return BIT(PHASE_ATTACK);
    case CARD_COMMAND_USE: return BIT(PHASE_USE);
    case CARD_COMMAND_MOVE: return BIT(PHASE_MOVE);
    case CARD_COMMAND_BUY: return BIT(PHASE_BUY);
    default: return 0;
    }
}

int32_t phase_find(Duel *duel, Word kind, Id entity) {
    const CardRules *rules = duel_rules(duel);
    const uint32_t wanted = phase_bit_of(kind);
    if (!wanted || !rules->phases.count) return duel->phase;
    Firing firing = card_firing(duel, seat_card(duel, duel->active), NULL);
    for (uint32_t place = duel->phase; place < rules->phases.count; place++) {
        const TurnPhase *phase = &rules->phases.items[place];
        if ((phase->allows & wanted) && ability_qualifies(&firing, &phase->where, entity ? entity : firing.self))
            return (int32_t)place;
    }
    return NO_PHASE;
}
