// Edits candidates, and turns them into strategies and back.
#include "lab/search/turns/candidate.h"

#include <assert.h>

enum { TASTE_STEPS = 2001, WORTH_UNIT = 1000 };

WordList group_words(const PieceGroup *group) {
    WordList words = {group->pieces, 0};
    while (words.count < GROUP_LIMIT && group->pieces[words.count]) words.count++;
    return words;
}

void candidate_remove_rule(TurnCandidate *candidate, uint32_t index) {
    assert(index < candidate->count);
    TurnRule *rules = candidate->rules;
    memmove(rules + index, rules + index + 1, (--candidate->count - index) * sizeof *rules);
    rules[candidate->count] = (TurnRule){0};
}

// Rules are kept in the order of their lists, so that equal strategies have equal bytes.
static void insert_rule(TurnCandidate *candidate, TurnRule rule, uint32_t place) {
    if (candidate->count == TURN_RULE_LIMIT) return;
    TurnRule *rules = candidate->rules;
    uint32_t index = 0;
    while (index < candidate->count && rules[index].list < rule.list) index++;
    for (; place && index < candidate->count && rules[index].list == rule.list; place--) index++;
    memmove(rules + index + 1, rules + index, (candidate->count++ - index) * sizeof *rules);
    rules[index] = rule;
}

static bool lists_overlap(uint32_t first, uint32_t second) {
    if (first == second || first == PREFER_AVOID || second == PREFER_AVOID) return true;
    return (first == PREFER_PLAY && second == PREFER_HOLD) || (first == PREFER_HOLD && second == PREFER_PLAY);
}

static void replace_rule(TurnCandidate *candidate, TurnRule rule, uint32_t place) {
    for (uint32_t index = candidate->count; index-- > 0;) {
        const TurnRule *other = &candidate->rules[index];
        if (other->piece == rule.piece && lists_overlap(other->list, rule.list))
            candidate_remove_rule(candidate, index);
    }
    insert_rule(candidate, rule, place);
}

static void remove_first_like(TurnCandidate *candidate, TurnRule rule) {
    for (uint32_t index = 0; index < candidate->count; index++) {
        if (candidate->rules[index].piece != rule.piece || candidate->rules[index].list != rule.list) continue;
        candidate_remove_rule(candidate, index);
        return;
    }
}

static void add_combo(TurnCandidate *candidate, TurnEdit edit) {
    PieceGroup *slot = candidate->combos;
    while (slot->pieces[0] && memcmp(slot, &edit.combo, sizeof *slot) != 0)
        if (++slot == candidate->combos + CANDIDATE_COMBO_LIMIT) return;
    *slot = edit.combo;
    const WordList pieces = group_words(slot);
    for (uint32_t index = 0; edit.rule.list == PREFER_HOLD && index < pieces.count; index++)
        replace_rule(candidate, (TurnRule){pieces.items[index], PREFER_HOLD}, TURN_RULE_LIMIT);
}

void candidate_edit(TurnCandidate *candidate, TurnEdit edit) {
    switch (edit.kind) {
    case EDIT_ADD: insert_rule(candidate, edit.rule, edit.place); break;
    case EDIT_REPLACE: replace_rule(candidate, edit.rule, edit.place); break;
    case EDIT_REMOVE: remove_first_like(candidate, edit.rule); break;
    case EDIT_EXCLUSIVE: candidate->takes_nothing_else = !candidate->takes_nothing_else; break;
    case EDIT_COMBO: add_combo(candidate, edit); break;
    }
}

void candidate_take_first(TurnCandidate *candidate, Word piece) {
    replace_rule(candidate, (TurnRule){piece, PREFER_TAKE}, 0);
}

void candidate_do_without(TurnCandidate *candidate, Word piece) {
    uint32_t kept = 0;
    for (uint32_t index = 0; index < CANDIDATE_COMBO_LIMIT; index++) {
        const PieceGroup combo = candidate->combos[index];
        const WordList pieces = group_words(&combo);
        candidate->combos[index] = (PieceGroup){0};
        if (!word_list_has(pieces, piece)) {
            candidate->combos[kept++] = combo;
            continue;
        }
        EACH(const Word, partner, pieces) remove_first_like(candidate, (TurnRule){*partner, PREFER_HOLD});
    }
    replace_rule(candidate, (TurnRule){piece, PREFER_AVOID}, TURN_RULE_LIMIT);
}

