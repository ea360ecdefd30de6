// A card game as loaded: rules, cards, decks and levels.
#ifndef SAND_CARDS_CONTENT_CONTENT_H
#define SAND_CARDS_CONTENT_CONTENT_H
#include "ability/cost.h"
#include "ability/damage.h"
#include "ability/endings.h"
#include "rulesets/cards/words.h"

enum {
    AMOUNT_LIMIT = 1000000000, // attack, health, mana and damage are whole numbers up to this
    SLOT_LIMIT = 64,           // on one side, so that one mask says which are taken
    DECK_LIMIT = 10000,
    PRINTED_LIMIT = 32, // statuses on a template
    ABILITY_LIMIT = 64, // of one card, on one trigger
    COST_X = -1,
};

// What a `where` says about a candidate from its side (ally or enemy) and its type alone, so that most targets are
// tested with one mask. Each mask has a filter_bit for each side and type.
typedef struct CardTargetFilter {
    uint16_t possible; // such a candidate may qualify
    uint16_t certain;  // it qualifies, whatever else is true of it
} CardTargetFilter;

enum { ALLY_FILTER_BITS = 0x00ff, ENEMY_FILTER_BITS = 0xff00 };

static inline uint32_t filter_bit(bool enemy, CardType type) {
    return BIT(8 * enemy + type);
}

static inline CardTargetFilter filter_both(CardTargetFilter first, CardTargetFilter second) {
    return (CardTargetFilter){first.possible & second.possible, first.certain & second.certain};
}

// What a card's type alone asks of its target.
static inline CardTargetFilter filter_of_type(CardType type) {
    const uint16_t bits = type == TYPE_EQUIPMENT ? (uint16_t)filter_bit(false, TYPE_CHARACTER) : UINT16_MAX;
    return (CardTargetFilter){bits, bits};
}

typedef enum ActingSeats { BY_OWNER, BY_OPPONENT, BY_ENEMIES, BY_OTHERS, BY_EVERYONE } ActingSeats;

// An ability's `by`: the seats that carry it out in place of its own.
typedef struct Delegation {
    ActingSeats seats;
    Phrases where;
} Delegation;

typedef struct CardAbility {
    Ability base;
    // Derived, and together because each firing reads them:
    uint32_t trigger;    // its bit
    bool targeted;       // its target is `chosen`
    bool asks;           // it pauses for its seat to choose targets
    bool needs_own_turn; // its `if` starts with `own_turn`
    bool is_simple;      // it applies its effects once, to its own card, with no choice and no chance
    // As written:
    uint32_t zones;                // where its card must be to listen; 0 is in play
    LIST(const Ability *) options; // `choose`
    Delegation by;
    StatChanges cost;
    bool exhaust;
    bool optional;     // then `options` are the ability as written, and one that does nothing
    const char *text;  // or NULL
    Expression weight; // as a move of random intents
    // Derived:
    Cost payment;             // `cost`, as it is checked and paid
    const Word *option_texts; // for the `chosen` event; an item may be 0
    bool sends;               // one of its effects is `send`
    bool layout_only;         // an aura whose result changes only as cards move or their statuses and traits change
    bool applies_first;       // an aura that changes traits or abilities, and so is applied before the others
    CardTargetFilter filter;
} CardAbility;

static inline const CardAbility *card_ability(const Ability *ability) {
    return (const CardAbility *)ability;
}

static inline bool ability_needs_decision(const Ability *ability) {
    return card_ability(ability)->targeted || card_ability(ability)->asks || card_ability(ability)->options.count;
}

typedef struct PrintedStatus {
    const Status *status;
    Num value;
    int32_t duration;
} PrintedStatus;
typedef LIST(PrintedStatus) PrintedStatuses;

// What a card takes to play. Only the mana is a stat that effects can change.
typedef struct CardCost {
    int32_t mana;       // or COST_X
    StatChanges others; // fixed amounts of declared resources
} CardCost;

typedef enum IntentOrder { INTENTS_CYCLE, INTENTS_RANDOM } IntentOrder;

enum { INTENT_LIMIT = 64 }; // moves of one card

// What a card does by itself on each of its seat's turns.
typedef struct Intents {
    Abilities first, moves;
    IntentOrder order;
    int32_t max_in_a_row; // 0 is no limit
} Intents;

typedef enum PhaseCommand {
    PHASE_PLAY,
    PHASE_ATTACK,
    PHASE_USE,
    PHASE_MOVE,
    PHASE_BUY,
    PHASE_COMMAND_COUNT
} PhaseCommand;

