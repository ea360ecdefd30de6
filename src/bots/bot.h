// What every bot shares. A kind of bot is one BotKind and one row in kinds.c.
#ifndef SAND_BOTS_BOT_H
#define SAND_BOTS_BOT_H
#include "base/random.h"
#include "sim/knowledge.h"
#include "sim/state.h"

enum { BOT_SETTING_LIMIT = 6, BOT_TOP_LEVEL = 10 };
#define BOT_NEVER INT64_MAX

typedef struct sand_bot Bot;

// A whole number, or the index of one of `choices`.
typedef struct BotSetting {
    const char *name;
    Help help;
    int32_t initial, min, max;
    const char *const *choices; // ends with NULL
} BotSetting;

#define BOT_LEVEL_SETTING \
    { "level", "From 1, the weakest, to 10.", BOT_TOP_LEVEL, 1, BOT_TOP_LEVEL }

typedef struct BotKind {
    const char *name;
    Help help;
    bool real_time, turns; // which games it plays; two kinds may share a name between them
    bool practises;        // the lab lets it learn weights on each level first
    BotSetting settings[BOT_SETTING_LIMIT];
    size_t size; // of its struct, which starts with a Bot and starts zeroed; 0 for a plain Bot

    // 1 with a command, 0 for none (real time only), or an error. It changes nothing in the state but caches, and
    // draws only from `random`. The frame fills in the seat.
    // Turns: called only for the seat to act in an undecided game.
    // Real time: called only once `wake` has come. It calls bot_sleep, or else looks again at the next tick.
    sand_result (*choose)(Bot *bot, State *state, int32_t seat, Command *out);
    void (*reset)(Bot *bot);   // optional: forgets the last game, so that a used bot plays as a new one would
    void (*release)(Bot *bot); // optional: frees what it holds
} BotKind;

struct sand_bot {
    const Game *game;
    const BotKind *kind;
    int32_t settings[BOT_SETTING_LIMIT]; // in the order of the kind's
    Word banned, forced;                 // pieces: the settings `ban` and `force`, which every kind has
    const BotWeights *weights; // the setting `weights`. A lab may point it at its own, which must outlive the games
    const struct Strategy *strategy; // the setting `strategy`, or NULL. A lab may do the same with it
    bool names_weights;

    uint64_t seed, root; // the root of its random streams follows from the seed
    uint64_t looks;      // calls of the kind's `choose` so far
    RandomStream random; // a fresh stream for each look, apart from the game's own draws
    int64_t wake;        // real time: the tick at which it next wants to look
    int64_t looked_at;

    Commands legal; // scratch space that a kind may use during a look
    Proposals proposals;
    ProposalAsker asker;
    State *copy;       // the frame's own
    int64_t forced_at; // when it last used the forced piece, or -1
    uint32_t others_used;
    struct StepFollower *follower;   // real time: how far its strategy has come
    const struct StrategyStep *step; // the step of it that its latest command came from, or NULL
    bool is_saving;                  // for a step of that strategy, so it neither buys nor sells
    struct TurnGuide *guide;         // turns: follows its strategy or habits
    struct TurnBot *tester;          // turns: tries the uses of the forced piece
};

const BotKind *bot_kind_at(uint32_t index); // NULL past the last

// SAND_ERROR_DATA, with a problem, for a spec that is not understood.
sand_result bot_new(const Game *game, const char *spec, Problems *problems, Bot **out);
bool bot_specs_agree(const Game *game, const char *first, const char *second); // however they are spelt
void bot_reset(Bot *bot, uint64_t seed);                                       // before each game
void bot_free(Bot *bot);
// 1 with a command, 0 for none, or an error. Asking before `wake`, or out of turn, changes nothing.
sand_result bot_choose(Bot *bot, State *state, int32_t seat, Command *out);
sand_result bot_look(Bot *bot, State *state, int32_t seat, Command *out); // the same, when it is known to be due

sand_result bot_look_unguided(Bot *bot, State *state, int32_t seat, Command *out); // as if it had no strategy

// Weights that its spec names come before any that a lab has learnt.
static inline bool bot_takes_practice(const Bot *bot) {
    return bot->kind->practises && !bot->names_weights;
}

static inline void bot_sleep(Bot *bot, const State *state, int64_t ticks) {
    bot->wake = ticks == BOT_NEVER ? BOT_NEVER : state->time + int_max(ticks, 1);
}

// The tower, card or ability that a command brings into play, or 0.
Word command_piece(State *state, const Command *command);

static inline bool command_plays_all(const State *state, const Command *command) {
    const Knowledge *knowledge = state->game->ruleset->knowledge;
    return knowledge && command->kind == knowledge->play_all;
}

static inline bool play_all_includes(State *state, const Command *play) {
    const Knowledge *knowledge = state->game->ruleset->knowledge;
    return knowledge && knowledge->play_all && knowledge->play_all_includes(state, play);
}

// What the bot's own seat may do: like state_legal and Knowledge.propose (or, without that, every legal command at
// value 0), less the banned piece. Each replaces `out`, which is on the game's allocator.
sand_result bot_legal(const Bot *bot, State *state, int32_t seat, Commands *out);
sand_result bot_propose(Bot *bot, State *state, int32_t seat, Proposals *out);       // may overwrite bot->legal
sand_result bot_propose_legal(Bot *bot, State *state, int32_t seat, Proposals *out); // every one, at value 0

#endif
