// Commands to and from JSON.
#include "engine/wire.h"

#include "base/codec.h"

enum { SUGGESTED_NAMES = 100 }; // each suggestion looks at every word in the game

static const Field whole_field = {.type = FIELD_INT, .size = sizeof(int32_t), .min = INT32_MIN};
static const Field id_field = {.type = FIELD_UNSIGNED, .size = sizeof(Id)};
static const Field tick_field = {.type = FIELD_INT, .size = sizeof(int64_t)};
static const Field point_field = {.type = FIELD_POINT, .size = sizeof(Point), .min = -NUM_LIMIT, .max = NUM_LIMIT};
static const Field cell_field = {.type = FIELD_CELL, .size = sizeof(Cell), .min = INT32_MIN};

static Word find_name(const Words *words, const Argument *argument, const char *text) {
    int32_t choice = argument->choices ? choice_find(argument->choices, text) : 0;
    Word word = choice < 0 ? 0 : words_find(words, argument->choices ? argument->choices[choice] : text);
    return word ? word : WORD_UNKNOWN;
}

static bool read_name(Loader *loader, const Argument *argument, const Json *value, Word *out) {
    if (value->type != JSON_STRING) return loader_wrong_type(loader, value, "a name");
    const Words *words = loader->words;
    *out = find_name(words, argument, value->text);
    if (*out != WORD_UNKNOWN || words_find(words, value->text) == WORD_UNKNOWN) return true;
    problem_warning(loader->problems, value, "unknown_name", "the game has no \"%.200s\", so this will be refused",
                    value->text);
    if (loader->problems->list.count > SUGGESTED_NAMES) return true;
    Suggestion suggestion = {.typed = value->text};
    for (const char *const *choice = argument->choices; choice && *choice; choice++)
        suggestion_offer(&suggestion, *choice);
    for (Word word = FIRST_CONTENT_WORD; !argument->choices && word < words->entries.count; word++)
        suggestion_offer(&suggestion, words_text(words, word));
    problem_suggest(loader->problems, &suggestion);
    return true;
}

static bool read_entity(Loader *loader, const Argument *argument, const Json *value, Id *id, Word *name) {
    Num number;
    if (json_num(value, &number)) return load_scalar(loader, &id_field, value, id);
    if (value->type != JSON_STRING) return loader_wrong_type(loader, value, "an entity's id or a template's name");
    return read_name(loader, argument, value, name);
}

static bool read_argument(Loader *loader, const Argument *argument, const Json *value, Command *command) {
    Point point = {0, 0};
    Cell cell = {0, 0};
    bool ok = false;
    switch (argument->type) {
    case ARGUMENT_ENTITY: return read_entity(loader, argument, value, &command->entity, &command->entity_name);
    case ARGUMENT_TARGET: return read_entity(loader, argument, value, &command->target, &command->target_name);
    case ARGUMENT_NAME: return read_name(loader, argument, value, &command->name);
    case ARGUMENT_INDEX:
        command->flags |= SAND_HAS_INDEX;
        return load_scalar(loader, &whole_field, value, &command->index);
    case ARGUMENT_POINT:
        ok = load_scalar(loader, &point_field, value, &point);
        command->flags |= SAND_HAS_POINT;
        command->x = point.x;
        command->y = point.y;
        break;
    case ARGUMENT_CELL:
        ok = load_scalar(loader, &cell_field, value, &cell);
        command->flags |= SAND_HAS_CELL;
        command->column = cell.column;
        command->row = cell.row;
        break;
    }
    return ok;
}

static const CommandKind *read_kind(Loader *loader, const Ruleset *ruleset, const Json *value) {
    const Json *named = json_get(value, "do");
    if (!json_string(named)) {
        problem_error(loader->problems, named ? named : value, "missing_field",
                      "a command is a map that names its kind, such as {do: %s}", ruleset->commands.items[0].name);
        return NULL;
    }
    Suggestion suggestion = {.typed = named->text};
    EACH(const CommandKind, kind, ruleset->commands)
        if (text_equals_any_case(kind->name, named->text)) return kind;
    EACH(const CommandKind, kind, ruleset->commands) suggestion_offer(&suggestion, kind->name);
    problem_error(loader->problems, named, "unknown_command", "unknown command \"%.200s\"", named->text);
    problem_suggest(loader->problems, &suggestion);
    return NULL;
}

static bool read_member(Loader *loader, const CommandKind *kind, const Json *member, Command *command, int64_t *tick) {
    const Json *given = member->type == JSON_NULL ? NULL : member;
    if (!strcmp(member->key, "do")) return true;
    if (tick && !strcmp(member->key, "tick")) return load_scalar(loader, &tick_field, given, tick);
    if (!strcmp(member->key, "seat")) {
        if (given) command->flags |= SAND_HAS_SEAT;
        return load_scalar(loader, &whole_field, given, &command->seat);
    }
    EACH(const Argument, argument, arguments_of(kind->arguments))
        if (!strcmp(member->key, argument->key)) return !given || read_argument(loader, argument, given, command);
    Suggestion suggestion = {.typed = member->key};
    EACH(const Argument, argument, arguments_of(kind->arguments)) suggestion_offer(&suggestion, argument->key);
    suggestion_offer(&suggestion, "seat");
    if (tick) suggestion_offer(&suggestion, "tick");
    problem_in_key(loader->problems, member, "unknown_field", "unknown field \"%.200s\" for %s", member->key,
                   kind->name);
    problem_suggest(loader->problems, &suggestion);
    return false;
}

