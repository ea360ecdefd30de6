// Recording, finding and pruning the last values of units that have gone.
#include "rulesets/defense/rules/units/last_values.h"

#include "rulesets/defense/rules/combat/hits.h"
#include "rulesets/defense/rules/units/stand_in.h"
#include "rulesets/defense/rules/units/stats.h"

#include <string.h>

static uint32_t sorted_count(const Battle *battle) {
    return battle->last_values.count - battle->last_values_unsorted;
}

static uint32_t first_value_of(const Battle *battle, Id unit) {
    uint32_t place;
    LOWER_BOUND(place, sorted_count(battle), battle->last_values.items[place].unit < unit);
    return place;
}

static bool is_value_of(const Battle *battle, uint32_t index, Id unit) {
    return index < battle->last_values.count && battle->last_values.items[index].unit == unit;
}

Num last_value(const Battle *battle, Subject unit, Word name) {
    if (unit == STAND_IN_ID) return stand_in_value(battle, name);
    for (uint32_t i = first_value_of(battle, unit); is_value_of(battle, i, unit); i++)
        if (battle->last_values.items[i].name == name) return battle->last_values.items[i].value;
    for (uint32_t i = sorted_count(battle); i < battle->last_values.count; i++)
        if (is_value_of(battle, i, unit) && battle->last_values.items[i].name == name)
            return battle->last_values.items[i].value;
    return 0;
}

const Armor *last_armor(Battle *battle, Subject unit) {
    const Word *names = battle_game(battle)->stat_words;
    battle->gone_armor = (Armor){.physical = last_value(battle, unit, names[DEFENSE_STAT_ARMOR]),
                                 .magical = last_value(battle, unit, names[DEFENSE_STAT_MAGICAL_ARMOR]),
                                 .poison = last_value(battle, unit, names[DEFENSE_STAT_POISON_ARMOR]),
                                 .incoming = last_value(battle, unit, names[DEFENSE_STAT_INCOMING]),
                                 .magical_incoming = last_value(battle, unit, names[DEFENSE_STAT_MAGICAL_INCOMING])};
    return &battle->gone_armor;
}

// The values of one unit, as they are being recorded.
typedef struct ValueRecorder {
    Battle *battle;
    Id unit;
    uint32_t end; // the index after the last of them; 0 before the first
} ValueRecorder;

// Making room in the middle of a long list would be slow when thousands go in one step, so those wait at its end.
static void record_value(ValueRecorder *recorder, Word name, Num value) {
    enum { LONG_MOVE = 2048 };
    if (!value) return;
    Battle *battle = recorder->battle;
    const Id unit = recorder->unit;
    uint32_t place = battle->last_values_unsorted ? battle->last_values.count : recorder->end;
    if (!place) place = first_value_of(battle, unit + 1);
    for (uint32_t i = place; i && is_value_of(battle, i - 1, unit); i--)
        if (battle->last_values.items[i - 1].name == name) return;
    if (!BATTLE_PUSH(battle, battle->last_values)) return;
    if (battle->last_values_unsorted || battle->last_values.count - place > LONG_MOVE) {
        battle->last_values_unsorted++;
        place = battle->last_values.count - 1;
    }
    LastValue *added = &battle->last_values.items[place];
    memmove(added + 1, added, (battle->last_values.count - 1 - place) * sizeof *added);
    *added = (LastValue){.unit = unit, .name = name, .value = num_saturate(value)};
    recorder->end = place + 1;
}

static bool is_of_earlier_unit(const void *first, const void *second, void *context) {
    (void)context;
    return ((const LastValue *)first)->unit < ((const LastValue *)second)->unit;
}

static void record_counter(ValueRecorder *recorder, Word name) {
    record_value(recorder, name, counter_get(&recorder->battle->state, recorder->unit, name));
}

void last_values_record(Battle *battle, const Unit *unit) {
    State *state = &battle->state;
    const DefenseGame *game = battle_game(battle);
    if (game_keeps(state->game, EARLIER_DEAD_OWNER_READS_ZERO)) return;
    ValueRecorder recorder = {battle, unit->id};
    for (uint64_t stats = game->base.stats_named; stats; stats &= stats - 1) {
        const uint32_t stat = int_lowest_bit(stats);
        const bool is_plain = !unit->bearer.modified;
        const Num value =
            is_plain ? defense_stats[stat].get(state, unit->id) : stat_value(state, unit->id, &defense_stats[stat]);
        record_value(&recorder, game->stat_words[stat], value);
    }
    const Section *declared = &model_game(state->game)->stats;
    for (uint32_t i = 0; i < declared->count; i++)
        record_counter(&recorder, ((const Definition *)section_at(declared, i))->word);
    EACH(const CounterValue, counter, unit->template->stats) record_counter(&recorder, counter->name);
    for (uint32_t i = 0; unit->template->tower && i < unit->template->tower->paths.count; i++)
        record_counter(&recorder, ((const UpgradePath *)section_at(&unit->template->tower->paths, i))->counter);
    EACH(const CounterValue, counter, unit->template->armor.declared) record_counter(&recorder, counter->name);
    for (uint32_t link = unit->bearer.first_counter; link; link = counter_at(state, link)->next) {
        const Counter *counter = counter_at(state, link);
        if (!counter->overrides && counter_is_named(&game->base, counter->name))
            record_counter(&recorder, counter->name);
    }
}

static void want_values_of(Battle *battle, Id unit) {
    if (!unit) return;
    for (uint32_t i = first_value_of(battle, unit); is_value_of(battle, i, unit); i++)
        battle->last_values.items[i].is_wanted = true;
}

static void want_values_for_firings(Battle *battle, const PendingFirings *pendings) {
    EACH(const PendingFiring, pending, *pendings) {
        want_values_of(battle, pending->self);
        want_values_of(battle, pending->source);
        want_values_of(battle, pending->triggerer);
        want_values_of(battle, pending->victim);
    }
}

void last_values_prune(Battle *battle) {
    if (!battle->last_values.count) return;
    if (battle->last_values_unsorted)
        sort_items(battle->last_values.items, battle->last_values.count, sizeof(LastValue), is_of_earlier_unit, NULL);
    battle->last_values_unsorted = 0;
    for (uint32_t i = 0; i < unit_count(battle); i++) {
        const Unit *unit = unit_at(battle, i);
        if (unit->gone) continue;
        want_values_of(battle, unit->owner);
        want_values_of(battle, unit->target);
        want_values_of(battle, unit->killer);
    }
    EACH(const Attachment, entry, battle->abilities.attachments)
        if (entry->status) want_values_of(battle, entry->source);
    EACH(const DamageRequest, request, battle->requests) want_values_of(battle, request->source);
    want_values_for_firings(battle, &battle->delayed);
    want_values_for_firings(battle, &battle->triggered);
    uint32_t kept = 0;
    EACH(LastValue, last, battle->last_values) {
        if (!last->is_wanted) continue;
        last->is_wanted = false;
        battle->last_values.items[kept++] = *last;
    }
    battle->last_values.count = battle->last_values_kept = kept;
}
