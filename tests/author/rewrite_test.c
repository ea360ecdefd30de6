// A game's file is saved between its being read and being rewritten, as happens while `tune` runs.
#include "author/editing/rewrite.h"
#include "author/files.h"
#include "author/pack.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define GAME(comment, gold, lives, waves)                                                            \
    comment "ruleset: defense\ntemplates: {rat: {health: 5, motion: 1}}\nlevels:\n  one:\n"          \
            "    gold: " gold "\n    lives: " lives "\n    paths: {a: {points: [[0, 0], [1, 0]]}}\n" \
            "    waves: [" waves "]\n"
#define WAVE(count) "{groups: [{spawns: [{template: rat, count: " count "}]}]}"

// `message` is part of the refusal, or NULL if there must be none.
static void assert_rewrite(const char *read, const char *wanted, const char *saved, const char *result,
                           const char *message) {
    char path[] = "/tmp/sandtable-rewrite-XXXXXX.yaml";
    close(mkstemps(path, strlen(".yaml")));
    Sources sources = {0};
    assert_null(file_write(path, read, strlen(read)));
    const Json *pack = pack_read(&sources, path), *changed = sources_parse(&sources, "wanted", wanted, strlen(wanted));
    assert_null(file_write(path, saved, strlen(saved)));
    assert_int_equal(rewrite_files(&(Rewrite){&sources, path}, pack, changed), message == NULL);
    Buffer text = {0};
    sources_format(&sources, &sources.problems, &text, false);
    if (message) assert_non_null(strstr(buffer_text(&text), message));
    assert_null(file_read(path, DOCUMENT_LIMIT, &text));
    assert_string_equal(buffer_text(&text), result);
    buffer_free(&text);
    sources_free(&sources);
    unlink(path);
}

static void other_edits_are_kept(void **unused) {
    (void)unused;
    assert_rewrite(GAME("", "10", "3", WAVE("1")), GAME("", "25", "3", WAVE("1")), GAME("# hi\n", "10", "3", WAVE("1")),
                   GAME("# hi\n", "25", "3", WAVE("1")), NULL);
    assert_rewrite(GAME("", "10", "3", WAVE("1")), GAME("", "25", "3", WAVE("4")),
                   GAME("# hi\n", "10", "9", WAVE("1") ", " WAVE("2")),
                   GAME("# hi\n", "25", "9", WAVE("4") ", " WAVE("2")), NULL);
}

static void a_clash_is_named_and_nothing_is_written(void **unused) {
    (void)unused;
    const char *read = GAME("", "10", "3", WAVE("1")), *wanted = GAME("", "25", "3", WAVE("4"));
    const char *same_value = GAME("", "11", "3", WAVE("1")), *moved = GAME("", "10", "3", WAVE("2") ", " WAVE("1"));
    const char *invalid = GAME("", "10", "-1", WAVE("1"));
    assert_rewrite(read, wanted, same_value, same_value, "levels.one.gold: this was edited in the meantime");
    assert_rewrite(read, wanted, moved, moved, "levels.one.waves: this was edited in the meantime");
    assert_rewrite(read, wanted, invalid, invalid, "levels.one.lives");
    assert_rewrite(read, wanted, "levels: [", "levels: [", "saved in the meantime");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(other_edits_are_kept),
        cmocka_unit_test(a_clash_is_named_and_nothing_is_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
