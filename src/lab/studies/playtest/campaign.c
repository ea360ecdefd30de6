// A playtest of the campaign: a bot plays it through, buying as it goes, and the report says where it gets stuck.
#include "engine/campaign/campaign.h"
#include "author/files.h"
#include "lab/studies/page_data.h"
#include "lab/studies/playtest/playtest.h"

enum { TRIES = 40, TOP_RATING = 3 };

typedef struct MissionTries {
    uint32_t tried_with; // 1 + the purchases made by the last try, or 0
    bool won;            // at the difficulty that is being played; a slot's victory at another does not count
    bool lost_before;
    bool endless; // so playing it once is all that can be asked
} MissionTries;

typedef struct CampaignRun {
    Study *study;
    GameVersion base; // with no variants
    const Campaign *campaign;
    Progress *progress;
    uint32_t purchases, battles;
    MissionTries *tries; // by mission
    Arena arena;
} CampaignRun;

static bool save_slot(CampaignRun *play) {
    Study *study = play->study;
    const char *path = playtest_request(study)->save;
    if (!path || study->lab.executor->follows) return true;
    Buffer bytes = {0};
    bool done = study_check(study, progress_save(play->progress, &bytes));
    const char *failure = done ? file_write(path, bytes.data, bytes.size) : NULL;
    if (failure) done = problem_error(study->lab.problems, NULL, "cannot_write", "cannot write %s: %s", path, failure);
    buffer_free(&bytes);
    return done;
}

// A file that is there must be a save slot of this game, so nothing else is ever replaced.
static bool load_slot(CampaignRun *play) {
    Study *study = play->study;
    Problems *problems = study->lab.problems;
    const Executor *executor = study->lab.executor;
    const char *path = playtest_request(study)->save;
    if (!path) return true;
    if (path_has_extension(path, ".yaml") || path_has_extension(path, ".yml"))
        return request_refuse(
            problems, "%s is named like one of a game's own files, and a save is not YAML; write to another", path);
    Buffer bytes = {0};
    bool exists = !executor->follows && path_exists(path);
    const char *failure = exists ? file_read(path, STORED_LIMIT, &bytes) : NULL;
    bool done = !failure || problem_error(problems, NULL, "cannot_read", "cannot read %s: %s", path, failure);
    done = done && study_check(study, executor->share(executor, &bytes) ? SAND_OK : SAND_ERROR_MEMORY);
    if (done && (exists || bytes.size)) {
        done = study_check(study, progress_load(play->progress, buffer_text(&bytes), bytes.size, problems));
        if (!done) problem_error(problems, NULL, "bad_save", "%s is left as it is", path);
    }
    buffer_free(&bytes);
    return done;
}

static const Upgrade *cheapest_upgrade(const CampaignRun *play) {
    const Upgrade *cheapest = NULL;
    int32_t lowest = INT32_MAX;
    for (uint32_t index = 0; index < play->campaign->shop.count; index++) {
        const Upgrade *upgrade = section_at(&play->campaign->shop, index);
        if (progress_check_buy(play->progress, upgrade) != 0) continue;
        int32_t cost = upgrade->ranks.items[play->progress->purchases[index].rank].cost;
        if (cost < lowest) cheapest = upgrade;
        lowest = (int32_t)int_min(lowest, cost);
    }
    return cheapest;
}

// Writes "bought", the upgrades in order, and "bought_ranks", the rank that each purchase reached.
static void buy_upgrades(CampaignRun *play) {
    JsonWriter *json = &play->study->json;
    Buffer ranks = {0};
    JsonWriter ranks_json = {.out = &ranks};
    json_begin_array(json, "bought");
    json_begin_array(&ranks_json, NULL);
    for (;;) {
        const Upgrade *upgrade = cheapest_upgrade(play);
        if (!upgrade || progress_buy(play->progress, upgrade) != SAND_OK) break;
        json_write_string(json, NULL, upgrade->definition.id);
        json_write_unsigned(&ranks_json, NULL, play->progress->purchases[upgrade->definition.index].rank);
        play->purchases++;
    }
    json_end_array(json);
    json_end_array(&ranks_json);
    json_write_raw(json, "bought_ranks", buffer_text(&ranks), ranks.size);
    json->out->failed |= ranks.failed;
    buffer_free(&ranks);
}

