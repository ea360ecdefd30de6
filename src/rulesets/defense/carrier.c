// Tower defence battles in runs. Each is played on a copy of its level that has the run's lives, towers and spells.
#include "rulesets/defense/carrier.h"

#include "ability/carrying.h"
#include "rulesets/defense/rules/battle.h"
#include "rulesets/defense/view/wordings.h"

enum { OWN_ARSENAL_LIMIT = 256 }; // towers, or spells, of a level in a run

typedef struct OutfittedLevel {
    DefenseLevel level;
    const Template *towers[OWN_ARSENAL_LIMIT + MEMBER_LIMIT], *spells[OWN_ARSENAL_LIMIT + MEMBER_LIMIT];
} OutfittedLevel;

static TemplateList with_carried(TemplateList own, const Loadout *loadout, UnitRole role, const Template **room) {
    assert(own.count <= OWN_ARSENAL_LIMIT && loadout->members.count <= MEMBER_LIMIT);
    uint32_t count = 0;
    EACH(const Template *const, template, own) room[count++] = *template;
    EACH(const LoadoutMember, member, loadout->members) {
        const Template *template = (const Template *)member->template;
        uint32_t place = 0;
        while (place < count && room[place] != template) place++;
        if (place == count && template->role == role) room[count++] = template;
    }
    return (TemplateList){room, count};
}

static const Definition *outfit_defense_level(const Definition *definition, const Loadout *loadout, void *room) {
    const DefenseLevel *level = (const DefenseLevel *)definition;
    OutfittedLevel *outfitted = room;
    outfitted->level = *level;
    if (loadout->health) outfitted->level.lives = loadout->health;
    outfitted->level.towers = with_carried(level->towers, loadout, ROLE_TOWER, outfitted->towers);
    outfitted->level.spells = with_carried(level->spells, loadout, ROLE_SPELL, outfitted->spells);
    return &outfitted->level.definition;
}

static void defense_carry_out(State *battle, Loadout *loadout) {
    if (loadout->max_health) loadout->health = battle_of(battle)->lives;
}

static const char *arsenal_member_fault(const Definition *definition) {
    const UnitRole role = ((const Template *)definition)->role;
    return role == ROLE_TOWER || role == ROLE_SPELL ? NULL : "it is neither a tower nor a spell";
}

static const char *arsenal_level_fault(const Definition *definition) {
    const DefenseLevel *level = (const DefenseLevel *)definition;
    if (level->seats > 1 || level->by_seat.count) return "it has several seats, or `by_seat`";
    if (level->is_endless) return "it is endless, and a run goes on only after a victory";
    const bool fits = level->towers.count <= OWN_ARSENAL_LIMIT && level->spells.count <= OWN_ARSENAL_LIMIT;
    return fits ? NULL : "it has more than 256 towers or spells";
}

static void say_arsenal_member(const Game *game, const Definition *definition, Buffer *out) {
    const Template *template = (const Template *)definition;
    char number[NUM_TEXT_SIZE];
    if (template->tower && template->tower->cost.amount.phrase.term)
        buffer_print(out, "A tower.");
    else if (template->tower)
        buffer_printf(out, "A tower that costs %s.", num_format(template->tower->cost.amount.constant, number));
    else
        buffer_print(out, "A spell.");
    AbilityDescriber describer = describer_new((const AbilityGame *)game, &defense_wordings, out);
    say_each_ability(&describer, &template->abilities);
}

const Carrier defense_carrier = {
    .members = "arsenal",
    .has_health = true,
    .members_are_unique = true,
    .member_fault = arsenal_member_fault,
    .level_fault = arsenal_level_fault,
    .say_member = say_arsenal_member,
    .room_size = sizeof(OutfittedLevel),
    .outfit_level = outfit_defense_level,
    .carry_out = defense_carry_out,
};
