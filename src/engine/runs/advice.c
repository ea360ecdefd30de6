// What a run tells bots. In a battle that is what its ruleset says. Between battles every position is worth the same,
// so the estimates here decide, and a reward's own weight is added to its estimate.
#include "engine/runs/run.h"

#include "model/model.h"

#include <string.h>

// Estimates, on the scale of a piece's weight.
#define BATTLE_WON_WORTH NUM(1000000) // more than any position within one
#define MEMBER_WORTH NUM(4)
#define RELIC_WORTH NUM(16)
#define REMOVAL_WORTH NUM(4)
#define UPGRADE_WORTH NUM(7)
#define FULL_HEALTH_WORTH NUM(70) // for a run that has none left; it is worth less and less as it fills up
#define PURSE_UNIT_WORTH NUM_PERCENT(6)
#define BATTLE_RISK NUM(4)
#define WHIM NUM_ONE // the most that is added to break ties

// The adviser's notes. Those of the battles' adviser follow them.
typedef struct RunNotes {
    uint64_t battles; // how many had begun when those were last cleared
} RunNotes;

static const Knowledge *battle_knowledge(const State *state) {
    return state->game->ruleset->battles->knowledge;
}

static void note_battle_error(State *state) {
    if (state->battle->error) state_fail(state, state->battle->error);
}

typedef struct CarriedHealth {
    Num left, most; // of the run, or of its whole squad
    int32_t bodies;
} CarriedHealth;

static CarriedHealth carried_health(RunState *run) {
    const Loadout *loadout = run_loadout(run);
    if (!run_carrier(run)->full_health) return (CarriedHealth){loadout->health, loadout->max_health, 1};
    CarriedHealth health = {0, 0, (int32_t)loadout->members.count};
    EACH(const LoadoutMember, member, loadout->members) {
        const Num full = run_carrier(run)->full_health(member->template);
        health.most = num_add(health.most, full);
        health.left = num_add(health.left, int_max(full - member->wounds, 0));
    }
    return health;
}

static Num health_share(CarriedHealth health) {
    return health.most ? num_div(health.left, health.most) : NUM_ONE;
}

// The worth of having a share of full health rises as 1 - (1 - share) squared.
static Num health_change_worth(const Reward *reward, CarriedHealth health) {
    if (!health.most) return 0;
    const Num points = num_mul(reward->heal - reward->hurt, NUM(health.bodies));
    const Num lacking = NUM_ONE - health_share(health);
    const Num lacking_after = int_clamp(lacking - reward->heal_share - num_div(points, health.most), 0, NUM_ONE);
    const Num gained = num_mul(lacking, lacking) - num_mul(lacking_after, lacking_after);
    return num_mul(FULL_HEALTH_WORTH, num_add(gained, num_div(reward->max_health, health.most)));
}

static Num purse_worth(const PurseAmounts *amounts) {
    Num total = 0;
    EACH(const PurseEntry, entry, *amounts) total = num_add(total, num_mul(entry->amount, PURSE_UNIT_WORTH));
    return total;
}

static Num reward_worth(RunState *run, const Reward *reward, CarriedHealth health) {
    const BotWeights *weights = state_weights(&run->base);
    const Word own = reward->definition.word;
    Num worth = reward->ai_value + (own ? piece_weight(weights, own) : 0) + health_change_worth(reward, health);
    EACH(const Definition *const, member, reward->members)
        worth += MEMBER_WORTH + ((*member)->word == own ? 0 : piece_weight(weights, (*member)->word));
    EACH(const Definition *const, relic, reward->relics)
        worth += RELIC_WORTH + ((*relic)->word == own ? 0 : piece_weight(weights, (*relic)->word));
    // A smaller squad is a weaker one, while a thinner deck draws its best cards sooner.
    worth += reward->removals * (run_carrier(run)->fewer_is_better ? REMOVAL_WORTH : -MEMBER_WORTH);
    worth += reward->upgrades * UPGRADE_WORTH + purse_worth(&reward->gain) - purse_worth(&reward->cost);
    return num_saturate(worth);
}

