// Declared zones, starting piles, the market and phases, as content.
#include "ability/terms.h"
#include "rulesets/cards/content/content.h"

enum { DECLARED_ZONE_LIMIT = ZONE_COUNT - ZONE_FIRST_DECLARED };

static const Field built_in_zone = {.type = FIELD_CHOICE, .size = sizeof(CardZone), .choices = card_zone_names};

static bool load_zone(Loader *loader, const Field *field, const Json *value, void *slot) {
    CardZone *zone = slot;
    *zone = (CardZone)field->initial;
    if (!value) return true;
    const Section *declared = loader_section(loader, "zones");
    const char *name = json_string(value);
    if (!name || !declared->count || choice_find(card_zone_names, name) >= 0)
        return load_field(loader, &built_in_zone, value, slot);
    const Definition *found = loader_resolve(loader, "zones", value);
    if (!found) return false;
    if (found->index >= DECLARED_ZONE_LIMIT)
        return problem_error(loader->problems, value, "limit", "a game declares %d zones at most", DECLARED_ZONE_LIMIT);
    *zone = (CardZone)(ZONE_FIRST_DECLARED + found->index);
    return true;
}

static bool load_zone_set(Loader *loader, const Field *field, const Json *value, void *slot) {
    const uint32_t count = value->type == JSON_ARRAY ? value->count : 1;
    bool loaded = loader_spend(loader, value, count);
    for (uint32_t i = 0; loaded && i < count; i++) {
        CardZone zone;
        loaded = load_zone(loader, field, json_item(value, i), &zone);
        *(uint32_t *)slot |= BIT(zone);
    }
    return loaded;
}

static bool zone_is_initial(const Field *field, const void *slot) {
    return slot_unsigned(slot, field->size) == (uint64_t)field->initial;
}

static void hash_zone(Hasher *hasher, const Words *words, const Field *field, const void *slot) {
    hash_field(hasher, words, &(Field){.type = FIELD_UNSIGNED, .size = field->size}, slot);
}

static void describe_zone(Schema *schema, const Field *field) {
    const Field built_in = {.type = field->codec == &zone_codec ? FIELD_CHOICE : FIELD_CHOICES,
                            .size = sizeof(CardZone),
                            .choices = card_zone_names};
    const Field declared = {.type = FIELD_REF, .size = sizeof(void *), .section = "zones"};
    const Field several = {.type = FIELD_LIST, .size = sizeof(Items), .item = &declared};
    const Field *const forms[] = {&built_in, field->codec == &zone_codec ? &declared : &several};
    json_begin_array(schema->writer, "anyOf");
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        json_begin_object(schema->writer, NULL);
        schema_field(schema, forms[i]);
        json_end_object(schema->writer);
    }
    json_end_array(schema->writer);
    if (field->codec == &zone_set_codec) {
        json_begin_array(schema->writer, "default");
        json_end_array(schema->writer);
    }
    if (field->initial && field->initial != ZONE_SEAT)
        json_write_string(schema->writer, "default", card_zone_names[field->initial]);
}

#define ZONE_FUNCTIONS .hash = hash_zone, .schema = describe_zone, .is_initial = zone_is_initial, .hashes_initial = true

const Codec zone_codec = {.load = load_zone, ZONE_FUNCTIONS};
const Codec zone_set_codec = {.load = load_zone_set, ZONE_FUNCTIONS};

// A snapshot names its zones, so it still fits a game whose zones have since been reordered.
static bool load_stored_zone(Loader *loader, const Field *field, const Json *value, void *slot) {
    CardZone zone;
    const bool loaded = load_zone(loader, field, value, &zone);
    *(uint8_t *)slot = (uint8_t)zone;
    return loaded;
}

static void write_stored_zone(JsonWriter *writer, const char *key, const Words *words, const Field *field,
                              const void *slot) {
    (void)field;
    json_write_string(writer, key, card_zone_name((const CardGame *)game_of_words(words), *(const uint8_t *)slot));
}

const Codec stored_zone_codec = {
    .load = load_stored_zone, .hashed_as = FIELD_UNSIGNED, .write = write_stored_zone, .is_initial = zone_is_initial};

static const char *const zone_sight_names[] = {"all", "owner", "none", NULL};

static const Field declared_zone_fields[] = {
    {"shared", FIELD_BOOL, AT(DeclaredZone, shared), "There is one for the table, and not one for each seat."},
    {"ordered", FIELD_BOOL, AT(DeclaredZone, ordered), "It has a top, as a deck has, and its piles start shuffled."},
    {"seen_by", FIELD_CHOICE, AT(DeclaredZone, seen_by), "Who sees its cards.", .choices = zone_sight_names},
    {"for_sale", FIELD_BOOL, AT(DeclaredZone, for_sale), "Its cards can be bought, as the market's can."},
};

