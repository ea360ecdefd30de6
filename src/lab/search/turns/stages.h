// The stages of solving a level of turns, and what they share.
#ifndef SAND_LAB_SEARCH_TURNS_STAGES_H
#define SAND_LAB_SEARCH_TURNS_STAGES_H
#include "engine/storage/replay.h"
#include "lab/search/turns/menus.h"
#include "lab/search/turns/probes.h"

enum { KEPT_COMBO_LIMIT = 4, KEPT_LOOP_LIMIT = 4, SUSPECT_REWARDS = 4, LEAGUE_LISTS = 4, LEAGUE_PLACES = 6 };

#define DOMINANT_OCTAVES 0.48543 // a factor of 1.4

// Scores are those of the bench's trials.
typedef struct ProvedCombo {
    PieceGroup pieces;
    int32_t seat;
    bool is_in_octaves, is_stacked;
    double together, apart; // with all of them, and with the better of the two parts that it was split into
    Interval excess;        // over what the parts add by themselves
    uint64_t games;
} ProvedCombo;

typedef struct TurnSearch {
    LevelSearch *level;
    TurnBench bench;
    TurnCandidate best;
    TurnCandidate league[LEAGUE_LISTS];
    const TurnCandidate *rivals[LEAGUE_PLACES]; // those
    ShoppingMenu menu;                          // as the league left it, or empty
    ProbeResults probes;
    ProvedCombo combos[KEPT_COMBO_LIMIT];
    uint32_t combo_count;
    Word rewards[SUSPECT_REWARDS]; // of a run: those that seem to carry it furthest, the best first
    uint32_t reward_count;
    double *turning_points; // of `best`, in octaves, from which its margin comes
    uint32_t turning_point_count;
} TurnSearch;

sand_result turn_practise(Lab *lab, const Setup *setup, Arena *arena, const BotWeights *weights[SEAT_LIMIT]);

sand_result turn_strategy_of(Replay *replay, Problems *problems, JsonWriter *writer);

void search_in_league(TurnSearch *search); // improves `best`, and leaves the bench with the league for its rivals
void answer_contests(TurnSearch *search);  // adds to `best` what to take sooner if rivals want it too
// Improves a strategy that does without the piece, by the league's lists and by shopping afresh.
void shop_without(TurnSearch *search, TurnCandidate *strategy, Word piece, uint64_t work);
TurnCandidate strategy_without(const TurnSearch *search, TurnCandidate strategy, Word piece);
void report_loops(TurnSearch *search);  // from the probes
void prove_combos(TurnSearch *search);  // tests the probes' suspects, and adds those that help to `best`
void report_combos(TurnSearch *search); // these two come once `best` has been played
void report_worths(TurnSearch *search);
bool find_strong_rewards(TurnSearch *search); // once there is a margin; true if `best` now takes them first
void report_rewards_of_run(TurnSearch *search);
void find_essential_pieces(TurnSearch *search);

bool is_only_way_to_hurt(const TurnBench *bench, Word piece); // that its holder has, in seat 0
bool is_starting_card(const TurnBench *bench, Word piece);    // of a deck-builder: all have it, and build on it
TurnCandidate habits_of_seat(const TurnSearch *search, int32_t seat);

// Adds a finding about the pieces, whose ids begin its text, with a game in which that seat used them and won, or lost.
typedef struct PieceVerdict {
    const char *code;
    WordList pieces;
    int32_t seat;
    bool is_praise;
    FindingEvidence evidence;
} PieceVerdict;

void report_verdict(TurnSearch *search, PieceVerdict verdict, const char *format, ...) PRINTF_LIKE(3);
// Names them, and their holders, in the latest finding. No finding may then call them weak, if `is_relied_on`.
void name_pieces(TurnSearch *search, WordList pieces, int32_t seat, bool is_relied_on);
void print_piece_names(Buffer *out, const TurnBench *bench, WordList pieces); // "a, b and c"

#endif
