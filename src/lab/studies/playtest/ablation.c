// Bans and forces each piece in turn.
#include "lab/studies/playtest/ablation.h"

#include "engine/play.h"
#include "lab/definitions.h"
#include "lab/search/real_time/margin.h"
#include "lab/studies/players.h"

#include <math.h>
#include <string.h>

#define SELDOM_USED 0.1      // of the games
#define STUCK_SHARE 0.02     // of the games, lost or won; a win rate this near an end has no room to move
#define MATTERING_MARGIN 0.1 // of the margin
#define MATTERING_SHARE 0.05 // of the win rate, or of the metric's value

enum { FINDING_GAMES = 40, GAMES_BESIDE_MARGINS = 20, ABLATION_MARGIN_SEEDS = 16, PIECES_AT_ONCE = 16 };
enum { BAN, FORCE, TREATMENTS };

static const char *const SETTINGS[TREATMENTS] = {"ban", "force"};

typedef struct PieceTally {
    PairedDifference differences[TREATMENTS];
    uint64_t used, used_when_forced;
} PieceTally;

// Arm 0 is the ordinary game, and each piece has two more.
typedef struct AblationGroup {
    Metric metric;
    const Word *words;
    uint32_t count;
    const AblatedPiece *pieces;
} AblationGroup;

const char *worth_name(PieceWorth worth) {
    static const char *const NAMES[] = {"harmful", "strong", "overlooked", "weak", "unused", "unclear"};
    return NAMES[worth];
}

const char *bot_spec_with(Arena *arena, const char *spec, const char *name, const char *value) {
    Buffer text = {0};
    const char *quote = strpbrk(value, ",\"") ? "\"" : "";
    buffer_printf(&text, "%s%c%s=%s", spec, strchr(spec, ':') ? ',' : ':', name, quote);
    for (; *value; value++) buffer_append(&text, *value == '"' ? "\"\"" : value, *value == '"' ? 2 : 1);
    buffer_print(&text, quote);
    arena->failed |= text.failed;
    const char *kept = arena_text(arena, buffer_text(&text), text.size);
    buffer_free(&text);
    return kept;
}

Texts bots_with_first(Arena *arena, const Setup *setup, const char *first) {
    int32_t seats = level_seat_count(setup->game, setup->level);
    Text *bots = seats > 0 && first ? arena_new(arena, (size_t)seats, sizeof *bots) : NULL;
    arena->failed |= !bots;
    for (int32_t seat = 0; bots && seat < seats; seat++)
        bots[seat] = seat == 0 ? first : setup->bots.items[setup->bots.count > 1 ? seat : 0];
    return (Texts){bots, bots ? (uint32_t)seats : 0};
}

// An arm's notes are a flag for each word: seat 0 used it, or, while the pieces are being found, could have.
static void note_use(const Analyser *analyser, void *notes, State *state, const Command *command) {
    (void)analyser;
    bool *used = notes;
    if (!(command->flags & SAND_HAS_SEAT) || command->seat || state->outcome != SAND_PLAYING ||
        state_check(state, command, NULL))
        return;
    used[command_piece(state, command)] = true;
    if (!command_plays_all(state, command) || state_legal(state, 0, &state->legal) < 0) return;
    EACH(const Command, play, state->legal) {
        if (play_all_includes(state, play)) used[command_piece(state, play)] = true;
    }
}

static void note_choices(const Analyser *analyser, void *notes, State *state, const Command *command) {
    (void)command;
    Commands legal = {0};
    if (state_legal(state, 0, &legal) >= 0) {
        EACH(const Command, choice, legal) {
            ((bool *)notes)[command_piece(state, choice)] = true;
        }
    }
    array_free(&analyser->game->allocator, &legal.raw);
}

static bool open_command_arm(Arm *arm, Setup setup,
                             void (*on_command)(const Analyser *, void *, State *, const Command *)) {
    Analysis *analysis = arm_open(arm, setup, true) ? analyser_mute(&arm->analyser) : NULL;
    if (!analysis) return false;
    analysis->on_command = on_command;
    arm->analyser.notes_size = setup.game->words.entries.count * sizeof(bool);
    return true;
}

