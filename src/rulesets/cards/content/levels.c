// The fields of decks, duels and set positions.
#include "rulesets/cards/content/content.h"

static const Field copies_field = {.type = FIELD_INT, .size = sizeof(int32_t), .max = DECK_LIMIT};
static const Field template_list = {
    .type = FIELD_LIST, .size = sizeof(CardTemplates), ITEMS(const CardTemplate *, CARD_TEMPLATE_REF)};

static bool load_entry(Loader *loader, const Json *item, bool listed, DeckEntry *entry) {
    entry->copies = 1;
    const Json *name = listed ? item : json_new(loader->scratch, JSON_STRING, item->key, item);
    entry->template = name ? loader_resolve(loader, "templates", name) : NULL;
    return (listed || load_field(loader, &copies_field, item, &entry->copies)) && entry->template;
}

static bool comes_first(const void *first, const void *second, void *context) {
    (void)context;
    return ((const DeckEntry *)first)->template->definition.index <
           ((const DeckEntry *)second)->template->definition.index;
}

static bool load_entries(Loader *loader, const Field *field, const Json *value, void *slot) {
    (void)field;
    if (value->type != JSON_OBJECT && value->type != JSON_ARRAY)
        return problem_error(loader->problems, value, "wrong_type", "expected a map such as {wolf: 2}, not %s",
                             json_type_name(value->type));
    DeckEntry *entries = arena_new(loader->arena, value->count, sizeof *entries);
    if (!entries || !loader_spend(loader, value, value->count)) return false;
    uint32_t count = 0;
    bool loaded = true;
    for (uint32_t i = 0; i < value->count; i++)
        if (value->items[i]->type != JSON_NULL)
            loaded &= load_entry(loader, value->items[i], value->type == JSON_ARRAY, &entries[count++]);
    if (!loaded || !count) return loaded;
    sort_items(entries, count, sizeof *entries, comes_first, NULL);
    *(DeckEntries *)slot = (DeckEntries){entries, count};
    return true;
}

static void hash_entries(Hasher *hasher, const Words *words, const Field *field, const void *slot) {
    (void)words, (void)field;
    EACH(const DeckEntry, entry, *(const DeckEntries *)slot) {
        hasher_add(hasher, entry->template->definition.hash);
        hasher_add(hasher, (uint64_t)entry->copies);
    }
}

static void describe_entries(Schema *schema, const Field *field) {
    (void)field;
    JsonWriter *writer = schema->writer;
    json_begin_array(writer, "anyOf");
    json_begin_object(writer, NULL);
    json_write_string(writer, "type", "object");
    json_begin_object(writer, "additionalProperties");
    schema_field(schema, &copies_field);
    json_end_object(writer);
    json_end_object(writer);
    json_begin_object(writer, NULL);
    schema_field(schema, &template_list);
    json_end_object(writer);
    json_end_array(writer);
}

const Codec deck_entries_codec = {.load = load_entries, .hash = hash_entries, .schema = describe_entries};

static const Field deck_fields[] = {
    {"hero", CARD_TEMPLATE_REF, AT(Deck, hero), "Its seat's hero, in play from the start."},
    {"cards", FIELD_CUSTOM, AT(Deck, cards), "How many copies of each card.", .codec = &deck_entries_codec},
    {"random", FIELD_INT, AT(Deck, random), "How many more are drawn from the catalog for each game; a card can recur.",
     .max = DECK_LIMIT},
    {"where", PHRASES(PART_CONDITION), AT(Deck, where), "Which templates those are drawn from."},
};

static void finish_deck(Loader *loader, const Json *value, void *object) {
    Deck *deck = object;
    int64_t size = deck->random;
    EACH(const DeckEntry, entry, deck->cards) size += entry->copies;
    if (size > DECK_LIMIT)
        problem_error(loader->problems, value, "limit", "more than the limit of %d cards in a deck", DECK_LIMIT);
    deck->size = (uint32_t)size;
}

const Shape card_deck_shape = {"deck", "The cards that a seat is dealt.", SHAPE_OF(Deck, deck_fields),
                               .finish = finish_deck};

static const Field card_placement_fields[] = {
    {"template", CARD_TEMPLATE_REF, AT(CardPlacement, template), "Which card.", .flags = FIELD_REQUIRED},
    {"slot", FIELD_CELL, AT(CardPlacement, cell), "Its [column, row]; by default the first free slot."},
    {"damage", FIELD_INT, AT(CardPlacement, damage), "How much it has taken.", .max = AMOUNT_LIMIT},
    {"exhausted", FIELD_BOOL, AT(CardPlacement, exhausted), "It is not ready."},
    {"statuses", PRINTED_STATUSES, AT(CardPlacement, statuses), "Statuses that it has been given."},
    {"equipment", CARD_TEMPLATE_REF, AT(CardPlacement, equipment), "What it wears."},
};

