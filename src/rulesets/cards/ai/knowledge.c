// What card games tell bots: the features that they weigh, and the weights that content starts them with.
#include "rulesets/cards/ai/knowledge.h"

#include "rulesets/cards/ai/features.h"
#include "rulesets/cards/ai/pieces.h"
#include "rulesets/cards/rules/choices.h"
#include "rulesets/cards/rules/commands.h"

// Kinds of piece share one table by name. A value of 0 says nothing, so it leaves that of a namesake alone.
static void set_card_piece_weight(BotWeights *weights, Word piece, Num value) {
    assert(piece < weights->piece_count);
    if (value) weights->pieces[piece] = value;
}

static void cards_content_weights(const Game *base, BotWeights *weights) {
    const CardGame *game = (const CardGame *)base;
    const CardWeights *written = &game->rules.weights;
#define COPY_CARD_WEIGHT(feature, name, member, usual, help) weights->features[feature] = written->member;
    CARD_WEIGHT_ROWS(COPY_CARD_WEIGHT)
    for (uint32_t i = 0; i < game->base.statuses.count; i++) {
        const Status *status = section_at(&game->base.statuses, i);
        set_card_piece_weight(weights, status->definition.word, status->ai_value);
    }
    for (uint32_t i = 0; i < game->templates.count; i++) {
        const CardTemplate *template = section_at(&game->templates, i);
        set_card_piece_weight(weights, template->definition.word, template->ai_value);
    }
    for (uint32_t i = 1; i < game->base.model.resource_count; i++)
        weights->pieces[game->base.model.all_resources[i]->definition.word] = NUM_ONE;
    EACH(const CounterValue, counter, written->stats) weights->pieces[counter->name] = counter->value;
}

// A card of the market or the catalog that is chosen is being bought or taken.
static Word chosen_piece(const Duel *duel, const Command *command) {
    if (!duel->choice.task.ability || choice_is_of_options(duel)) return 0;
    const Card *card = card_find(duel, command->target);
    if (card) return zone_is_shared(duel, card->zone) ? card->name : 0;
    if (!(command->flags & SAND_HAS_INDEX)) return 0; // it chooses no more
    if ((uint32_t)command->index >= duel->choice.options.count) return 0;
    const CardTemplate *template = card_subject_template(duel, duel->choice.options.items[command->index]);
    return template ? template->definition.word : 0;
}

Word cards_piece(State *state, const Command *command) {
    const Duel *duel = duel_of(state);
    if (command->kind == CARD_COMMAND_USE) return command->name;
    if (command->kind == CARD_COMMAND_CHOOSE) return chosen_piece(duel, command);
    const Card *card = card_find(duel, command->entity);
    return (command->kind == CARD_COMMAND_PLAY || command->kind == CARD_COMMAND_BUY) && card ? card->name : 0;
}

const Knowledge cards_knowledge = {.features = LIST_OF(card_features),
                                   .content_weights = cards_content_weights,
                                   .evaluate = cards_evaluate,
                                   .resample = cards_resample,
                                   .propose = cards_propose,
                                   .use_of = cards_use_of,
                                   .copies_owned = cards_copies_owned,
                                   .play_all = CARD_COMMAND_PLAY_ALL,
                                   .play_all_includes = cards_play_all_includes,
                                   .list_all_but_purchases = cards_list_all_but_purchases,
                                   .list_purchases = cards_list_purchases,
                                   .piece = cards_piece};
