// Figures for balancing, worked out from the content: what a tower deals for its price, and what a wave brings.
#include "rulesets/defense/rules/abilities/terms.h"
#include "rulesets/defense/rules/purchases/purchase.h"
#include "rulesets/defense/rules/units/stand_in.h"
#include "rulesets/defense/rules/units/stats.h"
#include "rulesets/defense/rules/waves.h"
#include "rulesets/defense/view/view.h"

enum { SPLITS_FOLLOWED = 64, UPGRADES_FOLLOWED = 64 }; // one after another

// An enemy together with all that it splits into.
typedef struct EnemyTotal {
    Num health, gold;
} EnemyTotal;

typedef struct TemplateFigures {
    EnemyTotal offspring;
    Num total_cost; // NUM_LIMIT until it is known
    bool has_offspring_counted, is_being_counted, is_an_upgrade;
} TemplateFigures;

typedef struct FigureTable {
    Battle *battle;
    TemplateFigures *of; // by template
} FigureTable;

static Firing new_unit_firing(Battle *battle, const Template *template) {
    static const Event no_cause = {0};
    const StandIn stand_in = stand_in_new(template);
    Firing firing = stand_in_firing(battle, &stand_in);
    firing.candidate = firing.self;
    firing.event = &no_cause;
    firing.seat = template->role == ROLE_ENEMY ? SEAT_ENEMY : SEAT_PLAYER;
    return firing;
}

// To one enemy with no armour, at the centre of any splash, if every shot hits it.
static Num attack_damage_rate(Battle *battle, const Template *template, const Attack *attack) {
    Strike strike = template_strike(battle, template, attack);
    Firing firing = new_unit_firing(battle, template);
    if (strike.values.mode != DAMAGE_MODE_HEALTH && strike.values.mode != DAMAGE_MODE_EXACT_HEALTH) return 0;
    if (!conditions_hold(&firing, &attack->when)) return 0;
    if (strike.values.falloff == FALLOFF_ROLLED) strike.values.radius = 0;
    const Point extremes = strike_extremes(&strike);
    const Num each = strike.values.radius ? extremes.y : (extremes.x + extremes.y) / 2;
    const int64_t shots = attack->is_ranged ? int_max(1, expression_count(&firing, &attack->count, VOLLEY_LIMIT)) : 1;
    return num_saturate(int_scale(num_mul(each, NUM(shots)), NUM(battle_rules(battle)->tick_rate),
                                  period_or_tick(attack->cooldown), ROUND_NEAREST));
}

static Num own_damage_rate(Battle *battle, const Template *template) {
    if (!template->ranged) return template->melee ? attack_damage_rate(battle, template, template->melee) : 0;
    Num rate = 0;
    for (uint32_t i = 0; i < template_attack_count(template); i++)
        rate = num_add(rate, attack_damage_rate(battle, template, template_attack(template, i)));
    return rate;
}

static Num damage_rate(Battle *battle, const Template *template) {
    const Barracks *barracks = template->barracks;
    const Num of_soldiers = barracks ? num_mul(own_damage_rate(battle, barracks->soldier), NUM(barracks->count)) : 0;
    return num_add(own_damage_rate(battle, template), of_soldiers);
}

static const Template *figured_template(const FigureTable *table, uint32_t index) {
    return section_at(&battle_game(table->battle)->templates, index);
}

static Num tower_price(Battle *battle, const Template *template) {
    const TowerPurchase purchase = purchase_of_build(0, template, (Point){0, 0});
    return purchase_price(battle, &purchase).amounts[0];
}

static void lower_total_cost(const FigureTable *table, const Template *template, Num paid, int32_t upgrades_left) {
    TemplateFigures *figures = &table->of[template->definition.index];
    const Num total = num_add(paid, tower_price(table->battle, template));
    if (total >= figures->total_cost || !upgrades_left) return;
    figures->total_cost = total;
    EACH(const Template *const, upgrade, template->tower->upgrades)
        lower_total_cost(table, *upgrade, total, upgrades_left - 1);
}

// By the cheapest line of upgrades from a tower that some level offers, or that is no upgrade.
static void find_total_costs(const FigureTable *table) {
    const DefenseGame *game = battle_game(table->battle);
    for (uint32_t i = 0; i < game->templates.count; i++) {
        const Tower *tower = figured_template(table, i)->tower;
        table->of[i].total_cost = NUM_LIMIT;
        for (uint32_t j = 0; tower && j < tower->upgrades.count; j++)
            table->of[tower->upgrades.items[j]->definition.index].is_an_upgrade = true;
    }
    for (uint32_t i = 0; i < game->levels.count; i++)
        EACH(const Template *const, tower, ((const DefenseLevel *)section_at(&game->levels, i))->towers)
            lower_total_cost(table, *tower, 0, UPGRADES_FOLLOWED);
    for (uint32_t i = 0; i < game->templates.count; i++)
        if (figured_template(table, i)->tower && !table->of[i].is_an_upgrade)
            lower_total_cost(table, figured_template(table, i), 0, UPGRADES_FOLLOWED);
}

static void total_add(EnemyTotal *sum, EnemyTotal each, Num count) {
    *sum =
        (EnemyTotal){num_add(sum->health, num_mul(each.health, count)), num_add(sum->gold, num_mul(each.gold, count))};
}

static EnemyTotal enemy_total(const FigureTable *table, const Template *template, const Modifiers *modifiers,
                              int32_t depth);

static bool always_fires_at_death(const Ability *ability) {
    return ability_trigger(ability) == DEFENSE_TRIGGER_DEATH && !ability->when.count && !ability->target.term &&
           !ability->chance.phrase.term && ability->chance.constant >= NUM_ONE;
}

