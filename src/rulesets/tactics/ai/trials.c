// Sets up trials, runs them, and decides which positions are alike.
#include "rulesets/tactics/ai/trials.h"

#include "ability/terms.h"
#include "base/random.h"
#include "rulesets/tactics/ai/evaluate.h"
#include "rulesets/tactics/ai/features.h"
#include "rulesets/tactics/rules/board.h"
#include "rulesets/tactics/rules/combat/announcements.h"
#include "rulesets/tactics/rules/combat/uses.h"
#include "rulesets/tactics/rules/hazards.h"
#include "rulesets/tactics/rules/turns.h"
#include "rulesets/tactics/rules/units.h"

enum {
    HEALTH_BANDS = 4,   // units whose shares of health fall in one of so many are alike, short of a kill
    TURNS_NOTED = 8,    // for which an outcome holds, as an ability may read the turn
    ROUNDS_IN_BAND = 4, // of what a status has left
    SURROUNDS = 3,      // how far from an aim the board matters
    SCOPE_DEPTH = 3,    // of `then`
    SPREAD_TURNS = 2,
    RARE_SHARE = 40, // one in so many uses is taken to have the best of luck, if no sample did anything
};

// How many runs a trial takes: with rolls of damage alone, and with chances or dice, whose results come in jumps.
typedef struct SampleCounts {
    uint32_t smooth, jumpy;
} SampleCounts;

static const SampleCounts LASTING_SAMPLES = {4, 10}, ROUGH_SAMPLES = {2, 10}, PASSING_SAMPLES = {2, 4};

static uint64_t trial_key(uint64_t key, uint64_t part) {
    return random_mix(key * RANDOM_STRIDE + part);
}

static uint64_t counters_key(Tactics *tactics, uint32_t first) {
    uint64_t key = 0;
    for (uint32_t link = first; link; link = counter_at(tactics_state(tactics), link)->next) {
        const Counter *counter = counter_at(tactics_state(tactics), link);
        key += trial_key(counter->name, (uint64_t)counter->value);
    }
    return key;
}

static uint64_t pending_key(const Tactics *tactics) {
    if (!tactics->announcements.count) return 0;
    uint64_t key = 0;
    EACH(const Announcement, announcement, tactics->announcements)
        key += trial_key((uint64_t)announcement->unit << 32 | announcement->ability,
                         tile_at(tactics_grid(tactics), announcement->at));
    EACH(const TacticsUnit, unit, tactics_units(tactics))
        if (unit->life == LIFE_ALIVE) key += trial_key((uint64_t)unit->id << 32 | unit->tile, (uint64_t)unit->health);
    return key | 1;
}

Trials tactics_begin_trials(Tactics *tactics, TacticsNotes *notes) {
    const State *state = tactics_state(tactics);
    uint64_t context = trial_key(state->level->index, (uint64_t)state->time / TURNS_NOTED);
    context += counters_key(tactics, tactics->base.first_counter);
    for (int32_t seat = 0; seat < state->seats.count; seat++)
        context = trial_key(context, counters_key(tactics, tactics->seat_bearers[seat].first_counter));
    return (Trials){tactics, notes, context, pending_key(tactics)};
}

static uint64_t unit_key(Tactics *tactics, const TacticsUnit *unit) {
    const Num full = unit->template->health ? unit->template->health->max : 0;
    const uint64_t band = full ? (uint64_t)(unit->health * HEALTH_BANDS / full) : 0;
    uint64_t key = (uint64_t)unit->template->definition.word << 32 | band << 8 | (uint8_t)unit->seat;
    key += counters_key(tactics, unit->bearer.first_counter);
    for (uint32_t link = unit->bearer.first_status; link; link = attachment_at(tactics_state(tactics), link)->next) {
        const Attachment *entry = attachment_at(tactics_state(tactics), link);
        const uint64_t left = (uint64_t)(entry->until + ROUNDS_IN_BAND - 1) / ROUNDS_IN_BAND;
        key = trial_key(key + (uint64_t)(entry->value + entry->shield), entry->status->definition.word | left << 32);
    }
    return key;
}

