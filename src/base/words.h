// Interned names. A word is a small number that stands for one text within one game.
#ifndef SAND_BASE_WORDS_H
#define SAND_BASE_WORDS_H
#include "base/memory.h"

typedef uint32_t Word; // 0 is none

typedef struct WordEntry {
    const char *text; // NULL where a number is not in use
    uint64_t hash;    // of the text, so that hashes do not depend on the order of interning
} WordEntry;

typedef struct Words {
    Arena *arena;             // holds the texts; `failed` is set on any failed allocation
    ARRAY(WordEntry) entries; // by word
    ARRAY(Word) buckets;
} Words;

// Gives a ruleset's own names their compile-time numbers, in rising order. False if the text has a word already.
bool words_define(Words *words, Word word, const char *text);
Word words_intern(Words *words, const char *text); // copies the text; 0 on a failed allocation
Word words_find(const Words *words, const char *text);
const char *words_text(const Words *words, Word word); // NULL for none or an unknown word
void words_free(Words *words);

#endif
