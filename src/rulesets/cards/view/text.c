// A card's text is its keywords, its counters and a sentence for each ability, unless it has its own.
#include "rulesets/cards/view/text.h"

#include "rulesets/cards/view/wordings.h"

static const char *keep_text(Loader *loader, Buffer *text) {
    const char *kept = arena_text(loader->arena, buffer_text(text), text->size);
    if (text->failed) loader->arena->failed = true;
    buffer_clear(text);
    return kept ? kept : "";
}

static void bake_keyword_texts(AbilityDescriber *describer, Loader *loader, CardTemplate *template) {
    const char **keywords = arena_new(loader->arena, template->statuses.count, sizeof(const char *));
    if (!keywords) return;
    for (uint32_t i = 0; i < template->statuses.count; i++) {
        const PrintedStatus *printed = &template->statuses.items[i];
        say_status(describer, printed->status, &(Expression){.constant = printed->value});
        say_duration(describer, &(Expression){.constant = NUM(printed->duration)});
        sentence_capitalise(describer, 0);
        keywords[i] = keep_text(loader, describer->out);
    }
    template->keywords = (Texts){keywords, template->statuses.count};
}

static void say_armor_sentence(AbilityDescriber *describer, Num share, const char *kind) {
    if (!share) return;
    const size_t start = sentence_begin(describer);
    say_text(describer, "takes ");
    say_num(describer, int_abs(share) * 100);
    say_text(describer, share > 0 ? "% less " : "% more ");
    say_id(describer, kind);
    say_text(describer, *kind ? " damage" : "damage");
    sentence_end(describer, start);
}

static void say_named_sentence(AbilityDescriber *describer, const char *before, const Definition *name,
                               const char *after) {
    const size_t start = sentence_begin(describer);
    say_text(describer, before);
    say_definition(describer, name);
    say_text(describer, after);
    sentence_end(describer, start);
}

static void say_resistance_to(AbilityDescriber *describer, const CardTemplate *template, const DamageType *kind) {
    if (damage_types_have(template->immune.kinds, kind))
        say_named_sentence(describer, "immune to ", &kind->definition, " damage");
    else if (!kind->meets && kind->slot == ARMOR_DECLARED)
        say_armor_sentence(describer, armor_against(&template->armor, kind), kind->definition.id);
}

static void say_damage_properties(AbilityDescriber *describer, const CardTemplate *template) {
    const ModelGame *game = &describer->game->model;
    const Armor *armor = &template->armor;
    if (template->damage_kind->bit)
        say_named_sentence(describer, "deals ", &template->damage_kind->definition, " damage");
    say_armor_sentence(describer, NUM_ONE - armor->incoming, "");
    say_armor_sentence(describer, armor->physical, "physical");
    say_armor_sentence(describer, NUM_ONE - num_mul(NUM_ONE - armor->magical, armor->magical_incoming), "magical");
    say_armor_sentence(describer, armor->poison, "poison");
    for (uint32_t i = 0; i < BUILT_IN_DAMAGE_TYPE_COUNT; i++)
        say_resistance_to(describer, template, &game->built_in_damage[i]);
    for (uint32_t i = 0; i < game->damage_kinds.count; i++)
        say_resistance_to(describer, template, section_at(&game->damage_kinds, i));
    EACH(const Status *const, status, template->immune.statuses)
        say_named_sentence(describer, "immune to ", &(*status)->definition, "");
}

static void say_moves(AbilityDescriber *describer, const char *opening, const Abilities *moves, const char *between) {
    if (!moves->count) return;
    const size_t start = sentence_begin(describer);
    for (uint32_t i = 0; i < moves->count; i++) {
        say_text(describer, i ? between : opening);
        say_ability(describer, moves->items[i], false);
    }
    sentence_end(describer, start);
}

static void say_intents(AbilityDescriber *describer, const Intents *intents) {
    const bool is_random = intents->order == INTENTS_RANDOM;
    say_moves(describer, "opens with: ", &intents->first, "; next turn, ");
    say_moves(describer, is_random ? "each turn, at random: " : "each turn: ", &intents->moves,
              is_random ? "; or " : "; next turn, ");
}

static void say_template(AbilityDescriber *describer, const CardTemplate *template) {
    EACH(const Text, keyword, template->keywords) {
        const size_t start = sentence_begin(describer);
        say_text(describer, *keyword);
        sentence_end(describer, start);
    }
    say_damage_properties(describer, template);
    EACH(const CounterValue, counter, template->stats) {
        const size_t start = sentence_begin(describer);
        say_word(describer, counter->name);
        say_text(describer, " ");
        say_num(describer, counter->value);
        sentence_end(describer, start);
    }
    EACH(const Ability *const, ability, template->abilities) describe_ability(describer, *ability, true);
    if (template->intents) say_intents(describer, template->intents);
}

