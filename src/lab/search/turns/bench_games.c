// Plays the games of a trial under its conditions, scores them, and counts the work.
#include "lab/search/turns/menus.h"

#include "bots/turns/strategy/guide.h"
#include "engine/play.h"
#include "sim/loadout.h"

#include <math.h>

enum {
    ENTITIES_PER_COPY = 64,  // a state with so many takes as long again to copy
    ENTITIES_PER_GUESS = 12, // so many add a unit to guessing a world
    ROUTINE_WORK = 2,        // of a command that takes no thought
    CASCADE_WORK = 120,      // of a loop of triggers, which is cut short
    GAME_WORK_LIMIT = 1000000,
};

#define SCORE_SHARE 0.05  // of a trial's score that the game's own score can move, to rank equal outcomes
#define GRADED_SHARE 0.75 // the same, in a graded one

static uint64_t entities_made(State *state) {
    const State *played = state_of_play(state);
    return played ? played->last_id : 0;
}

uint64_t work_of_thinking(State *state, const TurnBot *thinker) {
    const uint64_t entities = entities_made(state);
    return (uint64_t)thinker->nodes * (ENTITIES_PER_COPY + entities) / (2 * ENTITIES_PER_COPY) +
           (uint64_t)thinker->guesses * entities / ENTITIES_PER_GUESS + (uint64_t)thinker->draws * CASCADE_WORK;
}

static sand_result ends_at_limit(sand_result result) {
    return result == SAND_ERROR_LIMIT ? 0 : result;
}

sand_result metered_plan(MeteredGame *game, Move *move) {
    State *state = game->driver->state;
    if (state->outcome != SAND_PLAYING || game->work > GAME_WORK_LIMIT) return 0;
    Bot *bot = game->driver->bots.items[seat_to_act(state)];
    const uint64_t looks = bot->looks, noted_work = bot->asker.notes ? bot->asker.notes->work : 0;
    const sand_result result = driver_plan(game->driver, 0, move);
    const bool has_thought = bot->looks != looks;
    game->work +=
        has_thought ? game->hooks->command_cost : ROUTINE_WORK + entities_made(state) / (4 * ENTITIES_PER_COPY);
    if (bot->asker.notes) game->work += bot->asker.notes->work - noted_work;
    if (bot->guide) game->work += work_of_thinking(state, &bot->guide->tester);
    if (has_thought && bot->kind->practises) {
        const TurnBot *thinker = (const TurnBot *)bot;
        game->work += game->hooks->try_cost * (uint64_t)thinker->nodes + work_of_thinking(state, thinker);
    }
    return ends_at_limit(result);
}

sand_result metered_make(MeteredGame *game, const Move *move) {
    State *state = game->driver->state;
    state->weights = state->game->weights; // a loop of triggers is cut short, as in a bot's thinking
    const sand_result result = driver_make(game->driver, move);
    state->weights = NULL;
    if (state->outcome == SAND_DRAW) game->work += CASCADE_WORK;
    return ends_at_limit(result);
}

double lead_of_seat(State *state, int32_t seat) {
    const Ruleset *ruleset = state->game->ruleset;
    Num own = 0, best_rival = -NUM_LIMIT;
    if (state->error) return 0;
    if (ruleset->battles || !game_score_of(state, seat, &own)) {
        const double score = ruleset->score ? (double)ruleset->score(state) / NUM_ONE : 0;
        return seats_allied(&state->seats, 0, seat) ? score : -score;
    }
    for (int32_t rival = 0; rival < state->seats.count; rival++) {
        Num theirs = 0;
        if (!seats_allied(&state->seats, seat, rival) && game_score_of(state, rival, &theirs))
            best_rival = int_max(best_rival, theirs);
    }
    return (double)(own - (best_rival == -NUM_LIMIT ? 0 : best_rival)) / NUM_ONE;
}

