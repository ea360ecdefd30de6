// A small football match between two bots, made of the building blocks. match.ts is its twin.
#ifndef MATCH_H
#define MATCH_H
#include <sandtable/blocks.h>

enum { PHASE_COUNTDOWN, PHASE_PLAYING, PHASE_GOAL, PHASE_ENDED };
enum { ROLE_KICKOFF, ROLE_ATTACK, ROLE_DEFEND, ROLE_REFILL };
enum { TIMER_DASH, TIMER_COOLDOWN, TIMER_COUNT };

typedef struct Event {
    const char *kind;
    uint32_t bot; // 0 for none
} Event;

typedef struct Bot {
    uint32_t id;
    struct Match *match;
    float side; // 1 attacks to the right, -1 to the left
    sand_vector position, stick;
    float fuel, ball_distance;
    uint32_t goals;
    sand_choice role;
    sand_buttons buttons;
    sand_latch32 touches;
    sand_timer timers[TIMER_COUNT];
} Bot;

// Built once. Any number of matches can share it.
typedef struct Rules {
    sand_pipeline *tick;
    sand_machine *phases;
    sand_selector *roles;
    sand_modifiers *speed;
    sand_first_match *kick_power;
} Rules;

typedef struct Match {
    const Rules *rules;
    uint32_t tick;
    sand_random random;
    sand_machine_state phase;
    sand_registry bots;
    sand_vector ball, ball_velocity, pickup;
    float pickup_respawn;
    bool kickoff;
    sand_sink events; // of the latest tick
} Match;

// Each is false when out of memory; free it all the same.
bool rules_build(Rules *rules, const sand_allocator *allocator);
bool match_start(Match *match, const Rules *rules, uint32_t seed, const sand_allocator *allocator);
void match_tick(Match *match);
void match_free(Match *match);
void rules_free(Rules *rules);

#endif
