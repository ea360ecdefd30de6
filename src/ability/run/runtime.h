// Running abilities. The ruleset owns time and order: it decides when one fires, and queues its `then`.
#ifndef SAND_ABILITY_RUN_RUNTIME_H
#define SAND_ABILITY_RUN_RUNTIME_H
#include "ability/load/content.h"

// One status on one bearer.
typedef struct Attachment {
    const struct Status *status; // NULL once removed
    const Definition *credit;    // the template of `source`, where the language asks for it
    Id bearer, source;
    int32_t seat;      // of whoever gave it
    int32_t until;     // 0 is for ever; the ruleset counts it down, or compares it with the time
    int32_t since;     // State.time when it was first given
    uint32_t next;     // the link of its bearer's next status; a cache, like `previous` and `dormant`
    uint32_t previous; // of the one before it; for the first, of the last
    Num value, shield;
    bool dormant; // a stronger one acts in its place
} Attachment;

// A counter that has changed, or the override of a stat.
typedef struct Counter {
    Id owner; // 0 is the state; ID_UNKNOWN once dropped
    Word name;
    uint32_t next;
    Num value;
    uint64_t overrides; // the bit of the stat, or 0; a cache, like `next`
} Counter;

// A stat or counter of a bearer that has many statuses, worked out as far as one of them. See long_chains.h.
typedef struct StatMemo {
    Id bearer; // 0 in an empty memo
    Word counter;
    const Stat *stat;
    int64_t scale;
    Num base, value;
    uint32_t link;    // of the last status that `value` has been through
    bool is_modified; // by any of those; if not, the memo holds for every base
} StatMemo;

typedef struct RankedSubject {
    Num rank;
    Subject subject;
} RankedSubject;

enum { CASCADE_LIMIT = 100000, LOOP_NAMES = 8 };

// How content would end a game.
typedef struct Verdict {
    SeatMask winners, losers;
    bool by_score; // it ends, and the highest score wins
} Verdict;

// A ruleset's state starts with this, and its shape has ability_state_shape as its base.
typedef struct AbilityState {
    union {
        State base;
        ModelState model;
    };
    Verdict verdict;               // what effects have asked for, until the ruleset judges it
    ARRAY(Attachment) attachments; // in the order given. Indexes hold until bearers_compact
    ARRAY(Counter) counters;
    uint32_t first_counter;      // the state's own
    uint32_t dropped;            // removed attachments and counters that still take room
    ARRAY(uint32_t) stack_index; // a cache: a hash table of links, by bearer and status
    uint32_t stacks_indexed;     // how many attachments it covers
    ARRAY(StatMemo) stat_memos;  // a cache
    ARRAY(Subject) subjects;
    ARRAY(RankedSubject) ranked;
    uint32_t cascade; // firings since cascade_begin
    bool resolving;   // a modifier's amount is being worked out, so the stats that it reads leave out their modifiers
    bool is_scoring;  // a score is being worked out
    const Ability *loop[LOOP_NAMES]; // those that fired just before the cascade limit, for `loop_detected`
    struct DrawScript *script;       // only on a forecast's own copy; see draws.h
} AbilityState;

extern const Shape ability_state_shape;

static inline AbilityState *ability_state(State *state) {
    return (AbilityState *)state;
}

static inline Num expression_value(Firing *firing, const Expression *expression) {
    const Phrase *phrase = &expression->phrase;
    return phrase->term ? phrase->term->evaluate(firing, phrase->argument) : expression->constant;
}

int32_t expression_count(Firing *firing, const Expression *expression, int32_t most); // rounded down, from 0 to most

void subjects_push_growing(State *state, Subject subject);

static inline void subjects_push(State *state, Subject subject) {
    AbilityState *abilities = ability_state(state);
    if (abilities->subjects.count < abilities->subjects.capacity)
        abilities->subjects.items[abilities->subjects.count++] = subject;
    else
        subjects_push_growing(state, subject);
}

static inline Subject *subjects_at(State *state, Subjects subjects, uint32_t index) {
    assert(subjects.first + index <= ability_state(state)->subjects.count);
    return &ability_state(state)->subjects.items[subjects.first + index];
}

// Releases these and any gathered after them.
static inline void subjects_release(State *state, Subjects subjects) {
    assert(subjects.first <= ability_state(state)->subjects.count); // the latest are released first
    ability_state(state)->subjects.count = subjects.first;
}

bool conditions_hold(Firing *firing, const Phrases *conditions); // about the candidate
bool ability_qualifies(Firing *firing, const Phrases *where, Subject candidate);
Subjects subjects_gather(Firing *firing, const Phrase *target, const Phrases *where); // the caller releases them

// For a pick: moves the `count` that rank highest to the front, best first. Ties keep their order.
typedef Num SubjectRank(Firing *firing, const void *detail, Subject subject);
uint32_t subjects_keep_best(Firing *firing, Subjects candidates, uint32_t count, SubjectRank *rank, const void *detail);

// The steps of a firing, for a ruleset that pauses or delays between them.
bool ability_allowed(Firing *firing);                  // `if`, about self
bool cascade_count_firing(Firing *firing);             // false, with the game drawn, past the cascade limit
bool ability_passes_chance(Firing *firing);            // `chance`, unless it is rolled for each target
int32_t ability_repeats(Firing *firing);               // `repeat`
Subjects ability_candidates(Firing *firing);           // `target` and `where`
void ability_pick(Firing *firing, Subjects *subjects); // `pick`
// `do`. False if `chance` is rolled for each target and every roll failed; then `then` is not queued.
bool ability_affect(Firing *firing, Subjects targets);
void effects_apply(Firing *firing, const Phrases *effects, Subject target);
bool ability_run(Firing *firing); // `target`, `where`, `pick` and `do`, once; returns as ability_affect does

// All the steps after `if`. False if it did not fire, and then `then` is not queued.
bool ability_resolve(Firing *firing);

// Starts counting towards the cascade limit afresh. Call it for each trigger that no ability caused.
static inline void cascade_begin(State *state) {
    ability_state(state)->cascade = 0;
}

// The seat of the candidate or, if that is on no side, of the firing: whom an effect on a seat is for.
int32_t firing_target_seat(const Firing *firing);

// An event about a subject and another, with their templates filled in.
Event subject_event(State *state, Word kind, Subject entity, Subject other);

#endif
