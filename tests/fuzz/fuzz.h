// The libFuzzer targets. One program holds them all, and $SANDTABLE_FUZZ picks one.
#ifndef SAND_TESTS_FUZZ_H
#define SAND_TESTS_FUZZ_H
#include "author/sources.h"
#include "base/random.h"
#include "engine/packs/load.h"
#include "engine/play.h"

typedef struct Target {
    const char *name;
    void (*seed)(void); // gives its first inputs to seed_add
    void (*run)(const char *bytes, size_t size);
    bool is_json; // so most mutations change the tree, not the bytes
    bool omits;   // its seeds also come with each kind of member left out, which chance is slow to try
} Target;

extern const Target json_target, yaml_target, maps_target, sheets_target;
extern const Target packs_target, snapshots_target, recordings_target, saves_target, commands_target;
extern const Target strategies_target, runs_target, migrations_target, zones_target, studio_target, http_target;

// main.c
#define REQUIRE(condition) ((condition) ? (void)0 : fuzz_fail(#condition, __FILE__, __LINE__))
_Noreturn void fuzz_fail(const char *condition, const char *file, int line);
void count_as_accepted(void); // the input got past its reader
void seed_add(const Buffer *input);
void seed_add_json(const Json *input);
void each_path(const char *patterns, void (*visit)(const char *path)); // in order; braces list alternatives

static inline uint32_t dice(RandomStream *random, uint32_t sides) {
    return random_below(random_next(random), sides);
}

// mutator.c
void mutator_learn(const char *json, size_t size); // its values become spare parts
void mutator_learn_shape(const Shape *shape);      // its fields too, which a document leaves out at their defaults
size_t mutate_json(uint8_t *bytes, size_t size, size_t room, uint64_t seed); // 0 if it cannot
void each_omission(const Buffer *json, void (*visit)(const Buffer *json));   // none like an earlier one

// files.c
void confine_reads(const char *real_path); // from now on, no file outside this folder can be read

// The seeds of packs.c, commands.c and stored.c, for one game or case file.
void seed_game(const char *path, uint32_t moves);
void seed_cases(const char *path);
void seed_commands_of(const char *path, uint32_t moves);
void seed_snapshots_by_choice(const char *path); // one for each set of kinds of command that is ever on offer

// games.c
#define SMALL_GAME_PATHS "{tests/games/*.yaml,src/rulesets/*/starter*/game.yaml}"
#define GAME_PATHS "{examples/{lanes,maze,cards,tactics,market,skirmish}," SMALL_GAME_PATHS "}"
#define RELEASED_GAME_PATHS "tests/formats/*/*.json"                 // each with what that release stored beside it
const LoadOptions *capped_options(void);                             // with an allocator that fails past a cap
const Game *known_game(const char *path);                            // one of those, or NULL
void require_reported(sand_result result, const Problems *problems); // a refusal says why, in valid JSON

// session.c
const Command *pick_command(const State *state, RandomStream *random); // from State.legal, which is not empty
bool play_on(State *state, RandomStream *random, uint32_t moves);      // false once it is over, failed or crowded
void look_around(State *state, RandomStream *random);                  // as a view would, from some seat
void ask_bot(const State *state, RandomStream *random);
void play_by_bot(State *state, const char *spec, uint32_t moves); // it plays every seat
void require_reloads(State *state);                               // its snapshot loads, with the same hash
void require_shortcuts_agree(State *state, RandomStream *random, uint32_t moves);

#endif
