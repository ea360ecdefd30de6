// Who plays each version in a comparison, a sweep or a tuning: the request's bots after practice on that version, or
// the best strategy that a search finds for it.
#ifndef SAND_LAB_STUDIES_PLAYERS_H
#define SAND_LAB_STUDIES_PLAYERS_H
#include "lab/search/solver.h"

struct Margin;

typedef enum AimedPlayer { PLAYER_TYPICAL, PLAYER_BEST } AimedPlayer;

typedef struct FoundStrategy {
    uint64_t setup_key; // of the version that was searched
    const char *level;
    const char *text; // as JSON; NULL if the search had nothing to try
    Texts bots;
    bool is_partial; // the search left pieces out
    uint32_t chosen; // 1 + the index of the one that this version plays, once that is settled
} FoundStrategy;

// Fill in the first two, and leave the rest zero.
typedef struct StudyPlayers {
    Lab *lab;
    AimedPlayer aim;
    ARRAY(FoundStrategy) found;
    Arena arena;
} StudyPlayers;

// A setup that is ready to play. Close it either way, and before its game.
typedef struct SeatedSetup {
    Setup setup;
    const char *strategy; // for the best player
    GameVersion version;
} SeatedSetup;

// Searches ahead of players_seat, so that versions seated before this one may try its strategy too.
sand_result players_search(StudyPlayers *players, Setup setup);
// One search may be luckier than another, so the best player also tries what was found for the last few versions.
sand_result players_seat(StudyPlayers *players, Setup setup, SeatedSetup *out);
void seated_close(SeatedSetup *seated);
void players_free(StudyPlayers *players);

bool level_has_margin(const Game *game, const Definition *level);
sand_result setup_margin(Lab *lab, const Setup *setup, struct Margin *out); // on the usual number of seeds

#endif
