// Prints one game, for people or as JSON. What people read is drawn from the JSON, so it suits every ruleset.
#include "cli/account.h"

#include "cli/charts.h"
#include "engine/play.h"
#include "engine/wire.h"
#include "lab/batch/driver.h"

#include <inttypes.h>
#include <string.h>

enum { REFUSALS_SHOWN = 10, ENTITIES_SHOWN = 24, ALIKE_SHOWN = 3, KIND_WIDTH = 17 };

uint64_t account_events_wanted(const Options *options) {
    return GIVEN(options, JSON) && !GIVEN(options, EVENTS) ? 0 : EVERY_EVENT;
}

bool account_open(Account *account, const Options *options, State *state) {
    *account = (Account){.options = options, .state = state, .viewer = SAND_ALL_SEEING};
    int32_t seats = state->game->ruleset->seat_count(state);
    if (GIVEN(options, SEAT)) account->viewer = (int32_t)options->seat;
    if (account->viewer >= seats)
        return complain("there is no seat %d: the level has %s, counted from 0", account->viewer,
                        phrase_count((uint64_t)seats, "seat").text);
    if (!watch_open(&account->watch, state->game, state->level)) return complain("out of memory");
    if (GIVEN(options, JSON) || GIVEN(options, SEAT) || !account->watch.observer->describes_one_game) return true;
    account->notes = arena_new(&account->watch.arena, 1, account->watch.notes_size);
    if (!account->notes) return complain("out of memory");
    watch_begin(&account->watch, account->notes, state);
    return true;
}

void account_close(Account *account) {
    watch_close(&account->watch);
    array_free(NULL, &account->refusals.raw);
}

static void note_refusal(Account *account, Event event) {
    if (!event_censor(account->state, account->viewer, &event) || account->refusal_count++ >= REFUSALS_SHOWN) return;
    Event *slot = ARRAY_PUSH(NULL, account->refusals);
    if (slot) *slot = event;
}

void account_follow(Account *account) {
    uint32_t count;
    const Event *events = state_events(account->state, &count);
    for (; account->events_seen < count; account->events_seen++) {
        const Event *event = &events[account->events_seen];
        if (event->kind == EVENT_REJECTED) note_refusal(account, *event);
        if (account->notes && (account->watch.heard >> event->kind & 1))
            watch_hear(&account->watch, account->notes, event, 1);
    }
    if (GIVEN(account->options, EVENTS)) return;
    state_clear_events(account->state);
    account->events_seen = 0;
}

static bool is_among(const char *key, const char *const *keys) {
    while (*keys && strcmp(*keys, key) != 0) keys++;
    return *keys != NULL;
}

static bool is_empty(const Json *value) {
    if (value->type == JSON_ARRAY || value->type == JSON_OBJECT) return value->count == 0;
    return value->type == JSON_NULL || value->type == JSON_FALSE;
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
        print_value(out, value->items[index]);
    }
    buffer_print(out, is_map ? ")" : "]");
}