static void finish_declared_zone(Loader *loader, const Json *value, void *object) {
    const DeclaredZone *zone = object;
    if (choice_find(card_zone_names, zone->definition.id) >= 0)
        problem_in_key(loader->problems, value, "reserved_name", "\"%s\" is a built-in zone", zone->definition.id);
    if (zone->definition.index == DECLARED_ZONE_LIMIT)
        problem_in_key(loader->problems, value, "limit", "a game declares %d zones at most", DECLARED_ZONE_LIMIT);
    if (zone->shared && zone->seen_by == SEEN_BY_OWNER)
        problem_error(loader->problems, json_get(value, "seen_by"), "conflict", "a shared zone has no owner");
    if (zone->for_sale && (!zone->shared || zone->seen_by != SEEN_BY_ALL))
        problem_error(loader->problems, json_get(value, "for_sale"), "conflict",
                      "only a shared zone that all can see is for sale");
}

const Shape declared_zone_shape = {"zone", "A place for cards, besides the built-in ones.",
                                   SHAPE_OF(DeclaredZone, declared_zone_fields), .finish = finish_declared_zone};

static const Field starting_piles_fields[] = {
    {"zone", CARD_ZONE, AT(StartingPiles, zone), "The market, or a declared zone; unless it is shared, each seat's.",
     .initial = ZONE_MARKET},
    {"cards", FIELD_CUSTOM, AT(StartingPiles, cards), "How many copies of each card.", .codec = &deck_entries_codec,
     .flags = FIELD_REQUIRED},
};

static void finish_starting_piles(Loader *loader, const Json *value, void *object) {
    StartingPiles *piles = object;
    int64_t size = 0;
    EACH(const DeckEntry, entry, piles->cards) size += entry->copies;
    if (size > DECK_LIMIT)
        problem_error(loader->problems, value, "limit", "more than the limit of %d cards in a zone", DECK_LIMIT);
    piles->size = (uint32_t)size;
    if (piles->zone != ZONE_MARKET && piles->zone < ZONE_FIRST_DECLARED)
        problem_error(loader->problems, json_get(value, "zone"), "bad_zone",
                      "piles are in the market or a declared zone");
}

const Shape starting_piles_shape = {"piles", "The cards that start in one zone.",
                                    SHAPE_OF(StartingPiles, starting_piles_fields), .finish = finish_starting_piles};

static const Field market_rules_fields[] = {
    {"cost", FIXED_PRICE, AT(MarketRules, cost), "What each purchase takes besides the card's price.",
     .flags = FIELD_WHOLE},
    {"to", CARD_ZONE, AT(MarketRules, to), "Where a bought card goes.", .initial = ZONE_DISCARD},
    {"size", FIELD_INT, AT(MarketRules, size), "It is restocked to this many cards; 0 is never.", .max = DECK_LIMIT},
    {"from", CARD_ZONE, AT(MarketRules, from), "The shared zone that restocks it.", .initial = ZONE_SEAT},
};

const Shape market_rules_shape = {"market", "How cards are bought.", SHAPE_OF(MarketRules, market_rules_fields)};

static const char *const phase_command_names[] = {"play", "attack", "use", "move", "buy", NULL};

static const Field turn_phase_fields[] = {
    {"id", FIELD_WORD, AT(TurnPhase, id), "Its name.", .flags = FIELD_REQUIRED},
    {"allow", FIELD_CHOICES, AT(TurnPhase, allows), "Its commands.", .choices = phase_command_names,
     .flags = FIELD_REQUIRED},
    {"where", PHRASES(PART_CONDITION), AT(TurnPhase, where), "What must hold for the command's card."},
};

const Shape turn_phase_shape = {"phase", "A part of a turn.", SHAPE_OF(TurnPhase, turn_phase_fields)};

static void check_market(const CardGame *game, Loader *loader, const Json *written) {
    const MarketRules *market = &game->rules.market;
    const bool has_stock = market->from >= ZONE_FIRST_DECLARED && (game->shared_zones & BIT(market->from));
    if ((market->size || market->from != ZONE_SEAT) && !(market->size && has_stock))
        problem_error(loader->problems, written, "conflict",
                      "to be restocked, a market needs a `size` and, as `from`, a shared zone of the game's own");
    if (!zone_is_pile(market->to) || (game->shared_zones & BIT(market->to)))
        problem_error(loader->problems, json_get(written, "to"), "bad_zone",
                      "a bought card goes to deck, hand, discard or a declared zone of its seat's");
}

