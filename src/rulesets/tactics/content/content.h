// A tactics game as loaded: terrain, grounds, templates and levels.
#ifndef SAND_TACTICS_CONTENT_CONTENT_H
#define SAND_TACTICS_CONTENT_CONTENT_H
#include "ability/cost.h"
#include "ability/damage.h"
#include "ability/endings.h"
#include "space/symbols.h"
#include "space/tiles.h"

enum {
    DEFAULT_SEAT_COUNT = 2,
    NO_SEAT = -1,
    POINT_LIMIT = 1000,  // in a go, and for one step, so that any path's cost fits 32 bits
    TURN_LIMIT = 100000, // also of ranges
    ROUND_LIMIT = POINT_LIMIT * TURN_LIMIT,
    GOAL_LIMIT = 16,
    ROSTER_LIMIT = 32, // kinds of unit that a squad is chosen from
    SQUAD_SIZE_LIMIT = 24,
    ALWAYS_AWAKE = -1,
    MOVES_BY_POINTS = -1,
    STRIKE_LIMIT = 100, // of one side in a round of a fight, and of rounds
};

enum { FLAG_HELD = 1, FLAG_DISARMED = 2, FLAG_ANCHORED = 4, FLAG_IGNORES_ZONES = 8, FLAG_NO_ZONE = 16 };

enum {
    TRIGGER_ROUND = FIRST_RULESET_TRIGGER,
    TRIGGER_ENTER,
    TRIGGER_GO,
    TRIGGER_TURN_START,
    TRIGGER_TURN_END,
    TRIGGER_EXPIRE,
    TRIGGER_SPAWN,
    TRIGGER_HIT,
    TRIGGER_HURT,
    TRIGGER_KILL,
    TRIGGER_DEATH,
    TRIGGER_HARVEST,
};

#define TRIGGER_BIT(trigger) (UINT32_C(1) << (trigger))

// It comes with the passing of time, so the fractions of its damage and healing add up.
static inline bool trigger_is_periodic(int32_t trigger) {
    return trigger == TRIGGER_ROUND || trigger == TRIGGER_GO || trigger == TRIGGER_TURN_START ||
           trigger == TRIGGER_TURN_END;
}

// The tags of the ruleset's own targets and effects. Common words have 0.
enum { TARGET_CHOSEN = 1, TARGET_OCCUPANT, TARGET_TILE, TARGET_NEIGHBOURS, TARGET_AREA, TARGET_NEAR };
enum {
    EFFECT_DAMAGE = 1,
    EFFECT_HEAL,
    EFFECT_DESTROY,
    EFFECT_KNOCKBACK,
    EFFECT_ROUSE,
    EFFECT_GROUND,
    EFFECT_REMOVE_GROUND,
    EFFECT_TERRAIN,
    EFFECT_SUMMON,
    EFFECT_TELEPORT,
    EFFECT_PUSH,
    EFFECT_PULL,
    EFFECT_PROMOTE,
};

static inline bool effect_needs_free_tile(const Phrase *effect) {
    return phrase_tag(effect) == EFFECT_SUMMON || phrase_tag(effect) == EFFECT_TELEPORT;
}

static inline bool effect_shoves(const Phrase *effect) {
    const int32_t tag = phrase_tag(effect);
    return tag == EFFECT_KNOCKBACK || tag == EFFECT_PUSH || tag == EFFECT_PULL;
}

static inline bool effect_is_on_tile(const Phrase *effect) {
    const int32_t tag = phrase_tag(effect);
    return tag == EFFECT_GROUND || tag == EFFECT_REMOVE_GROUND || tag == EFFECT_TERRAIN ||
           effect_needs_free_tile(effect);
}

static inline bool target_surrounds_aim(const Phrase *target) {
    const int32_t tag = phrase_tag(target);
    return tag == TARGET_NEIGHBOURS || tag == TARGET_AREA || tag == TARGET_NEAR;
}

// What a terrain is to one kind of unit.
typedef struct TerrainRule {
    Word trait;
    int32_t cost;
    bool blocks;
    Modifiers modify;
} TerrainRule;

typedef struct TacticsTerrain {
    Definition definition;
    int32_t cost;
    bool blocks, blocks_sight, pit;
    Traits traits;
    Modifiers modify;
    LIST(TerrainRule) by_trait;
    bool solid; // "#": no ability reaches it
} TacticsTerrain;

typedef struct Ground {
    Definition definition;
    bool blocks_sight;
    Traits traits;
    Abilities abilities;
} Ground;

typedef LIST(const Ground *) Grounds;

typedef enum AreaKind { AREA_RADIUS, AREA_LINE, AREA_CONE, AREA_KIND_COUNT } AreaKind;

typedef struct AreaShape {
    Expression sizes[AREA_KIND_COUNT];
    AreaKind kind;
} AreaShape;

// What `use` must name.
typedef enum AimKind { AIM_NOTHING, AIM_UNIT, AIM_TILE, AIM_FREE_TILE } AimKind;

// Makes an ability a weapon, whose effects are those of one hit.
typedef struct FightSettings {
    Word kind;
    Expression strikes, accuracy;
    int32_t rounds;
    bool ignores_evasion, first_strike, counters;
    Modifiers modify;
} FightSettings;

