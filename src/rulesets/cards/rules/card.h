// One card: its resolved stats, and the statuses, traits and abilities that it has from all sources.
#ifndef SAND_CARDS_RULES_CARD_H
#define SAND_CARDS_RULES_CARD_H
#include "rulesets/cards/rules/duel.h"

#include <string.h>

static inline CardType card_type(const Card *card) {
    return card->template->type;
}

static inline int32_t card_health(const Card *card) {
    return amount_clamp((int64_t)card->max_health - card->damage);
}

static inline bool card_is_dying(const Card *card) {
    return card->damage >= card->max_health || (card->conditions & CARD_DOOMED);
}

static inline bool card_is_exhausted(const Card *card) {
    return card->conditions & (card->flags & KEYWORD_HASTE ? CARD_EXHAUSTED : CARD_EXHAUSTED | CARD_ARRIVING);
}

static inline bool card_is_in_play(const Card *card) {
    return ZONES_IN_PLAY & BIT(card->zone);
}

// What can be attacked, chosen, damaged and healed: a board card, or a seat that is not out.
static inline bool card_is_present(const Card *card) {
    if (!card) return false;
    return card->zone == ZONE_BOARD || (card->zone == ZONE_SEAT && !(card->conditions & CARD_ELIMINATED));
}

static inline bool card_is_magic(const Card *card) {
    return card->flags & IS_MAGIC;
}

static inline bool template_takes_slot(const CardTemplate *template) {
    return template->flags & TAKES_SLOT;
}

static inline bool card_takes_slot(const Card *card) {
    return card->flags & TAKES_SLOT;
}

// Nothing has changed its numbers, counters, statuses, traits or abilities.
static inline bool card_is_as_printed(const Card *card) {
    return !((card->flags & IS_ALTERED) | card->first_change | card->first_aura | card->bearer.first_counter) &&
           !(card->attack_bonus | card->health_bonus | card->cost_bonus | card->damage);
}

static inline void card_set_condition(Card *card, uint32_t conditions, bool on) {
    card->conditions = (uint8_t)(on ? card->conditions | conditions : card->conditions & ~conditions);
}

// The template of a card, or the one that a catalog subject stands for; otherwise NULL.
const CardTemplate *card_subject_template(const Duel *duel, Subject subject);

// Negative for what is no seat's.
static inline int32_t card_subject_seat(const Duel *duel, Subject subject) {
    const Card *card = card_find(duel, subject);
    if (card) return zone_is_shared(duel, card->zone) ? -1 : card->seat;
    return subject_is_slot(subject) ? subject_slot_seat(subject) : -1;
}

// Makes a card what its template says, with no id, no place and none of the statuses that are attached at once.
static inline void card_init(Card *card, const CardTemplate *template) {
    memset(card, 0, offsetof(Card, flags)); // in two parts, each of which compiles to a few stores
    memset(&card->killer, 0, sizeof *card - offsetof(Card, killer));
    card->template = template;
    card->flags = template->flags;
    card->name = template->definition.word;
    card->triggers = template->triggers;
    card->attack = template->attack;
    card->max_health = card->last_max_health = template->health;
    card->cost = template_printed_cost(template);
}

// Makes it a fresh card of a template, with the same id and place.
void card_reset(Duel *duel, Card *card, const CardTemplate *template);
void card_refresh(Duel *duel, Card *card); // recomputes its cached flags, triggers and stats
void card_apply_health_loss(Duel *duel, Card *card);

// A status that a card has: printed, given or from an aura.
typedef struct HeldStatus {
    const Status *status;
    Num value;
    int32_t duration;
    Id source;
    bool from_aura, dormant;
} HeldStatus;

// for (StatusWalk walk = card_statuses(card); card_next_status(duel, &walk);) { ... walk.held ... }
typedef struct StatusWalk {
    HeldStatus held;
    const Card *card;
    uint32_t printed, attachment, aura;
} StatusWalk;

static inline StatusWalk card_statuses(const Card *card) {
    return (StatusWalk){.card = card, .attachment = card->bearer.first_status, .aura = card->first_aura};
}

