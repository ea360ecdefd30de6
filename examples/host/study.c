// Runs a study of a game and prints the report:  study my-game '{"study": "playtest", "games": 100}'
#include <sandtable/lab.h>
#include <stdio.h>
#include <string.h>

static void show_progress(void *context, const char *stage, uint64_t done, uint64_t total) {
    (void)context;
    fprintf(stderr, "%s: %.0f%%\n", stage, 100.0 * (double)done / (double)total);
}

int main(int count, char **arguments) {
    if (count != 3) {
        fputs("usage: study GAME REQUEST\n", stderr);
        return 2;
    }
    sand_buffer *report = sand_buffer_new(NULL), *problems = sand_buffer_new(NULL);
    if (!report || !problems) return 2;
    sand_project *project = NULL;
    sand_study *study = NULL;
    sand_study_options options = {.on_progress = show_progress};

    sand_result result = sand_project_open(NULL, arguments[1], &project, problems);
    if (result >= 0) result = sand_study_new(project, arguments[2], strlen(arguments[2]), &study, problems);
    if (result >= 0) result = sand_study_run(study, &options, sizeof options, report, problems);
    if (result >= 0)
        puts(sand_buffer_data(report, NULL));
    else
        fprintf(stderr, "%s\n", sand_buffer_data(problems, NULL));

    sand_study_free(study);
    sand_project_free(project);
    sand_buffer_free(report);
    sand_buffer_free(problems);
    return result >= 0 ? 0 : 2;
}
