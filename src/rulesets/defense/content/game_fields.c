// The sections of a tower defence game, what its abilities and statuses add to the common ones, and baking.
#include "ability/terms.h"
#include "rulesets/defense/content/fields.h"
#include "rulesets/defense/rules/abilities/terms.h"
#include "rulesets/defense/rules/economy.h"
#include "rulesets/defense/rules/tick.h"
#include "rulesets/defense/rules/units/stats.h"
#include "space/lane_positions.h"

#include <string.h>

enum { RANK_LIMIT = 100 };

static const Field ability_rank_fields[] = {
    {"price", PRICE, AT(Rank, price), "What it costs on a tower: gold, or a map of resources.", WHOLE_AMOUNT},
    {"level", FIELD_INT, AT(Rank, level), "A hero must have reached this level.", .initial = 1, .min = 1,
     .max = INT32_MAX},
    REQUIREMENT_FIELDS(Rank),
};
static const Shape ability_rank_shape = {"rank", "One rank of an ability.", SHAPE_OF(Rank, ability_rank_fields),
                                         .shorthand = "price"};

static const Field defense_ability_fields[] = {
    {"cooldown", EXPRESSION, AT(DefenseAbility, cooldown),
     "Seconds before it can fire again; for `every`, its period, by default 1.", .max = SECONDS_LIMIT},
    {"range", EXPRESSION, AT(DefenseAbility, range),
     "How far `near`, `bodies` and `lane` look, and how far away it can be used.", .max = COORDINATE_LIMIT},
    {"delay", EXPRESSION, AT(DefenseAbility, delay), "Seconds before each run.", .max = SECONDS_LIMIT},
    {"scatter", EXPRESSION, AT(DefenseAbility, scatter), "Each run happens at a random point within this range.",
     .max = COORDINATE_LIMIT},
    {"at", FIELD_LIST, AT(DefenseAbility, at), "Fixed points to happen at, one run each, as for a level's hazard.",
     ITEMS(Point, FIELD_POINT)},
    {"cost", COST, AT(DefenseAbility, cost), "For each `use`: gold, or a map of resources and counters.", WHOLE_AMOUNT},
    {"ranks", FIELD_LIST, AT(DefenseAbility, ranks),
     "It does nothing until its first rank is gained, and reads how many as `rank`.",
     ITEMS(Rank, FIELD_STRUCT, .shape = &ability_rank_shape)},
};

static void finish_defense_ability(Loader *loader, const Json *value, void *object) {
    DefenseAbility *ability = object;
    EACH(const Phrase, condition, ability->base.where)
        ability->wants_enemies_only |= strcmp(condition->term->name, "enemy") == 0;
    const Phrase *first = ability->base.where.count ? ability->base.where.items : &(Phrase){0};
    ability->wants_allies_only = phrase_is(first, "ally");
    ability->wants_players_side = phrase_is(first, "tower") || phrase_is(first, "soldier") || phrase_is(first, "hero");
    // Damage with no `where` goes to the other side only, so that a meteor misses the player's soldiers by default.
    EACH_EFFECT(effect, ability->base.effects, NULL)
        ability->wants_enemies_only |= !ability->base.where.count && phrase_tag(effect) == DEFENSE_EFFECT_DAMAGE;
    if (ability->ranks.count > RANK_LIMIT)
        problem_error(loader->problems, json_get(value, "ranks"), "limit", "more than the limit of %d ranks",
                      RANK_LIMIT);
    const int32_t trigger = ability_trigger(&ability->base);
    if (cost_is_given(&ability->cost) && trigger != TRIGGER_ACTIVATE && trigger != TRIGGER_NONE)
        problem_warning(loader->problems, json_get(value, "cost"), "unused", "only `trigger: activate` is paid for");
    const Phrase *target = &ability->base.target;
    if (target_needs_range(target) && !expression_is_given(&ability->range))
        problem_error(loader->problems, json_get(value, "target"), "missing_field", "`target: %s` needs a `range`",
                      target->term->name);
}

const Shape defense_ability_shape = {"ability", "When something happens, to whom, and what.",
                                     SHAPE_OF(DefenseAbility, defense_ability_fields), .base = &ability_shape,

                                     .finish = finish_defense_ability};

