// Plays pieces singly, in pairs and in threes from one position, over two of the seat's turns in which nobody else does
// anything. What a few gain together, beyond what they gain apart, makes them suspects.
#include "lab/search/turns/probes.h"

#include "engine/play.h"

#include <math.h>

enum { PROBED_PIECE_LIMIT = 9, TRIPLES_TRIED = 48, GO_LIMIT = 40, FOLLOW_UP_LIMIT = 8, SUSPECTS_IN_POSITION = 2 };

// In units of what a usual piece gains.
#define WIN_GAIN 20.0
#define LEAST_EXCESS 0.75

typedef struct ComboProbe {
    BenchWorker *worker;
    State *start;
    Word pieces[PROBED_PIECE_LIMIT];
    uint32_t count;
    Num idle;    // the score after playing none
    double unit; // of gains
    double singles[PROBED_PIECE_LIMIT], pairs[PROBED_PIECE_LIMIT][PROBED_PIECE_LIMIT];
    ComboSuspect best[SUSPECTS_IN_POSITION];
} ComboProbe;

static bool is_essential(const BenchWorker *worker, PieceUse use) {
    return bench_facts(worker->bench, worker->tester.seat, use.piece)->is_essential;
}

static void note_playable_pieces(ComboProbe *probe, State *state) {
    if (probe->count == PROBED_PIECE_LIMIT || state_legal(state, seat_to_act(state), &probe->worker->legal) <= 0)
        return;
    EACH(const Command, command, probe->worker->legal) {
        const PieceUse use = command_use(state, command);
        if (is_essential(probe->worker, use)) continue;
        if (use.role == ROLE_PLAYED && probe->count < PROBED_PIECE_LIMIT &&
            !word_list_has((WordList){probe->pieces, probe->count}, use.piece))
            probe->pieces[probe->count++] = use.piece;
    }
}

// Attacks, and the abilities of the pieces themselves, are how many a combo pays out.
static void follow_up(BenchWorker *worker, State *state, WordList pieces) {
    TurnBot *tester = &worker->tester;
    Proposals *proposals = &tester->bot.proposals;
    for (uint32_t sent = 0; sent < FOLLOW_UP_LIMIT && state->outcome == SAND_PLAYING; sent++) {
        if (seat_to_act(state) != tester->seat || bot_propose(&tester->bot, state, tester->seat, proposals) < 0) return;
        tester->nodes += 2;
        const Proposal *best = NULL;
        EACH(const Proposal, proposal, *proposals) {
            if (proposal->value <= (best ? best->value : 0)) continue;
            const PieceUse use = command_use(state, &proposal->command);
            if (command_plays_all(state, &proposal->command)) continue;
            if (use.role == ROLE_NONE || is_essential(worker, use) ||
                (use.holder != use.piece && word_list_has(pieces, use.holder)))
                best = proposal;
        }
        if (!best || !turn_bot_apply(tester, state, &best->command)) return;
        tester_answer_questions(tester, state);
    }
}

// The score once each has been played as soon as it could be, or -SCORE_INFINITE if one never could.
static Num score_after_playing(ComboProbe *probe, WordList pieces, bool notes_pieces) {
    TurnBot *tester = &probe->worker->tester;
    State *state = tester_copy(tester, probe->start);
    if (!state) return -SCORE_INFINITE;
    const int64_t last_turn = state->time + state->seats.count;
    uint32_t played = 0;
    for (uint32_t go = 0; go < GO_LIMIT && state->outcome == SAND_PLAYING && state->time <= last_turn; go++) {
        if (seat_to_act(state) == tester->seat) {
            while (played < pieces.count && tester_play(tester, state, pieces.items[played])) played++;
            if (notes_pieces && state->outcome == SAND_PLAYING && seat_to_act(state) == tester->seat)
                note_playable_pieces(probe, state);
            if (probe->worker->bench->hooks->has_hands) follow_up(probe->worker, state, pieces);
        }
        const Command pass = pass_command(state);
        if (state->outcome != SAND_PLAYING || !turn_bot_apply(tester, state, &pass)) break;
        tester_answer_questions(tester, state);
    }
    const Num score = played == pieces.count && !state->error ? turn_bot_score(tester, state) : -SCORE_INFINITE;
    turn_bot_drop(tester, state);
    return score;
}

// What does harm need not be played, and so gains nothing.
static double gain_of_score(const ComboProbe *probe, Num score) {
    return fmax(0, fmin((double)(score - probe->idle) / NUM_ONE / probe->unit, WIN_GAIN));
}

