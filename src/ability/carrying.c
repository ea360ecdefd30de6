// Resources and relics, on their way into and out of a run's battles.
#include "ability/carrying.h"

void carry_resources_in(State *battle) {
    const Loadout *loadout = battle->loadout;
    if (!loadout) return;
    const uint64_t heard = battle->heard;
    battle->heard = 0;
    EACH(const Word, name, loadout->carried_resources) {
        const Resource *resource = resource_find(battle->game, *name);
        wallet_add(battle, 0, resource, loadout->purse.items[resource->index].amount, 0);
    }
    battle->heard = heard;
}

void carry_resources_out(State *battle, Loadout *loadout) {
    EACH(const Word, name, loadout->carried_resources) {
        const Resource *resource = resource_find(battle->game, *name);
        loadout->purse.items[resource->index].amount = int_clamp(wallet_get(battle, 0, resource), 0, resource->max);
    }
}

void carry_relics_in(State *battle, Id bearer) {
    if (!battle->loadout) return;
    const uint64_t heard = battle->heard;
    battle->heard = 0;
    Firing firing = {.state = battle, .self = bearer, .source = bearer, .candidate = bearer};
    EACH(const Definition *const, relic, battle->loadout->relics)
        status_give(&firing, (const Status *)*relic, NUM_ONE, 0);
    battle->heard = heard;
}

void say_each_ability(AbilityDescriber *describer, const Abilities *abilities) {
    EACH(const Ability *const, ability, *abilities) describe_ability(describer, *ability, true);
}

void say_relic(const Game *game, const Status *status, Buffer *out) {
    static const char *const verbs[OPERATION_COUNT] = {
        [OPERATION_SET] = " becomes ",    [OPERATION_ADD] = " changes by ",  [OPERATION_MUL] = " is multiplied by ",
        [OPERATION_MIN] = " is at most ", [OPERATION_MAX] = " is at least ",
    };
    AbilityDescriber describer = describer_new((const AbilityGame *)game, game->ruleset->language->wordings, out);
    describer.self_is_seat = game->ruleset->carrier->relics_are_the_seats;
    EACH(const Modifier, modifier, status->modify) {
        const size_t start = sentence_begin(&describer);
        say_stat_name(&describer, &modifier->name);
        say_text(&describer, verbs[modifier->operation]);
        say_number(&describer, &modifier->amount);
        sentence_end(&describer, start);
    }
    say_each_ability(&describer, &status->abilities);
}
