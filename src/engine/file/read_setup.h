/* This module reads the part of a game file that comes before its moves. */
#ifndef ENGINE_FILE_READ_SETUP_H
#define ENGINE_FILE_READ_SETUP_H

#include "engine/setup.h"

/* Reads through the `end` line, or up to the first move. `*id` is 0 unless the file is a save. */
bool read_setup(struct lines *lines, struct setup *setup, uint64_t *id, struct fault *fault);

#endif
