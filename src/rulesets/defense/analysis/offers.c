// Lists what a tower defence level offers, and measures how far a game got.
#include "rulesets/defense/analysis/offers.h"

#include "rulesets/defense/ai/coverage.h"
#include "rulesets/defense/analysis/plan_chart.h"
#include "rulesets/defense/rules/abilities/owned.h"
#include "rulesets/defense/rules/movement/maze.h"
#include "rulesets/defense/rules/purchases/tiers.h"
#include "rulesets/defense/rules/towers.h"
#include "rulesets/defense/rules/waves.h"
#include "rulesets/defense/words.h"

#include <math.h>

// As fitted to the times of games on lanes and mazes.
enum { COST_OF_TICK = 4, COST_OF_FIGHTER = 6, COST_OF_STATUS = 1, COST_OF_RENEWED_STATUS = 12, UNITS_IN_COST = 10 };
enum { COST_OF_WATCHING = 2, COST_OF_SHOT = 2, COST_OF_WEIGHING = 20, FEW_SLOTS = 20, FEW_TOWERS = 16 };

static bool add_offer(PieceOffers *offers, PieceOffer offer) {
    EACH(const PieceOffer, earlier, *offers) {
        if (earlier->piece == offer.piece && earlier->kind == offer.kind &&
            earlier->command.entity_name == offer.command.entity_name)
            return true;
    }
    PieceOffer *slot = ARRAY_PUSH(NULL, *offers);
    if (slot) *slot = offer;
    return slot != NULL;
}

// `learn` is the command that gains a rank, and `owner` the piece that must be bought first, if any.
static bool add_ability_offers(PieceOffers *offers, const Abilities *abilities, Word learn, Word owner) {
    bool ok = true;
    EACH(const Ability *const, ability, *abilities) {
        const Word id = (*ability)->id;
        const uint32_t ranks = defense_ability(*ability)->ranks.count;
        const OfferKind kind = learn == COMMAND_BUY_ABILITY ? OFFER_RANK : OFFER_CHOICE;
        if (id && ranks && learn) ok &= add_offer(offers, (PieceOffer){kind, id, owner, ranks, {learn, id}});
        if (id && ability_trigger(*ability) == TRIGGER_ACTIVATE)
            ok &= add_offer(offers, (PieceOffer){OFFER_ORDER, id, ranks && owner ? id : owner, 1,
                                                 .command = {COMMAND_USE_ABILITY, id}});
    }
    return ok;
}

static bool has_earlier_id(const void *first, const void *second, void *words) {
    return strcmp(words_text(words, ((const PieceOffer *)first)->piece),
                  words_text(words, ((const PieceOffer *)second)->piece)) < 0;
}

static void sort_offers_from(const Game *game, PieceOffers *offers, uint32_t first) {
    if (first < offers->count)
        sort_items(offers->items + first, offers->count - first, sizeof(PieceOffer), has_earlier_id,
                   (void *)&game->words);
}

// Different towers may have paths of one id, so each step names its tower.
static bool add_path_offers(PieceOffers *offers, const Template *template) {
    const Tower *tower = template->tower;
    const Word own = template->definition.word;
    bool ok = true;
    for (uint32_t index = 0; index < tower->paths.count; index++) {
        const UpgradePath *path = upgrade_path_at(tower, index);
        const Word id = path->definition.word;
        const int64_t tiers =
            int_min(path->tiers.count, tower->max_tiers.count ? tower->max_tiers.items[0] : TIER_LIMIT);
        const Command command = {COMMAND_BUY_TIER, id, .entity_name = own};
        if (tiers) ok &= add_offer(offers, (PieceOffer){OFFER_RANK, id, own, (uint32_t)tiers, command});
    }
    return ok;
}

static bool add_improvement_offers(PieceOffers *offers, const Template *tower) {
    const Word own = tower->definition.word;
    bool ok = add_ability_offers(offers, &tower->abilities, COMMAND_BUY_ABILITY, own) && add_path_offers(offers, tower);
    EACH(const Template *const, upgrade, tower->tower->upgrades) {
        const Word word = (*upgrade)->definition.word;
        ok &= add_offer(offers, (PieceOffer){OFFER_UPGRADE, word, own, 1, {COMMAND_UPGRADE, word}});
    }
    return ok;
}

