// Atomic writes, and games written inside another file.
#include "author/files.h"
#include "author/pack.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static char folder[] = "/tmp/sandtable-files-XXXXXX";

static int enter_folder(void **unused) {
    (void)unused;
    return mkdtemp(folder) ? chdir(folder) : -1;
}

static int remove_folder(void **unused) {
    (void)unused;
    return rmdir(folder); // fails if a temporary file was left behind
}

static void assert_holds(const char *path, const char *expected) {
    Buffer text = {0};
    assert_null(file_read(path, DOCUMENT_LIMIT, &text));
    assert_string_equal(buffer_text(&text), expected);
    buffer_free(&text);
}

static void a_write_is_all_or_nothing(void **unused) {
    (void)unused;
    assert_null(file_write("file", "old", 3));
    FileDraft draft;
    assert_null(draft_open(&draft, "file"));
    fputs("half", draft.stream);
    fflush(draft.stream);
    assert_holds("file", "old");
    draft_abandon(&draft);
    assert_holds("file", "old");
    assert_non_null(file_write("absent/file", "new", 3));
    assert_non_null(file_write(".", "new", 3));
    assert_non_null(file_write("/dev/full", "new", 3));
    assert_non_null(folder_make("file/below"));
    assert_int_equal(unlink("file"), 0);
}

static void a_write_keeps_links_and_permissions(void **unused) {
    (void)unused;
    assert_null(file_write("file", "old", 3));
    assert_true(chmod("file", 0600) == 0 && symlink("file", "link") == 0);
    assert_null(file_write("link", "new", 3));
    assert_holds("file", "new");
    struct stat status;
    assert_int_equal(stat("file", &status), 0);
    assert_int_equal(status.st_mode & 0777, 0600);
    assert_true(unlink("file") == 0 && unlink("link") == 0);
}

static void a_game_in_a_case_file_is_relative_to_that_file(void **unused) {
    (void)unused;
    static const char cases[] = "[{include: [../part.yaml]}, ../part.yaml]";
    assert_null(folder_make("game/tests"));
    assert_null(file_write("game/part.yaml", "format: 1", 9));
    Sources sources = {0};
    const Json *games = sources_parse(&sources, "game/tests/cases.yaml", cases, strlen(cases));
    for (uint32_t i = 0; i < 2; i++) {
        const Json *pack = pack_from_value(&sources, json_at(games, i));
        assert_non_null(json_get(pack, "format"));
        assert_ptr_equal(pack_from_value(&sources, pack), pack);
    }
    sources_free(&sources);
    assert_true(unlink("game/part.yaml") == 0 && rmdir("game/tests") == 0 && rmdir("game") == 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_write_is_all_or_nothing),
        cmocka_unit_test(a_write_keeps_links_and_permissions),
        cmocka_unit_test(a_game_in_a_case_file_is_relative_to_that_file),
    };
    return cmocka_run_group_tests(tests, enter_folder, remove_folder);
}
