// What to change, for the findings that say a game is broken.
#include "lab/search/turns/hooks.h"
#include "lab/studies/playtest/ablation.h"
#include "lab/studies/playtest/playtest.h"
#include "lab/tuning/worth.h"

#define FAIR_RATIO "1.1" // a piece that is worth using, and that the level does not depend on
#define FAIR_LEAD "0.05" // the same as a lead in win rate, for one that can be passed over

enum { COST_FACTOR = 6, LEAST_COST_RISE = 5, BASE_DEPTH_LIMIT = 32 };

static const struct {
    const char *code, *remedy;
    bool is_about_cost;
} REMEDIES[] = {
    {"dominant", "Raise the cost or weaken the piece, until other ways to play come close.", true},
    {"strong_card", "Raise the cost or weaken the card.", true},
    {"combo", "Raise what they cost together, or limit what one does for the other."},
    {"loop", "Break the cycle: give one of these a cost that it does not pay back, or a limit for each turn."},
    {"stalemate", "Give the sides a way to reach each other and a reason to, or let damage outgrow healing."},
    {"draws", "Add a tie-break to the score, or keep the sides from winning or falling at the same moment."},
    {"side_advantage", "Even out the map, or give the other side something for going second."},
    {"first_seat_advantage", "Make up for going second, as with a `second_seat_card` that gives mana or a card."},
    {"second_seat_advantage", "Give less for going second."},
    {"lopsided_matchup", "Weaken that deck's cards of highest effect, or replace the other's cards of lowest effect."},
    {"weak_card", "Lower the cost or strengthen the card."},
    {"never_used", "Check that its unit lives to use it, and that it does more for its cost than the unit's others."},
    {"runaway", "Limit how many it makes, or have it make something that does not multiply."},
    {"script_refused", "Mend that command, or send it later. These games were played without it."},
    {"identical_games",
     "Read the result as that of one game. Chance in the rules, or a bot of a lower level, gives variety."},
};

// The amount that it is, or the first of those that it maps resources to. NULL if it is neither.
static const Json *amount_in(const Json *cost) {
    if (json_is(cost, JSON_OBJECT) && cost->count) cost = cost->items[0];
    return json_is(cost, JSON_NUMBER) ? cost : NULL;
}

static bool is_free_form(const Json *part) {
    return part->key && (strcmp(part->key, "view") == 0 || strcmp(part->key, "data") == 0);
}

// At the template's top, or one map down.
static const Json *find_amount(const Json *template, const char *name) {
    const Json *found = amount_in(json_get(template, name));
    for (uint32_t index = 0; !found && index < template->count; index++)
        if (!is_free_form(template->items[index])) found = amount_in(json_get(template->items[index], name));
    return found;
}

// The list of tiers of the path with that id, or of ranks of the ability, anywhere within the value.
static const Json *find_ranks(const Json *value, const char *id) {
    if ((!json_is(value, JSON_OBJECT) && !json_is(value, JSON_ARRAY)) || is_free_form(value)) return NULL;
    const char *own = json_string(json_get(value, "id"));
    if (!own) own = value->key;
    const Json *found = NULL;
    if (own && strcmp(own, id) == 0) found = json_is(value, JSON_ARRAY) ? value : json_get(value, "tiers");
    if (own && strcmp(own, id) == 0 && !found) found = json_get(value, "ranks");
    for (uint32_t index = 0; !found && index < value->count; index++) found = find_ranks(value->items[index], id);
    return found;
}

// What the search gives for the template, or else for the nearest of its bases.
static const Json *find_inherited(const Json *pack, const char *id, const Json *(*find)(const Json *, const char *),
                                  const char *name) {
    const Json *found = NULL;
    for (int depth = 0; id && !found && depth < BASE_DEPTH_LIMIT; depth++) {
        const Json *template = json_get(json_get(pack, "templates"), id);
        if (json_is(template, JSON_OBJECT)) found = find(template, name);
        id = json_string(json_get(template, "base"));
    }
    return found;
}

