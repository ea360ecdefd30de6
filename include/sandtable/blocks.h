/* blocks.h: small, deterministic parts for a simulation of your own. It needs nothing else of Sandtable.
 *
 * Entries run in declared order, and a callback runs exactly when the plain `if` or loop would run it. Only builders
 * and calls named new, build, reserve or copy allocate. A built block is immutable, so threads may share it; what
 * changes is a plain struct that the caller stores. Misuse returns an error and changes nothing.
 *
 * `context` is the caller's own pointer, which a block hands to each callback and never reads. `size` beside a struct
 * or an array is the caller's sizeof of one item, and beside `text` the room for it. An `allocator` may be NULL, for
 * the C library's. `dt` is in seconds. A build call writes the new block to its last parameter.
 *
 * A struct that a call takes with its size may gain fields at the end, where zero is the default. Every other struct
 * here, private members included, keeps its layout for ever. */
#ifndef SANDTABLE_BLOCKS_H
#define SANDTABLE_BLOCKS_H
#include "core.h"
#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

/* An entry's position in its block, counted from 0, or one of these. */
typedef int32_t sand_index;
enum { SAND_NO_INDEX = -1, SAND_DEFAULT_RULE = -2 };

/* ---- Editing by name ----
 * A builder holds the named entries of one block. Each block's add call takes an array, its length and the size of one
 * entry, and adds all of it or none. Entries and their names are copied. Adds append, unless a position waits: then
 * the next add goes there, in its own order. A builder stays usable after a build. */
typedef struct sand_builder sand_builder;

/* NULL when out of memory. Calls that are given that NULL return SAND_ERROR_MEMORY. */
SAND_API sand_builder *sand_builder_new(const sand_allocator *allocator);
SAND_API void sand_builder_free(sand_builder *builder);
/* These three say where the next add goes: before, after or in place of the entry with that name. */
SAND_API sand_result sand_builder_before(sand_builder *builder, const char *name);
SAND_API sand_result sand_builder_after(sand_builder *builder, const char *name);
SAND_API sand_result sand_builder_replacing(sand_builder *builder, const char *name);
/* Removes the entry with that name, at once. */
SAND_API sand_result sand_builder_remove(sand_builder *builder, const char *name);
SAND_API uint32_t sand_builder_count(const sand_builder *builder);
SAND_API sand_index sand_builder_index_of(const sand_builder *builder, const char *name); /* or SAND_NO_INDEX */
SAND_API const char *sand_builder_name(const sand_builder *builder, sand_index index);    /* NULL if there is none */
/* Why the latest refused call was refused, naming the entry; "" if none was. The builder owns the text. */
SAND_API const char *sand_builder_error(const sand_builder *builder);

/* ---- First match ---- */
typedef struct sand_first_match sand_first_match;

/* A rule is `when` with one of value, value_of and act, or attempt alone. A block's rules give floats or act, never
 * both. `result` is the pointer given to the run call: a float for value rules, and anything or NULL for the others. */
typedef struct sand_rule {
    const char *name;
    bool (*when)(void *context);
    float value;
    float (*value_of)(void *context);
    void (*act)(void *context, void *result);
    bool (*attempt)(void *context, void *result); /* false declines, and the next rule is tried */
} sand_rule;

SAND_API sand_result sand_first_match_add(sand_builder *builder, const sand_rule *rules, size_t count, size_t size);
/* `otherwise` is the default, which has a value, value_of or act and nothing else. It may be NULL. */
SAND_API sand_result sand_first_match_build(sand_builder *builder, const sand_rule *otherwise, size_t size,
                                            sand_first_match **match);
SAND_API void sand_first_match_free(sand_first_match *match);
/* Returns the rule that won, SAND_DEFAULT_RULE, or SAND_NO_INDEX if none did and there is no default. */
SAND_API sand_index sand_first_match_run(const sand_first_match *match, void *context, void *result);
SAND_API const char *sand_first_match_name(const sand_first_match *match, sand_index index); /* NULL if there is none */

/* ---- Tick pipeline ---- */
typedef struct sand_pipeline sand_pipeline;

