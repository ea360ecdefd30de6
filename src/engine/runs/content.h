// Runs as content: rewards, the pools that they are drawn from, the stops of a map, and its floors.
#ifndef SAND_ENGINE_RUNS_CONTENT_H
#define SAND_ENGINE_RUNS_CONTENT_H
#include "base/codec.h"
#include "sim/knowledge.h"
#include "sim/loadout.h"

enum {
    FLOOR_LIMIT = 200,
    FLOOR_WIDTH_LIMIT = 8,
    DRAW_WEIGHT_LIMIT = 100,
    OFFER_SIZE_LIMIT = 32,
    STOP_OFFER_LIMIT = 16
};

typedef LIST(const Definition *) DefinitionList;
typedef LIST(PurseEntry) PurseAmounts; // in order of Resource.index

// What is offered and taken. A run's `start` and a stop's `gives` are rewards with no id.
typedef struct Reward {
    Definition definition;
    DefinitionList members, relics;
    PurseAmounts gain, cost, price;
    Num heal, heal_share, hurt, max_health;
    int32_t removals, upgrades;
    bool once;
    const char *text;
    Num ai_value;
} Reward;

// A reward, a template or a status, by its id.
typedef struct RewardName {
    Word word;
    const Json *source; // valid only while the game loads
} RewardName;
typedef LIST(RewardName) RewardNames;

typedef struct RewardPool {
    Definition definition;
    RewardNames rewards;
    int32_t weight;
    PurseAmounts price;
} RewardPool;

typedef struct OfferCandidate {
    const Reward *reward;
    int32_t weight;
    const PurseAmounts *price; // in a shop
} OfferCandidate;

typedef struct RewardOffer {
    LIST(const RewardPool *) pools;
    RewardNames rewards;
    int32_t count, take;
    bool required;
    const Json *source;              // valid only while the game loads
    LIST(OfferCandidate) candidates; // baked: each reward once
} RewardOffer;
typedef LIST(RewardOffer) RewardOffers;

typedef enum StopKind { STOP_BATTLE, STOP_ELITE, STOP_BOSS, STOP_REST, STOP_SHOP, STOP_EVENT, STOP_TREASURE } StopKind;

extern const char *const stop_kind_names[];

typedef struct RunStop {
    Definition definition;
    StopKind kind;
    const char *text;
    DefinitionList battles; // levels
    Reward gives;
    RewardOffers offers, shelves; // `offers` and `sells`
    Num ai_value;
} RunStop;

// A stop's offers are numbered from 0, and its shop's shelves follow them.
static inline uint32_t stop_offer_count(const RunStop *stop) {
    return stop->offers.count + stop->shelves.count;
}

static inline const RewardOffer *stop_offer(const RunStop *stop, uint32_t index) {
    assert(index < stop_offer_count(stop));
    return index < stop->offers.count ? &stop->offers.items[index] : &stop->shelves.items[index - stop->offers.count];
}

typedef struct FloorStop {
    const RunStop *stop;
    int32_t weight;
} FloorStop;

typedef struct RunFloor {
    LIST(FloorStop) stops;
    int32_t width; // 0 has each of `stops` once, in order
    int32_t repeat;
} RunFloor;

static inline uint32_t floor_width(const RunFloor *floor) {
    return floor->width ? (uint32_t)floor->width : floor->stops.count;
}

typedef struct MemberUpgrade {
    const Definition *from, *to;
} MemberUpgrade;
typedef LIST(MemberUpgrade) MemberUpgrades;

// One of a game's `runs`, which stands where a level does in any other game.
typedef struct RunPlan {
    Definition definition;
    Num health;
    Reward start;
    CarriedNames carry;
    MemberUpgrades upgrades;
    LIST(RunFloor) written_floors;
    // Baked:
    LIST(const RunFloor *) floors; // with the repeats written out
    CarriedNames carried_resources, carried_stats;
    const Definition *widest_battle; // the one with most seats, which the run has too; NULL if it has no battle
} RunPlan;

// The ruleset of a game with runs. It passes on to Ruleset.battles whatever is about a battle.
typedef struct RunRuleset {
    Ruleset base;
    Knowledge knowledge;
    Adviser adviser;
    Shape game_shape;
    LIST(const Reward *) rewards_by_word; // NULL for a word that is never offered
} RunRuleset;

static inline const Reward *reward_named(const Game *game, Word name) {
    const RunRuleset *ruleset = (const RunRuleset *)game->ruleset;
    return name < ruleset->rewards_by_word.count ? ruleset->rewards_by_word.items[name] : NULL;
}

extern const Shape reward_shape, reward_pool_shape, run_stop_shape, run_plan_shape;

bool runs_bake(Game *game, RunRuleset *ruleset, Loader *loader); // false after a problem

#endif
