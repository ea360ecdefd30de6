// Replaces what a seat cannot see with a guess. The guess depends on the seat's view and the seed alone: not on what
// the hidden cards were, nor on which of their ids was where.
#include "ability/run/bearer.h"
#include "rulesets/cards/ai/features.h"
#include "rulesets/cards/ai/knowledge.h"
#include "rulesets/cards/carrier.h"
#include "rulesets/cards/rules/abilities/resolve.h"
#include "rulesets/cards/rules/abilities/triggers.h"
#include "rulesets/cards/rules/choices.h"
#include "rulesets/cards/rules/visibility.h"
#include "rulesets/cards/rules/zones.h"

typedef struct Resampler {
    Duel *duel;
    int32_t viewer;
    RandomStream stream;
    uint32_t wanted[SEAT_LIMIT][ZONE_COUNT]; // how many unknown cards each pile had
    Subjects unknown;                        // their ids, in rising order
} Resampler;

// Those that the viewer is being asked among are known to it, though they are hidden.
static OUT_OF_LINE bool is_shown(const Resampler *resampler, Id id) {
    const PendingChoice *choice = &resampler->duel->choice;
    if (choice->task.seat != resampler->viewer || choice_is_of_options(resampler->duel)) return false;
    if (choice_place_of(resampler->duel, id) != NO_PLACE) return true;
    EACH(const Subject, selected, choice->selected)
        if (*selected == id) return true;
    return false;
}

static inline bool is_unknown(const Resampler *resampler, Id id) {
    const Card *card = card_find(resampler->duel, id);
    return card && card_is_hidden(card, resampler->viewer) &&
           !(resampler->duel->choice.task.ability && is_shown(resampler, id));
}

static void forget_if_unknown(const Resampler *resampler, Id *id) {
    if (is_unknown(resampler, *id)) *id = 0;
}

static void forget_in_task(const Resampler *resampler, CardTask *task) {
    forget_if_unknown(resampler, &task->triggerer);
    forget_if_unknown(resampler, &task->other);
    forget_if_unknown(resampler, &task->source);
}

// A hidden card's abilities that wait in the queues are dropped with it.
static void forget_tasks(const Resampler *resampler) {
    Duel *duel = resampler->duel;
    for (TaskQueueName name = 0; name < QUEUE_COUNT; name++) {
        TaskQueue *queue = &duel->queues[name];
        queue_compact(queue);
        uint32_t kept = 0;
        EACH(CardTask, task, queue->tasks) {
            forget_in_task(resampler, task);
            if (!task->ability || !is_unknown(resampler, task->self)) queue->tasks.items[kept++] = *task;
        }
        duel->waiting -= queue->tasks.count - kept;
        queue->tasks.count = kept;
    }
    forget_in_task(resampler, &duel->choice.task);
}

static void forget_references(const Resampler *resampler) {
    Duel *duel = resampler->duel;
    forget_if_unknown(resampler, &duel->last_played);
    forget_if_unknown(resampler, &duel->last_targeted);
    forget_if_unknown(resampler, &duel->last_destroyed);
    forget_if_unknown(resampler, &duel->last_summoned);
    EACH(Attachment, entry, duel->base.attachments) forget_if_unknown(resampler, &entry->source);
    uint32_t kept = 0;
    EACH(const OncePerTurnUse, spent, duel->spent)
        if (!is_unknown(resampler, spent->card)) duel->spent.items[kept++] = *spent;
    duel->spent.count = kept;
    for (int32_t seat = 0; seat < duel_seat_count(duel); seat++) duel->seats[seat].random_count = 0;
    if (duel->waiting || duel->choice.task.ability) forget_tasks(resampler);
}

static const CardTemplate *random_template(Resampler *resampler, const CardTemplates *templates,
                                           const CardTemplate *otherwise) {
    return templates->count ? templates->items[random_below(random_next(&resampler->stream), templates->count)]
                            : otherwise;
}

// A secret that is being played keeps its id, as a task names it.
static void collect_unknown_cards(Resampler *resampler) {
    Duel *duel = resampler->duel;
    resampler->unknown.first = duel->base.subjects.count;
    EACH(Card, card, duel->cards) {
        if (!is_unknown(resampler, card->id)) continue;
        if (card->zone == ZONE_PLAYING) {
            card_reset(duel, card, random_template(resampler, &duel_game(duel)->secrets, card->template));
            continue;
        }
        resampler->wanted[card->seat][card->zone]++;
        subjects_push(duel_state(duel), card->id);
    }
    resampler->unknown.count = duel->base.subjects.count - resampler->unknown.first;
}

