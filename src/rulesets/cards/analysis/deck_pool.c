// The cards that the lab may build a deck from, and levels that deal what it has built.
#include "lab/decks/pool.h"
#include "rulesets/cards/analysis/tally.h"
#include "rulesets/cards/rules/duel.h"

static PoolCard pool_card_of(const DeckRules *rules, const CardTemplate *template, uint32_t most) {
    PoolCard card = {&template->definition, most};
    for (uint32_t faction = 0; faction < rules->factions.count; faction++)
        if (traits_have(&template->traits, rules->factions.items[faction])) card.factions |= UINT32_C(1) << faction;
    return card;
}

// Without deck rules, as many as any of the game's decks has of one card. One that deals only at random has no limit.
static uint32_t usual_copies(const CardGame *game, uint32_t size) {
    int32_t most = game->rules.deck_rules.copies;
    for (uint32_t index = 0; !game->rules.deck_rules.copies && index < game->decks.count; index++) {
        EACH(const DeckEntry, entry, ((const Deck *)section_at(&game->decks, index))->cards)
            most = (int32_t)int_max(most, entry->copies);
    }
    return most ? (uint32_t)most : size;
}

static uint32_t copies_allowed(const DeckRules *rules, const CardTemplate *template, uint32_t usual) {
    EACH(const CopyLimit, limit, rules->limits) {
        if (templates_hold(&limit->cards, template)) return (uint32_t)limit->copies;
    }
    return usual;
}

static void list_pool_cards(Arena *arena, const CardGame *game, DeckPool *pool) {
    const DeckRules *rules = &game->rules.deck_rules;
    PoolCard *cards = arena_new(arena, game->guesses.count, sizeof *cards);
    if (!cards) return;
    pool->cards.items = cards;
    const uint32_t usual = usual_copies(game, pool->size);
    EACH(const CardTemplate *const, template, game->guesses) {
        const uint32_t most = (uint32_t)int_min(copies_allowed(rules, *template, usual), pool->size);
        if (most && *template != game->rules.second_seat_card && !(*template)->intents)
            cards[pool->cards.count++] = pool_card_of(rules, *template, most);
    }
}

// A hero that no deck has may be one that is only played, or an enemy's.
static void list_pool_heroes(Arena *arena, const CardGame *game, DeckPool *pool) {
    PoolCard *heroes = arena_new(arena, pool->given.count, sizeof *heroes);
    if (!heroes) return;
    pool->heroes.items = heroes;
    EACH(const Definition *const, given, pool->given) {
        const CardTemplate *hero = ((const Deck *)*given)->hero;
        uint32_t known = 0;
        while (hero && known < pool->heroes.count && heroes[known].definition != &hero->definition) known++;
        if (hero && known == pool->heroes.count)
            heroes[pool->heroes.count++] = pool_card_of(&game->rules.deck_rules, hero, 1);
    }
}

static void mark_words_in(const Words *words, const Json *value, uint32_t mark, uint32_t *marks) {
    if (json_string(value)) marks[words_find(words, value->text)] = mark;
    for (uint32_t index = 0; (json_is(value, JSON_ARRAY) || json_is(value, JSON_OBJECT)) && index < value->count;
         index++)
        mark_words_in(words, value->items[index], mark, marks);
}

static bool is_marked(const CardTemplate *template, uint32_t mark, const uint32_t *marks) {
    EACH(const Word, trait, template->traits) {
        if (marks[*trait] == mark) return true;
    }
    EACH(const PrintedStatus, printed, template->statuses) {
        if (marks[printed->status->definition.word] == mark) return true;
    }
    return marks[template->definition.word] == mark;
}

// The names that a card's abilities hold are read from the pack, as loaded abilities keep them in many shapes.
static void find_partners(Arena *arena, const Game *game, DeckPool *pool) {
    Problems scratch = {0};
    const Json *templates = json_get(json_parse(&scratch.arena, game->pack, game->pack_size, 0, &scratch), "templates");
    uint32_t *marks = arena_new(&scratch.arena, game->words.entries.count, sizeof *marks);
    uint32_t *partners = arena_new(&scratch.arena, pool->cards.count, sizeof *partners);
    arena->failed |= scratch.arena.failed;
    for (uint32_t index = 0; !arena->failed && index < pool->cards.count; index++) {
        PoolCard *card = (PoolCard *)&pool->cards.items[index];
        const Json *source = json_get(templates, card->definition->id);
        while (!json_get(source, "abilities") && json_string(json_get(source, "base")))
            source = json_get(templates, json_get(source, "base")->text);
        if (!json_get(source, "abilities")) continue;
        mark_words_in(&game->words, json_get(source, "abilities"), index + 1, marks);
        for (uint32_t other = 0; other < pool->cards.count; other++)
            if (other != index &&
                is_marked((const CardTemplate *)pool->cards.items[other].definition, index + 1, marks))
                partners[card->partners.count++] = other;
        card->partners.items = arena_copy(arena, partners, card->partners.count * sizeof *partners);
    }
    problems_free(&scratch);
}

