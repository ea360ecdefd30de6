// Random builds and sales in random mazes, against a plain model of the grid that shares no code with the engine's.
#include "rulesets/defense/rules/movement/maze.h"
#include "rulesets/defense/rules/towers.h"
#include "rulesets/defense/words.h"
#include "support/games.h"
#include "support/test.h"

enum { COLUMNS = 14, ROWS = 9, PATHS = 2, MAZES = 32, MOVES = 150 };

static const Cell starts[PATHS] = {{0, 0}, {0, ROWS - 1}};
static const Cell exits[PATHS][2] = {{{COLUMNS - 1, 4}, {6, ROWS - 1}}, {{COLUMNS - 1, 0}, {COLUMNS - 1, 0}}};

typedef struct Model {
    char rows[ROWS][COLUMNS + 1];
    bool diagonal;
    bool covered[ROWS][COLUMNS];
    Num distances[PATHS][ROWS][COLUMNS];
} Model;

static bool is_open(const Model *model, int column, int row) {
    return column >= 0 && column < COLUMNS && row >= 0 && row < ROWS && model->rows[row][column] != '#' &&
           !model->covered[row][column];
}

static Num by_way_of(const Model *model, int path, Cell from, int right, int down) {
    const int column = from.column + right, row = from.row + down;
    if (!is_open(model, column, row)) return UNREACHABLE;
    if (right && down && !(model->diagonal && is_open(model, column, from.row) && is_open(model, from.column, row)))
        return UNREACHABLE;
    const Num length = right && down ? 14142 : 10000;
    const char symbol = model->rows[row][column];
    return model->distances[path][row][column] + (symbol == '~' ? 3 * length : symbol == '+' ? length / 2 : length);
}

// Bellman and Ford.
static void measure(Model *model, int path) {
    for (int i = 0; i < ROWS * COLUMNS; i++) model->distances[path][i / COLUMNS][i % COLUMNS] = UNREACHABLE;
    for (int i = 0; i < 2; i++) model->distances[path][exits[path][i].row][exits[path][i].column] = 0;
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 0; i < ROWS * COLUMNS; i++) {
            const Cell cell = {i % COLUMNS, i / COLUMNS};
            Num *distance = &model->distances[path][cell.row][cell.column];
            for (int step = 0; step < 9 && is_open(model, cell.column, cell.row); step++) {
                const Num other = by_way_of(model, path, cell, step % 3 - 1, step / 3 - 1);
                changed |= other < *distance;
                *distance = int_min(*distance, other);
            }
        }
    }
}

static void cover(Model *model, Footprint footprint, bool covered) {
    for (int row = 0; row < footprint.size.row; row++)
        for (int column = 0; column < footprint.size.column; column++)
            model->covered[footprint.corner.row + row][footprint.corner.column + column] = covered;
    for (int path = 0; path < PATHS; path++) measure(model, path);
}

static Game *make_maze(Model *model, RandomStream *random) {
    *model = (Model){.diagonal = random_next(random) & 1};
    const bool is_even = random_next(random) & 1;
    Buffer text = {0};
    buffer_printf(&text,
                  "format: 1\nruleset: defense\nterrain: {'~': {cost: 3}, '+': {cost: 0.5}}\n"
                  "templates: {rat: {health: 9, motion: 3.7}, post: {tower: {}}, block: {tower: {size: [2, 3]}},\n"
                  "  gust: {spell: {cooldown: 0.1, aim: none}, abilities: [{trigger: cast, target: all, where: "
                  "[enemy], pick: random, do: [{knockback: 1.7}]}]}}\n"
                  "levels:\n yard:\n  lives: 99\n  towers: [post, block]\n  spells: [gust]\n"
                  "  paths: {a: {from: [0, 0], to: [[13, 4], [6, 8]]}, b: {from: [0, 8], to: [13, 0]}}\n"
                  "  waves: [{groups: [{path: a, spawns: [{template: rat, count: 9, interval: 2}]}, {path: b, spawns: "
                  "[{template: rat, count: 9, interval: 2}]}]}]\n"
                  "  grid:\n   diagonal: %s\n   rows:\n",
                  model->diagonal ? "true" : "false");
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            const bool is_inner = row > 0 && row < ROWS - 1 && column > 0 && column < COLUMNS - 1;
            model->rows[row][column] =
                (is_even ? "#........." : "#~+.......")[is_inner ? random_below(random_next(random), 10) : 9];
        }
        buffer_printf(&text, "    - '%s'\n", model->rows[row]);
    }
    Game *game = test_game_text(buffer_text(&text), NULL);
    buffer_free(&text);
    cover(model, (Footprint){0}, false);
    return game;
}

