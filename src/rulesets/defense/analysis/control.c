// Once a second, credits each hindered enemy's lost share of that second to whatever hinders it.
#include "rulesets/defense/analysis/control.h"

#include "ability/run/status.h"
#include "rulesets/defense/ai/threats.h"
#include "rulesets/defense/rules/units/stats.h"

static bool status_hinders(const Status *status) {
    return (status->flags & (DEFENSE_FLAG_HELD | DEFENSE_FLAG_STUNNED)) ||
           ((status->modified >> DEFENSE_STAT_SPEED) & 1);
}

bool level_may_have_control(const DefensePlan *plan, const DefenseGame *game) {
    for (uint32_t index = 0; index < game->base.statuses.count; index++)
        if (status_hinders(section_at(&game->base.statuses, index))) return true;
    for (uint32_t number = 1; number < plan->templates; number++)
        if (plan->template_at[number]->soldier) return true;
    return false;
}

// Of several statuses, the first on the enemy takes the credit.
static Word hinderer_of(Battle *battle, const Unit *enemy) {
    const Unit *blocker = enemy->rows ? unit_find(battle, enemy->foe) : NULL;
    if (blocker) return blocker->template->definition.word;
    for (uint32_t link = enemy->bearer.first_status; link; link = attachment_at(&battle->state, link)->next) {
        const Attachment *attachment = attachment_at(&battle->state, link);
        if (!attachment->dormant && attachment->seat == SEAT_PLAYER && attachment->credit &&
            status_hinders(attachment->status))
            return attachment->credit->word;
    }
    return 0;
}

void control_sample(const Analyser *analyser, void *notes, State *state) {
    Battle *battle = battle_of(state);
    ((DefenseNotes *)notes)->is_sampled = true;
    for (uint32_t i = 0; battle->enemy_count && i < unit_count(battle); i++) {
        const Unit *enemy = unit_at(battle, i);
        if ((!enemy->rows && !enemy->bearer.first_status) || !enemy_is_on_field(battle, enemy)) continue;
        const Word hinderer = hinderer_of(battle, enemy);
        const Num usual = enemy->template->motion.speed, speed = enemy->rows ? 0 : unit_speed(battle, enemy);
        if (hinderer && speed < usual)
            template_notes(notes)[line_credited(analyser->plan, notes, hinderer)].control +=
                (double)num_div(usual - speed, usual);
    }
}
