// The sections that every game may have, and the part of a state that holds its wallets.
#include "model/model.h"

static const Field model_game_fields[] = {
    {"resources", FIELD_MAP, AT(ModelGame, resources), "What seats gather and pay with, besides the ruleset's own.",
     .shape = &resource_shape},
    {"damage_kinds", FIELD_MAP, AT(ModelGame, damage_kinds), "Kinds of damage, besides the built-in ones.",
     .shape = &damage_type_shape},
    {"stats", FIELD_MAP, AT(ModelGame, stats), "Counters that every entity has, with their bounds.",
     .shape = &declared_stat_shape},
};

// The built-in definitions are set up first, as any field may name one.
static const Json *prepare_model(Loader *loader, const Json *value) {
    static const ModelRules no_rules = {0};
    ModelGame *game = loader_model(loader);
    game->rules = game->base.ruleset->model ? game->base.ruleset->model : &no_rules;
    currency_define(loader, game->rules->currency, &game->currency);
    damage_types_define(loader, game->built_in_damage);
    return value;
}

static void finish_model(Loader *loader, const Json *value, void *object) {
    (void)value, (void)object;
    resources_finish(loader);
    damage_types_finish(loader);
}

const Shape model_game_shape = {"model", "What a game of any genre may declare.",
                                SHAPE_OF(ModelGame, model_game_fields), .prepare = prepare_model,
                                .finish = finish_model};

static const Field holding_fields[] = {
    {"seat", FIELD_INT, AT(Holding, seat), .max = SEAT_LIMIT - 1},
    {"resource", FIELD_REF, AT(Holding, resource), .section = "resources", .flags = FIELD_REQUIRED},
    {"amount", FIELD_NUM, AT(Holding, amount), .flags = FIELD_WHOLE},
};

static const Shape holding_shape = {"holding", SHAPE_OF(Holding, holding_fields)};

static const Field model_state_fields[] = {
    {"holdings", FIELD_ARRAY, AT(ModelState, holdings), ITEMS(Holding, FIELD_STRUCT, .shape = &holding_shape)},
};

const Shape model_state_shape = {"model_state", SHAPE_OF(ModelState, model_state_fields)};