static bool list_defense_pieces(const Game *game, const Definition *definition, PieceOffers *out) {
    const DefenseLevel *level = (const DefenseLevel *)definition;
    bool ok = true;
    EACH(const Template *const, tower, level->towers) {
        const Word word = (*tower)->definition.word;
        ok &= add_offer(out, (PieceOffer){OFFER_BUILD, word, 0, 1, {COMMAND_BUILD, word}});
    }
    EACH(const Template *const, spell, level->spells) {
        const Word word = (*spell)->definition.word;
        ok &= add_offer(out, (PieceOffer){OFFER_ORDER, word, 0, 1, {COMMAND_CAST, .entity_name = word}});
    }
    EACH(const HeroStart, hero, level->heroes) {
        const Word learn = hero->template->hero->skills == SKILLS_POINTS ? COMMAND_SPEND_POINT : 0;
        ok &= add_offer(out, (PieceOffer){OFFER_GIVEN, hero->template->definition.word});
        ok &= add_ability_offers(out, &hero->template->abilities, learn, 0);
    }
    ok &= add_ability_offers(out, &level->abilities, 0, 0);
    ok &= add_offer(out, (PieceOffer){OFFER_ORDER, COMMAND_CALL_WAVE, 0, 1, {COMMAND_CALL_WAVE}});
    if (level->shop && level->shop->reroll)
        ok &= add_offer(out, (PieceOffer){OFFER_CHOICE, COMMAND_REROLL_OFFERS, 0, 1, {COMMAND_REROLL_OFFERS}});
    // Tier by tier, so that what two lines share goes to the nearer.
    for (uint32_t first = 0, end = out->count; ok && first < end; first = end, end = out->count) {
        sort_offers_from(game, out, first);
        for (uint32_t index = first; index < end; index++) {
            const PieceOffer offer = out->items[index];
            if (offer.kind == OFFER_BUILD || offer.kind == OFFER_UPGRADE)
                ok &= add_improvement_offers(out, section_find(&((const DefenseGame *)game)->templates, offer.piece));
        }
    }
    return ok;
}

static Command place_command(const DefenseLevel *level, uint32_t place, Point at) {
    if (level->areas.count) return (Command){.flags = SAND_HAS_POINT, .x = at.x, .y = at.y};
    if (!level->maze) return (Command){.flags = SAND_HAS_INDEX, .index = (int32_t)place};
    const Cell cell = grid_cell(&level->maze->grid, place);
    return (Command){.flags = SAND_HAS_CELL, .column = cell.column, .row = cell.row};
}

static bool add_place_offer(PlaceOffers *offers, const DefenseLevel *level, uint32_t place, Point at) {
    PlaceOffer *slot = ARRAY_PUSH(NULL, *offers);
    if (slot) *slot = (PlaceOffer){place_command(level, place, at), at};
    return slot != NULL;
}

static bool list_defense_places(const Game *game, const Definition *definition, PlaceOffers *out) {
    (void)game;
    const DefenseLevel *level = (const DefenseLevel *)definition;
    const Grid *grid = level->maze ? &level->maze->grid : NULL;
    bool ok = true;
    for (uint32_t slot = 0; slot < level->slots.count; slot++)
        ok &= add_place_offer(out, level, slot, level->slots.items[slot]);
    EACH(const SuggestedSites, sites, level->sites) {
        EACH(const Point, site, sites->points) ok &= add_place_offer(out, level, 0, *site);
    }
    for (int32_t row = 0; grid && row < grid->rows; row++) {
        for (int32_t column = 0; column < grid->columns; column++) {
            const Square square = grid_square(grid, (Cell){column, row});
            if (level->maze->buildable[square]) ok &= add_place_offer(out, level, square, grid_centre(grid, square));
        }
    }
    return ok;
}

static const Definition *defense_level_without(Arena *arena, const Definition *definition, Word piece) {
    const DefenseLevel *level = (const DefenseLevel *)definition;
    DefenseLevel *copy = arena_copy(arena, level, sizeof *copy);
    HeroStart *kept = arena_new(arena, level->heroes.count, sizeof *kept);
    if (!copy || !kept) return NULL;
    copy->heroes.items = kept;
    copy->heroes.count = 0;
    EACH(const HeroStart, hero, level->heroes) {
        if (hero->template->definition.word != piece) kept[copy->heroes.count++] = *hero;
    }
    return &copy->definition;
}

// An enemy has another id in another game, so a step that was aimed at one leaves its aim open.
static void generalise_defense_command(State *state, Command *command) {
    const Battle *battle = battle_of(state);
    const Unit *target = unit_find(battle, command->target), *unit = unit_find(battle, command->entity);
    command->target = 0;
    if (target && target->seat == SEAT_PLAYER) command->target_name = target->template->definition.word;
    if (!unit) return;
    command->entity = 0;
    // Among areas a position would name the tower, but these commands take one as their aim.
    const bool is_aimed = command->kind == COMMAND_SET_RALLY || command->kind == COMMAND_USE_ABILITY;
    if (unit_role(unit) != ROLE_TOWER || (is_aimed && battle_is_free(battle))) {
        command->entity_name = unit->template->definition.word;
        return;
    }
    const Command place = place_command(battle_level(battle), (uint32_t)unit->place, unit->position);
    command->flags |= place.flags;
    command->index = place.index;
    command->column = place.column;
    command->row = place.row;
    if (!battle_is_free(battle)) return;
    command->x = place.x;
    command->y = place.y;
}

