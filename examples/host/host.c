// A tower defence with no graphics: loads a baked game, lets a bot play it frame by frame, and reports the waves.
//   sandtable bake examples/lanes -o lanes.json && ./host lanes.json
#include <sandtable/sandtable.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static sand_buffer *problems;

static sand_result check(sand_result result) {
    if (result >= 0) return result;
    fprintf(stderr, "%s %s\n", sand_result_text(result), sand_buffer_data(problems, NULL));
    exit(1);
}

// A game would spawn sprites and play sounds here, and then draw what sand_entities gives.
static void show_events(const sand_game *game, sand_state *state) {
    static sand_event events[1024];
    int count = check(sand_events(state, SAND_ALL_SEEING, events, 1024, sizeof *events));
    for (int i = 0; i < count && i < 1024; i++) {
        if (events[i].kind == sand_game_word(game, "wave_started"))
            printf("tick %" PRId64 ": a wave\n", events[i].time);
    }
    sand_events_clear(state);
}

int main(int argc, char **argv) {
    static char pack[1 << 22];
    FILE *file = argc == 2 ? fopen(argv[1], "rb") : NULL;
    if (!file) {
        fputs("usage: host PACK.json\n", stderr);
        return 2;
    }
    size_t size = fread(pack, 1, sizeof pack, file);
    fclose(file);

    sand_game *game = NULL;
    sand_state *state = NULL;
    sand_bot *bot = NULL;
    problems = sand_buffer_new(NULL);
    check(sand_game_new(NULL, pack, size, &game, problems));
    check(sand_state_new(game, &(sand_options){.seed = 1}, sizeof(sand_options), &state));
    check(sand_bot_new(game, "greedy", 1, &bot, problems));

    sand_clock clock = {.tick_rate = sand_game_tick_rate(game)};
    while (check(sand_outcome(state, 0)) == SAND_PLAYING) {
        for (int ticks = check(sand_clock_advance(&clock, sizeof clock, 16667)); ticks > 0; ticks--) { // one frame
            sand_command command;
            if (check(sand_bot_choose(bot, state, 0, &command, sizeof command)))
                check(sand_send(state, &command, sizeof command));
            check(sand_step(state, 1));
        }
        show_events(game, state);
    }
    printf("%s %016" PRIx64 "\n", sand_outcome(state, 0) == SAND_VICTORY ? "won" : "lost", sand_state_hash(state));

    sand_bot_free(bot);
    sand_state_free(state);
    sand_game_free(game);
    sand_buffer_free(problems);
    return 0;
}
