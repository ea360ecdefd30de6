// The studio's routes, each after the secret:
//   GET  (nothing)          the page
//   GET  state?have=V       the open game, or else what can be opened; no content while its version is still V
//   GET  schema?ruleset=R   the JSON Schema, from which the page makes its forms
//   POST open               a choice, as in choices.h
//   POST edit, undo, redo   {changes}, as in author/editing/changes.h
//   POST study, cancel      an order, as in jobs.h
//   GET  study?job=N        how that stands
//   GET  report?job=N       its report's page
//   GET  play?level=L       the player's page, and whatever that asks for
//   GET  battle/play?level=L   the same for one battle of a game that has runs
#ifndef SAND_CLI_WEB_STUDIO_STUDIO_H
#define SAND_CLI_WEB_STUDIO_STUDIO_H
#include "cli/web/live.h"
#include "cli/web/studio/jobs.h"
#include "cli/web/studio/session.h"

typedef struct StudioPlayer {
    Text game; // its one operand
    Options options;
    Live live; // it has no site until it is first asked for
} StudioPlayer;

typedef struct Studio {
    const char *start;   // the GAME of the command line
    EditSession session; // it has no folder until a game is open
    StudyJobs jobs;
    StudioPlayer player, battle_player;
} Studio;

void studio_open(Studio *studio, const char *game, uint32_t threads); // do not move it afterwards
bool studio_route(void *studio, const Request *request);
void studio_close(Studio *studio);

#endif