static void fold_choices(const Batch *batch, const SeedGroup *groups) {
    bool *seen = batch->tally;
    for (uint32_t arm = 0; arm < batch->arm_count; arm++)
        for (uint32_t game = 0; game < groups[arm].count; game++)
            for (size_t word = 0; word < batch->tally_size; word++)
                seen[word] |= ((const bool *)groups[arm].notes[game])[word];
}

// The pieces are whatever seat 0 could use at some time, in a few games of its bot's and a few at random.
static sand_result find_pieces(Lab *lab, Setup setup, uint64_t seed, Arena *arena, AblationGroup *all) {
    uint32_t word_count = setup.game->words.entries.count;
    bool *seen = arena_new(arena, word_count, sizeof *seen);
    Word *words = arena_new(arena, word_count, sizeof *words);
    Setup at_random = setup;
    at_random.bots = bots_with_first(arena, &setup, "random");
    Arm arms[2] = {0};
    Batch batch = {"finding what to ban", arms, 2, seed, FINDING_GAMES, 0, seen, word_count, fold_choices};
    bool opened = !arena->failed && open_command_arm(&arms[0], setup, note_choices) &&
                  open_command_arm(&arms[1], at_random, note_choices);
    sand_result result = opened ? lab_play(lab, &batch) : SAND_ERROR_MEMORY;
    for (Word word = FIRST_CONTENT_WORD; result >= 0 && word < word_count; word++)
        if (seen[word]) words[all->count++] = word;
    all->words = words;
    arm_close(&arms[0]);
    arm_close(&arms[1]);
    return result;
}

static uint64_t games_using(const SeedGroup *group, Word word) {
    uint64_t count = 0;
    for (uint32_t game = 0; game < group->count; game++) count += ((const bool *)group->notes[game])[word];
    return count;
}

static void fold_group(const Batch *batch, const SeedGroup *groups) {
    const AblationGroup *pieces = batch->context;
    PieceTally *tallies = batch->tally;
    for (size_t index = 0; index < pieces->count; index++) {
        const SeedGroup *treated = &groups[1 + index * TREATMENTS];
        for (int treatment = 0; treatment < TREATMENTS; treatment++)
            difference_add(&tallies[index].differences[treatment], pieces->metric, &groups[0], &treated[treatment]);
        tallies[index].used += games_using(&groups[0], pieces->words[index]);
        tallies[index].used_when_forced += games_using(&treated[FORCE], pieces->words[index]);
    }
}

static sand_result open_treated(Lab *lab, Setup setup, const AblatedPiece *piece, int treatment, Arena *arena,
                                GameVersion *version, Arm *arm) {
    setup.bots =
        bots_with_first(arena, &setup, bot_spec_with(arena, setup.bots.items[0], SETTINGS[treatment], piece->id));
    if (arena->failed) return SAND_ERROR_MEMORY;
    sand_result result = SAND_OK;
    if (treatment == BAN && piece->edit)
        result = version_with_edits(version, &setup, (Texts){&piece->edit, 1}, lab->problems, &setup);
    return result < 0 || open_command_arm(arm, setup, note_use) ? result : SAND_ERROR_MEMORY;
}

static sand_result play_group(Lab *lab, Setup setup, AblationGroup *group, Batch *batch) {
    Arena arena = {0};
    GameVersion versions[PIECES_AT_ONCE] = {0};
    uint32_t arm_count = 1 + group->count * TREATMENTS;
    Arm *arms = arena_new(&arena, arm_count, sizeof *arms);
    sand_result result = arms && open_command_arm(&arms[0], setup, note_use) ? SAND_OK : SAND_ERROR_MEMORY;
    for (uint32_t index = 0; result >= 0 && index < arm_count - 1; index++)
        result = open_treated(lab, setup, &group->pieces[index / TREATMENTS], (int)(index % TREATMENTS), &arena,
                              &versions[index / TREATMENTS], &arms[1 + index]);
    batch->arms = arms;
    batch->arm_count = arm_count;
    batch->tally_size = group->count * sizeof(PieceTally);
    batch->fold = fold_group;
    batch->context = group;
    if (result >= 0) result = lab_play(lab, batch);
    for (uint32_t index = 0; arms && index < arm_count; index++) arm_close(&arms[index]);
    for (uint32_t index = 0; index < group->count; index++) version_close(&versions[index]);
    arena_free(&arena);
    return result;
}

