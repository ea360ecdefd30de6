// A ruleset that brings no analysis still gets tables.
#include "support/test.h"

#include "engine/rulesets.h"
#include "lab/batch/level_run.h"
#include "support/games.h"

// The arrow always kills the rat, and there is gold for only one archer.
static const char GAME[] =
    "format: 1\nruleset: defense\n"
    "templates:\n"
    "  rat: {health: {max: 1}, motion: {speed: 1}}\n"
    "  archer: {tower: {cost: 10}, ranged: {range: 3, cooldown: 60, damage: {amount: 5}}}\n"
    "levels:\n"
    "  toss: {gold: 10, lives: 1, towers: [archer], slots: [[0, 1]], paths: {road: {points: [[0, 0], [2, 0]]}},\n"
    "         waves: [{groups: [{path: road, spawns: [{template: rat, count: 1}]}]}]}\n";

static double cell_of(const Report *report, const char *key, const char *id, uint32_t column) {
    EACH(const ReportTable, table, report->tables) {
        EACH(const ReportRow, row, table->rows) {
            if (!strcmp(table->key, key) && !strcmp(row->id, id)) return row->values[column].interval.estimate;
        }
    }
    return -1;
}

static void commands_pieces_and_events_are_counted(void **unused) {
    (void)unused;
    Ruleset unknown = *ruleset_find("defense");
    Game *game = test_game_text(GAME, &(LoadOptions){.ruleset = &unknown});
    unknown.name = "unheard_of";
    static const Text GREEDY = "greedy";
    Problems problems = {0};
    Executor executor = thread_executor(2);
    Lab lab = {.executor = &executor, .problems = &problems};
    Setup setup = {game, game_level(game, NULL), .bots = {&GREEDY, 1}, .step_limit = NO_STEP_LIMIT};
    LevelRun run;
    assert_int_equal(level_run_play(&run, &lab, setup, 1, 10, NULL), SAND_OK);
    assert_true(cell_of(&run.report, "commands", "build", 0) == 1);
    assert_true(cell_of(&run.report, "pieces", "archer", 1) == 1);
    assert_true(cell_of(&run.report, "pieces", "archer", 2) == 1);
    assert_true(cell_of(&run.report, "events", "died", 0) == 1);
    assert_true(cell_of(&run.report, "events", "leaked", 0) == -1);
    level_run_free(&run);
    problems_free(&problems);
    game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(commands_pieces_and_events_are_counted)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
