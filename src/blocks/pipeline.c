// The tick pipeline: named steps, stops and per-entity blocks.
#include "blocks/builder.h"

typedef struct EntitySteps {
    const sand_entity_step *items;
    uint32_t count;
} EntitySteps;

struct sand_pipeline {
    Block block;
    EntitySteps *entity_steps; // one for each step
};

static const char *step_fault(const void *entry) {
    const sand_tick_step *step = entry;
    if (!!step->run + !!step->run_with + !!step->stop_when + !!step->for_each != 1)
        return "needs exactly one of run, run_with, stop_when and for_each";
    return !step->for_each == !step->steps ? NULL : "needs for_each and steps together";
}

static const char *entity_step_fault(const void *entry) {
    const sand_entity_step *step = entry;
    return !step->run != !step->skip_when ? NULL : "needs exactly one of run and skip_when";
}

static const EntryKind step_kind = {"a step", sizeof(sand_tick_step), step_fault};
static const EntryKind entity_step_kind = {"an entity step", sizeof(sand_entity_step), entity_step_fault};

sand_result sand_pipeline_add(sand_builder *builder, const sand_tick_step *steps, size_t count, size_t size) {
    return builder_add(builder, &step_kind, steps, count, size);
}

sand_result sand_entity_steps_add(sand_builder *builder, const sand_entity_step *steps, size_t count, size_t size) {
    return builder_add(builder, &entity_step_kind, steps, count, size);
}

static sand_result pipeline_read_entity_steps(sand_pipeline *pipeline, sand_builder *builder) {
    const sand_tick_step *steps = pipeline->block.entries;
    for (uint32_t index = 0; pipeline->entity_steps && index < pipeline->block.count; index++) {
        const sand_builder *source = steps[index].steps;
        if (!source) continue;
        sand_result result = builder_check(builder, source, &entity_step_kind);
        if (result != SAND_OK) return result;
        pipeline->entity_steps[index].items = block_copy_entries(&pipeline->block, source, &entity_step_kind);
        pipeline->entity_steps[index].count = source->entries.count;
    }
    return pipeline->block.arena.failed ? builder_out_of_memory(builder) : SAND_OK;
}

sand_result sand_pipeline_build(sand_builder *builder, sand_pipeline **pipeline) {
    Block *block = NULL;
    sand_result result = block_new(builder, &step_kind, sizeof **pipeline, &block);
    if (result != SAND_OK) return result;
    sand_pipeline *made = (sand_pipeline *)block;
    made->entity_steps = arena_new(&block->arena, block->count, sizeof *made->entity_steps);
    result = pipeline_read_entity_steps(made, builder);
    if (result == SAND_OK) *pipeline = made;
    return block_keep_if_ok(block, result);
}

void sand_pipeline_free(sand_pipeline *pipeline) {
    block_free((Block *)pipeline);
}

static void entity_steps_run(EntitySteps steps, void *context, void *entity) {
    EACH(const sand_entity_step, step, steps) {
        if (step->run)
            step->run(context, entity);
        else if (step->skip_when(context, entity))
            return;
    }
}

// Runs any step but a plain one. True if it stops the tick.
static bool pipeline_run_special(const sand_pipeline *pipeline, const sand_tick_step *step, void *context) {
    if (step->stop_when) return step->stop_when(context);
    if (step->run_with) {
        step->run_with(context, step->user);
        return false;
    }
    EntitySteps steps = pipeline->entity_steps[step - (const sand_tick_step *)pipeline->block.entries];
    for (uint32_t index = 0;; index++) {
        void *entity = step->for_each(context, index);
        if (!entity) return false;
        entity_steps_run(steps, context, entity);
    }
}

static inline bool pipeline_step_stops(const sand_pipeline *pipeline, const sand_tick_step *step, void *context) {
    if (!step->run) return pipeline_run_special(pipeline, step, context);
    step->run(context);
    return false;
}

sand_index sand_pipeline_run(const sand_pipeline *pipeline, void *context) {
    const sand_tick_step *steps = pipeline->block.entries;
    const sand_tick_step *end = steps + pipeline->block.count;
    for (const sand_tick_step *step = steps; step != end; step++)
        if (pipeline_step_stops(pipeline, step, context)) return (sand_index)(step - steps);
    return SAND_NO_INDEX;
}

sand_index sand_pipeline_observe(const sand_pipeline *pipeline, void *context, sand_step_observer *after,
                                 void *observer) {
    const sand_tick_step *steps = pipeline->block.entries;
    for (sand_index index = 0; index < (sand_index)pipeline->block.count; index++) {
        bool stopped = pipeline_step_stops(pipeline, &steps[index], context);
        if (after) after(observer, index, steps[index].name);
        if (stopped) return index;
    }
    return SAND_NO_INDEX;
}

uint32_t sand_pipeline_count(const sand_pipeline *pipeline) {
    return pipeline->block.count;
}

const char *sand_pipeline_name(const sand_pipeline *pipeline, sand_index index) {
    return block_name(&pipeline->block, index);
}
