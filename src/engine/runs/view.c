// A run as JSON. Every seat sees all of it, as what is still to be drawn follows from the seed, which none sees.
#include "engine/runs/run.h"

#include "ability/carrying.h"

#include <string.h>

static const char *shown_name(const Definition *definition) {
    return definition->name ? definition->name : definition->id;
}

static void write_purse(const RunState *run, const Price *amounts, bool with_empty, JsonWriter *writer,
                        const char *key) {
    const ModelGame *model = model_game(run->base.game);
    json_begin_object(writer, key);
    for (uint32_t i = 0; i < model->resource_count; i++) {
        const Resource *resource = model->all_resources[i];
        if (amounts->amounts[i] || (with_empty && !resource->is_currency))
            json_write_num(writer, resource->definition.id, amounts->amounts[i]);
    }
    json_end_object(writer);
}

static void begin_sentence_in(Buffer *text) {
    if (text->size) buffer_print(text, " ");
}

static void say_quantity(Buffer *text, const char *before, Num amount, const char *after) {
    char number[NUM_TEXT_SIZE];
    if (amount <= 0) return;
    begin_sentence_in(text);
    buffer_printf(text, "%s %s%s.", before, num_format(amount, number), after);
}

// Appends a template's or a relic's rules, each of which starts a text of its own.
static void say_carried(const Game *game, const Definition *definition, bool is_relic, Buffer *text) {
    Buffer own = {.allocator = text->allocator};
    if (is_relic)
        say_relic(game->battles, (const Status *)definition, &own);
    else
        game->ruleset->battles->carrier->say_member(game->battles, definition, &own);
    if (own.size) begin_sentence_in(text);
    buffer_print(text, buffer_text(&own));
    text->failed |= own.failed;
    buffer_free(&own);
}

static void say_additions(const Game *game, const Reward *reward, bool are_relics, Buffer *text) {
    const DefinitionList *list = are_relics ? &reward->relics : &reward->members;
    for (uint32_t i = 0, copies = 1; i < list->count; i++, copies++) {
        const Definition *added = list->items[i];
        if (i + 1 < list->count && list->items[i + 1] == added) continue;
        if (added->word != reward->definition.word || copies > 1) {
            begin_sentence_in(text);
            buffer_printf(text, "%s %s", are_relics ? "Gain" : "Add", shown_name(added));
            if (copies > 1) buffer_printf(text, " %u times", (unsigned)copies);
            buffer_print(text, ".");
        }
        say_carried(game, added, are_relics, text);
        copies = 0;
    }
}

static void say_reward(const Game *game, const Reward *reward, Buffer *text) {
    char number[NUM_TEXT_SIZE];
    say_additions(game, reward, false, text);
    say_additions(game, reward, true, text);
    EACH(const PurseEntry, gain, reward->gain) {
        begin_sentence_in(text);
        buffer_printf(text, "Gain %s ", num_format(gain->amount, number));
        buffer_print(text, words_text(&game->words, gain->resource));
        buffer_print(text, ".");
    }
    say_quantity(text, "Gain", reward->max_health, " maximum health");
    say_quantity(text, "Lose", -reward->max_health, " maximum health");
    say_quantity(text, "Heal", reward->heal, "");
    say_quantity(text, "Heal", reward->heal_share * 100, "% of full health");
    say_quantity(text, "Lose", reward->hurt, " health");
    const int32_t counts[] = {reward->removals, reward->upgrades};
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        if (!counts[i]) continue;
        begin_sentence_in(text);
        buffer_printf(text, i ? "Upgrade %d of your %s." : "Remove %d from your %s.", (int)counts[i],
                      game->ruleset->battles->carrier->members);
    }
}

static void write_said(Buffer *text, JsonWriter *writer, const char *key) {
    json_write_string(writer, key, buffer_text(text));
    writer->out->failed |= text->failed;
    buffer_free(text);
}

static void write_carried_text(const Game *game, const Definition *definition, bool is_relic, JsonWriter *writer,
                               const char *key) {
    Buffer text = {.allocator = &game->allocator};
    const Reward *reward = reward_named(game, definition->word);
    if (is_relic && reward && reward->text)
        buffer_print(&text, reward->text);
    else
        say_carried(game, definition, is_relic, &text);
    write_said(&text, writer, key);
}

static void write_reward_text(const Game *game, const Reward *reward, JsonWriter *writer, const char *key) {
    Buffer text = {.allocator = &game->allocator};
    if (reward->text)
        buffer_print(&text, reward->text);
    else
        say_reward(game, reward, &text);
    write_said(&text, writer, key);
}

static void write_loadout_member(RunState *run, const LoadoutMember *member, bool in_full, JsonWriter *writer) {
    const Game *game = run->base.game;
    const CarriedNames *stats = &run_plan(run)->carried_stats;
    json_begin_object(writer, NULL);
    json_write_string(writer, "template", member->template->id);
    if (run_carrier(run)->full_health) json_write_num(writer, "wounds", member->wounds);
    if (stats->count) {
        json_begin_object(writer, "gains");
        for (uint32_t i = 0; i < stats->count; i++)
            json_write_num(writer, words_text(&game->words, stats->items[i]), member->gains[i]);
        json_end_object(writer);
    }
    const Definition *upgrade = in_full ? member_upgrade(run, member) : NULL;
    if (in_full) write_carried_text(game, member->template, false, writer, "text");
    if (upgrade) json_write_string(writer, "upgrade", upgrade->id);
    if (upgrade) write_carried_text(game, upgrade, false, writer, "upgrade_text");
    json_end_object(writer);
}

