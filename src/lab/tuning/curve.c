// Plays a curve, and finds where it crosses a half.
#include "lab/tuning/curve.h"

#include <assert.h>
#include <math.h>

#define HALF 0.5

enum { REFINEMENTS = 4 };

SweepAxis axis_of(const Parameter *parameter, uint32_t points) {
    assert(points >= 2 && points <= POINT_LIMIT);
    SweepAxis axis = {0};
    for (uint32_t index = 0; index < points; index++) {
        Num value = parameter_round(parameter, (double)parameter->low +
                                                   (double)(parameter->high - parameter->low) * index / (points - 1));
        if (index == 0 || index == points - 1) value = index ? parameter->high : parameter->low;
        if (!axis.count || value != axis.values[axis.count - 1]) axis.values[axis.count++] = value;
    }
    return axis;
}

static sand_result play_point(CurvePoint *point, const SweepPlan *sweep, ParameterValues setting, Setup setup, Num at) {
    *point = (CurvePoint){.at = at};
    setting.values[0] = at;
    sand_result result =
        space_play(sweep->space, &setting, setup, sweep->seed, sweep->games, sweep->with_margin, &point->results);
    point->win_rate = totals_win_rate(&point->results.totals, point->results.paired, RISK);
    return result;
}

static bool is_above(const CurvePoint *point) {
    return point->win_rate.estimate >= HALF;
}

// Noise can make a curve cross several times. This is the point after the crossing that best divides it, or 0.
static uint32_t best_crossing(const SweepCurve *curve) {
    double total = 0, before = 0, best = -1;
    uint32_t found = 0;
    for (uint32_t index = 0; index < curve->count; index++) total += curve->points[index].win_rate.estimate - HALF;
    for (uint32_t index = 1; index < curve->count; index++) {
        const CurvePoint *left = &curve->points[index - 1], *right = left + 1;
        before += left->win_rate.estimate - HALF;
        double contrast = fabs(total - 2 * before);
        if (is_above(left) == is_above(right) || contrast <= best) continue;
        best = contrast;
        found = index;
    }
    return found;
}

static void narrow_half(Interval *half, const CurvePoint *point, bool on_left, bool left_is_above) {
    if (!interval_excludes(point->win_rate, HALF) || is_above(point) != (on_left == left_is_above)) return;
    double at = (double)point->at / NUM_ONE;
    if (on_left)
        half->low = fmax(half->low, at);
    else
        half->high = fmin(half->high, at);
}

static sand_result find_half(SweepCurve *curve, const SweepPlan *sweep, ParameterValues setting, Setup setup) {
    uint32_t crossing = best_crossing(curve);
    if (!crossing) return SAND_OK;
    CurvePoint left = curve->points[crossing - 1], right = curve->points[crossing], middle;
    Interval half = {NAN, NAN, NAN};
    for (uint32_t index = 0; index < curve->count; index++)
        narrow_half(&half, &curve->points[index], index < crossing, is_above(&left));
    for (int step = 0; sweep->refine && step < REFINEMENTS; step++) {
        Num at = parameter_round(&sweep->space->parameters[0], (double)(left.at + right.at) / 2);
        if (at <= left.at || at >= right.at) break;
        sand_result result = play_point(&middle, sweep, setting, setup, at);
        if (result < 0) return result;
        if (sweep->space->lab->interrupted) break;
        bool on_left = is_above(&middle) == is_above(&left);
        narrow_half(&half, &middle, on_left, is_above(&left));
        if (on_left)
            left = middle;
        else
            right = middle;
    }
    double share = (HALF - left.win_rate.estimate) / (right.win_rate.estimate - left.win_rate.estimate);
    half.estimate = round((double)left.at + share * (double)(right.at - left.at)) / NUM_ONE;
    curve->half = half;
    curve->has_half = true;
    return SAND_OK;
}

sand_result curve_play(SweepCurve *curve, const SweepPlan *sweep, ParameterValues setting, Setup setup) {
    curve->count = 0;
    curve->has_half = false;
    for (uint32_t index = 0; index < sweep->axis.count && !sweep->space->lab->interrupted; index++) {
        sand_result result = play_point(&curve->points[index], sweep, setting, setup, sweep->axis.values[index]);
        if (result < 0) return result;
        curve->count += curve->points[index].results.totals.games > 0;
    }
    return find_half(curve, sweep, setting, setup);
}
