// The parts of rules text that name things: numbers, conditions and targets.
#include "rulesets/cards/rules/choices.h"
#include "rulesets/cards/view/text.h"

#include <string.h>

typedef struct Wording {
    const char *term, *text;
} Wording;

static const char *find_wording(const Wording *table, size_t count, const Phrase *phrase) {
    for (size_t i = 0; i < count; i++)
        if (phrase_is(phrase, table[i].term)) return table[i].text;
    return NULL;
}

#define WORDING(table, phrase) find_wording(table, COUNT_OF(table), phrase)

bool prose_is_full(const Prose *prose) {
    return prose->out->size >= TEXT_LIMIT || prose->out->failed;
}

void prose_say(Prose *prose, const char *text) {
    if (prose_is_full(prose)) return;
    buffer_print(prose->out, text);
    if (prose_is_full(prose)) buffer_print(prose->out, "...");
}

void prose_name(Prose *prose, const char *id) {
    const size_t start = prose->out->size;
    prose_say(prose, id);
    for (size_t i = start; i < prose->out->size; i++)
        if (prose->out->data[i] == '_') prose->out->data[i] = ' ';
}

void prose_definition(Prose *prose, const Definition *definition) {
    if (definition->name)
        prose_say(prose, definition->name);
    else
        prose_name(prose, definition->id);
}

void prose_word(Prose *prose, Word word) {
    prose_name(prose, words_text(&prose->game->base.base.words, word));
}

void prose_num(Prose *prose, Num value) {
    char text[NUM_TEXT_SIZE];
    prose_say(prose, num_format(value, text));
}

void prose_stat(Prose *prose, const StatName *name) {
    static const char *const whose[] = {[WHOSE_BARE] = "its ",
                                        [WHOSE_SELF] = "this card's ",
                                        [WHOSE_TARGET] = "the target's ",
                                        [WHOSE_OWNER] = "your ",
                                        [WHOSE_OPPONENT] = "your opponent's ",
                                        [WHOSE_TRIGGERER] = "that card's ",
                                        [WHOSE_EVENT] = "that card's ",
                                        [WHOSE_STATE] = "the "};
    prose_say(prose, name->word ? whose[name->whose] : "that amount");
    if (name->word) prose_word(prose, name->word);
    if (name->whose != WHOSE_STATE && name->stat && name->stat >= &card_stats[STAT_HAND]) prose_say(prose, " count");
}

static void say_noun(Prose *prose, const Mention *mention, const char *article, bool plural);

static void say_operands(Prose *prose, const Expressions *operands, const char *between) {
    for (uint32_t i = 0; i < operands->count; i++) {
        if (i) prose_say(prose, between);
        prose_number(prose, &operands->items[i]);
    }
}

void prose_number(Prose *prose, const Expression *expression) {
    static const Wording words[] = {{"rolled", "the roll"},
                                    {"x", "X"},
                                    {"value", "its value"},
                                    {"distance", "the distance"},
                                    {"hop", "the number of earlier targets"}};
    static const Wording operators[] = {{"add", " plus "},
                                        {"sub", " minus "},
                                        {"mul", " times "},
                                        {"div", " divided by "},
                                        {"pow", " to the power of "}};
    static const Wording extremes[] = {{"min", "the lower of "}, {"max", "the higher of "}};
    static const Wording roundings[] = {{"floor", ", rounded down"}, {"ceil", ", rounded up"}, {"round", ", rounded"}};
    const Phrase *phrase = &expression->phrase;
    if (!phrase->term) {
        prose_num(prose, expression->constant);
    } else if (term_is_stat(phrase->term)) {
        prose_stat(prose, phrase->argument);
    } else if (term_is_count(phrase->term)) {
        const Tally *tally = phrase->argument;
        say_noun(prose, &(Mention){&tally->target, &(Phrase){0}, &tally->where, false}, "the number of ", true);
    } else if (WORDING(operators, phrase)) {
        prose_say(prose, "(");
        say_operands(prose, phrase->argument, WORDING(operators, phrase));
        prose_say(prose, ")");
    } else if (WORDING(extremes, phrase)) {
        prose_say(prose, WORDING(extremes, phrase));
        say_operands(prose, phrase->argument, " and ");
    } else if (WORDING(roundings, phrase)) {
        prose_number(prose, phrase->argument);
        prose_say(prose, WORDING(roundings, phrase));
    } else {
        prose_say(prose, WORDING(words, phrase) ? WORDING(words, phrase) : phrase->term->name);
    }
}

