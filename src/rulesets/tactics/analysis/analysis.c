// What a playtest of tile tactics tallies: damage by ability, ground and template, and the abilities that nobody used.
#include "lab/analysis.h"
#include "rulesets/tactics/analysis/experiments.h"
#include "rulesets/tactics/analysis/sides.h"
#include "rulesets/tactics/content/content.h"
#include "rulesets/tactics/module.h"

#include <string.h>

// One for each source of damage, ground and template, in one game.
typedef struct DamageEntry {
    double harm[SEAT_LIMIT + 1]; // done to each seat, and to what is nobody's
    double healing, taken;
    double count; // uses of an ability, or deaths of a template
    double seen;  // how often a template or a status came into play
} DamageEntry;

// Columns start with the damage to each seat. Seat 1 comes first, as that is mostly the damage that seat 0 deals.
enum { COLUMN_LIMIT = SEAT_LIMIT + 4, FEWEST_SEAT_COLUMNS = 2 };
_Static_assert(SEAT_LIMIT == 4, "SEAT_COLUMNS and fold name each seat");

typedef struct DamageTally {
    Moments columns[COLUMN_LIMIT]; // a table takes as many as it has
    bool seen, counted;
    uint64_t first_seed; // in which it was seen
} DamageTally;

typedef struct BattleNotes {
    StallNotes stall;
    DamageEntry entries[];
} BattleNotes;

typedef struct BattleTally {
    StallTally stall;
    DamageTally entries[];
} BattleTally;

// Entries are the grounds, then the templates, then the sources. The first source is whatever has no name.
typedef struct TacticsPlan {
    uint32_t first_template, first_source, count;
    uint32_t *source_of; // an entry by word
    Word *names;         // of the sources
} TacticsPlan;

static const TacticsGame *game_of(const Analyser *analyser) {
    return (const TacticsGame *)analyser->game;
}

static void add_source(TacticsPlan *plan, Word name) {
    if (plan->source_of[name]) return;
    plan->names[plan->count - plan->first_source] = name;
    plan->source_of[name] = plan->count++;
}

static void prepare(Analyser *analyser) {
    const TacticsGame *game = game_of(analyser);
    const uint32_t words = analyser->game->words.entries.count;
    TacticsPlan *plan = arena_new(&analyser->arena, 1, sizeof *plan);
    uint32_t *source_of = arena_new(&analyser->arena, words, sizeof *source_of);
    Word *names = arena_new(&analyser->arena, words, sizeof *names);
    if (analyser->arena.failed) return;
    const uint32_t first_source = game->grounds.count + game->templates.count;
    *plan = (TacticsPlan){game->grounds.count, first_source, first_source + 1, source_of, names};
    EACH(const Ability *const, ability, game->base.by_hash)
        if ((*ability)->id) add_source(plan, (*ability)->id);
    for (uint32_t index = 0; index < game->base.statuses.count; index++)
        add_source(plan, ((const Definition *)section_at(&game->base.statuses, index))->word);
    for (uint32_t index = 0; index < game->templates.count; index++) {
        const TacticsTemplate *template = section_at(&game->templates, index);
        if (template->loot) add_source(plan, template->definition.word);
    }
    analyser->plan = plan;
    analyser->notes_size = sizeof(BattleNotes) + plan->count * sizeof(DamageEntry);
    analyser->tally_size = sizeof(BattleTally) + plan->count * sizeof(DamageTally);
    const Word kinds[] = {EVENT_DAMAGED,      EVENT_HEALED,    EVENT_DIED,
                          EVENT_STATUS_ADDED, TACTICS_SPAWNED, TACTICS_ABILITY_USED};
    for (size_t index = 0; index < COUNT_OF(kinds); index++) analyser->event_kinds |= UINT64_C(1) << kinds[index];
}

static uint32_t source_entry(const TacticsPlan *plan, Word name) {
    return plan->source_of[name] ? plan->source_of[name] : plan->first_source;
}

static DamageEntry *template_entry(const Analyser *analyser, DamageEntry *entries, Word name) {
    const TacticsPlan *plan = analyser->plan;
    const Definition *template = section_find(&game_of(analyser)->templates, name);
    return template ? &entries[plan->first_template + template->index] : NULL;
}

