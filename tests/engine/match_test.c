// Rollback, over a simulated network that delays, reorders and repeats.
#include "base/random.h"
#include "support/meadow.h"

enum { SEATS = 2, TICKS = 500, MOST_DELAY = 9 }; // 300 ms

typedef struct Packet {
    uint32_t count;
    sand_command command;
    uint32_t arrives, again; // the frames at which the other peer gets it
} Packet;

typedef struct Peer {
    sand_match *match;
    ARRAY(sand_event) confirmed;
    int64_t sounds, retracted; // events that would be played, and taken back
} Peer;

static sand_match_info status_of(const sand_match *match) {
    sand_match_info info;
    assert_int_equal(sand_match_status(match, &info, sizeof info), SAND_OK);
    return info;
}

static sand_match *match_of(const sand_game *game, uint32_t window) {
    sand_state *start = meadow_state(game, "ford");
    sand_match *match;
    sand_match_options options = {.window = window, .record = 1};
    assert_int_equal(sand_match_new(start, &options, sizeof options, &match), SAND_OK);
    sand_state_free(start);
    return match;
}

// Plays the game with no network, and keeps what each seat sent.
static void play_reference(sand_state *state, Packet packets[TICKS][SEATS], RandomStream *random) {
    for (uint32_t tick = 0; tick < TICKS; tick++) {
        for (int32_t seat = 0; seat < SEATS; seat++) {
            Packet *packet = &packets[tick][seat];
            sand_command legal[64];
            sand_result count = sand_legal(state, seat, legal, COUNT_OF(legal), sizeof *legal);
            *packet = (Packet){count > 0 && !random_below(random_next(random), 12)};
            packet->arrives = tick + random_below(random_next(random), MOST_DELAY + 1);
            packet->again = tick + random_below(random_next(random), 3 * MOST_DELAY);
            if (!packet->count) continue;
            packet->command = legal[random_below(random_next(random), (uint32_t)int_min(count, COUNT_OF(legal)))];
            packet->command.flags |= SAND_HAS_SEAT;
            packet->command.seat = seat;
            sand_send(state, &packet->command, sizeof packet->command);
        }
        sand_step(state, 1);
    }
}

static void listen(Peer *peer) {
    sand_event events[512];
    sand_result count = sand_match_events(peer->match, SAND_ALL_SEEING, events, COUNT_OF(events), sizeof *events);
    assert_in_range(count, 0, COUNT_OF(events));
    for (sand_result i = 0; i < count; i++) {
        peer->sounds += !(events[i].flags & (SAND_REPEATED | SAND_RETRACTED));
        peer->retracted += (events[i].flags & SAND_RETRACTED) != 0;
        if (!(events[i].flags & SAND_CONFIRMED)) continue;
        events[i].flags &= ~(SAND_CONFIRMED | SAND_REPEATED);
        *(sand_event *)ARRAY_PUSH(NULL, peer->confirmed) = events[i];
    }
    sand_match_events_clear(peer->match);
}

static void play_peer(Peer *peer, int32_t own_seat, Packet packets[TICKS][SEATS]) {
    for (uint32_t frame = 0; frame < TICKS + 3 * MOST_DELAY; frame++) {
        for (uint32_t tick = frame < 3 * MOST_DELAY ? 0 : frame - 3 * MOST_DELAY; tick <= frame && tick < TICKS;
             tick++) {
            for (int32_t seat = 0; seat < SEATS; seat++) {
                const Packet *packet = &packets[tick][seat];
                if (seat == own_seat ? tick != frame : packet->arrives != frame && packet->again != frame) continue;
                assert_int_equal(
                    sand_match_input(peer->match, seat, tick, 1, &packet->command, packet->count, sizeof(sand_command)),
                    SAND_OK);
            }
        }
        assert_int_equal(sand_match_step(peer->match, frame < TICKS), frame < TICKS);
        listen(peer);
    }
}

static void every_peer_ends_on_the_same_game_and_hears_it_once(void **unused) {
    (void)unused;
    static Packet packets[TICKS][SEATS];
    sand_game *game = meadow_game(NULL, NULL);
    int64_t retracted = 0;
    for (uint64_t seed = 0; seed < 10; seed++) {
        RandomStream random = random_stream(seed, RANDOM_HOST, 0);
        sand_state *reference = meadow_state(game, "ford");
        sand_events_clear(reference);
        play_reference(reference, packets, &random);
        Peer peer = {match_of(game, 0)};
        play_peer(&peer, seed % SEATS, packets);
        assert_int_equal(status_of(peer.match).confirmed_tick, TICKS);
        assert_true(status_of(peer.match).rewinds > 5);
        assert_int_equal(sand_state_hash(sand_match_present(peer.match)), sand_state_hash(reference));
        assert_int_equal(sand_match_compare(peer.match, TICKS, sand_state_hash(reference)), SAND_OK);
        assert_int_equal(peer.confirmed.count, reference->events.count);
        assert_memory_equal(peer.confirmed.items, reference->events.items, peer.confirmed.count * sizeof(sand_event));
        assert_int_equal(peer.sounds - peer.retracted, peer.confirmed.count);
        retracted += peer.retracted;
        array_free(NULL, &peer.confirmed.raw);
        sand_match_free(peer.match);
        sand_state_free(reference);
    }
    assert_true(retracted > 0);
    sand_game_free(game);
}

