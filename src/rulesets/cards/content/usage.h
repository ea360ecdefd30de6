// The kinds of subject in card games and what their words may need, for the check of ability/usage.h.
#ifndef SAND_CARDS_CONTENT_USAGE_H
#define SAND_CARDS_CONTENT_USAGE_H
#include "rulesets/cards/content/content.h"

// The types come first, and there a character or an artifact is one on the board.
enum {
    CARD_BOARD_CHARACTERS = 1 << TYPE_CHARACTER,
    CARD_BOARD_ARTIFACTS = 1 << TYPE_ARTIFACT,
    CARD_SPELLS = 1 << TYPE_SPELL,
    CARD_SECRETS = 1 << TYPE_SECRET,
    CARD_EQUIPMENT = 1 << TYPE_EQUIPMENT,
    CARD_HEROES = 1 << TYPE_HERO,
    CARD_SEATS = 1 << TYPE_SEAT,
    CARD_OTHER_CHARACTERS = CARD_SEATS << 1,
    CARD_OTHER_ARTIFACTS = CARD_SEATS << 2,
    CARD_SLOTS = CARD_SEATS << 3,

    CARD_CHARACTERS = CARD_BOARD_CHARACTERS | CARD_OTHER_CHARACTERS,
    CARD_ARTIFACTS = CARD_BOARD_ARTIFACTS | CARD_OTHER_ARTIFACTS,
    CARD_ON_BOARD = CARD_BOARD_CHARACTERS | CARD_BOARD_ARTIFACTS,
    CARD_OFF_BOARD =
        CARD_OTHER_CHARACTERS | CARD_OTHER_ARTIFACTS | CARD_SPELLS | CARD_SECRETS | CARD_EQUIPMENT | CARD_HEROES,
    CARD_ANY_CARD = CARD_ON_BOARD | CARD_OFF_BOARD,
    CARD_WITH_HEALTH = CARD_ON_BOARD | CARD_SEATS,
    CARD_IN_SLOTS = CARD_ON_BOARD | CARD_EQUIPMENT | CARD_SLOTS,
};

enum {
    CARD_NEEDS_SLOT = FIRST_RULESET_NEED, // of its owner
    CARD_NEEDS_BEARER = FIRST_RULESET_NEED << 1,
    CARD_NEEDS_PENDING = FIRST_RULESET_NEED << 2, // an attack, a card or damage that has yet to take effect
};

extern const UsageRules card_usage;

// For Usage.refine.
void card_zone_usage(Usage *usage, const void *argument);

#endif
