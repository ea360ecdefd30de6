// The legal commands, generated straight from the predicates that the checks apply.
#include "cards/choices.h"
#include "cards/combat.h"
#include "cards/commands.h"
#include "cards/play.h"

typedef struct Listing {
    Duel *duel;
    Commands *out;
    int32_t seat;
    bool for_bot;
    uint32_t slot_count; // of those below, once they are needed
    Cell slots[SLOT_LIMIT];
} Listing;

static inline void offer(Listing *listing, Command command) {
    Command *added = STATE_PUSH(duel_state(listing->duel), *listing->out);
    if (added) *added = command;
}

static inline Command command_of(const Listing *listing, Word kind, Id entity, Id target) {
    return (Command){.kind = kind, .flags = SAND_HAS_SEAT, .seat = listing->seat, .entity = entity, .target = target};
}

// The first free slot of each run that no rule can tell apart.
static void find_slots(Listing *listing) {
    const CardGame *game = duel_game(listing->duel);
    const uint64_t run = UINT64_MAX >> (SLOT_LIMIT - game->alike_slots);
    const uint64_t free = zone_free_slots(listing->duel, listing->seat);
    for (int32_t first = 0; first < SLOT_LIMIT && free >> first; first += game->alike_slots) {
        const int32_t offset = zone_first_slot((free >> first) & run);
        if (offset != NO_SLOT) listing->slots[listing->slot_count++] = zone_cell_of(game, first + offset);
    }
}

static inline void offer_in_slots(Listing *listing, Word kind, Id entity, Id target) {
    if (!listing->slot_count) find_slots(listing);
    for (uint32_t i = 0; i < listing->slot_count; i++) {
        Command command = command_of(listing, kind, entity, target);
        command.flags |= SAND_HAS_CELL;
        command.column = listing->slots[i].column;
        command.row = listing->slots[i].row;
        offer(listing, command);
    }
}

static inline void offer_play(Listing *listing, const Card *card, Id target) {
    if (template_takes_slot(card->template))
        offer_in_slots(listing, COMMAND_PLAY, card->id, target);
    else
        offer(listing, command_of(listing, COMMAND_PLAY, card->id, target));
}

// A `play` ability whose `if` fails only for bots advises them to keep the card.
static bool bots_would_play(Duel *duel, const Card *card) {
    HeldAbilities list;
    card_list_abilities(duel, card, BIT(TRIGGER_PLAY), &list);
    for (uint32_t i = 0; i < list.count; i++) {
        Firing firing = card_held_firing(duel, card, &list, i);
        if (!ability_allowed(&firing)) continue;
        firing.for_bot = true;
        if (!ability_allowed(&firing)) return false;
    }
    return true;
}

static void list_aimed_plays(Listing *listing, const Card *card) {
    Aim aim;
    Id targets[TARGET_LIMIT];
    aim_play(listing->duel, card, listing->for_bot, &aim);
    const uint32_t count = aim.wanted ? aim_list_targets(listing->duel, &aim, targets) : 0;
    for (uint32_t i = 0; i < count; i++) offer_play(listing, card, targets[i]);
    if (count || (aim.wanted && !template_takes_slot(card->template))) return;
    aim.for_bot = false; // a target that bots dislike must still be named
    if (!aim.wanted || !listing->for_bot || !aim_list_targets(listing->duel, &aim, targets))
        offer_play(listing, card, 0);
}

static void list_plays(Listing *listing) {
    Duel *duel = listing->duel;
    EACH_CARD(card, duel, listing->seat, ZONE_HAND) {
        if (play_refusal(duel, card) || (listing->for_bot && !bots_would_play(duel, card))) continue;
        if (play_may_aim(card))
            list_aimed_plays(listing, card);
        else
            offer_play(listing, card, 0);
    }
}

