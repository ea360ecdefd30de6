// Keeps what was bought and sold, in order and with its places. Spells, heroes and the rest answer to enemies that will
// be elsewhere in another game, so they are left to the bot.
#include "lab/search/real_time/recorded.h"

#include "engine/play.h"
#include "lab/search/real_time/orders/strategy_text.h"
#include "lab/search/real_time/trials.h"
#include "lab/search/solver.h"

typedef struct RecordedSteps {
    Catalogue catalogue;
    ARRAY(StrategyStep) steps;
    uint32_t uses[CATALOGUE_LIMIT]; // of the commands that involve no piece
    int64_t traded_at;
} RecordedSteps;

// A purchase waits for its price. A sale has none, so it waits as long as the player did.
static bool add_recorded_step(RecordedSteps *recorded, const State *state, Command general) {
    StrategyStep *step = ARRAY_PUSH(NULL, recorded->steps);
    if (!step) return false;
    const int64_t tenths = int_divide((state->time - recorded->traded_at) * 10, state->game->tick_rate, ROUND_NEAREST);
    *step = (StrategyStep){general, .wait = general.kind == recorded->catalogue.rules->sale ? NUM(tenths) / 10 : 0};
    recorded->traded_at = state->time;
    return true;
}

static bool take_recorded_command(RecordedSteps *recorded, State *ahead, const Command *command) {
    Command general = *command;
    recorded->catalogue.rules->generalise(ahead, &general);
    if (state_apply(ahead, command)) return true;
    const OfferNumber offer = catalogue_offer_of(&recorded->catalogue, command->kind, command->kind);
    if (offer != NO_OFFER) recorded->uses[offer]++;
    return !ahead->game->ruleset->knowledge->adviser->is_trade(command) || add_recorded_step(recorded, ahead, general);
}

// The commands of one tick are applied to a copy, so that each is read in the state that it met.
static sand_result read_recorded_steps(RecordedSteps *recorded, Replay *replay, State *ahead, Problems *problems) {
    int64_t tick = -1;
    EACH(const TimedCommand, timed, replay->commands) {
        sand_result result = SAND_OK;
        if (timed->tick != tick) result = replay_seek(replay, timed->tick - replay->start_time, problems);
        if (timed->tick != tick && result >= 0) result = state_copy(ahead, replay_state(replay));
        if (result < 0) return result;
        tick = timed->tick;
        if (!take_recorded_command(recorded, ahead, &timed->command)) return SAND_ERROR_MEMORY;
    }
    return SAND_OK;
}

// A player who called no wave but the first is followed by a bot that calls none.
static void write_recorded_strategy(const RecordedSteps *recorded, JsonWriter *writer) {
    const Catalogue *catalogue = &recorded->catalogue;
    Word avoided[CATALOGUE_LIMIT];
    Strategy strategy = {.steps = {recorded->steps.items, recorded->steps.count}, .avoided = {avoided}};
    EACH_OFFER(offer, catalogue) {
        if (!offer_is_piece(catalogue, offer) && recorded->uses[offer] <= 1)
            avoided[strategy.avoided.count++] = catalogue->offers.items[offer].piece;
    }
    strategy_write(catalogue->game, &strategy, writer, NULL);
}

sand_result real_time_strategy_of(Replay *replay, Problems *problems, JsonWriter *writer) {
    if (!level_can_be_searched(replay->game)) return SAND_ERROR_NOT_FOUND;
    RecordedSteps recorded = {.traded_at = replay->start_time};
    State *ahead = state_new(replay->game);
    const bool opened = catalogue_open(&recorded.catalogue, replay->game, replay->level) && ahead;
    const sand_result result = opened ? read_recorded_steps(&recorded, replay, ahead, problems) : SAND_ERROR_MEMORY;
    if (result >= 0) write_recorded_strategy(&recorded, writer);
    if (ahead) state_free(ahead);
    catalogue_close(&recorded.catalogue);
    array_free(NULL, &recorded.steps.raw);
    return result;
}
