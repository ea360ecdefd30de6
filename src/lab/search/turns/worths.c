// What each optional piece is worth: beside the others that are offered, and to the best strategy.
#include "lab/search/turns/climb.h"
#include "lab/search/turns/routine.h"
#include "lab/search/turns/stages.h"
#include "lab/search/turns/tastes.h"

#include <math.h>

enum { WEIGHED_LIMIT = 12, FEW_TRIALS = 8, IDLE_TRIALS = 4, LOCKOUT_GAMES = 48 };

#define OFFER_WORK WORK_MILLISECONDS(700)
#define WORTH_WORK WORK_MILLISECONDS(700) // for a first look at them all
#define RETRY_WORK WORK_MILLISECONDS(500) // for the search without one, and as much for the proof
#define OFFER_WIN_SHARE 0.1
#define OFFER_OCTAVES 0.20163 // a factor of 1.15
#define DOMINANT_WIN_SHARE 0.2
#define BEATS_IDLE 0.7 // of the games, where a timeout counts half
#define LATE_IN_GAME 0.7
#define LOCKED_OUT 0.1

static FindingEvidence evidence_of_lead(const TurnBench *bench, Interval lead, uint64_t games) {
    if (bench->has_margin) return (FindingEvidence){ratio_of_octaves(lead), games, FORMAT_NUMBER};
    const Interval possible = {fmax(-1, fmin(lead.estimate, 1)), fmax(-1, fmin(lead.low, 1)),
                               fmax(-1, fmin(lead.high, 1))};
    return (FindingEvidence){possible, games, FORMAT_DIFFERENCE};
}

// Among players with random tastes, a piece can stand out only because it is a poor way to do what most of them
// neglect, such as scoring. One who has practised then loses by taking it first.
static bool harms_practised_player(TurnSearch *search, Word piece) {
    TurnBench *bench = &search->bench;
    if (!search->menu.count || search->best.rules[0].piece == piece) return false;
    const TurnCandidate habits = habits_of_seat(search, 0);
    TurnCandidate eager = habits;
    candidate_take_first(&eager, piece);
    bench_fresh_seeds(bench);
    const Moments lead = bench_lead(bench, &eager, &habits, bench_affords(bench, OFFER_WORK / 8, 40, 120));
    return lead.mean + 2 * lead_error(&lead) < -OFFER_WIN_SHARE;
}

bool is_starting_card(const TurnBench *bench, Word piece) {
    const TurnHooks *hooks = bench->hooks;
    if (!hooks->is_in_starting_decks || !hooks->is_in_starting_decks(bench->setup.game, bench->setup.level, piece))
        return false;
    EACH(const Word, other, bench->words) {
        if (*other != piece && bench_facts(bench, 0, *other)->offers) return true;
    }
    return false;
}

// No deck gets started without the cheapest money on sale. It is still judged if it gives more than it costs, or as
// much as a dearer card does.
static bool is_basic_money(const TurnBench *bench, Word piece) {
    const Game *game = bench->setup.game;
    MoneyCard own, rival;
    if (!bench->hooks->is_money || !bench->hooks->is_money(game, piece, &own) || own.gives > own.price) return false;
    EACH(const Word, other, bench->words) {
        if (*other == piece || !bench_facts(bench, 0, *other)->offers || bench_is_dealt(bench, *other)) continue;
        if (!bench->hooks->is_money(game, *other, &rival) || rival.resource != own.resource) continue;
        if (rival.price <= own.price || rival.gives <= own.gives) return false;
    }
    return true;
}

static bool is_needed_by_all(const TurnBench *bench, Word piece) {
    return bench_facts(bench, 0, piece)->is_essential || is_basic_money(bench, piece) || is_starting_card(bench, piece);
}

static void judge_offer(TurnSearch *search, const TasteEffect *fit, Interval lead, double slack, uint64_t games) {
    const TurnBench *bench = &search->bench;
    const double threshold = slack + (bench->has_margin ? OFFER_OCTAVES : OFFER_WIN_SHARE);
    const bool is_strong = lead.low > threshold && fit->effect > 0, is_weak = lead.high < -threshold && fit->effect < 0;
    if (is_strong ? is_needed_by_all(bench, fit->piece) : is_starting_card(bench, fit->piece)) return;
    if (is_strong ? harms_practised_player(search, fit->piece) : !is_weak) return;
    const PieceVerdict verdict = {
        is_strong ? "strong_card" : "weak_card", {&fit->piece, 1}, 0, is_strong, evidence_of_lead(bench, lead, games)};
    const char *word = is_strong ? "strong" : "weak";
    if (bench->has_margin)
        report_verdict(search, verdict,
                       " looks too %s: taking it first gives %.2f times the margin of the median offer", word,
                       verdict.evidence.value.estimate);
    else
        report_verdict(search, verdict, " looks too %s: taking it first wins %+.0f points beside the median offer",
                       word, 100 * verdict.evidence.value.estimate);
}

