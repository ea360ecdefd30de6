// The default bot's practice on a level of turns. It comes away with habits: a strategy that it mostly follows.
#include "lab/search/turns/climb.h"
#include "lab/search/turns/menus.h"
#include "lab/search/turns/routine.h"
#include "lab/search/turns/stages.h"
#include "lab/search/turns/tastes.h"

#define TASTE_WORK WORK_MILLISECONDS(700)
#define HABIT_WORK WORK_MILLISECONDS(700)
#define MENU_WORK_PER_PIECE WORK_MILLISECONDS(110)
#define MOST_MENU_WORK WORK_MILLISECONDS(2000)

enum { MENU_GAMES_PER_PIECE = 170 };

static bool seat_has_pieces(const TurnBench *bench, int32_t seat) {
    EACH(const Word, piece, bench->words) {
        if (bench_facts(bench, seat, *piece)->chances || bench_facts(bench, seat, *piece)->offers) return true;
    }
    return false;
}

// It learns against itself, with a routine for speed, and keeps that only if it plays no worse by it.
static TurnCandidate learn_from_menu(TurnBench *bench, uint32_t learners) {
    const TurnCandidate routine = routine_of_survey(bench), *itself = NULL;
    const uint64_t work =
        (uint64_t)int_clamp((int64_t)(MENU_WORK_PER_PIECE * offered_piece_count(bench)), TASTE_WORK, MOST_MENU_WORK);
    ShoppingMenu menu = menu_begin(bench, true);
    const TurnCandidate habits =
        menu_learn(bench, &menu, (MenuLesson){&routine, {&itself, 1}, MENU_GAMES_PER_PIECE, work / learners});
    const TurnCandidate thinker = without_routine(bench, habits), *rival = &habits;
    bench->rivals = (RivalList){&rival, 1};
    bench_fresh_seeds(bench);
    const Moments lead =
        bench_lead(bench, &thinker, &habits, bench_affords(bench, HABIT_WORK / 16 / learners, 80, 200));
    bench->rivals = (RivalList){0};
    return lead.mean > lead_error(&lead) ? thinker : habits;
}

// Rivals like itself are given what it has learnt so far, as they will have it in the end.
static void learn_plays(TurnBench *bench, TurnCandidate *habits, uint32_t learners) {
    const TurnCandidate before = *habits, *rival = &before;
    bench->rivals = (RivalList){&rival, 1};
    climb(bench, habits, (ClimbPlan){HABIT_WORK / learners, 1});
    bench->rivals = (RivalList){0};
}

// A shopping list is kept unless the bot did clearly better without one, as it makes the order of the offers idle.
static TurnCandidate learn_habits(TurnBench *bench, uint32_t learners) {
    const TurnCandidate none = {0};
    TurnCandidate habits = tastes_begin(bench, &none);
    if (menu_suits(bench)) {
        habits = learn_from_menu(bench, learners);
        learn_plays(bench, &habits, learners);
        return habits;
    }
    if (habits.has_tastes) {
        habits = tastes_learn(bench, habits, TASTE_WORK / learners);
        climb_challenge(bench, &habits, &none, HABIT_WORK / 4 / learners);
    }
    const TurnCandidate before = habits;
    learn_plays(bench, &habits, learners);
    // What was learnt while it still fell into a trap, say, may no longer hold.
    const TurnCandidate tastes = tastes_begin(bench, &habits);
    if (tastes.has_tastes && memcmp(&before, &habits, sizeof habits) != 0) {
        const TurnCandidate relearnt = tastes_learn(bench, tastes, TASTE_WORK / learners);
        climb_challenge(bench, &habits, &relearnt, HABIT_WORK / 4 / learners);
    }
    return habits;
}

static const BotWeights *weights_with_habits(const Game *game, const TurnCandidate *habits, Arena *arena) {
    assert(!habits->has_tastes && !habits->uses_menu);
    BotWeights *weights = arena_copy(arena, game->weights, sizeof *weights);
    StrategyRoom room;
    const TurnStrategy *kept =
        turn_strategy_copy(game, game, &candidate_strategy(habits, game, 0, 0, &room)->turns, arena);
    if (weights && habits->count) weights->habits = kept;
    return weights;
}

static int32_t first_seat_like(const TurnBench *bench, int32_t seat) {
    int32_t first = 0;
    while (!bench_seats_alike(bench, first, seat)) first++;
    return first;
}

// Enemies that are content play as they would in the shipped game.
static bool seat_learns(const TurnBench *bench, int32_t seat) {
    return first_seat_like(bench, seat) == seat && seat_has_pieces(bench, seat) &&
           (!bench->faces_content || (bench->teams[0] & seat_bit(seat)));
}

sand_result turn_practise(Lab *lab, const Setup *setup, Arena *arena, const BotWeights *weights[SEAT_LIMIT]) {
    TurnBench bench;
    bench_open(&bench, lab, setup, "practising", PRACTICE_SEED);
    uint32_t learners = 0;
    for (int32_t seat = 0; seat < bench.seat_count && !bench_is_stopped(&bench); seat++)
        learners += seat_learns(&bench, seat);
    for (int32_t seat = 0; seat < bench.seat_count && !bench_is_stopped(&bench); seat++) {
        weights[seat] = weights[first_seat_like(&bench, seat)];
        if (learners && seat_learns(&bench, seat)) {
            bench_take_seat(&bench, seat);
            const TurnCandidate habits = learn_habits(&bench, learners);
            weights[seat] = weights_with_habits(setup->game, &habits, arena);
        }
        if (!seat && !weights[0])
            weights[0] = arena_copy(arena, setup->game->weights, sizeof(BotWeights)); // it has practised
        bench.setup.practised[seat] = weights[seat];
    }
    return bench_close(&bench);
}
