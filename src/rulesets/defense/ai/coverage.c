// All that the adviser knows of the ground: where a tower can go, and how much route a place covers.
#include "rulesets/defense/ai/notes.h"
#include "rulesets/defense/rules/movement/walkers.h"

// With more free slots than the limit, each purchase brings another spread of them into view.
uint32_t plots_list(const Counsel *counsel, Plot plots[PLOT_LIMIT]) {
    const Battle *battle = counsel->battle;
    if (battle_is_maze(battle)) return maze_plots(counsel, plots);
    uint32_t vacant = 0, seen = 0, count = 0;
    EACH(const Id, tower, battle->slots) vacant += !*tower;
    const uint32_t stride = 1 + vacant / PLOT_LIMIT;
    for (uint32_t slot = 0; slot < battle->slots.count; slot++) {
        if (battle->slots.items[slot] || (vacant + seen++) % stride) continue;
        plots[count++] = (Plot){{.kind = COMMAND_BUILD, .flags = SAND_HAS_INDEX, .index = (int32_t)slot},
                                battle_level(battle)->slots.items[slot],
                                0};
    }
    return count;
}

static Num lane_cover(const Threat *threat, const Ellipse *reach) {
    const Lane *lane = &threat->path->lane;
    Num length = 0;
    for (uint32_t i = 0; i < lane->count; i++) {
        Stretch stretch;
        if (segment_within(&lane->segments[i], reach, &stretch))
            length += int_max(0, int_min(stretch.high, threat->remaining) - stretch.low);
    }
    return length;
}

Num route_cover(const Counsel *counsel, const Threat *threat, Point centre, Num reach) {
    const uint64_t place = ((uint64_t)centre.x * 31 + (uint64_t)centre.y) * 31 + (uint64_t)reach;
    const bool is_maze = battle_is_maze(counsel->battle);
    const uint64_t layout = is_maze && !threat->template->flying ? counsel->notes->layout : 0;
    const uint64_t route = threat->path->definition.word + (uint64_t)threat->remaining + layout;
    Cover *known = &counsel->notes->covers[random_mix(place * RANDOM_STRIDE + route) % COVER_SLOTS];
    if (known->path != threat->path || known->reach != reach || known->layout != layout ||
        known->remaining != threat->remaining || !point_equals(known->centre, centre)) {
        const Ellipse ellipse = battle_ellipse(counsel->battle, centre, reach);
        const Num length = is_maze ? maze_cover_of(counsel, threat, &ellipse) : lane_cover(threat, &ellipse);
        *known = (Cover){threat->path, centre, reach, threat->remaining, length, layout};
    }
    return known->length;
}