static const ReportColumn OFFER_LEAD_COLUMNS[] = {{"lead", "points", FORMAT_DIFFERENCE}};
static const ReportColumn OFFER_RATIO_COLUMNS[] = {{"margin_ratio", "margin ratio", FORMAT_NUMBER}};

static bool has_larger_effect(const void *first, const void *second, void *context) {
    (void)context;
    return ((const TasteEffect *)first)->effect > ((const TasteEffect *)second)->effect;
}

static void report_offers(TurnSearch *search) {
    TurnBench *bench = &search->bench;
    const TurnCandidate habits = habits_of_seat(search, 0), tastes = tastes_begin(bench, &habits);
    if (!tastes.has_tastes) return;
    // More games than usual for the level mean as many more here, which is what a large pool needs.
    const LevelRun *run = search->level->run;
    const uint64_t times = (uint64_t)int_clamp((int64_t)(run->totals.games / default_games(&run->arm.analyser)), 1, 30);
    const uint32_t fewest = (2 * tastes.count + 20) * bench_games_in_trial(bench);
    TasteEffects effects;
    tastes_measure(
        bench, &tastes,
        (uint32_t)(times * int_max(bench_affords(bench, OFFER_WORK, fewest, fewest + 1000), tastes.count + 20)),
        &effects);
    if (effects.count < 2) return;
    sort_items(effects.items, effects.count, sizeof(TasteEffect), has_larger_effect, NULL);
    const TasteEffect *above = &effects.items[(effects.count - 1) / 2], *below = &effects.items[effects.count / 2];
    const double median = (above->effect + below->effect) / 2;
    // Of two offers in the middle, a verdict must clear the nearer.
    const double slack = effects.count > 2 ? above->effect - median : 0;
    const double median_error = above->error * sqrt(1.6 / effects.count);
    const double bound = student_bound(claim_risk(bench->setup.game, effects.count), effects.trials - effects.count);
    const uint64_t games = (uint64_t)effects.trials * bench_games_in_trial(bench);
    Report *report = &search->level->run->report;
    report_table(report, (ReportTable){"offer_worth", "taken first",
                                       "Taking it before all else, against last or never; beside the median offer.", 12,
                                       1, bench->has_margin ? OFFER_RATIO_COLUMNS : OFFER_LEAD_COLUMNS});
    for (const TasteEffect *fit = effects.items; fit < effects.items + effects.count; fit++) {
        const double reach = bound * hypot(fit->error, median_error), lead = fit->effect - median;
        const Interval interval = {lead, lead - reach, lead + reach};
        const ReportValue value = value_within(evidence_of_lead(bench, interval, games).value);
        report_row(report, bench_id(bench, fit->piece), &value);
        judge_offer(search, fit, interval, slack, games);
    }
}

static bool strategy_asks_for(const TurnBench *bench, const TurnCandidate *strategy, Word piece) {
    for (const TurnRule *rule = strategy->rules; rule < strategy->rules + strategy->count; rule++)
        if (rule->piece == piece && (rule->list == PREFER_TAKE || rule->list == PREFER_PLAY) &&
            !rule_is_routine(bench, rule))
            return true;
    for (uint32_t index = 0; index < CANDIDATE_COMBO_LIMIT; index++)
        if (word_list_has(group_words(&strategy->combos[index]), piece)) return true;
    return false;
}

// What the strategy names, in its order, and then the abilities that the bot uses unasked.
static WordList list_pieces_to_weigh(TurnSearch *search) {
    TurnBench *bench = &search->bench;
    Word *out = arena_new(&bench->arena, search->best.count + bench->words.count, sizeof *out);
    uint32_t count = 0;
    for (uint32_t index = 0; out && index < search->best.count + bench->words.count; index++) {
        const bool is_listed = index < search->best.count;
        const Word piece = is_listed ? search->best.rules[index].piece : bench->words.items[index - search->best.count];
        const PieceFacts *facts = bench_facts(bench, 0, piece);
        const bool is_used = facts->holder && facts->uses;
        if ((is_used || strategy_asks_for(bench, &search->best, piece)) && !facts->is_shop &&
            !word_list_has((WordList){out, count}, piece))
            out[count++] = piece;
    }
    return (WordList){out, count};
}

static double score_against_idle(TurnBench *bench, TurnCandidate strategy) {
    strategy.idle_from = 1;
    const Contender *played = bench_play(bench, &strategy, IDLE_TRIALS);
    return played ? contender_score(played, IDLE_TRIALS) : 1;
}