static double score_of_game(const TurnBench *bench, const TurnCandidate *candidate, State *state) {
    const int32_t outcome = state_outcome(state, bench->seat);
    const bool has_rivals = bench->teams[bench->seat] != seats_all(&state->seats);
    const bool is_tied = outcome == SAND_DRAW || (outcome != SAND_DEFEAT && has_rivals && !bench->faces_content);
    const double share = outcome == SAND_VICTORY ? 1 : is_tied ? 0.5 : 0;
    const double graded = candidate->is_graded                 ? GRADED_SHARE
                          : has_rivals && !bench->hooks->grade ? 0
                                                               : 2 * SCORE_SHARE;
    if (graded <= 0 || state->error || !bench->survey.games) return share;
    if (bench->hooks->grade) return (1 - graded) * share + graded * bench->hooks->grade(state);
    const double lead = lead_of_seat(state, bench->seat);
    const double usual = fmax(bench->survey.score / (double)bench->survey.games, 1);
    return (1 - graded) * share + graded * (1 + lead / (fabs(lead) + usual)) / 2;
}

Word bench_gift(const TurnBench *bench, uint64_t seed, uint32_t index) {
    return bench->gifts.items[random_below(random_mix(random_mix(seed) + index), bench->gifts.count)];
}

static void set_up_conditions(const TurnBench *bench, const TurnCandidate *candidate, State *state, uint64_t seed) {
    if (candidate->stacked.pieces[0] || candidate->withheld.pieces[0])
        bench->hooks->stack_deck(state, bench->seat, group_words(&candidate->stacked),
                                 group_words(&candidate->withheld));
    for (uint32_t index = 0; index < candidate->gift_count && state->outcome == SAND_PLAYING; index++)
        bench->hooks->give(state, bench_gift(bench, seed, index));
}

// Scales each enemy as it appears. In a run, ids begin again in each battle.
typedef struct EnemyScaling {
    double factor;
    uint64_t battle_seed;
    Id unscaled;
} EnemyScaling;

static void scale_new_enemies(const TurnBench *bench, State *state, EnemyScaling *scaling) {
    const State *played = state_of_play(state);
    if (!played || state->outcome != SAND_PLAYING) return;
    if (played->seed != scaling->battle_seed) scaling->unscaled = 1;
    if (played->last_id >= scaling->unscaled) bench->hooks->scale_enemies(state, scaling->unscaled, scaling->factor);
    scaling->battle_seed = played->seed;
    scaling->unscaled = played->last_id + 1;
}

static sand_result plan_bench_move(MeteredGame *game, const TurnBench *bench, const TurnCandidate *candidate,
                                   Move *move) {
    State *state = game->driver->state;
    if (!candidate->idle_from || state->time < candidate->idle_from || state->outcome != SAND_PLAYING ||
        (bench->teams[bench->seat] & seat_bit(seat_to_act(state))) || question_is_open(state))
        return metered_plan(game, move);
    *move = (Move){0, pass_command(state)};
    return 1;
}

// False if the lab is stopping.
static bool play_bench_game(BenchWorker *worker, const TurnCandidate *candidate, uint64_t seed, double octaves,
                            Trial *trial) {
    const TurnBench *bench = worker->bench;
    State *state = worker->driver.state;
    MeteredGame game = {&worker->driver, bench->hooks};
    state_log(state, 0);
    sand_result result = ends_at_limit(driver_start(&worker->driver, seed));
    if (result >= 0 && !state->error) set_up_conditions(bench, candidate, state, seed);
    const bool scales = bench_scores_margins(bench) || candidate->gift_count;
    EnemyScaling scaling = {exp2(octaves), .unscaled = 1};
    bool awaits_offer = candidate->offered;
    for (bool goes_on = result >= 0 && !state->error; goes_on; goes_on = result > 0) {
        if (lab_is_stopping(bench->lab)) return false;
        if (awaits_offer) awaits_offer = !bench->hooks->put_on_offer(state, candidate->offered);
        if (scales && !awaits_offer) scale_new_enemies(bench, state, &scaling);
        Move move;
        result = plan_bench_move(&game, bench, candidate, &move);
        if (result > 0) result = metered_make(&game, &move);
    }
    trial->steps += game.work;
    trial->games++;
    if (result < 0) trial->error = result;
    return true;
}

