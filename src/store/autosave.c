#include "store/autosave.h"

#include "engine/file/read.h"

enum { IDLE_MS = 3000, SOON_MS = 1000 };

static bool sync_save(struct pending_write *write)
{
    save_sync(write->path.text);
    return true;
}

struct open_game {
    struct pending_write write;
    struct save *save;
    const struct game *game;
};

static bool store_open_game(struct pending_write *write)
{
    const struct open_game *open = (struct open_game *)write;
    return save_update(open->save, open->game) && sync_save(write);
}

void autosave_update(struct pending *pending, struct save *save, const struct game *game,
                     int64_t now_ms)
{
    const bool stored = save_update(save, game);
    if (!stored)
        pending_note_failure(pending);
    pending_cancel(pending, save->stem.text);
    struct open_game *open =
        pending_add(pending, sizeof *open, stored ? sync_save : store_open_game, save->stem.text,
                    now_ms + (stored ? IDLE_MS : SOON_MS));
    open->save = save;
    open->game = game;
}

/* A game that was closed before it could be written waits as text in `write.text`. */
struct closed_game {
    struct pending_write write;
    struct save save;
    enum save_fate fate;
};

static struct game *game_of(const struct pending_write *write)
{
    return read_game(buffer_span(&write->text), NULL);
}

static bool store_closed_game(struct pending_write *write)
{
    struct closed_game *closed = (struct closed_game *)write;
    struct game *game = game_of(write);
    const bool stored = game && save_update(&closed->save, game);
    game_free(game);
    save_close(&closed->save, stored ? closed->fate : SAVE_KEEP);
    return stored && sync_save(write);
}

void autosave_close(struct pending *pending, struct save *save, const struct game *game,
                    enum save_fate fate, int64_t now_ms)
{
    const bool is_settled = fate == SAVE_DISCARD || save_update(save, game);
    /* A save that lacks the last moves must not become a replay. */
    save_close(save, is_settled ? fate : SAVE_KEEP);
    pending_cancel(pending, save->stem.text);
    if (fate == SAVE_DISCARD)
        return;
    struct closed_game *closed =
        pending_add(pending, sizeof *closed, is_settled ? sync_save : store_closed_game,
                    save->stem.text, now_ms + SOON_MS);
    closed->save = *save;
    closed->fate = fate;
    if (!is_settled)
        write_game(&closed->write.text, game);
}

struct game *autosave_reclaim(struct pending *pending, const char *stem)
{
    const struct pending_write *write = pending_find(pending, store_closed_game, stem);
    struct game *game = write ? game_of(write) : NULL;
    pending_cancel(pending, stem);
    return game;
}
