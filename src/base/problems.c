// Diagnostics: what is wrong with a document, and where.
#include "base/problems.h"

#include <stdio.h>
#include <string.h>

enum { MESSAGE_SIZE = 1024 }; // a message may quote text of any length

static bool same_problem(const Problem *a, const Problem *b) {
    bool same_place = a->source == b->source && a->at.line == b->at.line && a->at.column == b->at.column &&
                      (a->at.line != 0 || a->value == b->value);
    return same_place && a->stem == b->stem && memcmp(a->message, b->message, a->stem) == 0;
}

static uint32_t format_message(char message[MESSAGE_SIZE], const char *format, va_list arguments) {
    int length = vsnprintf(message, MESSAGE_SIZE, format, arguments);
    if (length < MESSAGE_SIZE) return length < 0 ? 0 : (uint32_t)length;
    uint32_t cut = MESSAGE_SIZE - sizeof "...";
    while (cut > 0 && ((unsigned char)message[cut] & 0xc0) == 0x80) cut--;
    memcpy(message + cut, "...", sizeof "...");
    return cut + 3;
}

static void report(Problems *problems, Problem problem, const char *format, va_list arguments) {
    if (!problem.warning && problems->errors < UINT32_MAX) problems->errors++;
    problems->kept_last = false;
    if (problems_full(problems)) {
        problems->dropped++;
        return;
    }
    char message[MESSAGE_SIZE];
    problem.stem = format_message(message, format, arguments);
    problem.message = message;
    EACH(const Problem, earlier, problems->list) {
        if (same_problem(earlier, &problem)) return;
    }
    problem.message = arena_text(&problems->arena, message, problem.stem);
    Problem *slot = problem.message ? ARRAY_PUSH(problems->arena.allocator, problems->list) : NULL;
    if (!slot) {
        problems->arena.failed = true;
        return;
    }
    *slot = problem;
    problems->kept_last = true;
}

static Problem problem_about(const Json *value, const char *code, bool about_key) {
    Problem problem = {.code = code, .value = value, .about_key = about_key};
    if (!value) return problem;
    problem.source = value->source;
    problem.at = about_key && value->key_at.line ? value->key_at : value->at;
    return problem;
}

bool problem_error(Problems *problems, const Json *value, const char *code, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report(problems, problem_about(value, code, false), format, arguments);
    va_end(arguments);
    return false;
}

bool problem_in_key(Problems *problems, const Json *member, const char *code, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report(problems, problem_about(member, code, true), format, arguments);
    va_end(arguments);
    return false;
}

bool problem_in_text(Problems *problems, uint32_t source, Position at, const char *code, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report(problems, (Problem){.code = code, .source = source, .at = at}, format, arguments);
    va_end(arguments);
    return false;
}

void problem_warning(Problems *problems, const Json *value, const char *code, const char *format, ...) {
    Problem problem = problem_about(value, code, false);
    problem.warning = true;
    va_list arguments;
    va_start(arguments, format);
    report(problems, problem, format, arguments);
    va_end(arguments);
}

void problem_hint(Problems *problems, const char *format, ...) {
    if (!problems->kept_last) return;
    char hint[MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    const uint32_t length = format_message(hint, format, arguments);
    va_end(arguments);
    Problem *last = &problems->list.items[problems->list.count - 1];
    size_t size = strlen(last->message) + length + sizeof "; ";
    char *message = arena_new(&problems->arena, size, 1);
    if (!message) return;
    snprintf(message, size, "%s; %s", last->message, hint);
    last->message = message;
}

void problem_suggest(Problems *problems, const Suggestion *suggestion) {
    if (suggestion->best) problem_hint(problems, "did you mean \"%s\"?", suggestion->best);
}

static void write_path_steps(JsonWriter *writer, const Json *value) {
    if (!value || !value->parent) return;
    write_path_steps(writer, value->parent);
    if (value->key) {
        json_write_string(writer, NULL, value->key);
    } else {
        json_write_int(writer, NULL, value->index);
    }
}

static void problem_write(const Problem *problem, JsonWriter *writer) {
    const Json *member = problem->about_key ? problem->value : NULL;
    json_begin_object(writer, NULL);
    json_write_string(writer, "code", problem->code);
    json_write_string(writer, "severity", problem->warning ? "warning" : "error");
    json_begin_array(writer, "path");
    write_path_steps(writer, member ? member->parent : problem->value);
    json_end_array(writer);
    if (member && member->key) json_write_string(writer, "key", member->key);
    if (problem->at.line) {
        json_write_int(writer, "line", problem->at.line);
        json_write_int(writer, "column", problem->at.column);
    }
    json_write_string(writer, "message", problem->message);
    json_end_object(writer);
}

void problems_write(const Problems *problems, JsonWriter *writer, const char *key) {
    json_begin_array(writer, key);
    EACH(const Problem, problem, problems->list) problem_write(problem, writer);
    json_end_array(writer);
}

void problems_free(Problems *problems) {
    array_free(problems->arena.allocator, &problems->list.raw);
    arena_free(&problems->arena);
    *problems = (Problems){.arena = problems->arena};
}
