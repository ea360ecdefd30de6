// sandtable export: writes the player and a game as a static site.
#include "author/files.h"
#include "cli/page.h"
#include "cli/site.h"
#include "cli/verbs.h"

static const char *path_in(Buffer *path, const char *folder, const char *name) {
    buffer_clear(path);
    buffer_printf(path, "%s/%s", folder, name);
    return buffer_text(path);
}

static bool write_assets(const Site *site, const char *folder, Buffer *path) {
    if (!check_written(folder, folder_make(site->assets.count ? path_in(path, folder, ASSET_FOLDER) : folder)))
        return false;
    EACH(const Asset, asset, site->assets) {
        if (!write_output(path_in(path, folder, asset->address), buffer_text(&asset->bytes), asset->bytes.size))
            return false;
    }
    return true;
}

// The page comes last and assets are named by their bytes, so after a failure an earlier export still plays.
static bool write_site(const Site *site, const char *folder) {
    Buffer json = {0}, html = {0}, path = {0};
    JsonWriter writer = {.out = &json};
    json_begin_object(&writer, NULL);
    site_write(site, &writer);
    json_end_object(&writer);
    bool done = page_print(&html, "player", site_title(site), &json) && write_assets(site, folder, &path) &&
                write_output(path_in(&path, folder, "index.html"), html.data, html.size);
    if (done) say(PLAIN, "Wrote %s. Open it, or put its folder on any web host.\n", path.data);
    buffer_free(&json);
    buffer_free(&html);
    buffer_free(&path);
    return done;
}

static int export_game(const Options *options) {
    if (!options->out) {
        complain("export needs a folder to write: -o DIR");
        return EXIT_BAD_INPUT;
    }
    Site site;
    bool done = project_accept(&site.project, site_load(&site, options, true)) && write_site(&site, options->out);
    site_close(&site);
    return done ? EXIT_DONE : EXIT_BAD_INPUT;
}

const Verb export_verb = {
    .name = "export",
    .operands = "GAME",
    .fewest = 1,
    .most = 1,
    .options = TAKES_SITE | TAKES(OUT),
    .summary = "Write a site that plays the game in any browser",
    .details = "DIR gets index.html, which holds the game and the player, and a copy of each\n"
               "picture and sound that the game names.\n\n"
               "  sandtable export my-game -o site\n",
    .run = export_game,
};
