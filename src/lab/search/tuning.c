// The search of `tune`. For one target at a time it finds a direction in which the target lies, steps that way until it
// has passed the target, and then bisects. Small steps on all the targets at once settle what is left.
// Every setting plays the same seeds, and only as many as it takes to tell on which side of the target it is.
#include "lab/search/tuning.h"

#include <math.h>
#include <string.h>

#define SIDE_RISK 0.01
#define FIRST_STRIDE 0.125 // of the way to the end of the ranges
#define SCATTER_REACH 0.3  // of a range

enum { FIRST_GAMES = 40, GAMES_GROWTH = 2, CORNER_LIMIT = 64, HALVINGS = 12, PASSES = 2, SETTLING_ROUNDS = 12 };
enum { SCATTERED = 40, ROUND_GAMES = 100 };
enum { WELL_SHORT = 3, WIDE_MISS = 4 }; // in tolerances

static const Interval UNMEASURED = {NAN, NAN, NAN};

static bool is_stopped(const Tuning *tuning) {
    return tuning->result < 0 || tuning->space->lab->interrupted;
}

static bool same_setting(const ParameterValues *first, const ParameterValues *second) {
    return memcmp(first, second, sizeof *first) == 0;
}

// Settings that differ only in other levels' numbers share a probe.
static TuningProbe *find_probe(Tuning *tuning, const ParameterValues *asked, uint32_t target) {
    const ParameterSpace *space = tuning->space;
    ParameterValues setting = space_current(space);
    for (uint32_t parameter = 0; parameter < space->count; parameter++)
        if (parameter_reaches(space, &space->parameters[parameter], tuning->targets.items[target].setup.level))
            setting.values[parameter] = asked->values[parameter];
    EACH(TuningProbe, probe, tuning->probes) {
        if (probe->target == target && same_setting(&probe->setting, &setting)) return probe;
    }
    TuningProbe *probe = ARRAY_PUSH(NULL, tuning->probes);
    if (probe) *probe = (TuningProbe){setting, target};
    if (!probe) tuning->result = SAND_ERROR_MEMORY;
    return probe;
}

// The setting's results after at least that many games.
static TuningProbe measure(Tuning *tuning, const ParameterValues *setting, uint32_t index, uint64_t games) {
    TuningTarget *target = &tuning->targets.items[index];
    TuningProbe *probe = is_stopped(tuning) ? NULL : find_probe(tuning, setting, index);
    if (!probe) return (TuningProbe){*setting, index, .value = {target->wanted, target->wanted, target->wanted}};
    if (games > tuning->games) games = tuning->games;
    if (probe->totals.games < games) {
        tuning->result =
            space_play(tuning->space, setting, target->setup, tuning->seed, games, &probe->totals, &target->paired);
        if (!probe->first_games.games) probe->first_games = probe->totals;
        probe->value = metric_interval(target->metric, &probe->totals, target->paired, RISK);
    }
    return *probe;
}

// How far the setting is from the target, in tolerances. It plays on until it is clear on which side it lies.
static double miss_of(Tuning *tuning, const ParameterValues *setting, uint32_t index) {
    const TuningTarget *target = &tuning->targets.items[index];
    for (uint64_t games = FIRST_GAMES;; games *= GAMES_GROWTH) {
        TuningProbe probe = measure(tuning, setting, index, games);
        Interval wide = metric_interval(target->metric, &probe.totals, target->paired, SIDE_RISK);
        double miss = (probe.value.estimate - target->wanted) / target->tolerance;
        bool clear = fabs(miss) > 1 && interval_excludes(wide, target->wanted);
        if (clear || games >= tuning->games || is_stopped(tuning)) return miss;
    }
}

typedef struct TuningCandidate {
    ParameterValues setting;
    double loss;
    bool all_met;
} TuningCandidate;

// Once it has missed a target and its loss has reached `hopeless`, the other targets are not played.
static TuningCandidate candidate_at(Tuning *tuning, ParameterValues setting, double hopeless) {
    TuningCandidate candidate = {setting, 0, true};
    for (uint32_t index = 0; index < tuning->targets.count && (candidate.all_met || candidate.loss < hopeless);
         index++) {
        double miss = miss_of(tuning, &setting, index);
        candidate.loss += miss * miss;
        candidate.all_met &= fabs(miss) <= 1;
    }
    return candidate;
}

