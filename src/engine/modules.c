// The rulesets and extensions that are linked into the library.
#include "engine/packs/host.h"
#include "engine/rulesets.h"
#include "rulesets/list.h"

// sandtable_add_module, in cmake/modules.cmake, lists a host's own in a generated header.
#ifdef SAND_MODULES_HEADER
#include SAND_MODULES_HEADER
#else
#define LINKED_RULESETS(RULESET)
#define LINKED_EXTENSIONS(EXTENSION)
#endif

// A smaller WebAssembly module has only one of the built-in rulesets.
#ifdef SAND_ONLY_RULESET
#undef BUILT_IN_RULESETS
#define CALL_WITH(RULESET, name) RULESET(name)
#define BUILT_IN_RULESETS(RULESET) CALL_WITH(RULESET, SAND_ONLY_RULESET)
#endif

#define DECLARE_RULESET(name) extern const Ruleset name##_ruleset;
#define LIST_RULESET(name) &name##_ruleset,
BUILT_IN_RULESETS(DECLARE_RULESET)
LINKED_RULESETS(DECLARE_RULESET)
static const Ruleset *const rulesets[] = {BUILT_IN_RULESETS(LIST_RULESET) LINKED_RULESETS(LIST_RULESET)};

#define DECLARE_EXTENSION(name) sand_plugin_entry sandtable_plugin_##name;
#define LIST_EXTENSION(name) sandtable_plugin_##name,
LINKED_EXTENSIONS(DECLARE_EXTENSION)
static sand_plugin_entry *const extension_entries[] = {LINKED_EXTENSIONS(LIST_EXTENSION) NULL};

const Ruleset *ruleset_at(uint32_t index) {
    return index < COUNT_OF(rulesets) ? rulesets[index] : NULL;
}

const Ruleset *ruleset_find(const char *name) {
    for (uint32_t i = 0; ruleset_at(i); i++)
        if (text_equals_any_case(ruleset_at(i)->name, name)) return ruleset_at(i);
    return NULL;
}

const sand_extension *linked_extension_at(uint32_t index) {
    size_t size = 0;
    return index < COUNT_OF(extension_entries) && extension_entries[index] ? extension_entries[index](&size) : NULL;
}