static void finish_card_placement(Loader *loader, const Json *value, void *object) {
    (void)loader;
    ((CardPlacement *)object)->source = value;
}

static const Shape card_placement_shape = {"placement", "A card on the board of a position.",
                                           SHAPE_OF(CardPlacement, card_placement_fields), .shorthand = "template",
                                           .finish = finish_card_placement};

#define SEAT_HEALTH                                                                                               \
    {                                                                                                             \
        "health", FIELD_INT, AT(SeatSetup, health), "By default rules.health.", .min = 1, .max = AMOUNT_LIMIT,    \
                                                                                .implied = card_rule_of_that_name \
    }
#define PILE(name, member, help) \
    { name, FIELD_LIST, AT(SeatSetup, member), help, ITEMS(const CardTemplate *, CARD_TEMPLATE_REF) }

#define SEAT_SCRIPTED \
    { "scripted", FIELD_BOOL, AT(SeatSetup, scripted), "Content plays it: its turns are intents and triggers." }
#define SEAT_BOARD                                                                                 \
    {                                                                                              \
        "board", FIELD_LIST, AT(SeatSetup, board), "They fill the slots in order, and are ready.", \
            ITEMS(CardPlacement, FIELD_STRUCT, .shape = &card_placement_shape)                     \
    }

static const Field dealt_seat_fields[] = {
    {"deck", FIELD_REF, AT(SeatSetup, deck), "What it is dealt.", .section = "decks"},
    {"without", FIELD_LIST, AT(SeatSetup, without), "Each copy of these is dealt as another card of the deck.",
     ITEMS(const CardTemplate *, CARD_TEMPLATE_REF)},
    {"hero", CARD_TEMPLATE_REF, AT(SeatSetup, hero), "By default the deck's."},
    SEAT_HEALTH,
    {"start_hand", FIELD_INT, AT(SeatSetup, start_hand), "-1 is rules.start_hand.", .initial = -1, .min = -1,
     .max = DECK_LIMIT, .implied = card_rule_of_that_name},
    SEAT_SCRIPTED,
    SEAT_BOARD,
};

static const Field position_fields[] = {
    SEAT_HEALTH,
    {"mana", FIELD_INT, AT(SeatSetup, mana), "What it has left.", .max = AMOUNT_LIMIT},
    {"mana_max", FIELD_INT, AT(SeatSetup, mana_max), "What it was refilled to, if that is more.", .max = AMOUNT_LIMIT},
    {"hero", CARD_TEMPLATE_REF, AT(SeatSetup, hero), "Its hero."},
    SEAT_BOARD,
    PILE("secrets", secrets, "The oldest first."),
    PILE("hand", hand, "Its hand."),
    PILE("deck", pile, "In draw order."),
    PILE("discard", discard, "Its discard pile."),
    PILE("market", market, "Cards for the market, which all seats share."),
    SEAT_SCRIPTED,
};

static void finish_seat_setup(Loader *loader, const Json *value, void *object) {
    SeatSetup *setup = object;
    setup->template.definition.source = value;
    setup->board_only = setup->scripted && !setup->health && setup->board.count;
    if (setup->board_only) ((CardGame *)loader->context)->base.has_endings = true;
}

static void finish_dealt_seat(Loader *loader, const Json *value, void *object) {
    const SeatSetup *setup = object;
    finish_seat_setup(loader, value, object);
    if (!setup->deck && !setup->scripted)
        problem_error(loader->problems, value, "missing_field", "a seat needs a `deck`, unless it is `scripted`");
}

static const Shape dealt_seat_shape = {"seat",
                                       "One player, who is dealt a deck.",
                                       SHAPE_OF(SeatSetup, dealt_seat_fields),
                                       .base = &card_seat_kit_shape,
                                       .shorthand = "deck",
                                       .finish = finish_dealt_seat};
static const Shape position_shape = {"position", "One player's part of a set position.",
                                     SHAPE_OF(SeatSetup, position_fields), .base = &card_seat_kit_shape,
                                     .finish = finish_seat_setup};

static bool load_first(Loader *loader, const Field *field, const Json *value, void *slot) {
    (void)field;
    int32_t *first = slot;
    *first = FIRST_RANDOM;
    if (!value || (json_string(value) && text_equals_any_case(value->text, "random"))) return true;
    Num seat = 0;
    if (!json_num(value, &seat) || seat < 0 || seat >= NUM(SEAT_LIMIT) || seat % NUM_ONE)
        return problem_error(loader->problems, value, "out_of_bounds", "expected a seat, from 0, or random");
    *first = (int32_t)(seat / NUM_ONE);
    return true;
}

