// When a bot looks, what it draws from, and the pieces that it must or must not use.
#include "bots/bot.h"

#include "bots/forcing.h"
#include "bots/strategy/steps.h"
#include "bots/turns/strategy/guide.h"
#include "engine/api/api.h"
#include "engine/play.h"

enum { SEAT_SHIFT = 48 };

void bot_reset(Bot *bot, uint64_t seed) {
    bot->seed = seed;
    bot->root = random_root(seed, RANDOM_BOT);
    bot->looks = 0;
    bot->wake = 0;
    bot->looked_at = 0;
    bot->forced_at = -1;
    bot->others_used = 0;
    bot->is_saving = false;
    steps_reset(bot);
    guide_reset(bot);
    if (bot->asker.notes) bot->asker.notes->clear(bot->asker.notes);
    if (bot->kind->reset) bot->kind->reset(bot);
}

void bot_free(Bot *bot) {
    if (!bot) return;
    const sand_allocator *allocator = &bot->game->allocator;
    if (bot->kind->release) bot->kind->release(bot);
    forcing_release(bot);
    steps_release(bot);
    guide_release(bot);
    if (bot->asker.notes) bot->asker.notes->release(bot->asker.notes);
    if (bot->copy) state_free(bot->copy);
    array_free(allocator, &bot->legal.raw);
    array_free(allocator, &bot->proposals.raw);
    memory_free(allocator, bot);
}

Word command_piece(State *state, const Command *command) {
    const Ruleset *ruleset = state->game->ruleset;
    if (ruleset->knowledge && ruleset->knowledge->piece) return ruleset->knowledge->piece(state, command);
    const CommandKind *kind = &ruleset->commands.items[command->kind - FIRST_COMMAND];
    for (uint32_t index = 0; index < ARGUMENT_LIMIT && kind->arguments[index].key; index++)
        if (kind->arguments[index].type == ARGUMENT_NAME && !kind->arguments[index].choices) return command->name;
    return 0;
}

static bool bot_filters(const Bot *bot, int32_t seat) {
    return bot->banned || guide_filters(bot->guide, seat);
}

static bool bot_leaves_out(const Bot *bot, State *state, int32_t seat, const Command *command) {
    if (bot->banned && command_piece(state, command) == bot->banned) return true;
    return guide_filters(bot->guide, seat) && guide_bars(bot->guide, state, command);
}

// A question must be answered, even if every answer is unwanted.
static bool must_keep_all(State *state, uint32_t kept) {
    return !kept && !state->game->ruleset->real_time && question_is_open(state);
}

static bool play_all_is_unwanted(const Bot *bot, State *state, int32_t seat, const Commands *legal) {
    EACH(const Command, command, *legal) {
        if (play_all_includes(state, command) && bot_leaves_out(bot, state, seat, command)) return true;
    }
    return false;
}

static OUT_OF_LINE void drop_unwanted(const Bot *bot, State *state, int32_t seat, Commands *out) {
    const bool plays_singly = play_all_is_unwanted(bot, state, seat, out);
    uint32_t kept = 0;
    EACH(const Command, command, *out) {
        if (plays_singly && command_plays_all(state, command)) continue;
        if (!bot_leaves_out(bot, state, seat, command)) out->items[kept++] = *command;
    }
    if (!must_keep_all(state, kept)) out->count = kept;
}

sand_result bot_legal(const Bot *bot, State *state, int32_t seat, Commands *out) {
    const sand_result result = state_legal(state, seat, out);
    if (result < 0 || !bot_filters(bot, seat)) return result;
    drop_unwanted(bot, state, seat, out);
    return SAND_OK;
}

sand_result bot_propose_legal(Bot *bot, State *state, int32_t seat, Proposals *out) {
    sand_result result = bot_legal(bot, state, seat, &bot->legal);
    if (result < 0) return result;
    if (!array_resize(&bot->game->allocator, &out->raw, sizeof(Proposal), bot->legal.count)) return SAND_ERROR_MEMORY;
    for (uint32_t index = 0; index < out->count; index++) out->items[index] = (Proposal){bot->legal.items[index], 0};
    return SAND_OK;
}

static bool piece_is_proposed(State *state, const Proposals *proposals, Word piece) {
    EACH(const Proposal, proposal, *proposals) {
        if (command_piece(state, &proposal->command) == piece) return true;
    }
    return false;
}

// Where `play_all` would play a piece that the bot must not, its plays are proposed one by one instead.
static sand_result split_play_all(Bot *bot, State *state, int32_t seat, Proposals *out) {
    uint32_t place = 0;
    while (place < out->count && !command_plays_all(state, &out->items[place].command)) place++;
    if (place == out->count || (!bot->banned && !bot->guide->barred.count)) return SAND_OK;
    const sand_result result = state_legal(state, seat, &bot->legal);
    if (result < 0 || !play_all_is_unwanted(bot, state, seat, &bot->legal)) return result;
    const Num value = out->items[place].value;
    array_remove(&out->raw, sizeof(Proposal), place);
    EACH(const Command, command, bot->legal) {
        if (!play_all_includes(state, command) || piece_is_proposed(state, out, command_piece(state, command)))
            continue;
        Proposal *added = ARRAY_PUSH(&bot->game->allocator, *out);
        if (!added) return SAND_ERROR_MEMORY;
        *added = (Proposal){*command, value};
    }
    return SAND_OK;
}

