// The state of a card game, for one to four seats. Cards are never removed, so a card's id is its place in the array
// plus one. The first cards are the seats themselves, so that every rule treats players and cards alike.
#ifndef SAND_CARDS_RULES_DUEL_H
#define SAND_CARDS_RULES_DUEL_H
#include "rulesets/cards/content/content.h"

#include <assert.h>

// Card.conditions.
enum {
    CARD_EXHAUSTED = 1 << 0,
    CARD_ARRIVING = 1 << 1, // exhausted only for having just entered the board, which haste ignores
    CARD_ATTACKED = 1 << 2,
    CARD_MOVED = 1 << 3,
    CARD_RETURNING = 1 << 4,  // set aside in the mulligan
    CARD_DOOMED = 1 << 5,     // destroyed, and dies at the next check
    CARD_ELIMINATED = 1 << 6, // a seat that is out, while the game goes on
    CARD_RESOLVING = 1 << 7,  // only during a reshuffle: one of its abilities is running or waits to run
};

typedef struct Card {
    const CardTemplate *template;
    uint8_t seat, zone, slot, conditions;
    int32_t order; // of play; also its place in its zone, so a deck is drawn from the lowest
    int32_t attack_bonus, health_bonus, cost_bonus, damage;
    uint32_t unprinted; // a bit for each status of its template that it has lost, or that is now an Attachment
    Id partner;         // what it wears, or what wears it

    // The rest is a cache.
    Id id, next, previous;
    uint32_t flags, triggers;
    int32_t attack, max_health, cost;
    int32_t last_max_health; // its maximum health when `health_loss` was last applied
    Id killer;
    uint32_t first_change, first_aura; // links into Duel.changes and Duel.auras: an index plus one
    Bearer bearer;
    Word name; // its template's

    // These are stored too, and stand here to fill the struct's padding.
    uint8_t intent;     // its latest move, as a place in `first` and then `moves`, plus one; 0 before any
    uint8_t intent_run; // how many times in a row it has drawn that move
    bool intends;       // the move is announced, and is yet to be made

    uint8_t hidden_from; // a cache, for a card in a declared zone: the SeatMask of those who cannot see it
} Card;

typedef enum CardChangeKind {
    CHANGE_ADD_TRAIT,
    CHANGE_REMOVE_TRAIT,
    CHANGE_ADD_ABILITY,
    CHANGE_REMOVE_ABILITY,
    CHANGE_STATUS, // only auras make this kind and those below
    CHANGE_ADD,
    CHANGE_SET,
} CardChangeKind;

// A trait, an ability or a modifier that an effect or an aura has given to a card, or taken from it. A card's changes
// form a chain through `next`, which is an index plus one.
typedef struct CardChange {
    Id card; // 0 once dropped
    CardChangeKind kind;
    Word word; // a trait, an ability's id or a counter
    uint32_t next;
    const Ability *ability;
    const Status *status;
    const Stat *stat;
    Num value;
    Id source;
} CardChange;
typedef ARRAY(CardChange) CardChanges;

typedef struct CardPile {
    Id first, last;
    uint32_t count;
} CardPile;

typedef struct CardSeat {
    int32_t mana, mana_max, extra_draw, fatigue;
    int32_t turns;         // that it has begun; counted only in a game with income
    uint64_t random_count; // how many random numbers it has drawn

    // The rest is a cache. The masks have a bit for each slot of its board.
    uint64_t taken;
    uint64_t protectors; // cards whose protection is on
    uint64_t stealthy;
    uint64_t self_protected; // cards that have `protected` themselves
    uint64_t maybe_dying;    // includes every card that is dying
    CardPile piles[ZONE_COUNT];
    Id occupant[SLOT_LIMIT]; // of the slots that are taken
} CardSeat;

typedef enum CardTaskKind {
    TASK_ABILITY,
    TASK_SECRET,
    TASK_DECLARE,
    TASK_STRIKE,
    TASK_PLAY,
    TASK_NEXT_TURN,
    TASK_INTENT,
    TASK_FREE_PLAY,
} CardTaskKind;

enum { ATTACKER_GONE = 1, DEFENDER_GONE = 2 };

// An item in one of the queues.
typedef struct CardTask {
    const Ability *ability;
    Id self, source;     // self is also the attacker, or the card being played
    Id triggerer, other; // of the event
    Id chosen;           // also the defender
    Word event;
    Num amount;        // the event's value
    Num value;         // of the status that has the ability
    Num scale;         // of its damage and healing
    uint32_t triggers; // of a secret: those that set it off
    int32_t repeats;   // left, once begun
    uint8_t kind, seat, slot;
    uint8_t zone; // a secret: where the triggerer was
    uint8_t gone; // a strike: which of its sides have left the board since it was declared
    bool begun, cancelled;
    bool forced;         // an attack that an effect made, which exhausts nothing; or a play, which may ask
    bool delegated;      // its ability has `by`, and this is one seat's part
    bool each_turn;      // its trigger comes every turn, so fractions of its damage and healing add up
    bool answers_damage; // its trigger is `after_damage` or the `damaged` event
    bool after_counter;  // and a counter-attack dealt that damage
} CardTask;

