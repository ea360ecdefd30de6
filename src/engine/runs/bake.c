// The checks on runs that need the whole game, and the tables of what each offer can draw.
#include "engine/runs/content.h"

#include "ability/run/stats.h"

typedef struct RunBaker {
    Game *game;
    Loader *loader;
    const Carrier *carrier;
    const Reward **by_word;
    uint32_t *places;                  // by word: one more than its place among the candidates being gathered, or 0
    bool *is_sold;                     // by word: some shop has that reward
    uint32_t earned;                   // a bit for each resource that can come into a purse, by Resource.index
    bool carries_health, has_upgrades; // some run does
} RunBaker;

static void check_member_template(const RunBaker *baker, const Definition *template, const Json *where) {
    const char *fault = baker->carrier->member_fault(template);
    if (fault)
        problem_error(baker->loader->problems, where, "wrong_template", "a run cannot carry \"%s\": %s", template->id,
                      fault);
}

static void check_gift(const RunBaker *baker, const Reward *gift, const Json *source) {
    Problems *problems = baker->loader->problems;
    EACH(const Definition *const, template, gift->members)
        check_member_template(baker, *template, json_get(source, "add"));
    if (gift->relics.count > RELIC_LIMIT)
        problem_error(problems, json_get(source, "relics"), "limit", "more than the limit of %d relics", RELIC_LIMIT);
    const bool changes_health = gift->heal || gift->heal_share || gift->hurt;
    if (!baker->carries_health && (gift->max_health || (changes_health && !baker->carrier->full_health)))
        problem_error(problems, source, "no_effect", "this changes a run's `health`, and no run has any");
    if (gift->upgrades && !baker->has_upgrades)
        problem_error(problems, json_get(source, "upgrade"), "no_effect", "no run has `upgrades`");
}

static const Reward *reward_standing_for(const RunBaker *baker, const Definition *definition, bool is_relic) {
    Reward *reward = arena_new(baker->loader->arena, 1, sizeof *reward);
    const Definition **item = arena_copy(baker->loader->arena, &definition, sizeof(const Definition *));
    if (!reward || !item) return NULL;
    reward->definition = *definition;
    *(is_relic ? &reward->relics : &reward->members) = (DefinitionList){item, 1};
    reward->once = is_relic || baker->carrier->members_are_unique;
    return reward;
}

static const Reward *resolve_reward(const RunBaker *baker, const RewardName *name) {
    static const char *const sections[] = {"rewards", "templates", "statuses"};
    const Reward **known = &baker->by_word[name->word];
    if (*known) return *known;
    const Definition *found[COUNT_OF(sections)];
    for (size_t i = 0; i < COUNT_OF(sections); i++)
        found[i] = section_find(loader_section(baker->loader, sections[i]), name->word);
    if (found[0]) return *known = (const Reward *)found[0];
    if (found[1]) check_member_template(baker, found[1], name->source);
    if (found[1] || found[2]) return *known = reward_standing_for(baker, found[1] ? found[1] : found[2], !found[1]);
    Suggestion suggestion = {.typed = name->source->text};
    problem_error(baker->loader->problems, name->source, "unknown_reference",
                  "there is no \"%.200s\" in rewards, templates or statuses", suggestion.typed);
    for (size_t i = 0; i < COUNT_OF(sections); i++) {
        const Section *section = loader_section(baker->loader, sections[i]);
        if (!loader_spend(baker->loader, name->source, section->count)) break;
        for (uint32_t index = 0; index < section->count; index++)
            suggestion_offer(&suggestion, ((const Definition *)section_at(section, index))->id);
    }
    problem_suggest(baker->loader->problems, &suggestion);
    return NULL;
}

