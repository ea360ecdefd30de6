#include "support/studio_folder.h"

#include "author/files.h"
#include "author/sources.h"
#include "base/hash.h"
#include "system/filesystem.h"

#include <assert.h>
#include <ftw.h>
#include <stdlib.h>

enum { OPEN_FOLDERS = 8 };

static const struct {
    const char *name, *text;
} game_files[] = {
    {"game/game.yaml", UTF8_BOM "# A comment\n"
                                "ruleset: defense\n"
                                "include: [part.yaml, part.json]\n"
                                "templates:\n"
                                "  rat: &rat\n"
                                "    name: >-\n"
                                "      A rat\n"
                                "    health: {max: 5}   # another\n"
                                "    motion: 1\n"
                                "  mole: {<<: *rat, name: 'A mole'}\n"
                                "levels:\n"
                                "  one:\n"
                                "    towers: bow\n"
                                "    slots:\n"
                                "    - [1, 1]\n"
                                "    - [2, 1]\n"
                                "    paths: {road: {points: [[0, 0], [9, 0]]}}\n"
                                "    waves:\n"
                                "      - groups: [{spawns: [rat]}]"},
    {"game/part.yaml", "templates:\r\n"
                       "  bow:\r\n"
                       "    tower: {}\r\n"
                       "    view: {sprite: bow.svg}\r\n"
                       "    ranged: {range: 2, damage: 1, on_hit: [{status: {id: slow, duration: 1}}]}\r\n"},
    {"game/part.json", "{\"statuses\": {\"slow\": {\"modify\": [{\"stat\": \"speed\", \"mul\": 0.5}]}}}\n"},
    {"game/cases.yaml", "game: game.yaml\n"
                        "cases: [{name: bow, script: [{do: build, slot: 0, template: bow}], ticks: 1,\n"
                        "         with: {templates: {bow: {tower: {cost: 0}}}, levels: {one: {towers: [bow]}}}}]\n"},
    {"game/bow.svg", "<svg xmlns='http://www.w3.org/2000/svg'/>\n"},
    {"yard/game.yaml", "ruleset: tactics\n"
                       "statuses: {sore: {}}\n"
                       "templates: {orc: {health: 3, actor: {}}}\n"
                       "levels: {one: {map: yard.tmx}}\n"},
    {"yard/yard.tmx", "<map orientation='orthogonal' width='2' height='1' tilewidth='8' tileheight='8'><objectgroup>"
                      "<object type='orc' x='4' y='4'><properties><property name='seat' value='0'/>"
                      "<property name='statuses' value='[sore]'/></properties></object>"
                      "<object type='unit' name='orc' x='12' y='4'><properties><property name='seat' value='1'/>"
                      "</properties></object></objectgroup></map>\n"},
};

static char *folder;
static Buffer game;
static uint64_t sum_of_hashes;

static int remove_inner(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status, (void)kind;
    return place->level ? remove(path) : 0;
}

static void empty_folder(void) {
    assert(nftw(folder, remove_inner, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS) == 0);
}

static void remove_folder(void) {
    empty_folder();
    remove(folder);
}

const char *studio_folder(void) {
    if (folder) return folder;
    Buffer pattern = {0};
    buffer_printf(&pattern, "%s/sandtable-studio-XXXXXX", getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp");
    assert(mkdtemp(pattern.data));
    folder = realpath(pattern.data, NULL);
    assert(folder);
    buffer_free(&pattern);
    buffer_printf(&game, "%s/game", folder);
    atexit(remove_folder);
    return folder;
}

const char *studio_folder_game(void) {
    studio_folder();
    return game.data;
}

void studio_folder_reset(void) {
    studio_folder();
    empty_folder();
    Buffer path = {0};
    for (size_t i = 0; i < COUNT_OF(game_files); i++) {
        buffer_clear(&path);
        const char *name = game_files[i].name;
        buffer_printf(&path, "%s/%.*s", folder, (int)(path_name(name) - name), name);
        system_make_folder(path.data);
        buffer_print(&path, path_name(name));
        FILE *file = fopen(path.data, "wb");
        assert(file && fputs(game_files[i].text, file) >= 0 && fclose(file) == 0);
    }
    buffer_free(&path);
}

static int hash_file(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status, (void)place;
    if (kind != FTW_F) return 0;
    Buffer bytes = {0};
    assert(!file_read(path, DOCUMENT_LIMIT, &bytes));
    buffer_print(&bytes, path);
    sum_of_hashes += hash_bytes(bytes.data, bytes.size);
    buffer_free(&bytes);
    return 0;
}

uint64_t studio_folder_hash(void) {
    sum_of_hashes = 0;
    assert(nftw(studio_folder(), hash_file, OPEN_FOLDERS, FTW_PHYS) == 0);
    return sum_of_hashes;
}
