/* lab.h: read a game from its files, send a study of it as JSON, and get the report as JSON.
 *
 * Linking: libsandtable_lab holds all of libsandtable too, so link it in place of that. Unlike libsandtable it reads
 *   files and starts threads. It prints nothing and handles no signal.
 * Threads: a project is immutable and may be shared. It must outlive its studies. A study is for one thread at a time,
 *   except for sand_study_cancel.
 * Problems: a `problems` buffer may be NULL. Otherwise its contents are replaced with a JSON list of
 *   {code, severity, file, line, column, path, message}, which on success holds only warnings. `path` is text such
 *   as "templates.archer.tower", except from sand_project_pack, whose problems are as in sandtable.h.
 * Growth: as in sandtable.h. Expect members in reports that a later release adds. */
#ifndef SANDTABLE_LAB_H
#define SANDTABLE_LAB_H
#include "sandtable.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct sand_project sand_project; /* a game as its files were when they were read */
typedef struct sand_study sand_study;     /* one request about a project, which runs once */

/* Reads a game's files, with their includes and maps, and checks the game.
 *   host      the extensions that the game requires, or NULL; it must outlive the project
 *   path      a folder that holds game.yaml or game.json, or one such file
 *   out       receives the project, or NULL on failure
 *   problems  receives what is wrong with the game
 * Returns SAND_OK, or SAND_ERROR_DATA if the game cannot be read or has mistakes. */
SAND_API sand_result sand_project_open(const sand_host *host, const char *path, sand_project **out,
                                       sand_buffer *problems);

/* The same for a game that is already one JSON document. It has no files, so no study can write to them.
 *   host, out, problems  as for sand_project_open
 *   pack, size           the document, as for sand_game_new */
SAND_API sand_result sand_project_new(const sand_host *host, const char *pack, size_t size, sand_project **out,
                                      sand_buffer *problems);

/* Bakes the game into one JSON document, for sand_game_new.
 *   project   the game
 *   changes   variants and edits to apply, as for sand_game_new_with, or NULL
 *   out       receives the document
 *   problems  receives what is wrong with the changes */
SAND_API sand_result sand_project_pack(const sand_project *project, const char *changes, sand_buffer *out,
                                       sand_buffer *problems);

/* Frees a project.
 *   project  one whose studies have been freed, or NULL */
SAND_API void sand_project_free(sand_project *project);

/* Checks a request, and loads the version of the game that it is about. No game is played yet.
 *   project        the game
 *   request, size  a JSON object such as {"study": "playtest", "games": 500}; the manual lists its members
 *   out            receives the study, or NULL on failure
 *   problems       receives what is wrong with the request
 * Returns SAND_OK, or SAND_ERROR_DATA for a request that is refused. */
SAND_API sand_result sand_study_new(const sand_project *project, const char *request, size_t size, sand_study **out,
                                    sand_buffer *problems);

/* Says how far a study has come, at most twenty times a second.
 *   context      that of the options
 *   stage        what is being played, such as a level's id; valid during the call
 *   done, total  how much of that stage is finished, usually in games */
typedef void sand_study_progress(void *context, const char *stage, uint64_t done, uint64_t total);

/* Hands over each part of the report once it is finished: a level, or a campaign's battle.
 *   context       that of the options
 *   report, size  a JSON object shaped like the report, which holds only that part; valid during the call */
typedef void sand_study_part(void *context, const char *report, size_t size);

/* The callbacks are called on the thread that runs the study. */
typedef struct sand_study_options {
    uint32_t threads; /* 0 is one for each core; the report does not depend on it */
    uint32_t reserved;
    sand_study_progress *on_progress; /* or NULL */
    sand_study_part *on_part;         /* or NULL */
    void *context;                    /* for the callbacks */
} sand_study_options;

/* Plays the study's games, and returns when they are finished or it is cancelled.
 *   study          one that has not run yet
 *   options, size  how to run it, and sizeof *options; NULL and 0 for the defaults
 *   report         receives the report, which is what the command prints with --json
 *   problems       receives warnings, or why the study failed
 * Returns SAND_OK, also when a goal is missed or the study is cancelled: the report says so. SAND_ERROR_DATA is a
 * request that does not suit the game, or a file that cannot be read or written. SAND_ERROR_ARGUMENT is a second run.
 */
SAND_API sand_result sand_study_run(sand_study *study, const sand_study_options *options, size_t size,
                                    sand_buffer *report, sand_buffer *problems);

/* Makes a study stop soon, even one that has not started. Its report is then of the games finished so far, and has
 * "interrupted": true. Call it from any thread, a callback or a signal handler.
 *   study  the one to stop */
SAND_API void sand_study_cancel(sand_study *study);

/* Frees a study.
 *   study  one that is not running, or NULL */
SAND_API void sand_study_free(sand_study *study);

#ifdef __cplusplus
}
#endif
#endif
