// The program as a host of the lab.
#include "cli/study.h"

#include "cli/print/progress.h"
#include "cli/project.h"
#include "cli/system/cluster.h"
#include "cli/web/page.h"
#include "cli/web/report_page.h"
#include "system/console.h"
#include "system/process.h"
#include "system/threads.h"

typedef struct StudyCommand {
    const Options *options;
    const ReportPrinter *printer;
    ReportStatus *status_of;
    Cluster cluster;
    ProjectFiles files;
    Study study;
    ReportView view;
    double began;
} StudyCommand;

// Prints the study's problems so far, with its members spelt as options. Every rank has the same warnings.
static bool print_problems(StudyCommand *command, sand_result result) {
    Problems *problems = &command->study.sources.problems;
    if (result >= 0 && (command->cluster.rank != 0 || !problems->list.count)) return true;
    Buffer reworded = {0};
    EACH(Problem, problem, problems->list) {
        // Other problems quote a game's own sections, and `levels` is one of those too.
        if (strcmp(problem->code, "bad_request") != 0 && strcmp(problem->code, "checkpoint") != 0) continue;
        buffer_clear(&reworded);
        options_reword(problem->message, &reworded);
        const char *kept = reworded.failed ? NULL : arena_text(&problems->arena, buffer_text(&reworded), reworded.size);
        if (kept) problem->message = kept;
    }
    buffer_free(&reworded);
    progress_clear();
    return problems_accept(&command->study.sources, problems, result);
}

static void show_progress(void *listener, const char *stage, uint64_t done, uint64_t total) {
    print_problems(listener, SAND_OK);
    progress_show(stage, done, total);
}

static void show_part(void *listener, const Buffer *text) {
    StudyCommand *command = listener;
    Problems unread = {0};
    const Json *part = json_parse(&unread.arena, text->data, text->size, 0, &unread);
    progress_clear();
    if (part)
        command->printer->print_part(&command->view, part);
    else
        complain("a part of the report is too large to print; try --json");
    command->view.parts++;
    terminal_flush();
    problems_free(&unread);
}

static bool make_page(void *listener, const char *title, JsonWriter *data, Buffer *html) {
    return report_page_make(&((StudyCommand *)listener)->study, title, data, html);
}

static bool open_study(StudyCommand *command, const char *name) {
    const Options *options = command->options;
    Sources *sources = &command->files.sources;
    bool read = game_files_read(&command->files, options->host, options->operands.items[0]);
    if (!problems_accept(sources, &sources->problems, read ? SAND_OK : SAND_ERROR_DATA)) return false;
    Buffer request = {0};
    JsonWriter writer = {.out = &request};
    json_begin_object(&writer, NULL);
    json_write_string(&writer, "study", name);
    options_write_request(options, &writer);
    if (options->operands.count > 1) json_write_string(&writer, "other", options->operands.items[1]);
    json_end_object(&writer);
    sand_result result = SAND_ERROR_MEMORY;
    if (!request.failed) result = study_open(&command->study, &command->files, request.data, request.size);
    buffer_free(&request);
    if (!print_problems(command, result)) return false;
    command->view.id_width = text_width("level");
    for (uint32_t index = 0; index < command->study.levels.count; index++)
        command->view.id_width =
            (int)int_max(command->view.id_width, text_width(command->study.levels.items[index]->id));
    return true;
}

static bool play_study(StudyCommand *command) {
    bool leads = command->cluster.rank == 0;
    bool prints_parts = leads && !GIVEN(command->options, JSON) && command->printer->print_part;
    StudyHost host = {
        .executor = &command->cluster.executor,
        .listener = command,
        .on_progress = leads ? show_progress : NULL,
        .on_part = prints_parts ? show_part : NULL,
        .make_page = page_exists("report") ? make_page : NULL,
    };
    interrupts_set(&command->study.stop);
    sand_result result = study_run(&command->study, &host);
    interrupts_set(NULL);
    progress_clear();
    return print_problems(command, result);
}

static void print_footer(const StudyCommand *command) {
    const Options *options = command->options;
    if (options->out || console_takes_escapes(stdout)) say(PLAIN, "\n");
    terminal_flush();
    if (console_takes_escapes(stderr))
        say_to(stderr, FAINT, "%s in %.1f s.\n", phrase_count(command->study.lab.games, "game").text,
               seconds_now() - command->began);
    if (options->out)
        say(PLAIN, "The report is %s/report.%s\n", options->out, command->study.page.is_wanted ? "html" : "json");
}

static int print_report(StudyCommand *command, const Json *report) {
    const Options *options = command->options;
    if (GIVEN(options, JSON))
        say_document(&command->study.text);
    else if (command->printer->print_end)
        command->printer->print_end(&command->view, report);
    terminal_flush();
    int status = EXIT_DONE;
    if (flag_at(report, "interrupted")) {
        bool can_resume = options->out && !GIVEN(options, CAMPAIGN);
        say_to(stderr, NOTABLE, "Interrupted: this is of the games finished so far.%s\n",
               can_resume ? " Add --resume to go on." : "");
        status = EXIT_INTERRUPTED;
    } else if (command->status_of) {
        status = command->status_of(options, report);
    }
    if (!GIVEN(options, JSON)) print_footer(command);
    return status;
}

static int deliver_report(StudyCommand *command) {
    const Buffer *text = &command->study.text;
    Problems unread = {0};
    const Json *report = json_parse(&unread.arena, text->data, text->size, 0, &unread);
    int status = EXIT_BAD_INPUT;
    if (report)
        status = print_report(command, report);
    else
        complain("the report cannot be read back: %s",
                 unread.list.count ? unread.list.items[0].message : "out of memory");
    problems_free(&unread);
    return status;
}

int run_study(const Options *options, const char *name, const ReportPrinter *printer, ReportStatus *status_of) {
    StudyCommand command = {options, printer, status_of, .view.options = options, .began = seconds_now()};
    const char *failure = cluster_join(&command.cluster, (uint32_t)options->jobs);
    bool done = (!failure || complain("%s", failure)) && open_study(&command, name) && play_study(&command);
    // mpirun ends every rank as soon as one fails, and the first may not have finished printing.
    int status = done ? EXIT_DONE : EXIT_BAD_INPUT;
    if (done && command.cluster.rank == 0) status = deliver_report(&command);
    if (status != EXIT_BAD_INPUT) cluster_leave(&command.cluster);
    buffer_free(&command.view.hint);
    buffer_free(&command.view.hinted);
    buffer_free(&command.view.remedy);
    study_close(&command.study);
    game_files_free(&command.files);
    return status;
}
