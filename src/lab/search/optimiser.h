// The lab's one optimiser. It works in rounds: it asks its caller for candidates, races them on the same seeds, giving
// more games to those that look best, and tells the caller who leads. Every round is a job, so it uses every core and
// rank, resumes from a checkpoint, and gives the same answer however the work was spread.
#ifndef SAND_LAB_SEARCH_OPTIMISER_H
#define SAND_LAB_SEARCH_OPTIMISER_H
#include "lab/batch/job.h"
#include "lab/stats/statistics.h"

enum { TRIAL_NOTES = 2 };

// What one candidate did on one seed.
typedef struct Trial {
    double score;              // higher is better
    double notes[TRIAL_NOTES]; // the caller's own, such as whether it won
    uint64_t steps;            // what it cost, for budgets
    uint32_t games;            // how many were played for it, as for a pair of seeds; 0 is one
    sand_result error;         // ends the search
} Trial;

typedef struct Contender {
    const void *candidate;
    uint64_t hash;
    double handicap;     // taken off its mean score, so that a change must earn its place
    ARRAY(Trial) trials; // trial i was played on the seed `seed + i * seed_stride`
} Contender;

typedef ARRAY(Contender *) Contenders;

// Every entrant plays `first` trials. The best third go on to twice as many, and so on up to `most`. They are then
// ranked with the leaders, of whom `keep` stay.
typedef struct Race {
    uint32_t first, most, keep;
    // Once it has `patience` trials, unless that is 0, an entrant is stopped if it is unlikely to beat the holder: its
    // games are the very same, or its lead is more than a standard error short of what it will need.
    uint32_t patience;
    double least_spread; // of the lead in one trial, as a few trials may show none
    double proof;        // the standard errors by which it will need to lead after `most` trials
} Race;

// Fill in the first two groups, and leave the rest zero.
typedef struct Optimiser {
    Lab *lab;
    const char *label;          // shown with its progress
    uint64_t key;               // a hash of all that decides a trial, besides the candidate and the seed
    size_t candidate_size;      // candidates are flat bytes with no padding left unset; equal ones are played once
    uint64_t seed, seed_stride; // a stride of 0 is 1
    Race race;
    uint64_t game_budget, step_budget; // no round begins once either is spent; 0 is no limit
    void *context;

    // On any thread, as in Job. `play` returns false once lab_is_stopping.
    void *(*open)(void *context);
    void (*close)(void *worker);
    bool (*play)(void *worker, const void *candidate, uint64_t seed, Trial *out);
    // On the study's thread, for optimiser_run. `ask` calls optimiser_enter for each of the round's candidates, and
    // returns false to end the search. `tell` is optional, and is called once `leaders` holds the round's result.
    bool (*ask)(struct Optimiser *optimiser);
    void (*tell)(struct Optimiser *optimiser);
    // Optional: what a contender is ranked by after that many trials, in place of its mean score.
    double (*judge)(const struct Optimiser *optimiser, const Contender *contender, uint32_t trials);

    Contender *holder; // what entrants must beat; if it is NULL, that is the last of a full set of leaders

    Contenders leaders; // the best first. On a tie the earlier leader, or else the earlier entrant, comes first
    Contenders entrants, all;
    uint32_t rounds;
    uint64_t games, steps; // spent so far
    sand_result result;    // the first error, after which every function here does nothing
    Arena arena;
} Optimiser;

// The contender with these bytes, which are copied if they are new. NULL without memory.
Contender *optimiser_contender(Optimiser *optimiser, const void *candidate);
// Puts it in the next round. False if it has already played since the last restart, or is entered.
bool optimiser_enter(Optimiser *optimiser, const void *candidate, double handicap);

sand_result optimiser_run(Optimiser *optimiser); // rounds of ask, race and tell, until `ask` or a budget ends them
void optimiser_race(Optimiser *optimiser);       // one round, of those entered
// Plays each on until it has that many trials. It may have fewer if the optimiser has stopped.
void optimiser_play(Optimiser *optimiser, Contender *const *contenders, uint32_t count, uint32_t trials);
// Forgets every trial and keeps the leaders: for fresh seeds, or when what `play` does has changed.
void optimiser_restart(Optimiser *optimiser, uint64_t seed);
void optimiser_free(Optimiser *optimiser);

bool optimiser_is_stopped(const Optimiser *optimiser); // by an error or an interruption
bool optimiser_is_spent(const Optimiser *optimiser);   // or by a budget

// Means over the first so many trials, or over all that it has if those are fewer.
double contender_score(const Contender *contender, uint32_t trials);
double contender_note(const Contender *contender, int note, uint32_t trials);
Moments contender_lead(const Contender *first, const Contender *second, uint32_t trials); // seed by seed

#endif
