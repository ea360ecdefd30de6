// One firing of an ability, as it waits in a queue.
#ifndef SAND_DEFENSE_RULES_ABILITIES_PENDING_H
#define SAND_DEFENSE_RULES_ABILITIES_PENDING_H
#include "rulesets/defense/rules/movement/spot.h"

enum { CHAIN_LIMIT = 1000 };
enum { RUN_LIMIT = CASCADE_LIMIT / 2 }; // of one firing, over all its points and repeats

// It holds all that the firing needs, as its owner may have gone by the time that it runs.
typedef struct PendingFiring {
    const Ability *ability;
    const Template *credit; // the template of `source`
    Spot spot;              // where it happens
    Id self;                // has the ability, or bears the status that has it; 0 for the level
    Id source;              // gets the credit for its damage
    Id triggerer, victim;
    int32_t seat, rank;
    int32_t hop;            // above 0, it is only that link of a chain, on its way to the victim
    Id linked_from;         // the link before that one
    int32_t wallet;         // in a level of several seats, the one that it acts for plus one; otherwise 0
    int32_t due;            // the tick in which its delay ends
    int32_t runs_left;      // 0 until it has begun
    Num delay_error;        // the ticks by which rounding has shortened its delays so far, to be made up in the next
    Num value;              // of the status that has it
    Num rolled;             // by its last `roll`
    Num amount;             // the value of what set it off, such as the damage of a hit
    bool is_pulse;          // it comes of an `every` or `ongoing` ability, so its damage and healing are not rounded
    bool has_passed_chance; // for some target, where `chance` is rolled for each
    bool is_reaction;       // a hit set it off, so the damage that it deals sets off no `hit` or `hurt`
} PendingFiring;

typedef ARRAY(PendingFiring) PendingFirings;

#endif