TurnCandidate candidate_of_habits(const TurnStrategy *habits) {
    TurnCandidate candidate = {0};
    if (!habits) return candidate;
    assert(!habits->combos.count);
    candidate.takes_nothing_else = habits->lists[PREFER_BUY].count > 0;
    for (int kind = 0; kind < PREFERENCE_KIND_COUNT; kind++) {
        EACH(const Preference, habit, habits->lists[kind]) {
            const TurnRule rule = {habit->piece,
                                   (uint16_t)(kind == PREFER_BUY ? PREFER_TAKE : kind),
                                   (uint16_t)habit->up_to,
                                   (uint16_t)habit->per_turn,
                                   (uint16_t)habit->from_turn,
                                   (uint16_t)habit->until_turn,
                                   .rivals_own = (uint32_t)habit->rivals_own};
            insert_rule(&candidate, rule, TURN_RULE_LIMIT);
        }
    }
    return candidate;
}

double taste_for(const Game *game, uint64_t seed, int32_t seat, Word piece) {
    const uint64_t draw = random_draw(seed, RANDOM_BOT, game->words.entries.items[piece].hash, (uint64_t)seat);
    return 2.0 * random_below(draw, TASTE_STEPS) / (TASTE_STEPS - 1) - 1;
}

typedef struct TastedRule {
    TurnRule rule;
    double liking;
} TastedRule;

static bool is_liked_more(const void *first, const void *second, void *context) {
    (void)context;
    return ((const TastedRule *)first)->liking > ((const TastedRule *)second)->liking;
}

static Preference preference_of_rule(const TurnRule *rule) {
    return (Preference){rule->piece,     rule->up_to,      rule->per_turn,
                        rule->from_turn, rule->until_turn, (int32_t)rule->rivals_own};
}

static uint32_t fill_list(const TurnCandidate *candidate, uint32_t list, const Game *game, uint64_t seed, int32_t seat,
                          Preference *out) {
    const bool by_taste = candidate->has_tastes && list == PREFER_TAKE;
    TastedRule liked[TURN_RULE_LIMIT];
    uint32_t count = 0;
    for (const TurnRule *rule = candidate->rules; rule < candidate->rules + candidate->count; rule++) {
        if (rule->list != list) continue;
        const double liking =
            by_taste ? (double)rule->worth / WORTH_UNIT + taste_for(game, seed, seat, rule->piece) : 1;
        if (liking > 0) liked[count++] = (TastedRule){*rule, liking};
    }
    sort_items(liked, count, sizeof *liked, is_liked_more, NULL);
    for (uint32_t index = 0; index < count; index++) out[index] = preference_of_rule(&liked[index].rule);
    return count;
}

const Strategy *candidate_strategy(const TurnCandidate *candidate, const Game *game, uint64_t seed, int32_t seat,
                                   StrategyRoom *room) {
    room->strategy = (Strategy){0};
    TurnStrategy *turns = &room->strategy.turns;
    Preference *next = room->preferences;
    for (uint32_t list = 0; list < PREFERENCE_KIND_COUNT; list++) {
        const uint32_t count = fill_list(candidate, list, game, seed, seat, next);
        const uint32_t kind = list == PREFER_TAKE && candidate->takes_nothing_else ? PREFER_BUY : list;
        if (count) turns->lists[kind] = (PreferenceList){next, count};
        next += count;
    }
    turns->combos.items = room->combos;
    for (uint32_t index = 0; index < CANDIDATE_COMBO_LIMIT; index++) {
        const WordList pieces = group_words(&candidate->combos[index]);
        if (pieces.count) room->combos[turns->combos.count++] = (PreferenceList){next, pieces.count};
        EACH(const Word, piece, pieces) *next++ = (Preference){*piece};
    }
    return &room->strategy;
}