static void remove_from_deck_list(Duel *duel, Subjects *list, const CardTemplate *template) {
    for (uint32_t i = 0; i < list->count; i++) {
        Subject *entry = subjects_at(duel_state(duel), *list, i);
        if (*entry != template->definition.index) continue;
        *entry = *subjects_at(duel_state(duel), *list, --list->count);
        return;
    }
}

// The templates of a seat's deck list, if the viewer knows it, less the cards that it has seen; in a random order.
static Subjects list_unseen(Resampler *resampler, int32_t seat, const Deck *deck) {
    Duel *duel = resampler->duel;
    Subjects list = {.first = duel->base.subjects.count};
    if (!deck || !deck->cards.count) return list;
    EACH(const DeckEntry, entry, deck->cards)
        for (int32_t copy = 0; copy < entry->copies; copy++)
            subjects_push(duel_state(duel), entry->template->definition.index);
    EACH(const DeckGain, gain, duel->gains)
        for (int32_t copy = 0; gain->seat == seat && copy < gain->copies; copy++)
            subjects_push(duel_state(duel), gain->template->definition.index);
    list.count = duel->base.subjects.count - list.first;
    EACH(const DeckGain, gain, duel->gains)
        for (int32_t copy = 0; gain->seat == seat && copy < -gain->copies && list.count; copy++)
            remove_from_deck_list(duel, &list, gain->template);
    EACH(const Card, card, duel->cards)
        if (card->seat == seat && card->zone != ZONE_SEAT && !zone_is_shared(duel, card->zone) &&
            !is_unknown(resampler, card->id))
            remove_from_deck_list(duel, &list, card->template);
    if (list.count) subjects_shuffle(subjects_at(duel_state(duel), list, 0), list.count, &resampler->stream);
    return list;
}

static bool subject_is_lower(const void *first, const void *second, void *context) {
    (void)context;
    return *(const Subject *)first < *(const Subject *)second;
}

// The same for a viewer that remembers what is in its deck. Sorting them forgets their order.
static Subjects list_remembered(Resampler *resampler) {
    Duel *duel = resampler->duel;
    Subjects list = {.first = duel->base.subjects.count};
    EACH_CARD(card, duel, resampler->viewer, ZONE_DECK)
        if (is_unknown(resampler, card->id)) subjects_push(duel_state(duel), card->template->definition.index);
    list.count = duel->base.subjects.count - list.first;
    if (!list.count) return list;
    Subject *templates = subjects_at(duel_state(duel), list, 0);
    sort_items(templates, list.count, sizeof *templates, subject_is_lower, NULL);
    subjects_shuffle(templates, list.count, &resampler->stream);
    return list;
}

// One of the cards that the level put there, by their copies.
static const CardTemplate *guess_in_shared_zone(Resampler *resampler, CardZone zone) {
    const CardGame *game = duel_game(resampler->duel);
    EACH(const StartingPiles, piles, duel_level(resampler->duel)->piles) {
        if (piles->zone != zone || !piles->size) continue;
        uint32_t drawn = random_below(random_next(&resampler->stream), piles->size);
        const DeckEntry *entry = piles->cards.items;
        for (; drawn >= (uint32_t)entry->copies; entry++) drawn -= (uint32_t)entry->copies;
        return entry->template;
    }
    return random_template(resampler, &game->guesses, section_at(&game->templates, 0));
}

static const CardTemplate *guess_template(Resampler *resampler, const Deck *deck, Subjects *unseen, CardZone zone) {
    Duel *duel = resampler->duel;
    const CardGame *game = duel_game(duel);
    if (zone_is_shared(duel, zone)) return guess_in_shared_zone(resampler, zone);
    for (uint32_t i = unseen->count; i > 0; i--) {
        Subject *entry = subjects_at(duel_state(duel), *unseen, i - 1);
        const CardTemplate *template = section_at(&game->templates, *entry);
        if (zone == ZONE_SECRETS && template->type != TYPE_SECRET) continue;
        *entry = *subjects_at(duel_state(duel), *unseen, --unseen->count);
        return template;
    }
    const CardTemplate *first = section_at(&game->templates, 0);
    if (zone == ZONE_SECRETS) return random_template(resampler, &game->secrets, first);
    return random_template(resampler, deck && deck->random ? &deck->pool : &game->guesses, first);
}

