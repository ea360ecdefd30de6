// The analysis of a ruleset that brings none: how often each command, piece and event occurs.
#include "lab/analysis.h"

#include "bots/bot.h"
#include "engine/play.h"

// Events, commands and pieces are all words, so a game's notes are one of these for each word.
typedef struct WordCount {
    uint32_t count;
    SeatMask seats; // those that used it
} WordCount;

typedef struct WordTally {
    Moments count;  // in a game
    uint64_t games; // in which it occurred
    uint64_t users; // seats that used it in a game
    double wins;    // their shares of the win
} WordTally;

static const ReportColumn COUNT_COLUMNS[] = {{"per_game", "a game", FORMAT_NUMBER},
                                             {"share_of_games", "in games", FORMAT_SHARE},
                                             {"win_rate_when_used", "won when used", FORMAT_SHARE}};
static const ReportTable COMMANDS_TABLE = {"commands", "command", .column_count = 2, .columns = COUNT_COLUMNS};
static const ReportTable EVENTS_TABLE = {"events", "event", .column_count = 2, .columns = COUNT_COLUMNS};
static const ReportTable PIECES_TABLE = {"pieces", "piece", "Correlation, not cause; an ablation tests a cause.",
                                         .column_count = 3, .columns = COUNT_COLUMNS};

static uint32_t word_count_of(const Analyser *analyser) {
    return analyser->game->words.entries.count;
}

static void prepare_counts(Analyser *analyser) {
    analyser->notes_size = word_count_of(analyser) * sizeof(WordCount);
    analyser->tally_size = word_count_of(analyser) * sizeof(WordTally);
    analyser->event_kinds = EVERY_EVENT;
}

static void count_events(const Analyser *analyser, void *notes, const Event *events, uint32_t count) {
    (void)analyser;
    WordCount *counts = notes;
    for (uint32_t index = 0; index < count; index++) counts[events[index].kind].count++;
}

static void count_command(const Analyser *analyser, void *notes, State *state, const Command *command) {
    (void)analyser;
    // A bot's command names its seat. A script's may not, and is then for the seat to act.
    Command sent = *command;
    const Ruleset *ruleset = state->game->ruleset;
    if (state->outcome != SAND_PLAYING || state_check(state, &sent, NULL)) return;
    if (!(sent.flags & SAND_HAS_SEAT)) sent.seat = ruleset->real_time ? 0 : ruleset->seat_to_act(state);
    WordCount *counts = notes;
    counts[sent.kind].count++;
    Word piece = command_piece(state, &sent);
    if (piece < FIRST_CONTENT_WORD) return;
    counts[piece].count++;
    counts[piece].seats |= seat_bit(sent.seat);
}

static void fold_counts(const Analyser *analyser, void *tally, const SeedGroup *group) {
    for (uint32_t game = 0; game < group->count; game++) {
        for (Word word = 1; word < word_count_of(analyser); word++) {
            const WordCount *noted = (const WordCount *)group->notes[game] + word;
            WordTally *sum = (WordTally *)tally + word;
            moments_add(&sum->count, noted->count);
            sum->games += noted->count > 0;
            for (int32_t seat = 0; seat < SEAT_LIMIT; seat++) {
                if (!(noted->seats & seat_bit(seat))) continue;
                sum->users++;
                sum->wins += win_share_of(group->results[game], seat);
            }
        }
    }
}

// A row for each word from `first` up to `end` that occurred.
static void tabulate_words(const Analyser *analyser, const WordTally *tallies, Word first, Word end, Report *report) {
    for (Word word = first; word < end; word++) {
        const WordTally *tally = &tallies[word];
        if (!tally->games) continue;
        ReportValue values[] = {
            value_about(mean_interval(&tally->count, RISK)),
            value_about(wilson_interval((double)tally->games, (double)tally->count.count, RISK)),
            value_within(wilson_interval(tally->wins, (double)tally->users, RISK)),
        };
        report_row(report, words_text(&analyser->game->words, word), values);
    }
}

static void report_counts(const Analyser *analyser, const void *tally, const Totals *totals, Report *report) {
    report_table(report, COMMANDS_TABLE);
    tabulate_words(analyser, tally, FIRST_COMMAND, FIRST_COMMAND + analyser->game->ruleset->commands.count, report);
    report_table(report, PIECES_TABLE);
    tabulate_words(analyser, tally, FIRST_CONTENT_WORD, word_count_of(analyser), report);
    report_table(report, EVENTS_TABLE);
    tabulate_words(analyser, tally, 1, FIRST_COMMAND, report);
    report_never_won(totals, report);
}

const Analysis generic_analysis = {
    .tables = {&COMMANDS_TABLE, &PIECES_TABLE, &EVENTS_TABLE},
    .prepare = prepare_counts,
    .on_events = count_events,
    .on_command = count_command,
    .fold = fold_counts,
    .report = report_counts,
};
