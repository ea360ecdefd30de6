// Offering a choice, and going on once it is made.
#include "rulesets/cards/rules/choices.h"

#include "rulesets/cards/rules/abilities/resolve.h"
#include "rulesets/cards/rules/abilities/triggers.h"
#include "rulesets/cards/rules/commands.h"
#include "rulesets/cards/rules/supply.h"
#include "rulesets/cards/rules/zones.h"
#include "sim/revisions.h"

Subjects choice_candidates(Firing *firing) {
    Duel *duel = duel_of(firing->state);
    Subjects found = ability_candidates(firing);
    if (!choice_is_needed(firing)) return found;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < found.count; i++) {
        const Subject subject = *subjects_at(firing->state, found, i);
        const Card *card = card_find(duel, subject);
        if (!card || choice_may_take(duel, card_at(duel, firing->self), firing->seat, card))
            *subjects_at(firing->state, found, kept++) = subject;
    }
    found.count = kept;
    return found;
}

static void add_option(Duel *duel, Subject subject) {
    Subject *option = STATE_PUSH(duel_state(duel), duel->choice.options);
    if (option) *option = subject;
}

static bool option_is_open(const Firing *outer, const Ability *option) {
    Firing firing = *outer;
    firing.ability = option;
    if (!ability_allowed(&firing)) return false;
    if (!card_ability(option)->asks && !card_ability(option)->targeted) return true;
    const Subjects found = choice_candidates(&firing);
    subjects_release(firing.state, found);
    return found.count > 0;
}

static void offer_options(Firing *firing) {
    Duel *duel = duel_of(firing->state);
    const CardAbility *ability = card_ability(firing->ability);
    for (uint32_t i = 0; i < ability->options.count; i++)
        if (option_is_open(firing, ability->options.items[i])) add_option(duel, i);
    duel->choice.left = duel->choice.options.count > (ability->optional ? 1 : 0);
}

static void keep_random_options(Firing *firing, Subjects *found, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        const uint64_t draw = duel_next_random(duel_of(firing->state), firing->seat, RANDOM_PICK);
        Subject *kept = subjects_at(firing->state, *found, i), *other = kept + random_below(draw, found->count - i);
        const Subject swapped = *kept;
        *kept = *other;
        *other = swapped;
    }
    found->count = count;
}

// A pile gives only as many copies as can be chosen.
static void drop_spare_copies(Duel *duel, uint32_t most) {
    Subject *options = duel->choice.options.items;
    uint32_t kept = 0, run = 0;
    const Card *previous = NULL;
    for (uint32_t i = 0; i < duel->choice.options.count; i++) {
        const Card *card = card_find(duel, options[i]);
        const bool is_copy = card && previous && zone_is_shared(duel, card->zone) && cards_are_one_pile(card, previous);
        run = is_copy ? run + 1 : 0;
        if (run < most) options[kept++] = options[i];
        previous = card;
    }
    duel->choice.options.count = kept;
}

// The options are in id order, which says nothing of the order of a deck.
static void offer_targets(Firing *firing) {
    Duel *duel = duel_of(firing->state);
    Subjects found = choice_candidates(firing);
    const Phrase *pick = &firing->ability->pick;
    int32_t count = 1, least = 1;
    if (phrase_tag(pick) == CARD_TAG_ASK) {
        const AskPick *ask = pick->argument;
        const uint32_t among = (uint32_t)expression_count(firing, &ask->among, (int32_t)found.count);
        if (among && among < found.count) keep_random_options(firing, &found, among);
        count = expression_count(firing, &ask->count, (int32_t)found.count);
        least = expression_count(firing, &ask->min, count);
    } else {
        ability_pick(firing, &found);
    }
    for (uint32_t i = 0; i < found.count; i++) add_option(duel, *subjects_at(firing->state, found, i));
    subjects_release(firing->state, found);
    sort_numbers(duel->choice.options.items, duel->choice.options.count);
    if (count && duel_level(duel)->piles.count) drop_spare_copies(duel, (uint32_t)count);
    duel->choice.left = (int32_t)int_min(count, duel->choice.options.count);
    duel->choice.spare = (int32_t)int_max(duel->choice.left - least, 0);
}

