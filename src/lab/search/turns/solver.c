// How the lab solves a level of turns: probes for loops and combos, then a climb from the practised habits.
#include "lab/search/turns/climb.h"
#include "lab/search/turns/margin.h"
#include "lab/search/turns/menus.h"
#include "lab/search/turns/routine.h"
#include "lab/search/turns/stages.h"
#include "lab/search/turns/tastes.h"

enum { SEARCH_ROUNDS = 6, RELIED_ON_PURCHASES = 3, PUZZLE_TURNS = 4, FEWEST_REPORTED_GAMES = 200 };
enum { FEWEST_TURNING_POINTS = 6 }; // the least and greatest of fewer hold the median under 95% of the time

#define PROBE_WORK WORK_MILLISECONDS(900)
#define SHOPPING_WORK WORK_MILLISECONDS(700)
#define CLIMB_WORK WORK_MILLISECONDS(1800)
#define REPORTED_WORK WORK_MILLISECONDS(1000) // for the games that measure the best strategy
#define PRUNE_WORK WORK_MILLISECONDS(400)
#define MARGIN_WORK WORK_MILLISECONDS(300)

TurnCandidate habits_of_seat(const TurnSearch *search, int32_t seat) {
    const BotWeights *practised = search->bench.setup.practised[seat];
    return candidate_of_habits(practised ? practised->habits : NULL);
}

// The search is for the default bot, whoever played the level's games. The other seats keep their bots.
static sand_result setup_for_search(LevelSearch *level, Setup *out) {
    *out = level->setup;
    const int32_t seats = level_seat_count(out->game, out->level);
    Text *bots = seats > 0 ? arena_new(&level->arena, (size_t)seats, sizeof *bots) : NULL;
    if (!bots) return seats < 0 ? seats : SAND_ERROR_MEMORY;
    for (int32_t seat = 0; seat < seats; seat++)
        bots[seat] = seat && out->bots.count ? out->bots.items[out->bots.count > 1 ? seat : 0] : DEFAULT_BOT;
    out->bots = (Texts){bots, (uint32_t)seats};
    return lab_practise(level->lab, out);
}

// A fresh start from random tastes may find a plan that no single edit leads to.
static void try_another_shopping_list(TurnSearch *search) {
    const TurnCandidate tastes = tastes_begin(&search->bench, &search->best);
    if (!tastes.has_tastes) return;
    const TurnCandidate learnt = tastes_learn(&search->bench, tastes, SHOPPING_WORK);
    climb_challenge(&search->bench, &search->best, &learnt, SHOPPING_WORK / 2);
}

static void measure_margin(TurnSearch *search, uint32_t fewest_trials) {
    TurnBench *bench = &search->bench;
    const bool had_margin = bench->has_margin;
    bench->has_margin = bench->checks_ends = true;
    const uint32_t trials = (uint32_t)int_max(bench_affords(bench, MARGIN_WORK, 60, 500), fewest_trials);
    bench_fresh_seeds(bench);
    const Contender *played = bench_play(bench, &search->best, trials);
    bench->has_margin = had_margin;
    bench->checks_ends = false;
    double *octaves = played ? arena_new(&bench->arena, trials, sizeof *octaves) : NULL;
    if (!octaves) return;
    for (uint32_t trial = 0; trial < trials; trial++) octaves[trial] = played->trials.items[trial].score;
    search->turning_points = octaves;
    search->turning_point_count = trials;
    search->level->best.has_margin = true;
    search->level->best.margin = margin_for_report(margin_of_turning_points(octaves, trials), MOST_TURN_MARGIN);
}

// A rough margin is enough to steer the search. The one that is reported must agree with the win rate beside it.
static void settle_margin(TurnSearch *search) {
    BestPlay *best = &search->level->best;
    if (!best->has_margin || !best->totals.games) return;
    if (search->turning_point_count < FEWEST_TURNING_POINTS) measure_margin(search, FEWEST_TURNING_POINTS);
    const Interval margin = margin_at_win_rate(search->turning_points, search->turning_point_count,
                                               totals_win_rate(&best->totals, search->bench.is_paired, RISK));
    best->margin = margin_for_report(margin, MOST_TURN_MARGIN);
}

static void add_best_piece(TurnSearch *search, Text *ids, Word piece) {
    const char *id = bench_id(&search->bench, piece);
    Texts *pieces = &search->level->best.pieces;
    EACH(const Text, earlier, *pieces) {
        if (*earlier == id) return;
    }
    ids[pieces->count++] = id;
}

static void list_best_pieces(TurnSearch *search) {
    const TurnCandidate *best = &search->best;
    Text *ids = arena_new(&search->level->arena, TURN_RULE_LIMIT + CANDIDATE_COMBO_LIMIT * GROUP_LIMIT, sizeof *ids);
    if (!ids) return;
    search->level->best.pieces = (Texts){ids, 0};
    for (uint32_t index = 0; index < CANDIDATE_COMBO_LIMIT; index++) {
        const WordList combo = group_words(&best->combos[index]);
        EACH(const Word, piece, combo) add_best_piece(search, ids, *piece);
    }
    for (uint32_t index = 0; index < best->count; index++) {
        const TurnRule *rule = &best->rules[index];
        if (rule->list == PREFER_TAKE) level_search_rely_on(search->level, bench_id(&search->bench, rule->piece));
        if (rule_is_routine(&search->bench, rule)) continue;
        if (rule->list == PREFER_PLAY || (rule->list == PREFER_TAKE && index < RELIED_ON_PURCHASES))
            add_best_piece(search, ids, rule->piece);
    }
}

