// Stands between the library and malloc, through the linker's --wrap, to count its blocks and to refuse them.
#include <stdatomic.h>
#include <stddef.h>

void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size);
void __real_free(void *block);

static int allowed = -1;
static atomic_int blocks;

// Every allocation after this many fails; -1 lifts the limit.
void scarce_allow(int count) {
    allowed = count;
}

int scarce_blocks(void) {
    return blocks;
}

static int is_refused(void) {
    if (allowed <= 0) return allowed == 0;
    allowed--;
    return 0;
}

static void *counted(void *block) {
    blocks += block != NULL;
    return block;
}

void *__wrap_malloc(size_t size) {
    return is_refused() ? NULL : counted(__real_malloc(size));
}

void *__wrap_calloc(size_t count, size_t size) {
    return is_refused() ? NULL : counted(__real_calloc(count, size));
}

void *__wrap_realloc(void *block, size_t size) {
    if (!block) return __wrap_malloc(size);
    return is_refused() ? NULL : __real_realloc(block, size);
}

void __wrap_free(void *block) {
    blocks -= block != NULL;
    __real_free(block);
}
