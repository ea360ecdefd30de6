// Where soldiers and heroes should stand, whom towers should aim at, and when to call a wave.
#include "rulesets/defense/ai/coverage.h"
#include "rulesets/defense/ai/features.h"
#include "rulesets/defense/ai/planner.h"
#include "rulesets/defense/rules/caches/tracks.h"
#include "rulesets/defense/rules/movement/paths.h"
#include "rulesets/defense/rules/movement/walkers.h"
#include "rulesets/defense/rules/waves.h"
#include "rulesets/defense/words.h"

enum { POSTS_ACROSS = 5, POSTED_TOWERS_LIMIT = 48 };
enum { PATIENT_SECONDS = 120 }; // for a field to clear, before it calls a wave that would wait for ever
#define POST_REACH NUM_ONE

// A tower that shoots, with a range that is a little short, so that the fight at a post is well inside it.
typedef struct SupportingTower {
    Ellipse range;
    Num invested;
} SupportingTower;

// What every post is judged by.
typedef struct PostJudge {
    const Planner *planner;
    Num traffic[THREAT_LIMIT]; // the weight of the threats on the ground, by Threat.route
    SupportingTower towers[POSTED_TOWERS_LIMIT];
    uint32_t tower_count;
} PostJudge;

typedef struct PostSearch {
    const PostJudge *judge;
    Point best;
    Num merit;
} PostSearch;

static void post_judge_start(PostJudge *judge, const Planner *planner) {
    const Battle *battle = planner->battle;
    const PlannerMemory *memory = planner->memory;
    judge->planner = planner;
    judge->tower_count = 0;
    memset(judge->traffic, 0, sizeof judge->traffic);
    for (const Threat *threat = memory->threats; threat < memory->threats + memory->threat_count; threat++)
        if (!threat->template->flying) judge->traffic[threat->route] += threat->weight;
    for (uint32_t i = 0; i < battle->towers.count && i < POSTED_TOWERS_LIMIT; i++) {
        const Unit *tower = unit_find(battle, battle->towers.items[i]);
        if (!tower || !tower->template->ranged) continue;
        const Ellipse range = battle_ellipse(battle, tower->position, tower->template->ranged->range * 9 / 10);
        judge->towers[judge->tower_count++] = (SupportingTower){range, tower->invested};
    }
}

// The traffic that passes a point, times what was paid for the towers that can shoot at it.
static Num post_merit(const PostJudge *judge, Point at) {
    const PlannerMemory *memory = judge->planner->memory;
    Num traffic = 0, support = NUM(50);
    for (uint32_t i = 0; i < judge->tower_count; i++)
        support += ellipse_contains_evenly(&judge->towers[i].range, at) * judge->towers[i].invested;
    support = num_saturate(support);
    for (uint32_t route = 0; route < memory->threat_count; route++)
        if (judge->traffic[route] && route_coverage(judge->planner, &memory->threats[route], at, POST_REACH))
            traffic += judge->traffic[route];
    return num_mul(traffic, support);
}

static void consider_post(Battle *battle, const Spot *site, void *context) {
    (void)battle;
    PostSearch *search = context;
    const Num merit = post_merit(search->judge, site->at);
    if (merit > search->merit) *search = (PostSearch){search->judge, site->at, merit};
}

// The best post in the area, if it is clearly better than the present one.
static bool find_post(const PostJudge *judge, const Ellipse *area, Num spacing, Point *post) {
    const Num present = post_merit(judge, *post);
    PostSearch search = {judge, *post, present + present / 5};
    lane_sites(judge->planner->battle, area, spacing, consider_post, &search);
    const bool is_better = !point_equals(*post, search.best);
    *post = search.best;
    return is_better;
}

static Command order_to(Word kind, Id entity, Point point) {
    return (Command){.kind = kind, .flags = SAND_HAS_POINT, .entity = entity, .x = point.x, .y = point.y};
}

