// The account of one game that `run` and `replay` print.
#ifndef SAND_CLI_ACCOUNT_H
#define SAND_CLI_ACCOUNT_H
#include "cli/options.h"
#include "lab/observer.h"

typedef struct Account {
    const Options *options;
    State *state;
    int32_t viewer;
    Watch watch;
    void *notes;
    uint32_t events_seen;
    ARRAY(Event) refusals; // the first few
    uint64_t refusal_count;
} Account;

uint64_t account_events_wanted(const Options *options); // the kinds that the state should log

// The state is at its start. False after complaining; close it either way.
bool account_open(Account *account, const Options *options, State *state);
void account_follow(Account *account); // as the game goes on, so that events need not pile up
bool account_print(Account *account);
void account_close(Account *account);

#endif