// It tells fewer units apart: not by their health, nor by what is left of their statuses.
static uint64_t rough_unit_key(Tactics *tactics, const TacticsUnit *unit) {
    uint64_t key = (uint64_t)unit->template->definition.word << 32 | (uint8_t)unit->seat;
    key += counters_key(tactics, unit->bearer.first_counter);
    for (uint32_t link = unit->bearer.first_status; link; link = attachment_at(tactics_state(tactics), link)->next)
        key += random_mix(attachment_at(tactics_state(tactics), link)->status->definition.word);
    return key;
}

uint64_t tactics_tile_kind(const Tactics *tactics, Tile tile) {
    uint64_t kind = tactics->tiles.items[tile].terrain;
    EACH_GROUND_ON(instance, tactics, tile)
        kind += trial_key(instance->ground->definition.word, (uint8_t)instance->seat);
    return kind;
}

// The words only say when an outcome may be used again, and never what it is.
static ActionScope scope_of(const Ability *ability, uint32_t depth) {
    const TacticsAbility *own = tactics_ability(ability);
    ActionScope scope = target_surrounds_aim(&ability->target) ? SCOPE_SURROUNDS : SCOPE_TARGET;
    if (phrase_tag(&ability->target) == TARGET_AREA && own->area.kind != AREA_RADIUS) scope = SCOPE_DIRECTION;
    EACH_EFFECT(effect, ability->effects, NULL) {
        if (effect_is_on_tile(effect)) scope = (ActionScope)int_max(scope, SCOPE_SURROUNDS);
        if (effect_shoves(effect)) scope = SCOPE_DIRECTION;
    }
    for (uint32_t index = 0; depth < SCOPE_DEPTH && index < ability->then.count; index++)
        scope = (ActionScope)int_max(scope, scope_of(ability->then.items[index], depth + 1));
    return scope;
}

static int32_t action_reach(UnitAction *action) {
    const TacticsAbility *ability = action->ability;
    const bool is_aimed = ability->aim != AIM_NOTHING;
    switch (phrase_tag(&ability->base.target)) {
    case TARGET_NEAR: return action->range;
    case TARGET_NEIGHBOURS: return is_aimed ? action->range : 1;
    case TARGET_AREA: break;
    default: return is_aimed ? action->range : 0;
    }
    const AreaShape *area = &ability->area;
    const int32_t size = expression_count(&action->pending.firing, &area->sizes[area->kind], TURN_LIMIT);
    if (!is_aimed) return size;
    return area->kind == AREA_RADIUS ? action->range : (int32_t)int_min(size, action->range);
}

TriedAction tactics_prepare_trial(const Trials *trials, const TacticsUnit *user, const UnitAction *action) {
    TriedAction tried = {*action, user, scope_of(&action->ability->base, 0)};
    tried.reach = action_reach(&tried.action);
    if (action->ability->aim == AIM_NOTHING) tried.scope = tried.reach ? SCOPE_POSITION : SCOPE_SURROUNDS;
    tried.key = trial_key(trials->context + action->ability->base.id, unit_key(trials->tactics, user));
    tried.rough_key = trial_key(~trials->context + action->ability->base.id, rough_unit_key(trials->tactics, user));
    return tried;
}

uint64_t tactics_approach_of(const Tactics *tactics, const TriedAction *tried, Tile from, Tile aim) {
    if (tried->scope == SCOPE_POSITION) return from;
    if (aim == NO_TILE || aim == from) return 0;
    const int32_t distance = tactics_distance(tactics, from, aim);
    if (tried->scope == SCOPE_SURROUNDS) return (uint64_t)int_min(distance, 2);
    if (tried->scope == SCOPE_DIRECTION) {
        const uint64_t side = tile_line_step(tactics_grid(tactics), aim, from, 1).first;
        return side << 8 | (uint64_t)int_min(distance, 2);
    }
    const uint64_t band = distance == 1 ? 1 : 2 + (2 * distance > tried->reach + 1);
    return tactics_tile_kind(tactics, from) << 2 | band;
}

