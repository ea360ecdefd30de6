// What a playtest says of each card: when it is drawn, when it is offered, and beside another.
#include "lab/definitions.h"
#include "rulesets/cards/analysis/tally.h"

#include <inttypes.h>
#include <math.h>

#define CARD_MARGIN 0.04  // from the median card, past which a finding's whole interval must lie
#define WANTED_REACH 0.08 // of the usual card's interval, so that one twelve points from the median stands out

enum { CARDS_SHOWN = 12, PAIRS_SHOWN = 6, PAIRS_LISTED = 20, LEAST_PAIR_GAMES = 30, GAMES_ROUNDED_TO = 100 };

static const ReportColumn CARD_COLUMNS[] = {{"effect", "effect", FORMAT_DIFFERENCE},
                                            {"win_rate_when_drawn", "won when drawn", FORMAT_SHARE},
                                            {"play_rate", "played", FORMAT_SHARE},
                                            {"drawn", NULL, FORMAT_NUMBER}};
const ReportTable cards_table = {"cards",
                                 "card",
                                 "Correlation, not cause. Effect: points of win rate for each copy drawn.",
                                 CARDS_SHOWN,
                                 .column_count = COUNT_OF(CARD_COLUMNS),
                                 .columns = CARD_COLUMNS};

static const ReportColumn OFFER_COLUMNS[] = {{"offered", "offers", FORMAT_NUMBER},
                                             {"take_rate", "taken", FORMAT_SHARE},
                                             {"win_rate_when_taken", "won when taken", FORMAT_SHARE}};
const ReportTable offers_table = {"offers",
                                  "offered card",
                                  "Correlation, not cause.",
                                  CARDS_SHOWN,
                                  .column_count = COUNT_OF(OFFER_COLUMNS),
                                  .columns = OFFER_COLUMNS};

static const ReportColumn PAIR_COLUMNS[] = {{"win_rate", "won with both", FORMAT_SHARE},
                                            {"excess", "excess", FORMAT_DIFFERENCE},
                                            {"played", NULL, FORMAT_NUMBER}};
const ReportTable pairs_table = {"pairs",
                                 "cards played",
                                 "Correlation, not cause. Excess: points beyond what each goes with alone.",
                                 PAIRS_SHOWN,
                                 .column_count = COUNT_OF(PAIR_COLUMNS),
                                 .columns = PAIR_COLUMNS};

typedef struct CardEffect {
    const char *id;
    Word word;
    const CardTally *tally;
    ReportValue effect;
    Interval lead; // over the median card, at the risk of a finding
} CardEffect;

typedef LIST(CardEffect) CardEffects;

static const Definition *card_at_index(const Analyser *analyser, uint32_t index) {
    return section_at(&((const CardGame *)analyser->game)->templates, index);
}

// Wilson's interval, for as many independent tries as would give the spread that the groups have.
static ReportValue ratio_value(const CardTally *card, const RateSums *ratio, double risk) {
    const double tries = (double)card->tries, rate = (double)ratio->hits / tries, independent = rate * (1 - rate);
    const double squares = (double)ratio->hits_squared - 2 * rate * (double)ratio->hits_by_tries +
                           rate * rate * (double)card->tries_squared;
    const double fewest = tries * tries / (double)card->tries_squared;
    const double trials =
        independent > 0 ? fmax(fewest, tries * tries * independent / (squares + independent)) : fewest;
    return value_within(wilson_interval(rate * trials, trials, risk));
}

// The spread is taken about 0 and not about the estimate, which errs on the wide side.
static ReportValue effect_value(const CardsTally *tally, const CardShare *share, uint32_t index, double bound) {
    bool listed = false;
    for (int seat = 0; seat < SEAT_LIMIT; seat++) listed |= share->of_deck[seat] > 0;
    const Regression sums = card_regression(tally, share, index);
    if (!listed || sums.excess_squared < 1) return value_of(NAN);
    const double effect = fmax(-1, fmin(sums.score / sums.excess_squared, 1)),
                 reach = bound * sqrt(fmax(sums.score_squared, 0)) / sums.excess_squared;
    return value_within((Interval){effect, fmax(effect - reach, -1), fmin(effect + reach, 1)});
}

