// What report.html holds beside the JSON: games to watch, and charts that need games of their own. Without --out these
// do nothing. Each is false after saying why.
#ifndef SAND_CLI_EXHIBITS_H
#define SAND_CLI_EXHIBITS_H
#include "cli/study.h"
#include "lab/batch/level_run.h"

// A game to watch. The page finds it by its level and its topic, which is given as for printf: "findings/0".
bool exhibit_game(Study *study, const Setup *setup, uint64_t seed, Bookmark bookmark, const char *topic, ...)
    PRINTF_LIKE(5);
bool exhibit_findings(Study *study, const LevelRun *trial, const char *prefix); // as PREFIXfindings/INDEX
// Plays the level with weaker bots, and for its map. Every rank must call it.
bool exhibit_charts(Study *study, const LevelRun *trial);

bool exhibits_save(Study *study, const char *path); // once the study's JSON is complete

#endif
