// Listing commands. Each candidate goes through its own check, so no rule is repeated here.
#include "rulesets/defense/rules/legal.h"

#include "rulesets/defense/rules/abilities/owned.h"
#include "rulesets/defense/rules/abilities/terms.h"
#include "rulesets/defense/rules/economy.h"
#include "rulesets/defense/rules/movement/maze.h"
#include "rulesets/defense/rules/movement/paths.h"
#include "rulesets/defense/rules/movement/walkers.h"
#include "rulesets/defense/rules/purchases/placement.h"
#include "rulesets/defense/rules/purchases/purchase.h"
#include "rulesets/defense/rules/purchases/shop.h"
#include "rulesets/defense/rules/purchases/tiers.h"
#include "rulesets/defense/rules/towers.h"
#include "rulesets/defense/words.h"

enum { ENEMIES_OFFERED = 3, SITES_OFFERED = 4, FREE_SITES_OFFERED = 16 };

typedef struct BattleListing {
    Battle *battle;
    Commands *out;
    int32_t seat;
    int32_t player;                       // whose wallet and towers that seat uses
    const Unit *leaders[ENEMIES_OFFERED]; // the enemies nearest to their exits
} BattleListing;

static void offer_command(const BattleListing *listing, Command command) {
    command.seat = listing->seat;
    command.flags |= SAND_HAS_SEAT;
    state_offer(&listing->battle->state, listing->out, command);
}

static void offer_at(const BattleListing *listing, Command command, Point point) {
    command.flags |= SAND_HAS_POINT;
    command.x = point.x;
    command.y = point.y;
    offer_command(listing, command);
}

// An insertion sort that keeps only the first few.
static void find_leaders(BattleListing *listing) {
    const Battle *battle = listing->battle;
    for (uint32_t i = 0; i < unit_count(battle); i++) {
        const Unit *unit = unit_at(battle, i);
        if (!unit->walk.path || !unit_is_active(battle, unit)) continue;
        for (uint32_t place = 0; unit && place < ENEMIES_OFFERED; place++) {
            const Unit *holder = listing->leaders[place];
            if (holder && walker_remaining(battle, holder) <= walker_remaining(battle, unit)) continue;
            listing->leaders[place] = unit;
            unit = holder;
        }
    }
}

static void offer_at_leaders(const BattleListing *listing, Command command) {
    for (uint32_t i = 0; i < ENEMIES_OFFERED && listing->leaders[i]; i++)
        offer_at(listing, command, unit_position(listing->battle, listing->leaders[i]));
}

// `learn` is the command that gives the owner a rank, or 0.
static void offer_abilities(const BattleListing *listing, Id owner, Word learn) {
    const Battle *battle = listing->battle;
    for (uint32_t i = owned_abilities_first(battle, owner); owner_has_ability_at(battle, i, owner); i++) {
        const OwnedAbility *owned = &battle->owned_abilities.items[i];
        if (learn) offer_command(listing, (Command){.kind = learn, .entity = owner, .name = owned->ability->id});
        if (owned->trigger != TRIGGER_ACTIVATE) continue;
        Command use = {.kind = COMMAND_USE_ABILITY, .entity = owner, .name = owned->ability->id};
        offer_command(listing, use);
        if (!target_is_chosen(owned->ability) && owner) continue;
        for (uint32_t j = 0; j < unit_count(battle); j++) {
            use.target = unit_at(battle, j)->id;
            offer_command(listing, use);
        }
    }
}

typedef struct RallyListing {
    const BattleListing *listing;
    Id tower;
} RallyListing;

static void offer_rally(Battle *battle, const Spot *site, void *context) {
    (void)battle;
    const RallyListing *rallies = context;
    offer_at(rallies->listing, (Command){.kind = COMMAND_SET_RALLY, .entity = rallies->tower}, site->at);
}

static void offer_tower(const BattleListing *listing, const Unit *tower) {
    Battle *battle = listing->battle;
    EACH(const Template *const, upgrade, tower->template->tower->upgrades)
        offer_command(listing,
                      (Command){.kind = COMMAND_UPGRADE, .entity = tower->id, .name = (*upgrade)->definition.word});
    for (uint32_t i = 0; i < tower->template->tower->paths.count; i++) {
        const Word path = upgrade_path_at(tower->template->tower, i)->definition.word;
        offer_command(listing, (Command){.kind = COMMAND_BUY_TIER, .entity = tower->id, .name = path});
    }
    offer_command(listing, (Command){.kind = COMMAND_SELL, .entity = tower->id});
    for (Priority priority = 0; priority < PRIORITY_COUNT; priority++)
        if (priority != tower->priority)
            offer_command(listing, (Command){.kind = COMMAND_SET_PRIORITY,
                                             .entity = tower->id,
                                             .name = battle_game(battle)->priority_words[priority]});
    if (!tower->template->barracks) return;
    const Ellipse reach = battle_ellipse(battle, tower->position, tower->template->barracks->rally_range);
    lane_sites(battle, &reach, int_max(NUM_ONE, 2 * reach.radius / SITES_OFFERED), offer_rally,
               &(RallyListing){listing, tower->id});
}

