// The rules of the match. Every float expression is one that match.ts rounds at the same points.
#include "match.h"

#include <math.h>

// The three arguments that every add takes.
#define ENTRIES(array) array, sizeof(array) / sizeof(array)[0], sizeof(array)[0]

enum { BUTTON_DASH = 1, TOUCH_BALL = 0, GOALS_TO_WIN = 3 };
static const float tick_seconds = 1.0F / 60;
static const float half_length = 20;
static const float half_width = 10;
static const float reach = 1;
static const float dash_fuel = 0.34F;

static void emit(Match *match, const char *kind, uint32_t bot) {
    sand_sink_emit(&match->events, &(Event){kind, bot});
}

static float distance(sand_vector from, sand_vector to) {
    return sand_stick_length(to.x - from.x, to.y - from.y);
}

static sand_vector direction(sand_vector from, sand_vector to) {
    float length = distance(from, to);
    if (length < 0.25F) return (sand_vector){0, 0};
    return (sand_vector){(to.x - from.x) / length, (to.y - from.y) / length};
}

static void move(sand_vector *position, sand_vector along, float amount) {
    position->x += along.x * amount;
    position->y += along.y * amount;
}

// ---- Phases ----

static void countdown_enter(void *context) {
    Match *match = context;
    match->ball = match->ball_velocity = (sand_vector){0, 0};
    match->kickoff = true;
    Bot *bots = match->bots.items;
    for (uint32_t index = 0; index < match->bots.count; index++)
        bots[index].position = (sand_vector){bots[index].side * -10, sand_random_range(&match->random, -4, 4)};
}

static int32_t countdown_run(void *context, float dt) {
    (void)dt;
    return ((Match *)context)->phase.time >= 1 ? PHASE_PLAYING : PHASE_COUNTDOWN;
}

static int32_t playing_run(void *context, float dt) {
    (void)dt;
    Match *match = context;
    Bot *bots = match->bots.items;
    for (uint32_t index = 0; index < match->bots.count; index++) {
        if (match->ball.x * bots[index].side < half_length) continue;
        emit(match, "goal", bots[index].id);
        return ++bots[index].goals == GOALS_TO_WIN ? PHASE_ENDED : PHASE_GOAL;
    }
    return PHASE_PLAYING;
}

static int32_t pause_run(void *context, float dt) {
    (void)dt;
    const Match *match = context;
    return match->phase.time >= 1.5F ? PHASE_COUNTDOWN : match->phase.current;
}

static void ended_enter(void *context) {
    emit(context, "full time", 0);
}

static void ended_exit(void *context) {
    const Match *match = context;
    Bot *bots = match->bots.items;
    for (uint32_t index = 0; index < match->bots.count; index++) bots[index].goals = 0;
}

static const sand_phase phases[] = {
    {.name = "countdown", .id = PHASE_COUNTDOWN, .enter = countdown_enter, .run = countdown_run},
    {.name = "playing", .id = PHASE_PLAYING, .run = playing_run},
    {.name = "goal", .id = PHASE_GOAL, .run = pause_run},
    {.name = "ended", .id = PHASE_ENDED, .enter = ended_enter, .run = pause_run, .exit = ended_exit},
};

// ---- What a bot wants ----

static bool at_kickoff(void *context) {
    return ((Bot *)context)->match->kickoff;
}

static void read_field(void *context) {
    Bot *bot = context;
    bot->ball_distance = distance(bot->position, bot->match->ball);
}

static float attack_score(void *context) {
    return 1.5F - ((Bot *)context)->ball_distance / 16;
}

static float defend_score(void *context) {
    const Bot *bot = context;
    return bot->match->ball_velocity.x * bot->side / -8;
}

static float refill_score(void *context) {
    return (1 - ((Bot *)context)->fuel) * 3;
}

static bool pickup_is_gone(void *context, float score) {
    (void)score;
    return ((Bot *)context)->match->pickup_respawn > 0;
}

static float role_noise(void *context) {
    (void)context;
    return 0.1F;
}

static int32_t take_loose_ball(void *context, int32_t best, const float *scores) {
    (void)scores;
    return ((Bot *)context)->ball_distance < 2 ? ROLE_ATTACK : best;
}

static const sand_selector_entry roles[] = {
    {.name = "at kickoff", .force = at_kickoff, .option = ROLE_KICKOFF},
    {.name = "kickoff", .option = ROLE_KICKOFF, .score = -9, .noiseless = true, .transient = true},
    {.name = "attack", .option = ROLE_ATTACK, .score_of = attack_score},
    {.name = "defend", .option = ROLE_DEFEND, .score_of = defend_score},
    {.name = "refill", .option = ROLE_REFILL, .score_of = refill_score, .veto = pickup_is_gone},
    {.name = "loose ball", .override = take_loose_ball},
};

