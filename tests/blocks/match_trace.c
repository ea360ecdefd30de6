// Prints the example match's state after each tick, for the TypeScript twin's test to compare. Usage: SEED TICKS
#include "blocks/trace.h"
#include "match.h"

#include <stdlib.h>

static void trace_bot(const Bot *bot) {
    trace_vector(bot->position);
    trace_vector(bot->stick);
    trace_float(bot->fuel);
    trace(bot->goals);
    trace(bot->role.current);
    trace(bot->role.since);
    trace(bot->buttons.held);
    trace(bot->touches.current);
    for (int timer = 0; timer < TIMER_COUNT; timer++) trace_float(bot->timers[timer].remaining);
}

static void trace_match(const Match *match) {
    trace(match->random.state);
    trace(match->phase.current);
    trace_float(match->phase.time);
    trace_vector(match->ball);
    trace_vector(match->ball_velocity);
    trace_vector(match->pickup);
    trace_float(match->pickup_respawn);
    trace(match->events.count);
    for (uint32_t index = 0; index < match->bots.count; index++) trace_bot(sand_registry_at(&match->bots, index));
    trace_end();
}

int main(int argc, char **argv) {
    Rules rules;
    Match match;
    if (argc != 3 || !rules_build(&rules, NULL)) return EXIT_FAILURE;
    if (!match_start(&match, &rules, strtoul(argv[1], NULL, 10), NULL)) return EXIT_FAILURE;
    while (match.tick < strtoul(argv[2], NULL, 10)) {
        match_tick(&match);
        trace_match(&match);
    }
    match_free(&match);
    rules_free(&rules);
    return EXIT_SUCCESS;
}
