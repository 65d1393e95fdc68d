/* The writer turns a game into the text of a game file. */
#ifndef ENGINE_FILE_WRITE_H
#define ENGINE_FILE_WRITE_H

#include "engine/buffer.h"
#include "engine/game.h"

/* A writer remembers how much of a game it has written, so that it can append the rest. */
struct written {
    int moves, wasted;
    bool assisted, hinted, came_ended;
};

static inline struct written written_whole(const struct game *game)
{
    return (struct written){game->move_count, game->wasted, game->assisted, game->hinted,
                            game->came_ended};
}

/* Writes the board, through its `end` line. `id` is 0 for a board that is not a save. */
void write_setup(struct buffer *out, const struct setup *setup, uint64_t id);

/* Writes the lines that mark a puzzle. Each game's format calls this among its own lines. */
void write_puzzle(struct buffer *out, const struct deal *deal);

/* Writes a move as it is typed in plain mode and as its line in a file begins: "turn e5". */
void write_command(struct buffer *out, const struct game *game, struct move move);

/* Writes whatever has happened since `written`, and brings `written` up to date. */
void write_progress(struct buffer *out, const struct game *game, struct written *written);

/* Writes the setup and all the progress, and returns how much has been written. */
struct written write_game(struct buffer *out, const struct game *game);

#endif
