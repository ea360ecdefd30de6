// Picks the best use of a forced piece. With a careless one, the lab would measure bad aim and not the piece.
#include "bots/forcing.h"

#include "bots/turns/turn_bot.h"
#include "engine/play.h"

#define HURTS (UINT64_C(1) << EVENT_DAMAGED | UINT64_C(1) << EVENT_DIED)

enum { OTHERS_BETWEEN_FORCED = 3, SAVING_SECONDS = 30 };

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
static sand_result best_use(Bot *bot, State *state, Word piece, bool proposed, Command *out) {
    const Command *best = NULL;
    Num best_value = 0;
    EACH(const Proposal, use, bot->proposals) {
        Num gain = 0;
        if (command_piece(state, &use->command) != piece) continue;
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

static sand_result choose_use(Bot *bot, State *state, int32_t seat, Word piece, Command *out) {
    if (!bot->game->ruleset->real_time && !prepare_tester(bot, state, seat)) return SAND_ERROR_MEMORY;
    sand_result result = bot_propose(bot, state, seat, &bot->proposals);
    if (result >= 0) result = best_use(bot, state, piece, true, out);
    if (result != 0) return result;
    result = bot_propose_legal(bot, state, seat, &bot->proposals);
    return result < 0 ? result : best_use(bot, state, piece, false, out);
}

// Using a forced piece at every chance would crowd out the rest of the game, and a free one would never end a turn.
static bool forcing_is_due(const Bot *bot, const State *state) {
    if (bot->forced_at < 0) return true;
    return bot->game->ruleset->real_time ? bot->others_used >= OTHERS_BETWEEN_FORCED : state->time > bot->forced_at;
}

// Whether a piece of the line stands ready for its next upgrade. `is_legal` says if that can be bought now.
static bool find_upgrade(const Bot *bot, State *state, const UpgradeLine *line, Command *out, bool *is_legal) {
    bool is_waiting = false;
    for (uint32_t tier = line->count; tier-- > 1;) {
        *out = line->purchases[tier];
        if (out->name == bot->banned) continue;
        const Word refusal = state_check(state, out, NULL);
        *is_legal = !refusal;
        if (*is_legal) return true;
        is_waiting |= refusal != REASON_UNKNOWN_ENTITY;
    }
    return is_waiting;
}

static bool is_in_line(const UpgradeLine *line, Word piece) {
    for (uint32_t tier = 0; tier < line->count; tier++)
        if (line->purchases[tier].name == piece) return true;
    return false;
}

// It saves for an upgrade only for a while, as one that it can never afford would otherwise lose the game.
static sand_result choose_in_line(Bot *bot, State *state, int32_t seat, const UpgradeLine *line, Command *out) {
    bool is_legal = false;
    const bool has_upgrade = find_upgrade(bot, state, line, out, &is_legal);
    if (is_legal) return 1;
    const bool saves = has_upgrade && state->time < bot->forced_at + (int64_t)SAVING_SECONDS * bot->game->tick_rate;
    const Word first = line->count ? line->purchases[0].name : bot->forced;
    sand_result result = !saves && forcing_is_due(bot, state) ? choose_use(bot, state, seat, first, out) : 0;
    if (result == 0) result = bot->kind->choose(bot, state, seat, out);
    if (result != 1 || !saves) return result;
    return out->kind != line->purchases[0].kind && out->kind != line->purchases[1].kind;
}

sand_result forcing_choose(Bot *bot, State *state, int32_t seat, Command *out) {
    const Knowledge *knowledge = bot->game->ruleset->knowledge;
    UpgradeLine line = {0};
    if (knowledge && knowledge->upgrade_line) knowledge->upgrade_line(state, bot->forced, &line);
    const sand_result result = choose_in_line(bot, state, seat, &line, out);
    const Word piece = result == 1 ? command_piece(state, out) : 0;
    if (piece == bot->forced || is_in_line(&line, piece)) {
        bot->forced_at = state->time;
        bot->others_used = 0;
    } else if (piece) {
        bot->others_used++;
    }
    return state->error ? state->error : result;
}

void forcing_release(Bot *bot) {
    if (!bot->tester) return;
    turn_bot_release(&bot->tester->bot);
    memory_free(&bot->game->allocator, bot->tester);
}