typedef enum TaskQueueName { QUEUE_ABILITIES, QUEUE_SECRETS, QUEUE_ATTACKS, QUEUE_REST, QUEUE_COUNT } TaskQueueName;

typedef struct TaskQueue {
    ARRAY(CardTask) tasks;
    uint32_t head; // a cache: those before it are done
} TaskQueue;

// An ability that waits for its seat.
typedef struct PendingChoice {
    CardTask task;           // has no ability when nothing waits
    int32_t left;            // targets still to choose
    int32_t spare;           // how many of those the seat may do without
    ARRAY(Subject) options;  // in rising order; for `choose`, places in the ability's list
    ARRAY(Subject) selected; // so far
} PendingChoice;

// A `once_per_turn` that is spent.
typedef struct OncePerTurnUse {
    const Ability *ability;
    Id card;
    int32_t copy; // tells apart abilities of one card that are written alike
} OncePerTurnUse;

// The damage that `before_damage` is about.
typedef struct PendingDamage {
    bool open;
    Num amount;
} PendingDamage;

// How many copies of a card a seat has gained in the open or, below 0, lost.
typedef struct DeckGain {
    const CardTemplate *template;
    int32_t seat, copies;
} DeckGain;

// Cards that follow one another in a zone, and are copies in one pile.
typedef struct CardRun {
    Id first;
    uint32_t count;
    Word name;
} CardRun;

// What is known of the cards that no seat owns. See supply.h.
typedef struct SupplyIndex {
    ARRAY(CardRun) runs;
    int32_t empty_piles;
    bool has_runs, has_empty_piles; // each is worked out when it is next wanted
} SupplyIndex;

typedef struct Duel {
    AbilityState base;
    ARRAY(Card) cards;
    CardSeat seats[SEAT_LIMIT]; // shared zones are in the piles of seat 0
    uint8_t active, first;
    uint8_t phase;      // a place in rules.phases
    uint8_t mulligans;  // seats that have still to settle their hands
    int32_t last_order; // the latest place in the order of play
    Id last_played, last_targeted, last_destroyed, last_summoned;
    Num rolled;
    int32_t x;
    CardChanges changes;
    ARRAY(DeckGain) gains; // what every seat knows of how decks have changed, which bots guess from
    ARRAY(OncePerTurnUse) spent;
    TaskQueue queues[QUEUE_COUNT];
    PendingChoice choice;

    // The rest is a cache.
    CardChanges auras;
    ARRAY(Id) listeners;   // cards with broadcast triggers, in order of play
    ARRAY(CardTask) dying; // the `death` abilities of cards that are dying together
    Commands listed;       // scratch space for the commands that a bot is about to be offered
    SupplyIndex supply;
    uint32_t listening;     // at least the triggers of the listeners and the secrets
    uint32_t keywords_seen; // at least those of the cards in play
    uint32_t waiting;       // tasks in all the queues
    uint32_t dropped_changes;
    bool listeners_stale;
    bool layout_changed; // a card has moved, or its statuses or traits have changed, since auras were computed
    bool auras_read_more_than_layout; // so they are computed again at every check
    bool deaths_possible;             // a card or a seat may have no health left
    bool in_aura;                     // auras are being computed, so effects make changes in `auras`
    bool once_tested;                 // `once_per_turn` was met while testing an `if`
    const CardTask *running; // the ability whose effects are being applied; NULL between commands and for a host's
    PendingDamage pending_damage;
} Duel;

// Subjects that are not entities.
#define SUBJECT_TEMPLATE (SUBJECT_PLACE | UINT32_C(0x40000000))

static inline Subject slot_subject(int32_t seat, int32_t slot) {
    return SUBJECT_PLACE | (Subject)(seat * SLOT_LIMIT + slot);
}

static inline bool subject_is_slot(Subject subject) {
    return (subject & SUBJECT_TEMPLATE) == SUBJECT_PLACE;
}

static inline int32_t subject_slot(Subject subject) {
    return (int32_t)(subject % SLOT_LIMIT);
}

static inline int32_t subject_slot_seat(Subject subject) {
    return (int32_t)(subject / SLOT_LIMIT % SEAT_LIMIT);
}

static inline Duel *duel_of(State *state) {
    return (Duel *)state;
}

static inline State *duel_state(Duel *duel) {
    return &duel->base.base;
}

static inline const CardGame *duel_game(const Duel *duel) {
    return (const CardGame *)duel->base.base.game;
}

static inline const CardRules *duel_rules(const Duel *duel) {
    return &duel_game(duel)->rules;
}

static inline const CardLevel *duel_level(const Duel *duel) {
    return (const CardLevel *)duel->base.base.level;
}

static inline const Seats *duel_seats(const Duel *duel) {
    return &duel->base.base.seats;
}

