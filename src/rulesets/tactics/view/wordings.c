// The triggers, conditions, targets and effects of tactics, in rules text.
#include "rulesets/tactics/view/wordings.h"

#include "ability/describe/model.h"
#include "rulesets/tactics/rules/combat/pushes.h"
#include "rulesets/tactics/rules/words.h"

enum { VOICE_OF_UNIT, VOICE_OF_GROUND };

// " for 3 rounds", or nothing for what lasts for ever.
static void say_lasting(AbilityDescriber *describer, const Expression *length, const char *one, const char *many) {
    if (expression_is_zero(length)) return;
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
    {"tile", .noun = "tile", .single = true},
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

static void say_tiles(AbilityDescriber *describer, const Expression *count) {
    const bool is_one = expression_is_one(count);
    if (((const TacticsGame *)describer->game)->has_squares)
        say_amount(describer, count, is_one ? "tile" : "tiles");
    else
        say_amount(describer, count, is_one ? "hex" : "hexes");
}

static void say_shove(AbilityDescriber *describer, const PushEffect *push, const char *direction) {
    say_text(describer, " ");
    say_tiles(describer, &push->distance);
    if (push->has_at)
        buffer_printf(describer->out, "%s[%d, %d]", direction, (int)push->at.column, (int)push->at.row);
    else if (push->from != PUSH_FROM_SELF)
        say_text(describer, direction);
    if (push->from == PUSH_FROM_AIM) say_text(describer, "the aim");
    if (push->from == PUSH_FROM_TRIGGERER) say_triggerer(describer);
    if (!push->collision) return;
    say_text(describer, " (a collision deals ");
    say_damage_amount(describer, push->collision, said_roll_bound(describer, &push->collision->min),
                      said_roll_bound(describer, &push->collision->max));
    say_text(describer, " to both)");
}

static void say_push(AbilityDescriber *describer, const void *argument, TargetMention *mention) {
    say_target(describer, "push ", mention);
    say_shove(describer, argument, " away from ");
}

static void say_pull(AbilityDescriber *describer, const void *argument, TargetMention *mention) {
    say_target(describer, "pull ", mention);
    say_shove(describer, argument, " towards ");
}

static void say_promote(AbilityDescriber *describer, const void *argument, TargetMention *mention) {
    say_target(describer, "promote ", mention);
    say_text(describer, " to ");
    say_definition(describer, &(*(const TacticsTemplate *const *)argument)->definition);
}

// "Melee, 3 strikes, first strike. Each hit: ".
static void say_weapon(AbilityDescriber *describer, const FightSettings *fight) {
    if (fight->kind) {
        say_word(describer, fight->kind);
        say_text(describer, ", ");
    }
    say_amount(describer, &fight->strikes, expression_is_one(&fight->strikes) ? "strike" : "strikes");
    if (!expression_is_one(&fight->accuracy)) {
        say_text(describer, ", accuracy ");
        if (fight->accuracy.phrase.term) {
            say_number(describer, &fight->accuracy);
        } else {
            say_num(describer, fight->accuracy.constant * 100);
            say_text(describer, "%");
        }
    }
    if (fight->ignores_evasion) say_text(describer, ", ignores evasion");
    if (fight->first_strike) say_text(describer, ", first strike");
    if (!fight->counters) say_text(describer, ", only in attack");
    if (fight->rounds > 1) buffer_printf(describer->out, ", up to %d rounds", (int)fight->rounds);
    EACH(const Modifier, modifier, fight->modify) {
        say_text(describer, ", changes its ");
        say_stat_name(describer, &modifier->name);
    }
    say_text(describer, ". Each hit: ");
}

static void say_tactics_opening(AbilityDescriber *describer, const Ability *ability) {
    if (tactics_ability(ability)->fight) say_weapon(describer, tactics_ability(ability)->fight);
    if (tactics_ability(ability)->announced) say_text(describer, "announced a turn ahead: ");
    if (tactics_ability(ability)->straight) say_text(describer, "in a straight line, ");
}

static void say_tile_knockback(AbilityDescriber *describer, const void *argument, TargetMention *mention) {
    say_target(describer, "knock ", mention);
    say_text(describer, " back ");
    say_tiles(describer, argument);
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
    {"damage", say_tactics_damage},
    {"heal", say_tactics_heal},
    {"destroy", .verb = "destroy"},
    {"knockback", say_tile_knockback},
    {"rouse", .verb = "wake"},
    {"ground", say_lay_ground},
    {"remove_ground", say_remove_ground},
    {"terrain", say_change_terrain},
    {"summon", say_tactics_summon},
    {"teleport", .verb = "teleport to"},
    {"push", say_push},
    {"pull", say_pull},
    {"promote", say_promote},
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
    [TACTICS_SIDE_STARTED] = {"as a side's turn starts"},
    [TACTICS_MOVE_UNDONE] = {"whenever @ takes back a move"},
    [TACTICS_PUSHED] = {"whenever @ is pushed or pulled"},
    [TACTICS_COLLIDED] = {"whenever @ is pushed into something"},
    [TACTICS_ANNOUNCED] = {"whenever @ announces an ability"},
    [TACTICS_LANDED] = {"whenever what @ announced lands"},
    [TACTICS_CANCELLED] = {"whenever what @ announced is cancelled"},
    [TACTICS_FIGHT_STARTED] = {"whenever @ starts a fight"},
    [TACTICS_MISSED] = {"whenever a strike misses @"},
    [TACTICS_PROMOTED] = {"whenever @ is promoted"},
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
    .opening = say_tactics_opening,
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

static void say_terrain_modifiers(AbilityDescriber *describer, const Modifiers *modifiers, const char *separator) {
    static const char *const signs[] = {[OPERATION_ADD] = " + ",
                                        [OPERATION_MUL] = " x ",
                                        [OPERATION_SET] = " = ",
                                        [OPERATION_MIN] = " at most ",
                                        [OPERATION_MAX] = " at least "};
    EACH(const Modifier, modifier, *modifiers) {
        say_text(describer, separator);
        say_stat_name(describer, &modifier->name);
        say_text(describer, signs[modifier->operation]);
        say_number(describer, &modifier->amount);
        separator = ", ";
    }
}

// "evasion + 0.3; swims: costs 1".
void tactics_write_terrain_text(const TacticsGame *game, const TacticsTerrain *terrain, JsonWriter *writer,
                                const char *key) {
    Buffer text = {.allocator = &game->base.base.allocator};
    AbilityDescriber describer = tactics_describer(game, &text);
    say_terrain_modifiers(&describer, &terrain->modify, "");
    EACH(const TerrainRule, rule, terrain->by_trait) {
        if (say_is_full(&describer)) break;
        if (text.size) say_text(&describer, "; ");
        say_word(&describer, rule->trait);
        if (rule->blocks) {
            say_text(&describer, ": blocks");
            continue;
        }
        buffer_printf(&text, ": costs %d", (int)rule->cost);
        if (terrain->modify.count && !rule->modify.count) say_text(&describer, ", changes nothing");
        if (rule->modify.items != terrain->modify.items) say_terrain_modifiers(&describer, &rule->modify, ", ");
    }
    describer_write(&describer, writer, key);
}
