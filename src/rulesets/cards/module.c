// Card games, behind the ruleset interface.
#include "rulesets/cards/module.h"

#include "rulesets/cards/ai/knowledge.h"
#include "rulesets/cards/carrier.h"
#include "rulesets/cards/rules/abilities/triggers.h"
#include "rulesets/cards/rules/commands.h"
#include "rulesets/cards/view/refusals.h"
#include "rulesets/cards/view/text.h"
#include "rulesets/cards/view/view.h"
#include "sim/revisions.h"

#define CARD_EVENT_ROW(kind, text, explained) [(kind)-FIRST_RULESET_EVENT] = {.name = (text), .help = (explained)}

static const EventKind card_events[] = {
    CARD_EVENT_ROW(CARD_EVENT_PLAYED, "played", "A card is played, on `other` if it has a target, for `value` mana."),
    CARD_EVENT_ROW(CARD_EVENT_DRAWN, "drawn", "A card is drawn, or dealt to an opening hand."),
    CARD_EVENT_ROW(CARD_EVENT_DRAW_FAILED, "draw_failed", "A seat draws from an empty deck."),
    CARD_EVENT_ROW(CARD_EVENT_SUMMONED, "summoned", "An ability of `other` puts a card on the board."),
    CARD_EVENT_ROW(CARD_EVENT_CREATED, "created", "An ability of `other` makes a card off the board."),
    CARD_EVENT_ROW(CARD_EVENT_DISCARDED, "discarded", "A card goes to the discard pile without dying or being played."),
    CARD_EVENT_ROW(CARD_EVENT_SENT, "sent", "An ability of `other` moves a card to another zone."),
    CARD_EVENT_ROW(CARD_EVENT_TRANSFORMED, "transformed", "A card has become one of `template`."),
    CARD_EVENT_ROW(CARD_EVENT_OWNER_CHANGED, "owner_changed", "A card is now another seat's."),
    CARD_EVENT_ROW(CARD_EVENT_SHUFFLED, "shuffled", "A seat's deck is shuffled."),
    CARD_EVENT_ROW(CARD_EVENT_MOVED, "moved", "A card moves to another slot."),
    CARD_EVENT_ROW(CARD_EVENT_USED, "ability_used", "An activated ability is used."),
    CARD_EVENT_ROW(CARD_EVENT_ATTACK_DECLARED, "attack_declared", "A card is about to attack `other`."),
    CARD_EVENT_ROW(CARD_EVENT_ATTACK_REDIRECTED, "attack_redirected", "Its attack now goes to `other`."),
    CARD_EVENT_ROW(CARD_EVENT_ATTACK_RESOLVED, "attack_resolved", "It has exchanged hits with `other`."),
    CARD_EVENT_ROW(CARD_EVENT_SECRET_REVEALED, "secret_revealed", "A secret springs, set off by `other`."),
    CARD_EVENT_ROW(CARD_EVENT_CANCELLED, "cancelled", "A card's play, or its attack on `other`, is stopped."),
    CARD_EVENT_ROW(CARD_EVENT_CHOICE_OFFERED, "choice_offered", "An ability of `other` waits for a seat to choose."),
    CARD_EVENT_ROW(CARD_EVENT_TURN_STARTED, "turn_started", "A seat's turn starts, before its draw."),
    CARD_EVENT_ROW(CARD_EVENT_TURN_ENDED, "turn_ended", "A seat's turn ends, after durations have dropped."),
    [CARD_EVENT_CHOSEN - FIRST_RULESET_EVENT] =
        {"chosen", "`seat` answers a choice of `entity`, with an `option` or with `other`, whose slot may be `at`.",
         .name_key = "text", .index_key = "option"},
    CARD_EVENT_ROW(CARD_EVENT_INTENT, "intent", "A card announces its next move."),
    CARD_EVENT_ROW(CARD_EVENT_BOUGHT, "bought", "`seat` buys a card."),
};

