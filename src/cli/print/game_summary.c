// Prints one game, for people or as JSON. What people read is drawn from the JSON, so it suits every ruleset.
#include "cli/print/game_summary.h"

#include "cli/print/charts.h"
#include "engine/play.h"
#include "engine/wire.h"
#include "lab/batch/driver.h"

#include <inttypes.h>
#include <string.h>

enum { REFUSALS_SHOWN = 10, ENTITIES_SHOWN = 24, ALIKE_SHOWN = 3, KIND_WIDTH = 17 };

uint64_t summary_events_wanted(const Options *options) {
    return GIVEN(options, JSON) && !GIVEN(options, EVENTS) ? 0 : EVERY_EVENT;
}

bool summary_open(GameSummary *summary, const Options *options, State *state) {
    *summary = (GameSummary){.options = options, .state = state, .viewer = SAND_ALL_SEEING};
    int32_t seats = state->game->ruleset->seat_count(state);
    if (GIVEN(options, SEAT)) summary->viewer = (int32_t)options->seat;
    if (summary->viewer >= seats)
        return complain("there is no seat %d: the level has %s, counted from 0", summary->viewer,
                        phrase_count((uint64_t)seats, "seat").text);
    if (!analyser_open(&summary->analyser, state->game, state->level)) return complain("out of memory");
    if (GIVEN(options, JSON) || GIVEN(options, SEAT) || !summary->analyser.analysis->describes_one_game) return true;
    summary->notes = arena_new(&summary->analyser.arena, 1, summary->analyser.notes_size);
    if (!summary->notes) return complain("out of memory");
    analyser_begin(&summary->analyser, summary->notes, state);
    return true;
}

void summary_close(GameSummary *summary) {
    analyser_close(&summary->analyser);
    array_free(NULL, &summary->refusals.raw);
}

static void note_refusal(GameSummary *summary, Event event) {
    if (!event_censor(summary->state, summary->viewer, &event) || summary->refusal_count++ >= REFUSALS_SHOWN) return;
    Event *slot = ARRAY_PUSH(NULL, summary->refusals);
    if (slot) *slot = event;
}

void summary_follow(GameSummary *summary) {
    uint32_t count;
    const Event *events = state_events(summary->state, &count);
    for (; summary->events_seen < count; summary->events_seen++) {
        const Event *event = &events[summary->events_seen];
        if (event->kind == EVENT_REJECTED) note_refusal(summary, *event);
        if (summary->notes && (summary->analyser.event_kinds >> event->kind & 1))
            analyser_take_events(&summary->analyser, summary->notes, event, 1);
    }
    if (GIVEN(summary->options, EVENTS)) return;
    state_clear_events(summary->state);
    summary->events_seen = 0;
}

static bool is_among(const char *key, const char *const *keys) {
    while (*keys && strcmp(*keys, key) != 0) keys++;
    return *keys != NULL;
}

static bool is_unlisted(const char *key, const char *const keys[UNLISTED_LIMIT]) {
    for (int index = 0; index < UNLISTED_LIMIT && keys[index]; index++)
        if (strcmp(keys[index], key) == 0) return true;
    return false;
}

static bool is_empty(const Json *value) {
    if (value->type == JSON_ARRAY || value->type == JSON_OBJECT) return value->count == 0;
    return value->type == JSON_NULL || value->type == JSON_FALSE || (value->type == JSON_STRING && !*value->text);
}

// A run's battles are shown as they would be alone.
static const Analysis *listing_of(const GameSummary *summary) {
    return analysis_of(base_ruleset(summary->state->game->ruleset));
}

// A map with one text, such as (template jab), is shown as that text; NULL for any other value.
static const char *sole_text(const Json *value) {
    return value->type == JSON_OBJECT && value->count == 1 ? json_string(value->items[0]) : NULL;
}

// How many items from that one on have the same sole text; 1 if it has none.
static uint32_t count_repeats(const Json *list, uint32_t first) {
    const char *text = sole_text(list->items[first]);
    uint32_t end = first + 1;
    while (text && end < list->count && sole_text(list->items[end]) && !strcmp(sole_text(list->items[end]), text))
        end++;
    return end - first;
}

