// A go under a strategy: combos, then the `play` list, then whatever the kind likes, and purchases before it passes.
#include "bots/turns/strategy/guide.h"

#include "ability/run/runtime.h"
#include "engine/packs/strategies.h"
#include "engine/play.h"
#include "sim/loadout.h"

enum {
    HABIT_SLIPS = 4,           // in a hundred turns, a habit of taking a piece is forgotten this often, for variety
    HABIT_SLIPS_PER_LEVEL = 9, // and every habit this much more often for each level below the top
};

// The legal commands of one state, and what each does.
typedef struct LegalUses {
    const Command *commands;
    const PieceUse *uses;
    uint32_t count;
    PieceFilter pieces[ROLE_SHOP + 1]; // by role, so that most searches end at once
} LegalUses;

typedef struct GuidedLook {
    Bot *bot;
    TurnGuide *guide;
    State *state;
    const TurnStrategy *strategy;
    State *world; // a guess, made when it is first needed
    LegalUses legal;
    bool lacks_purchases; // they are added to `legal` only if it comes to buying
} GuidedLook;

void guide_reset(Bot *bot) {
    TurnGuide *guide = bot->guide;
    if (!guide) return;
    guide->turn = -1;
    guide->loops.endless.count = 0;
    guide->loops.tested = 0;
}

void guide_release(Bot *bot) {
    TurnGuide *guide = bot->guide;
    if (!guide) return;
    Array *arrays[] = {&guide->legal.raw, &guide->legal_uses.raw, &guide->shop_uses.raw,
                       &guide->uses.raw,  &guide->barred.raw,     &guide->loops.endless.raw};
    for (size_t index = 0; index < COUNT_OF(arrays); index++) array_free(&bot->game->allocator, arrays[index]);
    tester_release(&guide->tester);
    memory_free(&bot->game->allocator, guide);
}

int32_t guide_uses_of(const TurnGuide *guide, Word piece) {
    EACH(const PieceCount, used, guide->uses) {
        if (used->piece == piece) return used->count;
    }
    return 0;
}

void guide_bar(TurnGuide *guide, BarredPiece barred) {
    BarredPiece *added = TURN_BOT_PUSH(&guide->tester, guide->barred);
    if (added) *added = barred;
}

static bool use_is_barred(const TurnGuide *guide, PieceUse use) {
    if (use.role == ROLE_NONE || use.role == ROLE_CHOSEN) return false;
    EACH(const BarredPiece, barred, guide->barred) {
        if (barred->piece == use.piece && (use.role != ROLE_TAKEN || barred->from_taking)) return true;
    }
    return false;
}

static bool guide_bars_use(const TurnGuide *guide, State *state, PieceUse use) {
    if (use.role == ROLE_SHOP && guide->bars_purchases) return true;
    if (use.role == ROLE_TAKEN && guide->bars_others_offered) return true;
    if (use.role == ROLE_TAKEN && guide->bars_purchases && !question_is_open(state)) return true;
    return use_is_barred(guide, use);
}

bool guide_bars(const TurnGuide *guide, State *state, const Command *command) {
    return guide_bars_use(guide, state, command_use(state, command));
}

// The same for a whole turn, so that it does not go to the market for a piece and forget it there.
static bool habit_slips(const GuidedLook *look, const Preference *preference, bool is_purchase) {
    const Bot *bot = look->bot;
    if (bot->strategy) return false;
    const int32_t slips =
        (is_purchase ? HABIT_SLIPS : 0) + HABIT_SLIPS_PER_LEVEL * (BOT_TOP_LEVEL - bot->settings[TURN_BOT_LEVEL]);
    const uint64_t name = bot->game->words.entries.items[preference->piece].hash;
    const uint64_t moment = (uint64_t)look->state->time * SEAT_LIMIT + (uint64_t)look->guide->seat;
    return (int32_t)random_below(random_mix(random_mix(bot->root + moment) ^ name), 100) < slips;
}

static int32_t copies_of_rivals(State *state, int32_t seat, Word piece) {
    const Knowledge *knowledge = state->game->ruleset->knowledge;
    if (!knowledge || !knowledge->copies_owned) return 0;
    int32_t copies = 0;
    for (int32_t rival = 0; rival < state->seats.count; rival++)
        if (!seats_allied(&state->seats, seat, rival)) copies += knowledge->copies_owned(state, rival, piece);
    return copies;
}