void choice_close(Duel *duel) {
    duel->choice.task = (CardTask){0};
    duel->choice.left = duel->choice.spare = 0;
    duel->choice.options.count = duel->choice.selected.count = 0;
}

bool choice_offer(Firing *firing, const CardTask *task, int32_t rounds) {
    Duel *duel = duel_of(firing->state);
    if (duel->pending_damage.open) return false; // damage cannot wait for an answer
    if (card_ability(firing->ability)->options.count)
        offer_options(firing);
    else
        offer_targets(firing);
    if (!duel->choice.left) {
        choice_close(duel);
        return false;
    }
    duel->choice.task = *task;
    duel->choice.task.begun = true;
    duel->choice.task.repeats = rounds - 1;
    duel_emit(duel, CARD_EVENT_CHOICE_OFFERED, seat_id(task->seat), task->self, 0);
    return true;
}

void choice_offer_again(Duel *duel) {
    Event event;
    Firing firing = task_firing(duel, &duel->choice.task, &event);
    const Subjects found = choice_candidates(&firing);
    subjects_release(firing.state, found);
    if (!found.count) return;
    const uint32_t options = duel->choice.options.count;
    duel->choice.options.count = duel->choice.selected.count = 0;
    offer_targets(&firing);
    if (duel->choice.left) return;
    duel->choice.options.count = (uint32_t)int_max(duel->choice.options.count, options > 0);
    duel->choice.left = 1;
}

Command choice_command(const Duel *duel, uint32_t place) {
    const Subject option = duel->choice.options.items[place];
    Command command = {.kind = CARD_COMMAND_CHOOSE, .flags = SAND_HAS_SEAT, .seat = duel->choice.task.seat};
    if (!choice_is_of_options(duel) && card_find(duel, option)) {
        command.target = option;
    } else {
        command.flags |= SAND_HAS_INDEX;
        command.index = (int32_t)(choice_is_of_options(duel) ? option : place);
    }
    return command;
}

Id choice_find_named(const Duel *duel, Word name) {
    if (!duel->choice.task.ability || choice_is_of_options(duel)) return 0;
    EACH(const Subject, option, duel->choice.options) {
        const CardTemplate *template = card_subject_template(duel, *option);
        if (template && template->definition.word == name) return *option;
    }
    return 0;
}

bool choice_suits_bots(Duel *duel, uint32_t place) {
    Event event;
    Firing firing = task_firing(duel, &duel->choice.task, &event);
    firing.for_bot = true;
    const Subject option = duel->choice.options.items[place];
    if (choice_is_of_options(duel)) return option_is_open(&firing, card_ability(firing.ability)->options.items[option]);
    return ability_qualifies(&firing, &firing.ability->where, option);
}

int32_t choice_place_of(const Duel *duel, Subject option) {
    const PendingChoice *choice = &duel->choice;
    const uint32_t place = sorted_place(choice->options.items, choice->options.count, option);
    return place < choice->options.count && choice->options.items[place] == option ? (int32_t)place : NO_PLACE;
}

static int32_t find_option_place(const Duel *duel, const Command *command) {
    const bool by_index = command->flags & SAND_HAS_INDEX, of_options = choice_is_of_options(duel);
    if (by_index == (command->target != 0) || (of_options && !by_index)) return NO_PLACE;
    if (by_index && !of_options)
        return (uint32_t)command->index < duel->choice.options.count ? command->index : NO_PLACE;
    return choice_place_of(duel, by_index ? (Subject)command->index : command->target);
}

static bool command_stops_choosing(const Command *command) {
    return !command->target && !(command->flags & SAND_HAS_INDEX);
}

