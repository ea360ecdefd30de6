// The first half of the damage pipeline: rolls, output and splash.
#include "rulesets/defense/rules/combat/hits.h"
#include "rulesets/defense/rules/combat/search.h"
#include "rulesets/defense/rules/units/stats.h"

enum { REQUEST_LIMIT = 16 * ENTITY_LIMIT }; // in one step

uint64_t battle_draw(Battle *battle, Unit *roller, RandomPurpose purpose) {
    if (roller) return unit_draw(battle, roller, purpose);
    return random_draw(battle->state.seed, purpose, key_of(KEY_LEVEL, 0), battle->draws++);
}

static Num bounded(Firing *firing, const Expression *expression, Num most) {
    return int_clamp(expression_value(firing, expression), 0, most);
}

DamageValues damage_values(Firing *firing, const Damage *damage) {
    DamageValues values = damage->values;
    if (damage->is_constant) return values;
    values.min = bounded(firing, &damage->base.min, NUM_LIMIT);
    values.max = int_max(values.min, bounded(firing, &damage->base.max, NUM_LIMIT));
    values.pierce = bounded(firing, &damage->base.pierce, NUM_ONE);
    values.radius = bounded(firing, &damage->radius, COORDINATE_LIMIT);
    values.edge = bounded(firing, &damage->edge, NUM_ONE);
    if (damage->non_lethal) values.min_health = int_max(1, bounded(firing, &damage->survival_health, NUM_LIMIT));
    return values;
}

static ALWAYS_INLINE DamageValues attack_damage_values(Battle *battle, const Attack *attack, Id attacker, int32_t seat,
                                                       Id target) {
    if (attack->damage.is_constant) return attack->damage.values;
    Firing firing = attack_firing(battle, attacker, seat, target);
    return damage_values(&firing, &attack->damage);
}

static ALWAYS_INLINE Strike strike_with(Battle *battle, Unit *attacker, const Attack *attack, DamageValues values) {
    return (Strike){.values = values,
                    .output = unit_output(battle, attacker),
                    .bonus = unit_damage_bonus(battle, attacker),
                    .seat = attacker->seat,
                    .layers = attack_layers(attack),
                    .roller = attacker,
                    .request = {.source = attacker->id, .credit = attacker->template, .attack = attack}};
}

Strike strike_on(Battle *battle, Unit *attacker, const Attack *attack, Id target) {
    return strike_with(battle, attacker, attack,
                       attack_damage_values(battle, attack, attacker->id, attacker->seat, target));
}

Strike strike_of_projectile(Battle *battle, Unit *projectile) {
    const Attack *attack = template_attack(projectile->origin, projectile->attack);
    return (Strike){
        .values = attack_damage_values(battle, attack, projectile->owner, projectile->seat, projectile->target),
        .output = projectile->output,
        .bonus = projectile->bonus,
        .seat = projectile->seat,
        .layers = attack->targets,
        .roller = projectile,
        .request = {
            .source = projectile->owner, .credit = projectile->origin, .attack = attack, .projectile = projectile->id}};
}

static ALWAYS_INLINE Num roll(Battle *battle, const Strike *strike) {
    const DamageValues *values = &strike->values;
    if (values->is_exact) {
        if (values->min == values->max) return values->min;
        return damage_roll_evenly(values->min, values->max, battle_draw(battle, strike->roller, RANDOM_DAMAGE));
    }
    if (values->min == values->max) return NUM(num_to_int(values->min, ROUND_UP));
    return damage_roll(values->min, values->max, battle_draw(battle, strike->roller, RANDOM_DAMAGE));
}

static ALWAYS_INLINE void request(Battle *battle, const Strike *strike, Id victim, Num amount) {
    if (battle->requests.count >= REQUEST_LIMIT) state_fail(&battle->state, SAND_ERROR_LIMIT);
    DamageRequest *request = battle->state.error ? NULL : BATTLE_PUSH(battle, battle->requests);
    if (!request) return;
    const DamageRequest *asked = &strike->request;
    *request =
        (DamageRequest){.victim = victim,
                        .source = asked->source,
                        .credit = asked->credit,
                        .amount = asked->projectile && !strike->values.is_exact ? int_max(amount, NUM_ONE) : amount,
                        .pierce = strike->values.pierce,
                        .min_health = strike->values.min_health,
                        .kind = strike->values.kind,
                        .mode = strike->values.mode,
                        .ability = asked->ability,
                        .is_reaction = asked->is_reaction,
                        .is_pulse = asked->is_pulse,
                        .can_miss = asked->attack && !strike->values.radius,
                        .projectile = asked->projectile,
                        .attack = asked->attack,
                        .root = battle->root_request};
}

