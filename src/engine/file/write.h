/* Turns a game into the text of a game file. */
#ifndef ENGINE_FILE_WRITE_H
#define ENGINE_FILE_WRITE_H

#include "engine/buffer.h"
#include "engine/game.h"

/* How much of a game has been written, so that the rest can be appended. */
struct written {
    int moves, wasted;
    bool assisted, hinted, counted;
};

static inline struct written written_whole(const struct game *game)
{
    return (struct written){game->move_count, game->wasted, game->assisted, game->hinted,
                            game->counted};
}

/* The board, closed by its `end` line. `id` is 0 for a board that is not a save. */
void write_setup(struct buffer *out, const struct setup *setup, uint64_t id);

/* The lines that mark a puzzle, which each game's format puts among its own. */
void write_puzzle(struct buffer *out, const struct deal *deal);

/* A move as it is typed in plain mode, and as its line in a file begins: "turn e5". */
void write_command(struct buffer *out, const struct game *game, struct move move);

/* The lines for whatever has happened since `written`, which is brought up to date. */
void write_progress(struct buffer *out, const struct game *game, struct written *written);

/* Both, from the beginning. */
struct written write_game(struct buffer *out, const struct game *game);

#endif
