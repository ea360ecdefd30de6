// The built-in rulesets. Each defines NAME_ruleset in its own folder.
#ifndef SAND_RULESETS_LIST_H
#define SAND_RULESETS_LIST_H

#define BUILT_IN_RULESETS(RULESET) \
    RULESET(defense)               \
    RULESET(cards)                 \
    RULESET(tactics)

#endif
