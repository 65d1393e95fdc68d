/* The words that can begin a line of a game file, and what to say of one that is out of place. */
#ifndef ENGINE_FILE_KEYWORDS_H
#define ENGINE_FILE_KEYWORDS_H

#include "engine/file/format.h"

/* Returns the usual spelling of a keyword of either game's board, or NULL if `word` is none. */
const char *board_keyword(struct span word);

/* Whether both games' boards take this keyword. */
bool is_shared_keyword(const char *keyword);

/* Fails, and says what the word is instead, unless it names a move or a note. */
bool check_play_keyword(struct span word, int line, struct fault *fault);

/* Returns the version that a file's first line gives, or 0 if it is no such line. */
uint64_t version_in(struct span first_line);

#endif
