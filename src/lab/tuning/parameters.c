// Reads ranges, and plays the game at a setting.
#include "lab/tuning/parameters.h"

#include "engine/packs/edits.h"
#include "engine/packs/load.h"
#include "engine/packs/pack.h"
#include "lab/search/real_time/margin.h"
#include "lab/search/solver.h"

#include <math.h>
#include <string.h>

enum { FEWEST_STEPS = 100, EDIT_WORK = 32 << 20 };

const Json *pack_edited(const Ruleset *ruleset, const Json *pack, Texts edits, Problems *problems) {
    Loader loader = {.arena = &problems->arena,
                     .scratch = &problems->arena,
                     .problems = problems,
                     .root = pack,
                     .work_limit = EDIT_WORK};
    Shape shape = pack_shape(ruleset);
    for (uint32_t index = 0; pack && index < edits.count; index++) {
        Edit edit;
        pack = edit_parse(&loader, edits.items[index], NULL, &edit) ? edit_apply(&loader, &shape, pack, &edit) : NULL;
    }
    return pack;
}

static const char *edit_text(Arena *arena, const char *path, const char *operation, Num value) {
    Buffer text = {0};
    char number[NUM_TEXT_SIZE];
    buffer_printf(&text, "%s%s%s", path, operation, num_format(value, number));
    arena->failed |= text.failed;
    const char *kept = arena_text(arena, buffer_text(&text), text.size);
    buffer_free(&text);
    return kept;
}

Texts space_edits(const ParameterSpace *space, const ParameterValues *setting, Arena *arena) {
    Text *edits = arena_new(arena, space->count, sizeof *edits);
    for (uint32_t index = 0; edits && index < space->count; index++)
        edits[index] = edit_text(arena, space->parameters[index].path, space->parameters[index].is_factor ? "*=" : "=",
                                 setting->values[index]);
    return (Texts){edits, arena->failed ? 0 : space->count};
}

static sand_result load_with(const ParameterSpace *space, Texts edits, Problems *problems, Game **out) {
    if (problems->arena.failed) return SAND_ERROR_MEMORY;
    LoadOptions options = {
        .host = space->game->host, .ruleset = space->game->ruleset, .edits = {edits.items, edits.count}};
    return game_load(space->pack, &options, problems, out);
}

static sand_result load_at(const ParameterSpace *space, const ParameterValues *setting, Problems *problems,
                           Game **out) {
    return load_with(space, setting ? space_edits(space, setting, &problems->arena) : (Texts){0}, problems, out);
}

// What is learnt from a trial that ran out of memory is wrong, so that fails the whole space.
static void end_trial(const ParameterSpace *space, Problems *problems, sand_result result) {
    space->lab->problems->arena.failed |= problems->arena.failed || result == SAND_ERROR_MEMORY;
    problems_free(problems);
}

static sand_result try_at(const ParameterSpace *space, const ParameterValues *setting, bool report) {
    Problems problems = {0};
    Game *game = NULL;
    sand_result result = load_at(space, setting, &problems, &game);
    if (game) game_free(game);
    end_trial(space, &problems, result);
    // Again, as problems live in the arena of the load that found them.
    return result == SAND_ERROR_DATA && report ? load_at(space, setting, space->lab->problems, &game) : result;
}

typedef struct CurrentNumbers {
    double sum;
    uint32_t count;
    bool fractional;
} CurrentNumbers;

// The numbers that differ between a pack with 1 added at a path, and the same with 2, are those that the path reaches.
static void read_differences(const Json *one, const Json *two, CurrentNumbers *reading) {
    Num first, second;
    if (one == two || !two) return;
    if (one->type == JSON_NUMBER && json_num(one, &first) && json_num(two, &second) && first != second) {
        reading->sum += (double)(first - NUM_ONE);
        reading->count++;
        reading->fractional |= first % NUM_ONE != 0;
    }
    for (uint32_t index = 0; (one->type == JSON_ARRAY || one->type == JSON_OBJECT) && index < one->count; index++)
        read_differences(one->items[index],
                         one->type == JSON_ARRAY ? json_at(two, index) : json_get(two, one->items[index]->key),
                         reading);
}

// The number may be inherited, a default or part of a shortcut, and only an edit knows of all those.
static CurrentNumbers read_current(const ParameterSpace *space, const char *path) {
    Problems problems = {0};
    const Json *packs[2];
    for (int index = 0; index < 2; index++) {
        Text edit = edit_text(&problems.arena, path, "+=", NUM(index + 1));
        packs[index] = edit ? pack_edited(space->game->ruleset, space->pack, (Texts){&edit, 1}, &problems) : NULL;
    }
    CurrentNumbers reading = {0};
    if (packs[0]) read_differences(packs[0], packs[1], &reading);
    end_trial(space, &problems, SAND_OK);
    return reading;
}

