// How the lab plays a real-time level well.
#include "lab/search/solver.h"

const Solver real_time_solver = {0};