static bool preference_applies(const GuidedLook *look, const Preference *preference, bool is_purchase) {
    State *state = look->state;
    const Knowledge *knowledge = state->game->ruleset->knowledge;
    const int32_t seat = look->guide->seat;
    if (state->time < preference->from_turn || (preference->until_turn && state->time > preference->until_turn))
        return false;
    if (preference->per_turn && guide_uses_of(look->guide, preference->piece) >= preference->per_turn) return false;
    if (preference->up_to && knowledge && knowledge->copies_owned &&
        knowledge->copies_owned(state, seat, preference->piece) >= preference->up_to)
        return false;
    if (preference->rivals_own && copies_of_rivals(state, seat, preference->piece) < preference->rivals_own)
        return false;
    if (habit_slips(look, preference, is_purchase)) return false;
    if (!preference->when.count) return true;
    Firing firing = {.state = state_of_play(state), .seat = seat};
    if (!firing.state) return false;
    const Id actor = knowledge && knowledge->acting_entity ? knowledge->acting_entity(state) : 0;
    firing.self = firing.source = firing.candidate = actor ? actor : language_of(state)->owner(&firing);
    return conditions_hold(&firing, &preference->when);
}

// Only the loop guard and the setting `ban` have barred anything when the lists are read.
static bool may_follow(const GuidedLook *look, const Preference *preference, bool is_purchase) {
    return preference->piece != look->bot->banned &&
           !use_is_barred(look->guide, (PieceUse){ROLE_PLAYED, preference->piece}) &&
           preference_applies(look, preference, is_purchase);
}

static State *look_world(GuidedLook *look) {
    if (!look->world) look->world = turn_bot_sample_world(&look->guide->tester);
    return look->world;
}

// A strategy looks through them once for each of its entries, so they are worked out first. This adds those of the
// commands that `legal` does not have yet.
static void add_legal_uses(TurnBot *tester, State *state, const Commands *commands, Array *uses, LegalUses *legal) {
    const bool has_room = commands->count <= uses->capacity ||
                          array_reserve(&state->game->allocator, uses, sizeof(PieceUse), commands->count);
    if (!has_room || state->error) {
        turn_bot_note(tester, has_room ? state->error : SAND_ERROR_MEMORY);
        *legal = (LegalUses){0};
        return;
    }
    PieceUse *items = uses->items;
    for (uint32_t index = legal->count; index < commands->count; index++) {
        items[index] = command_use(state, &commands->items[index]);
        legal->pieces[items[index].role] |= piece_bit(items[index].piece);
    }
    legal->commands = commands->items;
    legal->uses = items;
    legal->count = commands->count;
}

// With a `buy` list, purchases matter only when the seat is about to pass.
static void list_look_uses(GuidedLook *look) {
    TurnGuide *guide = look->guide;
    State *state = look->state;
    const Knowledge *knowledge = state->game->ruleset->knowledge;
    look->lacks_purchases = look->strategy->lists[PREFER_BUY].count && knowledge && knowledge->list_purchases &&
                            state->outcome == SAND_PLAYING && !state->error;
    guide->legal.count = 0;
    if (look->lacks_purchases)
        knowledge->list_all_but_purchases(state, guide->seat, &guide->legal);
    else
        state_legal(state, guide->seat, &guide->legal);
    add_legal_uses(&guide->tester, state, &guide->legal, &guide->legal_uses.raw, &look->legal);
}

static void add_wanted_purchases(GuidedLook *look) {
    TurnGuide *guide = look->guide;
    PieceFilter wanted = piece_bit(look->bot->forced);
    for (int kind = PREFER_TAKE; kind <= PREFER_BUY; kind++)
        EACH(const Preference, preference, look->strategy->lists[kind]) wanted |= piece_bit(preference->piece);
    look->state->game->ruleset->knowledge->list_purchases(look->state, guide->seat, wanted, &guide->legal);
    add_legal_uses(&guide->tester, look->state, &guide->legal, &guide->legal_uses.raw, &look->legal);
    look->lacks_purchases = false;
}

static inline const Command *find_use(const LegalUses *legal, PieceRole role, Word piece) {
    if (!(legal->pieces[role] & piece_bit(piece))) return NULL;
    for (uint32_t index = 0; index < legal->count; index++)
        if (legal->uses[index].piece == piece && legal->uses[index].role == role) return &legal->commands[index];
    return NULL;
}

