// Guesses a world, lists the options in it, and tries commands on copies. No thinking touches the real state.
#include "bots/turns/turn_bot.h"

#include "ability/endings.h"
#include "bots/turns/script.h"
#include "bots/turns/strategy/guide.h"
#include "engine/play.h"

#include <assert.h>

enum { ESTIMATE_DIVISOR = 16, SHORT_GO = 4 };

#define NOISE_UNIT NUM_PERCENT(250) // times the square of the levels below the top

bool turn_bot_note(TurnBot *turn_bot, sand_result result) {
    if (result < 0 && !turn_bot->error) turn_bot->error = result;
    return !turn_bot->error;
}

void *turn_bot_push(TurnBot *turn_bot, Array *array, size_t item_size) {
    void *item = array_push(&turn_bot->bot.game->allocator, array, item_size);
    turn_bot_note(turn_bot, item ? SAND_OK : SAND_ERROR_MEMORY);
    return item;
}

// There is always room in `spare` for every state, so that handing one back cannot fail.
static State *take_state(TurnBot *turn_bot) {
    if (turn_bot->spare.count) return turn_bot->spare.items[--turn_bot->spare.count];
    const Game *game = turn_bot->bot.game;
    const bool room = array_reserve(&game->allocator, &turn_bot->spare.raw, sizeof(State *), turn_bot->state_count + 1);
    State *state = room ? state_new(game) : NULL;
    turn_bot->state_count += turn_bot_note(turn_bot, state ? SAND_OK : SAND_ERROR_MEMORY);
    return state;
}

void turn_bot_drop(TurnBot *turn_bot, State *state) {
    assert(!state || turn_bot->spare.count < turn_bot->spare.capacity);
    if (state) turn_bot->spare.items[turn_bot->spare.count++] = state;
}

State *turn_bot_copy(TurnBot *turn_bot, const State *from) {
    State *state = turn_bot->error ? NULL : take_state(turn_bot);
    if (state) state->weights = from->weights;
    if (state && turn_bot_note(turn_bot, state_copy(state, from))) return state;
    turn_bot_drop(turn_bot, state);
    return NULL;
}

State *turn_bot_sample_world(TurnBot *turn_bot) {
    return turn_bot_guess(turn_bot, turn_bot->real, random_next(&turn_bot->bot.random));
}

State *turn_bot_guess(TurnBot *turn_bot, const State *from, uint64_t seed) {
    State *world = turn_bot_copy(turn_bot, from);
    if (!world) return NULL;
    const Knowledge *knowledge = world->game->ruleset->knowledge;
    turn_bot->guesses++;
    world->seed = seed;
    if (knowledge && knowledge->resample) knowledge->resample(world, turn_bot->seat, random_mix(seed));
    if (turn_bot_note(turn_bot, world->error)) return world;
    turn_bot_drop(turn_bot, world);
    return NULL;
}

// A command that would pass one of the engine's limits is only a bad idea, and no error of the bot's.
bool turn_bot_apply(TurnBot *turn_bot, State *state, const Command *command) {
    turn_bot->nodes++;
    const sand_result result = state_send(state, command);
    turn_bot->draws += state->outcome == SAND_DRAW;
    return result != SAND_ERROR_LIMIT && turn_bot_note(turn_bot, result) && result == SAND_OK;
}

State *turn_bot_try(TurnBot *turn_bot, const State *from, const Command *command) {
    State *state = turn_bot_copy(turn_bot, from);
    if (state && turn_bot_apply(turn_bot, state, command)) return state;
    turn_bot_drop(turn_bot, state);
    return NULL;
}

static bool estimated_higher(const void *first, const void *second, void *context) {
    (void)context;
    return ((const Proposal *)first)->value > ((const Proposal *)second)->value;
}

static void add_proposal(TurnBot *turn_bot, Proposals *out, const Command *command) {
    Proposal *added = TURN_BOT_PUSH(turn_bot, *out);
    if (added) *added = (Proposal){*command, 0};
}

static void add_passing(TurnBot *turn_bot, State *state, Proposals *out) {
    EACH(const Proposal, proposal, *out) {
        if (proposal->is_tried || command_passes(turn_bot, &proposal->command)) return;
    }
    const Command pass = {.kind = state->game->ruleset->pass, .flags = SAND_HAS_SEAT, .seat = seat_to_act(state)};
    if (!state_check(state, &pass, NULL)) add_proposal(turn_bot, out, &pass);
}

