// Two kinds of broken piece add nothing to the best margin: one that a stronger piece makes needless, and one that can
// only be paid for late, when the first waves have already set the margin.
#include "lab/search/real_time/weighing.h"

#define SECOND_RATIO 2.0  // of a piece that has lost its strongest rival, which flatters it
#define VIABLE_MARGIN 0.6 // of what is left without either, for that to be a rival at all
#define ENDGAME_RATIO 2.5 // for the last waves alone, in which a last tier is meant to count for much
#define ENDGAME_LEAD 2.0  // of an opening in those waves over the best margin, for it to be worth a search
// The strength of the waves before those, as a share of the best margin. The second is for a level that leaves no gold
// to spare.
#define ROOM_TO_SAVE 0.8
#define MORE_ROOM_TO_SAVE 0.5

// The search's own findings come first, and only they name their players.
static uint32_t count_searched_findings(const Weighing *weighing) {
    const Report *report = &weighing->search->run->report;
    uint32_t count = 0;
    while (count < report->findings.count && report->findings.items[count].played) count++;
    return count;
}

static bool line_is_reported(const Weighing *weighing, OfferNumber offer) {
    const Catalogue *catalogue = weighing->catalogue;
    const char *line = offer_id(catalogue, offer_line(catalogue, offer));
    for (uint32_t index = count_searched_findings(weighing); index-- > 0;) {
        EACH(const Text, piece, weighing->search->run->report.findings.items[index].pieces) {
            if (strcmp(*piece, line) == 0) return true;
        }
    }
    return false;
}

// The first piece that the best play now does without, or NULL.
static const char *id_set_aside(const Weighing *weighing) {
    EACH_OFFER(offer, weighing->catalogue) {
        if (offer_set_has(&weighing->solving->best.excluded, offer)) return offer_id(weighing->catalogue, offer);
    }
    return NULL;
}

// The level's best strategy may have no use for the piece, so the default bot is made to show it.
static const Setup *setup_that_shows(const Weighing *weighing, const char *id) {
    LevelSearch *search = weighing->search;
    Setup *forced = arena_copy(&search->arena, &search->setup, sizeof *forced);
    Text *bot = arena_new(&search->arena, 1, sizeof *bot);
    Buffer text = {0};
    buffer_printf(&text, "%s:force=%s", DEFAULT_BOT, id);
    if (id_set_aside(weighing)) buffer_printf(&text, ",ban=%s", id_set_aside(weighing));
    if (bot) *bot = arena_text(&search->arena, buffer_text(&text), text.size);
    search->arena.failed |= text.failed;
    buffer_free(&text);
    if (search->arena.failed) return NULL;
    forced->bots = (Texts){bot, 1};
    return forced;
}

// The remedy has no `tune` command, as the worth that `tune` aims at is the one that misses these pieces.
static void report_hidden_fault(const Weighing *weighing, OfferNumber offer, const Solution *without) {
    LevelSearch *search = weighing->search;
    Report *report = &search->run->report;
    const OfferNumber line = offer_line(weighing->catalogue, offer);
    const Text ids[] = {offer_id(weighing->catalogue, line), offer_id(weighing->catalogue, offer)};
    const Interval ratio = ratio_to_best(weighing, without);
    const Setup *played = setup_that_shows(weighing, ids[1]);
    const uint32_t earlier = count_searched_findings(weighing);
    const bool is_late = weighing->solving->trials.early_factor > 0;
    const char *gone = id_set_aside(weighing);
    if (!played) return;
    Buffer text = {0};
    if (line != offer) buffer_printf(&text, "%s's ", ids[0]);
    buffer_printf(&text, "%s dominates%s", ids[1], is_late ? " the last waves" : "");
    if (gone) buffer_printf(&text, " once %s is gone", gone);
    report->arena.failed |= text.failed;
    report_finding(report, "dominant", ids[0], search->best.seed,
                   "%s: the best play with it beats %s with %s%.1f times the health that the best without it can",
                   buffer_text(&text), is_late ? "them" : "enemies",
                   ratio_qualifier(bound_of_ratio_to_best(weighing, without)), ratio.estimate);
    buffer_free(&text);
    report_pieces(report, (Texts){ids, line == offer ? 1 : 2});
    report_evidence(report, (FindingEvidence){ratio, weighing->solving->best.margin.games + without->margin.games});
    report_played(report, played);
    report_remedy(report, gone ? "Mend the stronger piece first. Then raise the cost of this one, or weaken it."
                               : "Weaken the piece, or raise its cost until it comes too late to decide the level.");
    report_put_after(report, earlier);
    for (size_t index = 0; index < COUNT_OF(ids); index++) level_search_rely_on(search, ids[index]);
}