static void list_attacks(Listing *listing, const Card *attacker, uint64_t guarded) {
    const Duel *duel = listing->duel;
    const int32_t enemy = !listing->seat;
    if (combat_reaches(duel_game(duel), attacker, seat_card(duel, enemy), guarded))
        offer(listing, command_of(listing, COMMAND_ATTACK, attacker->id, seat_id(enemy)));
    EACH_CARD(target, duel, enemy, ZONE_BOARD)
    if (combat_reaches(duel_game(duel), attacker, target, guarded))
        offer(listing, command_of(listing, COMMAND_ATTACK, attacker->id, target->id));
}

static void list_board(Listing *listing) {
    const Duel *duel = listing->duel;
    uint64_t guarded = 0;
    bool guards_known = false;
    EACH_CARD(card, duel, listing->seat, ZONE_BOARD) {
        if (combat_refusal(card)) continue;
        if (!guards_known) guarded = card_guarded_rows(duel, !listing->seat);
        guards_known = true;
        list_attacks(listing, card, guarded);
        if (duel_rules(duel)->movement && !command_move_refusal(duel, card))
            offer_in_slots(listing, COMMAND_MOVE, card->id, 0);
    }
}

static void list_uses_of(Listing *listing, const Card *card) {
    HeldAbilities list;
    activation_list(listing->duel, card, &list);
    for (uint32_t i = 0; i < list.count; i++) {
        if (activation_refusal(listing->duel, card, &list, i, listing->for_bot)) continue;
        Command command = activation_command(card, &list, i);
        Aim aim;
        Id targets[TARGET_LIMIT];
        targets[0] = 0;
        aim_use(card, &list.items[i], listing->for_bot, &aim);
        const uint32_t count = aim.wanted ? aim_list_targets(listing->duel, &aim, targets) : 1;
        for (uint32_t target = 0; target < count; target++) {
            command.target = targets[target];
            offer(listing, command);
        }
    }
}

static void list_uses(Listing *listing) {
    const uint32_t zones = duel_game(listing->duel)->using_zones;
    for (Zone zone = 0; zones >> zone; zone++) {
        if (!(zones & BIT(zone))) continue;
        EACH_CARD(card, listing->duel, listing->seat, zone)
        if (card->triggers & BIT(TRIGGER_ACTIVATE)) list_uses_of(listing, card);
    }
}

static void list_mulligans(Listing *listing) {
    offer(listing, command_of(listing, COMMAND_MULLIGAN, 0, 0));
    EACH_CARD(card, listing->duel, listing->seat, ZONE_HAND)
    if (!(card->conditions & CARD_RETURNING)) offer(listing, command_of(listing, COMMAND_MULLIGAN, card->id, 0));
}

// A choice must be answered, so if bots dislike every option they get them all.
static void list_choices(Listing *listing) {
    Duel *duel = listing->duel;
    const uint32_t before = listing->out->count;
    for (uint32_t place = 0; listing->for_bot && place < duel->choice.options.count; place++)
        if (choice_suits_bots(duel, place)) offer(listing, choice_command(duel, place));
    if (listing->out->count > before) return;
    for (uint32_t place = 0; place < duel->choice.options.count; place++) offer(listing, choice_command(duel, place));
}

static void list(Duel *duel, int32_t seat, bool for_bot, Commands *out) {
    if (seat != duel_seat_to_act(duel)) return;
    Listing listing;
    listing.duel = duel;
    listing.out = out;
    listing.seat = seat;
    listing.for_bot = for_bot;
    listing.slot_count = 0;
    if (duel->mulligans) {
        list_mulligans(&listing);
    } else if (duel_is_pending(duel)) {
        list_choices(&listing);
    } else {
        list_plays(&listing);
        list_board(&listing);
        list_uses(&listing);
        offer(&listing, command_of(&listing, COMMAND_END_TURN, 0, 0));
    }
}

void cards_list_legal(State *state, int32_t seat, Commands *out) {
    list(duel_of(state), seat, false, out);
}

void cards_list_for_bots(State *state, int32_t seat, Commands *out) {
    list(duel_of(state), seat, true, out);
}
