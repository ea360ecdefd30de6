// The library's version, and its result codes in words.
#include <sandtable/core.h>

uint32_t sand_version(void) {
    return SAND_VERSION_MAJOR << 16 | SAND_VERSION_MINOR << 8 | SAND_VERSION_PATCH;
}

const char *sand_result_text(sand_result result) {
    switch (result) {
    case SAND_ERROR_ARGUMENT: return "invalid argument";
    case SAND_ERROR_MEMORY: return "out of memory";
    case SAND_ERROR_DATA: return "invalid data";
    case SAND_ERROR_LIMIT: return "a limit was exceeded";
    case SAND_ERROR_VERSION: return "made for another version";
    case SAND_ERROR_WRONG_GAME: return "made for another game";
    case SAND_ERROR_NOT_FOUND: return "not found";
    case SAND_ERROR_DESYNC: return "the game went differently from its recording";
    default: return result >= 0 ? "ok" : "unknown error";
    }
}
