// Picks the best use of a forced piece. A careless one would measure the aim, and not the piece.
#include "bots/forcing.h"

#include "bots/turns/turn_bot.h"
#include "engine/play.h"

#define HURTS (UINT64_C(1) << EVENT_DAMAGED | UINT64_C(1) << EVENT_DIED)

static bool hurt_only_its_own(const State *after, int32_t seat) {
    uint32_t count;
    const Event *hurts = state_events(after, &count);
    for (uint32_t index = 0; index < count; index++)
        if (!(hurts[index].flags & SAND_HAS_SEAT) || hurts[index].seat != seat) return false;
    return count > 0;
}

// Tries it in a guessed world. A use that the ruleset did not propose has to show a gain.
static bool is_sound(TurnBot *tester, const Command *command, bool proposed, Num *gain) {
    State *world = turn_bot_sample_world(tester);
    if (!world) return false;
    state_log(world, HURTS);
    const Num before = turn_bot_score(tester, world);
    bool sound = turn_bot_apply(tester, world, command);
    if (sound) {
        const Num after = turn_bot_score(tester, world);
        *gain = after - before;
        sound = *gain > 0 || (proposed && after > -SCORE_DECIDED && !hurt_only_its_own(world, tester->seat));
    }
    turn_bot_drop(tester, world);
    return sound;
}

// In real time a command shows its effect only later, so there is no tester and the estimates decide.
static sand_result best_use(Bot *bot, State *state, bool proposed, Command *out) {
    const Command *best = NULL;
    Num best_value = 0;
    EACH(const Proposal, use, bot->proposals) {
        Num gain = 0;
        if (command_piece(state, &use->command) != bot->forced) continue;
        if (bot->tester && !is_sound(bot->tester, &use->command, proposed, &gain)) continue;
        if (best && use->value + gain <= best_value) continue;
        best = &use->command;
        best_value = use->value + gain;
    }
    if (bot->tester && bot->tester->error) return bot->tester->error;
    if (best) *out = *best;
    return best != NULL;
}

static bool prepare_tester(Bot *bot, const State *state, int32_t seat) {
    if (!bot->tester) bot->tester = memory_new(&bot->game->allocator, 1, sizeof(TurnBot));
    TurnBot *tester = bot->tester;
    if (!tester) return false;
    tester->bot.game = bot->game;
    tester->bot.random = bot->random;
    tester->seat = seat;
    tester->real = state;
    tester->error = SAND_OK;
    return true;
}

sand_result forcing_choose(Bot *bot, State *state, int32_t seat, Command *out) {
    if (!bot->game->ruleset->real_time && !prepare_tester(bot, state, seat)) return SAND_ERROR_MEMORY;
    sand_result result = bot_propose(bot, state, seat, &bot->proposals);
    if (result >= 0) result = best_use(bot, state, true, out);
    if (result != 0) return result;
    result = bot_propose_legal(bot, state, seat, &bot->proposals);
    return result < 0 ? result : best_use(bot, state, false, out);
}

void forcing_release(Bot *bot) {
    if (!bot->tester) return;
    turn_bot_release(&bot->tester->bot);
    memory_free(&bot->game->allocator, bot->tester);
}