static const Json *find_rank_cost(const Json *pack, const Finding *finding, const char *id) {
    const Json *ranks = find_inherited(pack, finding->owner, find_ranks, id);
    const Json *rank = json_at(ranks ? ranks : find_ranks(json_get(pack, "abilities"), id), finding->rank);
    return amount_in(json_get(rank, json_get(rank, "price") ? "price" : "cost"));
}

// A card that is bought has a price, which matters more than its cost.
static const Json *find_template_cost(const Game *game, const Json *pack, const char *id) {
    const TurnHooks *turns = analysis_of(base_ruleset(game->ruleset))->turns;
    const bool is_paid_in_play = !turns || turns->is_on_sale; // a price for a squad changes no game that `tune` plays
    const Json *price = is_paid_in_play ? find_inherited(pack, id, find_amount, "price") : NULL;
    return price ? price : find_inherited(pack, id, find_amount, "cost");
}

// As an edit names it. A value that a template inherits is named under that `heir`, which leaves its base alone.
static void print_value_path(Buffer *out, const Json *value, const char *heir) {
    const Json *parent = value->parent;
    if (parent->parent) {
        print_value_path(out, parent, heir);
        buffer_print(out, ".");
    }
    const bool is_definition = parent->parent && !parent->parent->parent;
    const bool is_short_path = !value->key && parent->parent->key && strcmp(parent->parent->key, "paths") == 0;
    if (value->key)
        edit_print_name(out, is_definition && heir ? heir : value->key);
    else
        buffer_printf(out, "%s%u", is_short_path ? "tiers." : "", value->index);
}

static const char *keep_buffer(Report *report, Buffer *text) {
    report->arena.failed |= text->failed;
    const char *kept = arena_text(&report->arena, buffer_text(text), text->size);
    buffer_clear(text);
    return kept;
}

static const char *fair_worth(const Setup *setup, const char *id, Arena *arena) {
    const bool is_dealt = seat_that_is_dealt(setup, words_find(&setup->game->words, id), arena) >= 0;
    if (worth_is_ratio(setup->game, setup->level)) return is_dealt ? "1" : FAIR_RATIO;
    return is_dealt ? "0" : FAIR_LEAD;
}

// The arguments with which `tune` finds a fair cost. Where a line of upgrades is named, the last piece is the part that
// makes it strong.
static void suggest_tuning(const Setup *setup, const Json *pack, Finding *finding, Report *report) {
    const Game *game = setup->game;
    const char *id = finding->pieces.items[finding->pieces.count - 1];
    const Json *cost = finding->owner ? find_rank_cost(pack, finding, id) : find_template_cost(game, pack, id);
    Num present;
    if (!cost || !json_num(cost, &present)) return;
    const Num highest = int_max((game->ruleset->real_time ? COST_FACTOR : 2) * present, present + NUM(LEAST_COST_RISE));
    char number[NUM_TEXT_SIZE];
    Buffer text = {0};
    print_value_path(&text, cost, finding->owner ? NULL : id);
    buffer_printf(&text, "=%s..%s", cost->text, num_format(highest, number));
    finding->vary = keep_buffer(report, &text);
    buffer_printf(&text, "%s.worth=%s", id, fair_worth(setup, id, &report->arena));
    finding->target = keep_buffer(report, &text);
    buffer_free(&text);
}

void playtest_add_remedies(LevelRun *run) {
    const Game *game = run->arm.setup.game;
    Problems scratch = {0};
    const Json *pack = NULL;
    EACH(Finding, finding, run->report.findings) {
        for (size_t index = 0; index < COUNT_OF(REMEDIES); index++) {
            if (finding->remedy || strcmp(REMEDIES[index].code, finding->code) != 0) continue;
            finding->remedy = REMEDIES[index].remedy;
            if (!REMEDIES[index].is_about_cost || !finding->pieces.count) continue;
            if (!pack) pack = json_parse(&scratch.arena, game->pack, game->pack_size, 0, &scratch);
            suggest_tuning(&run->arm.setup, pack, finding, &run->report);
        }
    }
    run->report.arena.failed |= scratch.arena.failed;
    problems_free(&scratch);
}
