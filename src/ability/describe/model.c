// Rules text for what the genres share: damage, healing, resources and the ways for a game to end.
#include "ability/describe/model.h"

#include "ability/cost.h"
#include "ability/endings.h"

void say_damage_amount(AbilityDescriber *describer, const DamageEffect *damage, Num low, Num high) {
    const bool is_constant = !damage->min.phrase.term && !damage->max.phrase.term;
    const bool leads = is_constant || (damage->is_fixed && number_leads(describer, &damage->min));
    if (is_constant && low != high) {
        say_num(describer, low);
        say_text(describer, " to ");
    }
    if (leads) {
        say_number(describer, is_constant ? &(Expression){.constant = high} : &damage->min);
        say_text(describer, " ");
    }
    if (damage->has_kind) {
        say_definition(describer, &damage->kind->definition);
        say_text(describer, " ");
    }
    say_text(describer, "damage");
    if (leads) return;
    say_text(describer, damage->is_fixed ? " equal to " : " between ");
    say_number(describer, &damage->min);
    if (damage->is_fixed) return;
    say_text(describer, " and ");
    say_number(describer, &damage->max);
}

static void say_damage_effect(AbilityDescriber *describer, const void *argument, TargetMention *mention) {
    const DamageEffect *damage = argument;
    say_text(describer, "deal ");
    say_damage_amount(describer, damage, damage->min.constant, damage->max.constant);
    say_target(describer, " to ", mention);
}

void say_heal_effect(AbilityDescriber *describer, const void *argument, TargetMention *mention) {
    say_text(describer, "restore ");
    say_amount(describer, &((const HealEffect *)argument)->amount, "health");
    say_target(describer, " to ", mention);
}

static const char *resource_wording(const Resource *resource) {
    return resource->definition.name ? resource->definition.name : resource->definition.id;
}

static void say_resource_amount(AbilityDescriber *describer, const Resource *resource, const Expression *amount,
                                const char *sign) {
    say_text(describer, sign);
    say_amount(describer, amount, resource_wording(resource));
}

// "1 coins" reads badly, and a name's singular is not known. "+1 coins" reads well whether or not it is a plural.
static bool amounts_need_signs(const Cost *amounts) {
    bool needs = false;
    EACH(const StatChange, part, amounts->others) {
        const char *name = resource_wording(part->name.resource);
        if (part->amount.phrase.term) return false;
        needs |= part->amount.constant == NUM_ONE && *name && name[strlen(name) - 1] == 's';
    }
    return needs && !amounts->amount.phrase.term;
}

// "3 gold and 2 wood"
static void say_resource_amounts(AbilityDescriber *describer, const Cost *amounts, const char *sign) {
    const ModelGame *game = &describer->game->model;
    const bool has_default = game->resource_count && (!expression_is_zero(&amounts->amount) || !amounts->others.count);
    const uint32_t count = amounts->others.count + has_default;
    uint32_t said = has_default;
    if (has_default) say_resource_amount(describer, game->all_resources[0], &amounts->amount, sign);
    EACH(const StatChange, part, amounts->others) {
        say_separator(describer, said++, count, " and ");
        say_resource_amount(describer, part->name.resource, &part->amount, sign);
    }
}

// Where the seats are all on one side, it does not matter whose the target is.
static void say_wallet_verb(AbilityDescriber *describer, TargetMention *mention, const char *verb) {
    if (describer->game->base.ruleset->language->wallets_of)
        say_text(describer, verb);
    else
        say_seat_verb(describer, mention, verb);
}

static void say_gain_effect(AbilityDescriber *describer, const void *argument, TargetMention *mention) {
    const bool has_signs = amounts_need_signs(argument);
    say_wallet_verb(describer, mention, has_signs ? "get " : "gain ");
    say_resource_amounts(describer, argument, has_signs ? "+" : "");
}