// The unit arrives as by a step, except that the grounds leave it alone: a path's harm is counted apart.
static void stage_unit(Tactics *stage, Id id, Tile tile) {
    TacticsUnit *unit = tactics_unit(stage, id);
    if (!unit || stage->tiles.items[tile].occupant) return;
    tactics_relocate(stage, unit, tile);
    tactics_queue_unit(stage, id, TRIGGER_ENTER, 0, NULL);
    tactics_resolve(stage);
}

static Num trial_score(Tactics *tactics, int32_t seat) {
    State *state = tactics_state(tactics);
    if (state->outcome == SAND_PLAYING) return tactics_evaluate(state, seat);
    const Num win = tactics_weight(tactics, TACTICS_WIN);
    const int32_t result = state->seats.results[seat];
    if (result == SAND_VICTORY) return num_add(tactics_evaluate(state, seat), win);
    return result == SAND_DEFEAT ? num_add(tactics_evaluate(state, seat), -win) : 0;
}

// Whether the copy can be read. One that has passed a limit of the engine's only shows a bad idea.
static bool trial_is_sound(const Trials *trials, Tactics *copy) {
    const sand_result error = copy ? tactics_state(copy)->error : SAND_ERROR_MEMORY;
    if (error == SAND_ERROR_MEMORY) state_fail(tactics_state(trials->tactics), error);
    return !error;
}

static bool grounds_can_spread(const Tactics *tactics) {
    EACH(const GroundInstance, instance, tactics->grounds)
        if (instance->ground && abilities_have(&instance->ground->abilities, TRIGGER_TURN_END)) return true;
    return false;
}

static void let_grounds_spread(Tactics *copy, int32_t turns) {
    for (int32_t turn = 0; turn < turns; turn++) {
        const uint32_t newest = copy->grounds.count;
        for (uint32_t link = 1; link <= newest; link++) tactics_fire_ground(copy, link, TRIGGER_TURN_END, 0);
    }
}

Tactics *tactics_board_after_spread(const Trials *trials) {
    Tactics *tactics = trials->tactics;
    TacticsNotes *notes = trials->notes;
    if (!grounds_can_spread(tactics)) return NULL;
    const uint64_t key = trial_key(trials->context + (uint64_t)tactics_state(tactics)->time, tactics->grounds.count);
    if (key != notes->spread_key) {
        Tactics *copy = tactics_scratch_copy(notes, SCRATCH_SPREAD, tactics);
        if (!copy) return NULL;
        let_grounds_spread(copy, 1);
        notes->spread_key = key;
    }
    Tactics *spread = tactics_of(notes->scratch[SCRATCH_SPREAD]);
    return trial_is_sound(trials, spread) ? spread : NULL;
}

// One use of an action, in a staged position.
typedef struct StagedUse {
    const Trials *trials;
    Tactics *stage;
    const TriedAction *tried;
    Tile aim;
    Id target;
    SampleCounts samples;
    bool watches_grounds;  // it follows the spread of any that the action lays
    bool watches_landings; // it sees how the action changes what others have announced
    bool is_rough;         // it reads the two units alone
} StagedUse;

typedef struct UnitReading {
    Num worth, health;
    Tile tile;
} UnitReading;

typedef struct TrialReading {
    Num score;
    UnitReading target, user;
} TrialReading;

static UnitReading read_unit(Tactics *tactics, Id id) {
    const TacticsUnit *unit = tactics_unit(tactics, id);
    return unit ? (UnitReading){tactics_unit_worth(tactics, unit), unit->health, unit->tile}
                : (UnitReading){.tile = NO_TILE};
}

