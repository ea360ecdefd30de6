// Plays the games that are probed, and gathers what the probes find.
#include "lab/search/turns/probes.h"

#include "engine/play.h"
#include "lab/search/turns/menus.h"
#include "lab/search/turns/routine.h"
#include "lab/search/turns/tastes.h"

enum {
    PROBE_ROUND = 16,
    MOST_PROBE_GAMES = 480,
    FIRST_RELEASE_TURN = 4, // for each seat; a game of saving up is let go between this and the last
    LAST_RELEASE_TURN = 11,
    COMBO_PROBES_IN_GAME = 3,
    GOES_PER_COMBO_PROBE = 5,
    WALKS_AFTER_SAVING = 8,
    FIRST_IDLE_CHECK = 16, // commands into a walk, which most never reach
    LAST_IDLE_CHECK = 80,
    IDLE_PIECE_LIMIT = 8,
    WINNING_REPEATS = 20, // of one piece, in a walk that ends in a win by some other way than damage
};

typedef struct ProbeRecord {
    uint64_t work;
    int32_t error;
    uint32_t suspect_count;
    ComboSuspect suspects[SUSPECTS_IN_GAME];
    LoopSighting sighting; // with a `game` of 0 for none
} ProbeRecord;

typedef struct WatchedWalk {
    const LoopProbe *probe;
    int32_t seat;
    Word commonest; // by majority vote
    int32_t its_lead;
    uint32_t length;
    Word latest;   // the piece last used
    uint64_t hash; // of the state before that
    Word idle[IDLE_PIECE_LIMIT];
    uint32_t idle_count;
} WatchedWalk;

static bool walk_may_use(void *context, PieceUse use) {
    const WatchedWalk *watched = context;
    const LoopProbe *probe = watched->probe;
    if (word_list_has(probe->barred, use.piece)) return false;
    if (word_list_has((WordList){watched->idle, watched->idle_count}, use.piece)) return false;
    return !probe->only.count || !use.piece || word_list_has(probe->only, use.piece);
}

static void note_walk_use(TurnBot *tester, PieceUses *uses, PieceUse use) {
    EACH(const PieceUse, earlier, *uses) {
        if (earlier->piece == use.piece && earlier->holder == use.holder) return;
    }
    PieceUse *added = TURN_BOT_PUSH(tester, *uses);
    if (added) *added = use;
}

// An ability that can be used again and again because it does nothing at all is no loop.
static void note_if_idle(WatchedWalk *watched, State *state) {
    const bool is_checked = watched->length > FIRST_IDLE_CHECK && watched->length <= LAST_IDLE_CHECK;
    if (is_checked && watched->latest && watched->idle_count < IDLE_PIECE_LIMIT && state_hash(state) == watched->hash)
        watched->idle[watched->idle_count++] = watched->latest;
}

static void watch_walk(void *context, State *state, const Command *command) {
    WatchedWalk *watched = context;
    const LoopProbe *probe = watched->probe;
    TurnBot *tester = &probe->worker->tester;
    const TurnHooks *hooks = probe->worker->bench->hooks;
    tester->nodes += 1 + probe->worker->legal.count / 8;
    const PieceUse use = command_use(state, command);
    note_if_idle(watched, state);
    if (use_is_a_play(use)) {
        if (!watched->its_lead) watched->commonest = use.piece;
        watched->its_lead += watched->commonest == use.piece ? 2 : -1;
        if (probe->uses) note_walk_use(tester, probe->uses, use);
    }
    Command *sent = probe->sent ? TURN_BOT_PUSH(tester, *probe->sent) : NULL;
    if (sent) *sent = *command;
    if (!probe->sent && hooks->heal_enemies) hooks->heal_enemies(state, watched->seat);
    if (!question_is_open(state)) watched->latest = use.piece;
    if (++watched->length > FIRST_IDLE_CHECK && watched->length <= LAST_IDLE_CHECK) watched->hash = state_hash(state);
}

static bool ended_in_a_loop(const State *state) {
    uint32_t count;
    const Event *events = state_events(state, &count);
    return count && events[count - 1].kind == EVENT_LOOP_DETECTED;
}

