// The one interface through which replays, rollback, bots, the lab and the bindings know a ruleset.
#ifndef SAND_SIM_RULESET_H
#define SAND_SIM_RULESET_H
#include "sim/seats.h"

typedef ARRAY(sand_entity) EntityViews;

// A JSON answer that a view can ask for by topic, such as "buildable". `arguments` is an object or NULL.
typedef struct Query {
    const char *topic;
    Help help;
    sand_result (*answer)(State *state, int32_t viewer, const Json *arguments, JsonWriter *writer); // one whole value
    Argument arguments[ARGUMENT_LIMIT]; // all that it takes: ARGUMENT_INDEX for a whole number, ARGUMENT_NAME for text
} Query;

// The bits of Event.flags that are the ruleset's own. Hosts never see them.
enum { VEIL_SHIFT = 23, VEIL_FLAGS = 0xff << VEIL_SHIFT };

// Optional members say so. A function that cannot allocate calls state_fail and carries on harmlessly.
typedef struct Ruleset {
    const char *name;
    uint32_t revision; // rises when a rule or the hash changes, so that an old recording is not taken for a desync
    // Optional: the earliest revision that it can still play by, through Game.revision. See revisions.h.
    uint32_t first_revision;
    bool real_time; // commands queue for the next tick; otherwise they apply at once, and events give a turn

    // Content. The game's struct starts with a Game, and its shape has a map "levels" and whatever other sections it
    // likes; the engine reads format, ruleset, variants, requires and campaign.
    const Shape *game_shape;
    void (*bake)(Game *game, Loader *loader); // after a load with no errors: checks across definitions, and tables
    void (*release)(Game *game);              // optional: frees what is not in the game's arena
    const struct Language *language;          // its ability words
    const struct ModelRules *model;           // optional: its own resource; see model/model.h

    LIST(EventKind) events;     // from FIRST_RULESET_EVENT
    LIST(CommandKind) commands; // from FIRST_COMMAND
    LIST(const char *) reasons; // from FIRST_RULESET_REASON
    LIST(Query) queries;

    // State. Its struct starts with a State, which the shape leaves out. It is plain data that may point into the game
    // and nowhere else; every array in it, or in a struct in it, is in the shape. Other members left out are caches.
    const Shape *state_shape;
    const Shape *entity_shape;   // of the items of State.entities, which start with their id; NULL if it is not used
    void (*start)(State *state); // sets up the level in a zeroed state
    // Optional: brings lazy fields up to date, before a hash or a save. A hash cannot fail, so this may not allocate.
    void (*settle)(State *state);
    // After a snapshot is read: checks everything that the rules rely on, as a snapshot may come from a stranger, and
    // rebuilds the caches. False after a problem.
    bool (*restore)(State *state, Problems *problems);

    // These two look at the state's level alone, and are asked before it starts. State.seats holds their answers.
    int32_t (*seat_count)(const State *state); // from 1 to SEAT_LIMIT
    // Optional. Without it the seats of a real-time game are one team, and those of a game of turns each their own.
    const Teams *(*teams)(const State *state);
    int32_t (*seat_to_act)(const State *state); // turns only
    // The lowest id that a template's name means in that argument of the command, or 0.
    Id (*find_named)(State *state, const Command *command, ArgumentType argument, Word name);
    void (*list_legal)(State *state, int32_t seat, Commands *out); // appends; the game is undecided
    // Real time only: runs at least one tick and at most `ticks` of an undecided game.
    void (*advance)(State *state, uint32_t ticks);
    Word pass;                                   // turns only: the command that ends a turn
    Num (*score)(State *state);                  // optional: what the lab measures besides the outcome
    bool (*is_endless)(const Definition *level); // optional: it cannot be won, and is played for its score

    // Views. `describe` writes the ruleset's own members of the state's open object, `entities` among them.
    void (*describe)(State *state, int32_t viewer, JsonWriter *writer);
    // Optional: the paths, without indexes and ending with NULL, of what `describe` writes only sometimes. A last `*`
    // is any name in the content. A case that expects `null` of any other absent field is refused as misspelt.
    const char *const *optional_fields;
    void (*list_entities)(State *state, int32_t viewer, EntityViews *out);            // appends, in id order
    bool (*get)(State *state, int32_t viewer, Id entity, const char *name, Num *out); // entity 0 is the state
    // Optional, and together: events are read later than they happen, so `veil` notes in an event's VEIL_FLAGS what is
    // hidden as it is logged, and `censor` then takes out what the seat could not see. False drops the event.
    void (*veil)(const State *state, Event *event);
    bool (*censor)(int32_t viewer, Event *event);
    void (*hear)(State *state, const Event *event); // optional: the events in Game.listened, as they happen

    const struct Knowledge *knowledge; // what bots need; see knowledge.h

    const struct Carrier *carrier; // optional: lets its levels be the battles of runs; see loadout.h
    const struct Ruleset *battles; // the engine's own: in the ruleset that it makes for runs, that of their battles
} Ruleset;

#define LIST_OF(array) \
    { (array), COUNT_OF(array) }

// The ruleset that a pack names, and that reads it.
static inline const Ruleset *base_ruleset(const Ruleset *ruleset) {
    return ruleset->battles ? ruleset->battles : ruleset;
}

// Each gives NULL for a word that is not of its kind.
const EventKind *ruleset_event(const Ruleset *ruleset, Word kind);
const char *ruleset_reason(const Ruleset *ruleset, Word reason);

static inline const CommandKind *ruleset_command(const Ruleset *ruleset, Word kind) {
    return kind - FIRST_COMMAND < ruleset->commands.count ? &ruleset->commands.items[kind - FIRST_COMMAND] : NULL;
}

// Interns the vocabulary under its numbers. Returns a name that is repeated or has no number left, or NULL.
const char *ruleset_define_words(const Ruleset *ruleset, Words *words);

#endif
