#include "arcade/field_plots.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "store/arcade/nicknames.h"

enum { PLOT_TILES = PLOT_WIDTH * PLOT_HEIGHT };

static int plot_count(const struct field_log *log)
{
    return seek_tile_count(seek_plots(log->game->seek.board.grid));
}

/* Lists the safe tiles of a plot, and returns how many there are. */
static int list_safe_tiles(const struct field_log *log, int plot, int tiles[PLOT_TILES])
{
    const struct seek_board *board = &log->game->seek.board;
    const struct seek_part part = seek_plot_part(board->grid, plot);
    int count = 0;
    for (int i = 0; i < part.width * part.height; i++) {
        const int tile = (part.y + i / part.width) * board->grid.width + part.x + i % part.width;
        if (!board->hides[tile] && !(board->traits[tile] & TILE_GAP))
            tiles[count++] = tile;
    }
    return count;
}

bool field_plot_is_cleared(const struct field_log *log, int plot)
{
    int tiles[PLOT_TILES];
    for (int left = list_safe_tiles(log, plot, tiles); left > 0; left--)
        if (log->game->seek.marks[tiles[left - 1]] != SEEK_TURNED)
            return field_log_is_cleared(log);
    return true;
}

/* Returns the worker who turned most of `tiles`, or 0 if nobody has turned any. */
static uint64_t chief_worker(const struct field_log *log, const int *tiles, int count,
                             uint64_t apart_from)
{
    uint64_t chief = 0;
    for (int i = 0, most = 0; i < count; i++) {
        const uint64_t maker = log->makers[tiles[i]];
        int made = 0;
        for (int j = i; j < count && maker != 0 && maker != chief && maker != apart_from; j++)
            made += log->makers[tiles[j]] == maker;
        if (made > most) {
            chief = maker;
            most = made;
        }
    }
    return chief;
}

/* A private guest is known to themselves. */
static struct nickname name_of(uint64_t worker, const struct arcade *arcade,
                               const struct roster *roster)
{
    return field_player_of(worker) == arcade->player ? arcade->nickname
                                                     : roster_name(roster, worker);
}

static struct plot describe_plot(const struct field_log *log, int index,
                                 const struct arcade *arcade, const struct roster *roster)
{
    const struct seek *seek = &log->game->seek;
    int tiles[PLOT_TILES];
    const int count = list_safe_tiles(log, index, tiles);
    int done = 0;
    int left = 0;
    for (int i = 0; i < count; i++) {
        left += seek->marks[tiles[i]] != SEEK_TURNED;
        done += seek->marks[tiles[i]] == SEEK_TURNED && log->makers[tiles[i]] != 0;
    }

    /* The percentage is rounded down to tens, so as not to reveal how many safe tiles are left. */
    struct plot plot = {.grade = seek_plot_grade(seek->board.grid, index),
                        .is_cleared = field_plot_is_cleared(log, index),
                        .percent = 10 * done / larger(done + left, 1) * 10};
    if (!plot.is_cleared)
        return plot;

    const uint64_t first = chief_worker(log, tiles, count, 0);
    const uint64_t second = chief_worker(log, tiles, count, first);
    plot.cleared_by[0] = name_of(first, arcade, roster);
    plot.cleared_by[1] = name_of(second, arcade, roster);
    plot.is_shared = second != 0 && strcmp(plot.cleared_by[0].text, plot.cleared_by[1].text) != 0;
    return plot;
}

struct plots field_plots(const struct field_log *log, const struct arcade *arcade)
{
    struct roster roster = roster_read(arcade->folder.text);
    struct plots plots = {.count = plot_count(log)};
    for (int i = 0; i < plots.count; i++)
        plots.all[i] = describe_plot(log, i, arcade, &roster);
    roster_free(&roster);

    const struct seek *seek = &log->game->seek;
    for (int tile = 0; tile < seek_tile_count(seek->board.grid); tile++) {
        const struct plot *plot = &plots.all[seek_plot_of(seek->board.grid, tile)];
        plots.found += plot->grade != NO_GRADE && plot->is_cleared && seek->board.hides[tile] &&
                       seek->marks[tile] != SEEK_FLAGGED;
    }
    return plots;
}

