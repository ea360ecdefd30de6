// Moves a menu by the policy gradient, with each step measured in standard errors.
#include "lab/search/turns/menus.h"

#include <math.h>

enum { ROUND_GAMES_PER_PIECE = 10, FEWEST_ROUNDS = 8, MENU_RIVAL_LIMIT = 16, DRAW_STEPS = 1 << 16 };

#define RANK_STEP 0.12
#define LIKING_STEP 0.3
#define LARGEST_MENU_MOVE 4.0
#define RARE_ODDS 0.02       // added to a way's variance, so that one lucky game does not make a rare one usual
#define RANK_PER_OCTAVE 1.25 // of how seldom a piece is on offer
#define LOOSENED_SHARE 0.6
#define LATE_LENGTHS 1.5 // of a game of the survey

static const uint16_t CAPS[MENU_WAYS] = {0, 1, 2, 3, 4, 6};
static const double FIRST_TURNS[MENU_WAYS] = {0, 0, 0.2, 0.4, 0.6, 0.8};

uint32_t offered_piece_count(const TurnBench *bench) {
    uint32_t count = 0;
    EACH(const Word, piece, bench->words) count += bench_facts(bench, bench->seat, *piece)->offers > 0;
    return count;
}

bool menu_suits(const TurnBench *bench) {
    const uint32_t count = offered_piece_count(bench);
    return count >= 2 && count <= MENU_PIECE_LIMIT && bench_rivals_alike(bench);
}

static void set_menu_odds(ShoppingMenu *menu) {
    for (MenuEntry *entry = menu->entries; entry < menu->entries + menu->count; entry++) {
        double sum = 0;
        for (int way = 0; way < MENU_WAYS; way++) sum += entry->odds[way] = exp(entry->likings[way]);
        for (int way = 0; way < MENU_WAYS; way++) entry->odds[way] /= sum;
    }
}

// At first a list has about two in five of the pieces with no cap, and one in six with one.
ShoppingMenu menu_begin(const TurnBench *bench, bool likes_dear) {
    assert(menu_suits(bench));
    ShoppingMenu menu = {.turns = (double)bench->survey.turns / (double)bench->survey.games};
    menu.late_turn = (uint16_t)fmin(2 + LATE_LENGTHS * menu.turns, UINT16_MAX);
    menu.runs_late = true;
    EACH(const Word, piece, bench->words) {
        const uint32_t offers = bench_facts(bench, bench->seat, *piece)->offers;
        if (!offers) continue;
        const double rank = likes_dear ? -RANK_PER_OCTAVE * log2(offers) : 0;
        menu.entries[menu.count++] = (MenuEntry){*piece, false, rank, {2.3, 1.2}};
        menu.entries[menu.count++] = (MenuEntry){*piece, true, rank + 1, {3.2}};
    }
    set_menu_odds(&menu);
    return menu;
}

void menu_drop(ShoppingMenu *menu, Word piece) {
    if (menu->count <= 2) return;
    uint32_t kept = 0;
    for (uint32_t index = 0; index < menu->count; index++)
        if (menu->entries[index].piece != piece) menu->entries[kept++] = menu->entries[index];
    menu->count = kept;
}

void menu_loosen(ShoppingMenu *menu) {
    for (MenuEntry *entry = menu->entries; entry < menu->entries + menu->count; entry++)
        for (int way = 0; way < MENU_WAYS; way++) entry->likings[way] *= LOOSENED_SHARE;
    set_menu_odds(menu);
}

typedef struct EntryDraw {
    const MenuEntry *entry;
    double shift;
    int way;
} EntryDraw;

static EntryDraw draw_entry(const ShoppingMenu *menu, uint32_t index, uint64_t seed, int32_t seat) {
    const uint64_t bits = random_mix(random_mix(seed * SEAT_LIMIT + (uint64_t)seat) + index * RANDOM_STRIDE);
    EntryDraw draw = {&menu->entries[index], 2.0 * (double)(bits % DRAW_STEPS) / (DRAW_STEPS - 1) - 1};
    double left = (double)(bits / DRAW_STEPS % DRAW_STEPS) / DRAW_STEPS - draw.entry->odds[0];
    while (left >= 0 && draw.way < MENU_WAYS - 1) left -= draw.entry->odds[++draw.way];
    return draw;
}

