// The features and their defaults, and the weights that content's `ai_value`s give.
#include "rulesets/tactics/ai/features.h"

const Feature tactics_features[TACTICS_FEATURE_COUNT] = {
    [TACTICS_ALLY] = {"ally", "Multiplies the worth of an allied actor.", NUM_ONE},
    [TACTICS_ENEMY] = {"enemy", "Multiplies the worth of an enemy actor.", NUM_ONE},
    [TACTICS_GRUDGE] = {"grudge", "The same, for the enemy that has hurt the acting unit most.", NUM(2)},
    [TACTICS_GOAL_TARGET] = {"goal_target", "The same, for what a goal says to destroy.", NUM_PERCENT(150)},
    [TACTICS_OBSTACLE] = {"obstacle", "The same, for an object that is in the way.", NUM_PERCENT(25)},
    [TACTICS_SURVIVAL] = {"survival", "What a unit is worth for being alive, besides its health.", NUM(2)},
    [TACTICS_SURVIVAL_BY_HEALTH] = {"survival_by_health", "Adds to that, for each point of its full health.",
                                    NUM_PERCENT(50)},
    [TACTICS_WOUND] = {"wound", "How much of its share of a kill is credited to a blow that does not kill.",
                       NUM_PERCENT(50)},
    [TACTICS_STATUS] = {"status", "Each flag or modifier of a status that has no `ai_value`, for a turn.", NUM(3)},
    [TACTICS_SHIELD] = {"shield", "Each point of a shield.", NUM_PERCENT(50)},
    [TACTICS_THREAT] = {"threat", "Adds to the worth of killing an enemy, for each point of harm that it does in a go.",
                        NUM_PERCENT(50)},
    [TACTICS_CAUTION] = {"caution", "Each point of harm that enemies could do where a unit ends its go.",
                         NUM_PERCENT(30)},
    [TACTICS_WARINESS] = {"wariness", "The share of `caution` that `planner` adds to it, and that `search` adds twice.",
                          NUM_ONE},
    [TACTICS_ADVANCE] = {"advance", "Each step towards an enemy or a goal. It grows while a fight stalls.",
                         NUM_PERCENT(25)},
    [TACTICS_HARM_DETOUR] = {"harm_detour", "The points of walking that it spends to avoid a point of damage.", NUM(3)},
    [TACTICS_CROWD_DETOUR] = {"crowd_detour", "The points of walking that it spends to go round an actor.", NUM(4)},
    [TACTICS_GOAL_PROGRESS] = {"goal_progress", "Having all of an amount that a way to win asks for.", NUM(10)},
    [TACTICS_RESOURCE] = {"resource", "One of any resource, or other loot that gives the seat something.",
                          NUM_PERCENT(10)},
    [TACTICS_SCORE] = {"score", "Each point of the game's `score`.", NUM_ONE},
    [TACTICS_WIN] = {"win", "A `win` effect, or a `lose` for an enemy.", NUM(1000)},
};

void tactics_content_weights(const Game *game, BotWeights *weights) {
    const AbilityGame *content = (const AbilityGame *)game;
    for (uint32_t index = 0; index < content->statuses.count; index++) {
        const Status *status = section_at(&content->statuses, index);
        weights->pieces[status->definition.word] = status->ai_value;
    }
    EACH(const Ability *const, listed, content->all_abilities) {
        const TacticsAbility *ability = tactics_ability(*listed);
        weights->pieces[ability->base.id] = ability->ai_value - ability->ai_value_offset;
    }
}
