// What tactics supplies to the ability language: its triggers, conditions, numbers and stats, and who is who.
#include "rulesets/tactics/content/usage.h"
#include "rulesets/tactics/rules/board.h"
#include "rulesets/tactics/rules/turns.h"
#include "rulesets/tactics/rules/units.h"
#include "rulesets/tactics/rules/words.h"
#include "rulesets/tactics/view/view.h"
#include "rulesets/tactics/view/wordings.h"

static const Term tactics_triggers[] = {
    {"round", "In each round that passes for the unit; for a ground, for the unit on it.", .tag = TRIGGER_ROUND},
    {"enter", "When the unit enters a tile; for a ground, when a unit enters its tile.", .tag = TRIGGER_ENTER},
    {"go", "When the unit's go starts, once it has its points.", .tag = TRIGGER_GO, .usage.needs = TACTICS_NEEDS_ACTOR},
    {"turn_start", "When a turn starts, once its goes are listed.", .tag = TRIGGER_TURN_START},
    {"turn_end", "When a turn ends, after the batch.", .tag = TRIGGER_TURN_END},
    {"expire", "When a ground's turns run out.", .tag = TRIGGER_EXPIRE},
    {"spawn", "When it is placed or summoned.", .tag = TRIGGER_SPAWN, .usage.gives = NEEDS_TRIGGERER},
    {"hit", "When an ability that it uses deals damage.", .tag = TRIGGER_HIT,
     .usage = {.needs = TACTICS_NEEDS_ACTOR, .gives = NEEDS_TRIGGERER | NEEDS_EVENT_VALUE | NEEDS_IF_TARGET}},
    {"hurt", "When it takes damage above 0.", .tag = TRIGGER_HURT,
     .usage = {.needs = TACTICS_NEEDS_HEALTH, .gives = NEEDS_TRIGGERER | NEEDS_EVENT_VALUE}},
    {"kill", "When it kills a unit.", .tag = TRIGGER_KILL, .usage.gives = NEEDS_TRIGGERER | NEEDS_IF_TARGET},
    {"death", "When it dies.", .tag = TRIGGER_DEATH, .usage.gives = NEEDS_TRIGGERER},
    {"harvest", "When the triggerer harvests this loot.", .tag = TRIGGER_HARVEST, .usage.gives = NEEDS_TRIGGERER},
};

// The unit that a subject is or holds, even if it is dying.
static TacticsUnit *unit_of(State *state, Subject subject) {
    return tactics_unit_or_dying(tactics_of(state), tactics_subject_id(tactics_of(state), subject));
}

static bool is_unit(Firing *firing, const void *argument) {
    (void)argument;
    return tactics_subject_unit(tactics_of(firing->state), firing->candidate);
}

static bool is_actor(Firing *firing, const void *argument) {
    (void)argument;
    const TacticsUnit *unit = unit_of(firing->state, firing->candidate);
    return unit && unit_is_actor(unit);
}

static bool is_asleep(Firing *firing, const void *argument) {
    (void)argument;
    const TacticsUnit *unit = unit_of(firing->state, firing->candidate);
    return unit && unit->asleep;
}

static bool has_ground(Firing *firing, const void *argument) {
    const Tactics *tactics = tactics_of(firing->state);
    const Tile tile = tactics_subject_tile(tactics, firing->candidate);
    return tile != NO_TILE && tactics_find_ground(tactics, tile, *(const Ground *const *)argument);
}

static bool has_terrain(Firing *firing, const void *argument) {
    const Tactics *tactics = tactics_of(firing->state);
    const Tile tile = tactics_subject_tile(tactics, firing->candidate);
    return tile != NO_TILE && tactics_terrain(tactics, tile) == *(const TacticsTerrain *const *)argument;
}

static const Term tactics_conditions[] = {
    {"unit", "Is a living unit, or a tile with one on it.", .test = is_unit,
     .usage.kinds = TACTICS_UNITS | TACTICS_LOOT},
    {"actor", "Takes goes, or will once it wakes.", .test = is_actor, .usage.kinds = TACTICS_UNITS},
    {"asleep", "Has not been roused yet.", .test = is_asleep, .usage.kinds = TACTICS_UNITS},
    {"ground", "This ground lies on its tile.", TAKES(const Ground *, FIELD_REF, .section = "grounds"),
     .test = has_ground, .usage.kinds = TACTICS_ON_THE_MAP},
    {"terrain", "Its tile has this terrain.", TAKES(const TacticsTerrain *, FIELD_REF, .section = "terrain"),
     .test = has_terrain, .usage = {.kinds = TACTICS_ON_THE_MAP, .is_exclusive = true}},
};

