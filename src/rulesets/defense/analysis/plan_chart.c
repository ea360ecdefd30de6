// Follows the purchases of one game, place by place.
#include "rulesets/defense/analysis/plan_chart.h"

#include "rulesets/defense/words.h"

enum { PLAN_SITE_LIMIT = 256 };

typedef struct PlanSite {
    Point at;
    Word first, last; // the templates: what was last built there, and what that became
    int32_t wave;     // in which it was first built on
    uint32_t builds;
    Id tower;
} PlanSite;

typedef struct PlanNotes {
    int32_t wave;
    uint32_t count;
    PlanSite sites[PLAN_SITE_LIMIT]; // in the order in which they were first built on
} PlanNotes;

static void note_build(PlanNotes *plan, const Event *event) {
    PlanSite *site = plan->sites;
    while (site < plan->sites + plan->count && (site->at.x != event->x || site->at.y != event->y)) site++;
    if (site == plan->sites + PLAN_SITE_LIMIT) return;
    if (site == plan->sites + plan->count)
        plan->sites[plan->count++] = (PlanSite){{event->x, event->y}, .wave = plan->wave};
    site->first = site->last = event->entity_template;
    site->tower = event->entity;
    site->builds++;
}

static void note_plan_events(const Analyser *analyser, void *notes, const Event *events, uint32_t count) {
    (void)analyser;
    PlanNotes *plan = notes;
    for (const Event *event = events; event < events + count; event++) {
        if (event->kind == EVENT_WAVE_STARTED) plan->wave = event->index;
        if (event->kind == EVENT_TOWER_BUILT) note_build(plan, event);
        for (uint32_t index = 0; event->kind == EVENT_TOWER_UPGRADED && index < plan->count; index++)
            if (plan->sites[index].tower == event->entity) plan->sites[index].last = event->entity_template;
    }
}

static void keep_plan(const Batch *batch, const SeedGroup *group) {
    *(PlanNotes *)batch->tally = *(const PlanNotes *)group->notes[0];
}

static void write_plan(const Game *game, const PlanNotes *plan, JsonWriter *writer) {
    json_begin_array(writer, "plan");
    for (const PlanSite *site = plan->sites; site < plan->sites + plan->count; site++) {
        json_begin_object(writer, NULL);
        json_write_point(writer, "at", site->at);
        json_write_string(writer, "built", words_text(&game->words, site->first));
        json_write_string(writer, "became", words_text(&game->words, site->last));
        json_write_int(writer, "wave", site->wave);
        json_write_unsigned(writer, "builds", site->builds);
        json_end_object(writer);
    }
    json_end_array(writer);
}

sand_result defense_plan_chart(Lab *lab, const Setup *setup, uint64_t seed, JsonWriter *writer) {
    Arm arm;
    Analysis *analysis = arm_open(&arm, *setup, true) ? analyser_mute(&arm.analyser) : NULL;
    PlanNotes *plan = analysis ? arena_new(&arm.analyser.arena, 1, sizeof *plan) : NULL;
    sand_result result = SAND_ERROR_MEMORY;
    if (plan) {
        analysis->on_events = note_plan_events;
        arm.analyser.notes_size = sizeof *plan;
        arm.analyser.event_kinds =
            UINT64_C(1) << EVENT_WAVE_STARTED | UINT64_C(1) << EVENT_TOWER_BUILT | UINT64_C(1) << EVENT_TOWER_UPGRADED;
        result =
            lab_play(lab, &(Batch){"drawing the best strategy", &arm, 1, seed, 1, 0, plan, sizeof *plan, keep_plan});
    }
    if (result >= 0 && plan->count) write_plan(setup->game, plan, writer);
    arm_close(&arm);
    return result;
}
