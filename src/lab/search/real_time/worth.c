// A line or an order that the best play uses is taken away, and the search tries to do as well without it. That is a
// quick look at first, which flatters the piece, so nothing is claimed until a thorough search has failed too.
#include "lab/search/real_time/worth.h"

#include "lab/definitions.h"
#include "lab/search/real_time/weighing.h"
#include "lab/stats/claims.h"

#include <math.h>

#define DOMINANT_RATIO 1.4
#define SUSPECT_RATIO 1.35  // after a quick look
#define STAND_IN_RATIO 2.0  // for two lines of which either will do
#define GIVEN_RATIO 2.5     // for a hero, who is meant to count for much
#define LAST_TIER_RATIO 3.0 // for the only last tier of a line that has no rival
#define FALLBACK_RATIO 1.5  // of two worths; see is_fallback
#define MATTERING_RATIO 1.03
#define HOPELESS_MARGIN 0.25

enum {
    WEIGHING_STEPS = 5000000,
    LEVEL_STEPS = 13000000, // for the search and the weighing together
    SUSPECT_LIMIT = 3,
    FEWEST_TIERS_TRIED = 2,
    FEWEST_LINES_FOR_STAND_INS = 4,
    REVIEWED_LIMIT = 8
};

Interval ratio_to_best(const Weighing *weighing, const Solution *without) {
    const double risk = without->is_thorough ? claim_risk(weighing->catalogue->game, 1) : RISK;
    return margin_ratio(&weighing->solving->best.margin, &without->margin, risk);
}

RatioBound bound_of_ratio_to_best(const Weighing *weighing, const Solution *without) {
    return ratio_bound(margin_reported(&weighing->solving->best.margin).side, margin_reported(&without->margin).side);
}

// Nothing is said of a piece that has no rival, such as the only tower that can hit what flies.
bool proves_dominant(const Weighing *weighing, Solution *without, double ratio) {
    if (solving_is_stopped(weighing->solving) || margin_is_nothing(&without->margin) ||
        ratio_to_best(weighing, without).estimate < ratio * SUSPECT_RATIO / DOMINANT_RATIO)
        return false;
    solve_thoroughly(weighing->solving, without);
    return !solving_is_stopped(weighing->solving) && ratio_to_best(weighing, without).low >= ratio;
}

static bool is_worth_more(const void *first, const void *second, void *context) {
    (void)context;
    return ((const WeighedPiece *)first)->ratio.estimate > ((const WeighedPiece *)second)->ratio.estimate;
}

// Once the other piece is mended, this line is what will be played. A piece that pays or supports needs some line to
// work with, which is no fault of that line's unless it is worth far more than the piece itself.
static bool is_fallback(const Weighing *weighing, const WeighedPiece *line, const WeighedPiece *other) {
    return line != other && fmin(line->ratio.estimate, other->ratio.estimate) >= SUSPECT_RATIO &&
           line->ratio.estimate < FALLBACK_RATIO * other->ratio.estimate &&
           solving_line_suffices(weighing->solving, line->offer, &other->without);
}

static double dominant_ratio_of(const Weighing *weighing, const WeighedPiece *piece) {
    return offer_kind(weighing->catalogue, piece->offer) == OFFER_GIVEN ? GIVEN_RATIO : weighing->least_ratio;
}

static void judge_piece(Weighing *weighing, WeighedPiece *piece);

static bool is_fallback_of_dominant(Weighing *weighing, const WeighedPiece *line) {
    for (WeighedPiece *other = weighing->pieces; other < weighing->pieces + weighing->count; other++) {
        if (!is_fallback(weighing, line, other)) continue;
        judge_piece(weighing, other);
        if (other->is_dominant) return true;
    }
    return false;
}

static void judge_piece(Weighing *weighing, WeighedPiece *piece) {
    if (piece->is_judged || weighing->suspects >= SUSPECT_LIMIT || (weighing->suspects && !can_look_further(weighing)))
        return;
    piece->is_judged = true;
    if (is_fallback_of_dominant(weighing, piece)) return;
    const bool is_proved = proves_dominant(weighing, &piece->without, dominant_ratio_of(weighing, piece));
    piece->ratio = ratio_to_best(weighing, &piece->without);
    weighing->suspects += piece->without.is_thorough;
    // The quick look may have flattered it too much to pass for a fallback.
    piece->is_dominant = is_proved && !is_fallback_of_dominant(weighing, piece);
}

