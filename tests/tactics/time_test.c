// The promise of the ruleset: the same time passes for everything, however it spends its points.
#include "base/random.h"
#include "rulesets/tactics/module.h"
#include "support/games.h"
#include "support/test.h"

enum { WALKER = 1, CASTER, IDLER, MIXER, WAKER, WALL, SLEEPER, UNIT_COUNT = SLEEPER };
enum { HEALTH = 500, TURNS = 5, SEEDS = 150 };

// The poison wakes one sleeper after the first turn. The other's shield takes it all, so that one sleeps throughout,
// and copies what is left of the shield into its health.
static const char GAME[] = "format: 1\n"
                           "ruleset: tactics\n"
                           "rules: {rounds_per_turn: %u}\n"
                           "terrain: {'~': {cost: 3}}\n"
                           "statuses:\n"
                           "  poison: {abilities: [{trigger: round, do: [{damage: %u}]}]}\n"
                           "  plain: {}\n"
                           "  quilt: {shield: {amount: 500}}\n"
                           "  haste: {modify: [{stat: action_cost, mul: 0.5}, {stat: move_cost, mul: 0.5}]}\n"
                           "  slow: {modify: [{stat: action_cost, add: 2}, {stat: move_cost, add: 1}]}\n"
                           "  vigour: {modify: [{stat: max_points, add: 4}]}\n"
                           "  weary: {modify: [{stat: max_points, add: -3}, {stat: max_points, max: 1}]}\n"
                           "templates:\n"
                           "  wall: {health: {max: 500}}\n"
                           "  waker: {base: wall, actor: {aggro: 0}}\n"
                           "  sleeper:\n"
                           "    base: waker\n"
                           "    abilities:\n"
                           "      - {trigger: spawn, do: [{status: quilt}]}\n"
                           "      - {trigger: {event: shield_changed}, do: [{set: {health: {stat: event.value}}}]}\n"
                           "  goblin:\n"
                           "    base: wall\n"
                           "    actor: {}\n"
                           "    abilities:\n"
                           "      - {id: blink, trigger: activate, cost: 0, cooldown: 3, do: [{signal: cast}]}\n"
                           "      - {id: mutter, trigger: activate, cost: 1, do: [{signal: cast}]}\n"
                           "      - {id: chant, trigger: activate, cost: 4, do: [{signal: cast}]}\n"
                           "      - {id: rally, trigger: activate, cost: 1, cooldown: 9, do: [{add: {points: 3}}]}\n"
                           "      - {id: tire, trigger: activate, cost: 1, do: [{add: {points: -2}}]}\n"
                           "levels:\n"
                           "  ward:\n"
                           "    grid: {rows: ['..~..~~.', '########', '........', '########', '.~...~..']}\n"
                           "    units:\n"
                           "      - {template: goblin, seat: 0, at: [0, 0], statuses: &all [{id: poison, duration: "
                           "%u}, {id: %s, duration: %u}]}\n"
                           "      - {template: goblin, seat: 1, at: [0, 2], statuses: *all}\n"
                           "      - {template: goblin, seat: 0, at: [2, 2], statuses: *all}\n"
                           "      - {template: goblin, seat: 1, at: [0, 4], statuses: *all}\n"
                           "      - {template: waker, seat: 1, at: [5, 2], statuses: *all}\n"
                           "      - {template: wall, at: [7, 2], statuses: *all}\n"
                           "      - {template: sleeper, seat: 1, at: [6, 2], statuses: *all}\n";

static uint32_t between(RandomStream *random, uint32_t low, uint32_t high) {
    return low + random_below(random_next(random), high - low + 1);
}

static Num get(State *state, Id entity, const char *name) {
    Num value;
    assert_true(state->game->ruleset->get(state, SAND_ALL_SEEING, entity, name, &value));
    return value;
}

static bool suits(Id unit, Word kind) {
    return unit == MIXER || (unit == WALKER && kind == TACTICS_MOVE) || (unit == CASTER && kind == TACTICS_USE);
}

static void play_one_command(State *state, RandomStream *random, Commands *legal, uint32_t *actions) {
    const Id active = get(state, 0, "active") / NUM_ONE;
    state_legal(state, state->game->ruleset->seat_to_act(state), legal);
    Command chosen = {.kind = TACTICS_END_TURN};
    uint32_t suited = 0;
    EACH(const Command, command, *legal)
        if (suits(active, command->kind) && between(random, 0, suited++) == 0) chosen = *command;
    actions[active] += chosen.kind != TACTICS_END_TURN;
    assert_int_equal(state_send(state, &chosen), 0);
}

static void check_one_game(uint64_t seed, uint32_t *actions) {
    static const char *const tempers[] = {"plain", "haste", "slow", "vigour", "weary"};
    RandomStream random = random_stream(seed, RANDOM_HOST, 0);
    const uint32_t rounds = between(&random, 1, 14), damage = between(&random, 1, 5),
                   duration = between(&random, 1, 60);
    const uint32_t temper_duration = between(&random, 0, 40);
    Buffer text = {0};
    buffer_printf(&text, GAME, rounds, damage, duration, tempers[seed % COUNT_OF(tempers)], temper_duration);
    Game *game = test_game_text(buffer_text(&text), NULL);
    State *state = state_new(game);
    assert_int_equal(state_reset(state, game_level(game, NULL), seed), SAND_OK);
    Commands legal = {0};
    while (state->time <= TURNS) {
        const int64_t turn = state->time;
        play_one_command(state, &random, &legal, actions);
        if (state->time == turn) continue;
        const int64_t passed = int_min(duration, (state->time - 1) * rounds);
        for (Id unit = 1; unit <= UNIT_COUNT; unit++)
            assert_int_equal(get(state, unit, "health"), NUM(HEALTH - damage * passed));
    }
    array_free(&game->allocator, &legal.raw);
    state_free(state);
    game_free(game);
    buffer_free(&text);
}

static void a_status_deals_the_same_to_everything(void **unused) {
    (void)unused;
    uint32_t actions[UNIT_COUNT + 1] = {0};
    for (uint64_t seed = 1; seed <= SEEDS; seed++) check_one_game(seed, actions);
    assert_true(actions[WALKER] > SEEDS && actions[CASTER] > SEEDS && actions[MIXER] > SEEDS);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_status_deals_the_same_to_everything)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
