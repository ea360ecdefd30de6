// Button edges, the input latch and the stick's dead zone.
#include <math.h>
#include <sandtable/blocks.h>
#include <string.h>

uint32_t sand_buttons_update(sand_buttons *buttons, uint32_t held) {
    buttons->pressed = held & ~buttons->held;
    buttons->released = buttons->held & ~held;
    buttons->held = held;
    return buttons->pressed;
}

void *sand_input_resolve(void *last, const void *arrived, size_t size) {
    return arrived ? memmove(last, arrived, size) : last;
}

bool sand_stick_axis_beyond(float axis, float dead_zone) {
    return axis > dead_zone || -axis > dead_zone;
}

float sand_stick_length(float x, float y) {
    float x_squared = x * x;
    float y_squared = y * y;
    return sqrtf(x_squared + y_squared);
}

bool sand_stick_beyond(float x, float y, float dead_zone) {
    return sand_stick_length(x, y) >= dead_zone;
}
