// What a tower defence game is made of. Durations are in ticks once loaded.
#ifndef SAND_DEFENSE_CONTENT_CONTENT_H
#define SAND_DEFENSE_CONTENT_CONTENT_H
#include "ability/cost.h"
#include "ability/damage.h"
#include "ability/endings.h"
#include "sim/revisions.h"
#include "space/flow.h"
#include "space/lane.h"
#include "space/symbols.h"

typedef struct Template Template;
typedef LIST(const Template *) TemplateList;

enum { DEFAULT_TICK_RATE = 30, TICK_RATE_LIMIT = 1000, TICK_LIMIT = 1000000000 };
enum { SQUAD_LIMIT = 32 }; // soldiers of one barracks, and blockers of one enemy
#define SECONDS_LIMIT NUM(86400)
#define MULTIPLIER_LIMIT NUM(1000)
#define WHOLE_AMOUNT .flags = FIELD_WHOLE, .max = NUM_LIMIT

// The time between two things that repeat, in ticks with a fraction. In content, 0 stands for one tick.
typedef Num Period;

static inline Period period_or_tick(Period period) {
    return period ? period : NUM_ONE;
}

// The period that a game plays by: the exact one, unless its revision of the rules knows only whole ticks.
static inline Period period_in_game(const Game *game, Period exact) {
    if (!game_keeps(game, EARLIER_WHOLE_TICK_TIMERS)) return exact;
    return period_or_tick(NUM(num_to_int(exact, ROUND_NEAREST)));
}

typedef enum DamageRounding { ROUNDING_WHOLE, ROUNDING_NONE } DamageRounding;
extern const char *const rounding_names[];

enum { WAIT_FOR_CLEAR = 1, WAIT_FOR_CALL = 2 }; // what a wave may wait for
extern const char *const wait_names[];

// Who is paid for a kill, in a level of several seats.
typedef enum BountySharing { BOUNTY_TO_KILLER, BOUNTY_SPLIT, BOUNTY_TO_EACH } BountySharing;

typedef struct DefenseRules {
    int32_t tick_rate;
    Num range_y_scale, refund_share, leak_bounty_share, two_stars, three_stars;
    bool auto_start_first;
    int32_t max_ticks;
    Num early_gold_per_second; // below 0: each wave's own
    bool early_call_cuts_spells;
    Num early_call_cut_threshold;
    uint32_t waves_wait_for;
    BountySharing bounties;
    Num path_clearance;
    Num lane_reach, enemy_health;
    int32_t body_ticks, sell_ticks;
    DamageRounding rounding;
} DefenseRules;

typedef enum Falloff { FALLOFF_CONSTANT, FALLOFF_ENDPOINTS, FALLOFF_ROLLED } Falloff;

// What damage does to its victim.
typedef enum DamageMode {
    DAMAGE_MODE_HEALTH,
    DAMAGE_MODE_EXECUTE,
    DAMAGE_MODE_DESPAWN,
    DAMAGE_MODE_SHRED,
    DAMAGE_MODE_EXACT_HEALTH, // under `rounding: none`
} DamageMode;

// Damage with its expressions worked out.
typedef struct DamageValues {
    const DamageType *kind;
    DamageMode mode;
    Falloff falloff;
    Num min, max, pierce, radius, edge;
    Num min_health; // it leaves at least this much
    bool is_exact;  // it rolls evenly, and is not rounded before armour
} DamageValues;

typedef struct Damage {
    DamageEffect base;
    Falloff falloff;
    Expression radius, edge, survival_health;
    bool execute, despawn, shred, non_lethal;
    bool is_constant;
    DamageValues values; // complete if it is constant; otherwise its numbers are worked out at each hit
} Damage;

enum { LAYER_GROUND = 1, LAYER_FLYING = 2, EVERY_LAYER = 3 };

enum { ATTACK_LIMIT = 16, VOLLEY_LIMIT = 100, HITS_LIMIT = 1000 };
#define FULL_TURN NUM(360)

// A ranged attack that holds on to one target.
typedef struct Beam {
    Num ramp, max;
    int32_t duration, rest;
} Beam;