static bool purse_covers(RunState *run, const PurseAmounts *price) {
    EACH(const PurseEntry, entry, *price)
        if (run_loadout(run)->purse.items[resource_find(run->base.game, entry->resource)->index].amount < entry->amount)
            return false;
    return true;
}

// The best of a fixed offer, and the mean of a drawn one.
static Num offer_worth(RunState *run, const RewardOffer *offer, bool is_sold, CarriedHealth health) {
    Num best = -NUM_LIMIT, total = 0;
    int64_t count = 0;
    EACH(const OfferCandidate, candidate, offer->candidates) {
        if (run_has_spent(run, candidate->reward->definition.word)) continue;
        const bool is_affordable = purse_covers(run, is_sold ? candidate->price : &candidate->reward->cost);
        const Num worth = is_affordable ? reward_worth(run, candidate->reward, health) : 0;
        best = int_max(best, worth);
        total += worth;
        count++;
    }
    if (!count) return 0;
    const Num worth = offer->count ? total / count : best;
    return offer->required ? worth : int_max(worth, 0);
}

// A battle is taken to be as dangerous as it is rewarding, so a healthy run seeks rich ones and a hurt run shuns them.
static Num stop_worth(RunState *run, const RunStop *stop, CarriedHealth health) {
    Num worth = reward_worth(run, &stop->gives, health);
    for (uint32_t i = 0; i < stop_offer_count(stop); i++)
        worth = num_add(worth, offer_worth(run, stop_offer(stop, i), i >= stop->offers.count, health));
    if (stop->battles.count) worth = num_mul(worth, 3 * health_share(health) - 2 * NUM_ONE) - BATTLE_RISK;
    return num_saturate(worth + stop->ai_value + piece_weight(state_weights(&run->base), stop->definition.word));
}

// Differs from game to game, but follows only from what every seat can see.
static Num run_whim(RunState *run, uint64_t about) {
    uint64_t key = random_mix(about + (uint64_t)run->base.time * RANDOM_STRIDE + (uint64_t)run_loadout(run)->health);
    EACH(const MapNode, node, run->map) key = random_mix(key + node->stop->definition.hash + (uint64_t)node->last);
    EACH(const OfferedReward, offered, run->offered)
        key = random_mix(key + reward_named(run->base.game, offered->reward)->definition.hash);
    return random_below(key, (uint32_t)WHIM);
}

static Num node_worth(RunState *run, int32_t index) {
    const CarriedHealth health = carried_health(run);
    const MapNode *node = &run->map.items[index];
    Num best_next = node->last ? -NUM_LIMIT : 0;
    for (int32_t next = node->first; node->last && next <= node->last; next++)
        best_next = int_max(best_next, stop_worth(run, run->map.items[next].stop, health));
    return stop_worth(run, node->stop, health) + best_next / 2 + run_whim(run, (uint64_t)index);
}

// Of members that weigh the same, it removes the one that it has most of.
static Num selection_worth(RunState *run, const LoadoutMember *member) {
    const BotWeights *weights = state_weights(&run->base);
    Num worth = -piece_weight(weights, member->template->word) + run_whim(run, member->template->hash) / 2;
    if (!run->removals) return worth + piece_weight(weights, member_upgrade(run, member)->word);
    EACH(const LoadoutMember, other, run_loadout(run)->members) worth += other->template == member->template ? WHIM : 0;
    return worth;
}

static Num choice_worth(RunState *run, const Command *command) {
    const Game *game = run->base.game;
    switch (command->kind - run_command_word(game, 0)) {
    case RUN_TRAVEL: return node_worth(run, command->index);
    case RUN_SELECT: return selection_worth(run, &run_loadout(run)->members.items[command->index]);
    case RUN_TAKE: {
        const Reward *reward = reward_named(game, command->name);
        return reward_worth(run, reward, carried_health(run)) + run_whim(run, reward->definition.hash);
    }
    default: return 0;
    }
}

