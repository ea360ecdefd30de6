/* A hard-coded speed baseline: two players of Dominion, Smithy against BigMoney, who take turns to go first.
 * Build: cc -O3 -o plain_deckbuilder plain_deckbuilder.c    Run: ./plain_deckbuilder GAMES */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { COPPER, SILVER, GOLD, ESTATE, DUCHY, PROVINCE, SMITHY, KINDS, NOTHING = KINDS };
enum { SMITHY_SEAT, MONEY_SEAT };
enum { MAX_CARDS = 128 }; /* 10 starting cards and every pile bought from: 114 */
static const int COST[KINDS] = {0, 3, 6, 2, 5, 8, 4};
static const int COINS[KINDS] = {1, 2, 3, 0, 0, 0, 0};
static const int POINTS[KINDS] = {0, 0, 0, 1, 3, 6, 0};

typedef struct {
    uint8_t deck[MAX_CARDS], discard[MAX_CARDS], hand[8];
    int in_deck, in_discard, in_hand, money, points, smithies, turns;
} Player;

static uint64_t rng_state = 1;

static uint32_t random_below(uint32_t n) { /* SplitMix64, scaled to [0, n) */
    uint64_t z = rng_state += 0x9e3779b97f4a7c15u;
    z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9u;
    z = (z ^ (z >> 27)) * 0x94d049bb133111ebu;
    return (uint32_t)(((z ^ (z >> 31)) >> 32) * n >> 32);
}

/* Taking a random card from an unordered deck is the same as shuffling it first. */
static void draw(Player *p, int count) {
    while (count-- > 0) {
        if (p->in_deck == 0) {
            if (p->in_discard == 0) return;
            memcpy(p->deck, p->discard, (size_t)p->in_discard);
            p->in_deck = p->in_discard;
            p->in_discard = 0;
        }
        uint32_t i = random_below((uint32_t)p->in_deck);
        p->hand[p->in_hand++] = p->deck[i];
        p->deck[i] = p->deck[--p->in_deck];
    }
}

static void gain(Player *p, int card) {
    p->discard[p->in_discard++] = (uint8_t)card;
    p->money += COINS[card];
    p->points += POINTS[card];
    p->smithies += card == SMITHY;
}

static int can_buy(const int *supply, int coins, int card) {
    return coins >= COST[card] && supply[card] > 0;
}

static int choose_buy(const Player *p, int seat, const int *supply, int coins) {
    int left = supply[PROVINCE];
    if (p->money >= (seat == SMITHY_SEAT ? 16 : 19) && can_buy(supply, coins, PROVINCE)) return PROVINCE;
    if (left <= 4 && can_buy(supply, coins, DUCHY)) return DUCHY;
    if (left <= 2 && can_buy(supply, coins, ESTATE)) return ESTATE;
    if (can_buy(supply, coins, GOLD)) return GOLD;
    if (seat == SMITHY_SEAT && p->smithies < 1 && can_buy(supply, coins, SMITHY)) return SMITHY;
    if (seat == MONEY_SEAT && left <= 6 && can_buy(supply, coins, DUCHY)) return DUCHY;
    return can_buy(supply, coins, SILVER) ? SILVER : NOTHING;
}

/* Plays one turn and returns 1 if it emptied a pile. */
static int take_turn(Player *p, int seat, int *supply) {
    int coins = 0, has_smithy = 0;
    for (int i = 0; i < p->in_hand; i++) has_smithy |= p->hand[i] == SMITHY;
    if (has_smithy) draw(p, 3);
    for (int i = 0; i < p->in_hand; i++) {
        coins += COINS[p->hand[i]];
        p->discard[p->in_discard++] = p->hand[i];
    }
    int card = choose_buy(p, seat, supply, coins);
    if (card != NOTHING) gain(p, card);
    p->in_hand = 0;
    draw(p, 5);
    p->turns++;
    return card != NOTHING && --supply[card] == 0;
}

/* Plays one game, adds its turns to *turns and returns Smithy's share of the win. */
static double play_game(int seat, long *turns) {
    int supply[KINDS] = {46, 40, 30, 8, 8, 8, 10}, empty_piles = 0;
    Player players[2] = {0};
    for (int s = 0; s < 2; s++) {
        for (int i = 0; i < 10; i++) gain(&players[s], i < 7 ? COPPER : ESTATE);
        draw(&players[s], 5);
    }
    for (; supply[PROVINCE] > 0 && empty_piles < 3; seat ^= 1) empty_piles += take_turn(&players[seat], seat, supply);
    const Player *a = &players[SMITHY_SEAT], *b = &players[MONEY_SEAT];
    *turns += a->turns + b->turns;
    int lead = a->points != b->points ? a->points - b->points : b->turns - a->turns;
    return lead > 0 ? 1.0 : lead < 0 ? 0.0 : 0.5;
}

int main(int argc, char **argv) {
    char *end = NULL;
    long games = argc == 2 ? strtol(argv[1], &end, 10) : 0, turns = 0;
    if (games <= 0 || *end != '\0') {
        fprintf(stderr, "usage: %s GAMES\n", argv[0]);
        return 2;
    }
    double wins = 0;
    for (long g = 0; g < games; g++) wins += play_game((int)(g & 1), &turns);
    printf("{\"games\": %ld, \"wins\": [%.1f, %.1f], \"turns\": %ld}\n", games, wins, (double)games - wins, turns);
    return 0;
}
