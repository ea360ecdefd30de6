// What the players earn and pay. The battle holds each seat's gold, and the model the resources that a game declares.
#ifndef SAND_DEFENSE_RULES_ECONOMY_H
#define SAND_DEFENSE_RULES_ECONOMY_H
#include "model/model.h"
#include "rulesets/defense/rules/units/unit.h"

extern const ModelRules defense_model_rules;

void economy_bake(DefenseGame *game, Loader *loader);
Num level_gold_for(const DefenseLevel *level, uint32_t seat); // at the start
void economy_start(Battle *battle);

static inline const Resource *default_resource(const Game *game) {
    return model_game(game)->all_resources[0];
}

// Funds are a seat's amount of the default resource, which is gold.
static inline Num seat_funds(const Battle *battle, int32_t seat) {
    assert(seat >= 0 && seat < battle->state.seats.count);
    return battle->gold[seat];
}

static inline Num battle_funds(const Battle *battle) {
    return seat_funds(battle, 0);
}

void funds_add(Battle *battle, int32_t seat, Num change, const Unit *cause); // a whole number; the cause may be NULL
SeatMask battle_wallets_of(const Firing *firing, Subject subject);           // Language.wallets_of

// Whose wallet a command uses. In a level of one seat, anyone may send it.
static inline int32_t command_seat(const Battle *battle, const Command *command) {
    return battle_is_cooperative(battle) ? command->seat : 0;
}

// The reason that the sender may not give the command to that unit, which may be NULL; or 0.
Word command_check_seat(const Battle *battle, const Command *command, const Unit *unit, JsonWriter *detail);

void tower_invest(Battle *battle, Unit *tower, const Price *price); // its seat pays, and a sale will return a share
Price tower_refund(Battle *battle, const Unit *tower);

// Each resource's share is rounded. `killer` may be 0.
void bounty_pay(Battle *battle, const Unit *enemy, Num share, Id killer);
void reward_pay(Battle *battle, const Cost *reward); // to each seat, worked out from its own wallet

// Income and refills come at each whole second since the first wave started.
void income_collect(Battle *battle);
int32_t income_next_due(const Battle *battle); // a tick after the present, or NEVER

#endif
