// The contact router: sends a physics engine's contacts to callbacks by the types of their tags.
#include "blocks/builder.h"

enum { MAX_ANCESTORS = 64 };

typedef void Handler(void *context, const sand_contact *contact);
typedef enum Callback { ON_FILTER, ON_PRE_SOLVE, ON_BEGIN, ON_END, ON_POST_SOLVE, CALLBACK_COUNT } Callback;

typedef struct Listener {
    const sand_tag_type *a, *b;
    bool (*filter)(void *context, const sand_contact *contact);
    Handler *handler;
} Listener;

typedef struct Listeners {
    Listener *items;
    uint32_t count;
} Listeners;

struct sand_router {
    Block block;
    Listeners listeners[CALLBACK_COUNT];
};

static bool type_too_deep(const sand_tag_type *type) {
    for (int depth = 0; type && depth <= MAX_ANCESTORS; depth++) type = type->parent;
    return type != NULL;
}

static const char *route_fault(const void *entry) {
    const sand_route *route = entry;
    if (!route->a || !route->b) return "needs two tag types";
    if (type_too_deep(route->a) || type_too_deep(route->b))
        return "has a tag type that is its own ancestor, or has more than 64";
    return route->filter || route->pre_solve || route->begin || route->end || route->post_solve ? NULL
                                                                                                : "needs a callback";
}

static const EntryKind route_kind = {"a route", sizeof(sand_route), route_fault};

sand_result sand_router_add(sand_builder *builder, const sand_route *routes, size_t count, size_t size) {
    return builder_add(builder, &route_kind, routes, count, size);
}

static Listener route_listener(const sand_route *route, Callback callback) {
    Handler *handlers[CALLBACK_COUNT] = {NULL, route->pre_solve, route->begin, route->end, route->post_solve};
    return (Listener){route->a, route->b, callback == ON_FILTER ? route->filter : NULL, handlers[callback]};
}

static sand_result router_sort_listeners(sand_router *router, sand_builder *builder) {
    const sand_route *routes = router->block.entries;
    for (Callback callback = ON_FILTER; callback < CALLBACK_COUNT; callback++) {
        Listeners *listeners = &router->listeners[callback];
        listeners->items = arena_new(&router->block.arena, router->block.count, sizeof *listeners->items);
        if (!listeners->items) return builder_out_of_memory(builder);
        for (uint32_t index = 0; index < router->block.count; index++) {
            Listener listener = route_listener(&routes[index], callback);
            if (listener.filter || listener.handler) listeners->items[listeners->count++] = listener;
        }
    }
    return SAND_OK;
}

sand_result sand_router_build(sand_builder *builder, sand_router **router) {
    Block *block = NULL;
    sand_result result = block_new(builder, &route_kind, sizeof **router, &block);
    if (result == SAND_OK) result = router_sort_listeners((sand_router *)block, builder);
    if (result == SAND_OK) *router = (sand_router *)block;
    return block_keep_if_ok(block, result);
}

void sand_router_free(sand_router *router) {
    block_free((Block *)router);
}

static inline bool tag_is(const sand_tag *tag, const sand_tag_type *wanted) {
    const sand_tag_type *type = tag->type;
    for (int depth = 0; type && depth <= MAX_ANCESTORS; depth++, type = type->parent)
        if (type == wanted) return true;
    return false;
}

bool sand_tag_is(const sand_tag *tag, const sand_tag_type *type) {
    return tag && tag_is(tag, type);
}

static sand_tag *side_tag(const sand_contact_side *side) {
    return side->fixture_tag ? side->fixture_tag : side->body_tag;
}

static float midway(float first, float second) {
    float sum = first + second;
    return sum * 0.5F;
}

static void contact_orient(sand_contact *contact, const sand_raw_contact *raw, bool swapped) {
    const sand_contact_side *a = swapped ? &raw->b : &raw->a;
    const sand_contact_side *b = swapped ? &raw->a : &raw->b;
    sand_vector normal = {0};
    sand_vector point = {0};
    if (raw->point_count) {
        normal = swapped ? (sand_vector){-raw->normal.x, -raw->normal.y} : raw->normal;
        point = raw->points[0];
    }
    if (raw->point_count > 1)
        point = (sand_vector){midway(point.x, raw->points[1].x), midway(point.y, raw->points[1].y)};
    *contact = (sand_contact){
        .a = side_tag(a),
        .b = side_tag(b),
        .fixture_a = a->fixture,
        .fixture_b = b->fixture,
        .body_a = a->body,
        .body_b = b->body,
        .native = raw->native,
        .normal = normal,
        .point = point,
        .point_count = raw->point_count,
        .impulse = raw->impulse,
        .swapped = swapped,
    };
}

typedef struct Tags {
    const sand_tag *a, *b;
} Tags;

static bool contact_tags(const sand_raw_contact *raw, Tags *tags) {
    *tags = (Tags){side_tag(&raw->a), side_tag(&raw->b)};
    return tags->a && tags->b;
}

// The engine's own order is tried first, so a pair that fits both ways matches once.
static inline bool contact_match(sand_contact *contact, const sand_raw_contact *raw, Tags tags, const sand_tag_type *a,
                                 const sand_tag_type *b) {
    bool straight = tag_is(tags.a, a) && tag_is(tags.b, b);
    if (!straight && !(tag_is(tags.b, a) && tag_is(tags.a, b))) return false;
    contact_orient(contact, raw, !straight);
    return true;
}

// False if a filter refused the contact.
static bool listeners_call(const Listeners *listeners, void *context, const sand_raw_contact *raw) {
    Tags tags;
    if (!contact_tags(raw, &tags)) return true;
    EACH(const Listener, listener, *listeners) {
        sand_contact contact;
        if (!contact_match(&contact, raw, tags, listener->a, listener->b)) continue;
        if (listener->handler)
            listener->handler(context, &contact);
        else if (!listener->filter(context, &contact))
            return false;
    }
    return true;
}

bool sand_router_pre_solve(const sand_router *router, void *context, const sand_raw_contact *raw) {
    if (!listeners_call(&router->listeners[ON_FILTER], context, raw)) return false;
    if (raw->point_count) listeners_call(&router->listeners[ON_PRE_SOLVE], context, raw);
    return true;
}

void sand_router_begin(const sand_router *router, void *context, const sand_raw_contact *raw) {
    listeners_call(&router->listeners[ON_BEGIN], context, raw);
}

void sand_router_end(const sand_router *router, void *context, const sand_raw_contact *raw) {
    listeners_call(&router->listeners[ON_END], context, raw);
}

void sand_router_post_solve(const sand_router *router, void *context, const sand_raw_contact *raw) {
    listeners_call(&router->listeners[ON_POST_SOLVE], context, raw);
}

static bool contact_is_solid(const sand_raw_contact *raw) {
    return raw->touching && raw->enabled && raw->point_count;
}

bool sand_contact_between(const sand_raw_contact *raw, const sand_tag_type *a, const sand_tag_type *b,
                          sand_contact *contact) {
    Tags tags;
    return contact_is_solid(raw) && contact_tags(raw, &tags) && contact_match(contact, raw, tags, a, b);
}

bool sand_contact_of(const sand_raw_contact *raw, const sand_tag_type *a, const void *body, sand_contact *contact) {
    bool swapped = raw->b.body != body;
    if (!contact_is_solid(raw) || (swapped && raw->a.body != body)) return false;
    if (!sand_tag_is(side_tag(swapped ? &raw->b : &raw->a), a)) return false;
    contact_orient(contact, raw, swapped);
    return true;
}
