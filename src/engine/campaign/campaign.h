// Campaigns: the `campaign` section of a pack, and one player's progress through it.
#ifndef SAND_ENGINE_CAMPAIGN_CAMPAIGN_H
#define SAND_ENGINE_CAMPAIGN_CAMPAIGN_H
#include "sim/state.h"

enum { STAR_LIMIT = 1000000 }; // for one level, or in one price

typedef LIST(const Definition *) Definitions;

// A level's place in the campaign.
typedef struct Mission {
    const Definition *level;
    int32_t stars;     // earned in all, spent or not, before it opens
    Definitions after; // levels to win first
    bool follows;      // `after` was left out, so campaign_bake fills it in
} Mission;

typedef struct UpgradeRank {
    int32_t cost;
    const Definition *variant;
} UpgradeRank;

typedef struct Upgrade {
    Definition definition;
    LIST(UpgradeRank) ranks;
    Definitions after; // upgrades to buy first
} Upgrade;

typedef struct Campaign {
    LIST(Mission) missions;
    Definitions difficulties;     // variants, easiest first
    const Definition *difficulty; // the one that a new player starts on, or NULL if there are none
    Section shop;                 // of Upgrade
    const uint32_t *mission_of;   // by level: its mission's index, or the count of missions
} Campaign;

extern const Shape campaign_shape;

void campaign_bake(const Game *game, Loader *loader); // after the ruleset's, which finds the endless levels

const Definition *campaign_difficulty(const Campaign *campaign, const char *id); // NULL if it has no such one

typedef struct MissionResult {
    int32_t stars; // the best so far
    bool won;
    const Definition *difficulty; // the hardest that it was won on, or NULL
} MissionResult;

typedef struct Purchase {
    uint32_t rank;
    int32_t *paid; // for each rank bought; a later change of price takes nothing away
} Purchase;

// One save slot. Its game is the one loaded with no variants, and has a campaign.
typedef struct sand_campaign {
    const Game *game;
    const Definition *difficulty;
    MissionResult *results; // by mission
    Purchase *purchases;    // by upgrade
    int64_t retired_stars;  // earned on levels that the game no longer has
    Arena arena;
} Progress;

Progress *progress_new(const Game *game); // NULL without memory
void progress_free(Progress *progress);

int64_t progress_earned(const Progress *progress);
int64_t progress_unspent(const Progress *progress);
bool progress_is_open(const Progress *progress, const Mission *mission);
const Mission *progress_mission(const Progress *progress, const char *level); // NULL if it is not in the campaign

// 0, SAND_LOCKED, SAND_SOLD_OUT or SAND_TOO_FEW_STARS. Buying takes the next rank.
sand_result progress_check_buy(const Progress *progress, const Upgrade *upgrade);
sand_result progress_buy(Progress *progress, const Upgrade *upgrade);
void progress_refund(Progress *progress);                                // sells everything, at what was paid
sand_result progress_set_difficulty(Progress *progress, const char *id); // or SAND_ERROR_NOT_FOUND

// The variants of the next battle: the difficulty, then each rank bought, in the shop's order. NULL if the arena fails.
const char **progress_variants(const Progress *progress, Arena *arena, uint32_t *count);
// Loads the game with those variants. The caller frees it; its levels and words are its own, so find them by id.
sand_result progress_battle(const Progress *progress, Problems *problems, Game **out);
// Records a decided battle, and returns the stars that it won. The best result on a level is the one that counts,
// and the battle is credited at the difficulty that its own game was loaded with.
sand_result progress_finish(Progress *progress, State *state);

void progress_write_view(const Progress *progress, JsonWriter *writer, const char *key);
sand_result progress_save(const Progress *progress, Buffer *out); // replaces the buffer's contents
// A failure changes nothing. A save from before an edit of the game opens, with a warning for what had to change.
sand_result progress_load(Progress *progress, const char *bytes, size_t size, Problems *problems);

#endif