const char *edit_without_piece(const Setup *setup, int32_t seat, Word word, Arena *arena) {
    const Analysis *analysis = analysis_of(setup->game->ruleset);
    Buffer edit = {0};
    bool is_dealt = analysis->edit_without && analysis->edit_without(setup->game, setup->level, seat, word, &edit);
    arena->failed |= edit.failed;
    const char *kept = is_dealt ? arena_text(arena, buffer_text(&edit), edit.size) : NULL;
    buffer_free(&edit);
    return kept;
}

int32_t seat_that_is_dealt(const Setup *setup, Word word, Arena *arena) {
    for (int32_t seat = 0; seat < SEAT_LIMIT; seat++)
        if (edit_without_piece(setup, seat, word, arena)) return seat;
    return -1;
}

static AblatedPiece *list_pieces(const Setup *setup, const AblationGroup *all, Arena *arena) {
    AblatedPiece *pieces = arena_new(arena, all->count, sizeof *pieces);
    uint64_t *hashes = arena_new(arena, all->count, sizeof *hashes);
    for (uint32_t index = 0; !arena->failed && index < all->count; index++) {
        AblatedPiece *piece = &pieces[index];
        piece->id = words_text(&setup->game->words, all->words[index]);
        piece->edit = edit_without_piece(setup, 0, all->words[index], arena);
        hashes[index] = template_rules_hash(setup->game, all->words[index]);
        for (uint32_t earlier = 0; hashes[index] && !piece->twin && earlier < index; earlier++) {
            if (hashes[earlier] != hashes[index]) continue;
            piece->twin = pieces[earlier].id;
            if (!pieces[earlier].twin) pieces[earlier].twin = piece->id;
        }
    }
    return arena->failed ? NULL : pieces;
}

static void set_worth(AblatedPiece *piece, PieceWorth worth, int treatment, const PairedDifference *change,
                      bool is_rise) {
    piece->worth = worth;
    piece->setting = SETTINGS[treatment];
    if (is_rise && change->highest > 0) piece->seed = change->highest_seed;
    if (!is_rise && change->lowest < 0) piece->seed = change->lowest_seed;
}

// Forcing a piece that the bot has a good use for only spoils its timing. A dealt card that it plays is judged by the
// ban alone, which sets it against the rest of the deck.
static bool is_spare(const AblatedPiece *piece, double threshold) {
    return piece->banned.estimate >= -threshold / 2 && !(piece->edit && piece->used > SELDOM_USED);
}

// `usual` is what a ban of an ordinary piece of its kind changes. A verdict must be clear of both that and 0.
static void judge_piece(AblatedPiece *piece, const PieceTally *tally, double usual, double threshold) {
    const PairedDifference *banned = &tally->differences[BAN], *forced = &tally->differences[FORCE];
    piece->worth = tally->used || piece->twin ? WORTH_UNCLEAR : WORTH_UNUSED;
    if (piece->twin) return;
    if ((tally->used || piece->edit) && piece->banned.low > fmax(usual, 0) + threshold)
        set_worth(piece, WORTH_HARMFUL, BAN, banned, true);
    else if (tally->used && piece->banned.high < fmin(usual, 0) - threshold)
        set_worth(piece, WORTH_STRONG, BAN, banned, false);
    else if (piece->forced.low > threshold)
        set_worth(piece, WORTH_OVERLOOKED, FORCE, forced, true);
    else if (piece->forced.high < -threshold && is_spare(piece, threshold))
        set_worth(piece, WORTH_WEAK, FORCE, forced, false);
}

