// A few games that show which pieces each seat can play or take, and what a game costs.
#include "lab/search/turns/bench.h"

#include "engine/play.h"

#include <math.h>

enum { SURVEY_ROUND = 8, SURVEY_GAMES = 64, SURVEY_WORK = 150000, MOST_SURVEY_WORK = 600000, WHIM_STEPS = 1000 };

#define ALIKE_SHARE 0.75 // of the pieces that either seat met, both must have

// The record of one game, and the tally of all. The facts follow, by seat and then word.
typedef struct SurveyRecord {
    SurveyTotals totals;
    int64_t error;
    PieceFacts facts[];
} SurveyRecord;

typedef struct SurveyedGame {
    BenchWorker *worker;
    SurveyRecord *record;
    uint32_t go;           // counts from 1
    uint32_t *seen, *used; // by word: the last go in which it was
    uint32_t *taken;       // by word: how often
    uint32_t *owned;       // by seat and then word: 1 more than the copies after its latest gain, or 0 before any
    RandomStream whims;
    bool aims_high; // every purchase is a whim, and nearly always the dearest
} SurveyedGame;

static uint32_t surveyed_words(const TurnBench *bench) {
    return bench->setup.game->words.entries.count;
}

static size_t survey_record_size(const TurnBench *bench) {
    const size_t facts = (size_t)bench->seat_count * surveyed_words(bench) * sizeof(PieceFacts);
    return sizeof(SurveyRecord) + (facts + 7) / 8 * 8;
}

static PieceFacts *surveyed_facts(const SurveyedGame *game, int32_t seat, Word piece) {
    return &game->record->facts[(size_t)seat * surveyed_words(game->worker->bench) + piece];
}

// What is seldom on offer is taken to be dear, and the dearest pieces are met only by a seat that buys well.
static double weight_of_whim(const SurveyedGame *game, const PieceFacts *facts, Word piece) {
    return 1 / (pow(1.0 + facts->offers, game->aims_high ? 6 : 2) * pow(1.0 + game->taken[piece], 2));
}

// Returns one of the commands that lead to taking a piece, drawn at random, or NULL.
static const Command *note_chances(SurveyedGame *game, State *state) {
    const int32_t seat = seat_to_act(state);
    const Command *whim = NULL;
    double whims = 0;
    state_legal(state, seat, &game->worker->legal);
    EACH(const Command, command, game->worker->legal) {
        const PieceUse use = command_use(state, command);
        PieceFacts *facts = surveyed_facts(game, seat, use.piece);
        facts->is_asked_for |= use.role == ROLE_CHOSEN;
        if (use.role == ROLE_NONE || use.role == ROLE_CHOSEN) continue;
        if (use.holder) facts->holder = use.holder;
        facts->is_shop |= use.role == ROLE_SHOP;
        facts->offers += use.role == ROLE_TAKEN;
        facts->is_aimed |= use.role == ROLE_PLAYED && command->target;
        facts->is_in_play_all |= play_all_includes(state, command);
        if (use.role != ROLE_PLAYED) {
            const double weight = weight_of_whim(game, facts, use.piece);
            whims += weight;
            if (random_below(random_next(&game->whims), WHIM_STEPS) < WHIM_STEPS * weight / whims) whim = command;
        }
        if (use.role == ROLE_TAKEN || game->seen[use.piece] == game->go) continue;
        game->seen[use.piece] = game->go;
        facts->chances++;
    }
    return whim;
}

static void note_use(SurveyedGame *game, int32_t seat, Word piece) {
    surveyed_facts(game, seat, piece)->uses += game->used[piece] != game->go;
    game->used[piece] = game->go;
}

// Before it is sent: what it plays, and what it is put before.
static void note_order(SurveyedGame *game, State *state, const Command *sent) {
    const int32_t seat = seat_to_act(state);
    const PieceUse picked = command_use(state, sent);
    EACH(const Command, command, game->worker->legal) {
        const PieceUse use = command_use(state, command);
        if (use.role != ROLE_PLAYED) continue;
        if (play_all_includes(state, command)) {
            if (command_plays_all(state, sent)) note_use(game, seat, use.piece);
        } else if (picked.role == ROLE_PLAYED && !picked.holder && !use.holder && use.piece != picked.piece) {
            surveyed_facts(game, seat, picked.piece)->picks++;
            surveyed_facts(game, seat, use.piece)->passes_over++;
        }
    }
}

static void note_played(SurveyedGame *game, const State *state, int32_t seat, PieceUse use) {
    if (!use_is_a_play(use)) return;
    PieceFacts *facts = surveyed_facts(game, seat, use.piece);
    note_use(game, seat, use.piece);
    uint32_t count;
    const Event *hits = state_events(state, &count);
    for (uint32_t index = 0; index < count; index++)
        facts->deals_damage |= hits[index].kind == EVENT_DAMAGED && (hits[index].flags & SAND_HAS_SEAT) &&
                               !seats_allied(&state->seats, hits[index].seat, seat);
}