typedef struct CardTemplate {
    Definition definition;
    CardType type;
    int32_t attack, health;
    CardCost cost;
    // Derived from the statuses and abilities:
    uint32_t flags, triggers, status_triggers;
    // A printed status takes no Attachment unless it needs one: at once for a modifier, or on entering play for a
    // duration or a shield. These are bits by place in `statuses`.
    uint32_t attached_at_once, attached_in_play;
    CardTargetFilter filter;              // of the target that it is played on
    uint16_t phases[PHASE_COMMAND_COUNT]; // with HAS_SURE_PHASES: for each command, a bit for each phase that takes it
    // As written, starting with what play reads most:
    CardZone played_to; // of a spell
    Abilities abilities, actions;
    PrintedStatuses statuses;
    Traits traits;
    CounterValues stats;
    const char *text;       // generated, unless it has its own
    const char *rules_text; // the end of `text`, after any sentences that are only keywords
    Texts keywords;         // one for each of `statuses`, such as "Armor 2"
    bool has_own_text;
    Num ai_value;
    const DamageType *damage_kind; // of its attack
    Armor armor;
    Immunity immune;
    const Intents *intents; // or NULL
    Cost price;             // in the market
} CardTemplate;
typedef LIST(const CardTemplate *) CardTemplates;

// In mana. A cost of X counts as 0.
static inline int32_t template_printed_cost(const CardTemplate *template) {
    return template->cost.mana == COST_X ? 0 : template->cost.mana;
}

// It takes nothing to play, apart from a fixed amount of mana, which effects can change.
static inline bool template_is_free_spell(const CardTemplate *template) {
    return template->type == TYPE_SPELL && template->cost.mana != COST_X && !template->cost.others.count;
}

typedef struct DeckEntry {
    const CardTemplate *template;
    int32_t copies;
} DeckEntry;
typedef LIST(DeckEntry) DeckEntries;

typedef enum ZoneSight { SEEN_BY_ALL, SEEN_BY_OWNER, SEEN_BY_NONE } ZoneSight;

typedef struct DeclaredZone {
    Definition definition;
    bool shared, ordered, for_sale;
    ZoneSight seen_by;
} DeclaredZone;

// Cards that a level starts with in one zone.
typedef struct StartingPiles {
    CardZone zone;
    DeckEntries cards;
    uint32_t size;
} StartingPiles;

typedef struct MarketRules {
    Cost cost;   // of each purchase, besides the card's price
    CardZone to; // where a bought card goes
    CardZone from;
    int32_t size; // what it is restocked to, from `from`
} MarketRules;

enum { PHASE_LIMIT = 16 };

typedef struct TurnPhase {
    Word id;
    uint32_t allows; // a bit for each of phase_command_names
    Phrases where;
} TurnPhase;

typedef struct Deck {
    Definition definition;
    const CardTemplate *hero;
    DeckEntries cards; // in the order of the templates
    int32_t random;
    Phrases where;
    CardTemplates pool; // what `random` draws from
    uint32_t size;
} Deck;

static inline bool templates_hold(const CardTemplates *templates, const CardTemplate *wanted) {
    for (uint32_t index = 0; index < templates->count; index++)
        if (templates->items[index] == wanted) return true;
    return false;
}

static inline bool deck_may_deal(const Deck *deck, const CardTemplate *template) {
    EACH(const DeckEntry, entry, deck->cards) {
        if (entry->template == template) return true;
    }
    return templates_hold(&deck->pool, template);
}

typedef struct CopyLimit {
    Phrases where;
    int32_t copies;
    CardTemplates cards; // those that meet it
} CopyLimit;

typedef struct DeckRules {
    int32_t size, copies, max_factions;
    LIST(CopyLimit) limits;
    LIST(Word) factions;
} DeckRules;

// A card on the board of a position.
typedef struct CardPlacement {
    const CardTemplate *template, *equipment;
    const Json *source; // only while loading
    Cell cell;
    int32_t slot; // worked out from the cell, or from the order
    int32_t damage;
    bool exhausted;
    PrintedStatuses statuses;
} CardPlacement;

// One seat of a level: a deck to deal, or its part of a position.
typedef struct SeatSetup {
    CardTemplate template; // the seat as a card; baking adds what the rules give every seat
    int32_t health;
    const CardTemplate *hero;
    const Deck *deck;
    CardTemplates without, stand_ins; // cards that it is not dealt, and what each is dealt as instead
    int32_t start_hand;
    bool scripted;   // content plays it, and it is sent no command
    bool board_only; // a scripted seat with no health of its own: it is out once its board is empty
    int32_t mana, mana_max;
    CardTemplates hand, secrets, pile, discard, market;
    LIST(CardPlacement) board;
} SeatSetup;
typedef LIST(SeatSetup) SeatSetups;