static Num read_distance(Firing *firing, const void *argument) {
    (void)argument;
    const Tactics *tactics = tactics_of(firing->state);
    const Tile from = tactics_subject_tile(tactics, firing->self),
               to = tactics_subject_tile(tactics, firing->candidate);
    return from == NO_TILE || to == NO_TILE ? 0 : NUM(tactics_distance(tactics, from, to));
}

static const Term tactics_numbers[] = {
    {"distance", "The tiles from self to the target.", .evaluate = read_distance, .usage.needs = NEEDS_TARGET},
};

// Defines a stat's plain value for `unit`; it is 0 where there is none.
#define GETTER(name, value)                                \
    static Num name(State *state, Subject subject) {       \
        const TacticsUnit *unit = unit_of(state, subject); \
        return unit ? (value) : 0;                         \
    }

GETTER(get_unit_health, unit->health)
GETTER(get_unit_max_health, unit->template->health ? unit->template->health->max : 0)
GETTER(get_points, NUM(tactics_unit_points(tactics_of(state), unit)))
GETTER(get_max_points, unit->template->actor ? NUM(tactics_game(tactics_of(state))->rules.rounds_per_turn) : 0)
GETTER(get_initiative, unit->template->actor ? unit->template->actor->initiative : 0)
GETTER(get_moves, NUM(unit->moves))
GETTER(get_max_moves, unit_has_moves(unit) ? NUM(unit->template->actor->moves) : 0)
GETTER(get_unit_evasion, unit->template->evasion)
GETTER(get_attacking, unit->id == tactics_of(state)->fight.sides[ATTACKER].unit ? NUM_ONE : 0)
GETTER(get_one_point, NUM_ONE)
GETTER(get_unit_output, unit->template->output)

static void set_health(State *state, Subject subject, Num value) {
    Tactics *tactics = tactics_of(state);
    TacticsUnit *unit = tactics_subject_unit(tactics, subject);
    if (!unit || !unit->template->health) return;
    unit->health = int_clamp(value, 0, unit_max_health(tactics, unit));
    if (!unit->health) tactics_kill(tactics, unit->id, 0);
}

static void set_points(State *state, Subject subject, Num value) {
    Tactics *tactics = tactics_of(state);
    const int32_t points = (int32_t)int_clamp(num_to_int(value, ROUND_DOWN), 0, POINT_LIMIT);
    TacticsUnit *unit = tactics_subject_unit(tactics, subject);
    if (tactics->active && tactics_subject_id(tactics, subject) == tactics->active)
        tactics->points = points;
    else if (unit && unit->standby)
        unit->points = points;
}

// Moves that it gains let it leave a zone of control.
static void set_moves(State *state, Subject subject, Num value) {
    TacticsUnit *unit = tactics_subject_unit(tactics_of(state), subject);
    if (!unit || !unit_has_moves(unit) || !tactics_is_ready(tactics_of(state), unit)) return;
    unit->moves = (int32_t)int_clamp(num_to_int(value, ROUND_DOWN), 0, POINT_LIMIT);
    if (unit->moves) unit->halted = false;
}

static const Stat stats[] = {
    [STAT_HEALTH] = {"health", "What it has left.", get_unit_health, set_health},
    [STAT_MAX_HEALTH] = {"max_health", "The most that it can have.", get_unit_max_health, .modifiable = true},
    [STAT_POINTS] = {"points", "What it has left to spend; 0 outside its go.", get_points, set_points},
    [STAT_MAX_POINTS] = {"max_points", "The points that its go starts with. As many rounds pass, whatever it is.",
                         get_max_points, .modifiable = true},
    [STAT_INITIATIVE] = {"initiative", "The highest goes first.", get_initiative, .modifiable = true},
    [STAT_MOVE_COST] = {"move_cost", "What a tile of cost 1 costs it. Modifiers apply to each tile's own cost.",
                        get_one_point, .modifiable = true},
    [STAT_ACTION_COST] = {"action_cost",
                          "What an action of cost 1 costs it. Modifiers apply to each action's own cost.",
                          get_one_point, .modifiable = true},
    [STAT_OUTPUT] = {"output", "Scales the damage of its own abilities.", get_unit_output, .modifiable = true},
    ARMOR_STAT_ROWS(STAT_FIRST_ARMOR),
    [STAT_MOVES] = {"moves", "What it has left for steps; 0 outside its go.", get_moves, set_moves, .yields = true,
                    .field = "actor.moves"},
    [STAT_MAX_MOVES] = {"max_moves", "The moves that its go starts with.", get_max_moves, .modifiable = true,
                        .yields = true, .field = "actor.moves"},
    [STAT_EVASION] = {"evasion", "Taken off the chance that a strike in a fight hits it.", get_unit_evasion,
                      .modifiable = true, .yields = true, .field = "evasion"},
    [STAT_ATTACKING] = {"attacking", "1 during a fight that it began, and otherwise 0.", get_attacking, .yields = true},
};