// A ranged attack, or with no range a melee one.
typedef struct Attack {
    Num range, min_range;
    Period cooldown;
    int32_t windup;
    uint32_t targets; // layers
    int32_t shots;
    const Template *projectile;
    Damage damage;
    Phrases on_hit;
    Phrases when, where; // `if`, about its owner; and about each target
    Expression count, hits;
    Num spread, width;
    Point direction, offset;
    const Beam *beam;
    // Derived:
    bool is_ranged;
    bool is_selective;   // more than range and layer decide what it may aim at
    bool takes_the_best; // it is not selective, and has one target
    bool is_simple;      // it is no beam, and fires one shot at each target
} Attack;

typedef LIST(Attack) Attacks;

static inline bool direction_is_given(Point direction) {
    return direction.x || direction.y;
}

// A direction may be written as short as [0.0001, 0.0001], whose own length is too coarse to divide by.
static inline Point direction_scaled(Point way) {
    const Num longer = int_max(int_abs(way.x), int_abs(way.y)), size = NUM(100);
    return (Point){int_scale(way.x, size, longer, ROUND_NEAREST), int_scale(way.y, size, longer, ROUND_NEAREST)};
}

typedef enum Priority {
    PRIORITY_FIRST,
    PRIORITY_LAST,
    PRIORITY_STRONGEST,
    PRIORITY_WEAKEST,
    PRIORITY_CLOSEST,
    PRIORITY_COUNT
} Priority;

extern const char *const priority_names[PRIORITY_COUNT + 1];

typedef struct Health {
    Num max;
} Health;

typedef enum Pursuit { PURSUIT_NONE, PURSUIT_OWNER, PURSUIT_ENEMY } Pursuit;

typedef struct Motion {
    Num speed;
    // Of an object:
    Point direction;
    Pursuit toward;
    Num keep;
} Motion;

typedef struct Bounty {
    Num reward;  // in the default resource
    Cost others; // the reward in declared resources
    Num lives;
} Bounty;

typedef struct Blocking {
    int32_t capacity;
    Num contact, row_spacing;
} Blocking;

// What must hold for a tower, a tier or a rank to be bought, besides its price.
typedef struct PurchaseRules {
    Phrases when;
    int32_t limit; // above 0, the most towers of one seat that may have it
} PurchaseRules;

enum { UPGRADE_PATH_LIMIT = 8, TIER_LIMIT = 100 };

typedef struct Tier {
    const char *name, *text, *view;
    Cost cost;
    PurchaseRules rules;
    Modifiers modify; // by constants
} Tier;

typedef struct UpgradePath {
    Definition definition;
    LIST(Tier) tiers;
    Word counter; // the hidden one that holds a tower's tier
} UpgradePath;

typedef struct Tower {
    Cost cost;
    TemplateList upgrades;
    Priority priority;
    Cell size;
    PurchaseRules rules;
    int32_t recharge, first_recharge;
    Expression weight; // among random offers
    Section paths;
    LIST(int32_t) max_tiers; // falling
    Num footprint;
    LIST(Word) ground; // empty for land
    bool on_paths;
    Word line_counter; // the hidden one that marks a tower as upgraded from this; 0 if nothing counts them
} Tower;

typedef struct Barracks {
    const Template *soldier;
    int32_t count, respawn;
    Num rally_range, spread;
    bool follows;
} Barracks;

typedef struct Soldier {
    Num intercept;
    bool blocks;
} Soldier;

typedef struct Growth {
    Num xp;
    Modifiers modify;
} Growth;

typedef enum Skills { SKILLS_AUTO, SKILLS_POINTS } Skills;

typedef struct Hero {
    int32_t respawn;
    Skills skills;
    Num xp_per_damage;
    LIST(Growth) growth;
} Hero;

typedef enum Flight { FLIGHT_HOMING, FLIGHT_STRAIGHT, FLIGHT_BALLISTIC, FLIGHT_FREE } Flight;

typedef struct Projectile {
    Flight flight;
    Num speed;
    int32_t flight_ticks;
    bool lead;
    Num hit_radius, arc, distance;
} Projectile;

typedef enum SpellAim { AIM_LANE, AIM_ANYWHERE, AIM_NONE } SpellAim;

extern const char *const aim_names[];

typedef struct Spell {
    Period cooldown;
    int32_t first_cooldown, unlock_wave;
    SpellAim aim;
} Spell;

typedef enum UnitRole {
    ROLE_ENEMY,
    ROLE_TOWER,
    ROLE_SOLDIER,
    ROLE_HERO,
    ROLE_PROJECTILE,
    ROLE_SPELL,
    ROLE_OBJECT, // has no health: a zone, a trap, a mine
    ROLE_COUNT
} UnitRole;