static bool first_is_random(const Field *field, const void *slot) {
    (void)field;
    return *(const int32_t *)slot == FIRST_RANDOM;
}

static void hash_first(Hasher *hasher, const Words *words, const Field *field, const void *slot) {
    (void)words, (void)field;
    hasher_add(hasher, (uint64_t) * (const int32_t *)slot);
}

static void describe_first(Schema *schema, const Field *field) {
    (void)field;
    json_begin_array(schema->writer, "enum");
    json_write_int(schema->writer, NULL, 0);
    json_write_int(schema->writer, NULL, 1);
    json_write_string(schema->writer, NULL, "random"); // released choices keep their places
    for (int32_t seat = 2; seat < SEAT_LIMIT; seat++) json_write_int(schema->writer, NULL, seat);
    json_end_array(schema->writer);
}

static const Codec first_codec = {
    .load = load_first, .hash = hash_first, .schema = describe_first, .is_initial = first_is_random};

static const Field card_level_fields[] = {
    {"abilities", ABILITIES, AT(CardLevel, abilities),
     "What the host may `trigger`. Those with a trigger of their own are also seat 0's."},
    {"seats", FIELD_LIST, AT(CardLevel, seats), "One to four players, in turn order, each with a deck.",
     ITEMS(SeatSetup, FIELD_STRUCT, .shape = &dealt_seat_shape)},
    {"first", FIELD_CUSTOM, AT(CardLevel, first),
     "The seat that starts. With random it rotates with the seed, and for two seats, seeds 2k - 1 and 2k deal alike.",
     .codec = &first_codec, .initial = FIRST_RANDOM},
    {"position", FIELD_LIST, AT(CardLevel, position),
     "In place of seats: one to four parts of a position, with seat 0 to act.",
     ITEMS(SeatSetup, FIELD_STRUCT, .shape = &position_shape)},
    {"teams", TEAMS, AT(CardLevel, teams), TEAMS_HELP},
    {"piles", FIELD_LIST, AT(CardLevel, piles), "The cards that start in the market or in declared zones.",
     ITEMS(StartingPiles, FIELD_STRUCT, .shape = &starting_piles_shape)},
};

static void check_pile_sizes(Loader *loader, const Json *value, const CardLevel *level) {
    uint32_t sizes[ZONE_COUNT] = {0};
    EACH(const StartingPiles, piles, level->piles) {
        sizes[piles->zone] += piles->size;
        if (sizes[piles->zone] <= DECK_LIMIT) continue;
        problem_error(loader->problems, json_get(value, "piles"), "limit", "more than the limit of %d cards in a zone",
                      DECK_LIMIT);
        return;
    }
}

static void finish_card_level(Loader *loader, const Json *value, void *object) {
    CardLevel *level = object;
    const bool is_dealt = level->seats.count > 0, is_position = level->position.count > 0;
    const SeatSetups *setups = is_dealt ? &level->seats : &level->position;
    if (is_dealt == is_position) {
        problem_error(loader->problems, value, "missing_field", "give either seats or position");
        return;
    }
    if (setups->count > SEAT_LIMIT) {
        problem_error(loader->problems, json_get(value, is_dealt ? "seats" : "position"), "out_of_bounds",
                      "a level has at most %d seats, not %u", SEAT_LIMIT, (unsigned)setups->count);
        return;
    }
    check_pile_sizes(loader, value, level);
    level->setups = setups->items;
    level->seat_count = (int32_t)setups->count;
    teams_check(loader, json_get(value, "teams"), &level->teams, level->seat_count);
    const bool names_first = level->first != FIRST_RANDOM;
    if (is_position && names_first && level->first != 0)
        problem_error(loader->problems, json_get(value, "first"), "out_of_bounds", "in a position, seat 0 is to act");
    else if (names_first && level->first >= level->seat_count)
        problem_error(loader->problems, json_get(value, "first"), "out_of_bounds", "the level has no seat %d",
                      (int)level->first);
    if (is_position) level->first = 0;
    for (int32_t seat = 0; seat < level->seat_count; seat++)
        if (level->setups[seat].scripted) level->scripted |= seat_bit(seat);
    if (level->scripted == seat_bit(level->seat_count) - 1)
        problem_error(loader->problems, value, "conflict", "every seat is scripted, so nobody plays");
}

const Shape card_level_shape = {"level", "A game between decks, or a set position.",
                                SHAPE_OF(CardLevel, card_level_fields), .base = &ability_level_shape,
                                .finish = finish_card_level};
