// What a playtest of tower defence tallies: where lives are lost, and what each line of towers gives for its gold.
#include "rulesets/defense/analysis/tally.h"

#include "rulesets/defense/analysis/control.h"
#include "rulesets/defense/analysis/map_chart.h"
#include "rulesets/defense/analysis/offers.h"
#include "rulesets/defense/rules/economy.h"
#include "rulesets/defense/words.h"

enum { ENDLESS_WAVES = 200 };
enum { MEASURE_LIVES, MEASURE_STARS, MEASURE_GOLD, MEASURE_WAVE };

#define BIT(kind) (UINT64_C(1) << (kind))

static uint32_t number_of(const Template *template) {
    return template->definition.index + 1;
}

static void claim(DefensePlan *plan, uint32_t *queue, uint32_t *count, const Template *template, uint32_t parent) {
    uint32_t number = number_of(template);
    if (plan->line_of[number]) return;
    plan->line_of[number] = parent ? plan->line_of[parent] : number;
    plan->parent_of[number] = parent;
    queue[(*count)++] = number;
}

// Breadth first, so that what two lines share goes to the nearer.
static void find_lines(DefensePlan *plan, uint32_t *queue) {
    const DefenseLevel *level = plan->level;
    uint32_t count = 0;
    for (uint32_t index = 0; index < level->towers.count; index++)
        claim(plan, queue, &count, level->towers.items[index], 0);
    for (uint32_t index = 0; index < level->spells.count; index++)
        claim(plan, queue, &count, level->spells.items[index], 0);
    EACH(const HeroStart, hero, level->heroes) claim(plan, queue, &count, hero->template, 0);
    for (uint32_t next = 0; next < count; next++) {
        const Template *template = plan->template_at[queue[next]];
        if (template->barracks) claim(plan, queue, &count, template->barracks->soldier, queue[next]);
        for (uint32_t index = 0; template->tower && index < template->tower->upgrades.count; index++)
            claim(plan, queue, &count, template->tower->upgrades.items[index], queue[next]);
    }
}

static uint32_t count_enemy_kinds(const DefenseLevel *level, bool *seen) {
    uint32_t count = 0;
    EACH(const Wave, wave, level->waves) {
        EACH(const Group, group, wave->groups) {
            EACH(const Spawn, spawn, group->spawns) {
                for (uint32_t kind = 0; kind < spawn_kinds(spawn); kind++) {
                    count += !seen[number_of(spawn_template(spawn, kind))];
                    seen[number_of(spawn_template(spawn, kind))] = true;
                }
            }
        }
    }
    return count;
}

static void prepare(Analyser *analyser) {
    const Section *templates = &((const DefenseGame *)analyser->game)->templates;
    const DefenseLevel *level = (const DefenseLevel *)analyser->level;
    Arena *arena = &analyser->arena;
    DefensePlan plan = {.level = level, .templates = templates->count + 1};
    plan.waves = (uint32_t)int_max(level->waves.count, level->repeat_from ? ENDLESS_WAVES : 1);
    plan.template_at = arena_new(arena, plan.templates, sizeof(const Template *));
    plan.number_of = arena_new(arena, analyser->game->words.entries.count, sizeof(uint32_t));
    plan.line_of = arena_new(arena, plan.templates, sizeof(uint32_t));
    plan.parent_of = arena_new(arena, plan.templates, sizeof(uint32_t));
    uint32_t *queue = arena_new(arena, plan.templates, sizeof *queue);
    bool *seen = arena_new(arena, plan.templates, sizeof *seen);
    if (arena->failed) return;
    for (uint32_t index = 0; index < templates->count; index++) {
        const Template *template = section_at(templates, index);
        plan.template_at[index + 1] = template;
        plan.number_of[template->definition.word] = index + 1;
    }
    find_lines(&plan, queue);
    plan.enemy_kinds = count_enemy_kinds(level, seen);

    analyser->plan = arena_copy(arena, &plan, sizeof plan);
    analyser->notes_size =
        sizeof(DefenseNotes) + plan.templates * sizeof(TemplateAmounts) + plan.waves * sizeof(WaveAmounts);
    analyser->tally_size =
        sizeof(DefenseTally) + plan.templates * sizeof(TemplateTally) + plan.waves * sizeof(WaveTally);
    analyser->event_kinds = BIT(EVENT_DAMAGED) | BIT(EVENT_LEAKED) | BIT(EVENT_GOLD_CHANGED) | BIT(EVENT_WAVE_STARTED) |
                            BIT(EVENT_TOWER_BUILT) | BIT(EVENT_TOWER_UPGRADED) | BIT(EVENT_ABILITY_PURCHASED) |
                            BIT(EVENT_SPELL_CAST) | BIT(EVENT_SPAWNED) | BIT(EVENT_TOWER_SOLD) | BIT(EVENT_DISPLACED) |
                            BIT(EVENT_TIER_BOUGHT);
    analyser->wants_seconds = level_may_have_control(&plan, (const DefenseGame *)analyser->game);
    analyser->ceilings.measures[MEASURE_STARS] = MOST_STARS;
    analyser->ceilings.measures[MEASURE_WAVE] = level->repeat_from ? 0 : level->waves.count;
}

