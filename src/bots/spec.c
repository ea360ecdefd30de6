// Makes a bot from a spec such as "search:level=3,method=mcts".
#include "bots/bot.h"

#include "engine/packs/weight_sets.h"

#include <string.h>

static const BotKind *find_kind(const Game *game, const char *name, Problems *problems) {
    Suggestion suggestion = {.typed = name};
    Buffer names = {.allocator = &game->allocator};
    const BotKind *kind;
    for (uint32_t index = 0; (kind = bot_kind_at(index)); index++) {
        if (!(game->ruleset->real_time ? kind->real_time : kind->turns)) continue;
        if (text_equals_any_case(kind->name, name)) break;
        suggestion_offer(&suggestion, kind->name);
        buffer_printf(&names, "%s%s", names.size ? ", " : "", kind->name);
    }
    if (!kind) {
        problem_error(problems, NULL, "unknown_bot", "unknown bot \"%s\" (there are %s)", name, buffer_text(&names));
        problem_suggest(problems, &suggestion);
    }
    buffer_free(&names);
    return kind;
}

static bool read_choice(const BotSetting *setting, const char *text, int32_t *out, Problems *problems) {
    Suggestion suggestion = {.typed = text};
    for (int32_t index = 0; setting->choices[index]; index++) {
        *out = index;
        if (text_equals_any_case(setting->choices[index], text)) return true;
        suggestion_offer(&suggestion, setting->choices[index]);
    }
    problem_error(problems, NULL, "bad_bot_setting", "a bot has no %s \"%s\"", setting->name, text);
    problem_suggest(problems, &suggestion);
    return false;
}

static bool read_whole(const BotSetting *setting, const char *text, int32_t *out, Problems *problems) {
    Num value;
    if (!num_parse(text, strlen(text), &value) || value % NUM_ONE || value < NUM(setting->min) ||
        value > NUM(setting->max))
        return problem_error(problems, NULL, "bad_bot_setting",
                             "a bot's %s is a whole number from %d to %d, not \"%s\"", setting->name, (int)setting->min,
                             (int)setting->max, text);
    *out = (int32_t)(value / NUM_ONE);
    return true;
}

static bool read_piece(const Game *game, const char *text, Word *out, Problems *problems) {
    *out = words_find(&game->words, text);
    if (*out) return true;
    Suggestion suggestion = {.typed = text};
    for (Word word = FIRST_CONTENT_WORD; word < game->words.entries.count; word++)
        suggestion_offer(&suggestion, words_text(&game->words, word));
    problem_error(problems, NULL, "bad_bot_setting", "the game has no \"%s\" to ban or force", text);
    problem_suggest(problems, &suggestion);
    return false;
}

// NULL after a problem.
static const void *find_in_section(const Game *game, const Section *section, const char *name, const char *id,
                                   Problems *problems) {
    const void *found = section_find(section, words_find(&game->words, id));
    if (found) return found;
    Suggestion suggestion = {.typed = id};
    for (uint32_t index = 0; index < section->count; index++)
        suggestion_offer(&suggestion, ((const Definition *)section_at(section, index))->id);
    problem_error(problems, NULL, "bad_bot_setting", "the game has no \"%s\" in %s", id, name);
    problem_suggest(problems, &suggestion);
    return NULL;
}

static bool read_weights(Bot *bot, const char *id, Problems *problems) {
    const WeightSet *set = find_in_section(bot->game, &bot->game->weight_sets, "weights", id, problems);
    if (set) bot->weights = &set->weights;
    bot->names_weights = true;
    return set != NULL;
}

static bool read_strategy(Bot *bot, const char *id, Problems *problems) {
    bot->strategy = find_in_section(bot->game, &bot->game->strategies, "strategies", id, problems);
    return bot->strategy != NULL;
}