static bool player_shuns(const PlayerSkill *skill, Word reward) {
    EACH(const Word, avoided, skill->avoided)
        if (*avoided == reward) return true;
    return skill->banned == reward;
}

// The best choice that takes no reward which the player must do without. Its kind is 0 if there is none.
static Proposal best_run_choice(RunState *run, const PlayerSkill *skill) {
    State *state = &run->base;
    Proposal best = {.value = 0};
    state->battle->legal.count = 0;
    run_list_legal(state, 0, &state->battle->legal);
    EACH(const Command, command, state->battle->legal) {
        if (skill && run->phase == RUN_AT_OFFER && command->name && player_shuns(skill, command->name)) continue;
        const Num worth = num_saturate(choice_worth(run, command));
        if (!best.command.kind || worth > best.value) best = (Proposal){*command, worth};
    }
    return best;
}

static void add_run_proposal(State *state, Proposals *out, Proposal proposal) {
    Proposal *added = proposal.command.kind ? STATE_PUSH(state, *out) : NULL;
    if (added) *added = proposal;
}

// Only the best path is proposed, as the start of a battle says nothing of whether it was wise to go there.
static void run_propose(State *state, int32_t seat, Proposals *out) {
    RunState *run = run_of(state);
    State *battle = run_battle(run);
    Commands *legal = &state->battle->legal;
    if (battle && battle_knowledge(state)->propose) {
        battle_knowledge(state)->propose(battle, seat, out);
        note_battle_error(state);
    } else if (battle || run->phase == RUN_AT_OFFER) {
        legal->count = 0;
        run_list_legal(state, seat, legal);
        EACH(const Command, command, *legal)
            add_run_proposal(state, out, (Proposal){*command, battle ? 0 : num_saturate(choice_worth(run, command))});
    } else if (seat == 0) {
        add_run_proposal(state, out, best_run_choice(run, NULL));
    }
}

static Num run_evaluate(State *state, int32_t seat) {
    RunState *run = run_of(state);
    State *battle = run_battle(run);
    const Num won = BATTLE_WON_WORTH * ((int64_t)int_min(run->fought.count, FLOOR_LIMIT) - (battle != NULL));
    const Num progress = seats_allied(&state->seats, 0, seat) ? won : -won;
    if (!battle || seat >= battle->seats.count) return progress;
    const Num position = battle_knowledge(state)->evaluate(battle, seat);
    return progress + int_clamp(position, -BATTLE_WON_WORTH / 4, BATTLE_WON_WORTH / 4);
}

// What the run has yet to draw follows from its own seed, which the caller replaces.
static void run_resample(State *state, int32_t seat, uint64_t seed) {
    State *battle = run_battle(run_of(state));
    if (!battle) return;
    battle->seed = random_mix(seed);
    if (battle_knowledge(state)->resample && seat < battle->seats.count)
        battle_knowledge(state)->resample(battle, seat, seed);
    sand_sink_clear(&battle->events);
    note_battle_error(state);
}

static Word run_piece(State *state, const Command *command) {
    const Game *game = state->game;
    if (command->kind >= run_command_word(game, 0))
        return command->kind == run_command_word(game, RUN_TAKE) ? command->name : 0;
    State *battle = run_battle(run_of(state));
    if (!battle) return 0;
    if (battle_knowledge(state)->piece) return battle_knowledge(state)->piece(battle, command);
    EACH(const Argument, argument, arguments_of(ruleset_command(game->ruleset, command->kind)->arguments))
        if (argument->type == ARGUMENT_NAME && !argument->choices) return command->name;
    return 0;
}