static void say_spend_effect(AbilityDescriber *describer, const void *argument, TargetMention *mention) {
    const bool has_signs = amounts_need_signs(argument);
    say_wallet_verb(describer, mention, has_signs ? "get " : "lose ");
    say_resource_amounts(describer, argument, has_signs ? "-" : "");
}

static void say_win_effect(AbilityDescriber *describer, const void *argument, TargetMention *mention) {
    (void)argument;
    say_seat_verb(describer, mention, "win the game");
}

static void say_lose_effect(AbilityDescriber *describer, const void *argument, TargetMention *mention) {
    (void)argument;
    say_seat_verb(describer, mention, "lose the game");
}

static void say_end_effect(AbilityDescriber *describer, const void *argument, TargetMention *mention) {
    (void)argument, (void)mention;
    say_text(describer, "end the game");
}

const EffectWording *model_effect_wording(const Phrase *effect) {
    static const EffectWording damage = {"damage", say_damage_effect}, heal = {"heal", say_heal_effect};
    static const EffectWording others[] = {{"gain", say_gain_effect},
                                           {"spend", say_spend_effect},
                                           {"win", say_win_effect},
                                           {"lose", say_lose_effect},
                                           {"end", say_end_effect}};
    // A ruleset has its own `damage` and `heal`, so these two are known by their arguments.
    const Shape *shape = effect->term->argument ? effect->term->argument->shape : NULL;
    if (shape == &heal_effect_shape) return &heal;
    for (; shape; shape = shape->base)
        if (shape == &damage_base_shape) return &damage;
    for (size_t i = 0; i < COUNT_OF(others); i++)
        if (phrase_is(effect, others[i].term)) return &others[i];
    return NULL;
}

// Its `name`, or else its conditions as the seat reads them.
static void write_ending_text(State *state, const Ending *ending, int32_t seat, bool with_values, JsonWriter *writer,
                              const char *key) {
    static const Wordings plain = {.noun = "entity"};
    const Wordings *wordings = language_of(state)->wordings;
    Firing firing = seat_firing(state, seat);
    Buffer text = {.allocator = &state->game->allocator};
    AbilityDescriber describer = describer_new((const AbilityGame *)state->game, wordings ? wordings : &plain, &text);
    describer.self_is_seat = true;
    describer.firing = with_values ? &firing : NULL;
    if (ending->name)
        say_text(&describer, ending->name);
    else
        say_conditions(&describer, &ending->when, "you");
    describer_write(&describer, writer, key);
}

static void write_ending_list(State *state, const EndingList *list, bool with_values, JsonWriter *writer,
                              const char *key) {
    EACH(const Ending, ending, *list) {
        for (int32_t seat = 0; seat < state->seats.count; seat++) {
            if (!ending_is_for(ending, seat)) continue;
            json_begin_object(writer, NULL);
            json_write_int(writer, "seat", seat);
            write_ending_text(state, ending, seat, with_values, writer, key);
            json_write_bool(writer, "named", ending->name != NULL);
            json_write_bool(writer, "for_all", !ending->seats.count);
            json_end_object(writer);
        }
    }
}

void endings_write(State *state, int32_t viewer, JsonWriter *writer) {
    // Where a ruleset hides things, a value might tell of them.
    const bool with_values = viewer == SAND_ALL_SEEING || !state->game->ruleset->censor;
    const Endings *both[] = {endings_of_game(state), endings_of_level(state)};
    for (size_t i = 0; i < COUNT_OF(both); i++) {
        write_ending_list(state, &both[i]->wins, with_values, writer, "win");
        write_ending_list(state, &both[i]->losses, with_values, writer, "lose");
        write_ending_list(state, &both[i]->ends, with_values, writer, "end");
    }
}

sand_result endings_query_answer(State *state, int32_t viewer, const Json *arguments, JsonWriter *writer) {
    (void)arguments;
    json_begin_array(writer, NULL);
    if (language_of(state)) endings_write(state, viewer, writer);
    json_end_array(writer);
    return state->error;
}
