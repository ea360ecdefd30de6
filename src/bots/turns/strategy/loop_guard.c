// Keeps a bot out of loops that gain a little each time round and never win, such as a free card that makes itself.
#include "bots/turns/strategy/guide.h"
#include "bots/turns/strategy/loop_walk.h"

enum {
    SUSPECT_USES = 8,                // of one piece in a go, at which it looks where the repeats lead
    ENDLESS_USES = 1,                // that it allows itself in a go, of a piece that is known to lead nowhere
    GUARD_WALK = TURN_BOT_RUN_LIMIT, // a longer way to a win would be cut short in any case
};

static bool is_known_endless(const LoopGuard *loops, Word piece) {
    EACH(const Word, endless, loops->endless) {
        if (*endless == piece) return true;
    }
    return false;
}

static uint64_t usable_pieces_mask(TurnGuide *guide, State *state) {
    uint64_t mask = 0;
    if (bot_legal(&guide->tester.bot, state, guide->seat, &guide->legal) < 0) return 0;
    EACH(const Command, command, guide->legal) {
        const PieceUse use = command_use(state, command);
        if (use.holder) mask |= UINT64_C(1) << state->game->words.entries.items[use.piece].hash % 64;
    }
    return mask;
}

static LoopWalkEnd walk_on_in_a_guess(TurnGuide *guide) {
    TurnBot *tester = &guide->tester;
    State *world = turn_bot_sample_world(tester);
    if (!world) return WALK_STOPPED;
    LoopWalk walk = {random_next(&tester->bot.random), GUARD_WALK, .aims_to_win = true, &tester->bot.legal};
    const LoopWalkEnd end = loop_walk(&walk, world);
    turn_bot_drop(tester, world);
    return end;
}

// A loop that led nowhere is tested again once there is a new ability to spend its gains on.
static bool needs_loop_test(TurnGuide *guide, State *state, const PieceCount *used) {
    if (!is_known_endless(&guide->loops, used->piece)) return used->count >= SUSPECT_USES;
    return usable_pieces_mask(guide, state) & ~guide->loops.tested;
}

void guide_guard_loops(TurnGuide *guide, State *state) {
    LoopGuard *loops = &guide->loops;
    if (loops->is_cleared || (guide->commands < SUSPECT_USES && !loops->endless.count)) return;
    if (question_is_open(state)) return;
    EACH(const PieceCount, used, guide->uses) {
        if (!needs_loop_test(guide, state, used)) continue;
        loops->is_cleared = walk_on_in_a_guess(guide) != WALK_ENDLESS;
        if (loops->is_cleared) return;
        loops->tested |= usable_pieces_mask(guide, state);
        Word *endless = is_known_endless(loops, used->piece) ? NULL : TURN_BOT_PUSH(&guide->tester, loops->endless);
        if (endless) *endless = used->piece;
    }
    EACH(const Word, endless, loops->endless) {
        if (guide_uses_of(guide, *endless) >= ENDLESS_USES) guide_bar(guide, (BarredPiece){*endless, true});
    }
}
