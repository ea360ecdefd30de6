// The table of effects, and the fields of their arguments.
#include "ability/run/fractions.h"
#include "rulesets/cards/content/terms.h"
#include "rulesets/cards/content/usage.h"
#include "sim/revisions.h"

static void check_destination(Loader *loader, const Json *value, CardZone zone) {
    if (zone != ZONE_EQUIPPED && zone != ZONE_HERO && zone != ZONE_PLAYING && zone != ZONE_SEAT) return;
    problem_error(loader->problems, json_get(value, "zone"), "bad_zone",
                  "a card can be put in deck, hand, board, secrets, discard, market or a declared zone, but not in %s",
                  card_zone_names[zone]);
}

static void finish_create(Loader *loader, const Json *value, void *object) {
    CreateEffect *create = object;
    create->source = value;
    if (create->exact && create->template)
        problem_error(loader->problems, value, "conflict", "an `exact` copy is of the target, so it has no `template`");
    check_destination(loader, value, ((const CreateEffect *)object)->zone);
}

static void finish_send(Loader *loader, const Json *value, void *object) {
    check_destination(loader, value, ((const SendEffect *)object)->zone);
}

static void finish_reveal(Loader *loader, const Json *value, void *object) {
    const CardZone zone = ((const RevealEffect *)object)->to;
    if (!zone_is_pile(zone) || zone == ZONE_DECK)
        problem_error(loader->problems, json_get(value, "to"), "bad_zone",
                      "revealed cards go to hand, discard, market or a declared zone");
}

static void finish_ability_name(Loader *loader, const Json *value, void *object) {
    (void)loader;
    ((RemoveAbilityEffect *)object)->source = json_get(value, "id");
}

static void finish_mana(Loader *loader, const Json *value, void *object) {
    (void)value;
    const ManaEffect *gain = object;
    if (game_keeps(loader->context, EARLIER_ROUNDED_PULSES)) return;
    if (gain->amount.phrase.term || gain->amount.constant % NUM_ONE)
        fractions_declare(loader->words, words_intern(loader->words, card_stats[CARD_STAT_MANA].name));
    if (gain->max.phrase.term || gain->max.constant % NUM_ONE)
        fractions_declare(loader->words, words_intern(loader->words, card_stats[CARD_STAT_MANA_MAX].name));
}

static void finish_also(Loader *loader, const Json *value, void *object) {
    const AlsoEffect *also = object;
    if (phrase_tag(&also->target) == CARD_TAG_ASK || phrase_tag(&also->pick) == CARD_TAG_ASK)
        problem_error(loader->problems, value, "cannot_ask", "also cannot ask; put that in an ability under then");
}

static const Field create_fields[] = {
    {"template", CARD_TEMPLATE_REF, AT(CreateEffect, template), "Which card; by default the target's."},
    {"count", EXPRESSION, AT(CreateEffect, count), "How many.", .flags = FIELD_WHOLE, .min = NUM_ONE,
     .max = NUM(DECK_LIMIT), .initial = NUM_ONE},
    {"exact", FIELD_BOOL, AT(CreateEffect, exact), "It has the target's changes, statuses, counters and damage."},
    {"zone", CARD_ZONE, AT(CreateEffect, zone), "Where it goes.", .initial = ZONE_HAND},
};
static const Field send_fields[] = {
    {"zone", CARD_ZONE, AT(SendEffect, zone), "Where it goes.", .flags = FIELD_REQUIRED},
    {"top", FIELD_BOOL, AT(SendEffect, top), "On top of a deck or an ordered zone, rather than under it."},
};
static const Field discard_fields[] = {{"amount", EXPRESSION, AT(DiscardEffect, amount),
                                        "How many cards; by default one.", .flags = FIELD_WHOLE, .min = NUM_ONE,
                                        .max = NUM(DECK_LIMIT)}};
static const Field reveal_fields[] = {
    {"to", CARD_ZONE, AT(RevealEffect, to), "Where they go, which decides who sees them.", .flags = FIELD_REQUIRED},
    {"count", EXPRESSION, AT(RevealEffect, count), "How many at most; by default one or, with `until`, all.",
     .flags = FIELD_WHOLE, .min = NUM_ONE, .max = NUM(DECK_LIMIT)},
    {"until", PHRASES(PART_CONDITION), AT(RevealEffect, until), "It stops after a card for which all of these hold."},
};
static const Field free_play_fields[] = {{"times", EXPRESSION, AT(PlayEffect, times), "How many times.",
                                          .flags = FIELD_WHOLE, .initial = NUM_ONE, .min = NUM_ONE,
                                          .max = NUM(REPEAT_LIMIT)}};
