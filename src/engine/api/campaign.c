// The public calls for campaigns.
#include "engine/campaign/campaign.h"
#include "engine/api/api.h"

sand_result sand_campaign_new(const sand_game *game, sand_campaign **out) {
    if (out) *out = NULL;
    if (!game || !out) return SAND_ERROR_ARGUMENT;
    if (!game->campaign) return SAND_ERROR_NOT_FOUND;
    *out = progress_new(game);
    return *out ? SAND_OK : SAND_ERROR_MEMORY;
}

void sand_campaign_free(sand_campaign *campaign) {
    progress_free(campaign);
}

sand_result sand_campaign_progress(const sand_campaign *campaign, sand_buffer *out) {
    if (!campaign || !out) return SAND_ERROR_ARGUMENT;
    buffer_clear(out);
    progress_write_view(campaign, &(JsonWriter){.out = out}, NULL);
    return out->failed ? SAND_ERROR_MEMORY : SAND_OK;
}

sand_result sand_campaign_set_difficulty(sand_campaign *campaign, const char *difficulty) {
    return campaign && difficulty ? progress_set_difficulty(campaign, difficulty) : SAND_ERROR_ARGUMENT;
}

sand_result sand_campaign_buy(sand_campaign *campaign, const char *upgrade) {
    if (!campaign || !upgrade) return SAND_ERROR_ARGUMENT;
    const Game *game = campaign->game;
    const Upgrade *found = section_find(&game->campaign->shop, words_find(&game->words, upgrade));
    return found ? progress_buy(campaign, found) : SAND_ERROR_NOT_FOUND;
}

void sand_campaign_refund(sand_campaign *campaign) {
    if (campaign) progress_refund(campaign);
}

sand_result sand_campaign_battle(const sand_campaign *campaign, const char *level, sand_game **out,
                                 sand_buffer *problems) {
    if (out) *out = NULL;
    if (!campaign || !level || !out) return SAND_ERROR_ARGUMENT;
    Problems found = api_problems(&campaign->game->allocator);
    const Mission *mission = progress_mission(campaign, level);
    sand_result result = SAND_ERROR_NOT_FOUND;
    if (mission) result = progress_is_open(campaign, mission) ? progress_battle(campaign, &found, out) : SAND_LOCKED;
    return api_finish(result, &found, problems);
}

sand_result sand_campaign_finish(sand_campaign *campaign, sand_state *state) {
    if (!campaign || !state) return SAND_ERROR_ARGUMENT;
    return state->error ? state->error : progress_finish(campaign, state);
}

sand_result sand_campaign_save(const sand_campaign *campaign, sand_buffer *out) {
    return campaign && out ? progress_save(campaign, out) : SAND_ERROR_ARGUMENT;
}

sand_result sand_campaign_load(sand_campaign *campaign, const void *bytes, size_t size, sand_buffer *problems) {
    if (!campaign || !bytes) return SAND_ERROR_ARGUMENT;
    Problems found = api_problems(&campaign->game->allocator);
    return api_finish(progress_load(campaign, bytes, size, &found), &found, problems);
}