bool command_read_stored(const Game *game, const Json *value, Problems *problems, Command *out, int64_t *tick) {
    Loader loader = {.arena = &problems->arena,
                     .scratch = &problems->arena,
                     .words = (Words *)&game->words,
                     .frozen = true,
                     .problems = problems};
    *out = (Command){0};
    if (tick) *tick = 0;
    const CommandKind *kind = read_kind(&loader, game->ruleset, value);
    if (!kind) return false;
    out->kind = FIRST_COMMAND + (Word)(kind - game->ruleset->commands.items);
    bool ok = true;
    for (uint32_t i = 0; i < value->count; i++) ok &= read_member(&loader, kind, value->items[i], out, tick);
    return ok;
}

bool command_read(const Game *game, const Json *value, Problems *problems, Command *out, int64_t *tick) {
    if (!command_read_stored(game, value, problems, out, tick)) return false;
    const CommandKind *kind = ruleset_command(game->ruleset, out->kind);
    bool ok = true;
    EACH(const Argument, argument, arguments_of(kind->arguments)) {
        const Json *given = json_get(value, argument->key);
        if (argument->required && (!given || given->type == JSON_NULL))
            ok = problem_error(problems, value, "missing_field", "%s needs \"%s\"", kind->name, argument->key);
    }
    return ok;
}

static Word normalize_name(const Words *words, const Argument *argument, Word word) {
    const char *text = words_text(words, word);
    if (!text) return word ? WORD_UNKNOWN : 0;
    if (argument->choices) return find_name(words, argument, text);
    Num number; // it would be read back as an entity's id
    return argument->type != ARGUMENT_NAME && num_parse(text, strlen(text), &number) ? WORD_UNKNOWN : word;
}

static void normalize_argument(const Words *words, const Argument *argument, const Command *from, Command *to) {
    switch (argument->type) {
    case ARGUMENT_ENTITY:
        to->entity = from->entity;
        if (!from->entity) to->entity_name = normalize_name(words, argument, from->entity_name);
        break;
    case ARGUMENT_TARGET:
        to->target = from->target;
        if (!from->target) to->target_name = normalize_name(words, argument, from->target_name);
        break;
    case ARGUMENT_NAME: to->name = normalize_name(words, argument, from->name); break;
    case ARGUMENT_INDEX:
        if (!(from->flags & SAND_HAS_INDEX)) break;
        to->flags |= SAND_HAS_INDEX;
        to->index = from->index;
        break;
    case ARGUMENT_POINT:
        if (!(from->flags & SAND_HAS_POINT)) break;
        to->flags |= SAND_HAS_POINT;
        to->x = num_saturate(from->x);
        to->y = num_saturate(from->y);
        break;
    case ARGUMENT_CELL:
        if (!(from->flags & SAND_HAS_CELL)) break;
        to->flags |= SAND_HAS_CELL;
        to->column = from->column;
        to->row = from->row;
        break;
    }
}

Command command_normalize(const Game *game, const Command *command) {
    Command normal = {.kind = command->kind, .flags = command->flags & SAND_HAS_SEAT};
    if (normal.flags) normal.seat = command->seat;
    const CommandKind *kind = ruleset_command(game->ruleset, command->kind);
    EACH(const Argument, argument, arguments_of(kind->arguments))
        normalize_argument(&game->words, argument, command, &normal);
    return normal;
}

static void write_entity(const Words *words, JsonWriter *writer, const char *key, Id id, Word name) {
    if (id) json_write_unsigned(writer, key, id);
    if (!id && name) json_write_string(writer, key, words_text(words, name));
}

static void write_argument(const Words *words, const Argument *argument, const Command *command, JsonWriter *writer) {
    const char *key = argument->key;
    switch (argument->type) {
    case ARGUMENT_ENTITY: write_entity(words, writer, key, command->entity, command->entity_name); break;
    case ARGUMENT_TARGET: write_entity(words, writer, key, command->target, command->target_name); break;
    case ARGUMENT_NAME: write_entity(words, writer, key, 0, command->name); break;
    case ARGUMENT_INDEX:
        if (command->flags & SAND_HAS_INDEX) json_write_int(writer, key, command->index);
        break;
    case ARGUMENT_POINT:
        if (command->flags & SAND_HAS_POINT) json_write_point(writer, key, (Point){command->x, command->y});
        break;
    case ARGUMENT_CELL:
        if (command->flags & SAND_HAS_CELL)
            write_field(writer, key, words, &cell_field, &(Cell){command->column, command->row});
        break;
    }
}

void command_write_members(const Game *game, const Command *command, JsonWriter *writer) {
    const CommandKind *kind = ruleset_command(game->ruleset, command->kind);
    if (command->flags & SAND_HAS_SEAT) json_write_int(writer, "seat", command->seat);
    json_write_string(writer, "do", kind ? kind->name : NULL);
    if (!kind) return;
    EACH(const Argument, argument, arguments_of(kind->arguments))
        write_argument(&game->words, argument, command, writer);
}

void command_write(const Game *game, const Command *command, JsonWriter *writer, const char *key) {
    json_begin_object(writer, key);
    command_write_members(game, command, writer);
    json_end_object(writer);
}

bool command_claim(const Game *game, int32_t sender, Command *command) {
    if (sender == SAND_ALL_SEEING) return true;
    if (command->flags & SAND_HAS_SEAT && command->seat != sender) return false;
    command->flags |= SAND_HAS_SEAT;
    command->seat = sender;
    return !ruleset_command(game->ruleset, command->kind)->host_only;
}

bool command_read_from(const Game *game, int32_t sender, const Json *value, Problems *problems, Command *out) {
    if (!command_read(game, value, problems, out, NULL)) return false;
    return command_claim(game, sender, out) ||
           problem_error(problems, value, "not_allowed",
                         "seat %d may not send this: it is another seat's, or the host's", (int)sender);
}