static const Field card_move_fields[] = {
    {"card", TARGET_OF_KINDS(CARD_ON_BOARD), AT(MoveEffect, card), "Which card moves; by default self."}};
static const Field mana_fields[] = {
    {"amount", SIGNED_EXPRESSION, AT(ManaEffect, amount), "Added to the mana left this turn."},
    {"max", SIGNED_EXPRESSION, AT(ManaEffect, max), "Added to what it is refilled to, up to rules.mana_max."},
};
static const Field transfer_fields[] = {
    {"stat", STAT_NAME, AT(TransferEffect, stat), "What is taken from the target.", .flags = FIELD_REQUIRED},
    {"amount", EXPRESSION, AT(TransferEffect, amount), "At most this much; by default all.", .initial = NUM_LIMIT},
    {"to", PHRASE(PART_TARGET), AT(TransferEffect, to),
     "Who gets it; by default owner from a seat, and self from a card."},
};
static const Field forced_attack_fields[] = {
    {"by", TARGET_OF_KINDS(CARD_BOARD_CHARACTERS), AT(AttackEffect, by), "Who attacks; by default self."}};
static const char *const change_owner_names[] = {"owner", "opponent", NULL};
static const Field change_owner_fields[] = {
    {"to", FIELD_CHOICE, AT(ChangeOwnerEffect, to), "Which seat gets it.", .choices = change_owner_names}};
static const Field reset_fields[] = {
    {"stats", FIELD_LIST, AT(ResetEffect, stats), "By default attack, health and cost.", ITEMS(StatName, STAT_NAME)}};
static const Field ability_name_fields[] = {
    {"id", FIELD_WORD, AT(RemoveAbilityEffect, id), "The ability's id.", .flags = FIELD_REQUIRED}};
static const Field also_fields[] = {
    {"target", PHRASE(PART_TARGET), AT(AlsoEffect, target), "The candidates; by default self."},
    {"where", PHRASES(PART_CONDITION), AT(AlsoEffect, where), "Which of them qualify."},
    {"pick", PHRASE(PART_PICK), AT(AlsoEffect, pick), "Which of those are affected; by default all."},
    {"do", PHRASES(PART_EFFECT), AT(AlsoEffect, effects), "The effects on each.", .flags = FIELD_REQUIRED},
};

static const Shape create_shape = {"creating", "New cards.", SHAPE_OF(CreateEffect, create_fields),
                                   .shorthand = "template", .finish = finish_create};
// These two have no zone, and the second no count.
static const Shape card_summon_shape = {
    "summoning", "New cards for the board.", .size = sizeof(CreateEffect), .fields = create_fields,
    .count = 3,  .shorthand = "template",    .finish = finish_create};
static const Shape transform_shape = {
    "transforming", "What a card becomes.", .size = sizeof(CreateEffect), .fields = create_fields,
    .count = 1,     .shorthand = "template"};
static const Shape send_shape = {"sending", "Where a card goes.", SHAPE_OF(SendEffect, send_fields),
                                 .shorthand = "zone", .finish = finish_send};
static const Shape discard_shape = {"discarding", "What a seat discards.", SHAPE_OF(DiscardEffect, discard_fields),
                                    .shorthand = "amount"};
static const Shape reveal_shape = {"revealing", "Cards from the top of a deck.", SHAPE_OF(RevealEffect, reveal_fields),
                                   .shorthand = "to", .finish = finish_reveal};
static const Shape free_play_shape = {"free_play", "A card that an effect plays.",
                                      SHAPE_OF(PlayEffect, free_play_fields), .shorthand = "times"};
static const Shape card_move_shape = {"moving", "A card that an effect moves.", SHAPE_OF(MoveEffect, card_move_fields),
                                      .shorthand = "card"};
static const Shape mana_shape = {"mana_gain", "A change to a seat's mana.", SHAPE_OF(ManaEffect, mana_fields),
                                 .shorthand = "amount", .finish = finish_mana};
static const Shape transfer_shape = {"transfer", "A number that changes hands.",
                                     SHAPE_OF(TransferEffect, transfer_fields), .shorthand = "stat"};