// The command that takes the most wanted piece of those on offer, or NULL. A lower rank is wanted more.
static const Command *wanted_offer(const GuidedLook *look, const LegalUses *legal, uint32_t *rank) {
    *rank = 0;
    const Command *found = look->bot->forced ? find_use(legal, ROLE_TAKEN, look->bot->forced) : NULL;
    for (int kind = PREFER_TAKE; kind <= PREFER_BUY && !found; kind++) {
        EACH(const Preference, preference, look->strategy->lists[kind]) {
            ++*rank;
            found = find_use(legal, ROLE_TAKEN, preference->piece);
            if (found && may_follow(look, preference, true)) return found;
            found = NULL;
        }
    }
    return found;
}

static bool shop_has_wanted(GuidedLook *look, const Command *shop, uint32_t *rank) {
    TurnBot *tester = &look->guide->tester;
    State *inside = look_world(look) ? turn_bot_try(tester, look->world, shop) : NULL;
    LegalUses answers = {0};
    if (inside && question_is_open(inside)) {
        state_legal(inside, tester->seat, &tester->bot.legal);
        add_legal_uses(tester, inside, &tester->bot.legal, &look->guide->shop_uses.raw, &answers);
    }
    const bool found = answers.count && wanted_offer(look, &answers, rank);
    turn_bot_drop(tester, inside);
    return found;
}

// A purchase that is one command, or else the way into the shop that has the most wanted piece.
static const Command *wanted_purchase(GuidedLook *look) {
    uint32_t best_rank, rank;
    const Command *best = wanted_offer(look, &look->legal, &best_rank);
    for (uint32_t index = 0; look->legal.pieces[ROLE_SHOP] && index < look->legal.count; index++) {
        const Command *command = &look->legal.commands[index];
        const PieceUse use = look->legal.uses[index];
        if (use.role != ROLE_SHOP || use.piece == look->bot->banned) continue;
        if (!shop_has_wanted(look, command, &rank) || (best && rank >= best_rank)) continue;
        best = command;
        best_rank = rank;
    }
    return best;
}

static const Command *wanted_answer(const GuidedLook *look) {
    uint32_t rank;
    const Command *offer = wanted_offer(look, &look->legal, &rank);
    if (offer) return offer;
    EACH(const Preference, preference, look->strategy->lists[PREFER_CHOOSE]) {
        const Command *answer = find_use(&look->legal, ROLE_CHOSEN, preference->piece);
        if (answer && preference_applies(look, preference, false)) return answer;
    }
    return NULL;
}

static bool has_shopping_list(const GuidedLook *look) {
    return look->strategy->lists[PREFER_TAKE].count || look->strategy->lists[PREFER_BUY].count;
}

static bool strategy_lists(const GuidedLook *look, PreferenceKind kind, Word piece) {
    EACH(const Preference, preference, look->strategy->lists[kind]) {
        if (preference->piece == piece && preference_applies(look, preference, false)) return true;
    }
    return false;
}

static bool may_play_all(const GuidedLook *look) {
    const PreferenceList *lists = look->strategy->lists;
    if (!look->bot->banned && !look->guide->barred.count && !lists[PREFER_HOLD].count && !lists[PREFER_AVOID].count)
        return true;
    for (uint32_t index = 0; index < look->legal.count; index++) {
        const PieceUse use = look->legal.uses[index];
        if (use.role != ROLE_PLAYED) continue;
        const bool is_kept = use.piece == look->bot->banned || use_is_barred(look->guide, use) ||
                             strategy_lists(look, PREFER_HOLD, use.piece) ||
                             strategy_lists(look, PREFER_AVOID, use.piece);
        if (is_kept && play_all_includes(look->state, &look->legal.commands[index])) return false;
    }
    return true;
}

static bool aim_play_all(const GuidedLook *look, Command *out) {
    for (const Command *command = look->legal.commands; command < look->legal.commands + look->legal.count; command++) {
        if (!command_plays_all(look->state, command)) continue;
        *out = *command;
        return may_play_all(look);
    }
    return false;
}

// Copies of a card that take no target are as good as each other, so nothing need be tried.
static bool has_one_way_to_play(const LegalUses *legal, const Command *first, Word piece) {
    for (uint32_t index = (uint32_t)(first - legal->commands) + 1; index < legal->count; index++) {
        if (legal->uses[index].piece != piece || legal->uses[index].role != ROLE_PLAYED) continue;
        Command other = legal->commands[index];
        other.entity = first->entity;
        if (other.target || legal->uses[index].holder || command_key(&other) != command_key(first)) return false;
    }
    return true;
}

