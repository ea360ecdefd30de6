// What a playtest of card battles hears: who went first, and which cards each seat drew, played and took.
#include "engine/play.h"
#include "rulesets/cards/ai/pieces.h"
#include "rulesets/cards/analysis/tally.h"
#include "rulesets/cards/rules/market.h"

typedef struct CardNotes {
    uint16_t dealt[SEAT_LIMIT]; // copies; see is_dealt_now
    uint8_t drawers;            // a SeatMask
    bool played[SEAT_LIMIT];
    uint16_t offers, takes;
    uint16_t last_offer; // the one in which it was last counted
    uint8_t takers;      // a SeatMask
} CardNotes;

typedef struct CardsNotes {
    uint32_t first;
    SeatMask winners;
    uint32_t dealt[SEAT_LIMIT]; // of all cards; see is_dealt_now
    Id first_ids[SEAT_LIMIT];   // of the cards that each seat's deck began with, whose ids follow one another
    uint32_t offers;            // from which a card was taken
    uint32_t kinds;             // how many different cards were drawn
    CardNotes cards[];          // by template; the indexes of those that were drawn follow, with room for one more
} CardsNotes;

static uint16_t *drawn_cards(const CardsPlan *plan, const CardsNotes *notes) {
    return (uint16_t *)(notes->cards + plan->count);
}

// After those comes a flag for each card that a deck began with.
static bool *drawn_before(const CardsPlan *plan, CardsNotes *notes) {
    return (bool *)(drawn_cards(plan, notes) + plan->count + 1);
}

static void add_shares(CardShare *shares, const Deck *deck, int seat) {
    if (!deck || !deck->size) return;
    EACH(const DeckEntry, entry, deck->cards)
        shares[entry->template->definition.index].of_deck[seat] += (double)entry->copies / deck->size;
    EACH(const CardTemplate *const, template, deck->pool)
        shares[(*template)->definition.index].of_deck[seat] += (double)deck->random / deck->pool.count / deck->size;
}

static void prepare(Analyser *analyser) {
    const CardGame *game = (const CardGame *)analyser->game;
    const CardLevel *level = (const CardLevel *)analyser->level;
    const uint32_t count = level->seats.count ? game->templates.count : 0;
    CardsPlan *plan = arena_new(&analyser->arena, 1, sizeof *plan);
    uint32_t *index_of = arena_new(&analyser->arena, analyser->game->words.entries.count, sizeof *index_of);
    CardShare *shares = arena_new(&analyser->arena, count, sizeof *shares);
    if (analyser->arena.failed) return;
    *plan = (CardsPlan){count, index_of, shares, (uint32_t)level->seat_count};
    for (uint32_t index = 0; index < count; index++)
        index_of[((const Definition *)section_at(&game->templates, index))->word] = index;
    for (int seat = 0; count && seat < level->seat_count; seat++) add_shares(shares, level->setups[seat].deck, seat);
    for (int seat = 0; count && seat < level->seat_count; seat++) {
        const Deck *deck = level->setups[seat].deck;
        plan->deck_starts[seat + 1] = plan->deck_starts[seat] + (deck ? deck->size : 0);
    }
    analyser->plan = plan;
    analyser->notes_size = sizeof(CardsNotes) + count * sizeof(CardNotes) + (count + 1) * sizeof(uint16_t) +
                           plan->deck_starts[count ? level->seat_count : 0] * sizeof(bool);
    analyser->tally_size =
        sizeof(CardsTally) + count * sizeof(CardTally) + card_pair_count(plan) * sizeof(CardPairTally);
    analyser->event_kinds = count ? UINT64_C(1) << CARD_EVENT_DRAWN | UINT64_C(1) << CARD_EVENT_PLAYED : 0;
    analyser->paired = count && level_pairs_seeds(level);
}

