// The sentence of one ability: its trigger, its conditions, its chance, what it does and what follows.
#include "ability/describe/conditions.h"

#include <string.h>

bool say_is_full(const AbilityDescriber *describer) {
    return describer->out->size >= RULES_TEXT_LIMIT || describer->out->failed;
}

void say_text(AbilityDescriber *describer, const char *text) {
    if (say_is_full(describer)) return;
    buffer_print(describer->out, text);
    if (say_is_full(describer)) buffer_print(describer->out, "...");
}

void say_id(AbilityDescriber *describer, const char *id) {
    Buffer *out = describer->out;
    const size_t start = out->size;
    say_text(describer, id);
    for (size_t i = start; i < out->size; i++)
        if (out->data[i] == '_') out->data[i] = ' ';
}

void say_word(AbilityDescriber *describer, Word word) {
    say_id(describer, words_text(&describer->game->base.words, word));
}

void say_definition(AbilityDescriber *describer, const Definition *definition) {
    if (definition->name)
        say_text(describer, definition->name);
    else
        say_id(describer, definition->id);
}

void say_separator(AbilityDescriber *describer, uint32_t index, uint32_t count, const char *last) {
    if (index) say_text(describer, index + 1 == count ? last : ", ");
}

void say_article(AbilityDescriber *describer, size_t start) {
    Buffer *out = describer->out;
    if (say_is_full(describer) || start >= out->size) return;
    const char *article = strchr("aeiouAEIOU", out->data[start]) ? "an " : "a ";
    if (strncmp(out->data + start, "unit", 4) == 0) article = "a ";
    if (strncmp(out->data + start, "other ", 6) == 0) article = "an"; // "another"
    const size_t length = strlen(article), moved = out->size - start;
    buffer_print(out, article);
    if (out->failed) return;
    memmove(out->data + start + length, out->data + start, moved);
    memcpy(out->data + start, article, length);
}

size_t sentence_begin(AbilityDescriber *describer) {
    if (describer->out->size) say_text(describer, " ");
    return describer->out->size;
}

void sentence_capitalise(AbilityDescriber *describer, size_t start) {
    if (start >= describer->out->size) return;
    char *letter = &describer->out->data[start];
    if (*letter >= 'a' && *letter <= 'z') *letter = (char)(*letter - 'a' + 'A');
}

void sentence_end(AbilityDescriber *describer, size_t start) {
    const Buffer *out = describer->out;
    sentence_capitalise(describer, start);
    if (out->size > start && !strchr(".!?", out->data[out->size - 1])) say_text(describer, ".");
}

static void drop_condition(FlatConditions *conditions, uint32_t index) {
    conditions->count--;
    for (uint32_t i = index; i < conditions->count; i++) conditions->items[i] = conditions->items[i + 1];
}

// Says, and takes out, the conditions that read best at the start: "once per turn, ".
static void say_opening_conditions(AbilityDescriber *describer, FlatConditions *when) {
    for (uint32_t i = 0; i < when->count;) {
        const ConditionWording *wording = condition_wording(describer, when->items[i]);
        const bool in_trigger =
            describer->trigger.own_moment && phrase_is(when->items[i], describer->trigger.own_moment);
        if (!in_trigger && !(wording && wording->opening)) {
            i++;
            continue;
        }
        if (!in_trigger) {
            say_text(describer, wording->opening);
            say_text(describer, ", ");
        }
        drop_condition(when, i);
    }
}

// Says the triggerer with the conditions on it, and takes those out: "an allied spell".
static void say_qualified_triggerer(AbilityDescriber *describer, FlatConditions *when) {
    FlatConditions about = {0};
    for (uint32_t i = 0; i < when->count;) {
        if (phrase_is(when->items[i], "triggerer")) {
            conditions_flatten(when->items[i]->argument, &about);
            drop_condition(when, i);
        } else {
            i++;
        }
    }
    const size_t start = describer->out->size;
    const TargetWording wording = {.noun = describer->trigger.noun};
    say_noun_phrase(describer, &wording, &about, false, describer->trigger.other);
    say_article(describer, start);
}

