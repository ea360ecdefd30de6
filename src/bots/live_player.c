// How a level makes a real-time player slower, noisier and less informed.
#include "bots/live_player.h"

#include <string.h>

typedef struct Skill {
    int32_t glance;    // tenths of a second between looks that find nothing to do
    int32_t action;    // tenths of a second that a command takes
    int32_t noise;     // the most by which one whim scales a value, in percent
    int32_t lapses;    // the percentage of looks at which it overlooks every order
    int32_t foresight; // see Pupil
} Skill;

static const Skill SKILLS[BOT_TOP_LEVEL] = {
    {80, 60, 300, 85, 0}, {60, 42, 180, 70, 0}, {45, 30, 115, 55, 0}, {35, 22, 80, 45, 1}, {28, 16, 58, 35, 1},
    {22, 12, 44, 25, 1},  {18, 9, 34, 18, 2},   {15, 7, 26, 12, 2},   {12, 5, 20, 6, 3},   {10, 3, 15, 0, 3},
};

enum { EXPERT_LEVEL = 6 };

static const Adviser *adviser_of(const Game *game) {
    return game->ruleset->knowledge ? game->ruleset->knowledge->adviser : NULL;
}

void live_player_reset(LivePlayer *player, const Bot *bot, int32_t level) {
    player->level = level;
    player->banned = bot->banned;
    player->taste = (Taste){.seed = random_draw(bot->seed, RANDOM_BOT, UINT64_MAX, 0)};
    if (player->notes) memset(player->notes, 0, adviser_of(bot->game)->notes_size);
}

void live_player_free(LivePlayer *player, const Game *game) {
    memory_free(&game->allocator, player->notes);
    array_free(&game->allocator, &player->advices.raw);
}

int32_t live_player_foresight(const LivePlayer *player) {
    return SKILLS[player->level - 1].foresight;
}

void taste_lean(Taste *taste, Word piece, Num factor) {
    taste->leanings[taste->leanings_made++ % LEANING_LIMIT] = (Leaning){piece, factor};
}

// Scales a value up or down by as much as `noise` percent, always alike for one key.
static Num with_whim(Num value, const Taste *taste, uint64_t key, int32_t noise) {
    const uint64_t draw = random_mix(taste->seed + key * RANDOM_STRIDE);
    const int64_t percent = 100 + random_below(draw, (uint32_t)noise + 1);
    return draw & 1 ? value * percent / 100 : value * 100 / percent;
}

// One whim about the piece, and one about the piece in that place.
static Num value_to(const LivePlayer *player, const Advice *advice) {
    const Taste *taste = &player->taste;
    const Command *command = &advice->command;
    const int32_t noise = SKILLS[player->level - 1].noise;
    const uint64_t place = 1 + command->entity + (uint64_t)command->index + ((uint64_t)command->column << 8) +
                           ((uint64_t)command->row << 20);
    Num value = with_whim(num_saturate(advice->value), taste, advice->piece, noise);
    value = with_whim(value, taste, place << 32 | advice->piece, noise);
    for (uint32_t i = 0; i < taste->leanings_made && i < LEANING_LIMIT; i++)
        if (taste->leanings[i].piece == advice->piece) value = num_mul(value, taste->leanings[i].factor);
    return value;
}

sand_result live_player_consult(LivePlayer *player, State *state) {
    const Adviser *adviser = adviser_of(state->game);
    player->advices.count = 0;
    if (!adviser) return SAND_OK;
    if (!player->notes) player->notes = memory_new(&state->game->allocator, 1, adviser->notes_size);
    if (!player->notes) return SAND_ERROR_MEMORY;
    const Pupil pupil = {live_player_foresight(player), player->level >= EXPERT_LEVEL, player->banned};
    adviser->advise(player->notes, state, &pupil, &player->advices);
    EACH(Advice, advice, player->advices)
        if (advice->kind == ADVICE_PURCHASE) advice->value = value_to(player, advice);
    return state->error;
}

static const Advice *best_of(const LivePlayer *player, AdviceKind kind) {
    const Advice *best = NULL;
    EACH(const Advice, advice, player->advices)
        if (advice->kind == kind && (!best || advice->value > best->value)) best = advice;
    return best;
}

const Advice *live_player_decide(const LivePlayer *player, State *state, RandomStream *random, int64_t *rest) {
    const Skill *skill = &SKILLS[player->level - 1];
    const Advice *order = best_of(player, ADVICE_ORDER), *purchase = best_of(player, ADVICE_PURCHASE);
    if (random_chance(random_next(random), NUM_PERCENT(skill->lapses))) order = NULL;
    if (purchase && state_check(state, &purchase->command, NULL)) purchase = NULL; // it saves up
    // Tossing for it keeps a stream of either from shutting the other out.
    const Advice *chosen = order && (!purchase || random_next(random) & 1) ? order : purchase;
    if (!chosen) chosen = best_of(player, ADVICE_PROCEED);
    const int64_t mean = (int64_t)(chosen ? skill->action : skill->glance) * state->game->tick_rate / 10;
    *rest = int_max(1, mean * 3 / 4 + random_below(random_next(random), (uint32_t)(mean / 2 + 1)));
    return chosen;
}
