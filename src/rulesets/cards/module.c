// Card battles, behind the ruleset interface.
#include "rulesets/cards/module.h"

#include "rulesets/cards/ai/knowledge.h"
#include "rulesets/cards/rules/abilities/triggers.h"
#include "rulesets/cards/rules/commands.h"
#include "rulesets/cards/view/view.h"
#include "sim/revisions.h"

#define EVENT(kind, text, explained) [(kind)-FIRST_RULESET_EVENT] = {.name = (text), .help = (explained)}

static const EventKind events[] = {
    EVENT(EVENT_PLAYED, "played", "A card is played, on `other` if it has a target, for `value` mana."),
    EVENT(EVENT_DRAWN, "drawn", "A card is drawn, or dealt to an opening hand."),
    EVENT(EVENT_DRAW_FAILED, "draw_failed", "A seat draws from an empty deck."),
    EVENT(EVENT_SUMMONED, "summoned", "An ability of `other` puts a card on the board."),
    EVENT(EVENT_CREATED, "created", "An ability of `other` makes a card off the board."),
    EVENT(EVENT_DISCARDED, "discarded", "A card goes to the discard pile without dying or being played."),
    EVENT(EVENT_SENT, "sent", "An ability of `other` moves a card to another zone."),
    EVENT(EVENT_TRANSFORMED, "transformed", "A card has become one of `template`."),
    EVENT(EVENT_OWNER_CHANGED, "owner_changed", "A card is now the other seat's."),
    EVENT(EVENT_SHUFFLED, "shuffled", "A seat's deck is shuffled."),
    EVENT(EVENT_MOVED, "moved", "A card moves to another slot."),
    EVENT(EVENT_USED, "ability_used", "An activated ability is used."),
    EVENT(EVENT_ATTACK_DECLARED, "attack_declared", "A card is about to attack `other`."),
    EVENT(EVENT_ATTACK_REDIRECTED, "attack_redirected", "Its attack now goes to `other`."),
    EVENT(EVENT_ATTACK_RESOLVED, "attack_resolved", "It has exchanged hits with `other`."),
    EVENT(EVENT_SECRET_REVEALED, "secret_revealed", "A secret springs, set off by `other`."),
    EVENT(EVENT_CANCELLED, "cancelled", "A card's play, or its attack on `other`, is stopped."),
    EVENT(EVENT_CHOICE_OFFERED, "choice_offered", "An ability of `other` waits for a seat to choose."),
    EVENT(EVENT_TURN_STARTED, "turn_started", "A seat's turn starts, before its draw."),
    EVENT(EVENT_TURN_ENDED, "turn_ended", "A seat's turn ends, after durations have dropped."),
};

static const char *const reasons[] = {"choice_pending", "insufficient_mana", "board_full", "exhausted"};

static int32_t seat_count(const State *state) {
    (void)state;
    return 2;
}

static int32_t seat_to_act(const State *state) {
    return duel_seat_to_act((const Duel *)state);
}

// Seat 0's lead in health.
static Num score(State *state) {
    const Duel *duel = duel_of(state);
    return num_add(NUM(card_health(seat_card(duel, 0))), -NUM(card_health(seat_card(duel, 1))));
}

const Ruleset cards_ruleset = {
    .name = "cards",
    .revision = RULES_REVISION,
    .first_revision = FIRST_REVISION,
    .game_shape = &cards_game_shape,
    .bake = cards_bake,
    .language = &cards_language,
    .events = LIST_OF(events),
    .commands = LIST_OF(card_commands),
    .reasons = LIST_OF(reasons),
    .queries = LIST_OF(card_queries),
    .state_shape = &duel_shape,
    .start = duel_start,
    .settle = duel_settle,
    .restore = duel_restore,
    .seat_count = seat_count,
    .seat_to_act = seat_to_act,
    .find_named = cards_find_named,
    .list_legal = cards_list_legal,
    .pass = COMMAND_END_TURN,
    .score = score,
    .describe = cards_describe,
    .list_entities = cards_list_entities,
    .get = cards_get,
    .veil = cards_veil,
    .censor = cards_censor,
    .hear = duel_hear,
    .knowledge = &cards_knowledge,
};