typedef struct TacticsAbility {
    Ability base;
    Cost cost; // its default resource is points
    Expression range, min_range, cooldown;
    AreaShape area;
    bool sight, straight, announced, fixed_aim;
    const FightSettings *fight;
    Num ai_value;
    Num ai_value_offset; // a bot has one weight for each id. This is how far `ai_value` is from that of the id's first
                         // use
    AimKind aim;
    bool strikes_back; // under `trigger: hurt` it is a counter-attack
} TacticsAbility;

static inline const TacticsAbility *tactics_ability(const Ability *ability) {
    return (const TacticsAbility *)ability;
}

typedef struct TacticsHealth {
    Num max;
} TacticsHealth;

typedef struct ActorSettings {
    Num initiative;
    int32_t aggro;
    int32_t moves; // or MOVES_BY_POINTS
    bool zone_of_control, ignores_zones;
} ActorSettings;

// The experience that an enemy gains from a unit.
typedef struct ExperienceWorth {
    Num kill, fight;
} ExperienceWorth;

typedef struct Promotion {
    const struct TacticsTemplate *to;
    Num experience;
} Promotion;

typedef struct LootSettings {
    int32_t cost;
    CounterValues gives;
} LootSettings;

typedef struct TacticsTemplate {
    Definition definition;
    const TacticsHealth *health;
    const ActorSettings *actor;
    const LootSettings *loot;
    Armor armor;
    Immunity immune;
    Num output, evasion;
    Num price;
    bool blocks_sight, pushable, anchored;
    ExperienceWorth worth;
    const Promotion *promotion;
    Traits traits;
    CounterValues stats;
    Abilities abilities;
    LIST(const struct TacticsTemplate *) drops;
} TacticsTemplate;

static inline TerrainRule terrain_rule(const TacticsTerrain *terrain, const TacticsTemplate *template) {
    EACH(const TerrainRule, rule, terrain->by_trait)
        if (traits_have(&template->traits, rule->trait)) return *rule;
    return (TerrainRule){.cost = terrain->cost, .blocks = terrain->blocks, .modify = terrain->modify};
}

typedef struct UnitPlacement {
    const TacticsTemplate *template;
    int32_t seat;
    Cell at;
    Num health; // 0 is all of it
    LIST(StatusGrant) statuses;
} UnitPlacement;

// In a run, a level's actors of seat 0 only mark where the squad stands.
static inline bool placement_is_for_squad(const UnitPlacement *placement) {
    return placement->seat == 0 && placement->template->actor;
}

typedef struct GroundPlacement {
    const Ground *ground;
    Cell at;
    int32_t turns;
} GroundPlacement;

// One way to win: all of its parts hold at once.
typedef struct TacticsGoal {
    int32_t seat;
    Cell reach;
    bool has_reach;
    int32_t survive;
    const TacticsTemplate *destroy;
    StatChanges collect;
} TacticsGoal;

typedef struct TacticsMap {
    SymbolRows rows;
    TileGrid grid;
    const uint16_t *terrain; // by tile, an index into the section
} TacticsMap;

// What the lab may field in place of seat 0's actors.
typedef struct SquadChoice {
    Num budget; // 0 is the price of the level's own
    LIST(const TacticsTemplate *) from;
    int32_t most;
} SquadChoice;

typedef struct TacticsLevel {
    AbilityLevel base;
    TacticsMap map;
    LIST(UnitPlacement) units;
    LIST(GroundPlacement) grounds;
    LIST(TacticsGoal) goals;
    const SquadChoice *squad;
    CounterValues stats, seat_stats;
    Abilities abilities;
    int32_t written_seats; // 0 if it is left to the units and goals
    Teams teams;
    int32_t first_seat;
    int32_t seat_count;
    SeatMask seats_with_actors; // at the start. Any other seat cannot lose by having none
} TacticsLevel;

typedef enum TurnOrder { TURNS_BY_GO, TURNS_BY_SIDE } TurnOrder;

typedef struct TacticsRules {
    int32_t rounds_per_turn, max_turns;
    TurnOrder turns;
    bool undo, pass_allies, move_after_acting;
} TacticsRules;

typedef struct TacticsGame {
    AbilityGame base;
    TacticsRules rules;
    Section terrain, grounds, templates, levels;

    int32_t widest_aggro;
    bool has_squares, has_zones, has_announcements;
    bool has_situational_modifiers; // a terrain or a weapon has `modify`
    uint64_t terrain_stats;         // a bit for each stat that some terrain modifies
    bool terrain_modifies_counters;
    Word experience; // the counter, or 0 if no template has `worth` or `promotion`
} TacticsGame;

extern const Shape tactics_game_shape, tactics_ability_shape;
extern const char *const tactics_stagger_names[], *const tactics_turn_order_names[];

void tactics_bake(Game *base, Loader *loader);
// Part of baking: notes which optional mechanics the game uses, and reports settings of theirs that can do nothing.
void tactics_bake_mechanics(TacticsGame *game, Loader *loader);

#endif
