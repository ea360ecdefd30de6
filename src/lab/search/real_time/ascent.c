// Mutates and selects, raising the enemies' health whenever the leader wins with ease.
#include "lab/search/real_time/ascent.h"

#include "lab/search/real_time/orders/mutation.h"
#include "lab/search/solver.h"

#include <math.h>

#define SIFTING_RISE 1.25
#define SIFTING_LEAP 1.6 // when all have won again
#define SIFTING_FALL 1.5
#define SMALL_RISE 1.07
#define GREAT_RISE 1.25 // when the leader hardly lost a life
#define EASY_SCORE 1.85
#define ROOMY_SCORE 1.5
#define EASY_WINS 0.8
#define LEAST_SPREAD 0.1     // of a mutant's lead in one game
#define STEP_HANDICAP 0.0003 // so that of two orders that do as well the shorter leads

enum { SEEDS_IN_STAGE = 1024, MUTANTS_IN_ROUND = 16, MUTATION_ATTEMPTS = 200, SPECIALIST_ODDS = 6 };
enum {
    LEADERS_KEPT = 3,
    LEADER_GAMES = 6,
    SIFTED_KEPT = 6,
    MOST_RETRIED = 24,
    WINLESS_ROUND_LIMIT = 2,
    OWN_LEVEL_STRIDE = 4,
    CHECKING_PARTS = 4,
    CHECKED_AT_ONCE = 8
};

static bool play_order(void *worker, const void *candidate, uint64_t seed, Trial *out) {
    TrialPlayers players = trial_player_context(worker)->players;
    players.order = candidate;
    if (!trial_play(worker, players, seed, out)) return false;
    const Ascent *ascent = (const Ascent *)trial_player_context(worker);
    if (!ascent->checks_own_level || players.factor < CLOSE_MARGIN || seed % OWN_LEVEL_STRIDE != 1 || out->error)
        return true;
    // What the bot buys by itself depends on the enemies' health, so it may play worse against weaker ones.
    Trial own;
    players.factor = 1;
    if (!trial_play(worker, players, seed, &own)) return false;
    out->games = 2;
    out->steps += own.steps;
    out->error = own.error;
    out->score -= own.notes[NOTE_WON] > 0 ? 0 : OWN_LEVEL_STRIDE;
    return true;
}

void ascent_open(Ascent *ascent, LevelTrials *trials, const char *label, OfferSet excluded, double factor) {
    *ascent = (Ascent){.context = {trials}, .excluded = excluded, .random = random_stream(SEARCH_SEED, RANDOM_PICK, 0)};
    ascent->optimiser = trials_optimiser(&ascent->context, label, SEARCH_SEED);
    ascent->optimiser.candidate_size = sizeof(BuildOrder);
    ascent->optimiser.play = play_order;
    ascent->optimiser.race = (Race){1, LEADER_GAMES, LEADERS_KEPT};
    ascent_restart(ascent, factor);
}

sand_result ascent_close(Ascent *ascent) {
    const sand_result result = ascent->optimiser.result;
    trials_close_optimiser(&ascent->optimiser);
    return result;
}

void ascent_restart(Ascent *ascent, double factor) {
    ascent->context.players.factor = fmin(fmax(factor, LEAST_FACTOR), MOST_FACTOR);
    optimiser_restart(&ascent->optimiser, ascent->optimiser.seed + SEEDS_IN_STAGE);
}

const BuildOrder *ascent_best(const Ascent *ascent) {
    static const BuildOrder nothing;
    return ascent->optimiser.leaders.count ? ascent->optimiser.leaders.items[0]->candidate : &nothing;
}

static bool enter_order(Ascent *ascent, const BuildOrder *order) {
    return optimiser_enter(&ascent->optimiser, order, STEP_HANDICAP * (double)order->count);
}

static bool can_rise(const Ascent *ascent) {
    return ascent->context.players.factor < MOST_FACTOR && !optimiser_is_stopped(&ascent->optimiser);
}

static void crown_leader(Ascent *ascent) {
    const Contender *leader = ascent->optimiser.leaders.items[0];
    if (ascent->champions[0] == leader) return;
    memmove(&ascent->champions[1], &ascent->champions[0], (CHAMPION_LIMIT - 1) * sizeof(const Contender *));
    ascent->champions[0] = leader;
}

// The lives that are left tell more than a loss does, so the leader is kept where it mostly wins.
static bool leader_wins_with_ease(const Ascent *ascent) {
    const Contender *leader = ascent->optimiser.leaders.items[0];
    return contender_note(leader, NOTE_WON, UINT32_MAX) >= EASY_WINS &&
           contender_score(leader, UINT32_MAX) >= ROOMY_SCORE;
}

// One game is enough to show that the leader is still far from its limit.
static void rise_until_troubled(Ascent *ascent) {
    Optimiser *optimiser = &ascent->optimiser;
    do {
        ascent_restart(ascent, ascent->context.players.factor * GREAT_RISE);
        optimiser_play(optimiser, optimiser->leaders.items, 1, 1);
    } while (can_rise(ascent) && contender_score(optimiser->leaders.items[0], 1) >= EASY_SCORE);
}

