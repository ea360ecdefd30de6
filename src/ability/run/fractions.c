// Carries the fractions that `add` gives to whole numbers, until they add up.
#include "ability/run/fractions.h"

#include <stdio.h>

typedef struct FractionName {
    char text[256];
} FractionName;

// Content cannot name it, as a dot in a name says whose stat it is.
static FractionName fraction_name(const Words *words, Word name, int32_t seat) {
    FractionName out;
    const char *text = words_text(words, name); // NULL after a failed allocation
    (void)snprintf(out.text, sizeof out.text, ".%.200s.fraction%d", text ? text : "", (int)seat);
    return out;
}

void fractions_declare(Words *words, Word name) {
    for (int32_t seat = 0; seat < SEAT_LIMIT; seat++) words_intern(words, fraction_name(words, name, seat).text);
}

Num fraction_carry(State *state, Word name, Subject holder, int32_t seat, Num amount) {
    const Words *words = &state->game->words;
    const Word counter = words_find(words, fraction_name(words, name, holder ? 0 : seat).text);
    if (!counter) return amount;
    const Num total = amount + int_clamp(counter_base(state, holder, counter), 1 - NUM_ONE, NUM_ONE - 1);
    counter_set(state, holder, counter, total % NUM_ONE);
    return total - total % NUM_ONE;
}
