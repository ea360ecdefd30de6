// The tower defence ruleset: its vocabulary, and where each part of the interface is.
#include "rulesets/defense/module.h"

#include "rulesets/defense/ai/knowledge.h"
#include "rulesets/defense/carrier.h"
#include "rulesets/defense/rules/abilities/spells.h"
#include "rulesets/defense/rules/abilities/terms.h"
#include "rulesets/defense/rules/abilities/triggers.h"
#include "rulesets/defense/rules/abilities/use.h"
#include "rulesets/defense/rules/combat/barracks.h"
#include "rulesets/defense/rules/combat/heroes.h"
#include "rulesets/defense/rules/economy.h"
#include "rulesets/defense/rules/legal.h"
#include "rulesets/defense/rules/purchases/shop.h"
#include "rulesets/defense/rules/purchases/tiers.h"
#include "rulesets/defense/rules/stored.h"
#include "rulesets/defense/rules/tick.h"
#include "rulesets/defense/rules/towers.h"
#include "rulesets/defense/rules/waves.h"
#include "rulesets/defense/view/view.h"
#include "rulesets/defense/words.h"
#include "sim/revisions.h"

#define DEFENSE_EVENT(kind) [(kind)-FIRST_RULESET_EVENT]
#define DEFENSE_COMMAND(kind) [(kind)-FIRST_COMMAND]
#define DEFENSE_REASON(kind) [(kind)-FIRST_RULESET_REASON]

static const EventKind defense_events[] = {
    DEFENSE_EVENT(EVENT_SPAWNED) = {"spawned", .help = "Any entity has been created; `other` is its owner."},
    DEFENSE_EVENT(EVENT_REMOVED) = {"removed", .help = "Any entity has gone, for whatever reason."},
    DEFENSE_EVENT(EVENT_LEAKED) = {"leaked", "An enemy has reached its exit; `value` is the lives lost.",
                                   .index_key = "wave"},
    DEFENSE_EVENT(EVENT_FELL) = {"fell", .help = "A hero or a reviving unit is down, and returns in `value` seconds."},
    DEFENSE_EVENT(EVENT_RETURNED) = {"returned", .help = "One that fell is back."},
    DEFENSE_EVENT(EVENT_ATTACK_STARTED) = {"attack_started",
                                           .help = "An attack on `other` begins; `value` is its wind-up."},
    DEFENSE_EVENT(EVENT_PROJECTILE_FIRED) = {"projectile_fired", .help = "`other` has fired a projectile."},
    DEFENSE_EVENT(EVENT_PROJECTILE_HIT) =
        {"projectile_hit", .help = "A projectile has hit or landed on `other`; or an instant shot by `other` has hit "
                                   "the entity, with a splash of radius `value`."},
    DEFENSE_EVENT(EVENT_EVADED) = {"evaded", .help = "An attack by `other` has missed."},
    DEFENSE_EVENT(EVENT_ENGAGED) = {"engaged", .help = "A soldier, hero or tower has begun to block `other`."},
    DEFENSE_EVENT(EVENT_GOLD_CHANGED) = {"gold_changed", .help = "Gold has changed by `value`, because of `other`."},
    DEFENSE_EVENT(EVENT_LIVES_CHANGED) = {"lives_changed", .help = "Lives have changed by `value`."},
    DEFENSE_EVENT(EVENT_WAVE_STARTED) = {"wave_started", "`value` is the whole seconds that an early call saved.",
                                         .index_key = "wave"},
    DEFENSE_EVENT(EVENT_WAVE_CALLABLE) = {"wave_callable", "The next wave can now be called.", .index_key = "wave"},
    DEFENSE_EVENT(EVENT_WAVE_CLEARED) = {"wave_cleared",
                                         "No enemy is left of a wave, or of any before it; `value` is its number.",
                                         .index_key = "wave"},
    DEFENSE_EVENT(EVENT_TOWER_OFFERED) = {"tower_offered", "A random offer has been drawn.", .name_key = "tower"},
    DEFENSE_EVENT(EVENT_TIER_BOUGHT) = {"tier_bought", "A tower has gone up an upgrade path; `value` is the cost.",
                                        .name_key = "path", .index_key = "tier"},
    DEFENSE_EVENT(EVENT_TOWER_BUILT) = {"tower_built", "`value` is the cost.", .index_key = "slot"},
    DEFENSE_EVENT(EVENT_TOWER_UPGRADED) = {"tower_upgraded", "`value` is the cost, and `other_template` what it was.",
                                           .index_key = "slot"},
    DEFENSE_EVENT(EVENT_SALE_STARTED) = {"sale_started", "A tower stands idle, and will be sold in `value` seconds.",
                                         .index_key = "slot"},
    DEFENSE_EVENT(EVENT_TOWER_SOLD) = {"tower_sold", "`value` is the refund.", .index_key = "slot"},
    DEFENSE_EVENT(EVENT_ABILITY_PURCHASED) = {"ability_purchased",
                                              "A tower or hero has gained a rank; `value` is the price.",
                                              .index_key = "rank"},
    DEFENSE_EVENT(EVENT_ABILITY_FIRED) = {"ability_fired",
                                          .help = "An ability that has an id has fired; `value` is its rank."},
    DEFENSE_EVENT(EVENT_HERO_LEVEL_CHANGED) = {"hero_level_changed", .help = "`value` is the new level."},
    DEFENSE_EVENT(EVENT_SPELL_CAST) = {"spell_cast", .help = "A spell has been cast at `position`."},
    DEFENSE_EVENT(EVENT_SPELL_READY) = {"spell_ready", .help = "A spell's cooldown is over."},
    DEFENSE_EVENT(EVENT_CHAIN_LINKED) = {"chain_linked", "A chain has jumped from `other` to the entity.",
                                         .index_key = "hop"},
    DEFENSE_EVENT(EVENT_AREA_PULSED) = {"area_pulsed",
                                        .help = "An ability has touched all within `value` of `position`."},
    DEFENSE_EVENT(EVENT_DISPLACED) = {"displaced",
                                      .help = "An enemy has been moved `value` back along its path by `other`."},
    DEFENSE_EVENT(EVENT_ARMED) = {"armed", .help = "A summon's `flight` and `delay` are over, and it begins to act."},
};

