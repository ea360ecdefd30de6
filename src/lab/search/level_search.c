// Runs a solver's search on one level, and measures what it found as a user would: loaded as content, on fresh seeds.
#include "lab/search/solver.h"

#include "engine/packs/load.h"
#include "engine/packs/turn_strategies.h"
#include "lab/search/strategy_text.h"

static const char *const WEAK_CODES[] = {"weak_card",      "poor_value", "never_built", "never_played",
                                         "never_upgraded", "never_cast", "never_used",  NULL};

static const Solver *solver_of(const Game *game) {
    return game->ruleset->real_time ? &real_time_solver : &turn_solver;
}

// Words are numbered as they are read, so the same piece may have another in a version with more strategies.
static const BotWeights *weights_in(const Game *to, const Game *from, const BotWeights *weights, Arena *arena) {
    BotWeights *moved = arena_new(arena, 1, sizeof *moved);
    if (!moved || !bot_weights_copy(arena, to->weights, moved)) return NULL;
    memcpy(moved->features, weights->features, moved->feature_count * sizeof(Num));
    for (Word word = FIRST_CONTENT_WORD; word < weights->piece_count; word++) {
        const Word same = words_find(&to->words, words_text(&from->words, word));
        if (same) moved->pieces[same] = weights->pieces[word];
    }
    if (weights->habits) moved->habits = turn_strategy_copy(to, from, weights->habits, arena);
    return moved;
}

static Word word_in(const Game *to, const Game *from, Word word) {
    if (word < FIRST_CONTENT_WORD) return word;
    const Word same = words_find(&to->words, words_text(&from->words, word));
    return same ? same : WORD_UNKNOWN;
}

static Script script_in(const Game *to, const Game *from, Script script, Arena *arena) {
    ScriptLine *lines = script.count ? arena_copy(arena, script.items, script.count * sizeof *lines) : NULL;
    for (uint32_t index = 0; lines && index < script.count; index++) {
        Command *command = &lines[index].command;
        command->name = word_in(to, from, command->name);
        command->entity_name = word_in(to, from, command->entity_name);
        command->target_name = word_in(to, from, command->target_name);
    }
    return (Script){lines, lines ? script.count : 0};
}

// The game's own strategies stay, as another seat's bot may follow one.
static const Json *pack_with_strategies(const Game *game, const char *strategies, Problems *problems) {
    Arena *arena = &problems->arena;
    const Json *pack = json_parse(arena, game->pack, game->pack_size, 0, problems);
    const Json *added = pack ? json_parse(arena, strategies, strlen(strategies), 0, problems) : NULL;
    if (!added) return NULL;
    const Json *section = json_get(pack, "strategies");
    if (!json_is(section, JSON_OBJECT)) return json_with(arena, pack, "strategies", added);
    for (uint32_t index = 0; index < added->count; index++)
        section = json_with(arena, section, added->items[index]->key, added->items[index]);
    return json_with(arena, pack, "strategies", section);
}

static sand_result reload_setup(GameVersion *version, const Setup *setup, const char *strategies, Texts edits,
                                Problems *problems, Setup *out) {
    *version = (GameVersion){0};
    const Game *game = setup->game;
    Arena *arena = &version->scratch.arena;
    const Json *pack = pack_with_strategies(game, strategies, &version->scratch);
    LoadOptions options = {.host = game->host, .ruleset = game->ruleset, .edits = {edits.items, edits.count}};
    sand_result result = pack ? game_load(pack, &options, &version->scratch, &version->game) : SAND_ERROR_DATA;
    if (result < 0) {
        EACH(const Problem, problem, version->scratch.list) {
            if (!problem->warning)
                problem_error(problems, NULL, problem->code, "in a version that the lab made: %s", problem->message);
        }
        return arena->failed ? SAND_ERROR_MEMORY : result;
    }
    version->script = script_in(version->game, game, setup->script, arena);
    Setup moved = version_setup(version, *setup);
    for (int32_t seat = 0; seat < SEAT_LIMIT; seat++)
        if (setup->practised[seat])
            moved.practised[seat] = weights_in(version->game, game, setup->practised[seat], arena);
    *out = moved;
    return arena->failed ? SAND_ERROR_MEMORY : SAND_OK;
}

sand_result version_with_strategies(GameVersion *version, const Setup *setup, const char *strategies,
                                    Problems *problems, Setup *out) {
    return reload_setup(version, setup, strategies, (Texts){0}, problems, out);
}

sand_result version_with_edits(GameVersion *version, const Setup *setup, Texts edits, Problems *problems, Setup *out) {
    return reload_setup(version, setup, "{}", edits, problems, out);
}

