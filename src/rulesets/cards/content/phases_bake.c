// What is worked out once about phases: which of them take each card.
#include "rulesets/cards/content/terms.h"

// What a card's template says about a condition. In this order, `all` is the lowest of its parts and `any` the highest.
typedef enum Certainty { SURELY_NOT, UNCERTAIN, SURELY } Certainty;

static Certainty template_meets(const CardTemplate *template, const Phrase *condition);

static Certainty certain_if(bool holds) {
    return holds ? SURELY : SURELY_NOT;
}

static Certainty template_meets_all(const CardTemplate *template, const Phrases *conditions) {
    int64_t lowest = SURELY;
    EACH(const Phrase, condition, *conditions) lowest = int_min(lowest, template_meets(template, condition));
    return (Certainty)lowest;
}

static Certainty template_meets_any(const CardTemplate *template, const Phrases *conditions) {
    int64_t highest = SURELY_NOT;
    EACH(const Phrase, condition, *conditions) highest = int_max(highest, template_meets(template, condition));
    return (Certainty)highest;
}

// A named condition is left uncertain: written out, it may be thousands of words for each template.
static Certainty template_meets(const CardTemplate *template, const Phrase *condition) {
    const Term *term = condition->term;
    if (term->test == condition_trait)
        return certain_if(traits_have(&template->traits, *(const Word *)condition->argument));
    if (term->test == condition_template)
        return certain_if(*(const Definition *const *)condition->argument == &template->definition);
    if (term_tests_type(term)) return certain_if(template->type == type_tested_by(term));
    if (phrase_is(condition, "all")) return template_meets_all(template, condition->argument);
    if (phrase_is(condition, "any")) return template_meets_any(template, condition->argument);
    if (phrase_is(condition, "not")) return (Certainty)(SURELY - template_meets(template, condition->argument));
    return UNCERTAIN;
}

// A game with no phases is always in phase 0, which takes everything.
static void bake_phases_of(CardTemplate *template, const CardRules *rules) {
    for (PhaseCommand command = 0; command < PHASE_COMMAND_COUNT; command++)
        template->phases[command] = !rules->phases.count;
    for (uint32_t place = 0; place < rules->phases.count; place++) {
        const TurnPhase *phase = &rules->phases.items[place];
        const Certainty certainty = template_meets_all(template, &phase->where);
        if (certainty == UNCERTAIN) return;
        for (PhaseCommand command = 0; certainty == SURELY && command < PHASE_COMMAND_COUNT; command++)
            if (phase->allows & BIT(command)) template->phases[command] |= (uint16_t)BIT(place);
    }
    template->flags |= HAS_SURE_PHASES;
}

void card_phases_bake(CardGame *game) {
    assert(game->rules.phases.count <= PHASE_LIMIT);
    for (uint32_t i = 0; i < game->templates.count; i++) bake_phases_of(section_at(&game->templates, i), &game->rules);
}
