// The reason, the code and the sentence for each cause of a refusal.
#include "rulesets/tactics/view/refusals.h"

#include "rulesets/tactics/rules/board.h"
#include "rulesets/tactics/rules/turns.h"
#include "rulesets/tactics/rules/unit_records.h"
#include "rulesets/tactics/view/wordings.h"

static const struct {
    Word reason;
    const char *cause;
    const char *sentence; // NULL if it names things or gives numbers
} refusal_table[TACTICS_REFUSAL_COUNT] = {
    [REFUSED_UNKNOWN_ABILITY] = {REASON_NOT_AVAILABLE, "unknown_ability", "It has no such ability"},
    [REFUSED_DISARMED] = {REASON_NOT_AVAILABLE, "disarmed"},
    [REFUSED_COOLING] = {REASON_NOT_AVAILABLE, "cooling"},
    [REFUSED_CONDITION] = {REASON_NOT_AVAILABLE, "condition"},
    [REFUSED_HELD] = {REASON_NOT_AVAILABLE, "held"},
    [REFUSED_HALTED] = {REASON_NOT_AVAILABLE, "halted", "An enemy's zone of control has ended its moving"},
    [REFUSED_NOT_READY] = {REASON_NOT_AVAILABLE, "not_ready", "That unit has no go now"},
    [REFUSED_NOTHING_TO_UNDO] = {REASON_NOT_AVAILABLE, "nothing_to_undo", "There is no move that can be taken back"},
    [REFUSED_NOT_IN_LINE] = {REASON_INVALID_TARGET, "not_in_line", "It must be aimed along a straight line"},
    [REFUSED_TOO_FEW_MOVES] = {TACTICS_INSUFFICIENT_POINTS, "insufficient_moves"},
    [REFUSED_NO_TARGET] = {REASON_INVALID_TARGET, "no_target", "It needs a target on the board"},
    [REFUSED_TAKES_NO_TARGET] = {REASON_INVALID_TARGET, "takes_no_target", "It cannot be aimed"},
    [REFUSED_TOO_FAR] = {REASON_INVALID_TARGET, "too_far"},
    [REFUSED_TOO_NEAR] = {REASON_INVALID_TARGET, "too_near"},
    [REFUSED_OUT_OF_SIGHT] = {REASON_INVALID_TARGET, "out_of_sight", "Something blocks the line of sight"},
    [REFUSED_NO_UNIT] = {REASON_INVALID_TARGET, "no_unit", "Nobody is there"},
    [REFUSED_NO_LOOT] = {REASON_INVALID_TARGET, "no_loot", "There is nothing to take there"},
    [REFUSED_BLOCKED] = {REASON_INVALID_TARGET, "blocked"},
    [REFUSED_OCCUPIED] = {REASON_INVALID_TARGET, "occupied"},
    [REFUSED_EXCLUDED] = {REASON_INVALID_TARGET, "excluded"},
    [REFUSED_NOT_YOUR_TURN] = {REASON_NOT_YOUR_TURN, "not_your_turn", "It is another seat's go"},
    [REFUSED_NO_PATH] = {TACTICS_NO_PATH, "no_path", "There is no way there"},
    [REFUSED_TOO_FEW_POINTS] = {TACTICS_INSUFFICIENT_POINTS, "insufficient_points"},
    [REFUSED_TOO_FEW_RESOURCES] = {REASON_INSUFFICIENT_RESOURCE, "insufficient_resource"},
};

static void say_counted(AbilityDescriber *describer, int32_t count, const char *one, const char *many) {
    buffer_printf(describer->out, "%d %s", (int)count, count == 1 ? one : many);
}

static void say_status_with_flag(AbilityDescriber *describer, State *state, const TacticsUnit *unit, uint32_t flag) {
    for (uint32_t link = unit->bearer.first_status; link; link = attachment_at(state, link)->next) {
        const Status *status = attachment_at(state, link)->status;
        if (!(status->flags & flag)) continue;
        say_definition(describer, &status->definition);
        return;
    }
}

static const char *tile_noun(const Tactics *tactics, bool is_plural) {
    if (tiles_are_hexes(tactics_grid(tactics))) return is_plural ? "hexes" : "hex";
    return is_plural ? "squares" : "square";
}