static sand_result input(sand_match *match, int32_t seat, uint32_t tick, uint32_t ticks, const char *json) {
    sand_command command = json ? command_of(sand_match_present(match), json) : (sand_command){0};
    return sand_match_input(match, seat, tick, ticks, &command, json != NULL, sizeof command);
}

static void a_match_waits_at_its_window_and_catches_up(void **unused) {
    (void)unused;
    static const char build[] = "{'do': 'build', 'slot': 0, 'template': 'archer'}";
    sand_game *game = meadow_game(NULL, NULL);
    sand_match *match = match_of(game, 10);
    assert_int_equal(input(match, 0, 2, 0, build), SAND_OK);
    assert_int_equal(sand_match_step(match, 50), 10);
    assert_int_equal(whole_of(sand_match_present(match), 0, "gold"), 230);
    assert_int_equal(input(match, 0, 0, 100, NULL), SAND_OK); // the guess was wrong
    assert_int_equal(sand_match_step(match, 1), 0);
    assert_int_equal(whole_of(sand_match_present(match), 0, "gold"), 300);
    assert_int_equal(input(match, 0, 5, 1, build), SAND_ERROR_DATA);
    assert_int_equal(input(match, 1, 5, 1, "{'do': 'call_wave', 'seat': 0}"), SAND_ERROR_DATA);
    assert_int_equal(input(match, 1, 100000, 1, NULL), SAND_ERROR_LIMIT);
    assert_int_equal(input(match, 2, 0, 1, NULL), SAND_ERROR_ARGUMENT);
    assert_int_equal(input(match, 1, 0, SAND_FOR_EVER, build), SAND_OK);
    assert_int_equal(status_of(match).ready_tick, 100);
    assert_int_equal(sand_match_step(match, 200), 100);
    assert_int_equal(whole_of(sand_match_confirmed(match), 0, "gold"), 230);
    Buffer recording = {0};
    sand_replay *replay;
    sand_state_recording(sand_match_confirmed(match), &recording);
    sand_replay_new(NULL, recording.data, recording.size, &replay, NULL);
    assert_int_equal(sand_replay_seek(replay, UINT32_MAX, NULL), 100);
    sand_replay_free(replay);
    buffer_free(&recording);
    sand_match_free(match);
    sand_game_free(game);
}

// Stands for a machine that gets one sum wrong.
static void miscount(sand_call *call) {
    if (call->user && whole_of(call->state, 0, "tick") == 37) sand_call_set(call, 0, "gold", NUM(299));
}

static sand_host *host_with_fault(void *fault) {
    sand_hook hook = {SAND_AFTER_STAGE, "bank:count", miscount, fault, "death"};
    sand_extension extension = {"bank", 1, 1, &hook, sizeof hook};
    sand_host *host;
    assert_int_equal(sand_host_new(NULL, &extension, 1, sizeof extension, &host, NULL), SAND_OK);
    return host;
}

static void a_planted_desync_is_located(void **unused) {
    sand_host *hosts[] = {host_with_fault(NULL), host_with_fault(unused)};
    sand_game *games[2];
    sand_match *matches[2];
    for (int i = 0; i < 2; i++) {
        games[i] = meadow_game(hosts[i], "{'edits': 'requires.bank=1'}");
        matches[i] = match_of(games[i], 0);
        input(matches[i], 0, 0, SAND_FOR_EVER, "{'do': 'call_wave'}");
        input(matches[i], 1, 0, SAND_FOR_EVER, NULL);
    }
    uint64_t hash;
    sand_match_step(matches[1], 70);
    assert_int_equal(sand_match_hash(matches[1], 71, &hash), SAND_ERROR_NOT_FOUND);
    for (uint32_t tick = 30; tick <= 60; tick += 30) {
        sand_match_hash(matches[1], tick, &hash);
        assert_int_equal(sand_match_compare(matches[0], tick, hash), SAND_OK);
    }
    assert_int_equal(sand_match_step(matches[0], 59), 59);
    assert_int_equal(sand_match_step(matches[0], 10), SAND_ERROR_DESYNC);
    assert_int_equal(status_of(matches[0]).desync_tick, 60);
    Buffer trace = {0}, answer = {0};
    sand_match_trace(matches[1], 60, &trace);
    assert_int_equal(sand_match_locate(matches[0], trace.data, trace.size, &answer), 1);
    assert_string_equal(text_of(&answer), "{\"tick\":37}");
    sand_match_trace(matches[1], 37, &trace);
    assert_int_equal(sand_match_locate(matches[0], trace.data, trace.size, &answer), 1);
    assert_string_equal(text_of(&answer),
                        quoted("{'tick':37,'stage':'bank:count','field':'state.gold: 300 against 299'}"));
    assert_int_equal(sand_match_locate(matches[1], trace.data, trace.size, &answer), 0);
    buffer_free(&trace);
    buffer_free(&answer);
    for (int i = 0; i < 2; i++) {
        sand_match_free(matches[i]);
        sand_game_free(games[i]);
        sand_host_free(hosts[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_peer_ends_on_the_same_game_and_hears_it_once),
        cmocka_unit_test(a_match_waits_at_its_window_and_catches_up),
        cmocka_unit_test(a_planted_desync_is_located),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
