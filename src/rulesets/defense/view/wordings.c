// How each of the ruleset's own words reads. Cooldowns, ranges and costs are left to the sheet's numbers.
#include "rulesets/defense/view/wordings.h"

#include "ability/describe/model.h"
#include "rulesets/defense/rules/abilities/terms.h"
#include "rulesets/defense/rules/combat/hits.h"

static const ConditionWording defense_condition_wordings[] = {
    {"tower", FORM_NOUN, .text = "tower"},           {"soldier", FORM_NOUN, .text = "soldier"},
    {"hero", FORM_NOUN, "hero", .plural = "heroes"}, {"flying", FORM_ADJECTIVE, .text = "flying"},
    {"ground", FORM_PLACE, .text = "on the ground"}, {"engaged", FORM_PLACE, .text = "in a melee"},
    {"victim", FORM_NOUN, .text = "victim"},         {"vacant", FORM_ADJECTIVE, .text = "vacant"},
};

static const TargetWording defense_target_wordings[] = {
    {"near", .place = "in range"},
    {"bodies", .noun = "corpse", .place = "in range"},
    {"lane", .noun = "point", .place = "on a path in range"},
    {"all", .noun = "unit"},
    {"victim", .name = "the victim"},
    {"chosen", .name = "the target"},
    {"owner", .name = "its owner"},
};

static const NumberWording defense_number_wordings[] = {{"rank", .text = "its rank"},
                                                        {"wave", .text = "the wave number"},
                                                        {"tier", .text = "its tier"},
                                                        {"owned", .text = "the number owned"}};

static const DefenseAbility *ability_being_said(const AbilityDescriber *describer) {
    return defense_ability(describer->open[describer->depth - 1]);
}

// An ability that deals damage and has no `where` gets only the other side, which the common wording cannot know.
static bool implies_enemies(const AbilityDescriber *describer, const TargetMention *mention) {
    const int32_t tag = phrase_tag(mention->target);
    return (tag == DEFENSE_TARGET_NEAR || tag == DEFENSE_TARGET_ALL) && !mention->where->count &&
           ability_being_said(describer)->wants_enemies_only;
}

static void say_damaged_units(AbilityDescriber *describer, const char *before, TargetMention *mention) {
    if (mention->named || mention->pick->term || !implies_enemies(describer, mention)) {
        say_target(describer, before, mention);
        return;
    }
    say_text(describer, before);
    say_text(describer, phrase_tag(mention->target) == DEFENSE_TARGET_NEAR ? "all enemies in range" : "all enemies");
    mention->named = true;
}

// The least and the most that a roll between constants can give.
static Point said_damage_range(const AbilityDescriber *describer, const Damage *damage) {
    const Num min = damage->base.min.constant, max = damage->base.max.constant;
    const bool splashes = expression_is_given(&damage->radius);
    if (splashes && damage->falloff == FALLOFF_CONSTANT) return (Point){max, max};
    if (splashes || trigger_pulses(ability_trigger(describer->open[0]))) return (Point){min, max};
    return damage_roll_range(&damage->values);
}

static void say_defense_damage(AbilityDescriber *describer, const void *argument, TargetMention *mention) {
    const Damage *damage = argument;
    if (damage->execute || damage->despawn) {
        say_damaged_units(describer, damage->execute ? "kill " : "remove ", mention);
    } else if (damage->shred) {
        say_text(describer, "take ");
        say_number(describer, &damage->base.max);
        say_damaged_units(describer, "% off the armour of ", mention);
    } else {
        say_text(describer, "deal ");
        const Point range = said_damage_range(describer, damage);
        say_damage_amount(describer, &damage->base, range.x, range.y);
        const bool is_round_self = !mention->target->term && expression_is_given(&damage->radius);
        if (!is_round_self) say_damaged_units(describer, " to ", mention);
    }
    if (!expression_is_given(&damage->radius)) return;
    say_text(describer, " in a radius of ");
    say_number(describer, &damage->radius);
}

