// Statuses: what they are, how they stack, and the linked list of them on each entity, which is called its bearer.
#ifndef SAND_ABILITY_RUN_STATUS_H
#define SAND_ABILITY_RUN_STATUS_H
#include "ability/run/runtime.h"

typedef enum Operation {
    OPERATION_SET,
    OPERATION_ADD,
    OPERATION_MUL,
    OPERATION_MIN,
    OPERATION_MAX,
    OPERATION_COUNT
} Operation;

extern const char *const operation_names[OPERATION_COUNT];

typedef struct Modifier {
    StatName name;
    Operation operation;
    Expression amount;
} Modifier;
typedef LIST(Modifier) Modifiers;

extern const Codec modifier_codec;
#define MODIFIERS FIELD_LIST, ITEMS(Modifier, FIELD_CUSTOM, .codec = &modifier_codec)

typedef enum Stacking { STACK_REFRESH, STACK_ADD, STACK_SEPARATE, STACK_STRONGEST } Stacking;

enum { STACK_LIMIT = 100 }; // of one status on one bearer

typedef struct Shield {
    Expression amount;
    DamageTypeSet kinds;
} Shield;

typedef struct Status {
    Definition definition;
    Modifiers modify;
    Abilities abilities;
    const Shield *shield;
    uint32_t flags;      // the ruleset's, set by STATUS_FLAG fields
    LIST(Word) families; // which `immune` can name
    Stacking stack;
    int32_t max_stacks;
    Num ai_value;
    uint64_t modified; // a bit for each stat in `modify`
    bool changeable;   // a modifier reads something that can change while the status lasts
} Status;

typedef LIST(const Status *) Statuses;

extern const Shape status_shape;
extern const Codec status_flag_codec;

// {"held", STATUS_FLAG(FLAG_HELD), .help = "Cannot move."}
#define STATUS_FLAG(bit) FIELD_CUSTOM, AT(Status, flags), .codec = &status_flag_codec, .max = (bit)

// The argument of the `status` effect: an id, or {id, duration, value}.
typedef struct StatusGrant {
    const Status *status;
    Expression duration, value;
} StatusGrant;

extern const Shape status_grant_shape;

// Gives a status to the firing's candidate, by the status's rule of stacking, unless it resists.
void status_give(Firing *firing, const Status *status, Num value, int32_t until);
void status_grant(Firing *firing, const StatusGrant *grant);
void status_detach(State *state, uint32_t link);
void status_remove(State *state, Id bearer, const Status *status); // every stack of it
void shield_announce(State *state, uint32_t link);                 // emits what is left of it
bool status_is_on(State *state, Subject bearer, const Status *status);

// In Bearer.triggers, above every trigger: one of its statuses has a shield.
#define BEARER_SHIELDED (UINT32_C(1) << 31)

// How two `until`s combine when a status is given again.
static inline int32_t until_longer(int32_t a, int32_t b) {
    return a && b ? (a > b ? a : b) : 0;
}

// A removed attachment keeps its `next`, so a loop over a bearer's statuses may remove them as it goes.
static inline Attachment *attachment_at(State *state, uint32_t link) {
    assert(link >= 1 && link <= ability_state(state)->attachments.count);
    return &ability_state(state)->attachments.items[link - 1];
}

Firing attachment_firing(State *state, const Attachment *attachment, const Ability *ability);

#endif
