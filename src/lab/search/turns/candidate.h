// A strategy for turns as flat bytes, which the optimiser can race, and the edits that lead from one to another.
#ifndef SAND_LAB_SEARCH_TURNS_CANDIDATE_H
#define SAND_LAB_SEARCH_TURNS_CANDIDATE_H
#include "engine/packs/strategies.h"
#include "lab/search/turns/hooks.h"

enum { TURN_RULE_LIMIT = 128, GROUP_LIMIT = 3, CANDIDATE_COMBO_LIMIT = 4 };

// A few pieces, in order. A word of 0 ends it early.
typedef struct PieceGroup {
    Word pieces[GROUP_LIMIT];
} PieceGroup;

WordList group_words(const PieceGroup *group);

// One entry of one of a strategy's lists.
typedef struct TurnRule {
    Word piece;
    uint16_t list; // a PreferenceKind. PREFER_TAKE stands for PREFER_BUY too
    uint16_t up_to, per_turn, from_turn, until_turn;
    int16_t worth; // only for tastes: in thousandths of their spread
    uint32_t rivals_own;
} TurnRule;

typedef struct TurnCandidate {
    uint32_t count;
    uint32_t takes_nothing_else; // its PREFER_TAKE rules are a `buy` list
    TurnRule rules[TURN_RULE_LIMIT];
    PieceGroup combos[CANDIDATE_COMBO_LIMIT];
    // The conditions of an experiment, which are no part of the strategy:
    uint32_t has_tastes;  // each game orders the PREFER_TAKE rules afresh, by their worth and a random taste
    uint32_t uses_menu;   // each game draws its PREFER_TAKE rules from the bench's menu
    uint32_t is_graded;   // its score also says by how much it won or lost, which tells more in fewer games
    uint32_t idle_from;   // unless it is 0, the turn from which the other seats only pass
    uint32_t leaves_bots; // every bot plays as its setup says
    PieceGroup stacked, withheld;
    Word offered;        // in a run: put on the first offer that could draw it, from where a margin then counts
    uint32_t gift_count; // in a run: rewards that it starts with, drawn from the bench's gifts
    int32_t hardship;    // with those: in thousandths of an octave of enemy health
} TurnCandidate;

typedef enum TurnEditKind {
    EDIT_ADD,       // the rule, at `place` among those of its list, and beside any others for its piece
    EDIT_REPLACE,   // the same, in place of all that would agree or disagree with it
    EDIT_REMOVE,    // the first rule of that list and piece
    EDIT_EXCLUSIVE, // turns `takes_nothing_else` over
    EDIT_COMBO,     // adds `combo`; with PREFER_HOLD as the rule's list, its pieces are kept for it
} TurnEditKind;

typedef struct TurnEdit {
    TurnEditKind kind;
    TurnRule rule;
    uint32_t place;
    PieceGroup combo;
} TurnEdit;

void candidate_edit(TurnCandidate *candidate, TurnEdit edit); // does nothing to one that is full
void candidate_remove_rule(TurnCandidate *candidate, uint32_t index);
void candidate_take_first(TurnCandidate *candidate, Word piece);
void candidate_do_without(TurnCandidate *candidate, Word piece); // it neither takes nor plays it
TurnCandidate candidate_of_habits(const TurnStrategy *habits);   // which may be NULL

double taste_for(const Game *game, uint64_t seed, int32_t seat, Word piece); // from -1 to 1

// Room for the strategy that a candidate stands for.
typedef struct StrategyRoom {
    Strategy strategy;
    Preference preferences[TURN_RULE_LIMIT + CANDIDATE_COMBO_LIMIT * GROUP_LIMIT];
    PreferenceList combos[CANDIDATE_COMBO_LIMIT];
} StrategyRoom;

// The seed and the seat matter only with tastes.
const Strategy *candidate_strategy(const TurnCandidate *candidate, const Game *game, uint64_t seed, int32_t seat,
                                   StrategyRoom *room);

#endif
