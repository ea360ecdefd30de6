// The fixed words of card battles: events, commands, reasons, triggers, types, zones and keywords.
#ifndef SAND_CARDS_WORDS_H
#define SAND_CARDS_WORDS_H
#include "ability/language.h"

enum {
    EVENT_PLAYED = FIRST_RULESET_EVENT,
    EVENT_DRAWN,
    EVENT_DRAW_FAILED,
    EVENT_SUMMONED,
    EVENT_CREATED,
    EVENT_DISCARDED,
    EVENT_SENT,
    EVENT_TRANSFORMED,
    EVENT_OWNER_CHANGED,
    EVENT_SHUFFLED,
    EVENT_MOVED,
    EVENT_USED,
    EVENT_ATTACK_DECLARED,
    EVENT_ATTACK_REDIRECTED,
    EVENT_ATTACK_RESOLVED,
    EVENT_SECRET_REVEALED,
    EVENT_CANCELLED,
    EVENT_CHOICE_OFFERED,
    EVENT_TURN_STARTED,
    EVENT_TURN_ENDED,
    EVENT_CHOSEN,
};

enum {
    COMMAND_PLAY = FIRST_COMMAND,
    COMMAND_ATTACK,
    COMMAND_USE,
    COMMAND_MOVE,
    COMMAND_CHOOSE,
    COMMAND_MULLIGAN,
    COMMAND_END_TURN,
    COMMAND_CONCEDE,
    COMMAND_TRIGGER,
};

enum { REASON_CHOICE_PENDING = FIRST_RULESET_REASON, REASON_INSUFFICIENT_MANA, REASON_BOARD_FULL, REASON_EXHAUSTED };

enum {
    TRIGGER_ONGOING = FIRST_RULESET_TRIGGER,
    TRIGGER_PLAY,
    TRIGGER_PLAY_OTHER,
    TRIGGER_TURN_START,
    TRIGGER_TURN_END,
    TRIGGER_BEFORE_ATTACK,
    TRIGGER_AFTER_ATTACK,
    TRIGGER_BEFORE_DEFEND,
    TRIGGER_AFTER_DEFEND,
    TRIGGER_KILL,
    TRIGGER_DEATH,
    TRIGGER_DEATH_OTHER,
    TRIGGER_BEFORE_PLAY,
    TRIGGER_BEFORE_DAMAGE,
    TRIGGER_AFTER_DAMAGE,
};

#define BIT(index) (UINT32_C(1) << (index))

// The triggers that every listening card hears. The rest are heard only by the card that they happen to.
#define BROADCAST_TRIGGERS                                                                           \
    (BIT(TRIGGER_EVENT) | BIT(TRIGGER_ONGOING) | BIT(TRIGGER_PLAY_OTHER) | BIT(TRIGGER_TURN_START) | \
     BIT(TRIGGER_TURN_END) | BIT(TRIGGER_DEATH_OTHER) | BIT(TRIGGER_BEFORE_PLAY))

typedef enum CardType {
    TYPE_CHARACTER,
    TYPE_ARTIFACT,
    TYPE_SPELL,
    TYPE_SECRET,
    TYPE_EQUIPMENT,
    TYPE_HERO,
    TYPE_SEAT, // the players are cards too, so that every rule treats them alike
} CardType;

typedef enum Zone {
    ZONE_DECK,
    ZONE_HAND,
    ZONE_BOARD,
    ZONE_EQUIPPED,
    ZONE_SECRETS,
    ZONE_DISCARD,
    ZONE_HERO,
    ZONE_MARKET,  // face up, and neither seat's
    ZONE_PLAYING, // paid for, while `before_play` resolves
    ZONE_SEAT,
    ZONE_COUNT,
} Zone;

#define ZONES_IN_PLAY (BIT(ZONE_BOARD) | BIT(ZONE_EQUIPPED) | BIT(ZONE_HERO) | BIT(ZONE_SEAT))

extern const char *const card_type_names[], *const card_zone_names[ZONE_COUNT + 1];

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
};

// Card.flags has these besides, so that a walk along a hand or a board reads no template.
enum {
    IS_CHARACTER = 1 << 24,
    IS_MAGIC = 1 << 25, // a spell or a secret
    TAKES_SLOT = 1 << 26,
    AIMS_AS_PRINTED = 1 << 27, // its template is played on a target
    IS_ALTERED = 1 << 29,      // its statuses or abilities may not be those of its template
    TEMPLATE_FACTS = IS_CHARACTER | IS_MAGIC | TAKES_SLOT | AIMS_AS_PRINTED,
};

typedef enum HitKind { HIT_COMBAT, HIT_SPELL, HIT_ABILITY, HIT_POISON, HIT_FATIGUE, HIT_KIND_COUNT } HitKind;

// Term.tag, for all but triggers.
typedef enum TermTag {
    TAG_NONE,
    TAG_CHOSEN,
    TAG_ASK,
    TAG_POSITION,   // tells one slot from another
    TAG_REMEMBERED, // a target that depends on what has happened
    TAG_LAYOUT,     // a condition that changes only as cards move or their statuses and traits change
    TAG_AURA,       // an effect that an aura may have
    TAG_AURA_FIRST, // the same, and it changes what other auras see
    TAG_FIRST_TYPE, // plus a CardType: a condition on the type
} TermTag;

typedef enum CardStat {
    STAT_ATTACK,
    STAT_HEALTH,
    STAT_MAX_HEALTH,
    STAT_COST,
    STAT_COLUMN,
    STAT_ROW,
    STAT_MANA, // this and the rest are a seat's, and a card reads its seat's
    STAT_MANA_MAX,
    STAT_EXTRA_DRAW,
    STAT_HAND,
    STAT_DECK,
    STAT_SECRETS,
    STAT_COUNT,
} CardStat;

extern const Stat card_stats[STAT_COUNT];
extern const Language cards_language;

#endif