static void begin(const Analyser *analyser, void *notes, State *state) {
    const CardsPlan *plan = analyser->plan;
    Duel *duel = duel_of(state);
    Id id = 1;
    for (uint32_t seat = 0; plan->count && seat < plan->seat_count; seat++) {
        const uint32_t size = plan->deck_starts[seat + 1] - plan->deck_starts[seat];
        for (; size && id <= duel->cards.count; id++) {
            const Card *card = card_at(duel, id);
            if (card->seat == seat && (card->zone == ZONE_DECK || card->zone == ZONE_HAND)) break;
        }
        ((CardsNotes *)notes)->first_ids[seat] = id;
        id += size;
    }
}

// Whether it is the first draw of a card that the seat's deck began with. Only those come in an order that is pure
// chance. Which cards a seat gains, and which come round again, depends on how its game is going.
static bool is_dealt_now(const CardsPlan *plan, CardsNotes *game, const Event *draw) {
    const uint32_t start = plan->deck_starts[draw->seat], place = draw->entity - game->first_ids[draw->seat];
    if (place >= plan->deck_starts[draw->seat + 1] - start) return false;
    bool *was_drawn = &drawn_before(plan, game)[start + place];
    if (*was_drawn) return false;
    *was_drawn = true;
    return true;
}

static void on_events(const Analyser *analyser, void *notes, const Event *events, uint32_t count) {
    const CardsPlan *plan = analyser->plan;
    CardsNotes *game = notes;
    uint16_t *drawn = drawn_cards(plan, game);
    for (const Event *event = events; event < events + count; event++) {
        const uint32_t index = plan->index_of[event->entity_template];
        CardNotes *card = &game->cards[index];
        if (event->kind != CARD_EVENT_DRAWN) {
            card->played[event->seat] = true;
            continue;
        }
        drawn[game->kinds] = (uint16_t)index;
        game->kinds += !card->drawers;
        card->drawers |= (uint8_t)seat_bit(event->seat);
        const bool is_dealt = is_dealt_now(plan, game, event) && plan->shares[index].of_deck[event->seat] > 0;
        card->dealt[event->seat] += is_dealt;
        game->dealt[event->seat] += is_dealt;
    }
}

static bool may_take_card(const Command *command) {
    const bool is_seats_action = command->kind == CARD_COMMAND_USE && command->entity <= SEAT_LIMIT;
    return command->kind == CARD_COMMAND_CHOOSE || command->kind == CARD_COMMAND_BUY || is_seats_action;
}

static CardNotes *notes_of_card(const Analyser *analyser, CardsNotes *game, const Card *card) {
    return &game->cards[((const CardsPlan *)analyser->plan)->index_of[card->name]];
}

// NULL unless the command takes a card.
static CardNotes *notes_of_taken(const Analyser *analyser, CardsNotes *game, State *state, const Command *command) {
    if (!may_take_card(command)) return NULL;
    const Card *bought = command->kind == CARD_COMMAND_BUY ? card_find(duel_of(state), command->entity) : NULL;
    if (bought) return notes_of_card(analyser, game, bought);
    const PieceUse use = cards_use_of(state, command);
    if (use.role != ROLE_TAKEN) return NULL;
    const Definition *card =
        section_find(&((const CardGame *)analyser->game)->templates, use.holder ? use.holder : use.piece);
    return card ? &game->cards[card->index] : NULL;
}

static void count_as_offered(const CardsNotes *game, CardNotes *offered) {
    if (!offered || offered->last_offer == game->offers) return;
    offered->last_offer = (uint16_t)game->offers;
    offered->offers++;
}

