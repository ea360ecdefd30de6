// What a ruleset tells bots. It uses no floats, and looks only at what the seat may know.
#ifndef SAND_SIM_KNOWLEDGE_H
#define SAND_SIM_KNOWLEDGE_H
#include "sim/piece_use.h"
#include "sim/seats.h"
#include "sim/vocabulary.h"
#include "sim/weights.h"

typedef struct Proposal {
    Command command;
    Num value; // higher is better; above 0 is better than doing nothing
    // The rest is for a ruleset that makes its own trials.
    Num mean_gain;  // in the evaluation, over its rolls; only if it is chancy
    bool is_chancy; // so one try of it may be lucky or unlucky
    bool is_tried;  // `value` is all that it gains, and the list has the ruleset's own way to do nothing
} Proposal;

// What a ruleset keeps from one of a bot's looks to the next. Its own struct starts with this.
typedef struct BotNotes {
    void (*clear)(struct BotNotes *notes); // before each game
    void (*release)(struct BotNotes *notes);
    uint64_t work; // of all its looks so far, counted so that a unit takes about a microsecond
} BotNotes;

// The bot that wants proposals.
typedef struct ProposalAsker {
    BotNotes *notes;  // NULL until the ruleset makes some
    uint64_t whim;    // the same all game: a seed of small likings that vary its play, or 0 for none
    bool is_thorough; // it can afford to try more than the best few
    int32_t seat;     // its own, as it also asks what others might do
    int32_t wariness; // from 0 up: how much it would rather wait than walk into a blow
    bool is_present;  // the position is the game's own, and not one that it foresees
    // Whether it will leave the command out, so that no plan need rest on it. NULL if it leaves out none.
    bool (*shuns)(const struct ProposalAsker *asker, const Command *command);
} ProposalAsker;

typedef struct Proposals {
    ARRAY(Proposal);
    ProposalAsker *asker; // while Knowledge.propose fills the list. NULL is a thorough one that keeps no notes
} Proposals;

typedef enum AdviceKind {
    ADVICE_ORDER,    // free, legal and worth giving now
    ADVICE_PURCHASE, // competes for a purse, so it may have to be saved for
    ADVICE_PROCEED,  // hurries the game on, for when there is nothing else to do
} AdviceKind;

typedef struct Advice {
    Command command;
    AdviceKind kind;
    Word piece;
    Num value; // above 0, and comparable within its kind
} Advice;

typedef ARRAY(Advice) Advices;

// What the player that is being advised may know and do.
typedef struct PlayerSkill {
    int32_t foresight;  // how many of the game's coming rounds it may know of
    bool is_expert;     // it bothers with the finer commands
    Word banned;        // a piece to plan without, or 0
    LIST(Word) avoided; // more such pieces, and kinds of command that it does not give
    bool is_saving;     // it wants no advice on buying or selling
    bool never_sells;   // it sells nothing, as it may not see what a strategy bought a piece for
    int32_t seat;
} PlayerSkill;

// Whether a strategy's step can be taken.
typedef enum StepChance {
    STEP_READY,
    STEP_NEEDS_FUNDS,
    STEP_NEEDS_TIME, // as for a cooldown, or an enemy in the way
    STEP_IMPOSSIBLE, // waiting will not help
} StepChance;

// A real-time bot looks hundreds of times a game, so the ruleset keeps notes from one look to the next. They are plain
// data, zeroed before each game, and serve one player.
typedef struct Adviser {
    size_t notes_size;
    void (*advise)(void *notes, State *state, const PlayerSkill *skill, Advices *out); // appends
    // Optional: fills in the place that a strategy's command leaves open, and says whether the rules will take it.
    // Without it, a command waits for as long as it would be refused.
    StepChance (*prepare_step)(void *notes, State *state, Command *command);
    bool (*is_trade)(const Command *command); // optional: it buys or sells
    // The first so many bytes of the notes need no zeroing after the first game. They cannot change any advice.
    size_t lasting_size;
} Adviser;

enum { UPGRADE_LINE_LIMIT = 12 };

// The purchase of a piece, and then of each upgrade in turn. An upgrade names what it applies to by its template.
typedef struct UpgradeLine {
    uint32_t count;
    Command purchases[UPGRADE_LINE_LIMIT];
} UpgradeLine;

// Every estimate takes its weights from state_weights, which gives those of the bot that is asking.
typedef struct Knowledge {
    LIST(Feature) features; // optional
    // Optional: puts the content's own values, such as each `ai_value`, over the features' defaults and zeroed pieces.
    void (*content_weights)(const Game *game, BotWeights *weights);
    Num (*evaluate)(State *state, int32_t seat); // how well an undecided game stands for the seat
    // Optional: replaces all that the seat cannot know with a guess that depends only on the seed and the seat's view.
    // The caller replaces State.seed itself, which covers future rolls.
    void (*resample)(State *state, int32_t seat, uint64_t seed);
    // Optional: appends the legal commands worth trying, each with a quick estimate, leaving out those that
    // `bots_only` conditions forbid. Without it bots try every legal command.
    void (*propose)(State *state, int32_t seat, Proposals *out);
    // Optional: the tower, card or ability that a legal command brings into play, or 0. Without it, the command's name.
    Word (*piece)(State *state, const Command *command);
    // Optional: fills in the shortest line that leads to the piece, and on to a last upgrade. It leaves `out` empty for
    // a piece that is in no line.
    void (*upgrade_line)(State *state, Word piece, UpgradeLine *out);
    // Optional, for strategies in games of turns. Without the first, a command with a piece plays it.
    PieceUse (*use_of)(State *state, const Command *command);
    int32_t (*copies_owned)(State *state, int32_t seat, Word piece);
    Id (*acting_entity)(const State *state); // the unit whose go it is
    // Optional, and together: a command that makes several plays at once, and whether a legal one is among them.
    // `propose` may offer it in their place.
    Word play_all;
    bool (*play_all_includes)(State *state, const Command *play);
    // Optional, and together: the legal commands in two parts, so that a bot that is not yet buying need not list what
    // it could buy. The second has only commands with ROLE_TAKEN, which come last but for the pass, and may leave
    // out those for pieces that are not wanted. Both append.
    void (*list_all_but_purchases)(State *state, int32_t seat, Commands *out);
    void (*list_purchases)(State *state, int32_t seat, PieceFilter wanted, Commands *out);
    const Adviser *adviser; // real time only
} Knowledge;

#endif