static void offer_unit(const BattleListing *listing, const Unit *unit) {
    const UnitRole role = unit_role(unit);
    const Command order = {.kind = role == ROLE_SPELL ? COMMAND_CAST : COMMAND_MOVE_HERO, .entity = unit->id};
    if (role == ROLE_TOWER) offer_tower(listing, unit);
    if (role == ROLE_SPELL && unit->template->spell->aim == AIM_NONE) {
        offer_command(listing, order);
    } else if (role == ROLE_SPELL || role == ROLE_HERO) {
        offer_at_leaders(listing, order);
        for (uint32_t i = 0; !listing->leaders[0] && i < listing->battle->tracks.count; i++)
            offer_at(listing, order, path_middle(listing->battle, battle_path(listing->battle, i)));
    }
    if (!unit->template->abilities.count) return;
    Word learn = 0;
    if (role == ROLE_TOWER) learn = COMMAND_BUY_ABILITY;
    if (role == ROLE_HERO) learn = COMMAND_SPEND_POINT;
    offer_abilities(listing, unit->id, learn);
}

// Whether some place could take it. Conditions and prices that are expressions may depend on the place.
static bool may_be_built(Battle *battle, int32_t seat, const Template *template) {
    const Tower *tower = template->tower;
    if (!shop_has(battle, seat, template)) return false;
    if (tower->rules.when.count || tower->cost.amount.phrase.term || tower->cost.others.count) return true;
    const TowerPurchase purchase = purchase_of_build(seat, template, (Point){0, 0});
    return !purchase_refusal(battle, &purchase, NULL);
}

static void offer_free_builds(const BattleListing *listing, const Template *template) {
    Point sites[FREE_SITES_OFFERED];
    const uint32_t count = free_sites(listing->battle, template, sites, FREE_SITES_OFFERED);
    for (uint32_t i = 0; i < count; i++) offer_command(listing, build_command_at(sites[i], template));
}

static void offer_builds(const BattleListing *listing) {
    Battle *battle = listing->battle;
    const DefenseLevel *level = battle_level(battle);
    const TemplateList *towers = seat_towers(battle, listing->player);
    bool can_build_one = false;
    EACH(const Template *const, template, *towers) {
        if (!may_be_built(battle, listing->player, *template)) continue;
        can_build_one = true;
        if (battle_is_free(battle)) offer_free_builds(listing, *template);
    }
    if (!can_build_one) return;
    if (level->maze) maze_begin_build_checks(battle);
    for (uint32_t place = 0; place < battle->slots.count; place++) {
        if (battle->slots.items[place] || (level->maze && !level->maze->buildable[place])) continue;
        EACH(const Template *const, template, *towers) offer_command(listing, build_command(battle, place, *template));
    }
    maze_end_build_checks(battle);
}

void battle_list_legal(State *state, int32_t seat, Commands *out) {
    Battle *battle = battle_of(state);
    const Command sender = {.seat = seat};
    if (command_check_seat(battle, &sender, NULL, NULL)) return;
    BattleListing listing = {.battle = battle, .out = out, .seat = seat, .player = command_seat(battle, &sender)};
    if (battle_level(battle)->heroes.count || battle->spells.count) find_leaders(&listing);
    offer_command(&listing, (Command){.kind = COMMAND_CALL_WAVE});
    offer_builds(&listing);
    if (battle_level(battle)->shop) offer_command(&listing, (Command){.kind = COMMAND_REROLL_OFFERS});
    offer_abilities(&listing, 0, 0);
    for (uint32_t i = 0; i < unit_count(battle); i++) {
        const Unit *unit = unit_at(battle, i);
        if (!unit->gone && unit->seat == SEAT_PLAYER) offer_unit(&listing, unit);
    }
}

Id battle_find_named(State *state, const Command *command, ArgumentType argument, Word name) {
    const Battle *battle = battle_of(state);
    for (uint32_t i = 0; i < unit_count(battle); i++) {
        const Unit *unit = unit_at(battle, i);
        if (unit->gone || unit->template->definition.word != name) continue;
        if (argument != ARGUMENT_ENTITY || !command_check_seat(battle, command, unit, NULL)) return unit->id;
    }
    return 0;
}
