// The members that every request has, and the kinds of study.
#include "lab/studies/request.h"

#define MOST_GAMES INT64_C(1000000000000)

static const StudyType *const STUDY_TYPES[] = {&playtest_study, &compare_study, &sweep_study,
                                               &tune_study,     &train_study,   &decks_study};

const char *const player_names[] = {"typical", "best", NULL};

static const Field REQUEST_FIELDS[] = {
    {"study", FIELD_TEXT, AT(StudyRequest, study), "The kind of study.", FIELD_REQUIRED},
    {"levels", FIELD_LIST, AT(StudyRequest, levels), "The levels to play; by default all.", ITEMS(Text, FIELD_TEXT)},
    {"bots", FIELD_LIST, AT(StudyRequest, bots), "A bot for each seat, or one for all.", ITEMS(Text, FIELD_TEXT)},
    {"variants", FIELD_LIST, AT(StudyRequest, variants), "Variants to apply, in order.", ITEMS(Text, FIELD_TEXT)},
    {"edits", FIELD_LIST, AT(StudyRequest, edits), "Edits to make after the variants.", ITEMS(Text, FIELD_TEXT)},
    {"seed", FIELD_UNSIGNED, AT(StudyRequest, seed), "The seed of the first game.", .initial = 1},
    {"games", FIELD_UNSIGNED, AT(StudyRequest, games), "Games for each level.", .min = 1, .max = MOST_GAMES},
    {"script", FIELD_JSON, AT(StudyRequest, script), "Commands to send: a list, or the path of a file that holds one."},
    {"out", FIELD_TEXT, AT(StudyRequest, out), "A folder for the report and a checkpoint.", FIELD_UNHASHED},
    {"resume", FIELD_BOOL, AT(StudyRequest, resume), "Go on from the checkpoint in that folder.", FIELD_UNHASHED},
};

const Shape study_request_shape = {"request", "What every study is asked.", SHAPE_OF(StudyRequest, REQUEST_FIELDS)};

bool request_refuse(Problems *problems, const char *format, ...) {
    Buffer message = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&message, format, arguments);
    va_end(arguments);
    problem_error(problems, NULL, "bad_request", "%s", buffer_text(&message));
    buffer_free(&message);
    return false;
}

static const StudyType *find_study_type(const Json *request, Problems *problems) {
    const Json *named = json_get(request, "study");
    Suggestion suggestion = {.typed = json_string(named) ? json_string(named) : ""};
    for (size_t index = 0; index < COUNT_OF(STUDY_TYPES); index++)
        if (text_equals_any_case(STUDY_TYPES[index]->name, suggestion.typed)) return STUDY_TYPES[index];
    Buffer names = {0};
    for (size_t index = 0; index < COUNT_OF(STUDY_TYPES); index++) {
        suggestion_offer(&suggestion, STUDY_TYPES[index]->name);
        buffer_printf(&names, "%s%s", index ? ", " : "", STUDY_TYPES[index]->name);
    }
    problem_error(problems, named, "bad_request", "a request is a map whose \"study\" is one of %s",
                  buffer_text(&names));
    problem_suggest(problems, &suggestion);
    buffer_free(&names);
    return NULL;
}

const StudyRequest *request_read(const Json *value, Problems *problems, const StudyType **type) {
    *type = find_study_type(value, problems);
    if (!*type) return NULL;
    StudyRequest *request = arena_new(&problems->arena, 1, (*type)->shape->size);
    Loader loader = {.arena = &problems->arena, .scratch = &problems->arena, .problems = problems, .root = value};
    if (!request || !load_struct(&loader, (*type)->shape, value, request)) return NULL;
    if (request->out && !*request->out) request_refuse(problems, "`out` needs the name of a folder");
    if (request->resume && !request->out) request_refuse(problems, "`resume` needs the `out` of the run to continue");
    return problems->errors ? NULL : request;
}
