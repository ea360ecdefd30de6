// Rules text for what the genres share: damage, healing, resources and the ways for a game to end.
#ifndef SAND_ABILITY_DESCRIBE_MODEL_H
#define SAND_ABILITY_DESCRIBE_MODEL_H
#include "ability/damage.h"
#include "ability/describe/describe.h"

// "5 to 6 fire damage", or "damage equal to its attack". If the roll is between constants, `low` and `high` are the
// least and the most that it can really give.
void say_damage_amount(AbilityDescriber *describer, const DamageEffect *damage, Num low, Num high);
EffectSayer say_heal_effect;

const EffectWording *model_effect_wording(const Phrase *effect); // NULL if it is none of these effects

// Writes into an open list, for each of the level's endings and each seat that it is tested for:
// {seat, "win" or "lose" or "end": text, named, for_all}.
void endings_write(State *state, int32_t viewer, JsonWriter *writer);
sand_result endings_query_answer(State *state, int32_t viewer, const Json *arguments, JsonWriter *writer);

#endif
