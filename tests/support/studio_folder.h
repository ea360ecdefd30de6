// A scratch folder for the studio to work in. Its subfolder `game` holds a small game in the less usual forms of text,
// and `yard` one with a Tiled map.
#ifndef SAND_TESTS_STUDIO_FOLDER_H
#define SAND_TESTS_STUDIO_FOLDER_H
#include <stdint.h>

const char *studio_folder(void);      // its real path. It is made at the first call, and removed at exit
const char *studio_folder_game(void); // the path of `game`
void studio_folder_reset(void);       // to those games alone, as they began
uint64_t studio_folder_hash(void);    // of every file's name and bytes

#endif
