// Offering rewards, and what taking one does to the loadout.
#include "engine/runs/run.h"

#include "model/model.h"

static void change_purse(RunState *run, const Resource *resource, Num change) {
    PurseEntry *entry = &run_loadout(run)->purse.items[resource->index];
    entry->amount = int_clamp(entry->amount + change, 0, resource->max);
}

// Healing comes before hurt, which never takes the last point.
static Num health_after(const Reward *reward, Num health, Num most) {
    const Num healed = int_min(health + reward->heal + num_mul_whole(most, reward->heal_share, ROUND_UP), most);
    return int_max(healed - reward->hurt, int_min(healed, NUM_ONE));
}

static void change_carried_health(RunState *run, const Reward *reward) {
    Loadout *loadout = run_loadout(run);
    if (loadout->max_health) {
        loadout->max_health = int_clamp(loadout->max_health + reward->max_health, NUM_ONE, NUM_LIMIT);
        loadout->health = health_after(reward, loadout->health + int_max(reward->max_health, 0), loadout->max_health);
    }
    if (!run_carrier(run)->full_health) return;
    EACH(LoadoutMember, member, loadout->members) {
        const Num full = run_carrier(run)->full_health(member->template);
        if (member->wounds < full)
            member->wounds = full - health_after(reward, full - member->wounds, full);
        else
            member->wounds =
                int_max(member->wounds - reward->heal - num_mul_whole(full, reward->heal_share, ROUND_UP), 0);
    }
}

bool run_has_spent(const RunState *run, Word reward) {
    EACH(const Word, spent, run->spent)
        if (*spent == reward) return true;
    return false;
}

// What is had already, however it came, is not offered as a reward that only stands for it.
static void note_spent(RunState *run, Word name) {
    const Reward *reward = reward_named(run->base.game, name);
    if (!reward || !reward->once || run_has_spent(run, name)) return;
    Word *spent = STATE_PUSH(&run->base, run->spent);
    if (spent) *spent = name;
}

void run_give(RunState *run, const Reward *reward) {
    Loadout *loadout = run_loadout(run);
    change_carried_health(run, reward);
    EACH(const PurseEntry, gain, reward->gain)
        change_purse(run, resource_find(run->base.game, gain->resource), gain->amount);
    EACH(const Definition *const, template, reward->members) {
        LoadoutMember *member = loadout->members.count < MEMBER_LIMIT ? STATE_PUSH(&run->base, loadout->members) : NULL;
        if (member) *member = (LoadoutMember){*template};
        note_spent(run, (*template)->word);
    }
    EACH(const Definition *const, status, reward->relics) {
        const Definition **relic = loadout->relics.count < RELIC_LIMIT
                                       ? state_push(&run->base, &loadout->relics.raw, sizeof(const Definition *))
                                       : NULL;
        if (relic) *relic = *status;
        note_spent(run, (*status)->word);
    }
    run->removals = reward->removals;
    run->upgrades = reward->upgrades;
}

static bool is_on_offer(const RunState *run, Word reward) {
    EACH(const OfferedReward, offered, run->offered)
        if (offered->reward == reward) return true;
    return false;
}

typedef struct DrawnReward {
    uint64_t ticket;
    Word reward;
} DrawnReward;

// Each reward has a ticket of its own, so taking one out of a pool leaves the draws of the others as they were.
static void draw_offer(RunState *run, uint32_t index) {
    const RewardOffer *offer = stop_offer(run_node(run)->stop, index);
    const uint32_t wanted = offer->count ? (uint32_t)offer->count : offer->candidates.count;
    const uint64_t root = run_stream(run, run_node(run)->stop->definition.hash + index).position;
    DrawnReward drawn[OFFER_SIZE_LIMIT + 1];
    uint32_t count = 0;
    assert(wanted <= OFFER_SIZE_LIMIT);
    EACH(const OfferCandidate, candidate, offer->candidates) {
        const Definition *reward = &candidate->reward->definition;
        if (run_has_spent(run, reward->word) || is_on_offer(run, reward->word)) continue;
        const uint64_t ticket =
            offer->count ? weighted_ticket(random_branch(root, reward->hash), candidate->weight) : 0;
        uint32_t place = count;
        for (; place && drawn[place - 1].ticket > ticket; place--) drawn[place] = drawn[place - 1];
        drawn[place] = (DrawnReward){ticket, reward->word};
        count += count < wanted;
    }
    for (uint32_t i = 0; i < count; i++) {
        OfferedReward *offered = STATE_PUSH(&run->base, run->offered);
        if (offered) *offered = (OfferedReward){drawn[i].reward, (int32_t)index};
        run_emit(run, RUN_OFFERED, (Event){.name = drawn[i].reward, .flags = SAND_HAS_INDEX, .index = (int32_t)index});
    }
}

