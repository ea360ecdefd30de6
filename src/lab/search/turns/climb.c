// Draws edits of a strategy, races them, and keeps those that hold up.
#include "lab/search/turns/climb.h"

#include "lab/search/turns/menus.h"
#include "lab/search/turns/routine.h"

#include <math.h>

enum {
    ROUND_EDIT_LIMIT = 48,
    FINALISTS = 3,
    RACE_STAGES = 3,
    FEWEST_RACE_GAMES = 8,
    MOST_RACE_GAMES = 24,
    FEWEST_PROOF_GAMES = 30,
    MOST_PROOF_GAMES = 300,
    LONG_LIST = 12,
};

#define PROOF_ERRORS 1.65 // by which a lead must pass 0
#define LEAST_GAIN 0.01   // of win share, or of octaves of margin
#define SELDOM_USED 0.6   // of the goes in which a piece could be played

typedef struct EditRound {
    const TurnBench *bench;
    const TurnCandidate *strategy;
    Word without;
    uint32_t count, wanted;
    TurnEdit edits[ROUND_EDIT_LIMIT];
    RandomStream random;
} EditRound;

static TurnCandidate edited(const TurnCandidate *strategy, TurnEdit edit) {
    TurnCandidate candidate = *strategy;
    candidate_edit(&candidate, edit);
    return candidate;
}

static void offer_edit(EditRound *round, TurnEdit edit) {
    if (round->count == round->wanted || (round->without && edit.rule.piece == round->without)) return;
    const TurnCandidate candidate = edited(round->strategy, edit);
    if (memcmp(&candidate, round->strategy, sizeof candidate) != 0) round->edits[round->count++] = edit;
}

// In order of promise, as a round may not have room for all.
typedef enum PlainEditStage {
    TRY_UNUSED,
    TRY_SELDOM_USED,
    TRY_HOLDING_ABILITIES,
    TRY_OFFERS,
    TRY_HOLDING_CARDS
} PlainEditStage;

static void offer_plain_edits_of(EditRound *round, Word piece, PlainEditStage stage) {
    const PieceFacts *facts = bench_facts(round->bench, round->bench->seat, piece);
    const bool is_seldom_used = facts->uses < SELDOM_USED * facts->chances;
    if (is_seldom_used && stage == (facts->uses ? TRY_SELDOM_USED : TRY_UNUSED)) {
        offer_edit(round, (TurnEdit){EDIT_REPLACE, {piece, PREFER_PLAY}});
        if (facts->holder) offer_edit(round, (TurnEdit){EDIT_REPLACE, {piece, PREFER_PLAY, .per_turn = 1}});
    }
    if (facts->uses && !facts->is_shop && stage == (facts->holder ? TRY_HOLDING_ABILITIES : TRY_HOLDING_CARDS))
        offer_edit(round, (TurnEdit){EDIT_REPLACE, {piece, PREFER_HOLD}});
    if (facts->offers && stage == TRY_OFFERS) {
        offer_edit(round, (TurnEdit){EDIT_REPLACE, {piece, PREFER_TAKE}});
        offer_edit(round, (TurnEdit){EDIT_REPLACE, {piece, PREFER_AVOID}});
    }
}

static void offer_plain_edits(EditRound *round) {
    for (PlainEditStage stage = TRY_UNUSED; stage <= TRY_HOLDING_CARDS; stage++)
        EACH(const Word, piece, round->bench->words) offer_plain_edits_of(round, *piece, stage);
}

bool piece_is_untried(const TurnBench *bench, const TurnCandidate *strategy, Word piece) {
    for (const TurnRule *rule = strategy->rules; rule < strategy->rules + strategy->count; rule++)
        if (rule->piece == piece && rule->list == PREFER_PLAY) return false;
    const PieceFacts *facts = bench_facts(bench, bench->seat, piece);
    return facts->chances && !facts->uses && !facts->is_tried;
}

static void offer_untried_edits(EditRound *round) {
    EACH(const Word, piece, round->bench->words) {
        if (piece_is_untried(round->bench, round->strategy, *piece)) offer_plain_edits_of(round, *piece, TRY_UNUSED);
    }
}

static uint32_t draw_below(EditRound *round, uint32_t bound) {
    return random_below(random_next(&round->random), bound);
}

static uint16_t draw_turn(EditRound *round) {
    const SurveyTotals *survey = &round->bench->survey;
    return (uint16_t)(1 + draw_below(round, (uint32_t)int_clamp((int64_t)(survey->turns / survey->games), 2, 1000)));
}

