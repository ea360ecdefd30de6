// A seat's view of the state.
#include "rulesets/cards/view/view.h"

#include "ability/run/stats.h"
#include "ability/terms.h"
#include "rulesets/cards/rules/choices.h"
#include "rulesets/cards/rules/intents.h"
#include "rulesets/cards/rules/market.h"
#include "rulesets/cards/rules/supply.h"
#include "rulesets/cards/rules/zones.h"
#include "rulesets/cards/view/text.h"

#include <string.h>

static void write_held_status(JsonWriter *writer, const HeldStatus *held) {
    json_begin_object(writer, NULL);
    json_write_string(writer, "id", held->status->definition.id);
    json_write_num(writer, "value", held->value);
    json_write_int(writer, "duration", held->duration);
    json_end_object(writer);
}

// Statuses that stack by `add` show as one entry, wherever their parts come from. False for all but the first part.
static bool sum_parts(Duel *duel, const StatusWalk *part, uint32_t place, HeldStatus *sum) {
    *sum = part->held;
    if (sum->status->stack != STACK_ADD) return true;
    uint32_t other = 0;
    for (StatusWalk walk = card_statuses(part->card); card_next_status(duel, &walk); other++) {
        if (walk.held.status != sum->status || other == place) continue;
        if (other < place) return false;
        sum->value = num_add(sum->value, walk.held.value);
        sum->duration = until_longer(sum->duration, walk.held.duration);
    }
    return true;
}

static void describe_card_statuses(Duel *duel, const Card *card, JsonWriter *writer) {
    const Status *protected = duel_game(duel)->protected_status;
    bool unlisted = !(card->flags & KEYWORD_PROTECTED) && card_is_protected(duel, card);
    json_begin_array(writer, "statuses");
    uint32_t place = 0;
    for (StatusWalk walk = card_statuses(card); card_next_status(duel, &walk); place++) {
        HeldStatus sum;
        if (sum_parts(duel, &walk, place, &sum)) write_held_status(writer, &sum);
    }
    if (unlisted) write_held_status(writer, &(HeldStatus){.status = protected, .value = NUM_ONE});
    json_end_array(writer);
}

static bool is_first_mention(const Duel *duel, const Card *card, const CardChange *change) {
    if (traits_have(&card->template->traits, change->word)) return false;
    const CardChanges *const lists[] = {&duel->changes, &duel->auras};
    const uint32_t firsts[] = {card->first_change, card->first_aura};
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        for (uint32_t link = firsts[i]; link; link = lists[i]->items[link - 1].next) {
            const CardChange *other = &lists[i]->items[link - 1];
            if (other->kind == CHANGE_ADD_TRAIT && other->word == change->word) return other == change;
        }
    return false;
}

static void describe_added_traits(const Duel *duel, const Card *card, const CardChanges *changes, uint32_t link,
                                  JsonWriter *writer) {
    for (; link; link = changes->items[link - 1].next) {
        const CardChange *change = &changes->items[link - 1];
        if (change->kind == CHANGE_ADD_TRAIT && is_first_mention(duel, card, change) &&
            card_has_trait(duel, card->id, change->word))
            json_write_string(writer, NULL, words_text(&duel->base.base.game->words, change->word));
    }
}

static void describe_traits(const Duel *duel, const Card *card, JsonWriter *writer) {
    json_begin_array(writer, "traits");
    EACH(const Word, trait, card->template->traits)
        if (card_has_trait(duel, card->id, *trait))
            json_write_string(writer, NULL, words_text(&duel->base.base.game->words, *trait));
    describe_added_traits(duel, card, &duel->changes, card->first_change, writer);
    describe_added_traits(duel, card, &duel->auras, card->first_aura, writer);
    json_end_array(writer);
}

static void describe_seat(const Duel *duel, const Card *card, JsonWriter *writer) {
    const CardSeat *seat = &duel->seats[card->seat];
    json_write_int(writer, "mana", seat->mana);
    json_write_int(writer, "mana_max", seat->mana_max);
    json_write_int(writer, "hand", seat->piles[ZONE_HAND].count);
    json_write_int(writer, "deck", seat->piles[ZONE_DECK].count);
    json_write_int(writer, "secrets", seat->piles[ZONE_SECRETS].count);
    json_write_int(writer, "extra_draw", seat->extra_draw);
    json_write_int(writer, "fatigue", seat->fatigue);
    if (duel_seat_is_scripted(duel, card->seat)) json_write_bool(writer, "scripted", true);
    if (duel_rules(duel)->seats_attack) json_write_int(writer, "attack", card->attack);
}

void card_describe_cost(const Duel *duel, const CardTemplate *template, int32_t mana, JsonWriter *writer) {
    const Price price = fixed_price(&(Cost){.amount.constant = NUM(mana), .others = template->cost.others});
    price_describe(duel->base.base.game, &price, writer, "cost", "costs");
    if (template->cost.mana == COST_X) json_write_bool(writer, "costs_x", true);
    if (!duel_game(duel)->sale_zones) return;
    const Price to_buy = fixed_price(&template->price);
    price_describe(duel->base.base.game, &to_buy, writer, "price", "prices");
}

