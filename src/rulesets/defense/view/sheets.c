// What a tooltip says of a template or a unit: its numbers with every default, expression and modifier worked out.
#include "rulesets/defense/rules/abilities/firing.h"
#include "rulesets/defense/rules/abilities/owned.h"
#include "rulesets/defense/rules/abilities/terms.h"
#include "rulesets/defense/rules/combat/hits.h"
#include "rulesets/defense/rules/combat/search.h"
#include "rulesets/defense/rules/units/stand_in.h"
#include "rulesets/defense/rules/units/stats.h"
#include "rulesets/defense/view/view.h"
#include "rulesets/defense/view/wordings.h"

#include <string.h>

typedef struct StatSheet {
    Battle *battle;
    const Template *template; // NULL for the level
    Unit *unit;               // NULL for a template or the level
    JsonWriter *writer;
} StatSheet;

static void write_stat(const StatSheet *sheet, const char *key, uint32_t stat, Num plain) {
    json_write_num(sheet->writer, key,
                   sheet->unit ? unit_resolved_stat(sheet->battle, sheet->unit, stat, plain, NUM_LIMIT) : plain);
}

static void write_cooldown(const StatSheet *sheet, uint32_t stat, Period plain) {
    const FinePeriod period = sheet->unit ? unit_cooldown(sheet->battle, sheet->unit, stat, plain) : period_fine(plain);
    json_write_num(sheet->writer, "cooldown", period_seconds(sheet->battle, period_coarse(period)));
}

Strike template_strike(Battle *battle, const Template *template, const Attack *attack) {
    const StandIn stand_in = stand_in_new(template);
    Firing firing = stand_in_firing(battle, &stand_in);
    return (Strike){
        .values = damage_values(&firing, &attack->damage), .output = template->output, .request.attack = attack};
}

static void write_volley(const StatSheet *sheet, const Attack *attack) {
    JsonWriter *writer = sheet->writer;
    const StandIn stand_in = stand_in_new(sheet->template);
    Firing firing = sheet->unit ? attack_firing(sheet->battle, sheet->unit->id, sheet->unit->seat, 0)
                                : stand_in_firing(sheet->battle, &stand_in);
    json_write_int(writer, "count", expression_count(&firing, &attack->count, VOLLEY_LIMIT));
    if (attack->projectile && attack->projectile->projectile->flight == FLIGHT_FREE) {
        json_write_int(writer, "hits", expression_count(&firing, &attack->hits, HITS_LIMIT));
        json_write_num(writer, "spread", attack->spread);
    }
    if (direction_is_given(attack->direction)) {
        json_write_point(writer, "direction", attack->direction);
        json_write_num(writer, "width", attack->width);
    }
    if (attack->beam) json_write_bool(writer, "beam", true);
}

// `number` is that of a ranged attack.
static void write_attack_sheet(const StatSheet *sheet, const char *key, const Attack *attack, uint32_t number) {
    if (!attack) return;
    Battle *battle = sheet->battle;
    JsonWriter *writer = sheet->writer;
    const Strike strike =
        sheet->unit ? strike_of(battle, sheet->unit, attack) : template_strike(battle, sheet->template, attack);
    json_begin_object(writer, key);
    json_write_string(writer, "kind", strike.values.kind->definition.id);
    json_write_point(writer, "damage", strike_extremes(&strike));
    json_write_num(writer, "pierce", strike.values.pierce);
    json_write_num(writer, "radius", strike.values.radius);
    if (attack->is_ranged) {
        const FinePeriod period =
            sheet->unit ? unit_attack_period(battle, sheet->unit, number) : period_fine(attack->cooldown);
        json_write_num(writer, "cooldown", period_seconds(battle, period_coarse(period)));
        json_write_num(writer, "range", sheet->unit ? unit_attack_range(battle, sheet->unit, number) : attack->range);
        json_write_num(writer, "min_range", attack->min_range);
        json_write_int(writer, "shots", attack->shots);
        json_write_bool(writer, "ground", attack->targets & LAYER_GROUND);
        json_write_bool(writer, "flying", attack->targets & LAYER_FLYING);
        write_volley(sheet, attack);
    } else {
        write_cooldown(sheet, DEFENSE_STAT_MELEE_COOLDOWN, attack->cooldown);
    }
    if (sheet->unit && attack->when.count)
        json_write_bool(writer, "allowed", attack_is_allowed(battle, attack, sheet->unit));
    attack_write_text(battle_game(battle), attack, writer);
    json_end_object(writer);
}

