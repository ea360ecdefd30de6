// The table of effects, and those that change numbers, statuses, traits, abilities and attacks.
#include "ability/stats.h"
#include "cards/damage.h"
#include "cards/resolve.h"
#include "cards/terms.h"
#include "cards/triggers.h"

static Card *target_of(const Firing *firing) {
    return card_find(duel_of(firing->state), firing->candidate);
}

static int32_t spell_damage_of(Duel *duel, int32_t seat) {
    const Word counter = duel_game(duel)->spell_damage;
    if (!counter) return 0;
    Num sum = counter_get(duel_state(duel), seat_id(seat), counter);
    EACH_CARD(card, duel, seat, ZONE_BOARD) sum = num_add(sum, counter_get(duel_state(duel), card->id, counter));
    return amount_of(sum);
}

static int32_t scaled(const Duel *duel, Num amount) {
    return amount_of(duel->scale == NUM_ONE ? amount : num_mul(amount, duel->scale));
}

static void effect_damage(Firing *firing, const void *argument) {
    Duel *duel = duel_of(firing->state);
    const Card *self = card_at(duel, firing->self);
    const Card *source = card_find(duel, firing->source);
    const int32_t bonus = card_type(self) == TYPE_SPELL ? spell_damage_of(duel, firing->seat) : 0;
    Hit hit = {.victim = firing->candidate,
               .source = source ? source->id : 0,
               .amount = scaled(duel, num_add(expression_value(firing, argument), NUM(bonus))),
               .kind = card_is_magic(self) ? HIT_SPELL : HIT_ABILITY,
               .keywords = source ? source->flags & KEYWORD_DEATHTOUCH : 0,
               .ability = firing->ability->id};
    card_damage(duel, &hit);
}

static void effect_heal(Firing *firing, const void *argument) {
    Duel *duel = duel_of(firing->state);
    const int32_t amount = scaled(duel, expression_value(firing, argument));
    if (target_of(firing)) card_heal(duel, target_of(firing), amount, firing->source, firing->ability->id);
}

static void effect_status(Firing *firing, const void *argument) {
    card_give_status(firing, argument);
}

static void effect_remove_status(Firing *firing, const void *argument) {
    Card *card = target_of(firing);
    if (!card) return;
    EACH(const Status *const, status, *(const Statuses *)argument)
        card_remove_status(duel_of(firing->state), card, *status);
}

static void change_stat(Firing *firing, StatName name, Operation operation, Num amount) {
    Duel *duel = duel_of(firing->state);
    Card *card = card_find(duel, stat_name_subject(firing, &name, firing->candidate));
    const bool of_health = card && name.stat == &card_stats[STAT_HEALTH] && (duel->in_aura || card->zone != ZONE_SEAT);
    if (of_health) name.stat = &card_stats[STAT_MAX_HEALTH];
    if (duel->in_aura) {
        const MarkKind kind = operation == OPERATION_ADD ? MARK_ADD : MARK_SET;
        if (card)
            card_mark(
                duel, card,
                (Mark){.kind = kind, .word = name.word, .stat = name.stat, .value = amount, .source = firing->self});
        return;
    }
    if (of_health && operation == OPERATION_SET) card->damage = 0;
    stat_name_change(firing, &name, operation, amount);
}

enum { CHANGES_AT_ONCE = 16 };

// The amounts are worked out before any is applied, so that `set` can swap two stats.
static void change_stats(Firing *firing, const StatChanges *changes, Operation operation) {
    for (uint32_t first = 0; first < changes->count; first += CHANGES_AT_ONCE) {
        const StatChange *batch = changes->items + first;
        const uint32_t count = (uint32_t)int_min(changes->count - first, CHANGES_AT_ONCE);
        Num amounts[CHANGES_AT_ONCE];
        for (uint32_t i = 0; i < count; i++) amounts[i] = expression_value(firing, &batch[i].amount);
        for (uint32_t i = 0; i < count; i++) change_stat(firing, batch[i].name, operation, amounts[i]);
    }
}