// The share of games that are left undecided, although the rivals stop playing late in the game.
static double share_locked_out(TurnBench *bench, TurnCandidate strategy) {
    strategy.idle_from = 1 + (uint32_t)(LATE_IN_GAME * (double)bench->survey.turns / (double)bench->survey.games);
    const uint32_t trials = LOCKOUT_GAMES / bench_games_in_trial(bench);
    const Contender *played = bench_play(bench, &strategy, trials);
    uint32_t undecided = 0;
    for (uint32_t trial = 0; played && trial < trials; trial++)
        undecided += fabs(played->trials.items[trial].notes[NOTE_FIRST_SCORE] - 0.5) < ROUNDING_ERROR;
    return (double)undecided / trials;
}

static bool is_seats_own_action(const TurnBench *bench, Word piece) {
    return !bench->faces_content && bench_facts(bench, 0, piece)->holder == piece;
}

static bool is_prize(const TurnBench *bench, Word piece) {
    return !bench->faces_content && bench_facts(bench, 0, piece)->is_on_sale && bench->hooks->is_blank &&
           bench->hooks->is_blank(bench->setup.game, piece);
}

// A seat's own action may be the way in which the game is won at all, as one that spends its attack points is. So may
// a card that only scores, if the game is a race to buy it.
void find_essential_pieces(TurnSearch *search) {
    TurnBench *bench = &search->bench;
    EACH(const Word, piece, bench->words) {
        const bool is_attack = is_seats_own_action(bench, *piece) && bench_facts(bench, 0, *piece)->deals_damage;
        if (!is_attack && !is_prize(bench, *piece)) continue;
        TurnCandidate without = search->best;
        candidate_do_without(&without, *piece);
        const bool is_essential = score_against_idle(bench, without) < BEATS_IDLE &&
                                  (is_attack || score_against_idle(bench, search->best) >= BEATS_IDLE);
        for (int32_t seat = 0; seat < bench->seat_count; seat++)
            ((PieceFacts *)bench_facts(bench, seat, *piece))->is_essential = is_essential;
    }
}

// Or it may be the only way past a rival's defence, as one that attacks a wall is.
static bool is_only_way_through(TurnSearch *search, Word piece) {
    TurnBench *bench = &search->bench;
    if (!is_seats_own_action(bench, piece)) return false;
    TurnCandidate without = search->best;
    candidate_do_without(&without, piece);
    const double share = share_locked_out(bench, without);
    return share > LOCKED_OUT && share > LOCKED_OUT + share_locked_out(bench, search->best);
}

static bool is_rationed(const TurnBench *bench, Word piece) {
    return bench->hooks->is_rationed && bench->hooks->is_rationed(bench->setup.game, piece);
}

// An ability that the bot never used may be a weaker attack, and so counts as another way. One that is rationed cannot
// stand in for one that is not.
bool is_only_way_to_hurt(const TurnBench *bench, Word piece) {
    const PieceFacts *own = bench_facts(bench, 0, piece);
    if (!own->deals_damage || !own->holder || own->offers) return false;
    if (!bench->faces_content && own->holder == piece) return own->is_essential;
    EACH(const Word, other, bench->words) {
        const PieceFacts *facts = bench_facts(bench, 0, *other);
        const bool is_seats_own = own->holder == piece;
        const bool is_beside_it = is_seats_own ? facts->holder == *other : facts->holder == own->holder;
        if (*other == piece || !is_beside_it || (is_rationed(bench, *other) && !is_rationed(bench, piece))) continue;
        if (facts->deals_damage || (facts->chances && !facts->uses)) return false;
    }
    return true;
}

// Of a piece that is sold, the seat still plays the copies that it starts with or is given.
TurnCandidate strategy_without(const TurnSearch *search, TurnCandidate strategy, Word piece) {
    const bool is_dealt = bench_is_dealt(&search->bench, piece);
    const bool is_sold = bench_facts(&search->bench, 0, piece)->offers && (is_dealt || search->menu.count);
    if (is_sold && strategy.takes_nothing_else) {
        for (uint32_t index = strategy.count; index-- > 0;)
            if (strategy.rules[index].list == PREFER_TAKE && strategy.rules[index].piece == piece)
                candidate_remove_rule(&strategy, index);
        return strategy;
    }
    candidate_do_without(&strategy, piece);
    if (is_dealt) strategy.withheld.pieces[0] = piece;
    return strategy;
}