// The same events also move a seat's own cards about, which leaves it with as many as before.
static void note_gains(SurveyedGame *game, State *state, SeatMask victims) {
    const TurnBench *bench = game->worker->bench;
    uint32_t count;
    const Event *events = state_events(state, &count);
    for (const Event *event = events; event < events + count && !state->error; event++) {
        if (!((bench->hooks->gain_events >> event->kind) & 1) || !(event->flags & SAND_HAS_SEAT)) continue;
        const Word piece = event->entity_template;
        uint32_t *owned = &game->owned[(size_t)event->seat * surveyed_words(bench) + piece];
        const uint32_t copies = (uint32_t)state->game->ruleset->knowledge->copies_owned(state, event->seat, piece);
        const bool has_more =
            *owned ? copies >= *owned : copies && !bench->hooks->is_dealt(bench->setup.level, event->seat, piece);
        *owned = copies + 1;
        if (has_more && (victims & seat_bit(event->seat)))
            surveyed_facts(game, event->seat, piece)->is_inflicted = true;
    }
}

// Where the bot would pass or take a piece, it takes one at random instead, so that it meets what those lead to.
static sand_result survey_move(SurveyedGame *game, MeteredGame *metered) {
    State *state = metered->driver->state;
    Move move;
    sand_result result = metered_plan(metered, &move);
    if (result <= 0) return result;
    const int32_t seat = seat_to_act(state);
    const Command *whim = note_chances(game, state);
    const bool passes = move.command.kind == state->game->ruleset->pass;
    const bool may_follow_whim = passes || command_use(state, &move.command).role == ROLE_TAKEN;
    if (whim && may_follow_whim && (game->aims_high || random_below(random_next(&game->whims), 2)))
        move.command = *whim;
    const PieceUse use = command_use(state, &move.command);
    game->taken[use.piece] += use.role == ROLE_TAKEN;
    const int64_t turn = state->time;
    note_order(game, state, &move.command);
    state_clear_events(state);
    result = metered_make(metered, &move);
    note_played(game, state, seat, use);
    // What a seat gains as its turn begins is no doing of the rival who passed.
    note_gains(game, state, state->time == turn ? (SeatMask)~game->worker->bench->teams[seat] : 0);
    game->go += move.command.kind == state->game->ruleset->pass || state->time != turn;
    return result;
}

static void note_on_sale(const SurveyedGame *game, State *state) {
    const TurnBench *bench = game->worker->bench;
    for (Word word = FIRST_CONTENT_WORD; bench->hooks->is_on_sale && word < surveyed_words(bench); word++)
        if (!state->error && bench->hooks->is_on_sale(state, word))
            for (int32_t seat = 0; seat < bench->seat_count; seat++)
                surveyed_facts(game, seat, word)->is_on_sale = true;
}

// What was never within a shopper's means counts as offered once, so that it is not overlooked.
static void note_unaffordable(const SurveyedGame *game, int32_t seat) {
    const uint32_t words = surveyed_words(game->worker->bench);
    PieceFacts *facts = surveyed_facts(game, seat, 0);
    bool shops = false;
    for (Word word = FIRST_CONTENT_WORD; word < words; word++) shops |= facts[word].offers > 0;
    for (Word word = FIRST_CONTENT_WORD; shops && word < words; word++)
        facts[word].offers += facts[word].is_on_sale && !facts[word].offers;
}

static bool survey_game(void *opened, uint64_t number, void *record) {
    BenchWorker *worker = opened;
    const TurnBench *bench = worker->bench;
    const uint64_t seed = bench->next_seed + bench->survey.games + number;
    const size_t words = surveyed_words(bench);
    uint32_t *marks = memory_new(NULL, (3 + (size_t)bench->seat_count) * words, sizeof *marks);
    SurveyedGame game = {.worker = worker,
                         .record = memset(record, 0, survey_record_size(bench)),
                         .go = 1,
                         .seen = marks,
                         .used = marks ? marks + words : NULL,
                         .taken = marks ? marks + 2 * words : NULL,
                         .owned = marks ? marks + 3 * words : NULL,
                         .whims = random_stream(seed, RANDOM_BOT, 0),
                         .aims_high = number / 2 % 2};
    MeteredGame metered = {&worker->driver, bench->hooks};
    State *state = worker->driver.state;
    state_log(state, UINT64_C(1) << EVENT_DAMAGED | bench->hooks->gain_events);
    sand_result result = marks ? driver_start(&worker->driver, seed) : SAND_ERROR_MEMORY;
    if (result >= 0) note_on_sale(&game, state);
    for (bool goes_on = result >= 0; goes_on && !lab_is_stopping(bench->lab); goes_on = result > 0)
        result = survey_move(&game, &metered);
    memory_free(NULL, marks);
    if (result >= 0) note_on_sale(&game, state);
    for (int32_t seat = 0; seat < bench->seat_count; seat++) note_unaffordable(&game, seat);
    const double lead = result >= 0 ? lead_of_seat(state, 0) : 0;
    game.record->totals = (SurveyTotals){1, metered.work, (uint64_t)state->time, fabs(lead)};
    game.record->error = result < 0 && result != SAND_ERROR_LIMIT ? result : 0;
    return !lab_is_stopping(bench->lab);
}