static WaveAmounts *wave_notes(const DefensePlan *plan, const void *notes) {
    return (WaveAmounts *)(template_notes(notes) + plan->templates);
}

static uint32_t wave_place(const DefensePlan *plan, int64_t wave) {
    return (uint32_t)int_clamp(wave, 1, plan->waves) - 1;
}

static void begin(const Analyser *analyser, void *notes, State *state) {
    const DefenseLevel *level = (const DefenseLevel *)analyser->level;
    (void)state;
    ((DefenseNotes *)notes)->gold = 0;
    for (uint32_t seat = 0; seat < (uint32_t)level->seats; seat++)
        ((DefenseNotes *)notes)->gold += level_gold_for(level, seat);
}

static void on_rare_event(const DefensePlan *plan, DefenseNotes *notes, const Event *event) {
    uint32_t number = plan->number_of[event->entity_template];
    TemplateAmounts *own = &template_notes(notes)[number];
    WaveAmounts *wave = &wave_notes(plan, notes)[wave_place(plan, event->index)];
    // An enemy that a piece has summoned pays a bounty like any other.
    const Template *other = plan->template_at[plan->number_of[event->other_template]];
    const uint32_t line = other && other->role != ROLE_ENEMY ? line_credited(plan, notes, event->other_template) : 0;
    TemplateAmounts *by = line ? &template_notes(notes)[line] : NULL;
    switch (event->kind) {
    case EVENT_GOLD_CHANGED:
        notes->gold += event->value;
        notes->last_gain = int_max(event->value, 0);
        if (by) by->income += (double)notes->last_gain;
        break;
    case EVENT_TOWER_SOLD: // its refund has just come, and is no income
        if (event->value > 0 && plan->line_of[number])
            template_notes(notes)[plan->line_of[number]].income -= (double)int_min(notes->last_gain, event->value);
        break;
    case EVENT_DISPLACED:
        if (by && number && event->value > 0)
            by->control += (double)num_div(event->value, plan->template_at[number]->motion.speed);
        break;
    case EVENT_LEAKED:
        own->lives += (double)event->value;
        wave->lives += (double)event->value;
        break;
    case EVENT_WAVE_STARTED:
        notes->wave = event->index;
        wave->gold += (double)notes->gold;
        wave->started++;
        break;
    case EVENT_SPAWNED:
        own->summoner = line_credited(plan, notes, event->other_template);
        if (number && plan->template_at[number]->role == ROLE_ENEMY) own->spawned++;
        break;
    case EVENT_SPELL_CAST: own->uses++; break;
    default:
        own->uses += event->kind != EVENT_ABILITY_PURCHASED && event->kind != EVENT_TIER_BOUGHT;
        template_notes(notes)[plan->line_of[number]].gold += (double)event->value;
    }
}

static void on_events(const Analyser *analyser, void *notes, const Event *events, uint32_t count) {
    const DefensePlan *plan = analyser->plan;
    TemplateAmounts *amounts = template_notes(notes);
    for (const Event *event = events; event != events + count; event++) {
        if (event->kind != EVENT_DAMAGED) {
            on_rare_event(plan, notes, event);
            continue;
        }
        const Template *victim = plan->template_at[plan->number_of[event->entity_template]];
        if (victim && victim->role == ROLE_ENEMY)
            amounts[line_credited(plan, notes, event->other_template)].damage += (double)event->value;
    }
}

static void end(const Analyser *analyser, void *notes, State *state) {
    Num stars = 0;
    analyser->game->ruleset->get(state, SAND_ALL_SEEING, 0, "stars", &stars);
    ((DefenseNotes *)notes)->stars = int_clamp(stars / NUM_ONE, 0, MOST_STARS);
    if (!analyser->wants_seconds || ((DefenseNotes *)notes)->is_sampled) return;
    const DefensePlan *plan = analyser->plan;
    for (uint32_t number = 0; number < plan->templates; number++) template_notes(notes)[number].control = 0;
}

// A game that shows a share of the lives lost has at least that share; among those, more lives show it better.
static double leak_weight(double lives, double all_lives) {
    return share_of(lives, all_lives) + lives / (double)NUM_LIMIT;
}

