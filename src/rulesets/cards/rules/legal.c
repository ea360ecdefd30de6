// The legal commands, generated straight from the predicates that the checks apply.
#include "rulesets/cards/rules/choices.h"
#include "rulesets/cards/rules/combat.h"
#include "rulesets/cards/rules/commands.h"
#include "rulesets/cards/rules/market.h"
#include "rulesets/cards/rules/play.h"
#include "rulesets/cards/rules/supply.h"

typedef struct CardListing {
    Duel *duel;
    Commands *out;
    int32_t seat;
    bool for_bot;
    uint64_t slots; // the first free one of each run that no rule can tell apart
    bool plays_all; // `play_all` stands for the cards that it takes
} CardListing;

static inline uint64_t distinct_slots(const Duel *duel, int32_t seat) {
    const CardGame *game = duel_game(duel);
    const uint64_t free = zone_free_slots(duel, seat);
    const bool slots_differ = game->slot_run_ends & 1;
    if (game->rules.close_up && slots_differ && free) return free ^ (free - 1); // each place up to the first free one
    // With the taken slots counted as ones, adding 1 to each run carries into its first free slot. The last slot of
    // each run is kept out of the sum, so that no carry leaves the run.
    const uint64_t inner = ~game->slot_run_ends & game->all_slots;
    return ((~free & inner) + game->slot_run_starts) & free;
}

// In place: a command that is built elsewhere and copied stalls the processor, which reads it back in wider pieces.
static inline void write_card_command(Command *out, int32_t seat, Word kind, Id entity, Id target) {
    memset(out, 0, sizeof *out);
    out->kind = kind;
    out->flags = SAND_HAS_SEAT;
    out->seat = seat;
    out->entity = entity;
    out->target = target;
}

static inline void write_slot(Command *out, const CardGame *game, int32_t slot) {
    out->flags = SAND_HAS_SEAT | SAND_HAS_CELL;
    out->column = zone_cell_of(game, slot).column;
    out->row = zone_cell_of(game, slot).row;
}

// Where up to that many more commands go, or NULL after state_fail. They count once end_batch is told where they end.
static inline Command *begin_batch(const CardListing *listing, size_t most) {
    Commands *out = listing->out;
    State *state = duel_state(listing->duel);
    if (out->capacity - out->count > most ||
        array_reserve(&state->game->allocator, &out->raw, sizeof(Command), out->count + most + 1))
        return out->items + out->count;
    state_fail(state, SAND_ERROR_MEMORY);
    return NULL;
}

static inline void end_batch(const CardListing *listing, const Command *end) {
    listing->out->count = (uint32_t)(end - listing->out->items);
}

static inline void offer_card_command(const CardListing *listing, Command command) {
    Command *added = STATE_PUSH(duel_state(listing->duel), *listing->out);
    if (added) *added = command;
}

static ALWAYS_INLINE void offer_plain(const CardListing *listing, Word kind, Id entity, Id target) {
    Command *added = STATE_PUSH(duel_state(listing->duel), *listing->out);
    if (added) write_card_command(added, listing->seat, kind, entity, target);
}

static ALWAYS_INLINE void offer_in_slots(const CardListing *listing, Word kind, Id entity, Id target) {
    const CardGame *game = duel_game(listing->duel);
    Command *next = begin_batch(listing, SLOT_LIMIT);
    if (!next) return;
    const int32_t seat = listing->seat;
    for (uint64_t slots = listing->slots; slots; slots &= slots - 1, next++) {
        write_card_command(next, seat, kind, entity, target);
        write_slot(next, game, lowest_slot(slots));
    }
    end_batch(listing, next);
}

static ALWAYS_INLINE void offer_play(const CardListing *listing, const Card *card, Id target) {
    if (card_takes_slot(card))
        offer_in_slots(listing, CARD_COMMAND_PLAY, card->id, target);
    else
        offer_plain(listing, CARD_COMMAND_PLAY, card->id, target);
}

// A `play` ability whose `if` fails only for bots advises them to keep the card.
static OUT_OF_LINE bool bots_would_play(Duel *duel, const Card *card) {
    HeldAbilities list;
    card_list_abilities(duel, card, BIT(CARD_TRIGGER_PLAY), &list);
    for (uint32_t i = 0; i < list.count; i++) {
        Firing firing = card_held_firing(duel, card, &list, i);
        if (!ability_allowed(&firing)) continue;
        firing.for_bot = true;
        if (!ability_allowed(&firing)) return false;
    }
    return true;
}