void turn_bot_propose(TurnBot *turn_bot, State *state, Proposals *out) {
    Bot *bot = &turn_bot->bot;
    const int32_t seat = seat_to_act(state);
    const Word banned = bot->banned;
    if (seat != turn_bot->seat) bot->banned = 0;
    bot->asker.is_present = state == turn_bot->world;
    if (turn_bot_note(turn_bot, bot_propose(bot, state, seat, out))) add_passing(turn_bot, state, out);
    bot->banned = banned;
    bot->asker.is_present = false;
    if (turn_bot->error) out->count = 0;
    sort_items(out->items, out->count, sizeof(Proposal), estimated_higher, NULL);
}

bool game_score_of(State *state, int32_t seat, Num *out) {
    return state->game->ruleset->language && seat_score(state, seat, out);
}

// Between two endings with the same result, the content's own score decides.
Num position_score(State *state, int32_t seat) {
    const Knowledge *knowledge = state->game->ruleset->knowledge;
    if (state->outcome == SAND_PLAYING) return knowledge ? num_saturate(knowledge->evaluate(state, seat)) : 0;
    Num score = 0;
    game_score_of(state, seat, &score);
    score = int_clamp(score, -NUM_LIMIT / 4, NUM_LIMIT / 4);
    const int32_t outcome = state_outcome(state, seat);
    if (outcome == SAND_VICTORY) return SCORE_WIN + score;
    return outcome == SAND_DEFEAT ? score - SCORE_WIN : score;
}

Num turn_bot_score(const TurnBot *turn_bot, State *state) {
    return position_score(state, turn_bot->seat);
}

Num turn_bot_noise(TurnBot *turn_bot) {
    const int64_t below = BOT_TOP_LEVEL - turn_bot->bot.settings[TURN_BOT_LEVEL];
    const Num most = NOISE_UNIT * below * below;
    return most ? (Num)random_below(random_next(&turn_bot->bot.random), (uint32_t)(2 * most + 1)) - most : 0;
}

Num turn_bot_estimate_bonus(const TurnBot *turn_bot, State *state, const Proposal *option) {
    const int64_t quiet = turn_bot->guard.quiet_turns;
    const Num piece = piece_weight(state_weights(state), command_piece(state, &option->command));
    const Num share = (option->value - piece) * (1 + 4 * quiet * quiet) / ESTIMATE_DIVISOR;
    return int_clamp(piece + share, -NUM_LIMIT / 2, NUM_LIMIT / 2);
}

static Num score_after(TurnBot *turn_bot, State *state, const Command *command, bool *ends_turn) {
    State *after = turn_bot_try(turn_bot, state, command);
    if (!after) return -SCORE_INFINITE;
    const Num score = turn_bot_sign(turn_bot, state) * turn_bot_score(turn_bot, after);
    *ends_turn = after->time != state->time;
    turn_bot_drop(turn_bot, after);
    return score;
}

static uint32_t best_estimate(TurnBot *turn_bot, const Proposal *proposals, uint32_t count, bool noisy) {
    uint32_t best = 0;
    Num highest = -SCORE_INFINITE;
    for (uint32_t index = 0; index < count; index++) {
        const Num estimate = proposals[index].value + (noisy ? turn_bot_noise(turn_bot) : 0);
        if (estimate <= highest) continue;
        highest = estimate;
        best = index;
    }
    return best;
}

// What the turn's end brings comes whatever is done, so a command that ends the turn is measured against passing.
uint32_t turn_bot_best_step(TurnBot *turn_bot, State *state, const Proposal *proposals, uint32_t count, bool noisy) {
    if (count && proposals[0].is_tried) return best_estimate(turn_bot, proposals, count, noisy);
    const Num now = turn_bot_sign(turn_bot, state) * turn_bot_score(turn_bot, state);
    Num passed = now, best_gain = -SCORE_INFINITE;
    uint32_t best = 0;
    bool ends_turn = false;
    for (uint32_t index = 0; index < count; index++) {
        if (!command_passes(turn_bot, &proposals[index].command)) continue;
        const Num score = score_after(turn_bot, state, &proposals[index].command, &ends_turn);
        const bool decided = int_abs(score) > SCORE_DECIDED;
        passed = decided ? now : score;
        best_gain = (decided ? score : 0) + (noisy ? turn_bot_noise(turn_bot) : 0);
        best = index;
    }
    for (uint32_t index = 0; index < count; index++) {
        if (command_passes(turn_bot, &proposals[index].command)) continue;
        const Num score = score_after(turn_bot, state, &proposals[index].command, &ends_turn);
        const Num estimate = proposals[index].value + (noisy ? turn_bot_noise(turn_bot) : 0);
        const Num gain = score - (ends_turn ? passed : now) + estimate;
        if (gain <= best_gain) continue;
        best_gain = gain;
        best = index;
    }
    return best;
}

