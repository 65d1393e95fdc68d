#include "play/search.h"

#include <unistd.h>

enum search_progress search_begin(struct search search)
{
    enum { FIRST_SLICES = 4 };
    for (int i = 0; i < FIRST_SLICES; i++)
        if (search.advance(search.state))
            return SEARCH_DONE;
    return SEARCH_GOING;
}

enum search_progress search_advance(const struct session *session, struct search search)
{
    const struct arcade *arcade = session->player->arcade;
    const int turn = arcade ? disk_lock(path_add(arcade->folder.text, "/search").text) : -1;
    if (arcade && turn < 0 && disk_was_busy())
        return SEARCH_WAITING;
    const bool is_done = search.advance(search.state);
    if (turn >= 0)
        close(turn);
    return is_done ? SEARCH_DONE : SEARCH_GOING;
}

void search_finish(const struct session *session, struct search search,
                   enum search_progress progress)
{
    enum { MOST_PAUSES = 3000 / DISK_PAUSE_MS };
    for (int pauses = 0; progress != SEARCH_DONE && pauses < MOST_PAUSES;) {
        progress = search_advance(session, search);
        if (progress == SEARCH_WAITING) {
            disk_pause();
            pauses++;
        }
    }
}
