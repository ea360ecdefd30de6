// The charts and findings of a tower defence level.
#include "rulesets/defense/analysis/tally.h"

#include "rulesets/defense/words.h"

#include <math.h>

// What is worth a designer's attention.
#define WAVE_SHARE 0.45 // of all lives lost
#define ENEMY_SHARE 0.6 // the same
#define LEAST_SHARE 0.15
#define BARGAIN_RATIO 1.5 // a line's share of damage, over its share of gold
#define WASTE_RATIO 0.4
#define HOARD_SHARE 0.4 // of the gold, unspent at the end

enum { FEWEST_WAVES = 3 }; // in fewer, some wave has to take a large share

typedef struct Reading {
    const DefensePlan *plan;
    const DefenseTally *tally;
    const TemplateTally *templates;
    const WaveTally *waves;
    const Totals *totals;
    Report *report;
    uint32_t wave_count;
    Amounts all, towers;
} Reading;

static const char *id_of(const Reading *reading, uint32_t number) {
    return reading->plan->template_at[number]->definition.id;
}

static double lives_lost(const Reading *reading, const WaveTally *wave) {
    return wave->sum.lives / NUM_ONE / (double)reading->totals->games;
}

static double unspent_gold(const Reading *reading, const WaveTally *wave) {
    (void)reading;
    return wave->sum.started > 0 ? wave->sum.gold / NUM_ONE / wave->sum.started : NAN;
}

static double defeats(const Reading *reading, const WaveTally *wave) {
    return (double)wave->defeats / (double)reading->totals->games;
}

static void chart_waves(const Reading *reading, Series series, double (*value)(const Reading *, const WaveTally *)) {
    double *values = arena_new(&reading->report->arena, reading->wave_count, sizeof *values);
    if (!values) return;
    for (uint32_t place = 0; place < reading->wave_count; place++)
        values[place] = value(reading, &reading->waves[place]);
    series.axis = "wave";
    series.first = 1;
    series.count = reading->wave_count;
    series.values = values;
    report_series(reading->report, series);
}

static void chart(const Reading *reading) {
    bool dull = reading->totals->games == 1 || !reading->totals->outcomes[SAND_VICTORY];
    double stars[MOST_STARS + 1];
    for (int count = 0; count <= MOST_STARS; count++)
        stars[count] = (double)reading->tally->stars[count] / (double)reading->totals->games;
    report_series(reading->report, (Series){"games_by_stars", "games", "stars", FORMAT_SHARE, .json_only = dull,
                                            .count = MOST_STARS + 1, .values = stars});
    chart_waves(reading, (Series){"lives_lost_by_wave", "lives lost"}, lives_lost);
    chart_waves(reading, (Series){"unspent_gold_by_wave", "unspent gold"}, unspent_gold);
    chart_waves(reading, (Series){"defeats_by_wave", "defeats", .format = FORMAT_SHARE, .json_only = true}, defeats);
}

static const Column LINES[] = {{"uses", "a game", FORMAT_NUMBER},
                               {"gold_share", "gold", FORMAT_SHARE_BAR},
                               {"damage_share", "damage", FORMAT_SHARE_BAR},
                               {"value", NULL, FORMAT_NUMBER}};
static const Column ENEMIES[] = {{"lives_share", "lives lost", FORMAT_SHARE_BAR}};
const Table towers_table = {"towers", "tower", .column_count = COUNT_OF(LINES), .columns = LINES};
const Table enemies_table = {"enemies", "enemy", .column_count = COUNT_OF(ENEMIES), .columns = ENEMIES};

static void tabulate_line(const Reading *reading, uint32_t number, const char *id) {
    const TemplateTally *line = &reading->templates[number];
    const Template *template = reading->plan->template_at[number];
    const bool is_tower = is_tower_line(reading->plan, number);
    Value values[] = {
        template && !template->hero ? value_about(mean_interval(&line->uses, RISK)) : value_of(NAN),
        is_tower || line->sum.gold > 0 ? value_about(share_interval(&line->gold, RISK)) : value_of(NAN),
        value_about(share_interval(&line->damage, RISK)),
        is_tower ? value_within(share_ratio_interval(&line->worth, RISK)) : value_of(NAN),
    };
    report_row(reading->report, id, values);
}

static void tabulate(const Reading *reading) {
    const DefensePlan *plan = reading->plan;
    report_table(reading->report, towers_table);
    for (int towers = 1; towers >= 0; towers--)
        for (uint32_t number = 1; number < plan->templates; number++)
            if (plan->line_of[number] == number && is_tower_line(plan, number) == towers)
                tabulate_line(reading, number, id_of(reading, number));
    if (reading->templates[0].sum.damage > 0) tabulate_line(reading, 0, "(other)");

    Table enemies = enemies_table;
    if (reading->totals->games > 1) enemies.title = NULL;
    report_table(reading->report, enemies);
    for (uint32_t number = 1; number < plan->templates; number++) {
        Value share = value_about(share_interval(&reading->templates[number].lives, RISK));
        if (share.interval.estimate > 0) report_row(reading->report, id_of(reading, number), &share);
    }
}

typedef struct WaveName {
    char text[NUM_TEXT_SIZE];
} WaveName;

static WaveName wave_name(uint32_t place) {
    WaveName name;
    num_format(NUM(place + 1), name.text);
    return name;
}

static void cue_wave(const Reading *reading, uint32_t place) {
    report_cue(reading->report, (Cue){EVENT_WAVE_STARTED, .index = (int32_t)place + 1});
}

static void cue_template(const Reading *reading, Word kind, uint32_t number) {
    report_cue(reading->report, (Cue){kind, reading->plan->template_at[number]->definition.word});
}