bool card_next_status(Duel *duel, StatusWalk *walk);
bool card_has_status(Duel *duel, const Card *card, const Status *status);
Num card_keyword_value(Duel *duel, const Card *card, uint32_t keyword); // summed over its statuses; 0 or more
void card_attach_printed(Duel *duel, Card *card, uint32_t places);      // a bit for each place in the template
void card_attach_status(Duel *duel, Card *card, const Status *status);  // if printed, so that it can stack
void card_give_status_without_event(Duel *duel, Card *card, const PrintedStatus *status);
void card_give_status(Firing *firing, const StatusGrant *grant); // to the candidate
void card_remove_status(Duel *duel, Card *card, const Status *status);
void card_remove_keyword(Duel *duel, Card *card, uint32_t keyword, bool all); // the first status with it, or all

bool card_is_protected(const Duel *duel, const Card *card);

static inline bool card_gives_protection(const Card *card) {
    return (card->flags & (KEYWORD_PROTECTION | KEYWORD_STEALTH)) == KEYWORD_PROTECTION;
}

// The bit of the card's slot, or 0.
static inline uint64_t slot_if(const Card *card, bool holds) {
    return (uint64_t)holds << card->slot;
}

// Takes a board card out of its seat's masks.
static ALWAYS_INLINE void card_clear_slot(Duel *duel, const Card *card) {
    CardSeat *seat = &duel->seats[card->seat];
    const uint64_t others = ~slot_if(card, true);
    seat->taken &= others;
    seat->protectors &= others;
    seat->stealthy &= others;
    seat->self_protected &= others;
}

// Puts a board card in its seat's masks, where its slot must be clear.
static ALWAYS_INLINE void card_fill_slot(Duel *duel, const Card *card) {
    CardSeat *seat = &duel->seats[card->seat];
    seat->occupant[card->slot] = card->id;
    seat->taken |= slot_if(card, true);
    seat->protectors |= slot_if(card, card_gives_protection(card));
    seat->stealthy |= slot_if(card, card->flags & KEYWORD_STEALTH);
    seat->self_protected |= slot_if(card, card->flags & KEYWORD_PROTECTED);
}

// Has the next check for deaths look at a board card or a seat.
static inline void card_flag_for_death_check(Duel *duel, const Card *card) {
    duel->deaths_possible = true;
    duel->seats[card->seat].maybe_dying |= slot_if(card, card->zone == ZONE_BOARD);
}

bool card_has_trait(const Duel *duel, Subject subject, Word trait);

// An ability that a card has: printed, given, or from one of its statuses.
typedef struct HeldAbility {
    const Ability *ability;
    Num value; // of the status that has it
    Id source;
} HeldAbility;

typedef struct HeldAbilities {
    uint32_t count;
    HeldAbility items[ABILITY_LIMIT];
} HeldAbilities;

// Those of a card's abilities that are on, and have one of the triggers, in order.
void card_list_abilities(Duel *duel, const Card *card, uint32_t triggers, HeldAbilities *out);
void card_list_own_abilities(const Duel *duel, const Card *card, uint32_t triggers, HeldAbilities *out); // even if off
int32_t card_ability_copy(const HeldAbilities *list, uint32_t index); // how many before it are written alike

static inline bool card_listens_for(const Card *card, const Ability *ability) {
    const uint32_t zones = card_ability(ability)->zones;
    return (zones ? zones : ZONES_IN_PLAY) & BIT(card->zone);
}

static inline Firing card_firing(Duel *duel, const Card *card, const Ability *ability) {
    return (Firing){.state = duel_state(duel),
                    .ability = ability,
                    .self = card->id,
                    .source = card->id,
                    .seat = card->seat,
                    .candidate = card->id,
                    .rolled = duel->rolled};
}

// A modifier on a card in the market is read for no seat. There, `owner` and `opponent` are as seat 0 has them.
static inline int32_t firing_card_seat(const Firing *firing) {
    return firing->seat < 0 ? 0 : firing->seat;
}

static inline Firing card_held_firing(Duel *duel, const Card *card, const HeldAbilities *list, uint32_t index) {
    Firing firing = card_firing(duel, card, list->items[index].ability);
    firing.value = list->items[index].value;
    firing.source = list->items[index].source;
    firing.rank = index ? card_ability_copy(list, index) : 0;
    return firing;
}

// Changes a card for good or, while auras are being computed, until they next are.
void card_add_change(Duel *duel, Card *card, CardChange change);
void card_copy_changes(Duel *duel, Card *copy, const Card *original); // all but those of auras, onto a fresh card
void card_changes_compact(Duel *duel); // closes the gaps in Duel.changes, and links it up

#endif