static void plan_hero_post(const PostJudge *judge) {
    const Planner *planner = judge->planner;
    const Battle *battle = planner->battle;
    Num longest = 0;
    for (uint32_t i = 0; i < battle->tracks.count; i++)
        longest = int_max(longest, path_length(battle, battle_path(battle, i)));
    const Point middle = path_middle(battle, battle_path(battle, 0));
    if (!planner->memory->has_hero_post) planner->memory->hero_post = middle;
    planner->memory->has_hero_post = true;
    const Ellipse everywhere = battle_ellipse(battle, middle, COORDINATE_LIMIT);
    find_post(judge, &everywhere, int_max(longest / (4 * (Num)POSTS_ACROSS), 1), &planner->memory->hero_post);
}

void posts_plan(const Planner *planner) {
    const Battle *battle = planner->battle;
    PostJudge judge;
    post_judge_start(&judge, planner);
    if (battle_level(battle)->heroes.count) plan_hero_post(&judge);
    for (uint32_t i = 0; planner->skill->is_expert && i < battle->towers.count && i < POSTED_TOWERS_LIMIT; i++) {
        const Unit *tower = unit_find(battle, battle->towers.items[i]);
        if (!tower || !tower->template->barracks || tower->player != planner_wallet(planner)) continue;
        const Ellipse reach = battle_ellipse(battle, tower->position, tower->template->barracks->rally_range);
        Point post = tower->post;
        if (find_post(&judge, &reach, int_max(2 * reach.radius / POSTS_ACROSS, NUM_PERCENT(10)), &post))
            plan_order(planner, (Advice){order_to(COMMAND_SET_RALLY, tower->id, post), ADVICE_ORDER, 0, NUM_ONE}, 0);
    }
}

// A summary of the enemies on the field.
typedef struct EnemyFront {
    const Unit *leader, *ground_leader; // the furthest on
    Num progress, ground_progress;
    bool has_boss;
} EnemyFront;

// Of two that are level, the newer.
static bool is_in_front(const Unit *enemy, Num progress, const Unit *leader, Num leaders_progress) {
    return !leader || progress > leaders_progress || (progress == leaders_progress && enemy->id > leader->id);
}

static void front_include(EnemyFront *front, const Battle *battle, const Unit *enemy) {
    const Num progress = enemy_progress(battle, enemy);
    if (is_in_front(enemy, progress, front->leader, front->progress)) {
        front->leader = enemy;
        front->progress = progress;
    }
    if (!enemy->template->flying && is_in_front(enemy, progress, front->ground_leader, front->ground_progress)) {
        front->ground_leader = enemy;
        front->ground_progress = progress;
    }
}

// An enemy that is well behind an earlier one of its layer is passed over, since its progress takes long to work out.
static void front_include_track(EnemyFront *front, const Battle *battle, const Track *track, Num length) {
    const int64_t margin = 2 * (length / NUM_ONE + 1) * battle_rules(battle)->tick_rate; // covers the rounding
    const Num boss_lives = battle_weight(battle, WEIGHT_OF_BOSS_LIVES);
    int64_t least[EVERY_LAYER] = {INT64_MAX, INT64_MAX, INT64_MAX};
    for (uint32_t i = 0; i < track->count; i++) {
        const TrackEntry *entry = &track_entries_of(battle, track)[i];
        if (!(entry->layer & EVERY_LAYER)) continue;
        const Unit *enemy = unit_find(battle, entry->id);
        front->has_boss |= enemy->template->bounty.lives >= boss_lives;
        const int64_t left = int_clamp(walker_left(battle, enemy), 0, length * battle_rules(battle)->tick_rate);
        if (left - margin > least[entry->layer]) continue;
        least[entry->layer] = int_min(least[entry->layer], left);
        front_include(front, battle, enemy);
    }
}

static EnemyFront front_of(const Battle *battle) {
    EnemyFront front = {0};
    for (uint32_t i = 0; battle->enemy_count && i < battle->tracks.count; i++)
        front_include_track(&front, battle, &battle->tracks.items[i], path_length(battle, battle_path(battle, i)));
    return front;
}

