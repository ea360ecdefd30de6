// The commands worth a bot's trying, each with a quick estimate that decides the order in which they are tried.
#include "rulesets/cards/ai/features.h"
#include "rulesets/cards/rules/commands.h"
#include "rulesets/cards/rules/damage.h"

// What one hit would take from the victim's side, with no trigger considered.
static Num combat_hit_value(Duel *duel, const Card *attacker, const Card *victim) {
    if (!attacker->attack || (victim->flags & KEYWORD_INVINCIBLE)) return 0;
    if (victim->flags & KEYWORD_SHELL) return card_feature_weight(duel, CARD_FEATURE_HEALTH);
    const CardHit hit = card_combat_hit(attacker, victim);
    const int32_t damage = card_hit_after_armor(duel, victim, &hit);
    const bool kills = damage >= card_health(victim);
    if (victim->zone == ZONE_SEAT)
        return kills ? NUM_LIMIT : card_feature_value(duel, CARD_FEATURE_SEAT_HEALTH, damage);
    if (kills || (damage && (attacker->flags & KEYWORD_DEATHTOUCH))) return board_card_value(duel, victim);
    return card_feature_value(duel, CARD_FEATURE_HEALTH, damage);
}

static Num estimate_card_attack(Duel *duel, const Card *attacker, const Card *defender) {
    const Num dealt = combat_hit_value(duel, attacker, defender);
    const bool is_hit_back = defender->zone == ZONE_BOARD && !(attacker->flags & KEYWORD_INTIMIDATE);
    return is_hit_back ? num_add(dealt, -combat_hit_value(duel, defender, attacker)) : dealt;
}

// What an ability does is not known without running it, so its cost stands for it, and a weightier target goes first.
// Even a free one is taken to be worth a tenth more than the card that it uses up, so that it is tried.
static Num estimate_card_ability(Duel *duel, int32_t cost, const Card *target) {
    const Num card = int_max(card_feature_weight(duel, CARD_FEATURE_HAND), NUM_ONE / 2);
    Num total = num_add(num_mul(card, NUM((int64_t)cost + 1)), card / 10);
    if (target && target->zone == ZONE_BOARD)
        total += num_mul(board_card_value(duel, target), card_feature_weight(duel, CARD_FEATURE_ABILITY_TARGET));
    return num_saturate(total);
}

// Above 0 for a card that is dear enough to go back.
static Num estimate_mulligan(const Duel *duel, const Card *card) {
    const Num dearest_kept = card_feature_value(duel, CARD_FEATURE_MULLIGAN_COST, duel_rules(duel)->mana_max);
    return NUM(card->cost - num_to_int(dearest_kept, ROUND_DOWN));
}

static Num estimate_card_command(Duel *duel, const Command *command) {
    const Card *card = card_find(duel, command->entity), *target = card_find(duel, command->target);
    if (!card_is_present(target)) target = NULL;
    switch (command->kind) {
    case CARD_COMMAND_ATTACK: assert(card && target); return estimate_card_attack(duel, card, target);
    case CARD_COMMAND_PLAY:
        assert(card);
        return num_add(estimate_card_ability(duel, card->cost, target),
                       card_takes_slot(card) ? board_card_value(duel, card) : card_piece_weight(duel, card->name));
    case CARD_COMMAND_USE:
        return num_add(estimate_card_ability(duel, 0, target), card_piece_weight(duel, command->name));
    case CARD_COMMAND_CHOOSE:
        return num_add(estimate_card_ability(duel, 0, target),
                       card_piece_weight(duel, cards_piece(duel_state(duel), command)));
    case CARD_COMMAND_PLAY_ALL:
        return estimate_card_ability(duel, (int32_t)pile_of(duel, command->seat, ZONE_HAND)->count, NULL);
    case CARD_COMMAND_BUY: assert(card); return card_piece_weight(duel, card->name);
    case CARD_COMMAND_MULLIGAN: return card ? estimate_mulligan(duel, card) : 0;
    case CARD_COMMAND_MOVE: return card_feature_weight(duel, CARD_FEATURE_MOVE);
    default: return 0;
    }
}

static bool template_reads_position(const CardTemplate *template) {
    EACH(const Ability *const, ability, template->abilities) {
        if (phrase_tag(&(*ability)->target) == CARD_TAG_POSITION) return true;
        EACH(const Phrase, condition, (*ability)->where) {
            if (phrase_tag(condition) == CARD_TAG_POSITION) return true;
        }
    }
    return false;
}

static bool board_reads_position(Duel *duel) {
    for (int32_t seat = 0; seat < duel_seat_count(duel); seat++) {
        EACH_CARD(card, duel, seat, ZONE_BOARD)
            if ((card->triggers & ~BIT(CARD_TRIGGER_PLAY)) && template_reads_position(card->template)) return true;
    }
    return false;
}

// Every slot multiplies the commands to try, so one stands for the rest unless a card in sight tells them apart.
static bool slot_is_redundant(Duel *duel, const Command *command, const Command *previous) {
    if (!(command->flags & SAND_HAS_CELL)) return false;
    const Card *card = card_find(duel, command->entity);
    const bool by_row = duel_rules(duel)->reach == REACH_ROW;
    const bool repeats = previous && previous->kind == command->kind && previous->entity == command->entity &&
                         previous->target == command->target && (!by_row || previous->row == command->row);
    if (command->kind == CARD_COMMAND_MOVE) return repeats || !by_row;
    return repeats && !template_reads_position(card->template);
}

// Of the copies of a card in a hand, the first stands for the rest.
static bool hand_has_earlier_copy(const Duel *duel, const Card *card) {
    if (!card_is_as_printed(card)) return false;
    for (const Card *other = card_if_any(duel, card->previous); other; other = card_if_any(duel, other->previous))
        if (other->template == card->template && card_is_as_printed(other)) return true;
    return false;
}

void cards_propose(State *state, int32_t seat, Proposals *out) {
    Duel *duel = duel_of(state);
    const bool slots_differ = duel_game(duel)->slot_run_ends & 1; // the first slot is a run by itself
    const bool slots_matter = slots_differ && board_reads_position(duel);
    cards_list_for_bots(state, seat, &duel->listed);
    EACH(const Command, command, duel->listed) {
        if (!slots_matter && slot_is_redundant(duel, command, command == duel->listed.items ? NULL : command - 1))
            continue;
        if (command->kind == CARD_COMMAND_PLAY && hand_has_earlier_copy(duel, card_at(duel, command->entity))) continue;
        Proposal *proposal = STATE_PUSH(state, *out);
        if (proposal) *proposal = (Proposal){*command, estimate_card_command(duel, command)};
    }
    duel->listed.count = 0;
}