/* Give a step exactly one of run, run_with, stop_when and for_each. */
typedef struct sand_tick_step {
    const char *name;
    void (*run)(void *context);
    void (*run_with)(void *context, void *user);
    void *user;
    bool (*stop_when)(void *context);                 /* true ends the tick */
    void *(*for_each)(void *context, uint32_t index); /* the entity at 0, 1, 2..., then NULL */
    const sand_builder *steps;                        /* for_each's entity steps, read when the pipeline is built */
} sand_tick_step;

/* Give an entity step exactly one of run and skip_when. */
typedef struct sand_entity_step {
    const char *name;
    void (*run)(void *context, void *entity);
    bool (*skip_when)(void *context, void *entity); /* true drops this entity's remaining steps */
} sand_entity_step;

/* Called after each step that ran, a stop included: the place to read a clock or hash the state. */
typedef void sand_step_observer(void *observer, sand_index index, const char *name);

SAND_API sand_result sand_pipeline_add(sand_builder *builder, const sand_tick_step *steps, size_t count, size_t size);
SAND_API sand_result sand_entity_steps_add(sand_builder *builder, const sand_entity_step *steps, size_t count,
                                           size_t size);
SAND_API sand_result sand_pipeline_build(sand_builder *builder, sand_pipeline **pipeline);
SAND_API void sand_pipeline_free(sand_pipeline *pipeline);
/* Both return the stop that ended the tick, or SAND_NO_INDEX if every step ran. */
SAND_API sand_index sand_pipeline_run(const sand_pipeline *pipeline, void *context);
SAND_API sand_index sand_pipeline_observe(const sand_pipeline *pipeline, void *context, sand_step_observer *after,
                                          void *observer);
SAND_API uint32_t sand_pipeline_count(const sand_pipeline *pipeline);
SAND_API const char *sand_pipeline_name(const sand_pipeline *pipeline, sand_index index); /* NULL if there is none */

/* ---- Modifier stack ---- */
typedef struct sand_modifiers sand_modifiers;

/* MIN is a ceiling and MAX a floor. Both pass a NaN on, and put -0 below 0. */
enum { SAND_MODIFY_SET = 1, SAND_MODIFY_ADD, SAND_MODIFY_MUL, SAND_MODIFY_MIN, SAND_MODIFY_MAX };

/* A modifier is an operation with value or value_of, or map alone. */
typedef struct sand_modifier {
    const char *name;
    int32_t operation;
    float value;
    float (*value_of)(void *context);
    float (*map)(void *context, float value);
    bool (*when)(void *context); /* NULL always passes */
    bool is_else;                /* joins the chain before it, of which only the first to pass applies */
} sand_modifier;

SAND_API sand_result sand_modifiers_add(sand_builder *builder, const sand_modifier *modifiers, size_t count,
                                        size_t size);
SAND_API sand_result sand_modifiers_build(sand_builder *builder, sand_modifiers **modifiers);
SAND_API void sand_modifiers_free(sand_modifiers *modifiers);
/* Passes `value` through each modifier in order, and returns what comes out. */
SAND_API float sand_modifiers_apply(const sand_modifiers *modifiers, void *context, float value);

/* ---- Random stream ----
 * xorshift32. Every call but seed and gaussian draws exactly once. A zeroed stream is that of seed 0. */
typedef struct sand_random {
    uint32_t state;
} sand_random;

SAND_API void sand_random_seed(sand_random *random, uint32_t seed);
SAND_API uint32_t sand_random_next(sand_random *random);
SAND_API uint32_t sand_random_below(sand_random *random, uint32_t bound);     /* 0 for a bound of 0 */
SAND_API float sand_random_uniform(sand_random *random);                      /* from 0, and below 1 */
SAND_API float sand_random_range(sand_random *random, float low, float high); /* low + (high - low) * uniform */
SAND_API bool sand_random_chance(sand_random *random, float probability);
SAND_API float sand_random_gaussian(sand_random *random); /* (three uniforms - 1.5) * 2 */

/* ---- Utility selector ----
 * Options are your own numbers, from 0 and below SAND_MAX_OPTIONS. A decision runs seven stages: forced rules,
 * prepare, scores and vetoes, noise, inertia, best, overrides. */
typedef struct sand_selector sand_selector;
enum { SAND_MAX_OPTIONS = 64 };