static TrialReading read_trial(const StagedUse *trial, Tactics *tactics) {
    const TacticsUnit *user = trial->tried->user;
    return (TrialReading){trial->is_rough ? 0 : trial_score(tactics, user->seat), read_unit(tactics, trial->target),
                          read_unit(tactics, user->id)};
}

// Gives the copy that it ran in, or NULL if the action cannot be made.
static Tactics *run_sample(const StagedUse *trial, ForcedRolls rolls, uint32_t index, uint32_t count) {
    Tactics *copy = tactics_scratch_copy(trial->trials->notes, SCRATCH_SAMPLE, trial->stage);
    const TacticsUnit *user = copy ? tactics_unit(copy, trial->tried->user->id) : NULL;
    UnitAction action;
    if (!trial_is_sound(trial->trials, copy) || !user ||
        !tactics_find_action(copy, user, trial->tried->action.ability->base.id, &action) ||
        (trial->aim != NO_TILE && !tactics_aim(copy, &action, trial->aim)))
        return NULL;
    copy->forced_rolls = rolls;
    copy->sample = (RollSample){.index = index, .count = count};
    tactics_perform_action(copy, &action);
    if (action.ability->announced) tactics_land_announced(copy, trial->tried->user->id);
    return trial_is_sound(trial->trials, copy) ? copy : NULL;
}

static bool has_moved(UnitReading before, UnitReading after) {
    return after.tile != NO_TILE && after.tile != before.tile;
}

// Adds the sample, over `divisor`, to the means.
static void add_sample(TrialOutcome *outcome, const TrialReading *before, const TrialReading *after, int64_t divisor) {
    const Num damage = before->target.health - after->target.health;
    outcome->gain += (after->score - before->score) / divisor;
    outcome->harm += (before->target.worth - after->target.worth) / divisor;
    outcome->backlash += (before->user.worth - after->user.worth) / divisor;
    outcome->damage += damage / divisor;
    outcome->most_damage = int_max(outcome->most_damage, damage);
    outcome->most_self_damage = int_max(outcome->most_self_damage, before->user.health - after->user.health);
    outcome->displaces |= has_moved(before->target, after->target) || has_moved(before->user, after->user);
}

static void land_with_middle_rolls(Tactics *copy) {
    copy->forced_rolls = ROLLS_SAMPLED;
    copy->sample = (RollSample){.count = 1};
    tactics_land_all_announced(copy);
}

// What is still to come of a position, which it plays on.
static Num aftermath(const StagedUse *trial, Tactics *copy, bool with_grounds) {
    const int32_t seat = trial->tried->user->seat;
    const Num now = trial_score(copy, seat);
    if (trial->watches_landings) land_with_middle_rolls(copy);
    if (with_grounds) let_grounds_spread(copy, SPREAD_TURNS);
    return trial_is_sound(trial->trials, copy) ? trial_score(copy, seat) - now : 0;
}

// `last` is the latest sample.
static Num gain_to_come(const StagedUse *trial, Tactics *last) {
    const bool with_grounds =
        trial->watches_grounds && last->grounds.count > trial->stage->grounds.count && grounds_can_spread(last);
    if ((!with_grounds && !trial->watches_landings) || !tactics_playing(last)) return 0;
    const Num after = aftermath(trial, last, with_grounds);
    return after - aftermath(trial, trial->stage, with_grounds);
}

