// Where soldiers and heroes should stand, whom towers should aim at, and when to call a wave.
#include "rulesets/defense/ai/notes.h"
#include "rulesets/defense/rules/combat/barracks.h"
#include "rulesets/defense/rules/movement/walkers.h"
#include "rulesets/defense/rules/waves.h"

enum { POSTS_ACROSS = 5, POSTED_TOWERS_LIMIT = 48, BOSS_LIVES = 5 };
#define BREAKTHROUGH NUM_PERCENT(35) // of its way, past which a hero goes after an enemy
#define POST_REACH NUM_ONE

typedef struct Posting {
    const Counsel *counsel;
    Point best;
    Num merit;
} Posting;

// The traffic that passes a point, times the gold's worth of towers that can shoot at it.
static Num post_merit(const Counsel *counsel, Point at) {
    const Battle *battle = counsel->battle;
    const Notes *notes = counsel->notes;
    Num traffic = 0, support = NUM(50);
    Covers covers;
    covers_open(&covers, at, POST_REACH);
    for (const Threat *threat = notes->threats; threat < notes->threats + notes->threat_count; threat++)
        if (!threat->template->flying && threat_cover(counsel, &covers, threat)) traffic += threat->weight;
    for (uint32_t i = 0; i < battle->towers.count && i < POSTED_TOWERS_LIMIT; i++) {
        const Unit *tower = unit_find(battle, battle->towers.items[i]);
        if (!tower || !tower->template->ranged) continue;
        const Ellipse range = battle_ellipse(battle, tower->position, tower->template->ranged->range * 9 / 10);
        if (ellipse_contains(&range, at)) support = num_add(support, tower->invested);
    }
    return num_mul(traffic, support);
}

static void consider_post(Battle *battle, const Spot *site, void *context) {
    (void)battle;
    Posting *posting = context;
    const Num merit = post_merit(posting->counsel, site->at);
    if (merit > posting->merit) *posting = (Posting){posting->counsel, site->at, merit};
}

// The best post in the area, if it is clearly better than the present one.
static bool find_post(const Counsel *counsel, const Ellipse *area, Num spacing, Point *post) {
    const Num present = post_merit(counsel, *post);
    Posting posting = {counsel, *post, present + present / 5};
    lane_sites(counsel->battle, area, spacing, consider_post, &posting);
    const bool is_better = !point_equals(*post, posting.best);
    *post = posting.best;
    return is_better;
}

static Command order_to(Word kind, Id entity, Point point) {
    return (Command){.kind = kind, .flags = SAND_HAS_POINT, .entity = entity, .x = point.x, .y = point.y};
}

static void plan_stronghold(const Counsel *counsel) {
    const Battle *battle = counsel->battle;
    Num longest = 0;
    for (uint32_t i = 0; i < battle->tracks.count; i++)
        longest = int_max(longest, path_length(battle, battle_path(battle, i)));
    const Point middle = path_middle(battle, battle_path(battle, 0));
    if (!counsel->notes->has_stronghold) counsel->notes->stronghold = middle;
    counsel->notes->has_stronghold = true;
    const Ellipse everywhere = battle_ellipse(battle, middle, COORDINATE_LIMIT);
    find_post(counsel, &everywhere, int_max(longest / (4 * (Num)POSTS_ACROSS), 1), &counsel->notes->stronghold);
}

void posts_plan(const Counsel *counsel) {
    const Battle *battle = counsel->battle;
    if (battle_level(battle)->heroes.count) plan_stronghold(counsel);
    for (uint32_t i = 0; counsel->pupil->is_expert && i < battle->towers.count && i < POSTED_TOWERS_LIMIT; i++) {
        const Unit *tower = unit_find(battle, battle->towers.items[i]);
        if (!tower || !tower->template->barracks) continue;
        const Ellipse reach = battle_ellipse(battle, tower->position, tower->template->barracks->rally_range);
        Point post = tower->post;
        if (find_post(counsel, &reach, int_max(2 * reach.radius / POSTS_ACROSS, NUM_PERCENT(10)), &post))
            plan_add(counsel, (Advice){order_to(COMMAND_SET_RALLY, tower->id, post), ADVICE_ORDER, 0, NUM_ONE}, 0);
    }
}

// What matters of the enemies on the field.
typedef struct Front {
    const Unit *leader, *ground_leader; // the furthest on
    Num progress, ground_progress;
    bool has_boss;
} Front;

