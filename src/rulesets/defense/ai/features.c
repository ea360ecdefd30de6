// The features of tower defence with their default weights, and the weights of single pieces.
#include "rulesets/defense/ai/features.h"

#define THIRD (NUM_ONE / 3)

const Feature defense_features[] = {
    [WEIGHT_OF_LATER_WAVE] = {"later_wave", "Each wave further ahead counts this much of the one before it.",
                              NUM_PERCENT(50)},
    [WEIGHT_OF_DELAY] = {"delay", "The share of all firepower that reaches an enemy while it is slowed or blocked.",
                         NUM_PERCENT(70)},
    [WEIGHT_OF_BLOCK] = {"block", "Seconds of delay that one blocker is worth each second.", NUM_PERCENT(70)},
    [WEIGHT_OF_HOLD] = {"hold", "Seconds of delay that holding or stunning an enemy is worth each second.", NUM_ONE},
    [WEIGHT_OF_OTHER_FLAG] = {"other_flag", "The same for any other flag of a status, such as `silenced`.",
                              NUM_PERCENT(20)},
    [WEIGHT_OF_BOOST] = {"boost", "The share of the towers that a boost to a friend is reckoned to strengthen.", THIRD},
    [WEIGHT_OF_OTHER_BOOST] =
        {"other_boost", "The strength that a modifier adds to a friend, if it is not of damage, cooldown or range.",
         NUM_PERCENT(10)},
    [WEIGHT_OF_HEALING] = {"healing", "Damage that a point of healing or of shield is worth.", THIRD},
    [WEIGHT_OF_EXECUTE] = {"execute", "The share of an enemy's health that killing or removing it outright is worth.",
                           NUM_PERCENT(50)},
    [WEIGHT_OF_UNKNOWN_EFFECT] =
        {"unknown_effect",
         "The share of an enemy's health that an effect is worth, if it cannot be worked out in advance.",
         NUM_PERCENT(10)},
    [WEIGHT_OF_UNKNOWN_ODDS] = {"unknown_odds", "The chance of a condition that cannot be told in advance.",
                                NUM_PERCENT(50)},
    [WEIGHT_OF_LASTING_EFFECT] = {"lasting_effect", "Seconds for which an effect with no duration works on one enemy.",
                                  NUM(6)},
    [WEIGHT_OF_INCOME] = {"income", "Scales what an ability that pays is worth, against the bounties for the same sum.",
                          NUM_ONE},
    [WEIGHT_OF_SLOT] = {"slot", "A slot is reckoned to cost this share of the cheapest tower.", NUM_PERCENT(75)},
    [WEIGHT_OF_MAZE_LENGTH] = {"maze_length", "The share of the length that a wall adds to a route which towers reach.",
                               NUM_PERCENT(75)},
    [WEIGHT_OF_PATIENCE] = {"patience", "It values a purchase at half if it lacks this many times the income in sight.",
                            NUM(2)},
    [WEIGHT_OF_SALE_MARGIN] = {"sale_margin", "It sells a tower only for something that does this many times as much.",
                               NUM(4)},
    [WEIGHT_OF_SALE_PRESSURE] = {"sale_pressure",
                                 "It sells only under this much pressure; at 1 the towers can just stop a wave.",
                                 NUM_PERCENT(60)},
    [WEIGHT_OF_CALL_PRESSURE] =
        {"call_pressure", "It calls a wave early only if that and the present one together press less than this.",
         NUM_ONE},
    [WEIGHT_OF_CALL_PROGRESS] = {"call_progress",
                                 "It calls a wave early only if no enemy has walked this share of its path.",
                                 NUM_PERCENT(50)},
    [WEIGHT_OF_CHASE_PROGRESS] = {"chase_progress", "A hero chases an enemy that has walked this share of its path.",
                                  NUM_PERCENT(35)},
    [WEIGHT_OF_BOSS_LIVES] = {"boss_lives", "An enemy that costs this many lives is a boss, which slow towers aim at.",
                              NUM(5)},
    [WEIGHT_OF_CAST_SECONDS] = {"cast_seconds", "A cast must hit one enemy for each this many seconds of its cooldown.",
                                NUM(6)},
    [WEIGHT_OF_CAST_COST] = {"cast_cost", "A cast must also hit one enemy for each this much that it costs.", NUM(10)},
    [WEIGHT_OF_CAST_DANGER] = {"cast_danger",
                               "An enemy at its exit is worth this many more hits than one at its start.", NUM(8)},
    [WEIGHT_OF_LEAK_RISK] =
        {"leak_risk",
         "In judging a position, an enemy at its exit counts as this share of the lives that it would take.", NUM_ONE},
};

void defense_content_weights(const Game *game, BotWeights *weights) {
    const Section *statuses = &((const AbilityGame *)game)->statuses;
    for (uint32_t i = 0; i < statuses->count; i++) {
        const Status *status = section_at(statuses, i);
        weights->pieces[status->definition.word] = status->ai_value;
    }
}

// A tower may share its id with a status. The weight is then the tower's, unless the status has an `ai_value`.
static bool status_has_weight(const Battle *battle, const Status *status) {
    return status->ai_value || !section_find(&battle_game(battle)->templates, status->definition.word);
}

Num status_worth(const Battle *battle, const Status *status) {
    const Num weight = piece_weight(state_weights(&battle->state), status->definition.word);
    return weight && status_has_weight(battle, status) ? int_abs(weight) : 0;
}

Num piece_preference(const Battle *battle, Word piece) {
    const Num weight = piece_weight(state_weights(&battle->state), piece);
    const Status *status = weight ? section_find(&battle_game(battle)->base.statuses, piece) : NULL;
    return status && status_has_weight(battle, status) ? 0 : weight;
}