static bool cuts_someone_off(const Battle *battle, Model model, Footprint footprint) {
    cover(&model, footprint, true);
    bool cuts = false;
    for (int path = 0; path < PATHS; path++)
        cuts |= model.distances[path][starts[path].row][starts[path].column] == UNREACHABLE;
    for (uint32_t i = 0; i < unit_count(battle); i++) {
        const Unit *unit = unit_at(battle, i);
        if (unit->gone || !unit->walk.path) continue;
        const Cell cell = grid_cell_at(battle_grid(battle), unit->position);
        cuts |= model.distances[unit->walk.path->definition.index][cell.row][cell.column] == UNREACHABLE;
    }
    return cuts;
}

static void check_fields(const Battle *battle, const Model *model) {
    for (uint32_t path = 0; path < PATHS; path++) {
        const Flow flow = maze_flow(battle, battle_path(battle, path)->field);
        for (int i = 0; i < ROWS * COLUMNS; i++)
            assert_int_equal(flow.distances[grid_square(flow.grid, (Cell){i % COLUMNS, i / COLUMNS})],
                             model->distances[path][i / COLUMNS][i % COLUMNS]);
    }
}

// A square of nearly a cell's size round each walker touches only open cells, so it is in no tower and cuts no corner.
static void check_walkers(const Battle *battle, const Model *model) {
    for (uint32_t i = 0; i < unit_count(battle); i++) {
        const Unit *unit = unit_at(battle, i);
        for (int corner = 0; corner < 4 && !unit->gone && unit->walk.path; corner++) {
            const Point point = point_offset(unit->position, corner % 2 ? 4900 : -4900, corner / 2 ? 4900 : -4900);
            assert_true(is_open(model, (int)(point.x / NUM_ONE), ROWS - 1 - (int)(point.y / NUM_ONE)));
        }
    }
}

// Returns the reason for a refusal.
static Word try_a_build(Battle *battle, Model *model, RandomStream *random) {
    const Template *template = battle_level(battle)->towers.items[random_below(random_next(random), 5) == 0];
    const int index = (int)random_below(random_next(random), ROWS * COLUMNS);
    const Footprint footprint = {{index % COLUMNS, index / COLUMNS}, template->tower->size};
    const Command build = build_command(battle, grid_square(battle_grid(battle), footprint.corner), template);
    const Word reason = state_check(&battle->state, &build, NULL);
    maze_begin_build_checks(battle);
    assert_int_equal(state_check(&battle->state, &build, NULL), reason);
    maze_end_build_checks(battle);
    if (!reason || reason == REASON_BLOCKS_PATH)
        assert_int_equal(reason != 0, cuts_someone_off(battle, *model, footprint));
    state_send(&battle->state, &build);
    if (!reason) cover(model, footprint, true);
    return reason;
}

static void sell_one(Battle *battle, Model *model, RandomStream *random) {
    const Unit *tower =
        unit_find(battle, battle->towers.items[random_below(random_next(random), battle->towers.count)]);
    cover(model, tower_footprint(battle, tower), false);
    state_send(&battle->state, &(Command){.kind = COMMAND_SELL, .entity = tower->id});
}

static void fields_and_refusals_match_brute_force_and_every_walker_gets_out(void **unused) {
    (void)unused;
    uint32_t blocked = 0, occupied = 0;
    for (uint64_t seed = 1; seed <= MAZES; seed++) {
        RandomStream random = {seed};
        Model model;
        Game *game = make_maze(&model, &random);
        State *state = state_new(game);
        assert_int_equal(state_reset(state, section_at(game->levels, 0), seed), SAND_OK);
        Battle *battle = battle_of(state);
        state_send(state, &(Command){.kind = COMMAND_CALL_WAVE});
        for (int move = 0; move < MOVES; move++) {
            Word reason = 0;
            if (battle->towers.count && move % 7 == 0)
                sell_one(battle, &model, &random);
            else
                reason = try_a_build(battle, &model, &random);
            blocked += reason == REASON_BLOCKS_PATH;
            occupied += reason == REASON_CELL_OCCUPIED;
            if (move % 5 == 0) state_send(state, &(Command){.kind = COMMAND_CAST, .entity = 1});
            for (int tick = 0; tick < 3; tick++) {
                state_step(state, 1);
                check_walkers(battle, &model);
            }
            check_fields(battle, &model);
        }
        state_step(state, 10000);
        assert_int_equal(battle->leaks, 18);
        state_free(state);
        game_free(game);
    }
    assert_true(blocked > 100 && occupied > 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fields_and_refusals_match_brute_force_and_every_walker_gets_out)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
