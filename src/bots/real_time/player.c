// How a level makes a real-time player slower, noisier and less informed.
#include "bots/real_time/player.h"

#include "engine/packs/strategies.h"

#include <string.h>

typedef struct SkillLevel {
    int32_t look_interval; // tenths of a second between looks that find nothing to do
    int32_t action;        // tenths of a second that a command takes
    int32_t noise;         // the most by which one random factor scales a value, in percent
    int32_t lapses;        // the percentage of looks at which it overlooks every order
    int32_t foresight;     // see PlayerSkill
} SkillLevel;

static const SkillLevel SKILLS[BOT_TOP_LEVEL] = {
    {80, 60, 300, 85, 0}, {60, 42, 180, 70, 0}, {45, 30, 115, 55, 0}, {35, 22, 80, 45, 1}, {28, 16, 58, 35, 1},
    {22, 12, 44, 25, 1},  {18, 9, 34, 18, 2},   {15, 7, 26, 12, 2},   {12, 5, 20, 6, 3},   {10, 3, 15, 0, 3},
};

enum { EXPERT_LEVEL = 6 };

static const Adviser *adviser_of(const Game *game) {
    return game->ruleset->knowledge ? game->ruleset->knowledge->adviser : NULL;
}

void real_time_player_reset(RealTimePlayer *player, const Bot *bot, int32_t level) {
    player->level = level;
    player->bot = bot;
    player->favourites_bought = 0;
    player->preferences = (Preferences){.seed = random_draw(bot->seed, RANDOM_BOT, UINT64_MAX, 0)};
    if (!player->notes) return;
    const Adviser *adviser = adviser_of(bot->game);
    memset((char *)player->notes + adviser->lasting_size, 0, adviser->notes_size - adviser->lasting_size);
}

void real_time_player_free(RealTimePlayer *player, const Game *game) {
    memory_free(&game->allocator, player->notes);
    array_free(&game->allocator, &player->advices.raw);
}

int32_t real_time_player_foresight(const RealTimePlayer *player) {
    return SKILLS[player->level - 1].foresight;
}

void preferences_bias(Preferences *preferences, Word piece, Num factor) {
    preferences->biases[preferences->bias_count++ % PIECE_BIAS_LIMIT] = (PieceBias){piece, factor};
}

// Scales a value up or down by as much as `noise` percent, always alike for one key.
static Num with_noise(Num value, const Preferences *preferences, uint64_t key, int32_t noise) {
    const uint64_t draw = random_mix(preferences->seed + key * RANDOM_STRIDE);
    const int64_t percent = 100 + random_below(draw, (uint32_t)noise + 1);
    return draw & 1 ? value * percent / 100 : value * 100 / percent;
}

// A word's number follows the order of the game's definitions, and its hash does not.
static uint64_t key_of_piece(const RealTimePlayer *player, Word piece) {
    return piece ? player->bot->game->words.entries.items[piece].hash : 0;
}

// One random factor for the piece, and one for the piece in that place.
static Num value_to(const RealTimePlayer *player, const Advice *advice) {
    const Preferences *preferences = &player->preferences;
    const Command *command = &advice->command;
    const int32_t noise = SKILLS[player->level - 1].noise;
    const uint64_t place = 1 + command->entity + (uint64_t)command->index + ((uint64_t)command->column << 8) +
                           ((uint64_t)command->row << 20) + (uint64_t)(command->x + 31 * command->y);
    const uint64_t piece = key_of_piece(player, advice->piece);
    Num value = with_noise(num_saturate(advice->value), preferences, piece, noise);
    value = with_noise(value, preferences, (place << 32) + piece, noise);
    for (uint32_t i = 0; i < preferences->bias_count && i < PIECE_BIAS_LIMIT; i++)
        if (preferences->biases[i].piece == advice->piece) value = num_mul(value, preferences->biases[i].factor);
    return value;
}

