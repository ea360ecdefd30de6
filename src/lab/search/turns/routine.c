// Reads a routine off the order in which the survey's bots played their cards.
#include "lab/search/turns/routine.h"

#include "lab/search/turns/menus.h"

#define USUALLY_PLAYED 0.6 // of the goes in which a piece could be

static Word play_all_of(const TurnBench *bench) {
    const Knowledge *knowledge = bench->setup.game->ruleset->knowledge;
    return knowledge ? knowledge->play_all : 0;
}

// What is bought is bought to be played, even if no score shows why.
static bool piece_is_routine(const TurnBench *bench, Word piece) {
    const PieceFacts *facts = bench_facts(bench, bench->seat, piece);
    if (!facts->chances || facts->holder || facts->is_shop || facts->is_in_play_all) return false;
    return facts->uses >= USUALLY_PLAYED * facts->chances || (facts->offers && !facts->is_aimed);
}

static double eagerness_to_play(const TurnBench *bench, Word piece) {
    const PieceFacts *facts = bench_facts(bench, bench->seat, piece);
    return (facts->picks + 0.5) / (facts->picks + facts->passes_over + 2);
}

static bool is_played_sooner(const void *first, const void *second, void *bench) {
    return eagerness_to_play(bench, ((const TurnRule *)first)->piece) >
           eagerness_to_play(bench, ((const TurnRule *)second)->piece);
}

TurnCandidate routine_of_survey(const TurnBench *bench) {
    TurnCandidate routine = {0};
    bool plays_all = false;
    EACH(const Word, piece, bench->words) {
        plays_all |= bench_facts(bench, bench->seat, *piece)->is_in_play_all;
        if (piece_is_routine(bench, *piece) && routine.count < MENU_PIECE_LIMIT)
            routine.rules[routine.count++] = (TurnRule){*piece, PREFER_PLAY};
    }
    sort_items(routine.rules, routine.count, sizeof(TurnRule), is_played_sooner, (void *)bench);
    if (plays_all) routine.rules[routine.count++] = (TurnRule){play_all_of(bench), PREFER_PLAY};
    return routine;
}

bool rule_is_routine(const TurnBench *bench, const TurnRule *rule) {
    if (rule->list != PREFER_PLAY || rule->per_turn || rule->until_turn || !menu_suits(bench)) return false;
    return rule->piece == play_all_of(bench) || !bench_facts(bench, bench->seat, rule->piece)->holder;
}

TurnCandidate without_routine(const TurnBench *bench, TurnCandidate strategy) {
    for (uint32_t index = strategy.count; index-- > 0;)
        if (rule_is_routine(bench, &strategy.rules[index])) candidate_remove_rule(&strategy, index);
    return strategy;
}

static bool strategy_buys(const TurnCandidate *strategy, Word piece) {
    for (const TurnRule *rule = strategy->rules; rule < strategy->rules + strategy->count; rule++)
        if (rule->list == PREFER_TAKE && rule->piece == piece) return true;
    return false;
}

void routine_trim(const TurnBench *bench, TurnCandidate *strategy) {
    for (uint32_t index = strategy->count; strategy->takes_nothing_else && index-- > 0;) {
        const Word piece = strategy->rules[index].piece;
        if (rule_is_routine(bench, &strategy->rules[index]) && bench_facts(bench, bench->seat, piece)->offers &&
            !strategy_buys(strategy, piece) && !bench_is_dealt(bench, piece))
            candidate_remove_rule(strategy, index);
    }
}
