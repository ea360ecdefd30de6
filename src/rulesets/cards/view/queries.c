// What a view can ask besides the state: the catalog, one card in full, and who plays what.
#include "ability/describe/describe.h"
#include "ability/entity_query.h"
#include "rulesets/cards/rules/choices.h"
#include "rulesets/cards/rules/commands.h"
#include "rulesets/cards/rules/play.h"
#include "rulesets/cards/view/text.h"
#include "rulesets/cards/view/view.h"

static void describe_printed(const Words *words, const CardTemplate *template, JsonWriter *writer) {
    json_begin_array(writer, "traits");
    EACH(const Word, trait, template->traits) json_write_string(writer, NULL, words_text(words, *trait));
    json_end_array(writer);
    json_begin_array(writer, "statuses");
    EACH(const PrintedStatus, printed, template->statuses)
        json_write_string(writer, NULL, printed->status->definition.id);
    json_end_array(writer);
}

static sand_result answer_cards(State *state, int32_t viewer, const Json *arguments, JsonWriter *writer) {
    (void)viewer, (void)arguments;
    const Section *templates = &duel_game(duel_of(state))->templates;
    json_begin_array(writer, NULL);
    for (uint32_t i = 0; i < templates->count; i++) {
        const CardTemplate *template = section_at(templates, i);
        json_begin_object(writer, NULL);
        json_write_string(writer, "template", template->definition.id);
        json_write_string(writer, "name",
                          template->definition.name ? template->definition.name : template->definition.id);
        json_write_string(writer, "type", card_type_names[template->type]);
        card_describe_cost(duel_of(state), template, template_printed_cost(template), writer);
        json_write_int(writer, "attack", template->attack);
        json_write_int(writer, "health", template->health);
        describe_printed(&state->game->words, template, writer);
        json_begin_array(writer, "keywords");
        EACH(const Text, keyword, template->keywords) json_write_string(writer, NULL, *keyword);
        json_end_array(writer);
        json_write_string(writer, "text", template->text);
        json_write_string(writer, "rules_text", template->rules_text);
        json_end_object(writer);
    }
    json_end_array(writer);
    return SAND_OK;
}

static sand_result answer_card_statuses(State *state, int32_t viewer, const Json *arguments, JsonWriter *writer) {
    (void)viewer, (void)arguments;
    const Section *statuses = &duel_game(duel_of(state))->base.statuses;
    json_begin_object(writer, NULL);
    for (uint32_t i = 0; i < statuses->count; i++) {
        const Status *status = section_at(statuses, i);
        json_begin_array(writer, status->definition.id);
        for (uint32_t field = 0; field < card_status_shape.count; field++) {
            const Field *flag = &card_status_shape.fields[field];
            if (status->flags & (uint32_t)flag->max) json_write_string(writer, NULL, flag->detail);
        }
        EACH(const Ability *const, ability, status->abilities)
            card_text_write_ability(duel_of(state), TYPE_CHARACTER, *ability, true, writer, NULL);
        json_end_array(writer);
    }
    json_end_object(writer);
    return SAND_OK;
}

// Whether the ability begins by asking among things that every seat sees, with nothing left to chance. A view can then
// try it on a copy of the state and show the question, as that tells the player nothing new.
static bool asks_openly(const Ability *ability) {
    static const char *const open_targets[] = {"ask", "board", "discard", "equipped", "market", "seats", "slots"};
    if (!card_ability(ability)->asks || card_ability(ability)->by.seats || !expression_is_one(&ability->chance))
        return false;
    if (phrase_is(&ability->pick, "random")) return false;
    if (phrase_is(&ability->pick, "ask") && !expression_is_zero(&((const AskPick *)ability->pick.argument)->among))
        return false;
    for (size_t i = 0; i < COUNT_OF(open_targets); i++)
        if (phrase_is(&ability->target, open_targets[i])) return true;
    return false;
}

static void describe_card_abilities(Duel *duel, const Card *card, const HeldAbilities *list, JsonWriter *writer,
                                    const char *key) {
    json_begin_array(writer, key);
    for (uint32_t i = 0; i < list->count; i++) {
        const Ability *ability = list->items[i].ability;
        json_begin_object(writer, NULL);
        if (ability->id) json_write_string(writer, "id", words_text(&duel_state(duel)->game->words, ability->id));
        if (ability->name) json_write_string(writer, "name", ability->name);
        json_write_string(writer, "trigger", ability->trigger.term ? ability->trigger.term->name : "activate");
        const bool whole = ability->trigger.term || card_ability(ability)->cost.count;
        card_text_write_ability(duel, card_type(card), ability, whole, writer, "text");
        if (asks_openly(ability)) json_write_string(writer, "asks_among", ability->target.term->name);
        json_end_object(writer);
    }
    json_end_array(writer);
}