static bool changes_nothing(const ParameterSpace *space, const char *path, Num value) {
    Problems problems = {0};
    Game *game = NULL;
    Text edit = edit_text(&problems.arena, path, "=", value);
    const sand_result result = load_with(space, (Texts){&edit, 1}, &problems, &game);
    const bool same = result >= 0 && game->fingerprint == space->game->fingerprint;
    if (game) game_free(game);
    end_trial(space, &problems, result);
    return same;
}

// Several numbers that differ have no present value.
static void find_current(const ParameterSpace *space, Parameter *parameter, CurrentNumbers reading) {
    parameter->current = reading.count ? llround(reading.sum / reading.count) : parameter->low;
    parameter->has_current =
        parameter->is_factor || (reading.count && changes_nothing(space, parameter->path, parameter->current));
}

static Num fine_step(const Parameter *parameter) {
    Num step = 1;
    while (step < NUM_ONE && step * 10 * FEWEST_STEPS <= parameter->high - parameter->low) step *= 10;
    return step;
}

static bool read_bound(const char *text, const char *end, Num *out) {
    text += strspn(text, " ");
    while (end > text && end[-1] == ' ') end--;
    return num_parse(text, (size_t)(end - text), out) && int_abs(*out) <= NUM_LIMIT;
}

static const Definition *level_in_path(const ParameterSpace *space, const char *path) {
    Problems problems = {0};
    Loader loader = {.arena = &problems.arena, .scratch = &problems.arena, .problems = &problems};
    const char *text = edit_text(&problems.arena, path, "=", 0);
    Edit edit;
    bool leads_in = text && edit_parse(&loader, text, NULL, &edit) && edit.path.count > 2 && edit.path.items[0] &&
                    edit.path.items[1] && strcmp(edit.path.items[0], "levels") == 0;
    const Definition *level = leads_in ? game_level(space->game, edit.path.items[1]) : NULL;
    end_trial(space, &problems, SAND_OK);
    return level;
}

bool parameter_reaches(const ParameterSpace *space, const Parameter *parameter, const Definition *level) {
    return !parameter->level || parameter->level == level ||
           json_get(json_get(json_get(space->pack, "levels"), level->id), "base");
}

static bool read_parameter(const ParameterSpace *space, const char *text, Parameter *parameter) {
    Problems *problems = space->lab->problems;
    const char *equals = strrchr(text, '='), *dots = equals ? strstr(equals, "..") : NULL;
    if (!dots || equals == text || equals[-1] == '+' || dots[2] == '.' ||
        !read_bound(equals + 1, dots, &parameter->low) || !read_bound(dots + 2, dots + strlen(dots), &parameter->high))
        return problem_error(problems, NULL, "bad_range", "\"%s\" is not PATH=LOW..HIGH or PATH*=LOW..HIGH", text);
    if (parameter->low >= parameter->high)
        return problem_error(problems, NULL, "bad_range", "in \"%s\", LOW is not below HIGH", text);
    parameter->is_factor = equals[-1] == '*' && (equals - text < 2 || equals[-2] != '.');
    parameter->path = arena_text(&problems->arena, text, (size_t)(equals - text) - parameter->is_factor);
    if (!parameter->path) return problem_error(problems, NULL, "out_of_memory", "out of memory");
    CurrentNumbers reading =
        parameter->is_factor ? (CurrentNumbers){NUM_ONE, 1, true} : read_current(space, parameter->path);
    bool written_whole = strchr(equals, '.') == dots && !strchr(dots + 2, '.');
    parameter->step = written_whole && !reading.fractional ? NUM_ONE : fine_step(parameter);
    parameter->level = level_in_path(space, parameter->path);
    find_current(space, parameter, reading);
    return true;
}

Num parameter_round(const Parameter *parameter, double value) {
    return int_clamp(llround(value / (double)parameter->step) * parameter->step, parameter->low, parameter->high);
}

ParameterValues space_current(const ParameterSpace *space) {
    ParameterValues setting = {0};
    for (uint32_t index = 0; index < space->count; index++) {
        const Parameter *parameter = &space->parameters[index];
        Num within = int_clamp(parameter->current, parameter->low, parameter->high);
        setting.values[index] =
            parameter->step == NUM_ONE && within % NUM_ONE ? parameter_round(parameter, (double)within) : within;
    }
    return setting;
}