// A purchase in the `play` list is made at that point of the go, and not at its end. Beside a `buy` list, which alone
// says what is bought, `play` is about the copies that the seat has.
static bool aim_play(GuidedLook *look, Word piece, Command *out) {
    if (command_plays_all(look->state, &(Command){.kind = piece})) return aim_play_all(look, out);
    const bool may_buy = !look->strategy->lists[PREFER_BUY].count;
    const Command *purchase = may_buy ? find_use(&look->legal, ROLE_TAKEN, piece) : NULL;
    const Command *shop = find_use(&look->legal, ROLE_SHOP, piece);
    uint32_t rank;
    if (shop && (!has_shopping_list(look) || shop_has_wanted(look, shop, &rank))) purchase = shop;
    if (purchase) {
        *out = *purchase;
        return true;
    }
    const Command *play = find_use(&look->legal, ROLE_PLAYED, piece);
    if (play && has_one_way_to_play(&look->legal, play, piece)) {
        *out = *play;
        return true;
    }
    return play && look_world(look) && tester_best_play(&look->guide->tester, look->world, piece, out) &&
           !state_check(look->state, out, NULL);
}

static bool combo_can_be_played(GuidedLook *look, PreferenceList combo) {
    if (!find_use(&look->legal, ROLE_PLAYED, combo.items->piece)) return false;
    EACH(const Preference, step, combo) {
        if (!may_follow(look, step, false)) return false;
    }
    TurnBot *tester = &look->guide->tester;
    State *world = turn_bot_sample_world(tester);
    bool can = world != NULL;
    for (uint32_t index = 0; can && index < combo.count && world->outcome == SAND_PLAYING; index++)
        can = world->time == look->state->time && tester_play(tester, world, combo.items[index].piece);
    can = can && turn_bot_score(tester, world) > -SCORE_DECIDED;
    turn_bot_drop(tester, world);
    return can;
}

static bool continue_combo(GuidedLook *look, Command *out) {
    PreferenceList *left = &look->guide->combo;
    const bool goes_on = left->count && aim_play(look, left->items->piece, out);
    *left = goes_on ? (PreferenceList){left->items + 1, left->count - 1} : (PreferenceList){0};
    return goes_on;
}

static bool wanted_play(GuidedLook *look, Command *out) {
    if (continue_combo(look, out)) return true;
    EACH(const PreferenceList, combo, look->strategy->combos) {
        if (!combo_can_be_played(look, *combo)) continue;
        look->guide->combo = *combo;
        if (continue_combo(look, out)) return true;
    }
    if (look->legal.count == 1 && look->legal.commands->kind == look->bot->game->ruleset->pass) return false;
    const PieceFilter *pieces = look->legal.pieces;
    const Knowledge *knowledge = look->state->game->ruleset->knowledge;
    const PieceFilter usable =
        pieces[ROLE_PLAYED] | pieces[ROLE_TAKEN] | pieces[ROLE_SHOP] | (knowledge ? piece_bit(knowledge->play_all) : 0);
    EACH(const Preference, preference, look->strategy->lists[PREFER_PLAY]) {
        if (!(usable & piece_bit(preference->piece))) continue;
        if (may_follow(look, preference, false) && aim_play(look, preference->piece, out)) return true;
    }
    return false;
}

static void bar_unwanted(const GuidedLook *look) {
    for (int kind = PREFER_HOLD; kind <= PREFER_AVOID; kind++) {
        EACH(const Preference, preference, look->strategy->lists[kind]) {
            if (preference_applies(look, preference, false))
                guide_bar(look->guide, (BarredPiece){preference->piece, kind == PREFER_AVOID});
        }
    }
    look->guide->bars_others_offered = look->strategy->lists[PREFER_BUY].count > 0;
}

static bool can_purchase(const GuidedLook *look) {
    return look->legal.pieces[ROLE_SHOP] || look->legal.pieces[ROLE_TAKEN];
}

// A kind thinks at some cost, even about a pass that is all that it may send.
static sand_result ask_kind(const GuidedLook *look, bool is_question, Command *out) {
    bool has_choice = is_question;
    for (uint32_t index = 0; index < look->legal.count && !has_choice; index++)
        has_choice = look->legal.commands[index].kind != look->bot->game->ruleset->pass &&
                     !guide_bars_use(look->guide, look->state, look->legal.uses[index]);
    if (has_choice) return bot_look_unguided(look->bot, look->state, look->guide->seat, out);
    *out = pass_command(look->state);
    return 1;
}