static void match_enemies_to_leader(Ascent *ascent) {
    Optimiser *optimiser = &ascent->optimiser;
    while (can_rise(ascent) && leader_wins_with_ease(ascent)) {
        const bool was_easy = contender_score(optimiser->leaders.items[0], UINT32_MAX) >= EASY_SCORE;
        crown_leader(ascent);
        ascent->easy_factor = ascent->context.players.factor;
        if (was_easy)
            rise_until_troubled(ascent);
        else
            ascent_restart(ascent, ascent->context.players.factor * SMALL_RISE);
        optimiser_race(optimiser);
    }
    if (optimiser_is_stopped(optimiser)) return;
    const bool wins = contender_note(optimiser->leaders.items[0], NOTE_WON, UINT32_MAX) > 0;
    ascent->winless_rounds = wins ? 0 : ascent->winless_rounds + 1;
    if (ascent->winless_rounds < WINLESS_ROUND_LIMIT) return;
    ascent->winless_rounds = 0;
    // The further it is from a win, the more the enemies are weakened, but at most halfway back to what it has beaten.
    const double factor = ascent->context.players.factor;
    const double progress = fmax(contender_score(optimiser->leaders.items[0], UINT32_MAX), 1 / (2 * GREAT_RISE));
    const double halfway = ascent->easy_factor < factor ? sqrt(ascent->easy_factor / factor) : 0;
    ascent_restart(ascent, factor * fmin(fmax(progress, halfway), 1 / SMALL_RISE));
}

static void note_specialists(Ascent *ascent, const Openings *openings) {
    const Catalogue *catalogue = &ascent->context.trials->catalogue;
    EACH(const Opening, opening, *openings) {
        const Contender *contender = optimiser_contender(&ascent->optimiser, &opening->order);
        if (!contender || opening->featured == NO_OFFER || !opening->order.count) continue;
        const Contender **best = &ascent->specialists[offer_line(catalogue, opening->featured)];
        if (!*best || contender_score(contender, 1) > contender_score(*best, 1)) *best = contender;
    }
}

static uint32_t count_winners(const Contenders *field) {
    uint32_t winners = 0;
    for (uint32_t index = 0; index < field->count; index++)
        winners += contender_note(field->items[index], NOTE_WON, 1) > 0;
    return winners;
}

static void keep_winners(Contenders *field) {
    uint32_t kept = 0;
    for (uint32_t index = 0; index < field->count; index++)
        if (contender_note(field->items[index], NOTE_WON, 1) > 0) field->items[kept++] = field->items[index];
    field->count = kept;
}

bool ascent_any_wins(Ascent *ascent, const Openings *openings) {
    Contenders *field = &ascent->optimiser.entrants;
    EACH(const Opening, opening, *openings) enter_order(ascent, &opening->order);
    optimiser_play(&ascent->optimiser, field->items, field->count, 1);
    return count_winners(field) > 0;
}

// Many may win without losing a life, and a race could only cut among those by chance.
void ascent_sift(Ascent *ascent, const Openings *openings) {
    Optimiser *optimiser = &ascent->optimiser;
    Contenders *field = &optimiser->entrants;
    ascent_any_wins(ascent, openings);
    note_specialists(ascent, openings);
    // The one that gets furthest may never win at all, as when it cannot hit what flies.
    while (!count_winners(field) && field->count <= MOST_RETRIED && ascent->context.players.factor > LEAST_FACTOR &&
           !optimiser_is_stopped(optimiser)) {
        ascent_restart(ascent, ascent->context.players.factor / SIFTING_FALL);
        optimiser_play(optimiser, field->items, field->count, 1);
    }
    if (count_winners(field) && field->count <= MOST_RETRIED) keep_winners(field);
    for (int stage = 0; can_rise(ascent) && count_winners(field) > SIFTED_KEPT / 2; stage++) {
        const bool is_easy = stage && count_winners(field) == field->count;
        keep_winners(field);
        ascent_restart(ascent, ascent->context.players.factor * (is_easy ? SIFTING_LEAP : SIFTING_RISE));
        optimiser_play(optimiser, field->items, field->count, 1);
    }
    optimiser->race = (Race){1, LEADER_GAMES / 2, LEADERS_KEPT};
    optimiser_race(optimiser);
    if (optimiser->leaders.count) match_enemies_to_leader(ascent);
}

// What the bot chose in the leader's best game becomes steps with places, which can then be changed one by one.
static void enter_pinned_leader(Ascent *ascent) {
    Optimiser *optimiser = &ascent->optimiser;
    const Contender *leader = optimiser->leaders.items[0];
    if (leader == ascent->last_pinned || !leader->trials.count) return;
    ascent->last_pinned = leader;
    uint32_t best = 0;
    for (uint32_t game = 1; game < leader->trials.count; game++)
        if (leader->trials.items[game].score > leader->trials.items[best].score) best = game;
    TrialPlayers players = ascent->context.players;
    players.order = leader->candidate;
    GameTrace trace;
    optimiser->result = trials_trace(ascent->context.trials, players, optimiser->seed + best, &trace);
    enter_order(ascent, &trace.trades);
}

