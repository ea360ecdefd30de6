// Puts a verdict on some pieces into the report, with a game that shows it.
#include "lab/search/turns/stages.h"

#include "engine/play.h"

enum { EXAMPLE_GAMES = 40, CLEAREST_EXAMPLE = 3 };

void print_piece_names(Buffer *out, const TurnBench *bench, WordList pieces) {
    for (uint32_t index = 0; index < pieces.count; index++) {
        if (index) buffer_print(out, index + 1 == pieces.count ? " and " : ", ");
        buffer_print(out, bench_id(bench, pieces.items[index]));
    }
}

void name_pieces(TurnSearch *search, WordList pieces, int32_t seat, bool is_relied_on) {
    const TurnBench *bench = &search->bench;
    Word *words = arena_new(&search->level->arena, 2 * (size_t)pieces.count, sizeof *words);
    Text *ids = arena_new(&search->level->arena, 2 * (size_t)pieces.count, sizeof *ids);
    if (!words || !ids) return;
    uint32_t count = 0;
    for (uint32_t index = 0; index < 2 * pieces.count; index++) {
        const Word piece = pieces.items[index < pieces.count ? index : index - pieces.count];
        const Word word = index < pieces.count ? piece : bench_facts(bench, seat, piece)->holder;
        if (!word || word_list_has((WordList){words, count}, word)) continue;
        words[count] = word;
        ids[count++] = bench_id(bench, word);
        if (is_relied_on) level_search_rely_on(search->level, bench_id(bench, word));
    }
    report_pieces(&search->level->run->report, (Texts){ids, count});
}

static void cross_off(const TurnSearch *search, const PieceVerdict *verdict, const State *state, Word piece,
                      uint32_t *unused) {
    for (uint32_t index = 0; piece && index < verdict->pieces.count; index++)
        if (!strcmp(words_text(&state->game->words, piece), bench_id(&search->bench, verdict->pieces.items[index])))
            *unused &= ~(UINT32_C(1) << index);
}

static void cross_off_used(const TurnSearch *search, const PieceVerdict *verdict, State *state, const Command *sent,
                           uint32_t *unused) {
    if (seat_to_act(state) != verdict->seat || state_check(state, sent, NULL)) return;
    cross_off(search, verdict, state, command_use(state, sent).piece, unused);
    if (!command_plays_all(state, sent) || state_legal(state, verdict->seat, &state->legal) < 0) return;
    EACH(const Command, play, state->legal) {
        if (play_all_includes(state, play)) cross_off(search, verdict, state, command_use(state, play).piece, unused);
    }
}

// 2 if the seat used all of the pieces, and 1 more if the game then ended as the verdict would have it.
static double clarity_of_game(const TurnSearch *search, Driver *driver, const PieceVerdict *verdict, uint64_t seed) {
    State *state = driver->state;
    MeteredGame game = {driver, search->bench.hooks};
    uint32_t unused = (UINT32_C(1) << verdict->pieces.count) - 1;
    Move move;
    if (driver_start(driver, seed) < 0) return -1;
    while (metered_plan(&game, &move) > 0) {
        cross_off_used(search, verdict, state, &move.command, &unused);
        if (metered_make(&game, &move) <= 0) break;
    }
    if (state->error) return -1;
    return 2 * !unused + ((state_outcome(state, verdict->seat) == SAND_VICTORY) == verdict->is_praise);
}

static ExampleGame find_example(TurnSearch *search, const Setup *setup, const PieceVerdict *verdict) {
    ExampleGame example = {0};
    Driver driver;
    bench_fail(&search->bench, driver_open(&driver, setup, search->bench.lab->problems));
    for (uint64_t seed = 1; seed <= EXAMPLE_GAMES && example.clarity < CLEAREST_EXAMPLE; seed++)
        if (!bench_is_stopped(&search->bench))
            example_offer(&example, seed, clarity_of_game(search, &driver, verdict, seed));
    driver_close(&driver);
    return example;
}

void report_verdict(TurnSearch *search, PieceVerdict verdict, const char *format, ...) {
    LevelSearch *level = search->level;
    const bool asks_best = verdict.is_praise && verdict.seat == 0 && level->best.totals.games;
    ExampleGame example = asks_best ? find_example(search, &level->best.setup, &verdict) : (ExampleGame){0};
    const ExampleGame typical =
        example.clarity < CLEAREST_EXAMPLE ? find_example(search, &level->setup, &verdict) : (ExampleGame){0};
    const bool cites_best = example.is_found && example.clarity >= typical.clarity;
    if (!cites_best) example = typical;
    if (!example.is_found) return;
    Buffer text = {0};
    print_piece_names(&text, &search->bench, verdict.pieces);
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    Report *report = &level->run->report;
    report->arena.failed |= text.failed;
    report_finding(report, verdict.code, bench_id(&search->bench, verdict.pieces.items[0]), example.seed, "%s",
                   buffer_text(&text));
    buffer_free(&text);
    name_pieces(search, verdict.pieces, verdict.seat, verdict.is_praise);
    report_evidence(report, verdict.evidence);
    if (cites_best) report_played(report, &level->best.setup);
    if (verdict.is_praise) report_put_first(report);
}