static TrialOutcome run_trial(const StagedUse *trial) {
    TrialOutcome outcome = {0};
    if (!trial_is_sound(trial->trials, trial->stage) || !tactics_playing(trial->stage)) return outcome;
    const TrialReading before = read_trial(trial, trial->stage);
    uint32_t count = trial->samples.smooth;
    Tactics *copy = run_sample(trial, ROLLS_SAMPLED, 0, count);
    if (!copy) return outcome;
    outcome.is_chancy = copy->sample.draws;
    if (!outcome.is_chancy) count = 1;
    if (copy->sample.is_jumpy) count = trial->samples.jumpy;
    for (uint32_t index = 0; index < count; index++) {
        if (index || copy->sample.is_jumpy) copy = run_sample(trial, ROLLS_SAMPLED, index, count);
        if (!copy) return (TrialOutcome){0};
        const TrialReading after = read_trial(trial, copy);
        add_sample(&outcome, &before, &after, count);
    }
    if (outcome.is_chancy && !outcome.gain && !outcome.harm) {
        copy = run_sample(trial, ROLLS_HIGHEST, 0, 1);
        if (!copy) return outcome;
        const TrialReading after = read_trial(trial, copy);
        add_sample(&outcome, &before, &after, RARE_SHARE);
    }
    outcome.later = gain_to_come(trial, copy);
    return outcome;
}

// Whether the outcome would be the same at another health in the same band: nobody dies, and no healing is cut short.
static bool holds_in_band(const TrialOutcome *outcome, const TacticsUnit *user, const TacticsUnit *target) {
    return outcome->damage >= 0 && (!outcome->most_damage || outcome->most_damage < target->health) &&
           (!outcome->most_self_damage || outcome->most_self_damage < user->health);
}

static uint64_t exact_key(uint64_t key, const TacticsUnit *user, const TacticsUnit *target) {
    return trial_key(key + (uint64_t)user->health, (uint64_t)target->health);
}

static const TrialOutcome *recall_pair(const Trials *trials, uint64_t key, const TacticsUnit *user,
                                       const TacticsUnit *target) {
    const TrialOutcome *outcome = tactics_recall_trial(trials->notes, key);
    if (outcome && holds_in_band(outcome, user, target)) return outcome;
    return tactics_recall_trial(trials->notes, exact_key(key, user, target));
}

static TrialOutcome note_pair(const Trials *trials, uint64_t key, const TacticsUnit *user, const TacticsUnit *target,
                              TrialOutcome outcome) {
    const bool is_general = holds_in_band(&outcome, user, target);
    tactics_note_trial(trials->notes, trials->tactics, is_general ? key : exact_key(key, user, target), outcome);
    return outcome;
}

// Whether one of the user's side, besides itself, is next to the tile. Many games reward that.
static bool is_flanked(const Tactics *tactics, const TacticsUnit *user, Tile tile) {
    Tile around[TILE_SIDES];
    const uint32_t count = tile_neighbours(tactics_grid(tactics), tile, around);
    for (uint32_t side = 0; side < count; side++) {
        const Id id = tactics->tiles.items[around[side]].occupant;
        if (id && id != user->id && tactics_allied(tactics, user->seat, tactics_unit(tactics, id)->seat)) return true;
    }
    return false;
}

typedef struct UnitsAround {
    uint64_t key;
    bool has_ally;
} UnitsAround;

// The units near a tile, besides the user.
static UnitsAround surroundings_of(Tactics *tactics, const TacticsUnit *user, Tile centre) {
    UnitsAround near = {trial_key((uint64_t)tactics_state(tactics)->time << 32 | centre, tactics->grounds.count)};
    TileDisc disc = tile_disc(tactics_grid(tactics), centre, SURROUNDS);
    for (Tile tile; tile_disc_next(&disc, &tile);) {
        const Id id = tactics->tiles.items[tile].occupant;
        if (!id || id == user->id) continue;
        const TacticsUnit *unit = tactics_unit(tactics, id);
        near.key += trial_key(unit_key(tactics, unit) + tile, (uint64_t)unit->health);
        near.has_ally |= tactics_allied(tactics, user->seat, unit->seat);
    }
    return near;
}

static StagedUse stage_trial(const Trials *trials, const TriedAction *tried, Tile from, Tile aim,
                             const TacticsUnit *target) {
    Tactics *stage = tactics_scratch_copy(trials->notes, SCRATCH_STAGE, trials->tactics);
    if (stage) stage_unit(stage, tried->user->id, from);
    return (StagedUse){trials, stage, tried, aim, target ? target->id : 0, LASTING_SAMPLES};
}