static const BuildOrder *draw_parent(Ascent *ascent) {
    const Optimiser *optimiser = &ascent->optimiser;
    const uint32_t offers = ascent->context.trials->catalogue.offers.count;
    for (uint32_t tries = random_below(random_next(&ascent->random), SPECIALIST_ODDS) ? 0 : offers; tries; tries--) {
        const Contender *specialist = ascent->specialists[random_below(random_next(&ascent->random), offers)];
        if (specialist) return specialist->candidate;
    }
    const uint32_t rank = random_below(random_next(&ascent->random), optimiser->leaders.count);
    return optimiser->leaders.items[random_below(random_next(&ascent->random), rank + 1)]->candidate;
}

static bool ask_for_mutants(Optimiser *optimiser) {
    Ascent *ascent = optimiser->context;
    const bool is_unbeatable = ascent->context.players.factor >= MOST_FACTOR && optimiser->leaders.count &&
                               contender_note(optimiser->leaders.items[0], NOTE_WON, UINT32_MAX) >= EASY_WINS;
    if (!optimiser->leaders.count || is_unbeatable) return false;
    enter_pinned_leader(ascent);
    for (int attempt = 0; attempt < MUTATION_ATTEMPTS && optimiser->entrants.count < MUTANTS_IN_ROUND; attempt++) {
        BuildOrder mutant = *draw_parent(ascent);
        order_mutate(&mutant, &ascent->context.trials->catalogue, &ascent->excluded, &ascent->random);
        enter_order(ascent, &mutant);
    }
    return optimiser->entrants.count > 0;
}

static void tell_of_mutants(Optimiser *optimiser) {
    match_enemies_to_leader(optimiser->context);
}

void ascent_climb(Ascent *ascent, uint64_t steps, uint32_t games) {
    Optimiser *optimiser = &ascent->optimiser;
    optimiser->race = (Race){1, LEADER_GAMES, LEADERS_KEPT, .patience = 1, .least_spread = LEAST_SPREAD};
    optimiser->ask = ask_for_mutants;
    optimiser->tell = tell_of_mutants;
    optimiser->step_budget = optimiser->steps + steps;
    optimiser->game_budget = optimiser->games + games;
    optimiser_run(optimiser);
    optimiser->step_budget = optimiser->game_budget = 0;
}

// A leader is there partly by luck, and the enemies may since have outgrown an earlier and sounder one.
void ascent_choose(Ascent *ascent, uint32_t games) {
    Optimiser *optimiser = &ascent->optimiser;
    if (optimiser_is_stopped(optimiser) || !optimiser->leaders.count) return;
    ascent->last_pinned = NULL;
    enter_pinned_leader(ascent);
    ascent->checks_own_level = true;
    ascent_restart(ascent, ascent->context.players.factor);
    for (int index = 0; index < CHAMPION_LIMIT && ascent->champions[index]; index++)
        enter_order(ascent, ascent->champions[index]->candidate);
    optimiser->race = (Race){(games + 1) / 2, (games + 1) / 2, 2};
    optimiser_race(optimiser);
    optimiser->race = (Race){games, games, 1};
    optimiser_race(optimiser);
}

bool ascent_always_wins(Ascent *ascent, uint32_t games) {
    Optimiser *optimiser = &ascent->optimiser;
    if (optimiser_is_stopped(optimiser) || !optimiser->leaders.count) return true;
    const double factor = ascent->context.players.factor;
    Contender *leader = optimiser->leaders.items[0];
    ascent_restart(ascent, 1);
    bool wins = true;
    for (uint32_t played = CHECKED_AT_ONCE; wins && played <= games; played += CHECKED_AT_ONCE) {
        optimiser_play(optimiser, &leader, 1, played);
        wins = contender_note(leader, NOTE_WON, played) >= 1;
    }
    uint64_t lost_seed = optimiser->seed;
    for (uint32_t game = 0; game < leader->trials.count && leader->trials.items[game].notes[NOTE_WON] > 0; game++)
        lost_seed++;
    ascent_restart(ascent, factor);
    // Each mutant's first game is then one that the leader lost, and not one that shows nothing to mend.
    if (!wins) optimiser_restart(optimiser, lost_seed);
    leader->handicap = STEP_HANDICAP * (double)ascent_best(ascent)->count;
    return wins;
}

// Enemies a little stronger than the level's show more of the ways in which an order can lose.
void ascent_choose_as_it_stands(Ascent *ascent, const BuildOrder *other, uint32_t games) {
    Optimiser *optimiser = &ascent->optimiser;
    const double factor = ascent->context.players.factor;
    ascent_restart(ascent, fmin(factor, sqrt(sqrt(factor))));
    enter_order(ascent, other);
    for (int index = 0; index < CHAMPION_LIMIT && ascent->champions[index]; index++)
        enter_order(ascent, ascent->champions[index]->candidate);
    optimiser->race = (Race){games / CHECKING_PARTS, games / CHECKING_PARTS, 2};
    optimiser_race(optimiser);
    optimiser->race = (Race){games, games, 1};
    optimiser_race(optimiser);
    ascent_restart(ascent, factor);
}
