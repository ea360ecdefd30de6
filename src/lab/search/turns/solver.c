// How the lab plays a level of turns well.
#include "lab/search/solver.h"

const Solver turn_solver = {0};