static bool is_work(const struct seek *seek, int tile)
{
    return seek_side_of(seek, tile) == SIDE_NUMBER &&
           (seek_count_around(seek, tile, SEEK_HIDDEN) > 0 ||
            seek_count_around(seek, tile, SEEK_FLAGGED) > seek->numbers[tile]);
}

int field_work_in(const struct field_log *log, int plot)
{
    const struct seek *seek = &log->game->seek;
    const struct seek_part part = seek_plot_part(seek->board.grid, plot);
    int tiles[PLOT_TILES];
    const int count = list_safe_tiles(log, plot, tiles);
    int turned = part.y * seek->board.grid.width + part.x;
    for (int i = 0; i < count; i++) {
        if (is_work(seek, tiles[i]))
            return tiles[i];
        turned = seek->marks[tiles[i]] == SEEK_TURNED ? tiles[i] : turned;
    }
    return turned;
}

/* In a field of version 1.2, a plot may have nothing turned to begin from. */
static bool has_work(const struct field_log *log, int plot)
{
    return !field_plot_is_cleared(log, plot) &&
           log->game->seek.marks[field_work_in(log, plot)] == SEEK_TURNED;
}

int field_next_work(const struct field_log *log, int from)
{
    const int here = seek_plot_of(log->game->seek.board.grid, from);
    for (int step = 1; step <= plot_count(log); step++)
        if (has_work(log, (here + step) % plot_count(log)))
            return field_work_in(log, (here + step) % plot_count(log));
    return from;
}

static bool is_begun(const struct field_log *log, int plot)
{
    int tiles[PLOT_TILES];
    return chief_worker(log, tiles, list_safe_tiles(log, plot, tiles), 0) != 0;
}

int field_free_work(const struct field_log *log, const struct arcade *arcade)
{
    const struct seek_grid grid = log->game->seek.board.grid;
    const struct presence_list there = presence_list(arcade, DOING_FIELD);
    int guests[MOST_PLOTS] = {0};
    for (int i = 0; i < there.count; i++)
        guests[seek_plot_of(grid, there.guests[i].cursor % seek_tile_count(grid))]++;
    free(there.guests);

    int best = 0;
    for (int plot = 0, least = INT_MAX; plot < plot_count(log); plot++) {
        /* A plot that somebody has begun is left for them, while there are others. */
        const int cost = (2 * guests[plot] + is_begun(log, plot)) * (GRADES + 1) +
                         (int)seek_plot_grade(grid, plot);
        if (cost < least && has_work(log, plot)) {
            best = plot;
            least = cost;
        }
    }
    return field_work_in(log, best);
}

/* Private workers have no name, and come last. */
static int by_name(const void *a, const void *b)
{
    const char *left = ((const struct share_of_work *)a)->nickname.text;
    const char *right = ((const struct share_of_work *)b)->nickname.text;
    return left[0] && right[0] ? strcmp(left, right) : !left[0] - !right[0];
}

int field_shares(const struct field_log *log, const struct arcade *arcade,
                 struct share_of_work **shares)
{
    struct roster roster = roster_read(arcade->folder.text);
    int count = 0;
    *shares = allocate((size_t)log->count, sizeof **shares);
    for (const struct worker *worker = log->workers; worker < log->workers + log->count; worker++)
        if (worker->tiles > 0)
            (*shares)[count++] = (struct share_of_work){
                worker->player, roster_name(&roster, worker->player), worker->tiles};
    qsort(*shares, (size_t)count, sizeof **shares, by_name);
    roster_free(&roster);
    return count;
}

bool field_flag_owner(const struct field_log *log, const struct arcade *arcade, int tile,
                      struct nickname *owner)
{
    if (log->game->seek.marks[tile] != SEEK_FLAGGED ||
        field_player_of(log->makers[tile]) == arcade->player)
        return false;
    struct roster roster = roster_read(arcade->folder.text);
    *owner = roster_name(&roster, log->makers[tile]);
    roster_free(&roster);
    return true;
}

bool field_flag_is_certain(const struct field_log *log, int tile)
{
    for (int i = 0; i < log->incident_count; i++)
        if (log->incidents[i].tile == tile && log->incidents[i].flag_owner == 0)
            return true;
    return false;
}