static bool is_stronger(const void *first, const void *second, void *context) {
    (void)context;
    const double mine = ((const CardEffect *)first)->effect.interval.estimate;
    const double other = ((const CardEffect *)second)->effect.interval.estimate;
    return mine > other || (isnan(other) && !isnan(mine));
}

static void report_card_table(const CardEffect *cards, uint32_t count, Report *report) {
    report_table(report, cards_table);
    for (const CardEffect *card = cards; card < cards + count; card++) {
        const CardTally *tally = card->tally;
        const ReportValue values[] = {card->effect, ratio_value(tally, &tally->won, RISK / count),
                                      ratio_value(tally, &tally->played, RISK / count), value_of((double)tally->tries)};
        report_row(report, card->id, values);
    }
}

// 1 for a card that is clearly above the median, and -1 for one below.
static int side_of_median(const CardEffect *card) {
    return (card->lead.low > CARD_MARGIN) - (card->lead.high < -CARD_MARGIN);
}

// Cards with the same rules differ only by luck.
static bool has_dissenting_twin(const Game *game, CardEffects cards, const CardEffect *card) {
    const uint64_t rules = template_rules_hash(game, card->word);
    EACH(const CardEffect, other, cards) {
        if (side_of_median(other) != side_of_median(card) && template_rules_hash(game, other->word) == rules)
            return true;
    }
    return false;
}

static void report_card_verdict(const Game *game, CardEffects cards, const CardEffect *card, uint64_t games,
                                Report *report) {
    const bool is_strong = side_of_median(card) > 0;
    const ExampleGame example =
        is_strong && card->tally->won_game.is_found ? card->tally->won_game : card->tally->lost_game;
    if (has_dissenting_twin(game, cards, card)) return;
    report_finding(report, is_strong ? "strong_card" : "weak_card", card->id, example.seed,
                   "%s looks too %s: drawing it goes with %+.0f points of win rate beside the median card", card->id,
                   is_strong ? "strong" : "weak", 100 * card->lead.estimate);
    report_bookmark(report, (Bookmark){CARD_EVENT_PLAYED, card->word});
    report_pieces(report, (Texts){&card->id, 1});
    report_evidence(report, (FindingEvidence){card->lead, games, FORMAT_DIFFERENCE});
}

// A spell with no `play` ability is there to be owned, as for its points, or to get in the way.
static bool is_meant_to_be_played(const Game *game, Word card) {
    const CardTemplate *template = section_find(&((const CardGame *)game)->templates, card);
    return template->type != TYPE_SPELL || (template->triggers & BIT(CARD_TRIGGER_PLAY));
}

static void report_card_findings(const Game *game, CardEffects cards, uint64_t games, Report *report) {
    EACH(const CardEffect, card, cards) {
        if (side_of_median(card) > 0) report_card_verdict(game, cards, card, games, report);
    }
    for (const CardEffect *card = cards.items + cards.count; card-- > cards.items;)
        if (side_of_median(card) < 0 && is_meant_to_be_played(game, card->word))
            report_card_verdict(game, cards, card, games, report);
    const double risk = claim_risk(game, cards.count);
    EACH(const CardEffect, card, cards) {
        if (!is_meant_to_be_played(game, card->word)) continue;
        if (card->tally->played.hits || !may_claim_never(card->tally->tries, risk)) continue;
        report_finding(report, "never_played", card->id, card->tally->lost_game.seed,
                       "%s was drawn in %" PRIu64 " hands and never played", card->id, card->tally->tries);
        report_pieces(report, (Texts){&card->id, 1});
        report_evidence(report, (FindingEvidence){unseen_rate(card->tally->tries, risk), games, FORMAT_SHARE});
    }
}

// An interval narrows with the square root of the games.
static void report_games_needed(double reach, double games, Report *report) {
    const double more = games * (reach * reach / (WANTED_REACH * WANTED_REACH) - 1);
    const double rounded = more > 0 ? ceil(more / GAMES_ROUNDED_TO) * GAMES_ROUNDED_TO : 0;
    report_figure(report, (ReportFigure){"more_games_needed", more > 0 ? "more games needed to judge the cards" : NULL,
                                         FORMAT_NUMBER, value_of(rounded)});
}

