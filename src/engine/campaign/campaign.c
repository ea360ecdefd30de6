// One player's progress through a campaign.
#include "engine/campaign/campaign.h"

#include "engine/packs/load.h"
#include "engine/wire.h"

Progress *progress_new(const Game *game) {
    const Campaign *campaign = game->campaign;
    Progress *progress = memory_new(&game->allocator, 1, sizeof *progress);
    if (!progress) return NULL;
    *progress = (Progress){.game = game, .difficulty = campaign->difficulty, .arena.allocator = &game->allocator};
    progress->results = arena_new(&progress->arena, campaign->missions.count, sizeof(MissionResult));
    progress->purchases = arena_new(&progress->arena, campaign->shop.count, sizeof(Purchase));
    for (uint32_t i = 0; progress->purchases && i < campaign->shop.count; i++) {
        const Upgrade *upgrade = section_at(&campaign->shop, i);
        progress->purchases[i].paid = arena_new(&progress->arena, upgrade->ranks.count, sizeof(int32_t));
    }
    if (!progress->arena.failed) return progress;
    progress_free(progress);
    return NULL;
}

void progress_free(Progress *progress) {
    if (!progress) return;
    arena_free(&progress->arena);
    memory_free(&progress->game->allocator, progress);
}

int64_t progress_earned(const Progress *progress) {
    int64_t stars = progress->retired_stars;
    for (uint32_t i = 0; i < progress->game->campaign->missions.count; i++) stars += progress->results[i].stars;
    return stars;
}

int64_t progress_unspent(const Progress *progress) {
    int64_t stars = progress_earned(progress);
    for (uint32_t i = 0; i < progress->game->campaign->shop.count; i++)
        for (uint32_t rank = 0; rank < progress->purchases[i].rank; rank++) stars -= progress->purchases[i].paid[rank];
    return stars;
}

// A level that has been won stays open, even if an update of the game has raised its requirements.
static bool mission_is_open(const Progress *progress, const Mission *mission, int64_t earned) {
    const Campaign *campaign = progress->game->campaign;
    const MissionResult *result = &progress->results[mission - campaign->missions.items];
    if (result->won) return true;
    for (uint32_t i = 0; i < mission->after.count; i++)
        if (!progress->results[campaign->mission_of[mission->after.items[i]->index]].won) return false;
    return earned >= mission->stars;
}

bool progress_is_open(const Progress *progress, const Mission *mission) {
    return mission_is_open(progress, mission, progress_earned(progress));
}

const Mission *progress_mission(const Progress *progress, const char *level) {
    const Campaign *campaign = progress->game->campaign;
    const Definition *definition = level ? game_level(progress->game, level) : NULL;
    uint32_t index = definition ? campaign->mission_of[definition->index] : campaign->missions.count;
    return index < campaign->missions.count ? &campaign->missions.items[index] : NULL;
}

static sand_result check_buy(const Progress *progress, const Upgrade *upgrade, int64_t unspent) {
    uint32_t rank = progress->purchases[upgrade->definition.index].rank;
    if (rank == upgrade->ranks.count) return SAND_SOLD_OUT;
    for (uint32_t i = 0; i < upgrade->after.count; i++)
        if (!progress->purchases[upgrade->after.items[i]->index].rank) return SAND_LOCKED;
    return upgrade->ranks.items[rank].cost > unspent ? SAND_TOO_FEW_STARS : SAND_OK;
}

sand_result progress_check_buy(const Progress *progress, const Upgrade *upgrade) {
    return check_buy(progress, upgrade, progress_unspent(progress));
}

sand_result progress_buy(Progress *progress, const Upgrade *upgrade) {
    sand_result refusal = progress_check_buy(progress, upgrade);
    if (refusal) return refusal;
    Purchase *purchase = &progress->purchases[upgrade->definition.index];
    purchase->paid[purchase->rank] = upgrade->ranks.items[purchase->rank].cost;
    purchase->rank++;
    return SAND_OK;
}

void progress_refund(Progress *progress) {
    for (uint32_t i = 0; i < progress->game->campaign->shop.count; i++) progress->purchases[i].rank = 0;
}

const Definition *campaign_difficulty(const Campaign *campaign, const char *id) {
    for (uint32_t i = 0; id && i < campaign->difficulties.count; i++)
        if (strcmp(campaign->difficulties.items[i]->id, id) == 0) return campaign->difficulties.items[i];
    return NULL;
}

sand_result progress_set_difficulty(Progress *progress, const char *id) {
    const Definition *difficulty = campaign_difficulty(progress->game->campaign, id);
    if (difficulty) progress->difficulty = difficulty;
    return difficulty ? SAND_OK : SAND_ERROR_NOT_FOUND;
}

const char **progress_variants(const Progress *progress, Arena *arena, uint32_t *count) {
    const Section *shop = &progress->game->campaign->shop;
    size_t most = 1;
    for (uint32_t i = 0; i < shop->count; i++) most += progress->purchases[i].rank;
    const char **ids = arena_new(arena, most, sizeof *ids);
    *count = 0;
    if (ids && progress->difficulty) ids[(*count)++] = progress->difficulty->id;
    for (uint32_t i = 0; ids && i < shop->count; i++) {
        const Upgrade *upgrade = section_at(shop, i);
        for (uint32_t rank = 0; rank < progress->purchases[i].rank; rank++)
            ids[(*count)++] = upgrade->ranks.items[rank].variant->id;
    }
    return ids;
}

