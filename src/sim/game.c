// Builds a game's tick.
#include "sim/game.h"

void game_build_stages(Game *game, Loader *loader, const sand_tick_step *stages, uint32_t count, uint32_t used) {
    sand_builder *builder = sand_builder_new(&game->allocator);
    sand_result result = sand_pipeline_add(builder, stages, count, sizeof *stages);
    for (uint32_t i = 0; i < count && result >= 0; i++)
        if (!((used >> i) & 1)) result = sand_builder_remove(builder, stages[i].name);
    if (result >= 0) result = sand_pipeline_build(builder, &game->stages);
    if (result == SAND_ERROR_MEMORY) {
        loader->arena->failed = true;
    } else if (result < 0) {
        problem_error(loader->problems, NULL, "bad_stage", "%s", sand_builder_error(builder));
    }
    sand_builder_free(builder);
}