extern const char *const role_names[ROLE_COUNT + 1];

struct Template {
    Definition definition;
    UnitRole role; // follows from the parts that it has
    const Health *health;
    Motion motion;
    Bounty bounty;
    Armor armor;
    Num evasion, melee_evasion, output;
    bool flying;
    Immunity immune;
    Traits traits;
    CounterValues stats;
    int32_t lifetime;
    Blocking blocking;
    const Attack *ranged, *melee; // with no `ranged` written, that is the first of `attacks`
    Attacks attacks;              // as written
    Attacks further;              // those of them that come after `ranged`
    const Tower *tower;
    const Barracks *barracks;
    const Soldier *soldier;
    const Hero *hero;
    const Projectile *projectile;
    const Spell *spell;
    Abilities abilities;
};

// Its ranged attacks are numbered from 0, which is `ranged`.
static inline uint32_t template_attack_count(const Template *template) {
    return template->ranged ? 1 + template->further.count : 0;
}

static inline const Attack *template_attack(const Template *template, uint32_t index) {
    assert(index < template_attack_count(template));
    return index ? &template->further.items[index - 1] : template->ranged;
}

static inline uint32_t template_layer(const Template *template) {
    return template->flying ? LAYER_FLYING : LAYER_GROUND;
}

static inline uint32_t attack_layers(const Attack *attack) {
    return attack->is_ranged ? attack->targets : LAYER_GROUND;
}

static inline bool template_is_moving_object(const Template *template) {
    return template->role == ROLE_OBJECT && (template->motion.toward || direction_is_given(template->motion.direction));
}

// Whether it stops the enemies on a lane that it stands on.
static inline bool template_is_obstacle(const Template *template) {
    return template->tower && template->health && template->blocking.capacity;
}

enum {
    DEFENSE_TRIGGER_READY = FIRST_RULESET_TRIGGER,
    DEFENSE_TRIGGER_EVERY,
    DEFENSE_TRIGGER_ONGOING,
    DEFENSE_TRIGGER_SPAWN,
    DEFENSE_TRIGGER_HIT,
    DEFENSE_TRIGGER_HURT,
    DEFENSE_TRIGGER_KILL,
    DEFENSE_TRIGGER_DEATH,
    DEFENSE_TRIGGER_LEAK,
    DEFENSE_TRIGGER_CAST,
    DEFENSE_TRIGGER_LAND,
};

enum {
    DEFENSE_FLAG_HELD = 1,
    DEFENSE_FLAG_DISARMED = 2,
    DEFENSE_FLAG_STUNNED = 4,
    DEFENSE_FLAG_SILENCED = 8,
    DEFENSE_FLAG_CONCEALED = 16,
    DEFENSE_FLAG_INVINCIBLE = 32,
    DEFENSE_FLAG_UNBLOCKABLE = 64
};

typedef struct Rank {
    Cost price;
    int32_t level;
    PurchaseRules rules;
} Rank;

typedef struct DefenseAbility {
    Ability base;
    Expression cooldown, delay; // seconds
    Expression range, scatter;
    Cost cost;
    LIST(Rank) ranks;
    LIST(Point) at;
    bool wants_enemies_only; // its `where` says so, or it has none and deals damage
    bool wants_allies_only;  // its `where` begins by saying so
    bool wants_players_side; // likewise, by asking for a tower, a soldier or a hero
    bool brings_enemies;     // so it holds victory back while it is delayed
} DefenseAbility;

typedef struct Path {
    Definition definition;
    LIST(Point) points;
    const struct Path *next;
    bool is_curved;
    int32_t sub_lanes; // above 1, that many paths follow it in the section, and waves take those
    Num lane_spacing;
    const struct Path *centre; // of a sub-lane, the path that it runs beside
    Lane lane;                 // through every `next`, to the exit
    uint32_t traffic;          // the layers of the enemies that waves send along it, or along a path that leads to it
    // On a grid, in place of those:
    Cell from;
    LIST(Cell) to;
    Square start;
    uint32_t field; // of the maze
} Path;

typedef struct Terrain {
    Definition definition;
    Num cost;
    bool blocks, buildable;
} Terrain;

enum { FIELD_LIMIT = 256, TOWER_SIDE_LIMIT = 16 };

