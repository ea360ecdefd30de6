// The fields of a card game, its rules and its templates.
#include "rulesets/cards/content/content.h"

const char *const card_type_names[] = {"character", "artifact", "spell", "secret", "equipment", "hero", NULL};
const char *const card_zone_names[] = {"deck", "hand",   "board",   "equipped", "secrets", "discard",
                                       "hero", "market", "playing", "seat",     NULL};

const char *const card_seat_names[SEAT_LIMIT + 1] = {"seat0", "seat1", "seat2", "seat3", NULL};

static const Field printed_fields[] = {
    {"id", FIELD_REF, AT(PrintedStatus, status), "Which status.", .section = "statuses", .flags = FIELD_REQUIRED},
    {"value", FIELD_NUM, AT(PrintedStatus, value), "Its strength.", .initial = NUM_ONE, .min = -NUM_LIMIT,
     .max = NUM_LIMIT},
    {"duration", FIELD_INT, AT(PrintedStatus, duration), "In turn ends, from when it enters play; 0 is for ever.",
     .max = AMOUNT_LIMIT},
};

const Shape card_printed_shape = {"printed_status", "A status that a card or seat starts with.",
                                  SHAPE_OF(PrintedStatus, printed_fields), .shorthand = "id"};

static int32_t usual_health(int32_t type) {
    return type == TYPE_CHARACTER || type == TYPE_ARTIFACT ? 1 : 0;
}

static Num implied_health(const Field *field, const Surroundings *around) {
    (void)field;
    const Json *own = json_get(around->own, "type");
    const char *type = json_string(own ? own : json_get(around->inherited, "type"));
    return NUM(usual_health(type ? choice_find(card_type_names, type) : TYPE_CHARACTER));
}

#define RESISTANCE_FIELDS                                                                                   \
    {"armor", FIELD_STRUCT, AT(CardTemplate, armor), "The share of each kind of damage that it stops.",     \
     .shape = &armor_shape},                                                                                \
    {                                                                                                       \
        "immune", IMMUNITY, AT(CardTemplate, immune), "Kinds of damage and statuses that do nothing to it." \
    }

#define INTENTS_FIELD                                                                                       \
    {                                                                                                       \
        "intents", FIELD_OPTIONAL, AT(CardTemplate, intents),                                               \
            "Moves that it makes by itself, one on each of its seat's turns.", .shape = &card_intents_shape \
    }

static const Field card_template_fields[] = {
    {"type", FIELD_CHOICE, AT(CardTemplate, type), "What kind of card it is.", .choices = card_type_names},
    {"cost", FIELD_CUSTOM, AT(CardTemplate, cost),
     "The mana that it takes to play, x for all there is, or a map of resources.", .codec = &card_cost_codec},
    {"attack", FIELD_INT, AT(CardTemplate, attack), "The damage that it deals in combat.", .max = AMOUNT_LIMIT},
    {"health", FIELD_INT, AT(CardTemplate, health), "By default 1 for a character or an artifact.", .max = AMOUNT_LIMIT,
     .implied = implied_health},
    {"damage_kind", DAMAGE_TYPE, AT(CardTemplate, damage_kind), "Of its attack; by default physical."},
    RESISTANCE_FIELDS,
    {"traits", FIELD_LIST, AT(CardTemplate, traits), "Labels, such as a tribe, a team or a rarity.",
     ITEMS(Word, GIVEN_TRAIT)},
    {"stats", COUNTER_VALUES, AT(CardTemplate, stats), "Its own named counters, such as spell_damage."},
    {"statuses", PRINTED_STATUSES, AT(CardTemplate, statuses), "The statuses that it starts with."},
    {"abilities", ABILITIES, AT(CardTemplate, abilities), "What it does."},
    INTENTS_FIELD,
    {"price", FIXED_PRICE, AT(CardTemplate, price), "What it takes to buy: mana, or a map of resources.",
     .flags = FIELD_WHOLE},
    {"played_to", CARD_ZONE, AT(CardTemplate, played_to), "Where this spell goes; by default rules.played_to.",
     .initial = ZONE_SEAT},
    {"text", FIELD_TEXT, AT(CardTemplate, text), "Its rules text, in place of the generated one.",
     .flags = FIELD_UNHASHED},
    {"ai_value", FIELD_NUM, AT(CardTemplate, ai_value), "What bots think it is worth, besides its stats and statuses.",
     .min = -NUM_LIMIT, .max = NUM_LIMIT},
};

