// What seat 0 carries from one battle of a run to the next, and how a ruleset takes it in and hands it back.
#ifndef SAND_SIM_LOADOUT_H
#define SAND_SIM_LOADOUT_H
#include "sim/state.h"

enum { MEMBER_LIMIT = 500, RELIC_LIMIT = 100, CARRIED_STAT_LIMIT = 4 };

// One card of a deck, unit of a squad, or tower that may be built.
typedef struct LoadoutMember {
    const Definition *template;
    Num wounds;                    // the health that it lacks
    Num gains[CARRIED_STAT_LIMIT]; // how far each of Loadout.carried_stats is above its template's
} LoadoutMember;

typedef struct PurseEntry {
    Word resource;
    Num amount;
} PurseEntry;

typedef LIST(Word) CarriedNames;

typedef struct Loadout {
    Num health, max_health; // both 0 in a run that carries no health
    ARRAY(LoadoutMember) members;
    ARRAY(const Definition *) relics; // statuses
    ARRAY(PurseEntry) purse;          // one for each of the game's resources, by Resource.index
    // From the run's content:
    CarriedNames carried_resources, carried_stats;
} Loadout;

// The state of a run starts with this.
typedef struct LoadoutState {
    State base;
    Loadout loadout;
} LoadoutState;

// What a ruleset supplies, as Ruleset.carrier, to be played in runs. Its game is an AbilityGame with `templates`. A
// battle takes the loadout in as it starts, from State.loadout, which does not change while the battle lasts.
typedef struct Carrier {
    const char *members;       // what they are called together: "deck"
    bool has_health;           // seat 0 has health of its own
    bool needs_members;        // seat 0 cannot fight without any
    bool fewer_is_better;      // members are drawn at random, so bots like to be rid of weak ones
    bool members_are_unique;   // a second of one template would add nothing
    bool relics_are_the_seats; // seat 0 bears them itself, and its members do not
    // Each says what is wrong, as in "it has no health", or gives NULL.
    const char *(*member_fault)(const Definition *template);
    const char *(*level_fault)(const Definition *level); // optional
    Num (*full_health)(const Definition *template);      // optional: members keep their wounds, and their stats
    Word (*kept_stat)(const Game *game); // optional: one that they keep though `carry` does not name it, or 0
    void (*say_member)(const Game *game, const Definition *template, Buffer *out); // its rules text
    // Optional, and together: builds in `room` the level as the loadout changes it, with the same Definition.
    size_t room_size;
    const Definition *(*outfit_level)(const Definition *level, const Loadout *loadout, void *room);
    void (*carry_out)(State *battle, Loadout *loadout); // after a victory: health and members, but not resources
} Carrier;

// Gives a run's battle, which has a level, the run's loadout. Call it whenever either has been replaced.
void state_outfit_battle(State *run);

// What abilities are read in: the latest battle of a run, or the state itself outside one. NULL if there is none.
static inline State *state_of_play(State *state) {
    if (!state->battle) return state;
    return state->battle->level ? state->battle : NULL;
}

#endif