typedef struct Maze {
    SymbolRows rows;
    Grid grid;
    bool *buildable;      // by square
    uint32_t fields;      // one for each different set of exits
    const Squares *exits; // by field
    // With nothing built, laid out as in a battle:
    const uint8_t *passages;
    const Num *distances;
} Maze;

typedef struct Spawn {
    const Template *template;
    Expression count;
    Period interval;
    Modifiers modify;
    TemplateList templates; // that take turns, of which `template` is the first; or empty
    Num gap;                // in seconds; below 0, an interval
} Spawn;

static inline uint32_t spawn_kinds(const Spawn *spawn) {
    return spawn->templates.count ? spawn->templates.count : 1;
}

// What its enemy of that number is, from 0.
static inline const Template *spawn_template(const Spawn *spawn, uint32_t number) {
    return spawn->templates.count ? spawn->templates.items[number % spawn->templates.count] : spawn->template;
}

// How many of `total` enemies are of one of its spawn_kinds.
static inline int32_t spawn_share(const Spawn *spawn, uint32_t kind, int32_t total) {
    return (int32_t)(((uint32_t)total + spawn_kinds(spawn) - 1 - kind) / spawn_kinds(spawn));
}

typedef LIST(const Path *) PathList;
typedef enum RouteOrder { ROUTE_AT_RANDOM, ROUTE_IN_TURN } RouteOrder;

typedef struct Group {
    const Path *path;
    int32_t delay;
    LIST(Spawn) spawns;
    PathList paths; // to choose among, of which `path` is the first; or empty
    RouteOrder order;
    PathList routes; // baked: every path or sub-lane that its enemies may take, each as often
} Group;

typedef struct Wave {
    int32_t call_delay, auto_delay;
    Num early_gold_per_second;
    LIST(Group) groups;
    uint32_t waits_for; // besides what the rules say
    Cost reward;
} Wave;

typedef struct HeroStart {
    const Template *template;
    Point at;
    bool is_placed;
    int32_t seat;
} HeroStart;

typedef struct BuildArea {
    LIST(Point) points;
    Word ground;
    bool is_land;
    Lane outline; // baked
} BuildArea;

enum { SUGGESTED_SITE_LIMIT = 128 };

// Places where towers of one footprint and ground fit with nothing built, and do not overlap each other. Those with
// most path in reach come first.
typedef struct SuggestedSites {
    const Tower *like;
    LIST(Point) points;
} SuggestedSites;

typedef struct Reroll {
    Cost cost;
} Reroll;

enum { SHOP_SIZE_LIMIT = 32 };

// Random offers: only some of the level's towers can be built at a time.
typedef struct Shop {
    int32_t count, interval;
    bool restocks, renews_each_wave, repeats;
    const Reroll *reroll;
} Shop;

typedef struct SeatStart {
    Num gold;            // below 0, the level's
    TemplateList towers; // empty for all of the level's
} SeatStart;

typedef struct DefenseLevel {
    union {
        Definition definition;
        AbilityLevel shared;
    };
    DefenseRules rules;
    Num gold, lives;
    TemplateList towers, spells;
    LIST(HeroStart) heroes;
    LIST(Point) slots;
    LIST(BuildArea) areas;      // later ones lie over earlier ones
    LIST(SuggestedSites) sites; // baked from those
    const Shop *shop;
    int32_t seats;
    LIST(SeatStart) by_seat;
    const Maze *maze; // NULL in a level of lanes
    Section paths;
    LIST(Wave) waves;
    int32_t repeat_from;
    bool is_endless; // baked: its waves repeat, and nothing else wins it
    CounterValues stats;
    Abilities abilities;
} DefenseLevel;

typedef enum Action {
    ACTION_IDLE,
    ACTION_WALKING,
    ACTION_BLOCKED,
    ACTION_ATTACKING,
    ACTION_STUNNED,
    ACTION_DOWN,
    ACTION_SELLING,
    ACTION_FLYING,
    ACTION_ARMING,
    ACTION_COUNT
} Action;

extern const char *const action_names[ACTION_COUNT + 1];

