// Copies a bot's weights.
#include "sim/weights.h"

bool bot_weights_copy(Arena *arena, const BotWeights *from, BotWeights *to) {
    Num *all = arena_new(arena, (size_t)from->feature_count + from->piece_count, sizeof *all);
    if (!all) return false;
    memcpy(all, from->features, from->feature_count * sizeof *all);
    memcpy(all + from->feature_count, from->pieces, from->piece_count * sizeof *all);
    *to = (BotWeights){all, all + from->feature_count, from->feature_count, from->piece_count, from->habits};
    return true;
}
