// The checks on decks and levels that need the whole game, and the making of each seat's template.
#include "rulesets/cards/rules/zones.h"

static bool names_a_slot(const CardPlacement *placement) {
    const Json *slot = json_get(placement->source, "slot");
    return slot && slot->type != JSON_NULL;
}

static void place_cards(const CardGame *game, Loader *loader, const SeatSetup *side, bool named, uint64_t *free) {
    EACH(const CardPlacement, placement, side->board) {
        if (names_a_slot(placement) != named) continue;
        const int32_t slot = named ? zone_slot_at(&game->rules, placement->cell) : zone_first_slot(*free);
        if (slot == NO_SLOT || !((*free >> slot) & 1)) {
            problem_error(loader->problems, placement->source, "no_slot",
                          named ? "its slot is off the board, or taken" : "the board is full");
            continue;
        }
        *free &= ~(UINT64_C(1) << slot);
        ((CardPlacement *)placement)->slot = slot;
    }
}

static void check_position(const CardGame *game, Loader *loader, const SeatSetup *side) {
    const Json *source = side->template.definition.source;
    EACH(const CardPlacement, placement, side->board) {
        const uint32_t types = BIT(TYPE_CHARACTER) | (placement->equipment ? 0 : BIT(TYPE_ARTIFACT));
        card_check_type(loader, placement->source, placement->template, types,
                        placement->equipment ? "a character" : "a character or an artifact");
        card_check_type(loader, json_get(placement->source, "equipment"), placement->equipment, BIT(TYPE_EQUIPMENT),
                        "equipment");
    }
    EACH(const CardTemplate *const, secret, side->secrets)
        card_check_type(loader, json_get(source, "secrets"), *secret, BIT(TYPE_SECRET), "a secret");
    if (side->hand.count + side->pile.count + side->secrets.count + side->discard.count + side->market.count >
        2 * DECK_LIMIT)
        problem_error(loader->problems, source, "limit", "more than the limit of %d cards for one seat",
                      2 * DECK_LIMIT);
    uint64_t free = game->all_slots;
    place_cards(game, loader, side, true, &free);
    place_cards(game, loader, side, false, &free);
}

// Replaces a list with the rules' items followed by its own.
static void *join_lists(Loader *loader, const void *common, uint32_t common_count, const void *own, uint32_t *count,
                        size_t size) {
    if (!common_count) return (void *)own;
    char *items = loader_spend(loader, loader->root, common_count)
                      ? arena_new(loader->arena, (size_t)common_count + *count, size)
                      : NULL;
    if (!items) return (void *)own;
    memcpy(items, common, common_count * size);
    if (*count) memcpy(items + common_count * size, own, *count * size);
    *count += common_count;
    return items;
}

#define JOIN(loader, own, common) \
    ((own).items = join_lists(loader, (common).items, (common).count, (own).items, &(own).count, sizeof *(own).items))

// A seat's own start for a counter replaces the one in the rules.
static void join_counters(Loader *loader, CounterValues *own, const CounterValues *common) {
    const uint32_t own_count = own->count;
    if (!common->count || !loader_spend(loader, loader->root, (uint64_t)common->count * own_count)) return;
    CounterValue *values = join_lists(loader, common->items, common->count, own->items, &own->count, sizeof *values);
    if (own->count == own_count) return;
    uint32_t kept = common->count;
    for (uint32_t i = common->count; i < own->count; i++) {
        uint32_t place = 0;
        while (place < common->count && values[place].name != values[i].name) place++;
        values[place < common->count ? place : kept++] = values[i];
    }
    *own = (CounterValues){values, kept};
}

// A seat that is only its board can be neither aimed at nor hurt.
static void put_seat_out_of_reach(const CardGame *game, Loader *loader, CardTemplate *template) {
    const PrintedStatus statuses[] = {
        {section_find(&game->base.statuses, words_find(loader->words, "stealth")), NUM_ONE},
        {section_find(&game->base.statuses, words_find(loader->words, "invincible")), NUM_ONE}};
    const PrintedStatuses both = LIST_OF(statuses);
    JOIN(loader, template->statuses, both);
}

static void add_stand_ins(SeatSetup *side, const CardTemplate **list, const CardTemplate *template, uint32_t copies) {
    for (uint32_t copy = 0; copy < copies && !templates_hold(&side->without, template); copy++)
        list[side->stand_ins.count++] = template;
}

// A deck's listed cards stand in, by their copies. Its random ones do only where it lists no other.
static void bake_stand_ins(Loader *loader, SeatSetup *side, const Json *source) {
    const Deck *deck = side->deck;
    const size_t room = (size_t)deck->size + deck->pool.count;
    const CardTemplate **list = loader_spend(loader, source, room * side->without.count)
                                    ? arena_new(loader->arena, room, sizeof(const CardTemplate *))
                                    : NULL;
    if (!list) return;
    side->stand_ins = (CardTemplates){list, 0};
    EACH(const DeckEntry, entry, deck->cards) add_stand_ins(side, list, entry->template, (uint32_t)entry->copies);
    if (!side->stand_ins.count) {
        EACH(const CardTemplate *const, template, deck->pool) add_stand_ins(side, list, *template, 1);
    }
    if (!side->stand_ins.count)
        problem_error(loader->problems, source, "empty", "the deck %s has no other card to deal", deck->definition.id);
    EACH(const CardTemplate *const, template, side->without) {
        if (!deck_may_deal(deck, *template))
            problem_error(loader->problems, source, "no_effect", "the deck %s has no %s to leave out",
                          deck->definition.id, (*template)->definition.id);
    }
}

