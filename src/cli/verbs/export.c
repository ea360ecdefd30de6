// sandtable export: writes the player and a game as a static site.
#include "author/outputs.h"
#include "cli/verbs/verbs.h"
#include "cli/web/page.h"
#include "cli/web/site.h"

#define PAGE_FILE "index.html"

// Every file is checked before any is written. The page comes last and assets are named by their bytes, so after a
// failure an earlier export still plays.
static const char *write_site_files(OutputFolder *folder, const Site *site, const Buffer *html) {
    const char *failure = output_folder_check(folder, PAGE_FILE, OUTPUT_PLAYER_PAGE);
    EACH(const Asset, asset, site->assets) {
        if (!failure) failure = output_folder_check(folder, asset->address, OUTPUT_ASSET);
    }
    EACH(const Asset, asset, site->assets) {
        const Buffer *bytes = &asset->bytes;
        if (!failure) failure = output_folder_write(folder, asset->address, OUTPUT_ASSET, bytes->data, bytes->size);
    }
    if (!failure) failure = output_folder_write(folder, PAGE_FILE, OUTPUT_PLAYER_PAGE, html->data, html->size);
    return failure ? failure : output_folder_finish(folder);
}

static bool write_site(const Site *site, const char *path) {
    Buffer json = {0}, html = {0};
    JsonWriter writer = {.out = &json};
    json_begin_object(&writer, NULL);
    site_write(site, &writer);
    json_end_object(&writer);
    OutputFolder folder = {0};
    bool done = page_print(&html, "player", site_title(site), &json);
    if (done) {
        const char *failure = output_folder_open(&folder, path, FOLDER_FOR_SITE);
        if (!failure) failure = write_site_files(&folder, site, &html);
        done = check_written(buffer_text(&folder.file), failure);
    }
    if (done) say(PLAIN, "Wrote %s/" PAGE_FILE ". Open it, or put its folder on any web host.\n", path);
    output_folder_free(&folder);
    buffer_free(&json);
    buffer_free(&html);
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
               "picture and sound that the game names. Exporting again replaces those files\n"
               "and removes the ones no longer needed; files of your own are left alone.\n\n"
               "  sandtable export my-game -o site\n",
    .run = export_game,
};