static void say_defense_summon(AbilityDescriber *describer, const void *argument, TargetMention *mention) {
    const Summon *summon = argument;
    if (!summon->template) {
        say_target(describer, "raise ", mention);
    } else {
        say_text(describer, "summon ");
        const size_t start = describer->out->size;
        const bool is_one = expression_is_one(&summon->count);
        if (!is_one) {
            say_number(describer, &summon->count);
            say_text(describer, " x ");
        }
        say_definition(describer, &summon->template->definition);
        if (is_one) say_article(describer, start);
        if (mention->target->term) say_target(describer, " at ", mention);
    }
    say_duration(describer, &summon->lifetime);
    if (expression_is_given(&summon->delay)) {
        say_text(describer, ", ready after ");
        say_number(describer, &summon->delay);
        say_text(describer, expression_is_one(&summon->delay) ? " second" : " seconds");
    }
    if (summon->overflows) say_text(describer, ", passing on the damage left over");
}

static void say_knockback(AbilityDescriber *describer, const void *argument, TargetMention *mention) {
    say_target(describer, "knock ", mention);
    say_text(describer, " back by ");
    say_number(describer, argument);
}

static void say_defense_teleport(AbilityDescriber *describer, const void *argument, TargetMention *mention) {
    say_target(describer, "send ", mention);
    say_text(describer, expression_is_zero(argument) ? " back to the start" : " to another point of the path");
}

static const EffectWording defense_effect_wordings[] = {
    {"damage", .say = say_defense_damage}, {"summon", .say = say_defense_summon},
    {"destroy", .verb = "destroy"},        {"revive", .verb = "revive"},
    {"knockback", .say = say_knockback},   {"teleport", .say = say_defense_teleport},
};

static bool say_defense_pick(AbilityDescriber *describer, const TargetMention *mention) {
    const Phrase *pick = mention->pick;
    const bool is_beam = phrase_is(pick, "beam"), is_chain = phrase_is(pick, "chain"),
               is_nearest = phrase_is(pick, "nearest");
    if (!is_beam && !is_chain && !is_nearest && !phrase_is(pick, "priority")) return false;
    const bool is_one = !is_beam && expression_is_one(pick->argument); // the others' arguments start with their count
    if (is_beam) {
        say_text(describer, "fire a beam through ");
    } else if (is_one) {
        say_text(describer, is_nearest ? "take the nearest " : "take one ");
    } else {
        say_text(describer, is_chain ? "jump between up to " : is_nearest ? "take the nearest " : "take up to ");
        say_number(describer, pick->argument);
        say_text(describer, " ");
    }
    if (implies_enemies(describer, mention)) say_text(describer, "enemy ");
    say_candidates(describer, mention, !is_one);
    return true;
}

static TriggerWording defense_trigger_wording(const AbilityDescriber *describer, const Ability *ability) {
    (void)describer;
    switch (ability_trigger(ability)) {
    case DEFENSE_TRIGGER_ONGOING: return (TriggerWording){.text = "at all times"};
    case DEFENSE_TRIGGER_SPAWN: return (TriggerWording){.text = "at the start"};
    case DEFENSE_TRIGGER_HIT: return (TriggerWording){.text = "when this hits @"};
    case DEFENSE_TRIGGER_HURT: return (TriggerWording){.text = "when @ hurts this"};
    case DEFENSE_TRIGGER_KILL: return (TriggerWording){.text = "when this kills @"};
    case DEFENSE_TRIGGER_DEATH: return (TriggerWording){.text = "when this dies", .triggerer = "its killer"};
    case DEFENSE_TRIGGER_LAND: return (TriggerWording){.text = "when this lands"};
    case DEFENSE_TRIGGER_LEAK: return (TriggerWording){.text = "when this reaches the exit"};
    default: return (TriggerWording){0};
    }
}

// The triggers that take a number or a name.
static void say_defense_opening(AbilityDescriber *describer, const Ability *ability) {
    const Expression *period = &defense_ability(ability)->cooldown;
    if (ability_trigger(ability) == TRIGGER_EVENT) {
        say_text(describer, "on \"");
        say_word(describer, *(const Word *)ability->trigger.argument);
        say_text(describer, "\", ");
    }
    if (ability_trigger(ability) != DEFENSE_TRIGGER_EVERY) return;
    if (expression_is_zero(period) || expression_is_one(period)) {
        say_text(describer, "every second, ");
    } else if (period->phrase.term) {
        say_text(describer, "now and then, ");
    } else {
        say_text(describer, "every ");
        say_num(describer, period->constant);
        say_text(describer, " seconds, ");
    }
}

