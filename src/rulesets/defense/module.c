// The tower defence ruleset: its vocabulary, and where each part of the interface is.
#include "rulesets/defense/module.h"

#include "rulesets/defense/ai/knowledge.h"
#include "rulesets/defense/rules/abilities/firing.h"
#include "rulesets/defense/rules/abilities/spells.h"
#include "rulesets/defense/rules/abilities/terms.h"
#include "rulesets/defense/rules/combat/barracks.h"
#include "rulesets/defense/rules/combat/heroes.h"
#include "rulesets/defense/rules/legal.h"
#include "rulesets/defense/rules/stored.h"
#include "rulesets/defense/rules/tick.h"
#include "rulesets/defense/rules/towers.h"
#include "rulesets/defense/rules/waves.h"
#include "rulesets/defense/view/view.h"
#include "sim/revisions.h"

#define EVENT(kind) [(kind)-FIRST_RULESET_EVENT]
#define COMMAND(kind) [(kind)-FIRST_COMMAND]
#define REASON(kind) [(kind)-FIRST_RULESET_REASON]

static const EventKind events[] = {
    EVENT(EVENT_SPAWNED) = {"spawned", .help = "Any entity has been created; `other` is its owner."},
    EVENT(EVENT_REMOVED) = {"removed", .help = "Any entity has gone, for whatever reason."},
    EVENT(EVENT_LEAKED) = {"leaked", "An enemy has reached its exit; `value` is the lives lost.", .index_key = "wave"},
    EVENT(EVENT_FELL) = {"fell", .help = "A hero or a reviving unit is down, and returns in `value` seconds."},
    EVENT(EVENT_RETURNED) = {"returned", .help = "One that fell is back."},
    EVENT(EVENT_ATTACK_STARTED) = {"attack_started", .help = "An attack on `other` begins; `value` is its wind-up."},
    EVENT(EVENT_PROJECTILE_FIRED) = {"projectile_fired", .help = "`other` has fired a projectile."},
    EVENT(EVENT_PROJECTILE_HIT) = {"projectile_hit",
                                   .help = "A projectile has landed on `other`; or an instant shot by `other` has hit "
                                           "the entity, with a splash of radius `value`."},
    EVENT(EVENT_EVADED) = {"evaded", .help = "An attack by `other` has missed."},
    EVENT(EVENT_ENGAGED) = {"engaged", .help = "A soldier or hero has begun to block `other`."},
    EVENT(EVENT_GOLD_CHANGED) = {"gold_changed", .help = "Gold has changed by `value`, because of `other`."},
    EVENT(EVENT_LIVES_CHANGED) = {"lives_changed", .help = "Lives have changed by `value`."},
    EVENT(EVENT_WAVE_STARTED) = {"wave_started", "`value` is the whole seconds that an early call saved.",
                                 .index_key = "wave"},
    EVENT(EVENT_WAVE_CALLABLE) = {"wave_callable", "The next wave can now be called.", .index_key = "wave"},
    EVENT(EVENT_TOWER_BUILT) = {"tower_built", "`value` is the cost.", .index_key = "slot"},
    EVENT(EVENT_TOWER_UPGRADED) = {"tower_upgraded", "`value` is the cost, and `other_template` what it was.",
                                   .index_key = "slot"},
    EVENT(EVENT_SALE_STARTED) = {"sale_started", "A tower stands idle, and will be sold in `value` seconds.",
                                 .index_key = "slot"},
    EVENT(EVENT_TOWER_SOLD) = {"tower_sold", "`value` is the refund.", .index_key = "slot"},
    EVENT(EVENT_ABILITY_PURCHASED) = {"ability_purchased",
                                      "A tower or hero has gained a rank; `value` is the gold paid.",
                                      .index_key = "rank"},
    EVENT(EVENT_ABILITY_FIRED) = {"ability_fired", .help = "An ability that has an id has fired; `value` is its rank."},
    EVENT(EVENT_HERO_LEVEL_CHANGED) = {"hero_level_changed", .help = "`value` is the new level."},
    EVENT(EVENT_SPELL_CAST) = {"spell_cast", .help = "A spell has been cast at `position`."},
    EVENT(EVENT_SPELL_READY) = {"spell_ready", .help = "A spell's cooldown is over."},
    EVENT(EVENT_CHAIN_LINKED) = {"chain_linked", "A chain has jumped from `other` to the entity.", .index_key = "hop"},
    EVENT(EVENT_AREA_PULSED) = {"area_pulsed", .help = "An ability has touched all within `value` of `position`."},
    EVENT(EVENT_DISPLACED) = {"displaced", .help = "An enemy has been moved `value` back along its path by `other`."},
};

#define TOWER                                                                \
    {"entity", .type = ARGUMENT_ENTITY}, {"slot", .type = ARGUMENT_INDEX}, { \
        "cell", .type = ARGUMENT_CELL                                        \
    }
#define HERO \
    { "entity", .type = ARGUMENT_ENTITY }
#define ABILITY_ID \
    { "ability", ARGUMENT_NAME, .required = true }
