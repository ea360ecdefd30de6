// How two boards stand to each other: open lanes, who can kill whom, and how near each seat is to a fatal attack.
// It is an estimate from attack, health and keywords, with no ability considered.
#include "rulesets/cards/ai/features.h"
#include "rulesets/cards/rules/combat.h"

// What one side could do to the other with its next attacks. Each count is in the order of its features.
typedef struct BoardThreat {
    int64_t counts[THREAT_FEATURE_COUNT];
} BoardThreat;

static bool card_can_strike(const Card *card) {
    return (card->flags & (IS_CHARACTER | KEYWORD_PARALYSED | KEYWORD_SLEEP)) == IS_CHARACTER && card->attack > 0;
}

static bool one_hit_kills(const Card *attacker, const Card *victim) {
    if ((victim->flags & (KEYWORD_SHELL | KEYWORD_INVINCIBLE)) || attacker->attack <= 0) return false;
    return (attacker->flags & KEYWORD_DEATHTOUCH) || attacker->attack >= card_health(victim);
}

static int64_t card_size(const Card *card) {
    return (int64_t)card->attack + card_health(card);
}

static int64_t total_size(const Duel *duel, int32_t seat, uint64_t slots) {
    int64_t total = 0;
    for (; slots; slots &= slots - 1) total += card_size(card_at(duel, duel->seats[seat].occupant[lowest_slot(slots)]));
    return total;
}

// An attacker kills one card at most, so only its best trade counts.
static void count_kills(const Duel *duel, const Card *attacker, int32_t defender, uint64_t slots, uint64_t *killable,
                        BoardThreat *threat) {
    int64_t best_trade = 0;
    bool kills_freely = false;
    for (; slots; slots &= slots - 1) {
        const Card *victim = card_at(duel, duel->seats[defender].occupant[lowest_slot(slots)]);
        if (!one_hit_kills(attacker, victim)) continue;
        const bool survives = (attacker->flags & KEYWORD_INTIMIDATE) || !one_hit_kills(victim, attacker);
        *killable |= slot_if(victim, true);
        kills_freely |= survives;
        best_trade = int_max(best_trade, card_size(victim) - (survives ? victim->attack : card_size(attacker)));
    }
    threat->counts[THREAT_FREE_KILL] += kills_freely;
    threat->counts[THREAT_TRADE] += best_trade;
}

static BoardThreat board_threat(const Duel *duel, int32_t seat, int32_t defender) {
    const DefendingSide side = combat_defending_side(duel, defender);
    BoardThreat threat = {{0}};
    uint64_t killable = 0;
    EACH_CARD(card, duel, seat, ZONE_BOARD) {
        if (!card_can_strike(card)) continue;
        const AttackTargets targets = combat_targets(&side, card);
        if (targets.seat) threat.counts[THREAT_UNBLOCKED] += card->attack;
        if (!targets.slots) threat.counts[THREAT_OPEN_LANE] += card->attack;
        count_kills(duel, card, defender, targets.slots, &killable, &threat);
    }
    const int64_t health = int_max(card_health(seat_card(duel, defender)), 1);
    threat.counts[THREAT_KILLABLE] = total_size(duel, defender, killable);
    threat.counts[THREAT_LETHAL] = threat.counts[THREAT_UNBLOCKED] >= health;
    threat.counts[THREAT_PRESSURE] = int_min(threat.counts[THREAT_UNBLOCKED], health) * 10 / health;
    return threat;
}

static Num threat_value(const Duel *duel, int32_t seat, int32_t defender, CardFeature first) {
    const BoardThreat threat = board_threat(duel, seat, defender);
    Num total = 0;
    for (int index = 0; index < THREAT_FEATURE_COUNT; index++)
        total += card_feature_value(duel, first + index, threat.counts[index]);
    return total;
}

Num card_matchups_value(const Duel *duel, int32_t seat) {
    if (!card_features_are_used(duel, CARD_FEATURE_FIRST_THREAT, 2 * THREAT_FEATURE_COUNT)) return 0;
    Num total = 0;
    EACH_SEAT(enemy, seats_against(duel_seats(duel), seat)) {
        total += threat_value(duel, seat, enemy, CARD_FEATURE_FIRST_THREAT);
        total -= threat_value(duel, enemy, seat, CARD_FEATURE_FIRST_ENEMY_THREAT);
    }
    return num_saturate(total);
}