typedef struct DefenseGame {
    AbilityGame base;
    DefenseRules rules;
    Section terrain, templates, levels;
    const struct Summon *last_summon;              // only while loading
    const struct TowerReading *last_tower_reading; // likewise
    // Baked:
    uint32_t triggers;      // of every ability in the game
    bool hits_have_sequels; // some ability, `on_hit` or hero's experience may follow from a hit
    bool has_tower_health;  // some tower has health
    bool armor_changes;     // some damage shreds it, or content names the armour against a declared kind
    bool has_overflow;      // some summon takes the damage that is left over
    bool leaves_bodies;     // some ability looks for them
    bool uses_vectors;      // in searches, which find the same either way
    bool statuses_listen;   // some status has an `event` ability
    bool statuses_pulse;    // some status acts, or must be read afresh, as time passes
    bool has_income;        // some resource grows or is refilled as time passes
    Word priority_words[PRIORITY_COUNT];
    Word role_words[ROLE_COUNT], action_words[ACTION_COUNT];
    Word stat_words[STAT_LIMIT];
    Word invested_words[RESOURCE_LIMIT]; // the hidden counters in which a tower keeps what it cost of each resource
} DefenseGame;

extern const Shape defense_game_shape, template_shape, level_shape, rules_shape, damage_shape, defense_ability_shape;

void defense_bake(Game *base, Loader *loader);
void level_bake(Loader *loader, const DefenseGame *game, DefenseLevel *level);
void tower_bake(Loader *loader, const Template *template);
void tower_readings_bake(Loader *loader, const DefenseGame *game);
void template_check(Loader *loader, const Template *template);
void combat_check(Loader *loader, const DefenseGame *game); // whether its attacks and motions can do what they say
void levels_bake_endless(Loader *loader, DefenseGame *game);
void owners_check(Loader *loader, const DefenseGame *game); // whether each can use its abilities and parts
// Reports a template that is named where another kind is needed.
bool template_expect(Loader *loader, const Template *template, uint32_t roles, const Json *at, const char *needed);

static inline const DefenseAbility *defense_ability(const Ability *ability) {
    return (const DefenseAbility *)ability;
}

// Whether an ability's damage and healing are over time, and so carry their fractions.
static inline bool trigger_pulses(int32_t trigger) {
    return trigger == DEFENSE_TRIGGER_EVERY || trigger == DEFENSE_TRIGGER_ONGOING;
}

// Whether it acts, or must be read afresh, as time passes.
static inline bool status_pulses(const Status *status) {
    return status->changeable || abilities_have(&status->abilities, DEFENSE_TRIGGER_EVERY) ||
           abilities_have(&status->abilities, DEFENSE_TRIGGER_ONGOING);
}

static inline bool expression_is_given(const Expression *expression) {
    return !expression_is_zero(expression);
}

// Where towers go in a level of areas, whatever is built.
bool area_bears(const BuildArea *area, const Tower *tower);
bool tower_fits_areas(const DefenseLevel *level, const Tower *tower, Point at);
bool tower_is_on_a_path(const DefenseLevel *level, const Tower *tower, Point at);     // and may not be
bool towers_stand_alike(const Tower *first, const Tower *second);                     // so they fit the same places
const SuggestedSites *level_sites_for(const DefenseLevel *level, const Tower *tower); // NULL if none were baked

// Which of `count` sites, best first, to take as number `index` of `kept`: the best for three quarters of them, and
// then an even sample of the rest that ends with the last.
static inline uint32_t site_sample(uint32_t index, uint32_t kept, uint32_t count) {
    const uint32_t best = kept - kept / 4;
    return index < best ? index : best - 1 + (index - best + 1) * (count - best) / (kept - best);
}

static inline bool tower_fits_ground(const DefenseLevel *level, const Tower *tower, Point at) {
    return !tower_is_on_a_path(level, tower, at) && tower_fits_areas(level, tower, at);
}

// The argument of the numbers `tier` and `owned`.
typedef struct TowerReading {
    Word path, counter;
    const Template *template;
    const Json *source; // only while loading
    const struct TowerReading *earlier;
} TowerReading;

extern const Shape tier_reading_shape, owned_reading_shape;

static inline uint32_t wave_waits_for(const DefenseLevel *level, const Wave *wave) {
    return wave->waits_for | level->rules.waves_wait_for;
}

// With `repeat_from`, the waves past the last are those from it on, again and again. `number` starts at 1.
static inline const Wave *level_wave(const DefenseLevel *level, int32_t number) {
    const int32_t count = (int32_t)level->waves.count;
    if (number <= count) return &level->waves.items[number - 1];
    if (!level->repeat_from) return NULL;
    const int32_t first = level->repeat_from - 1;
    return &level->waves.items[first + (number - 1 - first) % (count - first)];
}

#endif
