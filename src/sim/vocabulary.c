// The events and reasons that every ruleset has, and the numbering of a ruleset's own.
#include "sim/ruleset.h"

static const EventKind common_events[FIRST_RULESET_EVENT] = {
    [EVENT_REJECTED] = {"rejected",
                        "A command was refused, and changed nothing. `reason` says why. Only its seat sees it.",
                        "command"},
    [EVENT_VICTORY] = {"victory", "Seat 0 has won."},
    [EVENT_DEFEAT] = {"defeat", "Seat 0 has lost."},
    [EVENT_DAMAGED] = {"damaged", "`entity` is hit by `other`, for `value`."},
    [EVENT_HEALED] = {"healed", "`entity` gains `value` health."},
    [EVENT_DIED] = {"died", "`entity` dies."},
    [EVENT_STATUS_ADDED] = {"status_added", "`entity` gains a status.", "status"},
    [EVENT_STATUS_REMOVED] = {"status_removed", "`entity` loses a status.", "status"},
    [EVENT_SHIELD_CHANGED] = {"shield_changed", "A shield on `entity` has changed.", "status"},
    [EVENT_SIGNAL] = {"signal", "An ability has something to tell the host.", "signal"},
    [EVENT_LOOP_DETECTED] = {"loop_detected", "This ability is in an endless cascade, so the game is a draw."},
    [EVENT_ELIMINATED] = {"eliminated", "`seat` is out, and the game goes on without it."},
    [EVENT_ROLLED] = {"rolled", "An ability of `entity` rolls a die, and gets `value`."},
    [EVENT_RESOURCE_CHANGED] = {"resource_changed",
                                "A declared resource of `seat` has changed by `value`, because of `other`.",
                                "resource"},
};

static const char *const common_reasons[FIRST_RULESET_REASON - REASON_GAME_ENDED] = {
    "game_ended", "not_your_turn", "unknown_entity", "not_available", "invalid_target", "insufficient_resource",
};

const EventKind *ruleset_event(const Ruleset *ruleset, Word kind) {
    if (kind < FIRST_RULESET_EVENT) return kind ? &common_events[kind] : NULL;
    return kind - FIRST_RULESET_EVENT < ruleset->events.count ? &ruleset->events.items[kind - FIRST_RULESET_EVENT]
                                                              : NULL;
}

const char *ruleset_reason(const Ruleset *ruleset, Word reason) {
    if (reason < REASON_GAME_ENDED) return NULL;
    if (reason < FIRST_RULESET_REASON) return common_reasons[reason - REASON_GAME_ENDED];
    return reason - FIRST_RULESET_REASON < ruleset->reasons.count
               ? ruleset->reasons.items[reason - FIRST_RULESET_REASON]
               : NULL;
}

// These rely on the vocabulary's numbers, and so run before any other word is interned.
static const char *define_names(const Ruleset *ruleset, Words *words) {
    const EventKind *event;
    for (Word word = 1; (event = ruleset_event(ruleset, word)); word++)
        if (word >= FIRST_COMMAND || !words_define(words, word, event->name)) return event->name;
    const CommandKind *command;
    for (Word word = FIRST_COMMAND; (command = ruleset_command(ruleset, word)); word++)
        if (word >= REASON_GAME_ENDED || !words_define(words, word, command->name)) return command->name;
    const char *reason;
    for (Word word = REASON_GAME_ENDED; (reason = ruleset_reason(ruleset, word)); word++)
        if (word >= WORD_UNKNOWN || !words_define(words, word, reason)) return reason;
    words_define(words, WORD_UNKNOWN, "(unknown)");
    return NULL;
}

const char *ruleset_define_words(const Ruleset *ruleset, Words *words) {
    const char *clash = define_names(ruleset, words);
    EACH(const CommandKind, command, ruleset->commands) {
        for (uint32_t i = 0; i < ARGUMENT_LIMIT; i++)
            for (const char *const *choice = command->arguments[i].choices; choice && *choice; choice++)
                words_intern(words, *choice);
    }
    return words->arena->failed ? NULL : clash;
}
