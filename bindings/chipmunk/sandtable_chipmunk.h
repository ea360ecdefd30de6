/* sandtable_chipmunk.h: the contact router and typed queries on Chipmunk2D 7.
 *
 * Compile sandtable_chipmunk.c into your program. The user data of every shape and body must be NULL or point to a
 * struct that starts with a sand_tag. In a sand_contact, fixtures are cpShape, bodies cpBody and native a cpArbiter. */
#ifndef SANDTABLE_CHIPMUNK_H
#define SANDTABLE_CHIPMUNK_H
#include <chipmunk/chipmunk.h>
#include <sandtable/blocks.h>

#ifdef __cplusplus
extern "C" {
#endif

/* It must outlive the space. */
typedef struct sand_chipmunk {
    const sand_router *router;
    void *context;
} sand_chipmunk;

/* Takes over the space's default collision handler. Wildcard handlers still run, before the router. */
void sand_chipmunk_attach(cpSpace *space, sand_chipmunk *link);

/* A handler of your own for a pair of collision types displaces the default one. To route that pair too, make these
 * its callbacks, with the link as its user data, or call them from your own. Sensors get only begin and separate. */
cpBool sand_chipmunk_begin(cpArbiter *arbiter, cpSpace *space, void *link);
cpBool sand_chipmunk_pre_solve(cpArbiter *arbiter, cpSpace *space, void *link);
void sand_chipmunk_post_solve(cpArbiter *arbiter, cpSpace *space, void *link);
void sand_chipmunk_separate(cpArbiter *arbiter, cpSpace *space, void *link);

/* The contacts that the latest step solved, or that sleep, between two types or between a type and one body, which is
 * side b. Chipmunk keeps no order, so they come by the tag id of a, then of b, then by point; a pair that fits both
 * ways has the lower id as a. Both return the count, or SAND_ERROR_LIMIT if there are more than `capacity`. */
sand_result sand_chipmunk_touching(cpSpace *space, const sand_tag_type *a, const sand_tag_type *b,
                                   sand_contact *contacts, size_t capacity);
sand_result sand_chipmunk_touching_body(cpBody *body, const sand_tag_type *a, sand_contact *contacts, size_t capacity);

#ifdef __cplusplus
}
#endif
#endif