// The campaign takes its result from a finished state, so that game is played once more.
static sand_result take_result(CampaignRun *play, const Setup *setup, uint64_t seed) {
    Driver driver;
    sand_result result = driver_open(&driver, setup, play->study->lab.problems);
    if (result >= 0) result = driver_play(&driver, seed);
    if (result >= 0) result = progress_finish(play->progress, driver.state);
    driver_close(&driver);
    return result;
}

// A first visit ends at the first victory. A return for more stars keeps the best game.
static bool conclude_battle(CampaignRun *play, MissionTries *tries, const LevelRun *run, Texts variants) {
    Study *study = play->study;
    JsonWriter *json = &study->json;
    bool won = run->totals.outcomes[SAND_VICTORY] > 0, is_return = tries->won;
    uint64_t seed = is_return || !won ? run->samples[SAMPLE_BEST] : run->totals.first_seeds[SAND_VICTORY];
    sand_result stars = won ? take_result(play, &run->arm.setup, seed) : 0;
    if (!study_check(study, stars)) return false;
    json_write_string(json, "level", run->arm.setup.level->id);
    json_write_texts(json, "variants", variants);
    totals_write(&run->totals, run->arm.analyser.paired, json);
    json_write_bool(json, "won", won);
    json_write_bool(json, "won_before", is_return);
    json_write_bool(json, "lost_before", tries->lost_before);
    json_write_bool(json, "endless", run->arm.analyser.endless);
    json_write_unsigned(json, "seed", seed);
    json_write_int(json, "stars_won", stars);
    report_write(&run->report, json);

    tries->endless = run->arm.analyser.endless;
    tries->lost_before |= !won && !is_return;
    tries->won |= won;
    if (won && !is_return) tries->tried_with = 0; // a return may earn more stars, even with nothing more bought

    char topic[NUM_TEXT_SIZE];
    snprintf(topic, sizeof topic, "%u/", play->battles++);
    bundle_begin_part(&study->page.bundle, 1);
    return page_add_game(study, &run->arm.setup, seed, (Bookmark){0}, "%sbattle", topic) &&
           (won || page_add_findings(study, run, topic));
}

static bool play_tries(CampaignRun *play, const GameVersion *version, const Definition *level, LevelRun *run) {
    Study *study = play->study;
    Setup setup = version_setup(version, study_setup(study, level));
    if (!setup.level)
        return request_refuse(study->lab.problems, "the campaign's variants remove the level \"%s\"", level->id);
    return study_check(study, lab_practise(&study->lab, &setup)) &&
           study_check(study,
                       level_run_play(run, &study->lab, setup, study->request->seed, study_games(study, TRIES), NULL));
}

static bool play_battle(CampaignRun *play, uint32_t index) {
    Study *study = play->study;
    Texts variants;
    variants.items = progress_variants(play->progress, &play->arena, &variants.count);
    if (!variants.items) return study_check(study, SAND_ERROR_MEMORY);
    play->tries[index].tried_with = play->purchases + 1;
    GameVersion version;
    LevelRun run = {0};
    bool done = study_check(study, study_open_variants(study, variants, &version)) &&
                play_tries(play, &version, play->campaign->missions.items[index].level, &run);
    if (done && !study->lab.interrupted) {
        study_begin_part(study);
        json_begin_object(&study->json, NULL);
        done = conclude_battle(play, &play->tries[index], &run, variants);
        buy_upgrades(play);
        json_end_object(&study->json);
        if (done) study_end_part(study, "]}}");
    }
    level_run_free(&run);
    version_close(&version);
    return done && save_slot(play);
}

static bool is_worth_a_try(const CampaignRun *play, uint32_t index) {
    const MissionTries *tries = &play->tries[index];
    bool has_more_to_give = !tries->won || play->progress->results[index].stars < TOP_RATING;
    return !tries->endless && has_more_to_give && tries->tried_with <= play->purchases &&
           progress_is_open(play->progress, &play->campaign->missions.items[index]);
}

// The first level worth a try among those won, or among the rest; or the count of levels.
static uint32_t next_mission(const CampaignRun *play, bool won) {
    uint32_t index = 0;
    while (index < play->campaign->missions.count && (play->tries[index].won != won || !is_worth_a_try(play, index)))
        index++;
    return index;
}

static bool is_done(const CampaignRun *play, uint32_t index) {
    return play->tries[index].won || play->tries[index].endless;
}

static bool is_complete(const CampaignRun *play) {
    for (uint32_t index = 0; index < play->campaign->missions.count; index++)
        if (!is_done(play, index)) return false;
    return true;
}