static void finish_card_template(Loader *loader, const Json *value, void *object) {
    (void)loader;
    CardTemplate *template = object;
    const Json *health = json_get(value, "health");
    if (!health || health->type == JSON_NULL) template->health = usual_health((int32_t) template->type);
}

static const Shape card_template_shape = {"template", "A card.", SHAPE_OF(CardTemplate, card_template_fields),
                                          .finish = finish_card_template};

static const Field kit_fields[] = {
    {"stats", COUNTER_VALUES, AT(CardTemplate, stats), "A seat's named counters."},
    {"statuses", PRINTED_STATUSES, AT(CardTemplate, statuses), "The statuses that a seat starts with."},
    {"abilities", ABILITIES, AT(CardTemplate, abilities), "A seat's own abilities."},
    {"actions", ABILITIES, AT(CardTemplate, actions), "A seat's own activated abilities, which need no trigger."},
    INTENTS_FIELD,
    RESISTANCE_FIELDS,
};

const Shape card_seat_kit_shape = {"seat_kit", "What a seat has of its own.", SHAPE_OF(CardTemplate, kit_fields)};

#define CARD_WEIGHT_FIELD(feature, name, member, usual, help) \
    {name, FIELD_NUM, AT(CardWeights, member), help, .initial = NUM(usual), .min = -NUM_LIMIT, .max = NUM_LIMIT},

static const Field card_weight_fields[] = {
    CARD_WEIGHT_ROWS(CARD_WEIGHT_FIELD){"stats", SEAT_AMOUNTS, AT(CardWeights, stats),
                                        "Each point of these counters or resources of a seat."},
};

static const Shape card_weights_shape = {"weights", "What bots think things are worth.",
                                         SHAPE_OF(CardWeights, card_weight_fields)};

static const char *const overdraw_names[] = {"skip", "burn", NULL};
static const char *const empty_deck_names[] = {"nothing", "reshuffle", "fatigue", NULL};
static const char *const health_loss_names[] = {"keep_damage", "clamp", NULL};
static const char *const reach_names[] = {"board", "row", NULL};
static const char *const movement_names[] = {"none", "exhausts", "once", NULL};
static const char *const both_dead_names[] = {"draw", "active_wins", NULL};

