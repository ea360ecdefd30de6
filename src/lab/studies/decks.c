// The deck study: which decks will players build from this pool, and what beats them?
#include "author/yaml/write.h"
#include "lab/decks/search.h"
#include "lab/studies/study.h"

#define DECKS_FILE "decks.yaml"
#define STRONG_SHORTFALL 0.1 // a deck is strong if it wins at most this much less than the best

enum { DECK_GAMES = 40000, LEAST_DECK_GAMES = 1000 };

static const Text QUICK_BOT = "greedy";
static const char *const ORIGIN_NAMES[] = {"given", "best", "counter"};

typedef struct DeckReport {
    const DeckSearch *search;
    JsonWriter *json;
    const char *ids[FIELD_DECK_LIMIT];
    bool is_strong[FIELD_DECK_LIMIT];
} DeckReport;

static bool is_deck_id_taken(const DeckReport *report, uint32_t count, const char *id) {
    EACH(const Definition *const, given, report->search->pool.given) {
        if (strcmp((*given)->id, id) == 0) return true;
    }
    for (uint32_t deck = 0; deck < count; deck++)
        if (strcmp(report->ids[deck], id) == 0) return true;
    return false;
}

// "best", "best_fire", "counter", "counter_2". NULL without memory.
static const char *name_deck(const DeckReport *report, uint32_t index) {
    const FieldDeck *deck = &report->search->field[index];
    if (deck->list->given) return report->search->pool.given.items[deck->list->given - 1]->id;
    Buffer id = {0};
    for (uint32_t number = 1; number == 1 || (!id.failed && is_deck_id_taken(report, index, id.data)); number++) {
        buffer_clear(&id);
        buffer_print(&id, ORIGIN_NAMES[deck->origin]);
        if (deck->faction) buffer_printf(&id, "_%s", deck->faction);
        if (number > 1) buffer_printf(&id, "_%u", number);
    }
    const char *kept = id.failed ? NULL : arena_text(report->search->arena, id.data, id.size);
    buffer_free(&id);
    return kept;
}

// As an entry of `decks`.
static void write_deck_list(JsonWriter *json, const char *key, const DeckPool *pool, const DeckList *list) {
    json_begin_object(json, key);
    if (pool->heroes.count) json_write_string(json, "hero", pool->heroes.items[list->hero].definition->id);
    json_begin_object(json, "cards");
    for (uint32_t card = 0; card < pool->cards.count; card++)
        if (list->copies[card]) json_write_int(json, pool->cards.items[card].definition->id, list->copies[card]);
    json_end_object(json);
    json_end_object(json);
}

static void write_field_deck(const DeckReport *report, uint32_t index) {
    const DeckSearch *search = report->search;
    const FieldDeck *deck = &search->field[index];
    JsonWriter *json = report->json;
    json_begin_object(json, report->ids[index]);
    json_write_string(json, "origin", ORIGIN_NAMES[deck->origin]);
    if (!deck->list->given) write_deck_list(json, "deck", &search->pool, deck->list);
    json_write_bool(json, "strong", report->is_strong[index]);
    if (search->pool.opposed) {
        json_write_real(json, "share", deck->share);
        json_write_real(json, "against_mix", deck_against_mix(search, index));
        json_begin_object(json, "matchups");
        for (uint32_t opponent = 0; opponent < search->count; opponent++)
            if (opponent != index) json_write_interval(json, report->ids[opponent], deck_matchup(deck, opponent, true));
        json_end_object(json);
    } else {
        json_write_interval(json, "win_rate", deck_matchup(deck, 0, false));
    }
    json_end_object(json);
}

// Of the strong decks that it built, or of all that it built if none is strong.
static void write_cards_in(const DeckReport *report, const char *key, bool every) {
    const DeckSearch *search = report->search;
    bool has_strong = false;
    for (uint32_t deck = 0; deck < search->count; deck++)
        has_strong |= report->is_strong[deck] && !search->field[deck].list->given;
    json_begin_array(report->json, key);
    for (uint32_t card = 0; card < search->pool.cards.count; card++) {
        bool holds = true;
        for (uint32_t deck = 0; deck < search->count; deck++) {
            const DeckList *list = search->field[deck].list;
            if (!list->given && (report->is_strong[deck] || !has_strong)) holds &= (list->copies[card] > 0) == every;
        }
        if (holds) json_write_string(report->json, NULL, search->pool.cards.items[card].definition->id);
    }
    json_end_array(report->json);
}

static bool write_decks_file(Study *study, const DeckReport *report) {
    const DeckSearch *search = report->search;
    Buffer text = {0}, file = {0};
    JsonWriter json = {.out = &text};
    json_begin_object(&json, NULL);
    for (uint32_t deck = 0; deck < search->count; deck++)
        if (!search->field[deck].list->given)
            write_deck_list(&json, report->ids[deck], &search->pool, search->field[deck].list);
    json_end_object(&json);
    const Json *decks = text.failed ? NULL : json_parse(search->arena, text.data, text.size, 0, study->lab.problems);
    buffer_print(&file, DECK_FILE_HEADING "decks:\n");
    for (uint32_t deck = 0; decks && deck < decks->count; deck++) {
        buffer_print(&file, "  ");
        yaml_print_member(&file, decks->items[deck], false);
        buffer_print(&file, "\n");
    }
    const bool done =
        study_check(study, decks && !file.failed ? SAND_OK : SAND_ERROR_MEMORY) &&
        study_check_written(study, output_folder_write(&study->out, DECKS_FILE, OUTPUT_DECKS, file.data, file.size));
    buffer_free(&text);
    buffer_free(&file);
    return done;
}