// An offer is counted when something is taken from it, so a market counts only what the seat could afford.
static OUT_OF_LINE void note_offer(const Analyser *analyser, CardsNotes *game, State *state, const Command *sent) {
    if (!((const CardsPlan *)analyser->plan)->count || game->offers == UINT16_MAX) return;
    Duel *duel = duel_of(state);
    Command command = *sent;
    command.seat = duel_seat_to_act(duel);
    CardNotes *taken = notes_of_taken(analyser, game, state, &command);
    if (!taken || state_check(state, sent, NULL)) return;
    game->offers++;
    taken->takes++;
    taken->takers |= (uint8_t)seat_bit(command.seat);
    OfferWalk walk;
    if (command.kind != CARD_COMMAND_BUY || duel_game(duel)->using_zones) {
        state_legal(state, command.seat, &state->legal);
        EACH(const Command, other, state->legal) count_as_offered(game, notes_of_taken(analyser, game, state, other));
    } else if (market_begin_offers(duel, command.seat, &walk)) { // nothing but the market is on offer
        for (const Card *card; (card = market_next_offer(duel, &walk, EVERY_PIECE));)
            count_as_offered(game, notes_of_card(analyser, game, card));
    }
}

static void on_command(const Analyser *analyser, void *notes, State *state, const Command *sent) {
    if (may_take_card(sent)) note_offer(analyser, notes, state, sent);
}

static void end(const Analyser *analyser, void *notes, State *state) {
    (void)analyser;
    CardsNotes *game = notes;
    game->first = duel_of(state)->first;
    for (int32_t seat = 0; seat < state->seats.count; seat++)
        if (state->seats.results[seat] == SAND_VICTORY) game->winners |= seat_bit(seat);
}

// One seat's side of one game.
typedef struct SeatGame {
    const CardNotes *cards;
    int seat;
    bool won;
    double dealt;
    double surprise; // its result, less the seat's win rate in the groups before
    uint64_t seed;
} SeatGame;

static void ratio_add(RateSums *ratio, uint64_t hits, uint64_t tries) {
    ratio->hits += hits;
    ratio->hits_squared += hits * hits;
    ratio->hits_by_tries += hits * tries;
}

static OUT_OF_LINE void note_examples(CardTally *card, const SeatGame *hands, uint32_t count, uint32_t index) {
    for (const SeatGame *hand = hands; hand < hands + count; hand++) {
        const CardNotes *notes = &hand->cards[index];
        if (!(notes->drawers & seat_bit(hand->seat))) continue;
        if (notes->played[hand->seat]) example_offer(&card->won_game, hand->seed, hand->won);
        example_offer(&card->lost_game, hand->seed, !hand->won);
    }
}

// A long game draws more of every card, and a good deck wins with all of its cards. So a card is judged by its excess:
// the copies drawn, less its share of the seat's draws. If all cards are alike, that has nothing to do with winning.
// What a group adds for a card that nobody drew is in CardsTally.undrawn, so this adds only what the draws change.
static void fold_card(CardTally *card, const CardShare *share, const SeatGame *hands, uint32_t count, uint32_t index) {
    uint64_t tries = 0, played = 0, won = 0;
    double score = 0, expected_score = 0, excess_squared = 0;
    for (uint32_t place = 0; place < count; place++) {
        const SeatGame *hand = &hands[place];
        const CardNotes *notes = &hand->cards[index];
        const uint32_t seat = (uint32_t)hand->seat, drawn = notes->dealt[seat], tried = (notes->drawers >> seat) & 1U;
        const double expected = share->of_deck[seat] * hand->dealt;
        tries += tried;
        played += tried & notes->played[seat];
        won += tried & hand->won;
        score += drawn * hand->surprise;
        expected_score += expected * hand->surprise;
        excess_squared += drawn * (drawn - 2 * expected);
    }
    card->tries += tries;
    card->tries_squared += tries * tries;
    ratio_add(&card->played, played, tries);
    ratio_add(&card->won, won, tries);
    card->drawn.score += score;
    card->drawn.score_squared += score * (score - 2 * expected_score);
    card->drawn.excess_squared += excess_squared;
    if (card->won_game.clarity < 1 || card->lost_game.clarity < 1) note_examples(card, hands, count, index);
}

