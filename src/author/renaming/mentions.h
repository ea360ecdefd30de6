// Where an id is mentioned, and the renaming of it in the files that the loader's complaints do not lead to.
#ifndef SAND_AUTHOR_RENAMING_MENTIONS_H
#define SAND_AUTHOR_RENAMING_MENTIONS_H
#include "author/editing/working_copy.h"

typedef struct IdChange {
    WorkingCopy *copy;
    const char *section, *old, *id;
} IdChange;

bool is_id_letter(char letter);
// Where the id stands whole in text such as "templates.archer.ranged.range+=1", or NULL.
const char *find_id(const char *text, const char *id);
// The text with the new id in place of the old, or NULL if it is NULL or does not hold that.
const char *text_with_id(Arena *arena, const char *text, const char *old, const char *id);

// Call it before the definition is renamed, as a map's object is the game's only while its class is an id. False after
// a problem, as when a map that names it cannot be changed.
bool rename_in_maps(const IdChange *change);
// Call it after the rest. It adds the case files to the copy's companions, and warns of a mention that it could not be
// sure of. It leaves the references inside each `with`, of which check_case_patches then complains in `sources`.
void rename_in_case_files(const IdChange *change);
void check_case_patches(const IdChange *change, const WorkingFile *file, Sources *sources);

#endif
