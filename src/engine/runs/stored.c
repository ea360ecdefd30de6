// What a run stores, and the checks on a snapshot of one, which may come from a stranger.
#include "engine/runs/run.h"

#include "model/model.h"

const char *const run_phase_names[] = {"map", "battle", "offer", "select", NULL};

enum { NODE_LIMIT = FLOOR_LIMIT * FLOOR_WIDTH_LIMIT };

#define MEMBER_GAIN(name, index) \
    { name, FIELD_NUM, AT(LoadoutMember, gains[index]), .min = -NUM_LIMIT, .max = NUM_LIMIT }

static const Field loadout_member_fields[] = {
    {"template", FIELD_REF, AT(LoadoutMember, template), .section = "templates", .flags = FIELD_REQUIRED},
    {"wounds", FIELD_NUM, AT(LoadoutMember, wounds)},
    MEMBER_GAIN("gain0", 0),
    MEMBER_GAIN("gain1", 1),
    MEMBER_GAIN("gain2", 2),
    MEMBER_GAIN("gain3", 3),
};

static const Field purse_entry_fields[] = {
    {"resource", FIELD_WORD, AT(PurseEntry, resource), .flags = FIELD_REQUIRED},
    {"amount", FIELD_NUM, AT(PurseEntry, amount), .flags = FIELD_WHOLE},
};

static const Field map_node_fields[] = {
    {"stop", FIELD_REF, AT(MapNode, stop), .section = "stops", .flags = FIELD_REQUIRED},
    {"floor", FIELD_INT, AT(MapNode, floor), .max = FLOOR_LIMIT},
    {"first", FIELD_INT, AT(MapNode, first), .max = NODE_LIMIT},
    {"last", FIELD_INT, AT(MapNode, last), .max = NODE_LIMIT},
    {"visited", FIELD_BOOL, AT(MapNode, visited)},
};

static const Field offered_reward_fields[] = {
    {"reward", FIELD_WORD, AT(OfferedReward, reward), .flags = FIELD_REQUIRED},
    {"offer", FIELD_INT, AT(OfferedReward, offer), .max = STOP_OFFER_LIMIT},
};

static const Field gain_place_fields[] = {
    {"stat", FIELD_WORD, AT(GainPlace, stat), .flags = FIELD_REQUIRED},
    {"place", FIELD_INT, AT(GainPlace, place), .max = CARRIED_STAT_LIMIT - 1},
};

static const Shape gain_place_shape = {"gain_place", SHAPE_OF(GainPlace, gain_place_fields)};
static const Shape loadout_member_shape = {"member", SHAPE_OF(LoadoutMember, loadout_member_fields)};
static const Shape purse_entry_shape = {"purse_entry", SHAPE_OF(PurseEntry, purse_entry_fields)};
static const Shape map_node_shape = {"node", SHAPE_OF(MapNode, map_node_fields)};
static const Shape offered_reward_shape = {"offered", SHAPE_OF(OfferedReward, offered_reward_fields)};