void weigh_rivals(Weighing *weighing) {
    LevelSolving *solving = weighing->solving;
    for (const Rival *rival = solving->rivals; rival < solving->rivals + solving->rival_count; rival++)
        weighing->pieces[weighing->count++] =
            (WeighedPiece){rival->offer, rival->without, ratio_to_best(weighing, &rival->without)};
    sort_items(weighing->pieces, weighing->count, sizeof(WeighedPiece), is_worth_more, NULL);
    for (uint32_t index = 0; index < weighing->count; index++) judge_piece(weighing, &weighing->pieces[index]);
    sort_items(weighing->pieces, weighing->count, sizeof(WeighedPiece), is_worth_more, NULL);
}

static bool is_used_improvement(const Weighing *weighing, OfferNumber offer, OfferNumber line) {
    return offer != line && offer_line(weighing->catalogue, offer) == line && weighing->solving->best.uses[offer];
}

bool is_one_of_several_branches(const Catalogue *catalogue, OfferNumber offer) {
    EACH_OFFER(other, catalogue) {
        if (other != offer && catalogue->parents[other] == catalogue->parents[offer] &&
            offer_is_bought(catalogue, other))
            return offer_is_bought(catalogue, offer);
    }
    return false;
}

// Of the line's ranks and paths, the one that the best play takes furthest, if that is clear; or NO_OFFER.
static OfferNumber most_used_path(const Weighing *weighing, OfferNumber line) {
    const uint32_t *uses = weighing->solving->best.uses;
    OfferNumber most = NO_OFFER;
    bool is_tied = false;
    EACH_OFFER(offer, weighing->catalogue) {
        if (!is_used_improvement(weighing, offer, line) || offer_kind(weighing->catalogue, offer) != OFFER_RANK)
            continue;
        if (most != NO_OFFER && uses[offer] < uses[most]) continue;
        is_tied = most != NO_OFFER && uses[offer] == uses[most];
        most = offer;
    }
    return is_tied ? NO_OFFER : most;
}

// How the best play without the improvement compares with the best without its whole line.
static double left_without(const Weighing *weighing, const WeighedPiece *line, OfferNumber offer) {
    const Solution without = solve_quickly_without(weighing->solving, offer_set_of(offer, offer), &line->without);
    return margin_ratio(&without.margin, &line->without.margin, RISK).estimate;
}

// The furthest upgrade, rank or path of the line without which it is no longer dominant, or NO_OFFER. Of several
// branches, it is the one that is missed most. Paths combine, and a quick look misses each that the best play uses, so
// the main one is tried first.
static OfferNumber find_strong_tier(const Weighing *weighing, const WeighedPiece *line) {
    const Catalogue *catalogue = weighing->catalogue;
    const OfferNumber main_path = most_used_path(weighing, line->offer);
    const bool has_paths = main_path != NO_OFFER && is_one_of_several_branches(catalogue, main_path);
    if (has_paths && left_without(weighing, line, main_path) < DOMINANT_RATIO) return main_path;
    OfferNumber found = NO_OFFER;
    double lowest = DOMINANT_RATIO;
    uint32_t tried = 0;
    for (OfferNumber offer = (OfferNumber)(catalogue->offers.count - 1);
         offer > line->offer && tried < TIERS_TRIED && (tried < FEWEST_TIERS_TRIED || can_look_further(weighing));
         offer--) {
        const OfferSet alone = offer_set_of(offer, offer);
        if (!is_used_improvement(weighing, offer, line->offer) || offer_needs(catalogue, found, &alone)) continue;
        if (has_paths && offer == main_path) continue;
        tried++;
        const double left = left_without(weighing, line, offer);
        if (left >= lowest) continue;
        found = offer;
        lowest = left;
    }
    return found;
}

static void finish_finding(const Weighing *weighing, Texts ids, Interval value, const Solution *without,
                           const Setup *played) {
    Report *report = &weighing->search->run->report;
    report_pieces(report, ids);
    report_evidence(report, (FindingEvidence){value, weighing->solving->best.margin.games + without->margin.games});
    report_played(report, played);
    report_put_first(report);
    if (margin_interval(&without->margin).estimate >= HOPELESS_MARGIN) *weighing->mended = *without;
}

static void print_together(Buffer *out, Texts ids) {
    for (uint32_t index = 0; index < ids.count; index++)
        buffer_printf(out, "%s%s", !index ? "" : index + 1 < ids.count ? ", " : " and ", ids.items[index]);
}

