// Turns Chipmunk2D's arbiters into the contact router's raw contacts.
#include "sandtable_chipmunk.h"

static sand_vector vector_from(cpVect vector) {
    return (sand_vector){(float)vector.x, (float)vector.y};
}

static sand_contact_side side_from(cpShape *shape) {
    cpBody *body = cpShapeGetBody(shape);
    return (sand_contact_side){cpShapeGetUserData(shape), cpBodyGetUserData(body), shape, body};
}

static bool arbiter_is_sensor(const cpArbiter *arbiter) {
    CP_ARBITER_GET_SHAPES(arbiter, a, b);
    return cpShapeGetSensor(a) || cpShapeGetSensor(b);
}

static sand_raw_contact raw_from(cpArbiter *arbiter) {
    CP_ARBITER_GET_SHAPES(arbiter, a, b);
    sand_raw_contact raw = {.a = side_from(a), .b = side_from(b), .native = arbiter, .touching = true, .enabled = true};
    if (arbiter_is_sensor(arbiter)) return raw;
    cpContactPointSet set = cpArbiterGetContactPointSet(arbiter);
    raw.normal = vector_from(set.normal);
    raw.point_count = (uint32_t)set.count;
    for (int index = 0; index < set.count; index++)
        raw.points[index] = vector_from(cpvmult(cpvadd(set.points[index].pointA, set.points[index].pointB), 0.5));
    return raw;
}

cpBool sand_chipmunk_begin(cpArbiter *arbiter, cpSpace *space, void *link) {
    (void)space;
    const sand_chipmunk *to = link;
    sand_raw_contact raw = raw_from(arbiter);
    sand_router_begin(to->router, to->context, &raw);
    return cpTrue;
}

cpBool sand_chipmunk_pre_solve(cpArbiter *arbiter, cpSpace *space, void *link) {
    (void)space;
    if (arbiter_is_sensor(arbiter)) return cpTrue;
    const sand_chipmunk *to = link;
    sand_raw_contact raw = raw_from(arbiter);
    return sand_router_pre_solve(to->router, to->context, &raw);
}

void sand_chipmunk_post_solve(cpArbiter *arbiter, cpSpace *space, void *link) {
    (void)space;
    const sand_chipmunk *to = link;
    sand_raw_contact raw = raw_from(arbiter);
    raw.impulse = (float)cpfabs(cpvdot(cpArbiterTotalImpulse(arbiter), cpArbiterGetNormal(arbiter)));
    sand_router_post_solve(to->router, to->context, &raw);
}

void sand_chipmunk_separate(cpArbiter *arbiter, cpSpace *space, void *link) {
    (void)space;
    const sand_chipmunk *to = link;
    CP_ARBITER_GET_SHAPES(arbiter, a, b);
    sand_raw_contact raw = {.a = side_from(a), .b = side_from(b), .native = arbiter};
    sand_router_end(to->router, to->context, &raw);
}

// Calling the wildcard handlers is the job of the default handler that these replace.
static cpBool default_begin(cpArbiter *arbiter, cpSpace *space, void *link) {
    cpBool a_accepts = cpArbiterCallWildcardBeginA(arbiter, space);
    cpBool b_accepts = cpArbiterCallWildcardBeginB(arbiter, space);
    // Chipmunk reports the end of an ignored contact too, so every end has its begin.
    return sand_chipmunk_begin(arbiter, space, link) && a_accepts && b_accepts;
}

static cpBool default_pre_solve(cpArbiter *arbiter, cpSpace *space, void *link) {
    cpBool a_accepts = cpArbiterCallWildcardPreSolveA(arbiter, space);
    cpBool b_accepts = cpArbiterCallWildcardPreSolveB(arbiter, space);
    return a_accepts && b_accepts && sand_chipmunk_pre_solve(arbiter, space, link);
}

static void default_post_solve(cpArbiter *arbiter, cpSpace *space, void *link) {
    cpArbiterCallWildcardPostSolveA(arbiter, space);
    cpArbiterCallWildcardPostSolveB(arbiter, space);
    sand_chipmunk_post_solve(arbiter, space, link);
}

static void default_separate(cpArbiter *arbiter, cpSpace *space, void *link) {
    cpArbiterCallWildcardSeparateA(arbiter, space);
    cpArbiterCallWildcardSeparateB(arbiter, space);
    sand_chipmunk_separate(arbiter, space, link);
}

