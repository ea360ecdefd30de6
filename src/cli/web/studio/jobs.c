// Runs studies beside the server. A job waits for the one before it, so that the server never does.
#include "cli/web/studio/jobs.h"

#include "base/hash.h"
#include "cli/web/report_page.h"

#include <stdlib.h>
#include <string.h>

enum { KEPT_PAGES = 64 };

struct StudyJob {
    StudyJobs *jobs;
    StudyJob *earlier;
    uint64_t number, series;
    bool wants_page;
    SystemThread *earlier_thread; // or NULL
    ProjectFiles files;
    Study study;
    Buffer page, results; // the second is members of an object
    atomic_bool is_done;
    atomic_uint_fast64_t played, total; // of the stage in hand
};

// Whatever else a request may hold names a file to read or write.
static const char *const ALLOWED_MEMBERS[] = {"study",  "levels",  "bots",   "variants", "seed",      "games",
                                              "search", "other",   "metric", "player",   "tolerance", "all_games",
                                              "vary",   "targets", "points", "changes",  NULL};

static bool check_order(const Json *order, Problems *problems) {
    const Json *request = json_get(order, "request"), *other = json_get(request, "other");
    if (!json_is(json_get(order, "pack"), JSON_OBJECT) || !json_is(request, JSON_OBJECT))
        return request_refuse(problems, "a study needs a `pack` and a `request`");
    for (uint32_t index = 0; index < request->count; index++)
        if (choice_find(ALLOWED_MEMBERS, request->items[index]->key) < 0)
            return request_refuse(problems, "the studio's studies take no `%s`", request->items[index]->key);
    return !other || other->type == JSON_OBJECT || request_refuse(problems, "`other` must be a pack");
}

static void note_progress(void *listener, const char *stage, uint64_t done, uint64_t total) {
    (void)stage;
    StudyJob *job = listener;
    atomic_store(&job->played, done);
    atomic_store(&job->total, total);
}

static bool keep_page_data(void *listener, const char *title, JsonWriter *data, Buffer *out) {
    (void)title;
    if (!report_page_finish_data(&((StudyJob *)listener)->study, data)) return false;
    buffer_append(out, data->out->data, data->out->size);
    return true;
}

static void run_study_of(StudyJob *job) {
    StudyJobs *jobs = job->jobs;
    if (job->series != jobs->series) shared_practice_free(&jobs->practice);
    jobs->series = job->series;
    const Executor executor = thread_executor(jobs->threads);
    const StudyHost host = {.executor = &executor,
                            .listener = job,
                            .on_progress = note_progress,
                            .make_page = keep_page_data,
                            .always_wants_page = job->wants_page,
                            .practice = &jobs->practice};
    Study *study = &job->study;
    const sand_result result = study_run(study, &host);
    if (result >= 0 && job->wants_page && !study->lab.interrupted) page_make(study, &job->page);
    if (result < 0 && !study->sources.problems.errors)
        problem_error(&study->sources.problems, NULL, "failed", "%s", failure_text(result));
    JsonWriter writer = {.out = &job->results};
    if (result >= 0 && !study->lab.interrupted) json_write_raw(&writer, "report", study->text.data, study->text.size);
    if (job->page.size) json_write_raw(&writer, "page", job->page.data, job->page.size);
    sources_write(&study->sources, &study->sources.problems, &writer, "problems");
}

static void run_job(void *context) {
    StudyJob *job = context;
    if (job->earlier_thread) thread_join(job->earlier_thread);
    if (!atomic_load(&job->study.stop)) run_study_of(job);
    atomic_store(&job->is_done, true);
}

static void free_study(StudyJob *job) {
    study_close(&job->study);
    game_files_free(&job->files);
    memset(&job->study, 0, sizeof job->study);
    job->files = (ProjectFiles){0};
}

static void free_job(StudyJob *job) {
    free_study(job);
    buffer_free(&job->page);
    buffer_free(&job->results);
    free(job);
}