static bool play_battles(CampaignRun *play) {
    uint32_t count = play->campaign->missions.count;
    json_begin_array(&play->study->json, "battles");
    study_begin_parts(play->study);
    while (!is_complete(play) && !play->study->lab.interrupted) {
        uint32_t next = next_mission(play, false);
        if (next == count) next = next_mission(play, true);
        if (next == count) break;
        if (!play_battle(play, next)) return false;
    }
    json_end_array(&play->study->json);
    return true;
}

// Of the levels to win before this one, one that is not won and is endless, or is not endless; or NULL.
static const Definition *unwon_before(const CampaignRun *play, uint32_t index, bool endless) {
    const Mission *mission = &play->campaign->missions.items[index];
    EACH(const Definition *const, level, mission->after) {
        const uint32_t earlier = play->campaign->mission_of[(*level)->index];
        if (!play->progress->results[earlier].won && play->tries[earlier].endless == endless)
            return play->campaign->missions.items[earlier].level;
    }
    return NULL;
}

// Stuck at an open level that it cannot win, or before one that wants more stars or an endless level won.
static bool is_stuck_at(const CampaignRun *play, uint32_t index) {
    if (is_done(play, index) || play->study->lab.interrupted) return false;
    return progress_is_open(play->progress, &play->campaign->missions.items[index]) ||
           !unwon_before(play, index, false);
}

static void write_obstacle(const CampaignRun *play, uint32_t index) {
    JsonWriter *json = &play->study->json;
    const Mission *mission = &play->campaign->missions.items[index];
    const Definition *endless = unwon_before(play, index, true);
    json_begin_object(json, mission->level->id);
    if (progress_is_open(play->progress, mission)) {
        json_write_string(json, "reason", "never_won");
    } else if (endless) {
        json_write_string(json, "reason", "after_endless");
        json_write_string(json, "after", endless->id);
    } else {
        json_write_string(json, "reason", "too_few_stars");
        json_write_int(json, "stars_needed", mission->stars);
    }
    json_end_object(json);
}

static void write_ending(const CampaignRun *play) {
    JsonWriter *json = &play->study->json;
    uint32_t count = play->campaign->missions.count;
    json_write_bool(json, "completed", is_complete(play));
    json_write_int(json, "stars", progress_earned(play->progress));
    json_begin_array(json, "stuck_at");
    for (uint32_t index = 0; index < count; index++)
        if (is_stuck_at(play, index)) json_write_string(json, NULL, play->campaign->missions.items[index].level->id);
    json_end_array(json);
    json_begin_object(json, "obstacles");
    for (uint32_t index = 0; index < count; index++)
        if (is_stuck_at(play, index)) write_obstacle(play, index);
    json_end_object(json);
    progress_write_view(play->progress, json, "progress");
}

static bool open_campaign(CampaignRun *play) {
    Study *study = play->study;
    Problems *problems = study->lab.problems;
    if (!study_check(study, study_open_variants(study, (Texts){0}, &play->base))) return false;
    play->campaign = play->base.game->campaign;
    if (!play->campaign) return request_refuse(problems, "the game has no \"campaign\" section");
    play->progress = progress_new(play->base.game);
    play->tries = arena_new(&play->arena, play->campaign->missions.count, sizeof(MissionTries));
    if (!play->progress || !play->tries) return study_check(study, SAND_ERROR_MEMORY);
    if (!load_slot(play)) return false;
    EACH(const Text, variant, study->request->variants) {
        if (progress_set_difficulty(play->progress, *variant) < 0)
            return request_refuse(
                problems, "with `campaign`, `variants` takes one of its difficulties, and \"%s\" is not", *variant);
    }
    for (uint32_t index = 0; index < play->campaign->missions.count; index++) {
        const MissionResult *result = &play->progress->results[index];
        play->tries[index].won = result->won && result->difficulty == play->progress->difficulty;
    }
    return true;
}

bool playtest_campaign(Study *study) {
    CampaignRun play = {.study = study};
    bool done = open_campaign(&play) && study_begin(study, 0);
    if (done) {
        json_begin_object(&study->json, "campaign");
        const Definition *difficulty = play.progress->difficulty;
        json_write_string(&study->json, "difficulty", difficulty ? difficulty->id : NULL);
        buy_upgrades(&play);
        done = play_battles(&play);
    }
    if (done) {
        write_ending(&play);
        json_end_object(&study->json);
    }
    progress_free(play.progress);
    version_close(&play.base);
    arena_free(&play.arena);
    return done;
}