static double usual_ban_of_dealt(const AblatedPiece *pieces, uint32_t count, Arena *arena) {
    double *changes = arena_new(arena, count, sizeof *changes);
    uint32_t dealt = 0;
    for (uint32_t index = 0; changes && index < count; index++)
        if (pieces[index].edit) changes[dealt++] = pieces[index].banned.estimate;
    return dealt > 2 ? median_of(changes, dealt) : 0;
}

static bool matters_more(const void *first, const void *second, void *context) {
    (void)context;
    return ((const AblatedPiece *)first)->banned.estimate < ((const AblatedPiece *)second)->banned.estimate;
}

static void choose_ablation_metric(Ablation *ablation, const LevelRun *run, const Metric *asked) {
    const Setup *setup = &run->arm.setup;
    Metrics metrics = metrics_of(setup->game);
    bool has_margin = level_has_margin(setup->game, setup->level);
    ablation->metric = asked ? *asked : metrics.items[0];
    if (asked && (asked->kind != METRIC_MARGIN || has_margin)) return;
    double rate = totals_win_rate(&run->totals, false, RISK).estimate;
    const char *reason = rate <= STUCK_SHARE ? "never_won" : rate >= 1 - STUCK_SHARE ? "always_won" : NULL;
    if (run->arm.analyser.endless) reason = "endless";
    ablation->metric = reason && has_margin
                           ? margin_metric
                           : metrics.items[metrics_default(&metrics, reason && setup->game->ruleset->score)];
    ablation->metric_reason = ablation->metric.kind == METRIC_WIN_RATE ? NULL : reason;
}

static sand_result margin_change(Lab *lab, Setup setup, const char *setting, const char *id, const Margin *usual,
                                 double risk, Interval *out) {
    Arena arena = {0};
    Margin margin = {0};
    setup.bots = bots_with_first(&arena, &setup, bot_spec_with(&arena, setup.bots.items[0], setting, id));
    sand_result result = arena.failed ? SAND_ERROR_MEMORY : lab_margin(lab, &setup, usual->count, &margin);
    Interval ratio = margin_ratio(&margin, usual, risk);
    double before = margin_interval(usual).estimate;
    *out = (Interval){(ratio.estimate - 1) * before, (ratio.low - 1) * before, (ratio.high - 1) * before};
    arena_free(&arena);
    return result;
}

// In place of the changes in score, by which the games to watch were picked.
static sand_result measure_margins(Ablation *ablation, Lab *lab, const Setup *setup, AblatedPiece *pieces,
                                   uint32_t *count) {
    Margin usual = {0};
    sand_result result = lab_margin(lab, setup, ABLATION_MARGIN_SEEDS, &usual);
    ablation->usual = margin_reported(&usual).value.estimate;
    ablation->threshold = MATTERING_MARGIN * margin_interval(&usual).estimate;
    double risk = RISK / (TREATMENTS * fmax(*count, 1));
    for (uint32_t index = 0; index < *count && result >= 0; index++) {
        AblatedPiece *piece = &pieces[index];
        result = margin_change(lab, *setup, SETTINGS[BAN], piece->id, &usual, risk, &piece->banned);
        if (result >= 0) result = margin_change(lab, *setup, SETTINGS[FORCE], piece->id, &usual, risk, &piece->forced);
        if (lab->interrupted) *count = index;
    }
    return result;
}