static void fold_undrawn(Undrawn *undrawn, const SeatGame *hands, uint32_t count) {
    double scores[SEAT_LIMIT] = {0};
    for (const SeatGame *hand = hands; hand < hands + count; hand++) {
        scores[hand->seat] += hand->dealt * hand->surprise;
        undrawn->seats[hand->seat].excess_squared += hand->dealt * hand->dealt;
    }
    for (int seat = 0; seat < SEAT_LIMIT; seat++) {
        undrawn->seats[seat].score -= scores[seat];
        undrawn->seats[seat].score_squared += scores[seat] * scores[seat];
        for (int earlier = 0; earlier < seat; earlier++)
            undrawn->score_products[seat][earlier] += scores[earlier] * scores[seat];
    }
}

Regression card_regression(const CardsTally *tally, const CardShare *share, uint32_t index) {
    Regression sum = tally->cards[index].drawn;
    for (int seat = 0; seat < SEAT_LIMIT; seat++) {
        const Regression *whole = &tally->undrawn.seats[seat];
        const double part = share->of_deck[seat];
        sum.score += part * whole->score;
        sum.score_squared += part * part * whole->score_squared;
        sum.excess_squared += part * part * whole->excess_squared;
        for (int earlier = 0; earlier < seat; earlier++)
            sum.score_squared += 2 * share->of_deck[earlier] * part * tally->undrawn.score_products[seat][earlier];
    }
    return sum;
}

static void fold_offers(const CardsPlan *plan, CardsTally *tally, const CardsNotes *notes) {
    for (uint32_t index = 0; notes->offers && index < plan->count; index++) {
        const CardNotes *noted = &notes->cards[index];
        CardTally *card = &tally->cards[index];
        card->offers += noted->offers;
        card->takes += noted->takes;
        EACH_SEAT(seat, noted->takers) {
            card->takers++;
            card->taker_wins += (notes->winners & seat_bit(seat)) != 0;
        }
    }
}

// Of the cards that the seat drew and played, in rising order.
static uint32_t list_played(const CardsPlan *plan, const CardsNotes *notes, int32_t seat, uint32_t *out) {
    uint64_t set[PAIRED_CARD_LIMIT / 64] = {0};
    for (uint32_t kind = 0; kind < notes->kinds; kind++) {
        const uint16_t index = drawn_cards(plan, notes)[kind];
        set[index / 64] |= (uint64_t)notes->cards[index].played[seat] << index % 64;
    }
    uint32_t count = 0;
    for (uint32_t word = 0; word * 64 < plan->count; word++)
        for (uint64_t left = set[word]; left; left &= left - 1) out[count++] = word * 64 + int_lowest_bit(left);
    return count;
}

static void fold_pairs(const CardsPlan *plan, CardsTally *tally, const CardsNotes *notes, int32_t seat) {
    uint32_t played[PAIRED_CARD_LIMIT];
    const uint32_t count = list_played(plan, notes, seat, played);
    const bool won = notes->winners & seat_bit(seat);
    for (uint32_t one = 0; one < count; one++) {
        CardPairTally *row = card_pair(plan, tally, played[one], 0);
        for (uint32_t other = 0; other <= one; other++) {
            row[played[other]].games++;
            row[played[other]].wins += won;
        }
    }
}

// Returns the share of the game that went to the seat that went first.
static double fold_game(CardsTally *tally, const GameResult *result, const CardsNotes *notes) {
    tally->lengths[int_clamp(result->time, 0, LENGTH_BUCKETS - 1)]++;
    tally->games++;
    for (int32_t seat = 0; seat < SEAT_LIMIT; seat++)
        if (notes->winners & seat_bit(seat)) tally->wins[seat]++;
    if (!notes->winners) return 0.5;
    const bool first_won = notes->winners & seat_bit((int32_t)notes->first);
    const int order = first_won ? 0 : 1;
    if (!tally->wins_by_order[order]++) tally->seeds_by_order[order] = result->seed;
    return first_won ? 1 : 0;
}