static void describe_face(const Duel *duel, const Card *card, int32_t viewer, JsonWriter *writer) {
    json_write_string(writer, "zone", card_zone_name(duel_game(duel), card->zone));
    json_write_string(writer, "type", card_type_names[card_type(card)]);
    json_write_int(writer, "attack", card->attack);
    card_describe_cost(duel, card->template, card->cost, writer);
    if (card->zone == ZONE_BOARD) json_write_cell(writer, "slot", zone_cell_of(duel_game(duel), card->slot));
    if (card->partner) json_write_int(writer, card->zone == ZONE_BOARD ? "equipment" : "bearer", card->partner);
    if (card->conditions & CARD_RETURNING) json_write_bool(writer, "returning", true);
    if ((duel_game(duel)->ordered_zones & BIT(card->zone)) && viewer == SAND_ALL_SEEING)
        json_write_int(writer, "order", card->order);
    json_write_string(writer, "text", card->template->text);
    json_write_string(writer, "rules_text", card->template->rules_text);
}

static void describe_intent(Duel *duel, const Card *card, JsonWriter *writer) {
    const Ability *move = card_intent(card);
    const IntentDamage damage = intent_damage(duel, card);
    json_begin_object(writer, "intent");
    if (move->id) json_write_string(writer, "id", words_text(&duel_state(duel)->game->words, move->id));
    if (move->name) json_write_string(writer, "name", move->name);
    card_text_write_ability(duel, card_type(card), move, false, writer, "text");
    if (damage.victim) {
        json_write_int(writer, "damage", damage.amount);
        json_write_int(writer, "times", damage.times);
    }
    json_end_object(writer);
}

void card_describe(Duel *duel, const Card *card, int32_t viewer, JsonWriter *writer) {
    json_write_int(writer, "id", card->id);
    json_write_string(writer, "template", card->template->definition.id);
    if (!zone_is_shared(duel, card->zone)) json_write_int(writer, "seat", card->seat);
    json_write_int(writer, "health", card_health(card));
    json_write_int(writer, "max_health", card->max_health);
    if (card->zone == ZONE_SEAT)
        describe_seat(duel, card, writer);
    else
        describe_face(duel, card, viewer, writer);
    json_write_bool(writer, "exhausted", card_is_exhausted(card));
    if (card_intent(card)) describe_intent(duel, card, writer);
    describe_card_statuses(duel, card, writer);
    describe_traits(duel, card, writer);
    counters_describe(duel_state(duel), card->id, &card->template->stats, writer, "stats");
}

static void describe_option(Duel *duel, uint32_t place, JsonWriter *writer) {
    const Subject option = duel->choice.options.items[place];
    const Command command = choice_command(duel, place);
    json_begin_object(writer, NULL);
    json_write_int(writer, command.target ? "target" : "option",
                   command.target ? (int64_t)command.target : command.index);
    if (choice_is_of_options(duel)) {
        const CardTask *task = &duel->choice.task;
        card_text_write_ability(duel, card_type(card_at(duel, task->self)),
                                card_ability(task->ability)->options.items[option], false, writer, "text");
    } else if (subject_is_slot(option)) {
        json_write_int(writer, "seat", subject_slot_seat(option));
        json_write_cell(writer, "slot", zone_cell_of(duel_game(duel), subject_slot(option)));
    } else {
        json_write_string(writer, "template", card_subject_template(duel, option)->definition.id);
    }
    json_end_object(writer);
}

// A seat that is asked among hidden cards sees them here, and only here.
static void describe_choice(Duel *duel, int32_t viewer, JsonWriter *writer) {
    const PendingChoice *choice = &duel->choice;
    if (!choice->task.ability || (viewer != SAND_ALL_SEEING && viewer != choice->task.seat)) return;
    json_begin_object(writer, "choice");
    const Card *asker = card_at(duel, choice->task.self);
    const bool is_seen = !card_is_hidden(asker, viewer);
    const char *own_text = is_seen ? card_text_of_choice(duel) : NULL;
    if (is_seen) json_write_int(writer, "entity", asker->id);
    if (own_text)
        json_write_string(writer, "text", own_text);
    else
        card_text_write_ability(duel, is_seen ? card_type(asker) : TYPE_CHARACTER, choice->task.ability, false, writer,
                                "text");
    json_write_int(writer, "left", choice->left);
    if (card_ability(choice->task.ability)->optional && choice_is_of_options(duel))
        json_write_bool(writer, "optional", true);
    if (choice_may_stop(duel)) json_write_bool(writer, "may_stop", true);
    json_begin_array(writer, "options");
    for (uint32_t place = 0; place < choice->options.count; place++) describe_option(duel, place, writer);
    json_end_array(writer);
    json_end_object(writer);
}

// A `count` can reach into hands and decks, and so can a host's number.
static bool expression_may_read_hidden_cards(const Expression *expression) {
    const Term *term = expression->phrase.term;
    if (!term || !term->argument || term_is_stat(term) || phrase_is(&expression->phrase, "status_value")) return false;
    if (term->argument->codec == &expression_codec)
        return expression_may_read_hidden_cards(expression->phrase.argument);
    if (term->argument->type != FIELD_LIST) return true;
    EACH(const Expression, operand, *(const Expressions *)expression->phrase.argument)
        if (expression_may_read_hidden_cards(operand)) return true;
    return false;
}

