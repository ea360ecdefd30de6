// What the owners of abilities give in card games.
#include "rulesets/cards/content/usage.h"

static const SubjectKind card_subject_kinds[] = {
    [TYPE_CHARACTER] = {"a character on the board"},
    [TYPE_ARTIFACT] = {"an artifact on the board"},
    [TYPE_SPELL] = {"a spell"},
    [TYPE_SECRET] = {"a secret"},
    [TYPE_EQUIPMENT] = {"equipment"},
    [TYPE_HERO] = {"a hero card"},
    [TYPE_SEAT] = {"a seat"},
    {"a character off the board"},
    {"an artifact off the board"},
    {"a slot"},
};

static const NeedWording card_need_wordings[] = {
    {CARD_NEEDS_SLOT, "its own card's slot on the board to measure from"},
    {CARD_NEEDS_BEARER, "equipment to be worn"},
    {CARD_NEEDS_PENDING, "something that has yet to take effect", "use a `before_` trigger, such as `before_play`"},
    {CARD_NEEDS_PENDING_AMOUNT, "a card, damage or healing that has yet to take effect",
     "use a `before_` trigger: `before_play`, `before_damage` or `before_heal`"},
    {CARD_NEEDS_PENDING_TARGET, "a card or an attack that has yet to take effect",
     "use a `before_` trigger: `before_play`, `before_attack` or `before_defend`"},
};

static AbilityOwner card_template_as_owner(const CardTemplate *template) {
    AbilityOwner owner = {card_type_names[template->type], (SubjectKinds)(1U << template->type)};
    if (template->type == TYPE_CHARACTER) owner.kinds = CARD_CHARACTERS;
    if (template->type == TYPE_ARTIFACT) owner.kinds = CARD_ARTIFACTS;
    if (owner.kinds & CARD_IN_SLOTS) owner.gives |= CARD_NEEDS_SLOT;
    if (template->type == TYPE_EQUIPMENT) owner.gives |= CARD_NEEDS_BEARER;
    return owner;
}

static AbilityOwner card_ability_owner(const char *section, const Definition *definition, bool is_a_base) {
    if (strcmp(section, "statuses") == 0)
        return (AbilityOwner){"status", CARD_ANY_CARD | CARD_SEATS,
                              NEEDS_STATUS_VALUE | CARD_NEEDS_SLOT | CARD_NEEDS_BEARER};
    if (strcmp(section, "levels") == 0) return (AbilityOwner){"level", CARD_SEATS};
    if (strcmp(section, "templates") != 0 || is_a_base) return (AbilityOwner){0};
    return card_template_as_owner((const CardTemplate *)definition);
}

// Most events can come of a `before_` ability, while what set that off still waits.
static Needs pending_at_event(Word event) {
    switch (event) {
    case CARD_EVENT_ATTACK_DECLARED: return CARD_GIVES_PENDING_ATTACK;
    case CARD_EVENT_PLAYED:
    case CARD_EVENT_USED:
    case CARD_EVENT_BOUGHT:
    case CARD_EVENT_ATTACK_RESOLVED:
    case CARD_EVENT_CANCELLED:
    case CARD_EVENT_TURN_STARTED:
    case CARD_EVENT_TURN_ENDED: return 0;
    default: return CARD_GIVES_PENDING_PLAY;
    }
}

static Needs card_given_inside(const Ability *ability, Needs given) {
    if (!ability) return given;
    const int32_t trigger = ability_trigger(ability);
    if (trigger == CARD_TRIGGER_DEATH) given &= ~(Needs)CARD_NEEDS_SLOT; // it has left the board by then
    if (trigger == TRIGGER_EVENT) given |= pending_at_event(*(const Word *)ability->trigger.argument);
    return trigger == CARD_TRIGGER_ONGOING ? given : given | NEEDS_TRIGGERER;
}

const UsageRules card_usage = {.kinds = LIST_OF(card_subject_kinds),
                               .needs = LIST_OF(card_need_wordings),
                               .owner = card_ability_owner,
                               .inside = card_given_inside,
                               .damage_bonus = "spell_damage"};

void card_zone_usage(Usage *usage, const void *argument) {
    const uint32_t zones = *(const uint32_t *)argument;
    if (zones & BIT(ZONE_BOARD)) usage->kinds |= CARD_ON_BOARD;
    if (zones & BIT(ZONE_SEAT)) usage->kinds |= CARD_SEATS;
    if (zones & ~(BIT(ZONE_BOARD) | BIT(ZONE_SEAT))) usage->kinds |= CARD_OFF_BOARD;
}