static void describe_command(const State *state, const Command *command, JsonWriter *writer) {
    json_begin_object(writer, NULL);
    json_write_string(writer, "do", words_text(&state->game->words, command->kind));
    json_write_int(writer, "entity", command->entity);
    if (command->name) json_write_string(writer, "ability", words_text(&state->game->words, command->name));
    if (command->flags & SAND_HAS_INDEX) json_write_int(writer, "option", command->index);
    if (command->flags & SAND_HAS_CELL)
        json_write_point(writer, "slot", (Point){NUM(command->column), NUM(command->row)});
    if (command->target) json_write_int(writer, "target", command->target);
    json_end_object(writer);
}

static void describe_commands(State *state, const Card *card, int32_t viewer, JsonWriter *writer) {
    Commands legal = {0};
    const int32_t seat = zone_is_shared(duel_of(state), card->zone) ? duel_seat_to_act(duel_of(state)) : card->seat;
    if (state->outcome == SAND_PLAYING && (viewer == SAND_ALL_SEEING || viewer == seat))
        cards_list_legal(state, seat, &legal);
    json_begin_array(writer, "commands");
    EACH(const Command, command, legal)
        if (command->entity == card->id) describe_command(state, command, writer);
    json_end_array(writer);
    array_free(&state->game->allocator, &legal.raw);
}

void cards_describe_entity(State *state, int32_t viewer, Id entity, JsonWriter *writer) {
    Duel *duel = duel_of(state);
    const Card *card = card_at(duel, entity);
    card_describe(duel, card, viewer, writer);
    HeldAbilities list;
    card_list_abilities(duel, card, UINT32_MAX, &list);
    describe_card_abilities(duel, card, &list, writer, "abilities");
    activation_list(duel, card, &list);
    describe_card_abilities(duel, card, &list, writer, "uses");
    describe_commands(state, card, viewer, writer);
}

static sand_result answer_seats(State *state, int32_t viewer, const Json *arguments, JsonWriter *writer) {
    (void)arguments;
    const Duel *duel = duel_of(state);
    const CardLevel *level = duel_level(duel);
    json_begin_object(writer, NULL);
    json_write_int(writer, "first", duel->first);
    json_write_bool(writer, "paired", level_pairs_seeds(level));
    json_write_int(writer, "columns", duel_rules(duel)->columns);
    json_write_int(writer, "rows", duel_rules(duel)->rows);
    json_write_bool(writer, "scored",
                    !expression_is_zero(&level->shared.endings.score) ||
                        !expression_is_zero(&duel_game(duel)->base.endings.score));
    json_begin_array(writer, "phases");
    for (uint32_t i = 0; i < duel_rules(duel)->phases.count; i++)
        json_write_string(writer, NULL, words_text(&state->game->words, duel_rules(duel)->phases.items[i].id));
    json_end_array(writer);
    json_begin_array(writer, "seats");
    for (int32_t seat = 0; seat < level->seat_count; seat++) {
        const Deck *deck = level->setups[seat].deck;
        const Card *hero = card_find(duel, pile_of(duel, seat, ZONE_HERO)->first);
        const bool known = viewer == SAND_ALL_SEEING || viewer == seat || duel_rules(duel)->open_decks;
        json_begin_object(writer, NULL);
        json_write_int(writer, "id", seat_id(seat));
        json_write_string(writer, "deck", deck && known ? deck->definition.id : NULL);
        json_write_string(writer, "hero", hero ? hero->template->definition.id : NULL);
        json_end_object(writer);
    }
    json_end_array(writer);
    json_end_object(writer);
    return SAND_OK;
}

const Query card_queries[CARD_QUERY_COUNT] = {
    {"cards", "Every template as printed, with its rules text.", answer_cards},
    ENTITY_QUERY("its abilities and its legal commands"),
    {"seats", "Who went first, the board, the phases, whether there is a score, and each seat's deck and hero.",
     answer_seats},
    {"statuses", "For each status, sentences that say what its flags and abilities do.", answer_card_statuses},
};
