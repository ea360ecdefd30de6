// Prints what the Tiled reader finds in a map, as [tiles, the sum of their gids, objects].
#include "author/maps/tiled.h"
#include "support/problems.h"

int main(int count, char **arguments) {
    Sources sources = {0};
    TiledMap map;
    bool read = tiled_read(&sources, json_new(&sources.arena, JSON_STRING, arguments[count - 1], NULL), &map);
    unsigned long long tiles = 0, sum = 0;
    EACH(const TiledBlock, block, map.blocks) {
        for (int64_t i = 0; i < block->width * block->height; i++) {
            tiles += block->gids[i] != 0;
            sum += block->gids[i];
        }
    }
    printf("[%llu, %llu, %u]\n", tiles, sum, map.objects.count);
    show_problems(&sources, &sources.problems);
    tiled_free(&map);
    sources_free(&sources);
    return read ? 0 : 2;
}
