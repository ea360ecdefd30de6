// Loads the shared libraries that --plugin names. They stay loaded until the program ends.
#include "cli/system/plugins.h"

#include "engine/api/api.h"
#include "system/filesystem.h"
#include "system/process.h"

#include <errno.h>
#include <stdlib.h>

static bool plugin_read(const char *path, sand_extension *out) {
    // Given a bare name, the system would search its own libraries.
    char *full = system_real_path(path);
    if (!full) return complain("cannot load the plug-in %s: %s", path, strerror(errno));
    Buffer failure = {0};
    void *library = library_load(full, &failure);
    if (!library) complain("cannot load the plug-in %s: %s", path, buffer_text(&failure));
    buffer_free(&failure);
    free(full);
    if (!library) return false;
    sand_plugin_entry *entry = (sand_plugin_entry *)library_function(library, SAND_PLUGIN_ENTRY);
    if (!entry) return complain("%s is no plug-in: it does not define %s", path, SAND_PLUGIN_ENTRY);
    size_t size = 0;
    const sand_extension *extension = entry(&size);
    return api_read(out, sizeof *out, extension, size) >= 0 || complain("%s needs a later version of Sandtable", path);
}

static bool host_make(const sand_extension *extensions, uint32_t count, sand_host **out) {
    Buffer text = {0};
    Problems problems = {0};
    sand_result result = sand_host_new(NULL, extensions, count, sizeof *extensions, out, &text);
    if (result < 0) {
        const Json *list = json_parse(&problems.arena, buffer_text(&text), text.size, 0, &problems);
        const char *message = json_string(json_get(json_at(list, 0), "message"));
        complain("cannot use a plug-in: %s", message ? message : sand_result_text(result));
    }
    problems_free(&problems);
    buffer_free(&text);
    return result >= 0;
}

bool plugins_load(Options *options) {
    uint32_t count = options->plugins.count;
    if (!count) return true;
    sand_extension *extensions = memory_new(NULL, count, sizeof *extensions);
    bool ok = extensions || complain("out of memory");
    for (uint32_t index = 0; ok && index < count; index++)
        ok = plugin_read(options->plugins.items[index], &extensions[index]);
    ok = ok && host_make(extensions, count, &options->host);
    memory_free(NULL, extensions);
    return ok;
}