const Wordings defense_wordings = {
    .noun = "unit",
    .conditions = LIST_OF(defense_condition_wordings),
    .targets = LIST_OF(defense_target_wordings),
    .effects = LIST_OF(defense_effect_wordings),
    .numbers = LIST_OF(defense_number_wordings),
    .trigger = defense_trigger_wording,
    .opening = say_defense_opening,
    .pick = say_defense_pick,
};

void ability_write_text(const DefenseGame *game, const Ability *ability, JsonWriter *writer) {
    Buffer text = {.allocator = writer->out->allocator};
    AbilityDescriber describer = describer_new(&game->base, &defense_wordings, &text);
    describe_ability(&describer, ability, true);
    describer_write(&describer, writer, "text");
}

static void say_volley(AbilityDescriber *describer, const Attack *attack) {
    const size_t start = sentence_begin(describer);
    say_text(describer, "fires ");
    say_amount(describer, &attack->count, "shots");
    if (attack->spread == FULL_TURN) {
        say_text(describer, " in a ring");
    } else if (attack->spread) {
        say_text(describer, " over ");
        say_num(describer, attack->spread);
        say_text(describer, " degrees");
    }
    sentence_end(describer, start);
}

static void say_hits(AbilityDescriber *describer, const Attack *attack) {
    const size_t start = sentence_begin(describer);
    const bool leads = number_leads(describer, &attack->hits);
    say_text(describer, leads ? "each shot hits up to " : "each shot hits as many targets as ");
    say_number(describer, &attack->hits);
    if (leads) say_text(describer, " targets");
    sentence_end(describer, start);
}

static void say_channel(AbilityDescriber *describer, const Beam *beam) {
    const size_t start = sentence_begin(describer);
    say_text(describer, "holds a beam on one target");
    say_duration(describer,
                 &(Expression){.constant = num_div(NUM(beam->duration), NUM(describer->game->base.tick_rate))});
    if (beam->ramp) {
        say_text(describer, ", gaining ");
        say_num(describer, beam->ramp * 100);
        say_text(describer, "% a second");
    }
    if (beam->ramp && beam->max < MULTIPLIER_LIMIT) {
        say_text(describer, " up to ");
        say_num(describer, beam->max * 100);
        say_text(describer, "%");
    }
    sentence_end(describer, start);
}

static void say_attack_conditions(AbilityDescriber *describer, const char *opening, const Phrases *conditions,
                                  const char *subject) {
    if (!conditions_worth_saying(conditions)) return;
    const size_t start = sentence_begin(describer);
    say_text(describer, opening);
    say_conditions(describer, conditions, subject);
    sentence_end(describer, start);
}

void attack_write_text(const DefenseGame *game, const Attack *attack, JsonWriter *writer) {
    static const DefenseAbility no_ability = {0};
    Buffer text = {.allocator = writer->out->allocator};
    AbilityDescriber describer = describer_new(&game->base, &defense_wordings, &text);
    describer.open[describer.depth++] = &no_ability.base;
    say_attack_conditions(&describer, "attacks only if ", &attack->when, "this");
    describer.in_where = true;
    say_attack_conditions(&describer, "hits a unit only if ", &attack->where, "it");
    describer.in_where = false;
    if (direction_is_given(attack->direction)) {
        const size_t start = sentence_begin(&describer);
        say_text(&describer, "fires only along its line");
        sentence_end(&describer, start);
    }
    if (attack->is_ranged && !expression_is_one(&attack->count)) say_volley(&describer, attack);
    if (attack->is_ranged && !expression_is_one(&attack->hits)) say_hits(&describer, attack);
    if (attack->beam) say_channel(&describer, attack->beam);
    if (text.size) describer_write(&describer, writer, "text");
}
