// Loading costs, working them out and paying them.
#include "ability/cost.h"

#include "ability/load/loading.h"
#include "ability/run/fractions.h"
#include "ability/run/stats.h"
#include "sim/revisions.h"

#include <assert.h>

static const Field cost_parts_field = {.type = STAT_AMOUNTS, .size = sizeof(StatChanges)};
static const Field cost_part_amount = {.type = EXPRESSION, .size = sizeof(Expression)};

// {mul: [2, wave]} is a map too, yet it is an amount of the default resource.
static bool is_map_of_amounts(Loader *loader, const Json *value) {
    if (!json_is(value, JSON_OBJECT)) return false;
    if (value->count != 1) return true;
    const char *key = value->items[0]->key;
    return resource_find(&loader_game(loader)->base, words_find(loader->words, key)) ||
           !term_find(loader, PART_NUMBER, key);
}

void cost_warn_if_above_max(Loader *loader, const Json *at, const Resource *resource, Num amount) {
    if (!resource || !resource->max || amount <= resource->max) return;
    problem_warning(loader->problems, at, "unused", "this can never be paid: it is above the `max` of \"%s\"",
                    resource->definition.id);
}

// As opposed to the amounts of `gain` and `spend`, which may be large on purpose, to fill or empty a wallet.
static bool form_is_a_price(const Codec *form) {
    return form != &resource_amounts_codec;
}

static bool check_cost_part(Loader *loader, const Json *map, const StatChange *part, const Codec *form) {
    const Json *at = part->name.whose == WHOSE_BARE ? json_get(map, words_text(loader->words, part->name.word)) : NULL;
    if (!at) at = map;
    const Stat *stat = part->name.stat;
    if (!part->name.word || part->name.is_score || (stat && !stat->set && !stat->modifiable))
        return problem_error(loader->problems, at, "read_only",
                             "this can be read but not changed, so it cannot be paid");
    if (part->amount.phrase.term) return form != &fixed_price_codec || loader_wrong_type(loader, at, "a number");
    if (part->amount.constant < 0) return problem_error(loader->problems, at, "out_of_bounds", "must be at least 0");
    if (form_is_a_price(form)) cost_warn_if_above_max(loader, at, part->name.resource, part->amount.constant);
    return !part->name.resource || part->amount.constant % NUM_ONE == 0 ||
           loader_wrong_type(loader, at, "a whole number");
}

// `form` is one of the four codecs.
static bool split_cost(Loader *loader, const Json **value, StatChanges *others, const Codec *form) {
    if (!is_map_of_amounts(loader, *value)) return true;
    const ModelGame *game = loader_model(loader);
    const Json *map = *value;
    *value = NULL;
    if (game->rules->currency && json_get(map, game->rules->currency)) {
        const Json *amount = json_get(map, game->rules->currency);
        if (amount->type != JSON_NULL) *value = amount;
        map = json_without(loader->scratch, map, game->rules->currency);
    }
    if (!map) return false;
    bool loaded = true;
    for (uint32_t i = 0; form != &cost_codec && i < map->count; i++)
        loaded &= resource_of_key(loader, map->items[i]) != NULL;
    if (!loaded || !load_field(loader, &cost_parts_field, map, others)) return false;
    EACH(const StatChange, part, *others) loaded &= check_cost_part(loader, map, part, form);
    if (!others->count) *others = (StatChanges){0};
    return loaded;
}

bool fixed_price_split(Loader *loader, const Json **value, StatChanges *others) {
    return split_cost(loader, value, others, &fixed_price_codec);
}

// The field that the default resource's amount is read, hashed and described as.
static Field cost_amount_field(const Field *field, bool is_fixed) {
    return (Field){.type = is_fixed ? FIELD_NUM : FIELD_CUSTOM,
                   .size = is_fixed ? sizeof(Num) : sizeof(Expression),
                   .codec = is_fixed ? NULL : &expression_codec,
                   .flags = field->flags & FIELD_WHOLE,
                   .initial = field->initial,
                   .min = field->min,
                   .max = field->max};
}

_Static_assert(offsetof(Expression, constant) == 0, "a fixed amount is read as the start of an Expression");

// An amount of `gain` or `spend` that is worked out in play may have a fraction, which is carried as that of `add` is.
static void declare_transfer_fraction(Loader *loader, const Field *field, const Expression *amount, Word resource) {
    if (form_is_a_price(field->codec) || !amount->phrase.term || !resource) return;
    if (!game_keeps(&loader_game(loader)->base, EARLIER_ROUNDED_PULSES)) fractions_declare(loader->words, resource);
}