int32_t tactics_modifier_sign(Firing *firing, const Modifier *modifier) {
    const Stat *stat = modifier->name.stat;
    const Num before = stat ? stat->get(firing->state, firing->self) : 0;
    const int32_t sign = (int32_t)int_clamp(modifier_apply(firing, modifier, before) - before, -1, 1);
    const bool lower_is_better = stat == &stats[STAT_MOVE_COST] || stat == &stats[STAT_ACTION_COST] ||
                                 stat == &stats[STAT_FIRST_ARMOR + ARMOR_STAT_INCOMING] ||
                                 stat == &stats[STAT_FIRST_ARMOR + ARMOR_STAT_MAGICAL_INCOMING];
    return lower_is_better ? -sign : sign;
}

static Num get_turn(State *state, Subject subject) {
    (void)subject;
    return NUM(state->time);
}

static const Stat state_stats[] = {
    {"turn", "The turn, from 1.", get_turn},
};

static Bearer *find_bearer(State *state, Subject subject) {
    if (subject_is_seat(subject)) {
        const int32_t seat = subject_seat(subject);
        return seat < state->seats.count ? &tactics_of(state)->seat_bearers[seat] : NULL;
    }
    TacticsUnit *unit = tactics_unit_or_dying(tactics_of(state), subject);
    return unit ? &unit->bearer : NULL;
}

static Id find_occupant(State *state, Subject place) {
    return tactics_subject_id(tactics_of(state), place);
}

static int32_t seat_of(State *state, Subject subject) {
    if (subject_is_seat(subject)) return subject_seat(subject);
    const TacticsUnit *unit = unit_of(state, subject);
    return unit ? unit->seat : NO_SEAT;
}

// A tile has the traits of its terrain, its grounds and its occupant. A unit has only its own, except
// to the `if` of its `enter` abilities, which ask about the place that it has come to.
static bool subject_has_tile_or_unit_trait(State *state, Subject subject, Word trait) {
    const TacticsUnit *unit = unit_of(state, subject);
    if (unit && traits_have(&unit->template->traits, trait)) return true;
    const Tactics *tactics = tactics_of(state);
    const bool means_tile = (subject & SUBJECT_PLACE) || (unit && subject == tactics->entering);
    return means_tile && tactics_tile_has_trait(tactics, tactics_subject_tile(tactics, subject), trait);
}

static bool subject_is_wounded(State *state, Subject subject) {
    const TacticsUnit *unit = unit_of(state, subject);
    return unit && unit->health < unit_max_health(tactics_of(state), unit);
}

static Word template_of(State *state, Subject subject) {
    const TacticsUnit *unit = unit_of(state, subject);
    return unit ? unit->template->definition.word : 0;
}

static Subject own_seat(Firing *firing) {
    return seat_subject(firing->seat);
}

// With several enemies, the next one in the order of seats.
static Subject other_seat(Firing *firing) {
    if (firing->seat == NO_SEAT) return seat_subject(NO_SEAT);
    return seat_subject(seat_after(firing->seat, seats_against(&firing->state->seats, firing->seat)));
}

static Num initial_counter(State *state, Subject subject, Word counter) {
    const TacticsLevel *level = tactics_level(tactics_of(state));
    if (!subject) return counter_values_get(&level->stats, counter);
    if (subject_is_seat(subject)) return counter_values_get(&level->seat_stats, counter);
    const TacticsUnit *unit = unit_of(state, subject);
    return unit ? counter_start(state->game, &unit->template->stats, counter) : 0;
}

static const Armor *template_armor(State *state, Subject subject) {
    const TacticsUnit *unit = unit_of(state, subject);
    return unit ? &unit->template->armor : NULL;
}

