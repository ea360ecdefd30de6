// Save slots. A save names levels and upgrades by id and holds no fingerprint, so it outlives edits of the game.
#include "base/codec.h"
#include "engine/campaign/campaign.h"
#include "engine/storage/envelope.h"

typedef struct SavedLevel {
    const char *id, *difficulty;
    int32_t stars;
} SavedLevel;

typedef struct SavedUpgrade {
    const char *id;
    LIST(int32_t) paid;
} SavedUpgrade;

typedef struct Save {
    const char *difficulty;
    int32_t retired_stars;
    LIST(SavedLevel) won;
    LIST(SavedUpgrade) bought;
} Save;

static const Field saved_level_fields[] = {
    {"id", FIELD_TEXT, AT(SavedLevel, id), .flags = FIELD_REQUIRED},
    {"stars", FIELD_INT, AT(SavedLevel, stars), .max = STAR_LIMIT},
    {"difficulty", FIELD_TEXT, AT(SavedLevel, difficulty)},
};
static const Shape saved_level_shape = {"saved_level", SHAPE_OF(SavedLevel, saved_level_fields)};

static const Field saved_upgrade_fields[] = {
    {"id", FIELD_TEXT, AT(SavedUpgrade, id), .flags = FIELD_REQUIRED},
    {"paid", FIELD_LIST, AT(SavedUpgrade, paid), ITEMS(int32_t, FIELD_INT, .max = STAR_LIMIT)},
};
static const Shape saved_upgrade_shape = {"saved_upgrade", SHAPE_OF(SavedUpgrade, saved_upgrade_fields)};

static const Field save_fields[] = {
    {"difficulty", FIELD_TEXT, AT(Save, difficulty)},
    {"retired_stars", FIELD_INT, AT(Save, retired_stars)},
    {"won", FIELD_LIST, AT(Save, won), ITEMS(SavedLevel, FIELD_STRUCT, .shape = &saved_level_shape)},
    {"bought", FIELD_LIST, AT(Save, bought), ITEMS(SavedUpgrade, FIELD_STRUCT, .shape = &saved_upgrade_shape)},
};
static const Shape save_shape = {"save", SHAPE_OF(Save, save_fields)};

static const char *id_of(const Definition *definition) {
    return definition ? definition->id : NULL;
}

sand_result progress_save(const Progress *progress, Buffer *out) {
    const Campaign *campaign = progress->game->campaign;
    Arena arena = {.allocator = &progress->game->allocator};
    SavedLevel *won = arena_new(&arena, campaign->missions.count, sizeof *won);
    SavedUpgrade *bought = arena_new(&arena, campaign->shop.count, sizeof *bought);
    Save save = {id_of(progress->difficulty), (int32_t)int_min(progress->retired_stars, INT32_MAX), {won}, {bought}};
    for (uint32_t i = 0; won && i < campaign->missions.count; i++) {
        const MissionResult *result = &progress->results[i];
        const char *id = campaign->missions.items[i].level->id;
        if (result->won) won[save.won.count++] = (SavedLevel){id, id_of(result->difficulty), result->stars};
    }
    for (uint32_t i = 0; bought && i < campaign->shop.count; i++) {
        const Purchase *purchase = &progress->purchases[i];
        const char *id = id_of(section_at(&campaign->shop, i));
        if (purchase->rank) bought[save.bought.count++] = (SavedUpgrade){id, {purchase->paid, purchase->rank}};
    }
    sand_result result = SAND_ERROR_MEMORY;
    if (!arena.failed) {
        JsonWriter writer = envelope_begin(out, "save", NULL);
        write_struct(&writer, "progress", NULL, &save_shape, &save);
        result = envelope_end(&writer);
    }
    arena_free(&arena);
    return result;
}

// False if it has won levels and the game has none of them.
static bool restore_levels(Progress *progress, const Save *save, Problems *problems) {
    const Campaign *campaign = progress->game->campaign;
    bool familiar = !save->won.count;
    progress->retired_stars = save->retired_stars;
    EACH(const SavedLevel, level, save->won) {
        const Mission *mission = progress_mission(progress, level->id);
        familiar |= mission != NULL;
        if (mission) {
            progress->results[mission - campaign->missions.items] =
                (MissionResult){level->stars, true, campaign_difficulty(campaign, level->difficulty)};
        } else {
            progress->retired_stars += level->stars;
            problem_warning(problems, NULL, "not_carried_over",
                            "the campaign no longer has the level \"%.200s\"; its stars are kept", level->id);
        }
    }
    return familiar;
}

static void restore_purchases(Progress *progress, const Save *save, Problems *problems) {
    const Game *game = progress->game;
    EACH(const SavedUpgrade, saved, save->bought) {
        const Upgrade *upgrade = section_find(&game->campaign->shop, words_find(&game->words, saved->id));
        uint32_t kept = upgrade ? (uint32_t)int_min(saved->paid.count, upgrade->ranks.count) : 0;
        if (kept < saved->paid.count)
            problem_warning(problems, NULL, "not_carried_over",
                            "the shop no longer has rank %u of \"%.200s\"; its stars are refunded", (unsigned)kept + 1,
                            saved->id);
        if (!kept) continue;
        Purchase *purchase = &progress->purchases[upgrade->definition.index];
        purchase->rank = kept;
        memcpy(purchase->paid, saved->paid.items, kept * sizeof *purchase->paid);
    }
}

static sand_result restore_progress(Progress *progress, const Json *value, Problems *problems) {
    Save save = {NULL};
    Loader loader = {.arena = &problems->arena, .scratch = &problems->arena, .problems = problems};
    if (!load_struct(&loader, &save_shape, value, &save))
        return problems->arena.failed ? SAND_ERROR_MEMORY : SAND_ERROR_DATA;
    if (!restore_levels(progress, &save, problems)) {
        problem_error(problems, NULL, "wrong_game", "this save is of another game: it has none of these levels");
        return SAND_ERROR_WRONG_GAME;
    }
    restore_purchases(progress, &save, problems);
    if (save.difficulty && progress_set_difficulty(progress, save.difficulty) < 0)
        problem_warning(problems, NULL, "not_carried_over", "the campaign no longer has the difficulty \"%.200s\"",
                        save.difficulty);
    if (progress_unspent(progress) >= 0) return SAND_OK;
    problem_error(problems, NULL, "bad_save", "this save has spent more stars than it earned");
    return SAND_ERROR_DATA;
}

sand_result progress_load(Progress *progress, const char *bytes, size_t size, Problems *problems) {
    const Json *save;
    sand_result result = envelope_open("save", bytes, size, problems, &save);
    if (result < 0) return result;
    Progress *loaded = progress_new(progress->game);
    if (!loaded) return SAND_ERROR_MEMORY;
    result = restore_progress(loaded, json_get(save, "progress"), problems);
    if (result >= 0) {
        Progress old = *progress;
        *progress = *loaded;
        *loaded = old;
    }
    progress_free(loaded);
    return envelope_explain(save, result, problems);
}