static void judge_difficulty(const Reading *reading) {
    const Totals *totals = reading->totals;
    if (totals->outcomes[SAND_VICTORY] == totals->games && reading->all.lives == 0)
        report_finding(reading->report, "no_lives_lost", NULL, reading->tally->first_seed, "no game loses a life");
    if (totals->outcomes[SAND_VICTORY] || !totals->outcomes[SAND_DEFEAT] || reading->plan->level->repeat_from) return;
    uint32_t worst = 0;
    for (uint32_t place = 0; place < reading->wave_count; place++)
        if (reading->waves[place].defeats > reading->waves[worst].defeats) worst = place;
    WaveName wave = wave_name(worst);
    report_finding(reading->report, "never_won", wave.text, reading->waves[worst].defeat_seed,
                   "no game is won; %.0f%% are lost in wave %s", 100 * defeats(reading, &reading->waves[worst]),
                   wave.text);
    cue_wave(reading, worst);
}

static void judge_leaks(const Reading *reading) {
    for (uint32_t place = 0; place < reading->wave_count && reading->wave_count >= FEWEST_WAVES; place++) {
        const WaveTally *wave = &reading->waves[place];
        double share = share_of(wave->sum.lives, reading->all.lives);
        if (share < WAVE_SHARE) continue;
        report_finding(reading->report, "costly_wave", wave_name(place).text, wave->leaks.seed,
                       "wave %s takes %.0f%% of all lives lost", wave_name(place).text, 100 * share);
        cue_wave(reading, place);
    }
    for (uint32_t number = 1; number < reading->plan->templates && reading->plan->enemy_kinds > 1; number++) {
        const TemplateTally *enemy = &reading->templates[number];
        double share = share_of(enemy->sum.lives, reading->all.lives);
        if (share < ENEMY_SHARE) continue;
        report_finding(reading->report, "costly_enemy", id_of(reading, number), enemy->leaks.seed,
                       "%s takes %.0f%% of all lives lost", id_of(reading, number), 100 * share);
        cue_template(reading, EVENT_LEAKED, number);
    }
}

static void judge_line(const Reading *reading, uint32_t number) {
    const TemplateTally *line = &reading->templates[number];
    const char *id = id_of(reading, number);
    double damage = share_of(line->sum.damage, reading->towers.damage);
    double gold = share_of(line->sum.gold, reading->towers.gold);
    if (line->sum.uses == 0)
        report_finding(reading->report, "never_built", id, reading->tally->first_seed, "never built: %s", id);
    else if (gold > 0 && damage >= BARGAIN_RATIO * gold && damage >= gold + LEAST_SHARE)
        report_finding(reading->report, "bargain", id, line->bargain.seed,
                       "%s deals %.0f%% of tower damage for %.0f%% of the gold", id, 100 * damage, 100 * gold);
    else if (reading->towers.damage > 0 && gold >= LEAST_SHARE && damage <= WASTE_RATIO * gold)
        report_finding(reading->report, "poor_value", id, line->waste.seed,
                       "%s takes %.0f%% of the gold for %.0f%% of tower damage", id, 100 * gold, 100 * damage);
    else
        return;
    cue_template(reading, EVENT_TOWER_BUILT, number);
}

// Only upgrades of towers that were there to upgrade.
static void judge_upgrades(const Reading *reading) {
    const DefensePlan *plan = reading->plan;
    Buffer ids = {0};
    for (uint32_t number = 1; number < plan->templates; number++) {
        uint32_t parent = plan->parent_of[number];
        if (parent && plan->template_at[number]->tower && reading->templates[parent].sum.uses > 0 &&
            reading->templates[number].sum.uses == 0)
            buffer_printf(&ids, "%s%s", ids.size ? ", " : "", id_of(reading, number));
    }
    if (ids.size)
        report_finding(reading->report, "never_upgraded", ids.data, reading->tally->first_seed, "never upgraded to: %s",
                       ids.data);
    buffer_free(&ids);
}

static void judge_spending(const Reading *reading) {
    const DefensePlan *plan = reading->plan;
    for (uint32_t number = 1; number < plan->templates; number++)
        if (is_tower_line(plan, number)) judge_line(reading, number);
    judge_upgrades(reading);
    for (uint32_t number = 1; number < plan->templates; number++)
        if (plan->line_of[number] == number && plan->template_at[number]->spell &&
            reading->templates[number].sum.uses == 0)
            report_finding(reading->report, "never_cast", id_of(reading, number), reading->tally->first_seed,
                           "never cast: %s", id_of(reading, number));
    double hoarded = share_of(reading->tally->unspent, reading->tally->unspent + reading->all.gold);
    if (reading->all.gold > 0 && hoarded >= HOARD_SHARE)
        report_finding(reading->report, "unspent_gold", NULL, reading->tally->hoard.seed,
                       "%.0f%% of the gold is never spent", 100 * hoarded);
}

void defense_report(const Watch *watch, const void *tally, const Totals *totals, Report *report) {
    const DefensePlan *plan = watch->plan;
    Reading reading = {plan, tally, template_tallies(tally), wave_tallies(plan, tally), totals, report, plan->waves};
    while (reading.wave_count > plan->level->waves.count && reading.waves[reading.wave_count - 1].sum.started == 0)
        reading.wave_count--;
    for (uint32_t number = 0; number < plan->templates; number++) {
        add_amounts(&reading.all, &reading.templates[number].sum);
        if (is_tower_line(plan, number)) add_amounts(&reading.towers, &reading.templates[number].sum);
    }
    chart(&reading);
    tabulate(&reading);
    judge_difficulty(&reading);
    judge_leaks(&reading);
    judge_spending(&reading);
}