static inline int32_t duel_seat_count(const Duel *duel) {
    return duel_seats(duel)->count;
}

// False for a number that is no seat of the level, too.
static inline bool duel_seat_is_in_play(const Duel *duel, int32_t seat) {
    return seat >= 0 && seat < SEAT_LIMIT && (seats_in_play(duel_seats(duel)) & seat_bit(seat));
}

static inline bool duel_seat_is_scripted(const Duel *duel, int32_t seat) {
    return duel_level(duel)->scripted & seat_bit(seat);
}

static inline bool duel_are_enemies(const Duel *duel, int32_t first, int32_t second) {
    return !seats_allied(duel_seats(duel), first, second);
}

// The enemy seat in play that comes next after a seat, or -1 if it has no enemy.
static inline int32_t duel_opponent(const Duel *duel, int32_t seat) {
    return seat_after(seat, seats_against(duel_seats(duel), seat));
}

// Walks the seats in a SeatMask, from the lowest.
#define EACH_SEAT(seat, mask) \
    for (int32_t seat = seat_from(0, mask); seat < SEAT_LIMIT; seat = seat_from(seat + 1, mask))

// The lowest seat of the mask that is `first` or above, or else SEAT_LIMIT.
static inline int32_t seat_from(int32_t first, SeatMask mask) {
    return first + (int32_t)int_lowest_bit((mask | seat_bit(SEAT_LIMIT)) >> first);
}

// A set of slots on one seat's board is a mask. This one is not empty.
static inline int32_t lowest_slot(uint64_t slots) {
    assert(slots);
    return (int32_t)int_lowest_bit(slots);
}

// Pointers to cards hold until the next card is made, which any ability that runs may do.
static inline Card *card_at(const Duel *duel, Id id) {
    assert(id >= 1 && id <= duel->cards.count);
    return &duel->cards.items[id - 1];
}

// NULL for a subject that is not a card or a seat.
static inline Card *card_find(const Duel *duel, Subject subject) {
    return subject - 1 < duel->cards.count ? card_at(duel, subject) : NULL;
}

static inline Id seat_id(int32_t seat) {
    assert(seat >= 0 && seat < SEAT_LIMIT);
    return (Id)seat + 1;
}

// The id of a seat's opponent, or 0.
static inline Id duel_opponent_id(const Duel *duel, int32_t seat) {
    const int32_t opponent = duel_opponent(duel, seat);
    return opponent < 0 ? 0 : seat_id(opponent);
}

static inline Card *seat_card(const Duel *duel, int32_t seat) {
    return card_at(duel, seat_id(seat));
}

static inline const CardPile *pile_of(const Duel *duel, int32_t seat, CardZone zone) {
    return &duel->seats[seat].piles[zone];
}

static inline bool zone_is_shared(const Duel *duel, CardZone zone) {
    return zone == ZONE_MARKET || (zone >= ZONE_FIRST_DECLARED && (duel_game(duel)->shared_zones & BIT(zone)));
}

// For a declared zone: the seats that cannot see the cards in one seat's.
static inline uint8_t declared_zone_hidden_from(const Duel *duel, int32_t seat, CardZone zone) {
    return duel_game(duel)->hidden_from[zone][seat];
}

static inline Card *card_if_any(const Duel *duel, Id id) {
    return id ? card_at(duel, id) : NULL;
}

// Walks a pile in order. The body must not move the card, or make one.
#define EACH_CARD(card, duel, seat, zone) \
    for (Card *card = card_if_any(duel, pile_of(duel, seat, zone)->first); card; card = card_if_any(duel, card->next))

static inline bool duel_is_over(const Duel *duel) {
    return duel->base.base.outcome != SAND_PLAYING || duel->base.base.error;
}

static inline bool duel_is_pending(const Duel *duel) {
    return duel->choice.task.ability || duel->mulligans;
}

static inline int32_t duel_seat_to_act(const Duel *duel) {
    if (duel->mulligans) return (duel->first + duel_seat_count(duel) - duel->mulligans) % duel_seat_count(duel);
    return duel->choice.task.ability ? duel->choice.task.seat : duel->active;
}

static inline int32_t amount_clamp(int64_t amount) {
    return (int32_t)int_clamp(amount, -AMOUNT_LIMIT, AMOUNT_LIMIT);
}

static inline int32_t amount_of(Num value) {
    return amount_clamp(num_to_int(value, ROUND_NEAREST));
}

// The next random number of a seat's own stream.
static inline uint64_t duel_next_random(Duel *duel, int32_t seat, RandomPurpose purpose) {
    return random_draw(duel->base.base.seed, purpose, (uint64_t)seat, duel->seats[seat].random_count++);
}

extern const Shape duel_shape;

void duel_start(State *state);
void duel_settle(State *state);
bool duel_restore(State *state, Problems *problems);

// Asserts that every cache agrees with the stored state. Call it between commands. With NDEBUG it does nothing.
void duel_validate(Duel *duel);

#endif
