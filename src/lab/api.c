// The calls of sandtable/lab.h.
#include "engine/api/api.h"

#include "engine/packs/load.h"
#include "lab/studies/study.h"
#include "system/threads.h"

#include <sandtable/lab.h>

#define PROGRESS_SECONDS 0.05

// Writes the problems for the caller, forgets them, and returns the result.
static sand_result hand_over_problems(Sources *sources, sand_result result, Buffer *out) {
    Problems *problems = &sources->problems;
    if (result < 0 && !problems->errors) problem_error(problems, NULL, "failed", "%s", failure_text(result));
    if (out) {
        buffer_clear(out);
        sources_write(sources, problems, &(JsonWriter){.out = out}, NULL);
    }
    problems->list.count = 0;
    problems->errors = 0;
    return result;
}

static sand_result finish_project(ProjectFiles *files, sand_project **out, Buffer *problems) {
    Game *game = NULL;
    sand_result result = SAND_ERROR_DATA;
    if (files->pack)
        result = game_load(files->pack, &(LoadOptions){.host = files->host}, &files->sources.problems, &game);
    if (game) game_free(game);
    hand_over_problems(&files->sources, result, problems);
    if (result >= 0)
        *out = files;
    else
        sand_project_free(files);
    return result;
}

sand_result sand_project_open(const sand_host *host, const char *path, sand_project **out, sand_buffer *problems) {
    if (out) *out = NULL;
    if (!out || !path || !*path) return SAND_ERROR_ARGUMENT;
    ProjectFiles *files = memory_new(NULL, 1, sizeof *files);
    if (!files) return SAND_ERROR_MEMORY;
    game_files_read(files, host, path);
    return finish_project(files, out, problems);
}

sand_result sand_project_new(const sand_host *host, const char *pack, size_t size, sand_project **out,
                             sand_buffer *problems) {
    if (out) *out = NULL;
    if (!out || !pack) return SAND_ERROR_ARGUMENT;
    ProjectFiles *files = memory_new(NULL, 1, sizeof *files);
    if (!files) return SAND_ERROR_MEMORY;
    files->host = host;
    api_parse(pack, size, &files->sources.problems, &files->pack);
    return finish_project(files, out, problems);
}

sand_result sand_project_pack(const sand_project *project, const char *changes, sand_buffer *out,
                              sand_buffer *problems) {
    if (!project || !out) return SAND_ERROR_ARGUMENT;
    Buffer unchanged = {0};
    json_write_value(&(JsonWriter){.out = &unchanged}, NULL, project->pack);
    Game *game = NULL;
    sand_result result = SAND_ERROR_MEMORY;
    if (!unchanged.failed)
        result = sand_game_new_with(project->host, unchanged.data, unchanged.size, changes, &game, problems);
    buffer_free(&unchanged);
    if (result < 0) return result;
    buffer_clear(out);
    buffer_append(out, game->pack, game->pack_size);
    game_free(game);
    return out->failed ? SAND_ERROR_MEMORY : SAND_OK;
}

void sand_project_free(sand_project *project) {
    if (project) game_files_free(project);
    memory_free(NULL, project);
}

sand_result sand_study_new(const sand_project *project, const char *request, size_t size, sand_study **out,
                           sand_buffer *problems) {
    if (out) *out = NULL;
    if (!out || !project || !request) return SAND_ERROR_ARGUMENT;
    Study *study = memory_new(NULL, 1, sizeof *study);
    if (!study) return SAND_ERROR_MEMORY;
    sand_result result = hand_over_problems(&study->sources, study_open(study, project, request, size), problems);
    if (result >= 0)
        *out = study;
    else
        sand_study_free(study);
    return result;
}

typedef struct StudyCaller {
    sand_study_options options;
    double next_progress;
} StudyCaller;

static void pass_on_progress(void *listener, const char *stage, uint64_t done, uint64_t total) {
    StudyCaller *caller = listener;
    double now = seconds_now();
    if (now < caller->next_progress) return;
    caller->next_progress = now + PROGRESS_SECONDS;
    caller->options.on_progress(caller->options.context, stage, done, total);
}

static void pass_on_part(void *listener, const Buffer *report) {
    const StudyCaller *caller = listener;
    caller->options.on_part(caller->options.context, report->data, report->size);
}

sand_result sand_study_run(sand_study *study, const sand_study_options *options, size_t size, sand_buffer *report,
                           sand_buffer *problems) {
    if (!study || !report || study->has_run) return SAND_ERROR_ARGUMENT;
    StudyCaller caller = {0};
    sand_result result = options ? api_read(&caller.options, sizeof caller.options, options, size) : SAND_OK;
    if (result < 0) return result;
    if (caller.options.reserved) return SAND_ERROR_VERSION;
    if (caller.options.threads > THREAD_LIMIT) return SAND_ERROR_ARGUMENT;
    Executor executor = thread_executor(caller.options.threads);
    StudyHost host = {
        .executor = &executor,
        .listener = &caller,
        .on_progress = caller.options.on_progress ? pass_on_progress : NULL,
        .on_part = caller.options.on_part ? pass_on_part : NULL,
    };
    result = study_run(study, &host);
    buffer_clear(report);
    if (result >= 0) buffer_append(report, study->text.data, study->text.size);
    return hand_over_problems(&study->sources, report->failed ? SAND_ERROR_MEMORY : result, problems);
}

void sand_study_cancel(sand_study *study) {
    if (study) atomic_store(&study->stop, true);
}

void sand_study_free(sand_study *study) {
    if (study) study_close(study);
    memory_free(NULL, study);
}