TrialOutcome tactics_try_action(const Trials *trials, const TriedAction *tried, Tile from, Tile aim,
                                const TacticsUnit *target) {
    Tactics *tactics = trials->tactics;
    const TacticsUnit *user = tried->user;
    uint64_t key = trial_key(tried->key, tactics_approach_of(tactics, tried, from, aim));
    const bool watches_landings = trials->pending && !tried->action.ability->announced;
    if (tried->scope == SCOPE_TARGET && target && !watches_landings) {
        const uint64_t place = tactics_tile_kind(tactics, target->tile) << 1 | is_flanked(tactics, user, target->tile);
        key = trial_key(key + place, unit_key(tactics, target));
        const TrialOutcome *noted = recall_pair(trials, key, user, target);
        if (noted) return *noted;
        const StagedUse trial = stage_trial(trials, tried, from, aim, target);
        return note_pair(trials, key, user, target, run_trial(&trial));
    }
    const UnitsAround near = surroundings_of(tactics, user, aim == NO_TILE ? from : aim);
    key = trial_key(key + near.key + (target ? target->id : 0), (uint64_t)user->health);
    if (watches_landings) key = trial_key(key + from, trials->pending);
    const TrialOutcome *noted = tactics_recall_trial(trials->notes, key);
    if (noted) return *noted;
    StagedUse trial = stage_trial(trials, tried, from, aim, target);
    trial.samples = PASSING_SAMPLES;
    trial.watches_grounds = near.has_ally;
    trial.watches_landings = watches_landings;
    const TrialOutcome outcome = run_trial(&trial);
    tactics_note_trial(trials->notes, tactics, key, outcome);
    return outcome;
}

// A free tile from which the action reaches that one, or else where its user stands.
static Tile tile_in_reach(const Tactics *stage, const TriedAction *tried, Tile aim) {
    const Tile own = tried->user->tile;
    UnitAction reaching = tried->action;
    reaching.range = tried->reach;
    if (tactics_in_range(stage, &reaching, own, aim)) return own;
    TileDisc disc = tile_disc(tactics_grid(stage), aim, (int32_t)int_min(tried->reach, reaching.min_range + SURROUNDS));
    for (Tile tile; tile_disc_next(&disc, &tile);)
        if (tactics_can_stand(stage, tried->user->template, tile) && tactics_in_range(stage, &reaching, tile, aim))
            return tile;
    return own;
}

TrialOutcome tactics_try_matchup(const Trials *trials, const TriedAction *tried, const TacticsUnit *target, Tile tile) {
    Tactics *tactics = trials->tactics;
    const bool is_hurt_friend =
        tactics_allied(tactics, tried->user->seat, target->seat) && target->health < unit_max_health(tactics, target);
    const uint64_t key = trial_key(tried->rough_key + tactics_tile_kind(tactics, tile),
                                   rough_unit_key(tactics, target) << 1 | is_hurt_friend);
    const TrialOutcome *noted = tactics_recall_trial(trials->notes, key);
    // A blow that killed may have been worth more.
    if (noted && (noted->most_damage < noted->health || target->health <= noted->health)) return *noted;
    Tactics *stage = tactics_scratch_copy(trials->notes, SCRATCH_STAGE, tactics);
    if (stage) stage_unit(stage, target->id, tile);
    if (stage) stage_unit(stage, tried->user->id, tile_in_reach(stage, tried, tile));
    const Tile aim = tried->action.ability->aim == AIM_NOTHING ? NO_TILE : tile;
    const StagedUse trial = {trials, stage, tried, aim, target->id, ROUGH_SAMPLES, .is_rough = true};
    TrialOutcome outcome = run_trial(&trial);
    outcome.health = target->health;
    tactics_note_trial(trials->notes, tactics, key, outcome);
    return outcome;
}