static const Field defense_status_fields[] = {
    {"held", STATUS_FLAG(DEFENSE_FLAG_HELD), .help = "Its bearer cannot move."},
    {"disarmed", STATUS_FLAG(DEFENSE_FLAG_DISARMED), .help = "Its bearer cannot attack."},
    {"silenced", STATUS_FLAG(DEFENSE_FLAG_SILENCED), .help = "Its bearer's own abilities do not fire."},
    {"stunned", STATUS_FLAG(DEFENSE_FLAG_STUNNED),
     .help = "Its bearer cannot move, attack, block or use `ready` and `activate` abilities."},
    {"concealed", STATUS_FLAG(DEFENSE_FLAG_CONCEALED),
     .help = "The other side cannot aim at its bearer or block it; splashes still hit."},
    {"unblockable", STATUS_FLAG(DEFENSE_FLAG_UNBLOCKABLE), .help = "No soldier or tower can block its bearer."},
    {"invincible", STATUS_FLAG(DEFENSE_FLAG_INVINCIBLE), .help = "Its bearer takes no damage."},
};

const Shape defense_status_shape = {"status", "Something that lasts on an entity.",
                                    SHAPE_OF(Status, defense_status_fields), .base = &status_shape};

static const Field defense_game_fields[] = {
    {"rules", FIELD_STRUCT, AT(DefenseGame, rules), "The settings of the ruleset.", .shape = &rules_shape},
    {"terrain", FIELD_MAP, AT(DefenseGame, terrain), "The symbols of grids, besides the built-in `.`, `=` and `#`.",
     .shape = &terrain_shape},
    {"statuses", FIELD_MAP, AT(DefenseGame, base.statuses), "What abilities can give.", .shape = &defense_status_shape},
    {"templates", FIELD_MAP, AT(DefenseGame, templates), "Enemies, towers and all else that can be in a battle.",
     .shape = &template_shape, .flags = FIELD_INHERITS},
    {"levels", FIELD_MAP, AT(DefenseGame, levels), "The battles.", .shape = &level_shape,
     .flags = FIELD_REQUIRED | FIELD_INHERITS},
};

// Seconds become ticks as they are read, so the rate is needed first. A bad one is reported with the rest of the rules.
static const Json *prepare_game(Loader *loader, const Json *value) {
    Num rate = 0;
    const bool given = json_num(json_get(json_get(value, "rules"), "tick_rate"), &rate);
    loader->tick_rate = given ? (int32_t)int_clamp(rate / NUM_ONE, 1, TICK_RATE_LIMIT) : DEFAULT_TICK_RATE;
    return terrain_with_built_ins(loader, value);
}

const Shape defense_game_shape = {"defense", "A tower defence game.", SHAPE_OF(DefenseGame, defense_game_fields),
                                  .base = &ability_game_shape, .prepare = prepare_game};

static void intern_all(Loader *loader, const char *const *names, Word *words) {
    for (; *names; names++) *words++ = words_intern(loader->words, *names);
}

void defense_bake(Game *base, Loader *loader) {
    DefenseGame *game = (DefenseGame *)base;
    base->tick_rate = game->rules.tick_rate;
    tiers_check(loader, game);
    note_named_armor(loader, game);
    abilities_finish(&game->base, loader);
    for (uint32_t i = 0; i < game->terrain.count; i++) symbol_check(loader, section_at(&game->terrain, i));
    for (uint32_t i = 0; i < game->templates.count; i++) template_check(loader, section_at(&game->templates, i));
    for (uint32_t i = 0; i < game->templates.count; i++) tower_bake(loader, section_at(&game->templates, i));
    tower_readings_bake(loader, game);
    for (uint32_t i = 0; i < game->levels.count; i++) level_bake(loader, game, section_at(&game->levels, i));
    levels_bake_endless(loader, game);
    owners_check(loader, game);
    levels_check(loader, game);
    for (uint32_t i = 0; i < game->base.statuses.count; i++) {
        const Status *status = section_at(&game->base.statuses, i);
        game->statuses_listen |= abilities_have(&status->abilities, TRIGGER_EVENT);
        game->statuses_pulse |= status_pulses(status);
    }
    summons_check(game, loader);
    for (uint32_t i = 0; i < game->templates.count; i++) {
        const Template *template = section_at(&game->templates, i);
        game->has_tower_health |= template->tower && template->health;
        game->hits_have_sequels |= template->hero != NULL;
    }
    combat_check(loader, game);
    EACH(const Ability *const, ability, game->base.by_hash) game->triggers |= 1U << ability_trigger(*ability);
    game->hits_have_sequels |= game->triggers != 0;
    economy_bake(game, loader);
    intern_all(loader, priority_names, game->priority_words);
    intern_all(loader, role_names, game->role_words);
    intern_all(loader, action_names, game->action_words);
    for (uint32_t i = 0; i < DEFENSE_STAT_COUNT; i++)
        game->stat_words[i] = words_intern(loader->words, defense_stats[i].name);
    game->uses_vectors = positions_have_vectors();
    tick_bake(game, loader);
}
