// Works out which pieces a loop needs, by taking away every piece that it can do without, and reports it.
#include "lab/search/turns/stages.h"

#include "engine/play.h"

enum {
    LOOP_RETRIES = 24,
    LOOP_PROOF_LENGTH = 1000, // commands in one turn that count as no end
    REPLAYED_COMMANDS = 60,
    LAST_EVENTS = 200, // among which a loop of triggers shows its pieces
    TRIMMING_PASSES = 3,
};

typedef ARRAY(Word) LoopWords;

typedef struct LoopStudy {
    TurnSearch *search;
    BenchWorker *worker;
    State *position;    // with the pieces that are not needed erased
    uint64_t walk_seed; // of the latest walk that looped
    LoopKind kind;
    LoopWords barred, needed;
    LoopWords broken;  // a piece of each loop that has been reported
    PieceUses uses;    // in that walk
    Commands commands; // of the replay
} LoopStudy;

static WordList words_of_loop(const LoopWords *words) {
    return (WordList){words->items, words->count};
}

static void add_loop_word(LoopStudy *study, LoopWords *words, Word word) {
    if (word < FIRST_CONTENT_WORD || word_list_has(words_of_loop(words), word)) return;
    Word *added = TURN_BOT_PUSH(&study->worker->tester, *words);
    if (added) *added = word;
}

// Tries the walk that looped last, and then others.
static bool still_loops(LoopStudy *study, const State *position, uint32_t limit) {
    TurnBot *tester = &study->worker->tester;
    LoopProbe probe = {study->worker, study->walk_seed, limit, words_of_loop(&study->barred)};
    for (uint32_t attempt = 0; attempt < LOOP_RETRIES && position->outcome == SAND_PLAYING; attempt++) {
        State *copy = tester_copy(tester, position);
        const LoopKind kind = copy ? probe_loop(&probe, copy) : LOOP_NONE;
        turn_bot_drop(tester, copy);
        if (kind) {
            study->walk_seed = probe.seed;
            study->kind = kind;
            return true;
        }
        probe.seed = random_next(&tester->bot.random);
    }
    return false;
}

static void take_piece_away(LoopStudy *study, State *position, Word piece) {
    const TurnHooks *hooks = study->worker->bench->hooks;
    if (hooks->erase) hooks->erase(position, piece);
    add_loop_word(study, &study->barred, piece);
}

static bool loops_without(LoopStudy *study, Word piece) {
    TurnBot *tester = &study->worker->tester;
    State *trimmed = tester_copy(tester, study->position);
    if (!trimmed) return false;
    const uint32_t barred = study->barred.count;
    take_piece_away(study, trimmed, piece);
    const bool loops = still_loops(study, trimmed, LOOP_SCREEN_LENGTH);
    turn_bot_drop(tester, loops ? study->position : trimmed);
    if (loops)
        study->position = trimmed;
    else
        study->barred.count = barred;
    return loops;
}

// Plays the latest walk again, to see what it uses. The caller drops the state that it ends in.
static State *watch_latest_walk(LoopStudy *study, uint64_t logged) {
    State *copy = tester_copy(&study->worker->tester, study->position);
    study->uses.count = 0;
    const LoopProbe probe = {study->worker, study->walk_seed, LOOP_SCREEN_LENGTH, words_of_loop(&study->barred),
                             .uses = &study->uses};
    if (copy) state_log(copy, logged);
    if (copy) probe_loop(&probe, copy);
    return copy;
}

static void list_loop_candidates(LoopStudy *study) {
    study->needed.count = 0;
    turn_bot_drop(&study->worker->tester, watch_latest_walk(study, 0));
    EACH(const PieceUse, use, study->uses) add_loop_word(study, &study->needed, use->piece);
    State *position = study->position;
    position->views.count = 0;
    if (study->worker->bench->hooks->erase)
        position->game->ruleset->list_entities(position, SAND_ALL_SEEING, &position->views);
    EACH(const sand_entity, entity, position->views) {
        if (!word_list_has(words_of_loop(&study->barred), entity->template_name))
            add_loop_word(study, &study->needed, entity->template_name);
    }
    sort_items(study->needed.items, study->needed.count, sizeof(Word), bench_id_is_first, &study->search->bench);
}