// The targets with which a card that can be paid for is played. 0 among them is no target.
static uint32_t listing_targets(const CardListing *listing, const Card *card, Id targets[TARGET_LIMIT]) {
    TargetRequirement requirement;
    requirement_of_play(listing->duel, card, listing->for_bot, &requirement);
    const uint32_t count = requirement.wanted ? requirement_list_targets(listing->duel, &requirement, targets) : 0;
    if (count || (requirement.wanted && !card_takes_slot(card))) return count;
    requirement.for_bot = false; // a target that bots dislike must still be named
    if (requirement.wanted && listing->for_bot && requirement_list_targets(listing->duel, &requirement, targets))
        return 0;
    targets[0] = 0;
    return 1;
}

static OUT_OF_LINE void list_targeted_plays(const CardListing *listing, const Card *card) {
    Id targets[TARGET_LIMIT];
    const uint32_t count = listing_targets(listing, card, targets);
    for (uint32_t i = 0; i < count; i++) offer_play(listing, card, targets[i]);
}

// The commonest card with a target: a spell that asks only for a side and a type.
static OUT_OF_LINE void list_filtered_plays(const CardListing *listing, const Card *spell) {
    Id targets[TARGET_LIMIT];
    const uint32_t count = play_list_filtered_targets(listing->duel, spell, targets);
    const int32_t seat = listing->seat;
    const Id id = spell->id;
    Command *next = begin_batch(listing, count);
    if (!next) return;
    for (uint32_t i = 0; i < count; i++) write_card_command(next++, seat, CARD_COMMAND_PLAY, id, targets[i]);
    end_batch(listing, next);
}

static OUT_OF_LINE void list_plays_of(const CardListing *listing, const Card *card) {
    Duel *duel = listing->duel;
    if (play_refusal(duel, card, listing->slots) || (listing->for_bot && !bots_would_play(duel, card))) return;
    if (listing->plays_all && play_all_takes(duel, card)) return;
    if (!play_may_need_target(card))
        offer_play(listing, card, 0);
    else if (card_is_magic(card) && play_needs_only_filter(card) && !duel_state(duel)->plain)
        list_filtered_plays(listing, card);
    else
        list_targeted_plays(listing, card);
}

// For a card that is within the seat's mana and its phase. Most need no other test.
static ALWAYS_INLINE void list_plays_within_mana(const CardListing *listing, const Card *card, bool for_bot) {
    const uint32_t kind = card->flags & (TAKES_SLOT | HAS_OTHER_COSTS | TARGETED_AS_PRINTED | IS_ALTERED);
    if (kind == TAKES_SLOT && !for_bot)
        offer_in_slots(listing, CARD_COMMAND_PLAY, card->id, 0);
    else if (!kind && !for_bot)
        offer_plain(listing, CARD_COMMAND_PLAY, card->id, 0);
    else
        list_plays_of(listing, card);
}

static OUT_OF_LINE void list_plays_in_phase(const CardListing *listing) {
    Duel *duel = listing->duel;
    EACH_CARD(card, duel, listing->seat, ZONE_HAND) {
        const bool is_within_mana = card_is_within_mana(card, duel->seats[listing->seat].mana);
        if (is_within_mana && phase_for_card(duel, PHASE_PLAY, card) != NO_PHASE)
            list_plays_within_mana(listing, card, listing->for_bot);
    }
}

enum { SHORT_HAND = 32 };

// Which cards are within the seat's mana is hard for a processor to predict, so they are picked out with no branch.
static ALWAYS_INLINE void list_plays(const CardListing *listing, bool for_bot) {
    const Duel *duel = listing->duel;
    const CardSeat *seat = &duel->seats[listing->seat];
    const CardPile hand = seat->piles[ZONE_HAND];
    if (duel_rules(duel)->phases.count || hand.count > SHORT_HAND) {
        list_plays_in_phase(listing);
        return;
    }
    const Card *cards[SHORT_HAND];
    uint32_t count = 0;
    for (Id next = hand.first, left = hand.count; left; left--) {
        const Card *card = card_at(duel, next);
        next = card->next;
        cards[count] = card;
        count += card_is_within_mana(card, seat->mana);
    }
    for (uint32_t i = 0; i < count; i++) list_plays_within_mana(listing, cards[i], for_bot);
}