static void print_value(Buffer *out, const Json *value) {
    if (value->type != JSON_ARRAY && value->type != JSON_OBJECT) {
        bool has_text = value->type == JSON_NUMBER || value->type == JSON_STRING;
        buffer_print(out, has_text ? value->text : value->type == JSON_TRUE ? "yes" : "no");
        return;
    }
    bool is_map = value->type == JSON_OBJECT;
    buffer_print(out, is_map ? "(" : "[");
    for (uint32_t index = 0; index < value->count; index++) {
        buffer_printf(out, "%s%s%s", index ? ", " : "", is_map ? value->items[index]->key : "", is_map ? " " : "");
        if (is_map || !sole_text(value->items[index])) {
            print_value(out, value->items[index]);
            continue;
        }
        const uint32_t repeats = count_repeats(value, index);
        if (repeats > 1) buffer_printf(out, "%u ", repeats);
        buffer_print(out, sole_text(value->items[index]));
        index += repeats - 1;
    }
    buffer_print(out, is_map ? ")" : "]");
}

// Prints "key value" for each member that is not left out, wrapping at `indent` unless that is 0. Ends the line.
static void print_members(const GameSummary *summary, const Json *object, const char *const *left_out, int column,
                          int indent) {
    Buffer text = {0};
    for (uint32_t index = 0; index < object->count; index++) {
        const Json *member = object->items[index];
        if (is_empty(member) || is_among(member->key, left_out)) continue;
        if (is_unlisted(member->key, listing_of(summary)->unlisted_members)) continue;
        buffer_clear(&text);
        print_value(&text, member);
        int width = text_width(member->key) + text_width(buffer_text(&text)) + 3;
        if (indent && column > indent && column + width > terminal_width()) {
            say(PLAIN, "\n");
            say_repeated(PLAIN, indent - 2, " ");
            column = indent - 2;
        }
        say(FAINT, "  %s ", member->key);
        if (indent && column + width > terminal_width())
            say_wrapped(PLAIN, column + text_width(member->key) + 3, indent + 2, buffer_text(&text));
        else
            say(PLAIN, "%s", buffer_text(&text));
        column += width;
    }
    say(PLAIN, "\n");
    buffer_free(&text);
}

static const char *text_of(const Json *object, const char *key) {
    const Json *value = json_get(object, key);
    return json_is(value, JSON_NUMBER) || json_is(value, JSON_STRING) ? value->text : "";
}

static void print_party(const Json *event, const char *lead, const char *template_key, const char *id_key) {
    if (!*text_of(event, template_key) && !*text_of(event, id_key)) return;
    say(PLAIN, "  %s%s", lead, text_of(event, template_key));
    if (*text_of(event, id_key)) say(FAINT, "#%s", text_of(event, id_key));
}

static void print_event(const GameSummary *summary, const Event *event) {
    static const char *const SAID[] = {"event", "tick", "turn", "entity", "template", "other", "other_template", NULL};
    Buffer text = {0};
    Problems problems = {0};
    event_write(summary->state->game, event, &(JsonWriter){.out = &text}, NULL);
    const Json *json = json_parse(&problems.arena, buffer_text(&text), text.size, 0, &problems);
    if (json) {
        say(FAINT, "  %s %5" PRId64 "  ", summary->state->game->ruleset->real_time ? "tick" : "turn", event->time);
        say_left(event->kind == EVENT_REJECTED ? BAD : ACCENT, KIND_WIDTH, text_of(json, "event"));
        print_party(json, "", "template", "entity");
        print_party(json, event->kind == EVENT_DAMAGED || event->kind == EVENT_DIED ? "by " : "other ",
                    "other_template", "other");
        print_members(summary, json, SAID, 0, 0);
    }
    problems_free(&problems);
    buffer_free(&text);
}

static void print_events(const GameSummary *summary) {
    uint32_t count;
    const Event *events = state_events(summary->state, &count);
    for (uint32_t index = 0; index < count && !ferror(stdout); index++) {
        Event event = events[index];
        if (event_censor(summary->state, summary->viewer, &event)) print_event(summary, &event);
    }
    if (count) say(PLAIN, "\n");
}

static void print_refusals(const GameSummary *summary) {
    if (!summary->refusal_count || GIVEN(summary->options, EVENTS)) return;
    say(PLAIN, "\n");
    EACH(const Event, event, summary->refusals) print_event(summary, event);
    if (summary->refusal_count > REFUSALS_SHOWN)
        say(FAINT, "  and %s\n", phrase_count(summary->refusal_count - REFUSALS_SHOWN, "more refusal").text);
}

