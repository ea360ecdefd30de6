// Searches for a shopping list that does well against several kinds of rival. One that beat only the practised habits
// might be a trick that any other list defeats.
#include "lab/search/turns/climb.h"
#include "lab/search/turns/menus.h"
#include "lab/search/turns/stages.h"

enum { EXPLOITING_GAMES = 170, ROUNDING_GAMES = 220, FINAL_GAMES = 440 }; // for each piece on offer
enum { HEAD_OF_LIST = 2, CONTESTED_LIMIT = 6 };

#define LEAGUE_WORK_PER_PAIR WORK_MILLISECONDS(25) // of pieces on offer
#define CONTEST_WORK WORK_MILLISECONDS(300)
#define LEAST_LEAGUE_WORK WORK_MILLISECONDS(700)
#define MOST_LEAGUE_WORK WORK_MILLISECONDS(8000)

// The list of a player who has not yet found which pieces are worth a copy or two.
static TurnCandidate plainer_list(const TurnCandidate *list) {
    TurnCandidate plain = *list;
    for (uint32_t index = plain.count; index-- > 0;) {
        const TurnRule *rule = &plain.rules[index];
        const bool is_last = plain.count < 2 || plain.rules[1].list != PREFER_TAKE;
        if (rule->list == PREFER_TAKE && rule->up_to && rule->up_to <= 2 && !is_last)
            candidate_remove_rule(&plain, index);
    }
    return plain;
}

static uint64_t league_work(const TurnBench *bench) {
    const uint64_t pieces = offered_piece_count(bench);
    return (uint64_t)int_clamp((int64_t)(LEAGUE_WORK_PER_PAIR * pieces * pieces), LEAST_LEAGUE_WORK, MOST_LEAGUE_WORK);
}

// The first few pieces of its shopping list, other than those given.
static PieceGroup head_of_list(const TurnCandidate *list, WordList others) {
    PieceGroup head = {0};
    uint32_t count = 0;
    for (const TurnRule *rule = list->rules; rule < list->rules + list->count && count < HEAD_OF_LIST; rule++)
        if (rule->list == PREFER_TAKE && !word_list_has(others, rule->piece) &&
            !word_list_has(group_words(&head), rule->piece))
            head.pieces[count++] = rule->piece;
    return head;
}

// The list of players who have not found what the exploiter did, and so do not compete for the same pieces.
static TurnCandidate learn_outsider(TurnBench *bench, const TurnCandidate *habits, const TurnCandidate *exploiter,
                                    uint64_t work) {
    const PieceGroup usual = head_of_list(habits, (WordList){0}), found = head_of_list(exploiter, group_words(&usual));
    const WordList unknown = group_words(&found);
    ShoppingMenu menu = menu_begin(bench, true);
    EACH(const Word, piece, unknown) menu_drop(&menu, *piece);
    const TurnCandidate *itself = NULL;
    return menu_learn(bench, &menu, (MenuLesson){habits, {&itself, 1}, EXPLOITING_GAMES, work});
}

void search_in_league(TurnSearch *search) {
    TurnBench *bench = &search->bench;
    const uint64_t share = league_work(bench) / 6;
    TurnCandidate *habits = &search->league[0], *exploiter = &search->league[1];
    TurnCandidate *outsider = &search->league[2], *plain = &search->league[3];
    for (int index = 0; index < LEAGUE_LISTS; index++) search->rivals[index] = &search->league[index];
    // Most players have not found the exploit, so those two count twice. Otherwise the list that comes out may be one
    // that only wins the race for it.
    search->rivals[LEAGUE_LISTS] = outsider;
    search->rivals[LEAGUE_LISTS + 1] = plain;
    *habits = search->best;
    ShoppingMenu menus[] = {menu_begin(bench, false), menu_begin(bench, true)};
    *exploiter = menu_learn(bench, &menus[0], (MenuLesson){habits, {search->rivals, 1}, EXPLOITING_GAMES, share});
    *outsider = learn_outsider(bench, habits, exploiter, share * 2 / 3);
    *plain = plainer_list(outsider);

    const RivalList league = {search->rivals, LEAGUE_PLACES};
    menu_loosen(&menus[0]);
    TurnCandidate lists[COUNT_OF(menus)];
    for (size_t index = 0; index < COUNT_OF(menus); index++)
        lists[index] = menu_learn(bench, &menus[index], (MenuLesson){habits, league, ROUNDING_GAMES, share});
    bench->rivals = league;
    bench_fresh_seeds(bench);
    const size_t winner = bench_lead(bench, &lists[1], &lists[0], bench_affords(bench, share / 4, 40, 400)).mean > 0;

    menu_loosen(&menus[winner]);
    const TurnCandidate last = menu_learn(bench, &menus[winner], (MenuLesson){habits, league, FINAL_GAMES, 2 * share});
    search->menu = menus[winner];
    bench->rivals = league;
    if (!climb_challenge(bench, &search->best, &last, share / 2))
        climb_challenge(bench, &search->best, &lists[winner], share / 2);
}

