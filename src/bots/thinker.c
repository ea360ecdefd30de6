// Guesses a world, lists the options in it, and tries commands on copies. No thinking touches the real state.
#include "bots/thinker.h"

#include "engine/play.h"

enum { VAIN_REPEAT_LIMIT = 6, LEANING_PARTS = 16, QUIET_TURN_LIMIT = 16 };

#define NOISE_UNIT NUM_PERCENT(250) // times the square of the levels below the top

static bool note(Thinker *thinker, sand_result result) {
    if (result < 0 && !thinker->error) thinker->error = result;
    return !thinker->error;
}

void *thinker_push(Thinker *thinker, Array *array, size_t item_size) {
    void *item = array_push(&thinker->bot.game->allocator, array, item_size);
    note(thinker, item ? SAND_OK : SAND_ERROR_MEMORY);
    return item;
}

// There is always room in `spare` for every state, so that handing one back cannot fail.
static State *take_state(Thinker *thinker) {
    if (thinker->spare.count) return thinker->spare.items[--thinker->spare.count];
    const Game *game = thinker->bot.game;
    const bool room = array_reserve(&game->allocator, &thinker->spare.raw, sizeof(State *), thinker->state_count + 1);
    State *state = room ? state_new(game) : NULL;
    thinker->state_count += note(thinker, state ? SAND_OK : SAND_ERROR_MEMORY);
    return state;
}

void thinker_drop(Thinker *thinker, State *state) {
    if (state) thinker->spare.items[thinker->spare.count++] = state;
}

static State *copy_state(Thinker *thinker, const State *from) {
    State *state = thinker->error ? NULL : take_state(thinker);
    if (state && note(thinker, state_copy(state, from))) return state;
    thinker_drop(thinker, state);
    return NULL;
}

State *thinker_guess(Thinker *thinker) {
    State *world = copy_state(thinker, thinker->real);
    if (!world) return NULL;
    const Knowledge *knowledge = world->game->ruleset->knowledge;
    world->seed = random_next(&thinker->bot.random);
    if (knowledge && knowledge->resample) knowledge->resample(world, thinker->seat, random_next(&thinker->bot.random));
    if (note(thinker, world->error)) return world;
    thinker_drop(thinker, world);
    return NULL;
}

// A command that would pass one of the engine's limits is only a bad idea, and no error of the bot's.
bool thinker_apply(Thinker *thinker, State *state, const Command *command) {
    thinker->nodes++;
    const sand_result result = state_send(state, command);
    return result != SAND_ERROR_LIMIT && note(thinker, result) && result == SAND_OK;
}

State *thinker_try(Thinker *thinker, const State *from, const Command *command) {
    State *state = copy_state(thinker, from);
    if (state && thinker_apply(thinker, state, command)) return state;
    thinker_drop(thinker, state);
    return NULL;
}

static bool estimated_higher(const void *first, const void *second, void *context) {
    (void)context;
    return ((const Proposal *)first)->value > ((const Proposal *)second)->value;
}

static void add_proposal(Thinker *thinker, Proposals *out, const Command *command) {
    Proposal *added = THINKER_PUSH(thinker, *out);
    if (added) *added = (Proposal){*command, 0};
}

static void add_passing(Thinker *thinker, State *state, Proposals *out) {
    EACH(const Proposal, proposal, *out) {
        if (command_passes(thinker, &proposal->command)) return;
    }
    const Command pass = {.kind = state->game->ruleset->pass, .flags = SAND_HAS_SEAT, .seat = seat_to_act(state)};
    if (!state_check(state, &pass, NULL)) add_proposal(thinker, out, &pass);
}

void thinker_propose(Thinker *thinker, State *state, Proposals *out) {
    Bot *bot = &thinker->bot;
    const int32_t seat = seat_to_act(state);
    const Word banned = bot->banned;
    if (seat != thinker->seat) bot->banned = 0;
    if (note(thinker, bot_propose(bot, state, seat, out))) add_passing(thinker, state, out);
    bot->banned = banned;
    if (thinker->error) out->count = 0;
    sort_items(out->items, out->count, sizeof(Proposal), estimated_higher, NULL);
}

Num thinker_score(const Thinker *thinker, State *state) {
    const Knowledge *knowledge = state->game->ruleset->knowledge;
    if (state->outcome == SAND_PLAYING) return knowledge ? num_saturate(knowledge->evaluate(state, thinker->seat)) : 0;
    const int32_t outcome = state_outcome(state, thinker->seat);
    if (outcome == SAND_VICTORY) return SCORE_WIN;
    return outcome == SAND_DEFEAT ? -SCORE_WIN : 0;
}

Num thinker_noise(Thinker *thinker) {
    const int64_t below = BOT_TOP_LEVEL - thinker->bot.settings[THINKER_LEVEL];
    const Num most = NOISE_UNIT * below * below;
    return most ? (Num)random_below(random_next(&thinker->bot.random), (uint32_t)(2 * most + 1)) - most : 0;
}

Num thinker_leaning(const Thinker *thinker, const Proposal *option) {
    const int64_t quiet = thinker->habits.quiet_turns;
    return int_clamp(option->value * (1 + 4 * quiet * quiet) / LEANING_PARTS, -NUM_LIMIT / 2, NUM_LIMIT / 2);
}

static Num score_after(Thinker *thinker, State *state, const Command *command, bool *ends_turn) {
    State *after = thinker_try(thinker, state, command);
    if (!after) return -SCORE_INFINITE;
    const Num score = thinker_sign(thinker, state) * thinker_score(thinker, after);
    *ends_turn = after->time != state->time;
    thinker_drop(thinker, after);
    return score;
}

