// The line of upgrades that a tower is in, for a bot that is forced to use it.
#include "rulesets/defense/ai/planner.h"
#include "rulesets/defense/words.h"

// For each tower that the level leads to, the one that it is bought as an upgrade of; or itself, if it is built.
static void find_earlier_tiers(const DefenseLevel *level, const Template **earlier, const Template **queue) {
    uint32_t count = 0;
    EACH(const Template *const, tower, level->towers) {
        if (!earlier[(*tower)->definition.index]) earlier[(*tower)->definition.index] = queue[count++] = *tower;
    }
    for (uint32_t next = 0; next < count; next++) {
        EACH(const Template *const, upgrade, queue[next]->tower->upgrades) {
            if (earlier[(*upgrade)->definition.index]) continue;
            earlier[(*upgrade)->definition.index] = queue[next];
            queue[count++] = *upgrade;
        }
    }
}

static const Template *next_tier(const Template *tower, const Template *const *earlier) {
    EACH(const Template *const, upgrade, tower->tower->upgrades) {
        if (*upgrade != tower && earlier[(*upgrade)->definition.index] == tower) return *upgrade;
    }
    return NULL;
}

static void list_tiers(const Template *tower, const Template *const *earlier, UpgradeLine *out) {
    while (next_tier(tower, earlier)) tower = next_tier(tower, earlier);
    uint32_t tier = 0;
    for (const Template *at = tower; earlier[at->definition.index] != at; at = earlier[at->definition.index]) tier++;
    out->count = (uint32_t)int_min(tier + 1, UPGRADE_LINE_LIMIT);
    for (; tier > 0; tier--) {
        const Template *before = earlier[tower->definition.index];
        if (tier < out->count)
            out->purchases[tier] =
                (Command){COMMAND_UPGRADE, tower->definition.word, .entity_name = before->definition.word};
        tower = before;
    }
    out->purchases[0] = (Command){COMMAND_BUILD, tower->definition.word};
}

// The first of the level's towers that has this upgrade path, and then its tiers.
static void list_path(const DefenseLevel *level, Word path, UpgradeLine *out) {
    EACH(const Template *const, tower, level->towers) {
        if (out->count || !section_find(&(*tower)->tower->paths, path)) continue;
        out->purchases[out->count++] = (Command){COMMAND_BUILD, (*tower)->definition.word};
        out->purchases[out->count++] = (Command){COMMAND_BUY_TIER, path, .entity_name = (*tower)->definition.word};
    }
}

void defense_upgrade_line(State *state, Word piece, UpgradeLine *out) {
    const Section *templates = &((const DefenseGame *)state->game)->templates;
    const Template *tower = section_find(templates, piece);
    if (!tower || !tower->tower) {
        list_path(battle_level(battle_of(state)), piece, out);
        return;
    }
    const Template **earlier =
        memory_new(&state->game->allocator, 2 * (size_t)templates->count, sizeof(const Template *));
    if (!earlier) {
        state_fail(state, SAND_ERROR_MEMORY);
        return;
    }
    find_earlier_tiers(battle_level(battle_of(state)), earlier, earlier + templates->count);
    if (earlier[tower->definition.index]) list_tiers(tower, earlier, out);
    memory_free(&state->game->allocator, earlier);
}