// A reward that is listed again is that much more likely.
static void add_candidates(const RunBaker *baker, RewardOffer *offer, const RewardPool *pool) {
    OfferCandidate *candidates = (OfferCandidate *)offer->candidates.items;
    EACH(const RewardName, name, pool ? pool->rewards : offer->rewards) {
        const Reward *reward = resolve_reward(baker, name);
        if (!reward) continue;
        uint32_t *place = &baker->places[name->word];
        if (!*place) {
            *place = ++offer->candidates.count;
            candidates[*place - 1] =
                (OfferCandidate){reward, 0, pool && !reward->price.count ? &pool->price : &reward->price};
        }
        OfferCandidate *candidate = &candidates[*place - 1];
        candidate->weight = (int32_t)int_min(candidate->weight + (pool ? pool->weight : 1), DRAW_WEIGHT_LIMIT);
    }
}

static uint32_t purse_resources(const Game *game, const PurseAmounts *amounts) {
    uint32_t resources = 0;
    EACH(const PurseEntry, entry, *amounts)
        if (entry->amount > 0) resources |= 1U << resource_find(game, entry->resource)->index;
    return resources;
}

static uint32_t earned_resources(const Game *game) {
    uint32_t earned = 0;
    for (uint32_t i = 0; i < game->rewards.count; i++)
        earned |= purse_resources(game, &((const Reward *)section_at(&game->rewards, i))->gain);
    for (uint32_t i = 0; i < game->stops.count; i++)
        earned |= purse_resources(game, &((const RunStop *)section_at(&game->stops, i))->gives.gain);
    for (uint32_t i = 0; i < game->runs.count; i++) {
        const RunPlan *plan = section_at(&game->runs, i);
        earned |= purse_resources(game, &plan->start.gain);
        EACH(const Word, name, plan->carry)
            if (resource_find(game, *name)) earned |= 1U << resource_find(game, *name)->index;
    }
    return earned;
}

static void warn_of_unearned(const RunBaker *baker, const RewardOffer *offer, bool is_sold) {
    EACH(const OfferCandidate, candidate, offer->candidates) {
        const uint32_t needed = purse_resources(baker->game, &candidate->reward->cost) |
                                (is_sold ? purse_resources(baker->game, candidate->price) : 0);
        if (!(needed & ~baker->earned)) continue;
        problem_warning(baker->loader->problems, offer->source, "unused",
                        "\"%s\" can never be paid for, as nothing puts that resource in the purse",
                        candidate->reward->definition.id);
        problem_hint(baker->loader->problems, "give it with `gain`, or list what battles earn in the run's `carry`");
        return;
    }
}

static void bake_offer(const RunBaker *baker, RewardOffer *offer, bool is_sold) {
    Loader *loader = baker->loader;
    uint64_t listed = offer->rewards.count;
    EACH(const RewardPool *const, pool, offer->pools) listed += (*pool)->rewards.count;
    if (!loader_spend(loader, offer->source, listed)) return;
    offer->candidates.items = arena_new(loader->arena, (size_t)listed, sizeof(OfferCandidate));
    if (!offer->candidates.items) return;
    EACH(const RewardPool *const, pool, offer->pools) add_candidates(baker, offer, *pool);
    add_candidates(baker, offer, NULL);
    warn_of_unearned(baker, offer, is_sold);
    EACH(const OfferCandidate, candidate, offer->candidates) {
        baker->places[candidate->reward->definition.word] = 0;
        baker->is_sold[candidate->reward->definition.word] |= is_sold;
        if (is_sold && !candidate->price->count && !candidate->reward->cost.count)
            problem_warning(loader->problems, offer->source, "no_price",
                            "\"%s\" is sold with no `price`, so it is free", candidate->reward->definition.id);
    }
    if (!offer->count && offer->candidates.count > OFFER_SIZE_LIMIT)
        problem_error(loader->problems, offer->source, "limit", "at most %d rewards can be on offer; give a `count`",
                      OFFER_SIZE_LIMIT);
}