void sand_chipmunk_attach(cpSpace *space, sand_chipmunk *link) {
    cpCollisionHandler *handler = cpSpaceAddDefaultCollisionHandler(space);
    handler->beginFunc = default_begin;
    handler->preSolveFunc = default_pre_solve;
    handler->postSolveFunc = default_post_solve;
    handler->separateFunc = default_separate;
    handler->userData = link;
}

typedef struct Query {
    const sand_tag_type *a, *b;
    sand_contact *contacts;
    size_t count, capacity;
} Query;

static void query_keep(Query *query, const sand_contact *contact) {
    if (query->count < query->capacity) query->contacts[query->count] = *contact;
    query->count++;
}

static uint32_t tag_id(const sand_tag *tag) {
    return tag ? tag->id : 0;
}

static bool contact_before(const sand_contact *first, const sand_contact *second) {
    if (first->a->id != second->a->id) return first->a->id < second->a->id;
    if (tag_id(first->b) != tag_id(second->b)) return tag_id(first->b) < tag_id(second->b);
    if (first->point.x != second->point.x) return first->point.x < second->point.x;
    if (first->point.y != second->point.y) return first->point.y < second->point.y;
    if (first->normal.x != second->normal.x) return first->normal.x < second->normal.x;
    return first->normal.y < second->normal.y;
}

// A Shell sort, because qsort may allocate.
static sand_result query_finish(const Query *query) {
    if (query->count > query->capacity) return SAND_ERROR_LIMIT;
    sand_contact *contacts = query->contacts;
    for (size_t gap = query->count; gap > 1;) {
        gap = gap / 3 + 1;
        for (size_t next = gap; next < query->count; next++) {
            sand_contact moving = contacts[next];
            size_t index = next;
            for (; index >= gap && contact_before(&moving, &contacts[index - gap]); index -= gap)
                contacts[index] = contacts[index - gap];
            contacts[index] = moving;
        }
    }
    return (sand_result)query->count;
}

static void raw_swap(sand_raw_contact *raw) {
    sand_contact_side a = raw->a;
    raw->a = raw->b;
    raw->b = a;
    raw->normal = (sand_vector){-raw->normal.x, -raw->normal.y};
}

static void query_pair(cpBody *body, cpArbiter *arbiter, void *untyped) {
    Query *query = untyped;
    CP_ARBITER_GET_BODIES(arbiter, own, other);
    // Both bodies list the arbiter, and only one may report it.
    if (cpBodyGetType(other) != CP_BODY_TYPE_STATIC && (uintptr_t)other < (uintptr_t)body) return;
    sand_raw_contact raw = raw_from(arbiter);
    sand_contact contact;
    if (!sand_contact_between(&raw, query->a, query->b, &contact)) return;
    const sand_tag *first = contact.swapped ? contact.b : contact.a;
    const sand_tag *second = contact.swapped ? contact.a : contact.b;
    if (second->id < first->id) {
        raw_swap(&raw);
        sand_contact_between(&raw, query->a, query->b, &contact);
    }
    query_keep(query, &contact);
}

static void query_pairs_of(cpBody *body, void *query) {
    if (cpBodyGetType(body) != CP_BODY_TYPE_STATIC) cpBodyEachArbiter(body, query_pair, query);
}

sand_result sand_chipmunk_touching(cpSpace *space, const sand_tag_type *a, const sand_tag_type *b,
                                   sand_contact *contacts, size_t capacity) {
    Query query = {.a = a, .b = b, .contacts = contacts, .capacity = capacity};
    cpSpaceEachBody(space, query_pairs_of, &query);
    return query_finish(&query);
}

static void query_body(cpBody *body, cpArbiter *arbiter, void *untyped) {
    Query *query = untyped;
    sand_raw_contact raw = raw_from(arbiter);
    sand_contact contact;
    if (sand_contact_of(&raw, query->a, body, &contact)) query_keep(query, &contact);
}

sand_result sand_chipmunk_touching_body(cpBody *body, const sand_tag_type *a, sand_contact *contacts, size_t capacity) {
    Query query = {.a = a, .contacts = contacts, .capacity = capacity};
    cpBodyEachArbiter(body, query_body, &query);
    return query_finish(&query);
}
