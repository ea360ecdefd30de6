// Builds a game's tick, and calls a host's hooks.
#include "sim/host.h"

Num host_damage(State *state, uint32_t when, Id attacker, Id victim, Word kind, Num amount) {
    if (state->hook_depth >= HOOK_DEPTH_LIMIT) return amount;
    state->hook_depth++;
    EACH(const sand_hook, hook, state->game->hooks) {
        if (hook->kind != when) continue;
        HostCall call = {{state, hook->user, attacker, victim, kind, .value = amount}};
        hook->run(&call.call);
        if (when == SAND_BEFORE_DAMAGE) amount = int_clamp(call.call.value, 0, NUM_LIMIT);
    }
    state->hook_depth--;
    return amount;
}

static void run_host_stage(void *state, void *user) {
    const sand_hook *hook = user;
    HostCall call = {{state, hook->user}};
    hook->run(&call.call);
}

static bool is_stage(const sand_hook *hook) {
    return hook->kind == SAND_BEFORE_STAGE || hook->kind == SAND_AFTER_STAGE;
}

static void report_unknown_stage(Loader *loader, const sand_builder *builder, const sand_hook *hook) {
    Suggestion suggestion = {.typed = hook->stage};
    for (uint32_t i = 0; i < sand_builder_count(builder); i++)
        suggestion_offer(&suggestion, sand_builder_name(builder, (sand_index)i));
    problem_error(loader->problems, NULL, "unknown_stage", "%s stands beside an unknown stage \"%s\"", hook->name,
                  hook->stage);
    problem_suggest(loader->problems, &suggestion);
}

// Stages that stand after the same one keep their order: each goes after the last that was put there.
static const char *anchor_of(const Game *game, const sand_hook *hook) {
    const char *anchor = hook->stage;
    for (const sand_hook *earlier = game->hooks.items; earlier != hook; earlier++)
        if (earlier->kind == SAND_AFTER_STAGE && strcmp(earlier->stage, hook->stage) == 0) anchor = earlier->name;
    return anchor;
}

static sand_result add_host_stage(Game *game, Loader *loader, sand_builder *builder, const sand_hook *hook) {
    if (sand_builder_index_of(builder, hook->stage) < 0) {
        report_unknown_stage(loader, builder, hook);
        return SAND_OK;
    }
    game->host_stages = true;
    sand_result result = hook->kind == SAND_BEFORE_STAGE ? sand_builder_before(builder, hook->stage)
                                                         : sand_builder_after(builder, anchor_of(game, hook));
    sand_tick_step step = {hook->name, .run_with = run_host_stage, .user = (void *)hook};
    return result < 0 ? result : sand_pipeline_add(builder, &step, 1, sizeof step);
}

void game_build_stages(Game *game, Loader *loader, const sand_tick_step *stages, uint32_t count, uint32_t used) {
    sand_builder *builder = sand_builder_new(&game->allocator);
    sand_result result = sand_pipeline_add(builder, stages, count, sizeof *stages);
    EACH(const sand_hook, hook, game->hooks)
        if (result >= 0 && is_stage(hook)) result = add_host_stage(game, loader, builder, hook);
    // A hook can set off anything, so with one every stage runs.
    for (uint32_t i = 0; i < count && result >= 0 && !game->hooks.count; i++)
        if (!((used >> i) & 1)) result = sand_builder_remove(builder, stages[i].name);
    if (result >= 0) result = sand_pipeline_build(builder, &game->stages);
    if (result == SAND_ERROR_MEMORY) {
        loader->arena->failed = true;
    } else if (result < 0) {
        problem_error(loader->problems, NULL, "bad_stage", "%s", sand_builder_error(builder));
    }
    sand_builder_free(builder);
}
