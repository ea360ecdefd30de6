// What the verbs that play many games share: the lab, Ctrl-C, ranks, and the report in JSON.
#ifndef SAND_CLI_STUDY_H
#define SAND_CLI_STUDY_H
#include "cli/project.h"
#include "lab/batch/replay_bundle.h"
#include "lab/search/parameters.h"

extern const Text DEFAULT_BOT;

typedef struct Study {
    const Options *options;
    Project project;
    Lab lab;
    Buffer text;
    JsonWriter json; // inside the report's object
    bool speaks;     // a summary for people is wanted
    bool writes;     // --out was given, and this rank does the writing
    bool exhibits;   // --out was given, and the program holds the report's page
    Buffer path;
    double began;
    // For exhibits.c:
    ReplayBundle bundle;
    Buffer clips_text, charts_text;
    JsonWriter clips, charts; // each inside a list
    uint32_t charted;
} Study;

// False after saying why. Close it either way.
bool study_open(Study *study, const Options *options, const char *verb);
// Prints and writes the report unless the status is EXIT_BAD_INPUT. Returns the status to exit with.
int study_close(Study *study, int status);

bool study_accept(Study *study, sand_result result); // project_accept, clear of the progress bar
Setup study_setup(const Study *study, const Definition *level);
uint64_t study_games(const Study *study, uint64_t otherwise); // --games
bool study_metric(Study *study, Metric *out);                 // --metric; false after saying why
bool study_tolerates(const Study *study, Metric metric);      // --tolerance suits it; false after saying why
bool study_panel(Study *study, ParameterSpace *out); // --vary, which goes into the report too; false after saying why
// Whether it was named by --level, or else one of the parameters can change its games.
bool study_varies(const Study *study, const ParameterSpace *space, const Definition *level);
int study_id_width(const Study *study);                 // of its widest level
const char *study_path(Study *study, const char *name); // within --out; valid until the next call

void print_title(const Study *study, const char *doing); // "GAME, DOING BOTS"
void print_bots(Texts bots);                             // "greedy", "greedy against random"
void write_texts(JsonWriter *writer, const char *key, Texts texts);
// The command that plays one of the study's games again.
void print_run_command(Buffer *out, const Study *study, Texts variants, const Definition *level, uint64_t seed);

// The same game, loaded with other edits or variants.
typedef struct Version {
    Game *game;
    Script script;
    Problems problems;
} Version;

// These leave their problems in the version. Close it either way.
sand_result version_open(Version *version, const Project *project, Texts edits);
sand_result version_open_variants(Version *version, const Project *project, Texts variants); // in place of --variant
bool version_accept(Version *version, const Project *project, sand_result result);
Setup version_setup(const Version *version, Setup original); // the level of the same id, which may be NULL
void version_close(Version *version);

#endif