#define TOWER_ARGUMENTS                                                      \
    {"entity", .type = ARGUMENT_ENTITY}, {"slot", .type = ARGUMENT_INDEX}, { \
        "cell", .type = ARGUMENT_CELL                                        \
    }
// Where `position` is not an aim, it names a tower too.
#define TOWER_OR_POSITION                  \
    TOWER_ARGUMENTS, {                     \
        "position", .type = ARGUMENT_POINT \
    }
#define HERO_ARGUMENT \
    { "entity", .type = ARGUMENT_ENTITY }
#define ABILITY_ARGUMENT \
    { "ability", ARGUMENT_NAME, .required = true }
#define AIM_ARGUMENTS                      \
    {"target", .type = ARGUMENT_TARGET}, { \
        "position", .type = ARGUMENT_POINT \
    }
#define POSITION_ARGUMENT \
    { "position", ARGUMENT_POINT, .required = true }

static const CommandKind defense_commands[] = {
    DEFENSE_COMMAND(COMMAND_BUILD) = {"build",
                                      "Builds one of the level's towers.",
                                      {{"slot", .type = ARGUMENT_INDEX},
                                       {"cell", .type = ARGUMENT_CELL},
                                       {"template", ARGUMENT_NAME, .required = true},
                                       {"position", .type = ARGUMENT_POINT}},
                                      build_check,
                                      .commit = build_commit},
    DEFENSE_COMMAND(
        COMMAND_UPGRADE) = {"upgrade",
                            "Turns a tower into one of its upgrades; `template` may be left out if it has only one.",
                            {TOWER_OR_POSITION, {"template", .type = ARGUMENT_NAME}},
                            upgrade_check,
                            .commit = upgrade_commit},
    DEFENSE_COMMAND(COMMAND_SELL) = {"sell", "Sells a tower.", {TOWER_OR_POSITION}, sell_check, .commit = sell_commit},
    DEFENSE_COMMAND(COMMAND_SET_PRIORITY) = {"set_priority",
                                             "Changes which enemy a tower aims at.",
                                             {TOWER_OR_POSITION, {"priority", ARGUMENT_NAME, true, priority_names}},
                                             set_priority_check,
                                             .commit = set_priority_commit},
    DEFENSE_COMMAND(COMMAND_BUY_ABILITY) = {"buy_ability",
                                            "Buys the next rank of a tower's ability.",
                                            {TOWER_OR_POSITION, ABILITY_ARGUMENT},
                                            buy_ability_check,
                                            .commit = buy_ability_commit},
    DEFENSE_COMMAND(COMMAND_SET_RALLY) = {"set_rally",
                                          "Moves a barracks' rally point to the nearest point on a lane.",
                                          {TOWER_ARGUMENTS, POSITION_ARGUMENT},
                                          set_rally_check,
                                          .commit = set_rally_commit},
    DEFENSE_COMMAND(COMMAND_CALL_WAVE) = {"call_wave", "Starts the next wave now.", .check = call_wave_check,
                                          .commit = call_wave_commit},
    DEFENSE_COMMAND(COMMAND_MOVE_HERO) = {"move_hero",
                                          "Sends a hero, by default the first, to a point by a lane.",
                                          {HERO_ARGUMENT, POSITION_ARGUMENT},
                                          move_hero_check,
                                          .commit = move_hero_commit},
    DEFENSE_COMMAND(
        COMMAND_USE_ABILITY) = {"use",
                                "Uses an `activate` ability of a tower or unit or, with none named, of the level.",
                                {TOWER_ARGUMENTS, ABILITY_ARGUMENT, AIM_ARGUMENTS},
                                use_check,
                                .commit = use_commit},
    DEFENSE_COMMAND(
        COMMAND_CAST) = {"cast",
                         "Casts one of the level's spells.",
                         {{"spell", ARGUMENT_ENTITY, .required = true}, {"position", .type = ARGUMENT_POINT}},
                         cast_check,
                         .commit = cast_commit},
    DEFENSE_COMMAND(COMMAND_SPEND_POINT) = {"spend_point",
                                            "Gives a hero's ability its next rank.",
                                            {HERO_ARGUMENT, ABILITY_ARGUMENT},
                                            spend_point_check,
                                            .commit = spend_point_commit},
    DEFENSE_COMMAND(COMMAND_FIRE_TRIGGER) = {"trigger",
                                             "For the host: fires one of the level's abilities.",
                                             {ABILITY_ARGUMENT, AIM_ARGUMENTS},
                                             trigger_check,
                                             trigger_commit,
                                             .host_only = true},
    DEFENSE_COMMAND(COMMAND_BUY_TIER) = {"buy_tier",
                                         "Buys the next tier of one of a tower's upgrade paths.",
                                         {TOWER_OR_POSITION, {"path", ARGUMENT_NAME, .required = true}},
                                         buy_tier_check,
                                         .commit = buy_tier_commit},
    DEFENSE_COMMAND(COMMAND_REROLL_OFFERS) = {"reroll", "Pays to draw the seat's random offers afresh.",
                                              .check = shop_reroll_check, .commit = shop_reroll_commit},
};