// The length of a first sentence that is just one of the keywords, or 0.
static size_t keyword_sentence_length(const char *text, const Texts *keywords) {
    EACH(const Text, keyword, *keywords) {
        const size_t length = strlen(*keyword);
        if (strncmp(text, *keyword, length) != 0) continue;
        if (!text[length]) return length;
        if (text[length] == '.' && (!text[length + 1] || strchr(" \n", text[length + 1]))) return length + 1;
    }
    return 0;
}

static const char *skip_keyword_sentences(const char *text, const Texts *keywords) {
    for (size_t length = keyword_sentence_length(text, keywords); length;
         length = keyword_sentence_length(text, keywords))
        text += length + strspn(text + length, " \n");
    return text;
}

static void bake_template_text(const CardGame *game, Loader *loader, CardTemplate *template, Buffer *text) {
    AbilityDescriber describer = card_describer(game, template->type, text);
    bake_keyword_texts(&describer, loader, template);
    template->has_own_text = template->text != NULL;
    if (!template->has_own_text) {
        say_template(&describer, template);
        template->text = keep_text(loader, text);
    }
    template->rules_text = skip_keyword_sentences(template->text, &template->keywords);
}

static Word *intern_option_texts(const CardGame *game, Loader *loader, const CardAbility *ability, Buffer *text) {
    Word *words = arena_new(loader->arena, ability->options.count, sizeof *words);
    for (uint32_t i = 0; words && i < ability->options.count; i++) {
        AbilityDescriber describer = card_describer(game, TYPE_CHARACTER, text);
        describe_ability(&describer, ability->options.items[i], false);
        if (text->failed) loader->arena->failed = true;
        words[i] = words_intern(loader->words, buffer_text(text));
        buffer_clear(text);
    }
    return words;
}

// A snapshot cannot tell apart abilities that differ only in their text, and events must not depend on whether the
// game was saved. So those share one list, without the texts on which they disagree.
static void bake_option_texts(const CardGame *game, Loader *loader, Buffer *text) {
    Word *shared = NULL;
    uint64_t shared_hash = 0;
    EACH(const Ability *const, listed, game->base.by_hash) {
        CardAbility *ability = (CardAbility *)*listed;
        Word *own = ability->options.count ? intern_option_texts(game, loader, ability, text) : NULL;
        if (!own) continue;
        if (!shared || shared_hash != ability->base.hash) shared = own;
        shared_hash = ability->base.hash;
        for (uint32_t i = 0; i < ability->options.count; i++)
            if (shared[i] != own[i]) shared[i] = 0;
        ability->option_texts = shared;
    }
}

void card_texts_bake(CardGame *game, Loader *loader) {
    Buffer text = {.allocator = loader->arena->allocator};
    for (uint32_t i = 0; i < game->templates.count; i++)
        bake_template_text(game, loader, section_at(&game->templates, i), &text);
    bake_option_texts(game, loader, &text);
    buffer_free(&text);
}

void card_text_write_ability(const Duel *duel, CardType type, const Ability *ability, bool whole, JsonWriter *writer,
                             const char *key) {
    Buffer text = {.allocator = &duel->base.base.game->allocator};
    AbilityDescriber describer = card_describer(duel_game(duel), type, &text);
    describe_ability(&describer, ability, whole);
    json_write_string(writer, key, buffer_text(&text));
    if (text.failed) writer->out->failed = true;
    buffer_free(&text);
}

// A search for an ability among those that another leads to. They may form loops, so it is bounded.
typedef struct AbilitySearch {
    uint64_t hash;
    uint32_t steps_left;
    const char *text; // of the nearest ability on the way that has one
} AbilitySearch;

enum { ABILITY_SEARCH_STEPS = 1000 };

static bool ability_leads_to(const Ability *ability, AbilitySearch *search, uint32_t depth) {
    if (!search->steps_left || depth == RULES_TEXT_DEPTH_LIMIT) return false;
    search->steps_left--;
    bool found = ability->hash == search->hash;
    EACH(const Ability *const, next, card_ability(ability)->options)
        found = found || ability_leads_to(*next, search, depth + 1);
    EACH(const Ability *const, next, ability->then) found = found || ability_leads_to(*next, search, depth + 1);
    if (found && !search->text) search->text = card_ability(ability)->text;
    return found;
}

// A card's text says nothing of an ability that the card was given.
const char *card_text_of_choice(const Duel *duel) {
    const CardTask *task = &duel->choice.task;
    const CardTemplate *template = card_at(duel, task->self)->template;
    AbilitySearch search = {task->ability->hash, ABILITY_SEARCH_STEPS, NULL};
    bool is_printed = false;
    EACH(const Ability *const, ability, template->abilities)
        is_printed = is_printed || ability_leads_to(*ability, &search, 0);
    EACH(const Ability *const, action, template->actions)
        is_printed = is_printed || ability_leads_to(*action, &search, 0);
    if (!is_printed) return card_ability(task->ability)->text;
    if (search.text) return search.text;
    return template->has_own_text && *template->rules_text ? template->rules_text : NULL;
}