// The options come from the guessed world, as advice to bots may ask about what the seat cannot see.
static void list_options(TurnBot *turn_bot, State *state) {
    Proposals *options = &turn_bot->options;
    if (turn_bot->world->outcome != SAND_PLAYING || seat_to_act(turn_bot->world) != turn_bot->seat) return;
    turn_bot_propose(turn_bot, turn_bot->world, options);
    uint32_t kept = 0;
    EACH(const Proposal, option, *options) {
        if (command_is_worn_out(turn_bot, &option->command)) continue;
        if (!state_check(state, &option->command, NULL)) options->items[kept++] = *option;
    }
    options->count = kept;
}

// A choice that is asked again and again is answered at random, which finds the way out if there is one.
static void add_any_legal(TurnBot *turn_bot, State *state) {
    Bot *bot = &turn_bot->bot;
    if (!turn_bot_note(turn_bot, bot_legal(bot, state, turn_bot->seat, &bot->legal)) || !bot->legal.count) return;
    add_proposal(turn_bot, &turn_bot->options,
                 &bot->legal.items[random_below(random_next(&bot->random), bot->legal.count)]);
}

static bool think_afresh(TurnBot *turn_bot, State *state, Think *think, Command *out) {
    turn_bot->options.count = 0;
    turn_bot->trail.count = 0;
    turn_bot->world = turn_bot_sample_world(turn_bot);
    if (turn_bot->world) list_options(turn_bot, state);
    if (!turn_bot->options.count) add_any_legal(turn_bot, state);
    const uint32_t chosen = turn_bot->options.count > 1 ? think(turn_bot) : 0;
    turn_bot_drop(turn_bot, turn_bot->world);
    if (turn_bot->options.count) *out = turn_bot->options.items[chosen].command;
    return turn_bot->options.count;
}

sand_result turn_bot_choose(TurnBot *turn_bot, State *state, int32_t seat, Think *think, Command *out) {
    turn_bot->seat = seat;
    turn_bot->real = state;
    turn_bot->nodes = turn_bot->guesses = turn_bot->draws = 0;
    turn_bot->error = SAND_OK;
    const Id actor = acting_entity(state);
    if (actor != turn_bot->guard.actor) repeat_guard_end_run(&turn_bot->guard);
    // An evaluation reads every unit, and the guard needs none for the first few commands of a unit's go.
    const bool is_early = actor && state->time == turn_bot->guard.turn && turn_bot->guard.run < SHORT_GO;
    const Num score = is_early && !turn_bot->script.count ? -SCORE_INFINITE : turn_bot_score(turn_bot, state);
    repeat_guard_update(&turn_bot->guard, state->time, score);
    const TurnGuide *guide = turn_bot->bot.guide;
    const bool is_planned = script_next(turn_bot, state, score, out) && !(guide && guide_bars(guide, state, out));
    const bool found = is_planned || think_afresh(turn_bot, state, think, out);
    if (turn_bot->error || !found) return turn_bot->error;
    turn_bot->guard.actor = actor && out->entity ? out->entity : actor;
    if (command_passes(turn_bot, out))
        repeat_guard_end_run(&turn_bot->guard);
    else
        repeat_guard_record(&turn_bot->guard, out);
    return 1;
}

void turn_bot_reset(Bot *bot) {
    TurnBot *turn_bot = (TurnBot *)bot;
    repeat_guard_reset(&turn_bot->guard);
    turn_bot->script.count = 0;
}

void turn_bot_release(Bot *bot) {
    TurnBot *turn_bot = (TurnBot *)bot;
    for (uint32_t index = 0; index < turn_bot->spare.count; index++) state_free(turn_bot->spare.items[index]);
    array_free(&bot->game->allocator, &turn_bot->spare.raw);
    array_free(&bot->game->allocator, &turn_bot->options.raw);
    array_free(&bot->game->allocator, &turn_bot->trail.raw);
    array_free(&bot->game->allocator, &turn_bot->script.raw);
}
