// The charts and findings of a tower defence level.
#include "rulesets/defense/analysis/tally.h"

#include "rulesets/defense/words.h"

#include <math.h>

// What is worth a designer's attention.
#define WAVE_SHARE 0.45   // of all lives lost
#define ENEMY_SHARE 0.6   // the same
#define ENEMY_EXCESS 0.15 // over its share of the enemies
#define LEAK_FLOOR 0.01   // of the level's lives, lost in a mean game; below it nobody asks where they went
#define LEAST_SHARE 0.15
#define BARGAIN_RATIO 1.5 // a line's share of damage, over its share of gold
#define WASTE_RATIO 0.4
#define HOARD_SHARE 0.4 // of the gold, unspent at the end

#define OTHER_WAVES 1.5 // played for each time that a wave is; among fewer, it has to take a large share

typedef struct DefenseResults {
    const Game *game;
    const DefensePlan *plan;
    const DefenseTally *tally;
    const TemplateTally *templates;
    const WaveTally *waves;
    const Totals *totals;
    Report *report;
    uint32_t wave_count;
    TemplateAmounts all, towers;
} DefenseResults;

static const char *id_of(const DefenseResults *results, uint32_t number) {
    return results->plan->template_at[number]->definition.id;
}

static double lives_lost(const DefenseResults *results, const WaveTally *wave) {
    return wave->sum.lives / NUM_ONE / (double)results->totals->games;
}

static double unspent_gold(const DefenseResults *results, const WaveTally *wave) {
    (void)results;
    return wave->sum.started > 0 ? wave->sum.gold / NUM_ONE / wave->sum.started : NAN;
}

static double defeats(const DefenseResults *results, const WaveTally *wave) {
    return (double)wave->defeats / (double)results->totals->games;
}

static void chart_waves(const DefenseResults *results, ReportSeries series,
                        double (*value)(const DefenseResults *, const WaveTally *)) {
    double *values = arena_new(&results->report->arena, results->wave_count, sizeof *values);
    if (!values) return;
    for (uint32_t place = 0; place < results->wave_count; place++)
        values[place] = value(results, &results->waves[place]);
    series.axis = "wave";
    series.first = 1;
    series.count = results->wave_count;
    series.values = values;
    report_series(results->report, series);
}

static void chart(const DefenseResults *results) {
    bool dull = results->totals->games == 1 || !results->totals->outcomes[SAND_VICTORY];
    double stars[MOST_STARS + 1];
    for (int count = 0; count <= MOST_STARS; count++)
        stars[count] = (double)results->tally->stars[count] / (double)results->totals->games;
    report_series(results->report, (ReportSeries){"games_by_stars", "games", "stars", FORMAT_SHARE, .json_only = dull,
                                                  .count = MOST_STARS + 1, .values = stars});
    chart_waves(results, (ReportSeries){"lives_lost_by_wave", "lives lost"}, lives_lost);
    chart_waves(results, (ReportSeries){"unspent_gold_by_wave", "unspent gold"}, unspent_gold);
    chart_waves(results, (ReportSeries){"defeats_by_wave", "defeats", .format = FORMAT_SHARE, .json_only = true},
                defeats);
}

enum { INCOME_COLUMN = 3, CONTROL_COLUMN };

static const ReportColumn LINES[] = {{"uses", "a game", FORMAT_NUMBER},
                                     {"gold_share", "gold", FORMAT_SHARE_BAR},
                                     {"damage_share", "damage", FORMAT_SHARE_BAR},
                                     {"income", "income", FORMAT_NUMBER},
                                     {"control", "control", FORMAT_NUMBER},
                                     {"value", NULL, FORMAT_NUMBER}};
static const ReportColumn ENEMIES[] = {{"lives_share", "lives lost", FORMAT_SHARE_BAR}};
const ReportTable towers_table = {"towers", "tower", .column_count = COUNT_OF(LINES), .columns = LINES};
const ReportTable enemies_table = {"enemies", "enemy", .column_count = COUNT_OF(ENEMIES), .columns = ENEMIES};