/* An entry with force is a forced rule, one with override is an override, and any other is an option. */
typedef struct sand_selector_entry {
    const char *name;
    int32_t option; /* the one that it declares or forces */
    float score;
    float (*score_of)(void *context);
    bool (*veto)(void *context, float score);
    bool noiseless;
    bool transient; /* has no inertia, and the fallback stands in for it as the starting pick */
    bool (*force)(void *context);
    int32_t (*override)(void *context, int32_t best, const float *scores); /* returns best, or another option */
} sand_selector_entry;

typedef struct sand_selector_settings {
    void (*prepare)(void *context);
    float (*noise)(void *context);      /* the scale, asked once in a decision; NULL leaves the noise stage out */
    float (*draw)(sand_random *random); /* NULL is sand_random_gaussian */
    float (*hold_of)(void *context);    /* in place of hold */
    float hold, tick_seconds;           /* the current option is held while (tick - since) * tick_seconds < hold */
    float held_bonus, bonus;            /* what it gains while held, and afterwards */
    const char *start;                  /* an option's name; NULL is the first */
    const char *fallback;               /* an option's name; NULL is the first that is not transient */
} sand_selector_settings;

/* What one chooser stores. */
typedef struct sand_choice {
    int32_t current, previous;
    uint32_t since;
} sand_choice;

/* How a decision came about. A forced one leaves the scores as they were. */
typedef struct sand_decision {
    const char *forced;             /* the rule that forced it, or NULL */
    const char *refused;            /* the override that returned an unknown option, or NULL */
    float scores[SAND_MAX_OPTIONS]; /* by option, with noise and inertia; -INFINITY if vetoed */
} sand_decision;

SAND_API sand_result sand_selector_add(sand_builder *builder, const sand_selector_entry *entries, size_t count,
                                       size_t size);
SAND_API sand_result sand_selector_build(sand_builder *builder, const sand_selector_settings *settings, size_t size,
                                         sand_selector **selector); /* settings may be NULL */
SAND_API void sand_selector_free(sand_selector *selector);
/* A chooser's first choice: the settings' `start`, held since that tick. */
SAND_API sand_choice sand_selector_start(const sand_selector *selector, uint32_t tick);
/* Returns the best option without choosing it. `decision` may be NULL, and so may `random` if there is no noise. */
SAND_API sand_result sand_selector_decide(const sand_selector *selector, const sand_choice *choice, void *context,
                                          sand_random *random, uint32_t tick, sand_decision *decision);
/* Returns 1 if the option is new, or 0 with nothing changed. */
SAND_API sand_result sand_selector_choose(const sand_selector *selector, sand_choice *choice, int32_t option,
                                          uint32_t tick);
/* Decides and chooses, and returns the option. */
SAND_API sand_result sand_selector_select(const sand_selector *selector, sand_choice *choice, void *context,
                                          sand_random *random, uint32_t tick, sand_decision *decision);
/* Assigning a sand_choice restores it too; this checks values that came from elsewhere. */
SAND_API sand_result sand_selector_restore(const sand_selector *selector, sand_choice *choice, int32_t current,
                                           int32_t previous, uint32_t since);
SAND_API const char *sand_selector_name(const sand_selector *selector, int32_t option); /* NULL if there is none */

/* ---- State machine ----
 * States are your own numbers, from 0 to 65535. A transition runs exit, switches and zeroes the time, then enter. */
typedef struct sand_machine sand_machine;

/* Each callback may be NULL. */
typedef struct sand_phase {
    const char *name;
    int32_t id;
    void (*enter)(void *context);
    int32_t (*run)(void *context, float dt); /* returns the next state; its own id stays */
    void (*exit)(void *context);
} sand_phase;

/* What one user of a machine stores. */
typedef struct sand_machine_state {
    int32_t current;
    float time;
    uint32_t exiting; /* private; 0 between calls */
} sand_machine_state;

SAND_API sand_result sand_machine_add(sand_builder *builder, const sand_phase *phases, size_t count, size_t size);
SAND_API sand_result sand_machine_build(sand_builder *builder, sand_machine **machine);
SAND_API void sand_machine_free(sand_machine *machine);
/* These four return the current state. An unknown one is SAND_ERROR_NOT_FOUND, and if a handler returned it, that
 * handler's state is still current. A transition from inside an exit is SAND_ERROR_ARGUMENT. */