// A card gets one verdict. One that is only dealt is nobody's choice, so it stays a `strong_card`.
static void report_dominant(TurnSearch *search, Word piece, FindingEvidence evidence, RatioBound bound) {
    Report *report = &search->level->run->report;
    const Finding *strong = report_find(report, "strong_card", bench_id(&search->bench, piece));
    if (strong && !bench_facts(&search->bench, 0, piece)->offers) return;
    if (search->level->left_out.count) return; // this verdict would be taken back, so the other must stay
    const PieceVerdict verdict = {"dominant", {&piece, 1}, 0, true, evidence};
    if (search->bench.has_margin)
        report_verdict(search, verdict,
                       " dominates: the best play with it has %s%.1f times the margin of the best without",
                       ratio_qualifier(bound), evidence.value.estimate);
    else
        report_verdict(search, verdict, " dominates: the best play with it wins %.0f points more than the best without",
                       100 * evidence.value.estimate);
    const char *id = bench_id(&search->bench, piece);
    while (report_find(report, "dominant", id) && (strong = report_find(report, "strong_card", id)))
        report_withdraw(report, strong);
}

// Doing without a unit's one attack is doing without the unit, which says nothing about a choice between pieces.
static void weigh_piece(TurnSearch *search, Word piece, uint32_t trials, uint32_t count, Moments lead,
                        RatioBound bound) {
    TurnBench *bench = &search->bench;
    const double threshold = bench->has_margin ? DOMINANT_OCTAVES : DOMINANT_WIN_SHARE;
    // Where games are so costly that the first look had few, only a large lead is worth the search for a proof.
    const double promising = trials < FEW_TRIALS ? 2 * threshold : threshold;
    const double risk = claim_risk(bench->setup.game, count);
    const bool may_dominate = lead.mean > promising && !is_needed_by_all(bench, piece) &&
                              !is_only_way_to_hurt(bench, piece) && !is_only_way_through(search, piece);
    if (may_dominate) {
        TurnCandidate without = strategy_without(search, search->best, piece);
        const TurnCandidate habits = strategy_without(search, habits_of_seat(search, 0), piece);
        climb_challenge(bench, &without, &habits, RETRY_WORK / 4);
        if (search->menu.count && bench_facts(bench, 0, piece)->offers)
            shop_without(search, &without, piece, RETRY_WORK);
        else
            climb(bench, &without, (ClimbPlan){RETRY_WORK, 2, piece});
        bench_fresh_seeds(bench);
        trials = bench_affords(bench, RETRY_WORK / 2, 150, 400);
        lead = bench_lead(bench, &search->best, &without, trials);
        while (lead_needs_more_trials(&lead, threshold, risk)) {
            trials += trials / 2;
            lead = bench_lead(bench, &search->best, &without, trials);
        }
        bound = bench_lead_bound(bench, &search->best, &without, trials);
    }
    if (!lead.count) return;
    const uint64_t games = 2 * (uint64_t)trials * bench_games_in_trial(bench);
    const Interval claim = difference_interval(&lead, 1, risk);
    const FindingEvidence worth = evidence_of_lead(bench, difference_interval(&lead, 1, RISK), games);
    level_search_add_worth(search->level,
                           (SearchedWorth){bench_id(bench, piece), bench->has_margin, worth.value, games, bound});
    if (claim.low > 0) level_search_rely_on(search->level, bench_id(bench, piece));
    if (may_dominate && claim.low > threshold)
        report_dominant(search, piece, evidence_of_lead(bench, claim, games), bound);
}

void report_worths(TurnSearch *search) {
    TurnBench *bench = &search->bench;
    if (bench->hooks->give && search->level->best.has_margin) {
        report_rewards_of_run(search);
        return;
    }
    report_offers(search);
    const WordList listed = list_pieces_to_weigh(search);
    const Word *pieces = listed.items;
    Moments leads[WEIGHED_LIMIT];
    RatioBound bounds[WEIGHED_LIMIT];
    const uint32_t count = (uint32_t)int_min(listed.count, WEIGHED_LIMIT);
    search->level->unweighed = listed.count - count;
    for (uint32_t index = count; index < listed.count; index++)
        level_search_excuse(search->level, bench_id(bench, pieces[index]));
    const uint32_t trials = bench_affords(bench, WORTH_WORK / (count + 1), 40, 200);
    bench_fresh_seeds(bench);
    for (uint32_t index = 0; index < count; index++) {
        const TurnCandidate without = strategy_without(search, search->best, pieces[index]);
        leads[index] = bench_lead(bench, &search->best, &without, trials);
        bounds[index] = bench_lead_bound(bench, &search->best, &without, trials);
    }
    for (uint32_t index = 0; index < count; index++)
        weigh_piece(search, pieces[index], trials, count, leads[index], bounds[index]);
}