sand_result progress_battle(const Progress *progress, Problems *problems, Game **out) {
    const Game *game = progress->game;
    LoadOptions options = {.host = game->host, .ruleset = game->ruleset};
    options.variants.items = progress_variants(progress, &problems->arena, &options.variants.count);
    *out = NULL;
    if (!options.variants.items) return SAND_ERROR_MEMORY;
    return game_load_text(game->pack, game->pack_size, &options, problems, out);
}

static const Definition *harder_of(const Campaign *campaign, const Definition *one, const Definition *other) {
    for (uint32_t i = campaign->difficulties.count; i--;)
        if (campaign->difficulties.items[i] == one || campaign->difficulties.items[i] == other)
            return campaign->difficulties.items[i];
    return NULL;
}

// The slot's difficulty may have changed since the battle began. NULL if the battle was loaded with none.
static const Definition *battle_difficulty(const Campaign *campaign, const Game *battle) {
    const Definition *difficulty = NULL;
    EACH(const Text, variant, battle->applied_variants)
        if (campaign_difficulty(campaign, *variant)) difficulty = campaign_difficulty(campaign, *variant);
    return difficulty;
}

sand_result progress_finish(Progress *progress, State *state) {
    const Campaign *campaign = progress->game->campaign;
    const Mission *mission = progress_mission(progress, state->level->id);
    if (!mission || state->game->ruleset != progress->game->ruleset) return SAND_ERROR_WRONG_GAME;
    if (state->outcome == SAND_PLAYING || !progress_is_open(progress, mission)) return SAND_ERROR_ARGUMENT;
    if (state->outcome != SAND_VICTORY) return 0;
    Num rating;
    // In a ruleset that has no stars of its own, a victory earns one.
    if (!state->game->ruleset->get(state, SAND_ALL_SEEING, 0, "stars", &rating)) rating = NUM_ONE;
    int32_t stars = (int32_t)int_clamp(num_to_int(rating, ROUND_DOWN), 0, STAR_LIMIT);
    MissionResult *result = &progress->results[mission - campaign->missions.items];
    *result = (MissionResult){(int32_t)int_max(result->stars, stars), true,
                              harder_of(campaign, result->difficulty, battle_difficulty(campaign, state->game))};
    return stars;
}

static void write_missions(const Progress *progress, JsonWriter *writer) {
    const MissionResult *result = progress->results;
    int64_t earned = progress_earned(progress);
    json_begin_array(writer, "levels");
    EACH(const Mission, mission, progress->game->campaign->missions) {
        json_begin_object(writer, NULL);
        definition_write_members(mission->level, writer);
        json_write_bool(writer, "open", mission_is_open(progress, mission, earned));
        json_write_int(writer, "stars_needed", mission->stars);
        json_write_bool(writer, "won", result->won);
        json_write_int(writer, "stars", result->stars);
        if (result->difficulty) json_write_string(writer, "difficulty", result->difficulty->id);
        json_end_object(writer);
        result++;
    }
    json_end_array(writer);
}

static void write_upgrade_links(const Upgrade *upgrade, JsonWriter *writer) {
    json_begin_array(writer, "after");
    for (uint32_t i = 0; i < upgrade->after.count; i++) json_write_string(writer, NULL, upgrade->after.items[i]->id);
    json_end_array(writer);
    json_begin_array(writer, "variants");
    for (uint32_t i = 0; i < upgrade->ranks.count; i++)
        json_write_string(writer, NULL, upgrade->ranks.items[i].variant->id);
    json_end_array(writer);
}

static void write_shop(const Progress *progress, JsonWriter *writer) {
    static const char *const refusals[] = {
        [SAND_LOCKED] = "locked", [SAND_SOLD_OUT] = "sold_out", [SAND_TOO_FEW_STARS] = "too_few_stars"};
    const Section *shop = &progress->game->campaign->shop;
    int64_t unspent = progress_unspent(progress);
    json_begin_array(writer, "shop");
    for (uint32_t i = 0; i < shop->count; i++) {
        const Upgrade *upgrade = section_at(shop, i);
        uint32_t rank = progress->purchases[i].rank;
        json_begin_object(writer, NULL);
        definition_write_members(&upgrade->definition, writer);
        json_write_unsigned(writer, "rank", rank);
        json_write_unsigned(writer, "ranks", upgrade->ranks.count);
        if (rank < upgrade->ranks.count) json_write_int(writer, "cost", upgrade->ranks.items[rank].cost);
        const char *refusal = refusals[check_buy(progress, upgrade, unspent)];
        if (refusal) json_write_string(writer, "reason", refusal);
        write_upgrade_links(upgrade, writer);
        json_end_object(writer);
    }
    json_end_array(writer);
}

void progress_write_view(const Progress *progress, JsonWriter *writer, const char *key) {
    const Campaign *campaign = progress->game->campaign;
    json_begin_object(writer, key);
    json_write_int(writer, "stars", progress_earned(progress));
    json_write_int(writer, "unspent", progress_unspent(progress));
    json_write_string(writer, "difficulty", progress->difficulty ? progress->difficulty->id : NULL);
    json_begin_array(writer, "difficulties");
    for (uint32_t i = 0; i < campaign->difficulties.count; i++) {
        json_begin_object(writer, NULL);
        definition_write_members(campaign->difficulties.items[i], writer);
        json_end_object(writer);
    }
    json_end_array(writer);
    write_missions(progress, writer);
    write_shop(progress, writer);
    json_end_object(writer);
}