static const Shape forced_attack_shape = {"assault", "An attack by an effect.",
                                          SHAPE_OF(AttackEffect, forced_attack_fields), .shorthand = "by"};
static const Shape change_owner_shape = {"handover", "A card's new seat.",
                                         SHAPE_OF(ChangeOwnerEffect, change_owner_fields), .shorthand = "to"};
static const Shape reset_shape = {"resetting", "Stats and counters to put back.", SHAPE_OF(ResetEffect, reset_fields),
                                  .shorthand = "stats"};
static const Shape ability_name_shape = {"ability_name", "An ability, by its id.",
                                         SHAPE_OF(RemoveAbilityEffect, ability_name_fields), .shorthand = "id",
                                         .finish = finish_ability_name};
static const Shape also_shape = {"also", "Effects on other targets.", SHAPE_OF(AlsoEffect, also_fields),
                                 .finish = finish_also};

// Plain damage hashes as the one field `amount`, as in the first release, so that its stored files find their game.
static void hash_card_damage(Hasher *hasher, const Words *words, const void *argument) {
    static const Field plain = {.type = FIELD_STRUCT, .size = sizeof(HealEffect), .shape = &heal_effect_shape};
    static const Field full = {.type = FIELD_STRUCT, .size = sizeof(DamageEffect), .shape = &damage_effect_shape};
    const DamageEffect *damage = argument;
    hash_field(hasher, words, &plain, &(HealEffect){damage->min});
    if (damage->has_kind || !damage->is_fixed || damage->pierce.constant || damage->pierce.phrase.term) {
        hasher_add(hasher, damage->has_kind);
        hash_field(hasher, words, &full, damage);
    }
}

#define TAKES_SHAPE(Struct, described) TAKES(Struct, FIELD_STRUCT, .shape = &(described))
#define TAKES_TRAITS(kind) TAKES(Traits, FIELD_LIST, ITEMS(Word, kind))