// Fills in each card's lead. The median is itself measured, and known the better the more cards there are.
static void set_against_median(const Analyser *analyser, const CardsTally *tally, CardEffect *cards, uint32_t count,
                               Report *report) {
    const CardsPlan *plan = analyser->plan;
    double *effects = arena_new(&report->arena, 2 * (size_t)count, sizeof *effects);
    if (!effects) return;
    double *reaches = effects + count;
    const double bound = normal_bound(claim_risk(analyser->game, count));
    uint32_t measured = 0;
    for (CardEffect *card = cards; card < cards + count; card++) {
        const uint32_t index = plan->index_of[card->word];
        card->lead = effect_value(tally, &plan->shares[index], index, bound).interval;
        if (isnan(card->lead.estimate)) continue;
        effects[measured] = card->lead.estimate;
        reaches[measured++] = fmax(card->lead.high - card->lead.estimate, card->lead.estimate - card->lead.low);
    }
    if (!measured) return;
    const double median = median_of(effects, measured), usual_reach = median_of(reaches, measured);
    const double doubt = usual_reach / sqrt(measured);
    for (CardEffect *card = cards; card < cards + count; card++) {
        const Interval own = card->lead;
        const double lead = own.estimate - median;
        card->lead =
            (Interval){lead, lead - hypot(own.estimate - own.low, doubt), lead + hypot(own.high - own.estimate, doubt)};
    }
    report_games_needed(usual_reach, tally->games, report);
}

static void report_drawn_cards(const Analyser *analyser, const CardsTally *tally, Report *report) {
    const CardsPlan *plan = analyser->plan;
    CardEffect *cards = arena_new(&report->arena, plan->count, sizeof *cards);
    uint32_t count = 0;
    for (uint32_t index = 0; index < plan->count; index++) count += tally->cards[index].tries > 0;
    if (!cards || !count) return;
    const double bound = normal_bound(RISK / count);
    for (uint32_t index = 0, filled = 0; index < plan->count; index++) {
        const Definition *template = card_at_index(analyser, index);
        const CardTally *card = &tally->cards[index];
        if (card->tries)
            cards[filled++] = (CardEffect){template->id, template->word, card,
                                           effect_value(tally, &plan->shares[index], index, bound)};
    }
    sort_items(cards, count, sizeof *cards, is_stronger, NULL);
    set_against_median(analyser, tally, cards, count, report);
    report_card_table(cards, count, report);
    report_card_findings(analyser->game, (CardEffects){cards, count}, (uint64_t)tally->games, report);
}

static bool has_higher_second_value(const void *first, const void *second, void *context) {
    (void)context;
    const ReportRow *one = first, *other = second;
    const double lead = one->values[1].interval.estimate - other->values[1].interval.estimate;
    return lead > 0 || (lead >= 0 && strcmp(one->id, other->id) < 0);
}

static void sort_latest_table(Report *report) {
    if (report->arena.failed) return;
    ReportTable *table = &report->tables.items[report->tables.count - 1];
    sort_items(table->rows.items, table->rows.count, sizeof(ReportRow), has_higher_second_value, NULL);
}

static void report_offered_cards(const Analyser *analyser, const CardsTally *tally, Report *report) {
    const CardsPlan *plan = analyser->plan;
    uint32_t count = 0;
    for (uint32_t index = 0; index < plan->count; index++) count += tally->cards[index].offers > 0;
    if (!count) return;
    report_table(report, offers_table);
    for (uint32_t index = 0; index < plan->count; index++) {
        const CardTally *card = &tally->cards[index];
        if (!card->offers) continue;
        const Interval won = wilson_interval((double)card->taker_wins, (double)card->takers, RISK / count);
        const ReportValue values[] = {
            value_of((double)card->offers),
            value_about(wilson_interval((double)card->takes, (double)card->offers, RISK / count)),
            card->takers ? value_within(won) : value_of(NAN)};
        report_row(report, card_at_index(analyser, index)->id, values);
    }
    sort_latest_table(report);
}

typedef struct RankedPair {
    uint32_t one, other;
    double excess, surprise;
} RankedPair;

static double pair_win_rate(const CardPairTally *pair) {
    return (double)pair->wins / pair->games;
}