static const Field card_rule_fields[] = {
    {"health", FIELD_INT, AT(CardRules, health), "What a seat starts with.", .initial = 20, .min = 1,
     .max = AMOUNT_LIMIT},
    {"max_health", FIELD_INT, AT(CardRules, max_health), "What a seat can be healed to, if that is more.",
     .max = AMOUNT_LIMIT},
    {"mana_per_turn", FIELD_INT, AT(CardRules, mana_per_turn), "How much a seat's maximum mana rises each turn.",
     .initial = 1, .max = AMOUNT_LIMIT},
    {"mana_max", FIELD_INT, AT(CardRules, mana_max), "Where it stops rising.", .initial = 10, .max = AMOUNT_LIMIT},
    {"columns", FIELD_INT, AT(CardRules, columns), "Slots in each row of a seat's board.", .initial = 5, .min = 1,
     .max = SLOT_LIMIT},
    {"rows", FIELD_INT, AT(CardRules, rows), "Rows in a seat's board.", .initial = 1, .min = 1, .max = SLOT_LIMIT},
    {"start_hand", FIELD_INT, AT(CardRules, start_hand), "Cards dealt to each seat.", .initial = 4, .max = DECK_LIMIT},
    {"hand_max", FIELD_INT, AT(CardRules, hand_max), "The most cards that a hand can take.", .initial = 10,
     .max = DECK_LIMIT},
    {"draw_per_turn", FIELD_INT, AT(CardRules, draw_per_turn), "Cards drawn at the start of each turn but the first.",
     .initial = 1, .max = DECK_LIMIT},
    {"last_draw_turn", FIELD_INT, AT(CardRules, last_draw_turn), "After this turn every draw fails; 0 is never.",
     .max = AMOUNT_LIMIT},
    {"overdraw", FIELD_CHOICE, AT(CardRules, overdraw), "With a full hand, the card stays in the deck or is discarded.",
     .choices = overdraw_names},
    {"empty_deck", FIELD_CHOICE, AT(CardRules, empty_deck), "What a draw from an empty deck does.",
     .choices = empty_deck_names},
    {"health_loss", FIELD_CHOICE, AT(CardRules, health_loss),
     "A lower maximum keeps the damage, or only caps the health left.", .choices = health_loss_names},
    {"reach", FIELD_CHOICE, AT(CardRules, reach), "Attacks and protection cover the whole board, or one row.",
     .choices = reach_names},
    {"movement", FIELD_CHOICE, AT(CardRules, movement),
     "A ready character can move in place of attacking, or once a turn besides.", .choices = movement_names},
    {"both_dead", FIELD_CHOICE, AT(CardRules, both_dead), "What happens if all the seats that are left lose at once.",
     .choices = both_dead_names},
    {"mulligan", FIELD_BOOL, AT(CardRules, mulligan), "Each seat may replace cards of its opening hand."},
    {"max_turns", FIELD_INT, AT(CardRules, max_turns), "The game times out at the end of this turn.", .initial = 200,
     .min = 1, .max = AMOUNT_LIMIT},
    {"second_seat_card", CARD_TEMPLATE_REF, AT(CardRules, second_seat_card),
     "An extra card for each seat that does not go first."},
    {"open_decks", FIELD_BOOL, AT(CardRules, open_decks),
     "A seat knows the lists of the others' decks, and so does its bot."},
    {"weights", FIELD_STRUCT, AT(CardRules, weights), "What bots think things are worth.",
     .shape = &card_weights_shape},
    {"deck_rules", FIELD_STRUCT, AT(CardRules, deck_rules), "What `sandtable decks` may put in a deck.",
     .shape = &deck_rules_shape, .flags = FIELD_UNHASHED},
    {"played_to", CARD_ZONE, AT(CardRules, played_to), "Where a spell goes as it is played.", .initial = ZONE_DISCARD},
    {"market", FIELD_STRUCT, AT(CardRules, market), "How cards are bought.", .shape = &market_rules_shape},
    {"phases", FIELD_LIST, AT(CardRules, phases), "The parts of a turn, in order. A command moves on to its own.",
     ITEMS(TurnPhase, FIELD_STRUCT, .shape = &turn_phase_shape)},
    {"play_all", FIELD_BOOL, AT(CardRules, play_all), "The command `play_all` is allowed."},
    {"seats_attack", FIELD_BOOL, AT(CardRules, seats_attack),
     "A seat that has `attack` can attack, as a character does."},
    {"close_up", FIELD_BOOL, AT(CardRules, close_up), "The board has no gaps, and a card can be played between two."},
};

static void finish_card_rules(Loader *loader, const Json *value, void *object) {
    const CardRules *rules = object;
    if (rules->columns * rules->rows > SLOT_LIMIT)
        problem_error(loader->problems, value, "limit", "%d columns in %d rows are more than the limit of %d slots",
                      (int)rules->columns, (int)rules->rows, SLOT_LIMIT);
}

static const Shape card_rules_shape = {"rules", "The settings of a card game, and what every seat has.",
                                       SHAPE_OF(CardRules, card_rule_fields), .base = &card_seat_kit_shape,
                                       .finish = finish_card_rules};

Num card_rule_of_that_name(const Field *field, const Surroundings *around) {
    Num written;
    if (json_num(json_get(around->rules, field->name), &written)) return written;
    return NUM(shape_field(&card_rules_shape, field->name)->initial);
}

static const Field card_game_fields[] = {
    {"rules", FIELD_STRUCT, AT(CardGame, rules), "The settings.", .shape = &card_rules_shape},
    {"statuses", FIELD_MAP, AT(CardGame, base.statuses), "More statuses, and changes to the built-in ones.",
     .shape = &card_status_shape, .flags = FIELD_INHERITS},
    {"templates", FIELD_MAP, AT(CardGame, templates), "The cards.", .shape = &card_template_shape,
     .flags = FIELD_INHERITS},
    {"decks", FIELD_MAP, AT(CardGame, decks), "What seats are dealt.", .shape = &card_deck_shape,
     .flags = FIELD_INHERITS},
    {"levels", FIELD_MAP, AT(CardGame, levels), "Duels and set positions.", .shape = &card_level_shape,
     .flags = FIELD_REQUIRED | FIELD_INHERITS},
    {"zones", FIELD_MAP, AT(CardGame, zones), "More places for cards.", .shape = &declared_zone_shape},
};

const Shape cards_game_shape = {"cards", "A card game for one to four seats.", SHAPE_OF(CardGame, card_game_fields),
                                .base = &ability_game_shape, .prepare = cards_add_keywords};