// Of the jobs that are done, only the latest pages stay, since the studio may yet show them.
static void forget_old_jobs(StudyJobs *jobs) {
    uint32_t pages = 0;
    for (StudyJob **link = &jobs->latest; *link;) {
        StudyJob *job = *link;
        const bool is_done = atomic_load(&job->is_done);
        if (is_done && (!job->page.size || ++pages > KEPT_PAGES)) {
            *link = job->earlier;
            free_job(job);
            continue;
        }
        if (is_done) free_study(job);
        link = &job->earlier;
    }
}

static bool open_job(StudyJob *job, const Buffer *text, const char *game) {
    Sources *sources = &job->files.sources;
    const Json *order = json_parse(&sources->arena, buffer_text(text), text->size, 0, &job->study.sources.problems);
    if (!order || !check_order(order, &job->study.sources.problems)) return false;
    job->files.path = arena_text(&sources->arena, game, strlen(game));
    job->files.pack = json_get(order, "pack");
    job->wants_page = json_is(json_get(order, "page"), JSON_TRUE);
    const char *series = json_string(json_get(order, "series"));
    job->series = series ? hash_text(series) : job->number;
    Buffer request = {0};
    json_write_value(&(JsonWriter){.out = &request}, NULL, json_get(order, "request"));
    sources_free(&job->study.sources);
    const bool is_open =
        job->files.path && !request.failed && study_open(&job->study, &job->files, request.data, request.size) >= 0;
    buffer_free(&request);
    return is_open;
}

static bool start_thread(StudyJobs *jobs, StudyJob *job) {
    job->earlier_thread = jobs->thread;
    SystemThread *thread = thread_start(run_job, job);
    if (!thread) return problem_error(&job->study.sources.problems, NULL, "failed", "cannot start a thread");
    jobs->thread = thread;
    return true;
}

void jobs_start(StudyJobs *jobs, const Buffer *order, const char *game, JsonWriter *answer) {
    jobs_cancel(jobs);
    forget_old_jobs(jobs);
    StudyJob *job = calloc(1, sizeof *job);
    answer->out->failed |= !job;
    if (!job) return;
    job->jobs = jobs;
    job->number = ++jobs->started;
    if (open_job(job, order, game) && start_thread(jobs, job)) {
        job->earlier = jobs->latest;
        jobs->latest = job;
        json_write_unsigned(answer, "job", job->number);
        return;
    }
    sources_write(&job->study.sources, &job->study.sources.problems, answer, "problems");
    free_job(job);
}

static StudyJob *find_job(StudyJobs *jobs, uint64_t number) {
    StudyJob *job = jobs->latest;
    while (job && job->number != number) job = job->earlier;
    return job;
}

void jobs_write(StudyJobs *jobs, uint64_t number, JsonWriter *answer) {
    StudyJob *job = find_job(jobs, number);
    const bool is_done = !job || atomic_load(&job->is_done);
    json_write_bool(answer, "done", is_done);
    if (!job) return;
    json_write_unsigned(answer, "played", atomic_load(&job->played));
    json_write_unsigned(answer, "total", atomic_load(&job->total));
    if (is_done && job->results.size) buffer_printf(answer->out, ",%s", job->results.data);
    answer->out->failed |= is_done && job->results.failed;
}

const Buffer *jobs_page(StudyJobs *jobs, uint64_t number) {
    const StudyJob *job = find_job(jobs, number);
    return job && atomic_load(&job->is_done) && job->page.size ? &job->page : NULL;
}

void jobs_cancel(StudyJobs *jobs) {
    if (jobs->latest) atomic_store(&jobs->latest->study.stop, true);
}

void jobs_close(StudyJobs *jobs) {
    jobs_cancel(jobs);
    if (jobs->thread) thread_join(jobs->thread);
    while (jobs->latest) {
        StudyJob *job = jobs->latest;
        jobs->latest = job->earlier;
        free_job(job);
    }
    shared_practice_free(&jobs->practice);
}
