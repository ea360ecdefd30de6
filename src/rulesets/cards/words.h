// The fixed words of card games: events, commands, reasons, triggers, types, zones and keywords.
#ifndef SAND_CARDS_WORDS_H
#define SAND_CARDS_WORDS_H
#include "ability/language.h"

enum {
    CARD_EVENT_PLAYED = FIRST_RULESET_EVENT,
    CARD_EVENT_DRAWN,
    CARD_EVENT_DRAW_FAILED,
    CARD_EVENT_SUMMONED,
    CARD_EVENT_CREATED,
    CARD_EVENT_DISCARDED,
    CARD_EVENT_SENT,
    CARD_EVENT_TRANSFORMED,
    CARD_EVENT_OWNER_CHANGED,
    CARD_EVENT_SHUFFLED,
    CARD_EVENT_MOVED,
    CARD_EVENT_USED,
    CARD_EVENT_ATTACK_DECLARED,
    CARD_EVENT_ATTACK_REDIRECTED,
    CARD_EVENT_ATTACK_RESOLVED,
    CARD_EVENT_SECRET_REVEALED,
    CARD_EVENT_CANCELLED,
    CARD_EVENT_CHOICE_OFFERED,
    CARD_EVENT_TURN_STARTED,
    CARD_EVENT_TURN_ENDED,
    CARD_EVENT_CHOSEN,
    CARD_EVENT_INTENT,
    CARD_EVENT_BOUGHT,
};

enum {
    CARD_COMMAND_PLAY = FIRST_COMMAND,
    CARD_COMMAND_ATTACK,
    CARD_COMMAND_USE,
    CARD_COMMAND_MOVE,
    CARD_COMMAND_CHOOSE,
    CARD_COMMAND_MULLIGAN,
    CARD_COMMAND_END_TURN,
    CARD_COMMAND_CONCEDE,
    CARD_COMMAND_TRIGGER,
    CARD_COMMAND_BUY,
    CARD_COMMAND_PLAY_ALL,
};

enum {
    CARD_REASON_CHOICE_PENDING = FIRST_RULESET_REASON,
    CARD_REASON_INSUFFICIENT_MANA,
    CARD_REASON_BOARD_FULL,
    CARD_REASON_EXHAUSTED,
    CARD_REASON_WRONG_PHASE,
};

enum {
    CARD_TRIGGER_ONGOING = FIRST_RULESET_TRIGGER,
    CARD_TRIGGER_PLAY,
    CARD_TRIGGER_PLAY_OTHER,
    CARD_TRIGGER_TURN_START,
    CARD_TRIGGER_TURN_END,
    CARD_TRIGGER_BEFORE_ATTACK,
    CARD_TRIGGER_AFTER_ATTACK,
    CARD_TRIGGER_BEFORE_DEFEND,
    CARD_TRIGGER_AFTER_DEFEND,
    CARD_TRIGGER_KILL,
    CARD_TRIGGER_DEATH,
    CARD_TRIGGER_DEATH_OTHER,
    CARD_TRIGGER_BEFORE_PLAY,
    CARD_TRIGGER_BEFORE_DAMAGE,
    CARD_TRIGGER_AFTER_DAMAGE,
    CARD_TRIGGER_BEFORE_HEAL,
};

#define BIT(index) (UINT32_C(1) << (index))

// The triggers that every listening card hears. The rest are heard only by the card that they happen to.
#define BROADCAST_TRIGGERS                                                                                          \
    (BIT(TRIGGER_EVENT) | BIT(CARD_TRIGGER_ONGOING) | BIT(CARD_TRIGGER_PLAY_OTHER) | BIT(CARD_TRIGGER_TURN_START) | \
     BIT(CARD_TRIGGER_TURN_END) | BIT(CARD_TRIGGER_DEATH_OTHER) | BIT(CARD_TRIGGER_BEFORE_PLAY) |                   \
     BIT(CARD_TRIGGER_BEFORE_HEAL))

typedef enum CardType {
    TYPE_CHARACTER,
    TYPE_ARTIFACT,
    TYPE_SPELL,
    TYPE_SECRET,
    TYPE_EQUIPMENT,
    TYPE_HERO,
    TYPE_SEAT, // the players are cards too, so that every rule treats them alike
} CardType;

typedef enum CardZone {
    ZONE_DECK,
    ZONE_HAND,
    ZONE_BOARD,
    ZONE_EQUIPPED,
    ZONE_SECRETS,
    ZONE_DISCARD,
    ZONE_HERO,
    ZONE_MARKET,  // face up, and no seat's
    ZONE_PLAYING, // paid for, while `before_play` resolves
    ZONE_SEAT,
    ZONE_FIRST_DECLARED, // the game's own, in the order written
    ZONE_COUNT = ZONE_FIRST_DECLARED + 8,
} CardZone;