static Texts bots_of_best(LevelSearch *search) {
    const Setup *typical = &search->setup;
    const int32_t seats = level_seat_count(typical->game, typical->level);
    Text *bots = seats > 0 ? arena_new(&search->arena, (size_t)seats, sizeof *bots) : NULL;
    if (!bots) return (Texts){0};
    const char *kind = search->best.bot ? search->best.bot : "greedy";
    Buffer spec = {0};
    buffer_printf(&spec, "%s%cstrategy=" BEST_STRATEGY_ID, kind, strchr(kind, ':') ? ',' : ':');
    bots[0] = spec.failed ? NULL : arena_text(&search->arena, spec.data, spec.size);
    buffer_free(&spec);
    for (int32_t seat = 1; seat < seats; seat++) bots[seat] = typical->bots.items[typical->bots.count > 1 ? seat : 0];
    return (Texts){bots, bots[0] ? (uint32_t)seats : 0};
}

static sand_result open_best(LevelSearch *search) {
    BestPlay *best = &search->best;
    Buffer section = {0};
    buffer_printf(&section, "{\"" BEST_STRATEGY_ID "\":%s}", best->strategy);
    sand_result result = section.failed ? SAND_ERROR_MEMORY
                                        : version_with_strategies(&best->version, &search->setup, section.data,
                                                                  search->lab->problems, &best->setup);
    buffer_free(&section);
    if (result < 0) return result;
    best->setup.bots = bots_of_best(search);
    if (!best->setup.bots.count) return SAND_ERROR_MEMORY;
    for (int32_t seat = 0; seat < SEAT_LIMIT; seat++)
        if (best->setup.practised[seat]) return SAND_OK;
    return lab_practise(search->lab, &best->setup);
}

static sand_result play_best(LevelSearch *search, uint64_t seed, uint64_t games) {
    BestPlay *best = &search->best;
    sand_result result = open_best(search);
    if (result < 0) return result;
    const bool is_usual = games <= default_games(&search->run->arm.analyser);
    if (is_usual && best->most_games && games > best->most_games) games = best->most_games;
    Arm arm = {0};
    Batch batch = {"the best strategy", &arm, 1, seed, games};
    result = arm_open(&arm, best->setup, false) ? lab_count(search->lab, batch, &best->totals) : SAND_ERROR_MEMORY;
    arm_close(&arm);
    best->seed = best->totals.outcomes[SAND_VICTORY] ? best->totals.first_seeds[SAND_VICTORY] : seed;
    return result;
}

void level_search_add_worth(LevelSearch *search, SearchedWorth worth) {
    if (worth.bound == RATIO_UNKNOWN) return;
    SearchedWorth *slot = ARRAY_PUSH(NULL, search->worths);
    if (slot) *slot = worth;
    search->arena.failed |= !slot;
}

static void add_piece_id(LevelSearch *search, PieceIds *ids, const char *id) {
    Text *slot = ARRAY_PUSH(NULL, *ids);
    if (slot) *slot = id;
    search->arena.failed |= !slot;
}

static bool id_is_among(const Text *ids, uint32_t count, const char *id) {
    for (uint32_t i = 0; i < count; i++)
        if (strcmp(ids[i], id) == 0) return true;
    return false;
}

void level_search_rely_on(LevelSearch *search, const char *id) {
    add_piece_id(search, &search->relied_on, id);
}

bool level_search_relies_on(const LevelSearch *search, const char *id) {
    return id_is_among(search->best.pieces.items, search->best.pieces.count, id) ||
           id_is_among(search->relied_on.items, search->relied_on.count, id);
}

void level_search_excuse(LevelSearch *search, const char *id) {
    add_piece_id(search, &search->excused, id);
}

bool level_search_excuses(const LevelSearch *search, const char *id) {
    return id_is_among(search->excused.items, search->excused.count, id) || level_search_relies_on(search, id);
}

void level_search_leave_out(LevelSearch *search, const char *id) {
    if (id_is_among(search->left_out.items, search->left_out.count, id)) return;
    add_piece_id(search, &search->left_out, id);
    level_search_excuse(search, id);
}

bool finding_says_weak(const Finding *finding) {
    return choice_find(WEAK_CODES, finding->code) >= 0;
}

// These say that no other play does as well. A combo in turns does not: it sets the same pieces together and apart.
static bool needs_every_piece_tried(const LevelSearch *search, const Finding *finding) {
    return strcmp(finding->code, "never_won") == 0 || strcmp(finding->code, "dominant") == 0 ||
           (strcmp(finding->code, "combo") == 0 && search->setup.game->ruleset->real_time);
}

static bool is_disproved(const LevelSearch *search, const Finding *finding) {
    if (strcmp(finding->code, "never_won") == 0) return search->best.totals.outcomes[SAND_VICTORY] > 0;
    if (!finding_says_weak(finding)) return false;
    EACH(const Text, piece, finding->pieces) {
        if (level_search_excuses(search, *piece)) return true;
    }
    return finding->subject && level_search_excuses(search, finding->subject);
}