static bool is_ranked_higher(const void *first, const void *second, void *context) {
    (void)context;
    const EntryDraw *one = first, *other = second;
    return one->entry->rank + one->shift > other->entry->rank + other->shift;
}

// An entry that an earlier one for its piece leaves nothing to do is left out.
static bool rule_is_covered(const TurnCandidate *list, uint32_t count, TurnRule rule) {
    for (const TurnRule *earlier = list->rules; earlier < list->rules + count; earlier++)
        if (earlier->piece == rule.piece && !earlier->up_to && earlier->from_turn <= rule.from_turn) return true;
    return false;
}

static TurnCandidate list_of_draws(const ShoppingMenu *menu, const TurnCandidate *base, EntryDraw *draws,
                                   uint32_t count) {
    TurnCandidate list = *base;
    while (list.count && list.rules[0].list == PREFER_TAKE) candidate_remove_rule(&list, 0);
    list.uses_menu = false;
    list.takes_nothing_else = true;
    sort_items(draws, count, sizeof *draws, is_ranked_higher, NULL);
    uint32_t listed = 0;
    for (const EntryDraw *draw = draws; draw < draws + count; draw++) {
        TurnRule rule = {draw->entry->piece, PREFER_TAKE};
        if (draw->entry->is_capped)
            rule.up_to = CAPS[draw->way];
        else
            rule.from_turn = (uint16_t)lround(fmin(FIRST_TURNS[draw->way] * menu->turns, UINT16_MAX));
        if (rule.from_turn == 1) rule.from_turn = 0;
        if (!rule_is_covered(&list, listed, rule)) candidate_edit(&list, (TurnEdit){EDIT_ADD, rule, listed++});
    }
    for (const MenuEntry *entry = menu->entries; menu->runs_late && entry < menu->entries + menu->count; entry++) {
        const TurnRule rule = {entry->piece, PREFER_TAKE, .from_turn = menu->late_turn};
        if (!entry->is_capped && !rule_is_covered(&list, listed, rule))
            candidate_edit(&list, (TurnEdit){EDIT_ADD, rule, listed++});
    }
    return list;
}

TurnCandidate menu_draw(const ShoppingMenu *menu, const TurnCandidate *base, uint64_t seed, int32_t seat) {
    EntryDraw draws[COUNT_OF(menu->entries)];
    uint32_t count = 0;
    for (uint32_t index = 0; index < menu->count; index++) {
        draws[count] = draw_entry(menu, index, seed, seat);
        count += draws[count].way > 0;
    }
    // With no list at all, the bot would buy as it likes.
    if (!count) draws[count++] = (EntryDraw){&menu->entries[random_below(random_mix(seed), menu->count)], 0, 1};
    return list_of_draws(menu, base, draws, count);
}

static TurnCandidate likeliest_list(const ShoppingMenu *menu, const TurnCandidate *base) {
    EntryDraw draws[COUNT_OF(menu->entries)];
    uint32_t count = 0;
    for (const MenuEntry *entry = menu->entries; entry < menu->entries + menu->count; entry++) {
        int best = 1;
        for (int way = 2; way < MENU_WAYS; way++)
            if (entry->odds[way] > entry->odds[best]) best = way;
        if (entry->odds[best] > entry->odds[0] || entry->odds[0] < 0.25) draws[count++] = (EntryDraw){entry, 0, best};
    }
    return list_of_draws(menu, base, draws, count);
}

// Sums, over the lists that were drawn, of how much better than usual each did.
typedef struct MenuGradient {
    double ranks[2 * MENU_PIECE_LIMIT], ways[2 * MENU_PIECE_LIMIT][MENU_WAYS];
    double total, squares;
} MenuGradient;

static void credit_draw(const ShoppingMenu *menu, uint64_t seed, int32_t seat, double advantage, MenuGradient *sums) {
    sums->total += advantage;
    sums->squares += advantage * advantage;
    for (uint32_t index = 0; index < menu->count; index++) {
        const EntryDraw draw = draw_entry(menu, index, seed, seat);
        if (draw.way) sums->ranks[index] += advantage * draw.shift;
        sums->ways[index][draw.way] += advantage;
    }
}

static double score_in_trial(const Trial *trial, uint32_t game) {
    return game ? 2 * trial->score - trial->notes[NOTE_FIRST_SCORE] : trial->notes[NOTE_FIRST_SCORE];
}

