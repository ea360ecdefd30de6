// A host's effects, conditions and numbers, as words of the language.
#include "ability/load/loading.h"
#include "ability/run/runtime.h"
#include "sim/host.h"

// The tables of one word, made when a game first uses it.
typedef struct HostWord {
    Term term;
    const sand_hook *hook;
    Field argument;
    Shape shape;
    Field parameters[SAND_PARAMETER_LIMIT];
} HostWord;

typedef struct HostPhrase {
    const HostWord *word;
    Expression arguments[SAND_PARAMETER_LIMIT];
} HostPhrase;

static Num call_hook(Firing *firing, const HostPhrase *phrase) {
    const sand_hook *hook = phrase->word->hook;
    HostCall call = {{firing->state, hook->user, firing->self, firing->candidate}, hook->kind != SAND_EFFECT};
    if (firing->candidate & SUBJECT_PLACE) call.call.target = 0;
    for (uint32_t i = 0; i < phrase->word->shape.count; i++)
        call.call.arguments[i] = expression_value(firing, &phrase->arguments[i]);
    hook->run(&call.call);
    return num_saturate(call.call.value);
}

static void apply_host_effect(Firing *firing, const void *argument) {
    call_hook(firing, argument);
}

static bool test_host_condition(Firing *firing, const void *argument) {
    return call_hook(firing, argument) != 0;
}

static Num evaluate_host_number(Firing *firing, const void *argument) {
    return call_hook(firing, argument);
}

static bool load_host_phrase(Loader *loader, const Field *field, const Json *value, void *slot) {
    const HostWord *word = field->detail;
    ((HostPhrase *)slot)->word = word;
    if (json_is(value, JSON_TRUE)) value = NULL;
    // {stat: attack} is a map, yet it is the bare value of the first parameter.
    const char *key = json_is(value, JSON_OBJECT) && value->count == 1 ? value->items[0]->key : NULL;
    if (key && word->shape.count && !shape_field(&word->shape, key) && term_find(loader, PART_NUMBER, key))
        return load_field(loader, &word->parameters[0], value, ((HostPhrase *)slot)->arguments);
    return load_struct(loader, &word->shape, value, slot);
}

static void hash_host_phrase(Hasher *hasher, const Words *words, const Field *field, const void *slot) {
    hash_struct(hasher, words, &((const HostWord *)field->detail)->shape, slot);
}

static const Codec host_phrase_codec = {.load = load_host_phrase, .hash = hash_host_phrase};

static void host_word_make(HostWord *word, const sand_hook *hook) {
    word->hook = hook;
    word->term = (Term){.name = hook->name, .argument = &word->argument};
    if (hook->kind == SAND_EFFECT) word->term.apply = apply_host_effect;
    if (hook->kind == SAND_CONDITION) word->term.test = test_host_condition;
    if (hook->kind == SAND_NUMBER) word->term.evaluate = evaluate_host_number;
    // An initial value lets the word stand bare.
    word->argument = (Field){
        .type = FIELD_CUSTOM, .size = sizeof(HostPhrase), .initial = 1, .codec = &host_phrase_codec, .detail = word};
    word->shape = (Shape){
        .name = hook->name, .size = sizeof(HostPhrase), .fields = word->parameters, .shorthand = hook->parameters[0]};
    for (uint32_t i = 0; hook->parameters[i]; i++) {
        Field *parameter = &word->parameters[word->shape.count++];
        *parameter = (Field){.type = SIGNED_EXPRESSION, .size = sizeof(Expression)};
        parameter->offset = (uint32_t)(offsetof(HostPhrase, arguments) + sizeof(Expression) * i);
        memcpy(parameter->name, hook->parameters[i], strlen(hook->parameters[i]));
    }
}

static bool hook_is(const sand_hook *hook, Part part) {
    return (part == PART_EFFECT && hook->kind == SAND_EFFECT) ||
           (part == PART_CONDITION && hook->kind == SAND_CONDITION) ||
           (part == PART_NUMBER && hook->kind == SAND_NUMBER);
}

const Term *host_term_find(Loader *loader, Part part, const char *name) {
    const Game *game = &loader_game(loader)->base;
    for (uint32_t i = 0; i < game->hooks.count; i++) {
        const sand_hook *hook = &game->hooks.items[i];
        AbilityLoading *loading = hook_is(hook, part) && strcmp(hook->name, name) == 0 ? ability_loading(loader) : NULL;
        if (!loading) continue;
        if (!loading->host_words) loading->host_words = arena_new(loader->arena, game->hooks.count, sizeof(HostWord));
        if (!loading->host_words) return NULL;
        if (!loading->host_words[i].hook) host_word_make(&loading->host_words[i], hook);
        return &loading->host_words[i].term;
    }
    return NULL;
}

void host_terms_suggest(const Game *game, Part part, Suggestion *suggestion) {
    EACH(const sand_hook, hook, game->hooks)
        if (hook_is(hook, part)) suggestion_offer(suggestion, hook->name);
}