static void trim_loop(LoopStudy *study) {
    for (int pass = 0; pass < TRIMMING_PASSES; pass++) {
        list_loop_candidates(study);
        uint32_t kept = 0;
        EACH(const Word, piece, study->needed) {
            if (!loops_without(study, *piece)) study->needed.items[kept++] = *piece;
        }
        const bool is_settled = kept == study->needed.count;
        study->needed.count = kept;
        if (is_settled) return;
    }
}

// Adds the holders of its abilities and, where nothing can be erased, whatever the triggers were last busy with.
static void add_loop_names(LoopStudy *study) {
    State *end = watch_latest_walk(study, EVERY_EVENT);
    EACH(const PieceUse, use, study->uses) {
        if (word_list_has(words_of_loop(&study->needed), use->piece)) add_loop_word(study, &study->needed, use->holder);
    }
    uint32_t count = 0;
    const Event *events = end && study->kind == LOOP_OF_TRIGGERS ? state_events(end, &count) : NULL;
    for (uint32_t index = count > LAST_EVENTS ? count - LAST_EVENTS : 0; index < count; index++) {
        if (events[index].kind == EVENT_LOOP_DETECTED) add_loop_word(study, &study->needed, events[index].name);
        if (!study->worker->bench->hooks->erase) add_loop_word(study, &study->needed, events[index].entity_template);
    }
    if (end) state_log(end, 0);
    turn_bot_drop(&study->worker->tester, end);
}

// By the rules' own limit on a cascade, and not the shorter one of a bot's thinking.
static bool loop_is_proved(LoopStudy *study) {
    if (study->kind == LOOP_OF_COMMANDS) return still_loops(study, study->position, LOOP_PROOF_LENGTH);
    State *copy = tester_copy(&study->worker->tester, study->position);
    if (copy) copy->weights = NULL;
    const LoopProbe probe = {study->worker, study->walk_seed, LOOP_SCREEN_LENGTH, words_of_loop(&study->barred)};
    const bool is_proved = copy && probe_loop(&probe, copy);
    turn_bot_drop(&study->worker->tester, copy);
    return is_proved;
}

// Adds to the commands that led to the position the longest walk with the loop's own pieces, in the game as it was.
static void add_loop_commands(LoopStudy *study) {
    TurnBot *tester = &study->worker->tester;
    const uint32_t before = study->commands.count;
    LoopProbe probe = {study->worker, .limit = REPLAYED_COMMANDS, .only = words_of_loop(&study->needed),
                       .sent = &study->commands};
    uint64_t best_seed = 0;
    uint32_t most = 0;
    for (uint32_t attempt = 0; attempt <= LOOP_RETRIES; attempt++) {
        probe.seed = attempt == LOOP_RETRIES ? best_seed : random_next(&tester->bot.random);
        study->commands.count = before;
        State *copy = tester_copy(tester, study->worker->driver.state);
        const LoopKind kind = copy ? probe_loop(&probe, copy) : LOOP_NONE;
        turn_bot_drop(tester, copy);
        if (kind) return;
        if (study->commands.count <= most) continue;
        most = study->commands.count;
        best_seed = probe.seed;
    }
}

static const Setup *setup_that_shows_loop(LoopStudy *study) {
    add_loop_commands(study);
    Arena *arena = &study->search->level->arena;
    Setup *setup = arena_copy(arena, &study->search->level->setup, sizeof *setup);
    ScriptLine *lines = arena_new(arena, study->commands.count, sizeof *lines);
    if (!setup || !lines) return NULL;
    for (uint32_t index = 0; index < study->commands.count; index++)
        lines[index].command = study->commands.items[index];
    setup->script = (Script){lines, study->commands.count};
    setup->step_limit = study->commands.count;
    return setup;
}

