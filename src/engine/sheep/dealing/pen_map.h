/*
 * This module works out how likely simulated players are to win a pen. A pen has so few positions
 * that listing them all gives exact chances, in about the time that a few trial games would take.
 */
#ifndef ENGINE_SHEEP_DEALING_PEN_MAP_H
#define ENGINE_SHEEP_DEALING_PEN_MAP_H

#include "engine/sheep/dealing/deal.h"

enum { SHEEP_MAP_POSITIONS = 16000, SHEEP_FARTHEST_SIGHT = 15 };

/* A map holds every position that play can reach in one pen, and the takes between them. */
struct sheep_map;

/* The caller frees the map with free(). */
struct sheep_map *sheep_map_new(void);

/*
 * Maps a pen of at most SHEEP_PEN_MOST_CARDS cards, and returns how many positions it has. If the
 * count reaches `most`, which must not exceed SHEEP_MAP_POSITIONS, it returns `most`, and the map
 * must not be read.
 */
int sheep_map_pen(struct sheep_map *map, const struct sheep_setup *pen, int most);

/*
 * A looker is a simulated player. It finds the lines that leave the slot emptiest after `sight`
 * takes, and follows one of them at random for `stride` takes before looking again. The stride may
 * be one longer than the sight, and then its last take is any that does not fill the slot.
 */
struct sheep_looker {
    int sight, stride;
};

/* Returns the looker's chance of winning the mapped pen, in percent, rounded down. */
int sheep_map_chance(struct sheep_map *map, struct sheep_looker looker);

bool sheep_map_can_be_won(const struct sheep_map *map);

/* Fills in a winning line. The mapped pen must be winnable. */
void sheep_map_solution(const struct sheep_map *map, struct sheep_line *solution);

#endif
