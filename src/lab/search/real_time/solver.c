// How the lab plays a real-time level well.
#include "lab/search/real_time/orders/strategy_text.h"
#include "lab/search/real_time/practice.h"
#include "lab/search/real_time/recorded.h"
#include "lab/search/real_time/worth.h"

enum { MEASURING_STEPS = 1500000, FEWEST_MEASURED_GAMES = 50 };

static const char *best_strategy_text(LevelSearch *search, const LevelSolving *solving) {
    OrderStrategy *following = arena_new(&search->arena, 1, sizeof *following);
    if (!following) return NULL;
    order_make_strategy(&solving->best.order, &solving->trials.catalogue, following);
    Buffer text = {0};
    strategy_write(search->setup.game, &following->strategy, &(JsonWriter){.out = &text}, NULL);
    search->arena.failed |= text.failed;
    const char *kept = text.failed ? NULL : arena_text(&search->arena, text.data, text.size);
    buffer_free(&text);
    return kept;
}

static Texts pieces_used(LevelSearch *search, const LevelSolving *solving) {
    const Catalogue *catalogue = &solving->trials.catalogue;
    Text *ids = arena_new(&search->arena, catalogue->offers.count, sizeof *ids);
    OfferSet listed = {0};
    uint32_t count = 0;
    EACH_OFFER(offer, catalogue) {
        const OfferNumber first = catalogue_offer_of(catalogue, 0, catalogue->offers.items[offer].piece);
        if (!ids || !solving->best.uses[offer] || !offer_is_piece(catalogue, offer) || offer_set_has(&listed, first))
            continue;
        offer_set_put(&listed, first, true);
        ids[count++] = offer_id(catalogue, offer);
    }
    return (Texts){ids, count};
}

// A piece may be worth buying only for what it leads to, so the rest of the way there is excused too.
static void leave_out_offer(LevelSearch *search, const Catalogue *catalogue, const PieceOffer *offer) {
    if (offer->piece < FIRST_CONTENT_WORD) return;
    level_search_leave_out(search, words_text(&catalogue->game->words, offer->piece));
    for (OfferNumber link = catalogue_offer_of(catalogue, 0, offer->parent); link != NO_OFFER;
         link = catalogue->parents[link])
        if (!level_search_excuses(search, offer_id(catalogue, link)))
            level_search_excuse(search, offer_id(catalogue, link));
}

// No opening gets to the far end of a very long line, though the bot may go on to it by itself.
static void note_pieces_left_out(LevelSearch *search, const LevelSolving *solving) {
    const Catalogue *catalogue = &solving->trials.catalogue;
    EACH_OFFER(offer, catalogue) {
        if (offer_is_past_chain(catalogue, offer) && !solving->best.uses[offer])
            leave_out_offer(search, catalogue, &catalogue->offers.items[offer]);
    }
    EACH(const PieceOffer, offer, catalogue->surplus) leave_out_offer(search, catalogue, offer);
    search->unweighed = solving->surplus_rivals;
}

static sand_result search_real_time(LevelSearch *search) {
    if (!level_can_be_searched(search->setup.game)) return SAND_OK;
    LevelSolving *solving = search->own = memory_new(NULL, 1, sizeof *solving);
    if (!solving) return SAND_ERROR_MEMORY;
    solving_open(solving, search->lab, &search->setup);
    if (solving_is_stopped(solving)) return solving->result;
    search->best.strategy = best_strategy_text(search, solving);
    search->best.pieces = pieces_used(search, solving);
    search->best.has_margin = !solving->trials.goal;
    search->best.margin = margin_reported(&solving->best.margin);
    search->best.most_games = trials_afford(&solving->trials, MEASURING_STEPS, FEWEST_MEASURED_GAMES, UINT32_MAX);
    note_pieces_left_out(search, solving);
    search->strategies = solving->trials.candidates;
    search->games_tried = solving->trials.games;
    return SAND_OK;
}

static sand_result weigh_real_time(LevelSearch *search) {
    LevelSolving *solving = search->own;
    if (!solving) return SAND_OK;
    weigh_pieces(solving, search);
    return solving->result;
}

static void release_real_time(LevelSearch *search) {
    solving_close(search->own);
    memory_free(NULL, search->own);
}

const Solver real_time_solver = {real_time_practise, search_real_time, weigh_real_time, release_real_time,
                                 real_time_strategy_of};
