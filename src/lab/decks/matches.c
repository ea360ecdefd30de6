// Plays decks against each other.
#include "lab/batch/batch.h"
#include "lab/decks/search.h"

#include <math.h>

// A clear lead counts for a little, so that decks are still ranked where all of them win or all lose.
#define LEAD_WORTH 0.25
#define CLEAR_LEAD 10.0
#define EVEN_SHARE_OF_MIX 0.2 // every deck is met sometimes, so that a counter is not built for one opponent alone

enum { SEEDS_OF_A_MATCH = 1 << 20 };

typedef struct MatchPlayer {
    const DeckSearch *search;
    Analyser analyser;
    Driver driver;
} MatchPlayer;

static Setup setup_of_matches(const DeckSearch *search) {
    Setup setup = search->setup;
    setup.bots = search->bots;
    return setup;
}

static void close_match_player(void *opened) {
    MatchPlayer *player = opened;
    driver_close(&player->driver);
    analyser_close(&player->analyser);
    memory_free(NULL, player);
}

static void *open_match_player(void *context) {
    MatchPlayer *player = memory_new(NULL, 1, sizeof *player);
    if (!player) return NULL;
    player->search = context;
    const Setup setup = setup_of_matches(player->search);
    Problems unread = {0}; // the study has already checked its bots
    const bool is_open = analyser_open(&player->analyser, setup.game, setup.level) &&
                         analyser_mute(&player->analyser) && driver_open(&player->driver, &setup, &unread) >= 0;
    problems_free(&unread);
    if (is_open) return player;
    close_match_player(player);
    return NULL;
}

static const DeckList *draw_opponent(const DeckSearch *search, uint64_t seed) {
    double left = (double)(random_mix(seed) >> 11) * 0x1p-53;
    uint32_t deck = 0;
    for (; deck + 1 < search->count; deck++) {
        left -= (1 - EVEN_SHARE_OF_MIX) * search->field[deck].share + EVEN_SHARE_OF_MIX / search->count;
        if (left < 0) break;
    }
    return search->field[deck].list;
}

// Adds the result for the `own` seats, or with `is_opposed` for the others.
static sand_result play_side(MatchPlayer *player, const DeckList *own, const DeckList *opposed, bool is_opposed,
                             uint64_t seed, Trial *out) {
    const DeckSearch *search = player->search;
    Driver *driver = &player->driver;
    Arena arena = {0};
    driver->setup.level = search->hooks->level_dealing(&arena, search->setup.level, &search->pool, own, opposed);
    sand_result result = driver->setup.level ? driver_play(driver, seed) : SAND_ERROR_MEMORY;
    double wins = search->pool.opposed ? 0.5 : 0, lead = 0; // of a game that passed a limit
    if (result >= 0) {
        const GameResult game = analyser_end(&player->analyser, NULL, driver->state, driver->steps);
        wins = win_share_of(&game, 0);
        lead = (double)game.score / NUM_ONE;
    }
    arena_free(&arena);
    if (is_opposed) {
        wins = 1 - wins;
        lead = -lead;
    }
    const double share = 1.0 / games_in_match(&search->pool);
    out->notes[DECK_NOTE_WINS] += share * wins;
    out->score += share * (wins + LEAD_WORTH * lead / (fabs(lead) + CLEAR_LEAD));
    out->games++;
    return result >= 0 || result == SAND_ERROR_LIMIT ? SAND_OK : result;
}

static bool play_match(void *opened, const void *candidate, uint64_t seed, Trial *out) {
    MatchPlayer *player = opened;
    const DeckSearch *search = player->search;
    if (lab_is_stopping(search->lab)) return false;
    const DeckMatch *match = candidate;
    const DeckList *list = (const DeckList *)(match + 1), *other = NULL;
    seed += (uint64_t)match->seed_offset * SEEDS_OF_A_MATCH;
    if (search->pool.opposed)
        other = match->opponent == ANY_OPPONENT ? draw_opponent(search, seed) : search->field[match->opponent].list;
    out->error = play_side(player, list, other, false, seed, out);
    if (other && !out->error) out->error = play_side(player, other, list, true, seed, out);
    return true;
}

Optimiser deck_matches_open(DeckSearch *search, const char *label, uint64_t seed) {
    const Setup setup = setup_of_matches(search);
    // Some levels deal seeds 2k - 1 and 2k alike, so only every other seed is used.
    return (Optimiser){
        .lab = search->lab,
        .label = label,
        .key = setup_key(&setup) + search->count,
        .candidate_size = sizeof(DeckMatch) + deck_list_size(&search->pool),
        .seed = seed,
        .seed_stride = 2,
        .context = search,
        .open = open_match_player,
        .close = close_match_player,
        .play = play_match,
        .games = search->games_tried,
    };
}

Contender *deck_match_add(Optimiser *matches, DeckMatch match, const DeckList *list) {
    DeckMatch *candidate = memory_new(NULL, 1, matches->candidate_size);
    if (!candidate) {
        matches->result = SAND_ERROR_MEMORY;
        return NULL;
    }
    *candidate = match;
    memcpy(candidate + 1, list, matches->candidate_size - sizeof match);
    Contender *contender = optimiser_contender(matches, candidate);
    memory_free(NULL, candidate);
    return contender;
}

const DeckList *deck_match_list(const Contender *contender) {
    return (const DeckList *)((const DeckMatch *)contender->candidate + 1);
}

void deck_matches_close(Optimiser *matches) {
    DeckSearch *search = matches->context;
    if (matches->result < 0) search->result = matches->result;
    search->games_tried = matches->games;
    optimiser_free(matches);
}