static const char *const defense_reasons[] = {
    DEFENSE_REASON(REASON_UNKNOWN_SLOT) = "unknown_slot",
    DEFENSE_REASON(REASON_SLOT_OCCUPIED) = "slot_occupied",
    DEFENSE_REASON(REASON_INSUFFICIENT_GOLD) = "insufficient_gold",
    DEFENSE_REASON(REASON_WAVE_UNAVAILABLE) = "wave_unavailable",
    DEFENSE_REASON(REASON_INVALID_POINT) = "invalid_point",
    DEFENSE_REASON(REASON_SPELL_UNAVAILABLE) = "spell_unavailable",
    DEFENSE_REASON(REASON_NOT_BUILDABLE) = "not_buildable",
    DEFENSE_REASON(REASON_CELL_OCCUPIED) = "cell_occupied",
    DEFENSE_REASON(REASON_BLOCKS_PATH) = "blocks_path",
    DEFENSE_REASON(REASON_LOCKED) = "locked",
    DEFENSE_REASON(REASON_LIMIT_REACHED) = "limit_reached",
    DEFENSE_REASON(REASON_RECHARGING) = "recharging",
    DEFENSE_REASON(REASON_NOT_YOURS) = "not_yours",
};

// In a level of one seat, any may command, and all share its wallet.
static int32_t level_seats(const State *state) {
    return ((const DefenseLevel *)state->level)->seats;
}

// clang-format off
static const char *const defense_optional_fields[] = {
    "abilities", "resources", "resources.*", "scores", "stats", "stats.*",
    "entities.seat", "entities.tiers", "entities.tiers.*",
    "entities.position", "entities.previous_position", "entities.facing",
    "entities.action", "entities.target", "entities.owner", "entities.health", "entities.max_health", "entities.range",
    "entities.sold_in", "entities.returns_in", "entities.path", "entities.remaining", "entities.wave", "entities.cell",
    "entities.size", "entities.slot", "entities.priority", "entities.invested", "entities.rally", "entities.level",
    "entities.xp", "entities.points", "entities.cooldown", "entities.unlocked", "entities.height", "entities.statuses",
    "entities.beams", "entities.site",
    "entities.statuses.shield", "entities.abilities", "entities.stats", "entities.stats.*", NULL,
};
// clang-format on

static bool defense_level_is_endless(const Definition *level) {
    return ((const DefenseLevel *)level)->is_endless;
}

const Ruleset defense_ruleset = {
    .name = "defense",
    .revision = RULES_REVISION,
    .first_revision = FIRST_REVISION,
    .real_time = true,
    .game_shape = &defense_game_shape,
    .bake = defense_bake,
    .language = &defense_language,
    .model = &defense_model_rules,
    .events = LIST_OF(defense_events),
    .commands = LIST_OF(defense_commands),
    .reasons = LIST_OF(defense_reasons),
    .queries = LIST_OF(defense_queries),
    .state_shape = &battle_shape,
    .entity_shape = &unit_shape,
    .start = battle_start,
    .settle = battle_settle,
    .restore = battle_restore,
    .seat_count = level_seats,
    .find_named = battle_find_named,
    .list_legal = battle_list_legal,
    .advance = battle_advance,
    .score = battle_score,
    .is_endless = defense_level_is_endless,
    .describe = battle_describe,
    .optional_fields = defense_optional_fields,
    .list_entities = battle_list_entities,
    .get = battle_get,
    .hear = battle_hear,
    .knowledge = &defense_knowledge,
    .carrier = &defense_carrier,
};
