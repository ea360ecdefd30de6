// The table of effects, and the fields of their arguments.
#include "rulesets/cards/rules/abilities/terms.h"

static void check_destination(Loader *loader, const Json *value, Zone zone) {
    if (zone != ZONE_EQUIPPED && zone != ZONE_HERO && zone < ZONE_PLAYING) return;
    problem_error(loader->problems, json_get(value, "zone"), "bad_zone",
                  "a card can be put in deck, hand, board, secrets, discard or market, but not in %s",
                  card_zone_names[zone]);
}

static void finish_making(Loader *loader, const Json *value, void *object) {
    ((Making *)object)->source = value;
    check_destination(loader, value, ((const Making *)object)->zone);
}

static void finish_sending(Loader *loader, const Json *value, void *object) {
    check_destination(loader, value, ((const Sending *)object)->zone);
}

static void finish_ability_name(Loader *loader, const Json *value, void *object) {
    (void)loader;
    ((AbilityName *)object)->source = json_get(value, "id");
}

static void finish_also(Loader *loader, const Json *value, void *object) {
    const Also *also = object;
    if (phrase_tag(&also->target) == TAG_ASK || phrase_tag(&also->pick) == TAG_ASK)
        problem_error(loader->problems, value, "cannot_ask", "also cannot ask; put that in an ability under then");
}

static const Field making_fields[] = {
    {"template", TEMPLATE_REF, AT(Making, template), "Which card; by default the target's."},
    {"count", EXPRESSION, AT(Making, count), "How many.", .flags = FIELD_WHOLE, .min = NUM_ONE, .max = NUM(DECK_LIMIT),
     .initial = NUM_ONE},
    {"zone", FIELD_CHOICE, AT(Making, zone), "Where it goes.", .choices = card_zone_names, .initial = ZONE_HAND},
};
static const Field sending_fields[] = {
    {"zone", FIELD_CHOICE, AT(Sending, zone), "Where it goes.", .choices = card_zone_names, .flags = FIELD_REQUIRED},
    {"top", FIELD_BOOL, AT(Sending, top), "On top of the deck, rather than under it."},
};
static const Field amount_fields[] = {{"amount", EXPRESSION, AT(Amount, amount), "How much.", .flags = FIELD_REQUIRED}};
static const Field discarding_fields[] = {{"amount", EXPRESSION, AT(Amount, amount), "How many cards; by default one.",
                                           .flags = FIELD_WHOLE, .min = NUM_ONE, .max = NUM(DECK_LIMIT)}};
static const Field mana_fields[] = {
    {"amount", SIGNED_EXPRESSION, AT(ManaGain, amount), "Added to the mana left this turn."},
    {"max", SIGNED_EXPRESSION, AT(ManaGain, max), "Added to what it is refilled to, up to rules.mana_max."},
};
static const Field transfer_fields[] = {
    {"stat", STAT_NAME, AT(Transfer, stat), "What is taken from the target.", .flags = FIELD_REQUIRED},
    {"amount", EXPRESSION, AT(Transfer, amount), "At most this much; by default all.", .initial = NUM_LIMIT},
    {"to", PHRASE(PART_TARGET), AT(Transfer, to), "Who gets it; by default owner from a seat, and self from a card."},
};
static const Field assault_fields[] = {{"by", PHRASE(PART_TARGET), AT(Assault, by), "Who attacks; by default self."}};
static const char *const handover_names[] = {"owner", "opponent", NULL};
static const Field handover_fields[] = {
    {"to", FIELD_CHOICE, AT(Handover, to), "Which seat gets it.", .choices = handover_names}};
static const Field resetting_fields[] = {
    {"stats", FIELD_LIST, AT(Resetting, stats), "By default attack, health and cost.", ITEMS(StatName, STAT_NAME)}};
static const Field ability_name_fields[] = {
    {"id", FIELD_WORD, AT(AbilityName, id), "The ability's id.", .flags = FIELD_REQUIRED}};
static const Field also_fields[] = {
    {"target", PHRASE(PART_TARGET), AT(Also, target), "The candidates; by default self."},
    {"where", PHRASES(PART_CONDITION), AT(Also, where), "Which of them qualify."},
    {"pick", PHRASE(PART_PICK), AT(Also, pick), "Which of those are affected; by default all."},
    {"do", PHRASES(PART_EFFECT), AT(Also, effects), "The effects on each.", .flags = FIELD_REQUIRED},
};

static const Shape creating_shape = {"creating", "New cards.", SHAPE_OF(Making, making_fields), .shorthand = "template",
                                     .finish = finish_making};
// These two have no zone, and the second no count.
static const Shape summoning_shape = {
    "summoning", "New cards for the board.", .size = sizeof(Making), .fields = making_fields,
    .count = 2,  .shorthand = "template",    .finish = finish_making};
static const Shape transforming_shape = {
    "transforming", "What a card becomes.", .size = sizeof(Making), .fields = making_fields,
    .count = 1,     .shorthand = "template"};
static const Shape sending_shape = {"sending", "Where a card goes.", SHAPE_OF(Sending, sending_fields),
                                    .shorthand = "zone", .finish = finish_sending};
static const Shape discarding_shape = {"discarding", "What a seat discards.", SHAPE_OF(Amount, discarding_fields),
                                       .shorthand = "amount"};
static const Shape amount_shape = {"amount", "Damage or healing.", SHAPE_OF(Amount, amount_fields),
                                   .shorthand = "amount"};
static const Shape mana_shape = {"mana_gain", "A change to a seat's mana.", SHAPE_OF(ManaGain, mana_fields),
                                 .shorthand = "amount"};
