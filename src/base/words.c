// Interned names, in an open-addressed table.
#include "base/words.h"

#include "base/hash.h"

#include <assert.h>
#include <string.h>

enum { FIRST_BUCKET_COUNT = 256 };

// The bucket that holds the text's word, or the empty one where it would go.
static Word *words_bucket(const Words *words, const char *text, uint64_t hash) {
    uint32_t mask = words->buckets.count - 1;
    assert(words->buckets.count && !(words->buckets.count & mask));
    for (uint32_t at = (uint32_t)hash & mask;; at = (at + 1) & mask) {
        Word *bucket = &words->buckets.items[at];
        const WordEntry *entry = &words->entries.items[*bucket];
        if (!*bucket || (entry->hash == hash && strcmp(entry->text, text) == 0)) return bucket;
    }
}

static bool words_make_room(Words *words, Word word) {
    const sand_allocator *allocator = words->arena->allocator;
    size_t buckets = words->buckets.count ? words->buckets.count : FIRST_BUCKET_COUNT;
    while (buckets < 2 * ((size_t)word + 1)) buckets *= 2;
    if (word >= words->entries.count &&
        !array_resize(allocator, &words->entries.raw, sizeof(WordEntry), (size_t)word + 1))
        return false;
    if (buckets == words->buckets.count) return true;
    if (!array_resize(allocator, &words->buckets.raw, sizeof(Word), buckets)) return false;
    memset(words->buckets.items, 0, buckets * sizeof(Word));
    for (Word old = 1; old < words->entries.count; old++) {
        const WordEntry *entry = &words->entries.items[old];
        if (entry->text) *words_bucket(words, entry->text, entry->hash) = old;
    }
    return true;
}

bool words_define(Words *words, Word word, const char *text) {
    if (!words_make_room(words, word)) {
        words->arena->failed = true;
        return false;
    }
    uint64_t hash = hash_text(text);
    Word *bucket = words_bucket(words, text, hash);
    if (*bucket || words->entries.items[word].text) return false;
    words->entries.items[word] = (WordEntry){text, hash};
    *bucket = word;
    return true;
}

Word words_intern(Words *words, const char *text) {
    Word word = words_find(words, text);
    if (word) return word;
    word = words->entries.count ? words->entries.count : 1;
    const char *copy = arena_text(words->arena, text, strlen(text));
    return copy && words_define(words, word, copy) ? word : 0;
}

Word words_find(const Words *words, const char *text) {
    return words->buckets.count ? *words_bucket(words, text, hash_text(text)) : 0;
}

const char *words_text(const Words *words, Word word) {
    return word < words->entries.count ? words->entries.items[word].text : NULL;
}

void words_free(Words *words) {
    const sand_allocator *allocator = words->arena ? words->arena->allocator : NULL;
    array_free(allocator, &words->entries.raw);
    array_free(allocator, &words->buckets.raw);
}
