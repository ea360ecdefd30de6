// Numbers of a game that a sweep or a search turns, and the playing of the game at any setting of them.
#ifndef SAND_LAB_STUDIES_KNOBS_H
#define SAND_LAB_STUDIES_KNOBS_H
#include "lab/stats/metric.h"

enum { KNOB_LIMIT = 16 };

typedef struct Knob {
    const char *path;
    bool is_factor;
    Num low, high;
    Num step;                // values are multiples of it; a whole number stays whole
    Num current;             // as the game has it now, or the mean of several
    bool has_current;        // the game is the same when it is set to `current`
    const Definition *level; // the one that the path leads into, or NULL
} Knob;

typedef struct Setting {
    Num values[KNOB_LIMIT];
} Setting;

typedef struct Panel {
    Lab *lab;
    const Game *game;
    const Json *pack;   // with the variants and --set applied
    const Json *script; // or NULL
    uint32_t count;
    Knob knobs[KNOB_LIMIT];
} Panel;

// Reads "PATH=LOW..HIGH" or "PATH*=LOW..HIGH" for each knob, and tries the game at both ends. What it keeps is in the
// arena of the lab's problems. False after a problem.
bool panel_open(Panel *panel, Lab *lab, const Game *game, const Json *script, Texts ranges);

Num knob_round(const Knob *knob, double value);                              // the nearest value that it can take
Setting panel_current(const Panel *panel);                                   // within the ranges
Texts panel_edits(const Panel *panel, const Setting *setting, Arena *arena); // as for --set; empty if the arena fails

// False if the knob is another level's own, so that it cannot change this one's games.
bool knob_reaches(const Panel *panel, const Knob *knob, const Definition *level);

// Goes on from the games already in `totals` to `games`, on the setup's level and bots. A NULL setting is the game as
// it stands.
sand_result panel_play(const Panel *panel, const Setting *setting, Setup setup, uint64_t seed, uint64_t games,
                       Totals *totals, bool *paired);

// The pack with these edits, sharing what they leave alone. NULL after a problem.
const Json *pack_edited(const Ruleset *ruleset, const Json *pack, Texts edits, Problems *problems);

#endif
