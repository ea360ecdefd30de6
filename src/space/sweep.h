// Turning a span through an angle, and whether two moving things meet. Both use whole-number arithmetic.
#ifndef SAND_SPACE_SWEEP_H
#define SAND_SPACE_SWEEP_H
#include "space/ellipse.h"

Point point_rotate(Point span, Num degrees); // anticlockwise; exact for right angles

// An ellipse moves from `from` to its centre while a point moves from `before` to `at`, each at a steady speed. True if
// the point is inside it at any moment.
bool sweep_touches(const Ellipse *ellipse, Point from, Point before, Point at);

#endif