enum { FIRST_RANDOM = SEAT_LIMIT };

typedef struct CardLevel {
    union {
        Definition definition;
        AbilityLevel shared;
    };
    SeatSetups seats, position;
    Teams teams;
    LIST(StartingPiles) piles;
    int32_t first; // a seat, or FIRST_RANDOM
    Abilities abilities;
    const SeatSetup *setups; // `seats` or `position`, whichever it has
    int32_t seat_count;
    SeatMask scripted;
    bool has_conditions_to_end; // which are tested at every check for deaths
} CardLevel;

// Seeds 2k - 1 and 2k deal the same cards, and swap who goes first.
static inline bool level_pairs_seeds(const CardLevel *level) {
    return level->first == FIRST_RANDOM && level->seat_count == 2 && !level->scripted;
}

extern const char *const card_seat_names[SEAT_LIMIT + 1];

// The rows of `rules.weights`, each of which starts one of the bots' features.
// clang-format off
#define CARD_WEIGHT_ROWS(ROW) \
    ROW(CARD_FEATURE_SEAT_HEALTH, "seat_health", seat_health, 4, "Each point of a seat's health.") \
    ROW(CARD_FEATURE_ATTACK, "attack", attack, 3, "Each point of a board card's attack.") \
    ROW(CARD_FEATURE_HEALTH, "health", health, 2, "Each point of a board card's health.") \
    ROW(CARD_FEATURE_BOARD, "board", board, 20, "Each card on the board.") \
    ROW(CARD_FEATURE_HAND, "hand", hand, 5, "Each card in the hand.") \
    ROW(CARD_FEATURE_SECRET, "secret", secret, 15, "Each secret.") \
    ROW(CARD_FEATURE_EQUIPMENT, "equipment", equipment, 5, "Each piece of equipment, besides what it adds.") \
    ROW(CARD_FEATURE_MANA_MAX, "mana_max", mana_max, 0, "Each point that mana is refilled to.") \
    ROW(CARD_FEATURE_STATUS, "status", status, 15, "Multiplies the ai_value of statuses.") \
    ROW(CARD_FEATURE_SCORE, "score", score, 10, "Each point of the `score` that content gives a seat.")
// clang-format on

typedef struct CardWeights {
    Num seat_health, attack, health, board, hand, secret, equipment, mana_max, status, score;
    CounterValues stats;
} CardWeights;

typedef enum Overdraw { OVERDRAW_SKIP, OVERDRAW_BURN } Overdraw;
typedef enum EmptyDeck { EMPTY_NOTHING, EMPTY_RESHUFFLE, EMPTY_FATIGUE } EmptyDeck;
typedef enum HealthLoss { LOSS_KEEP_DAMAGE, LOSS_CLAMP } HealthLoss;
typedef enum AttackReach { REACH_BOARD, REACH_ROW } AttackReach;
typedef enum CardMovement { MOVEMENT_NONE, MOVEMENT_EXHAUSTS, MOVEMENT_ONCE } CardMovement;
typedef enum BothDead { BOTH_DEAD_DRAW, BOTH_DEAD_ACTIVE_WINS } BothDead;

typedef struct CardRules {
    CardTemplate seat; // what every seat has
    int32_t health, max_health, mana_per_turn, mana_max, columns, rows;
    int32_t start_hand, hand_max, draw_per_turn, last_draw_turn, max_turns;
    Overdraw overdraw;
    EmptyDeck empty_deck;
    HealthLoss health_loss;
    AttackReach reach;
    CardMovement movement;
    BothDead both_dead;
    bool mulligan, open_decks, play_all, seats_attack, close_up;
    CardZone played_to;
    MarketRules market;
    LIST(TurnPhase) phases;
    const CardTemplate *second_seat_card;
    CardWeights weights;
    DeckRules deck_rules;
} CardRules;

