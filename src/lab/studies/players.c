// Practises or searches on a version of a level, once.
#include "lab/studies/players.h"

#include "lab/search/turns/margin.h"

#define AUDITION_SEED (SEARCH_SEED + (UINT64_C(1) << 38))

enum { AUDITION_GAMES = 40, AUDITION_MARGIN_SEEDS = 8, RIVAL_STRATEGIES = 3, STUDY_MARGIN_SEEDS = 32 };

bool level_has_margin(const Game *game, const Definition *level) {
    if (!game->ruleset->real_time) return turn_level_has_margin(game, level);
    return level_can_be_searched(game) && !level_is_endless(game, level);
}

static sand_result margin_on_seeds(Lab *lab, const Setup *setup, uint32_t seeds, Margin *out) {
    *out = (Margin){0};
    return (setup->game->ruleset->real_time ? lab_margin : turn_margin)(lab, setup, seeds, out);
}

sand_result setup_margin(Lab *lab, const Setup *setup, Margin *out) {
    return margin_on_seeds(lab, setup, STUDY_MARGIN_SEEDS, out);
}

static const char *keep_text(Arena *arena, const char *text) {
    return text ? arena_text(arena, text, strlen(text)) : NULL;
}

// Once for each level, however many of its versions are searched.
static void warn_of_pieces_left_out(const StudyPlayers *players, const LevelSearch *search) {
    if (!search->left_out.count) return;
    EACH(const FoundStrategy, found, players->found) {
        if (found->is_partial && strcmp(found->level, search->setup.level->id) == 0) return;
    }
    problem_warning(players->lab->problems, NULL, "pieces_left_out",
                    "the search left out %u of the pieces of the level \"%s\", so its best play may not be the best",
                    search->left_out.count, search->setup.level->id);
}

static bool remember_strategy(StudyPlayers *players, const Setup *setup, const LevelSearch *search) {
    const BestPlay *best = &search->best;
    Arena *arena = &players->arena;
    Text *bots = arena_new(arena, best->setup.bots.count, sizeof *bots);
    FoundStrategy *found = bots ? ARRAY_PUSH(NULL, players->found) : NULL;
    if (!found) return false;
    for (uint32_t seat = 0; seat < best->setup.bots.count; seat++)
        bots[seat] = keep_text(arena, best->setup.bots.items[seat]);
    *found = (FoundStrategy){setup_key(setup),
                             keep_text(arena, setup->level->id),
                             bots && best->setup.bots.count ? keep_text(arena, best->strategy) : NULL,
                             {bots, best->setup.bots.count},
                             search->left_out.count > 0};
    return !arena->failed;
}

// `index` is that of the version's own strategy.
static sand_result find_strategy(StudyPlayers *players, Setup *setup, uint32_t *index) {
    sand_result result = lab_practise(players->lab, setup);
    uint64_t key = setup_key(setup);
    *index = 0;
    while (*index < players->found.count && players->found.items[*index].setup_key != key) ++*index;
    if (result < 0 || *index < players->found.count) return result;
    LevelRun run;
    LevelSearch search = {0};
    result = level_run_play(&run, players->lab, *setup, AUDITION_SEED, AUDITION_GAMES, NULL);
    if (result >= 0 && run.totals.games) result = level_search_find(&search, players->lab, &run, AUDITION_SEED, 2);
    if (result >= 0) warn_of_pieces_left_out(players, &search);
    if (result >= 0 && !remember_strategy(players, setup, &search)) result = SAND_ERROR_MEMORY;
    level_search_free(&search);
    level_run_free(&run);
    return result;
}

sand_result players_search(StudyPlayers *players, Setup setup) {
    uint32_t index;
    return players->aim == PLAYER_BEST ? find_strategy(players, &setup, &index) : SAND_OK;
}

