// The phases of a turn. No command only changes the phase: one that belongs to a later phase moves the turn on to it.
#include "rulesets/cards/rules/commands.h"

OUT_OF_LINE int32_t phase_search(Duel *duel, PhaseCommand command, const Card *card) {
    const CardRules *rules = duel_rules(duel);
    if (!rules->phases.count) return duel->phase;
    Firing firing = card_firing(duel, seat_card(duel, duel->active), NULL);
    for (uint32_t place = duel->phase; place < rules->phases.count; place++) {
        const TurnPhase *phase = &rules->phases.items[place];
        if ((phase->allows & BIT(command)) && ability_qualifies(&firing, &phase->where, card->id))
            return (int32_t)place;
    }
    return NO_PHASE;
}

int32_t phase_find(Duel *duel, Word kind, Id entity) {
    const Card *card = entity ? card_find(duel, entity) : seat_card(duel, duel->active);
    if (!card) return duel->phase; // a command that takes no entity was sent with one
    switch (kind) {
    case CARD_COMMAND_PLAY: return phase_for_card(duel, PHASE_PLAY, card);
    case CARD_COMMAND_ATTACK: return phase_for_card(duel, PHASE_ATTACK, card);
    case CARD_COMMAND_USE: return phase_for_card(duel, PHASE_USE, card);
    case CARD_COMMAND_MOVE: return phase_for_card(duel, PHASE_MOVE, card);
    case CARD_COMMAND_BUY: return phase_for_card(duel, PHASE_BUY, card);
    default: return duel->phase;
    }
}