static Word defense_parent_of(State *state, const Command *command) {
    Unit *tower = NULL;
    if (command->kind != COMMAND_BUY_TIER) return 0;
    if (command->entity_name) return command->entity_name;
    return tower_named(battle_of(state), command, &tower, NULL) ? 0 : tower->template->definition.word;
}

// The share of the waves that have begun, times the share of their enemies that were killed. A hurt one counts in part.
static double defense_progress(State *state) {
    Battle *battle = battle_of(state);
    const DefenseLevel *level = battle_level(battle);
    double spawned = 0, standing = battle->leaks;
    for (int32_t number = 1; number <= battle->wave; number++) {
        EACH(const Group, group, level_wave(level, number)->groups) {
            EACH(const Spawn, spawn, group->spawns) spawned += spawn_count(battle, spawn, number);
        }
    }
    double dealt = battle->kills;
    for (uint32_t i = 0; i < unit_count(battle); i++) {
        const Unit *enemy = unit_at(battle, i);
        if (!enemy_is_on_field(battle, enemy)) continue;
        const double left = (double)enemy->health / (double)enemy->max_health;
        dealt += 1 - left;
        standing += left;
    }
    const double waves = fmax(level->waves.count, battle->wave);
    return battle->wave / fmax(waves, 1) * dealt / fmax(fmax(spawned, dealt + standing), 1);
}

static bool defense_is_in_endgame(State *state) {
    const Battle *battle = battle_of(state);
    return battle->wave > 1 && 4 * (int64_t)battle->wave > 3 * (int64_t)battle_level(battle)->waves.count;
}

static double defense_comfort(State *state) {
    const Battle *battle = battle_of(state);
    return fmin((double)battle->lives / (double)battle_level(battle)->lives, 1);
}

// An aura with no cooldown gives its status again in every tick.
static uint64_t defense_tick_cost(State *state) {
    const Battle *battle = battle_of(state);
    uint64_t for_status = COST_OF_STATUS;
    uint64_t watching = 0;
    EACH(const OwnedAbility, owned, battle->owned_abilities) {
        watching += owned->trigger == DEFENSE_TRIGGER_READY && owned->cooldown.ready_at <= battle_now(battle);
        if (owned->trigger == DEFENSE_TRIGGER_ONGOING &&
            !expression_is_given(&defense_ability(owned->ability)->cooldown))
            for_status = COST_OF_RENEWED_STATUS;
    }
    return COST_OF_TICK + watching * COST_OF_WATCHING + (uint64_t)battle->projectiles.count * COST_OF_SHOT +
           (uint64_t)battle->fighters.count * COST_OF_FIGHTER + battle->owned_abilities.count +
           battle->abilities.attachments.count * for_status + unit_count(battle) / UNITS_IN_COST;
}

// Each tower is weighed on each slot against each path, which counts for little until there are many of either.
static uint64_t defense_choice_cost(State *state) {
    const DefenseLevel *level = battle_level(battle_of(state));
    if (level->slots.count <= FEW_SLOTS && level->towers.count <= FEW_TOWERS) return 0;
    const uint64_t sites = (uint64_t)int_min(level->slots.count, BUILD_SITE_LIMIT);
    return sites * level->towers.count * (uint64_t)int_min(level->paths.count, THREAT_LIMIT) * COST_OF_WEIGHING;
}

const OfferRules defense_offer_rules = {
    .list_pieces = list_defense_pieces,
    .list_places = list_defense_places,
    .level_without = defense_level_without,
    .sale = COMMAND_SELL,
    .generalise = generalise_defense_command,
    .parent_of = defense_parent_of,
    .is_in_endgame = defense_is_in_endgame,
    .choice_cost = defense_choice_cost,
    .tick_cost = defense_tick_cost,
    .progress = defense_progress,
    .comfort = defense_comfort,
    .plan_chart = defense_plan_chart,
};

const Definition *defense_scaled_level(Arena *arena, const Definition *level, Num factor) {
    DefenseLevel *scaled = arena_copy(arena, level, sizeof *scaled);
    if (!scaled) return NULL;
    scaled->rules.enemy_health = int_max(1, num_mul(scaled->rules.enemy_health, factor));
    return &scaled->definition;
}