static const Field run_state_fields[] = {
    {"health", FIELD_NUM, AT(RunState, carried.loadout.health), .flags = FIELD_WHOLE},
    {"max_health", FIELD_NUM, AT(RunState, carried.loadout.max_health), .flags = FIELD_WHOLE},
    {"members", FIELD_ARRAY, AT(RunState, carried.loadout.members),
     ITEMS(LoadoutMember, FIELD_STRUCT, .shape = &loadout_member_shape)},
    {"gains", FIELD_ARRAY, AT(RunState, gain_places), ITEMS(GainPlace, FIELD_STRUCT, .shape = &gain_place_shape)},
    {"relics", FIELD_ARRAY, AT(RunState, carried.loadout.relics), ITEMS(void *, FIELD_REF, .section = "statuses")},
    {"purse", FIELD_ARRAY, AT(RunState, carried.loadout.purse),
     ITEMS(PurseEntry, FIELD_STRUCT, .shape = &purse_entry_shape)},
    {"phase", FIELD_CHOICE, AT(RunState, phase), .choices = run_phase_names},
    {"map", FIELD_ARRAY, AT(RunState, map), ITEMS(MapNode, FIELD_STRUCT, .shape = &map_node_shape)},
    {"at", FIELD_INT, AT(RunState, at), .max = NODE_LIMIT},
    {"cleared", FIELD_INT, AT(RunState, cleared), .max = FLOOR_LIMIT},
    {"steps", FIELD_INT, AT(RunState, steps), .max = STOP_OFFER_LIMIT},
    {"takes", FIELD_INT, AT(RunState, takes), .max = STOP_OFFER_LIMIT * OFFER_SIZE_LIMIT},
    {"offered", FIELD_ARRAY, AT(RunState, offered), ITEMS(OfferedReward, FIELD_STRUCT, .shape = &offered_reward_shape)},
    {"removals", FIELD_INT, AT(RunState, removals), .max = MEMBER_LIMIT},
    {"upgrades", FIELD_INT, AT(RunState, upgrades), .max = MEMBER_LIMIT},
    {"spent", FIELD_ARRAY, AT(RunState, spent), ITEMS(Word, FIELD_WORD)},
    {"fought", FIELD_ARRAY, AT(RunState, fought), ITEMS(void *, FIELD_REF, .section = "battles")},
    {"battle_began", FIELD_INT, AT(RunState, battle_began), .max = RUN_TIME_LIMIT},
};

const Shape run_state_shape = {"run_state", SHAPE_OF(RunState, run_state_fields)};

// The game may have been edited to have other resources, or the same in another order.
static void restore_purse(RunState *run) {
    const ModelGame *model = model_game(run->base.game);
    Loadout *loadout = run_loadout(run);
    Price held = {{0}};
    EACH(const PurseEntry, entry, loadout->purse) {
        const Resource *resource = resource_find(run->base.game, entry->resource);
        if (resource) held.amounts[resource->index] = int_min(entry->amount, resource->max);
    }
    loadout->purse.count = 0;
    for (uint32_t i = 0; i < model->resource_count; i++) {
        PurseEntry *entry = STATE_PUSH(&run->base, loadout->purse);
        if (entry) *entry = (PurseEntry){model->all_resources[i]->definition.word, held.amounts[i]};
    }
}

static Num member_gain(const RunState *run, const LoadoutMember *member, Word stat) {
    EACH(const GainPlace, held, run->gain_places)
        if (held->stat == stat) return member->gains[held->place];
    return 0;
}

void run_carry_as_planned(RunState *run) {
    Loadout *loadout = run_loadout(run);
    const CarriedNames stats = run_plan(run)->carried_stats;
    loadout->carried_resources = run_plan(run)->carried_resources;
    loadout->carried_stats = stats;
    run->gain_places.count = (uint32_t)int_min(run->gain_places.count, CARRIED_STAT_LIMIT);
    EACH(LoadoutMember, member, loadout->members) {
        Num gains[CARRIED_STAT_LIMIT] = {0};
        for (uint32_t i = 0; i < stats.count; i++) gains[i] = member_gain(run, member, stats.items[i]);
        memcpy(member->gains, gains, sizeof gains);
    }
    run->gain_places.count = 0;
    for (uint32_t i = 0; i < stats.count; i++) {
        GainPlace *held = STATE_PUSH(&run->base, run->gain_places);
        if (held) *held = (GainPlace){stats.items[i], (int32_t)i};
    }
}

// Each of these returns what is wrong, or NULL.