// The ids are those of a group, or else a line and perhaps the tier that makes it strong.
static void report_dominant(const Weighing *weighing, Texts ids, bool is_group, const Solution *without) {
    const Interval ratio = ratio_to_best(weighing, without);
    const char *them = is_group ? "them" : "it";
    Buffer named = {0};
    print_together(&named, (Texts){ids.items, is_group ? ids.count : 1});
    if (!is_group && ids.count > 1) buffer_printf(&named, ", through %s,", ids.items[1]);
    report_finding(
        &weighing->search->run->report, "dominant", ids.items[0], weighing->search->best.seed,
        "%s %s: the best play with %s beats enemies with %s%.1f times the health that the best without %s can",
        buffer_text(&named), is_group ? "dominate" : "dominates", them,
        ratio_qualifier(bound_of_ratio_to_best(weighing, without)), ratio.estimate, them);
    finish_finding(weighing, ids, ratio, without, &weighing->search->best.setup);
    buffer_free(&named);
}

// `tier` is the part of the line that makes it strong, or NO_OFFER.
static void report_dominant_line(const Weighing *weighing, OfferNumber line, OfferNumber tier,
                                 const Solution *without) {
    const Catalogue *catalogue = weighing->catalogue;
    const bool has_ranks = tier != NO_OFFER && offer_kind(catalogue, tier) == OFFER_RANK;
    const uint32_t rank = has_ranks ? solving_strongest_rank(weighing->solving, tier) : 0;
    const Text ids[] = {offer_id(catalogue, line), tier == NO_OFFER ? NULL : offer_id(catalogue, tier)};
    if (solving_is_stopped(weighing->solving)) return;
    report_dominant(weighing, (Texts){ids, tier == NO_OFFER ? 1 : 2}, false, without);
    if (!has_ranks || weighing->search->run->report.arena.failed) return;
    Finding *finding = weighing->search->run->report.findings.items;
    finding->owner = offer_id(catalogue, catalogue->parents[tier]);
    finding->rank = rank;
}

// What the two add together, over the product of what each adds alone.
static Interval synergy_of(const Weighing *weighing, const WeighedPiece *first, const WeighedPiece *second,
                           const Solution *neither) {
    Margin together = weighing->solving->best.margin, apart = first->without.margin;
    together.count = (uint32_t)int_min(int_min(together.count, neither->margin.count), second->without.margin.count);
    for (uint32_t seed = 0; seed < together.count; seed++) {
        together.factors[seed] *= neither->margin.factors[seed];
        apart.factors[seed] *= second->without.margin.factors[seed];
    }
    return margin_ratio(&together, &apart, claim_risk(weighing->catalogue->game, 1));
}

static bool is_strong_alone(const WeighedPiece *other, const Solution *neither) {
    return margin_ratio(&other->without.margin, &neither->margin, RISK).estimate >= DOMINANT_RATIO;
}

// The most valuable piece, with those that it owes its strength to.
typedef struct Combination {
    Text ids[RIVAL_LIMIT];
    uint32_t count;
    Interval synergy; // of the first two
    Solution neither; // without those
    bool has_strong_member;
} Combination;

// Two dominant pieces are a combination if each owes its strength to the other.
static void judge_pair(const Weighing *weighing, const WeighedPiece *first, WeighedPiece *second, Combination *found) {
    LevelSolving *solving = weighing->solving;
    Solution neither = solve_quickly_without(solving, offer_set_of(first->offer, second->offer), &first->without);
    if (solving_is_stopped(solving) || margin_is_nothing(&neither.margin) ||
        synergy_of(weighing, first, second, &neither).estimate < sqrt(DOMINANT_RATIO))
        return;
    // The best play without the first is also the best without both, if it has no use for the second.
    if (first->without.uses[second->offer])
        solve_thoroughly(solving, &neither);
    else
        neither = first->without;
    const Interval synergy = synergy_of(weighing, first, second, &neither);
    if (solving_is_stopped(solving) || synergy.low < DOMINANT_RATIO) return;
    if (!found->count) *found = (Combination){{offer_id(weighing->catalogue, first->offer)}, 1, synergy, neither};
    found->ids[found->count++] = offer_id(weighing->catalogue, second->offer);
    second->is_partner |= !is_strong_alone(first, &neither);
    found->has_strong_member |= !second->is_partner || is_strong_alone(second, &neither);
}