const Term card_effects[CARD_EFFECT_COUNT] = {
    {"damage", "Damages a board card or a seat. A spell adds its seat's spell_damage.",
     TAKES_SHAPE(DamageEffect, damage_effect_shape), .apply = effect_damage, .hash = hash_card_damage,
     .had_no_range = true, .usage.kinds = CARD_WITH_HEALTH},
    {"heal", "Heals a board card or a seat, up to its maximum.", TAKES_SHAPE(HealEffect, heal_effect_shape),
     .apply = effect_heal, .usage.kinds = CARD_WITH_HEALTH},
    {"destroy", "Kills a board card, or discards any other.", .apply = effect_destroy,
     .usage = {.kinds = CARD_ANY_CARD, .changes_kind = true}},
    {"status", "Gives a status. A duration counts the turn ends of every seat.",
     TAKES_SHAPE(StatusGrant, status_grant_shape), .tag = CARD_TAG_AURA, .apply = effect_status,
     .usage.kinds = CARD_ANY_CARD | CARD_SEATS},
    {"remove_status", "Removes these statuses, but for those that auras give.",
     TAKES(Statuses, FIELD_LIST, ITEMS(const Status *, FIELD_REF, .section = "statuses")),
     .apply = effect_remove_status, .usage.kinds = CARD_ANY_CARD | CARD_SEATS},
    {"add", "Adds to stats or counters.", TAKES(StatChanges, STAT_CHANGES, .flags = FIELD_WHOLE), .tag = CARD_TAG_AURA,
     .apply = effect_add},
    {"set", "Sets stats or counters. Setting a card's health clears its damage.", TAKES(StatChanges, STAT_CHANGES),
     .tag = CARD_TAG_AURA, .apply = effect_set},
    {"reset", "Undoes add and set.", TAKES_SHAPE(ResetEffect, reset_shape), .apply = effect_reset,
     .usage.kinds = CARD_ANY_CARD | CARD_SEATS},
    {"add_trait", "Gives traits.", TAKES_TRAITS(GIVEN_TRAIT), .tag = CARD_TAG_AURA_FIRST, .apply = effect_add_trait,
     .usage.kinds = CARD_ANY_CARD | CARD_SEATS},
    {"remove_trait", "Takes traits away.", TAKES_TRAITS(TESTED_TRAIT), .tag = CARD_TAG_AURA_FIRST,
     .apply = effect_remove_trait, .usage.kinds = CARD_ANY_CARD | CARD_SEATS},
    {"add_ability", "Gives an ability.", TAKES(const Ability *, ABILITY), .tag = CARD_TAG_AURA_FIRST,
     .apply = effect_add_ability, .usage.kinds = CARD_ANY_CARD | CARD_SEATS},
    {"remove_ability", "Takes away the abilities with this id.", TAKES_SHAPE(RemoveAbilityEffect, ability_name_shape),
     .tag = CARD_TAG_AURA_FIRST, .apply = effect_remove_ability, .usage.kinds = CARD_ANY_CARD | CARD_SEATS},
    {"draw", "The target's seat draws cards.",
     TAKES(Expression, EXPRESSION, .initial = NUM_ONE, .flags = FIELD_WHOLE, .max = NUM(DECK_LIMIT)),
     .apply = effect_draw},
    {"discard", "Discards the card, without a death. A seat discards from its hand at random.",
     TAKES_SHAPE(DiscardEffect, discard_shape), .apply = effect_discard, .usage.changes_kind = true},
    {"create", "Makes new cards, for the target if it is a seat.", TAKES_SHAPE(CreateEffect, create_shape),
     .apply = effect_create},
    {"summon", "Makes new cards on the board, for the target if it is a seat or a slot.",
     TAKES_SHAPE(CreateEffect, card_summon_shape), .apply = effect_summon},
    {"transform", "The target becomes a fresh card of this template; with none, self becomes one of the target's.",
     TAKES_SHAPE(CreateEffect, transform_shape), .apply = effect_transform, .usage.changes_kind = true},
    {"send", "Moves the card to a zone of its seat or, from the market, of the ability's.",
     TAKES_SHAPE(SendEffect, send_shape), .apply = effect_send,
     .usage = {.kinds = CARD_ANY_CARD, .changes_kind = true}},
    {"change_owner", "Gives the card to the ability's seat, or to its opponent.",
     TAKES_SHAPE(ChangeOwnerEffect, change_owner_shape), .apply = effect_change_owner, .usage.kinds = CARD_ANY_CARD},
    {"shuffle", "Shuffles the deck of the target's seat.", .apply = effect_shuffle},
    {"mana", "Changes the mana of the target's seat.", TAKES_SHAPE(ManaEffect, mana_shape), .apply = effect_mana},
    {"attack", "Queues an attack on the target, which needs no ready attacker and exhausts none.",
     TAKES_SHAPE(AttackEffect, forced_attack_shape), .apply = effect_attack, .usage.kinds = CARD_WITH_HEALTH},
    {"redirect", "Turns the declared attack, or the card that is about to take effect, on the target.",
     .apply = effect_redirect, .usage = {.needs = CARD_NEEDS_PENDING_TARGET, .kinds = CARD_WITH_HEALTH}},
    {"exhaust", "Exhausts the target or, with false, readies it.", TAKES(bool, FIELD_BOOL, .initial = true),
     .apply = effect_exhaust, .usage.kinds = CARD_ANY_CARD | CARD_SEATS},
    {"transfer", "Takes some of a stat or counter from the target, and gives it to another.",
     TAKES_SHAPE(TransferEffect, transfer_shape), .apply = effect_transfer, .usage.kinds = CARD_ANY_CARD | CARD_SEATS},
    {"cancel", "Stops the damage or healing, the declared attack or the card that is about to take effect.",
     .apply = effect_cancel, .usage.needs = CARD_NEEDS_PENDING},
    {"scale", "Multiplies the damage, or the damage and healing of the card, that is about to take effect.",
     TAKES(Expression, EXPRESSION), .apply = effect_scale, .usage.needs = CARD_NEEDS_PENDING_AMOUNT},
    {"also", "Applies effects to other targets at once, before any death is checked.",
     TAKES_SHAPE(AlsoEffect, also_shape), .apply = effect_also, .usage.changes_kind = true},
    {"reveal", "Moves cards from the top of the target's seat's deck, which is reshuffled as for a draw.",
     TAKES_SHAPE(RevealEffect, reveal_shape), .apply = effect_reveal},
    {"play", "Plays the card for the ability's seat at no cost, once the abilities that wait have resolved.",
     TAKES_SHAPE(PlayEffect, free_play_shape), .apply = effect_play, .usage.kinds = CARD_OFF_BOARD},
    {"move", "Moves a board card to the target, a free slot on its own side.", TAKES_SHAPE(MoveEffect, card_move_shape),
     .apply = effect_move_card, .usage.kinds = CARD_SLOTS},
};
