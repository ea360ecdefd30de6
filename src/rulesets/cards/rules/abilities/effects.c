// The effects that change numbers, statuses, traits, abilities and attacks.
#include "ability/run/fractions.h"
#include "ability/run/stats.h"
#include "rulesets/cards/content/terms.h"
#include "rulesets/cards/rules/abilities/resolve.h"
#include "rulesets/cards/rules/abilities/triggers.h"
#include "rulesets/cards/rules/damage.h"
#include "rulesets/cards/rules/zones.h"
#include "sim/revisions.h"

static Card *effect_target_card(const Firing *firing) {
    return card_find(duel_of(firing->state), firing->candidate);
}

static int32_t spell_damage_of(Duel *duel, int32_t seat) {
    const Word counter = duel_game(duel)->spell_damage;
    if (!counter) return 0;
    Num sum = counter_get(duel_state(duel), seat_id(seat), counter);
    EACH_CARD(card, duel, seat, ZONE_BOARD) sum = num_add(sum, counter_get(duel_state(duel), card->id, counter));
    return amount_of(sum);
}

static Num scaled_by_play(const Duel *duel, Num amount) {
    const CardTask *task = duel->running;
    return task && task->scale != NUM_ONE ? num_mul(amount, task->scale) : amount;
}

static bool runs_each_turn(const Duel *duel) {
    return duel->running && duel->running->each_turn;
}

void effect_damage(Firing *firing, const void *argument) {
    Duel *duel = duel_of(firing->state);
    const DamageEffect *damage = argument;
    const Card *self = card_at(duel, firing->self);
    const Card *source = card_find(duel, firing->source);
    const int32_t bonus = card_type(self) == TYPE_SPELL ? spell_damage_of(duel, firing->seat) : 0;
    // A fixed amount may be below 0, and then it takes from the bonus.
    const Num rolled = damage->is_fixed ? expression_value(firing, &damage->min) : damage_effect_roll(firing, damage);
    const Num amount = scaled_by_play(duel, num_add(rolled, NUM(bonus)));
    CardHit hit = {.victim = firing->candidate,
                   .source = source ? source->id : 0,
                   .amount = amount_of(amount),
                   .cause = card_is_magic(self) ? HIT_SPELL : HIT_ABILITY,
                   .keywords = source ? source->flags & KEYWORD_DEATHTOUCH : 0,
                   .ability = firing->ability->id,
                   .kind = damage->has_kind ? damage->kind : NULL,
                   .pierce = damage_effect_pierce(firing, damage)};
    if (source && (source->flags & KEYWORD_SIPHON)) hit.keywords |= KEYWORD_LIFESTEAL;
    if (runs_each_turn(duel)) card_hit_add_up_pulse(duel, &hit, amount);
    card_damage(duel, &hit);
}

void effect_heal(Firing *firing, const void *argument) {
    Duel *duel = duel_of(firing->state);
    const Num amount = scaled_by_play(duel, expression_value(firing, &((const HealEffect *)argument)->amount));
    Card *card = effect_target_card(firing);
    if (!card) return;
    const int32_t points =
        runs_each_turn(duel) ? card_add_up_pulse(duel, card->id, PULSE_HEALING, amount) : amount_of(amount);
    card_heal(duel, card, points, firing->source, firing->ability->id);
}

void effect_status(Firing *firing, const void *argument) {
    card_give_status(firing, argument);
}

void effect_remove_status(Firing *firing, const void *argument) {
    Card *card = effect_target_card(firing);
    if (!card) return;
    EACH(const Status *const, status, *(const Statuses *)argument)
        card_remove_status(duel_of(firing->state), card, *status);
}

static void change_stat(Firing *firing, StatName name, Operation operation, Num amount) {
    Duel *duel = duel_of(firing->state);
    Card *card = card_find(duel, stat_name_subject(firing, &name, firing->candidate));
    const bool of_health =
        card && name.stat == &card_stats[CARD_STAT_HEALTH] && (duel->in_aura || card->zone != ZONE_SEAT);
    if (of_health) name.stat = &card_stats[CARD_STAT_MAX_HEALTH];
    if (duel->in_aura) {
        const CardChangeKind kind = operation == OPERATION_ADD ? CHANGE_ADD : CHANGE_SET;
        if (card)
            card_add_change(
                duel, card,
                (CardChange){
                    .kind = kind, .word = name.word, .stat = name.stat, .value = amount, .source = firing->self});
        return;
    }
    if (of_health && operation == OPERATION_SET) card->damage = 0;
    stat_name_change(firing, &name, operation, amount);
}