bool run_open_next_offer(RunState *run) {
    if (!run->at) return false;
    const RunStop *stop = run_node(run)->stop;
    const uint32_t step = (uint32_t)run->steps;
    if (step >= stop->offers.count + (stop->shelves.count > 0)) return false;
    run->steps++;
    const bool is_shop = run_is_shopping(run);
    for (uint32_t index = step; index < (is_shop ? stop_offer_count(stop) : step + 1); index++) draw_offer(run, index);
    run->takes = is_shop ? (int32_t)run->offered.count : stop->offers.items[step].take;
    return true;
}

const OfferCandidate *offered_candidate(const RunState *run, const OfferedReward *offered) {
    const RunStop *stop = run_node(run)->stop;
    if ((uint32_t)offered->offer >= stop_offer_count(stop)) return NULL;
    EACH(const OfferCandidate, candidate, stop_offer(stop, (uint32_t)offered->offer)->candidates)
        if (candidate->reward->definition.word == offered->reward) return candidate;
    return NULL;
}

static void add_to_price(const Game *game, Price *price, const PurseAmounts *amounts) {
    EACH(const PurseEntry, entry, *amounts)
        price->amounts[resource_find(game, entry->resource)->index] += entry->amount;
}

Price offered_price(const RunState *run, const OfferedReward *offered) {
    const OfferCandidate *candidate = offered_candidate(run, offered);
    Price price = {{0}};
    add_to_price(run->base.game, &price, &candidate->reward->cost);
    if (run_is_shopping(run)) add_to_price(run->base.game, &price, candidate->price);
    return price;
}

const Definition *member_upgrade(const RunState *run, const LoadoutMember *member) {
    EACH(const MemberUpgrade, upgrade, run_plan(run)->upgrades)
        if (upgrade->from == member->template) return upgrade->to;
    return NULL;
}

static bool can_upgrade_any(RunState *run) {
    EACH(const LoadoutMember, member, run_loadout(run)->members)
        if (member_upgrade(run, member)) return true;
    return false;
}

Word offered_check(RunState *run, const OfferedReward *offered) {
    const Loadout *loadout = run_loadout(run);
    const Reward *reward = reward_named(run->base.game, offered->reward);
    const Price price = offered_price(run, offered);
    for (uint32_t i = 0; i < loadout->purse.count; i++)
        if (loadout->purse.items[i].amount < price.amounts[i]) return REASON_INSUFFICIENT_RESOURCE;
    const uint32_t members = loadout->members.count + reward->members.count;
    if (members > MEMBER_LIMIT || loadout->relics.count + reward->relics.count > RELIC_LIMIT)
        return REASON_NOT_AVAILABLE;
    if (reward->removals && members <= (uint32_t)reward->removals) return REASON_NOT_AVAILABLE;
    return reward->upgrades && !reward->members.count && !can_upgrade_any(run) ? REASON_NOT_AVAILABLE : 0;
}

void offered_take(RunState *run, uint32_t index) {
    const OfferedReward offered = run->offered.items[index];
    const Price price = offered_price(run, &offered);
    const ModelGame *model = model_game(run->base.game);
    for (uint32_t i = 0; i < model->resource_count; i++) change_purse(run, model->all_resources[i], -price.amounts[i]);
    array_remove(&run->offered.raw, sizeof offered, index);
    run->takes--;
    note_spent(run, offered.reward);
    run_emit(run, RUN_TAKEN, (Event){.name = offered.reward, .flags = SAND_HAS_INDEX, .index = offered.offer});
    run_give(run, reward_named(run->base.game, offered.reward));
}

bool run_may_skip(RunState *run) {
    if (run_is_shopping(run) || !run_node(run)->stop->offers.items[run->steps - 1].required) return true;
    EACH(const OfferedReward, offered, run->offered)
        if (!offered_check(run, offered)) return false;
    return true;
}

// Removals come before upgrades. The last member is never removed.
bool run_may_select(RunState *run, uint32_t member) {
    const Loadout *loadout = run_loadout(run);
    if (member >= loadout->members.count) return false;
    if (run->removals) return loadout->members.count > 1;
    return run->upgrades && member_upgrade(run, &loadout->members.items[member]);
}

void run_select(RunState *run, uint32_t member) {
    Loadout *loadout = run_loadout(run);
    LoadoutMember *selected = &loadout->members.items[member];
    Event event = {.entity_template = selected->template->word, .flags = SAND_HAS_INDEX, .index = (int32_t)member};
    if (run->removals) {
        run->removals--;
        array_remove(&loadout->members.raw, sizeof *selected, member);
    } else {
        run->upgrades--;
        selected->template = member_upgrade(run, selected);
        event.other_template = selected->template->word;
    }
    run_emit(run, RUN_SELECTED, event);
}
