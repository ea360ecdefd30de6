// The reason, the code and the sentence for each cause of a refusal.
#include "rulesets/tactics/rules/refusals.h"

#include "rulesets/tactics/rules/board.h"
#include "rulesets/tactics/rules/unit_records.h"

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
    [REFUSED_NO_TARGET] = {REASON_INVALID_TARGET, "no_target", "It needs a target on the board"},
    [REFUSED_TAKES_NO_TARGET] = {REASON_INVALID_TARGET, "takes_no_target", "It cannot be aimed"},
    [REFUSED_TOO_FAR] = {REASON_INVALID_TARGET, "too_far"},
    [REFUSED_TOO_NEAR] = {REASON_INVALID_TARGET, "too_near"},
    [REFUSED_OUT_OF_SIGHT] = {REASON_INVALID_TARGET, "out_of_sight", "Something blocks the line of sight"},
    [REFUSED_NO_UNIT] = {REASON_INVALID_TARGET, "no_unit", "Nobody is there"},
    [REFUSED_NO_LOOT] = {REASON_INVALID_TARGET, "no_loot", "There is nothing to take there"},
    [REFUSED_BLOCKED] = {REASON_INVALID_TARGET, "blocked", "That hex is blocked"},
    [REFUSED_OCCUPIED] = {REASON_INVALID_TARGET, "occupied"},
    [REFUSED_EXCLUDED] = {REASON_INVALID_TARGET, "excluded"},
    [REFUSED_NOT_YOUR_TURN] = {REASON_NOT_YOUR_TURN, "not_your_turn", "It is another seat's go"},
    [REFUSED_NO_PATH] = {TACTICS_NO_PATH, "no_path", "There is no way there"},
    [REFUSED_TOO_FEW_POINTS] = {TACTICS_INSUFFICIENT_POINTS, "insufficient_points"},
};

// Its `name`, or else its id with spaces for underscores.
static void print_title(Buffer *text, const Definition *definition) {
    if (definition->name) {
        buffer_print(text, definition->name);
        return;
    }
    for (const char *letter = definition->id; *letter; letter++) buffer_append(text, *letter == '_' ? " " : letter, 1);
}

static void print_counted(Buffer *text, int32_t count, const char *one, const char *many) {
    buffer_printf(text, "%d %s", (int)count, count == 1 ? one : many);
}

static void print_status_with_flag(Tactics *tactics, const TacticsUnit *unit, uint32_t flag, Buffer *text) {
    State *state = tactics_state(tactics);
    for (uint32_t link = unit->bearer.first_status; link; link = attachment_at(state, link)->next) {
        const Status *status = attachment_at(state, link)->status;
        if (!(status->flags & flag)) continue;
        print_title(text, &status->definition);
        return;
    }
}

static void print_hex_contents(const Tactics *tactics, Hex hex, Buffer *text) {
    const TacticsUnit *occupant = tactics_subject_unit(tactics, hex_subject(hex));
    if (occupant)
        print_title(text, &occupant->template->definition);
    else
        buffer_print(text, "that hex");
}

static void print_range_refusal(const Tactics *tactics, TacticsRefusal refusal, const CheckedCommand *checked,
                                Buffer *text) {
    buffer_print(text, refusal == REFUSED_TOO_FAR ? "Too far: it is " : "Too near: it is ");
    print_counted(text, tactics_distance(tactics, checked->unit->hex, checked->hex), "hex", "hexes");
    if (refusal == REFUSED_TOO_FAR)
        buffer_printf(text, " away, and the range is %d", (int)checked->range);
    else
        buffer_printf(text, " away, and must be at least %d", (int)int_max(checked->min_range, 1));
}

static void print_refusal(Tactics *tactics, TacticsRefusal refusal, const CheckedCommand *checked, Buffer *text) {
    switch (refusal) {
    case REFUSED_DISARMED:
        buffer_print(text, "It cannot use abilities: ");
        print_status_with_flag(tactics, checked->unit, FLAG_DISARMED, text);
        break;
    case REFUSED_HELD:
        buffer_print(text, "It cannot move: ");
        print_status_with_flag(tactics, checked->unit, FLAG_HELD, text);
        break;
    case REFUSED_COOLING:
        buffer_print(text, "Ready in ");
        print_counted(text, tactics_cooldown(tactics, checked->unit, &checked->ability->base), "round", "rounds");
        break;
    case REFUSED_CONDITION: buffer_print(text, "Its condition does not hold"); break;
    case REFUSED_TOO_FAR:
    case REFUSED_TOO_NEAR: print_range_refusal(tactics, refusal, checked, text); break;
    case REFUSED_OCCUPIED:
        buffer_print(text, "That hex is taken by ");
        print_hex_contents(tactics, checked->hex, text);
        break;
    case REFUSED_EXCLUDED:
        buffer_print(text, "It cannot be used on ");
        print_hex_contents(tactics, checked->hex, text);
        break;
    case REFUSED_TOO_FEW_POINTS:
        buffer_print(text, "Too few points: it takes ");
        buffer_printf(text, "%u, with %d left", (unsigned)checked->cost, (int)tactics->points);
        break;
    default: buffer_print(text, refusal_table[refusal].sentence); break;
    }
}

Word tactics_refuse(Tactics *tactics, TacticsRefusal refusal, const CheckedCommand *checked, JsonWriter *detail) {
    if (refusal && detail) {
        Buffer text = {.allocator = tactics_allocator(tactics)};
        print_refusal(tactics, refusal, checked, &text);
        json_write_string(detail, "cause", refusal_table[refusal].cause);
        json_write_string(detail, "why", buffer_text(&text));
        if (text.failed) detail->out->failed = true;
        buffer_free(&text);
    }
    return refusal_table[refusal].reason;
}
