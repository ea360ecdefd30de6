// How well a game stands, and which commands look best, by the content's weights. Only what the seat sees counts.
#include "rulesets/cards/ai/knowledge.h"

#include "ability/run/stats.h"
#include "rulesets/cards/rules/commands.h"

static Num weighted(Num weight, int64_t count) {
    return weight == (int32_t)weight ? num_saturate(weight * count) : num_mul(weight, NUM(count));
}

static Num card_statuses_value(Duel *duel, const Card *card) {
    Num total = 0;
    if (!card->template->statuses.count && !(card->flags & IS_ALTERED)) return 0;
    for (StatusWalk walk = card_statuses(card); card_next_status(duel, &walk);)
        if (!walk.held.dormant) total = num_add(total, walk.held.status->ai_value);
    return total ? num_mul(total, duel_rules(duel)->weights.status) : 0;
}

static Num board_card_value(Duel *duel, const Card *card) {
    const CardWeights *weights = &duel_rules(duel)->weights;
    const Num body =
        weights->board + weighted(weights->attack, card->attack) + weighted(weights->health, card_health(card));
    const Num text = card->flags & KEYWORD_SILENCED ? 0 : card->template->ai_value;
    return num_saturate(body + text + card_statuses_value(duel, card));
}

static Num seat_position_value(Duel *duel, int32_t seat) {
    const CardWeights *weights = &duel_rules(duel)->weights;
    const Card *self = seat_card(duel, seat);
    Num total = weighted(weights->seat_health, card_health(self)) + card_statuses_value(duel, self) +
                weighted(weights->hand, pile_of(duel, seat, ZONE_HAND)->count + (int64_t)duel->seats[seat].extra_draw) +
                weighted(weights->secret, pile_of(duel, seat, ZONE_SECRETS)->count) +
                weighted(weights->mana_max, duel->seats[seat].mana_max);
    EACH(const CounterValue, weight, weights->stats)
        total = num_add(total, num_mul(weight->value, counter_get(duel_state(duel), self->id, weight->name)));
    EACH_CARD(card, duel, seat, ZONE_BOARD) total += board_card_value(duel, card);
    EACH_CARD(card, duel, seat, ZONE_EQUIPPED) total += weights->equipment + card->template->ai_value;
    // Where the pile is shuffled back, a card that is bought into it is as good as one in the deck.
    if (duel_rules(duel)->empty_deck == EMPTY_RESHUFFLE)
        EACH_CARD(card, duel, seat, ZONE_DISCARD) total = num_add(total, card->template->ai_value);
    return num_saturate(total);
}

static Num cards_evaluate(State *state, int32_t seat) {
    return num_add(seat_position_value(duel_of(state), seat == 1), -seat_position_value(duel_of(state), seat != 1));
}

// What one hit would take from the victim's side, with no trigger considered.
static Num combat_hit_value(Duel *duel, const Card *attacker, const Card *victim) {
    const CardWeights *weights = &duel_rules(duel)->weights;
    if (!attacker->attack || (victim->flags & KEYWORD_INVINCIBLE)) return 0;
    if (victim->flags & KEYWORD_SHELL) return weights->health;
    const int32_t armor =
        victim->flags & KEYWORD_ARMOR ? amount_of(card_keyword_value(duel, victim, KEYWORD_ARMOR)) : 0;
    const int32_t damage = (int32_t)int_max(attacker->attack - armor, 0);
    const bool kills = damage >= card_health(victim);
    if (victim->zone == ZONE_SEAT) return kills ? NUM_LIMIT : weighted(weights->seat_health, damage);
    if (kills || (damage && (attacker->flags & KEYWORD_DEATHTOUCH))) return board_card_value(duel, victim);
    return weighted(weights->health, damage);
}

static Num estimate_attack(Duel *duel, const Card *attacker, const Card *defender) {
    const bool hit_back = defender->zone == ZONE_BOARD && !(attacker->flags & KEYWORD_INTIMIDATE);
    return num_add(combat_hit_value(duel, attacker, defender),
                   hit_back ? -combat_hit_value(duel, defender, attacker) : 0);
}

// What an ability does is not known without running it, so its cost stands for it, and a weightier target goes first.
// Even a free one is taken to be worth a little more than the card that it uses up.
static Num estimate_ability(Duel *duel, int32_t cost, const Card *target) {
    const Num for_target = target && target->zone == ZONE_BOARD ? board_card_value(duel, target) / 10 : 0;
    const Num card = int_max(duel_rules(duel)->weights.hand, NUM_ONE / 2);
    return num_add(weighted(card, (int64_t)cost + 1), card / 10 + for_target);
}

static Num estimate_card_command(Duel *duel, const Command *command) {
    const Card *card = card_find(duel, command->entity), *target = card_find(duel, command->target);
    if (target && !card_is_present(target)) target = NULL;
    switch (command->kind) {
    case CARD_COMMAND_ATTACK: return estimate_attack(duel, card, target);
    case CARD_COMMAND_PLAY:
        return num_add(estimate_ability(duel, card->cost, target),
                       card_takes_slot(card) ? board_card_value(duel, card) : card->template->ai_value);
    case CARD_COMMAND_USE:
    case CARD_COMMAND_CHOOSE: return estimate_ability(duel, 0, target);
    case CARD_COMMAND_MULLIGAN:
        return card ? NUM(card->cost - duel_rules(duel)->mana_max / 3) : 0; // dear cards go back
    case CARD_COMMAND_MOVE: return -NUM_ONE;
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
    for (int32_t seat = 0; seat < 2; seat++) {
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

static void cards_propose(State *state, int32_t seat, Proposals *out) {
    Duel *duel = duel_of(state);
    const bool slots_matter = (duel_game(duel)->slot_run_ends & 1) && board_reads_position(duel);
    cards_list_for_bots(state, seat, &duel->listed);
    EACH(const Command, command, duel->listed) {
        if (!slots_matter && slot_is_redundant(duel, command, command == duel->listed.items ? NULL : command - 1))
            continue;
        Proposal *proposal = STATE_PUSH(state, *out);
        if (proposal) *proposal = (Proposal){*command, estimate_card_command(duel, command)};
    }
    duel->listed.count = 0;
}

static Word cards_piece(State *state, const Command *command) {
    const Card *card = card_find(duel_of(state), command->entity);
    if (command->kind == CARD_COMMAND_USE) return command->name;
    return command->kind == CARD_COMMAND_PLAY && card ? card->template->definition.word : 0;
}

const Knowledge cards_knowledge = {
    .evaluate = cards_evaluate, .resample = cards_resample, .propose = cards_propose, .piece = cards_piece};