// One that splits into itself, however indirectly, is counted once.
static EnemyTotal offspring_total(const FigureTable *table, const Template *template, int32_t depth) {
    TemplateFigures *figures = &table->of[template->definition.index];
    if (figures->has_offspring_counted) return figures->offspring;
    if (figures->is_being_counted || depth == SPLITS_FOLLOWED) return (EnemyTotal){0};
    figures->is_being_counted = true;
    EACH(const Ability *const, ability, template->abilities)
        EACH(const Phrase, effect, (*ability)->effects) {
            const Summon *summon = phrase_tag(effect) == DEFENSE_EFFECT_SUMMON ? effect->argument : NULL;
            if (!summon || !summon->template || summon->template->role != ROLE_ENEMY) continue;
            if (!always_fires_at_death(*ability)) continue;
            Firing firing = new_unit_firing(table->battle, template);
            const int64_t times = expression_count(&firing, &(*ability)->repeat, REPEAT_LIMIT);
            const Num count = NUM(times * expression_count(&firing, &summon->count, ENTITY_LIMIT));
            total_add(&figures->offspring, enemy_total(table, summon->template, &(Modifiers){0}, depth + 1), count);
        }
    figures->has_offspring_counted = true;
    return figures->offspring;
}

static EnemyTotal enemy_total(const FigureTable *table, const Template *template, const Modifiers *modifiers,
                              int32_t depth) {
    Firing firing = new_unit_firing(table->battle, template);
    EnemyTotal total = {template->health->max, template->bounty.reward};
    EACH(const Modifier, modifier, *modifiers) {
        if (modifier->name.stat == &defense_stats[DEFENSE_STAT_MAX_HEALTH])
            total.health = modifier_apply(&firing, modifier, total.health);
        if (modifier->name.stat == &defense_stats[DEFENSE_STAT_BOUNTY])
            total.gold = modifier_apply(&firing, modifier, total.gold);
    }
    total.health = int_max(0, num_mul(total.health, battle_rules(table->battle)->enemy_health));
    total.gold = NUM(num_to_int(int_max(0, total.gold), ROUND_NEAREST));
    total_add(&total, offspring_total(table, template, depth), NUM_ONE);
    return total;
}

static void write_enemy_total(JsonWriter *writer, EnemyTotal total) {
    json_write_num(writer, "total_health", total.health);
    json_write_num(writer, "total_gold", total.gold);
}

static void write_template_figures(const FigureTable *table, const Template *template, JsonWriter *writer) {
    const Num rate = damage_rate(table->battle, template), cost = table->of[template->definition.index].total_cost;
    json_begin_object(writer, template->definition.id);
    if (rate) json_write_num(writer, "damage_per_second", rate);
    if (cost < NUM_LIMIT) json_write_num(writer, "total_cost", cost);
    if (rate && cost && cost < NUM_LIMIT)
        json_write_num(writer, "damage_per_100_gold", num_saturate(int_scale(rate, NUM(100), cost, ROUND_NEAREST)));
    if (template->role == ROLE_ENEMY) write_enemy_total(writer, enemy_total(table, template, &(Modifiers){0}, 0));
    json_end_object(writer);
}

static void forget_offspring(const FigureTable *table) {
    for (uint32_t i = 0; i < battle_game(table->battle)->templates.count; i++)
        table->of[i] = (TemplateFigures){.total_cost = table->of[i].total_cost};
}

// Expressions read `wave` as they will when it comes.
static void write_wave_figures(const FigureTable *table, int32_t number, JsonWriter *writer) {
    Battle *battle = table->battle;
    const Wave *wave = level_wave(battle_level(battle), number);
    const int32_t latest = battle->wave;
    EnemyTotal total = {0};
    int64_t enemies = 0;
    battle->wave = number;
    forget_offspring(table);
    EACH(const Group, group, wave->groups)
        EACH(const Spawn, spawn, group->spawns) {
            const int32_t count = spawn_count(battle, spawn, number);
            enemies += count;
            for (uint32_t kind = 0; kind < spawn_kinds(spawn); kind++)
                total_add(&total, enemy_total(table, spawn_template(spawn, kind), &spawn->modify, 0),
                          NUM(spawn_share(spawn, kind, count)));
        }
    total.gold = num_add(total.gold, purchase_price(battle, &(TowerPurchase){.cost = &wave->reward}).amounts[0]);
    battle->wave = latest;
    json_begin_object(writer, NULL);
    json_write_int(writer, "enemies", enemies);
    write_enemy_total(writer, total);
    json_end_object(writer);
}

sand_result answer_figures(State *state, int32_t viewer, const Json *arguments, JsonWriter *writer) {
    (void)viewer, (void)arguments;
    Battle *battle = battle_of(state);
    const uint32_t count = battle_game(battle)->templates.count, places = battle->places.count;
    const FigureTable table = {battle, memory_new(&state->game->allocator, (size_t)count + 1, sizeof(TemplateFigures))};
    if (!table.of) return SAND_ERROR_MEMORY;
    find_total_costs(&table);
    json_begin_object(writer, NULL);
    json_begin_object(writer, "templates");
    for (uint32_t i = 0; i < count; i++) write_template_figures(&table, figured_template(&table, i), writer);
    json_end_object(writer);
    json_begin_array(writer, "waves");
    for (uint32_t i = 0; i < battle_level(battle)->waves.count; i++) write_wave_figures(&table, (int32_t)i + 1, writer);
    json_end_array(writer);
    json_end_object(writer);
    battle->places.count = places;
    memory_free(&state->game->allocator, table.of);
    return SAND_OK;
}
