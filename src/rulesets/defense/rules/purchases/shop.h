// Which towers a seat can pick from: the level's, less those that are another seat's, or not among its random offers.
#ifndef SAND_DEFENSE_RULES_PURCHASES_SHOP_H
#define SAND_DEFENSE_RULES_PURCHASES_SHOP_H
#include "rulesets/defense/rules/units/unit.h"

typedef struct TowerOffer {
    const Template *template;
    int32_t seat;
} TowerOffer;

// Those that the seat may build at some time.
static inline const TemplateList *seat_towers(const Battle *battle, int32_t seat) {
    const DefenseLevel *level = battle_level(battle);
    const bool has_its_own = (uint32_t)seat < level->by_seat.count && level->by_seat.items[seat].towers.count;
    return has_its_own ? &level->by_seat.items[seat].towers : &level->towers;
}

bool shop_has(const Battle *battle, int32_t seat, const Template *template); // true if the level has no random offers

void shop_restore(Battle *battle); // fits a snapshot's offers to a level that may have been edited

// For a level that has random offers:
void shop_take(Battle *battle, int32_t seat, const Template *template); // once it is built
bool shop_may_draw(Battle *battle, int32_t seat, const Template *template);
void shop_renew_all(Battle *battle);
void shop_after_wave(Battle *battle);             // once one is cleared
void shop_deliver(Battle *battle);                // fills an empty place at each `interval`
int32_t shop_next_delivery(const Battle *battle); // a tick after the present, or NEVER

Word shop_reroll_check(State *state, const Command *command, JsonWriter *detail);
void shop_reroll_commit(State *state, const Command *command);

#endif