static void bake_stop(const RunBaker *baker, const RunStop *stop) {
    const Json *source = stop->definition.source;
    check_gift(baker, &stop->gives, json_get(source, "gives"));
    for (uint32_t i = 0; i < stop_offer_count(stop); i++)
        bake_offer(baker, (RewardOffer *)stop_offer(stop, i), i >= stop->offers.count);
    EACH(const Definition *const, level, stop->battles) {
        const char *fault = baker->carrier->level_fault ? baker->carrier->level_fault(*level) : NULL;
        if (fault)
            problem_error(baker->loader->problems, source, "wrong_level", "\"%s\" cannot be a run's battle: %s",
                          (*level)->id, fault);
    }
}

static void write_out_floors(Loader *loader, RunPlan *plan) {
    const RunFloor *floors[FLOOR_LIMIT];
    uint32_t count = 0;
    EACH(const RunFloor, floor, plan->written_floors) {
        if (count + (uint32_t)floor->repeat > FLOOR_LIMIT) {
            problem_error(loader->problems, json_get(plan->definition.source, "floors"), "limit",
                          "more than the limit of %d floors", FLOOR_LIMIT);
            return;
        }
        for (int32_t i = 0; i < floor->repeat; i++) floors[count++] = floor;
    }
    plan->floors.items = arena_copy(loader->arena, floors, count * sizeof(const RunFloor *));
    plan->floors.count = plan->floors.items ? count : 0;
}

static void split_carried_names(const RunBaker *baker, RunPlan *plan) {
    Loader *loader = baker->loader;
    Word *resources = arena_new(loader->arena, RESOURCE_LIMIT, sizeof(Word));
    Word *stats = arena_new(loader->arena, CARRIED_STAT_LIMIT, sizeof(Word));
    plan->carried_resources.items = resources;
    plan->carried_stats.items = stats;
    for (uint32_t i = 0; resources && stats && i < plan->carry.count; i++) {
        const Word name = plan->carry.items[i];
        const Json *where = json_item(json_get(plan->definition.source, "carry"), i);
        if (baker->places[name]++) {
            problem_error(loader->problems, where, "repeated", "\"%s\" is listed twice", where->text);
        } else if (resource_find(baker->game, name)) {
            resources[plan->carried_resources.count++] = name;
        } else if (!baker->carrier->full_health || !counter_is_named((const AbilityGame *)baker->game, name)) {
            Suggestion suggestion = {.typed = where->text};
            resources_suggest(baker->game, &suggestion);
            problem_error(loader->problems, where, "unknown_reference", "\"%.200s\" is no resource%s", where->text,
                          baker->carrier->full_health ? ", and none of the game's own stats" : "");
            problem_suggest(loader->problems, &suggestion);
        } else if (plan->carried_stats.count == CARRIED_STAT_LIMIT) {
            problem_error(loader->problems, where, "limit", "a run carries %d stats at most", CARRIED_STAT_LIMIT);
        } else {
            stats[plan->carried_stats.count++] = name;
        }
    }
    const Word kept = baker->carrier->kept_stat ? baker->carrier->kept_stat(baker->game) : 0;
    if (stats && kept && !baker->places[kept]) {
        if (plan->carried_stats.count < CARRIED_STAT_LIMIT)
            stats[plan->carried_stats.count++] = kept;
        else
            problem_error(loader->problems, json_get(plan->definition.source, "carry"), "limit",
                          "a run carries %d stats at most, and \"%s\" is one", CARRIED_STAT_LIMIT,
                          words_text(loader->words, kept));
    }
    EACH(const Word, name, plan->carry) baker->places[*name] = 0;
}

static Seats seats_of_level(const Game *game, const Definition *level) {
    State probe = {.game = game, .level = level};
    state_seat(&probe);
    return probe.seats;
}

// Bots take their sides from the run, so its battles must agree on them.
static void join_battle_seats(const RunBaker *baker, RunPlan *plan, const Definition *level) {
    if (!plan->widest_battle) plan->widest_battle = level;
    const Seats widest = seats_of_level(baker->game, plan->widest_battle), own = seats_of_level(baker->game, level);
    const SeatMask common = seats_all(&widest) & seats_all(&own);
    for (int32_t seat = 0; common & seat_bit(seat); seat++)
        if ((widest.teams[seat] ^ own.teams[seat]) & common)
            problem_error(baker->loader->problems, plan->definition.source, "conflict",
                          "the battles \"%s\" and \"%s\" put the same seats in different teams",
                          plan->widest_battle->id, level->id);
    if (own.count > widest.count) plan->widest_battle = level;
}