typedef struct AskingBot {
    ProposalAsker base;
    const Bot *bot;
    State *state;
    int32_t seat;
} AskingBot;

static bool asking_bot_shuns(const ProposalAsker *asker, const Command *command) {
    const AskingBot *asking = (const AskingBot *)asker;
    return bot_leaves_out(asking->bot, asking->state, asking->seat, command);
}

// A tester has no kind. It is not told when a game begins, so it may keep no notes.
static void ask_for_proposals(Bot *bot, State *state, int32_t seat, Proposals *out) {
    AskingBot asking = {bot->asker, bot, state, seat};
    asking.base.is_thorough |= bot->forced != 0;
    asking.base.shuns = bot_filters(bot, seat) ? asking_bot_shuns : NULL;
    out->count = 0;
    out->asker = bot->kind ? &asking.base : NULL;
    bot->game->ruleset->knowledge->propose(state, seat, out);
    out->asker = NULL;
    bot->asker.notes = asking.base.notes;
}

sand_result bot_propose(Bot *bot, State *state, int32_t seat, Proposals *out) {
    const Knowledge *knowledge = bot->game->ruleset->knowledge;
    if (!knowledge || !knowledge->propose) return bot_propose_legal(bot, state, seat, out);
    ask_for_proposals(bot, state, seat, out);
    if (state->error || !bot_filters(bot, seat)) return state->error;
    const sand_result result = split_play_all(bot, state, seat, out);
    if (result < 0) return result;
    uint32_t kept = 0;
    EACH(const Proposal, proposal, *out) {
        if (!bot_leaves_out(bot, state, seat, &proposal->command)) out->items[kept++] = *proposal;
    }
    if (!must_keep_all(state, kept)) out->count = kept;
    return SAND_OK;
}

static bool wants_to_look(const Bot *bot, const State *state, int32_t seat) {
    const Ruleset *ruleset = bot->game->ruleset;
    if (state->outcome != SAND_PLAYING) return false;
    if (!ruleset->real_time) return ruleset->seat_to_act(state) == seat;
    return state->time >= bot->wake || state->time < bot->looked_at; // the host may have gone back to a save
}

sand_result bot_look_unguided(Bot *bot, State *state, int32_t seat, Command *out) {
    bot->random = random_branch(bot->root, (uint64_t)seat << SEAT_SHIFT ^ bot->looks++);
    bot->looked_at = state->time;
    bot->wake = state->time + 1;
    state->weights = bot->weights;
    sand_result result = (bot->forced ? forcing_choose : bot->kind->choose)(bot, state, seat, out);
    state->weights = NULL;
    if (result == 1) {
        out->seat = seat;
        out->flags |= SAND_HAS_SEAT;
    }
    return result;
}

sand_result bot_look(Bot *bot, State *state, int32_t seat, Command *out) {
    if (!bot->game->ruleset->real_time && guide_is_needed(bot)) return guide_look(bot, state, seat, out);
    if (bot->strategy) return steps_look(bot, state, seat, out);
    return bot_look_unguided(bot, state, seat, out);
}

sand_result bot_choose(Bot *bot, State *state, int32_t seat, Command *out) {
    return wants_to_look(bot, state, seat) ? bot_look(bot, state, seat, out) : 0;
}

sand_result sand_bot_new(const sand_game *game, const char *spec, uint64_t seed, sand_bot **out,
                         sand_buffer *problems) {
    if (!game || !spec || !out) return SAND_ERROR_ARGUMENT;
    *out = NULL;
    Problems found = api_problems(&game->allocator);
    sand_result result = bot_new(game, spec, &found, out);
    if (result == SAND_OK) bot_reset(*out, seed);
    return api_finish(result, &found, problems);
}

sand_result sand_bot_choose(sand_bot *bot, const sand_state *state, int32_t seat, sand_command *out, size_t size) {
    if (!bot || !state || !out) return SAND_ERROR_ARGUMENT;
    if (state->game != bot->game) return SAND_ERROR_WRONG_GAME;
    if (state->error) return state->error;
    if (seat < 0 || seat >= state->seats.count) return SAND_ERROR_ARGUMENT;
    if (!wants_to_look(bot, state, seat)) return 0;
    // Looking fills caches, and other threads may be reading the host's state.
    if (!bot->copy) bot->copy = state_new(bot->game);
    sand_result result = bot->copy ? state_copy(bot->copy, state) : SAND_ERROR_MEMORY;
    Command command;
    if (result >= 0) result = bot_choose(bot, bot->copy, seat, &command);
    if (result == 1) api_write(out, size, &command, sizeof command);
    return result;
}

void sand_bot_free(sand_bot *bot) {
    bot_free(bot);
}