// The same check, which also gives a preview the reason in words.
#define EXPLAINED_CHECK(name)                                                                        \
    static Word check_and_explain_##name(State *state, const Command *command, JsonWriter *detail) { \
        Word reason = card_check_##name(state, command, detail);                                     \
        if (!reason && !phase_allows(duel_of(state), command)) reason = CARD_REASON_WRONG_PHASE;     \
        if (reason && detail) card_refusal_explain(duel_of(state), command, reason, detail);         \
        return reason;                                                                               \
    }

EXPLAINED_CHECK(play)
EXPLAINED_CHECK(attack)
EXPLAINED_CHECK(use)
EXPLAINED_CHECK(move)
EXPLAINED_CHECK(choose)
EXPLAINED_CHECK(mulligan)
EXPLAINED_CHECK(end_turn)
EXPLAINED_CHECK(concede)
EXPLAINED_CHECK(buy)
EXPLAINED_CHECK(play_all)

static const CommandKind card_commands[] = {
    {"play",
     "Plays a card from the hand; by default into the first free slot.",
     {{"entity", ARGUMENT_ENTITY, .required = true},
      {"slot", .type = ARGUMENT_CELL},
      {"target", .type = ARGUMENT_TARGET}},
     .check = check_and_explain_play,
     .commit = card_commit_play},
    {"attack",
     "Attacks an enemy board card or an enemy seat with a ready character or, if seats attack, with the seat.",
     {{"entity", ARGUMENT_ENTITY, .required = true}, {"target", ARGUMENT_TARGET, .required = true}},
     .check = check_and_explain_attack,
     .commit = card_commit_attack},
    {"use",
     "Uses an activated ability, by its id or its place; with no entity, one of the seat's own actions.",
     {{"entity", .type = ARGUMENT_ENTITY},
      {"ability", .type = ARGUMENT_NAME},
      {"option", .type = ARGUMENT_INDEX},
      {"target", .type = ARGUMENT_TARGET}},
     .check = check_and_explain_use,
     .commit = card_commit_use},
    {"move",
     "Moves a ready character to a free slot, if the rules have movement.",
     {{"entity", ARGUMENT_ENTITY, .required = true}, {"slot", ARGUMENT_CELL, .required = true}},
     .check = check_and_explain_move,
     .commit = card_commit_move},
    {"choose",
     "Answers the choice that waits, with a target or an option; with neither, chooses no more.",
     {{"target", .type = ARGUMENT_TARGET}, {"option", .type = ARGUMENT_INDEX}},
     .check = check_and_explain_choose,
     .commit = card_commit_choose},
    {"mulligan",
     "Sets a card of the opening hand aside or, with no entity, replaces those set aside and keeps the rest.",
     {{"entity", .type = ARGUMENT_ENTITY}},
     .check = check_and_explain_mulligan,
     .commit = card_commit_mulligan},
    {"end_turn", "Ends the turn.", .check = check_and_explain_end_turn, .commit = card_commit_end_turn},
    {"concede", "Takes the seat out of the game.", .check = check_and_explain_concede, .commit = card_commit_concede},
    {"trigger",
     "Fires one of the level's abilities, at no cost, for the command's seat.",
     {{"ability", ARGUMENT_NAME, .required = true}, {"target", .type = ARGUMENT_TARGET}},
     .check = card_check_trigger,
     .commit = card_commit_trigger,
     .host_only = true},
    {"buy",
     "Pays the price of a card in the market, and takes it.",
     {{"entity", ARGUMENT_ENTITY, .required = true}},
     .check = check_and_explain_buy,
     .commit = card_commit_buy},
    {"play_all", "Plays every spell in the hand that is free and needs no choice, if the rules allow it.",
     .check = check_and_explain_play_all, .commit = card_commit_play_all},
};

static const char *const card_reasons[] = {"choice_pending", "insufficient_mana", "board_full", "exhausted",
                                           "wrong_phase"};

static int32_t cards_seat_count(const State *state) {
    return ((const CardLevel *)state->level)->seat_count;
}

static const Teams *cards_teams(const State *state) {
    return &((const CardLevel *)state->level)->teams;
}

static int32_t cards_seat_to_act(const State *state) {
    return duel_seat_to_act((const Duel *)state);
}