static void on_amount(const Analyser *analyser, DamageEntry *entries, const Event *event) {
    const Definition *ground =
        event->index == TACTICS_BY_GROUND ? section_find(&game_of(analyser)->grounds, event->name) : NULL;
    DamageEntry *causes[] = {&entries[ground ? ground->index : source_entry(analyser->plan, event->name)],
                             template_entry(analyser, entries, event->other_template)};
    const double amount = (double)event->value / NUM_ONE;
    for (size_t index = 0; index < COUNT_OF(causes) && causes[index]; index++) {
        if (event->kind == EVENT_HEALED)
            causes[index]->healing += amount;
        else
            causes[index]->harm[event->flags & SAND_HAS_SEAT ? event->seat : SEAT_LIMIT] += amount;
    }
    if (event->kind == EVENT_DAMAGED) template_entry(analyser, entries, event->entity_template)->taken += amount;
}

static void on_events(const Analyser *analyser, void *notes, const Event *events, uint32_t count) {
    DamageEntry *entries = ((BattleNotes *)notes)->entries;
    for (const Event *event = events; event < events + count; event++) {
        stall_note_event(&((BattleNotes *)notes)->stall, event);
        switch (event->kind) {
        case EVENT_DIED: template_entry(analyser, entries, event->entity_template)->count++; break;
        case TACTICS_SPAWNED: template_entry(analyser, entries, event->entity_template)->seen++; break;
        case EVENT_STATUS_ADDED: entries[source_entry(analyser->plan, event->name)].seen++; break;
        case TACTICS_ABILITY_USED: entries[source_entry(analyser->plan, event->name)].count++; break;
        default: on_amount(analyser, entries, event); break;
        }
    }
}

static void fold(const Analyser *analyser, void *tally, const SeedGroup *group) {
    const TacticsPlan *plan = analyser->plan;
    for (uint32_t game = 0; game < group->count; game++) {
        const BattleNotes *notes = group->notes[game];
        stall_fold(&((BattleTally *)tally)->stall, &notes->stall, group->results[game]);
        for (uint32_t index = 0; index < plan->count; index++) {
            DamageTally *sum = &((BattleTally *)tally)->entries[index];
            const DamageEntry *entry = &notes->entries[index];
            const double values[COLUMN_LIMIT] = {
                entry->harm[1],          entry->harm[0], entry->harm[2], entry->harm[3],
                entry->harm[SEAT_LIMIT], entry->healing, entry->count,   entry->taken};
            for (int column = 0; column < COLUMN_LIMIT; column++) moments_add(&sum->columns[column], values[column]);
            if (entry->seen > 0 && !sum->seen) sum->first_seed = group->results[game]->seed;
            sum->seen |= entry->seen > 0;
            sum->counted |= entry->count > 0;
        }
    }
}

// clang-format off
#define SEAT_COLUMNS \
    {"to_seat_1", "to seat 1"}, {"to_seat_0", "to seat 0"}, {"to_seat_2", "to seat 2"}, {"to_seat_3", "to seat 3"}
#define AMOUNT_COLUMNS SEAT_COLUMNS, {"to_objects", "to objects"}, {"healing", "healing"}
// clang-format on

static const ReportColumn SOURCE_COLUMNS[] = {AMOUNT_COLUMNS, {"uses", "uses"}};
static const ReportColumn GROUND_COLUMNS[] = {AMOUNT_COLUMNS};
static const ReportColumn TEMPLATE_COLUMNS[] = {AMOUNT_COLUMNS, {"deaths", "deaths"}, {"taken", "taken"}};
static const ReportTable SOURCES = {"sources", "damage by source", .column_count = COUNT_OF(SOURCE_COLUMNS),
                                    .columns = SOURCE_COLUMNS};
static const ReportTable GROUNDS = {"grounds", "damage by ground", .column_count = COUNT_OF(GROUND_COLUMNS),
                                    .columns = GROUND_COLUMNS};
static const ReportTable TEMPLATES = {"templates", "damage by unit",
                                      "Means for a game. A unit's damage includes its statuses and grounds.",
                                      .column_count = COUNT_OF(TEMPLATE_COLUMNS), .columns = TEMPLATE_COLUMNS};

static bool has_column(int32_t seat_columns, uint32_t column) {
    return column < (uint32_t)seat_columns || column >= SEAT_LIMIT;
}

// Without the columns of seats that the level does not have.
static void add_table(Report *report, ReportTable table, int32_t seat_columns) {
    ReportColumn columns[COLUMN_LIMIT];
    uint32_t count = 0;
    for (uint32_t column = 0; column < table.column_count; column++)
        if (has_column(seat_columns, column)) columns[count++] = table.columns[column];
    table.columns = columns;
    table.column_count = count;
    report_table(report, table);
}