static sand_result fold_survey(const Job *job, uint64_t number, const void *bytes) {
    (void)number;
    const TurnBench *bench = job->context;
    const SurveyRecord *record = bytes;
    SurveyRecord *sum = job->tally;
    sum->totals.games++;
    sum->totals.work += record->totals.work;
    sum->totals.turns += record->totals.turns;
    sum->totals.score += record->totals.score;
    for (size_t index = 0; index < (size_t)bench->seat_count * surveyed_words(bench); index++) {
        const PieceFacts *met = &record->facts[index];
        PieceFacts *facts = &sum->facts[index];
        facts->chances += met->chances;
        facts->uses += met->uses;
        facts->offers += met->offers;
        facts->picks += met->picks;
        facts->passes_over += met->passes_over;
        facts->is_on_sale |= met->is_on_sale;
        facts->is_inflicted |= met->is_inflicted;
        facts->is_aimed |= met->is_aimed;
        facts->is_in_play_all |= met->is_in_play_all;
        facts->deals_damage |= met->deals_damage;
        facts->is_shop |= met->is_shop;
        facts->is_asked_for |= met->is_asked_for;
        if (!facts->holder) facts->holder = met->holder;
    }
    bench->lab->games++;
    return (sand_result)record->error;
}

static bool seat_met(const TurnBench *bench, int32_t seat, Word piece) {
    return bench_facts(bench, seat, piece)->chances || bench_facts(bench, seat, piece)->offers;
}

static void list_pieces_met(TurnBench *bench) {
    Word *words = arena_new(&bench->arena, surveyed_words(bench), sizeof *words);
    uint32_t count = 0;
    for (Word word = FIRST_CONTENT_WORD; words && word < surveyed_words(bench); word++) {
        bool is_met = false;
        for (int32_t seat = 0; seat < bench->seat_count; seat++) is_met |= seat_met(bench, seat, word);
        if (is_met) words[count++] = word;
    }
    sort_items(words, count, sizeof *words, bench_id_is_first, bench);
    bench->words = (WordList){words, count};
}

// How many pieces have been on offer, and how many of those have come into a hand.
static uint32_t count_offers_met(const TurnBench *bench) {
    uint32_t count = 0;
    for (Word word = FIRST_CONTENT_WORD; word < surveyed_words(bench); word++)
        for (int32_t seat = 0; seat < bench->seat_count; seat++)
            if (bench_facts(bench, seat, word)->offers) count += 1 + (bench_facts(bench, seat, word)->chances > 0);
    return count;
}

// It takes longer while it still meets new offers, as the later stages know of no others.
sand_result bench_survey(TurnBench *bench) {
    SurveyRecord *sum = arena_new(&bench->arena, 1, survey_record_size(bench));
    if (!sum) return SAND_ERROR_MEMORY;
    bench->facts = sum->facts;
    sand_result result = SAND_OK;
    uint64_t work = SURVEY_WORK;
    while (result >= 0 && !bench->lab->interrupted && sum->totals.games < SURVEY_GAMES && sum->totals.work < work) {
        const uint32_t met = count_offers_met(bench);
        Job job = {.label = bench->optimiser.label,
                   .key = bench_job_key(bench, "survey", bench->next_seed + sum->totals.games, SURVEY_ROUND),
                   .count = SURVEY_ROUND,
                   .record_size = survey_record_size(bench),
                   .tally = sum,
                   .tally_size = survey_record_size(bench),
                   .context = bench,
                   .open = bench_worker_open,
                   .close = bench_worker_close,
                   .make = survey_game,
                   .fold = fold_survey,
                   .is_open_ended = true};
        result = lab_run(bench->lab, &job);
        bench->survey = sum->totals;
        work = count_offers_met(bench) > met ? MOST_SURVEY_WORK : SURVEY_WORK;
    }
    bench_take_seeds(bench);
    list_pieces_met(bench);
    return result;
}

bool bench_seats_alike(const TurnBench *bench, int32_t one, int32_t other) {
    uint32_t either = 0, both = 0;
    EACH(const Word, piece, bench->words) {
        either += seat_met(bench, one, *piece) || seat_met(bench, other, *piece);
        both += seat_met(bench, one, *piece) && seat_met(bench, other, *piece);
    }
    return both >= ALIKE_SHARE * either;
}