static void effect_add(Firing *firing, const void *argument) {
    change_stats(firing, argument, OPERATION_ADD);
}

static void effect_set(Firing *firing, const void *argument) {
    change_stats(firing, argument, OPERATION_SET);
}

static void reset_stat(Firing *firing, const StatName *name) {
    Card *card = card_find(duel_of(firing->state), stat_name_subject(firing, name, firing->candidate));
    if (!card) return;
    if (!name->stat && name->word)
        counter_set(firing->state, card->id, name->word, counter_values_get(&card->template->stats, name->word));
    if (name->stat == &card_stats[STAT_ATTACK]) card->attack_bonus = 0;
    if (name->stat == &card_stats[STAT_HEALTH] || name->stat == &card_stats[STAT_MAX_HEALTH]) card->health_bonus = 0;
    if (name->stat == &card_stats[STAT_COST]) card->cost_bonus = 0;
    card_refresh(duel_of(firing->state), card);
}

static void effect_reset(Firing *firing, const void *argument) {
    const Resetting *resetting = argument;
    EACH(const StatName, name, resetting->stats) reset_stat(firing, name);
    Card *card = target_of(firing);
    if (resetting->stats.count || !card) return;
    card->attack_bonus = card->health_bonus = card->cost_bonus = 0;
    card_refresh(duel_of(firing->state), card);
}

static void mark_target(Firing *firing, Mark mark) {
    Card *card = target_of(firing);
    if (card) card_mark(duel_of(firing->state), card, mark);
}

static void effect_add_trait(Firing *firing, const void *argument) {
    EACH(const Word, trait, *(const Traits *)argument) mark_target(firing, (Mark){.kind = MARK_TRAIT, .word = *trait});
}

static void effect_remove_trait(Firing *firing, const void *argument) {
    EACH(const Word, trait, *(const Traits *)argument)
        mark_target(firing, (Mark){.kind = MARK_NO_TRAIT, .word = *trait});
}

static void effect_add_ability(Firing *firing, const void *argument) {
    const Ability *ability = *(const Ability *const *)argument;
    mark_target(firing, (Mark){.kind = MARK_ABILITY, .word = ability->id, .ability = ability});
}

static void effect_remove_ability(Firing *firing, const void *argument) {
    mark_target(firing, (Mark){.kind = MARK_NO_ABILITY, .word = ((const AbilityName *)argument)->id});
}

static void effect_mana(Firing *firing, const void *argument) {
    Duel *duel = duel_of(firing->state);
    const ManaGain *gain = argument;
    const int32_t amount = amount_of(expression_value(firing, &gain->amount));
    const int32_t max = amount_of(expression_value(firing, &gain->max));
    const int32_t whose = card_subject_seat(duel, firing->candidate);
    Seat *seat = &duel->seats[whose < 0 ? firing->seat : whose];
    seat->mana = (int32_t)int_clamp((int64_t)seat->mana + amount, 0, AMOUNT_LIMIT);
    if (max) seat->mana_max = (int32_t)int_clamp((int64_t)seat->mana_max + max, 0, duel_rules(duel)->mana_max);
}

static Card *first_of(Firing *firing, const Phrase *target) {
    const Subjects found = subjects_gather(firing, target, &(Phrases){0});
    const Subject first = found.count ? *subjects_at(firing->state, found, 0) : 0;
    subjects_release(firing->state, found);
    return card_find(duel_of(firing->state), first);
}

static void effect_attack(Firing *firing, const void *argument) {
    const Card *attacker = first_of(firing, &((const Assault *)argument)->by), *defender = target_of(firing);
    if (!attacker || card_type(attacker) != TYPE_CHARACTER || (attacker->flags & KEYWORD_PARALYSED) || !defender)
        return;
    const Task task = {
        .kind = TASK_DECLARE, .self = attacker->id, .chosen = defender->id, .forced = true, .scale = NUM_ONE};
    queue_push(duel_of(firing->state), QUEUE_ATTACKS, &task);
}