LoopKind probe_loop(const LoopProbe *probe, State *state) {
    WatchedWalk watched = {probe, seat_to_act(state)};
    LoopWalk walk = {probe->seed, probe->limit, false, &probe->worker->legal, walk_may_use, watch_walk, &watched};
    state_log(state, state->logged | UINT64_C(1) << EVENT_LOOP_DETECTED);
    const LoopWalkEnd end = loop_walk(&walk, state);
    if (end == WALK_ENDLESS || (end == WALK_WON && watched.its_lead >= WINNING_REPEATS)) return LOOP_OF_COMMANDS;
    if (end == WALK_RAN_DRY && seat_to_act(state) == watched.seat && !question_is_open(state)) {
        const Command pass = pass_command(state);
        watch_walk(&watched, state, &pass);
        state_send(state, &pass);
    }
    return ended_in_a_loop(state) ? LOOP_OF_TRIGGERS : LOOP_NONE;
}

typedef struct ProbedGame {
    BenchWorker *worker;
    MeteredGame metered;
    int64_t release_turn; // until which every seat passes
    uint64_t moves;
    bool begins_go;
} ProbedGame;

// The bots have random tastes, so that every piece on offer is bought in some games.
static sand_result begin_probed_game(ProbedGame *game, BenchWorker *worker, uint64_t seed) {
    const TurnBench *bench = worker->bench;
    *game = (ProbedGame){worker, {&worker->driver, bench->hooks}, .begins_go = true};
    const TurnCandidate routine = menu_suits(bench) ? routine_of_survey(bench) : (TurnCandidate){0};
    const TurnCandidate tastes = tastes_begin(bench, &routine);
    for (int32_t seat = 0; seat < bench->seat_count; seat++)
        worker->driver.bots.items[seat]->strategy =
            candidate_strategy(&tastes, bench->setup.game, seed, seat, &worker->rooms[seat]);
    const uint32_t own_turns =
        FIRST_RELEASE_TURN + random_below(random_mix(seed), LAST_RELEASE_TURN - FIRST_RELEASE_TURN);
    if (bench->hooks->has_hands && !bench->faces_content && !tastes.has_tastes && seed / 2 % 2)
        game->release_turn = (int64_t)own_turns * bench->seat_count;
    state_log(worker->driver.state, 0);
    return driver_start(&worker->driver, seed);
}

static sand_result make_probed_move(ProbedGame *game, Move *move) {
    State *state = game->worker->driver.state;
    const int64_t turn = state->time;
    const int32_t seat = seat_to_act(state);
    *move = (Move){0, pass_command(state)};
    const bool saves = turn < game->release_turn && !question_is_open(state) && state->outcome == SAND_PLAYING;
    sand_result result = saves ? 1 : metered_plan(&game->metered, move);

    if (result > 0) result = metered_make(&game->metered, move);
    game->moves++;
    game->begins_go = move->command.kind == state->game->ruleset->pass || state->time != turn ||
                      seat_to_act(state) != seat || (game->begins_go && question_is_open(state));
    return state->outcome == SAND_PLAYING || result < 0 ? result : 0;
}

sand_result probe_replay(BenchWorker *worker, const LoopSighting *sighting, Commands *played) {
    ProbedGame game;
    sand_result result = begin_probed_game(&game, worker, sighting->game);
    while (result >= 0 && game.moves < sighting->moves) {
        Move move;
        result = make_probed_move(&game, &move);
        Command *kept = ARRAY_PUSH(&worker->bench->setup.game->allocator, *played);
        if (!kept) return SAND_ERROR_MEMORY;
        *kept = move.command;
    }
    return result;
}

static void look_for_loop(const ProbedGame *game, uint64_t seed, uint32_t walks, ProbeRecord *record) {
    TurnBot *tester = &game->worker->tester;
    for (uint32_t walk = 0; walk < walks && !record->sighting.game; walk++) {
        const LoopProbe probe = {game->worker, random_next(&tester->bot.random), LOOP_SCREEN_LENGTH};
        State *copy = tester_copy(tester, game->worker->driver.state);
        if (copy && probe_loop(&probe, copy)) record->sighting = (LoopSighting){seed, probe.seed, game->moves};
        turn_bot_drop(tester, copy);
    }
}

// Where pieces are not held in a hand, their chances come in mid-go, after a walk towards the enemy.
static void probe_position(const ProbedGame *game, uint64_t seed, uint32_t *combo_probes, ProbeRecord *record) {
    BenchWorker *worker = game->worker;
    const TurnBench *bench = worker->bench;
    State *state = worker->driver.state;
    if (state->time < game->release_turn || question_is_open(state)) return;
    if (bench->hooks->has_hands && !game->begins_go) return;
    TurnBot *tester = &worker->tester;
    const int32_t seat = seat_to_act(state);
    tester_begin(tester, state, seat, random_stream(seed, RANDOM_BOT, game->moves));
    const bool has_saved = state->time < game->release_turn + bench->seat_count && game->release_turn;
    look_for_loop(game, seed, has_saved ? WALKS_AFTER_SAVING : game->begins_go, record);
    const bool is_player = !bench->faces_content || (bench->teams[0] & seat_bit(seat));
    const uint32_t odds =
        (uint32_t)int_max(GOES_PER_COMBO_PROBE, (int64_t)(bench->survey.turns / bench->survey.games / 3));
    if (is_player && *combo_probes < COMBO_PROBES_IN_GAME &&
        (has_saved || (!game->release_turn && !random_below(random_next(&tester->bot.random), odds)))) {
        probe_combos(worker, state, record->suspects, &record->suspect_count);
        ++*combo_probes;
    }
    record->work += work_of_thinking(state, tester);
    if (tester->error) record->error = tester->error;
}

