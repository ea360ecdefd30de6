// Tests the probes' suspects in whole games: with all of their pieces, with each of two parts, and with none.
#include "lab/search/turns/climb.h"
#include "lab/search/turns/stages.h"

#include <math.h>

enum { SUSPECTS_TESTED = 6, COMBO_WAYS = 4, SPLIT_ARMS = 4, COMBO_DOUBLINGS = 2 };

#define SCREEN_WORK WORK_MILLISECONDS(25) // for each way of playing one suspect
#define COMBO_PROOF_WORK WORK_MILLISECONDS(200)
#define SHOPPING_COMBO_WORK WORK_MILLISECONDS(1500) // after which no more are begun, as the league is still to come
#define COMBO_WIN_SHARE 0.1
#define DOUBTED_ERRORS 1.5
#define RAREST_SHARE 0.03 // below which odds are too roughly known

// How a seat may set about a combo.
typedef enum ComboWay { WAY_AS_USUAL, WAY_WHEN_IT_CAN, WAY_SAVING_FOR_IT, WAY_LEADING_WITH_IT } ComboWay;

static void take_combo_pieces(const TurnBench *bench, TurnCandidate *candidate, WordList pieces) {
    EACH(const Word, piece, pieces) {
        if (bench_facts(bench, bench->seat, *piece)->offers) candidate_take_first(candidate, *piece);
    }
}

static TurnCandidate with_combo(const TurnBench *bench, TurnCandidate candidate, PieceGroup combo, ComboWay way) {
    const WordList pieces = group_words(&combo);
    EACH(const Word, piece, pieces) {
        candidate_edit(&candidate, (TurnEdit){EDIT_REMOVE, {*piece, PREFER_HOLD}});
        candidate_edit(&candidate, (TurnEdit){EDIT_REMOVE, {*piece, PREFER_AVOID}});
    }
    take_combo_pieces(bench, &candidate, pieces);
    if (way == WAY_WHEN_IT_CAN || way == WAY_SAVING_FOR_IT)
        candidate_edit(
            &candidate,
            (TurnEdit){EDIT_COMBO, {.list = way == WAY_SAVING_FOR_IT ? PREFER_HOLD : PREFER_PLAY}, .combo = combo});
    for (uint32_t index = 0; way == WAY_LEADING_WITH_IT && index < pieces.count; index++)
        candidate_edit(&candidate, (TurnEdit){EDIT_REPLACE, {pieces.items[index], PREFER_PLAY, .per_turn = 1}, index});
    return candidate;
}

// A dealt piece is either in the opening hand or out of the deck, as few games would draw a whole combo by chance.
// `present` has a bit for each piece.
static TurnCandidate arm_of_combo(const TurnBench *bench, TurnCandidate candidate, WordList pieces, uint32_t present) {
    uint32_t stacked = 0, withheld = 0;
    for (uint32_t index = 0; index < pieces.count; index++) {
        const Word piece = pieces.items[index];
        const bool is_present = present >> index & 1, is_dealt = bench_is_dealt(bench, piece);
        if (is_present && is_dealt) candidate.stacked.pieces[stacked++] = piece;
        if (!is_present && is_dealt) candidate.withheld.pieces[withheld++] = piece;
        if (!is_present) candidate_do_without(&candidate, piece);
    }
    return candidate;
}

typedef struct ComboTest {
    TurnBench *bench;
    TurnCandidate base, fallback; // with all of the pieces, and with fewer
    TurnCandidate rival;
    PieceGroup combo;
    ComboWay way;
    uint32_t part; // a bit for the piece that is set against the rest
} ComboTest;

static uint32_t whole_combo(const ComboTest *test) {
    return (UINT32_C(1) << group_words(&test->combo).count) - 1;
}

// Rivals who shop do without the pieces, or a part would seem to help just by keeping it from them.
static const Contender *play_combo_arm(const ComboTest *test, uint32_t present, uint32_t trials) {
    const bool is_whole = present == whole_combo(test);
    const TurnCandidate player = with_combo(test->bench, is_whole ? test->base : test->fallback, test->combo,
                                            is_whole ? test->way : WAY_AS_USUAL);
    const TurnCandidate arm = arm_of_combo(test->bench, player, group_words(&test->combo), present);
    const TurnCandidate *rival = &test->rival;
    test->bench->rivals = (RivalList){&rival, menu_suits(test->bench)};
    const Contender *played = bench_play(test->bench, &arm, trials);
    test->bench->rivals = (RivalList){0};
    return played;
}

static double combo_arm_score(const ComboTest *test, uint32_t present, uint32_t trials) {
    const Contender *played = play_combo_arm(test, present, trials);
    return played ? contender_score(played, trials) : 0;
}

