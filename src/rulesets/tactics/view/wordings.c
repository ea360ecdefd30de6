// The triggers, conditions, targets and effects of tactics, in rules text.
#include "rulesets/tactics/view/wordings.h"

#include "ability/describe/model.h"
#include "rulesets/tactics/rules/words.h"

enum { VOICE_OF_UNIT, VOICE_OF_GROUND };

// " for 3 rounds", or nothing for what lasts for ever.
static void say_lasting(AbilityDescriber *describer, const Expression *length, const char *one, const char *many) {
    if (expression_is_absent(length)) return;
    say_text(describer, " for ");
    say_amount(describer, length, expression_is_one(length) ? one : many);
}

static void say_rounds(AbilityDescriber *describer, const Expression *duration) {
    say_lasting(describer, duration, "round", "rounds");
}

static void say_terrain_name(AbilityDescriber *describer, const TacticsTerrain *terrain) {
    if (!terrain->definition.name) say_text(describer, "terrain ");
    say_text(describer, terrain->definition.name ? terrain->definition.name : terrain->definition.id);
}

static void say_on_ground(AbilityDescriber *describer, const void *argument) {
    say_text(describer, "in ");
    say_definition(describer, &(*(const Ground *const *)argument)->definition);
}

static void say_on_terrain(AbilityDescriber *describer, const void *argument) {
    say_text(describer, "on ");
    say_terrain_name(describer, *(const TacticsTerrain *const *)argument);
}

static const ConditionWording tactics_condition_wordings[] = {
    {"unit", FORM_NOUN, "unit"},
    {"actor", FORM_NOUN, "actor"},
    {"asleep", FORM_ADJECTIVE, "sleeping"},
    {"ground", FORM_PLACE, .say = say_on_ground},
    {"terrain", FORM_PLACE, .say = say_on_terrain},
};

static const TargetWording tactics_target_wordings[] = {
    {"chosen", .noun = "target", .single = true},
    {"occupant", .place = "there", .single = true},
    {"hex", .noun = "hex", .single = true},
    {"neighbours", .noun = "neighbour"},
    {"area", .noun = "target", .place = "in the area"},
    {"near", .place = "in range"},
    {"all", .noun = "unit"},
    {"victim", "the victim"},
};

static const NumberWording tactics_number_wordings[] = {{"distance", "the distance"}};

static bool mention_is_self(const TargetMention *mention) {
    return !mention->target->term || phrase_is(mention->target, "self");
}

// A single hit rolls whole numbers, whatever is written.
static Num said_roll_bound(const AbilityDescriber *describer, const Expression *bound) {
    const bool is_pulse = describer->depth && trigger_is_periodic(ability_trigger(describer->open[0]));
    return is_pulse ? bound->constant : NUM(num_to_int(bound->constant, ROUND_UP));
}

static void say_tactics_damage(AbilityDescriber *describer, const void *argument, TargetMention *mention) {
    const DamageEffect *damage = argument;
    const bool to_self = mention_is_self(mention) && describer->voice == VOICE_OF_UNIT;
    say_text(describer, to_self ? "take " : "deal ");
    say_damage_amount(describer, damage, said_roll_bound(describer, &damage->min),
                      said_roll_bound(describer, &damage->max));
    if (!to_self) say_target(describer, " to ", mention);
}

static void say_tactics_heal(AbilityDescriber *describer, const void *argument, TargetMention *mention) {
    if (!mention_is_self(mention)) {
        say_heal_effect(describer, argument, mention);
        return;
    }
    say_text(describer, "regain ");
    say_amount(describer, &((const HealEffect *)argument)->amount, "health");
}

static void say_tile_knockback(AbilityDescriber *describer, const void *argument, TargetMention *mention) {
    say_target(describer, "knock ", mention);
    say_text(describer, " back ");
    say_amount(describer, argument, expression_is_one(argument) ? "hex" : "hexes");
}

static void say_lay_ground(AbilityDescriber *describer, const void *argument, TargetMention *mention) {
    const GroundEffect *effect = argument;
    say_text(describer, "lay ");
    say_definition(describer, &effect->ground->definition);
    say_target(describer, " on ", mention);
    say_lasting(describer, &effect->turns, "turn", "turns");
}

static void say_remove_ground(AbilityDescriber *describer, const void *argument, TargetMention *mention) {
    const Grounds *grounds = argument;
    (void)mention;
    say_text(describer, "clear ");
    for (uint32_t index = 0; index < grounds->count; index++) {
        say_separator(describer, index, grounds->count, " and ");
        say_definition(describer, &grounds->items[index]->definition);
    }
}

static void say_change_terrain(AbilityDescriber *describer, const void *argument, TargetMention *mention) {
    say_target(describer, "turn ", mention);
    say_text(describer, " into ");
    say_terrain_name(describer, *(const TacticsTerrain *const *)argument);
}

static void say_tactics_summon(AbilityDescriber *describer, const void *argument, TargetMention *mention) {
    const TacticsSummon *summon = argument;
    (void)mention;
    say_text(describer, "summon ");
    say_definition(describer, &summon->template->definition);
    if (!expression_is_one(&summon->count)) {
        say_text(describer, " (");
        say_number(describer, &summon->count);
        say_text(describer, " of them)");
    }
    say_rounds(describer, &summon->lifetime);
}

