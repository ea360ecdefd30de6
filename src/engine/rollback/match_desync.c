// Comparing a match with a peer's, and finding the tick, the stage and the field at which they differ.
#include "engine/rollback/match.h"

#include "engine/api/api.h"
#include "engine/play.h"
#include "engine/storage/envelope.h"
#include "engine/storage/snapshot.h"

// The match stops, so that the ticks around the fault stay in its history.
void match_note_desync(Match *match, int64_t tick) {
    if (match->desync_tick < 0 || tick < match->desync_tick) match->desync_tick = tick;
    if (!match->error) match->error = SAND_ERROR_DESYNC;
}

static sand_result history_status(const Match *match) {
    if (!match) return SAND_ERROR_ARGUMENT;
    return match->error == SAND_ERROR_DESYNC ? SAND_OK : match->error;
}

sand_result sand_match_hash(sand_match *match, uint32_t tick, uint64_t *out) {
    sand_result result = out ? history_status(match) : SAND_ERROR_ARGUMENT;
    if (result < 0) return result;
    if (!match_past(match, tick)) return SAND_ERROR_NOT_FOUND;
    *out = state_hash(match_past(match, tick)->state);
    return SAND_OK;
}

sand_result sand_match_compare(sand_match *match, uint32_t tick, uint64_t hash) {
    uint64_t ours;
    sand_result result = sand_match_hash(match, tick, &ours);
    if (result >= 0 && ours != hash) {
        match_note_desync(match, tick);
        return SAND_ERROR_DESYNC;
    }
    if (result != SAND_ERROR_NOT_FOUND || tick <= match->confirmed_tick) return result;
    if (tick > match->confirmed_tick + match->frame_count) return SAND_ERROR_LIMIT;
    MatchFrame *frame = match_frame(match, tick - 1);
    // If two peers sent different hashes for one tick, at least one of them differs from ours.
    if (frame->has_their_hash && frame->their_hash != hash) {
        match_note_desync(match, tick);
        return SAND_ERROR_DESYNC;
    }
    frame->their_hash = hash;
    frame->has_their_hash = true;
    return SAND_OK;
}

typedef struct Tracing {
    JsonWriter *writer;
    State *state, *copy;
} Tracing;

// Saving a state brings its lazy fields up to date, which would disturb one in mid-tick. So a copy is saved.
static void trace_stage(void *context, sand_index index, const char *name) {
    (void)index;
    Tracing *tracing = context;
    if (state_copy(tracing->copy, tracing->state) < 0) {
        tracing->writer->out->failed = true;
        return;
    }
    json_begin_object(tracing->writer, NULL);
    json_write_string(tracing->writer, "stage", name);
    json_begin_object(tracing->writer, "after");
    state_write_stored(tracing->copy, tracing->writer);
    json_end_object(tracing->writer);
    json_end_object(tracing->writer);
}

// Plays the tick again from the one before it. The last entry is the state as it really was, with no stage.
static void trace_tick(const Match *match, int64_t tick, JsonWriter *writer) {
    const struct MatchPast *before = match_past(match, tick - 1), *after = match_past(match, tick);
    Tracing tracing = {writer, state_new(match->game), state_new(match->game)};
    State *again = tracing.state;
    if (!again || !tracing.copy || (before && state_copy(again, before->state) < 0)) writer->out->failed = true;
    if (before && !writer->out->failed) {
        EACH(const Command, command, after->commands) state_send(again, command);
        trace_stage(&tracing, 0, "input");
        again->observer = trace_stage;
        again->observer_context = &tracing;
        state_step(again, 1);
    }
    tracing.state = after->state;
    if (!writer->out->failed) trace_stage(&tracing, 0, NULL);
    state_free(again);
    state_free(tracing.copy);
}