static void say_trigger(AbilityDescriber *describer, FlatConditions *when) {
    const char *text = describer->trigger.text;
    if (!text || say_is_full(describer)) return;
    const char *slot = strchr(text, '@');
    if (slot) {
        buffer_append(describer->out, text, (size_t)(slot - text));
        say_qualified_triggerer(describer, when);
    }
    say_text(describer, slot ? slot + 1 : text);
    say_text(describer, ", ");
}

static void say_if(AbilityDescriber *describer, const FlatConditions *when) {
    for (uint32_t i = 0; i < when->count; i++) {
        say_text(describer, i ? " and " : "if ");
        say_condition(describer, when->items[i], describer->self_is_seat ? "you" : "this", false);
    }
    if (when->count) say_text(describer, ", ");
}

static void say_chance(AbilityDescriber *describer, const Expression *chance) {
    if (expression_is_one(chance)) return;
    say_text(describer, "with a chance of ");
    if (chance->phrase.term) {
        say_number(describer, chance);
    } else {
        say_num(describer, chance->constant * 100);
        say_text(describer, "%");
    }
    say_text(describer, ", ");
}

static void say_body(AbilityDescriber *describer, const Ability *ability) {
    bool said = describer->wordings->body && describer->wordings->body(describer, ability);
    if (effects_worth_saying(&ability->effects)) {
        say_effects(describer, &ability->effects, (TargetMention){&ability->target, &ability->pick, &ability->where});
        said = true;
    }
    if (said && !expression_is_one(&ability->repeat)) {
        say_text(describer, ", ");
        say_number(describer, &ability->repeat);
        say_text(describer, " times");
    }
    for (uint32_t i = 0; i < ability->then.count && !say_is_full(describer); i++) {
        if (said) say_text(describer, "; then ");
        say_ability(describer, ability->then.items[i], false);
        said = true;
    }
    if (!said) say_text(describer, "do nothing");
}

static bool is_being_described(const AbilityDescriber *describer, const Ability *ability) {
    for (uint32_t i = 0; i < describer->depth; i++)
        if (describer->open[i] == ability) return true;
    return describer->depth == RULES_TEXT_DEPTH_LIMIT;
}

void say_ability(AbilityDescriber *describer, const Ability *ability, bool whole) {
    const Wordings *wordings = describer->wordings;
    const char *own_text = wordings->own_text ? wordings->own_text(ability) : NULL;
    if (own_text) {
        say_text(describer, own_text);
        return;
    }
    if (is_being_described(describer, ability)) {
        say_text(describer, whole ? "this ability" : "repeat this");
        return;
    }
    const TriggerWording outer = describer->trigger;
    describer->open[describer->depth++] = ability;
    FlatConditions when = {0};
    conditions_flatten(&ability->when, &when);
    if (whole) {
        describer->trigger = wordings->trigger ? wordings->trigger(describer, ability) : (TriggerWording){0};
        if (wordings->opening) wordings->opening(describer, ability);
        say_opening_conditions(describer, &when);
        say_trigger(describer, &when);
    }
    say_if(describer, &when);
    say_chance(describer, &ability->chance);
    say_body(describer, ability);
    describer->depth--;
    describer->trigger = outer;
}

void describe_ability(AbilityDescriber *describer, const Ability *ability, bool whole) {
    const size_t start = sentence_begin(describer);
    say_ability(describer, ability, whole);
    sentence_end(describer, start);
}

void describer_write(AbilityDescriber *describer, JsonWriter *writer, const char *key) {
    json_write_string(writer, key, buffer_text(describer->out));
    writer->out->failed |= describer->out->failed;
    buffer_free(describer->out);
}