static void bake_seat(CardGame *game, Loader *loader, SeatSetup *side, int32_t seat) {
    const CardRules *rules = &game->rules;
    CardTemplate *template = &side->template;
    const Json *source = template->definition.source;
    const char *id = card_seat_names[seat];
    template->definition =
        (Definition){.id = id, .word = words_intern(loader->words, id), .hash = hash_text(id), .source = source};
    template->type = TYPE_SEAT;
    if (!side->health) side->health = rules->health;
    template->health =
        (int32_t)int_max(int_max(side->health, rules->max_health), side->deck || side->scripted ? 0 : rules->health);
    JOIN(loader, template->statuses, rules->seat.statuses);
    if (side->board_only) put_seat_out_of_reach(game, loader, template);
    if (!template->intents) template->intents = rules->seat.intents;
    if (!side->scripted) { // the abilities in the rules are a player's, such as drawing a new hand
        JOIN(loader, template->abilities, rules->seat.abilities);
        template->abilities.triggers |= rules->seat.abilities.triggers;
    }
    JOIN(loader, template->actions, rules->seat.actions);
    join_counters(loader, &template->stats, &rules->seat.stats);
    if (!json_get(source, "armor")) template->armor = rules->seat.armor;
    template->immune.kinds |= rules->seat.immune.kinds;
    JOIN(loader, template->immune.statuses, rules->seat.immune.statuses);
    if (template->actions.count) game->using_zones |= BIT(ZONE_SEAT);
    card_template_bake(template, loader, source);
    card_check_type(loader, json_get(source, "hero"), side->hero, BIT(TYPE_HERO), "a hero");
    check_position(game, loader, side);
    if (side->deck && side->without.count) bake_stand_ins(loader, side, json_get(source, "without"));
}

// Conditions need a state, so they get one that has only two blank seats.
CardTemplates card_templates_meeting(CardGame *game, Loader *loader, const Phrases *conditions, const Json *source) {
    const CardTemplate **pool = arena_new(loader->arena, game->catalog.count, sizeof(const CardTemplate *));
    if (!pool || !loader_spend(loader, source, game->catalog.count)) return (CardTemplates){0};
    const CardTemplate blank = {.type = TYPE_SEAT};
    Card seats[2] = {{&blank, 0, ZONE_SEAT, .id = 1}, {&blank, 1, ZONE_SEAT, .id = 2}};
    Duel duel = {.base.base.game = &game->base.base, .cards.items = seats, .cards.count = 2};
    const CardLevel level = {.seat_count = 2};
    duel.base.base.level = &level.definition;
    duel.base.base.seats = (Seats){.count = 2, .teams = {1, 2}};
    Firing firing = card_firing(&duel, &seats[0], NULL);
    uint32_t count = 0;
    EACH(const CardTemplate *const, template, game->catalog)
        if (ability_qualifies(&firing, conditions, SUBJECT_TEMPLATE | (*template)->definition.index))
            pool[count++] = *template;
    array_free(&game->base.base.allocator, &duel.base.subjects.raw);
    if (duel.base.base.error) loader->arena->failed = true;
    return (CardTemplates){pool, count};
}

static void bake_deck(CardGame *game, Loader *loader, Deck *deck) {
    card_check_type(loader, json_get(deck->definition.source, "hero"), deck->hero, BIT(TYPE_HERO), "a hero");
    if (!deck->random) return;
    deck->pool = game->catalog;
    if (deck->where.count) deck->pool = card_templates_meeting(game, loader, &deck->where, deck->definition.source);
    if (!deck->pool.count)
        problem_error(loader->problems, json_get(deck->definition.source, "random"), "empty",
                      "no template qualifies to be drawn");
}

// A level's abilities that fire by themselves need a card to listen from.
static void give_level_abilities_to_seat_0(Loader *loader, const CardLevel *level) {
    const uint32_t commanded = BIT(TRIGGER_NONE) | BIT(TRIGGER_ACTIVATE);
    if (!(level->abilities.triggers & ~commanded)) return;
    const Ability **items = arena_new(loader->arena, level->abilities.count, sizeof(const Ability *));
    if (!items) return;
    Abilities lent = {items, 0, 0};
    EACH(const Ability *const, ability, level->abilities)
        if (!(commanded & BIT(ability_trigger(*ability)))) items[lent.count++] = *ability;
    Abilities *own = (Abilities *)&level->setups[0].template.abilities;
    JOIN(loader, *own, lent);
    own->triggers |= level->abilities.triggers & ~commanded;
}

void card_levels_bake(CardGame *game, Loader *loader) {
    for (uint32_t i = 0; i < game->decks.count; i++) bake_deck(game, loader, section_at(&game->decks, i));
    for (uint32_t i = 0; i < game->levels.count; i++) {
        const CardLevel *level = section_at(&game->levels, i);
        give_level_abilities_to_seat_0(loader, level);
        ability_level_check(loader, &level->shared, level->seat_count);
        for (int32_t seat = 0; seat < level->seat_count; seat++)
            bake_seat(game, loader, (SeatSetup *)&level->setups[seat], seat);
    }
}