SAND_API sand_result sand_machine_start(const sand_machine *machine, sand_machine_state *state, void *context,
                                        int32_t id); /* enters without an exit */
SAND_API sand_result sand_machine_transition(const sand_machine *machine, sand_machine_state *state, void *context,
                                             int32_t id); /* to the current state, it enters again */
SAND_API sand_result sand_machine_run(const sand_machine *machine, sand_machine_state *state, void *context, float dt);
SAND_API sand_result sand_machine_update(const sand_machine *machine, sand_machine_state *state, void *context,
                                         float dt);                              /* advance, then run */
SAND_API void sand_machine_advance(sand_machine_state *state, float dt);         /* adds dt to its time */
SAND_API const char *sand_machine_name(const sand_machine *machine, int32_t id); /* NULL if there is none */
/* Writes what the result of one of those four calls means, naming the state at fault, and returns text. */
SAND_API const char *sand_machine_error(const sand_machine *machine, const sand_machine_state *state,
                                        sand_result result, char *text, size_t size);

/* The AI form: many agents share one machine. Make this the first member of an agent's struct, which is then the
 * context of its callbacks. */
typedef struct sand_agent {
    const sand_machine *machine;
    sand_machine_state state;
} sand_agent;

/* As sand_machine_start, sand_machine_update and sand_machine_transition. */
SAND_API sand_result sand_agent_start(sand_agent *agent, const sand_machine *machine, int32_t id);
SAND_API sand_result sand_agent_update(sand_agent *agent, float dt);
SAND_API sand_result sand_agent_transition(sand_agent *agent, int32_t id);

/* ---- Id masks and overlap latches ----
 * A mask has one bit for id % 32. An overlap is fresh if it was not recorded in the step begun before this one. */
SAND_API uint32_t sand_mask_bit(uint32_t id);
SAND_API bool sand_mask_has(uint32_t mask, uint32_t id);
SAND_API uint32_t sand_mask_with(uint32_t mask, uint32_t id);
SAND_API uint32_t sand_mask_without(uint32_t mask, uint32_t id);
/* The mask of the items that count. Each starts with its uint32_t id. */
SAND_API uint32_t sand_mask_collect(const void *items, size_t count, size_t size,
                                    bool (*counts)(void *context, const void *item), void *context);

typedef struct sand_latch32 {
    uint32_t current, previous; /* only current needs storing between steps */
} sand_latch32;

SAND_API void sand_latch32_begin(sand_latch32 *latch);               /* call it as each step starts */
SAND_API bool sand_latch32_record(sand_latch32 *latch, uint32_t id); /* true if fresh */

/* The set form, for any id. Zero is an empty latch with no room. */
typedef struct sand_latch {
    uint64_t *current, *previous; /* ascending */
    uint32_t count, previous_count, capacity;
    sand_allocator allocator; /* set it before the first reserve, or leave it zero */
} sand_latch;

SAND_API sand_result sand_latch_reserve(sand_latch *latch, size_t count); /* room for that many ids in one step */
SAND_API sand_result sand_latch_copy(sand_latch *to, const sand_latch *from);
SAND_API void sand_latch_free(sand_latch *latch);
SAND_API void sand_latch_begin(sand_latch *latch);                      /* call it as each step starts */
SAND_API sand_result sand_latch_record(sand_latch *latch, uint64_t id); /* 1 if fresh, 0, or SAND_ERROR_LIMIT */

/* ---- Countdowns and timer sets ----
 * A tick returns true once, on reaching exactly 0. One second at 1/60 takes 61 float ticks, so each has a form that
 * counts whole ticks. */
SAND_API bool sand_countdown_tick(float *time, float dt);         /* time = max(0, time - dt) */
SAND_API bool sand_countdown_tick_running(float *time, float dt); /* the same, only if time > 0 */
SAND_API void sand_count_up(float *time, float dt, float cap);    /* time = min(time + dt, cap) */
SAND_API bool sand_countdown_tick_whole(uint32_t *ticks);
SAND_API void sand_count_up_whole(uint32_t *ticks, uint32_t cap);