static void write_attacks(const StatSheet *sheet) {
    const Template *template = sheet->template;
    write_attack_sheet(sheet, "ranged", template->ranged, 0);
    write_attack_sheet(sheet, "melee", template->melee, 0);
    if (!template->further.count) return;
    json_begin_array(sheet->writer, "attacks");
    for (uint32_t i = 1; i < template_attack_count(template); i++)
        write_attack_sheet(sheet, NULL, template_attack(template, i), i);
    json_end_array(sheet->writer);
}

// One that is not yet learnt reads as it would at its first rank.
static void write_ability(const StatSheet *sheet, const Ability *ability) {
    Battle *battle = sheet->battle;
    JsonWriter *writer = sheet->writer;
    const DefenseAbility *own = defense_ability(ability);
    const OwnedAbility *owned = sheet->unit || !sheet->template
                                    ? owned_ability_named(battle, sheet->unit ? sheet->unit->id : 0, ability->id)
                                    : NULL;
    PendingFiring pending = pending_of(battle, sheet->unit, ability, &(TriggerCause){0});
    pending.rank = (int32_t)int_max(owned ? owned->rank : 0, own->ranks.count != 0);
    Event event;
    Firing firing = pending_firing(battle, &pending, &event);
    json_begin_object(writer, NULL);
    if (ability->id) json_write_string(writer, "id", words_text(&battle->state.game->words, ability->id));
    if (ability->name) json_write_string(writer, "name", ability->name);
    if (ability->view) json_write_raw(writer, "view", ability->view, strlen(ability->view));
    if (ability->trigger.term) json_write_string(writer, "trigger", ability->trigger.term->name);
    ability_write_text(battle_game(battle), ability, writer);
    json_write_bool(writer, "aimed", target_is_chosen(ability));
    json_write_int(writer, "ranks", own->ranks.count);
    json_write_int(writer, "rank", owned ? owned->rank : 0);
    json_write_num(writer, "cooldown", period_seconds(battle, period_coarse(pending_cooldown(battle, &pending))));
    json_write_num(writer, "ready_in", owned ? owned_ability_wait(battle, owned) : 0);
    json_write_num(writer, "range", expression_value(&firing, &own->range));
    json_write_num(writer, "area",
                   phrase_tag(&ability->target) == DEFENSE_TARGET_NEAR ? target_range(&firing, &ability->target) : 0);
    json_begin_array(writer, "at");
    EACH(const Point, point, own->at) json_write_point(writer, NULL, *point);
    json_end_array(writer);
    json_end_object(writer);
}

static void write_templates(JsonWriter *writer, const char *key, const TemplateList *templates) {
    json_begin_array(writer, key);
    EACH(const Template *const, template, *templates) json_write_string(writer, NULL, (*template)->definition.id);
    json_end_array(writer);
}

static void write_roles(const StatSheet *sheet) {
    const Template *template = sheet->template;
    JsonWriter *writer = sheet->writer;
    if (template->tower) {
        write_purchase_sheet(sheet->battle, template, writer);
        json_write_cell(writer, "size", template->tower->size);
        write_templates(writer, "upgrades", &template->tower->upgrades);
    }
    if (template->barracks) {
        json_write_string(writer, "soldier", template->barracks->soldier->definition.id);
        json_write_int(writer, "soldiers", template->barracks->count);
        json_write_num(writer, "rally_range", template->barracks->rally_range);
    }
    if (template->hero) {
        json_begin_array(writer, "growth");
        EACH(const Growth, growth, template->hero->growth) json_write_num(writer, NULL, growth->xp);
        json_end_array(writer);
    }
    if (template->spell) {
        write_cooldown(sheet, DEFENSE_STAT_COOLDOWN, template->spell->cooldown);
        json_write_int(writer, "unlock_wave", template->spell->unlock_wave);
        json_write_string(writer, "aim", aim_names[template->spell->aim]);
    }
    if (template->projectile && template->projectile->flight == FLIGHT_BALLISTIC) {
        json_write_num(writer, "arc", template->projectile->arc);
        if (sheet->unit)
            json_write_point(writer, "flight", (Point){NUM(sheet->unit->born), NUM(sheet->unit->ranged.lands_at)});
    }
}