// A weight above 0 also says how many of the piece it wants before anything else.
static bool wants_another(const RealTimePlayer *player, const State *state, Word piece) {
    Num wanted = player->favourites_bought < FAVOURITE_LIMIT ? piece_weight(state_weights(state), piece) : 0;
    for (uint32_t i = 0; wanted >= NUM_ONE && i < player->favourites_bought; i++)
        if (player->favourites[i] == piece) wanted -= NUM_ONE;
    return wanted >= NUM_ONE;
}

// Of its favourites, it finishes what it has begun first.
static void put_favourites_first(RealTimePlayer *player, const State *state) {
    Num top = 0;
    EACH(const Advice, advice, player->advices) top = int_max(top, advice->value);
    EACH(Advice, advice, player->advices)
        if (advice->kind == ADVICE_PURCHASE && wants_another(player, state, advice->piece))
            advice->value += advice->command.entity ? 2 * top : top;
}

void real_time_player_note(RealTimePlayer *player, const State *state, const Advice *advice) {
    if (advice && advice->kind == ADVICE_PURCHASE && wants_another(player, state, advice->piece))
        player->favourites[player->favourites_bought++] = advice->piece;
}

static PlayerSkill skill_of_player(const RealTimePlayer *player, int32_t seat) {
    const Bot *bot = player->bot;
    PlayerSkill skill = {real_time_player_foresight(player), player->level >= EXPERT_LEVEL, bot->banned, .seat = seat};
    if (!bot->strategy) return skill;
    skill.avoided.items = bot->strategy->avoided.items;
    skill.avoided.count = bot->strategy->avoided.count;
    skill.is_saving = bot->is_saving;
    skill.never_sells = bot->strategy->steps.count > 0;
    return skill;
}

sand_result real_time_player_consult(RealTimePlayer *player, State *state, int32_t seat) {
    const Adviser *adviser = adviser_of(state->game);
    player->advices.count = 0;
    if (!adviser) return SAND_OK;
    if (!player->notes) player->notes = memory_new(&state->game->allocator, 1, adviser->notes_size);
    if (!player->notes) return SAND_ERROR_MEMORY;
    const PlayerSkill advised = skill_of_player(player, seat);
    adviser->advise(player->notes, state, &advised, &player->advices);
    EACH(Advice, advice, player->advices)
        if (advice->kind == ADVICE_PURCHASE) advice->value = value_to(player, advice);
    put_favourites_first(player, state);
    return state->error;
}

static bool advice_beats(const RealTimePlayer *player, const Advice *advice, const Advice *other) {
    if (advice->value != other->value) return advice->value > other->value;
    return random_mix(key_of_piece(player, advice->piece) ^ player->preferences.seed) >
           random_mix(key_of_piece(player, other->piece) ^ player->preferences.seed);
}

static const Advice *best_of(const RealTimePlayer *player, AdviceKind kind) {
    const Advice *best = NULL;
    EACH(const Advice, advice, player->advices)
        if (advice->kind == kind && (!best || advice_beats(player, advice, best))) best = advice;
    return best;
}

const Advice *real_time_player_decide(const RealTimePlayer *player, State *state, RandomStream *random, int64_t *rest) {
    const SkillLevel *skill = &SKILLS[player->level - 1];
    const Advice *order = best_of(player, ADVICE_ORDER), *purchase = best_of(player, ADVICE_PURCHASE);
    if (random_chance(random_next(random), NUM_PERCENT(skill->lapses))) order = NULL;
    if (purchase && state_check(state, &purchase->command, NULL)) purchase = NULL; // it saves up
    // A coin toss chooses between an order and a purchase, so that a stream of one cannot starve the other.
    const Advice *chosen = order && (!purchase || random_next(random) & 1) ? order : purchase;
    if (!chosen) chosen = best_of(player, ADVICE_PROCEED);
    const int64_t mean = (int64_t)(chosen ? skill->action : skill->look_interval) * state->game->tick_rate / 10;
    *rest = int_max(1, mean * 3 / 4 + random_below(random_next(random), (uint32_t)(mean / 2 + 1)));
    return chosen;
}