static void write_loadout(RunState *run, bool in_full, JsonWriter *writer) {
    const Loadout *loadout = run_loadout(run);
    if (loadout->max_health) {
        json_write_num(writer, "health", loadout->health);
        json_write_num(writer, "max_health", loadout->max_health);
    }
    Price held = {{0}};
    for (uint32_t i = 0; i < loadout->purse.count; i++) held.amounts[i] = loadout->purse.items[i].amount;
    write_purse(run, &held, true, writer, "purse");
    json_begin_array(writer, "members");
    EACH(const LoadoutMember, member, loadout->members) write_loadout_member(run, member, in_full, writer);
    json_end_array(writer);
    json_begin_array(writer, "relics");
    EACH(const Definition *const, relic, loadout->relics) {
        json_begin_object(writer, NULL);
        json_write_string(writer, "status", (*relic)->id);
        if (in_full) write_carried_text(run->base.game, *relic, true, writer, "text");
        json_end_object(writer);
    }
    json_end_array(writer);
}

static void write_open_offer(RunState *run, bool in_full, JsonWriter *writer) {
    json_begin_array(writer, "offered");
    EACH(const OfferedReward, offered, run->offered) {
        const Reward *reward = reward_named(run->base.game, offered->reward);
        const Price price = offered_price(run, offered);
        json_begin_object(writer, NULL);
        json_write_string(writer, "reward", reward->definition.id);
        write_purse(run, &price, false, writer, "price");
        if (in_full && reward->definition.name) json_write_string(writer, "name", reward->definition.name);
        if (in_full) write_reward_text(run->base.game, reward, writer, "text");
        if (in_full && reward->relics.count) json_write_string(writer, "relic", reward->relics.items[0]->id);
        if (in_full && reward->members.count) json_write_string(writer, "template", reward->members.items[0]->id);
        json_end_object(writer);
    }
    json_end_array(writer);
    json_write_int(writer, "takes", run->takes);
    json_write_int(writer, "removals", run->removals);
    json_write_int(writer, "upgrades", run->upgrades);
}

static void write_run_map(const RunState *run, JsonWriter *writer) {
    json_begin_array(writer, "map");
    EACH(const MapNode, node, run->map) {
        json_begin_object(writer, NULL);
        json_write_string(writer, "stop", node->stop->definition.id);
        json_write_string(writer, "kind", stop_kind_names[node->stop->kind]);
        json_write_int(writer, "floor", node->floor);
        json_write_bool(writer, "visited", node->visited);
        json_begin_array(writer, "next");
        for (int32_t next = node->first; node->last && next <= node->last; next++) json_write_int(writer, NULL, next);
        json_end_array(writer);
        json_end_object(writer);
    }
    json_end_array(writer);
}

static void write_run(RunState *run, bool in_full, JsonWriter *writer, const char *key) {
    const State *battle = run_latest_battle(run);
    json_begin_object(writer, key);
    json_write_string(writer, "phase", run_phase_names[run->phase]);
    json_write_int(writer, "floor", run_floor(run));
    json_write_int(writer, "floors", run_plan(run)->floors.count);
    if (run->at) {
        const RunStop *stop = run_node(run)->stop;
        json_write_int(writer, "node", run->at - 1);
        json_write_string(writer, "stop", stop->definition.id);
        if (in_full && stop->text) json_write_string(writer, "text", stop->text);
        if (in_full) write_reward_text(run->base.game, &stop->gives, writer, "gives");
        if (in_full) json_write_bool(writer, "shop", run_is_shopping(run));
    }
    if (battle) {
        json_write_string(writer, "battle", battle->level->id);
        json_write_int(writer, run->base.game->ruleset->real_time ? "battle_tick" : "battle_turn", battle->time);
    }
    write_loadout(run, in_full, writer);
    write_open_offer(run, in_full, writer);
    if (in_full) json_write_string(writer, "members_name", run_carrier(run)->members);
    if (in_full) write_run_map(run, writer);
    json_end_object(writer);
}

static sand_result answer_run(State *state, int32_t viewer, const Json *arguments, JsonWriter *writer) {
    (void)viewer, (void)arguments;
    write_run(run_of(state), true, writer, NULL);
    return SAND_OK;
}

const Query run_query = {"run", "In a run: the state's `run`, with its map and with rules text.", answer_run};

void run_describe(State *state, int32_t viewer, JsonWriter *writer) {
    RunState *run = run_of(state);
    State *battle = run_latest_battle(run);
    write_run(run, false, writer, "run");
    if (battle) {
        battle->game->ruleset->describe(battle, viewer, writer);
        if (battle->error) state_fail(state, battle->error);
        return;
    }
    if (!state->game->ruleset->real_time) json_write_int(writer, "seat", 0);
    json_begin_array(writer, "entities");
    json_end_array(writer);
}

static bool get_run_field(RunState *run, const char *name, Num *out) {
    const Loadout *loadout = run_loadout(run);
    const Resource *resource = resource_find(run->base.game, words_find(&run->base.game->words, name));
    if (strcmp(name, "floor") == 0)
        *out = NUM(run_floor(run));
    else if (strcmp(name, "cleared") == 0)
        *out = NUM(run->cleared);
    else if (strcmp(name, "health") == 0 && loadout->max_health)
        *out = loadout->health;
    else if (resource && run->phase != RUN_IN_BATTLE)
        *out = loadout->purse.items[resource->index].amount;
    else
        return false;
    return true;
}

bool run_get(State *state, int32_t viewer, Id entity, const char *name, Num *out) {
    if (!entity && get_run_field(run_of(state), name, out)) return true;
    State *battle = run_latest_battle(run_of(state));
    return battle && battle->game->ruleset->get(battle, viewer, entity, name, out);
}