sand_result ablation_play(Ablation *ablation, Lab *lab, const LevelRun *run, const Metric *asked, uint64_t seed) {
    Setup setup = run->arm.setup;
    *ablation = (Ablation){.games = run->totals.games};
    choose_ablation_metric(ablation, run, asked);
    bool by_margin = ablation->metric.kind == METRIC_MARGIN;
    Metric metric = by_margin ? (Metric){"score", METRIC_SCORE} : ablation->metric;
    if (by_margin && ablation->games > GAMES_BESIDE_MARGINS) ablation->games = GAMES_BESIDE_MARGINS;
    ablation->usual = metric_interval(metric, &run->totals, false, RISK).estimate;
    ablation->threshold = MATTERING_SHARE * (metric.kind == METRIC_WIN_RATE ? 1 : fabs(ablation->usual));
    AblationGroup all = {metric};
    sand_result result = find_pieces(lab, setup, seed, &ablation->arena, &all);
    AblatedPiece *pieces = list_pieces(&setup, &all, &ablation->arena);
    PieceTally *tallies = arena_new(&ablation->arena, all.count, sizeof *tallies);
    if (!pieces || !tallies) return SAND_ERROR_MEMORY;
    uint32_t count = 0;
    // A few at a time, as every thread holds a state and bots for each arm.
    while (count < all.count && result >= 0 && !lab->interrupted) {
        AblationGroup group = {metric, all.words + count, (uint32_t)int_min(all.count - count, PIECES_AT_ONCE),
                               pieces + count};
        Batch batch = {
            .label = "banning and forcing", .seed = seed, .games = ablation->games, .tally = tallies + count};
        result = play_group(lab, setup, &group, &batch);
        for (uint32_t index = 0; result >= 0 && batch.done && index < group.count; index++, count++) {
            const PieceTally *tally = &tallies[count];
            double risk = RISK / (TREATMENTS * all.count);
            pieces[count].used = (double)tally->used / (double)batch.done;
            pieces[count].used_when_forced = (double)tally->used_when_forced / (double)batch.done;
            pieces[count].banned = metric_difference(metric, &tally->differences[BAN], &run->totals, risk);
            pieces[count].forced = metric_difference(metric, &tally->differences[FORCE], &run->totals, risk);
            pieces[count].seed = seed;
        }
    }
    if (by_margin && result >= 0) result = measure_margins(ablation, lab, &setup, pieces, &count);
    double usual = usual_ban_of_dealt(pieces, count, &ablation->arena);
    for (uint32_t index = 0; index < count; index++)
        judge_piece(&pieces[index], &tallies[index], pieces[index].edit ? usual : 0, ablation->threshold);
    sort_items(pieces, count, sizeof *pieces, matters_more, NULL);
    ablation->pieces.items = pieces;
    ablation->pieces.count = count;
    return ablation->arena.failed ? SAND_ERROR_MEMORY : result;
}

static bool is_blamed(const AblatedPiece *piece) {
    return piece->worth == WORTH_WEAK || piece->worth == WORTH_HARMFUL;
}

bool ablation_blames_a_piece(const Ablation *ablation) {
    EACH(const AblatedPiece, piece, ablation->pieces) {
        if (is_blamed(piece)) return true;
    }
    return false;
}

static bool line_is_relied_on(const LevelSearch *search, State *state, const char *id) {
    const Game *game = state->game;
    const Knowledge *knowledge = game->ruleset->knowledge;
    UpgradeLine line = {0};
    if (knowledge && knowledge->upgrade_line) knowledge->upgrade_line(state, words_find(&game->words, id), &line);
    for (uint32_t tier = 0; tier < line.count; tier++)
        if (level_search_relies_on(search, words_text(&game->words, line.purchases[tier].name))) return true;
    return level_search_relies_on(search, id);
}

sand_result ablation_review(Ablation *ablation, const LevelSearch *search) {
    State *state = state_new(search->setup.game);
    if (!state) return SAND_ERROR_MEMORY;
    sand_result result = state_reset(state, search->setup.level, 1);
    for (uint32_t index = 0; result >= 0 && index < ablation->pieces.count; index++) {
        AblatedPiece *piece = (AblatedPiece *)&ablation->pieces.items[index];
        if (!is_blamed(piece) && piece->worth != WORTH_UNUSED) continue;
        // Unfinished, the search cannot clear a piece, nor let it be blamed.
        const bool is_spared =
            search->lab->interrupted || (is_blamed(piece) && level_search_excuses(search, piece->id));
        if (is_spared) piece->worth = WORTH_UNCLEAR;
        piece->is_relied_on = line_is_relied_on(search, state, piece->id);
        if (piece->is_relied_on) piece->worth = WORTH_OVERLOOKED;
        if (piece->is_relied_on || is_spared) piece->setting = NULL;
    }
    state_free(state);
    return result;
}