static void say_how_hard_it_tried(const LevelSearch *search, Report *report, Finding *finding) {
    Buffer text = {0};
    buffer_printf(&text, "%s; nor does the best of %llu strategies win, after a search of %llu games", finding->text,
                  (unsigned long long)search->strategies, (unsigned long long)search->games_tried);
    const char *kept = text.failed ? NULL : arena_text(&report->arena, text.data, text.size);
    if (kept) finding->text = kept;
    buffer_free(&text);
}

static void review_findings(LevelSearch *search) {
    Report *report = &search->run->report;
    uint32_t kept = 0;
    EACH(Finding, finding, report->findings) {
        if (is_disproved(search, finding) || (search->left_out.count && needs_every_piece_tried(search, finding)))
            continue;
        if (strcmp(finding->code, "never_won") == 0 && search->games_tried)
            say_how_hard_it_tried(search, report, finding);
        report->findings.items[kept++] = *finding;
    }
    report->findings.count = kept;
}

void level_search_skip(LevelRun *run) {
    uint32_t kept = 0;
    EACH(const Finding, finding, run->report.findings) {
        if (strcmp(finding->code, "never_won") != 0) run->report.findings.items[kept++] = *finding;
    }
    run->report.findings.count = kept;
}

sand_result level_search_find(LevelSearch *search, Lab *lab, LevelRun *run, uint64_t seed, uint64_t games) {
    *search = (LevelSearch){lab, run->arm.setup, run};
    const Solver *solver = solver_of(search->setup.game);
    sand_result result = solver->search && !lab->interrupted ? solver->search(search) : SAND_OK;
    if (search->arena.failed) return SAND_ERROR_MEMORY;
    return result >= 0 && !lab->interrupted && search->best.strategy ? play_best(search, seed, games) : result;
}

sand_result level_search_play(LevelSearch *search, Lab *lab, LevelRun *run, uint64_t seed, uint64_t games) {
    sand_result result = level_search_find(search, lab, run, seed, games);
    const Solver *solver = solver_of(search->setup.game);
    if (result >= 0 && solver->weigh && !lab->interrupted) result = solver->weigh(search);
    if (result < 0) return result;
    review_findings(search);
    if (lab->interrupted) level_search_skip(run);
    return search->arena.failed || run->report.arena.failed ? SAND_ERROR_MEMORY : SAND_OK;
}

static void write_best(const LevelSearch *search, JsonWriter *writer) {
    const BestPlay *best = &search->best;
    json_begin_object(writer, "best");
    totals_write(&best->totals, search->run->arm.analyser.paired, writer);
    if (search->run->arm.analyser.endless) json_write_interval(writer, "score", totals_score(&best->totals, RISK));
    if (best->has_margin) json_write_interval(writer, "margin", best->margin.value);
    if (best->has_margin) margin_write_side(&best->margin, writer);
    json_write_raw(writer, "strategy", best->strategy, strlen(best->strategy));
    strategy_write_sentences(best->strategy, writer, "sentences");
    json_write_texts(writer, "bots", best->setup.bots);
    json_write_texts(writer, "pieces", best->pieces);
    json_write_unsigned(writer, "seed", best->seed);
    json_begin_object(writer, "tried");
    json_write_unsigned(writer, "strategies", search->strategies);
    json_write_unsigned(writer, "games", search->games_tried);
    json_write_unsigned(writer, "pieces_left_out", search->left_out.count);
    json_write_unsigned(writer, "pieces_unweighed", search->unweighed);
    json_end_object(writer);
    if (search->left_out.count)
        json_write_texts(writer, "left_out", (Texts){search->left_out.items, search->left_out.count});
    json_end_object(writer);
}

void level_search_write(const LevelSearch *search, JsonWriter *writer) {
    if (search->best.totals.games) write_best(search, writer);
    if (!search->worths.count) return;
    json_begin_object(writer, "worth");
    EACH(const SearchedWorth, piece, search->worths) {
        json_begin_object(writer, piece->id);
        json_write_interval(writer, piece->is_ratio ? "margin_ratio" : "win_rate_lead", piece->worth);
        if (piece->bound) json_write_string(writer, "bound", piece->bound == RATIO_AT_LEAST ? "at_least" : "at_most");
        json_write_unsigned(writer, "games", piece->games);
        json_end_object(writer);
    }
    json_end_object(writer);
}

void level_search_free(LevelSearch *search) {
    if (search->own) solver_of(search->setup.game)->release(search);
    version_close(&search->best.version);
    version_close(&search->edited);
    array_free(NULL, &search->worths.raw);
    array_free(NULL, &search->relied_on.raw);
    array_free(NULL, &search->excused.raw);
    array_free(NULL, &search->left_out.raw);
    arena_free(&search->arena);
}