static ParameterValues with_value(ParameterValues setting, uint32_t parameter, Num value) {
    setting.values[parameter] = value;
    return setting;
}

// How far a setting moves the metric in the direction `sign`, compared with another on the same few seeds.
static double movement_of(Tuning *tuning, const ParameterValues *from, const ParameterValues *to, uint32_t target,
                          double sign) {
    Totals before = measure(tuning, from, target, FIRST_GAMES).first_games,
           after = measure(tuning, to, target, FIRST_GAMES).first_games;
    Metric metric = tuning->targets.items[target].metric;
    return sign * (metric_interval(metric, &after, false, RISK).estimate -
                   metric_interval(metric, &before, false, RISK).estimate);
}

static bool affects(Tuning *tuning, const ParameterValues *from, uint32_t parameter, uint32_t target) {
    const Parameter *range = &tuning->space->parameters[parameter];
    ParameterValues low = with_value(*from, parameter, range->low), high = with_value(*from, parameter, range->high);
    Totals first = measure(tuning, &low, target, FIRST_GAMES).first_games,
           second = measure(tuning, &high, target, FIRST_GAMES).first_games;
    bool same =
        first.steps == second.steps && first.wins.mean == second.wins.mean && first.score.mean == second.score.mean;
    for (int index = 0; index < MEASURE_LIMIT; index++)
        same &= first.measures[index].mean == second.measures[index].mean;
    return !same;
}

static bool affects_others(Tuning *tuning, const ParameterValues *from, uint32_t parameter, uint32_t target) {
    for (uint32_t other = 0; other < tuning->targets.count; other++)
        if (other != target && affects(tuning, from, parameter, other)) return true;
    return false;
}

// Each parameter at the end that helps when varied alone. `private_only` leaves alone those that affect other targets.
static ParameterValues helpful_ends(Tuning *tuning, const ParameterValues *from, uint32_t target, double sign,
                                    bool private_only) {
    ParameterValues corner = *from;
    for (uint32_t parameter = 0; parameter < tuning->space->count; parameter++) {
        if (private_only && affects_others(tuning, from, parameter, target)) continue;
        const Parameter *range = &tuning->space->parameters[parameter];
        ParameterValues low = with_value(*from, parameter, range->low),
                        high = with_value(*from, parameter, range->high);
        double down = movement_of(tuning, from, &low, target, sign),
               up = movement_of(tuning, from, &high, target, sign);
        if (fmax(down, up) > 0) corner.values[parameter] = up > down ? range->high : range->low;
    }
    return corner;
}

// A level that is never won may stay so whichever one parameter is varied, and yield only to several at once.
static ParameterValues best_corner(Tuning *tuning, const ParameterValues *from, ParameterValues best, uint32_t target,
                                   double sign) {
    uint32_t affecting[PARAMETER_LIMIT], count = 0;
    for (uint32_t parameter = 0; parameter < tuning->space->count; parameter++)
        if (affects(tuning, from, parameter, target) || !affects_others(tuning, from, parameter, target))
            affecting[count++] = parameter;
    uint32_t corners = 1U << count;
    for (uint32_t number = 0; number < corners && number < CORNER_LIMIT; number++) {
        uint64_t ends = corners <= CORNER_LIMIT ? number : random_mix(number);
        ParameterValues corner = *from;
        for (uint32_t index = 0; index < count; index++) {
            const Parameter *range = &tuning->space->parameters[affecting[index]];
            corner.values[affecting[index]] = ends >> index & 1 ? range->high : range->low;
        }
        if (movement_of(tuning, &best, &corner, target, sign) > 0) best = corner;
    }
    for (uint32_t index = 0; index < count; index++) {
        ParameterValues without = with_value(best, affecting[index], from->values[affecting[index]]);
        if (movement_of(tuning, &best, &without, target, sign) >= 0) best = without;
    }
    return best;
}