// The same as splash_amount below, but not rounded to whole points.
static Num exact_splash_amount(const Strike *strike, Num rolled, Num q) {
    const DamageValues *values = &strike->values;
    Num base = values->falloff == FALLOFF_ROLLED ? rolled : values->max;
    if (values->falloff == FALLOFF_ENDPOINTS) base -= num_mul(values->max - values->min, q);
    const Num share = NUM_ONE - num_mul(NUM_ONE - values->edge, q);
    return num_mul(num_mul(int_clamp(base + strike->bonus, 0, NUM_LIMIT), share), strike->output);
}

// ceil(base x (1 - (1 - edge) x q) x output), with nothing rounded before that.
static Num splash_amount(const Strike *strike, Num rolled, Num q) {
    if (strike->values.is_exact) return exact_splash_amount(strike, rolled, q);
    const DamageValues *values = &strike->values;
    Num base = values->falloff == FALLOFF_ROLLED ? rolled : values->max;
    if (values->falloff == FALLOFF_ENDPOINTS)
        base = NUM(num_to_int(values->max - int_scale(values->max - values->min, q, NUM_ONE, ROUND_UP), ROUND_DOWN));
    base = int_clamp(base + strike->bonus, 0, NUM_LIMIT);
    const int64_t share = NUM_ONE * NUM_ONE - (NUM_ONE - values->edge) * q;
    if (share == NUM_ONE * NUM_ONE) return num_mul_whole(base, strike->output, ROUND_UP);
    const int64_t points = int_scale(base, share * strike->output, NUM_ONE * NUM_ONE * NUM_ONE * NUM_ONE, ROUND_UP);
    return NUM(int_min(points, NUM_LIMIT / NUM_ONE));
}

static void splash(Battle *battle, const Strike *strike, Point at) {
    const DamageValues *values = &strike->values;
    const Num rolled = values->falloff == FALLOFF_ROLLED ? roll(battle, strike) : 0;
    const Ellipse area = battle_ellipse(battle, at, values->radius);
    const bool is_even = values->falloff != FALLOFF_ENDPOINTS && values->edge == NUM_ONE;
    const Num at_centre = splash_amount(strike, rolled, 0);
    search_side(battle, strike->seat == SEAT_ENEMY ? SEAT_PLAYER : SEAT_ENEMY, &area, with_concealed(strike->layers));
    const Attack *attack = strike->request.attack;
    if (attack && attack->where.count) found_keep_qualified(battle, attack, strike->request.source, strike->seat);
    EACH(const FoundUnit, candidate, battle->found)
        request(battle, strike, candidate->id,
                is_even ? at_centre : splash_amount(strike, rolled, ellipse_share(&area, candidate->at)));
}

static ALWAYS_INLINE Num single_amount(const Strike *strike, Num rolled) {
    if (strike->output == NUM_ONE && !strike->bonus) return rolled;
    const Num amount = int_clamp(rolled + strike->bonus, 0, NUM_LIMIT);
    return strike->values.is_exact ? num_mul(amount, strike->output) : num_mul_whole(amount, strike->output, ROUND_UP);
}

// A roll lies above its minimum and is then rounded up, so 4 to 6 gives 5 or 6.
Point damage_roll_range(const DamageValues *values) {
    if (values->is_exact) return (Point){values->min, values->max};
    const Num above_min = int_min(values->min + 1, values->max);
    return (Point){NUM(num_to_int(above_min, ROUND_UP)), NUM(num_to_int(values->max, ROUND_UP))};
}

Point strike_extremes(const Strike *strike) {
    const Point rolls = damage_roll_range(&strike->values);
    const Num least = strike->request.attack->projectile && !strike->values.is_exact ? NUM_ONE : 0;
    const Num low = strike->values.radius ? splash_amount(strike, rolls.x, NUM_ONE) : single_amount(strike, rolls.x);
    const Num high = strike->values.radius ? splash_amount(strike, rolls.y, 0) : single_amount(strike, rolls.y);
    return (Point){int_max(low, least), int_max(high, least)};
}

void strike_land(Battle *battle, const Strike *strike, Id victim, Point at) {
    if (strike->values.radius) {
        splash(battle, strike, at);
    } else if (victim) {
        request(battle, strike, victim, single_amount(strike, roll(battle, strike)));
    }
}

// Here the strike stays in registers.
void strike_one(Battle *battle, Unit *attacker, const Attack *attack, Id victim) {
    assert(attack_hits_one(attack));
    const Strike strike = strike_with(battle, attacker, attack, attack->damage.values);
    request(battle, &strike, victim, single_amount(&strike, roll(battle, &strike)));
}