static void tabulate_line(const DefenseResults *results, uint32_t number, const char *id) {
    const TemplateTally *line = &results->templates[number];
    const Template *template = results->plan->template_at[number];
    const bool is_tower = is_tower_line(results->plan, number);
    ReportValue values[] = {
        template && !template->hero ? value_about(mean_interval(&line->uses, RISK)) : value_of(NAN),
        is_tower || line->sum.gold > 0 ? value_about(share_interval(&line->gold, RISK)) : value_of(NAN),
        value_about(share_interval(&line->damage, RISK)),
        line->sum.income > 0 ? value_about(mean_interval(&line->income, RISK)) : value_of(NAN),
        line->sum.control > 0 ? value_about(mean_interval(&line->control, RISK)) : value_of(NAN),
        is_tower ? value_within(share_ratio_interval(&line->worth, RISK)) : value_of(NAN),
    };
    report_row(results->report, id, values);
}

#define INCOME_NOTE "Income is gold a game."
#define CONTROL_NOTE "Control is the seconds of walking that it costs enemies in a game."

static void tabulate(const DefenseResults *results) {
    const DefensePlan *plan = results->plan;
    // A column that would be empty stays out of the terminal.
    ReportColumn columns[COUNT_OF(LINES)];
    memcpy(columns, LINES, sizeof columns);
    if (results->all.income <= 0) columns[INCOME_COLUMN].title = NULL;
    if (results->all.control <= 0) columns[CONTROL_COLUMN].title = NULL;
    ReportTable towers_shown = towers_table;
    towers_shown.columns = columns;
    if (results->all.income > 0 && results->all.control > 0)
        towers_shown.note = INCOME_NOTE " " CONTROL_NOTE;
    else if (results->all.income > 0)
        towers_shown.note = INCOME_NOTE;
    else if (results->all.control > 0)
        towers_shown.note = CONTROL_NOTE;
    report_table(results->report, towers_shown);
    for (int towers = 1; towers >= 0; towers--)
        for (uint32_t number = 1; number < plan->templates; number++)
            if (plan->line_of[number] == number && is_tower_line(plan, number) == towers)
                tabulate_line(results, number, id_of(results, number));
    if (results->templates[0].sum.damage > 0) tabulate_line(results, 0, "(other)");

    ReportTable enemies = enemies_table;
    if (results->totals->games > 1) enemies.title = NULL;
    report_table(results->report, enemies);
    for (uint32_t number = 1; number < plan->templates; number++) {
        ReportValue share = value_about(share_interval(&results->templates[number].lives, RISK));
        if (share.interval.estimate > 0) report_row(results->report, id_of(results, number), &share);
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

static void bookmark_wave(const DefenseResults *results, uint32_t place) {
    report_bookmark(results->report, (Bookmark){EVENT_WAVE_STARTED, .index = (int32_t)place + 1});
}

static void bookmark_template(const DefenseResults *results, Word kind, uint32_t number) {
    report_bookmark(results->report, (Bookmark){kind, results->plan->template_at[number]->definition.word});
}

static void cite_evidence(const DefenseResults *results, Interval value, NumberFormat format) {
    report_evidence(results->report, (FindingEvidence){value, results->totals->games, format});
}

static void cite_never(const DefenseResults *results) {
    cite_evidence(results, wilson_interval(0, (double)results->totals->games, RISK), FORMAT_SHARE);
}

static void name_piece(const DefenseResults *results, uint32_t number) {
    report_pieces(results->report, (Texts){&(Text){id_of(results, number)}, 1});
}

static bool is_never(const DefenseResults *results, uint64_t games_with, uint64_t tries, uint32_t looked_at) {
    return games_with == 0 && may_claim_never(tries, claim_risk(results->game, looked_at));
}

static void judge_difficulty(const DefenseResults *results) {
    const Totals *totals = results->totals;
    if (results->all.lives == 0 &&
        is_never(results, totals->games - totals->outcomes[SAND_VICTORY], totals->games, 1)) {
        report_finding(results->report, "no_lives_lost", NULL, results->tally->first_seed, "no game loses a life");
        cite_never(results);
    }
    if (totals->outcomes[SAND_VICTORY] || !totals->outcomes[SAND_DEFEAT] || results->plan->level->is_endless) return;
    uint32_t worst = 0;
    for (uint32_t place = 0; place < results->wave_count; place++)
        if (results->waves[place].defeats > results->waves[worst].defeats) worst = place;
    WaveName wave = wave_name(worst);
    report_finding(results->report, "never_won", wave.text, results->waves[worst].defeat_seed,
                   "no game is won; %.0f%% are lost in wave %s", 100 * defeats(results, &results->waves[worst]),
                   wave.text);
    bookmark_wave(results, worst);
    cite_never(results);
}

// The first wave waits for a call, which a script or the bot `idle` may never send.
static void explain_timeouts(const DefenseResults *results) {
    EACH(Finding, finding, results->report->findings) {
        if (strcmp(finding->code, "timeouts") == 0 && results->waves[0].sum.started == 0)
            finding->remedy = "Nobody called the first wave. Send call_wave, or add --set rules.auto_start_first=true.";
    }
}

static void judge_waves(const DefenseResults *results) {
    double starts = 0;
    for (uint32_t place = 0; place < results->wave_count; place++) starts += results->waves[place].sum.started;
    for (uint32_t place = 0; place < results->wave_count; place++) {
        const WaveTally *wave = &results->waves[place];
        Interval share = share_interval(&wave->lives, claim_risk(results->game, results->wave_count));
        if (share.low <= WAVE_SHARE || starts - wave->sum.started < OTHER_WAVES * wave->sum.started) continue;
        report_finding(results->report, "costly_wave", wave_name(place).text, wave->leaks.seed,
                       "wave %s takes %.0f%% of all lives lost", wave_name(place).text, 100 * share.estimate);
        bookmark_wave(results, place);
        cite_evidence(results, share, FORMAT_SHARE);
    }
}

static void judge_enemies(const DefenseResults *results) {
    for (uint32_t number = 1; number < results->plan->templates; number++) {
        const TemplateTally *enemy = &results->templates[number];
        Interval share = share_interval(&enemy->lives, claim_risk(results->game, results->plan->enemy_kinds));
        if (share.low <= fmax(ENEMY_SHARE, share_of(enemy->sum.spawned, results->all.spawned) + ENEMY_EXCESS)) continue;
        report_finding(results->report, "costly_enemy", id_of(results, number), enemy->leaks.seed,
                       "%s takes %.0f%% of all lives lost", id_of(results, number), 100 * share.estimate);
        bookmark_template(results, EVENT_LEAKED, number);
        name_piece(results, number);
        cite_evidence(results, share, FORMAT_SHARE);
    }
}

static void judge_leaks(const DefenseResults *results) {
    Interval lost = mean_interval(&results->tally->lives_lost, claim_risk(results->game, 1));
    if (lost.low <= LEAK_FLOOR * (double)results->plan->level->lives / NUM_ONE) return;
    judge_waves(results);
    if (results->plan->enemy_kinds > 1) judge_enemies(results);
}

// One that earns or hinders is not there for its damage.
static bool is_support_line(const TemplateTally *line) {
    return line->sum.income > 0 || line->sum.control > 0;
}

// Lines that take gold and deal next to no damage would make bargains of all the rest.
static TemplateAmounts sum_of_damage_dealers(const DefenseResults *results) {
    TemplateAmounts dealers = {0};
    for (uint32_t number = 1; number < results->plan->templates; number++) {
        const TemplateAmounts *sum = &results->templates[number].sum;
        if (is_tower_line(results->plan, number) &&
            share_of(sum->damage, results->towers.damage) >= WASTE_RATIO * share_of(sum->gold, results->towers.gold))
            add_amounts(&dealers, sum);
    }
    return dealers;
}

static bool is_bargain(const DefenseResults *results, const TemplateTally *line, Interval value) {
    const TemplateAmounts dealers = sum_of_damage_dealers(results);
    return value.low * share_of(dealers.gold, results->towers.gold) >
               BARGAIN_RATIO * share_of(dealers.damage, results->towers.damage) &&
           share_of(line->sum.damage, dealers.damage) >= share_of(line->sum.gold, dealers.gold) + LEAST_SHARE;
}

static void judge_line(const DefenseResults *results, uint32_t number) {
    const TemplateTally *line = &results->templates[number];
    const char *id = id_of(results, number);
    uint32_t lines = results->plan->level->towers.count;
    double damage = share_of(line->sum.damage, results->towers.damage);
    double gold = share_of(line->sum.gold, results->towers.gold);
    Interval value = share_ratio_interval(&line->worth, claim_risk(results->game, lines));
    if (is_never(results, line->games_used, results->totals->games, lines))
        report_finding(results->report, "never_built", id, results->tally->first_seed, "never built: %s", id);
    else if (is_bargain(results, line, value))
        report_finding(results->report, "bargain", id, line->bargain.seed,
                       "%s deals %.0f%% of tower damage for %.0f%% of the gold", id, 100 * damage, 100 * gold);
    else if (value.high < WASTE_RATIO && gold >= LEAST_SHARE && !is_support_line(line))
        report_finding(results->report, "poor_value", id, line->waste.seed,
                       "%s takes %.0f%% of the gold for %.0f%% of tower damage", id, 100 * gold, 100 * damage);
    else
        return;
    bookmark_template(results, EVENT_TOWER_BUILT, number);
    name_piece(results, number);
    if (line->games_used)
        cite_evidence(results, value, FORMAT_NUMBER);
    else
        cite_never(results);
}

// Only upgrades of towers that were there to upgrade, in a game that has such a tower.
static void judge_upgrade(const DefenseResults *results, uint32_t number) {
    const DefensePlan *plan = results->plan;
    const TemplateTally *parent = &results->templates[plan->parent_of[number]];
    if (!is_never(results, results->templates[number].games_used, parent->games_used, plan->level->towers.count))
        return;
    const char *id = id_of(results, number);
    report_finding(results->report, "never_upgraded", id, parent->use.seed, "never upgraded to: %s", id);
    name_piece(results, number);
    Interval rate = wilson_interval(0, (double)parent->games_used, RISK);
    report_evidence(results->report, (FindingEvidence){rate, parent->games_used, FORMAT_SHARE});
}

static void judge_spell(const DefenseResults *results, uint32_t number) {
    uint32_t spells = results->plan->level->spells.count;
    if (!is_never(results, results->templates[number].games_used, results->totals->games, spells)) return;
    const char *id = id_of(results, number);
    report_finding(results->report, "never_cast", id, results->tally->first_seed, "never cast: %s", id);
    name_piece(results, number);
    cite_never(results);
}

static void judge_spending(const DefenseResults *results) {
    const DefensePlan *plan = results->plan;
    for (uint32_t number = 1; number < plan->templates; number++)
        if (is_tower_line(plan, number)) judge_line(results, number);
    for (uint32_t number = 1; number < plan->templates; number++)
        if (plan->parent_of[number] && plan->template_at[number]->tower) judge_upgrade(results, number);
    for (uint32_t number = 1; number < plan->templates; number++)
        if (plan->line_of[number] == number && plan->template_at[number]->spell) judge_spell(results, number);
    Interval hoarded = share_interval(&results->tally->unspent, claim_risk(results->game, 1));
    if (results->all.gold <= 0 || hoarded.low <= HOARD_SHARE) return;
    report_finding(results->report, "unspent_gold", NULL, results->tally->hoard.seed,
                   "%.0f%% of the gold is never spent", 100 * hoarded.estimate);
    cite_evidence(results, hoarded, FORMAT_SHARE);
}

void defense_report(const Analyser *analyser, const void *tally, const Totals *totals, Report *report) {
    const DefensePlan *plan = analyser->plan;
    DefenseResults results = {analyser->game, plan,   tally,      template_tallies(tally), wave_tallies(plan, tally),
                              totals,         report, plan->waves};
    while (results.wave_count > plan->level->waves.count && results.waves[results.wave_count - 1].sum.started == 0)
        results.wave_count--;
    for (uint32_t number = 0; number < plan->templates; number++) {
        add_amounts(&results.all, &results.templates[number].sum);
        if (is_tower_line(plan, number)) add_amounts(&results.towers, &results.templates[number].sum);
    }
    chart(&results);
    tabulate(&results);
    explain_timeouts(&results);
    judge_difficulty(&results);
    judge_leaks(&results);
    judge_spending(&results);
}