static bool report_decks(Study *study, const DeckSearch *search) {
    DeckReport report = {search, &study->json};
    double best = 0;
    for (uint32_t deck = 0; deck < search->count; deck++) {
        report.ids[deck] = name_deck(&report, deck);
        if (!report.ids[deck]) return study_check(study, SAND_ERROR_MEMORY);
        if (deck_against_mix(search, deck) > best) best = deck_against_mix(search, deck);
    }
    for (uint32_t deck = 0; deck < search->count; deck++)
        report.is_strong[deck] = deck_against_mix(search, deck) >= best - STRONG_SHORTFALL;
    JsonWriter *json = &study->json;
    const uint64_t trials = search->field[search->count - 1].wins[0].count;
    json_write_unsigned(json, "matchup_games", trials * games_in_match(&search->pool));
    json_begin_object(json, "decks");
    for (uint32_t deck = 0; deck < search->count; deck++) write_field_deck(&report, deck);
    json_end_object(json);
    write_cards_in(&report, "in_every_deck", true);
    write_cards_in(&report, "in_no_deck", false);
    return !study->writes || write_decks_file(study, &report);
}

// The first level that has opponents to build against, or else the first that deals a deck at all.
static bool choose_deck_level(Study *study, DeckSearch *search) {
    for (uint32_t index = 0; index < study->levels.count && !search->pool.opposed; index++) {
        DeckPool pool = {0};
        search->hooks->open_pool(search->arena, study->game, study->levels.items[index], &pool);
        if (search->arena->failed) return study_check(study, SAND_ERROR_MEMORY);
        if (!pool.own || (search->pool.own && !pool.opposed)) continue;
        search->pool = pool;
        search->setup = study_setup(study, study->levels.items[index]);
    }
    return search->pool.own || request_refuse(study->lab.problems, "decks needs a level that deals seat 0 a deck");
}

static bool check_deck_bots(Study *study, const DeckSearch *search) {
    Driver driver;
    const sand_result result = driver_open(&driver, &search->setup, study->lab.problems);
    driver_close(&driver);
    return study_check(study, result);
}

static bool play_deck_search(Study *study, DeckSearch *search) {
    const sand_result result = search->pool.size ? deck_search_run(search) : SAND_ERROR_NOT_FOUND;
    if (result == SAND_ERROR_NOT_FOUND)
        return request_refuse(study->lab.problems, "no deck of %u cards can be built from the %u that are allowed",
                              (unsigned)search->pool.size, (unsigned)search->pool.cards.count);
    JsonWriter *json = &study->json;
    json_write_string(json, "level", search->setup.level->id);
    json_write_texts(json, "search_bots", search->searchers);
    json_write_unsigned(json, "pool", search->pool.cards.count);
    json_write_unsigned(json, "size", search->pool.size);
    json_write_unsigned(json, "decks_tried", search->decks_tried);
    json_write_unsigned(json, "games_tried", search->games_tried);
    return study_check(study, result) && (study->lab.interrupted || report_decks(study, search));
}

static bool run_decks(Study *study) {
    const StudyRequest *request = study->request;
    Arena *arena = &study->lab.problems->arena;
    DeckSearch *search = arena_new(arena, 1, sizeof *search);
    if (!search) return study_check(study, SAND_ERROR_MEMORY);
    search->lab = &study->lab;
    search->hooks = analysis_of(study->game->ruleset)->decks;
    search->searchers = request->bots.count ? request->bots : (Texts){&QUICK_BOT, 1};
    search->seed = request->seed;
    search->games = study_games(study, DECK_GAMES);
    search->arena = arena;
    study->page.is_wanted = false;
    if (!search->hooks)
        return request_refuse(study->lab.problems, "decks is for card games whose decks are built before play");
    return choose_deck_level(study, search) && check_deck_bots(study, search) && study_begin(study, 0) &&
           (!study->writes || study_check_written(study, output_folder_check(&study->out, DECKS_FILE, OUTPUT_DECKS))) &&
           play_deck_search(study, search);
}

static void check_decks_request(Loader *loader, const Json *value, void *object) {
    (void)value;
    const StudyRequest *request = object;
    Problems *problems = loader->problems;
    if (request->levels.count > 1) request_refuse(problems, "decks takes one of `levels`");
    if (request->bots.count > 1) request_refuse(problems, "decks takes one of `bots`, which plays every seat");
    if (request->script) request_refuse(problems, "decks takes no `script`, as its bot plays whole games");
    if (request->games && request->games < LEAST_DECK_GAMES)
        request_refuse(problems, "decks needs `games` of at least %d", LEAST_DECK_GAMES);
}

static const Shape DECKS_SHAPE = {"decks", "Which decks are best, and what beats them.", sizeof(StudyRequest),
                                  .base = &study_request_shape, .finish = check_decks_request};

const StudyType decks_study = {"decks", &DECKS_SHAPE, run_decks};
