#include "engine/file/write.h"

#include "engine/file/format.h"

#include <inttypes.h>

static void write_seek(struct buffer *out, const struct setup *setup)
{
    const struct deal *deal = &setup->deal;
    const struct seek_grid grid = deal->grid;
    buffer_print(out, "size %dx%d\noperators %s\n", grid.width, grid.height,
                 seek_range_name(deal->operators).text);
    if (deal->start != NO_TILE)
        buffer_print(out, "start %s\n", seek_tile_name(grid, deal->start).text);
    if (setup->first != NO_TILE)
        buffer_print(out, "first %s\n", seek_tile_name(grid, setup->first).text);
    for (int y = 0; setup->dealt && y < grid.height; y++) {
        char row[SEEK_MAX_SIDE + 1];
        for (int x = 0; x < grid.width; x++)
            row[x] = setup->board.hides[y * grid.width + x] ? '*' : '.';
        row[grid.width] = '\n';
        buffer_add(out, span_of("row "));
        buffer_add(out, (struct span){row, (size_t)grid.width + 1});
    }
}

static void write_sheep(struct buffer *out, const struct setup *setup)
{
    if (setup->deal.level > 0)
        buffer_print(out, "level %d\n", setup->deal.level);
    for (int i = 0; i < setup->pile.count; i++) {
        const struct sheep_card card = setup->pile.cards[i];
        buffer_print(out, "card %d %d %d\n", card.x, card.y, card.kind);
    }
    if (setup->solution.length == 0)
        return;
    buffer_print(out, "solution");
    for (int i = 0; i < setup->solution.length; i++)
        buffer_print(out, " %d", setup->solution.cards[i] + 1);
    buffer_print(out, "\n");
}

void write_setup(struct buffer *out, const struct setup *setup, uint64_t id)
{
    const struct deal *deal = &setup->deal;
    buffer_print(out, "peekabaa %d\ngame %s\n", GAME_FILE_VERSION, game_kind_names[deal->kind]);
    /* This comes early, so that a file cut anywhere after it is known to lack its end. */
    if (deal->kind == GAME_SEEK)
        buffer_print(out, "holds %d rows\n", setup->dealt ? deal->grid.height : 0);
    else
        buffer_print(out, "holds %d cards\n", setup->pile.count);
    if (id != 0)
        buffer_print(out, "id %" PRIu64 "\norigin %s\n", id, origin_names[deal->origin]);
    if (deal->seeded)
        buffer_print(out, "seed %" PRIu64 "\n", deal->seed);
    if (deal->classic)
        buffer_print(out, "classic\n");
    if (deal->daily)
        buffer_print(out, "daily\n");
    if (deal->kind == GAME_SEEK)
        write_seek(out, setup);
    else
        write_sheep(out, setup);
    buffer_add(out, span_of("end\n"));
}

/* The unit shows that the line is whole: "take 12" cut short would be another move. */
static void end_line(struct buffer *out, uint32_t time_ms)
{
    buffer_print(out, " %" PRIu32 "ms\n", time_ms);
}

void write_command(struct buffer *out, const struct game *game, struct move move)
{
    buffer_add(out, span_of(move_names[move.kind]));
    if (move.kind == MOVE_TURN || move.kind == MOVE_FLAG) {
        buffer_print(out, " %s", seek_tile_name(game->setup.deal.grid, move.target).text);
    } else if (move.kind == MOVE_TAKE) {
        buffer_print(out, " %d", move.target + 1);
    }
}

static void write_move(struct buffer *out, const struct game *game, struct move move)
{
    write_command(out, game, move);
    if (move.kind == MOVE_SHUFFLE) {
        buffer_add(out, span_of(" "));
        for (int card = 0; card < game->setup.pile.count; card++)
            buffer_add(out, (struct span){&KIND_DIGITS[move.kinds[card]], 1});
    }
    end_line(out, move.time_ms);
}

static void write_note(struct buffer *out, const struct game *game, const char *note)
{
    buffer_add(out, span_of(note));
    end_line(out, game_time_ms(game));
}

void write_progress(struct buffer *out, const struct game *game, struct written *written)
{
    /* Before the moves, so that a save cut short cannot shed a note and keep them. */
    if (game->assisted && !written->assisted)
        write_note(out, game, NOTE_ASSISTED);
    if (game->counted && !written->counted)
        write_note(out, game, NOTE_COUNTED);
    for (int i = written->moves; i < game->move_count; i++)
        write_move(out, game, game->log[i]);
    *written = (struct written){game->move_count, game->assisted, game->counted};
}

struct written write_game(struct buffer *out, const struct game *game)
{
    struct written written = {0};
    write_setup(out, &game->setup, game->id);
    write_progress(out, game, &written);
    return written;
}
