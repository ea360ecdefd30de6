// Lists of units' ids.
#include "rulesets/defense/rules/ids.h"

#include <string.h>

static uint32_t ids_place(const Ids *ids, Id id) {
    if (!ids->count || ids->items[ids->count - 1] < id) return ids->count;
    uint32_t place;
    LOWER_BOUND(place, ids->count, ids->items[place] < id);
    return place;
}

void ids_add(State *state, Ids *ids, Id id) {
    const uint32_t place = ids_place(ids, id);
    if ((place < ids->count && ids->items[place] == id) || !STATE_PUSH(state, *ids)) return;
    memmove(&ids->items[place + 1], &ids->items[place], (ids->count - 1 - place) * sizeof(Id));
    ids->items[place] = id;
}

void ids_append(State *state, Ids *ids, Id id) {
    Id *added = STATE_PUSH(state, *ids);
    if (added) *added = id;
}

void ids_sort(Ids *ids) {
    for (uint32_t i = 1; i < ids->count; i++) {
        if (ids->items[i - 1] <= ids->items[i]) continue;
        sort_numbers(ids->items, ids->count);
        return;
    }
}
