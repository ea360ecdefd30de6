// The tables that make tactics a ruleset.
#include "rulesets/tactics/ai/features.h"
#include "rulesets/tactics/ai/knowledge.h"
#include "rulesets/tactics/carrier.h"
#include "rulesets/tactics/rules/commands.h"
#include "rulesets/tactics/rules/firing.h"
#include "rulesets/tactics/rules/words.h"
#include "rulesets/tactics/view/queries.h"
#include "rulesets/tactics/view/view.h"
#include "sim/revisions.h"

static const EventKind events[] = {
    {"turn_started", "A turn has begun."},
    {"unit_started", "An actor's go has begun."},
    {"moved", "A unit has entered the tile at `position`."},
    {"ability_used", "A unit has used an ability, aimed at `position` and `other`; `value` is what it cost."},
    {"spawned", "A unit or loot has been placed, or summoned or dropped by `other`."},
    {"roused", "A sleeper has been woken by `other`."},
    {"ground_laid", "A ground is new on a tile.", "ground"},
    {"ground_removed", "A ground has run out or been removed.", "ground"},
    {"terrain_changed", "A tile has other terrain.", "terrain"},
    {"harvested", "A unit has taken the loot `other`."},
    {"side_started", "With turns by side, `seat` is about to move its units."},
    {"move_undone", "A unit is back at `position`, with what its move had cost."},
    {"pushed", "A unit is about to be pushed or pulled by `other`."},
    {"collided", "A pushed unit has run into the terrain, or the unit `other`, at `position`."},
    {"announced", "A unit has announced an ability, aimed at `position`."},
    {"landed", "An announced ability is about to take effect at `position`."},
    {"cancelled",
     "An announced ability will not land: its user is disarmed or has lost it, or its aim is off the grid."},
    {"fight_started", "A unit has attacked `other` with a weapon."},
    {"missed", "A strike by `other` has missed the unit."},
    {"promoted", "A unit has another template.", "from"},
};

static const char *const reasons[] = {"no_path", "insufficient_points"};

static int32_t seat_count(const State *state) {
    return ((const TacticsLevel *)state->level)->seat_count;
}

static const Teams *level_teams(const State *state) {
    return &((const TacticsLevel *)state->level)->teams;
}

static int32_t tactics_seat_to_act(const State *state) {
    return ((const Tactics *)state)->seat;
}

static Id tactics_acting_unit(const State *state) {
    return ((const Tactics *)state)->active;
}

static PieceUse tactics_use_of(State *state, const Command *command) {
    const TacticsUnit *unit =
        tactics_unit(tactics_of(state), command->entity ? command->entity : tactics_of(state)->active);
    if (command->kind != TACTICS_USE || !unit) return (PieceUse){ROLE_NONE};
    return (PieceUse){ROLE_PLAYED, command->name, unit->template->definition.word};
}

static const Knowledge knowledge = {.features = LIST_OF(tactics_features),
                                    .content_weights = tactics_content_weights,
                                    .evaluate = tactics_evaluate,
                                    .propose = tactics_propose,
                                    .use_of = tactics_use_of,
                                    .acting_entity = tactics_acting_unit};

// clang-format off
static const char *const tactics_optional_fields[] = {
    "stats", "stats.*", "seats.stats", "seats.stats.*", "entities.loot", "entities.health", "entities.max_health",
    "entities.statuses.value", "entities.statuses.shield", "entities.lifetime", "entities.asleep", "entities.cooldowns",
    "entities.grudges", "entities.stats", "entities.stats.*", "entities.moves", "entities.max_moves", "ready",
    "can_undo", "announced", NULL,
};
// clang-format on

const Ruleset tactics_ruleset = {
    .name = "tactics",
    .revision = RULES_REVISION,
    .first_revision = FIRST_REVISION,
    .game_shape = &tactics_game_shape,
    .bake = tactics_bake,
    .language = &tactics_language,
    .model = &tactics_model_rules,
    .events = LIST_OF(events),
    .commands = LIST_OF(tactics_commands),
    .reasons = LIST_OF(reasons),
    .queries = LIST_OF(tactics_queries),
    .state_shape = &tactics_state_shape,
    .entity_shape = &tactics_unit_shape,
    .start = tactics_start,
    .settle = tactics_settle,
    .restore = tactics_restore,
    .seat_count = seat_count,
    .teams = level_teams,
    .seat_to_act = tactics_seat_to_act,
    .find_named = tactics_find_named,
    .list_legal = tactics_list_legal,
    .pass = TACTICS_END_TURN,
    .score = tactics_score,
    .describe = tactics_describe,
    .optional_fields = tactics_optional_fields,
    .list_entities = tactics_list_entities,
    .get = tactics_get,
    .hear = tactics_hear,
    .knowledge = &knowledge,
    .carrier = &tactics_carrier,
};