static void seat_follows(BenchWorker *worker, int32_t seat, const TurnCandidate *candidate, uint64_t trial_seed,
                         uint64_t game_seed) {
    const TurnBench *bench = worker->bench;
    TurnCandidate drawn;
    if (candidate->uses_menu) {
        drawn = menu_draw(bench->menu, candidate, game_seed, seat);
        candidate = &drawn;
    }
    worker->driver.bots.items[seat]->strategy =
        candidate_strategy(candidate, bench->setup.game, trial_seed, seat, &worker->rooms[seat]);
}

// With tastes, each seat like the bench's own has some too, or else the candidate would be hopelessly outplayed.
static void seat_candidate(BenchWorker *worker, const TurnCandidate *candidate, uint64_t trial_seed,
                           uint64_t game_seed) {
    const TurnBench *bench = worker->bench;
    if (candidate->leaves_bots) return;
    seat_follows(worker, bench->seat, candidate, trial_seed, game_seed);
    const TurnCandidate *rival = bench->rivals.count ? bench->rivals.items[bench_rival_of(bench, trial_seed)] : NULL;
    if (candidate->has_tastes) rival = candidate;
    const SeatMask rivals = rival ? bench_rivals_alike(bench) : 0;
    for (int32_t seat = 0; seat < bench->seat_count; seat++)
        if (rivals & seat_bit(seat)) seat_follows(worker, seat, rival, trial_seed, game_seed);
}

// The start is moved a little with the seed, so that a mean of many is finer than one.
static bool find_turning_point(BenchWorker *worker, const TurnCandidate *candidate, uint64_t seed, Trial *trial) {
    const uint32_t games = worker->bench->margin_games;
    const double finest = (double)MARGIN_OCTAVES / (1U << games);
    double octaves = finest * ((double)random_below(random_mix(seed), 2001) / 1000 - 1), step = MARGIN_OCTAVES;
    uint32_t wins = 0;
    seat_candidate(worker, candidate, seed, seed);
    for (uint32_t game = 0; game < games && !trial->error; game++) {
        if (!play_bench_game(worker, candidate, seed, octaves, trial)) return false;
        step /= 2;
        const bool has_won = state_outcome(worker->driver.state, 0) == SAND_VICTORY;
        wins += has_won;
        octaves += has_won ? step : -step;
    }
    trial->score = octaves;
    if (!worker->bench->checks_ends || trial->error || (wins && wins < games)) return true;
    const double end = wins ? MARGIN_OCTAVES : -MARGIN_OCTAVES;
    if (!play_bench_game(worker, candidate, seed, end, trial)) return false;
    if ((state_outcome(worker->driver.state, 0) == SAND_VICTORY) == (wins > 0)) trial->score = end;
    return true;
}

static bool play_for_share(BenchWorker *worker, const TurnCandidate *candidate, uint64_t seed, Trial *trial) {
    const uint32_t games = bench_games_in_trial(worker->bench);
    State *state = worker->driver.state;
    for (uint32_t game = 0; game < games; game++) {
        seat_candidate(worker, candidate, seed, seed + game);
        if (!play_bench_game(worker, candidate, seed + game, (double)candidate->hardship / 1000, trial)) return false;
        const double score = score_of_game(worker->bench, candidate, state);
        if (!game) trial->notes[NOTE_FIRST_SCORE] = score;
        trial->notes[NOTE_TURNS] += (double)state->time / games;
        trial->score += score / games;
    }
    return true;
}

bool bench_play_trial(void *opened, const void *candidate, uint64_t seed, Trial *trial) {
    BenchWorker *worker = opened;
    const TurnBench *bench = worker->bench;
    const Strategy *own[SEAT_LIMIT] = {0};
    for (int32_t seat = 0; seat < bench->seat_count; seat++) own[seat] = worker->driver.bots.items[seat]->strategy;
    const bool played =
        (bench_scores_margins(bench) ? find_turning_point : play_for_share)(worker, candidate, seed, trial);
    for (int32_t seat = 0; seat < bench->seat_count; seat++) worker->driver.bots.items[seat]->strategy = own[seat];
    return played;
}
