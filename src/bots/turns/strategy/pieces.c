// Finds the best use of one piece, by trying each of a few targets.
#include "bots/turns/strategy/pieces.h"

#include "ability/language.h"
#include "engine/play.h"
#include "sim/loadout.h"

enum { USES_TRIED = 12, ANSWER_LIMIT = 16 };

Command pass_command(const State *state) {
    return (Command){.kind = state->game->ruleset->pass, .flags = SAND_HAS_SEAT, .seat = seat_to_act(state)};
}

bool question_is_open(State *state) {
    const Command pass = pass_command(state);
    return state->outcome == SAND_PLAYING && state_check(state, &pass, NULL);
}

void tester_begin(TurnBot *tester, const State *state, int32_t seat, RandomStream random) {
    tester->bot.game = state->game;
    tester->bot.random = random;
    tester->seat = seat;
    tester->real = state;
    tester->nodes = tester->guesses = tester->draws = 0;
    tester->error = SAND_OK;
}

void tester_release(TurnBot *tester) {
    if (!tester->bot.game) return;
    array_free(&tester->bot.game->allocator, &tester->bot.legal.raw);
    array_free(&tester->bot.game->allocator, &tester->bot.proposals.raw);
    turn_bot_release(&tester->bot);
}

State *tester_copy(TurnBot *tester, const State *state) {
    State *copy = turn_bot_copy(tester, state);
    if (copy && !copy->weights) copy->weights = state->game->weights;
    tester->nodes++;
    return copy;
}

static bool is_aimed_at_enemy(State *state, const Command *command) {
    const Language *language = language_of(state);
    State *played = state_of_play(state);
    const int32_t side = language && played && command->target ? language->seat_of(played, command->target) : -1;
    return side >= 0 && !seats_allied(&state->seats, side, command->seat);
}

// A piece whose worth no score shows, such as a mark for a later blow, is taken to be meant for an enemy.
static Num score_of_command(TurnBot *tester, State *state, const Command *command) {
    State *after = turn_bot_try(tester, state, command);
    if (!after) return -SCORE_INFINITE;
    const Num score = turn_bot_sign(tester, state) * turn_bot_score(tester, after);
    turn_bot_drop(tester, after);
    return score + is_aimed_at_enemy(state, command);
}

// Of many commands it tries some that are spread evenly.
static const Command *best_of_commands(TurnBot *tester, State *state, const Commands *commands) {
    if (commands->count <= 1) return commands->count ? commands->items : NULL;
    const uint32_t tries = (uint32_t)int_min(commands->count, USES_TRIED);
    const Command *best = NULL;
    Num highest = -SCORE_INFINITE;
    for (uint32_t attempt = 0; attempt < tries; attempt++) {
        const Command *command = &commands->items[(uint64_t)attempt * commands->count / tries];
        const Num score = score_of_command(tester, state, command);
        if (score <= highest) continue;
        highest = score;
        best = command;
    }
    return best;
}

static bool list_for_tester(TurnBot *tester, State *state) {
    const sand_result result = state_legal(state, seat_to_act(state), &tester->bot.legal);
    if (result == SAND_ERROR_MEMORY) tester->error = result;
    return result > 0 && !tester->error;
}

static bool plays_piece(State *state, const Command *command, Word piece) {
    const PieceUse use = command_use(state, command);
    return use.piece == piece && use_is_a_play(use);
}

// Where a piece has too many uses to try, as one that is aimed at any hex, the ruleset's own aim comes first.
static void prefer_proposed_uses(TurnBot *tester, State *state, Word piece) {
    Bot *bot = &tester->bot;
    if (bot_propose(bot, state, seat_to_act(state), &bot->proposals) < 0) return;
    uint32_t kept = 0;
    EACH(const Proposal, proposal, bot->proposals) {
        if (kept < bot->legal.count && plays_piece(state, &proposal->command, piece))
            bot->legal.items[kept++] = proposal->command;
    }
    if (kept) bot->legal.count = kept;
}

bool tester_best_play(TurnBot *tester, State *state, Word piece, Command *out) {
    if (!list_for_tester(tester, state)) return false;
    Commands *uses = &tester->bot.legal;
    uint32_t kept = 0;
    EACH(const Command, command, *uses) {
        if (plays_piece(state, command, piece)) uses->items[kept++] = *command;
    }
    uses->count = kept;
    const Knowledge *knowledge = state->game->ruleset->knowledge;
    if (kept > USES_TRIED && knowledge && knowledge->propose) prefer_proposed_uses(tester, state, piece);
    const Command *best = best_of_commands(tester, state, uses);
    if (best) *out = *best;
    return best != NULL;
}

void tester_answer_questions(TurnBot *tester, State *state) {
    for (uint32_t answers = 0; answers < ANSWER_LIMIT && !state->error && question_is_open(state); answers++) {
        const Command *best =
            list_for_tester(tester, state) ? best_of_commands(tester, state, &tester->bot.legal) : NULL;
        if (!best || !turn_bot_apply(tester, state, best)) return;
    }
}

bool tester_play(TurnBot *tester, State *state, Word piece) {
    Command command;
    if (state->outcome != SAND_PLAYING || seat_to_act(state) != tester->seat) return false;
    if (!tester_best_play(tester, state, piece, &command) || !turn_bot_apply(tester, state, &command)) return false;
    tester_answer_questions(tester, state);
    return true;
}
