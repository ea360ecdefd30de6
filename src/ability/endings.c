// The fields `win`, `lose`, `end` and `score`, and judging a state by them.
#include "ability/endings.h"

#include "ability/load/loading.h"

#include <assert.h>

static const Field ending_fields[] = {
    {"if", PHRASES(PART_CONDITION), AT(Ending, when), "All of these hold, read from the seat's side.",
     .flags = FIELD_REQUIRED},
    {"seat", FIELD_LIST, AT(Ending, seats), "The seats that it is tested for; by default each.",
     ITEMS(int32_t, FIELD_INT, .max = SEAT_LIMIT - 1)},
    {"name", FIELD_TEXT, AT(Ending, name), "What players see, in place of generated text.", .flags = FIELD_UNHASHED},
};

static void finish_ending(Loader *loader, const Json *value, void *object) {
    (void)value, (void)object;
    loader_game(loader)->has_endings = true;
}

const Shape ending_shape = {"ending", "One way for a game to end.", SHAPE_OF(Ending, ending_fields),
                            .finish = finish_ending};

static const Field ability_level_fields[] = {
    {"resources", FIELD_CUSTOM, AT(AbilityLevel, resources),
     "What seats start with, by declared resource: one amount for all, or a list by seat.",
     .codec = &starting_amounts_codec},
    ENDING_FIELDS(AbilityLevel),
};

const Shape ability_level_shape = {"common_level", "What levels have in every ruleset.",
                                   SHAPE_OF(AbilityLevel, ability_level_fields)};

bool levels_are_common(const Ruleset *ruleset) {
    for (const Shape *shape = shape_field(ruleset->game_shape, "levels")->shape; shape; shape = shape->base)
        if (shape == &ability_level_shape) return true;
    return false;
}

static void check_ending_seats(Loader *loader, const EndingList *list, const Json *written, int32_t seat_count) {
    for (uint32_t i = 0; i < list->count; i++)
        EACH(const int32_t, seat, list->items[i].seats)
            if (*seat >= seat_count)
                problem_warning(loader->problems, json_get(json_item(written, i), "seat"), "unused",
                                "the level has no seat %d", (int)*seat);
}

void ability_level_check(Loader *loader, const AbilityLevel *level, int32_t seat_count) {
    const Json *source = level->definition.source;
    check_ending_seats(loader, &level->endings.wins, json_get(source, "win"), seat_count);
    check_ending_seats(loader, &level->endings.losses, json_get(source, "lose"), seat_count);
    check_ending_seats(loader, &level->endings.ends, json_get(source, "end"), seat_count);
    EACH(const StartingAmount, start, level->resources)
        if (start->by_seat.count > (uint32_t)seat_count)
            problem_warning(loader->problems, json_get(json_get(source, "resources"), start->resource->definition.id),
                            "unused", "the list is longer than the level's seats, of which there are %d",
                            (int)seat_count);
}

const Endings *endings_of_level(const State *state) {
    static const Endings none = {0};
    return ((const AbilityGame *)state->game)->has_common_levels ? &((const AbilityLevel *)state->level)->endings
                                                                 : &none;
}

const Endings *endings_of_game(const State *state) {
    return &((const AbilityGame *)state->game)->endings;
}

bool level_has_conditions_to_end(const State *state) {
    return endings_have_conditions(endings_of_game(state)) || endings_have_conditions(endings_of_level(state));
}

Firing seat_firing(State *state, int32_t seat) {
    Firing firing = {.state = state, .seat = language_of(state)->wallets_of ? 0 : seat, .wallet = seat + 1};
    const Subject self = language_of(state)->owner(&firing);
    firing.self = firing.source = firing.candidate = self;
    return firing;
}

bool ending_is_for(const Ending *ending, int32_t seat) {
    EACH(const int32_t, listed, ending->seats)
        if (*listed == seat) return true;
    return !ending->seats.count;
}

// The seats for which at least one of the list holds.
static SeatMask seats_meeting(State *state, const EndingList *list) {
    SeatMask met = 0;
    EACH(const Ending, ending, *list) {
        for (int32_t seat = 0; seat < state->seats.count; seat++) {
            if (!(seats_in_play(&state->seats) & seat_bit(seat)) || !ending_is_for(ending, seat)) continue;
            Firing firing = seat_firing(state, seat);
            if (conditions_hold(&firing, &ending->when)) met |= seat_bit(seat);
        }
    }
    return met;
}