// Keeps the list in order, the most surprising first.
static void rank_pair(RankedPair best[PAIRS_LISTED], uint32_t *count, RankedPair pair) {
    if (*count == PAIRS_LISTED && pair.surprise <= best[PAIRS_LISTED - 1].surprise) return;
    uint32_t place = *count < PAIRS_LISTED ? (*count)++ : PAIRS_LISTED - 1;
    for (; place && best[place - 1].surprise < pair.surprise; place--) best[place] = best[place - 1];
    best[place] = pair;
}

// A card that is hardly ever played without the other is taken to add nothing by itself.
static double gain_alone(const CardPairTally *card, const CardPairTally *both, double usual) {
    const CardPairTally alone = {card->games - both->games, card->wins - both->wins};
    return alone.games < LEAST_PAIR_GAMES ? 0 : fmax(pair_win_rate(&alone) - usual, 0);
}

static bool card_is_in_a_deck(const CardsPlan *plan, uint32_t card) {
    for (uint32_t seat = 0; seat < plan->seat_count; seat++)
        if (plan->shares[card].of_deck[seat] > 0) return true;
    return false;
}

// Of the seats that can have both cards. Otherwise a strong deck would pass for a strong pair.
static double usual_win_rate(const CardsPlan *plan, const CardsTally *tally, uint32_t one, uint32_t other) {
    double all_wins = 0, holders_wins = 0, holders = 0;
    for (uint32_t seat = 0; seat < plan->seat_count; seat++) {
        all_wins += tally->wins[seat];
        const bool plays_one = plan->shares[one].of_deck[seat] > 0 || !card_is_in_a_deck(plan, one);
        const bool plays_other = plan->shares[other].of_deck[seat] > 0 || !card_is_in_a_deck(plan, other);
        if (!plays_one || !plays_other) continue;
        holders_wins += tally->wins[seat];
        holders++;
    }
    return (holders > 0 ? holders_wins / holders : all_wins / plan->seat_count) / tally->games;
}

// The excess is how far the win rate with both is above the usual one, less what each gains without the other.
static uint32_t rank_pairs(const CardsPlan *plan, const CardsTally *tally, RankedPair best[PAIRS_LISTED]) {
    uint32_t count = 0;
    for (uint32_t one = 0; one < plan->count; one++) {
        for (uint32_t other = 0; other < one; other++) {
            const CardPairTally *both = card_pair(plan, tally, one, other);
            const CardPairTally *first = card_pair(plan, tally, one, one),
                                *second = card_pair(plan, tally, other, other);
            if (both->games < LEAST_PAIR_GAMES) continue;
            const double usual = usual_win_rate(plan, tally, one, other);
            const double excess =
                pair_win_rate(both) - usual - gain_alone(first, both, usual) - gain_alone(second, both, usual);
            // Less than 0 says only that games in which both were played ran long.
            if (excess > 0)
                rank_pair(best, &count, (RankedPair){one, other, fmin(excess, 1), excess * sqrt(both->games)});
        }
    }
    return count;
}

static void report_pairs(const Analyser *analyser, const CardsTally *tally, Report *report) {
    const CardsPlan *plan = analyser->plan;
    RankedPair best[PAIRS_LISTED];
    const uint32_t count = card_pair_count(plan) ? rank_pairs(plan, tally, best) : 0;
    if (!count) return;
    report_table(report, pairs_table);
    Buffer name = {0};
    for (const RankedPair *pair = best; pair < best + count; pair++) {
        const CardPairTally *both = card_pair(plan, tally, pair->one, pair->other);
        const char *one = card_at_index(analyser, pair->one)->id, *other = card_at_index(analyser, pair->other)->id;
        const bool is_in_order = strcmp(one, other) < 0;
        buffer_clear(&name);
        buffer_printf(&name, "%s + %s", is_in_order ? one : other, is_in_order ? other : one);
        const ReportValue values[] = {value_within(wilson_interval(both->wins, both->games, RISK / count)),
                                      value_of(pair->excess), value_of(both->games)};
        report->arena.failed |= name.failed;
        report_row(report, buffer_text(&name), values);
    }
    buffer_free(&name);
    sort_latest_table(report);
}

void cards_report_pieces(const Analyser *analyser, const CardsTally *tally, Report *report) {
    report_drawn_cards(analyser, tally, report);
    report_offered_cards(analyser, tally, report);
    report_pairs(analyser, tally, report);
}
