// The features that training gives weights to: low health, the hand, lanes, and keywords times attack and health.
// A bot judges a position at the end of its own turn, when the enemy is next to act, so enemies have weights apart.
#include "rulesets/cards/ai/features.h"

enum { SMALL_HAND = 3 };

#define KEYWORD_FLAG(place, name, flag) [place] = (flag),
#define OR_KEYWORD_FLAG(place, name, flag) | (flag)

static const uint32_t weighed_keywords[WEIGHED_KEYWORD_COUNT] = {WEIGHED_KEYWORDS(KEYWORD_FLAG)};

static Num keywords_value(const Duel *duel, const Card *card) {
    Num total = 0;
    uint32_t left = card->flags & (0 WEIGHED_KEYWORDS(OR_KEYWORD_FLAG));
    for (uint32_t place = 0; left; place++) {
        if (!(left & weighed_keywords[place])) continue;
        left &= ~weighed_keywords[place];
        total += card_feature_value(duel, CARD_FEATURE_FIRST_KEYWORD + 2 * place, card->attack);
        total += card_feature_value(duel, CARD_FEATURE_FIRST_KEYWORD + 2 * place + 1, card_health(card));
    }
    return total;
}

static Num board_shape_value(const Duel *duel, int32_t seat, bool is_enemy) {
    int64_t attack = 0, health = 0, balance = 0, product = 0, harmless = 0;
    Num total = 0;
    EACH_CARD(card, duel, seat, ZONE_BOARD) {
        attack += card->attack;
        health += card_health(card);
        balance += int_min(card->attack, card_health(card));
        product += amount_clamp((int64_t)card->attack * card_health(card));
        harmless += card->attack <= 0;
        total += keywords_value(duel, card);
    }
    total += card_feature_value(duel, CARD_FEATURE_BALANCE, balance);
    total += card_feature_value(duel, CARD_FEATURE_ATTACK_HEALTH, product);
    total += card_feature_value(duel, CARD_FEATURE_HARMLESS, harmless);
    if (!is_enemy) return total;
    total += card_feature_value(duel, CARD_FEATURE_ENEMY_BOARD, pile_of(duel, seat, ZONE_BOARD)->count);
    total += card_feature_value(duel, CARD_FEATURE_ENEMY_ATTACK, attack);
    return total + card_feature_value(duel, CARD_FEATURE_ENEMY_HEALTH, health);
}

static Num lanes_value(const Duel *duel, int32_t seat) {
    const uint64_t taken = duel->seats[seat].taken;
    int64_t held = 0, full = 0;
    for (uint64_t left = taken; left; held++) {
        const uint64_t lane = duel_game(duel)->reach_of[lowest_slot(left)] & duel_game(duel)->all_slots;
        full += (lane & taken) == lane;
        left &= ~lane;
    }
    return card_feature_value(duel, CARD_FEATURE_HELD_LANE, held) +
           card_feature_value(duel, CARD_FEATURE_FULL_LANE, full);
}

static Num low_health_value(const Duel *duel, int32_t seat, bool is_enemy) {
    const Card *self = seat_card(duel, seat);
    const int64_t first = int_max(duel_level(duel)->setups[seat].health, duel_rules(duel)->health);
    const int64_t health = card_health(self), low = int_max(first / 2 - health, 0);
    Num total = card_feature_value(duel, CARD_FEATURE_LOW_HEALTH, low);
    total += card_feature_value(duel, CARD_FEATURE_CRITICAL_HEALTH, int_max(first / 4 - health, 0));
    if (!is_enemy) return total;
    total += card_feature_value(duel, CARD_FEATURE_ENEMY_LOW_HEALTH, low);
    return total + card_feature_value(duel, CARD_FEATURE_ENEMY_SEAT_HEALTH, health);
}

static Num hand_size_value(const Duel *duel, int32_t seat) {
    const CardSeat *own = &duel->seats[seat];
    const int64_t size = amount_clamp((int64_t)own->piles[ZONE_HAND].count + own->extra_draw);
    Num total = card_feature_value(duel, CARD_FEATURE_EXTRA_DRAW, own->extra_draw);
    total += card_feature_value(duel, CARD_FEATURE_LARGE_HAND, int_max(size - duel_rules(duel)->hand_max / 2, 0));
    total += card_feature_value(duel, CARD_FEATURE_SMALL_HAND, int_max(SMALL_HAND - size, 0));
    return total + card_feature_value(duel, CARD_FEATURE_HAND_MANA, amount_clamp(size * own->mana_max));
}

// Only the bot's own cards, as it sees no other hand.
static Num held_cards_value(const Duel *duel, int32_t seat) {
    const CardRules *rules = duel_rules(duel);
    const int64_t mana = int_min((int64_t)duel->seats[seat].mana_max + rules->mana_per_turn, rules->mana_max);
    int64_t spells = 0, spell_costs = 0, costs = 0, playable = 0;
    EACH_CARD(card, duel, seat, ZONE_HAND) {
        if (card_takes_slot(card)) {
            costs += card->cost;
            playable += card->cost <= mana ? card->cost : 0;
        } else {
            spells++;
            spell_costs += card->cost;
        }
    }
    Num total = card_feature_value(duel, CARD_FEATURE_HELD_SPELL, spells);
    total += card_feature_value(duel, CARD_FEATURE_HELD_SPELL_COST, spell_costs);
    total += card_feature_value(duel, CARD_FEATURE_HELD_COST, costs);
    return total + card_feature_value(duel, CARD_FEATURE_HELD_PLAYABLE, int_min(playable, mana));
}

Num card_interactions_value(const Duel *duel, int32_t seat) {
    if (!card_feature_weight(duel, CARD_FEATURE_LOW_HEALTH) &&
        !card_features_are_used(duel, CARD_FEATURE_LOW_HEALTH, CARD_FEATURE_COUNT - CARD_FEATURE_LOW_HEALTH))
        return 0;
    Num total = held_cards_value(duel, seat) + card_matchups_value(duel, seat);
    EACH_SEAT(other, seats_in_play(duel_seats(duel))) {
        const bool is_enemy = duel_are_enemies(duel, seat, other);
        const Num value = board_shape_value(duel, other, is_enemy) + lanes_value(duel, other) +
                          low_health_value(duel, other, is_enemy) + hand_size_value(duel, other);
        total += is_enemy ? -value : value;
    }
    return num_saturate(total);
}
