// Makes a strategy from what seat 0 took, played and passed over in a recording.
#include "engine/play.h"

#include "lab/search/turns/stages.h"

enum { LEAST_CHANCES = 2 }; // goes, below which playing or holding a piece shows no habit

typedef struct RecordedPiece {
    Word piece;
    uint32_t offers, takes, chances, plays; // the last two count goes
    uint32_t last_offer, last_chance, last_play;
    int32_t first_taken, owned; // the turn; and the copies once it had been taken for the last time
    bool was_passed_before, was_passed_since;
    int32_t plays_in_go, most_in_go;
    uint64_t places; // the sum of its first places in those goes
} RecordedPiece;

typedef struct RecordedChoices {
    RecordedPiece *pieces; // by word
    uint32_t go, place, offer;
    Commands legal;
} RecordedChoices;

static void note_recorded_options(RecordedChoices *recorded, State *state, PieceUse sent) {
    recorded->offer++;
    EACH(const Command, command, recorded->legal) {
        const PieceUse use = command_use(state, command);
        RecordedPiece *piece = &recorded->pieces[use.piece];
        piece->piece = use.piece;
        if (use.role == ROLE_PLAYED && piece->last_chance != recorded->go) {
            piece->last_chance = recorded->go;
            piece->chances++;
        }
        if (use.role != ROLE_TAKEN || sent.role != ROLE_TAKEN || piece->last_offer == recorded->offer) continue;
        piece->last_offer = recorded->offer;
        piece->offers++;
        piece->was_passed_since = true;
    }
}

static void note_recorded_use(RecordedChoices *recorded, State *state, PieceUse use) {
    RecordedPiece *piece = &recorded->pieces[use.piece];
    const Knowledge *knowledge = state->game->ruleset->knowledge;
    if (use.role == ROLE_TAKEN) {
        if (!piece->takes++) {
            piece->first_taken = (int32_t)state->time;
            piece->was_passed_before = piece->offers > LEAST_CHANCES;
        }
        piece->was_passed_since = false;
        piece->owned = knowledge->copies_owned ? knowledge->copies_owned(state, 0, use.piece) + 1 : 0;
    } else if (use.role == ROLE_PLAYED) {
        if (piece->last_play != recorded->go) {
            piece->last_play = recorded->go;
            piece->plays++;
            piece->plays_in_go = 0;
            piece->places += recorded->place;
        }
        piece->most_in_go = (int32_t)int_max(piece->most_in_go, ++piece->plays_in_go);
        recorded->place++;
    }
}

// A script may name a card by its template, and leave out its seat.
static Command command_in_ids(State *state, const Command *command) {
    Command resolved = *command;
    resolved.seat = seat_to_act(state);
    const Ruleset *ruleset = state->game->ruleset;
    if (resolved.entity_name)
        resolved.entity = ruleset->find_named(state, &resolved, ARGUMENT_ENTITY, resolved.entity_name);
    if (resolved.target_name)
        resolved.target = ruleset->find_named(state, &resolved, ARGUMENT_TARGET, resolved.target_name);
    return resolved;
}

static sand_result read_recorded_choices(RecordedChoices *recorded, const Replay *replay, State *state) {
    EACH(const TimedCommand, timed, replay->commands) {
        const Command *command = &timed->command;
        const int64_t turn = state->time;
        if (state->outcome == SAND_PLAYING && seat_to_act(state) == 0 && !state_check(state, command, NULL)) {
            if (state_legal(state, 0, &recorded->legal) < 0) return state->error;
            const Command resolved = command_in_ids(state, command);
            const PieceUse use = command_use(state, &resolved);
            note_recorded_options(recorded, state, use);
            note_recorded_use(recorded, state, use);
        }
        if (state_send(state, command) < 0) return state->error;
        if (command->kind != state->game->ruleset->pass && state->time == turn) continue;
        recorded->go++;
        recorded->place = 0;
    }
    return SAND_OK;
}

// A piece that was taken only early or only late keeps that as its condition, and so can stand ahead of the rest.
static double eagerness_for(const RecordedPiece *piece) {
    const double rate = piece->offers ? (double)piece->takes / piece->offers : 0;
    return rate + (piece->was_passed_before || (piece->was_passed_since && rate < 0.5));
}

static bool was_taken_sooner(const void *first, const void *second, void *context) {
    (void)context;
    return eagerness_for(first) > eagerness_for(second);
}

static bool was_played_sooner(const void *first, const void *second, void *context) {
    (void)context;
    const RecordedPiece *one = first, *other = second;
    return (double)one->places / (one->plays + 1e-9) < (double)other->places / (other->plays + 1e-9);
}

static void append_recorded_rule(TurnCandidate *candidate, TurnRule rule) {
    candidate_edit(candidate, (TurnEdit){EDIT_ADD, rule, TURN_RULE_LIMIT});
}

static uint16_t rule_number(int32_t number) {
    return (uint16_t)int_min(number, UINT16_MAX);
}

static TurnCandidate candidate_of_choices(RecordedPiece *pieces, uint32_t count) {
    TurnCandidate candidate = {.takes_nothing_else = true};
    sort_items(pieces, count, sizeof *pieces, was_taken_sooner, NULL);
    for (const RecordedPiece *piece = pieces; piece < pieces + count; piece++) {
        if (!piece->takes) continue;
        const bool had_enough = piece->was_passed_since && 2 * piece->takes < piece->offers;
        append_recorded_rule(&candidate,
                             (TurnRule){piece->piece, PREFER_TAKE, had_enough ? rule_number(piece->owned) : 0,
                                        .from_turn = piece->was_passed_before ? rule_number(piece->first_taken) : 0});
    }
    sort_items(pieces, count, sizeof *pieces, was_played_sooner, NULL);
    for (const RecordedPiece *piece = pieces; piece < pieces + count; piece++) {
        if (piece->chances < LEAST_CHANCES) continue;
        if (!piece->plays) append_recorded_rule(&candidate, (TurnRule){piece->piece, PREFER_HOLD});
        if (piece->plays == piece->chances)
            append_recorded_rule(&candidate,
                                 (TurnRule){piece->piece, PREFER_PLAY, .per_turn = rule_number(piece->most_in_go)});
    }
    return candidate;
}

sand_result turn_strategy_of(Replay *replay, Problems *problems, JsonWriter *writer) {
    const Game *game = replay->game;
    const uint32_t words = game->words.entries.count;
    RecordedChoices recorded = {memory_new(NULL, words, sizeof(RecordedPiece)), .go = 1};
    State *state = state_new(game);
    sand_result result = recorded.pieces && state ? replay_seek(replay, 0, problems) : SAND_ERROR_MEMORY;
    if (result >= 0) result = state_copy(state, replay_state(replay));
    if (result >= 0) result = read_recorded_choices(&recorded, replay, state);
    if (result >= 0) {
        const TurnCandidate candidate = candidate_of_choices(recorded.pieces, words);
        StrategyRoom room;
        turn_strategy_write(game, &candidate_strategy(&candidate, game, 0, 0, &room)->turns, writer);
    }
    if (state) state_free(state);
    array_free(&game->allocator, &recorded.legal.raw);
    memory_free(NULL, recorded.pieces);
    return result;
}