static TurnEdit draw_take_edit(EditRound *round, Word piece) {
    uint32_t listed = 0;
    while (listed < round->strategy->count && round->strategy->rules[listed].list == PREFER_TAKE) listed++;
    TurnEdit edit = {
        draw_below(round, 3) ? EDIT_REPLACE : EDIT_ADD, {piece, PREFER_TAKE}, draw_below(round, listed + 1)};
    switch (draw_below(round, 8)) {
    case 0:
    case 1: edit.rule.up_to = (uint16_t)(1 + draw_below(round, 4)); break;
    case 2:
    case 3: edit.rule.from_turn = (uint16_t)(1 + draw_turn(round)); break;
    case 4: edit.rule.until_turn = draw_turn(round); break;
    case 5: edit.kind = draw_below(round, 4) ? EDIT_REMOVE : EDIT_EXCLUSIVE; break;
    default: edit.kind = EDIT_REPLACE; break;
    }
    return edit;
}

static TurnEdit draw_play_edit(EditRound *round, Word piece) {
    TurnEdit edit = {EDIT_REPLACE, {piece, PREFER_PLAY}, draw_below(round, 2) * TURN_RULE_LIMIT};
    switch (draw_below(round, 6)) {
    case 0: edit.rule.per_turn = (uint16_t)(1 + draw_below(round, 2)); break;
    case 1: edit.rule = (TurnRule){piece, PREFER_PLAY, .per_turn = 1, .until_turn = draw_turn(round)}; break;
    case 2: edit.rule = (TurnRule){piece, PREFER_HOLD, .until_turn = draw_turn(round)}; break;
    case 3: edit.rule = (TurnRule){piece, PREFER_HOLD}; break;
    case 4: edit.rule = (TurnRule){piece, PREFER_CHOOSE}; break;
    default: break;
    }
    return edit;
}

static void offer_random_edits(EditRound *round) {
    const TurnBench *bench = round->bench;
    for (uint32_t draws = 0; draws < 8 * round->wanted && round->count < round->wanted; draws++) {
        const Word piece = bench->words.items[draw_below(round, bench->words.count)];
        const PieceFacts *facts = bench_facts(bench, bench->seat, piece);
        if (!facts->offers && !facts->chances) continue;
        const bool takes = facts->offers && (!facts->chances || draw_below(round, 4));
        const TurnEdit edit = takes ? draw_take_edit(round, piece) : draw_play_edit(round, piece);
        if (edit.rule.list != PREFER_CHOOSE || facts->is_asked_for) offer_edit(round, edit);
    }
}

bool climb_challenge(TurnBench *bench, TurnCandidate *strategy, const TurnCandidate *challenger, uint64_t work) {
    if (!memcmp(strategy, challenger, sizeof *strategy)) return false;
    const uint32_t trials = bench_affords(bench, work / 2, FEWEST_PROOF_GAMES, MOST_PROOF_GAMES);
    bench_fresh_seeds(bench);
    if (bench_lead(bench, challenger, strategy, (trials + 2) / 3).mean <= 0) return false;
    const Moments lead = bench_lead(bench, challenger, strategy, trials);
    const bool wins = lead.mean > fmax(PROOF_ERRORS * lead_error(&lead), LEAST_GAIN);
    if (wins) *strategy = *challenger;
    return wins;
}

// Gives the edits that ended ahead of the strategy as it is, the best first.
static uint32_t race_edits(TurnBench *bench, const EditRound *round, uint32_t first, TurnEdit finalists[FINALISTS]) {
    Optimiser *optimiser = &bench->optimiser;
    bench_fresh_seeds(bench);
    optimiser->leaders.count = 0;
    optimiser->race = (Race){first, first << (RACE_STAGES - 1), FINALISTS, .patience = first};
    optimiser->holder = optimiser_contender(optimiser, round->strategy);
    const Contender *entered[ROUND_EDIT_LIMIT];
    for (uint32_t index = 0; index < round->count; index++) {
        const TurnCandidate candidate = edited(round->strategy, round->edits[index]);
        optimiser_enter(optimiser, &candidate, 0);
        entered[index] = optimiser_contender(optimiser, &candidate);
        const TurnRule *rule = &round->edits[index].rule;
        if (rule->list == PREFER_PLAY) ((PieceFacts *)bench_facts(bench, bench->seat, rule->piece))->is_tried = true;
    }
    optimiser_race(optimiser);
    const Contender *holder = bench_play(bench, round->strategy, optimiser->race.most);
    uint32_t count = 0;
    for (uint32_t place = 0; holder && place < optimiser->leaders.count; place++) {
        const Contender *leader = optimiser->leaders.items[place];
        if (contender_score(leader, UINT32_MAX) <= contender_score(holder, UINT32_MAX) + LEAST_GAIN) break;
        uint32_t index = 0;
        while (entered[index] != leader) index++;
        finalists[count++] = round->edits[index];
    }
    return count;
}

