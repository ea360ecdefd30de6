// The sentences that several commands share.
#include "rulesets/defense/rules/refusals.h"

#include "ability/describe/describe.h"
#include "rulesets/defense/view/wordings.h"

#include <stdarg.h>

static void write_why(JsonWriter *detail, Buffer *text) {
    json_write_string(detail, "why", buffer_text(text));
    detail->out->failed |= text->failed;
    buffer_free(text);
}

Word refuse_because(JsonWriter *detail, Word reason, const char *format, ...) {
    if (!detail) return reason;
    Buffer text = {.allocator = detail->out->allocator};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    write_why(detail, &text);
    return reason;
}

Word refuse_price(Battle *battle, int32_t seat, JsonWriter *detail, Word reason, const Price *price) {
    if (!detail) return reason;
    const ModelGame *game = model_game(battle->state.game);
    Buffer text = {.allocator = detail->out->allocator};
    for (uint32_t i = 0; i < game->resource_count; i++) {
        const Definition *resource = &game->all_resources[i]->definition;
        const Num lacking = price->amounts[i] - wallet_get(&battle->state, seat, game->all_resources[i]);
        if (lacking <= 0) continue;
        char number[NUM_TEXT_SIZE];
        buffer_printf(&text, "%s %s more %s", text.size ? " and" : "It needs", num_format(lacking, number),
                      resource->name ? resource->name : resource->id);
    }
    if (!text.size) buffer_print(&text, "Its user cannot pay for it"); // the cost names a counter
    write_why(detail, &text);
    return reason;
}

Word refuse_conditions(const Battle *battle, JsonWriter *detail, Word reason, const Phrases *conditions) {
    if (!detail) return reason;
    Buffer text = {.allocator = detail->out->allocator};
    AbilityDescriber describer = describer_new(&battle_game(battle)->base, &defense_wordings, &text);
    say_text(&describer, "Only if ");
    say_conditions(&describer, conditions, "it");
    write_why(detail, &text);
    return reason;
}

Word refuse_until_ready(const Battle *battle, JsonWriter *detail, Word reason, int32_t ticks) {
    return refuse_because(detail, reason, "Ready in %d s",
                          (int)int_divide(ticks, battle_rules(battle)->tick_rate, ROUND_UP));
}

Word refuse_status(JsonWriter *detail, Word reason, const Unit *unit) {
    const char *status = unit_has(unit, DEFENSE_FLAG_STUNNED) ? "stunned" : "silenced";
    return refuse_because(detail, reason, "%s is %s", template_name(unit->template), status);
}