static bool try_parameter(ParameterSpace *space, uint32_t index) {
    Parameter *parameter = &space->parameters[index];
    ParameterValues setting = space_current(space);
    Num ends[] = {parameter->low, parameter->high};
    for (size_t end = 0; end < COUNT_OF(ends); end++) {
        setting.values[index] = ends[end];
        if (try_at(space, &setting, true) < 0) return false;
    }
    // 0..1 means a share, wherever the game allows one.
    setting.values[index] = parameter->low + NUM_ONE / 2;
    if (parameter->high - parameter->low == NUM_ONE && try_at(space, &setting, false) >= 0)
        parameter->step = fine_step(parameter);
    return true;
}

bool space_open(ParameterSpace *space, StudyPlayers *players, const Game *game, const Json *script, Texts ranges) {
    Lab *lab = players->lab;
    *space = (ParameterSpace){.lab = lab, .players = players, .game = game, .script = script, .count = ranges.count};
    if (ranges.count > PARAMETER_LIMIT)
        return problem_error(lab->problems, NULL, "limit", "at most %d numbers can be varied at once", PARAMETER_LIMIT);
    space->pack = json_parse(&lab->problems->arena, game->pack, game->pack_size, 0, lab->problems);
    for (uint32_t index = 0; space->pack && index < ranges.count; index++) {
        if (!read_parameter(space, ranges.items[index], &space->parameters[index])) return false;
        for (uint32_t earlier = 0; earlier < index; earlier++)
            if (strcmp(space->parameters[earlier].path, space->parameters[index].path) == 0)
                return problem_error(lab->problems, NULL, "bad_range", "%s is varied twice",
                                     space->parameters[index].path);
    }
    for (uint32_t index = 0; space->pack && index < ranges.count; index++)
        if (!try_parameter(space, index)) return false;
    if (lab->problems->arena.failed) return problem_error(lab->problems, NULL, "out_of_memory", "out of memory");
    return space->pack != NULL;
}

static void print_label(Buffer *out, const ParameterSpace *space, const ParameterValues *setting,
                        const Definition *level) {
    char number[NUM_TEXT_SIZE];
    buffer_printf(out, setting ? "%s at" : "%s as it stands", level->id);
    for (uint32_t index = 0; setting && index < space->count; index++)
        buffer_printf(out, "%s %s", index ? "," : "", num_format(setting->values[index], number));
}

sand_result setting_load(LoadedSetting *loaded, const ParameterSpace *space, const ParameterValues *values,
                         Setup setup) {
    *loaded = (LoadedSetting){0};
    sand_result result = load_at(space, values, &loaded->scratch, &loaded->game);
    if (result < 0) {
        try_at(space, values, true);
        return result;
    }
    setup.game = loaded->game;
    setup.level = game_level(loaded->game, setup.level->id);
    print_label(&loaded->label, space, values, setup.level);
    if (!script_read(loaded->game, space->script, &loaded->scratch, &setup.script)) return SAND_ERROR_MEMORY;
    loaded->plain = setup;
    return SAND_OK;
}

sand_result setting_seat(LoadedSetting *loaded, const ParameterSpace *space) {
    return players_seat(space->players, loaded->plain, &loaded->seated);
}

void setting_close(LoadedSetting *loaded) {
    seated_close(&loaded->seated);
    if (loaded->game) game_free(loaded->game);
    buffer_free(&loaded->label);
    problems_free(&loaded->scratch);
    *loaded = (LoadedSetting){0};
}

sand_result space_play(const ParameterSpace *space, const ParameterValues *setting, Setup setup, uint64_t seed,
                       uint64_t games, bool with_margin, SettingResults *out) {
    *out = (SettingResults){.margin = {NAN, NAN, NAN}};
    if (space->lab->interrupted) return SAND_OK;
    LoadedSetting loaded;
    Arm arm = {0};
    sand_result result = setting_load(&loaded, space, setting, setup);
    if (result >= 0) result = setting_seat(&loaded, space);
    if (result >= 0 && !arm_open(&arm, loaded.seated.setup, false)) result = SAND_ERROR_MEMORY;
    if (result >= 0)
        result = lab_count(space->lab, (Batch){buffer_text(&loaded.label), &arm, 1, seed, games}, &out->totals);
    out->paired = arm.analyser.paired;
    if (result >= 0 && with_margin) {
        Margin margin;
        result = setup_margin(space->lab, &arm.setup, &margin);
        out->margin = margin_reported(&margin).value;
    }
    arm_close(&arm);
    setting_close(&loaded);
    return result;
}

Interval setting_value(const SettingResults *results, Metric metric) {
    if (metric.kind == METRIC_MARGIN) return results->margin;
    return results->totals.games ? metric_interval(metric, &results->totals, results->paired, RISK)
                                 : (Interval){NAN, NAN, NAN};
}
