// playtest --campaign: a bot plays the campaign through, buying as it goes, and says where it gets stuck.
#include "author/files.h"
#include "cli/exhibits.h"
#include "cli/playtest.h"
#include "cli/print/charts.h"
#include "engine/campaign/campaign.h"

#include <inttypes.h>
#include <unistd.h>

enum { TRIES = 40, TOP_RATING = 3 };

typedef struct Visits {
    uint32_t tried_with; // 1 + the purchases made by the last try, or 0
    bool lost_before;
    bool endless; // so playing it once is all that can be asked
} Visits;

typedef struct Journey {
    Study *study;
    Version base; // with no variants
    const Campaign *campaign;
    Progress *progress;
    uint32_t purchases, battles;
    Visits *visits; // by mission
    Arena arena;
    Buffer hint;
    int id_width;
} Journey;

static bool save_slot(Journey *journey) {
    Study *study = journey->study;
    if (!study->options->save || study->lab.cluster.rank != 0) return true;
    Buffer bytes = {0};
    bool done = study_accept(study, progress_save(journey->progress, &bytes)) &&
                write_output(study->options->save, bytes.data, bytes.size);
    buffer_free(&bytes);
    return done;
}

static bool load_slot(Journey *journey) {
    Study *study = journey->study;
    const char *path = study->options->save;
    if (!path) return true;
    Buffer bytes = {0};
    bool exists = study->lab.cluster.rank == 0 && access(path, F_OK) == 0;
    const char *failure = exists ? file_read(path, STORED_LIMIT, &bytes) : NULL;
    bool done = !failure || complain("cannot read %s: %s", path, failure);
    done = done && (cluster_share(&study->lab.cluster, &bytes) || complain("out of memory"));
    if (done && (exists || bytes.size)) {
        sand_result result = progress_load(journey->progress, buffer_text(&bytes), bytes.size, study->lab.problems);
        done = study_accept(study, result) || complain("%s is left as it is", path);
    }
    buffer_free(&bytes);
    return done;
}

static const Upgrade *cheapest_upgrade(const Journey *journey) {
    const Upgrade *cheapest = NULL;
    int32_t lowest = INT32_MAX;
    for (uint32_t index = 0; index < journey->campaign->shop.count; index++) {
        const Upgrade *upgrade = section_at(&journey->campaign->shop, index);
        if (progress_check_buy(journey->progress, upgrade) != 0) continue;
        int32_t cost = upgrade->ranks.items[journey->progress->purchases[index].rank].cost;
        if (cost < lowest) cheapest = upgrade;
        lowest = (int32_t)int_min(lowest, cost);
    }
    return cheapest;
}

static void go_shopping(Journey *journey) {
    Study *study = journey->study;
    uint32_t before = journey->purchases;
    json_begin_array(&study->json, "bought");
    for (const Upgrade *upgrade;
         (upgrade = cheapest_upgrade(journey)) && progress_buy(journey->progress, upgrade) == 0;) {
        json_write_string(&study->json, NULL, upgrade->definition.id);
        if (study->speaks)
            say(FAINT, "%s%s %u", journey->purchases == before ? "  buys " : ", ", upgrade->definition.id,
                journey->progress->purchases[upgrade->definition.index].rank);
        journey->purchases++;
    }
    json_end_array(&study->json);
    if (study->speaks && journey->purchases > before) say(PLAIN, "\n");
}

// The campaign takes its result from a finished state, so that game is played once more.
static sand_result take_result(Journey *journey, const Setup *setup, uint64_t seed) {
    Driver driver;
    sand_result result = driver_open(&driver, setup, journey->study->lab.problems);
    if (result >= 0) result = driver_play(&driver, seed);
    if (result >= 0) result = progress_finish(journey->progress, driver.state);
    driver_close(&driver);
    return result;
}

static Visits *visits_of(const Journey *journey, const LevelRun *trial) {
    return &journey->visits[progress_mission(journey->progress, trial->arm.setup.level->id) -
                            journey->campaign->missions.items];
}

static void print_battle(Journey *journey, const LevelRun *trial, bool again, int32_t stars) {
    const Totals *totals = &trial->totals;
    const char *id = trial->arm.setup.level->id;
    if (trial->arm.analyser.endless) {
        print_endless(id, journey->id_width, totals);
        say(PLAIN, "\n");
        return;
    }
    print_win_rate(id, journey->id_width, totals_win_rate(totals, trial->arm.analyser.paired, RISK));
    say(PLAIN, "  ");
    if (!totals->outcomes[SAND_VICTORY]) {
        say(BAD, "lost all %s\n", phrase_count(totals->games, NULL).text);
        if (visits_of(journey, trial)->lost_before || !trial->report.findings.count) return;
        draw_findings(&trial->report);
        say(PLAIN, "\n");
        return;
    }
    say(NOTABLE, "%s", phrase_count((uint64_t)stars, "star").text);
    if (again)
        say(FAINT, " on a return\n");
    else
        say(FAINT, " on try %" PRIu64 "\n", totals->first_seeds[SAND_VICTORY] - journey->study->options->seed + 1);
}