static const EffectWording tactics_effect_wordings[] = {
    {"damage", say_tactics_damage},       {"heal", say_tactics_heal},      {"destroy", .verb = "destroy"},
    {"knockback", say_tile_knockback},    {"rouse", .verb = "wake"},       {"ground", say_lay_ground},
    {"remove_ground", say_remove_ground}, {"terrain", say_change_terrain}, {"summon", say_tactics_summon},
    {"teleport", .verb = "teleport to"},
};

static const TriggerWording tactics_trigger_wordings[] = {
    [TRIGGER_ROUND] = {"each round", .triggerer = "the unit there"},
    [TRIGGER_ENTER] = {"on entering a hex"},
    [TRIGGER_GO] = {"as its go starts"},
    [TRIGGER_TURN_START] = {"as a turn starts"},
    [TRIGGER_TURN_END] = {"as a turn ends"},
    [TRIGGER_EXPIRE] = {"as it runs out"},
    [TRIGGER_SPAWN] = {"as it appears", .triggerer = "its summoner"},
    [TRIGGER_HIT] = {"when it hits @", .triggerer = "the victim"},
    [TRIGGER_HURT] = {"when it is hurt", .triggerer = "the attacker"},
    [TRIGGER_KILL] = {"when it kills @", .triggerer = "the victim"},
    [TRIGGER_DEATH] = {"when it dies", .triggerer = "its killer"},
    [TRIGGER_HARVEST] = {"when harvested", .triggerer = "the harvester"},
};

static const TriggerWording tactics_event_wordings[] = {
    [EVENT_VICTORY] = {"when the game is won"},
    [EVENT_DEFEAT] = {"when the game is lost"},
    [EVENT_DAMAGED] = {"whenever @ takes damage"},
    [EVENT_HEALED] = {"whenever @ is healed"},
    [EVENT_DIED] = {"whenever @ dies"},
    [EVENT_STATUS_ADDED] = {"whenever @ gains a status"},
    [EVENT_STATUS_REMOVED] = {"whenever @ loses a status"},
    [EVENT_SHIELD_CHANGED] = {"whenever the shield of @ changes"},
    [EVENT_ELIMINATED] = {"whenever a player is out"},
    [EVENT_ROLLED] = {"whenever @ rolls a die"},
    [EVENT_RESOURCE_CHANGED] = {"whenever a resource changes"},
    [TACTICS_TURN_STARTED] = {"as a turn starts"},
    [TACTICS_UNIT_STARTED] = {"whenever @ starts its go"},
    [TACTICS_MOVED] = {"whenever @ enters a hex"},
    [TACTICS_ABILITY_USED] = {"whenever @ uses an ability"},
    [TACTICS_SPAWNED] = {"whenever @ appears"},
    [TACTICS_ROUSED] = {"whenever @ wakes"},
    [TACTICS_GROUND_LAID] = {"whenever a ground is laid on @", "hex"},
    [TACTICS_GROUND_REMOVED] = {"whenever a ground leaves @", "hex"},
    [TACTICS_TERRAIN_CHANGED] = {"whenever the terrain of @ changes", "hex"},
    [TACTICS_HARVESTED] = {"whenever @ harvests"},
};

static TriggerWording word_tactics_trigger(const AbilityDescriber *describer, const Ability *ability) {
    const int32_t trigger = ability_trigger(ability);
    if (trigger == TRIGGER_ENTER && describer->voice == VOICE_OF_GROUND) return (TriggerWording){"when @ enters"};
    if (trigger != TRIGGER_EVENT) {
        assert((size_t)trigger < COUNT_OF(tactics_trigger_wordings));
        return tactics_trigger_wordings[trigger];
    }
    const Word event = *(const Word *)ability->trigger.argument;
    const bool is_worded = event < COUNT_OF(tactics_event_wordings) && tactics_event_wordings[event].text;
    return is_worded ? tactics_event_wordings[event] : (TriggerWording){"sometimes"};
}

const Wordings tactics_wordings = {
    .noun = "unit",
    .conditions = LIST_OF(tactics_condition_wordings),
    .targets = LIST_OF(tactics_target_wordings),
    .effects = LIST_OF(tactics_effect_wordings),
    .numbers = LIST_OF(tactics_number_wordings),
    .trigger = word_tactics_trigger,
    .duration = say_rounds,
};

AbilityDescriber tactics_describer(const TacticsGame *game, Buffer *out) {
    return describer_new(&game->base, &tactics_wordings, out);
}

void tactics_write_ability_text(const TacticsGame *game, const Ability *ability, bool of_ground, JsonWriter *writer,
                                const char *key) {
    Buffer text = {.allocator = &game->base.base.allocator};
    AbilityDescriber describer = tactics_describer(game, &text);
    describer.voice = of_ground ? VOICE_OF_GROUND : VOICE_OF_UNIT;
    describe_ability(&describer, ability, true);
    describer_write(&describer, writer, key);
}