static bool read_setting(Bot *bot, const char *name, const char *text, Problems *problems) {
    if (text_equals_any_case(name, "ban")) return read_piece(bot->game, text, &bot->banned, problems);
    if (text_equals_any_case(name, "force")) return read_piece(bot->game, text, &bot->forced, problems);
    if (text_equals_any_case(name, "weights")) return read_weights(bot, text, problems);
    if (text_equals_any_case(name, "strategy")) return read_strategy(bot, text, problems);
    Suggestion suggestion = {.typed = name};
    for (uint32_t index = 0; index < BOT_SETTING_LIMIT && bot->kind->settings[index].name; index++) {
        const BotSetting *setting = &bot->kind->settings[index];
        if (text_equals_any_case(setting->name, name))
            return (setting->choices ? read_choice : read_whole)(setting, text, &bot->settings[index], problems);
        suggestion_offer(&suggestion, setting->name);
    }
    suggestion_offer(&suggestion, "ban");
    suggestion_offer(&suggestion, "force");
    suggestion_offer(&suggestion, "weights");
    suggestion_offer(&suggestion, "strategy");
    problem_error(problems, NULL, "bad_bot_setting", "the bot %s has no setting \"%s\"", bot->kind->name, name);
    problem_suggest(problems, &suggestion);
    return false;
}

// Ends the text at the first of the separators, and returns what follows it or NULL.
static char *cut(char *text, const char *separators) {
    char *end = strpbrk(text, separators);
    if (!end) return NULL;
    *end = '\0';
    return end + 1;
}

// Takes the value off the front of the text. In quotes it may hold commas, and a doubled quote is a quote.
static char *cut_value(char *text) {
    if (*text != '"') return cut(text, ",");
    char *to = text, *from = text + 1;
    while (*from && (*from != '"' || *++from == '"')) *to++ = *from++;
    *to = '\0';
    return *from ? from + (*from == ',') : NULL;
}

static bool read_settings(Bot *bot, char *text, Problems *problems) {
    for (uint32_t index = 0; index < BOT_SETTING_LIMIT; index++)
        bot->settings[index] = bot->kind->settings[index].initial;
    while (text) {
        char *name = text, *value = cut(name, "=");
        if (!value)
            return problem_error(problems, NULL, "bad_bot_setting",
                                 "a bot's setting is written NAME=VALUE, as in greedy:level=3, not \"%s\"", name);
        text = cut_value(value);
        if (!read_setting(bot, name, value, problems)) return false;
    }
    return true;
}

sand_result bot_new(const Game *game, const char *spec, Problems *problems, Bot **out) {
    char *name = arena_text(&problems->arena, spec, strlen(spec));
    if (!name) return SAND_ERROR_MEMORY;
    char *settings = cut(name, ":");
    const BotKind *kind = find_kind(game, name, problems);
    if (!kind) return SAND_ERROR_DATA;
    Bot *bot = memory_new(&game->allocator, 1, kind->size ? kind->size : sizeof(Bot));
    if (!bot) return SAND_ERROR_MEMORY;
    bot->game = game;
    bot->kind = kind;
    bot->weights = game->weights;
    if (!read_settings(bot, settings, problems)) {
        bot_free(bot);
        return SAND_ERROR_DATA;
    }
    bot_reset(bot, 0);
    *out = bot;
    return SAND_OK;
}

bool bot_specs_agree(const Game *game, const char *first, const char *second) {
    Problems ignored = {0};
    Bot *one = NULL, *other = NULL;
    bool agree = bot_new(game, first, &ignored, &one) == SAND_OK &&
                 bot_new(game, second, &ignored, &other) == SAND_OK && one->kind == other->kind &&
                 one->banned == other->banned && one->forced == other->forced && one->weights == other->weights &&
                 bot_takes_practice(one) == bot_takes_practice(other) && one->strategy == other->strategy &&
                 memcmp(one->settings, other->settings, sizeof one->settings) == 0;
    bot_free(one);
    bot_free(other);
    problems_free(&ignored);
    return agree;
}
