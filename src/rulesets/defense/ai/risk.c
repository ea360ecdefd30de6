// What towers would do to each threat, and the risk that is left.
#include "rulesets/defense/ai/notes.h"
#include "rulesets/defense/rules/abilities/firing.h"

enum { RISK_SCALE = 1000 };
#define HELP_SHARE NUM_PERCENT(70) // of all the firepower, that bears on an enemy where it is delayed
#define DEFAULT_REACH NUM(3)

static Num base_reach(const Template *template) {
    if (template->ranged) return template->ranged->range;
    return template->barracks ? template->barracks->rally_range : DEFAULT_REACH;
}

static void rate_ability(const Counsel *counsel, Rating *rating) {
    Battle *battle = counsel->battle;
    const Ability *ability = rating->part;
    const Num reach = ability_reach(battle, ability, rating->rank);
    const Num rate = ability_rate(battle, rating->template, ability, rating->rank);
    const bool follows_attack = ability_trigger(ability) == TRIGGER_HIT || ability_trigger(ability) == TRIGGER_KILL;
    if (reach && !follows_attack) rating->reach = reach;
    for (uint32_t i = 0; i < counsel->notes->threat_count; i++) {
        const Threat *threat = &counsel->notes->threats[i];
        const Attack *attack = follows_attack ? rating->template->ranged : NULL;
        if (attack && !(attack->targets & (threat->template->flying ? LAYER_FLYING : LAYER_GROUND))) continue;
        const Punch punch = firing_worth(battle, rating->template, ability, rating->rank, threat);
        rating->punches[i] = (Punch){num_mul(punch.damage, rate), num_mul(punch.delay, rate)};
    }
}

// The part is the template's ranged attack, its barracks or one of its abilities.
static const Rating *rating_of(const Counsel *counsel, const Template *template, const void *part, int32_t rank) {
    Notes *notes = counsel->notes;
    for (uint32_t i = 0; i < notes->ratings_made && i < RATING_LIMIT; i++) {
        const Rating *known = &notes->ratings[i];
        if (known->part == part && known->template == template && known->rank == rank) return known;
    }
    Rating *rating = &notes->ratings[notes->ratings_made++ % RATING_LIMIT];
    *rating = (Rating){template, part, rank, base_reach(template), NUM_LIMIT, {{0}}};
    if (part == template->ranged) {
        for (uint32_t i = 0; i < notes->threat_count; i++)
            rating->punches[i] = attack_worth(counsel->battle, template, part, &notes->threats[i]);
    } else if (part == template->barracks) {
        // Soldiers stand in one place, wherever in its range that is.
        rating->reach = template->barracks->rally_range;
        rating->most_cover = 3 * template->barracks->soldier->soldier->intercept;
        for (uint32_t i = 0; i < notes->threat_count; i++)
            rating->punches[i] = soldiers_worth(counsel->battle, part, &notes->threats[i]);
    } else {
        rate_ability(counsel, rating);
    }
    return rating;
}

// The seconds for which some of a file are on a length of its route.
static Num seconds_exposed(const Threat *threat, Num length) {
    const Num crossing = num_div(length, threat->speed);
    return num_add(crossing, num_mul(threat->count - NUM_ONE, int_min(threat->interval, crossing)));
}

// The sign is 1 to add the part and -1 to take it away.
static void tolls_change(const Counsel *counsel, Tolls *tolls, const Rating *rating, Point at, int32_t sign) {
    const Attack *attack = rating->part == rating->template->ranged ? rating->part : NULL;
    Covers outer, inner;
    covers_open(&outer, at, rating->reach);
    covers_open(&inner, at, attack ? attack->min_range : 0);
    for (uint32_t i = 0; i < counsel->notes->threat_count; i++) {
        const Threat *threat = &counsel->notes->threats[i];
        const Punch punch = rating->punches[i];
        if (!punch.damage && !punch.delay) continue;
        Num length = int_min(threat_cover(counsel, &outer, threat), rating->most_cover);
        if (inner.reach) length -= threat_cover(counsel, &inner, threat);
        if (length <= 0) continue;
        const Num seconds = seconds_exposed(threat, length);
        Toll *toll = &tolls->against[i];
        toll->damage = num_add(toll->damage, sign * num_mul(punch.damage, seconds));
        toll->delay = num_add(toll->delay, sign * num_mul(punch.delay, seconds));
        toll->firepower = num_add(toll->firepower, sign * punch.damage);
    }
}

void tolls_change_ability(const Counsel *counsel, Tolls *tolls, const Template *template, const Ability *ability,
                          int32_t rank, Point at, int32_t sign) {
    const uint32_t ranks = defense_ability(ability)->ranks.count;
    if (rank || !ranks)
        tolls_change(counsel, tolls, rating_of(counsel, template, ability, (int32_t)int_min(rank, ranks)), at, sign);
}

void tolls_change_tower(const Counsel *counsel, Tolls *tolls, const Template *template, Id ranked, Point at,
                        int32_t sign) {
    if (template->ranged) tolls_change(counsel, tolls, rating_of(counsel, template, template->ranged, 0), at, sign);
    if (template->barracks) tolls_change(counsel, tolls, rating_of(counsel, template, template->barracks, 0), at, sign);
    EACH(const Ability *const, ability, template->abilities) {
        const Talent *talent = ranked ? talent_named(counsel->battle, ranked, (*ability)->id) : NULL;
        tolls_change_ability(counsel, tolls, template, *ability, talent ? talent->rank : 0, at, sign);
    }
}

// The damage that a threat needs over the damage that it would take. The margin keeps it finite with no towers.
static int64_t strain_of(const Threat *threat, const Toll *toll, int64_t scale) {
    const Num extra_seconds = num_div(toll->delay, threat->count);
    const Num damage = toll->damage + num_mul(num_mul(extra_seconds, HELP_SHARE), toll->firepower);
    return int_scale(threat->need, scale, int_max(damage, 0) + threat->need / 4 + 1, ROUND_DOWN);
}

// It falls ever more slowly as one threat is outgunned, so the weakest point of the defence draws the gold.
int64_t tolls_risk(const Notes *notes, const Tolls *tolls) {
    int64_t risk = 0;
    for (uint32_t i = 0; i < notes->threat_count; i++)
        risk += strain_of(&notes->threats[i], &tolls->against[i], notes->threats[i].weight * RISK_SCALE);
    return risk;
}

// A wave's files are partly spread out in time, so their strains add up to about twice the truth.
Num wave_strain(const Notes *notes, int32_t wave) {
    Num strain = 0;
    for (uint32_t i = 0; i < notes->threat_count; i++)
        if (notes->threats[i].wave == wave) strain += strain_of(&notes->threats[i], &notes->tolls.against[i], NUM_ONE);
    return strain / 2;
}