static void effect_redirect(Firing *firing, const void *argument) {
    (void)argument;
    Duel *duel = duel_of(firing->state);
    Task *attack = queue_front(duel, QUEUE_ATTACKS);
    const Card *defender = target_of(firing);
    if (!attack || attack->kind != TASK_STRIKE || !card_is_present(defender) || defender->id == attack->self) return;
    attack->chosen = defender->id;
    duel_announce(duel, EVENT_ATTACK_REDIRECTED, attack->self, defender->id, 0);
}

static void effect_exhaust(Firing *firing, const void *argument) {
    Card *card = target_of(firing);
    if (!card || !card_is_in_play(card)) return;
    card_set_condition(card, CARD_ARRIVING, false);
    card_set_condition(card, CARD_EXHAUSTED, *(const bool *)argument);
}

static void effect_transfer(Firing *firing, const void *argument) {
    const Transfer *transfer = argument;
    const Card *from = target_of(firing);
    if (!from || !transfer->stat.word) return;
    const Card *to = from->zone == ZONE_SEAT && !transfer->to.term ? seat_card(duel_of(firing->state), firing->seat)
                                                                   : first_of(firing, &transfer->to);
    if (!to || (transfer->stat.stat && !transfer->stat.stat->set)) return;
    StatName name = transfer->stat;
    name.whose = WHOSE_TARGET;
    const Num held = int_max(stat_name_value(firing, &name), 0);
    const Num amount = int_clamp(expression_value(firing, &transfer->amount), 0, held);
    change_stat(firing, name, OPERATION_ADD, -amount);
    firing->candidate = to->id;
    change_stat(firing, name, OPERATION_ADD, amount);
}

// What `cancel` and `scale` are about, when it is not damage.
static Task *waiting_play(Duel *duel) {
    Task *task = queue_front(duel, QUEUE_REST);
    return task && task->kind == TASK_PLAY ? task : NULL;
}

static void effect_cancel(Firing *firing, const void *argument) {
    (void)argument;
    Duel *duel = duel_of(firing->state);
    Task *attack = queue_front(duel, QUEUE_ATTACKS);
    if (duel->blow.open)
        duel->blow.amount = 0;
    else if (attack && attack->kind == TASK_STRIKE)
        attack->cancelled = true;
    else if (waiting_play(duel))
        waiting_play(duel)->cancelled = true;
}

static void effect_scale(Firing *firing, const void *argument) {
    Duel *duel = duel_of(firing->state);
    const Num factor = int_max(expression_value(firing, argument), 0);
    if (duel->blow.open)
        duel->blow.amount = num_mul(duel->blow.amount, factor);
    else if (waiting_play(duel))
        waiting_play(duel)->scale = num_mul(waiting_play(duel)->scale, factor);
}

static void effect_also(Firing *firing, const void *argument) {
    const Also *also = argument;
    if (!ability_count(firing)) return;
    Subjects targets = subjects_gather(firing, &also->target, &also->where);
    if (also->pick.term && targets.count) targets.count = also->pick.term->pick(firing, also->pick.argument, targets);
    for (uint32_t i = 0; i < targets.count; i++)
        effects_apply(firing, &also->effects, *subjects_at(firing->state, targets, i));
    subjects_release(firing->state, targets);
}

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
    if ((also->target.term && also->target.term->tag == TAG_ASK) ||
        (also->pick.term && also->pick.term->tag == TAG_ASK))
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
#define TAKES_TRAITS TAKES(Traits, FIELD_LIST, ITEMS(Word, FIELD_WORD))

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
    {"add_trait", "Gives traits.", TAKES_TRAITS, .tag = TAG_AURA_FIRST, .apply = effect_add_trait},
    {"remove_trait", "Takes traits away.", TAKES_TRAITS, .tag = TAG_AURA_FIRST, .apply = effect_remove_trait},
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
