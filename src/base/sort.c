// A stable merge sort whose only working space is a small block of the stack.
#include "base/memory.h"

#include <string.h>

enum { SPARE_SIZE = 4096 };

typedef struct Sorter {
    size_t size;
    SortBefore *before;
    void *context;
    _Alignas(max_align_t) char spare[SPARE_SIZE];
} Sorter;

// Constant sizes compile to plain moves.
static inline void copy_item(char *to, const char *from, size_t size) {
    switch (size) {
    case 4: memcpy(to, from, 4); break;
    case 8: memcpy(to, from, 8); break;
    case 16: memcpy(to, from, 16); break;
    default: memcpy(to, from, size);
    }
}

static void swap_bytes(Sorter *sorter, char *first, char *second, size_t size) {
    for (size_t done = 0; done < size; done += SPARE_SIZE) {
        size_t step = size - done < SPARE_SIZE ? size - done : SPARE_SIZE;
        memcpy(sorter->spare, first + done, step);
        memcpy(first + done, second + done, step);
        memcpy(second + done, sorter->spare, step);
    }
}

// Exchanges `left` bytes with the `right` bytes after them.
static void rotate(Sorter *sorter, char *start, size_t left, size_t right) {
    while (left > SPARE_SIZE && right > SPARE_SIZE) {
        if (left <= right) {
            swap_bytes(sorter, start, start + left, left);
            start += left;
            right -= left;
        } else {
            swap_bytes(sorter, start + left - right, start + left, right);
            left -= right;
        }
    }
    if (left <= SPARE_SIZE) {
        memcpy(sorter->spare, start, left);
        memmove(start, start + left, right);
        memcpy(start + right, sorter->spare, left);
    } else {
        memcpy(sorter->spare, start + left, right);
        memmove(start + right, start, left);
        memcpy(start, sorter->spare, right);
    }
}

static void merge_through_spare(Sorter *sorter, char *out, size_t left_count, size_t right_count) {
    size_t size = sorter->size;
    const char *left = memcpy(sorter->spare, out, left_count * size), *left_end = left + left_count * size;
    const char *right = out + left_count * size, *right_end = right + right_count * size;
    for (; left < left_end && right < right_end; out += size) {
        const char **next = sorter->before(right, left, sorter->context) ? &right : &left;
        copy_item(out, *next, size);
        *next += size;
    }
    memcpy(out, left, (size_t)(left_end - left));
}

// How many of the sorted items go before the pivot; equal ones do if `ties_first`.
static size_t count_before(const Sorter *sorter, const char *items, size_t count, const char *pivot, bool ties_first) {
    size_t low = 0, high = count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        const char *item = items + middle * sorter->size;
        if (ties_first ? !sorter->before(pivot, item, sorter->context) : sorter->before(item, pivot, sorter->context)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

// Runs too long for the spare block are cut at a pivot, and the inner parts exchanged, which leaves two smaller merges.
static void merge_runs(Sorter *sorter, char *items, size_t left, size_t right) {
    size_t size = sorter->size;
    char *middle = items + left * size;
    if (left == 0 || right == 0 || !sorter->before(middle, middle - size, sorter->context)) return;
    if (left * size <= SPARE_SIZE) {
        merge_through_spare(sorter, items, left, right);
        return;
    }
    size_t left_cut = left / 2, right_cut = right / 2;
    if (left >= right) {
        right_cut = count_before(sorter, middle, right, items + left_cut * size, false);
    } else {
        left_cut = count_before(sorter, items, left, middle + right_cut * size, true);
    }
    rotate(sorter, items + left_cut * size, (left - left_cut) * size, right_cut * size);
    merge_runs(sorter, items, left_cut, right_cut);
    merge_runs(sorter, items + (left_cut + right_cut) * size, left - left_cut, right - right_cut);
}

static void sort_run(Sorter *sorter, char *items, size_t count) {
    size_t half = count / 2;
    if (half > 1) sort_run(sorter, items, half);
    if (count - half > 1) sort_run(sorter, items + half * sorter->size, count - half);
    merge_runs(sorter, items, half, count - half);
}

void sort_items(void *items, size_t count, size_t item_size, SortBefore *before, void *context) {
    if (count < 2) return;
    Sorter sorter; // no initialiser, which would clear the spare block on every call
    sorter.size = item_size;
    sorter.before = before;
    sorter.context = context;
    sort_run(&sorter, items, count);
}

static bool is_lower(const void *first, const void *second, void *context) {
    (void)context;
    return *(const uint32_t *)first < *(const uint32_t *)second;
}

void sort_numbers(uint32_t *numbers, size_t count) {
    size_t sorted = 1;
    while (sorted < count && numbers[sorted - 1] <= numbers[sorted]) sorted++;
    if (sorted < count && count > SHORT_SORT_LIMIT) {
        sort_items(numbers, count, sizeof *numbers, is_lower, NULL);
        return;
    }
    for (size_t i = sorted; i < count; i++) {
        const uint32_t number = numbers[i];
        size_t place = i;
        for (; place && numbers[place - 1] > number; place--) numbers[place] = numbers[place - 1];
        numbers[place] = number;
    }
}

uint32_t sorted_place(const uint32_t *numbers, uint32_t count, uint32_t wanted) {
    uint32_t low = 0, high = count;
    while (low < high) {
        const uint32_t middle = low + (high - low) / 2;
        if (numbers[middle] < wanted)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

bool sorted_has(const uint32_t *numbers, uint32_t count, uint32_t wanted) {
    const uint32_t place = sorted_place(numbers, count, wanted);
    return place < count && numbers[place] == wanted;
}