static void report_combination(const Weighing *weighing, const Combination *found) {
    const Texts ids = {found->ids, found->count};
    Buffer named = {0};
    print_together(&named, ids);
    report_finding(&weighing->search->run->report, "combo", ids.items[0], weighing->search->best.seed,
                   "%s are a combination: together they add %.1f times as much as they do apart", buffer_text(&named),
                   found->synergy.estimate);
    finish_finding(weighing, ids, found->synergy, &found->neither, &weighing->search->best.setup);
    buffer_free(&named);
    if (!found->has_strong_member) report_dominant(weighing, ids, true, &found->neither);
}

// Two broken lines would hide each other, as the best play without one takes up the other.
static void judge_stand_ins(const Weighing *weighing) {
    const Catalogue *catalogue = weighing->catalogue;
    const OfferNumber main_line = solution_main_line(catalogue, &weighing->solving->best);
    for (const WeighedPiece *piece = weighing->pieces; piece < weighing->pieces + weighing->count; piece++) {
        const OfferNumber stand_in = solution_main_line(catalogue, &piece->without);
        if (piece->offer != main_line || stand_in == NO_OFFER) continue;
        Solution neither = solve_quickly_without(weighing->solving, offer_set_of(main_line, stand_in), NULL);
        const Text ids[] = {offer_id(catalogue, main_line), offer_id(catalogue, stand_in)};
        if (!proves_dominant(weighing, &neither, STAND_IN_RATIO)) continue;
        report_dominant(weighing, (Texts){ids, 2}, true, &neither);
        level_search_rely_on(weighing->search, ids[1]);
    }
}

// A line that has no rival gets no verdict, but its branches are each other's rivals, and its last tier competes
// with the other lines for gold.
static void judge_branches(const Weighing *weighing, const WeighedPiece *line) {
    const Catalogue *catalogue = weighing->catalogue;
    uint32_t tried = 0;
    EACH_OFFER(offer, catalogue) {
        const bool is_branch = is_one_of_several_branches(catalogue, offer);
        const bool is_top = catalogue->line_count > 1 && offer_is_last_tier(catalogue, offer);
        if (!is_used_improvement(weighing, offer, line->offer) || !(is_branch || is_top)) continue;
        if (tried++ == TIERS_TRIED) return;
        Solution without = solve_quickly_without(weighing->solving, offer_set_of(offer, offer), NULL);
        if (!proves_dominant(weighing, &without, is_branch ? DOMINANT_RATIO : LAST_TIER_RATIO)) continue;
        report_dominant_line(weighing, line->offer, offer, &without);
        return;
    }
}

static void report_worths(Weighing *weighing) {
    WeighedPiece *top = NULL;
    Combination combination = {0};
    for (WeighedPiece *piece = weighing->pieces; piece < weighing->pieces + weighing->count; piece++) {
        if (piece->is_dominant && top) {
            piece->is_partner = !top->without.uses[piece->offer];
            if (piece->is_partner || can_look_further(weighing)) judge_pair(weighing, top, piece, &combination);
        }
        if (piece->is_dominant && !top) top = piece;
        if (solving_is_stopped(weighing->solving)) return;
        level_search_add_worth(weighing->search, (SearchedWorth){offer_id(weighing->catalogue, piece->offer), true,
                                                                 piece->ratio, piece->without.margin.games,
                                                                 bound_of_ratio_to_best(weighing, &piece->without)});
    }
    // Each finding is put first, so the least important are made first.
    if (top && combination.count) {
        report_combination(weighing, &combination);
        top->is_partner = !combination.has_strong_member;
    }
    for (uint32_t index = weighing->count; index-- > 0;) {
        const WeighedPiece *piece = &weighing->pieces[index];
        if (piece->is_dominant && !piece->is_partner)
            report_dominant_line(weighing, piece->offer, find_strong_tier(weighing, piece), &piece->without);
        if (margin_is_nothing(&piece->without.margin)) judge_branches(weighing, piece);
    }
    if (!top && weighing->catalogue->line_count >= FEWEST_LINES_FOR_STAND_INS) judge_stand_ins(weighing);
}

static bool line_matters(const Weighing *weighing, OfferNumber line) {
    const BuildOrder *order = &weighing->solving->best.order;
    for (uint32_t index = 0; index < order->count; index++)
        if (offer_line(weighing->catalogue, order->steps[index].offer) == line) return true;
    for (const WeighedPiece *piece = weighing->pieces; piece < weighing->pieces + weighing->count; piece++)
        if (piece->offer == line) return piece->ratio.estimate >= MATTERING_RATIO;
    return true;
}