GroundHarm tactics_ground_harm(const Trials *trials, Tactics *board, const TacticsUnit *unit, Tile tile) {
    if (!board->tiles.items[tile].first_ground) return (GroundHarm){0};
    const uint64_t key = trial_key(trials->context ^ unit_key(board, unit), tactics_tile_kind(board, tile));
    const TrialOutcome *noted = tactics_recall_trial(trials->notes, key);
    if (noted) return (GroundHarm){noted->harm, noted->damage};
    const GroundHarm harm = {tactics_step_harm(board, unit, tile, 0), tactics_standing_harm(board, unit, tile)};
    tactics_note_trial(trials->notes, trials->tactics, key,
                       (TrialOutcome){.harm = harm.entering, .damage = harm.each_round});
    return harm;
}

static Num note_gain(const Trials *trials, uint64_t key, Tactics *copy, int32_t seat) {
    const Num gain = trial_is_sound(trials, copy) ? trial_score(copy, seat) - trial_score(trials->tactics, seat) : 0;
    tactics_note_trial(trials->notes, trials->tactics, key, (TrialOutcome){gain});
    return gain;
}

Num tactics_try_harvest(const Trials *trials, const TacticsUnit *unit, const TacticsUnit *loot) {
    if (!abilities_have(&loot->template->abilities, TRIGGER_HARVEST)) return 0;
    const uint64_t key = trial_key(trials->context + unit_key(trials->tactics, unit),
                                   trial_key(loot->template->definition.word, (uint64_t)unit->health));
    const TrialOutcome *noted = tactics_recall_trial(trials->notes, key);
    if (noted) return noted->gain;
    Tactics *copy = tactics_scratch_copy(trials->notes, SCRATCH_STAGE, trials->tactics);
    if (!copy) return 0;
    copy->forced_rolls = ROLLS_SAMPLED;
    copy->sample = (RollSample){.count = 1};
    tactics_queue_harvest_abilities(copy, tactics_unit(copy, loot->id), tactics_unit(copy, unit->id));
    tactics_resolve(copy);
    return note_gain(trials, key, copy, unit->seat);
}

Num tactics_try_standing(const Trials *trials, const TacticsUnit *unit, Tile tile) {
    Tactics *tactics = trials->tactics;
    const uint64_t kind = tactics_tile_kind(tactics, tile), own_kind = tactics_tile_kind(tactics, unit->tile);
    if (kind == own_kind) return 0;
    if (!game_has_endings(tactics_state(tactics)->game) && !(unit_triggers(unit) & TRIGGER_BIT(TRIGGER_ENTER)))
        return 0;
    const uint64_t moment = trial_key((uint64_t)tactics_state(tactics)->time << 32 | unit->id, own_kind);
    const uint64_t key = trial_key(trials->context + moment, kind);
    const TrialOutcome *noted = tactics_recall_trial(trials->notes, key);
    if (noted) return noted->gain;
    Tactics *copy = tactics_scratch_copy(trials->notes, SCRATCH_STAGE, tactics);
    if (copy) stage_unit(copy, unit->id, tile);
    return note_gain(trials, key, copy, unit->seat);
}

Num tactics_try_landing(const Trials *trials, const TacticsUnit *unit, Tile tile) {
    const uint64_t key = trial_key(trials->context + trials->pending, (uint64_t)unit->id << 32 | tile);
    const TrialOutcome *noted = tactics_recall_trial(trials->notes, key);
    if (noted) return noted->gain;
    Tactics *copy = tactics_scratch_copy(trials->notes, SCRATCH_STAGE, trials->tactics);
    if (!copy) return 0;
    if (tile != unit->tile) tactics_place(copy, tactics_unit(copy, unit->id), tile);
    land_with_middle_rolls(copy);
    return note_gain(trials, key, copy, unit->seat);
}