// What is usual depends on the rival, and on which game of a pair it is.
static void credit_trials(const TurnBench *bench, const Contender *played, MenuGradient *sums) {
    const uint32_t games = bench_games_in_trial(bench), trials = played->trials.count;
    const SeatMask rivals = bench_rivals_alike(bench);
    Moments usual[MENU_RIVAL_LIMIT][2] = {0};
    for (uint32_t trial = 0; trial < trials; trial++)
        for (uint32_t game = 0; game < games; game++)
            moments_add(&usual[bench_rival_of(bench, bench_seed_of_trial(bench, trial))][game],
                        score_in_trial(&played->trials.items[trial], game));
    for (uint32_t trial = 0; trial < trials; trial++) {
        const uint64_t seed = bench_seed_of_trial(bench, trial);
        const uint32_t rival = bench_rival_of(bench, seed);
        const bool credits_rival = bench->rivals.items[rival]->uses_menu && !(rivals & (rivals - 1));
        for (uint32_t game = 0; game < games; game++) {
            const double advantage = score_in_trial(&played->trials.items[trial], game) - usual[rival][game].mean;
            credit_draw(bench->menu, seed + game, bench->seat, advantage, sums);
            if (credits_rival) credit_draw(bench->menu, seed + game, (int32_t)int_lowest_bit(rivals), -advantage, sums);
        }
    }
}

static double menu_move(double sum, double variance) {
    return fmax(-LARGEST_MENU_MOVE, fmin(sum / sqrt(variance + ROUNDING_ERROR), LARGEST_MENU_MOVE));
}

static void move_menu(ShoppingMenu *menu, const MenuGradient *sums) {
    for (uint32_t index = 0; index < menu->count; index++) {
        MenuEntry *entry = &menu->entries[index];
        entry->rank += RANK_STEP * menu_move(sums->ranks[index], sums->squares / 3);
        for (int way = 0; way < MENU_WAYS; way++) {
            const double odds = entry->odds[way];
            entry->likings[way] += LIKING_STEP * menu_move(sums->ways[index][way] - odds * sums->total,
                                                           sums->squares * (odds * (1 - odds) + RARE_ODDS));
        }
    }
    set_menu_odds(menu);
}

static bool some_ran_late(const ShoppingMenu *menu, const Contender *played) {
    EACH(const Trial, trial, played->trials) {
        if (trial->notes[NOTE_TURNS] > menu->late_turn) return true;
    }
    return false;
}

TurnCandidate menu_learn(TurnBench *bench, ShoppingMenu *menu, MenuLesson lesson) {
    assert(lesson.rivals.count && lesson.rivals.count <= MENU_RIVAL_LIMIT);
    TurnCandidate learner = *lesson.base;
    learner.uses_menu = learner.is_graded = true;
    const TurnCandidate *rivals[MENU_RIVAL_LIMIT];
    for (uint32_t index = 0; index < lesson.rivals.count; index++)
        rivals[index] = lesson.rivals.items[index] ? lesson.rivals.items[index] : &learner;
    bench->rivals = (RivalList){rivals, lesson.rivals.count};
    bench->menu = menu;
    const uint32_t round_games = (uint32_t)int_max(ROUND_GAMES_PER_PIECE * menu->count / 2, 6 * lesson.rivals.count);
    const uint32_t rounds = (uint32_t)int_max(lesson.games_per_piece / ROUND_GAMES_PER_PIECE, FEWEST_ROUNDS);
    const uint64_t end = bench->optimiser.steps + lesson.work;
    for (uint32_t round = 0; round < rounds && (round < FEWEST_ROUNDS || bench->optimiser.steps < end); round++) {
        const uint64_t left = end > bench->optimiser.steps ? end - bench->optimiser.steps : 0;
        const uint32_t trials = bench_affords(bench, 1 + left / (rounds - round), round_games / 2, round_games);
        bench_fresh_seeds(bench);
        const Contender *played = bench_play(bench, &learner, (uint32_t)int_max(trials, 2 * lesson.rivals.count));
        if (!played) break;
        MenuGradient sums = {0};
        credit_trials(bench, played, &sums);
        move_menu(menu, &sums);
        menu->runs_late = some_ran_late(menu, played);
        menu->turns = (menu->turns + contender_note(played, NOTE_TURNS, UINT32_MAX)) / 2;
    }
    bench->rivals = (RivalList){0};
    bench->menu = NULL;
    return likeliest_list(menu, lesson.base);
}