static const Phrase *unwrap(const Phrase *condition) {
    while (condition->term == &named_condition_term)
        condition = ((const NamedCondition *)condition->argument)->condition;
    return condition;
}

static bool is_silent(const Phrase *condition) {
    return unwrap(condition)->term == &bots_only_term;
}

bool prose_has_conditions(const Phrases *conditions) {
    EACH(const Phrase, condition, *conditions)
        if (!is_silent(condition)) return true;
    return false;
}

static void say_zones(Prose *prose, uint32_t zones) {
    for (Zone zone = 0; zone < ZONE_COUNT; zone++) {
        if (!(zones & BIT(zone))) continue;
        prose_say(prose, zones & (BIT(zone) - 1) ? " or the " : "in the ");
        prose_say(prose, card_zone_names[zone]);
    }
}

static void say_cell(Prose *prose, const char *before, Cell cell) {
    prose_say(prose, before);
    prose_num(prose, NUM(cell.column));
    prose_say(prose, ",");
    prose_num(prose, NUM(cell.row));
}

// What follows "it is".
static void say_predicate(Prose *prose, const Phrase *condition) {
    static const Wording plain[] = {
        {"self", "this card"},        {"ally", "an ally"},         {"enemy", "an enemy"},
        {"character", "a character"}, {"artifact", "an artifact"}, {"spell", "a spell"},
        {"secret", "a secret"},       {"hero", "a hero"},          {"seat", "a player"},
        {"adjacent", "next to this"}, {"same_row", "in this row"}, {"same_column", "in this column"}};
    if (phrase_is(condition, "trait")) {
        const char *trait = words_text(&prose->game->base.base.words, *(const Word *)condition->argument);
        prose_say(prose, *trait && strchr("aeiou", *trait) ? "an " : "a ");
        prose_word(prose, *(const Word *)condition->argument);
    } else if (phrase_is(condition, "template")) {
        prose_definition(prose, *(const Definition *const *)condition->argument);
    } else if (phrase_is(condition, "zone")) {
        say_zones(prose, *(const uint32_t *)condition->argument);
    } else if (phrase_is(condition, "distance")) {
        prose_say(prose, "at a distance of at most ");
        prose_number(prose, condition->argument);
    } else if (phrase_is(condition, "range")) {
        say_cell(prose, "in the slots from ", ((const SlotRange *)condition->argument)->from);
        say_cell(prose, " to ", ((const SlotRange *)condition->argument)->to);
    } else {
        prose_say(prose, WORDING(plain, condition) ? WORDING(plain, condition) : condition->term->name);
    }
}

static void say_clause(Prose *prose, const Phrase *condition, const char *subject, bool denied);

static void say_clauses(Prose *prose, const Phrases *conditions, const char *subject, const char *between,
                        bool denied) {
    bool begun = false;
    EACH(const Phrase, condition, *conditions) {
        if (is_silent(condition) || prose_is_full(prose)) continue;
        if (begun) prose_say(prose, between);
        say_clause(prose, condition, subject, denied);
        begun = true;
    }
}

void prose_conditions(Prose *prose, const Phrases *conditions, const char *subject) {
    say_clauses(prose, conditions, subject, " and ", false);
}

static void say_faces(Prose *prose, const Nums *faces) {
    for (uint32_t i = 0; i < faces->count; i++) {
        if (i) prose_say(prose, " or ");
        prose_num(prose, faces->items[i]);
    }
}