static const CardZone hidden_zones[] = {ZONE_SECRETS, ZONE_HAND, ZONE_DECK};

static void deal_guesses(Resampler *resampler, int32_t seat, const Deck *deck, Subjects unseen, uint32_t *dealt) {
    Duel *duel = resampler->duel;
    for (size_t i = 0; i < COUNT_OF(hidden_zones) + duel_game(duel)->zones.count; i++) {
        const bool is_declared = i >= COUNT_OF(hidden_zones);
        const CardZone zone =
            is_declared ? (CardZone)(ZONE_FIRST_DECLARED + i - COUNT_OF(hidden_zones)) : hidden_zones[i];
        for (uint32_t left = resampler->wanted[seat][zone]; left; left--) {
            Card *card = card_at(duel, *subjects_at(duel_state(duel), resampler->unknown, (*dealt)++));
            card->seat = (uint8_t)seat;
            card->zone = (uint8_t)zone;
            if (is_declared) card->hidden_from = declared_zone_hidden_from(duel, seat, zone);
            card_reset(duel, card, guess_template(resampler, deck, &unseen, zone));
        }
    }
}

// Numbers the order of play afresh, as the gaps in it count hidden moves, and links the piles up again.
static void renumber_order_of_play(Resampler *resampler) {
    Duel *duel = resampler->duel;
    State *state = duel_state(duel);
    Subjects seen = {.first = duel->base.subjects.count};
    EACH(const Card, card, duel->cards)
        if (!card_is_hidden(card, resampler->viewer)) subjects_push(state, card->id);
    seen.count = duel->base.subjects.count - seen.first;
    EACH(const Card, card, duel->cards)
        if (card_is_hidden(card, resampler->viewer)) subjects_push(state, card->id);
    if (state->error) return;
    zone_sort_by_order(duel, subjects_at(state, seen, 0), seen.count);
    for (int32_t seat = 0; seat < duel_seat_count(duel); seat++)
        for (CardZone zone = 0; zone < ZONE_COUNT; zone++) duel->seats[seat].piles[zone] = (CardPile){0};
    duel->last_order = 0;
    for (uint32_t i = 0; i < duel->cards.count; i++) {
        Card *card = card_at(duel, *subjects_at(state, seen, i));
        card->order = ++duel->last_order;
        zone_link(duel, card);
    }
    for (int32_t seat = 0; seat < duel_seat_count(duel); seat++) zone_shuffle(duel, seat, &resampler->stream);
    duel->listeners_stale = true;
}

// What another seat is being asked among is not shown, so it is drawn again from the guess.
static void ask_again(Duel *duel, int32_t viewer) {
    const CardTask task = duel->choice.task;
    if (!task.ability || task.seat == viewer || choice_is_of_options(duel)) return;
    bool concealed = false;
    EACH(const Subject, option, duel->choice.options) {
        const Card *card = card_find(duel, *option);
        concealed |= card ? card_is_hidden(card, viewer) : !subject_is_slot(*option);
    }
    if (concealed) choice_offer_again(duel);
}

void cards_resample(State *state, int32_t viewer, uint64_t seed) {
    Duel *duel = duel_of(state);
    Resampler resampler = {duel, viewer, random_stream(seed, RANDOM_RESAMPLE, 0), .unknown = {0}};
    forget_references(&resampler);
    collect_unknown_cards(&resampler);
    CarriedDeck carried;
    const Deck *decks[SEAT_LIMIT] = {0};
    Subjects unseen[SEAT_LIMIT] = {0};
    for (int32_t seat = 0; seat < duel_seat_count(duel); seat++) {
        decks[seat] = seat == viewer || duel_rules(duel)->open_decks ? card_seat_deck(duel, seat, &carried) : NULL;
        const bool remembers = seat == viewer && deck_is_remembered(duel, seat);
        unseen[seat] = remembers ? list_remembered(&resampler) : list_unseen(&resampler, seat, decks[seat]);
    }
    uint32_t dealt = 0;
    for (int32_t seat = 0; seat < duel_seat_count(duel) && !state->error; seat++)
        deal_guesses(&resampler, seat, decks[seat], unseen[seat], &dealt);
    renumber_order_of_play(&resampler);
    subjects_release(state, resampler.unknown);
    bearers_tidy(state);
    auras_refresh(duel);
    ask_again(duel, viewer);
}