static void add_given_deck(DeckPool *pool, const Definition **given, const Deck *deck) {
    for (uint32_t index = 0; index < pool->given.count; index++)
        if (given[index] == &deck->definition) return;
    given[pool->given.count++] = &deck->definition;
}

// The level's own, and then the others of the same size.
static void list_given_decks(Arena *arena, const CardGame *game, const CardLevel *level, DeckPool *pool) {
    const Definition **given = arena_new(arena, game->decks.count, sizeof(const Definition *));
    if (!given) return;
    pool->given.items = given;
    EACH_SEAT(seat, pool->own | pool->opposed) add_given_deck(pool, given, level->setups[seat].deck);
    for (uint32_t index = 0; index < game->decks.count; index++) {
        const Deck *deck = section_at(&game->decks, index);
        if (deck->size == pool->size) add_given_deck(pool, given, deck);
    }
}

static void open_card_pool(Arena *arena, const Game *base, const Definition *definition, DeckPool *pool) {
    const CardGame *game = (const CardGame *)base;
    const CardLevel *level = (const CardLevel *)definition;
    const DeckRules *rules = &game->rules.deck_rules;
    if (!level->setups[0].deck || level->setups[0].scripted) return;
    for (int32_t seat = 0; seat < level->seat_count; seat++) {
        if (!level->setups[seat].deck || level->setups[seat].scripted) continue;
        *(seat_is_in_first_team(level, seat) ? &pool->own : &pool->opposed) |= seat_bit(seat);
    }
    pool->size = rules->size ? (uint32_t)rules->size : level->setups[0].deck->size;
    pool->most_factions = (uint32_t)rules->max_factions;
    Text *factions = arena_new(arena, rules->factions.count, sizeof *factions);
    for (uint32_t faction = 0; factions && faction < rules->factions.count; faction++)
        factions[faction] = words_text(&base->words, rules->factions.items[faction]);
    pool->factions = (Texts){factions, rules->factions.count};
    list_given_decks(arena, game, level, pool);
    list_pool_cards(arena, game, pool);
    if (!level->setups[0].hero) list_pool_heroes(arena, game, pool);
    find_partners(arena, base, pool);
}

static const Deck *deck_of_list(Arena *arena, const DeckPool *pool, const DeckList *list) {
    if (list->given) return (const Deck *)pool->given.items[list->given - 1];
    Deck *deck = arena_new(arena, 1, sizeof *deck);
    DeckEntry *entries = arena_new(arena, pool->size, sizeof *entries);
    if (!deck || !entries) return NULL;
    *deck = (Deck){*pool->given.items[0], .cards.items = entries, .size = pool->size};
    if (pool->heroes.count) deck->hero = (const CardTemplate *)pool->heroes.items[list->hero].definition;
    for (uint32_t card = 0; card < pool->cards.count; card++)
        if (list->copies[card])
            entries[deck->cards.count++] =
                (DeckEntry){(const CardTemplate *)pool->cards.items[card].definition, list->copies[card]};
    return deck;
}

static const Definition *card_level_dealing(Arena *arena, const Definition *original, const DeckPool *pool,
                                            const DeckList *own, const DeckList *opposed) {
    CardLevel *level = arena_copy(arena, original, sizeof *level);
    SeatSetup *setups = level ? arena_copy(arena, level->setups, level->seat_count * sizeof *setups) : NULL;
    if (!setups) return NULL;
    level->setups = level->seats.items = setups;
    EACH_SEAT(seat, pool->own | pool->opposed) {
        setups[seat].deck = deck_of_list(arena, pool, pool->own & seat_bit(seat) ? own : opposed);
        setups[seat].without.count = 0;
    }
    return arena->failed ? NULL : &level->definition;
}

const DeckHooks cards_deck_hooks = {open_card_pool, card_level_dealing};
