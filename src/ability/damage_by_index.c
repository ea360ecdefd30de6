// The built-in kinds of damage by index.
#include "ability/damage.h"

const char *const damage_kind_names[] = {"physical", "magical", "explosion", "electric", "poison", "pure", NULL};

Num pulse_roll(Num min, Num max, uint64_t draw) {
    return damage_roll_evenly(min, max, draw);
}

Num pulse_mitigate(Num amount, DamageKind kind, Num pierce, const Armor *armor) {
    if (kind == DAMAGE_MAGICAL) amount = num_mul(amount, armor->magical_incoming);
    amount = int_max(num_mul(amount, armor->incoming), 0);
    const Num whole = 2 * NUM_ONE;
    return int_scale(amount, whole - armor_doubled_share(kind, pierce, armor), whole, ROUND_NEAREST);
}
