// Each planned command is kept with a hash of what the bot's seat should see just before sending it.
#include "bots/turns/script.h"

#include "engine/play.h"

// It differs if a guess or a roll has turned out otherwise than planned, and depends on nothing that is hidden.
static uint64_t observation_key(TurnBot *turn_bot, State *state, Num score) {
    Commands *legal = &turn_bot->bot.legal;
    uint64_t key = random_mix((uint64_t)score * RANDOM_STRIDE + (uint64_t)state->time);
    if (!turn_bot_note(turn_bot, state_legal(state, turn_bot->seat, legal))) return key;
    EACH(const Command, command, *legal) key += random_mix(command_key(command) + command_piece(state, command));
    return key;
}

uint32_t trail_add(TurnBot *turn_bot, const Command *command, uint64_t key, uint32_t previous) {
    TrailStep *added = TURN_BOT_PUSH(turn_bot, turn_bot->trail);
    if (!added) return 0;
    *added = (TrailStep){*command, key, previous};
    return turn_bot->trail.count;
}

static uint32_t find_option(const TurnBot *turn_bot, uint64_t key) {
    uint32_t index = turn_bot->options.count - 1;
    while (index && command_key(&turn_bot->options.items[index].command) != key) index--;
    return index;
}

// Plays the line once more, as only the chosen one needs its observations.
static void observe_script(TurnBot *turn_bot, const Command *first) {
    State *state = turn_bot_try(turn_bot, turn_bot->world, first);
    bool is_sound = state != NULL;
    for (uint32_t left = turn_bot->script.count; left && is_sound; left--) {
        ScriptStep *planned = &turn_bot->script.items[left - 1];
        planned->observation = observation_key(turn_bot, state, turn_bot_score(turn_bot, state));
        is_sound = left == 1 || turn_bot_apply(turn_bot, state, &planned->command);
    }
    if (!is_sound) turn_bot->script.count = 0;
    turn_bot_drop(turn_bot, state);
}

uint32_t script_adopt(TurnBot *turn_bot, uint32_t step, bool with_pass) {
    turn_bot->script.count = 0;
    if (!step) return 0;
    const TrailStep *at = trail_step(turn_bot, step);
    for (; at->previous; at = trail_step(turn_bot, at->previous)) {
        if (!with_pass && command_passes(turn_bot, &at->command)) continue;
        ScriptStep *added = TURN_BOT_PUSH(turn_bot, turn_bot->script);
        if (added) added->command = at->command;
    }
    if (turn_bot->script.count) observe_script(turn_bot, &at->command);
    return find_option(turn_bot, at->key);
}

bool script_next(TurnBot *turn_bot, State *state, Num score, Command *out) {
    if (!turn_bot->script.count) return false;
    const ScriptStep *planned = &turn_bot->script.items[--turn_bot->script.count];
    const bool holds = planned->observation == observation_key(turn_bot, state, score) &&
                       !state_check(state, &planned->command, NULL) &&
                       !command_is_worn_out(turn_bot, &planned->command);
    if (holds)
        *out = planned->command;
    else
        turn_bot->script.count = 0;
    return holds;
}