// Roughly where a hero can meet an enemy: where it will be once the hero could have walked to it.
static Point meeting_point(Battle *battle, const Unit *hero, const Unit *enemy) {
    Point point = walker_position(battle, enemy);
    for (int32_t guess = 0; guess < 2; guess++) {
        const Num seconds = num_div(point_distance(hero->position, point), hero->template->motion.speed);
        point = walker_position_in(battle, enemy, battle_ticks(battle, num_add(seconds, NUM_ONE)));
    }
    return point;
}

static void advise_hero(const Planner *planner, const EnemyFront *front, const Unit *hero) {
    Battle *battle = planner->battle;
    const Template *template = hero->template;
    if (hero->is_down || !template->motion.speed) return;
    const bool shoots_flyers = template->ranged && (template->ranged->targets & LAYER_FLYING);
    const Unit *pursued = shoots_flyers ? front->leader : front->ground_leader;
    // After the last wave it always chases, as a fight far from the towers might otherwise never end.
    const bool gives_chase = pursued && (waves_are_over(battle) || enemy_progress(battle, pursued) >
                                                                       battle_weight(battle, WEIGHT_OF_CHASE_PROGRESS));
    if (hero->foe && (!gives_chase || pursued->rows)) return;
    const Point post = gives_chase ? meeting_point(battle, hero, pursued) : planner->memory->hero_post;
    const Num reach = template->soldier ? template->soldier->intercept : POST_REACH;
    if (point_distance(post, hero->post) > reach)
        planner_order(planner, ADVICE_ORDER, order_to(COMMAND_MOVE_HERO, hero->id, post),
                      gives_chase ? NUM(2) : NUM_ONE);
}

// While a boss is on the field, slow towers with no splash aim at the strongest enemy.
static void advise_priorities(const Planner *planner, const EnemyFront *front) {
    const Battle *battle = planner->battle;
    EACH(const Id, id, battle->towers) {
        const Unit *tower = unit_find(battle, *id);
        const Attack *attack = tower && tower->player == planner_wallet(planner) ? tower->template->ranged : NULL;
        if (!attack || period_seconds(battle, attack->cooldown) < NUM_ONE ||
            expression_is_given(&attack->damage.radius))
            continue;
        const bool is_diverted = tower->priority != tower->template->tower->priority;
        if (is_diverted == front->has_boss) continue;
        const Priority priority = front->has_boss ? PRIORITY_STRONGEST : tower->template->tower->priority;
        if (priority == tower->priority) continue;
        const Word name = battle_game(battle)->priority_words[priority];
        planner_order(planner, ADVICE_ORDER, (Command){.kind = COMMAND_SET_PRIORITY, .entity = *id, .name = name}, 1);
        return;
    }
}

static bool is_safe_to_call(const Planner *planner, const EnemyFront *front) {
    const Battle *battle = planner->battle;
    if (!battle->wave) return !waves_countdown(battle) || !planner->memory->defense.income; // else waiting pays
    if (waves_await_call(battle))
        return !battle->enemy_count ||
               battle_now(battle) - battle->wave_finished > PATIENT_SECONDS * battle_rules(battle)->tick_rate;
    if (!planner->skill->foresight || !waves_early_call_rate(battle)) return false;
    if (!battle->enemy_count) return true;
    const Num coming = wave_pressure(planner, battle->wave + 1);
    return front->progress < battle_weight(battle, WEIGHT_OF_CALL_PROGRESS) &&
           coming + wave_pressure(planner, battle->wave) < battle_weight(battle, WEIGHT_OF_CALL_PRESSURE);
}

void orders_advise(const Planner *planner) {
    const Battle *battle = planner->battle;
    const EnemyFront front = front_of(battle);
    for (uint32_t i = 0; i < battle->fighters.count && i < battle_level(battle)->heroes.count; i++) {
        const Unit *hero = unit_find(battle, battle->fighters.items[i]);
        if (hero && hero->template->hero) advise_hero(planner, &front, hero);
    }
    if (planner->skill->is_expert) advise_priorities(planner, &front);
    if (waves_can_call(battle) && is_safe_to_call(planner, &front))
        planner_order(planner, ADVICE_PROCEED, (Command){.kind = COMMAND_CALL_WAVE}, NUM_ONE);
}