// Prints "key value" for each member that is not left out, wrapping at `indent` unless that is 0. Ends the line.
static void print_members(const Json *object, const char *const *left_out, int column, int indent) {
    Buffer text = {0};
    for (uint32_t index = 0; index < object->count; index++) {
        const Json *member = object->items[index];
        if (is_empty(member) || is_among(member->key, left_out)) continue;
        buffer_clear(&text);
        print_value(&text, member);
        int width = text_width(member->key) + text_width(buffer_text(&text)) + 3;
        if (indent && column > indent && column + width > terminal_width()) {
            say(PLAIN, "\n");
            say_repeated(PLAIN, indent - 2, " ");
            column = indent - 2;
        }
        say(FAINT, "  %s ", member->key);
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

static void print_event(const Account *account, const Event *event) {
    static const char *const SAID[] = {"event", "tick", "turn", "entity", "template", "other", "other_template", NULL};
    Buffer text = {0};
    Problems problems = {0};
    event_write(account->state->game, event, &(JsonWriter){.out = &text}, NULL);
    const Json *json = json_parse(&problems.arena, buffer_text(&text), text.size, 0, &problems);
    if (json) {
        say(FAINT, "  %s %5" PRId64 "  ", account->state->game->ruleset->real_time ? "tick" : "turn", event->time);
        say_left(event->kind == EVENT_REJECTED ? BAD : ACCENT, KIND_WIDTH, text_of(json, "event"));
        print_party(json, "", "template", "entity");
        print_party(json, event->kind == EVENT_DAMAGED || event->kind == EVENT_DIED ? "by " : "and ", "other_template",
                    "other");
        print_members(json, SAID, 0, 0);
    }
    problems_free(&problems);
    buffer_free(&text);
}

static void print_events(const Account *account) {
    uint32_t count;
    const Event *events = state_events(account->state, &count);
    for (uint32_t index = 0; index < count && !ferror(stdout); index++) {
        Event event = events[index];
        if (event_censor(account->state, account->viewer, &event)) print_event(account, &event);
    }
    if (count) say(PLAIN, "\n");
}

static void print_refusals(const Account *account) {
    if (!account->refusal_count || GIVEN(account->options, EVENTS)) return;
    say(PLAIN, "\n");
    EACH(const Event, event, account->refusals) print_event(account, event);
    if (account->refusal_count > REFUSALS_SHOWN)
        say(FAINT, "  and %s\n", phrase_count(account->refusal_count - REFUSALS_SHOWN, "more refusal").text);
}

static void print_headline(const Account *account, const Json *view) {
    const State *state = account->state;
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

static void print_entities(const Json *entities) {
    static const char *const SAID[] = {"id", "template", "previous_position", "facing", "role", NULL};
    const Json *printed[ENTITIES_SHOWN];
    uint32_t shown = 0, count = entities ? entities->count : 0;
    if (count) say(PLAIN, "\n");
    for (uint32_t index = 0; index < count && shown < ENTITIES_SHOWN; index++) {
        const Json *entity = entities->items[index];
        const char *zone = text_of(entity, "zone"), *name = text_of(entity, "template"), *id = text_of(entity, "id");
        if (strcmp(zone, "deck") == 0 || strcmp(zone, "discard") == 0 || is_one_of_many(printed, shown, name)) continue;
        int width = 3 + text_width(name) + text_width(id);
        say(PLAIN, "  %s", name);
        say(FAINT, "#%s", id);
        say_repeated(PLAIN, KIND_WIDTH - width, " ");
        print_members(entity, SAID, (int)int_max(width, KIND_WIDTH), KIND_WIDTH + 2);
        printed[shown++] = entity;
    }
    if (shown < count) say(FAINT, "  and %u more in --json\n", count - shown);
}

static void print_charts(Account *account) {
    void *tally = account->notes ? arena_new(&account->watch.arena, 1, account->watch.tally_size) : NULL;
    if (!tally) return;
    GameResult result = watch_end(&account->watch, account->notes, account->state, 0);
    Totals totals = {0};
    Report report = {0};
    watch_fold(&account->watch, &totals, tally, &(Unit){1, {&result}, {account->notes}});
    watch_report(&account->watch, &totals, tally, &report);
    if (!report.arena.failed) {
        draw_series(&report);
        draw_tables(&report);
    }
    report_free(&report);
}

static bool print_for_people(Account *account, const Buffer *text) {
    static const char *const SAID[] = {"outcome", "hash", "seed", "level", "tick", "turn", "entities", "paths", NULL};
    Problems problems = {0};
    const Json *view = json_get(json_parse(&problems.arena, buffer_text(text), text->size, 0, &problems), "state");
    if (view) {
        if (GIVEN(account->options, EVENTS)) print_events(account);
        print_headline(account, view);
        print_members(view, SAID, 0, 2);
        print_charts(account);
        print_entities(json_get(view, "entities"));
        print_refusals(account);
    }
    problems_free(&problems);
    return view || complain("the state is too large to print; try --json");
}

bool account_print(Account *account) {
    account_follow(account);
    bool json = GIVEN(account->options, JSON), done = true;
    Buffer text = {0};
    result_write(account->state, account->viewer, json && GIVEN(account->options, EVENTS), &(JsonWriter){.out = &text});
    if (json)
        say_document(&text);
    else
        done = print_for_people(account, &text);
    buffer_free(&text);
    return done;
}
