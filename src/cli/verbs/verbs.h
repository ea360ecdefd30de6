// The verbs, each in the file of its name.
#ifndef SAND_CLI_VERBS_VERBS_H
#define SAND_CLI_VERBS_VERBS_H
#include "cli/options.h"

extern const Verb init_verb;
extern const Verb check_verb;
extern const Verb studio_verb;
extern const Verb play_verb;
extern const Verb run_verb;
extern const Verb playtest_verb;
extern const Verb compare_verb;
extern const Verb sweep_verb;
extern const Verb tune_verb;
extern const Verb train_verb;
extern const Verb decks_verb;
extern const Verb sheet_verb;
extern const Verb test_verb;
extern const Verb replay_verb;
extern const Verb strategy_verb;
extern const Verb synctest_verb;
extern const Verb bake_verb;
extern const Verb export_verb;
extern const Verb schema_verb;

#endif
