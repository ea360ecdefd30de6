// Plays one match to full time and prints what happens. main.ts prints the same.
#include "match.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    uint32_t seed = argc > 1 ? (uint32_t)strtoul(argv[1], NULL, 10) : 1;
    Rules rules;
    Match match = {0};
    bool ready = rules_build(&rules, NULL) && match_start(&match, &rules, seed, NULL);
    while (ready && match.phase.current != PHASE_ENDED) {
        match_tick(&match);
        const Event *events = match.events.items;
        for (uint32_t index = 0; index < match.events.count; index++) {
            printf("tick %" PRIu32 ": %s", match.tick, events[index].kind);
            if (events[index].bot) printf(" by bot %" PRIu32, events[index].bot);
            printf("\n");
        }
    }
    match_free(&match);
    rules_free(&rules);
    return ready ? EXIT_SUCCESS : EXIT_FAILURE;
}
