// Numbers of a game that a sweep or a search varies, and the playing of the game at any setting of them.
#ifndef SAND_LAB_TUNING_PARAMETERS_H
#define SAND_LAB_TUNING_PARAMETERS_H
#include "lab/stats/metric.h"
#include "lab/studies/players.h"

enum { PARAMETER_LIMIT = 16 };

typedef struct Parameter {
    const char *path;
    bool is_factor;
    Num low, high;
    Num step;                // values are multiples of it; a whole number stays whole
    Num current;             // as the game has it now, or the mean of several
    bool has_current;        // the game is the same when it is set to `current`
    const Definition *level; // the one that the path leads into, or NULL
} Parameter;

typedef struct ParameterValues {
    Num values[PARAMETER_LIMIT];
} ParameterValues;

typedef struct ParameterSpace {
    Lab *lab;
    StudyPlayers *players;
    const Game *game;
    const Json *pack;   // with the variants and edits applied
    const Json *script; // or NULL
    uint32_t count;
    Parameter parameters[PARAMETER_LIMIT];
} ParameterSpace;

// Reads "PATH=LOW..HIGH" or "PATH*=LOW..HIGH" for each parameter, and tries the game at both ends. What it keeps is in
// the arena of the lab's problems. False after a problem.
bool space_open(ParameterSpace *space, StudyPlayers *players, const Game *game, const Json *script, Texts ranges);

Num parameter_round(const Parameter *parameter, double value); // the nearest value that it can take
ParameterValues space_current(const ParameterSpace *space);    // within the ranges
Texts space_edits(const ParameterSpace *space, const ParameterValues *setting,
                  Arena *arena); // one for each parameter; empty if the arena fails

// False if the parameter is another level's own, so that it cannot change this one's games.
bool parameter_reaches(const ParameterSpace *space, const Parameter *parameter, const Definition *level);

// A level at one setting. Do not move it, and close it either way.
typedef struct LoadedSetting {
    Game *game;
    Problems scratch;
    Setup plain;        // with the request's bots, before any practice
    SeatedSetup seated; // from setting_seat
    Buffer label;       // for its progress
} LoadedSetting;

// On the setup's level and bots. NULL values are the game as it stands.
sand_result setting_load(LoadedSetting *loaded, const ParameterSpace *space, const ParameterValues *values,
                         Setup setup);
sand_result setting_seat(LoadedSetting *loaded, const ParameterSpace *space); // practises, or searches
void setting_close(LoadedSetting *loaded);

typedef struct SettingResults {
    Totals totals;
    bool paired;
    Interval margin; // if it was asked for
} SettingResults;

sand_result space_play(const ParameterSpace *space, const ParameterValues *setting, Setup setup, uint64_t seed,
                       uint64_t games, bool with_margin, SettingResults *out);
Interval setting_value(const SettingResults *results, Metric metric);

// The pack with these edits, sharing what they leave alone. NULL after a problem.
const Json *pack_edited(const Ruleset *ruleset, const Json *pack, Texts edits, Problems *problems);

#endif
