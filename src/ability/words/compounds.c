// The words that are made of others: the effect {if, then, else}, and a list of targets.
#include "ability/load/loading.h"
#include "ability/run/runtime.h"

static const Phrases *branch_taken(Firing *firing, const BranchEffect *branch) {
    return conditions_hold(firing, &branch->when) ? &branch->then : &branch->otherwise;
}

static void apply_branch(Firing *firing, const void *argument) {
    effects_apply(firing, branch_taken(firing, argument), firing->candidate);
}

static const Field branch_fields[] = {
    {"if", PHRASES(PART_CONDITION), AT(BranchEffect, when), "All of these hold for the target.",
     .flags = FIELD_REQUIRED},
    {"then", PHRASES(PART_EFFECT), AT(BranchEffect, then), "The effects if they do."},
    {"else", PHRASES(PART_EFFECT), AT(BranchEffect, otherwise), "The effects if they do not."},
};

static void finish_branch(Loader *loader, const Json *value, void *object) {
    const BranchEffect *branch = object;
    if (!branch->then.count && !branch->otherwise.count)
        problem_error(loader->problems, value, "missing_field", "`if` needs effects under `then` or `else`");
}

static const Shape branch_shape = {"branch", "Effects that depend on conditions.",
                                   SHAPE_OF(BranchEffect, branch_fields), .finish = finish_branch};

const Term branch_term = {"if", "Effects that depend on conditions.",
                          TAKES(BranchEffect, FIELD_STRUCT, .shape = &branch_shape), .apply = apply_branch,
                          .usage.changes_kind = true};

bool effect_walk_next(EffectWalk *walk) {
    while (walk->depth) {
        Phrases *left = &walk->left[walk->depth - 1];
        if (!left->count) {
            walk->depth--;
            continue;
        }
        walk->effect = left->items++;
        left->count--;
        if (walk->effect->term != &branch_term) return true;
        const BranchEffect *branch = walk->effect->argument;
        assert(walk->depth + 2 <= COUNT_OF(walk->left));
        if (!walk->firing) walk->left[walk->depth++] = branch->otherwise;
        walk->left[walk->depth++] = walk->firing ? *branch_taken(walk->firing, branch) : branch->then;
    }
    return false;
}

// In id order, and each once.
static void gather_listed_targets(Firing *firing, const void *argument) {
    AbilityState *abilities = ability_state(firing->state);
    const uint32_t first = abilities->subjects.count;
    EACH(const Phrase, target, *(const Phrases *)argument) target->term->gather(firing, target->argument);
    const uint32_t count = abilities->subjects.count - first;
    if (!count) return;
    Subject *subjects = abilities->subjects.items + first;
    sort_numbers(subjects, count);
    uint32_t kept = 1;
    for (uint32_t i = 1; i < count; i++)
        if (subjects[i] != subjects[kept - 1]) subjects[kept++] = subjects[i];
    abilities->subjects.count = first + kept;
}

static void refine_target_list(Usage *usage, const void *argument) {
    EACH(const Phrase, target, *(const Phrases *)argument) {
        Usage own = target->term->usage;
        if (own.refine) own.refine(&own, target->argument);
        usage->kinds |= own.kinds ? own.kinds : ANY_SUBJECT_KIND;
    }
}

const Term target_list_term = {"list", "The candidates of all of these targets.",
                               TAKES(Phrases, PHRASES(PART_TARGET), .flags = FIELD_REQUIRED),
                               .gather = gather_listed_targets, .usage.refine = refine_target_list};
