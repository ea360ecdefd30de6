// A study's request, read by field tables. Each kind of study has a struct that starts with a StudyRequest, and a
// Shape whose base is study_request_shape.
//
// A problem with the code "bad_request" names a request's member in backquotes, as `games`, so that the command can
// spell it as its option.
#ifndef SAND_LAB_STUDIES_REQUEST_H
#define SAND_LAB_STUDIES_REQUEST_H
#include "base/loader.h"

#define NO_TOLERANCE NUM(-1)
#define USUAL_TOLERANCE 0.02

typedef struct StudyRequest {
    const char *study;
    Texts levels, bots, variants, edits;
    uint64_t seed;
    uint64_t games;     // 0 leaves it to the study
    const char *script; // as JSON: a path, or a list of commands
    const char *out;
    bool resume;
    int32_t player; // an AimedPlayer; only some studies have the field
} StudyRequest;

extern const Shape study_request_shape;
extern const char *const player_names[];

#define PLAYER_FIELD                                                                                                 \
    {                                                                                                                \
        "player", FIELD_CHOICE, AT(StudyRequest, player), "Whom to judge by: the bots, or the best strategy found.", \
            .choices = player_names                                                                                  \
    }

struct sand_study;

// A kind of study. To add one, define it in a file of its own and list it in request.c.
typedef struct StudyType {
    const char *name;
    const Shape *shape;
    // Plays, and writes its members of the report. False after a problem or after study_check has failed.
    bool (*run)(struct sand_study *study);
} StudyType;

extern const StudyType playtest_study, compare_study, sweep_study, tune_study, train_study, decks_study;

// Reads a request into the arena of `problems`. NULL after a problem.
const StudyRequest *request_read(const Json *value, Problems *problems, const StudyType **type);

bool request_refuse(Problems *problems, const char *format, ...) PRINTF_LIKE(2); // adds a problem, and returns false

#endif
