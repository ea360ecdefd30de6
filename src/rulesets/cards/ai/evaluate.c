// How well a game stands for a seat, by the weights of the bot that asks. Only what that seat may know counts.
#include "ability/ending_progress.h"
#include "ability/run/stats.h"
#include "rulesets/cards/ai/features.h"
#include "rulesets/cards/rules/intents.h"

static Num card_statuses_value(Duel *duel, const Card *card) {
    if (!card->template->statuses.count && !(card->flags & IS_ALTERED)) return 0;
    Num total = 0;
    if (card->flags & IS_ALTERED) {
        for (StatusWalk walk = card_statuses(card); card_next_status(duel, &walk);)
            if (!walk.held.dormant) total = num_add(total, card_piece_weight(duel, walk.held.status->definition.word));
    } else {
        EACH(const PrintedStatus, printed, card->template->statuses)
            total += card_piece_weight(duel, printed->status->definition.word);
    }
    return total ? num_mul(total, card_feature_weight(duel, CARD_FEATURE_STATUS)) : 0;
}

Num board_card_value(Duel *duel, const Card *card) {
    Num total = card_feature_weight(duel, CARD_FEATURE_BOARD);
    total += card_feature_value(duel, CARD_FEATURE_ATTACK, card->attack);
    total += card_feature_value(duel, CARD_FEATURE_HEALTH, card_health(card));
    if (!(card->flags & KEYWORD_SILENCED)) {
        total += card_piece_weight(duel, card->name);
        if (card->triggers & ~BIT(CARD_TRIGGER_PLAY)) total += card_feature_weight(duel, CARD_FEATURE_ABILITY);
    }
    return num_saturate(total + card_statuses_value(duel, card));
}

static Num seat_counter_value(Duel *duel, int32_t seat, Word counter) {
    const Num weight = card_piece_weight(duel, counter);
    return weight ? num_mul(weight, counter_get(duel_state(duel), seat_id(seat), counter)) : 0;
}

// Its counters, its declared resources, its score, and how near it is to the content's own ways to win and lose.
static Num seat_holdings_value(Duel *duel, int32_t seat) {
    State *state = duel_state(duel);
    const CounterValues *weighted = &duel_rules(duel)->weights.stats;
    const ModelGame *model = model_game(state->game);
    Num total = 0;
    EACH(const CounterValue, counter, *weighted) total = num_add(total, seat_counter_value(duel, seat, counter->name));
    EACH(const CounterValue, counter, seat_card(duel, seat)->template->stats)
        if (!counter_values_find(weighted, counter->name))
            total = num_add(total, seat_counter_value(duel, seat, counter->name));
    for (uint32_t i = 1; i < model->resource_count; i++) { // mana comes first, and is lost if it is not spent
        const Resource *resource = model->all_resources[i];
        const Num weight = card_piece_weight(duel, resource->definition.word);
        total = num_add(total, num_mul(weight, wallet_get(state, seat, resource)));
    }
    Num score = 0;
    if (seat_score(state, seat, &score))
        total = num_add(total, num_mul(score, card_feature_weight(duel, CARD_FEATURE_SCORE)));
    if (game_has_endings(state->game))
        total += num_mul(ending_progress(state, seat), card_feature_weight(duel, CARD_FEATURE_GOAL));
    return total;
}

static Num pile_value(Duel *duel, int32_t seat, CardZone zone) {
    Num total = 0;
    EACH_CARD(card, duel, seat, zone) total = num_add(total, card_piece_weight(duel, card->name));
    return total;
}

static Num seat_position_value(Duel *duel, int32_t seat) {
    const Card *self = seat_card(duel, seat);
    const CardSeat *own = &duel->seats[seat];
    Num total = card_feature_value(duel, CARD_FEATURE_SEAT_HEALTH, card_health(self));
    total += card_statuses_value(duel, self);
    if (duel_game(duel)->has_intents)
        total -= card_feature_value(duel, CARD_FEATURE_SEAT_HEALTH, intents_threat_to(duel, seat));
    total += card_feature_value(duel, CARD_FEATURE_HAND, (int64_t)own->piles[ZONE_HAND].count + own->extra_draw);
    total += card_feature_value(duel, CARD_FEATURE_SECRET, own->piles[ZONE_SECRETS].count);
    total += card_feature_value(duel, CARD_FEATURE_MANA_MAX, own->mana_max);
    total += seat_holdings_value(duel, seat);
    EACH_CARD(card, duel, seat, ZONE_BOARD) total += board_card_value(duel, card);
    EACH_CARD(card, duel, seat, ZONE_EQUIPPED)
        total += card_feature_weight(duel, CARD_FEATURE_EQUIPMENT) + card_piece_weight(duel, card->name);
    // Where the pile is shuffled back, a card that is bought into it is as good as one in the deck.
    if (duel_rules(duel)->empty_deck == EMPTY_RESHUFFLE) total += pile_value(duel, seat, ZONE_DISCARD);
    // So is one that lies on the table until it is discarded.
    const DeclaredZone *played = declared_zone(duel_game(duel), duel_rules(duel)->played_to);
    if (played && !played->shared && played->seen_by == SEEN_BY_ALL && duel_rules(duel)->empty_deck == EMPTY_RESHUFFLE)
        total += pile_value(duel, seat, duel_rules(duel)->played_to);
    return num_saturate(total);
}

static int32_t count_other_teams(const Seats *seats, int32_t seat) {
    int32_t count = 0;
    for (SeatMask left = seats_all(seats) & ~(SeatMask)seats->teams[seat]; left; count++)
        left &= ~(SeatMask)seats->teams[int_lowest_bit(left)];
    return count;
}

// Its team's position, less the average of the other teams'. A seat that is out counts as nothing, so taking one out
// is always a gain.
Num cards_evaluate(State *state, int32_t seat) {
    Duel *duel = duel_of(state);
    const SeatMask enemies = seats_against(&state->seats, seat);
    Num own = 0, others = 0;
    EACH_SEAT(ally, seats_in_play(&state->seats) & ~enemies) own += seat_position_value(duel, ally);
    EACH_SEAT(enemy, enemies) others += seat_position_value(duel, enemy);
    const int32_t other_teams = count_other_teams(&state->seats, seat);
    if (deck_is_remembered(duel, seat)) own += pile_value(duel, seat, ZONE_HAND) + pile_value(duel, seat, ZONE_DECK);
    own += card_interactions_value(duel, seat);
    return num_saturate(own - (other_teams > 1 ? others / other_teams : others));
}
