// The features of a card game, by name, with the weights that they have until content or training changes them.
#include "rulesets/cards/ai/features.h"

#define CARD_FEATURE_ROW(feature, name, member, usual, help) [feature] = {name, help, NUM(usual)},

#define THREAT_ROWS(count, name, help)                              \
    [CARD_FEATURE_FIRST_THREAT + (count)] = {name, help},           \
                                 [CARD_FEATURE_FIRST_ENEMY_THREAT + \
                                     (count)] = {"enemy_" name, "Takes this off for an enemy's `" name "`."}

#define KEYWORD_ROWS(place, name, flag)                                                                     \
    [CARD_FEATURE_FIRST_KEYWORD + 2 * (place)] = {name "_attack", "Each point of attack with `" name "`."}, \
                                      [CARD_FEATURE_FIRST_KEYWORD + 2 * (place) +                           \
                                          1] = {name "_health", "Each point of health with `" name "`."},

// clang-format off
const Feature card_features[CARD_FEATURE_COUNT] = {
    CARD_WEIGHT_ROWS(CARD_FEATURE_ROW)
    [CARD_FEATURE_ABILITY_TARGET] =
        {"ability_target", "The share of a target's worth that moves an ability up the order of trying.",
         NUM_PERCENT(10)},
    [CARD_FEATURE_MULLIGAN_COST] =
        {"mulligan_cost", "Cards that cost more than this share of rules.mana_max go back.", 3334},
    [CARD_FEATURE_MOVE] = {"move", "What a move to another slot is taken to be worth before it is tried.", -NUM_ONE},
    [CARD_FEATURE_ABILITY] = {"ability", "A card on the board with an ability that lasts.", NUM(4)},
    [CARD_FEATURE_GOAL] = {"goal", "Going all the way to a `win` that content gives, or away from a `lose`.", NUM(200)},

    [CARD_FEATURE_LOW_HEALTH] = {"low_health", "Each point that a seat is below half of its first health."},
    [CARD_FEATURE_CRITICAL_HEALTH] = {"critical_health", "Each point that it is below a quarter."},
    [CARD_FEATURE_EXTRA_DRAW] = {"extra_draw", "Each card that it is due to draw, besides its worth in the hand."},
    [CARD_FEATURE_LARGE_HAND] = {"large_hand", "Each card in the hand beyond half of `rules.hand_max`."},
    [CARD_FEATURE_SMALL_HAND] = {"small_hand", "Each card by which the hand is short of three."},
    [CARD_FEATURE_HAND_MANA] = {"hand_mana", "Each card in the hand, times the seat's full mana."},
    [CARD_FEATURE_FULL_LANE] = {"full_lane", "Each lane with no free slot. Without `reach: row` a board is one lane."},
    [CARD_FEATURE_HELD_LANE] = {"held_lane", "Each lane in which the seat has a card."},
    [CARD_FEATURE_BALANCE] = {"balance", "Each point of the lesser of a board card's attack and health."},
    [CARD_FEATURE_ATTACK_HEALTH] = {"attack_health", "A board card's attack times its health."},
    [CARD_FEATURE_HARMLESS] = {"harmless", "A board card with no attack."},
    [CARD_FEATURE_HELD_SPELL] = {"held_spell", "Each card in the bot's own hand that takes no slot."},
    [CARD_FEATURE_HELD_SPELL_COST] = {"held_spell_cost", "Each point of those cards' costs."},
    [CARD_FEATURE_HELD_COST] = {"held_cost", "Each point of the costs of the other cards in its hand."},
    [CARD_FEATURE_HELD_PLAYABLE] = {"held_playable", "Each point of next turn's mana that those could use."},
    [CARD_FEATURE_ENEMY_SEAT_HEALTH] = {"enemy_seat_health", "Adds to `seat_health`, for an enemy."},
    [CARD_FEATURE_ENEMY_LOW_HEALTH] = {"enemy_low_health", "Adds to `low_health`, for an enemy."},
    [CARD_FEATURE_ENEMY_BOARD] = {"enemy_board", "Adds to `board`, for an enemy."},
    [CARD_FEATURE_ENEMY_ATTACK] = {"enemy_attack", "Adds to `attack`, for an enemy."},
    [CARD_FEATURE_ENEMY_HEALTH] = {"enemy_health", "Adds to `health`, for an enemy."},

    THREAT_ROWS(THREAT_UNBLOCKED, "unblocked", "Each point of the bot's attack that can reach the enemy seat."),
    THREAT_ROWS(THREAT_OPEN_LANE, "open_lane", "Each point of its attack that no enemy card faces."),
    THREAT_ROWS(THREAT_KILLABLE, "killable", "Each point of attack and health of the cards that it can kill in a hit."),
    THREAT_ROWS(THREAT_FREE_KILL, "free_kill", "Each of its cards that can kill one and live."),
    THREAT_ROWS(THREAT_TRADE, "trade", "Each point of attack and health that its cards' best kills would gain."),
    THREAT_ROWS(THREAT_LETHAL, "lethal", "Its unblocked attack is enough to win."),
    THREAT_ROWS(THREAT_PRESSURE, "pressure", "Each tenth of the enemy seat's health that this attack would take."),

    WEIGHED_KEYWORDS(KEYWORD_ROWS)
};
// clang-format on