// A shopping list that was made for these pieces may leave too little to buy without them.
static void choose_fallback(ComboTest *test, uint32_t trials) {
    test->fallback = test->base;
    if (!menu_suits(test->bench)) return;
    const WordList pieces = group_words(&test->combo);
    test->rival = arm_of_combo(test->bench, test->base, pieces, 0);
    for (TurnRule *rule = test->fallback.rules; rule < test->fallback.rules + test->fallback.count; rule++)
        if (rule->list == PREFER_TAKE) rule->up_to = 0;
    const double with_no_caps = combo_arm_score(test, 0, trials);
    if (with_no_caps <= 1.0 / test->bench->seat_count) test->fallback = test->base;
    test->rival = arm_of_combo(test->bench, test->fallback, pieces, 0);
    bench_fresh_seeds(test->bench);
}

// Gives the score of the best way to play it.
static double choose_way(ComboTest *test, uint32_t trials) {
    double highest = -INFINITY;
    ComboWay best = WAY_AS_USUAL;
    for (int way = 0; way < COMBO_WAYS; way++) {
        test->way = (ComboWay)way;
        const double score = combo_arm_score(test, whole_combo(test), trials);
        if (score > highest) best = test->way;
        highest = fmax(highest, score);
    }
    test->way = best;
    return highest;
}

// The piece that it misses least.
static void choose_part(ComboTest *test, uint32_t trials) {
    double highest = -INFINITY;
    for (uint32_t part = 1; part < whole_combo(test); part *= 2) {
        const double score = combo_arm_score(test, whole_combo(test) & ~part, trials);
        if (score > highest) test->part = part;
        highest = fmax(highest, score);
    }
}

static double log_odds(double share) {
    const double kept = fmax(RAREST_SHARE, fmin(share, 1 - RAREST_SHARE));
    return log(kept / (1 - kept));
}

// Where a seat seldom wins with neither part, two parts that only add their strengths still win more than the sum of
// what each does. It is their odds that multiply.
static double excess_of_plain_sum(const double means[SPLIT_ARMS]) {
    const double none = means[3], one = fmax(means[1], none), other = fmax(means[2], none);
    const double expected = 1 / (1 + exp(log_odds(none) - log_odds(one) - log_odds(other)));
    return fmax(0, expected - (one + other - none));
}

// A part that does harm by itself counts as adding nothing, or any two bad pieces would seem to help each other.
static Moments excess_of_combo(const ComboTest *test, uint32_t trials, ProvedCombo *out) {
    const uint32_t sets[SPLIT_ARMS] = {whole_combo(test), test->part, whole_combo(test) & ~test->part, 0};
    const Contender *arms[SPLIT_ARMS];
    double means[SPLIT_ARMS];
    Moments excess = {0};
    for (int arm = 0; arm < SPLIT_ARMS; arm++) {
        arms[arm] = play_combo_arm(test, sets[arm], trials);
        if (!arms[arm]) return excess;
        means[arm] = contender_score(arms[arm], trials);
    }
    const double plain = out->is_in_octaves ? 0 : excess_of_plain_sum(means);
    for (uint32_t trial = 0; trial < trials; trial++) {
        const double neither = arms[3]->trials.items[trial].score;
        double value = arms[0]->trials.items[trial].score - neither - plain;
        for (int arm = 1; arm <= 2; arm++)
            if (means[arm] > means[3]) value -= arms[arm]->trials.items[trial].score - neither;
        moments_add(&excess, value);
    }
    out->together = means[0];
    out->apart = fmax(means[1], means[2]);
    return excess;
}

// Whatever makes an only attack stronger needs that attack, which makes no combo of them. Nor does a run's need
// of the attacks that it starts with, or a deck-builder's of its starting cards; a piece that breaks one of those is
// judged by itself.
static bool holds_a_staple(const TurnBench *bench, WordList pieces) {
    EACH(const Word, piece, pieces) {
        const PieceFacts *facts = bench_facts(bench, 0, *piece);
        const bool starts_run = bench->hooks->give && facts->deals_damage && !facts->offers && !facts->holder;
        if (starts_run || is_starting_card(bench, *piece) || is_only_way_to_hurt(bench, *piece)) return true;
    }
    return false;
}

static bool holds_a_proved_combo(const TurnSearch *search, WordList pieces) {
    for (const ProvedCombo *proved = search->combos; proved < search->combos + search->combo_count; proved++) {
        const WordList known = group_words(&proved->pieces);
        uint32_t shared = 0;
        EACH(const Word, piece, known) shared += word_list_has(pieces, *piece);
        if (shared >= 2) return true;
    }
    return false;
}

// What is best when the pieces are dealt together may not be when they must be waited for.
static void add_combo_to_best(TurnSearch *search, PieceGroup combo, ComboWay proved_way) {
    const ComboWay ways[] = {proved_way, proved_way == WAY_SAVING_FOR_IT ? WAY_WHEN_IT_CAN : WAY_SAVING_FOR_IT};
    const TurnCandidate before = search->best;
    for (size_t index = 0; index < COUNT_OF(ways); index++) {
        const TurnCandidate challenger = with_combo(&search->bench, before, combo, ways[index]);
        climb_challenge(&search->bench, &search->best, &challenger, COMBO_PROOF_WORK * 2);
    }
}