#define ZONES_IN_PLAY (BIT(ZONE_BOARD) | BIT(ZONE_EQUIPPED) | BIT(ZONE_HERO) | BIT(ZONE_SEAT))

extern const char *const card_type_names[];
extern const char *const card_zone_names[]; // the built-in ones; card_zone_name knows the declared ones too

// Status.flags.
enum {
    KEYWORD_STEALTH = 1 << 0,
    KEYWORD_INVINCIBLE = 1 << 1,
    KEYWORD_SHELL = 1 << 2,
    KEYWORD_PROTECTION = 1 << 3,
    KEYWORD_PROTECTED = 1 << 4,
    KEYWORD_FLYING = 1 << 5,
    KEYWORD_ARMOR = 1 << 6,
    KEYWORD_SPELL_IMMUNE = 1 << 7,
    KEYWORD_DEATHTOUCH = 1 << 8,
    KEYWORD_FURY = 1 << 9,
    KEYWORD_INTIMIDATE = 1 << 10,
    KEYWORD_TRAMPLE = 1 << 11,
    KEYWORD_LIFESTEAL = 1 << 12,
    KEYWORD_SILENCED = 1 << 13,
    KEYWORD_PARALYSED = 1 << 14,
    KEYWORD_POISONED = 1 << 15,
    KEYWORD_SLEEP = 1 << 16,
    KEYWORD_HASTE = 1 << 17,
    KEYWORD_DRAIN = 1 << 18,
    KEYWORD_SIPHON = 1 << 19,
};

// Card.flags has these besides, so that a walk along a hand or a board reads no template.
enum {
    HAS_DAMAGE_KIND = 1 << 21, // its attack is not physical
    IS_CHARACTER = 1 << 24,
    IS_MAGIC = 1 << 25, // a spell or a secret
    TAKES_SLOT = 1 << 26,
    TARGETED_AS_PRINTED = 1 << 27, // its template is played on a target
    HAS_OTHER_COSTS = 1 << 28,     // it costs some declared resource
    IS_ALTERED = 1 << 29,          // its statuses or abilities may not be those of its template
    TEMPLATE_FACTS = IS_CHARACTER | IS_MAGIC | TAKES_SLOT | TARGETED_AS_PRINTED | HAS_OTHER_COSTS | HAS_DAMAGE_KIND,
    // These are lost as it is altered.
    IS_SIMPLE_SPELL = 1 << 22, // all that it has is one simple `play` ability, with no `if`
    IS_FREE_SPELL = 1 << 23,   // `play_all` takes it, while it costs no mana
    HAS_SURE_PHASES = 1 << 30, // its template alone says in which phases it can be used
};

// What dealt a hit. Its name is the `kind` of the event, unless content gives the damage a kind.
typedef enum HitCause { HIT_COMBAT, HIT_SPELL, HIT_ABILITY, HIT_POISON, HIT_FATIGUE, HIT_CAUSE_COUNT } HitCause;

// Term.tag, for all but triggers.
typedef enum CardTermTag {
    CARD_TAG_NONE,
    CARD_TAG_CHOSEN,
    CARD_TAG_ASK,
    CARD_TAG_POSITION,   // tells one slot from another
    CARD_TAG_REMEMBERED, // a target that depends on what has happened
    CARD_TAG_LAYOUT,     // a condition that changes only as cards move or their statuses and traits change
    CARD_TAG_AURA,       // an effect that an aura may have
    CARD_TAG_AURA_FIRST, // the same, and it changes what other auras see
    CARD_TAG_FIRST_TYPE, // plus a CardType: a condition on the type
} CardTermTag;

typedef enum CardStat {
    CARD_STAT_ATTACK,
    CARD_STAT_HEALTH,
    CARD_STAT_MAX_HEALTH,
    CARD_STAT_COST,
    CARD_STAT_COLUMN,
    CARD_STAT_ROW,
    CARD_STAT_MANA, // from here to `secrets` they are a seat's, and a card reads its seat's
    CARD_STAT_MANA_MAX,
    CARD_STAT_EXTRA_DRAW,
    CARD_STAT_HAND,
    CARD_STAT_DECK,
    CARD_STAT_SECRETS,
    CARD_STAT_FIRST_ARMOR, // five rows, in the order of ARMOR_STAT_ROWS
    CARD_STAT_PRICE = CARD_STAT_FIRST_ARMOR + 5,
    CARD_STAT_COUNT,
} CardStat;

extern const Stat card_stats[CARD_STAT_COUNT];
extern const Language cards_language;

#endif