static void write_bounty(const StatSheet *sheet) {
    const Bounty *bounty = &sheet->template->bounty;
    Price reward = fixed_price(&bounty->others);
    reward.amounts[0] = bounty->reward;
    if (sheet->unit)
        reward.amounts[0] =
            unit_resolved_stat(sheet->battle, sheet->unit, DEFENSE_STAT_BOUNTY, bounty->reward, NUM_LIMIT);
    price_describe(sheet->battle->state.game, &reward, sheet->writer, "bounty", "bounties");
}

// `armor` is {KIND: share}, for the kinds of damage that the game declares with an armour of their own.
static void write_declared_armor(const StatSheet *sheet) {
    State *state = &sheet->battle->state;
    const Section *kinds = &model_game(state->game)->damage_kinds;
    if (!kinds->count) return;
    json_begin_object(sheet->writer, "armor");
    for (uint32_t i = 0; i < kinds->count; i++) {
        const DamageType *kind = section_at(kinds, i);
        if (kind->slot != ARMOR_DECLARED || (kind->meets && kind->meets != kind->definition.word)) continue;
        const Num share = sheet->unit ? counter_get(state, sheet->unit->id, kind->armor_counter)
                                      : armor_against(&sheet->template->armor, kind);
        json_write_num(sheet->writer, kind->definition.id, share);
    }
    json_end_object(sheet->writer);
}

static void write_template_traits(const StatSheet *sheet) {
    if (!sheet->template->traits.count) return;
    json_begin_array(sheet->writer, "traits");
    EACH(const Word, trait, sheet->template->traits)
        json_write_string(sheet->writer, NULL, words_text(&sheet->battle->state.game->words, *trait));
    json_end_array(sheet->writer);
}

static void write_template_sheet(const StatSheet *sheet) {
    const Template *template = sheet->template;
    JsonWriter *writer = sheet->writer;
    json_write_string(writer, "role", role_names[template->role]);
    if (template->health) {
        json_write_num(writer, "max_health", sheet->unit ? sheet->unit->max_health : template->health->max);
        write_stat(sheet, "speed", DEFENSE_STAT_SPEED, template->motion.speed);
        write_stat(sheet, "physical_armor", DEFENSE_STAT_ARMOR, template->armor.physical);
        write_stat(sheet, "magical_armor", DEFENSE_STAT_MAGICAL_ARMOR, template->armor.magical);
        write_declared_armor(sheet);
        write_stat(sheet, "evasion", DEFENSE_STAT_EVASION, template->evasion);
        write_stat(sheet, "melee_evasion", DEFENSE_STAT_MELEE_EVASION, template->melee_evasion);
        write_bounty(sheet);
        json_write_num(writer, "lives", template->bounty.lives);
        json_write_bool(writer, "flying", template->flying);
    }
    write_template_traits(sheet);
    write_attacks(sheet);
    write_roles(sheet);
}

const Template *template_asked(const Battle *battle, const Json *arguments) {
    const char *id = json_string(json_get(arguments, "template"));
    return id ? section_find(&battle_game(battle)->templates, words_find(&battle->state.game->words, id)) : NULL;
}

sand_result answer_sheet(State *state, int32_t viewer, const Json *arguments, JsonWriter *writer) {
    (void)viewer;
    StatSheet sheet = {battle_of(state), .writer = writer};
    const DefenseLevel *level = battle_level(sheet.battle);
    uint64_t id = 0;
    if (json_get(arguments, "entity")) {
        if (!json_unsigned(json_get(arguments, "entity"), &id)) return SAND_ERROR_ARGUMENT;
        sheet.unit = id <= ID_LIMIT ? unit_find(sheet.battle, (Id)id) : NULL;
    }
    sheet.template = sheet.unit ? sheet.unit->template : template_asked(sheet.battle, arguments);
    if (!sheet.template && (json_get(arguments, "entity") || json_get(arguments, "template")))
        return SAND_ERROR_NOT_FOUND;
    json_begin_object(writer, NULL);
    if (sheet.template)
        write_template_sheet(&sheet);
    else
        write_templates(writer, "towers", &level->towers);
    json_begin_array(writer, "abilities");
    EACH(const Ability *const, ability, *(sheet.template ? &sheet.template->abilities : &level->abilities))
        write_ability(&sheet, *ability);
    json_end_array(writer);
    json_end_object(writer);
    return SAND_OK;
}