// The level's own games name a loop only by its last events, and this names it better.
static void drop_rougher_finding(const TurnSearch *search, WordList pieces) {
    Report *report = &search->level->run->report;
    for (uint32_t index = 0; index < report->findings.count; index++) {
        const Finding *finding = &report->findings.items[index];
        if (finding->played || strcmp(finding->code, "loop") != 0) continue;
        bool is_same = !finding->pieces.count;
        EACH(const Text, id, finding->pieces) {
            EACH(const Word, piece, pieces) is_same |= !strcmp(*id, bench_id(&search->bench, *piece));
        }
        if (is_same) array_remove(&report->findings.raw, sizeof *finding, index);
        return;
    }
}

static void report_loop(LoopStudy *study, const LoopSighting *sighting) {
    TurnSearch *search = study->search;
    Report *report = &search->level->run->report;
    const WordList pieces = words_of_loop(&study->needed);
    if (study->kind == LOOP_OF_TRIGGERS) drop_rougher_finding(search, pieces);
    Buffer names = {0};
    print_piece_names(&names, &search->bench, pieces);
    report->arena.failed |= names.failed;
    const char *subject = pieces.count ? bench_id(&search->bench, pieces.items[0]) : NULL;
    const ProbeResults *probes = &search->probes;
    const Interval share = wilson_interval((double)probes->games_with_loops, (double)probes->games, RISK);
    report_finding(report, "loop", subject, sighting->game, "%s%s %s; %.0f%% of trial games came to a loop",
                   pieces.count ? "with " : "by the rules alone", buffer_text(&names),
                   study->kind == LOOP_OF_COMMANDS ? "a player can go on without end in one turn"
                                                   : "triggers go on without end, and the game is drawn",
                   100 * share.estimate);
    buffer_free(&names);
    name_pieces(search, pieces, 0, true);
    report_evidence(report, (FindingEvidence){share, probes->games, FORMAT_SHARE});
    report_played(report, setup_that_shows_loop(study));
    report_put_first(report);
}

// True if it shows a loop that is new.
static bool study_sighting(LoopStudy *study, const LoopSighting *sighting) {
    BenchWorker *worker = study->worker;
    study->commands.count = study->barred.count = 0;
    bench_fail(&study->search->bench, probe_replay(worker, sighting, &study->commands));
    if (bench_is_stopped(&study->search->bench)) return false;
    State *real = worker->driver.state;
    tester_begin(&worker->tester, real, seat_to_act(real), (RandomStream){sighting->walk_seed});
    study->walk_seed = sighting->walk_seed;
    study->position = tester_copy(&worker->tester, real);
    if (!study->position) return false;
    EACH(const Word, piece, study->broken) take_piece_away(study, study->position, *piece);
    bool is_new = still_loops(study, study->position, LOOP_SCREEN_LENGTH);
    if (is_new) trim_loop(study);
    is_new = is_new && loop_is_proved(study);
    if (is_new) {
        if (study->needed.count) add_loop_word(study, &study->broken, study->needed.items[0]);
        add_loop_names(study);
        report_loop(study, sighting);
    }
    turn_bot_drop(&worker->tester, study->position);
    return is_new;
}

void report_loops(TurnSearch *search) {
    TurnBench *bench = &search->bench;
    if (!search->probes.sighting_count || bench_is_stopped(bench)) return;
    LoopStudy study = {search, bench_worker_open(bench)};
    if (!study.worker) {
        bench_fail(bench, SAND_ERROR_MEMORY);
        return;
    }
    uint32_t reported = 0;
    for (uint32_t index = 0; index < search->probes.sighting_count && reported < KEPT_LOOP_LIMIT; index++) {
        reported += study_sighting(&study, &search->probes.sightings[index]);
        bench_fail(bench, study.worker->tester.error);
        if (reported > study.broken.count) break; // no piece breaks that one, so it would hide all others
    }
    Array *arrays[] = {&study.barred.raw, &study.needed.raw, &study.broken.raw, &study.uses.raw, &study.commands.raw};
    for (size_t index = 0; index < COUNT_OF(arrays); index++) array_free(&bench->setup.game->allocator, arrays[index]);
    bench_worker_close(study.worker);
}