// Whoever asks for more games than usual gets them here too.
static uint64_t most_reported_games(const TurnSearch *search) {
    const LevelRun *run = search->level->run;
    if (run->totals.games > default_games(&run->arm.analyser)) return 0;
    const uint64_t trials = bench_affords(&search->bench, REPORTED_WORK, FEWEST_REPORTED_GAMES, UINT16_MAX);
    return (uint64_t)int_max((int64_t)(trials * bench_games_in_trial(&search->bench) / 100), 1) * 100;
}

// A level that is lost within a few turns is won by one exact line, if at all, which is not a matter of preferences.
static bool is_unsolved_puzzle(const TurnSearch *search) {
    const SurveyTotals *survey = &search->bench.survey;
    return !search->level->run->totals.outcomes[SAND_VICTORY] && survey->turns <= PUZZLE_TURNS * survey->games;
}

static void note_untried_pieces(TurnSearch *search) {
    const TurnBench *bench = &search->bench;
    EACH(const Word, piece, bench->words) {
        if (piece_is_untried(bench, &search->best, *piece))
            level_search_leave_out(search->level, bench_id(bench, *piece));
    }
}

// A shopping list has room for only the first offers, though a random edit may have found one of the others.
static void note_unlisted_offers(TurnSearch *search) {
    const TurnBench *bench = &search->bench;
    uint32_t offered = 0;
    EACH(const Word, piece, bench->words) {
        if (bench_facts(bench, 0, *piece)->offers && ++offered > TASTE_LIMIT &&
            !level_search_relies_on(search->level, bench_id(bench, *piece)))
            level_search_leave_out(search->level, bench_id(bench, *piece));
    }
}

static void hand_back_best(TurnSearch *search) {
    const Game *game = search->bench.setup.game;
    StrategyRoom room;
    Buffer text = {0};
    turn_strategy_write(game, &candidate_strategy(&search->best, game, 0, 0, &room)->turns,
                        &(JsonWriter){.out = &text});
    search->level->arena.failed |= text.failed;
    search->level->best.strategy = arena_text(&search->level->arena, buffer_text(&text), text.size);
    search->level->best.bot = is_unsolved_puzzle(search) ? "search" : DEFAULT_BOT;
    search->level->best.most_games = most_reported_games(search);
    buffer_free(&text);
    list_best_pieces(search);
    note_unlisted_offers(search);
}

static sand_result note_effort(TurnSearch *search) {
    const TurnBench *bench = &search->bench;
    search->level->strategies = bench->optimiser.all.count;
    search->level->games_tried = bench->survey.games + search->probes.games + bench->optimiser.games;
    return bench->arena.failed ? SAND_ERROR_MEMORY : bench->optimiser.result;
}

static sand_result search_turns(LevelSearch *level) {
    Setup setup;
    const sand_result result = setup_for_search(level, &setup);
    TurnSearch *search = result < 0 ? NULL : memory_new(NULL, 1, sizeof *search);
    if (!search) return result < 0 ? result : SAND_ERROR_MEMORY;
    level->own = search;
    search->level = level;
    TurnBench *bench = &search->bench;
    bench_open(bench, level->lab, &setup, "searching", SEARCH_SEED);
    if (bench_is_stopped(bench)) return note_effort(search);
    search->best = habits_of_seat(search, 0);
    find_essential_pieces(search);
    probes_run(bench, PROBE_WORK, &search->probes);
    report_loops(search);
    prove_combos(search);
    if (menu_suits(bench))
        search_in_league(search);
    else
        try_another_shopping_list(search);
    climb(bench, &search->best, (ClimbPlan){CLIMB_WORK, SEARCH_ROUNDS});
    climb_untried(bench, &search->best, (ClimbPlan){CLIMB_WORK, SEARCH_ROUNDS});
    note_untried_pieces(search);
    climb_prune(bench, &search->best, PRUNE_WORK);
    if (search->menu.count) answer_contests(search);
    bench->rivals = (RivalList){0};
    if (bench->faces_content && bench->hooks->scale_enemies) measure_margin(search, 0);
    if (bench->hooks->give && level->best.has_margin && find_strong_rewards(search)) measure_margin(search, 0);
    if (!bench_is_stopped(bench)) hand_back_best(search);
    return note_effort(search);
}

// A curse that rivals give each other is as bad as it is meant to be.
static void excuse_inflicted_pieces(TurnSearch *search) {
    const TurnBench *bench = &search->bench;
    for (int32_t seat = 0; bench->facts && seat < bench->seat_count; seat++)
        for (Word word = FIRST_CONTENT_WORD; word < bench->setup.game->words.entries.count; word++)
            if (bench_facts(bench, seat, word)->is_inflicted) level_search_excuse(search->level, bench_id(bench, word));
}

static sand_result weigh_turns(LevelSearch *level) {
    TurnSearch *search = level->own;
    excuse_inflicted_pieces(search);
    report_worths(search);
    report_combos(search);
    if (search->bench.hooks->search_more) search->bench.hooks->search_more(search);
    settle_margin(search);
    return note_effort(search);
}

static void release_turns(LevelSearch *level) {
    bench_close(&((TurnSearch *)level->own)->bench);
    memory_free(NULL, level->own);
}

const Solver turn_solver = {turn_practise, search_turns, weigh_turns, release_turns, .strategy_of = turn_strategy_of};
