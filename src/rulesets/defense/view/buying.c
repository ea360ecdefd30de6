// What a build menu and an upgrade panel show: the towers on offer, and a tower's upgrade paths.
#include "ability/describe/describe.h"
#include "rulesets/defense/rules/economy.h"
#include "rulesets/defense/rules/purchases/purchase.h"
#include "rulesets/defense/rules/purchases/shop.h"
#include "rulesets/defense/rules/purchases/tiers.h"
#include "rulesets/defense/view/view.h"
#include "rulesets/defense/view/wordings.h"
#include "rulesets/defense/words.h"

int32_t seat_asked(const Battle *battle, int32_t viewer, const Json *arguments) {
    if (!battle_is_cooperative(battle)) return 0;
    uint64_t seat = (uint64_t)int_max(viewer, 0);
    if (json_get(arguments, "seat") && !json_unsigned(json_get(arguments, "seat"), &seat)) return -1;
    return seat < (uint64_t)battle->state.seats.count ? (int32_t)seat : -1;
}

static void write_reason(const Battle *battle, Word reason, JsonWriter *writer) {
    if (reason) json_write_string(writer, "reason", words_text(&battle->state.game->words, reason));
}

void write_seat_preview(Battle *battle, int32_t seat, Command command, JsonWriter *writer) {
    command.seat = seat;
    command.flags |= SAND_HAS_SEAT;
    write_reason(battle, state_check(&battle->state, &command, writer), writer);
}

static void write_shop_tower(Battle *battle, int32_t seat, const Template *template, JsonWriter *writer) {
    const Tower *tower = template->tower;
    const TowerPurchase purchase = purchase_of_build(seat, template, (Point){0, 0});
    json_begin_object(writer, NULL);
    json_write_string(writer, "template", template->definition.id);
    if (template->ranged) json_write_num(writer, "range", template->ranged->range);
    if (battle_is_free(battle)) json_write_num(writer, "footprint", tower->footprint);
    if (tower->recharge || tower->first_recharge) {
        json_write_num(writer, "recharge", battle_seconds(battle, tower->recharge));
        json_write_num(writer, "ready_in", battle_seconds(battle, recharge_wait(battle, seat, template)));
    }
    if (tower->rules.limit) json_write_int(writer, "limit", tower->rules.limit);
    json_write_int(writer, "owned", towers_owned(battle, seat, template, NULL));
    write_reason(battle, purchase_refusal(battle, &purchase, writer), writer);
    json_end_object(writer);
}

sand_result answer_shop(State *state, int32_t viewer, const Json *arguments, JsonWriter *writer) {
    Battle *battle = battle_of(state);
    const Shop *shop = battle_level(battle)->shop;
    const int32_t seat = seat_asked(battle, viewer, arguments);
    if (seat < 0) return SAND_ERROR_ARGUMENT;
    json_begin_object(writer, NULL);
    json_begin_array(writer, "towers");
    EACH(const TowerOffer, offer, battle->offers)
        if (offer->seat == seat) write_shop_tower(battle, seat, offer->template, writer);
    for (uint32_t i = 0; !shop && i < seat_towers(battle, seat)->count; i++)
        write_shop_tower(battle, seat, seat_towers(battle, seat)->items[i], writer);
    json_end_array(writer);
    if (shop) json_write_int(writer, "places", shop->count);
    if (shop && shop->reroll) {
        json_begin_object(writer, "reroll");
        write_seat_preview(battle, seat, (Command){.kind = COMMAND_REROLL_OFFERS}, writer);
        json_end_object(writer);
    }
    json_end_object(writer);
    return SAND_OK;
}

// Such as "range +0.5, cooldown x0.8".
static void write_tier_text(const Battle *battle, const Tier *tier, JsonWriter *writer) {
    static const char *const signs[OPERATION_COUNT] = {[OPERATION_SET] = " ",
                                                       [OPERATION_ADD] = " +",
                                                       [OPERATION_MUL] = " x",
                                                       [OPERATION_MIN] = " at most ",
                                                       [OPERATION_MAX] = " at least "};
    Buffer text = {.allocator = writer->out->allocator};
    AbilityDescriber describer = describer_new(&battle_game(battle)->base, &defense_wordings, &text);
    EACH(const Modifier, modifier, tier->modify) {
        const bool lowers = modifier->operation == OPERATION_ADD && modifier->amount.constant < 0;
        if (modifier != tier->modify.items) say_text(&describer, ", ");
        say_stat_name(&describer, &modifier->name);
        say_text(&describer, lowers ? " " : signs[modifier->operation]);
        say_num(&describer, modifier->amount.constant);
    }
    describer_write(&describer, writer, "text");
}

static void write_tier(Battle *battle, const Tier *tier, const Unit *tower, JsonWriter *writer) {
    const TowerPurchase purchase = {&tier->cost, &tier->rules, tower ? tower->player : 0, tower,
                                    .at = tower ? tower->position : (Point){0, 0}};
    const Price price = purchase_price(battle, &purchase);
    json_begin_object(writer, NULL);
    if (tier->name) json_write_string(writer, "name", tier->name);
    if (tier->view) json_write_raw(writer, "view", tier->view, strlen(tier->view));
    if (tier->text)
        json_write_string(writer, "text", tier->text);
    else
        write_tier_text(battle, tier, writer);
    price_describe(battle->state.game, &price, writer, "cost", "costs");
    json_end_object(writer);
}

void write_upgrade_paths(Battle *battle, const Template *template, const Unit *tower, JsonWriter *writer) {
    if (!template->tower->paths.count) return;
    json_begin_array(writer, "paths");
    for (uint32_t i = 0; i < template->tower->paths.count; i++) {
        const UpgradePath *path = upgrade_path_at(template->tower, i);
        json_begin_object(writer, NULL);
        json_write_string(writer, "path", path->definition.id);
        if (path->definition.name) json_write_string(writer, "name", path->definition.name);
        json_begin_array(writer, "tiers");
        EACH(const Tier, tier, path->tiers) write_tier(battle, tier, tower, writer);
        json_end_array(writer);
        if (tower) {
            const Command buy = {.kind = COMMAND_BUY_TIER, .entity = tower->id, .name = path->definition.word};
            json_write_int(writer, "tier", tower_tier(battle, tower, path));
            write_seat_preview(battle, tower->player, buy, writer);
        }
        json_end_object(writer);
    }
    json_end_array(writer);
}

void write_purchase_sheet(Battle *battle, const Template *template, JsonWriter *writer) {
    const TowerPurchase purchase = purchase_of_build(0, template, (Point){0, 0});
    const Price price = purchase_price(battle, &purchase);
    price_describe(battle->state.game, &price, writer, "cost", "costs");
    write_upgrade_paths(battle, template, NULL, writer);
    if (!battle_is_free(battle)) return;
    json_write_num(writer, "footprint", template->tower->footprint);
    json_begin_array(writer, "ground");
    EACH(const Word, ground, template->tower->ground)
        json_write_string(writer, NULL, words_text(&battle->state.game->words, *ground));
    if (!template->tower->ground.count) json_write_string(writer, NULL, "land");
    json_end_array(writer);
}