// A list may put off a piece for as long as nobody else wants it, and lose to a rival who takes it first.
static void answer_contest(TurnSearch *search, Word piece) {
    TurnBench *bench = &search->bench;
    const RivalList league = bench->rivals;
    TurnCandidate grabber = search->best, wary = search->best, winner = search->best;
    candidate_take_first(&grabber, piece);
    candidate_edit(&wary, (TurnEdit){EDIT_ADD, {piece, PREFER_TAKE, .rivals_own = 1}});
    const TurnCandidate *rival = &grabber;
    bench->rivals = (RivalList){&rival, 1};
    const bool helps = climb_challenge(bench, &winner, &wary, CONTEST_WORK);
    bench->rivals = league;
    bench_fresh_seeds(bench);
    if (!helps) return;
    const Moments lead = bench_lead(bench, &wary, &search->best, bench_affords(bench, CONTEST_WORK / 2, 40, 400));
    if (lead.count && lead.mean >= -lead_error(&lead)) search->best = wary;
}

// Or it may hurry for its first piece, which could wait until after the second while no rival wants it.
static void try_patience(TurnSearch *search) {
    const PieceGroup head = head_of_list(&search->best, (WordList){0});
    if (!head.pieces[1] || !bench_facts(&search->bench, 0, head.pieces[0])->is_on_sale) return;
    TurnCandidate patient = search->best;
    candidate_edit(&patient, (TurnEdit){EDIT_REPLACE, {head.pieces[0], PREFER_TAKE}});
    candidate_take_first(&patient, head.pieces[1]);
    candidate_edit(&patient, (TurnEdit){EDIT_ADD, {head.pieces[0], PREFER_TAKE, .rivals_own = 1}});
    climb_challenge(&search->bench, &search->best, &patient, CONTEST_WORK);
}

void answer_contests(TurnSearch *search) {
    try_patience(search);
    const TurnCandidate before = search->best;
    Word pieces[CONTESTED_LIMIT];
    uint32_t count = 0;
    for (const TurnRule *rule = before.rules; rule < before.rules + before.count && count < CONTESTED_LIMIT; rule++)
        if (rule->list == PREFER_TAKE && !word_list_has((WordList){pieces, count}, rule->piece))
            pieces[count++] = rule->piece;
    for (uint32_t index = 1; index < count; index++)
        if (bench_facts(&search->bench, 0, pieces[index])->is_on_sale) answer_contest(search, pieces[index]);
}

void shop_without(TurnSearch *search, TurnCandidate *strategy, Word piece, uint64_t work) {
    TurnBench *bench = &search->bench;
    assert(search->menu.count > 2);
    const TurnCandidate outsider = strategy_without(search, search->league[2], piece);
    climb_challenge(bench, strategy, &outsider, work / 4);
    ShoppingMenu menu = search->menu;
    menu_drop(&menu, piece);
    menu_loosen(&menu);
    const TurnCandidate base = strategy_without(search, search->league[0], piece);
    const TurnCandidate list =
        menu_learn(bench, &menu, (MenuLesson){&base, {search->rivals, 1}, EXPLOITING_GAMES, work});
    climb_challenge(bench, strategy, &list, work / 4);
}
