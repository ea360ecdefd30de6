// The member "humans" of a playtest's level: people's recordings beside the bots.
#include "author/files.h"
#include "engine/packs/load.h"
#include "engine/play.h"
#include "engine/storage/recording.h"
#include "lab/stats/metric.h"
#include "lab/studies/playtest/ladder.h"
#include "lab/studies/playtest/playtest.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

// Those who played one level.
typedef struct People {
    Totals totals;
    uint64_t unfinished, other_content;
} People;

struct Humans {
    uint64_t counted;
    People by_level[];
};

static sand_result play_through(Replay *replay, Problems *problems) {
    state_log(replay_state(replay), 0);
    return replay_seek(replay, replay_length(replay), problems);
}

// NULL, or why the recording does not count.
static const char *count_replay(Humans *humans, const Game *game, Replay *replay) {
    State *state = replay_state(replay);
    if (state->game->ruleset != game->ruleset) return "it is of another ruleset";
    const Definition *level = game_level(game, state->level->id);
    if (!level) return "the game has no level of that name";
    People *people = &humans->by_level[level->index];
    humans->counted++;
    if (state->outcome == SAND_PLAYING) {
        people->unfinished++;
        return NULL;
    }
    people->other_content += state->game->fingerprint != game->fingerprint;
    Analyser analyser;
    bool opened = analyser_open(&analyser, state->game, state->level) && analyser_mute(&analyser);
    if (opened) {
        GameResult result = analyser_end(&analyser, NULL, state, replay_length(replay));
        analyser_fold(&analyser, &people->totals, NULL, &(SeedGroup){1, {&result}});
    }
    analyser_close(&analyser);
    return opened ? NULL : "out of memory";
}

static void read_recording(Humans *humans, Study *study, const char *path) {
    Buffer bytes = {0};
    Problems problems = {0};
    Replay *replay = NULL;
    const char *failure = file_read(path, STORED_LIMIT, &bytes);
    if (!failure) {
        sand_result result = replay_open(&(LoadOptions){.host = study->files->host}, buffer_text(&bytes), bytes.size,
                                         &problems, &replay);
        if (result >= 0) result = play_through(replay, &problems);
        if (result >= 0)
            failure = count_replay(humans, study->game, replay);
        else
            failure = problems.list.count ? problems.list.items[0].message : sand_result_text(result);
    }
    if (failure) problem_warning(study->lab.problems, NULL, "bad_recording", "%s is left out: %s", path, failure);
    if (replay) replay_free(replay);
    problems_free(&problems);
    buffer_free(&bytes);
}

Humans *humans_read(Study *study) {
    const char *folder = playtest_request(study)->humans;
    FolderListing listing;
    const char *failure = folder_list(folder, &listing);
    if (failure) {
        problem_error(study->lab.problems, NULL, "cannot_read", "cannot read %s: %s", folder, failure);
        return NULL;
    }
    Humans *humans = memory_new(NULL, 1, sizeof(Humans) + study->game->levels->count * sizeof(People));
    for (uint32_t index = 0; humans && index < listing.paths.count; index++) {
        const char *path = listing.paths.items[index];
        if (!path_is_folder(path)) read_recording(humans, study, path);
        lab_show_progress(&study->lab, "recordings", index, listing.paths.count);
    }
    folder_listing_free(&listing);
    if (humans && humans->counted) return humans;
    if (study_check(study, humans ? SAND_OK : SAND_ERROR_MEMORY))
        request_refuse(study->lab.problems, "%s holds no recording of this game", folder);
    humans_free(humans);
    return NULL;
}

void humans_free(Humans *humans) {
    memory_free(NULL, humans);
}

// The win rate and whatever else tells players apart. The score is left out, as it mostly repeats a measure.
static Metrics player_metrics(const Game *game) {
    Metrics all = metrics_of(game), shown = {0};
    for (int index = 0; index < all.count; index++)
        if (all.items[index].kind != METRIC_SCORE) shown.items[shown.count++] = all.items[index];
    return shown;
}

static void add_player(Report *report, const Metrics *metrics, const char *name, const Totals *totals, bool paired) {
    ReportValue values[COUNT_OF(metrics->items)];
    for (int index = 0; index < metrics->count; index++) {
        Interval interval = metric_interval(metrics->items[index], totals, paired, RISK);
        values[index] = index ? value_of(interval.estimate) : value_within(interval);
    }
    report_row(report, name, values);
}

static void tabulate(Report *report, Study *study, const People *people, const BotLadder *ladder, bool paired) {
    Metrics metrics = player_metrics(study->game);
    ReportColumn columns[COUNT_OF(metrics.items)];
    for (int index = 0; index < metrics.count; index++)
        columns[index] = (ReportColumn){metrics.items[index].name, index ? metrics.items[index].name : "won",
                                        metric_format(metrics.items[index])};
    report_table(report,
                 (ReportTable){"players", "player", .column_count = (uint32_t)metrics.count, .columns = columns});
    add_player(report, &metrics, "people", &people->totals, false);
    for (int bot = 0; bot < BOT_TOP_LEVEL; bot++)
        add_player(report, &metrics, ladder->bots[bot], &ladder->totals[bot], paired);
}

static bool compare_with_bots(Study *study, const People *people, const LevelRun *run) {
    BotLadder ladder;
    Report report = {0};
    BotLevels levels = {run->arm.setup.bots.items[0], 1, BOT_TOP_LEVEL};
    bool done = study_check(
        study, ladder_play(&ladder, &study->lab, run->arm.setup, levels, study->request->seed, run->totals.games));
    if (done && ladder.totals[0].games) {
        tabulate(&report, study, people, &ladder, run->arm.analyser.paired);
        done = !report.arena.failed || study_check(study, SAND_ERROR_MEMORY);
    }
    if (done && report.tables.count) {
        int nearest = ladder_nearest(&ladder, &people->totals);
        json_write_string(&study->json, "nearest_bot", ladder.bots[nearest]);
        json_write_int(&study->json, "nearest_level", nearest + 1);
        report_write(&report, &study->json);
    }
    report_free(&report);
    arena_free(&ladder.arena);
    return done;
}

bool playtest_humans(Study *study, const Humans *humans, const LevelRun *run) {
    const People *people = &humans->by_level[run->arm.setup.level->index];
    json_begin_object(&study->json, "humans");
    totals_write(&people->totals, false, &study->json);
    json_write_unsigned(&study->json, "unfinished", people->unfinished);
    json_write_unsigned(&study->json, "other_content", people->other_content);
    bool done = !people->totals.games || compare_with_bots(study, people, run);
    json_end_object(&study->json);
    return done;
}
