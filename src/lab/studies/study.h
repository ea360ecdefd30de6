// One request about one game, from reading it to the finished report. Each kind of study writes its own members of the
// report, with the helpers here. Nothing in the lab prints: what people should be told is a problem or a member.
#ifndef SAND_LAB_STUDIES_STUDY_H
#define SAND_LAB_STUDIES_STUDY_H
#include "author/outputs.h"
#include "lab/game_files.h"
#include "lab/search/solver.h"
#include "lab/studies/page_data.h"
#include "lab/studies/request.h"
#include "lab/tuning/parameters.h"

// What the default bot has learnt, kept from one study for the next on the same versions of a game. Zero is nothing.
typedef struct SharedPractice {
    struct PractisedLevel *levels;
    Arena arena;
} SharedPractice;

void shared_practice_free(SharedPractice *practice);

// What the caller brings. Only `executor` is needed. The callbacks are called on the study's own thread.
typedef struct StudyHost {
    const Executor *executor;
    void *listener;
    void (*on_progress)(void *listener, const char *stage, uint64_t done, uint64_t total);
    void (*on_part)(void *listener, const Buffer *report); // a report that holds only the part just finished
    // Makes report.html, for a request with `out`. `data` is an open object, which it may add to and must end.
    // False after a problem.
    bool (*make_page)(void *listener, const char *title, JsonWriter *data, Buffer *html);
    bool always_wants_page;   // also without `out`; the caller then calls page_make itself
    SharedPractice *practice; // or NULL
} StudyHost;

typedef struct sand_study {
    const ProjectFiles *files;
    Sources sources; // the files' names, so that problems can be placed, and whatever the study reads itself
    const StudyType *type;
    const StudyRequest *request; // the start of the type's own struct
    const Json *request_json;
    GameRecipe recipe;
    Game *game;
    Script script;
    ARRAY(const Definition *) levels; // those asked for, or all
    atomic_bool stop;

    bool has_run;
    const StudyHost *host;
    Lab lab;
    StudyPlayers players;
    sand_result failure; // the first error that study_check saw
    Buffer text;         // the report
    JsonWriter json;     // inside the report's object
    size_t head_size, part_start;
    bool writes; // the request has `out`, and this process does the writing
    OutputFolder out;
    PageData page;
} Study;

// For hosts. Each leaves its problems in `sources`. Close the study either way, and do not move it.
sand_result study_open(Study *study, const ProjectFiles *files, const char *request, size_t size);
sand_result study_run(Study *study, const StudyHost *host); // the report is then in `text`
void study_close(Study *study);

// For the kinds of study. Those that return bool are false after a problem.

// Call once the request is known to suit the game, and before any game. It opens `out` and the checkpoint. `key` is a
// hash of anything else that decides the report, or 0.
bool study_begin(Study *study, uint64_t key);
bool study_check(Study *study, sand_result result);          // keeps an error as the study's result
bool study_check_written(Study *study, const char *failure); // takes what the calls on `out` return

// The report is handed over in parts. All that is written when the parts begin is the head of each, and `closers` ends
// whatever is open at that point, as "}}" does.
void study_begin_parts(Study *study);
void study_begin_part(Study *study);
void study_end_part(Study *study, const char *closers);

Setup study_setup(const Study *study, const Definition *level);
uint64_t study_games(const Study *study, uint64_t otherwise);
sand_result study_open_variants(Study *study, Texts variants, GameVersion *out); // in place of the request's
bool study_check_tolerance(Study *study, Metric metric, Num tolerance);
// As metric_find, with the margin too where the ruleset has one.
bool study_find_metric(Study *study, const char *name, Metric *out);
// Whether a level is judged by its margin: where that is the metric asked for, or else for the best player.
bool study_wants_margin(const Study *study, const char *asked, const Definition *level);
bool study_open_space(Study *study, Texts ranges, ParameterSpace *out); // and writes the member "vary"
// Whether the level was asked for by name, or else one of the parameters can change its games.
bool study_varies(const Study *study, const ParameterSpace *space, const Definition *level);

#endif