static PieceUse run_use_of(State *state, const Command *command) {
    const Game *game = state->game;
    if (command->kind == run_command_word(game, RUN_TAKE)) return (PieceUse){ROLE_TAKEN, command->name};
    State *battle = command->kind < run_command_word(game, 0) ? run_battle(run_of(state)) : NULL;
    if (battle && battle_knowledge(state)->use_of) return battle_knowledge(state)->use_of(battle, command);
    const Word piece = run_piece(state, command);
    return (PieceUse){piece ? ROLE_PLAYED : ROLE_NONE, piece};
}

static int32_t run_copies_owned(State *state, int32_t seat, Word piece) {
    State *battle = run_battle(run_of(state));
    if (battle && battle_knowledge(state)->copies_owned)
        return battle_knowledge(state)->copies_owned(battle, seat, piece);
    const Loadout *loadout = run_loadout(run_of(state));
    int32_t copies = 0;
    EACH(const LoadoutMember, member, loadout->members) copies += member->template->word == piece;
    EACH(const Definition *const, relic, loadout->relics) copies += (*relic)->word == piece;
    return seat == 0 ? copies : 0;
}

static bool run_play_all_includes(State *state, const Command *play) {
    State *battle = run_battle(run_of(state));
    return battle && battle_knowledge(state)->play_all_includes(battle, play);
}

static Id run_acting_entity(const State *state) {
    const bool is_known = ((const RunState *)state)->phase == RUN_IN_BATTLE && battle_knowledge(state)->acting_entity;
    return is_known ? battle_knowledge(state)->acting_entity(state->battle) : 0;
}

static void *notes_for_battle(RunNotes *notes, State *state) {
    const uint64_t battles = run_of(state)->fought.count;
    if (notes->battles != battles) memset(notes + 1, 0, battle_knowledge(state)->adviser->notes_size);
    notes->battles = battles;
    return notes + 1;
}

static void run_advise(void *notes, State *state, const PlayerSkill *skill, Advices *out) {
    State *battle = run_battle(run_of(state));
    if (battle) {
        battle_knowledge(state)->adviser->advise(notes_for_battle(notes, state), battle, skill, out);
        note_battle_error(state);
        return;
    }
    const Command best = best_run_choice(run_of(state), skill).command;
    Advice *advice = best.kind ? STATE_PUSH(state, *out) : NULL;
    if (advice) *advice = (Advice){best, ADVICE_PROCEED, run_piece(state, &best), NUM_ONE};
}

static StepChance run_prepare_step(void *notes, State *state, Command *command) {
    State *battle = run_battle(run_of(state));
    const Adviser *adviser = battle_knowledge(state)->adviser;
    if (battle && adviser->prepare_step && command->kind < run_command_word(state->game, 0))
        return adviser->prepare_step(notes_for_battle(notes, state), battle, command);
    return state_check(state, command, NULL) ? STEP_NEEDS_TIME : STEP_READY;
}

void run_knowledge_make(RunRuleset *ruleset) {
    const Knowledge *battles = ruleset->base.battles->knowledge;
    ruleset->knowledge = (Knowledge){.features = battles->features,
                                     .evaluate = run_evaluate,
                                     .resample = run_resample,
                                     .propose = run_propose,
                                     .piece = run_piece,
                                     .use_of = run_use_of,
                                     .copies_owned = run_copies_owned,
                                     .acting_entity = run_acting_entity,
                                     .play_all = battles->play_all,
                                     .play_all_includes = battles->play_all ? run_play_all_includes : NULL};
    ruleset->base.knowledge = &ruleset->knowledge;
    if (!battles->adviser) return;
    ruleset->adviser = (Adviser){.notes_size = sizeof(RunNotes) + battles->adviser->notes_size,
                                 .advise = run_advise,
                                 .prepare_step = run_prepare_step,
                                 .is_trade = battles->adviser->is_trade};
    ruleset->knowledge.adviser = &ruleset->adviser;
}