// Of what the best play uses, it relies on what its steps name, and on what the bot adds if that makes a difference.
static void narrow_best_pieces(const Weighing *weighing) {
    Texts *pieces = &weighing->search->best.pieces;
    Text *kept = arena_new(&weighing->search->arena, pieces->count, sizeof *kept);
    uint32_t count = 0;
    for (uint32_t index = 0; kept && index < pieces->count; index++) {
        const Word word = words_find(&weighing->catalogue->game->words, pieces->items[index]);
        if (line_matters(weighing, offer_line(weighing->catalogue, catalogue_offer_of(weighing->catalogue, 0, word))))
            kept[count++] = pieces->items[index];
    }
    if (count) *pieces = (Texts){kept, count};
}

static bool has_twin(const Catalogue *catalogue, OfferNumber offer) {
    const uint64_t rules = template_rules_hash(catalogue->game, catalogue->offers.items[offer].piece);
    EACH_OFFER(other, catalogue) {
        const Word piece = catalogue->offers.items[other].piece;
        if (rules && piece != catalogue->offers.items[offer].piece &&
            template_rules_hash(catalogue->game, piece) == rules)
            return true;
    }
    return false;
}

// A finding may call a piece weak only because the typical player has no use for it, or because a broken one crowds it
// out. Those that there is no time to check are taken back.
static void review_doubted_pieces(const Weighing *weighing) {
    LevelSearch *search = weighing->search;
    uint32_t reviewed = 0;
    EACH(const Finding, finding, search->run->report.findings) {
        if (!finding_says_weak(finding) || !finding->subject || level_search_excuses(search, finding->subject))
            continue;
        const Word word = words_find(&weighing->catalogue->game->words, finding->subject);
        const OfferNumber offer = catalogue_offer_of(weighing->catalogue, 0, word);
        if (offer == NO_OFFER) continue;
        if (has_twin(weighing->catalogue, offer) || reviewed++ >= REVIEWED_LIMIT)
            level_search_excuse(search, offer_id(weighing->catalogue, offer));
        else if (solving_can_rely_on(weighing->solving, offer, weighing->mended))
            level_search_rely_on(search, offer_id(weighing->catalogue, offer));
    }
}

void weigh_pieces(LevelSolving *solving, LevelSearch *search) {
    Weighing *weighing = arena_new(&search->arena, 1, sizeof *weighing);
    Solution *mended = arena_copy(&search->arena, &solving->best, sizeof *mended);
    if (!weighing || !mended) return;
    const int64_t budget = int_min((int64_t)solving->trials.steps + WEIGHING_STEPS, LEVEL_STEPS);
    *weighing = (Weighing){solving,
                           search,
                           &solving->trials.catalogue,
                           .mended = mended,
                           .least_ratio = DOMINANT_RATIO,
                           .budget = (uint64_t)budget};
    if (margin_is_nothing(&solving->best.margin)) return;
    weigh_rivals(weighing);
    report_worths(weighing);
    if (solving_is_stopped(solving)) return;
    narrow_best_pieces(weighing);
    review_doubted_pieces(weighing);
    judge_hidden_faults(weighing);
}

static bool piece_is_surplus(const Catalogue *catalogue, Word piece) {
    EACH(const PieceOffer, offer, catalogue->surplus)
        if (offer->piece == piece) return true;
    return false;
}

sand_result lab_piece_worth(Lab *lab, const Setup *setup, const char *id, SearchedWorth *out) {
    *out = (SearchedWorth){id, true, {NAN, NAN, NAN}};
    if (!level_can_be_searched(setup->game)) return SAND_OK;
    LevelSolving solving;
    solving_open(&solving, lab, setup);
    const Word piece = words_find(&setup->game->words, id);
    const OfferNumber offer = catalogue_offer_of(&solving.trials.catalogue, 0, piece);
    if (offer != NO_OFFER) {
        Solution without = solve_quickly_without(&solving, offer_set_of(offer, offer), NULL);
        solve_thoroughly(&solving, &without);
        out->worth = margin_ratio(&solving.best.margin, &without.margin, RISK);
        out->games = without.margin.games;
    }
    if (offer == NO_OFFER && solving.result >= 0 && piece_is_surplus(&solving.trials.catalogue, piece)) {
        problem_error(lab->problems, NULL, "bad_request",
                      "the search takes only the first %d pieces of the level \"%s\", and %s is not among them",
                      CATALOGUE_LIMIT, setup->level->id, id);
        solving.result = SAND_ERROR_DATA;
    }
    solving_close(&solving);
    return solving.result;
}