// A first visit ends at the first victory. A return for more stars keeps the best game.
static bool conclude_battle(Journey *journey, const LevelRun *trial, Texts variants, bool again) {
    Study *study = journey->study;
    bool won = trial->totals.outcomes[SAND_VICTORY] > 0;
    uint64_t seed = again || !won ? trial->samples[SAMPLE_BEST] : trial->totals.first_seeds[SAND_VICTORY];
    sand_result stars = won ? take_result(journey, &trial->arm.setup, seed) : 0;
    if (!study_accept(study, stars)) return false;
    json_write_string(&study->json, "level", trial->arm.setup.level->id);
    write_texts(&study->json, "variants", variants);
    totals_write(&trial->totals, trial->arm.analyser.paired, &study->json);
    json_write_bool(&study->json, "won", won);
    json_write_bool(&study->json, "endless", trial->arm.analyser.endless);
    json_write_unsigned(&study->json, "seed", seed);
    json_write_int(&study->json, "stars_won", stars);
    report_write(&trial->report, &study->json);
    if (study->speaks) print_battle(journey, trial, again, stars);
    visits_of(journey, trial)->endless = trial->arm.analyser.endless;
    if (!won && !again && !trial->arm.analyser.endless) {
        visits_of(journey, trial)->lost_before = true;
        buffer_clear(&journey->hint);
        print_run_command(&journey->hint, study, variants, trial->arm.setup.level, seed);
    }
    char topic[NUM_TEXT_SIZE];
    snprintf(topic, sizeof topic, "%u/", journey->battles++);
    bundle_begin_part(&study->bundle, 1);
    return exhibit_game(study, &trial->arm.setup, seed, (Bookmark){0}, "%sbattle", topic) &&
           (won || exhibit_findings(study, trial, topic));
}

static bool fight(Journey *journey, uint32_t index) {
    Study *study = journey->study;
    Texts variants;
    variants.items = progress_variants(journey->progress, &journey->arena, &variants.count);
    if (!variants.items) return complain("out of memory");
    journey->visits[index].tried_with = journey->purchases + 1;
    Version version;
    LevelRun trial = {0};
    bool done = version_accept(&version, &study->project, version_open_variants(&version, &study->project, variants));
    if (done) {
        const Definition *level = journey->campaign->missions.items[index].level;
        Setup setup = version_setup(&version, study_setup(study, level));
        done = setup.level ? study_accept(study, level_run_play(&trial, &study->lab, setup, study->options->seed,
                                                                study_games(study, TRIES), NULL))
                           : complain("the campaign's variants remove the level \"%s\"", level->id);
    }
    if (done && !study->lab.interrupted) {
        json_begin_object(&study->json, NULL);
        done = conclude_battle(journey, &trial, variants, journey->progress->results[index].won);
        go_shopping(journey);
        json_end_object(&study->json);
    }
    level_run_free(&trial);
    version_close(&version);
    return done && save_slot(journey);
}

static bool is_worth_a_try(const Journey *journey, uint32_t index) {
    const Visits *visits = &journey->visits[index];
    return !visits->endless && visits->tried_with <= journey->purchases &&
           journey->progress->results[index].stars < TOP_RATING &&
           progress_is_open(journey->progress, &journey->campaign->missions.items[index]);
}

// The first such level among those won, or among the rest; or the count of levels.
static uint32_t next_mission(const Journey *journey, bool won) {
    uint32_t index = 0;
    while (index < journey->campaign->missions.count &&
           (journey->progress->results[index].won != won || !is_worth_a_try(journey, index)))
        index++;
    return index;
}

static bool is_done(const Journey *journey, uint32_t index) {
    return journey->progress->results[index].won || journey->visits[index].endless;
}

static bool is_complete(const Journey *journey) {
    for (uint32_t index = 0; index < journey->campaign->missions.count; index++)
        if (!is_done(journey, index)) return false;
    return true;
}

static bool travel(Journey *journey) {
    uint32_t count = journey->campaign->missions.count;
    json_begin_array(&journey->study->json, "battles");
    while (!is_complete(journey) && !journey->study->lab.interrupted) {
        uint32_t next = next_mission(journey, false);
        if (next == count) next = next_mission(journey, true);
        if (next == count) break;
        bool first_visit = !journey->progress->results[next].won;
        if (!fight(journey, next)) return false;
        if (first_visit && journey->progress->results[next].won)
            journey->visits[next].tried_with = 0; // it may do better yet
    }
    json_end_array(&journey->study->json);
    return true;
}

