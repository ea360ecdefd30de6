// Reads ranges, and plays the game at a setting.
#include "lab/studies/knobs.h"

#include "engine/packs/edits.h"
#include "engine/packs/load.h"
#include "engine/packs/pack.h"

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

Texts panel_edits(const Panel *panel, const Setting *setting, Arena *arena) {
    Text *edits = arena_new(arena, panel->count, sizeof *edits);
    for (uint32_t index = 0; edits && index < panel->count; index++)
        edits[index] = edit_text(arena, panel->knobs[index].path, panel->knobs[index].is_factor ? "*=" : "=",
                                 setting->values[index]);
    return (Texts){edits, arena->failed ? 0 : panel->count};
}

static sand_result load_with(const Panel *panel, Texts edits, Problems *problems, Game **out) {
    if (problems->arena.failed) return SAND_ERROR_MEMORY;
    LoadOptions options = {
        .host = panel->game->host, .ruleset = panel->game->ruleset, .edits = {edits.items, edits.count}};
    return game_load(panel->pack, &options, problems, out);
}

static sand_result load_at(const Panel *panel, const Setting *setting, Problems *problems, Game **out) {
    return load_with(panel, setting ? panel_edits(panel, setting, &problems->arena) : (Texts){0}, problems, out);
}

static sand_result try_at(const Panel *panel, const Setting *setting, bool report) {
    Problems problems = {0};
    Game *game = NULL;
    sand_result result = load_at(panel, setting, &problems, &game);
    if (game) game_free(game);
    problems_free(&problems);
    // Again, as problems live in the arena of the load that found them.
    return result == SAND_ERROR_DATA && report ? load_at(panel, setting, panel->lab->problems, &game) : result;
}

typedef struct Reading {
    double sum;
    uint32_t count;
    bool fractional;
} Reading;

