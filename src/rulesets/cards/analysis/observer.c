// What a playtest of card battles hears: who went first, and which cards each seat drew and played.
#include "rulesets/cards/analysis/tally.h"
#include "rulesets/cards/rules/duel.h"

typedef struct CardNotes {
    uint16_t drawn[2];
    bool played[2];
} CardNotes;

typedef struct GameNotes {
    uint32_t first;
    uint32_t dealt[2]; // draws of cards that the seat's deck lists
    uint32_t kinds;    // how many different cards were drawn
    CardNotes cards[]; // by template; the indexes of those that were drawn follow, with room for one more
} GameNotes;

static uint16_t *drawn_cards(const CardsPlan *plan, const GameNotes *notes) {
    return (uint16_t *)(notes->cards + plan->count);
}

static bool was_drawn(const CardNotes *card) {
    return card->drawn[0] | card->drawn[1];
}

static void add_shares(CardShare *shares, const Deck *deck, int seat) {
    if (!deck->size) return;
    EACH(const DeckEntry, entry, deck->cards)
        shares[entry->template->definition.index].of_deck[seat] += (double)entry->copies / deck->size;
    EACH(const Template *const, template, deck->pool)
        shares[(*template)->definition.index].of_deck[seat] += (double)deck->random / deck->pool.count / deck->size;
}

static void prepare(Watch *watch) {
    const CardGame *game = (const CardGame *)watch->game;
    const Level *level = (const Level *)watch->level;
    const uint32_t count = level->seats.count ? game->templates.count : 0;
    CardsPlan *plan = arena_new(&watch->arena, 1, sizeof *plan);
    uint32_t *index_of = arena_new(&watch->arena, watch->game->words.entries.count, sizeof *index_of);
    CardShare *shares = arena_new(&watch->arena, count, sizeof *shares);
    if (watch->arena.failed) return;
    *plan = (CardsPlan){count, index_of, shares};
    for (uint32_t index = 0; index < count; index++)
        index_of[((const Definition *)section_at(&game->templates, index))->word] = index;
    for (int seat = 0; count && seat < 2; seat++) add_shares(shares, level->sides[seat].deck, seat);
    watch->plan = plan;
    watch->notes_size = sizeof(GameNotes) + count * sizeof(CardNotes) + (count + 1) * sizeof(uint16_t);
    watch->tally_size = sizeof(CardsTally) + count * sizeof(CardTally);
    watch->heard = count ? UINT64_C(1) << EVENT_DRAWN | UINT64_C(1) << EVENT_PLAYED : 0;
    watch->paired = count && level->first == FIRST_RANDOM;
}

static void hear(const Watch *watch, void *notes, const Event *events, uint32_t count) {
    const CardsPlan *plan = watch->plan;
    GameNotes *game = notes;
    uint16_t *drawn = drawn_cards(plan, game);
    for (const Event *event = events; event < events + count; event++) {
        const uint32_t index = plan->index_of[event->entity_template];
        CardNotes *card = &game->cards[index];
        const bool is_draw = event->kind == EVENT_DRAWN, counts = is_draw & (card->drawn[event->seat] < UINT16_MAX);
        drawn[game->kinds] = (uint16_t)index;
        game->kinds += is_draw & !was_drawn(card);
        card->played[event->seat] |= !is_draw;
        card->drawn[event->seat] += counts;
        game->dealt[event->seat] += counts & (plan->shares[index].of_deck[event->seat] > 0);
    }
}

static void end(const Watch *watch, void *notes, State *state) {
    (void)watch;
    ((GameNotes *)notes)->first = duel_of(state)->first;
}

// One seat's side of one game.
typedef struct Hand {
    const CardNotes *cards;
    int seat;
    bool won;
    double dealt;
    double surprise; // its result, less the seat's win rate in the units before
    uint64_t seed;
} Hand;

static bool seat_won(const GameResult *result, uint32_t seat) {
    return result->outcome == (seat ? SAND_DEFEAT : SAND_VICTORY);
}

static void ratio_add(Ratio *ratio, uint64_t hits, uint64_t tries) {
    ratio->hits += hits;
    ratio->hits_squared += hits * hits;
    ratio->hits_by_tries += hits * tries;
}

static OUT_OF_LINE void note_seeds(CardTally *card, const Hand *hands, uint32_t count, uint32_t index) {
    for (const Hand *hand = hands; hand < hands + count; hand++) {
        const CardNotes *notes = &hand->cards[index];
        if (!notes->drawn[hand->seat]) continue;
        if (hand->won && notes->played[hand->seat] && !card->has_won_seed) {
            card->won_seed = hand->seed;
            card->has_won_seed = true;
        } else if (!hand->won && !card->has_lost_seed) {
            card->lost_seed = hand->seed;
            card->has_lost_seed = true;
        }
    }
}

