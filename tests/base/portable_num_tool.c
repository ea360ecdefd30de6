// num_tool as it builds where the compiler has no 128-bit integers.
#define SAND_PORTABLE_ARITHMETIC
// NOLINTBEGIN(bugprone-suspicious-include)
#include "base/num.c"
#include "base/num_text.c"
#include "base/wide.c"
#include "num_tool.c"
// NOLINTEND(bugprone-suspicious-include)
