// The table of rulesets.
#include "engine/rulesets.h"

#include "rulesets/cards/module.h"
#include "rulesets/defense/module.h"
#include "rulesets/tactics/module.h"

static const Ruleset *const rulesets[] = {
    &defense_ruleset,
    &cards_ruleset,
    &tactics_ruleset,
};

const Ruleset *ruleset_at(uint32_t index) {
    return index < COUNT_OF(rulesets) ? rulesets[index] : NULL;
}

const Ruleset *ruleset_find(const char *name) {
    for (uint32_t i = 0; ruleset_at(i); i++)
        if (text_equals_any_case(ruleset_at(i)->name, name)) return ruleset_at(i);
    return NULL;
}