static bool scores_are_visible(State *state, int32_t viewer) {
    const Duel *duel = duel_of(state);
    if (viewer == SAND_ALL_SEEING || state->outcome != SAND_PLAYING) return true;
    return !expression_may_read_hidden_cards(&duel_level(duel)->shared.endings.score) &&
           !expression_may_read_hidden_cards(&duel_game(duel)->base.endings.score);
}

static const char *phase_name(Duel *duel) {
    const CardRules *rules = duel_rules(duel);
    if (duel->mulligans) return "mulligan";
    return rules->phases.count ? words_text(&duel_state(duel)->game->words, rules->phases.items[duel->phase].id)
                               : "main";
}

// How many cards each declared zone has, which is no secret even where the cards are.
static void describe_declared_zones(const Duel *duel, JsonWriter *writer) {
    const CardGame *game = duel_game(duel);
    if (!game->zones.count) return;
    json_begin_object(writer, "zones");
    for (CardZone zone = ZONE_FIRST_DECLARED; zone < ZONE_FIRST_DECLARED + game->zones.count; zone++) {
        const Definition *definition = &declared_zone(game, zone)->definition;
        const int32_t owners = zone_is_shared(duel, zone) ? 1 : duel_seat_count(duel);
        json_begin_object(writer, definition->id);
        json_write_string(writer, "name", definition->name ? definition->name : definition->id);
        json_write_bool(writer, "shared", zone_is_shared(duel, zone));
        json_write_bool(writer, "for_sale", declared_zone(game, zone)->for_sale);
        json_begin_array(writer, "counts");
        for (int32_t seat = 0; seat < owners; seat++) json_write_int(writer, NULL, pile_of(duel, seat, zone)->count);
        json_end_array(writer);
        json_end_object(writer);
    }
    json_end_object(writer);
}

void cards_describe(State *state, int32_t viewer, JsonWriter *writer) {
    Duel *duel = duel_of(state);
    json_write_int(writer, "seat", duel_seat_to_act(duel));
    json_write_int(writer, "active", duel->active);
    json_write_int(writer, "first", duel->first);
    json_write_bool(writer, "pending", duel_is_pending(duel));
    json_write_string(writer, "phase", phase_name(duel));
    describe_declared_zones(duel, writer);
    if (duel->rolled) json_write_num(writer, "rolled", duel->rolled);
    counters_describe(state, 0, &(CounterValues){0}, writer, "stats");
    if (scores_are_visible(state, viewer))
        seats_describe_model(state, writer);
    else
        wallets_describe(state, writer);
    describe_choice(duel, viewer, writer);
    json_begin_array(writer, "entities");
    EACH(const Card, card, duel->cards) {
        if (card_is_hidden(card, viewer)) continue;
        json_begin_object(writer, NULL);
        card_describe(duel, card, viewer, writer);
        json_end_object(writer);
    }
    json_end_array(writer);
}

void cards_list_entities(State *state, int32_t viewer, EntityViews *out) {
    const Duel *duel = duel_of(state);
    EACH(const Card, card, duel->cards) {
        sand_entity *view = card_is_hidden(card, viewer) ? NULL : STATE_PUSH(state, *out);
        if (!view) continue;
        const Cell cell = zone_cell_of(duel_game(duel), card->slot);
        *view = (sand_entity){.id = card->id,
                              .template_name = card->template->definition.word,
                              .zone = duel_game(duel)->zone_words[card->zone],
                              .seat = card_subject_seat(duel, card->id),
                              .target = card->partner,
                              .x = NUM(cell.column),
                              .y = NUM(cell.row),
                              .previous_x = NUM(cell.column),
                              .previous_y = NUM(cell.row),
                              .health = NUM(card_health(card)),
                              .max_health = NUM(card->max_health)};
    }
}

static bool answer_whole(Num *out, int64_t value) {
    *out = NUM(value);
    return true;
}

bool cards_get(State *state, int32_t viewer, Id entity, const char *name, Num *out) {
    const Duel *duel = duel_of(state);
    const Card *card = card_find(duel, entity);
    if (entity && (!card || card_is_hidden(card, viewer))) return false;
    if (strcmp(name, "seat") == 0)
        return answer_whole(out, card ? card_subject_seat(duel, entity) : duel_seat_to_act(duel));
    if (card && strcmp(name, "exhausted") == 0) return answer_whole(out, card_is_exhausted(card));
    if (!card && strcmp(name, "pending") == 0) return answer_whole(out, duel_is_pending(duel));
    if (!card && strcmp(name, "empty_piles") == 0) return answer_whole(out, supply_empty_piles(duel_of(state)));
    if (!card && strcmp(name, "paired") == 0) return answer_whole(out, level_pairs_seeds(duel_level(duel)));
    return stat_get_named(state, entity, name, out);
}
