// Finds, counts and reports refused commands.
#include "lab/batch/refusals.h"

#include "author/yaml/write.h"
#include "engine/packs/strategies.h"
#include "engine/play.h"
#include "engine/wire.h"

#include <inttypes.h>

enum { OF_SCRIPT = -1 };

static bool follows_steps(const Bot *bot) {
    return bot->strategy && bot->strategy->steps.count;
}

bool setup_may_be_refused(const Driver *driver) {
    for (uint32_t seat = 0; seat < driver->bots.count; seat++)
        if (follows_steps(driver->bots.items[seat])) return true;
    return driver->setup.script.count > 0;
}

static bool is_same_refusal(Refusal first, Refusal second) {
    return first.place == second.place && first.seat == second.seat && first.reason == second.reason;
}

static void note_refusal(Refusal noted[GAME_REFUSAL_LIMIT], Refusal refusal) {
    for (Refusal *slot = noted; slot < noted + GAME_REFUSAL_LIMIT; slot++) {
        if (!slot->reason) *slot = refusal;
        if (!is_same_refusal(*slot, refusal)) continue;
        if (slot->times < UINT16_MAX) slot->times++;
        return;
    }
}

// `ahead` is a copy in which the commands that are queued for this tick have already applied.
static Word refusal_of(State *state, State *ahead, const Command *command) {
    if (!state->game->ruleset->real_time) return state_check(state, command, NULL);
    if (!state->queued.count && state_copy(ahead, state) < 0) state_fail(state, SAND_ERROR_MEMORY);
    return state->error ? 0 : state_apply(ahead, command);
}

// What is left of a script when the game ends was never tried, and is no fault of its own.
sand_result refusals_find(Driver *driver, uint64_t seed, Refusal out[GAME_REFUSAL_LIMIT]) {
    State *state = driver->state, *ahead = state_new(state->game);
    state_log(state, 0);
    sand_result result = ahead ? driver_start(driver, seed) : SAND_ERROR_MEMORY;
    while (result >= 0 && state->outcome == SAND_PLAYING) {
        const uint32_t line = driver->next_line;
        Move move;
        result = driver_plan(driver, INT32_MAX, &move);
        if (result <= 0) break;
        const Word reason = move.ticks ? 0 : refusal_of(state, ahead, &move.command);
        const Bot *bot = reason && line == driver->next_line ? driver->bots.items[move.command.seat] : NULL;
        if (reason && !bot) note_refusal(out, (Refusal){line, OF_SCRIPT, (uint8_t)reason});
        if (bot && bot->step)
            note_refusal(out, (Refusal){(uint32_t)(bot->step - bot->strategy->steps.items), (int8_t)move.command.seat,
                                        (uint8_t)reason});
        result = driver_make(driver, &move);
    }
    if (ahead) state_free(ahead);
    return result < 0 ? result : 0;
}

void refusals_fold(RefusalTally *tally, const GameResult *result) {
    for (const Refusal *refusal = result->refusals; refusal < result->refusals + GAME_REFUSAL_LIMIT; refusal++) {
        uint32_t index = 0;
        while (index < tally->count && !is_same_refusal(tally->items[index].refusal, *refusal)) index++;
        if (!refusal->reason || index == TALLIED_REFUSAL_LIMIT) continue;
        if (index == tally->count)
            tally->items[tally->count++] = (struct TalliedRefusal){*refusal, .first_seed = result->seed};
        tally->items[index].games++;
        tally->items[index].times += refusal->times;
    }
}

static void print_command(const Game *game, Command command, Buffer *out) {
    Buffer json = {0};
    Problems ignored = {0};
    if (game->ruleset->real_time) command.flags &= ~(uint32_t)SAND_HAS_SEAT;
    command_write(game, &command, &(JsonWriter){.out = &json}, NULL);
    const Json *value = json.failed ? NULL : json_parse(&ignored.arena, json.data, json.size, 0, &ignored);
    if (value) yaml_print_flow(out, value, false);
    out->failed |= !value;
    problems_free(&ignored);
    buffer_free(&json);
}

// Returns the command, which is of kind 0 for a group of steps.
static Command print_source(const Setup *setup, Refusal refusal, Buffer *out) {
    Command command = {0};
    if (refusal.seat == OF_SCRIPT) {
        const ScriptLine *line = &setup->script.items[refusal.place];
        command = line->command;
        buffer_print(out, "the script's ");
        print_command(setup->game, command, out);
        if (setup->game->ruleset->real_time) buffer_printf(out, " at tick %" PRId64, line->tick);
        if (!setup->game->ruleset->real_time) buffer_printf(out, ", its command %u,", refusal.place + 1);
        return command;
    }
    Problems ignored = {0};
    Bot *bot = NULL;
    out->failed |=
        bot_new(setup->game, setup->bots.items[setup->bots.count > 1 ? refusal.seat : 0], &ignored, &bot) < 0;
    if (bot) {
        command = bot->strategy->steps.items[refusal.place].command;
        buffer_printf(out, "step %u of the strategy %s", refusal.place + 1, bot->strategy->definition.id);
    }
    if (command.kind) {
        buffer_print(out, ", ");
        print_command(setup->game, command, out);
        buffer_print(out, ",");
    }
    bot_free(bot);
    problems_free(&ignored);
    return command;
}

void refusals_report(const RefusalTally *tally, const Setup *setup, uint64_t games, Report *report) {
    for (uint32_t index = tally->count; index-- > 0;) {
        const struct TalliedRefusal *tallied = &tally->items[index];
        const char *reason = words_text(&setup->game->words, tallied->refusal.reason);
        Buffer text = {0};
        const Command command = print_source(setup, tallied->refusal, &text);
        buffer_printf(&text, " was refused (%s) in %" PRIu64 " of %" PRIu64 " games", reason, tallied->games, games);
        if (tallied->times > tallied->games) buffer_printf(&text, ", %" PRIu64 " times in all", tallied->times);
        report->arena.failed |= text.failed;
        report_finding(report, "script_refused", reason, tallied->first_seed, "%s", buffer_text(&text));
        const Word piece = command.name ? command.name : command.entity_name;
        if (piece >= FIRST_CONTENT_WORD)
            report_pieces(report, (Texts){&(Text){words_text(&setup->game->words, piece)}, 1});
        report_evidence(report, (FindingEvidence){wilson_interval((double)tallied->games, (double)games, RISK), games,
                                                  FORMAT_SHARE});
        report_bookmark(report, (Bookmark){EVENT_REJECTED});
        report_put_first(report);
        buffer_free(&text);
    }
}
