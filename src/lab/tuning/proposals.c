// It begins with the ends of each range. Where two settings lie either side of a target, it tries between them. Failing
// that it looks further afield, and once every target is met it draws back towards the present values.
#include "lab/tuning/proposals.h"

#include <math.h>

#define EVERY_PARAMETER UINT32_MAX
#define FIRST_STEP 0.125  // of a range
#define SCATTER_REACH 0.1 // the same, and more in each round
#define EDGE_SHARE 0.05   // of a bracket; a guess nearer to its end would teach little
#define SMALLEST_RETREAT 0.04
#define FIT_SOFTENING 0.003 // keeps the nearest settings from having all the weight

enum { STEP_ROUNDS = 3, SCATTER_ROUNDS = 3, SCATTERED = 6, CORNERS_TRIED = 8, WELL_SHORT = 3, FIT_PASSES = 200 };

typedef struct ProposalRound {
    Proposer *proposer;
    const ParameterSpace *space;
    const TriedSetting *tried, *end, *leader;
} ProposalRound;

static double range_of(const ParameterSpace *space, uint32_t parameter) {
    return (double)(space->parameters[parameter].high - space->parameters[parameter].low);
}

double setting_distance(const ParameterSpace *space, const ParameterValues *first, const ParameterValues *second,
                        uint32_t parameters) {
    double sum = 0;
    for (uint32_t index = 0; index < space->count; index++)
        if (parameters >> index & 1)
            sum += fabs((double)(first->values[index] - second->values[index])) / range_of(space, index);
    return sum;
}

static const TriedSetting *find_tried(const ProposalRound *round, const ParameterValues *setting, uint32_t parameters) {
    for (const TriedSetting *tried = round->tried; tried < round->end; tried++)
        if (setting_distance(round->space, &tried->setting, setting, parameters) == 0) return tried;
    return NULL;
}

static void propose(const ProposalRound *round, ParameterValues setting) {
    Proposer *proposer = round->proposer;
    if (find_tried(round, &setting, EVERY_PARAMETER)) return;
    ParameterValues *slot = ARRAY_PUSH(NULL, proposer->proposals);
    if (slot) *slot = setting;
    proposer->failed |= !slot;
}

static ParameterValues with_value(ParameterValues setting, uint32_t parameter, Num value) {
    setting.values[parameter] = value;
    return setting;
}

static void propose_ends(const ProposalRound *round, ParameterValues from, uint32_t parameters) {
    for (uint32_t index = 0; index < round->space->count; index++) {
        if (!(parameters >> index & 1)) continue;
        propose(round, with_value(from, index, round->space->parameters[index].low));
        propose(round, with_value(from, index, round->space->parameters[index].high));
    }
}

// `base`, with those parameters that share of the way from one setting to another.
static ParameterValues blend(const ParameterSpace *space, ParameterValues base, const ParameterValues *from,
                             const ParameterValues *to, double share, uint32_t parameters) {
    for (uint32_t index = 0; index < space->count; index++) {
        if (!(parameters >> index & 1)) continue;
        double start = (double)from->values[index], end = (double)to->values[index];
        base.values[index] = start == end ? from->values[index]
                                          : parameter_round(&space->parameters[index], start + share * (end - start));
    }
    return base;
}

// How the target's miss changes when one parameter alone goes from its present value to an end of its range.
static double effect_of_end(const ProposalRound *round, uint32_t parameter, bool is_high, uint32_t target) {
    const Parameter *range = &round->space->parameters[parameter];
    ParameterValues end = with_value(round->tried->setting, parameter, is_high ? range->high : range->low);
    const TriedSetting *tried = find_tried(round, &end, EVERY_PARAMETER);
    return tried ? tried->misses[target] - round->tried->misses[target] : 0;
}

static bool ends_move(const ProposalRound *round, uint32_t parameter, uint32_t target) {
    return fabs(effect_of_end(round, parameter, false, target)) + fabs(effect_of_end(round, parameter, true, target)) >
           ROUNDING_ERROR;
}

