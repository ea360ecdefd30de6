// Telling a player why a command is refused.
#ifndef SAND_DEFENSE_RULES_REFUSALS_H
#define SAND_DEFENSE_RULES_REFUSALS_H
#include "model/model.h"
#include "rulesets/defense/rules/units/unit.h"

// Each returns the reason. If `detail`, a preview's open object, is not NULL, it also writes one sentence as `why`.
Word refuse_because(JsonWriter *detail, Word reason, const char *format, ...) PRINTF_LIKE(3);
Word refuse_price(Battle *battle, int32_t seat, JsonWriter *detail, Word reason, const Price *price); // what it lacks
Word refuse_conditions(const Battle *battle, JsonWriter *detail, Word reason, const Phrases *conditions);
Word refuse_until_ready(const Battle *battle, JsonWriter *detail, Word reason, int32_t ticks);
Word refuse_status(JsonWriter *detail, Word reason, const Unit *unit); // is silenced or stunned

static inline const char *template_name(const Template *template) {
    return template->definition.name ? template->definition.name : template->definition.id;
}

#endif