// With no branch, as in list_plays.
static ALWAYS_INLINE uint32_t pick_ready(const Duel *duel, const CardPile *pile, const Card *out[SLOT_LIMIT]) {
    assert(pile->count <= SLOT_LIMIT);
    uint32_t count = 0;
    for (Id next = pile->first, left = pile->count; left; left--) {
        const Card *card = card_at(duel, next);
        next = card->next;
        out[count] = card;
        count += combat_is_ready(card);
    }
    return count;
}

static ALWAYS_INLINE void list_attacks_on(const CardListing *listing, const Card *const *attackers, uint32_t count,
                                          int32_t enemy) {
    const Duel *duel = listing->duel;
    const int32_t seat = listing->seat;
    const DefendingSide defending = combat_defending_side(duel, enemy);
    const Id *enemies = duel->seats[enemy].occupant;
    const size_t targets = (size_t)pile_of(duel, enemy, ZONE_BOARD)->count + 1;
    Command *next = begin_batch(listing, count * targets);
    if (!next) return;
    for (uint32_t i = 0; i < count; i++) {
        const AttackTargets reach = combat_targets(&defending, attackers[i]);
        const Id id = attackers[i]->id;
        write_card_command(next, seat, CARD_COMMAND_ATTACK, id, seat_id(enemy));
        next += reach.seat;
        for (uint64_t slots = reach.slots; slots; slots &= slots - 1)
            write_card_command(next++, seat, CARD_COMMAND_ATTACK, id, enemies[lowest_slot(slots)]);
    }
    end_batch(listing, next);
}

static ALWAYS_INLINE void list_attacks_from(const CardListing *listing, CardZone zone) {
    const Duel *duel = listing->duel;
    const Card *attackers[SLOT_LIMIT];
    const uint32_t count = pick_ready(duel, pile_of(duel, listing->seat, zone), attackers);
    if (!count) return;
    for (SeatMask enemies = seats_against(duel_seats(duel), listing->seat); enemies; enemies &= enemies - 1)
        list_attacks_on(listing, attackers, count, (int32_t)int_lowest_bit(enemies));
}

static OUT_OF_LINE void list_card_moves(const CardListing *listing) {
    EACH_CARD(card, listing->duel, listing->seat, ZONE_BOARD)
        if (!command_move_refusal(listing->duel, card)) offer_in_slots(listing, CARD_COMMAND_MOVE, card->id, 0);
}

static void list_uses_of(const CardListing *listing, const Card *card) {
    HeldAbilities list;
    activation_list(listing->duel, card, &list);
    for (uint32_t i = 0; i < list.count; i++) {
        if (activation_refusal(listing->duel, card, &list, i, listing->for_bot)) continue;
        TargetRequirement requirement;
        Id targets[TARGET_LIMIT];
        targets[0] = 0;
        requirement_of_use(card, &list.items[i], listing->for_bot, &requirement);
        const uint32_t count = requirement.wanted ? requirement_list_targets(listing->duel, &requirement, targets) : 1;
        Command command = activation_command(card, &list, i);
        for (uint32_t target = 0; target < count; target++) {
            command.target = targets[target];
            offer_card_command(listing, command);
        }
    }
}

static OUT_OF_LINE void list_card_uses(const CardListing *listing) {
    const uint32_t zones = duel_game(listing->duel)->using_zones;
    for (CardZone zone = 0; zones >> zone; zone++) {
        if (!(zones & BIT(zone))) continue;
        EACH_CARD(card, listing->duel, listing->seat, zone)
            if (card->triggers & BIT(TRIGGER_ACTIVATE)) list_uses_of(listing, card);
    }
}

// Whether it offered `play_all` to a bot, which is then spared every order of playing the same cards.
static OUT_OF_LINE bool list_play_all(const CardListing *listing) {
    bool taken = false;
    EACH_CARD(card, listing->duel, listing->seat, ZONE_HAND) {
        if (!play_all_takes(listing->duel, card)) continue;
        taken = true;
        if (!listing->for_bot) break;
        if (!bots_would_play(listing->duel, card)) return false;
    }
    if (taken) offer_plain(listing, CARD_COMMAND_PLAY_ALL, 0, 0);
    return taken && listing->for_bot;
}

static bool pile_is_offered(const CardListing *listing, uint32_t first, const Card *card) {
    for (uint32_t i = first; i < listing->out->count; i++)
        if (cards_are_one_pile(card, card_at(listing->duel, listing->out->items[i].entity))) return true;
    return false;
}