static void say_clause(Prose *prose, const Phrase *condition, const char *subject, bool denied) {
    static const Wording comparisons[] = {
        {"at_least", "at least "}, {"at_most", "at most "}, {"above", "above "}, {"below", "below "}, {"equals", ""}};
    static const Wording moments[] = {{"own_turn", "your turn"}, {"once_per_turn", "the first time this turn"}};
    const char *is = denied ? " is not " : " is ";
    condition = unwrap(condition);
    if (phrase_is(condition, "not")) {
        say_clause(prose, condition->argument, subject, !denied);
    } else if (phrase_is(condition, "any") || phrase_is(condition, "all") || phrase_is(condition, "triggerer")) {
        const char *between = phrase_is(condition, "any") != denied ? " or " : " and ";
        say_clauses(prose, condition->argument, phrase_is(condition, "triggerer") ? "that card" : subject, between,
                    denied);
    } else if (WORDING(comparisons, condition)) {
        const Expressions *pair = condition->argument;
        prose_number(prose, &pair->items[0]);
        prose_say(prose, is);
        prose_say(prose, WORDING(comparisons, condition));
        prose_number(prose, &pair->items[1]);
    } else if (WORDING(moments, condition)) {
        prose_say(prose, denied ? "it is not " : "it is ");
        prose_say(prose, WORDING(moments, condition));
    } else if (phrase_is(condition, "rolled")) {
        prose_say(prose, denied ? "the roll is not " : "the roll is ");
        say_faces(prose, condition->argument);
    } else if (phrase_is(condition, "status")) {
        prose_say(prose, subject);
        prose_say(prose, denied ? " lacks " : " has ");
        prose_definition(prose, *(const Definition *const *)condition->argument);
    } else {
        prose_say(prose, subject);
        prose_say(prose, is);
        say_predicate(prose, condition);
    }
}

// Conditions that read well before the noun, in this order, or as the noun.
typedef enum Role { ROLE_OTHER, ROLE_STATE, ROLE_SIDE, ROLE_TRAIT, ROLE_NOUN, ROLE_CLAUSE, ROLE_SILENT } Role;

static Role role_of(const Phrase *condition) {
    if (is_silent(condition)) return ROLE_SILENT;
    if (phrase_is(condition, "not") && phrase_is(unwrap(condition->argument), "self")) return ROLE_OTHER;
    if (phrase_is(condition, "ally") || phrase_is(condition, "enemy")) return ROLE_SIDE;
    if (phrase_is(condition, "trait")) return ROLE_TRAIT;
    static const char *const states[] = {"damaged", "exhausted", "equipped", "adjacent", "empty"};
    for (size_t i = 0; i < COUNT_OF(states); i++)
        if (phrase_is(condition, states[i])) return ROLE_STATE;
    return condition->term->tag >= TAG_FIRST_TYPE ? ROLE_NOUN : ROLE_CLAUSE;
}

static void say_adjectives(Prose *prose, const Phrases *where) {
    for (Role role = ROLE_OTHER; role < ROLE_NOUN; role++)
        EACH(const Phrase, written, *where) {
            const Phrase *condition = unwrap(written);
            if (role_of(condition) != role) continue;
            if (role == ROLE_TRAIT) prose_word(prose, *(const Word *)condition->argument);
            if (role == ROLE_OTHER) prose_say(prose, "other");
            if (role == ROLE_STATE || role == ROLE_SIDE)
                prose_say(prose, phrase_is(condition, "ally") ? "allied" : condition->term->name);
            prose_say(prose, " ");
        }
}

static const char *noun_of(const Mention *mention) {
    static const Wording nouns[] = {{"seats", "player"},  {"slots", "slot"}, {"secrets", "secret"},
                                    {"chosen", "target"}, {"ask", "target"}, {"equipped", "equipment"}};
    EACH(const Phrase, written, *mention->where)
        if (role_of(unwrap(written)) == ROLE_NOUN)
            return phrase_is(unwrap(written), "seat") ? "player" : unwrap(written)->term->name;
    return WORDING(nouns, mention->target) ? WORDING(nouns, mention->target) : "card";
}

static void say_remainder(Prose *prose, const Phrases *where, bool clauses_only) {
    bool begun = false;
    EACH(const Phrase, written, *where) {
        const Role role = role_of(unwrap(written));
        if (role == ROLE_SILENT || (clauses_only && role != ROLE_CLAUSE)) continue;
        prose_say(prose, begun ? " and " : " (if ");
        say_clause(prose, written, "it", false);
        begun = true;
    }
    if (begun) prose_say(prose, ")");
}

// "a other" becomes "another", and "a" becomes "an" before a vowel.
static void mend_article(Prose *prose, size_t noun) {
    Buffer *out = prose->out;
    if (prose_is_full(prose) || !strchr("aeiou", out->data[noun])) return;
    if (strncmp(out->data + noun, "other ", 6) != 0) {
        buffer_append(out, " ", 1);
        if (out->failed) return;
        memmove(out->data + noun, out->data + noun - 1, out->size - noun);
    }
    out->data[noun - 1] = 'n';
}