enum { CHANGES_AT_ONCE = 16 };

// The amounts are worked out before any is applied, so that `set` can swap two stats.
static void change_card_stats(Firing *firing, const StatChanges *changes, Operation operation) {
    for (uint32_t first = 0; first < changes->count; first += CHANGES_AT_ONCE) {
        const StatChange *batch = changes->items + first;
        const uint32_t count = (uint32_t)int_min(changes->count - first, CHANGES_AT_ONCE);
        Num amounts[CHANGES_AT_ONCE];
        for (uint32_t i = 0; i < count; i++) amounts[i] = expression_value(firing, &batch[i].amount);
        for (uint32_t i = 0; i < count; i++) change_stat(firing, batch[i].name, operation, amounts[i]);
    }
}

void effect_add(Firing *firing, const void *argument) {
    change_card_stats(firing, argument, OPERATION_ADD);
}

void effect_set(Firing *firing, const void *argument) {
    change_card_stats(firing, argument, OPERATION_SET);
}

static void reset_stat(Firing *firing, const StatName *name) {
    Card *card = card_find(duel_of(firing->state), stat_name_subject(firing, name, firing->candidate));
    if (!card) return;
    if (name->resource) return;
    if (!name->stat && name->word)
        counter_set(firing->state, card->id, name->word,
                    counter_start(firing->state->game, &card->template->stats, name->word));
    if (name->stat == &card_stats[CARD_STAT_ATTACK]) card->attack_bonus = 0;
    if (name->stat == &card_stats[CARD_STAT_HEALTH] || name->stat == &card_stats[CARD_STAT_MAX_HEALTH])
        card->health_bonus = 0;
    if (name->stat == &card_stats[CARD_STAT_COST]) card->cost_bonus = 0;
    card_refresh(duel_of(firing->state), card);
}

void effect_reset(Firing *firing, const void *argument) {
    const ResetEffect *reset = argument;
    EACH(const StatName, name, reset->stats) reset_stat(firing, name);
    Card *card = effect_target_card(firing);
    if (reset->stats.count || !card) return;
    card->attack_bonus = card->health_bonus = card->cost_bonus = 0;
    card_refresh(duel_of(firing->state), card);
}

static void change_target(Firing *firing, CardChange change) {
    Card *card = effect_target_card(firing);
    if (card) card_add_change(duel_of(firing->state), card, change);
}

void effect_add_trait(Firing *firing, const void *argument) {
    EACH(const Word, trait, *(const Traits *)argument)
        change_target(firing, (CardChange){.kind = CHANGE_ADD_TRAIT, .word = *trait});
}

void effect_remove_trait(Firing *firing, const void *argument) {
    EACH(const Word, trait, *(const Traits *)argument)
        change_target(firing, (CardChange){.kind = CHANGE_REMOVE_TRAIT, .word = *trait});
}

void effect_add_ability(Firing *firing, const void *argument) {
    const Ability *ability = *(const Ability *const *)argument;
    change_target(firing, (CardChange){.kind = CHANGE_ADD_ABILITY, .word = ability->id, .ability = ability});
}

void effect_remove_ability(Firing *firing, const void *argument) {
    change_target(firing,
                  (CardChange){.kind = CHANGE_REMOVE_ABILITY, .word = ((const RemoveAbilityEffect *)argument)->id});
}

// A fraction is carried, as that of `add` is.
static int32_t whole_mana(Firing *firing, const Expression *amount, CardStat stat) {
    const Num value = expression_value(firing, amount);
    if (value % NUM_ONE == 0) return amount_of(value);
    const Word name = words_find(&firing->state->game->words, card_stats[stat].name);
    return amount_of(name ? fraction_carry(firing->state, name, 0, firing_target_seat(firing), value) : value);
}

void effect_mana(Firing *firing, const void *argument) {
    Duel *duel = duel_of(firing->state);
    const ManaEffect *gain = argument;
    const int32_t amount = whole_mana(firing, &gain->amount, CARD_STAT_MANA);
    const int32_t max = whole_mana(firing, &gain->max, CARD_STAT_MANA_MAX);
    CardSeat *seat = &duel->seats[firing_target_seat(firing)];
    seat->mana = (int32_t)int_clamp((int64_t)seat->mana + amount, 0, AMOUNT_LIMIT);
    if (max) seat->mana_max = (int32_t)int_clamp((int64_t)seat->mana_max + max, 0, duel_rules(duel)->mana_max);
}

