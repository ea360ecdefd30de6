// Numbers, stats and expressions in rules text.
#include "ability/describe/conditions.h"
#include "ability/run/stats.h"

static const NumberWording common_number_wordings[] = {
    {"rolled", "the roll"}, {"value", "its value"}, {"hop", "the number of earlier targets"}};
static const NumberWording operator_wordings[] = {
    {"add", " plus "}, {"sub", " minus "}, {"mul", " times "}, {"div", " divided by "}, {"pow", " to the power of "}};
static const NumberWording extreme_wordings[] = {{"min", "the lower of "}, {"max", "the higher of "}};
static const NumberWording rounding_wordings[] = {
    {"floor", ", rounded down"}, {"ceil", ", rounded up"}, {"round", ", rounded"}};

static const NumberWording *find_number_wording(const NumberWording *table, size_t count, const Phrase *phrase) {
    for (size_t i = 0; i < count; i++)
        if (phrase_is(phrase, table[i].term)) return &table[i];
    return NULL;
}

#define FIND_NUMBER_WORDING(table, phrase) find_number_wording(table, COUNT_OF(table), phrase)

static const NumberWording *number_wording(const AbilityDescriber *describer, const Phrase *phrase) {
    const Wordings *wordings = describer->wordings;
    const NumberWording *own = find_number_wording(wordings->numbers.items, wordings->numbers.count, phrase);
    return own ? own : FIND_NUMBER_WORDING(common_number_wordings, phrase);
}

void say_num(AbilityDescriber *describer, Num value) {
    char text[NUM_TEXT_SIZE];
    say_text(describer, num_format(value, text));
}

void say_stat_name(AbilityDescriber *describer, const StatName *name) {
    const char *own = describer->wordings->stat ? describer->wordings->stat(name) : NULL;
    if (own)
        say_text(describer, own);
    else if (name->resource)
        say_definition(describer, &name->resource->definition);
    else if (name->word)
        say_word(describer, name->word);
    else
        say_text(describer, "amount"); // event.value
}

static void say_self_possessive(AbilityDescriber *describer) {
    if (describer->self_is_seat) {
        say_text(describer, "your ");
        return;
    }
    say_text(describer, "this ");
    say_text(describer, describer->wordings->noun);
    say_text(describer, "'s ");
}

static void say_whose(AbilityDescriber *describer, const StatName *name) {
    if (!name->word) {
        say_text(describer, "that ");
        return;
    }
    const bool is_of_self = name->whose == WHOSE_SELF || (name->whose == WHOSE_BARE && !describer->in_where);
    if (is_of_self && (name->resource || name->is_score)) {
        say_text(describer, "your ");
        return;
    }
    switch (name->whose) {
    case WHOSE_BARE:
        if (describer->in_where)
            say_text(describer, "its ");
        else
            say_self_possessive(describer);
        break;
    case WHOSE_SELF: say_self_possessive(describer); break;
    case WHOSE_TARGET: say_text(describer, describer->in_where ? "its " : "the target's "); break;
    case WHOSE_OWNER: say_text(describer, "your "); break;
    case WHOSE_OPPONENT: say_text(describer, "your opponent's "); break;
    case WHOSE_TRIGGERER:
    case WHOSE_EVENT:
        say_triggerer(describer);
        say_text(describer, "'s ");
        break;
    default: say_text(describer, "the "); break;
    }
}

void say_stat(AbilityDescriber *describer, const StatName *name) {
    say_whose(describer, name);
    say_stat_name(describer, name);
    if (!describer->firing || (name->is_score && describer->game->base.ruleset->censor)) return; // it may be secret
    say_text(describer, " (");
    say_num(describer, stat_name_value(describer->firing, name));
    say_text(describer, ")");
}

static void say_tallied_number(AbilityDescriber *describer, const Phrase *phrase) {
    const Expression *of = &((const CountArgument *)phrase->argument)->of;
    if (phrase_is(phrase, "count")) {
        say_text(describer, "the number of ");
        return;
    }
    say_text(describer, phrase_is(phrase, "sum")     ? "the total "
                        : phrase_is(phrase, "least") ? "the lowest "
                                                     : "the highest ");
    const bool outer_in_where = describer->in_where;
    describer->in_where = true;
    if (of->phrase.term && term_is_stat(of->phrase.term)) {
        say_stat_name(describer, of->phrase.argument);
    } else {
        say_text(describer, "of (");
        say_number(describer, of);
        say_text(describer, ")");
    }
    describer->in_where = outer_in_where;
    say_text(describer, phrase_is(phrase, "sum") ? " of " : " among ");
}

static void say_status_reading(AbilityDescriber *describer, const StatusReading *reading) {
    say_whose(describer, &(StatName){.word = reading->status->definition.word, .whose = reading->whose});
    say_definition(describer, &reading->status->definition);
}

static void say_count(AbilityDescriber *describer, const Phrase *phrase) {
    const CountArgument *tally = phrase->argument;
    Firing *firing = describer->firing;
    describer->firing = NULL; // the stats in it are each candidate's, and have no one value
    TargetMention mention = mention_of(&tally->target);
    mention.where = &tally->where;
    say_tallied_number(describer, phrase);
    if (target_wording(describer, &tally->target)->name && !phrase_is(phrase, "count"))
        say_target(describer, "", &mention);
    else
        say_candidates(describer, &mention, true);
    describer->firing = firing;
}

// An operand that is itself a sum or a product goes in brackets.
static void say_operands(AbilityDescriber *describer, const Expressions *operands, const char *between) {
    for (uint32_t i = 0; i < operands->count; i++) {
        const bool nested = FIND_NUMBER_WORDING(operator_wordings, &operands->items[i].phrase);
        if (i) say_text(describer, between);
        if (nested) say_text(describer, "(");
        say_number(describer, &operands->items[i]);
        if (nested) say_text(describer, ")");
    }
}

void say_number(AbilityDescriber *describer, const Expression *expression) {
    const Phrase *phrase = &expression->phrase;
    const NumberWording *infix = FIND_NUMBER_WORDING(operator_wordings, phrase);
    const NumberWording *extreme = FIND_NUMBER_WORDING(extreme_wordings, phrase);
    const NumberWording *rounding = FIND_NUMBER_WORDING(rounding_wordings, phrase);
    if (!phrase->term) {
        say_num(describer, expression->constant);
    } else if (term_is_stat(phrase->term)) {
        say_stat(describer, phrase->argument);
    } else if (term_is_count(phrase->term)) {
        say_count(describer, phrase);
    } else if (phrase_is(phrase, "status_value")) {
        say_status_reading(describer, phrase->argument);
    } else if (infix) {
        say_operands(describer, phrase->argument, infix->text);
    } else if (extreme) {
        say_text(describer, extreme->text);
        say_operands(describer, phrase->argument, " and ");
    } else if (rounding) {
        say_number(describer, phrase->argument);
        say_text(describer, rounding->text);
    } else if (number_wording(describer, phrase)) {
        say_text(describer, number_wording(describer, phrase)->text);
    } else {
        say_id(describer, phrase->term->name);
    }
}

bool number_leads(const AbilityDescriber *describer, const Expression *amount) {
    const NumberWording *wording = number_wording(describer, &amount->phrase);
    return !amount->phrase.term || (wording && wording->leads);
}

void say_amount(AbilityDescriber *describer, const Expression *amount, const char *unit) {
    if (number_leads(describer, amount)) {
        say_number(describer, amount);
        say_text(describer, " ");
        say_id(describer, unit);
    } else {
        say_id(describer, unit);
        say_text(describer, " equal to ");
        say_number(describer, amount);
    }
}
