// Listing commands. Each candidate goes through its own check, so no rule is repeated here.
#include "rulesets/defense/rules/legal.h"

#include "rulesets/defense/rules/abilities/firing.h"
#include "rulesets/defense/rules/abilities/terms.h"
#include "rulesets/defense/rules/movement/maze.h"
#include "rulesets/defense/rules/towers.h"

enum { ENEMIES_OFFERED = 3, SITES_OFFERED = 4 };

typedef struct Offers {
    Battle *battle;
    Commands *out;
    int32_t seat;
    const Unit *leaders[ENEMIES_OFFERED]; // the enemies nearest to their exits
} Offers;

static void offer(const Offers *offers, Command command) {
    command.seat = offers->seat;
    command.flags |= SAND_HAS_SEAT;
    state_offer(&offers->battle->state, offers->out, command);
}

static void offer_at(const Offers *offers, Command command, Point point) {
    command.flags |= SAND_HAS_POINT;
    command.x = point.x;
    command.y = point.y;
    offer(offers, command);
}

static void find_leaders(Offers *offers) {
    const Battle *battle = offers->battle;
    for (uint32_t i = 0; i < unit_count(battle); i++) {
        const Unit *unit = unit_at(battle, i);
        if (!unit->walk.path || !unit_is_active(battle, unit)) continue;
        for (uint32_t place = 0; unit && place < ENEMIES_OFFERED; place++) {
            const Unit *holder = offers->leaders[place];
            if (holder && walker_remaining(battle, holder) <= walker_remaining(battle, unit)) continue;
            offers->leaders[place] = unit;
            unit = holder;
        }
    }
}

static void offer_at_leaders(const Offers *offers, Command command) {
    for (uint32_t i = 0; i < ENEMIES_OFFERED && offers->leaders[i]; i++)
        offer_at(offers, command, unit_position(offers->battle, offers->leaders[i]));
}

static void offer_talents(const Offers *offers, Id owner, Word learn) {
    const Battle *battle = offers->battle;
    for (uint32_t i = talents_first(battle, owner); talent_is_of(battle, i, owner); i++) {
        const Talent *talent = &battle->talents.items[i];
        if (learn) offer(offers, (Command){.kind = learn, .entity = owner, .name = talent->ability->id});
        if (talent->trigger != TRIGGER_ACTIVATE) continue;
        Command use = {.kind = COMMAND_USE_ABILITY, .entity = owner, .name = talent->ability->id};
        offer(offers, use);
        if (!target_is_chosen(talent->ability) && owner) continue;
        for (uint32_t j = 0; j < unit_count(battle); j++) {
            use.target = unit_at(battle, j)->id;
            offer(offers, use);
        }
    }
}

typedef struct Rallies {
    const Offers *offers;
    Id tower;
} Rallies;

static void offer_rally(Battle *battle, const Spot *site, void *context) {
    (void)battle;
    const Rallies *rallies = context;
    offer_at(rallies->offers, (Command){.kind = COMMAND_SET_RALLY, .entity = rallies->tower}, site->at);
}

static void offer_tower(const Offers *offers, const Unit *tower) {
    Battle *battle = offers->battle;
    EACH(const Template *const, upgrade, tower->template->tower->upgrades)
        offer(offers, (Command){.kind = COMMAND_UPGRADE, .entity = tower->id, .name = (*upgrade)->definition.word});
    offer(offers, (Command){.kind = COMMAND_SELL, .entity = tower->id});
    for (Priority priority = 0; priority < PRIORITY_COUNT; priority++)
        if (priority != tower->priority)
            offer(offers, (Command){.kind = COMMAND_SET_PRIORITY,
                                    .entity = tower->id,
                                    .name = battle_game(battle)->priority_words[priority]});
    if (!tower->template->barracks) return;
    const Ellipse reach = battle_ellipse(battle, tower->position, tower->template->barracks->rally_range);
    lane_sites(battle, &reach, int_max(NUM_ONE, 2 * reach.radius / SITES_OFFERED), offer_rally,
               &(Rallies){offers, tower->id});
}

static void offer_unit(const Offers *offers, const Unit *unit) {
    const Role role = unit_role(unit);
    const Command order = {.kind = role == ROLE_SPELL ? COMMAND_CAST : COMMAND_MOVE_HERO, .entity = unit->id};
    if (role == ROLE_TOWER) offer_tower(offers, unit);
    if (role == ROLE_SPELL && unit->template->spell->aim == AIM_NONE) {
        offer(offers, order);
    } else if (role == ROLE_SPELL || role == ROLE_HERO) {
        offer_at_leaders(offers, order);
        for (uint32_t i = 0; !offers->leaders[0] && i < offers->battle->tracks.count; i++)
            offer_at(offers, order, path_middle(offers->battle, battle_path(offers->battle, i)));
    }
    if (unit->template->abilities.count)
        offer_talents(offers, unit->id,
                      role == ROLE_TOWER  ? COMMAND_BUY_ABILITY
                      : role == ROLE_HERO ? COMMAND_SPEND_POINT
                                          : 0);
}

static void offer_builds(const Offers *offers) {
    Battle *battle = offers->battle;
    const Level *level = battle_level(battle);
    bool can_afford_one = false;
    EACH(const Template *const, template, level->towers) can_afford_one |= (*template)->tower->cost <= battle->gold;
    if (!can_afford_one) return;
    if (level->maze) maze_begin_survey(battle);
    for (uint32_t place = 0; place < battle->slots.count; place++) {
        if (battle->slots.items[place] || (level->maze && !level->maze->buildable[place])) continue;
        EACH(const Template *const, template, level->towers) offer(offers, build_command(battle, place, *template));
    }
    maze_end_survey(battle);
}

void battle_list_legal(State *state, int32_t seat, Commands *out) {
    Battle *battle = battle_of(state);
    Offers offers = {.battle = battle, .out = out, .seat = seat};
    if (battle_level(battle)->heroes.count || battle->spells.count) find_leaders(&offers);
    offer(&offers, (Command){.kind = COMMAND_CALL_WAVE});
    offer_builds(&offers);
    offer_talents(&offers, 0, 0);
    for (uint32_t i = 0; i < unit_count(battle); i++) {
        const Unit *unit = unit_at(battle, i);
        if (!unit->gone && unit->seat == SEAT_PLAYER) offer_unit(&offers, unit);
    }
}

Id battle_find_named(State *state, const Command *command, ArgumentType argument, Word name) {
    (void)command, (void)argument;
    const Battle *battle = battle_of(state);
    for (uint32_t i = 0; i < unit_count(battle); i++) {
        const Unit *unit = unit_at(battle, i);
        if (!unit->gone && unit->template->definition.word == name) return unit->id;
    }
    return 0;
}
