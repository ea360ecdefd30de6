// The squads that seat 0 could field on a level: which units it may choose from, their prices, and where they stand.
#ifndef SAND_TACTICS_ANALYSIS_ROSTER_H
#define SAND_TACTICS_ANALYSIS_ROSTER_H
#include "base/random.h"
#include "rulesets/tactics/content/content.h"

enum { NO_RECRUIT = -1 };

// How many of each unit of the roster.
typedef struct Squad {
    uint8_t counts[ROSTER_LIMIT];
} Squad;

typedef struct Roster {
    const TacticsLevel *level;
    const TacticsTemplate *units[ROSTER_LIMIT]; // in the order of their ids
    Num prices[ROSTER_LIMIT];
    uint32_t count;
    Num budget;
    bool is_priced;                // by the content. Otherwise each unit costs 1
    Squad written;                 // what the level fields
    Cell places[SQUAD_SIZE_LIMIT]; // those of the written squad, and then the nearest free ones
    uint32_t place_count;
} Roster;

// False if the level leaves no choice to search.
bool roster_read(const TacticsGame *game, const TacticsLevel *level, Roster *out);

Num squad_price(const Roster *roster, const Squad *squad);
uint32_t squad_size(const Squad *squad);
bool squad_is_allowed(const Roster *roster, const Squad *squad);
// Adds the favourite for as long as it fits, and then others at random. Either index may be NO_RECRUIT.
Squad squad_filled(const Roster *roster, Squad squad, int32_t favourite, int32_t barred, RandomStream *random);
// Exchanges one of its units for another of the roster, and makes the price fit again.
Squad squad_varied(const Roster *roster, Squad squad, int32_t barred, RandomStream *random);

// The level's units with this squad in place of the written one. `out` has room for SQUAD_SIZE_LIMIT more than the
// level has.
uint32_t squad_place(const Roster *roster, const Squad *squad, UnitPlacement *out);
// The same, as edits of the game. Empty if it is the written squad, or if the arena fails.
Texts squad_edits(const Roster *roster, const Squad *squad, Arena *arena);
void squad_print(const Roster *roster, const Squad *squad, Buffer *out); // "2 archer + 1 knight"

#endif
