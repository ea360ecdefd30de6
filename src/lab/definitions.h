// Compares definitions by their rules: two in one game, or those of two versions.
#ifndef SAND_LAB_DEFINITIONS_H
#define SAND_LAB_DEFINITIONS_H
#include "sim/game.h"

// A hash of the rules of the template of that name, whatever it is called and however it looks. 0 if there is none.
uint64_t template_rules_hash(const Game *game, Word name);

typedef struct ChangedDefinition {
    const char *section, *id;
} ChangedDefinition;

typedef struct GameChanges {
    ARRAY(ChangedDefinition) definitions; // edited, added or removed. Free it with array_free
    bool is_wider;                        // something else differs too, such as `rules`
} GameChanges;

// The games are of one ruleset. Some of the ids are in the arena of `scratch`. False without memory.
bool game_changes_find(const Game *original, const Game *changed, Problems *scratch, GameChanges *out);

#endif