static void test_suspect(TurnSearch *search, const ComboSuspect *suspect) {
    TurnBench *bench = &search->bench;
    bench_take_seat(bench, bench_seats_alike(bench, 0, suspect->seat) ? 0 : suspect->seat);
    ComboTest test = {bench, habits_of_seat(search, bench->seat), .combo = suspect->pieces};
    ProvedCombo proved = {suspect->pieces, bench->seat, bench_scores_margins(bench)};
    const double threshold = proved.is_in_octaves ? DOMINANT_OCTAVES : COMBO_WIN_SHARE;
    // Pieces that must be bought and drawn come together less often than those that are dealt so.
    const uint32_t few = bench_affords(bench, (menu_suits(bench) ? 3 : 1) * SCREEN_WORK, 24, 48);
    choose_fallback(&test, few);
    const double with_none = combo_arm_score(&test, 0, few);
    if (choose_way(&test, few) - with_none < threshold) return;
    choose_part(&test, few);
    // Even so the screen is rough for them, and the strongest suspect is given the benefit of the doubt.
    const double doubt = menu_suits(bench) && suspect == search->probes.suspects ? DOUBTED_ERRORS : 0;
    Moments excess = excess_of_combo(&test, few, &proved);
    if (excess.mean + doubt * lead_error(&excess) < threshold) return;
    bench_fresh_seeds(bench);
    uint32_t trials = bench_affords(bench, COMBO_PROOF_WORK, 120, 400);
    excess = excess_of_combo(&test, trials / 3 + 1, &proved);
    if (excess.mean + doubt * lead_error(&excess) < threshold * 2 / 3) return;
    const double risk = claim_risk(bench->setup.game, SUSPECTS_TESTED);
    excess = excess_of_combo(&test, trials, &proved);
    for (int doubling = 0; doubling < COMBO_DOUBLINGS; doubling++) {
        if (excess.mean <= 2 * threshold || difference_interval(&excess, 1, risk).low > threshold) break;
        trials *= 2;
        excess = excess_of_combo(&test, trials, &proved);
    }
    if (!excess.count) return;
    proved.excess = difference_interval(&excess, 1, risk);
    proved.games = (uint64_t)SPLIT_ARMS * trials * bench_games_in_trial(bench);
    const WordList pieces = group_words(&suspect->pieces);
    EACH(const Word, piece, pieces) proved.is_stacked |= bench_is_dealt(bench, *piece);
    if (proved.excess.low <= 0) return;
    EACH(const Word, piece, pieces) level_search_rely_on(search->level, bench_id(bench, *piece));
    if (proved.excess.low > threshold) search->combos[search->combo_count++] = proved;
    if (bench->seat == 0) add_combo_to_best(search, suspect->pieces, test.way);
}

void prove_combos(TurnSearch *search) {
    const uint64_t end = menu_suits(&search->bench) ? search->bench.optimiser.steps + SHOPPING_COMBO_WORK : UINT64_MAX;
    uint32_t tested = 0;
    for (uint32_t index = 0; index < search->probes.suspect_count && tested < SUSPECTS_TESTED; index++) {
        const ComboSuspect *suspect = &search->probes.suspects[index];
        if (bench_is_stopped(&search->bench) || search->combo_count == KEPT_COMBO_LIMIT) break;
        if (search->bench.optimiser.steps > end) break;
        if (holds_a_proved_combo(search, group_words(&suspect->pieces))) continue;
        if (holds_a_staple(&search->bench, group_words(&suspect->pieces))) continue;
        test_suspect(search, suspect);
        tested++;
    }
    bench_take_seat(&search->bench, 0);
}

void report_combos(TurnSearch *search) {
    for (uint32_t index = search->combo_count; index-- > 0;) {
        const ProvedCombo *combo = &search->combos[index];
        PieceVerdict verdict = {
            "combo", group_words(&combo->pieces), combo->seat, true, {combo->excess, combo->games, FORMAT_DIFFERENCE}};
        const char *how = combo->is_stacked ? "dealt together" : "together";
        if (!combo->is_in_octaves) {
            report_verdict(search, verdict,
                           " are a combo: %s they win %.0f%% of games, and %.0f%% with only some of them", how,
                           100 * combo->together, 100 * combo->apart);
            continue;
        }
        verdict.evidence.value =
            (Interval){exp2(combo->excess.estimate), exp2(combo->excess.low), exp2(combo->excess.high)};
        verdict.evidence.format = FORMAT_NUMBER;
        report_verdict(search, verdict, " are a combo: %s they have a margin of %.2f, and %.2f with only some of them",
                       how, exp2(combo->together), exp2(combo->apart));
    }
}