// The numbers that differ between a pack with 1 added at a path, and the same with 2, are those that the path reaches.
static void read_differences(const Json *one, const Json *two, Reading *reading) {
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
static Reading read_current(const Panel *panel, const char *path) {
    Problems problems = {0};
    const Json *packs[2];
    for (int index = 0; index < 2; index++) {
        Text edit = edit_text(&problems.arena, path, "+=", NUM(index + 1));
        packs[index] = edit ? pack_edited(panel->game->ruleset, panel->pack, (Texts){&edit, 1}, &problems) : NULL;
    }
    Reading reading = {0};
    if (packs[0]) read_differences(packs[0], packs[1], &reading);
    problems_free(&problems);
    return reading;
}

static bool changes_nothing(const Panel *panel, const char *path, Num value) {
    Problems problems = {0};
    Game *game = NULL;
    Text edit = edit_text(&problems.arena, path, "=", value);
    bool same =
        load_with(panel, (Texts){&edit, 1}, &problems, &game) >= 0 && game->fingerprint == panel->game->fingerprint;
    if (game) game_free(game);
    problems_free(&problems);
    return same;
}

// Several numbers that differ have no present value.
static void find_current(const Panel *panel, Knob *knob, Reading reading) {
    knob->current = reading.count ? llround(reading.sum / reading.count) : knob->low;
    knob->has_current = knob->is_factor || (reading.count && changes_nothing(panel, knob->path, knob->current));
}

static Num fine_step(const Knob *knob) {
    Num step = 1;
    while (step < NUM_ONE && step * 10 * FEWEST_STEPS <= knob->high - knob->low) step *= 10;
    return step;
}

static bool read_bound(const char *text, const char *end, Num *out) {
    text += strspn(text, " ");
    while (end > text && end[-1] == ' ') end--;
    return num_parse(text, (size_t)(end - text), out) && int_abs(*out) <= NUM_LIMIT;
}

static const Definition *level_in_path(const Panel *panel, const char *path) {
    Problems problems = {0};
    Loader loader = {.arena = &problems.arena, .scratch = &problems.arena, .problems = &problems};
    const char *text = edit_text(&problems.arena, path, "=", 0);
    Edit edit;
    bool leads_in = text && edit_parse(&loader, text, NULL, &edit) && edit.path.count > 2 && edit.path.items[0] &&
                    edit.path.items[1] && strcmp(edit.path.items[0], "levels") == 0;
    const Definition *level = leads_in ? game_level(panel->game, edit.path.items[1]) : NULL;
    problems_free(&problems);
    return level;
}

bool knob_reaches(const Panel *panel, const Knob *knob, const Definition *level) {
    return !knob->level || knob->level == level ||
           json_get(json_get(json_get(panel->pack, "levels"), level->id), "base");
}

static bool read_knob(const Panel *panel, const char *text, Knob *knob) {
    Problems *problems = panel->lab->problems;
    const char *equals = strrchr(text, '='), *dots = equals ? strstr(equals, "..") : NULL;
    if (!dots || equals == text || equals[-1] == '+' || dots[2] == '.' || !read_bound(equals + 1, dots, &knob->low) ||
        !read_bound(dots + 2, dots + strlen(dots), &knob->high))
        return problem_error(problems, NULL, "bad_range", "\"%s\" is not PATH=LOW..HIGH or PATH*=LOW..HIGH", text);
    if (knob->low >= knob->high)
        return problem_error(problems, NULL, "bad_range", "in \"%s\", LOW is not below HIGH", text);
    knob->is_factor = equals[-1] == '*' && (equals - text < 2 || equals[-2] != '.');
    knob->path = arena_text(&problems->arena, text, (size_t)(equals - text) - knob->is_factor);
    if (!knob->path) return problem_error(problems, NULL, "out_of_memory", "out of memory");
    Reading reading = knob->is_factor ? (Reading){NUM_ONE, 1, true} : read_current(panel, knob->path);
    bool written_whole = strchr(equals, '.') == dots && !strchr(dots + 2, '.');
    knob->step = written_whole && !reading.fractional ? NUM_ONE : fine_step(knob);
    knob->level = level_in_path(panel, knob->path);
    find_current(panel, knob, reading);
    return true;
}

Num knob_round(const Knob *knob, double value) {
    return int_clamp(llround(value / (double)knob->step) * knob->step, knob->low, knob->high);
}

Setting panel_current(const Panel *panel) {
    Setting setting = {0};
    for (uint32_t index = 0; index < panel->count; index++) {
        const Knob *knob = &panel->knobs[index];
        Num within = int_clamp(knob->current, knob->low, knob->high);
        setting.values[index] = knob->step == NUM_ONE && within % NUM_ONE ? knob_round(knob, (double)within) : within;
    }
    return setting;
}

static bool try_knob(Panel *panel, uint32_t index) {
    Knob *knob = &panel->knobs[index];
    Setting setting = panel_current(panel);
    Num ends[] = {knob->low, knob->high};
    for (size_t end = 0; end < COUNT_OF(ends); end++) {
        setting.values[index] = ends[end];
        if (try_at(panel, &setting, true) < 0) return false;
    }
    // 0..1 means a share, wherever the game allows one.
    setting.values[index] = knob->low + NUM_ONE / 2;
    if (knob->high - knob->low == NUM_ONE && try_at(panel, &setting, false) >= 0) knob->step = fine_step(knob);
    return true;
}

bool panel_open(Panel *panel, Lab *lab, const Game *game, const Json *script, Texts ranges) {
    *panel = (Panel){.lab = lab, .game = game, .script = script, .count = ranges.count};
    if (ranges.count > KNOB_LIMIT)
        return problem_error(lab->problems, NULL, "limit", "at most %d numbers can be varied at once", KNOB_LIMIT);
    panel->pack = json_parse(&lab->problems->arena, game->pack, game->pack_size, 0, lab->problems);
    for (uint32_t index = 0; panel->pack && index < ranges.count; index++) {
        if (!read_knob(panel, ranges.items[index], &panel->knobs[index])) return false;
        for (uint32_t earlier = 0; earlier < index; earlier++)
            if (strcmp(panel->knobs[earlier].path, panel->knobs[index].path) == 0)
                return problem_error(lab->problems, NULL, "bad_range", "%s is varied twice", panel->knobs[index].path);
    }
    for (uint32_t index = 0; panel->pack && index < ranges.count; index++)
        if (!try_knob(panel, index)) return false;
    return panel->pack != NULL;
}

static void print_label(Buffer *out, const Panel *panel, const Setting *setting, const Definition *level) {
    char number[NUM_TEXT_SIZE];
    buffer_printf(out, setting ? "%s at" : "%s as it stands", level->id);
    for (uint32_t index = 0; setting && index < panel->count; index++)
        buffer_printf(out, "%s %s", index ? "," : "", num_format(setting->values[index], number));
}

sand_result panel_play(const Panel *panel, const Setting *setting, Setup setup, uint64_t seed, uint64_t games,
                       Totals *totals, bool *paired) {
    Problems problems = {0};
    Buffer label = {0};
    Game *game = NULL;
    Arm arm = {0};
    sand_result result = load_at(panel, setting, &problems, &game);
    if (result >= 0) {
        setup.game = game;
        setup.level = game_level(game, setup.level->id);
        bool opened = script_read(game, panel->script, &problems, &setup.script) && arm_open(&arm, setup, false);
        print_label(&label, panel, setting, setup.level);
        Batch batch = {buffer_text(&label), &arm, 1, seed, games, totals->games};
        result = opened ? lab_count(panel->lab, batch, totals) : SAND_ERROR_MEMORY;
        *paired = arm.watch.paired;
    } else {
        try_at(panel, setting, true);
    }
    arm_close(&arm);
    if (game) game_free(game);
    buffer_free(&label);
    problems_free(&problems);
    return result;
}