static void say_noun(Prose *prose, const Mention *mention, const char *article, bool plural) {
    static const Wording places[] = {{"board", " on the board"},      {"hand", " in hand"},
                                     {"deck", " in the deck"},        {"discard", " in the discard pile"},
                                     {"market", " in the market"},    {"all", " anywhere"},
                                     {"catalog", " from the catalog"}};
    prose_say(prose, article);
    const size_t start = prose->out->size;
    const char *noun = noun_of(mention);
    say_adjectives(prose, mention->where);
    prose_say(prose, noun);
    if (plural && strcmp(noun, "equipment") != 0) prose_say(prose, "s");
    if (strcmp(article, "a ") == 0) mend_article(prose, start);
    const bool obvious = phrase_is(mention->target, "board") && strcmp(noun, "card") != 0;
    if (WORDING(places, mention->target) && !obvious) prose_say(prose, WORDING(places, mention->target));
    say_remainder(prose, mention->where, true);
}

static const char *single_name(const Phrase *target) {
    static const Wording names[] = {{"self", "this"},
                                    {"owner", "you"},
                                    {"opponent", "your opponent"},
                                    {"bearer", "its bearer"},
                                    {"triggerer", "that card"},
                                    {"other", "the other card"},
                                    {"last_played", "the last card played"},
                                    {"last_targeted", "the last target"},
                                    {"last_destroyed", "the last card to die"},
                                    {"last_summoned", "the new card"}};
    return target->term ? WORDING(names, target) : "this";
}

// How many a pick takes, or NULL for all.
static const Expression *picked_count(const Phrase *pick) {
    if (phrase_is(pick, "first") || phrase_is(pick, "random")) return pick->argument;
    if (phrase_is(pick, "highest") || phrase_is(pick, "lowest")) return &((const Ranking *)pick->argument)->count;
    return phrase_is(pick, "ask") ? &((const Asking *)pick->argument)->count : NULL;
}

bool mention_is_plural(const Mention *mention) {
    const Expression *count = picked_count(mention->pick);
    if (count) return count->phrase.term || count->constant != NUM_ONE;
    return !single_name(mention->target) && !phrase_is(mention->target, "chosen") && !phrase_is(mention->target, "ask");
}

static void say_picked(Prose *prose, const Mention *mention, const Expression *count) {
    const Phrase *pick = mention->pick;
    const bool plural = mention_is_plural(mention), ranked = phrase_is(pick, "highest") || phrase_is(pick, "lowest");
    if (ranked || phrase_is(pick, "first")) prose_say(prose, ranked ? "the " : "the first ");
    if (plural) prose_number(prose, count);
    if (plural) prose_say(prose, " ");
    if (phrase_is(pick, "random")) prose_say(prose, plural ? "random " : "a random ");
    say_noun(prose, mention, phrase_is(pick, "ask") && !plural ? "a " : "", plural);
    if (ranked) {
        prose_say(prose, phrase_is(pick, "highest") ? " with the most " : " with the least ");
        if (((const Ranking *)pick->argument)->stat.word)
            prose_word(prose, ((const Ranking *)pick->argument)->stat.word);
    }
    if (!phrase_is(pick, "ask")) return;
    const Expression *among = &((const Asking *)pick->argument)->among;
    const bool limited = among->phrase.term || among->constant;
    prose_say(prose, limited ? " (your choice of " : " of your choice");
    if (limited) prose_number(prose, among);
    if (limited) prose_say(prose, ")");
}

void prose_mention(Prose *prose, Mention *mention) {
    const char *name = single_name(mention->target);
    const bool plural = mention_is_plural(mention),
               personal = phrase_is(mention->target, "owner") || phrase_is(mention->target, "opponent");
    if (mention->named && !personal) {
        prose_say(prose, plural ? "them" : "it");
    } else if (name) {
        prose_say(prose, name);
        if (!mention->named) say_remainder(prose, mention->where, false);
    } else if (picked_count(mention->pick)) {
        say_picked(prose, mention, picked_count(mention->pick));
    } else {
        say_noun(prose, mention, plural ? "all " : "a ", plural);
    }
    mention->named = true;
}