static void weigh_singles(ComboProbe *probe) {
    Num scores[PROBED_PIECE_LIMIT];
    double gains[PROBED_PIECE_LIMIT];
    uint32_t gainers = 0;
    for (uint32_t index = 0; index < probe->count; index++) {
        const Word piece = probe->pieces[index];
        scores[index] = score_after_playing(probe, (WordList){&piece, 1}, true);
        if (scores[index] > probe->idle && scores[index] < SCORE_DECIDED)
            gains[gainers++] = (double)(scores[index] - probe->idle) / NUM_ONE;
    }
    probe->unit = fmax(median_of(gains, gainers), 1);
    for (uint32_t index = 0; index < probe->count; index++) probe->singles[index] = gain_of_score(probe, scores[index]);
}

static void offer_suspect(ComboProbe *probe, PieceGroup pieces, double excess) {
    if (excess < LEAST_EXCESS) return;
    ComboSuspect suspect = {pieces, probe->worker->tester.seat, excess * excess, excess};
    for (ComboSuspect *kept = probe->best; kept < probe->best + SUSPECTS_IN_POSITION; kept++) {
        if (suspect.peak <= kept->peak) continue;
        const ComboSuspect displaced = *kept;
        *kept = suspect;
        suspect = displaced;
    }
}

static void weigh_pairs(ComboProbe *probe) {
    for (uint32_t first = 0; first < probe->count; first++) {
        for (uint32_t second = 0; second < first; second++) {
            const PieceGroup orders[] = {{{probe->pieces[first], probe->pieces[second]}},
                                         {{probe->pieces[second], probe->pieces[first]}}};
            const double one = gain_of_score(probe, score_after_playing(probe, group_words(&orders[0]), false));
            const double other = gain_of_score(probe, score_after_playing(probe, group_words(&orders[1]), false));
            const double apart = probe->singles[first] + probe->singles[second];
            probe->pairs[first][second] = probe->pairs[second][first] = fmax(fmax(one, other), apart);
            offer_suspect(probe, orders[other > one], fmax(one, other) - apart);
        }
    }
}

// Pieces that do little alone are the likeliest parts of a combo, so of two drawn it takes the weaker.
static uint32_t draw_part(ComboProbe *probe) {
    RandomStream *random = &probe->worker->tester.bot.random;
    const uint32_t one = random_below(random_next(random), probe->count);
    const uint32_t other = random_below(random_next(random), probe->count);
    return probe->singles[one] <= probe->singles[other] ? one : other;
}

static void weigh_triples(ComboProbe *probe) {
    const uint32_t count = probe->count;
    const uint32_t draws = count < 3 ? 0 : (uint32_t)int_min(4 * count * (count - 1) * (count - 2), 2 * TRIPLES_TRIED);
    for (uint32_t draw = 0; draw < draws; draw++) {
        const uint32_t first = draw_part(probe);
        const uint32_t second = draw_part(probe);
        const uint32_t third = draw_part(probe);
        if (first == second || second == third || first == third) continue;
        const PieceGroup pieces = {{probe->pieces[first], probe->pieces[second], probe->pieces[third]}};
        const double apart = probe->pairs[first][second] + probe->pairs[second][third] + probe->pairs[first][third] -
                             probe->singles[first] - probe->singles[second] - probe->singles[third];
        offer_suspect(probe, pieces,
                      gain_of_score(probe, score_after_playing(probe, group_words(&pieces), false)) - apart);
    }
}

void probe_combos(BenchWorker *worker, const State *state, ComboSuspect *found, uint32_t *count) {
    TurnBot *tester = &worker->tester;
    ComboProbe probe = {worker, tester_copy(tester, state)};
    if (!probe.start) return;
    if (worker->bench->hooks->heal_enemies) worker->bench->hooks->heal_enemies(probe.start, tester->seat);
    probe.idle = score_after_playing(&probe, (WordList){0}, true);
    if (int_abs(probe.idle) < SCORE_DECIDED) {
        weigh_singles(&probe);
        weigh_pairs(&probe);
        weigh_triples(&probe);
    }
    turn_bot_drop(tester, probe.start);
    for (uint32_t index = 0; index < SUSPECTS_IN_POSITION && *count < SUSPECTS_IN_GAME; index++)
        if (probe.best[index].peak > 0) found[(*count)++] = probe.best[index];
}