// The pieces that typical play passed over were checked only against a play that still had a broken one.
static void excuse_all_pieces(const Weighing *weighing) {
    EACH_OFFER(offer, weighing->catalogue) level_search_excuse(weighing->search, offer_id(weighing->catalogue, offer));
}

static bool judge_second_piece(const Weighing *first) {
    LevelSolving *solving = first->solving;
    if (margin_interval(&solving->best.margin).estimate < SECOND_RATIO * VIABLE_MARGIN || !can_look_further(first))
        return false;
    Weighing *second = arena_new(&first->search->arena, 1, sizeof *second);
    if (!second) return false;
    *second =
        (Weighing){solving, first->search, first->catalogue, .least_ratio = SECOND_RATIO, .budget = first->budget};
    solving_look_at_rivals(solving);
    weigh_rivals(second);
    for (const WeighedPiece *piece = second->pieces; piece < second->pieces + second->count; piece++) {
        if (!piece->is_dominant || line_is_reported(first, piece->offer) || solving_is_stopped(solving) ||
            margin_interval(&piece->without.margin).estimate < VIABLE_MARGIN)
            continue;
        report_hidden_fault(second, piece->offer, &piece->without);
        excuse_all_pieces(second);
        return true;
    }
    return false;
}

// The best play for the last waves has had less search than the best without the tier, so a near miss evens that up.
static bool proves_dominant_in_endgame(const Weighing *weighing, OfferNumber tier, Solution *without) {
    if (proves_dominant(weighing, without, ENDGAME_RATIO)) return true;
    if (ratio_to_best(weighing, without).estimate < ENDGAME_LEAD) return false;
    solve_thoroughly(weighing->solving, &weighing->solving->best);
    return weighing->solving->best.uses[tier] && proves_dominant(weighing, without, ENDGAME_RATIO);
}

static uint32_t count_lines_left(const Weighing *weighing) {
    uint32_t count = 0;
    EACH_OFFER(offer, weighing->catalogue) {
        count += offer_kind(weighing->catalogue, offer) == OFFER_BUILD &&
                 !offer_set_has(&weighing->solving->best.excluded, offer);
    }
    return count;
}

// A line with no upgrades that is bought all through the level has been weighed already.
static bool may_come_late(const Weighing *weighing, const Solution *whole, OfferNumber offer) {
    const Catalogue *catalogue = weighing->catalogue;
    return offer_is_last_tier(catalogue, offer) && !line_is_reported(weighing, offer) &&
           (count_lines_left(weighing) > 1 || is_one_of_several_branches(catalogue, offer)) &&
           (catalogue->parents[offer] != NO_OFFER || whole->uses[offer] <= GAMES_COUNTED);
}

static bool judge_endgame(const Weighing *weighing, const Solution *whole, double room) {
    LevelSolving *solving = weighing->solving;
    solving->best = *whole;
    OfferList suspects = {0};
    EACH_OFFER(offer, weighing->catalogue) {
        if (may_come_late(weighing, whole, offer)) suspects.items[suspects.count++] = offer;
    }
    if (!suspects.count || solving_is_stopped(solving) ||
        !solving_turn_to_endgame(solving, &suspects, room, ENDGAME_LEAD))
        return false;
    for (uint32_t index = suspects.count, tried = 0; index-- > 0 && tried < TIERS_TRIED;) {
        const OfferNumber offer = suspects.items[index];
        if (!solving->best.uses[offer]) continue;
        tried++;
        Solution without = solve_quickly_without(solving, offer_set_of(offer, offer), whole);
        if (!proves_dominant_in_endgame(weighing, offer, &without)) continue;
        report_hidden_fault(weighing, offer, &without);
        return true;
    }
    return false;
}

void judge_hidden_faults(const Weighing *weighing) {
    if (solving_is_stopped(weighing->solving)) return;
    const Solution with_all = weighing->solving->best;
    weighing->solving->best = *weighing->mended;
    const bool has_set_aside = id_set_aside(weighing) != NULL;
    if (has_set_aside && judge_second_piece(weighing)) return;
    if (judge_endgame(weighing, weighing->mended, ROOM_TO_SAVE)) return;
    // It may take the dominant piece to hold the first waves while the tier is saved for.
    if (has_set_aside && judge_endgame(weighing, &with_all, ROOM_TO_SAVE)) return;
    // A level that is won with ease has already left room to save.
    if (margin_interval(&weighing->mended->margin).estimate * ROOM_TO_SAVE < 1)
        judge_endgame(weighing, weighing->mended, MORE_ROOM_TO_SAVE);
}