static void say_wrong_range(AbilityDescriber *describer, const Tactics *tactics, TacticsRefusal refusal,
                            const CheckedCommand *checked) {
    const UnitAction *action = checked->action;
    say_text(describer, refusal == REFUSED_TOO_FAR ? "Too far: it is " : "Too near: it is ");
    say_counted(describer, tactics_distance(tactics, checked->unit->tile, checked->tile), tile_noun(tactics, false),
                tile_noun(tactics, true));
    if (refusal == REFUSED_TOO_FAR)
        buffer_printf(describer->out, " away, and the range is %d", (int)(action ? action->range : HARVEST_RANGE));
    else
        buffer_printf(describer->out, " away, and must be at least %d", (int)int_max(action->min_range, 1));
}

// "Only if it is damaged", with the present value of each stat.
static void say_unmet_condition(AbilityDescriber *describer, UnitAction *action) {
    describer->firing = &action->pending.firing;
    say_text(describer, "Only if ");
    say_conditions(describer, &action->ability->base.when, "it");
}

// "It must be aimed at a damaged allied unit".
static void say_wanted_target(AbilityDescriber *describer, const UnitAction *action) {
    const Ability *ability = &action->ability->base;
    TargetMention mention = mention_of(&ability->target);
    mention.where = &ability->where;
    say_text(describer, "It must be aimed at ");
    const size_t start = describer->out->size;
    say_candidates(describer, &mention, false);
    say_article(describer, start);
}

// "Too dear: it takes 2 mana and 1 wood".
static void say_resource_cost(AbilityDescriber *describer, UnitAction *action) {
    const StatChanges *others = &action->ability->cost.others;
    say_text(describer, "Too dear: it takes ");
    for (uint32_t index = 0; index < others->count; index++) {
        const StatChange *part = &others->items[index];
        say_separator(describer, index, others->count, " and ");
        say_num(describer, expression_value(&action->pending.firing, &part->amount));
        say_text(describer, " ");
        say_stat_name(describer, &part->name);
    }
}

static void say_refusal(AbilityDescriber *describer, Tactics *tactics, TacticsRefusal refusal,
                        const CheckedCommand *checked) {
    switch (refusal) {
    case REFUSED_DISARMED:
        say_text(describer, "It cannot use abilities: ");
        say_status_with_flag(describer, tactics_state(tactics), checked->unit, FLAG_DISARMED);
        break;
    case REFUSED_HELD:
        say_text(describer, "It cannot move: ");
        say_status_with_flag(describer, tactics_state(tactics), checked->unit, FLAG_HELD);
        break;
    case REFUSED_COOLING:
        say_text(describer, "Ready in ");
        say_counted(describer, tactics_cooldown(tactics, checked->unit, &checked->action->ability->base), "round",
                    "rounds");
        break;
    case REFUSED_CONDITION: say_unmet_condition(describer, checked->action); break;
    case REFUSED_TOO_FAR:
    case REFUSED_TOO_NEAR: say_wrong_range(describer, tactics, refusal, checked); break;
    case REFUSED_BLOCKED: buffer_printf(describer->out, "That %s is blocked", tile_noun(tactics, false)); break;
    case REFUSED_OCCUPIED:
        buffer_printf(describer->out, "That %s is taken by ", tile_noun(tactics, false));
        say_definition(describer, &tactics_subject_unit(tactics, tile_subject(checked->tile))->template->definition);
        break;
    case REFUSED_EXCLUDED: say_wanted_target(describer, checked->action); break;
    case REFUSED_TOO_FEW_POINTS:
        buffer_printf(describer->out, "Too few points: it takes %u, with %d left", (unsigned)checked->cost,
                      (int)tactics_unit_points(tactics, checked->unit));
        break;
    case REFUSED_TOO_FEW_MOVES:
        buffer_printf(describer->out, "Too few moves: it takes %u, with %d left", (unsigned)checked->cost,
                      (int)checked->unit->moves);
        break;
    case REFUSED_TOO_FEW_RESOURCES: say_resource_cost(describer, checked->action); break;
    default: say_text(describer, refusal_table[refusal].sentence); break;
    }
}

Word tactics_refuse(Tactics *tactics, TacticsRefusal refusal, const CheckedCommand *checked, JsonWriter *detail) {
    if (refusal && detail) {
        Buffer text = {.allocator = tactics_allocator(tactics)};
        AbilityDescriber describer = tactics_describer(tactics_game(tactics), &text);
        say_refusal(&describer, tactics, refusal, checked);
        json_write_string(detail, "cause", refusal_table[refusal].cause);
        describer_write(&describer, detail, "why");
    }
    return refusal_table[refusal].reason;
}