/* A timer set is an array of these, indexed by your own enum. Set remaining to start or stop a timer; it runs while
 * that is above 0. expired is 1 from the tick on which it ran out until the next. */
typedef struct sand_timer {
    float remaining;
    uint32_t expired;
} sand_timer;

typedef struct sand_whole_timer {
    uint32_t remaining, expired;
} sand_whole_timer;

/* Both return how many expired. */
SAND_API size_t sand_timers_tick(sand_timer *timers, size_t count, float dt);
SAND_API size_t sand_timers_tick_whole(sand_whole_timer *timers, size_t count);

/* ---- Input ---- */
typedef struct sand_buttons {
    uint32_t held;              /* only this needs storing between ticks */
    uint32_t pressed, released; /* by the latest update */
} sand_buttons;

SAND_API uint32_t sand_buttons_update(sand_buttons *buttons, uint32_t held); /* returns pressed */
/* The input latch. `last` is your own input struct, neutral at first. Copies `arrived` over it unless that is NULL,
 * and returns `last`. */
SAND_API void *sand_input_resolve(void *last, const void *arrived, size_t size);
SAND_API bool sand_stick_axis_beyond(float axis, float dead_zone); /* |axis| > dead_zone */
SAND_API float sand_stick_length(float x, float y);
SAND_API bool sand_stick_beyond(float x, float y, float dead_zone); /* length >= dead_zone */

/* ---- Entity registry ----
 * Items lie side by side in ascending id order, and each starts with its uint32_t id. Read items, count and capacity
 * freely and change anything in an item but its id. A call that changes the registry may move every item. */
typedef struct sand_registry {
    void *items;
    uint32_t count, capacity;
    /* Private from here on. */
    uint32_t *slots;
    uint32_t mask, item_size, locks, refused_id;
    const char *refusal;
    sand_allocator allocator;
} sand_registry;

/* Makes an empty registry with no room. `item_size` is a multiple of 4. */
SAND_API sand_result sand_registry_init(sand_registry *registry, size_t item_size, const sand_allocator *allocator);
SAND_API void sand_registry_free(sand_registry *registry);
/* Makes room for count items in all, at least doubling when it grows. */
SAND_API sand_result sand_registry_reserve(sand_registry *registry, size_t count);
/* Copies the item in and returns its index, in constant time if its id is the highest. Full is SAND_ERROR_LIMIT. */
SAND_API sand_result sand_registry_add(sand_registry *registry, const void *item);
SAND_API void *sand_registry_find(const sand_registry *registry, uint32_t id); /* NULL if absent */
SAND_API sand_index sand_registry_index_of(const sand_registry *registry, uint32_t id);
SAND_API void *sand_registry_at(const sand_registry *registry, uint32_t index); /* NULL past the end */
/* Takes time in proportion to count, so remove many with remove_if. Absent is SAND_ERROR_NOT_FOUND. */
SAND_API sand_result sand_registry_remove(sand_registry *registry, uint32_t id);
/* Asks once about each item, in order, before any is removed. Returns how many went. */
SAND_API sand_result sand_registry_remove_if(sand_registry *registry, bool (*leaves)(void *context, void *item),
                                             void *context);
SAND_API sand_result sand_registry_clear(sand_registry *registry);
/* Both have one item size. Allocates only if `to` has too little room. */
SAND_API sand_result sand_registry_copy(sand_registry *to, const sand_registry *from);
/* Between lock and unlock, which nest, a change is refused. Put them round your own loop, or use each. */
SAND_API void sand_registry_lock(sand_registry *registry);
SAND_API void sand_registry_unlock(sand_registry *registry);
SAND_API void sand_registry_each(sand_registry *registry, void (*visit)(void *context, void *item), void *context);
/* Writes why the latest refused change was refused, naming the id, and returns text. */
SAND_API const char *sand_registry_error(const sand_registry *registry, char *text, size_t size);

/* ---- Event sink ----
 * Events of one size, in emission order. A zeroed sink, or a NULL one, is the null sink: it stores nothing. */
typedef struct sand_sink {
    void *items;
    uint32_t count, capacity;
    /* Private from here on. */
    uint32_t item_size;
    sand_allocator allocator;
} sand_sink;

