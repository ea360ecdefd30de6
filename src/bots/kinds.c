// The table of bots.
#include "bots/kinds.h"

static const BotKind *const KINDS[] = {
    &idle_bot,        &random_bot,       &real_time_greedy_bot, &real_time_planner_bot, &real_time_search_bot,
    &turn_greedy_bot, &turn_planner_bot, &turn_search_bot,
};

const BotKind *bot_kind_at(uint32_t index) {
    return index < COUNT_OF(KINDS) ? KINDS[index] : NULL;
}