// One that has moved no target yet may still move this one from another setting.
static uint32_t parameters_of(const ProposalRound *round, uint32_t target) {
    uint32_t parameters = round->proposer->reaching[target];
    for (uint32_t index = 0; index < round->space->count; index++)
        for (uint32_t other = 0; other < round->proposer->target_count && !ends_move(round, index, target); other++)
            if (ends_move(round, index, other)) parameters &= ~(1U << index);
    return parameters ? parameters : round->proposer->reaching[target];
}

static bool is_missed(const ProposalRound *round, uint32_t target, double allowed) {
    return fabs(round->leader->misses[target]) > allowed;
}

static bool meets_all(const ProposalRound *round, const TriedSetting *tried, double allowed) {
    for (uint32_t target = 0; target < round->proposer->target_count; target++)
        if (fabs(tried->misses[target]) > allowed) return false;
    return true;
}

// Two settings either side of a target, with room between them and nothing tried there.
typedef struct Bracket {
    const TriedSetting *near, *far; // on the leader's side, and on the other
    uint32_t parameters;
} Bracket;

static bool is_open(const ProposalRound *round, Bracket bracket) {
    const ParameterSpace *space = round->space;
    const ParameterValues *near = &bracket.near->setting, *far = &bracket.far->setting;
    ParameterValues middle = blend(space, *near, near, far, 0.5, bracket.parameters);
    if (find_tried(round, &middle, bracket.parameters)) return false;
    double width = setting_distance(space, near, far, bracket.parameters);
    for (const TriedSetting *tried = round->tried; tried < round->end; tried++) {
        double from_near = setting_distance(space, near, &tried->setting, bracket.parameters);
        double from_far = setting_distance(space, far, &tried->setting, bracket.parameters);
        if (from_near > 0 && from_far > 0 && from_near + from_far < width + ROUNDING_ERROR) return false;
    }
    return true;
}

// The narrowest and nearest to the leader. `far` is NULL if there is none.
static Bracket find_bracket(const ProposalRound *round, uint32_t target) {
    Bracket best = {.parameters = parameters_of(round, target)};
    double side = round->leader->misses[target], least = INFINITY;
    for (const TriedSetting *near = round->tried; near < round->end; near++) {
        double to_near = setting_distance(round->space, &round->leader->setting, &near->setting, best.parameters);
        for (const TriedSetting *far = round->tried; near->misses[target] * side > 0 && far < round->end; far++) {
            Bracket bracket = {near, far, best.parameters};
            double cost = to_near +
                          setting_distance(round->space, &round->leader->setting, &far->setting, best.parameters) +
                          setting_distance(round->space, &near->setting, &far->setting, best.parameters);
            if (far->misses[target] * side > 0 || cost >= least || !is_open(round, bracket)) continue;
            best = bracket;
            least = cost;
        }
    }
    return best;
}

// Where a straight line between the two would meet each target, and halfway, which is surer where the results jump.
static void propose_between(const ProposalRound *round) {
    ParameterValues guess = round->leader->setting, middle = guess;
    for (uint32_t target = 0; target < round->proposer->target_count; target++) {
        Bracket bracket = is_missed(round, target, CLOSE_MISS) ? find_bracket(round, target) : (Bracket){0};
        if (!bracket.far) continue;
        double share = bracket.near->misses[target] / (bracket.near->misses[target] - bracket.far->misses[target]);
        share = fmin(fmax(share, EDGE_SHARE), 1 - EDGE_SHARE);
        guess = blend(round->space, guess, &bracket.near->setting, &bracket.far->setting, share, bracket.parameters);
        middle = blend(round->space, middle, &bracket.near->setting, &bracket.far->setting, 0.5, bracket.parameters);
    }
    propose(round, middle);
    if (!round->proposer->is_frugal) propose(round, guess);
}