// What the turn's end brings comes whatever is done, so a command that ends the turn is measured against passing.
uint32_t thinker_best_step(Thinker *thinker, State *state, const Proposal *proposals, uint32_t count, bool noisy) {
    const Num now = thinker_sign(thinker, state) * thinker_score(thinker, state);
    Num passed = now, best_gain = -SCORE_INFINITE;
    uint32_t best = 0;
    bool ends_turn = false;
    for (uint32_t index = 0; index < count; index++) {
        if (!command_passes(thinker, &proposals[index].command)) continue;
        const Num score = score_after(thinker, state, &proposals[index].command, &ends_turn);
        const bool decided = int_abs(score) > SCORE_DECIDED;
        passed = decided ? now : score;
        best_gain = (decided ? score : 0) + (noisy ? thinker_noise(thinker) : 0);
        best = index;
    }
    for (uint32_t index = 0; index < count; index++) {
        if (command_passes(thinker, &proposals[index].command)) continue;
        const Num score = score_after(thinker, state, &proposals[index].command, &ends_turn);
        const Num estimate = proposals[index].value + (noisy ? thinker_noise(thinker) : 0);
        const Num gain = score - (ends_turn ? passed : now) + estimate;
        if (gain <= best_gain) continue;
        best_gain = gain;
        best = index;
    }
    return best;
}

uint64_t command_key(const Command *command) {
    const uint64_t parts[] = {(uint64_t)command->kind << 32 | command->name,
                              (uint64_t)command->entity << 32 | command->target,
                              (uint64_t)(uint32_t)command->column << 32 | (uint32_t)command->row,
                              (uint64_t)command->flags << 32 | (uint32_t)command->index,
                              (uint64_t)command->x * RANDOM_STRIDE + (uint64_t)command->y};
    uint64_t key = 0;
    for (size_t index = 0; index < COUNT_OF(parts); index++) key = random_mix(key ^ parts[index]);
    return key;
}

static void habits_update(Habits *habits, int64_t turn, Num score) {
    if (turn != habits->turn) {
        const bool quiet = habits->turn >= 0 && score == habits->opening;
        habits->quiet_turns = quiet ? (uint32_t)int_min(habits->quiet_turns + 1, QUIET_TURN_LIMIT) : 0;
        habits->turn = turn;
        habits->opening = score;
        habits->run = 0;
    }
    if (habits->run && score <= habits->peak) return;
    habits->peak = score;
    habits->vain_count = 0;
}

static bool habits_forbid(const Habits *habits, const Command *command) {
    if (habits->run >= THINKER_RUN_LIMIT) return true;
    if (habits->vain_count < VAIN_REPEAT_LIMIT) return false;
    const uint64_t key = command_key(command);
    uint32_t repeats = 0;
    for (uint32_t index = 0; index < habits->vain_count; index++) repeats += habits->vain[index] == key;
    return repeats >= VAIN_REPEAT_LIMIT;
}

static void habits_record(Habits *habits, const Command *command, bool passes) {
    if (habits->vain_count < THINKER_RUN_LIMIT) habits->vain[habits->vain_count++] = command_key(command);
    habits->run = passes ? 0 : habits->run + 1;
}

// The options come from the guessed world, as advice to bots may ask about what the seat cannot see.
static void list_options(Thinker *thinker, State *state) {
    Proposals *options = &thinker->options;
    if (thinker->world->outcome != SAND_PLAYING || seat_to_act(thinker->world) != thinker->seat) return;
    habits_update(&thinker->habits, state->time, thinker_score(thinker, thinker->world));
    thinker_propose(thinker, thinker->world, options);
    uint32_t kept = 0;
    EACH(const Proposal, option, *options) {
        const bool worn =
            !command_passes(thinker, &option->command) && habits_forbid(&thinker->habits, &option->command);
        if (!worn && !state_check(state, &option->command, NULL)) options->items[kept++] = *option;
    }
    options->count = kept;
}

// A question that keeps coming back has a way out, if any, that chance will find.
static void add_any_legal(Thinker *thinker, State *state) {
    Bot *bot = &thinker->bot;
    if (!note(thinker, bot_legal(bot, state, thinker->seat, &bot->legal)) || !bot->legal.count) return;
    add_proposal(thinker, &thinker->options,
                 &bot->legal.items[random_below(random_next(&bot->random), bot->legal.count)]);
}

sand_result thinker_choose(Thinker *thinker, State *state, int32_t seat, Think *think, Command *out) {
    thinker->seat = seat;
    thinker->real = state;
    thinker->nodes = 0;
    thinker->error = SAND_OK;
    thinker->options.count = 0;
    thinker->world = thinker_guess(thinker);
    if (thinker->world) list_options(thinker, state);
    if (!thinker->options.count) add_any_legal(thinker, state);
    const uint32_t chosen = thinker->options.count > 1 ? think(thinker) : 0;
    thinker_drop(thinker, thinker->world);
    if (thinker->error || !thinker->options.count) return thinker->error;
    *out = thinker->options.items[chosen].command;
    habits_record(&thinker->habits, out, command_passes(thinker, out));
    return 1;
}

void thinker_reset(Bot *bot) {
    ((Thinker *)bot)->habits = (Habits){.turn = -1};
}

void thinker_release(Bot *bot) {
    Thinker *thinker = (Thinker *)bot;
    for (uint32_t index = 0; index < thinker->spare.count; index++) state_free(thinker->spare.items[index]);
    array_free(&bot->game->allocator, &thinker->spare.raw);
    array_free(&bot->game->allocator, &thinker->options.raw);
}
