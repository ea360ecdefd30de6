// The utility selector: a choice among scored options, with noise and inertia.
#include "blocks/builder.h"

#include <math.h>
#include <string.h>

typedef const sand_selector_entry Entry;

typedef struct Stage {
    sand_selector_entry *items;
    uint32_t count;
} Stage;

struct sand_selector {
    Block block;
    sand_selector_settings settings;
    Stage forced, options, overrides;
    Entry *by_option[SAND_MAX_OPTIONS];
    int32_t start, fallback;
};

static const char *entry_fault(const void *untyped) {
    Entry *entry = untyped;
    bool scored = entry->score != 0 || entry->score_of || entry->veto || entry->noiseless || entry->transient;
    if (scored + !!entry->force + !!entry->override > 1) return "is more than one of option, forced rule and override";
    if (entry->score != 0 && entry->score_of) return "has both score and score_of";
    return entry->option < 0 || entry->option >= SAND_MAX_OPTIONS ? "needs an option from 0 to 63" : NULL;
}

static const EntryKind entry_kind = {"a selector entry", sizeof(sand_selector_entry), entry_fault};

sand_result sand_selector_add(sand_builder *builder, const sand_selector_entry *entries, size_t count, size_t size) {
    return builder_add(builder, &entry_kind, entries, count, size);
}

static Entry *selector_option(const sand_selector *selector, int32_t option) {
    return (uint32_t)option < SAND_MAX_OPTIONS ? selector->by_option[option] : NULL;
}

static sand_result selector_sort_stages(sand_selector *selector, sand_builder *builder) {
    Block *block = &selector->block;
    selector->forced.items = arena_new(&block->arena, block->count, sizeof(Entry));
    selector->options.items = arena_new(&block->arena, block->count, sizeof(Entry));
    selector->overrides.items = arena_new(&block->arena, block->count, sizeof(Entry));
    if (block->arena.failed) return builder_out_of_memory(builder);
    Entry *entries = block->entries;
    for (uint32_t index = 0; index < block->count; index++) {
        Stage *stage = &selector->options;
        if (entries[index].force) stage = &selector->forced;
        if (entries[index].override) stage = &selector->overrides;
        stage->items[stage->count++] = entries[index];
    }
    return SAND_OK;
}

static sand_result selector_index_options(sand_selector *selector, sand_builder *builder) {
    if (!selector->options.count) return builder_fail(builder, SAND_ERROR_ARGUMENT, "a selector needs an option");
    EACH(Entry, entry, selector->options) {
        if (selector->by_option[entry->option])
            return builder_refuse(builder, SAND_ERROR_ARGUMENT, entry->name, "has the number of an earlier option");
        selector->by_option[entry->option] = entry;
    }
    EACH(Entry, rule, selector->forced) {
        if (!selector->by_option[rule->option])
            return builder_refuse(builder, SAND_ERROR_NOT_FOUND, rule->name, "forces an unknown option");
    }
    return SAND_OK;
}

// Leaves `option` as it is if there is no name.
static sand_result selector_find(const sand_selector *selector, sand_builder *builder, const char *name,
                                 int32_t *option) {
    if (!name) return SAND_OK;
    EACH(Entry, entry, selector->options) {
        if (strcmp(entry->name, name) != 0) continue;
        *option = entry->option;
        return SAND_OK;
    }
    return builder_refuse(builder, SAND_ERROR_NOT_FOUND, name, "is not the name of an option");
}

static int32_t selector_first_lasting(const sand_selector *selector) {
    EACH(Entry, entry, selector->options) {
        if (!entry->transient) return entry->option;
    }
    return selector->options.items[0].option;
}

static sand_result selector_read_settings(sand_selector *selector, sand_builder *builder,
                                          const sand_selector_settings *given, size_t size) {
    sand_selector_settings *settings = &selector->settings;
    if (given && !struct_read(settings, sizeof *settings, given, size))
        return builder_fail(builder, SAND_ERROR_VERSION, "the settings use fields of a later version");
    if (!settings->draw) settings->draw = sand_random_gaussian;
    selector->start = selector->options.items[0].option;
    selector->fallback = selector_first_lasting(selector);
    sand_result result = selector_find(selector, builder, settings->start, &selector->start);
    if (result == SAND_OK) result = selector_find(selector, builder, settings->fallback, &selector->fallback);
    settings->start = settings->fallback = NULL; // the caller's text
    return result;
}

