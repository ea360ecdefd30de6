// The start of a battle, its lives and its score.
#include "rulesets/defense/rules/battle.h"

#include "ability/carrying.h"
#include "rulesets/defense/rules/abilities/firing.h"
#include "rulesets/defense/rules/abilities/owned.h"
#include "rulesets/defense/rules/abilities/spells.h"
#include "rulesets/defense/rules/caches/tracks.h"
#include "rulesets/defense/rules/combat/heroes.h"
#include "rulesets/defense/rules/economy.h"
#include "rulesets/defense/rules/movement/maze.h"
#include "rulesets/defense/rules/purchases/shop.h"
#include "rulesets/defense/rules/units/lifecycle.h"
#include "rulesets/defense/rules/waves.h"
#include "rulesets/defense/words.h"

bool battle_reserve(Battle *battle, Array *array, size_t item_size, size_t count) {
    if (array_reserve(&battle->state.game->allocator, array, item_size, count)) return true;
    state_fail(&battle->state, SAND_ERROR_MEMORY);
    return false;
}

bool battle_make_caches(Battle *battle) {
    const sand_allocator *allocator = &battle->state.game->allocator;
    const DefenseLevel *level = battle_level(battle);
    battle->slots.count = battle->tracks.count = 0;
    if (!array_resize(allocator, &battle->slots.raw, sizeof(Id),
                      level->maze ? grid_squares(&level->maze->grid) : level->slots.count) ||
        !array_resize(allocator, &battle->tracks.raw, sizeof(Track), level->paths.count)) {
        state_fail(&battle->state, SAND_ERROR_MEMORY);
        return false;
    }
    for (uint32_t i = 0; i < battle->tracks.count; i++)
        battle->tracks.items[i] =
            (Track){.next_leak = NEVER, .length = battle_path(battle, i)->lane.length * level->rules.tick_rate};
    battle->next_leak = NEVER;
    battle->moved = battle_now(battle);
    battle->first_uncommitted = battle->state.last_id + 1;
    return !level->maze || maze_start(battle);
}

void battle_start(State *state) {
    Battle *battle = battle_of(state);
    const DefenseLevel *level = battle_level(battle);
    economy_start(battle);
    carry_resources_in(state);
    battle->lives = level->lives;
    if (!battle_make_caches(battle)) return;
    waves_schedule(battle);
    owned_abilities_give(battle, 0, &level->abilities);
    heroes_start(battle);
    spells_start(battle);
    units_commit(battle);
    if (level->shop) shop_renew_all(battle);
    triggers_defer(battle);
}

void battle_change_lives(Battle *battle, Num change) {
    const Num before = battle->lives;
    battle->lives = int_clamp(before + change, 0, NUM_LIMIT);
    if (battle->lives == before) return;
    state_emit(&battle->state,
               (Event){.kind = EVENT_LIVES_CHANGED, .flags = SAND_HAS_VALUE, .value = battle->lives - before});
}

Num battle_score(State *state) {
    const Battle *battle = battle_of(state);
    Num score = 0;
    if (seat_score(state, SEAT_PLAYER, &score)) return score;
    return battle_level(battle)->repeat_from ? NUM(battle->wave) : battle->lives;
}