static void bake_run_plan(const RunBaker *baker, RunPlan *plan) {
    Loader *loader = baker->loader;
    const Json *source = plan->definition.source;
    const Carrier *carrier = baker->carrier;
    if (plan->health && !carrier->has_health)
        problem_error(loader->problems, json_get(source, "health"), "no_effect",
                      "a seat has no health of its own here; the members of its %s keep their wounds",
                      carrier->members);
    if (carrier->needs_members && !plan->start.members.count)
        problem_error(loader->problems, source, "missing_field", "a run needs a %s, in `start: {add: ...}`",
                      carrier->members);
    check_gift(baker, &plan->start, json_get(source, "start"));
    EACH(const MemberUpgrade, upgrade, plan->upgrades)
        check_member_template(baker, upgrade->to, json_get(source, "upgrades"));
    write_out_floors(loader, plan);
    split_carried_names(baker, plan);
    EACH(const RunFloor, floor, plan->written_floors)
        EACH(const FloorStop, listed, floor->stops) {
            if (!loader_spend(loader, source, listed->stop->battles.count)) return;
            EACH(const Definition *const, level, listed->stop->battles) join_battle_seats(baker, plan, *level);
        }
}

static void warn_of_unoffered(const RunBaker *baker) {
    for (uint32_t i = 0; i < baker->game->rewards.count; i++) {
        const Definition *reward = section_at(&baker->game->rewards, i);
        if (!baker->by_word[reward->word])
            problem_warning(baker->loader->problems, reward->source, "unused", "no pool or stop has the reward \"%s\"",
                            reward->id);
        else if (((const Reward *)reward)->price.count && !baker->is_sold[reward->word])
            problem_warning(baker->loader->problems, json_get(reward->source, "price"), "unused",
                            "a `price` is paid only in a shop, and none sells this; to charge for it anywhere, write "
                            "`cost`");
    }
}

bool runs_bake(Game *game, RunRuleset *ruleset, Loader *loader) {
    const uint32_t errors = loader->problems->errors, word_count = game->words.entries.count;
    RunBaker baker = {game,
                      loader,
                      game->ruleset->carrier,
                      arena_new(loader->arena, word_count, sizeof(const Reward *)),
                      arena_new(loader->scratch, word_count, sizeof(uint32_t)),
                      arena_new(loader->scratch, word_count, sizeof(bool)),
                      earned_resources(game)};
    if (!baker.by_word || !baker.places || !baker.is_sold) return false;
    ruleset->rewards_by_word.items = baker.by_word;
    ruleset->rewards_by_word.count = word_count;
    for (uint32_t i = 0; i < game->runs.count; i++) {
        const RunPlan *plan = section_at(&game->runs, i);
        baker.carries_health |= plan->health > 0;
        baker.has_upgrades |= plan->upgrades.count > 0;
    }
    for (uint32_t i = 0; i < game->rewards.count; i++) {
        const Reward *reward = section_at(&game->rewards, i);
        check_gift(&baker, reward, reward->definition.source);
    }
    for (uint32_t i = 0; i < game->pools.count; i++)
        EACH(const RewardName, name, ((const RewardPool *)section_at(&game->pools, i))->rewards)
            resolve_reward(&baker, name);
    for (uint32_t i = 0; i < game->stops.count; i++) bake_stop(&baker, section_at(&game->stops, i));
    for (uint32_t i = 0; i < game->runs.count; i++) bake_run_plan(&baker, section_at(&game->runs, i));
    warn_of_unoffered(&baker);
    if (game->campaign)
        problem_error(loader->problems, json_get(loader->root, "campaign"), "conflict",
                      "a game has a `campaign` or `runs`, and not both");
    return loader->problems->errors == errors && !loader->arena->failed;
}