static bool load_cost(Loader *loader, const Field *field, const Json *value, void *slot) {
    Cost *cost = slot;
    const Json *amount = value;
    if (!split_cost(loader, &amount, &cost->others, field->codec)) return false;
    EACH(const StatChange, part, cost->others) declare_transfer_fraction(loader, field, &part->amount, part->name.word);
    if (value && !amount) return true;
    const Field amount_field = cost_amount_field(field, field->codec == &fixed_price_codec);
    if (!load_field(loader, &amount_field, amount, &cost->amount)) return false;
    const ModelGame *game = loader_model(loader);
    const Resource *currency = resource_find(&game->base, game->currency.definition.word);
    declare_transfer_fraction(loader, field, &cost->amount, game->currency.definition.word);
    if (amount && form_is_a_price(field->codec))
        cost_warn_if_above_max(loader, amount, currency, cost->amount.constant);
    return true;
}

static bool cost_is_initial(const Field *field, const void *slot) {
    const Cost *cost = slot;
    return !cost->others.count && !cost->amount.phrase.term && cost->amount.constant == field->initial;
}

void cost_others_hash(Hasher *hasher, const Words *words, const StatChanges *others) {
    if (others->count) hash_field(hasher, words, &cost_parts_field, others);
}

// With no other resource it hashes as the bare amount does, so a game keeps its fingerprint.
static void hash_cost_field(Hasher *hasher, const Words *words, const Field *field, const void *slot) {
    const Cost *cost = slot;
    const bool is_plain_price = field->codec == &price_codec && !cost->amount.phrase.term;
    const Field amount_field = cost_amount_field(field, field->codec == &fixed_price_codec || is_plain_price);
    hash_field(hasher, words, &amount_field, &cost->amount);
    cost_others_hash(hasher, words, &cost->others);
}

void cost_map_schema(Schema *schema) {
    json_write_string(schema->writer, "type", "object");
    json_write_string(schema->writer, "description", "An amount of each resource.");
    json_begin_object(schema->writer, "additionalProperties");
    schema_field(schema, &cost_part_amount);
    json_end_object(schema->writer);
}

static void describe_cost_field(Schema *schema, const Field *field) {
    const Field amount_field = cost_amount_field(field, field->codec == &fixed_price_codec);
    json_begin_array(schema->writer, "anyOf");
    json_begin_object(schema->writer, NULL);
    schema_field(schema, &amount_field);
    json_end_object(schema->writer);
    json_begin_object(schema->writer, NULL);
    cost_map_schema(schema);
    json_end_object(schema->writer);
    json_end_array(schema->writer);
    if (field->initial) json_write_num(schema->writer, "default", field->initial);
}

#define COST_FUNCTIONS \
    .load = load_cost, .hash = hash_cost_field, .schema = describe_cost_field, .is_initial = cost_is_initial

const Codec cost_codec = {COST_FUNCTIONS};
const Codec resource_amounts_codec = {COST_FUNCTIONS};
const Codec price_codec = {COST_FUNCTIONS, .hashes_initial = true, .is_number = true};
const Codec fixed_price_codec = {COST_FUNCTIONS, .hashes_initial = true, .is_number = true};

// Whether the part is paid from the user's own wallet, and so belongs in a Price.
static bool part_is_priced(const StatChange *part) {
    return part->name.resource && part->name.whose == WHOSE_BARE;
}

static int32_t firing_payer(const Firing *firing) {
    const Language *language = language_of(firing->state);
    return language->wallets_of ? (int32_t)int_lowest_bit(language->wallets_of(firing, 0)) : firing->seat;
}

static Num whole_amount(Firing *firing, const Expression *amount) {
    const Num value = expression_value(firing, amount);
    return value > 0 ? int_min(value - value % NUM_ONE, NUM_LIMIT) : 0;
}

Price cost_price(Firing *firing, const Cost *cost) {
    Price price = {{whole_amount(firing, &cost->amount)}};
    EACH(const StatChange, part, cost->others)
        if (part_is_priced(part)) price.amounts[part->name.resource->index] += whole_amount(firing, &part->amount);
    return price;
}

Price fixed_price(const Cost *cost) {
    Price price;
    price_clear(&price);
    fixed_price_add(cost, 1, &price);
    return price;
}