// ---- How fast it runs and how hard it kicks ----

static bool is_dashing(void *context) {
    return ((Bot *)context)->timers[TIMER_DASH].remaining > 0;
}

static bool is_tired(void *context) {
    return ((Bot *)context)->fuel < dash_fuel;
}

static bool strikes_cleanly(void *context, void *power) {
    sand_random *random = &((Bot *)context)->match->random;
    if (!sand_random_chance(random, 0.25F)) return false;
    *(float *)power = sand_random_range(random, 18, 22);
    return true;
}

static const sand_modifier speed[] = {
    {.name = "dash", .operation = SAND_MODIFY_MUL, .value = 2.2F, .when = is_dashing},
    {.name = "tired", .operation = SAND_MODIFY_ADD, .value = -1.1F, .when = is_tired, .is_else = true},
    {.name = "top speed", .operation = SAND_MODIFY_MIN, .value = 13},
};

static const sand_rule kick_power[] = {
    {.name = "dash", .when = is_dashing, .value = 24},
    {.name = "clean", .attempt = strikes_cleanly},
};

// ---- One bot's tick ----

static void bot_tick_timers(void *context, void *entity) {
    (void)context;
    sand_timers_tick(((Bot *)entity)->timers, TIMER_COUNT, tick_seconds);
}

static void bot_think(void *context, void *entity) {
    Match *match = context;
    Bot *bot = entity;
    int32_t role = sand_selector_select(match->rules->roles, &bot->role, bot, &match->random, match->tick, NULL);
    sand_vector target = match->ball;
    if (role == ROLE_REFILL) target = match->pickup;
    if (role == ROLE_DEFEND) target.x = bot->side * -17;
    bot->stick = direction(bot->position, target);
    sand_buttons_update(&bot->buttons, distance(bot->position, target) < 5 ? BUTTON_DASH : 0);
}

static bool bot_is_idle(void *context, void *entity) {
    (void)context;
    const Bot *bot = entity;
    return !sand_stick_beyond(bot->stick.x, bot->stick.y, 0.2F);
}

static void bot_dash(void *context, void *entity) {
    Bot *bot = entity;
    if (!(bot->buttons.pressed & BUTTON_DASH) || bot->timers[TIMER_COOLDOWN].remaining > 0 || is_tired(bot)) return;
    bot->fuel -= dash_fuel;
    bot->timers[TIMER_DASH].remaining = 0.4F;
    bot->timers[TIMER_COOLDOWN].remaining = 2;
    emit(context, "dash", bot->id);
}

static void bot_run(void *context, void *entity) {
    Bot *bot = entity;
    move(&bot->position, bot->stick, sand_modifiers_apply(((Match *)context)->rules->speed, bot, 6) * tick_seconds);
}

static void bot_kick(void *context, void *entity) {
    Match *match = context;
    Bot *bot = entity;
    sand_latch32_begin(&bot->touches);
    if (distance(bot->position, match->ball) > reach || !sand_latch32_record(&bot->touches, TOUCH_BALL)) return;
    float power = 0;
    sand_first_match_run(match->rules->kick_power, bot, &power);
    match->ball_velocity = (sand_vector){bot->side * power, sand_random_gaussian(&match->random) * 4};
    match->kickoff = false;
    emit(match, "kick", bot->id);
}

static void bot_collect(void *context, void *entity) {
    Match *match = context;
    Bot *bot = entity;
    if (match->pickup_respawn > 0 || distance(bot->position, match->pickup) > reach) return;
    bot->fuel = 1;
    match->pickup_respawn = 4;
    emit(match, "pickup", bot->id);
}

static const sand_entity_step bot_steps[] = {
    {.name = "timers", .run = bot_tick_timers},
    {.name = "kick", .run = bot_kick},
    {.name = "collect", .run = bot_collect},
    {.name = "think", .run = bot_think},
    {.name = "idle", .skip_when = bot_is_idle},
    {.name = "dash", .run = bot_dash},
    {.name = "run", .run = bot_run},
};

// ---- The match's tick ----

static void tick_clock(void *context) {
    Match *match = context;
    match->tick++;
    sand_sink_clear(&match->events);
    sand_machine_advance(&match->phase, tick_seconds);
}

static void tick_phase(void *context) {
    Match *match = context;
    sand_machine_run(match->rules->phases, &match->phase, match, tick_seconds);
}

static bool tick_frozen(void *context) {
    if (((Match *)context)->phase.current == PHASE_PLAYING) return false;
    tick_phase(context);
    return true;
}

static void *bot_at(void *context, uint32_t index) {
    return sand_registry_at(&((Match *)context)->bots, index);
}

