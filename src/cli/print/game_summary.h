// The summary of one game that `run` and `replay` print.
#ifndef SAND_CLI_PRINT_GAME_SUMMARY_H
#define SAND_CLI_PRINT_GAME_SUMMARY_H
#include "cli/options.h"
#include "lab/analysis.h"

typedef struct GameSummary {
    const Options *options;
    State *state;
    int32_t viewer;
    Analyser analyser;
    void *notes;
    uint32_t events_seen;
    ARRAY(Event) refusals; // the first few
    uint64_t refusal_count;
} GameSummary;

uint64_t summary_events_wanted(const Options *options); // the kinds that the state should log

// The state is at its start. False after complaining; close it either way.
bool summary_open(GameSummary *summary, const Options *options, State *state);
void summary_follow(GameSummary *summary); // as the game goes on, so that events need not pile up
bool summary_print(GameSummary *summary);
void summary_close(GameSummary *summary);

#endif