static const Shape transfer_shape = {"transfer", "A number that changes hands.", SHAPE_OF(Transfer, transfer_fields),
                                     .shorthand = "stat"};
static const Shape assault_shape = {"assault", "An attack by an effect.", SHAPE_OF(Assault, assault_fields),
                                    .shorthand = "by"};
static const Shape handover_shape = {"handover", "A card's new seat.", SHAPE_OF(Handover, handover_fields),
                                     .shorthand = "to"};
static const Shape resetting_shape = {"resetting", "Stats and counters to put back.",
                                      SHAPE_OF(Resetting, resetting_fields), .shorthand = "stats"};
static const Shape ability_name_shape = {"ability_name", "An ability, by its id.",
                                         SHAPE_OF(AbilityName, ability_name_fields), .shorthand = "id",
                                         .finish = finish_ability_name};
static const Shape also_shape = {"also", "Effects on other targets.", SHAPE_OF(Also, also_fields),
                                 .finish = finish_also};

#define TAKES_SHAPE(Struct, described) TAKES(Struct, FIELD_STRUCT, .shape = &(described))
#define TAKES_TRAITS(kind) TAKES(Traits, FIELD_LIST, ITEMS(Word, kind))

const Term card_effects[CARD_EFFECT_COUNT] = {
    {"damage", "Damages a board card or a seat. A spell adds its seat's spell_damage.",
     TAKES_SHAPE(Amount, amount_shape), .apply = effect_damage},
    {"heal", "Heals a board card or a seat, up to its maximum.", TAKES_SHAPE(Amount, amount_shape),
     .apply = effect_heal},
    {"destroy", "Kills a board card, or discards any other.", .apply = effect_destroy},
    {"status", "Gives a status. A duration counts the turn ends of both seats.",
     TAKES_SHAPE(StatusGrant, status_grant_shape), .tag = TAG_AURA, .apply = effect_status},
    {"remove_status", "Removes these statuses, but for those that auras give.",
     TAKES(Statuses, FIELD_LIST, ITEMS(const Status *, FIELD_REF, .section = "statuses")),
     .apply = effect_remove_status},
    {"add", "Adds to stats or counters.", TAKES(StatChanges, STAT_CHANGES), .tag = TAG_AURA, .apply = effect_add},
    {"set", "Sets stats or counters. Setting a card's health clears its damage.", TAKES(StatChanges, STAT_CHANGES),
     .tag = TAG_AURA, .apply = effect_set},
    {"reset", "Undoes add and set.", TAKES_SHAPE(Resetting, resetting_shape), .apply = effect_reset},
    {"add_trait", "Gives traits.", TAKES_TRAITS(GIVEN_TRAIT), .tag = TAG_AURA_FIRST, .apply = effect_add_trait},
    {"remove_trait", "Takes traits away.", TAKES_TRAITS(TESTED_TRAIT), .tag = TAG_AURA_FIRST,
     .apply = effect_remove_trait},
    {"add_ability", "Gives an ability.", TAKES(const Ability *, ABILITY), .tag = TAG_AURA_FIRST,
     .apply = effect_add_ability},
    {"remove_ability", "Takes away the abilities with this id.", TAKES_SHAPE(AbilityName, ability_name_shape),
     .tag = TAG_AURA_FIRST, .apply = effect_remove_ability},
    {"draw", "The target's seat draws cards.",
     TAKES(Expression, EXPRESSION, .initial = NUM_ONE, .flags = FIELD_WHOLE, .max = NUM(DECK_LIMIT)),
     .apply = effect_draw},
    {"discard", "Discards the card, without a death. A seat discards from its hand at random.",
     TAKES_SHAPE(Amount, discarding_shape), .apply = effect_discard},
    {"create", "Makes new cards, for the target if it is a seat.", TAKES_SHAPE(Making, creating_shape),
     .apply = effect_create},
    {"summon", "Makes new cards on the board, for the target if it is a seat or a slot.",
     TAKES_SHAPE(Making, summoning_shape), .apply = effect_summon},
    {"transform", "The target becomes a fresh card of this template; with none, self becomes one of the target's.",
     TAKES_SHAPE(Making, transforming_shape), .apply = effect_transform},
    {"send", "Moves the card to a zone of its seat or, from the market, of the ability's.",
     TAKES_SHAPE(Sending, sending_shape), .apply = effect_send},
    {"change_owner", "Gives the card to the ability's seat, or to the other.", TAKES_SHAPE(Handover, handover_shape),
     .apply = effect_change_owner},
    {"shuffle", "Shuffles the deck of the target's seat.", .apply = effect_shuffle},
    {"mana", "Changes the mana of the target's seat.", TAKES_SHAPE(ManaGain, mana_shape), .apply = effect_mana},
    {"attack", "Queues an attack on the target, which needs no ready attacker and exhausts none.",
     TAKES_SHAPE(Assault, assault_shape), .apply = effect_attack},
    {"redirect", "Turns the declared attack on the target.", .apply = effect_redirect},
    {"exhaust", "Exhausts the target or, with false, readies it.", TAKES(bool, FIELD_BOOL, .initial = true),
     .apply = effect_exhaust},
    {"transfer", "Takes some of a stat or counter from the target, and gives it to another.",
     TAKES_SHAPE(Transfer, transfer_shape), .apply = effect_transfer},
    {"cancel", "Stops the damage, the declared attack or the card that is about to take effect.",
     .apply = effect_cancel},
    {"scale", "Multiplies the damage, or the damage and healing of the card, that is about to take effect.",
     TAKES(Expression, EXPRESSION), .apply = effect_scale},
    {"also", "Applies effects to other targets at once, before any death is checked.", TAKES_SHAPE(Also, also_shape),
     .apply = effect_also},
};
