// sandtable test: runs case files.
#include "author/pack.h"
#include "cli/print/progress.h"
#include "cli/project.h"
#include "cli/verbs/verbs.h"
#include "lab/checks/cases.h"

enum { PROBLEMS_SHOWN = 5 };

typedef struct TestRun {
    const Options *options;
    uint64_t passed, failed;
    bool unreadable;
    JsonWriter *writer; // or NULL
} TestRun;

static const char *case_name(const Json *test) {
    const Json *name = json_get(test, "name");
    return json_is(name, JSON_STRING) || json_is(name, JSON_NUMBER) ? name->text : "(unnamed)";
}

static void print_case_problem(const CaseFile *file, const Problem *problem) {
    Buffer path = {0};
    const Json *about = problem->value && problem->about_key ? problem->value->parent : problem->value;
    if (about) json_print_path(about, &path);
    const char *name = sources_name(&file->sources, problem->source);
    say(PLAIN, "      ");
    if (name) say(FAINT, "%s:%u:%u: ", name, problem->at.line, problem->at.column);
    say(PLAIN, "%s%s%s\n", buffer_text(&path), path.size ? ": " : "", problem->message);
    buffer_free(&path);
}

static void print_failure(const CaseFile *file, const Json *test, const Problems *problems) {
    progress_clear();
    say(BAD, "FAIL  ");
    say(BOLD, "%s\n", case_name(test));
    uint32_t count = problems->list.count;
    for (uint32_t index = 0; index < count && index < PROBLEMS_SHOWN; index++)
        print_case_problem(file, &problems->list.items[index]);
    if (count > PROBLEMS_SHOWN) say(FAINT, "      and %u more\n", count - PROBLEMS_SHOWN);
}

static void test_case(TestRun *run, CaseFile *file, const char *path, const Json *test) {
    Problems problems = {0};
    bool passed = case_passes(file, test, run->options->host, &problems);
    *(passed ? &run->passed : &run->failed) += 1;
    if (run->writer) {
        json_begin_object(run->writer, NULL);
        json_write_string(run->writer, "file", path);
        json_write_string(run->writer, "name", case_name(test));
        json_write_bool(run->writer, "passed", passed);
        sources_write(&file->sources, &problems, run->writer, "problems");
        json_end_object(run->writer);
    } else if (!passed) {
        print_failure(file, test, &problems);
    }
    problems_free(&problems);
}

static void test_file(TestRun *run, const char *path) {
    CaseFile file;
    bool read = case_file_read(&file, path);
    problems_accept(&file.sources, &file.sources.problems, read ? SAND_OK : SAND_ERROR_DATA);
    run->unreadable |= !read;
    for (uint32_t index = 0; read && index < file.cases->count; index++) {
        progress_show(path, index, file.cases->count);
        test_case(run, &file, path, file.cases->items[index]);
    }
    progress_clear();
    sources_free(&file.sources);
}

// A game's folder stands for its cases.yaml and the files in its tests/.
static void test_operand(TestRun *run, const char *path) {
    if (!path_is_folder(path)) {
        test_file(run, path);
        return;
    }
    FolderListing found;
    list_case_files(path, &found);
    EACH(const Text, file, found.paths) test_file(run, *file);
    if (found.arena.failed)
        complain("out of memory");
    else if (!found.paths.count)
        complain("%s has no cases.yaml, and no case file in tests/", path);
    run->unreadable |= found.arena.failed || !found.paths.count;
    folder_listing_free(&found);
}

static int test(const Options *options) {
    Buffer text = {0};
    JsonWriter writer = {.out = &text};
    TestRun run = {.options = options, .writer = GIVEN(options, JSON) ? &writer : NULL};
    json_begin_object(&writer, NULL);
    json_begin_array(&writer, "cases");
    EACH(const Text, path, options->operands) test_operand(&run, *path);
    json_end_array(&writer);
    json_write_unsigned(&writer, "passed", run.passed);
    json_write_unsigned(&writer, "failed", run.failed);
    json_end_object(&writer);

    int status = run.unreadable ? EXIT_BAD_INPUT : run.failed || !run.passed ? EXIT_FAILED : EXIT_DONE;
    if (run.writer)
        say_document(&text);
    else if (!run.unreadable || run.passed || run.failed)
        say(status ? BAD : GOOD, "%ju passed, %ju failed\n", (uintmax_t)run.passed, (uintmax_t)run.failed);
    buffer_free(&text);
    return status;
}

const Verb test_verb = {
    .name = "test",
    .operands = "FILE...",
    .fewest = 1,
    .most = UINT32_MAX,
    .options = TAKES(JSON),
    .summary = "Run case files: your own tests of your rules",
    .details = "Each case plays a script and says what should have happened. The exit status is\n"
               "1 if a case fails, or if there are none. A game's folder stands for its\n"
               "cases.yaml and the files in its tests/.\n\n"
               "  sandtable test my-game\n",
    .run = test,
};