#define AIM                                \
    {"target", .type = ARGUMENT_TARGET}, { \
        "position", .type = ARGUMENT_POINT \
    }
#define POSITION \
    { "position", ARGUMENT_POINT, .required = true }

static const CommandKind commands[] = {
    COMMAND(COMMAND_BUILD) = {"build",
                              "Builds one of the level's towers.",
                              {{"slot", .type = ARGUMENT_INDEX},
                               {"cell", .type = ARGUMENT_CELL},
                               {"template", ARGUMENT_NAME, .required = true}},
                              build_check,
                              .commit = build_commit},
    COMMAND(
        COMMAND_UPGRADE) = {"upgrade",
                            "Turns a tower into one of its upgrades; `template` may be left out if it has only one.",
                            {TOWER, {"template", .type = ARGUMENT_NAME}},
                            upgrade_check,
                            .commit = upgrade_commit},
    COMMAND(COMMAND_SELL) = {"sell", "Sells a tower.", {TOWER}, sell_check, .commit = sell_commit},
    COMMAND(COMMAND_SET_PRIORITY) = {"set_priority",
                                     "Changes which enemy a tower aims at.",
                                     {TOWER, {"priority", ARGUMENT_NAME, true, priority_names}},
                                     set_priority_check,
                                     .commit = set_priority_commit},
    COMMAND(COMMAND_BUY_ABILITY) = {"buy_ability",
                                    "Buys the next rank of a tower's ability.",
                                    {TOWER, ABILITY_ID},
                                    buy_ability_check,
                                    .commit = buy_ability_commit},
    COMMAND(COMMAND_SET_RALLY) = {"set_rally",
                                  "Moves a barracks' rally point to the nearest point on a lane.",
                                  {TOWER, POSITION},
                                  set_rally_check,
                                  .commit = set_rally_commit},
    COMMAND(COMMAND_CALL_WAVE) = {"call_wave", "Starts the next wave now.", .check = call_wave_check,
                                  .commit = call_wave_commit},
    COMMAND(COMMAND_MOVE_HERO) = {"move_hero",
                                  "Sends a hero, by default the first, to a point by a lane.",
                                  {HERO, POSITION},
                                  move_hero_check,
                                  .commit = move_hero_commit},
    COMMAND(COMMAND_USE_ABILITY) = {"use",
                                    "Uses an `activate` ability of a tower or unit or, with none named, of the level.",
                                    {TOWER, ABILITY_ID, AIM},
                                    use_check,
                                    .commit = use_commit},
    COMMAND(COMMAND_CAST) = {"cast",
                             "Casts one of the level's spells.",
                             {{"spell", ARGUMENT_ENTITY, .required = true}, {"position", .type = ARGUMENT_POINT}},
                             cast_check,
                             .commit = cast_commit},
    COMMAND(COMMAND_SPEND_POINT) = {"spend_point",
                                    "Gives a hero's ability its next rank.",
                                    {HERO, ABILITY_ID},
                                    spend_point_check,
                                    .commit = spend_point_commit},
    COMMAND(COMMAND_TRIGGER) = {"trigger",
                                "For the host: fires one of the level's abilities.",
                                {ABILITY_ID, AIM},
                                trigger_check,
                                trigger_commit,
                                .host_only = true},
};

static const char *const reasons[] = {
    REASON(REASON_UNKNOWN_SLOT) = "unknown_slot",
    REASON(REASON_SLOT_OCCUPIED) = "slot_occupied",
    REASON(REASON_INSUFFICIENT_GOLD) = "insufficient_gold",
    REASON(REASON_WAVE_UNAVAILABLE) = "wave_unavailable",
    REASON(REASON_INVALID_POINT) = "invalid_point",
    REASON(REASON_SPELL_UNAVAILABLE) = "spell_unavailable",
    REASON(REASON_NOT_BUILDABLE) = "not_buildable",
    REASON(REASON_CELL_OCCUPIED) = "cell_occupied",
    REASON(REASON_BLOCKS_PATH) = "blocks_path",
};

// Any seat may command, and all share the gold; bots fill one.
static int32_t one_seat(const State *state) {
    (void)state;
    return 1;
}

const Ruleset defense_ruleset = {
    .name = "defense",
    .revision = RULES_REVISION,
    .first_revision = FIRST_REVISION,
    .real_time = true,
    .game_shape = &defense_game_shape,
    .bake = defense_bake,
    .language = &defense_language,
    .events = LIST_OF(events),
    .commands = LIST_OF(commands),
    .reasons = LIST_OF(reasons),
    .queries = LIST_OF(defense_queries),
    .state_shape = &battle_shape,
    .entity_shape = &unit_shape,
    .start = battle_start,
    .settle = battle_settle,
    .restore = battle_restore,
    .seat_count = one_seat,
    .find_named = battle_find_named,
    .list_legal = battle_list_legal,
    .advance = battle_advance,
    .score = battle_score,
    .describe = battle_describe,
    .list_entities = battle_list_entities,
    .get = battle_get,
    .hear = battle_hear,
    .knowledge = &defense_knowledge,
};