static void add_row(Report *report, const char *id, const DamageTally *entry, int32_t seat_columns) {
    ReportValue values[COLUMN_LIMIT];
    uint32_t count = 0;
    bool matters = false;
    for (uint32_t column = 0; column < COLUMN_LIMIT; column++) {
        if (!has_column(seat_columns, column)) continue;
        values[count++] = value_about(mean_interval(&entry->columns[column], RISK));
        matters = matters || entry->columns[column].mean > 0;
    }
    if (matters) report_row(report, id, values);
}

static double row_damage(const ReportRow *row, int32_t seat_columns) {
    double damage = 0;
    for (int32_t column = 0; column < seat_columns; column++) damage += row->values[column].interval.estimate;
    return damage;
}

static bool does_more_damage(const void *first, const void *second, void *context) {
    const int32_t seat_columns = *(const int32_t *)context;
    const double lead = row_damage(first, seat_columns) - row_damage(second, seat_columns);
    return lead > 0 || (lead >= 0 && strcmp(((const ReportRow *)first)->id, ((const ReportRow *)second)->id) < 0);
}

static void report_tables(const Analyser *analyser, const DamageTally *entries, int32_t seat_columns, Report *report) {
    const TacticsGame *game = game_of(analyser);
    const TacticsPlan *plan = analyser->plan;
    add_table(report, SOURCES, seat_columns);
    for (uint32_t index = plan->first_source; index < plan->count; index++) {
        const char *name = words_text(&analyser->game->words, plan->names[index - plan->first_source]);
        add_row(report, name ? name : "(no id)", &entries[index], seat_columns);
    }
    add_table(report, GROUNDS, seat_columns);
    for (uint32_t index = 0; index < game->grounds.count; index++)
        add_row(report, ((const Definition *)section_at(&game->grounds, index))->id, &entries[index], seat_columns);
    add_table(report, TEMPLATES, seat_columns);
    for (uint32_t index = 0; index < game->templates.count; index++) {
        const Definition *template = section_at(&game->templates, index);
        add_row(report, template->id, &entries[plan->first_template + index], seat_columns);
    }
}

static void report_unused(const Analyser *analyser, const DamageTally *entries, const DamageTally *holder,
                          const Definition *owner, const Abilities *abilities, bool *reported, Report *report) {
    EACH(const Ability *const, ability, *abilities) {
        const uint32_t source = source_entry(analyser->plan, (*ability)->id);
        if (!holder->seen || ability_trigger(*ability) != TRIGGER_ACTIVATE) continue;
        if (entries[source].counted || reported[source]) continue;
        reported[source] = true;
        const char *id = words_text(&analyser->game->words, (*ability)->id);
        report_finding(report, "never_used", id, holder->first_seed, "%s's %s was never used", owner->id, id);
        report_pieces(report, (Texts){&id, 1});
    }
}

static void report_level(const Analyser *analyser, const void *tally, const Totals *totals, Report *report) {
    const TacticsGame *game = game_of(analyser);
    const TacticsPlan *plan = analyser->plan;
    const DamageTally *entries = ((const BattleTally *)tally)->entries;
    const uint32_t first_table = report->tables.count;
    int32_t seat_columns = (int32_t)int_max(totals->seat_count, FEWEST_SEAT_COLUMNS);
    report_tables(analyser, entries, seat_columns, report);
    for (uint32_t index = first_table; index < report->tables.count && !report->arena.failed; index++) {
        ReportTable *table = &report->tables.items[index];
        sort_items(table->rows.items, table->rows.count, sizeof(ReportRow), does_more_damage, &seat_columns);
    }
    report_never_won(totals, report);
    report_stalemates(analyser, &((const BattleTally *)tally)->stall, totals, report);
    report_side_advantage(analyser, totals, report);
    bool *reported = arena_new(&report->arena, plan->count, sizeof *reported);
    for (uint32_t index = 0; reported && index < game->templates.count; index++) {
        const TacticsTemplate *template = section_at(&game->templates, index);
        report_unused(analyser, entries, &entries[plan->first_template + index], &template->definition,
                      &template->abilities, reported, report);
    }
    for (uint32_t index = 0; reported && index < game->base.statuses.count; index++) {
        const Status *status = section_at(&game->base.statuses, index);
        report_unused(analyser, entries, &entries[source_entry(plan, status->definition.word)], &status->definition,
                      &status->abilities, reported, report);
    }
}

const Analysis tactics_analysis = {
    .ruleset = "tactics",
    .measures = {"survivors", "health_left"},
    .describes_one_game = true,
    .tables = {&SOURCES, &GROUNDS, &TEMPLATES},
    .prepare = prepare,
    .on_events = on_events,
    .fold = fold,
    .report = report_level,
    .turns = &tactics_turn_hooks,
};