static Card *first_of(Firing *firing, const Phrase *target) {
    const Subjects found = subjects_gather(firing, target, &(Phrases){0});
    const Subject first = found.count ? *subjects_at(firing->state, found, 0) : 0;
    subjects_release(firing->state, found);
    return card_find(duel_of(firing->state), first);
}

void effect_attack(Firing *firing, const void *argument) {
    const Card *attacker = first_of(firing, &((const AttackEffect *)argument)->by),
               *defender = effect_target_card(firing);
    if (!attacker || card_type(attacker) != TYPE_CHARACTER || (attacker->flags & KEYWORD_PARALYSED) || !defender)
        return;
    const CardTask task = {
        .kind = TASK_DECLARE, .self = attacker->id, .chosen = defender->id, .forced = true, .scale = NUM_ONE};
    queue_push(duel_of(firing->state), QUEUE_ATTACKS, &task);
}

// What `redirect`, `cancel` and `scale` are about, when it is neither an attack nor damage.
static CardTask *waiting_play(Duel *duel) {
    CardTask *task = queue_front(duel, QUEUE_REST);
    return task && task->kind == TASK_PLAY ? task : NULL;
}

void effect_redirect(Firing *firing, const void *argument) {
    (void)argument;
    Duel *duel = duel_of(firing->state);
    CardTask *attack = queue_front(duel, QUEUE_ATTACKS);
    const Card *defender = effect_target_card(firing);
    if (!card_is_present(defender)) return;
    if (!attack || attack->kind != TASK_STRIKE) {
        CardTask *play = game_keeps(firing->state->game, EARLIER_PLAYS_KEEP_TARGET) ? NULL : waiting_play(duel);
        if (play && play->chosen) play->chosen = defender->id;
        return;
    }
    if (defender->id == attack->self) return;
    attack->chosen = defender->id;
    attack->gone &= ATTACKER_GONE;
    duel_emit(duel, CARD_EVENT_ATTACK_REDIRECTED, attack->self, defender->id, 0);
}

void effect_move_card(Firing *firing, const void *argument) {
    Duel *duel = duel_of(firing->state);
    Card *card = first_of(firing, &((const MoveEffect *)argument)->card);
    const Subject slot = firing->candidate;
    if (!card || card->zone != ZONE_BOARD || !subject_is_slot(slot) || duel_rules(duel)->close_up) return;
    if (subject_slot_seat(slot) != card->seat || !zone_slot_is_free(duel, card->seat, subject_slot(slot))) return;
    zone_change_slot(duel, card, subject_slot(slot));
    card_flag_for_death_check(duel, card);
    duel_emit(duel, CARD_EVENT_MOVED, card->id, 0, 0);
}

void effect_exhaust(Firing *firing, const void *argument) {
    Card *card = effect_target_card(firing);
    if (!card || !card_is_in_play(card)) return;
    card_set_condition(card, CARD_ARRIVING, false);
    card_set_condition(card, CARD_EXHAUSTED, *(const bool *)argument);
}

void effect_transfer(Firing *firing, const void *argument) {
    const TransferEffect *transfer = argument;
    const Card *from = effect_target_card(firing);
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

void effect_cancel(Firing *firing, const void *argument) {
    (void)argument;
    Duel *duel = duel_of(firing->state);
    CardTask *attack = queue_front(duel, QUEUE_ATTACKS);
    if (duel->pending_damage.open)
        duel->pending_damage.amount = 0;
    else if (attack && attack->kind == TASK_STRIKE)
        attack->cancelled = true;
    else if (waiting_play(duel))
        waiting_play(duel)->cancelled = true;
}

void effect_scale(Firing *firing, const void *argument) {
    Duel *duel = duel_of(firing->state);
    const Num factor = int_max(expression_value(firing, argument), 0);
    if (duel->pending_damage.open)
        duel->pending_damage.amount = num_mul(duel->pending_damage.amount, factor);
    else if (waiting_play(duel))
        waiting_play(duel)->scale = num_mul(waiting_play(duel)->scale, factor);
}

void effect_also(Firing *firing, const void *argument) {
    const AlsoEffect *also = argument;
    if (!cascade_count_firing(firing)) return;
    Subjects targets = subjects_gather(firing, &also->target, &also->where);
    if (also->pick.term && targets.count) targets.count = also->pick.term->pick(firing, also->pick.argument, targets);
    for (uint32_t i = 0; i < targets.count; i++)
        effects_apply(firing, &also->effects, *subjects_at(firing->state, targets, i));
    subjects_release(firing->state, targets);
}