static Front front_of(const Battle *battle) {
    Front front = {0};
    for (uint32_t i = 0; battle->hostiles && i < unit_count(battle); i++) {
        const Unit *enemy = unit_at(battle, i);
        if (!unit_is_afoot(battle, enemy) || unit_has(enemy, FLAG_CONCEALED)) continue;
        const Num progress = enemy_progress(battle, enemy);
        front.has_boss |= enemy->template->bounty.lives >= NUM(BOSS_LIVES);
        if (progress >= front.progress) {
            front.leader = enemy;
            front.progress = progress;
        }
        if (progress >= front.ground_progress && !enemy->template->flying) {
            front.ground_leader = enemy;
            front.ground_progress = progress;
        }
    }
    return front;
}

// Where a hero can head an enemy off, as near as two guesses get.
static Point meeting_point(Battle *battle, const Unit *hero, const Unit *enemy) {
    Point point = walker_position(battle, enemy);
    for (int32_t guess = 0; guess < 2; guess++) {
        const Num seconds = num_div(point_distance(hero->position, point), hero->template->motion.speed);
        point = walker_position_in(battle, enemy, battle_ticks(battle, num_add(seconds, NUM_ONE)));
    }
    return point;
}

static void advise_hero(const Counsel *counsel, const Front *front, const Unit *hero) {
    Battle *battle = counsel->battle;
    const Template *template = hero->template;
    if (hero->is_down || !template->motion.speed) return;
    const bool shoots_flyers = template->ranged && (template->ranged->targets & LAYER_FLYING);
    const Unit *quarry = shoots_flyers ? front->leader : front->ground_leader;
    // With no more to come there is nothing to wait for, and a stalemate far from the towers has to be broken.
    const bool gives_chase = quarry && (waves_are_over(battle) || enemy_progress(battle, quarry) > BREAKTHROUGH);
    if (hero->foe && (!gives_chase || quarry->rows)) return;
    const Point post = gives_chase ? meeting_point(battle, hero, quarry) : counsel->notes->stronghold;
    const Num reach = template->soldier ? template->soldier->intercept : POST_REACH;
    if (point_distance(post, hero->post) > reach)
        counsel_order(counsel, ADVICE_ORDER, order_to(COMMAND_MOVE_HERO, hero->id, post),
                      gives_chase ? NUM(2) : NUM_ONE);
}

// Heavy single shots are kept for a boss.
static void advise_priorities(const Counsel *counsel, const Front *front) {
    const Battle *battle = counsel->battle;
    EACH(const Id, id, battle->towers) {
        const Unit *tower = unit_find(battle, *id);
        const Attack *attack = tower ? tower->template->ranged : NULL;
        if (!attack || period_seconds(battle, attack->cooldown) < NUM_ONE ||
            expression_is_given(&attack->damage.radius))
            continue;
        const bool is_diverted = tower->priority != tower->template->tower->priority;
        if (is_diverted == front->has_boss) continue;
        const Priority priority = front->has_boss ? PRIORITY_STRONGEST : tower->template->tower->priority;
        if (priority == tower->priority) continue;
        const Word name = battle_game(battle)->priority_words[priority];
        counsel_order(counsel, ADVICE_ORDER, (Command){.kind = COMMAND_SET_PRIORITY, .entity = *id, .name = name}, 1);
        return;
    }
}

static bool is_safe_to_call(const Counsel *counsel, const Front *front) {
    const Battle *battle = counsel->battle;
    if (!battle->wave) return true;
    const Num own_rate = battle_rules(battle)->early_gold_per_second;
    const Num rate = own_rate >= 0 ? own_rate : waves_waiting(battle)->early_gold_per_second;
    if (!counsel->pupil->foresight || !rate) return false;
    if (!battle->hostiles) return true;
    const Num coming = wave_strain(counsel->notes, battle->wave + 1);
    return front->progress < NUM_PERCENT(50) && coming + wave_strain(counsel->notes, battle->wave) < NUM_ONE;
}

void orders_advise(const Counsel *counsel) {
    const Battle *battle = counsel->battle;
    const Front front = front_of(battle);
    for (uint32_t i = 0; i < battle->fighters.count && i < battle_level(battle)->heroes.count; i++) {
        const Unit *hero = unit_find(battle, battle->fighters.items[i]);
        if (hero && hero->template->hero) advise_hero(counsel, &front, hero);
    }
    if (counsel->pupil->is_expert) advise_priorities(counsel, &front);
    if (waves_can_call(battle) && is_safe_to_call(counsel, &front))
        counsel_order(counsel, ADVICE_PROCEED, (Command){.kind = COMMAND_CALL_WAVE}, NUM_ONE);
}