static bool play_probed_game(void *opened, uint64_t number, void *bytes) {
    BenchWorker *worker = opened;
    const TurnBench *bench = worker->bench;
    ProbeRecord *record = memset(bytes, 0, sizeof *record);
    const uint64_t seed = bench->next_seed + number;
    ProbedGame game;
    sand_result result = begin_probed_game(&game, worker, seed);
    uint32_t combo_probes = 0;
    bool goes_on = result >= 0 && worker->driver.state->outcome == SAND_PLAYING;
    while (goes_on && !record->error && !lab_is_stopping(bench->lab)) {
        probe_position(&game, seed, &combo_probes, record);
        Move move;
        result = make_probed_move(&game, &move);
        const bool is_spent =
            game.release_turn && worker->driver.state->time > game.release_turn + 2 * bench->seat_count;
        goes_on = result > 0 && !is_spent && !(record->sighting.game && combo_probes);
    }
    record->work += game.metered.work;
    if (result < 0 && result != SAND_ERROR_LIMIT) record->error = result;
    return !lab_is_stopping(bench->lab);
}

static bool is_same_set(const ComboSuspect *first, const ComboSuspect *second) {
    const WordList one = group_words(&first->pieces), other = group_words(&second->pieces);
    EACH(const Word, piece, one) {
        if (!word_list_has(other, *piece)) return false;
    }
    return one.count == other.count;
}

// In a full list it takes the place of the weakest.
static void add_suspect(ProbeResults *results, const ComboSuspect *found) {
    ComboSuspect *weakest = results->suspects;
    for (ComboSuspect *known = results->suspects; known < results->suspects + results->suspect_count; known++) {
        if (known->strength < weakest->strength) weakest = known;
        if (!is_same_set(known, found)) continue;
        const double strength = known->strength + found->strength;
        if (found->peak > known->peak) *known = *found;
        known->strength = strength;
        return;
    }
    if (results->suspect_count < SUSPECT_LIMIT)
        results->suspects[results->suspect_count++] = *found;
    else if (found->strength > weakest->strength)
        *weakest = *found;
}

static sand_result fold_probes(const Job *job, uint64_t number, const void *bytes) {
    (void)number;
    const ProbeRecord *record = bytes;
    ProbeResults *results = job->tally;
    ((const TurnBench *)job->context)->lab->games++;
    results->games++;
    results->work += record->work;
    for (uint32_t index = 0; index < record->suspect_count; index++) add_suspect(results, &record->suspects[index]);
    results->games_with_loops += record->sighting.game != 0;
    if (record->sighting.game && results->sighting_count < SIGHTING_LIMIT)
        results->sightings[results->sighting_count++] = record->sighting;
    return record->error;
}

static bool is_stronger_suspect(const void *first, const void *second, void *context) {
    (void)context;
    return ((const ComboSuspect *)first)->strength > ((const ComboSuspect *)second)->strength;
}

void probes_run(TurnBench *bench, uint64_t work, ProbeResults *out) {
    memset(out, 0, sizeof *out);
    while (!bench_is_stopped(bench) && out->games < MOST_PROBE_GAMES && out->work < work) {
        Job job = {.label = "looking for loops and combos",
                   .key = bench_job_key(bench, "probes", bench->next_seed, PROBE_ROUND),
                   .count = PROBE_ROUND,
                   .record_size = sizeof(ProbeRecord),
                   .tally = out,
                   .tally_size = sizeof *out,
                   .context = bench,
                   .open = bench_worker_open,
                   .close = bench_worker_close,
                   .make = play_probed_game,
                   .fold = fold_probes,
                   .is_open_ended = true};
        bench_fail(bench, lab_run(bench->lab, &job));
        bench_take_seeds(bench);
    }
    sort_items(out->suspects, out->suspect_count, sizeof(ComboSuspect), is_stronger_suspect, NULL);
}
