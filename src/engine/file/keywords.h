/*
 * A keyword is the word that begins a line of a game file. This module recognises keywords, and
 * explains any that is out of place.
 */
#ifndef ENGINE_FILE_KEYWORDS_H
#define ENGINE_FILE_KEYWORDS_H

#include "engine/file/format.h"

/* Returns the usual spelling of a keyword of either game's board, or NULL if `word` is none. */
const char *board_keyword(struct span word);

/* Returns whether both games' boards take this keyword. */
bool is_shared_keyword(const char *keyword);

/* Returns true if `word` names a move or a note. Otherwise `fault` says what is wrong. */
bool check_play_keyword(struct span word, int line, struct fault *fault);

/* Returns the version that a game file's first line gives, or 0 for any other line. */
uint64_t version_in(struct span first_line);

#endif