static sand_result seat_strategy(Lab *lab, const Setup *setup, const FoundStrategy *found, Problems *problems,
                                 SeatedSetup *out) {
    *out = (SeatedSetup){*setup, found->text};
    if (!found->text) return SAND_OK;
    Buffer section = {0};
    buffer_printf(&section, "{\"" BEST_STRATEGY_ID "\":%s}", found->text);
    sand_result result = SAND_ERROR_MEMORY;
    if (!section.failed) result = version_with_strategies(&out->version, setup, section.data, problems, &out->setup);
    buffer_free(&section);
    out->setup.bots = found->bots;
    for (int32_t seat = 0; seat < SEAT_LIMIT; seat++)
        if (out->setup.practised[seat]) return result;
    return result < 0 ? result : lab_practise(lab, &out->setup);
}

// By the margin where there is one, as every good strategy may win all its games.
static sand_result rate_seated(Lab *lab, const Setup *setup, double *merit) {
    if (level_has_margin(setup->game, setup->level)) {
        Margin margin;
        sand_result result = margin_on_seeds(lab, setup, AUDITION_MARGIN_SEEDS, &margin);
        *merit = margin_interval(&margin).estimate;
        return result;
    }
    Arm arm;
    Totals totals = {0};
    Batch batch = {"trying other versions' strategies", &arm, 1, AUDITION_SEED,
                   (uint64_t)AUDITION_GAMES * RIVAL_STRATEGIES};
    sand_result result = arm_open(&arm, *setup, false) ? lab_count(lab, batch, &totals) : SAND_ERROR_MEMORY;
    *merit = arm.analyser.endless ? totals.score.mean : totals.seats[0].wins;
    arm_close(&arm);
    return result;
}

// A strategy that names what this version lacks has no merit.
static sand_result audition(Lab *lab, const Setup *setup, const FoundStrategy *found, double *merit) {
    Problems ignored = {0};
    SeatedSetup seated;
    *merit = -1;
    sand_result result = seat_strategy(lab, setup, found, &ignored, &seated);
    if (result == SAND_ERROR_DATA && ignored.errors)
        result = SAND_OK;
    else if (result >= 0)
        result = rate_seated(lab, &seated.setup, merit);
    seated_close(&seated);
    problems_free(&ignored);
    return result;
}

static sand_result choose_strategy(StudyPlayers *players, const Setup *setup, uint32_t own) {
    FoundStrategy *found = players->found.items;
    found[own].chosen = own + 1;
    double best = 0, merit;
    sand_result result = SAND_OK;
    uint32_t rivals = 0;
    for (uint32_t index = players->found.count; index-- > 0 && rivals < RIVAL_STRATEGIES && result >= 0;) {
        if (!found[index].text || !found[own].text || strcmp(found[index].level, found[own].level) != 0 ||
            strcmp(found[index].text, found[own].text) == 0)
            continue;
        if (!rivals++) result = audition(players->lab, setup, &found[own], &best);
        if (result >= 0) result = audition(players->lab, setup, &found[index], &merit);
        if (result < 0 || !(merit > best)) continue;
        best = merit;
        found[own].chosen = index + 1;
    }
    return result;
}

sand_result players_seat(StudyPlayers *players, Setup setup, SeatedSetup *out) {
    *out = (SeatedSetup){setup};
    if (players->aim == PLAYER_TYPICAL) return lab_practise(players->lab, &out->setup);
    uint32_t own;
    sand_result result = find_strategy(players, &setup, &own);
    if (result >= 0 && !players->found.items[own].chosen) result = choose_strategy(players, &setup, own);
    if (result < 0) return result;
    const FoundStrategy *chosen = &players->found.items[players->found.items[own].chosen - 1];
    return seat_strategy(players->lab, &setup, chosen, players->lab->problems, out);
}

void seated_close(SeatedSetup *seated) {
    version_close(&seated->version);
}

void players_free(StudyPlayers *players) {
    array_free(NULL, &players->found.raw);
    arena_free(&players->arena);
}