static ParameterValues far_end(Tuning *tuning, const ParameterValues *from, uint32_t target, double sign) {
    ParameterValues end = helpful_ends(tuning, from, target, sign, true);
    if (sign * miss_of(tuning, &end, target) < 0) end = helpful_ends(tuning, from, target, sign, false);
    if (sign * miss_of(tuning, &end, target) < 0) end = best_corner(tuning, from, end, target, sign);
    return end;
}

static ParameterValues along(const ParameterSpace *space, const ParameterValues *from, const ParameterValues *to,
                             double share) {
    ParameterValues setting = *from;
    for (uint32_t parameter = 0; parameter < space->count; parameter++) {
        double start = (double)from->values[parameter], end = (double)to->values[parameter];
        if (start != end)
            setting.values[parameter] = parameter_round(&space->parameters[parameter], start + share * (end - start));
    }
    return setting;
}

static ParameterValues approach(Tuning *tuning, ParameterValues from, uint32_t target) {
    double nearest = miss_of(tuning, &from, target), sign = nearest < 0 ? 1 : -1;
    if (fabs(nearest) <= 1) return from;
    ParameterValues end = far_end(tuning, &from, target, sign), best = from;
    double short_of = 0, past = INFINITY;
    for (int halvings = 0; halvings < HALVINGS && short_of < 1 && fabs(nearest) > 0.5;) {
        double share = isinf(past) ? fmax(FIRST_STRIDE, short_of * 2) : (short_of + past) / 2;
        halvings += !isinf(past);
        ParameterValues setting = along(tuning->space, &from, &end, share);
        double miss = miss_of(tuning, &setting, target);
        if (sign * miss < 0)
            short_of = share;
        else
            past = share;
        if (fabs(miss) >= fabs(nearest)) continue;
        nearest = miss;
        best = setting;
    }
    bool falls_short = isinf(past) && fabs(nearest) > 1;
    return falls_short && fabs(miss_of(tuning, &end, target)) <= fabs(nearest) ? end : best;
}

static TuningCandidate better_of(const Tuning *tuning, TuningCandidate held, TuningCandidate found) {
    bool better = found.all_met != held.all_met ? found.all_met : found.loss < held.loss;
    return better && !is_stopped(tuning) ? found : held;
}

static TuningCandidate settle(Tuning *tuning, TuningCandidate best) {
    const ParameterSpace *space = tuning->space;
    double stride = FIRST_STRIDE;
    for (int round = 0; round < SETTLING_ROUNDS && !best.all_met; round++) {
        ParameterValues start = best.setting;
        for (uint32_t move = 0; move < 2 * space->count && !best.all_met; move++) {
            uint32_t index = move / 2;
            const Parameter *parameter = &space->parameters[index];
            double step = fmax(stride * (double)(parameter->high - parameter->low), (double)parameter->step);
            Num value = parameter_round(parameter, (double)best.setting.values[index] + (move % 2 ? -step : step));
            best = better_of(tuning, best, candidate_at(tuning, with_value(best.setting, index, value), best.loss));
        }
        if (same_setting(&start, &best.setting)) stride /= 2;
    }
    return best;
}

// One more coin can buy one more piece, and the result then jumps over the target. Another parameter may reach it from
// the far side of the jump.
static TuningCandidate cross_the_jump(Tuning *tuning, TuningCandidate best, uint32_t target) {
    double miss = miss_of(tuning, &best.setting, target), nearest = INFINITY;
    ParameterValues beyond = best.setting;
    EACH(const TuningProbe, probe, tuning->probes) {
        double gap = probe->value.estimate - tuning->targets.items[target].wanted;
        if (probe->target != target || gap * miss >= 0 || fabs(gap) >= nearest) continue;
        nearest = fabs(gap);
        beyond = probe->setting;
    }
    if (fabs(miss) <= 1 || isinf(nearest)) return best;
    for (uint32_t parameter = 0; parameter < tuning->space->count; parameter++)
        if (!parameter_reaches(tuning->space, &tuning->space->parameters[parameter],
                               tuning->targets.items[target].setup.level))
            beyond.values[parameter] = best.setting.values[parameter];
    return better_of(tuning, best, settle(tuning, candidate_at(tuning, beyond, INFINITY)));
}