static void warn_of_barred_commands(const CardGame *game, Loader *loader, const Json *written) {
    uint32_t allowed = game->rules.phases.count ? 0 : UINT32_MAX;
    EACH(const TurnPhase, phase, game->rules.phases) allowed |= phase->allows;
    if (!(allowed & BIT(PHASE_PLAY)))
        problem_warning(loader->problems, written, "unused", "no phase allows `play`, so no card can be played");
    else if (game->sale_zones && !(allowed & BIT(PHASE_BUY)))
        problem_warning(loader->problems, written, "unused", "no phase allows `buy`, so no card can be bought");
}

static void bake_played_zones(CardGame *game, Loader *loader, const Json *rules) {
    static const char wanted[] = "a played spell goes to deck, hand, discard, market or a declared zone";
    if (!zone_is_pile(game->rules.played_to))
        problem_error(loader->problems, json_get(rules, "played_to"), "bad_zone", "%s", wanted);
    for (uint32_t i = 0; i < game->templates.count; i++) {
        CardTemplate *template = section_at(&game->templates, i);
        const Json *written = json_get(template->definition.source, "played_to");
        if (template->played_to == ZONE_SEAT) continue;
        if (!zone_is_pile(template->played_to)) problem_error(loader->problems, written, "bad_zone", "%s", wanted);
        card_check_type(loader, written, template, BIT(TYPE_SPELL), "a spell");
    }
}

static uint32_t resources_in(const Cost *cost) {
    uint32_t resources = cost->amount.constant ? BIT(0) : 0;
    EACH(const StatChange, part, cost->others) resources |= BIT(part->name.resource->index);
    return resources;
}

static uint32_t resources_in_prices(const CardGame *game) {
    uint32_t resources = resources_in(&game->rules.market.cost);
    for (uint32_t i = 0; i < game->templates.count; i++)
        resources |= resources_in(&((const CardTemplate *)section_at(&game->templates, i))->price);
    return resources;
}

static void check_closing_board(const CardGame *game, Loader *loader, const Json *written) {
    if (game->rules.rows > 1 || game->rules.movement)
        problem_error(loader->problems, written, "conflict", "a board that closes up has one row, and no `movement`");
    EACH(const Ability *const, ability, game->base.all_abilities) {
        EACH_EFFECT(effect, (*ability)->effects, NULL)
            if (phrase_is(effect, "move"))
                problem_warning(loader->problems, effect->source, "conflict",
                                "`move` does nothing on a board that closes up");
    }
}

static uint8_t seats_denied_sight(ZoneSight sight, int32_t owner) {
    const SeatMask everyone = seat_bit(SEAT_LIMIT) - 1;
    return (uint8_t)(sight == SEEN_BY_ALL ? 0 : sight == SEEN_BY_NONE ? everyone : everyone & ~seat_bit(owner));
}

// The shared zones that all can see, and that some level puts piles in.
static uint32_t zones_with_open_piles(const CardGame *game) {
    uint32_t zones = 0;
    for (uint32_t i = 0; i < game->levels.count; i++) {
        EACH(const StartingPiles, piles, ((const CardLevel *)section_at(&game->levels, i))->piles) {
            const DeclaredZone *zone = declared_zone(game, piles->zone);
            if (zone && zone->shared && zone->seen_by == SEEN_BY_ALL) zones |= BIT(piles->zone);
        }
    }
    return zones;
}

void card_zones_bake(CardGame *game, Loader *loader) {
    const Json *rules = json_get(loader->root, "rules");
    game->shared_zones = game->sale_zones = BIT(ZONE_MARKET);
    game->ordered_zones = BIT(ZONE_DECK);
    for (CardZone zone = 0; zone < ZONE_FIRST_DECLARED + game->zones.count; zone++) {
        game->zone_words[zone] = words_intern(loader->words, card_zone_name(game, zone));
        const DeclaredZone *declared = declared_zone(game, zone);
        for (int32_t seat = 0; declared && seat < SEAT_LIMIT; seat++)
            game->hidden_from[zone][seat] = seats_denied_sight(declared->seen_by, seat);
        if (declared && declared->shared) game->shared_zones |= BIT(zone);
        if (declared && declared->ordered) game->ordered_zones |= BIT(zone);
        if (declared && declared->for_sale) game->sale_zones |= BIT(zone);
    }
    game->supply_zones = game->sale_zones | zones_with_open_piles(game);
    game->market_resources = resources_in_prices(game);
    if (!game->market_resources) game->sale_zones = 0;
    game->tracks_gains = game->sale_zones || game->zones.count;
    check_market(game, loader, json_get(rules, "market"));
    warn_of_barred_commands(game, loader, json_get(rules, "phases"));
    bake_played_zones(game, loader, rules);
    if (game->rules.phases.count > PHASE_LIMIT)
        problem_error(loader->problems, json_get(rules, "phases"), "limit", "a turn has %d phases at most",
                      PHASE_LIMIT);
    if (game->rules.close_up) check_closing_board(game, loader, json_get(rules, "close_up"));
}
