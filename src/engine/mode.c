#include "engine/mode.h"

#include <stddef.h>

const struct mode deal_modes[MODE_COUNT] = {
    [MODE_FAIR] = {NULL, .next = MODE_FAIR},
    [MODE_CLASSIC] = {"classic", MODE_CLASSIC, .is_unfair = true},
    [MODE_DAILY] = {"daily", MODE_FAIR, .is_dated = true},
    [MODE_PUZZLE] = {NULL, MODE_PUZZLE, .is_puzzle = true},
    [MODE_DAILY_PUZZLE] = {"daily", MODE_PUZZLE, .is_dated = true, .is_puzzle = true},
};