// Whether every setting tried, the ends of the ranges among them, fell well short of some target.
static bool is_beyond_reach(const Tuning *tuning) {
    for (uint32_t index = 0; index < tuning->targets.count; index++) {
        const TuningTarget *target = &tuning->targets.items[index];
        double least = INFINITY, most = -INFINITY;
        EACH(const TuningProbe, probe, tuning->probes) {
            if (probe->target != index) continue;
            least = fmin(least, probe->value.estimate);
            most = fmax(most, probe->value.estimate);
        }
        if (fmax(least - target->wanted, target->wanted - most) > WELL_SHORT * target->tolerance) return true;
    }
    return false;
}

// A bot's results are jagged, so a setting that meets the target may lie between two that do not. Near ones first.
static TuningCandidate scatter(Tuning *tuning, TuningCandidate best) {
    RandomStream stream = random_stream(tuning->seed, RANDOM_PICK, 0);
    ParameterValues centre = best.setting;
    for (int attempt = 1; attempt <= SCATTERED && !best.all_met; attempt++) {
        double reach = SCATTER_REACH * attempt / SCATTERED;
        ParameterValues setting = centre;
        for (uint32_t index = 0; index < tuning->space->count; index++) {
            const Parameter *parameter = &tuning->space->parameters[index];
            double offset = reach * (2 * (double)random_next(&stream) / (double)UINT64_MAX - 1);
            setting.values[index] = parameter_round(parameter, (double)centre.values[index] +
                                                                   offset * (double)(parameter->high - parameter->low));
        }
        TuningCandidate found = candidate_at(tuning, setting, 0);
        if (found.all_met) best = better_of(tuning, best, found);
    }
    return best;
}

static Interval play_all(Tuning *tuning, TuningTarget *target, const ParameterValues *setting, uint64_t seed,
                         Totals *totals) {
    if (!is_stopped(tuning))
        tuning->result =
            space_play(tuning->space, setting, target->setup, seed, tuning->games, totals, &target->paired);
    return totals->games ? metric_interval(target->metric, totals, target->paired, RISK) : UNMEASURED;
}

// A wide interval comes near any target, so it must also rule out a wide miss.
static void confirm(Tuning *tuning, TuningTarget *target) {
    uint64_t fresh = tuning->seed + tuning->games + tuning->games % 2; // pairs of seeds stay whole
    Interval value = target->confirmed = play_all(tuning, target, &tuning->best, fresh, &target->totals);
    if (!target->totals.games) return;
    double below = (target->wanted - value.low) / target->tolerance,
           above = (value.high - target->wanted) / target->tolerance;
    bool enough = tuning->games >= FIRST_GAMES, comes_near = fmin(below, above) >= -1;
    target->reached = enough && comes_near && fmax(below, above) <= WIDE_MISS;
    if (target->reached || (enough && !comes_near)) return;
    // An interval this narrow cannot both come near and allow a wide miss.
    double narrowing = (below + above) / (WIDE_MISS - 1);
    double needed = isfinite(narrowing) ? (double)tuning->games * narrowing * narrowing : 0;
    target->games_needed = ceil(fmax(needed, FIRST_GAMES) / ROUND_GAMES) * ROUND_GAMES;
}

sand_result tuning_play(Tuning *tuning) {
    EACH(TuningTarget, target, tuning->targets)
        target->before = play_all(tuning, target, NULL, tuning->seed, &(Totals){0});
    ParameterValues setting = space_current(tuning->space);
    TuningCandidate best = candidate_at(tuning, setting, INFINITY);
    uint32_t count = tuning->targets.count;
    for (uint32_t step = 0; step < PASSES * count && !best.all_met; step++) {
        setting = approach(tuning, setting, step % count);
        best = better_of(tuning, best, candidate_at(tuning, setting, best.loss));
    }
    best = settle(tuning, best);
    for (uint32_t index = 0; index < count && !best.all_met; index++) best = cross_the_jump(tuning, best, index);
    tuning->best = (is_beyond_reach(tuning) ? best : scatter(tuning, best)).setting;
    EACH(TuningTarget, target, tuning->targets) confirm(tuning, target);
    return tuning->result;
}

void tuning_free(Tuning *tuning) {
    array_free(NULL, &tuning->targets.raw);
    array_free(NULL, &tuning->probes.raw);
}