// A low draw gives a low roll, and makes a chance succeed.
static uint64_t forced_draw(ForcedRolls rolls, RandomPurpose purpose) {
    const ForcedRolls needs_low_draw = purpose == RANDOM_CHANCE ? ROLLS_HIGHEST : ROLLS_LOWEST;
    return rolls == needs_low_draw ? 0 : UINT64_MAX;
}

// Each draw goes through the parts in another order, so that two draws are not high or low together.
static uint64_t sampled_draw(RollSample *sample, RandomPurpose purpose) {
    static const uint32_t STRIDES[] = {1, 3, 7, 9}; // no count of samples shares a factor with one
    const uint32_t number = sample->draws++;
    sample->is_jumpy |= purpose != RANDOM_DAMAGE;
    const uint64_t part =
        (sample->index * STRIDES[number % COUNT_OF(STRIDES)] + random_mix(number) % 1000) % sample->count;
    return (2 * part + 1) * (UINT64_MAX / 2 / sample->count);
}

// Each unit has a stream of its own, and grounds share the level's.
static uint64_t draw(Firing *firing, RandomPurpose purpose) {
    Tactics *tactics = tactics_of(firing->state);
    if (tactics->forced_rolls == ROLLS_SAMPLED) return sampled_draw(&tactics->sample, purpose);
    if (tactics->forced_rolls != ROLLS_RANDOM) return forced_draw(tactics->forced_rolls, purpose);
    TacticsUnit *unit = tactics_unit_or_dying(tactics, firing->self);
    uint32_t *draws = unit ? &unit->draws : &tactics->draws;
    return random_draw(firing->state->seed, purpose, unit ? unit->id : 0, (*draws)++);
}

static int32_t rounds_of(Firing *firing, Num duration) {
    (void)firing;
    return (int32_t)int_clamp(num_to_int(duration, ROUND_UP), 0, ROUND_LIMIT);
}

static bool resists(State *state, Id bearer, const Status *status) {
    const TacticsUnit *unit = tactics_unit(tactics_of(state), bearer);
    return !unit || unit->template->loot || immunity_has_status(&unit->template->immune, status);
}

static void on_unit_statuses_changed(State *state, Id bearer) {
    Tactics *tactics = tactics_of(state);
    TacticsUnit *unit = tactics_unit(tactics, bearer);
    if (!unit) return;
    unit->health = int_min(unit->health, unit_max_health(tactics, unit));
    tactics_track_unit(tactics, unit);
}

const Language tactics_language = {
    .terms = {[PART_TRIGGER] = LIST_OF(tactics_triggers),
              [PART_CONDITION] = LIST_OF(tactics_conditions),
              [PART_TARGET] = LIST_OF(tactics_targets),
              [PART_PICK] = LIST_OF(tactics_picks),
              [PART_EFFECT] = LIST_OF(tactics_effects),
              [PART_NUMBER] = LIST_OF(tactics_numbers)},
    .stats = LIST_OF(stats),
    .state_stats = LIST_OF(state_stats),
    .usage = &tactics_usage,
    .wordings = &tactics_wordings,
    .ability_shape = &tactics_ability_shape,
    .bearer = find_bearer,
    .occupant = find_occupant,
    .seat_of = seat_of,
    .has_trait = subject_has_tile_or_unit_trait,
    .is_damaged = subject_is_wounded,
    .template_of = template_of,
    .owner = own_seat,
    .opponent = other_seat,
    .initial_counter = initial_counter,
    .armor_of = template_armor,
    .draw = draw,
    .until = rounds_of,
    .resists = resists,
    .changed = on_unit_statuses_changed,
    .adjust = tactics_apply_situation,
    .is_visible = tactics_is_visible,
    .describe_entity = tactics_describe_entity,
};

// A seat's points are those of its unit whose go it is.
static Num get_seat_points(State *state, int32_t seat) {
    const Tactics *tactics = tactics_of(state);
    return seat == tactics->seat ? NUM(tactics->points) : 0;
}

static void set_seat_points(State *state, int32_t seat, Num amount, Id cause) {
    (void)cause;
    if (seat == tactics_of(state)->seat) set_points(state, tactics_of(state)->active, amount);
}

const ModelRules tactics_model_rules = {
    .currency = "points",
    .get_currency = get_seat_points,
    .set_currency = set_seat_points,
    .short_of_currency = TACTICS_INSUFFICIENT_POINTS,
    .currency_set_by = "`rules.rounds_per_turn` and the stat `max_points`",
};