static void print_headline(const GameSummary *summary, const Json *view) {
    const State *state = summary->state;
    say(BOLD, "%s  ", state->level->id);
    say(state->outcome == SAND_VICTORY  ? GOOD
        : state->outcome == SAND_DEFEAT ? BAD
                                        : NOTABLE,
        "%s", state->outcome == SAND_PLAYING ? "still playing" : outcome_name(state->outcome));
    if (state->game->ruleset->real_time) {
        int64_t seconds = state->time / state->game->tick_rate;
        say(PLAIN, " at %" PRId64 ":%02" PRId64 " (tick %" PRId64 ")", seconds / 60, seconds % 60, state->time);
    } else {
        say(PLAIN, " in turn %" PRId64, state->time);
    }
    if (json_get(view, "hash")) say(FAINT, "  seed %" PRIu64 "  hash %s", state->seed, text_of(view, "hash"));
    say(PLAIN, "\n");
}

// A crowd is shown by its first few.
static bool is_one_of_many(const Json *const *shown, uint32_t count, const char *name) {
    uint32_t alike = 0;
    for (uint32_t index = 0; index < count; index++) alike += strcmp(text_of(shown[index], "template"), name) == 0;
    return alike >= ALIKE_SHOWN;
}

static void print_entities(const GameSummary *summary, const Json *entities) {
    static const char *const SAID[] = {"id", "template", "previous_position", "facing", NULL};
    const Json *printed[ENTITIES_SHOWN];
    uint32_t shown = 0, count = entities ? entities->count : 0;
    if (count) say(PLAIN, "\n");
    for (uint32_t index = 0; index < count && shown < ENTITIES_SHOWN; index++) {
        const Json *entity = entities->items[index];
        const char *zone = text_of(entity, "zone"), *name = text_of(entity, "template"), *id = text_of(entity, "id");
        if (is_unlisted(zone, listing_of(summary)->unlisted_zones) || is_one_of_many(printed, shown, name)) continue;
        int width = 3 + text_width(name) + text_width(id);
        say(PLAIN, "  %s", name);
        say(FAINT, "#%s", id);
        say_repeated(PLAIN, KIND_WIDTH - width, " ");
        print_members(summary, entity, SAID, (int)int_max(width, KIND_WIDTH), KIND_WIDTH + 2);
        printed[shown++] = entity;
    }
    if (shown < count) say(FAINT, "  and %u more in --json\n", count - shown);
}

static void print_charts(GameSummary *summary) {
    void *tally = summary->notes ? arena_new(&summary->analyser.arena, 1, summary->analyser.tally_size) : NULL;
    if (!tally) return;
    GameResult result = analyser_end(&summary->analyser, summary->notes, summary->state, 0);
    Totals totals = {0};
    Report report = {0};
    analyser_fold(&summary->analyser, &totals, tally, &(SeedGroup){1, {&result}, {summary->notes}});
    analyser_report(&summary->analyser, &totals, tally, &report);
    if (!report.arena.failed) {
        draw_series(&report);
        draw_tables(&report);
    }
    report_free(&report);
}

static bool print_for_people(GameSummary *summary, const Buffer *text) {
    static const char *const SAID[] = {"outcome", "hash", "seed", "level", "tick", "turn", "entities", "run", NULL};
    Problems problems = {0};
    const Json *view = json_get(json_parse(&problems.arena, buffer_text(text), text->size, 0, &problems), "state");
    if (view) {
        if (GIVEN(summary->options, EVENTS)) print_events(summary);
        print_headline(summary, view);
        if (json_get(view, "run")) print_members(summary, json_get(view, "run"), (const char *[]){NULL}, 0, 2);
        if (json_get(view, "run")) say(PLAIN, "\n");
        print_members(summary, view, SAID, 0, 2);
        print_charts(summary);
        print_entities(summary, json_get(view, "entities"));
        print_refusals(summary);
    }
    problems_free(&problems);
    return view || complain("the state is too large to print; try --json");
}

bool summary_print(GameSummary *summary) {
    summary_follow(summary);
    bool json = GIVEN(summary->options, JSON), done = true;
    Buffer text = {0};
    result_write(summary->state, summary->viewer, json && GIVEN(summary->options, EVENTS), &(JsonWriter){.out = &text});
    if (json)
        say_document(&text);
    else
        done = print_for_people(summary, &text);
    buffer_free(&text);
    return done;
}
