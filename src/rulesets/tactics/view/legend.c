// The queries `legend` and `goals`.
#include "rulesets/tactics/view/legend.h"

#include "ability/describe/model.h"
#include "rulesets/tactics/rules/combat/pushes.h"
#include "rulesets/tactics/rules/goals.h"
#include "rulesets/tactics/rules/words.h"
#include "rulesets/tactics/view/wordings.h"

// An expression has no value until its ability fires, so it is left out.
static void write_constant(JsonWriter *writer, const char *key, const Expression *expression) {
    if (!expression->phrase.term) json_write_num(writer, key, expression->constant);
}

// A single hit rolls whole numbers, whatever is written.
static void write_roll_bound(JsonWriter *writer, const char *key, const Expression *bound, bool is_pulse) {
    if (!bound->phrase.term)
        json_write_num(writer, key, is_pulse ? bound->constant : NUM(num_to_int(bound->constant, ROUND_UP)));
}

static void write_effect_argument(const Phrase *effect, bool is_pulse, JsonWriter *writer) {
    const int32_t tag = phrase_tag(effect);

    if (tag == EFFECT_DAMAGE) {
        const DamageEffect *damage = effect->argument;
        json_write_string(writer, "kind", damage->kind->definition.id);
        write_roll_bound(writer, "min", &damage->min, is_pulse);
        write_roll_bound(writer, "max", &damage->max, is_pulse);
    } else if (tag == EFFECT_HEAL) {
        write_constant(writer, "amount", &((const HealEffect *)effect->argument)->amount);
    } else if (tag == EFFECT_KNOCKBACK) {
        write_constant(writer, "amount", effect->argument);
    } else if (tag == EFFECT_PUSH || tag == EFFECT_PULL) {
        write_constant(writer, "amount", &((const PushEffect *)effect->argument)->distance);
    } else if (tag == EFFECT_GROUND) {
        const GroundEffect *settings = effect->argument;
        json_write_string(writer, "ground", settings->ground->definition.id);
        write_constant(writer, "turns", &settings->turns);
    } else if (tag == EFFECT_SUMMON) {
        const TacticsSummon *summon = effect->argument;
        json_write_string(writer, "template", summon->template->definition.id);
        write_constant(writer, "count", &summon->count);
    } else if (tag == EFFECT_TERRAIN) {
        json_write_string(writer, "terrain", (*(const TacticsTerrain *const *)effect->argument)->definition.id);
    } else if (term_gives_status(effect->term)) {
        const StatusGrant *grant = effect->argument;
        json_write_string(writer, "status", grant->status->definition.id);
        write_constant(writer, "duration", &grant->duration);
    } else if (tag == EFFECT_REMOVE_GROUND) {
        json_begin_array(writer, "grounds");
        EACH(const Ground *const, ground, *(const Grounds *)effect->argument)
            json_write_string(writer, NULL, (*ground)->definition.id);
        json_end_array(writer);
    } else if (term_removes_status(effect->term)) {
        json_begin_array(writer, "statuses");
        EACH(const Status *const, status, *(const Statuses *)effect->argument)
            json_write_string(writer, NULL, (*status)->definition.id);
        json_end_array(writer);
    }
}

// Leaves the definition's object open.
static void begin_legend_entry(const State *state, const Definition *definition, const Abilities *abilities,
                               bool of_ground, JsonWriter *writer) {
    json_begin_object(writer, NULL);
    json_write_string(writer, "id", definition->id);
    json_begin_array(writer, "abilities");
    EACH(const Ability *const, entry, *abilities) {
        const Ability *ability = *entry;
        json_begin_object(writer, NULL);
        if (ability->id) json_write_string(writer, "id", words_text(&state->game->words, ability->id));
        if (ability->name) json_write_string(writer, "name", ability->name);
        tactics_write_ability_text((const TacticsGame *)state->game, ability, of_ground, writer, "text");
        if (ability->trigger.term) json_write_string(writer, "trigger", ability->trigger.term->name);
        if (ability->target.term) json_write_string(writer, "target", ability->target.term->name);
        write_constant(writer, "cooldown", &tactics_ability(ability)->cooldown);
        json_begin_array(writer, "effects");
        EACH(const Phrase, effect, ability->effects) {
            json_begin_object(writer, NULL);
            json_write_string(writer, "effect", effect->term->name);
            write_effect_argument(effect, trigger_is_periodic(ability_trigger(ability)), writer);
            json_end_object(writer);
        }
        json_end_array(writer);
        json_end_object(writer);
    }
    json_end_array(writer);
}

