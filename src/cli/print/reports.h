// The reports of studies, printed for people from their JSON alone.
#ifndef SAND_CLI_PRINT_REPORTS_H
#define SAND_CLI_PRINT_REPORTS_H
#include "cli/options.h"
#include "cli/print/charts.h"
#include "cli/print/report_json.h"

typedef struct ReportView {
    const Options *options;
    int id_width;    // of the widest level
    uint32_t parts;  // printed so far
    Buffer hint;     // a command that shows a game worth seeing
    Buffer hinted;   // the text of the finding that it shows, if it had to pass over an earlier one
    Buffer remedy;   // one that finds what to change
    bool needs_page; // a finding's game is more than a command can hold
} ReportView;

typedef struct ReportPrinter {
    void (*print_part)(ReportView *view, const Json *part);  // optional: as each level or battle is finished
    void (*print_end)(ReportView *view, const Json *report); // optional: whatever the parts did not hold
} ReportPrinter;

extern const ReportPrinter playtest_printer, campaign_printer, compare_printer, sweep_printer, tune_printer;
extern const ReportPrinter train_printer, decks_printer;

void print_title(const ReportView *view, const Json *report, const char *doing); // "GAME, DOING BOTS"
void print_players(const Json *bots);                                            // "greedy", "greedy against random"
void print_names(Style style, const Json *names, const char *joiner);            // "a, b and c", and only the first few
// The id, and then the wins or an endless level's score. It leaves the line open.
void print_level_result(const ReportView *view, const char *id, const Json *level);
void print_result(const Json *level, bool endless); // the same, without the id
// Draws the figures, series, tables and findings of an object, or only some of them.
enum { DRAW_FIGURES = 1, DRAW_SERIES = 2, DRAW_TABLES = 4, DRAW_FINDINGS = 8, DRAW_ALL = 15 };
void print_analysis(const Json *object, int what);
void print_yaml_member(const Json *member);  // of a definition, as whole lines to copy into a game
void print_metric_choice(const Json *level); // a line, if the lab chose the metric or knows a better one
// best_report.c. Each prints whole lines, or nothing where no search was made.
// The estimate at the key, after `times`; or the end of the range that it lies beyond, as "<1/32" or ">32".
ShortText phrase_margin(const Json *object, const char *key, const char *times);
void print_best_result(const ReportView *view, const Json *level);
void print_best_strategy(const Json *level);
void print_levels_summary(const ReportView *view, const Json *levels);

void print_goals(const Json *report);
// Replaces the hint with the command that plays one of the study's games again.
void hint_at_game(ReportView *view, const Json *report, const Json *variants, const char *level, uint64_t seed);
// Unless an earlier level gave them: the commands that show the first finding, and that find a remedy.
void hint_at_findings(ReportView *view, const Json *report, const Json *level);

#endif