static TemplateAmounts sum_of_game(const DefensePlan *plan, const TemplateAmounts *amounts) {
    TemplateAmounts sum = {0};
    for (uint32_t number = 0; number < plan->templates; number++) {
        sum.lives += amounts[number].lives;
        if (!is_tower_line(plan, number)) continue;
        sum.damage += amounts[number].damage;
        sum.gold += amounts[number].gold;
    }
    return sum;
}

static void fold_template(TemplateTally *tally, const TemplateAmounts *amounts, const TemplateAmounts *all,
                          uint64_t seed) {
    add_amounts(&tally->sum, amounts);
    double gain = share_of(amounts->damage, all->damage) - share_of(amounts->gold, all->gold);
    if (amounts->uses > 0) example_offer(&tally->use, seed, amounts->uses);
    tally->games_used += amounts->uses > 0;
    if (amounts->lives > 0) example_offer(&tally->leaks, seed, leak_weight(amounts->lives, all->lives));
    if (gain > 0) example_offer(&tally->bargain, seed, gain);
    if (gain < 0) example_offer(&tally->waste, seed, -gain);
}

static void fold_shares(const DefensePlan *plan, TemplateTally *tallies, const TemplateAmounts *amounts) {
    TemplateAmounts whole = {0};
    for (uint32_t number = 0; number < plan->templates; number++) add_amounts(&whole, &amounts[number]);
    for (uint32_t number = 0; number < plan->templates; number++) {
        moments_add(&tallies[number].uses, amounts[number].uses);
        moments_add(&tallies[number].income, amounts[number].income / NUM_ONE);
        moments_add(&tallies[number].control, amounts[number].control / NUM_ONE);
        share_add(&tallies[number].gold, amounts[number].gold, whole.gold);
        share_add(&tallies[number].damage, amounts[number].damage, whole.damage);
        share_add(&tallies[number].lives, amounts[number].lives, whole.lives);
    }
}

static void fold(const Analyser *analyser, void *whole_tally, const SeedGroup *group) {
    const DefensePlan *plan = analyser->plan;
    const DefenseNotes *notes = group->notes[0];
    DefenseTally *tally = whole_tally;
    uint64_t seed = group->results[0]->seed;
    TemplateAmounts all = sum_of_game(plan, template_notes(notes));
    if (!tally->has_games) tally->first_seed = seed;
    tally->has_games = true;
    tally->stars[notes->stars]++;
    double spent = 0;
    for (uint32_t number = 0; number < plan->templates; number++) spent += template_notes(notes)[number].gold;
    share_add(&tally->unspent, (double)notes->gold, (double)notes->gold + spent);
    moments_add(&tally->lives_lost, all.lives / NUM_ONE);
    example_offer(&tally->hoard, seed, (double)notes->gold);
    for (uint32_t number = 0; number < plan->templates; number++) {
        const TemplateAmounts *own = &template_notes(notes)[number];
        fold_template(&template_tallies(tally)[number], own, &all, seed);
        if (is_tower_line(plan, number))
            share_ratio_add(&template_tallies(tally)[number].worth,
                            (double[]){own->damage, all.damage, own->gold, all.gold});
    }
    fold_shares(plan, template_tallies(tally), template_notes(notes));
    WaveTally *waves = wave_tallies(plan, tally);
    for (uint32_t place = 0; place < plan->waves; place++) {
        const WaveAmounts *wave = &wave_notes(plan, notes)[place];
        waves[place].sum.lives += wave->lives;
        waves[place].sum.gold += wave->gold;
        waves[place].sum.started += wave->started;
        share_add(&waves[place].lives, wave->lives, all.lives);
        if (wave->lives > 0) example_offer(&waves[place].leaks, seed, leak_weight(wave->lives, all.lives));
    }
    WaveTally *last = &waves[wave_place(plan, notes->wave)];
    if (group->results[0]->outcome == SAND_DEFEAT && !last->defeats++) last->defeat_seed = seed;
}

const Analysis defense_analysis = {
    .ruleset = "defense",
    .measures = {"lives", "stars", "gold", "wave"},
    .is_neutral = {[MEASURE_GOLD] = true},
    .tables = {&towers_table, &enemies_table},
    .describes_one_game = true,
    .breach_event = EVENT_LEAKED,
    .unlisted_members = {"paths", "role"},
    .map_chart = defense_map_chart,
    .scaled_level = defense_scaled_level,
    .offers = &defense_offer_rules,
    .prepare = prepare,
    .begin = begin,
    .on_events = on_events,
    .each_second = control_sample,
    .end = end,
    .fold = fold,
    .report = defense_report,
};
