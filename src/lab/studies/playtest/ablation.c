// Bans and forces each piece in turn.
#include "lab/studies/playtest/ablation.h"

#include "engine/play.h"

#include <string.h>

enum { FINDING_GAMES = 40, PIECES_AT_ONCE = 16 };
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
    if (command->flags & SAND_HAS_SEAT && command->seat == 0 && state->outcome == SAND_PLAYING &&
        !state_check(state, command, NULL))
        ((bool *)notes)[command_piece(state, command)] = true;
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

static sand_result play_group(Lab *lab, Setup setup, AblationGroup *group, Batch *batch) {
    Arena arena = {0};
    uint32_t arm_count = 1 + group->count * TREATMENTS;
    Arm *arms = arena_new(&arena, arm_count, sizeof *arms);
    bool opened = arms && open_command_arm(&arms[0], setup, note_use);
    for (uint32_t index = 0; opened && index < arm_count - 1; index++) {
        const char *id = words_text(&setup.game->words, group->words[index / TREATMENTS]);
        Setup treated = setup;
        treated.bots = bots_with_first(&arena, &setup,
                                       bot_spec_with(&arena, setup.bots.items[0], SETTINGS[index % TREATMENTS], id));
        opened = !arena.failed && open_command_arm(&arms[1 + index], treated, note_use);
    }
    batch->arms = arms;
    batch->arm_count = arm_count;
    batch->tally_size = group->count * sizeof(PieceTally);
    batch->fold = fold_group;
    batch->context = group;
    sand_result result = opened ? lab_play(lab, batch) : SAND_ERROR_MEMORY;
    for (uint32_t index = 0; arms && index < arm_count; index++) arm_close(&arms[index]);
    arena_free(&arena);
    return result;
}

static void set_worth(AblatedPiece *piece, PieceWorth worth, int treatment, uint64_t seed) {
    piece->worth = worth;
    piece->setting = SETTINGS[treatment];
    piece->seed = seed;
}

static AblatedPiece conclude(const char *id, const PieceTally *tally, const Batch *batch, double risk) {
    const PairedDifference *banned = &tally->differences[BAN], *forced = &tally->differences[FORCE];
    AblatedPiece piece = {
        .id = id,
        .used = (double)tally->used / (double)batch->done,
        .used_when_forced = (double)tally->used_when_forced / (double)batch->done,
        .banned = difference_interval(&banned->groups, 1, risk),
        .forced = difference_interval(&forced->groups, 1, risk),
        .worth = tally->used ? WORTH_UNCLEAR : WORTH_UNUSED,
        .seed = batch->seed,
    };
    if (tally->used && piece.banned.low > 0)
        set_worth(&piece, WORTH_HARMFUL, BAN, banned->highest_seed);
    else if (tally->used && piece.banned.high < 0)
        set_worth(&piece, WORTH_STRONG, BAN, banned->lowest_seed);
    else if (piece.forced.low > 0)
        set_worth(&piece, WORTH_OVERLOOKED, FORCE, forced->highest_seed);
    else if (piece.forced.high < 0)
        set_worth(&piece, WORTH_WEAK, FORCE, forced->lowest_seed);
    return piece;
}

static bool matters_more(const void *first, const void *second, void *context) {
    (void)context;
    return ((const AblatedPiece *)first)->banned.estimate < ((const AblatedPiece *)second)->banned.estimate;
}

sand_result ablation_play(Ablation *ablation, Lab *lab, Setup setup, Metric metric, uint64_t seed, uint64_t games) {
    *ablation = (Ablation){.games = games};
    AblationGroup all = {metric};
    sand_result result = find_pieces(lab, setup, seed, &ablation->arena, &all);
    AblatedPiece *pieces = arena_new(&ablation->arena, all.count, sizeof *pieces);
    if (!pieces) return SAND_ERROR_MEMORY;
    uint32_t count = 0;
    // A few at a time, as every thread holds a state and bots for each arm.
    for (uint32_t first = 0; first < all.count && result >= 0 && !lab->interrupted; first += PIECES_AT_ONCE) {
        AblationGroup group = {metric, all.words + first, (uint32_t)int_min(all.count - first, PIECES_AT_ONCE)};
        PieceTally tallies[PIECES_AT_ONCE] = {0};
        Batch batch = {.label = "banning and forcing", .seed = seed, .games = games, .tally = tallies};
        result = play_group(lab, setup, &group, &batch);
        for (uint32_t index = 0; result >= 0 && batch.done && index < group.count; index++)
            pieces[count++] = conclude(words_text(&setup.game->words, group.words[index]), &tallies[index], &batch,
                                       RISK / (TREATMENTS * all.count));
    }
    sort_items(pieces, count, sizeof *pieces, matters_more, NULL);
    ablation->pieces.items = pieces;
    ablation->pieces.count = count;
    return result;
}