// A long game draws more of every card, and a good deck wins with all of its cards. So a card is judged by its excess:
// the copies drawn, less its share of the seat's draws. If all cards are alike, that has nothing to do with winning.
// What a unit adds for a card that nobody drew is in CardsTally.undrawn, so this adds only what the draws change.
static ALWAYS_INLINE void fold_card(CardTally *card, const CardShare *share, const Hand *hands, uint32_t count,
                                    uint32_t index) {
    uint64_t tries = 0, played = 0, won = 0;
    double score = 0, expected_score = 0, excess_squared = 0;
    for (uint32_t place = 0; place < count; place++) {
        const Hand *hand = &hands[place];
        const CardNotes *notes = &hand->cards[index];
        const uint32_t seat = place % 2, drawn = notes->drawn[seat], tried = drawn > 0;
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
    if (!(card->has_won_seed && card->has_lost_seed)) note_seeds(card, hands, count, index);
}

static void fold_undrawn(Undrawn *undrawn, const Hand *hands, uint32_t count) {
    double scores[2] = {0, 0};
    for (const Hand *hand = hands; hand < hands + count; hand++) {
        scores[hand->seat] += hand->dealt * hand->surprise;
        undrawn->seats[hand->seat].excess_squared += hand->dealt * hand->dealt;
    }
    for (int seat = 0; seat < 2; seat++) {
        undrawn->seats[seat].score -= scores[seat];
        undrawn->seats[seat].score_squared += scores[seat] * scores[seat];
    }
    undrawn->score_product += scores[0] * scores[1];
}

Regression card_regression(const CardsTally *tally, const CardShare *share, uint32_t index) {
    Regression sum = tally->cards[index].drawn;
    for (int seat = 0; seat < 2; seat++) {
        const Regression *whole = &tally->undrawn.seats[seat];
        const double part = share->of_deck[seat];
        sum.score += part * whole->score;
        sum.score_squared += part * part * whole->score_squared;
        sum.excess_squared += part * part * whole->excess_squared;
    }
    sum.score_squared += 2 * share->of_deck[0] * share->of_deck[1] * tally->undrawn.score_product;
    return sum;
}

// Returns the share of the game that went to the seat that went first.
static double fold_game(CardsTally *tally, const GameResult *result, const GameNotes *notes) {
    tally->lengths[int_clamp(result->time, 0, LENGTH_BUCKETS - 1)]++;
    tally->games++;
    for (uint32_t order = 0; order < 2; order++) {
        const uint32_t seat = notes->first ^ order;
        if (!seat_won(result, seat)) continue;
        tally->wins[seat]++;
        if (!tally->wins_by_order[order]++) tally->seeds_by_order[order] = result->seed;
        return !order;
    }
    return 0.5;
}

static void fold(const Watch *watch, void *sums, const Unit *unit) {
    const CardsPlan *plan = watch->plan;
    CardsTally *tally = sums;
    Hand hands[4];
    for (uint32_t index = 0; index < 2 * unit->count; index++) {
        const GameResult *result = unit->results[index / 2];
        const GameNotes *notes = unit->notes[index / 2];
        const int seat = (int)(index % 2);
        const bool won = seat_won(result, seat);
        const double expected = (tally->wins[seat] + 1) / (tally->games + 2);
        hands[index] = (Hand){notes->cards, seat, won, notes->dealt[seat], won - expected, result->seed};
    }
    fold_undrawn(&tally->undrawn, hands, 2 * unit->count);
    for (uint32_t game = 0; game < unit->count; game++) {
        const GameNotes *notes = unit->notes[game];
        for (uint32_t kind = 0; kind < notes->kinds; kind++) {
            const uint32_t index = drawn_cards(plan, notes)[kind];
            if (game && was_drawn(&hands[0].cards[index])) continue;
            if (unit->count == 1)
                fold_card(&tally->cards[index], &plan->shares[index], hands, 2, index);
            else
                fold_card(&tally->cards[index], &plan->shares[index], hands, 4, index);
        }
    }
    double first_wins = 0;
    for (uint32_t index = 0; index < unit->count; index++)
        first_wins += fold_game(tally, unit->results[index], unit->notes[index]);
    // Half a pair would mix the advantage of going first with that of a deck.
    if (unit->count == 2) moments_add(&tally->first_wins, first_wins / 2);
}

const Observer cards_observer = {
    .ruleset = "cards",
    .figure = &going_first_figure,
    .tables = {&cards_table, &decks_table},
    .prepare = prepare,
    .hear = hear,
    .end = end,
    .fold = fold,
    .report = cards_report,
    .conclude = cards_conclude,
};