static Num team_health(const Duel *duel, int32_t member) {
    Num total = 0;
    EACH_SEAT(seat, seats_in_play(duel_seats(duel)) & duel_seats(duel)->teams[member])
        total = num_add(total, NUM(card_health(seat_card(duel, seat))));
    return total;
}

// Seat 0's own score if content gives one, and otherwise its team's lead in health over the best other team.
static Num cards_score(State *state) {
    Num score = 0;
    if (seat_score(state, 0, &score)) return score;
    const Duel *duel = duel_of(state);
    const SeatMask enemies = seats_against(&state->seats, 0);
    Num best_enemy = enemies ? -NUM_LIMIT : 0;
    EACH_SEAT(seat, enemies) best_enemy = int_max(best_enemy, team_health(duel, seat));
    return num_add(team_health(duel, 0), -best_enemy);
}

static Num cards_get_mana(State *state, int32_t seat) {
    return NUM(duel_of(state)->seats[seat].mana);
}

static void cards_set_mana(State *state, int32_t seat, Num amount, Id cause) {
    (void)cause;
    duel_of(state)->seats[seat].mana = amount_of(amount);
}

static const ModelRules cards_model = {
    .currency = "mana",
    .get_currency = cards_get_mana,
    .set_currency = cards_set_mana,
    .short_of_currency = CARD_REASON_INSUFFICIENT_MANA,
    .currency_set_by = "`rules.mana_per_turn` and `rules.mana_max`",
};

static void bake_cards_and_texts(Game *game, Loader *loader) {
    const uint32_t errors = loader->problems->errors;
    cards_bake(game, loader);
    const bool failed = loader->problems->errors != errors || loader->arena->failed || loader->scratch->failed;
    if (!failed) card_texts_bake((CardGame *)game, loader);
}

// clang-format off
static const char *const cards_optional_fields[] = {
    "rolled", "choice", "choice.entity", "choice.options.target", "choice.options.option", "choice.options.text",
    "choice.options.seat", "choice.options.slot", "choice.options.template", "stats", "stats.*", "entities.seat",
    "entities.mana", "entities.mana_max", "entities.hand", "entities.deck", "entities.secrets", "entities.extra_draw",
    "entities.fatigue", "entities.zone", "entities.type", "entities.attack", "entities.cost", "entities.costs_x",
    "entities.slot", "entities.equipment", "entities.bearer", "entities.returning", "entities.order", "entities.text",
    "entities.rules_text", "entities.costs", "entities.costs.*", "entities.stats", "entities.stats.*", "resources",
    "resources.*", "scores", "entities.scripted", "entities.intent", "entities.intent.id", "entities.intent.name",
    "entities.intent.damage", "entities.intent.times", "entities.price", "entities.prices", "entities.prices.*",
    "choice.may_stop", "zones", "zones.*", NULL,
};
// clang-format on

const Ruleset cards_ruleset = {
    .name = "cards",
    .revision = RULES_REVISION,
    .first_revision = FIRST_REVISION,
    .game_shape = &cards_game_shape,
    .bake = bake_cards_and_texts,
    .language = &cards_language,
    .model = &cards_model,
    .events = LIST_OF(card_events),
    .commands = LIST_OF(card_commands),
    .reasons = LIST_OF(card_reasons),
    .queries = LIST_OF(card_queries),
    .state_shape = &duel_shape,
    .start = duel_start,
    .settle = duel_settle,
    .restore = duel_restore,
    .seat_count = cards_seat_count,
    .teams = cards_teams,
    .seat_to_act = cards_seat_to_act,
    .find_named = cards_find_named,
    .list_legal = cards_list_legal,
    .pass = CARD_COMMAND_END_TURN,
    .score = cards_score,
    .describe = cards_describe,
    .optional_fields = cards_optional_fields,
    .list_entities = cards_list_entities,
    .get = cards_get,
    .veil = cards_mark_hidden,
    .censor = cards_filter_event,
    .hear = duel_on_event,
    .knowledge = &cards_knowledge,
    .carrier = &cards_carrier,
};