sand_result sand_match_trace(sand_match *match, uint32_t tick, sand_buffer *out) {
    sand_result result = out ? history_status(match) : SAND_ERROR_ARGUMENT;
    if (result < 0) return result;
    if (!match_past(match, tick)) return SAND_ERROR_NOT_FOUND;
    JsonWriter writer = envelope_begin(out, "trace", match->game);
    json_write_int(&writer, "oldest", match_oldest(match));
    json_begin_array(&writer, "hashes");
    for (int64_t at = match_oldest(match); at <= match->confirmed_tick; at++)
        json_write_hash(&writer, NULL, state_hash(match_past(match, at)->state));
    json_end_array(&writer);
    json_write_int(&writer, "tick", tick);
    json_begin_array(&writer, "stages");
    trace_tick(match, tick, &writer);
    json_end_array(&writer);
    return envelope_end(&writer);
}

// The first tick that both keep and disagree on, or -1. `certain` says that they agree on the one before.
static int64_t first_difference(Match *match, const Json *trace, bool *certain) {
    const Json *hashes = json_get(trace, "hashes");
    uint64_t oldest = 0, theirs;
    *certain = false;
    if (!json_unsigned(json_get(trace, "oldest"), &oldest) || oldest > INT32_MAX) return -1;
    for (uint32_t i = 0; hash_read(json_at(hashes, i), &theirs); i++) {
        int64_t tick = (int64_t)oldest + i;
        if (!match_past(match, tick)) continue;
        *certain |= tick == match->first_tick;
        if (state_hash(match_past(match, tick)->state) != theirs) return tick;
        *certain = true;
    }
    return -1;
}

static void write_first_field(const Json *ours, const Json *theirs, JsonWriter *writer) {
    Buffer field = {.allocator = writer->out->allocator};
    for (uint32_t i = 0; i < ours->count && !field.size; i++) {
        const Json *stage = json_get(ours->items[i], "stage");
        bool last = i + 1 == ours->count;
        const Json *other = json_at(theirs, last && json_is(theirs, JSON_ARRAY) ? theirs->count - 1 : i);
        if (!other || !json_equal(stage, json_get(other, "stage"))) continue;
        if (!stored_difference(json_get(ours->items[i], "after"), json_get(other, "after"), &field)) continue;
        if (!last) json_write_string(writer, "stage", stage->text);
        json_write_string(writer, "field", buffer_text(&field));
    }
    writer->out->failed |= field.failed;
    buffer_free(&field);
}

static sand_result write_location(Match *match, const Json *theirs, Problems *problems, Buffer *out) {
    bool certain;
    int64_t tick = first_difference(match, theirs, &certain);
    uint64_t traced;
    const Json *ours = NULL;
    if (tick >= 0 && json_unsigned(json_get(theirs, "tick"), &traced) && traced == (uint64_t)tick) {
        sand_result result = sand_match_trace(match, (uint32_t)tick, out);
        if (result >= 0) result = envelope_open("trace", out->data, out->size, problems, &ours);
        if (result < 0) return result;
    }
    buffer_clear(out);
    JsonWriter writer = {.out = out};
    json_begin_object(&writer, NULL);
    if (tick >= 0) json_write_int(&writer, "tick", tick);
    if (tick >= 0 && !certain) json_write_bool(&writer, "or_earlier", true);
    if (ours) write_first_field(json_get(ours, "stages"), json_get(theirs, "stages"), &writer);
    json_end_object(&writer);
    return out->failed ? SAND_ERROR_MEMORY : tick >= 0;
}

sand_result sand_match_locate(sand_match *match, const void *trace, size_t size, sand_buffer *out) {
    sand_result result = trace && out ? history_status(match) : SAND_ERROR_ARGUMENT;
    if (result < 0) return result;
    Problems problems = api_problems(&match->game->allocator);
    const Json *theirs;
    result = envelope_open("trace", trace, size, &problems, &theirs);
    uint32_t revision = 0;
    if (result >= 0) result = envelope_revision(theirs, match->game->ruleset, &problems, &revision);
    if (result >= 0 && revision != match->game->revision) {
        problem_error(&problems, NULL, "other_revision", "the peer plays by revision %u of the rules, and not %u",
                      (unsigned)revision, (unsigned)match->game->revision);
        result = SAND_ERROR_VERSION;
    }
    if (result >= 0 && !envelope_is_of(theirs, match->game)) result = SAND_ERROR_WRONG_GAME;
    if (result >= 0) result = write_location(match, theirs, &problems, out);
    return api_finish(result, &problems, result < 0 ? out : NULL);
}
