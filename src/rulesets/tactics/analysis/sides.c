// A stalemate is a game that runs out of time with neither side getting anywhere. A side's advantage is judged only
// where the sides are meant to be even: they field the same units, or units of the same total price.
#include "rulesets/tactics/analysis/sides.h"

#include "base/random.h"
#include "rulesets/tactics/content/content.h"
#include "sim/seats.h"

#include <inttypes.h>

enum { FEWEST_STALLED_TURNS = 5, STALLED_SHARE = 4 }; // the last one in so many of a game's turns

#define STALEMATE_SHARE 0.05 // of games

void stall_note_event(StallNotes *notes, const Event *event) {
    if (event->kind == EVENT_HEALED) notes->wounds = num_add(notes->wounds, -event->value);
    if (event->kind == EVENT_DIED) notes->progress_turn = event->time;
    if (event->kind != EVENT_DAMAGED || event->value <= 0) return;
    notes->damage_turn = event->time;
    notes->wounds = num_add(notes->wounds, event->value);
    if (notes->wounds <= notes->most_wounds) return;
    notes->most_wounds = notes->wounds;
    notes->progress_turn = event->time;
}

void stall_fold(StallTally *tally, const StallNotes *notes, const GameResult *result) {
    const int64_t since = result->time - int_max(result->time / STALLED_SHARE, FEWEST_STALLED_TURNS);
    if (result->outcome != SAND_TIMEOUT || notes->progress_turn > since) return;
    if (!tally->stalemates++) tally->first_seed = result->seed;
    tally->bloodless += notes->damage_turn <= since;
}

void report_stalemates(const Analyser *analyser, const StallTally *tally, const Totals *totals, Report *report) {
    const TacticsLevel *level = (const TacticsLevel *)analyser->level;
    if (!(level->seats_with_actors & (level->seats_with_actors - 1))) return; // there is no fight to stall
    const Interval share =
        wilson_interval((double)tally->stalemates, (double)totals->games, claim_risk(analyser->game, 1));
    if (!tally->stalemates || share.low <= STALEMATE_SHARE) return;
    const char *why = 2 * tally->bloodless > tally->stalemates ? "nobody is hurt in the last turns"
                                                               : "healing makes up for all the damage";
    report_finding(report, "stalemate", NULL, tally->first_seed, "%" PRIu64 " of %" PRIu64 " games stall: %s",
                   tally->stalemates, totals->games, why);
    report_evidence(report, (FindingEvidence){share, totals->games, FORMAT_SHARE});
}

typedef struct SideForce {
    uint64_t units; // a hash of its actors, whatever their order
    Num price;
    bool lacks_price;
} SideForce;

// Seat 0's team comes first. False unless there are just two teams.
static bool read_side_forces(const Analyser *analyser, const Totals *totals, SideForce forces[2], int32_t *rival) {
    const TacticsLevel *level = (const TacticsLevel *)analyser->level;
    State unstarted = {.game = analyser->game, .level = analyser->level};
    state_seat(&unstarted);
    const Seats *seats = &unstarted.seats;
    *rival = 0;
    while (*rival < totals->seat_count && seats_allied(seats, 0, *rival)) ++*rival;
    if (*rival == totals->seat_count || (seats->teams[0] | seats->teams[*rival]) != seats_all(seats)) return false;
    EACH(const UnitPlacement, placement, level->units) {
        if (placement->seat == NO_SEAT || !placement->template->actor) continue;
        SideForce *force = &forces[!seats_allied(seats, 0, placement->seat)];
        force->units += random_mix(placement->template->definition.word);
        force->price = num_add(force->price, placement->template->price);
        force->lacks_price |= !placement->template->price;
    }
    return true;
}

void report_side_advantage(const Analyser *analyser, const Totals *totals, Report *report) {
    SideForce forces[2] = {0};
    int32_t rival = 0;
    if (!analyser->has_equal_players || !read_side_forces(analyser, totals, forces, &rival)) return;
    const bool is_mirror = forces[0].units == forces[1].units;
    if (!is_mirror && (forces[0].lacks_price || forces[1].lacks_price || forces[0].price != forces[1].price)) return;
    const uint64_t wins = totals->outcomes[SAND_VICTORY], decided = wins + totals->outcomes[SAND_DEFEAT];
    if (!decided) return;
    const bool leads = 2 * wins > decided;
    const Interval share =
        wilson_interval((double)(leads ? wins : decided - wins), (double)decided, claim_risk(analyser->game, 1));
    if (share.low <= 0.5 + SIDE_MARGIN) return;
    const char seat[] = {(char)('0' + (leads ? 0 : rival)), 0};
    report_finding(report, "side_advantage", seat, totals->first_seeds[leads ? SAND_VICTORY : SAND_DEFEAT],
                   "seat %s's side wins %.0f%% of the decided games, though both sides have %s", seat,
                   100 * share.estimate, is_mirror ? "the same units" : "units of the same total price");
    report_evidence(report, (FindingEvidence){share, decided, FORMAT_SHARE});
}