// Of the levels to win before this one, one that is not won and is endless, or is not endless; or NULL.
static const Definition *unwon_before(const Journey *journey, uint32_t index, bool endless) {
    const Mission *mission = &journey->campaign->missions.items[index];
    uint32_t count = mission->follows ? index > 0 : mission->after.count;
    for (uint32_t place = 0; place < count; place++) {
        uint32_t earlier =
            mission->follows ? index - 1 : journey->campaign->mission_of[mission->after.items[place]->index];
        if (!journey->progress->results[earlier].won && journey->visits[earlier].endless == endless)
            return journey->campaign->missions.items[earlier].level;
    }
    return NULL;
}

// Stuck at an open level that it cannot win, or before one that wants more stars or an endless level won.
static bool is_stuck_at(const Journey *journey, uint32_t index) {
    return !is_done(journey, index) && !journey->study->lab.interrupted && !unwon_before(journey, index, false);
}

static void print_ending(const Journey *journey) {
    Phrase stars = phrase_count((uint64_t)progress_earned(journey->progress), "star");
    say(PLAIN, "\n");
    if (is_complete(journey)) say(GOOD, "The campaign is won, with %s.\n", stars.text);
    for (uint32_t index = 0; index < journey->campaign->missions.count; index++) {
        const Mission *mission = &journey->campaign->missions.items[index];
        if (!is_stuck_at(journey, index)) continue;
        const Definition *endless = unwon_before(journey, index, true);
        if (endless)
            say(BAD, "Stuck before %s: it opens once %s is won, and that is endless.\n", mission->level->id,
                endless->id);
        else if (progress_is_open(journey->progress, mission))
            say(BAD, "Stuck at %s: no game is won, with all that %s can buy.\n", mission->level->id, stars.text);
        else
            say(BAD, "Stuck before %s: it opens at %d stars, and the bot earns %s.\n", mission->level->id,
                mission->stars, stars.text);
    }
    if (is_complete(journey) || !journey->hint.size) return;
    say(FAINT, "Its best try:\n");
    say(PLAIN, "  %s\n", journey->hint.data);
}

static void write_ending(const Journey *journey) {
    JsonWriter *json = &journey->study->json;
    json_write_bool(json, "completed", is_complete(journey));
    json_write_int(json, "stars", progress_earned(journey->progress));
    json_begin_array(json, "stuck_at");
    for (uint32_t index = 0; index < journey->campaign->missions.count; index++)
        if (is_stuck_at(journey, index))
            json_write_string(json, NULL, journey->campaign->missions.items[index].level->id);
    json_end_array(json);
    progress_write_view(journey->progress, json, "progress");
}

static bool set_out(Journey *journey) {
    Study *study = journey->study;
    if (!version_accept(&journey->base, &study->project,
                        version_open_variants(&journey->base, &study->project, (Texts){0})))
        return false;
    journey->campaign = journey->base.game->campaign;
    if (!journey->campaign) return complain("%s has no `campaign` section", study->project.path);
    journey->progress = progress_new(journey->base.game);
    journey->visits = arena_new(&journey->arena, journey->campaign->missions.count, sizeof(Visits));
    if (!journey->progress || !journey->visits) return complain("out of memory");
    if (!check_not_source(&study->project, study->options->save) || !load_slot(journey)) return false;
    EACH(const Text, variant, study->options->variants) {
        if (progress_set_difficulty(journey->progress, *variant) < 0)
            return complain("with --campaign, --variant is one of its difficulties, and \"%s\" is not", *variant);
    }
    EACH(const Mission, mission, journey->campaign->missions) {
        journey->id_width = (int)int_max(journey->id_width, text_width(mission->level->id));
    }
    return true;
}

int playtest_campaign(Study *study) {
    Journey journey = {.study = study};
    bool done = set_out(&journey);
    if (done) {
        if (study->speaks) print_title(study, "the campaign played by");
        if (study->speaks) say(PLAIN, "\n");
        json_begin_object(&study->json, "campaign");
        go_shopping(&journey);
        done = travel(&journey);
    }
    if (done) {
        write_ending(&journey);
        json_end_object(&study->json);
        if (study->speaks) print_ending(&journey);
    }
    if (journey.progress) progress_free(journey.progress);
    version_close(&journey.base);
    arena_free(&journey.arena);
    buffer_free(&journey.hint);
    return done ? EXIT_DONE : EXIT_BAD_INPUT;
}