/* Makes an empty sink with no room, for events of that many bytes. */
SAND_API sand_result sand_sink_init(sand_sink *sink, size_t event_size, const sand_allocator *allocator);
SAND_API void sand_sink_free(sand_sink *sink);
/* Makes room for count events in all, at least doubling when it grows. */
SAND_API sand_result sand_sink_reserve(sand_sink *sink, size_t count);
SAND_API sand_result sand_sink_emit(sand_sink *sink, const void *event); /* full is SAND_ERROR_LIMIT */
/* Appends every event to `into`, which must have room, empties the sink and returns how many moved. */
SAND_API sand_result sand_sink_drain(sand_sink *sink, sand_sink *into);
SAND_API void sand_sink_clear(sand_sink *sink);

/* ---- Contact router ---- */
typedef struct sand_router sand_router;

/* A type is known by its address. It also matches wherever one of its ancestors, of at most 64, is asked for. */
typedef struct sand_tag_type {
    const char *name;
    const struct sand_tag_type *parent;
} sand_tag_type;

/* The first member of whatever you tag a fixture or body with. */
typedef struct sand_tag {
    const sand_tag_type *type;
    uint32_t id; /* orders queries on an engine that has no order of its own */
} sand_tag;

typedef struct sand_vector {
    float x, y;
} sand_vector;

typedef struct sand_contact_side {
    sand_tag *fixture_tag, *body_tag; /* the fixture's hides the body's */
    void *fixture, *body;
} sand_contact_side;

/* A contact as the physics engine orders it. An adapter fills it in. */
typedef struct sand_raw_contact {
    sand_contact_side a, b;
    void *native;
    sand_vector normal, points[2]; /* the normal points from a to b */
    uint32_t point_count;
    float impulse;
    bool touching, enabled; /* read only by queries */
} sand_raw_contact;

/* A contact turned so that a has the first type asked for. Without points, normal and point are zero. */
typedef struct sand_contact {
    sand_tag *a, *b;
    void *fixture_a, *fixture_b, *body_a, *body_b;
    void *native;              /* the engine's own contact */
    sand_vector normal, point; /* from a to b; the mean of the points */
    uint32_t point_count;
    float impulse; /* along the normal, summed over the points; 0 except in post_solve */
    bool swapped;
} sand_contact;

/* A route has two types and at least one callback. The contact lasts only for the call. */
typedef struct sand_route {
    const char *name;
    const sand_tag_type *a, *b;
    bool (*filter)(void *context, const sand_contact *contact); /* false disables the contact for this step */
    void (*pre_solve)(void *context, const sand_contact *contact);
    void (*begin)(void *context, const sand_contact *contact);
    void (*end)(void *context, const sand_contact *contact);
    void (*post_solve)(void *context, const sand_contact *contact);
} sand_route;

SAND_API sand_result sand_router_add(sand_builder *builder, const sand_route *routes, size_t count, size_t size);
SAND_API sand_result sand_router_build(sand_builder *builder, sand_router **router);
SAND_API void sand_router_free(sand_router *router);
/* For adapters. pre_solve runs the filters, then the handlers if there are points; false means disable the contact. */
SAND_API bool sand_router_pre_solve(const sand_router *router, void *context, const sand_raw_contact *raw);
SAND_API void sand_router_begin(const sand_router *router, void *context, const sand_raw_contact *raw);
SAND_API void sand_router_end(const sand_router *router, void *context, const sand_raw_contact *raw);
SAND_API void sand_router_post_solve(const sand_router *router, void *context, const sand_raw_contact *raw);
/* Whether the tag has that type, or one descended from it. */
SAND_API bool sand_tag_is(const sand_tag *tag, const sand_tag_type *type);
/* The tests behind typed queries. Each is true, and fills `contact`, if `raw` touches, is enabled, has points and is
 * between those two. In the second, `body` is side b and needs no tag. */
SAND_API bool sand_contact_between(const sand_raw_contact *raw, const sand_tag_type *a, const sand_tag_type *b,
                                   sand_contact *contact);
SAND_API bool sand_contact_of(const sand_raw_contact *raw, const sand_tag_type *a, const void *body,
                              sand_contact *contact);

#ifdef __cplusplus
}
#endif
#endif