static bool climb_round(TurnBench *bench, TurnCandidate *strategy, void (*offer_edits)(EditRound *), ClimbPlan plan) {
    const bool is_plain = offer_edits != offer_random_edits;
    // A race costs each entrant about two and a half times its first stage, and the proofs cost as much again.
    const uint32_t trials = bench_affords(bench, plan.work / 5, 0, UINT16_MAX);
    const uint32_t fewest = bench_affords(bench, 0, FEWEST_RACE_GAMES, FEWEST_RACE_GAMES);
    EditRound round = {bench, strategy, plan.without, .random = {random_mix(bench_take_seeds(bench))}};
    round.wanted =
        (uint32_t)int_clamp(trials / fewest, is_plain && !bench->hooks->keeps_to_budget ? 12 : 4, ROUND_EDIT_LIMIT);
    offer_edits(&round);
    if (!round.count) return false;
    const uint32_t first = bench_affords(bench, plan.work / 5 / round.count, FEWEST_RACE_GAMES, MOST_RACE_GAMES);
    TurnEdit finalists[FINALISTS];
    const uint32_t count = race_edits(bench, &round, first, finalists);
    bool improved = false;
    for (uint32_t index = 0; index < count; index++) {
        const TurnCandidate challenger = edited(strategy, finalists[index]);
        improved |= climb_challenge(bench, strategy, &challenger, plan.work / FINALISTS);
    }
    return improved;
}

// Plain edits are tried again for as long as they help. It stops early after three rounds that find nothing.
void climb(TurnBench *bench, TurnCandidate *strategy, ClimbPlan plan) {
    const uint64_t end = bench->optimiser.steps + plan.work;
    ClimbPlan each = {plan.work / plan.rounds, 1, plan.without};
    bool is_plain = true;
    for (uint32_t round = 0, idle = 0; round < plan.rounds && idle < 3 && bench->words.count; round++) {
        if (bench_is_stopped(bench) || bench->optimiser.steps >= end) return;
        const bool improved = climb_round(bench, strategy, is_plain ? offer_plain_edits : offer_random_edits, each);
        idle = improved ? 0 : idle + 1;
        is_plain = improved && round == 0;
    }
}

void climb_untried(TurnBench *bench, TurnCandidate *strategy, ClimbPlan plan) {
    const ClimbPlan each = {plan.work / plan.rounds, 1, plan.without};
    for (uint32_t round = 0; round < plan.rounds && !bench_is_stopped(bench); round++) {
        bool has_untried = false;
        EACH(const Word, piece, bench->words) has_untried |= piece_is_untried(bench, strategy, *piece);
        if (!has_untried) return;
        climb_round(bench, strategy, offer_untried_edits, each);
    }
}

// There is seldom work enough to try a long list an entry at a time, and few would read it. The bot may do as well by
// its head alone, choosing among the other offers for itself. Gives the length of a list that has to stay long, or 0.
static uint32_t shorten_shopping_list(TurnBench *bench, TurnCandidate *strategy, uint64_t work) {
    uint32_t listed = 0;
    while (listed < strategy->count && strategy->rules[listed].list == PREFER_TAKE) listed++;
    if (listed <= LONG_LIST || menu_suits(bench)) return 0;
    const uint32_t trials = bench_affords(bench, work / 3, FEWEST_PROOF_GAMES, MOST_PROOF_GAMES);
    for (uint32_t head = LONG_LIST / 3; head <= LONG_LIST; head *= 3) {
        TurnCandidate shorter = *strategy;
        shorter.takes_nothing_else = false;
        for (uint32_t index = listed; index-- > head;) candidate_remove_rule(&shorter, index);
        const Moments lead = bench_lead(bench, &shorter, strategy, trials);
        if (!lead.count || lead.mean < -LEAST_GAIN) continue;
        *strategy = shorter;
        return 0;
    }
    return listed;
}

void climb_prune(TurnBench *bench, TurnCandidate *strategy, uint64_t work) {
    bench_fresh_seeds(bench);
    const uint32_t kept = shorten_shopping_list(bench, strategy, 2 * work);
    const uint32_t trials = bench_affords(bench, work / (strategy->count + 1), FEWEST_PROOF_GAMES, MOST_PROOF_GAMES);
    const uint64_t end = bench->optimiser.steps + work;
    bench_fresh_seeds(bench);
    for (uint32_t index = strategy->count; index-- > kept && bench->optimiser.steps < end;) {
        // The head of a shopping list stays, as a bot that has not practised needs it even where this one does not.
        if (!index && strategy->rules->list == PREFER_TAKE) break;
        if (rule_is_routine(bench, &strategy->rules[index])) continue; // and so does a routine
        TurnCandidate shorter = *strategy;
        candidate_remove_rule(&shorter, index);
        Moments lead = bench_lead(bench, &shorter, strategy, (trials + 1) / 2);
        if (lead_error(&lead) > 0 && lead.mean > -lead_error(&lead))
            lead = bench_lead(bench, &shorter, strategy, trials);
        if (lead.count && lead.mean - lead_error(&lead) > -LEAST_GAIN) *strategy = shorter;
    }
    routine_trim(bench, strategy);
}