static void judge_by(State *state, const Endings *endings, Verdict *verdict) {
    verdict->winners |= seats_meeting(state, &endings->wins);
    verdict->losers |= seats_meeting(state, &endings->losses);
    verdict->by_score |= seats_meeting(state, &endings->ends) != 0;
}

Verdict endings_judge(State *state) {
    Verdict verdict = ability_state(state)->verdict;
    if (((const AbilityGame *)state->game)->has_common_levels) {
        const EndingList *baked = &((const AbilityLevel *)state->level)->baked_wins;
        if (baked->count) verdict.winners |= seats_meeting(state, baked);
    }
    if (!game_has_endings(state->game)) return verdict;
    ability_state(state)->verdict = (Verdict){0};
    judge_by(state, endings_of_game(state), &verdict);
    judge_by(state, endings_of_level(state), &verdict);
    return verdict;
}

static Num team_score(State *state, int32_t member) {
    Num total = 0;
    for (int32_t seat = 0; seat < state->seats.count; seat++) {
        Num score = 0;
        if (seats_allied(&state->seats, member, seat) && seat_score(state, seat, &score)) total = num_add(total, score);
    }
    return total;
}

static SeatMask seats_with_highest_score(State *state) {
    SeatMask best = 0;
    Num highest = INT64_MIN;
    for (int32_t seat = 0; seat < state->seats.count; seat++) {
        if (!(seats_in_play(&state->seats) & seat_bit(seat))) continue;
        const Num score = team_score(state, seat);
        if (score > highest) best = 0;
        if (score >= highest) best |= seat_bit(seat);
        highest = int_max(highest, score);
    }
    return best;
}

void verdict_apply(State *state, Verdict verdict, Num value) {
    const SeatMask winners = verdict.winners & ~verdict.losers & seats_in_play(&state->seats);
    if (winners) {
        state_finish(state, winners, value);
        return;
    }
    if (verdict.losers) state_eliminate(state, verdict.losers);
    if (verdict.by_score && state->outcome == SAND_PLAYING) state_finish(state, seats_with_highest_score(state), value);
}

bool seat_score(State *state, int32_t seat, Num *out) {
    assert(seat >= 0);
    const Expression *score = &endings_of_level(state)->score;
    if (expression_is_zero(score)) score = &endings_of_game(state)->score;
    if (expression_is_zero(score)) return false;
    AbilityState *abilities = ability_state(state);
    *out = 0;
    if (abilities->is_scoring) return true; // a score that reads a score sees 0
    abilities->is_scoring = true;
    Firing firing = seat_firing(state, seat);
    *out = expression_value(&firing, score);
    abilities->is_scoring = false;
    return true;
}

void seats_describe_model(State *state, JsonWriter *writer) {
    wallets_describe(state, writer);
    Num score = 0;
    if (!seat_score(state, 0, &score)) return;
    json_begin_array(writer, "scores");
    for (int32_t seat = 0; seat < state->seats.count; seat++) {
        seat_score(state, seat, &score);
        json_write_num(writer, NULL, score);
    }
    json_end_array(writer);
}

// A side that no seat plays, such as the waves of a real-time game, is against every seat.
static void record_result(Firing *firing, bool wins) {
    const Seats *seats = &firing->state->seats;
    Verdict *verdict = &ability_state(firing->state)->verdict;
    const int32_t side = firing_target_seat(firing);
    if (side < 0) return;
    if (language_of(firing->state)->wallets_of ? side == 0 : side < seats->count)
        *(wins ? &verdict->winners : &verdict->losers) |= seat_bit(side);
    else
        *(wins ? &verdict->losers : &verdict->winners) |= seats_all(seats);
}

void effect_win(Firing *firing, const void *argument) {
    (void)argument;
    record_result(firing, true);
}

void effect_lose(Firing *firing, const void *argument) {
    (void)argument;
    record_result(firing, false);
}

void effect_end(Firing *firing, const void *argument) {
    (void)argument;
    ability_state(firing->state)->verdict.by_score = true;
}

bool term_ends_games(const Term *term) {
    return term->apply == effect_win || term->apply == effect_lose || term->apply == effect_end;
}