// The slopes of a plane through the leader, fitted mostly to the settings near it, by coordinate descent.
static void fit_slopes(const ProposalRound *round, uint32_t target, double *slopes) {
    const ParameterSpace *space = round->space;
    const ParameterValues *centre = &round->leader->setting;
    for (uint32_t pass = 0; pass < FIT_PASSES; pass++) {
        uint32_t varied = pass % space->count;
        double product = 0, square = 0;
        for (const TriedSetting *tried = round->tried; tried < round->end; tried++) {
            double residue = tried->misses[target] - round->leader->misses[target], offsets[PARAMETER_LIMIT];
            for (uint32_t index = 0; index < space->count; index++) {
                offsets[index] =
                    (double)(tried->setting.values[index] - centre->values[index]) / range_of(space, index);
                residue -= slopes[index] * offsets[index];
            }
            double distance = setting_distance(space, centre, &tried->setting, EVERY_PARAMETER);
            double weight = 1 / (distance * distance * distance + FIT_SOFTENING);
            product += weight * offsets[varied] * residue;
            square += weight * offsets[varied] * offsets[varied];
        }
        if (square > 0 && round->proposer->reaching[target] >> varied & 1) slopes[varied] += product / square;
    }
}

// Where targets share numbers, meeting one upsets another. This is the least move that meets all their planes at
// once (Kaczmarz).
static void propose_for_all(const ProposalRound *round) {
    const ParameterSpace *space = round->space;
    uint32_t targets = round->proposer->target_count;
    double(*slopes)[PARAMETER_LIMIT] = memory_new(NULL, targets, sizeof *slopes), move[PARAMETER_LIMIT] = {0};
    round->proposer->failed |= !slopes;
    if (!slopes) return;
    for (uint32_t target = 0; target < targets; target++) fit_slopes(round, target, slopes[target]);
    for (uint32_t pass = 0; pass < FIT_PASSES * targets; pass++) {
        const double *slope = slopes[pass % targets];
        double miss = round->leader->misses[pass % targets], steepness = 0;
        for (uint32_t index = 0; index < space->count; index++) {
            miss += slope[index] * move[index];
            steepness += slope[index] * slope[index];
        }
        for (uint32_t index = 0; steepness > 0 && index < space->count; index++)
            move[index] -= miss * slope[index] / steepness;
    }
    ParameterValues setting = round->leader->setting;
    for (uint32_t index = 0; index < space->count; index++) {
        double value = (double)setting.values[index] + fmax(fmin(move[index], 1), -1) * range_of(space, index);
        if (move[index] != 0) setting.values[index] = parameter_round(&space->parameters[index], value);
    }
    propose(round, setting);
    memory_free(NULL, slopes);
}

// The nearest setting to the leader that lies past the target, or NULL.
static const TriedSetting *nearest_past(const ProposalRound *round, uint32_t target) {
    const TriedSetting *nearest = NULL;
    double least = INFINITY;
    for (const TriedSetting *tried = round->tried; tried < round->end; tried++) {
        double distance = setting_distance(round->space, &round->leader->setting, &tried->setting, EVERY_PARAMETER);
        if (tried->misses[target] * round->leader->misses[target] > 0 || distance >= least) continue;
        nearest = tried;
        least = distance;
    }
    return nearest;
}

// A level that is never won may stay so whichever one number is varied, and yield only to several at once.
static void propose_corners(const ProposalRound *round, uint32_t target) {
    const ParameterSpace *space = round->space;
    uint32_t parameters = round->proposer->reaching[target], unknown = 0;
    ParameterValues corner = round->leader->setting;
    for (uint32_t index = 0; index < space->count; index++) {
        if (!(parameters >> index & 1)) continue;
        double side = round->leader->misses[target];
        double down = side * effect_of_end(round, index, false, target),
               up = side * effect_of_end(round, index, true, target);
        if (fmin(down, up) < 0)
            corner.values[index] = up < down ? space->parameters[index].high : space->parameters[index].low;
        if (down == 0 && up == 0) unknown |= 1U << index;
    }
    propose(round, corner);
    for (uint32_t number = 0; !round->proposer->is_frugal && unknown && number < CORNERS_TRIED; number++) {
        uint64_t ends = number | random_mix(number) * CORNERS_TRIED; // every corner of the first three
        for (uint32_t index = 0; index < space->count; index++) {
            if (!(unknown >> index & 1)) continue;
            corner.values[index] = ends & 1 ? space->parameters[index].high : space->parameters[index].low;
            ends >>= 1;
        }
        propose(round, corner);
    }
}