Word card_check_choose(State *state, const Command *command, JsonWriter *detail) {
    (void)detail;
    const Duel *duel = duel_of(state);
    if (command->seat != duel_seat_to_act(duel)) return REASON_NOT_YOUR_TURN;
    if (duel->mulligans) return CARD_REASON_CHOICE_PENDING;
    if (!duel->choice.task.ability) return REASON_NOT_AVAILABLE;
    if (command_stops_choosing(command) && choice_may_stop(duel)) return 0;
    return find_option_place(duel, command) == NO_PLACE ? REASON_INVALID_TARGET : 0;
}

// The option resolves next, and then whatever is left of the ability that offered it.
static void take_option(Duel *duel, const CardTask *task, uint32_t index) {
    CardTask option = *task;
    option.ability = card_ability(task->ability)->options.items[index];
    option.begun = option.delegated = false;
    option.repeats = 0;
    queue_push_front(duel, QUEUE_ABILITIES, task);
    if (task_is_allowed(duel, &option, 0)) queue_push_front(duel, QUEUE_ABILITIES, &option);
}

static void take_targets(Duel *duel, const CardTask *task) {
    State *state = duel_state(duel);
    Subjects targets = {.first = duel->base.subjects.count};
    EACH(const Subject, subject, duel->choice.selected) subjects_push(state, *subject);
    targets.count = duel->base.subjects.count - targets.first;
    choice_close(duel);
    CardTask answered = *task; // what was asked for is `chosen` from here on
    const Card *first = targets.count ? card_find(duel, *subjects_at(state, targets, 0)) : NULL;
    if (!task->chosen && card_is_present(first)) answered.chosen = first->id;
    Event event;
    Firing firing = task_firing(duel, &answered, &event);
    const bool fired = task_affect(&firing, &answered, targets);
    subjects_release(state, targets);
    if (task->repeats)
        queue_push_front(duel, QUEUE_ABILITIES, task);
    else if (fired)
        task_queue_then(duel, &answered);
}

// A template from the catalog is left out, as the other seats must not learn it.
static void emit_chosen(Duel *duel, const CardTask *task, Subject option) {
    if (game_keeps(duel_state(duel)->game, EARLIER_UNLOGGED_ROLLS_AND_CHOICES)) return;
    const bool is_listed = choice_is_of_options(duel), is_slot = !is_listed && subject_is_slot(option);
    Id other = 0;
    if (is_slot)
        other = seat_id(subject_slot_seat(option));
    else if (!is_listed && card_find(duel, option))
        other = option;
    Event *event = duel_log(duel, CARD_EVENT_CHOSEN, task->self, other);
    if (event) {
        event->seat = task->seat;
        event->flags |= SAND_HAS_SEAT;
    }
    if (event && is_listed) {
        event->index = (int32_t)option;
        event->name = card_ability(task->ability)->option_texts[option];
        event->flags |= SAND_HAS_INDEX;
    }
    if (event && is_slot) {
        const Cell cell = zone_cell_of(duel_game(duel), subject_slot(option));
        event->x = NUM(cell.column);
        event->y = NUM(cell.row);
        event->flags |= SAND_HAS_CELL;
    }
    duel_queue_triggers(duel, CARD_EVENT_CHOSEN, task->self, other, 0, 0);
}

void choice_answer(Duel *duel, uint32_t place) {
    State *state = duel_state(duel);
    PendingChoice *choice = &duel->choice;
    const CardTask task = choice->task;
    const Subject option = choice->options.items[place];
    emit_chosen(duel, &task, option);
    if (choice_is_of_options(duel)) {
        choice_close(duel);
        take_option(duel, &task, option);
    } else {
        Subject *selected = STATE_PUSH(state, choice->selected);
        if (selected) *selected = option;
        array_remove(&choice->options.raw, sizeof option, place);
        if (--choice->left == 0) take_targets(duel, &task);
    }
}

void card_commit_choose(State *state, const Command *command) {
    Duel *duel = duel_of(state);
    const CardTask task = duel->choice.task;
    if (command_stops_choosing(command))
        take_targets(duel, &task);
    else
        choice_answer(duel, (uint32_t)find_option_place(duel, command));
    duel_resolve(duel);
}
