// What to change, for the findings that say a game is broken.
#include "lab/search/turns/hooks.h"
#include "lab/studies/playtest/ablation.h"
#include "lab/studies/playtest/playtest.h"

#define FAIR_RATIO "1.1" // a piece that is worth using, and that the level does not depend on
#define FAIR_LEAD "0.05" // the same as a lead in win rate, for one that can be passed over

enum { COST_FACTOR = 6, LEAST_COST_RISE = 5, BASE_DEPTH_LIMIT = 32 };

static const struct {
    const char *code, *remedy;
    bool is_about_cost;
} REMEDIES[] = {
    {"dominant", "Raise the cost or weaken the piece, until other ways to play come close.", true},
    {"strong_card", "Raise the cost or weaken the card.", true},
    {"combo", "Make them cost more than one turn can pay, or limit what one does for the other."},
    {"loop", "Break the cycle: give one of these a cost that it does not pay back, or a limit for each turn."},
    {"stalemate", "Give the sides a way to reach each other and a reason to, or let damage outgrow healing."},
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

// The template's number of that name, at its top or one map down, whether its own or inherited. NULL if it has none.
static const Json *find_number(const Json *templates, const char *id, const char *name) {
    const Json *template = json_get(templates, id);
    for (int depth = 0; json_is(template, JSON_OBJECT) && depth < BASE_DEPTH_LIMIT; depth++) {
        if (json_is(json_get(template, name), JSON_NUMBER)) return json_get(template, name);
        for (uint32_t index = 0; index < template->count; index++) {
            const Json *part = template->items[index];
            bool is_free_form = strcmp(part->key, "view") == 0 || strcmp(part->key, "data") == 0;
            if (!is_free_form && json_is(json_get(part, name), JSON_NUMBER)) return json_get(part, name);
        }
        const char *base = json_string(json_get(template, "base"));
        template = base ? json_get(templates, base) : NULL;
    }
    return NULL;
}

static const char *keep_buffer(Report *report, Buffer *text) {
    report->arena.failed |= text->failed;
    const char *kept = arena_text(&report->arena, buffer_text(text), text->size);
    buffer_clear(text);
    return kept;
}

// The arguments with which `tune` finds a fair cost. A card that is bought has a price, which matters more.
static void suggest_tuning(const Setup *setup, const Json *templates, const char *id, Finding *finding,
                           Report *report) {
    const Game *game = setup->game;
    const TurnHooks *turns = analysis_of(base_ruleset(game->ruleset))->turns;
    const bool is_paid_in_play = !turns || turns->is_on_sale; // a price for a squad changes no game that `tune` plays
    const Json *cost = is_paid_in_play ? find_number(templates, id, "price") : NULL;
    if (!cost) cost = find_number(templates, id, "cost");
    Num present;
    if (!cost || !json_num(cost, &present)) return;
    bool is_nested = cost->parent->parent != templates, real_time = game->ruleset->real_time;
    Num highest = int_max(real_time ? COST_FACTOR * present : 2 * present, present + NUM(LEAST_COST_RISE));
    char number[NUM_TEXT_SIZE];
    Buffer text = {0};
    buffer_print(&text, "templates.");
    edit_print_name(&text, id);
    buffer_printf(&text, "%s%s.%s=%s..%s", is_nested ? "." : "", is_nested ? cost->parent->key : "", cost->key,
                  cost->text, num_format(highest, number));
    finding->vary = keep_buffer(report, &text);
    bool is_dealt = edit_without_piece(setup, words_find(&game->words, id), &report->arena) != NULL;
    buffer_printf(&text, "%s.worth=%s", id, real_time ? FAIR_RATIO : is_dealt ? "0" : FAIR_LEAD);
    finding->target = keep_buffer(report, &text);
    buffer_free(&text);
}

void playtest_add_remedies(LevelRun *run) {
    const Game *game = run->arm.setup.game;
    Problems scratch = {0};
    const Json *pack = NULL;
    EACH(Finding, finding, run->report.findings) {
        for (size_t index = 0; index < COUNT_OF(REMEDIES); index++) {
            if (strcmp(REMEDIES[index].code, finding->code) != 0) continue;
            finding->remedy = REMEDIES[index].remedy;
            if (!REMEDIES[index].is_about_cost || !finding->pieces.count) continue;
            if (!pack) pack = json_parse(&scratch.arena, game->pack, game->pack_size, 0, &scratch);
            // Where a line of upgrades is named, the last is the tier that makes it strong.
            suggest_tuning(&run->arm.setup, json_get(pack, "templates"),
                           finding->pieces.items[finding->pieces.count - 1], finding, &run->report);
        }
    }
    run->report.arena.failed |= scratch.arena.failed;
    problems_free(&scratch);
}