sand_result sand_selector_build(sand_builder *builder, const sand_selector_settings *settings, size_t size,
                                sand_selector **selector) {
    Block *block = NULL;
    sand_result result = block_new(builder, &entry_kind, sizeof **selector, &block);
    sand_selector *made = (sand_selector *)block;
    if (result == SAND_OK) result = selector_sort_stages(made, builder);
    if (result == SAND_OK) result = selector_index_options(made, builder);
    if (result == SAND_OK) result = selector_read_settings(made, builder, settings, size);
    if (result == SAND_OK) *selector = made;
    return block_keep_if_ok(block, result);
}

void sand_selector_free(sand_selector *selector) {
    block_free((Block *)selector);
}

sand_choice sand_selector_start(const sand_selector *selector, uint32_t tick) {
    return (sand_choice){.current = selector->start, .previous = selector->start, .since = tick};
}

static void selector_score(const sand_selector *selector, void *context, float *scores) {
    EACH(Entry, entry, selector->options) {
        float score = entry->score_of ? entry->score_of(context) : entry->score;
        scores[entry->option] = entry->veto && entry->veto(context, score) ? -INFINITY : score;
    }
}

static void selector_add_noise(const sand_selector *selector, void *context, sand_random *random, float *scores) {
    float scale = selector->settings.noise(context);
    EACH(Entry, entry, selector->options) {
        if (entry->noiseless) continue;
        float noise = selector->settings.draw(random) * scale;
        scores[entry->option] += noise;
    }
}

static float selector_inertia(const sand_selector_settings *settings, void *context, uint32_t ticks) {
    float hold = settings->hold_of ? settings->hold_of(context) : settings->hold;
    float elapsed = (float)(int32_t)ticks * settings->tick_seconds;
    return elapsed < hold ? settings->held_bonus : settings->bonus;
}

static int32_t selector_best(const sand_selector *selector, int32_t best, const float *scores) {
    float highest = scores[best];
    EACH(Entry, entry, selector->options) {
        if (scores[entry->option] > highest) {
            best = entry->option;
            highest = scores[best];
        }
    }
    return best;
}

static sand_result selector_override(const sand_selector *selector, void *context, int32_t best,
                                     sand_decision *decision) {
    EACH(Entry, entry, selector->overrides) {
        best = entry->override(context, best, decision->scores);
        if (selector_option(selector, best)) continue;
        decision->refused = entry->name;
        return SAND_ERROR_NOT_FOUND;
    }
    return best;
}

sand_result sand_selector_decide(const sand_selector *selector, const sand_choice *choice, void *context,
                                 sand_random *random, uint32_t tick, sand_decision *decision) {
    const sand_selector_settings *settings = &selector->settings;
    sand_decision unwanted;
    if (!decision) decision = &unwanted;
    decision->forced = decision->refused = NULL;
    Entry *current = selector_option(selector, choice->current);
    if (!current) return SAND_ERROR_NOT_FOUND;
    if (settings->noise && !random) return SAND_ERROR_ARGUMENT;

    EACH(Entry, rule, selector->forced) {
        if (!rule->force(context)) continue;
        decision->forced = rule->name;
        return rule->option;
    }
    if (settings->prepare) settings->prepare(context);
    selector_score(selector, context, decision->scores);
    if (settings->noise) selector_add_noise(selector, context, random, decision->scores);
    if (!current->transient)
        decision->scores[current->option] += selector_inertia(settings, context, tick - choice->since);
    int32_t best = selector_best(selector, current->transient ? selector->fallback : current->option, decision->scores);
    return selector_override(selector, context, best, decision);
}

sand_result sand_selector_choose(const sand_selector *selector, sand_choice *choice, int32_t option, uint32_t tick) {
    if (!selector_option(selector, option)) return SAND_ERROR_NOT_FOUND;
    if (option == choice->current) return 0;
    *choice = (sand_choice){.current = option, .previous = choice->current, .since = tick};
    return 1;
}

sand_result sand_selector_select(const sand_selector *selector, sand_choice *choice, void *context, sand_random *random,
                                 uint32_t tick, sand_decision *decision) {
    sand_result best = sand_selector_decide(selector, choice, context, random, tick, decision);
    if (best >= 0) sand_selector_choose(selector, choice, best, tick);
    return best;
}

sand_result sand_selector_restore(const sand_selector *selector, sand_choice *choice, int32_t current, int32_t previous,
                                  uint32_t since) {
    if (!selector_option(selector, current) || !selector_option(selector, previous)) return SAND_ERROR_NOT_FOUND;
    *choice = (sand_choice){.current = current, .previous = previous, .since = since};
    return SAND_OK;
}

const char *sand_selector_name(const sand_selector *selector, int32_t option) {
    Entry *entry = selector_option(selector, option);
    return entry ? entry->name : NULL;
}