// Purchases wait until the kind would pass, when all that pays for them has been played.
static sand_result let_kind_play(GuidedLook *look, bool is_question, Command *out) {
    TurnGuide *guide = look->guide;
    const uint32_t barred_by_guard = guide->barred.count;
    bar_unwanted(look);
    const uint32_t barred = guide->barred.count;
    guide->bars_purchases = has_shopping_list(look);
    const sand_result result = ask_kind(look, is_question, out);
    look->state->weights = look->bot->weights;
    if (result != 1 || out->kind != look->bot->game->ruleset->pass) return result;
    if (is_question || !guide->bars_purchases) return result;
    if (look->lacks_purchases) add_wanted_purchases(look);
    if (!can_purchase(look)) return result;
    guide->barred.count = barred_by_guard;
    const Command *purchase = wanted_purchase(look);
    if (purchase) *out = *purchase;
    if (purchase || guide->bars_others_offered) return 1;
    guide->barred.count = barred;
    guide->bars_purchases = false;
    return bot_look_unguided(look->bot, look->state, guide->seat, out);
}

static sand_result follow_strategy(GuidedLook *look, Command *out) {
    TurnGuide *guide = look->guide;
    list_look_uses(look);
    if (guide->tester.error) return guide->tester.error;
    const LegalUses *legal = &look->legal;
    const bool may_pass = legal->count && legal->commands[legal->count - 1].kind == look->bot->game->ruleset->pass;
    const bool is_question = !may_pass && question_is_open(look->state);
    const Command *answer = is_question ? wanted_answer(look) : NULL;
    if (answer) *out = *answer;
    if (answer || (!is_question && wanted_play(look, out))) return 1;
    return let_kind_play(look, is_question, out);
}

static void begin_go(TurnGuide *guide, int64_t turn) {
    guide->turn = turn;
    guide->commands = guide->uses.count = 0;
    guide->combo = (PreferenceList){0};
    guide->loops.is_cleared = false;
}

static void note_command(TurnGuide *guide, State *state, const Command *command) {
    if (command->kind == state->game->ruleset->pass) {
        begin_go(guide, state->time);
        return;
    }
    guide->commands++;
    const PieceUse use = command_use(state, command);
    if (use.role == ROLE_NONE || use.role == ROLE_CHOSEN) return;
    EACH(PieceCount, used, guide->uses) {
        if (used->piece != use.piece) continue;
        used->count++;
        return;
    }
    PieceCount *first = TURN_BOT_PUSH(&guide->tester, guide->uses);
    if (first) *first = (PieceCount){use.piece, 1};
}

static const TurnStrategy *strategy_to_follow(const Bot *bot) {
    static const TurnStrategy none = {0};
    if (bot->strategy) return &bot->strategy->turns;
    if (bot->weights && bot->weights->habits) return bot->weights->habits;
    return bot->forced ? &none : NULL;
}

static TurnGuide *prepare_guide(Bot *bot, State *state, int32_t seat) {
    if (!bot->guide) {
        bot->guide = memory_new(&bot->game->allocator, 1, sizeof(TurnGuide));
        guide_reset(bot);
    }
    TurnGuide *guide = bot->guide;
    if (!guide) return NULL;
    const Knowledge *knowledge = bot->game->ruleset->knowledge;
    const Id actor = knowledge && knowledge->acting_entity ? knowledge->acting_entity(state) : 0;
    if (guide->turn != state->time || guide->seat != seat || guide->actor != actor) begin_go(guide, state->time);
    guide->seat = seat;
    guide->actor = actor;
    const uint64_t moment = ((uint64_t)state->time * SEAT_LIMIT + (uint64_t)seat) << 32 | guide->commands;
    tester_begin(&guide->tester, state, seat, random_branch(~bot->root, moment));
    return guide;
}

sand_result guide_look(Bot *bot, State *state, int32_t seat, Command *out) {
    TurnGuide *guide = prepare_guide(bot, state, seat);
    if (!guide) return SAND_ERROR_MEMORY;
    GuidedLook look = {bot, guide, state, strategy_to_follow(bot)};
    state->weights = bot->weights;
    guide_guard_loops(guide, state);
    const bool follows = look.strategy && guide->commands < TURN_BOT_RUN_LIMIT;
    sand_result result = follows ? follow_strategy(&look, out) : bot_look_unguided(bot, state, seat, out);
    state->weights = NULL;
    turn_bot_drop(&guide->tester, look.world);
    guide->barred.count = 0;
    guide->bars_purchases = guide->bars_others_offered = false;
    if (result == 1) note_command(guide, state, out);
    return guide->tester.error ? guide->tester.error : result;
}
