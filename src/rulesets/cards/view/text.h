// Rules text in English, generated from abilities.
#ifndef SAND_CARDS_VIEW_TEXT_H
#define SAND_CARDS_VIEW_TEXT_H
#include "rulesets/cards/rules/abilities/terms.h"
#include "sim/state.h"

void text_of_template(const CardGame *game, const Template *template, Buffer *out);
void text_write_ability(State *state, const Ability *ability, JsonWriter *writer, const char *key);

// The rest is shared by the files that write it.

enum { TEXT_LIMIT = 2000, TEXT_DEPTH_LIMIT = 8 };

typedef struct Prose {
    const CardGame *game;
    Buffer *out;
    CardType type;                         // of the card that it is about
    const Ability *open[TEXT_DEPTH_LIMIT]; // those being described, as one may lead back to itself
    uint32_t depth;
} Prose;

// What an effect is aimed at. It is named in full once, and is "it" or "them" after that.
typedef struct Mention {
    const Phrase *target, *pick;
    const Phrases *where;
    bool named;
} Mention;

bool prose_is_full(const Prose *prose);
void prose_say(Prose *prose, const char *text);
void prose_name(Prose *prose, const char *id); // with spaces for underscores
void prose_definition(Prose *prose, const Definition *definition);
void prose_word(Prose *prose, Word word);
void prose_num(Prose *prose, Num value);
void prose_number(Prose *prose, const Expression *expression);
void prose_stat(Prose *prose, const StatName *name);
void prose_conditions(Prose *prose, const Phrases *conditions, const char *subject); // as clauses joined by "and"
bool prose_has_conditions(const Phrases *conditions);                                // any that bind a human
void prose_mention(Prose *prose, Mention *mention);
void prose_zone(Prose *prose, const char *before, Zone zone);
void prose_status(Prose *prose, const Status *status, const Expression *value);
void prose_duration(Prose *prose, const Expression *duration);
void prose_effects(Prose *prose, const Phrases *effects, Mention *mention);
void prose_ability(Prose *prose, const Ability *ability, bool whole);
void prose_capitalise(Prose *prose, size_t start);
const char *prose_separator(uint32_t index, uint32_t count); // what comes before an item of a list
uint32_t effects_worth_saying(const Phrases *effects);
bool mention_is_plural(const Mention *mention);

static inline bool expression_is_one(const Expression *expression) {
    return !expression->phrase.term && expression->constant == NUM_ONE;
}

static inline bool expression_is_absent(const Expression *expression) {
    return !expression->phrase.term && !expression->constant;
}

#endif
