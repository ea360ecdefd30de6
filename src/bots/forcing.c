// Picks the best use of a forced piece. A careless one would measure the aim, and not the piece.
#include "bots/forcing.h"

#include "bots/thinker.h"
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
static bool is_sound(Thinker *judge, const Command *command, bool proposed, Num *gain) {
    State *world = thinker_guess(judge);
    if (!world) return false;
    state_log(world, HURTS);
    const Num before = thinker_score(judge, world);
    bool sound = thinker_apply(judge, world, command);
    if (sound) {
        const Num after = thinker_score(judge, world);
        *gain = after - before;
        sound = *gain > 0 || (proposed && after > -SCORE_DECIDED && !hurt_only_its_own(world, judge->seat));
    }
    thinker_drop(judge, world);
    return sound;
}

// In real time a command shows its effect only later, so there is no judge and the estimates decide.
static sand_result best_use(Bot *bot, State *state, bool proposed, Command *out) {
    const Command *best = NULL;
    Num best_value = 0;
    EACH(const Proposal, use, bot->proposals) {
        Num gain = 0;
        if (command_piece(state, &use->command) != bot->forced) continue;
        if (bot->judge && !is_sound(bot->judge, &use->command, proposed, &gain)) continue;
        if (best && use->value + gain <= best_value) continue;
        best = &use->command;
        best_value = use->value + gain;
    }
    if (bot->judge && bot->judge->error) return bot->judge->error;
    if (best) *out = *best;
    return best != NULL;
}

static bool brief_judge(Bot *bot, const State *state, int32_t seat) {
    if (!bot->judge) bot->judge = memory_new(&bot->game->allocator, 1, sizeof(Thinker));
    Thinker *judge = bot->judge;
    if (!judge) return false;
    judge->bot.game = bot->game;
    judge->bot.random = bot->random;
    judge->seat = seat;
    judge->real = state;
    judge->error = SAND_OK;
    return true;
}

sand_result forcing_choose(Bot *bot, State *state, int32_t seat, Command *out) {
    if (!bot->game->ruleset->real_time && !brief_judge(bot, state, seat)) return SAND_ERROR_MEMORY;
    sand_result result = bot_propose(bot, state, seat, &bot->proposals);
    if (result >= 0) result = best_use(bot, state, true, out);
    if (result != 0) return result;
    result = bot_propose_legal(bot, state, seat, &bot->proposals);
    return result < 0 ? result : best_use(bot, state, false, out);
}

void forcing_release(Bot *bot) {
    if (!bot->judge) return;
    thinker_release(&bot->judge->bot);
    memory_free(&bot->game->allocator, bot->judge);
}