// One card stands for its pile, which may lie in several runs.
static OUT_OF_LINE void list_purchases(const CardListing *listing, PieceFilter wanted) {
    OfferWalk walk;
    if (!market_begin_offers(listing->duel, listing->seat, &walk)) return;
    const uint32_t first = listing->out->count;
    PieceFilter offered = 0;
    for (const Card *card; (card = market_next_offer(listing->duel, &walk, wanted));) {
        if ((offered & piece_bit(card->name)) && pile_is_offered(listing, first, card)) continue;
        offered |= piece_bit(card->name);
        offer_plain(listing, CARD_COMMAND_BUY, card->id, 0);
    }
}

static OUT_OF_LINE void list_seat_attacks(const CardListing *listing) {
    list_attacks_from(listing, ZONE_SEAT);
}

static OUT_OF_LINE void drop_those_out_of_phase(const CardListing *listing, uint32_t first) {
    Commands *out = listing->out;
    uint32_t kept = first;
    for (uint32_t i = first; i < out->count; i++)
        if (phase_allows(listing->duel, &out->items[i])) out->items[kept++] = out->items[i];
    out->count = kept;
}

static OUT_OF_LINE void list_mulligans(const CardListing *listing) {
    offer_plain(listing, CARD_COMMAND_MULLIGAN, 0, 0);
    EACH_CARD(card, listing->duel, listing->seat, ZONE_HAND)
        if (!(card->conditions & CARD_RETURNING)) offer_plain(listing, CARD_COMMAND_MULLIGAN, card->id, 0);
}

// A choice must be answered, so if bots dislike every option they get them all.
static OUT_OF_LINE void list_choices(const CardListing *listing) {
    Duel *duel = listing->duel;
    const uint32_t before = listing->out->count;
    for (uint32_t place = 0; listing->for_bot && place < duel->choice.options.count; place++)
        if (choice_suits_bots(duel, place)) offer_card_command(listing, choice_command(duel, place));
    const bool offers_all = listing->out->count == before && !(listing->for_bot && choice_may_stop(duel));
    for (uint32_t place = 0; offers_all && place < duel->choice.options.count; place++)
        offer_card_command(listing, choice_command(duel, place));
    if (choice_may_stop(duel)) offer_plain(listing, CARD_COMMAND_CHOOSE, 0, 0);
}

// What the cards in play and the seat can do.
static ALWAYS_INLINE void list_actions(const CardListing *listing) {
    const Duel *duel = listing->duel;
    const CardRules *rules = duel_rules(duel);
    const uint32_t first = listing->out->count;
    list_attacks_from(listing, ZONE_BOARD);
    if (rules->seats_attack) list_seat_attacks(listing);
    if (rules->movement) list_card_moves(listing);
    if (duel_game(duel)->using_zones) list_card_uses(listing);
    if (rules->phases.count && listing->out->count > first) drop_those_out_of_phase(listing, first);
}

static void list_card_commands(Duel *duel, int32_t seat, bool for_bot, bool with_purchases, Commands *out) {
    if (seat != duel_seat_to_act(duel)) return;
    CardListing listing = {duel, out, seat, for_bot, distinct_slots(duel, seat)};
    if (duel->mulligans) {
        list_mulligans(&listing);
    } else if (duel_is_pending(duel)) {
        list_choices(&listing);
    } else {
        if (duel_rules(duel)->play_all) listing.plays_all = list_play_all(&listing);
        list_plays(&listing, for_bot);
        list_actions(&listing);
        if (duel_game(duel)->sale_zones && with_purchases) list_purchases(&listing, EVERY_PIECE);
        offer_plain(&listing, CARD_COMMAND_END_TURN, 0, 0);
    }
}

void cards_list_legal(State *state, int32_t seat, Commands *out) {
    list_card_commands(duel_of(state), seat, false, true, out);
}

void cards_list_all_but_purchases(State *state, int32_t seat, Commands *out) {
    list_card_commands(duel_of(state), seat, false, false, out);
}

void cards_list_purchases(State *state, int32_t seat, PieceFilter wanted, Commands *out) {
    Duel *duel = duel_of(state);
    if (duel_game(duel)->sale_zones && seat == duel_seat_to_act(duel) && !duel_is_pending(duel))
        list_purchases(&(CardListing){duel, out, seat}, wanted);
}

void cards_list_for_bots(State *state, int32_t seat, Commands *out) {
    list_card_commands(duel_of(state), seat, true, true, out);
}