static void write_terrain(const TacticsGame *game, JsonWriter *writer) {
    const Section *section = &game->terrain;
    json_begin_array(writer, "terrain");
    for (uint32_t index = 0; index < section->count; index++) {
        const TacticsTerrain *terrain = section_at(section, index);
        json_begin_object(writer, NULL);
        json_write_string(writer, "id", terrain->definition.id);
        json_write_int(writer, "cost", terrain->cost);
        json_write_bool(writer, "blocks", terrain->blocks);
        json_write_bool(writer, "blocks_sight", terrain->blocks_sight);
        if (terrain->pit) json_write_bool(writer, "pit", true);
        if (terrain->modify.count || terrain->by_trait.count) tactics_write_terrain_text(game, terrain, writer, "text");
        json_end_object(writer);
    }
    json_end_array(writer);
}

// Events name an ability by its id alone, and it may be a level's, or under `then`.
static void write_ability_names(const AbilityGame *game, JsonWriter *writer) {
    json_begin_array(writer, "ability_names");
    EACH(const Ability *const, ability, game->all_abilities) {
        if (!(*ability)->id || !(*ability)->name) continue;
        json_begin_object(writer, NULL);
        json_write_string(writer, "id", words_text(&game->base.words, (*ability)->id));
        json_write_string(writer, "name", (*ability)->name);
        json_end_object(writer);
    }
    json_end_array(writer);
}

sand_result tactics_answer_legend(State *state, int32_t viewer, const Json *arguments, JsonWriter *writer) {
    (void)viewer, (void)arguments;
    const TacticsGame *game = tactics_game(tactics_of(state));
    json_begin_object(writer, NULL);
    json_write_int(writer, "max_turns", game->rules.max_turns);
    json_write_string(writer, "turns", tactics_turn_order_names[game->rules.turns]);
    write_terrain(game, writer);
    write_ability_names(&game->base, writer);
    json_begin_array(writer, "grounds");
    for (uint32_t index = 0; index < game->grounds.count; index++) {
        const Ground *ground = section_at(&game->grounds, index);
        begin_legend_entry(state, &ground->definition, &ground->abilities, true, writer);
        json_end_object(writer);
    }
    json_end_array(writer);
    json_begin_array(writer, "statuses");
    for (uint32_t index = 0; index < game->base.statuses.count; index++) {
        const Status *status = section_at(&game->base.statuses, index);
        begin_legend_entry(state, &status->definition, &status->abilities, false, writer);
        json_write_bool(writer, "held", status->flags & FLAG_HELD);
        json_write_bool(writer, "disarmed", status->flags & FLAG_DISARMED);
        json_end_object(writer);
    }
    json_end_array(writer);
    json_begin_array(writer, "templates");
    for (uint32_t index = 0; index < game->templates.count; index++) {
        const TacticsTemplate *template = section_at(&game->templates, index);
        begin_legend_entry(state, &template->definition, &template->abilities, false, writer);
        if (template->actor && template->actor->zone_of_control) json_write_bool(writer, "zone_of_control", true);
        if (template->promotion) {
            json_begin_object(writer, "promotion");
            json_write_string(writer, "to", template->promotion->to->definition.id);
            json_write_num(writer, "experience", template->promotion->experience);
            json_end_object(writer);
        }
        json_end_object(writer);
    }
    json_end_array(writer);
    json_end_object(writer);
    return SAND_OK;
}

sand_result tactics_answer_goals(State *state, int32_t viewer, const Json *arguments, JsonWriter *writer) {
    (void)arguments;
    Tactics *tactics = tactics_of(state);
    const TacticsLevel *level = tactics_level(tactics);
    json_begin_array(writer, NULL);
    for (int32_t seat = 0; seat < state->seats.count; seat++) {
        // It cannot win this way against a seat that never had an actor.
        const SeatMask enemies = seats_all(&state->seats) & ~(SeatMask)state->seats.teams[seat];
        if (!enemies || (enemies & ~level->seats_with_actors)) continue;
        json_begin_object(writer, NULL);
        json_write_int(writer, "seat", seat);
        json_write_unsigned(writer, "enemies", tactics_count_enemies(tactics, tactics->actor_counts, seat));
        json_end_object(writer);
    }
    EACH(const TacticsGoal, goal, level->goals) {
        json_begin_object(writer, NULL);
        json_write_int(writer, "seat", goal->seat);
        if (goal->has_reach) json_write_cell(writer, "reach", goal->reach);
        if (goal->survive) json_write_int(writer, "survive", goal->survive);
        if (goal->destroy) {
            json_write_string(writer, "destroy", goal->destroy->definition.id);
            json_write_unsigned(writer, "left", tactics->goal_targets[goal - level->goals.items]);
        }
        json_begin_object(writer, "collect");
        EACH(const StatChange, wanted, goal->collect)
            json_write_num(writer, words_text(&state->game->words, wanted->name.word),
                           tactics_shortfall(tactics, goal, wanted));
        json_end_object(writer);
        json_end_object(writer);
    }
    endings_write(state, viewer, writer);
    json_end_array(writer);
    return state->error;
}