static const char *loadout_fault(RunState *run) {
    const Loadout *loadout = run_loadout(run);
    if (loadout->members.count > MEMBER_LIMIT || loadout->relics.count > RELIC_LIMIT) return "it carries too much";
    EACH(const LoadoutMember, member, loadout->members)
        if (!member->template || run_carrier(run)->member_fault(member->template))
            return "it has a member that cannot be carried";
    EACH(const Definition *const, relic, loadout->relics)
        if (!*relic) return "a relic is no status";
    const bool is_dead = loadout->max_health && !loadout->health;
    if (loadout->health > loadout->max_health || (is_dead && run->base.outcome == SAND_PLAYING) ||
        (loadout->max_health && !run_carrier(run)->has_health))
        return "its health is out of bounds";
    return NULL;
}

static const char *run_map_fault(const RunState *run) {
    const RunPlan *plan = run_plan(run);
    uint32_t index = 0;
    for (uint32_t floor = 0; floor < plan->floors.count; floor++) {
        const int32_t next = (int32_t)(index + floor_width(plan->floors.items[floor]));
        const bool is_last = floor + 1 == plan->floors.count;
        const NodeRange above = is_last
                                    ? (NodeRange){0, 0}
                                    : (NodeRange){next, next + (int32_t)floor_width(plan->floors.items[floor + 1]) - 1};
        if ((uint32_t)next > run->map.count) return "its map lacks a floor";
        for (; index < (uint32_t)next; index++) {
            const MapNode *node = &run->map.items[index];
            if (!node->stop || (uint32_t)node->floor != floor + 1) return "a stop is not on its floor";
            if (node->first < above.first || node->first > node->last || node->last > above.last)
                return "a path does not lead to the next floor";
        }
    }
    return index == run->map.count && (uint32_t)run->at <= index ? NULL : "it is off its map";
}

static const char *run_offer_fault(const RunState *run) {
    const bool may_have_offer = run->at && (run->phase == RUN_AT_OFFER || run->phase == RUN_SELECTING);
    if (!may_have_offer && (run->takes || run->offered.count)) return "an offer is open on the map or in a battle";
    if (!run->at) return run->steps ? "it has an offer before any stop" : NULL;
    const RunStop *stop = run_node(run)->stop;
    if ((uint32_t)run->steps > stop->offers.count + (stop->shelves.count > 0) || (run->takes && !run->steps))
        return "its stop has no such offer";
    if (run->offered.count > STOP_OFFER_LIMIT * OFFER_SIZE_LIMIT) return "too much is on offer";
    EACH(const OfferedReward, offered, run->offered)
        if (!offered_candidate(run, offered)) return "its stop offers no such reward";
    return NULL;
}

static bool run_has_a_choice(RunState *run) {
    const State *battle = run->base.battle;
    const bool is_fighting = battle->level && battle->outcome == SAND_PLAYING;
    if (is_fighting != (run->phase == RUN_IN_BATTLE)) return false;
    if (run->phase == RUN_IN_BATTLE) return run->at && run->base.time == run->battle_began + battle->time;
    if (run->phase == RUN_AT_OFFER) return run->takes && run->offered.count;
    if (run->phase == RUN_ON_MAP) return run_ways_on(run).last >= 0;
    for (uint32_t member = 0; member < run_loadout(run)->members.count; member++)
        if (run_may_select(run, member)) return true;
    return false;
}

bool run_restore(State *state, Problems *problems) {
    RunState *run = run_of(state);
    run_carry_as_planned(run);
    restore_purse(run);
    const char *fault = loadout_fault(run);
    if (!fault) fault = run_map_fault(run);
    if (!fault) fault = run_offer_fault(run);
    const Definition *level = state->battle->level;
    const Carrier *carrier = run_carrier(run);
    if (!fault && level && carrier->level_fault) fault = carrier->level_fault(level);
    if (!fault && !level && run->phase == RUN_IN_BATTLE) fault = "its battle is missing";
    if (!fault && run->phase == RUN_AT_OFFER && !run->steps) fault = "its stop has no such offer";
    if (!fault && state->outcome == SAND_PLAYING && !run_has_a_choice(run)) fault = "it waits for nothing";
    return fault ? problem_error(problems, NULL, "bad_state", "this run cannot be: %s", fault) : !state->error;
}
