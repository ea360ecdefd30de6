// The player of run.py's jobs for every platform that runs C. It uses the public API and standard C alone.
#include <sandtable/sandtable.h>

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PACK, LEVEL, BOT, SEATS, SEED, STEPS, LOAD, SAVE, FIELD_COUNT };
enum { LINE_LIMIT = 4096, FILE_LIMIT = 1 << 24 };

static void require(bool holds, const char *what) {
    if (holds) return;
    fprintf(stderr, "player: %s\n", what);
    exit(1);
}

static sand_result checked(sand_result result) {
    require(result >= 0, sand_result_text(result));
    return result;
}

// The bytes last until the next call.
static const char *read_file(const char *path, size_t *size) {
    static char bytes[FILE_LIMIT];
    FILE *file = fopen(path, "rb");
    require(file != NULL, path);
    *size = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    return bytes;
}

static void save(sand_state *state, const char *path) {
    sand_buffer *buffer = sand_buffer_new(NULL);
    checked(sand_state_save(state, buffer));
    size_t size;
    const char *bytes = sand_buffer_data(buffer, &size);
    FILE *file = fopen(path, "wb");
    require(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0, path);
    sand_buffer_free(buffer);
}

static void step(sand_state *state, sand_bot *const *bots, int32_t seats, bool real_time) {
    for (int32_t seat = 0; seat < seats; seat++) {
        sand_command command;
        while (checked(sand_bot_choose(bots[seat], state, seat, &command, sizeof command))) {
            checked(sand_send(state, &command, sizeof command));
            if (!real_time) return;
        }
    }
    checked(sand_step(state, 1));
}

static int32_t number(const char *text) {
    return (int32_t)strtol(text, NULL, 10);
}

static void play(const sand_game *game, sand_state *state, char *const *job) {
    sand_bot *bots[SAND_SEAT_LIMIT] = {NULL};
    const int32_t seats = number(job[SEATS]);
    for (int32_t seat = 0; seat < seats; seat++)
        checked(sand_bot_new(game, job[BOT], number(job[SEED]), &bots[seat], NULL));
    for (int32_t left = number(job[STEPS]); left > 0 && checked(sand_outcome(state, 0)) == SAND_PLAYING; left--)
        step(state, bots, seats, sand_game_tick_rate(game) > 0);
    for (int32_t seat = 0; seat < seats; seat++) sand_bot_free(bots[seat]);
}

static void run_job(char *const *job) {
    sand_game *game;
    sand_state *state;
    size_t size;
    const char *bytes = read_file(job[PACK], &size);
    checked(sand_game_new(NULL, bytes, size, &game, NULL));
    const sand_options options = {.seed = number(job[SEED]), .level = sand_game_word(game, job[LEVEL]), .no_events = 1};
    checked(sand_state_new(game, &options, sizeof options, &state));
    if (strcmp(job[LOAD], "-") != 0) {
        bytes = read_file(job[LOAD], &size);
        checked(sand_state_load(state, bytes, size, NULL));
    }
    play(game, state, job);
    save(state, job[SAVE]);
    const uint64_t hash = sand_state_hash(state);
    printf("%08x%08x\n", (unsigned)(hash >> 32), (unsigned)hash);
    sand_state_free(state);
    sand_game_free(game);
}

int main(int count, char **words) {
    FILE *jobs = count == 2 ? fopen(words[1], "r") : NULL;
    require(jobs != NULL, "usage: player JOBS");
    char line[LINE_LIMIT];
    while (fgets(line, sizeof line, jobs)) {
        char *job[FIELD_COUNT];
        for (int field = 0; field < FIELD_COUNT; field++) {
            job[field] = strtok(field ? NULL : line, "\t\n");
            require(job[field] != NULL, "a job has too few fields");
        }
        run_job(job);
    }
    fclose(jobs);
    return 0;
}