static StatName paying_counter(Firing *firing, const StatChange *part) {
    StatName name = part->name;
    if (name.whose != WHOSE_BARE || !firing->self) return name;
    const bool is_own = name.stat || counter_exists(firing->state, firing->self, name.word);
    name.whose = is_own ? WHOSE_SELF : WHOSE_OWNER;
    return name;
}

Num cost_part_held(Firing *firing, const StatChange *part) {
    if (part_is_priced(part)) return wallet_get(firing->state, firing_payer(firing), part->name.resource);
    const StatName counter = paying_counter(firing, part);
    return stat_name_value(firing, &counter);
}

Word cost_check(Firing *firing, const Cost *cost, const Price *price, JsonWriter *detail) {
    const Word reason = price_check(firing->state, firing_payer(firing), price, detail);
    if (reason) return reason;
    EACH(const StatChange, part, cost->others) {
        if (part_is_priced(part)) continue;
        if (cost_part_held(firing, part) < int_max(expression_value(firing, &part->amount), 0))
            return REASON_INSUFFICIENT_RESOURCE;
    }
    return 0;
}

static Id firing_entity(const Firing *firing) {
    return firing->self & SUBJECT_PLACE ? 0 : firing->self;
}

void cost_pay(Firing *firing, const Cost *cost, const Price *price) {
    price_pay(firing->state, firing_payer(firing), price, firing_entity(firing));
    EACH(const StatChange, part, cost->others) {
        if (part_is_priced(part)) continue;
        const StatName counter = paying_counter(firing, part);
        stat_name_change(firing, &counter, OPERATION_ADD, -int_max(expression_value(firing, &part->amount), 0));
    }
}

typedef void PriceTransfer(State *state, int32_t seat, const Price *price, Id cause);

// `sign` is 1 for a gain and -1 for a loss, whose fractions offset each other.
static inline Num transfer_amount(Firing *firing, const Expression *amount, Word resource, int32_t seat, int64_t sign) {
    Num value = int_clamp(expression_value(firing, amount), 0, NUM_LIMIT);
    if (value % NUM_ONE == 0) return value;
    value = sign * fraction_carry(firing->state, resource, 0, seat, sign * value);
    return value - value % NUM_ONE;
}

static Price transfer_price(Firing *firing, const Cost *cost, int32_t seat, int64_t sign) {
    const Word currency = model_game(firing->state->game)->currency.definition.word;
    Price price = {{currency ? transfer_amount(firing, &cost->amount, currency, seat, sign) : 0}};
    EACH(const StatChange, part, cost->others)
        if (part_is_priced(part))
            price.amounts[part->name.resource->index] +=
                transfer_amount(firing, &part->amount, part->name.word, seat, sign);
    return price;
}

// Where it is for several seats, each works the amount out from its own wallet.
static OUT_OF_LINE void transfer_resources(Firing *firing, const Cost *cost, PriceTransfer *transfer, int64_t sign) {
    const Language *language = language_of(firing->state);
    if (!language->wallets_of) {
        const int32_t seat = firing_target_seat(firing);
        const Price price = transfer_price(firing, cost, seat, sign);
        transfer(firing->state, seat, &price, firing_entity(firing));
        return;
    }
    const SeatMask seats = language->wallets_of(firing, firing->candidate);
    for (SeatMask left = seats; left; left &= left - 1) {
        const int32_t seat = (int32_t)int_lowest_bit(left);
        Firing reading = *firing;
        if (seats != seat_bit(seat)) reading.wallet = seat + 1;
        const Price price = transfer_price(&reading, cost, seat, sign);
        transfer(firing->state, seat, &price, firing_entity(firing));
    }
}

// Most gains are of one declared resource, and need no Price.
void effect_gain_resources(Firing *firing, const void *argument) {
    const Cost *cost = argument;
    const StatChange *part = cost->others.items;
    const bool is_single = cost->others.count == 1 && expression_is_zero(&cost->amount);
    if (!is_single || !part_is_priced(part) || language_of(firing->state)->wallets_of) {
        transfer_resources(firing, cost, price_receive, 1);
        return;
    }
    const int32_t seat = firing_target_seat(firing);
    const Num amount = transfer_amount(firing, &part->amount, part->name.word, seat, 1);
    wallet_add(firing->state, seat, part->name.resource, amount, firing_entity(firing));
}

void effect_spend_resources(Firing *firing, const void *argument) {
    transfer_resources(firing, argument, price_pay, -1);
}