typedef struct CardGame {
    AbilityGame base;
    CardRules rules;
    Section templates, decks, levels, zones;
    // Baked:
    CardTemplates catalog;          // all but heroes
    CardTemplates guesses, secrets; // what bots take hidden cards and hidden secrets to be
    uint64_t all_slots;
    Cell cell_of[SLOT_LIMIT];
    uint64_t reach_of[SLOT_LIMIT]; // the slots, on either side, that an attack or protection from a slot covers
    uint64_t slot_run_starts, slot_run_ends; // the first and last slot of each run that no rule can tell apart
    uint32_t triggers;                       // of all its abilities
    uint32_t listening_zones;                // where any ability listens
    uint32_t using_zones;                    // where any ability can be used
    uint32_t shared_zones, ordered_zones;
    uint32_t sale_zones;  // where `buy` takes from; none in a game with no prices
    uint32_t quiet_zones; // a seat's own piles in which nothing listens: a move among them only relinks the card
    uint8_t hidden_from[ZONE_COUNT]
                       [SEAT_LIMIT]; // by declared zone and its seat: the SeatMask of those who cannot see it
    uint32_t market_resources;       // a bit for each that some purchase takes, by Resource.index
    uint32_t supply_zones;           // see rules/supply.h
    bool tracks_gains;               // see Duel.gains
    bool changeable;                 // some status has a modifier that must be read afresh
    bool has_auras;                  // or such modifiers
    bool has_first_layer_auras;      // see CardAbility.applies_first
    bool has_intents;
    bool has_income;      // some declared resource has income or is refilled
    bool has_resistances; // something has, or can be given, an `armor` or an immunity
    const Status *protected_status;
    const DamageType *usual_damage[HIT_CAUSE_COUNT]; // the kind of a hit that names none
    Word spell_damage;                               // 0 if nothing has any
    Word zone_words[ZONE_COUNT], hit_words[HIT_CAUSE_COUNT];
} CardGame;

extern const Shape cards_game_shape, card_ability_shape, card_status_shape, card_printed_shape;
extern const Shape card_intents_shape, card_deck_shape, card_level_shape, card_seat_kit_shape;
extern const Shape declared_zone_shape, starting_piles_shape, market_rules_shape, turn_phase_shape, deck_rules_shape;
extern const Codec card_cost_codec, ability_cost_codec, deck_entries_codec, zone_codec, zone_set_codec;

extern const Codec stored_zone_codec;
#define STORED_ZONE FIELD_CUSTOM, .codec = &stored_zone_codec // a uint8_t in a state
#define CARD_ZONE FIELD_CUSTOM, .codec = &zone_codec          // a CardZone, built in or declared
#define CARD_ZONES FIELD_CUSTOM, .codec = &zone_set_codec     // a uint32_t with a bit for each

static inline const DeclaredZone *declared_zone(const CardGame *game, CardZone zone) {
    return zone < ZONE_FIRST_DECLARED ? NULL : section_at(&game->zones, zone - ZONE_FIRST_DECLARED);
}

static inline const char *card_zone_name(const CardGame *game, CardZone zone) {
    return zone < ZONE_FIRST_DECLARED ? card_zone_names[zone] : declared_zone(game, zone)->definition.id;
}

// Whether it is just a list of cards of any type, unlike the board or the secrets.
static inline bool zone_is_pile(CardZone zone) {
    return zone >= ZONE_FIRST_DECLARED ||
           (BIT(zone) & (BIT(ZONE_DECK) | BIT(ZONE_HAND) | BIT(ZONE_DISCARD) | BIT(ZONE_MARKET)));
}

void card_zones_bake(CardGame *game, Loader *loader);
void card_phases_bake(CardGame *game);

#define CARD_TEMPLATE_REF FIELD_REF, .section = "templates"
#define PRINTED_STATUSES FIELD_LIST, ITEMS(PrintedStatus, FIELD_STRUCT, .shape = &card_printed_shape)

const Json *cards_add_keywords(Loader *loader, const Json *game); // puts the built-in statuses under the game's own
Num card_rule_of_that_name(const Field *field, const Surroundings *around); // a Field's `implied`
CardTargetFilter filter_of_conditions(const Phrases *conditions);
void card_costs_check(const CardGame *game, Loader *loader);        // warns of those that no seat could pay
void card_ability_split_cost(Loader *loader, CardAbility *ability); // fills in `payment`
void cards_bake(Game *base, Loader *loader);
void card_abilities_bake(CardGame *game, Loader *loader);
void card_levels_bake(CardGame *game, Loader *loader);
void deck_rules_bake(CardGame *game, Loader *loader);
// Those of the catalog, as the game loads.
CardTemplates card_templates_meeting(CardGame *game, Loader *loader, const Phrases *conditions, const Json *source);
// Reports a template, if there is one, whose type is not among `types`.
void card_check_type(Loader *loader, const Json *value, const CardTemplate *template, uint32_t types,
                     const char *wanted);
void card_warn_of_unused_parts(const CardTemplate *template, Loader *loader); // once it is baked
void cards_warn_of_blank_magic(const CardGame *game, Loader *loader);         // once every template is
void card_template_bake(CardTemplate *template, Loader *loader, const Json *source);

#endif
