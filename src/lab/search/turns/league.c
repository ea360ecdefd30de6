// Searches for a shopping list that does well against several kinds of rival. One that beat only the practised habits
// might be a trick that any other list defeats.
#include "lab/search/turns/climb.h"
#include "lab/search/turns/menus.h"
#include "lab/search/turns/stages.h"

enum { EXPLOITING_GAMES = 170, ROUNDING_GAMES = 220, FINAL_GAMES = 440 }; // for each piece on offer

#define LEAGUE_WORK_PER_PAIR WORK_MILLISECONDS(25) // of pieces on offer
#define LEAST_LEAGUE_WORK WORK_MILLISECONDS(700)
#define MOST_LEAGUE_WORK WORK_MILLISECONDS(8000)

// The list of a player who has not yet found which pieces are worth a copy or two.
static TurnCandidate plainer_list(const TurnCandidate *habits) {
    TurnCandidate plain = *habits;
    for (uint32_t index = plain.count; index-- > 0;) {
        const TurnRule *rule = &plain.rules[index];
        const bool is_last = plain.count < 2 || plain.rules[1].list != PREFER_TAKE;
        if (rule->list == PREFER_TAKE && rule->up_to && rule->up_to <= 2 && !is_last)
            candidate_remove_rule(&plain, index);
    }
    return plain;
}

static uint64_t league_work(const TurnBench *bench) {
    const uint64_t pieces = offered_piece_count(bench);
    return (uint64_t)int_clamp((int64_t)(LEAGUE_WORK_PER_PAIR * pieces * pieces), LEAST_LEAGUE_WORK, MOST_LEAGUE_WORK);
}

void search_in_league(TurnSearch *search) {
    TurnBench *bench = &search->bench;
    const uint64_t share = league_work(bench) / 6;
    TurnCandidate *habits = &search->league[0], *plain = &search->league[1], *exploiter = &search->league[2];
    *habits = search->best;
    *plain = plainer_list(habits);
    ShoppingMenu menus[] = {menu_begin(bench, false), menu_begin(bench, true)};
    const TurnCandidate **rivals = search->rivals;
    rivals[0] = rivals[2] = habits;
    rivals[1] = plain;
    rivals[3] = exploiter;
    *exploiter = menu_learn(bench, &menus[0], (MenuLesson){habits, {rivals, 1}, EXPLOITING_GAMES, share});

    const RivalList league = {rivals, LEAGUE_PLACES};
    menu_loosen(&menus[0]);
    TurnCandidate lists[COUNT_OF(menus)];
    for (size_t index = 0; index < COUNT_OF(menus); index++)
        lists[index] = menu_learn(bench, &menus[index], (MenuLesson){habits, league, ROUNDING_GAMES, share});
    bench->rivals = league;
    bench_fresh_seeds(bench);
    const size_t winner = bench_lead(bench, &lists[1], &lists[0], bench_affords(bench, share / 4, 40, 400)).mean > 0;

    menu_loosen(&menus[winner]);
    const TurnCandidate last = menu_learn(bench, &menus[winner], (MenuLesson){habits, league, FINAL_GAMES, 2 * share});
    bench->rivals = league;
    if (!climb_challenge(bench, &search->best, &last, share / 2))
        climb_challenge(bench, &search->best, &lists[winner], share / 2);
}
