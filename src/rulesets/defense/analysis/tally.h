// What the defence analysis counts. analysis.c fills it in, and report.c reads it.
#ifndef SAND_DEFENSE_ANALYSIS_TALLY_H
#define SAND_DEFENSE_ANALYSIS_TALLY_H
#include "lab/analysis.h"
#include "rulesets/defense/content/content.h"

// Templates are numbered from 1 in authored order. 0 is whatever has none, such as a level's own hazards.
typedef struct DefensePlan {
    const DefenseLevel *level;
    uint32_t templates, waves; // how many of each are tallied; the last wave stands for all later ones
    const Template **template_at;
    uint32_t *number_of; // by word
    uint32_t *line_of;   // the tower that it is an upgrade or soldier of, or itself; 0 if the player cannot have it
    uint32_t *parent_of; // of an upgrade
    uint32_t enemy_kinds;
} DefensePlan;

// Amounts are Nums, held in doubles so that no sum overflows.
typedef struct TemplateAmounts {
    double damage, gold, lives, uses;
    double income;     // the gold that its abilities bring in
    double control;    // the seconds of walking that it costs enemies
    double threat;     // the lives that its enemies would take if all got through
    uint32_t summoner; // in one game: the line that last summoned it
} TemplateAmounts;

static inline void add_amounts(TemplateAmounts *sum, const TemplateAmounts *amounts) {
    sum->damage += amounts->damage;
    sum->gold += amounts->gold;
    sum->lives += amounts->lives;
    sum->uses += amounts->uses;
    sum->income += amounts->income;
    sum->control += amounts->control;
    sum->threat += amounts->threat;
}

typedef struct WaveAmounts {
    double lives, gold, started;
} WaveAmounts;

// Then Amounts for each template, and WaveAmounts for each wave.
typedef struct DefenseNotes {
    Num gold, last_gain;
    int64_t wave, stars;
    bool is_sampled; // for control, as a playtest's games are and a game on its own is not
} DefenseNotes;

static inline TemplateAmounts *template_notes(const void *notes) {
    return (TemplateAmounts *)((const DefenseNotes *)notes + 1);
}

static inline uint32_t line_credited(const DefensePlan *plan, const void *notes, Word template) {
    uint32_t number = plan->number_of[template];
    return plan->line_of[number] ? plan->line_of[number] : template_notes(notes)[number].summoner;
}

typedef struct TemplateTally {
    TemplateAmounts sum; // a line's own also holds the damage and gold of its upgrades and soldiers
    ExampleGame leaks, bargain, waste;
    Moments uses, income, control;
    uint64_t games_used;
    ExampleGame use;
    ShareSums gold, damage, lives; // of those of all templates
    ShareRatio worth;              // of a line of towers: its share of their damage, over its share of their gold
} TemplateTally;

typedef struct WaveTally {
    WaveAmounts sum;
    ShareSums lives; // of those of all waves
    ExampleGame leaks;
    uint64_t defeats, defeat_seed;
} WaveTally;

enum { MOST_STARS = 3 };

// Then a TemplateTally for each template, and a WaveTally for each wave.
typedef struct DefenseTally {
    uint64_t stars[MOST_STARS + 1];
    uint64_t first_seed;
    bool has_games;
    ShareSums unspent;
    Moments lives_lost;
    ExampleGame hoard;
} DefenseTally;

static inline TemplateTally *template_tallies(const void *tally) {
    return (TemplateTally *)((const DefenseTally *)tally + 1);
}

static inline WaveTally *wave_tallies(const DefensePlan *plan, const void *tally) {
    return (WaveTally *)(template_tallies(tally) + plan->templates);
}

static inline bool is_tower_line(const DefensePlan *plan, uint32_t number) {
    return number && plan->line_of[number] == number && plan->template_at[number]->tower;
}

static inline double share_of(double part, double whole) {
    return whole > 0 ? part / whole : 0;
}

extern const ReportTable towers_table, enemies_table;

void defense_report(const Analyser *analyser, const void *tally, const Totals *totals, Report *report);

#endif