static void tick_ball(void *context) {
    Match *match = context;
    move(&match->ball, match->ball_velocity, tick_seconds);
    move(&match->ball_velocity, match->ball_velocity, -0.02F);
    if (fabsf(match->ball.y) > half_width && match->ball.y * match->ball_velocity.y > 0) match->ball_velocity.y *= -1;
}

static void tick_pickup(void *context) {
    Match *match = context;
    if (!sand_countdown_tick_running(&match->pickup_respawn, tick_seconds)) return;
    match->pickup.x = sand_random_range(&match->random, -12, 12);
    match->pickup.y = sand_random_range(&match->random, -8, 8);
}

static bool tick_build(sand_pipeline **tick, const sand_allocator *allocator) {
    sand_builder *builder = sand_builder_new(allocator);
    sand_builder *each_bot = sand_builder_new(allocator);
    const sand_tick_step steps[] = {
        {.name = "clock", .run = tick_clock},
        {.name = "frozen", .stop_when = tick_frozen},
        {.name = "bots", .for_each = bot_at, .steps = each_bot},
        {.name = "ball", .run = tick_ball},
        {.name = "pickup", .run = tick_pickup},
        {.name = "phase", .run = tick_phase},
    };
    bool built = sand_entity_steps_add(each_bot, ENTRIES(bot_steps)) == SAND_OK &&
                 sand_pipeline_add(builder, ENTRIES(steps)) == SAND_OK && sand_pipeline_build(builder, tick) == SAND_OK;
    sand_builder_free(builder);
    sand_builder_free(each_bot);
    return built;
}

bool rules_build(Rules *rules, const sand_allocator *allocator) {
    *rules = (Rules){0};
    const sand_rule plain_kick = {.value = 14};
    const sand_selector_settings settings = {
        .prepare = read_field,
        .noise = role_noise,
        .hold = 0.5F,
        .tick_seconds = tick_seconds,
        .held_bonus = 0.6F,
        .bonus = 0.3F,
    };
    sand_builder *for_phases = sand_builder_new(allocator);
    sand_builder *for_roles = sand_builder_new(allocator);
    sand_builder *for_speed = sand_builder_new(allocator);
    sand_builder *for_kicks = sand_builder_new(allocator);
    bool built = sand_machine_add(for_phases, ENTRIES(phases)) == SAND_OK &&
                 sand_machine_build(for_phases, &rules->phases) == SAND_OK &&
                 sand_selector_add(for_roles, ENTRIES(roles)) == SAND_OK &&
                 sand_selector_build(for_roles, &settings, sizeof settings, &rules->roles) == SAND_OK &&
                 sand_modifiers_add(for_speed, ENTRIES(speed)) == SAND_OK &&
                 sand_modifiers_build(for_speed, &rules->speed) == SAND_OK &&
                 sand_first_match_add(for_kicks, ENTRIES(kick_power)) == SAND_OK &&
                 sand_first_match_build(for_kicks, &plain_kick, sizeof plain_kick, &rules->kick_power) == SAND_OK;
    sand_builder_free(for_phases);
    sand_builder_free(for_roles);
    sand_builder_free(for_speed);
    sand_builder_free(for_kicks);
    return built && tick_build(&rules->tick, allocator);
}

void rules_free(Rules *rules) {
    sand_pipeline_free(rules->tick);
    sand_machine_free(rules->phases);
    sand_selector_free(rules->roles);
    sand_modifiers_free(rules->speed);
    sand_first_match_free(rules->kick_power);
}

bool match_start(Match *match, const Rules *rules, uint32_t seed, const sand_allocator *allocator) {
    *match = (Match){.rules = rules, .pickup = {0, 8}};
    sand_random_seed(&match->random, seed);
    sand_registry_init(&match->bots, sizeof(Bot), allocator);
    sand_sink_init(&match->events, sizeof(Event), allocator);
    if (sand_registry_reserve(&match->bots, 2) < 0 || sand_sink_reserve(&match->events, 16) < 0) return false;
    sand_choice role = sand_selector_start(rules->roles, 0);
    sand_registry_add(&match->bots, &(Bot){.id = 1, .match = match, .side = 1, .fuel = 1, .role = role});
    sand_registry_add(&match->bots, &(Bot){.id = 2, .match = match, .side = -1, .fuel = 1, .role = role});
    sand_machine_start(rules->phases, &match->phase, match, PHASE_COUNTDOWN);
    return true;
}

void match_tick(Match *match) {
    sand_pipeline_run(match->rules->tick, match);
}

void match_free(Match *match) {
    sand_registry_free(&match->bots);
    sand_sink_free(&match->events);
}