// One more coin can buy one more piece, and the result then jumps over the target. Another number may reach it from
// the far side of the jump. False if some target is well beyond every setting tried.
static bool propose_further(const ProposalRound *round) {
    bool is_within_reach = true;
    for (uint32_t target = 0; target < round->proposer->target_count; target++) {
        if (!is_missed(round, target, 1)) continue;
        const TriedSetting *past = nearest_past(round, target);
        uint32_t parameters = round->proposer->reaching[target];
        if (past)
            propose_ends(round,
                         blend(round->space, round->leader->setting, &past->setting, &past->setting, 0, parameters),
                         parameters);
        else
            propose_corners(round, target);
        is_within_reach &= past || !is_missed(round, target, WELL_SHORT);
    }
    return is_within_reach;
}

static ParameterValues moved_by(const ParameterSpace *space, ParameterValues setting, uint32_t index, double share) {
    const Parameter *parameter = &space->parameters[index];
    double step = copysign(fmax(fabs(share) * range_of(space, index), (double)parameter->step), share);
    return with_value(setting, index, parameter_round(parameter, (double)setting.values[index] + step));
}

// A bot's results are jagged, so a setting that meets the targets may lie between two that do not.
static void propose_nearby(const ProposalRound *round) {
    Proposer *proposer = round->proposer;
    while (!proposer->proposals.count && proposer->step_rounds < STEP_ROUNDS) {
        double step = FIRST_STEP / pow(2, proposer->step_rounds++);
        for (uint32_t move = 0; move < 2 * round->space->count; move++)
            propose(round, moved_by(round->space, round->leader->setting, move / 2, move % 2 ? -step : step));
    }
    while (!proposer->proposals.count && proposer->scatter_rounds++ < SCATTER_ROUNDS) {
        for (int attempt = 0; attempt < SCATTERED; attempt++) {
            ParameterValues setting = round->leader->setting;
            for (uint32_t index = 0; index < round->space->count; index++) {
                double offset = 2 * (double)random_next(&proposer->random) / (double)UINT64_MAX - 1;
                setting = moved_by(round->space, setting, index, offset * SCATTER_REACH * proposer->scatter_rounds);
            }
            propose(round, setting);
        }
    }
}

// A smaller change may meet the targets too: with one number left alone, or nearer to the last setting that missed.
static void propose_retreat(const ProposalRound *round) {
    const ParameterSpace *space = round->space;
    const ParameterValues *leader = &round->leader->setting, *present = &round->tried->setting, *missing = present;
    for (uint32_t index = 0; index < space->count; index++)
        propose(round, with_value(*leader, index, present->values[index]));
    double change = setting_distance(space, leader, present, EVERY_PARAMETER), gap = change;
    for (const TriedSetting *tried = round->tried; tried < round->end; tried++) {
        double distance = setting_distance(space, leader, &tried->setting, EVERY_PARAMETER);
        if (distance >= gap || meets_all(round, tried, CLOSE_MISS) ||
            setting_distance(space, &tried->setting, present, EVERY_PARAMETER) >= change)
            continue;
        missing = &tried->setting;
        gap = distance;
    }
    if (gap > SMALLEST_RETREAT * (round->proposer->is_frugal ? 2 : 1))
        propose(round, blend(space, *leader, leader, missing, 0.5, EVERY_PARAMETER));
}

void propose_settings(Proposer *proposer, const TriedSetting *tried, uint32_t count, const TriedSetting *leader) {
    const ProposalRound round = {proposer, proposer->space, tried, count ? tried + count : tried, leader};
    proposer->proposals.count = 0;
    proposer->rounds++;
    if (!leader) {
        propose(&round, space_current(proposer->space));
        return;
    }
    if (leader == tried && meets_all(&round, leader, 1)) return;
    propose_ends(&round, tried->setting, EVERY_PARAMETER);
    if (proposer->proposals.count) return;
    if (!meets_all(&round, leader, CLOSE_MISS)) {
        propose_between(&round);
        if (proposer->target_count > 1 && proposer->space->count > 1 && !meets_all(&round, leader, 1))
            propose_for_all(&round);
    }
    if (proposer->proposals.count) return;
    if (meets_all(&round, leader, 1))
        propose_retreat(&round);
    else if (propose_further(&round) && !proposer->is_frugal)
        propose_nearby(&round);
}