static void fold(const Analyser *analyser, void *sums, const SeedGroup *group) {
    const CardsPlan *plan = analyser->plan;
    CardsTally *tally = sums;
    const uint32_t seats = plan->seat_count, hand_count = seats * group->count;
    SeatGame hands[2 * SEAT_LIMIT];
    for (uint32_t index = 0; index < hand_count; index++) {
        const GameResult *result = group->results[index / seats];
        const CardsNotes *notes = group->notes[index / seats];
        const int seat = (int)(index % seats);
        const bool won = notes->winners & seat_bit(seat);
        const double expected = (tally->wins[seat] + 1) / (tally->games + (seats > 2 ? seats : 2));
        hands[index] = (SeatGame){notes->cards, seat, won, notes->dealt[seat], won - expected, result->seed};
    }
    fold_undrawn(&tally->undrawn, hands, hand_count);
    for (uint32_t game = 0; game < group->count; game++) {
        const CardsNotes *notes = group->notes[game];
        fold_offers(plan, tally, notes);
        for (uint32_t seat = 0; seat < seats && card_pair_count(plan); seat++)
            fold_pairs(plan, tally, notes, (int32_t)seat);
        for (uint32_t kind = 0; kind < notes->kinds; kind++) {
            const uint32_t index = drawn_cards(plan, notes)[kind];
            if (game && hands[0].cards[index].drawers) continue;
            fold_card(&tally->cards[index], &plan->shares[index], hands, hand_count, index);
        }
    }
    double first_wins = 0;
    for (uint32_t index = 0; index < group->count; index++)
        first_wins += fold_game(tally, group->results[index], group->notes[index]);
    // Half a pair would mix the advantage of going first with that of a deck.
    if (group->count == 2) moments_add(&tally->first_wins, first_wins / 2);
}

static bool edit_without(const Game *game, const Definition *level, int32_t number, Word piece, Buffer *out) {
    if (number >= ((const CardLevel *)level)->seat_count) return false;
    const SeatSetup *seat = &((const CardLevel *)level)->setups[number];
    const CardTemplate *card = section_find(&((const CardGame *)game)->templates, piece);
    if (!card || !seat->deck || !deck_may_deal(seat->deck, card) || templates_hold(&seat->without, card)) return false;
    if (int_max(seat->deck->cards.count, seat->deck->pool.count) < seat->without.count + 2) return false;
    buffer_print(out, "levels.");
    edit_print_name(out, level->id);
    buffer_printf(out, ".seats.%d.without%s[", number, seat->without.count ? "+=" : "=");
    edit_print_name(out, card->definition.id);
    buffer_print(out, "]");
    return true;
}

#define EVENT_BIT(kind) (UINT64_C(1) << (kind))

const Analysis cards_analysis = {
    .idle_events = EVENT_BIT(CARD_EVENT_DRAWN) | EVENT_BIT(CARD_EVENT_CREATED) | EVENT_BIT(CARD_EVENT_DISCARDED) |
                   EVENT_BIT(CARD_EVENT_SENT) | EVENT_BIT(CARD_EVENT_SHUFFLED) | EVENT_BIT(CARD_EVENT_CHOICE_OFFERED),
    .edit_without = edit_without,
    .ruleset = "cards",
    .named_section = "decks",
    .unlisted_zones = {"deck", "discard"},
    .unlisted_members = {"rules_text"},
    .figure = &going_first_figure,
    .tables = {&cards_table, &decks_table, &offers_table, &pairs_table},
    .prepare = prepare,
    .begin = begin,
    .on_events = on_events,
    .on_command = on_command,
    .end = end,
    .fold = fold,
    .report = cards_report,
    .conclude = cards_conclude,
    .turns = &cards_turn_hooks,
    .decks = &cards_deck_hooks,
};
