#include "cli/describe.h"

#include "engine/file/write.h"
#include "engine/seek/cast.h"
#include "text/language.h"
#include "text/phrases.h"

#include <stdio.h>
#include <string.h>

static void print_column_names(struct seek_grid grid, int columns)
{
    printf("   ");
    for (int x = 0; x < grid.width; x++)
        printf("%*s", columns, seek_column_name(x).text);
    putchar('\n');
}

static char symbol_of(const struct seek *seek, int tile)
{
    static const char symbols[] = {
        [SIDE_HIDDEN] = '#',   [SIDE_FLAG] = 'F',  [SIDE_WRONG_FLAG] = 'X',
        [SIDE_OPERATOR] = '*', [SIDE_FOUND] = '*', [SIDE_FATAL] = '!'};
    const enum seek_side side = seek_side_of(seek, tile);
    if (side == SIDE_NUMBER)
        return ".12345678"[seek->numbers[tile]];
    return symbols[side];
}

/* With `chances`, hidden tiles show theirs. A printf() for each tile would be most of a move. */
static void print_grid(const struct seek *seek, const double *chances)
{
    enum { ODDS_COLUMNS = 5 };
    const struct seek_grid grid = seek->board.grid;
    const int columns = chances ? ODDS_COLUMNS : grid.width > 26 ? 3 : 2;
    print_column_names(grid, columns);
    for (int y = 0; y < grid.height; y++) {
        char row[SEEK_MAX_SIDE * ODDS_COLUMNS];
        memset(row, ' ', sizeof row);
        char *cell = row;
        for (int tile = y * grid.width; tile < (y + 1) * grid.width; tile++, cell += columns) {
            if (chances && seek->marks[tile] != SEEK_TURNED)
                memcpy(cell, phrase("%4d%%", percent_of(chances[tile])).text, ODDS_COLUMNS);
            else
                cell[columns - 1] = symbol_of(seek, tile);
        }
        printf("%3d%.*s\n", y + 1, (int)(cell - row), row);
    }
}

void describe_odds(const struct seek *seek, const double *chances)
{
    print_grid(seek, chances);
}

static void describe_seek(const struct seek *seek)
{
    printf(tr("Operators: %s. Flags: %d."), say_operators(seek->told).text, seek->flags);
    putchar('\n');
    print_grid(seek, NULL);
    if (seek->state == STATE_PLAYING)
        return;
    const struct seek_cast cast = seek_cast(&seek->board);
    printf("%s", tr("Hiding:"));
    for (int tile = 0, nth = 0; tile < seek_tile_count(seek->board.grid); tile++) {
        if (seek->board.hides[tile]) {
            printf("%s %s %s", nth > 0 ? "," : "", tr(seek_cast_member(&cast, nth)->name),
                   seek_tile_name(seek->board.grid, tile).text);
            nth++;
        }
    }
    putchar('\n');
}

enum group { GROUP_FREE, GROUP_SHELF, GROUP_COVERED };

static bool is_in_group(const struct sheep *sheep, int card, enum group group)
{
    if (!sheep_is_free(sheep, card))
        return group == GROUP_COVERED && sheep_face_shows(sheep, card);
    return group == (sheep->in_pile[card] ? GROUP_FREE : GROUP_SHELF);
}

static void print_group(const struct sheep *sheep, enum deck deck, enum group group,
                        const char *label)
{
    int count = 0;
    for (int i = 0; i < sheep->pile.count; i++) {
        const struct sheep_card card = sheep->pile.cards[i];
        if (!is_in_group(sheep, i, group))
            continue;
        printf("%s %d %s", count++ > 0 ? "," : label, i + 1, face_name(deck, card.kind));
        if (group != GROUP_SHELF)
            printf(" (%d,%d)", card.x, card.y);
    }
    if (count > 0)
        putchar('\n');
}

/* The places of the cards that show an edge but no face. Their numbers could give a face away. */
static void print_faceless(const struct sheep *sheep)
{
    bool painted[SHEEP_MAX_SIDE][SHEEP_MAX_SIDE] = {{false}};
    int count = 0;
    for (int i = sheep->pile.count - 1; i >= 0; i--) {
        const struct sheep_card card = sheep->pile.cards[i];
        const bool faceless = painted[card.y + 1][card.x + 1];
        bool shows = false;
        for (int unit = 0; sheep->in_pile[i] && unit < SHEEP_CARD_SIDE * SHEEP_CARD_SIDE; unit++) {
            bool *spot = &painted[card.y + unit / SHEEP_CARD_SIDE][card.x + unit % SHEEP_CARD_SIDE];
            shows |= !*spot;
            *spot = true;
        }
        if (shows && faceless)
            printf("%s (%d,%d)", count++ > 0 ? "," : tr("Face hidden:"), card.x, card.y);
    }
    if (count > 0)
        putchar('\n');
}

static void describe_sheep(const struct sheep *sheep, enum deck deck)
{
    puts(say_cards_left(sheep).text);
    print_faceless(sheep);
    print_group(sheep, deck, GROUP_COVERED, tr("Covered:"));
    print_group(sheep, deck, GROUP_FREE, tr("Free:"));
    print_group(sheep, deck, GROUP_SHELF, tr("Shelf:"));
    printf(tr("Slot %d/7:"), sheep->hand.slot_count);
    for (int place = 0; place < sheep->hand.slot_count; place++)
        printf(" %s", face_name(deck, sheep->pile.cards[sheep->hand.slot[place]].kind));
    printf("\n%s", tr("Props:"));
    for (int prop = 0; prop < SHEEP_PROP_COUNT; prop++)
        printf("%s %s %d", prop > 0 ? "," : "", say_prop((enum sheep_prop)prop),
               !sheep->hand.used[prop]);
    putchar('\n');
}

static void describe_result(const struct game *game)
{
    printf("%s %s\n", say_verdict(game), say_ending(game).text);
    puts(say_figures_in_line(game).text);
    const struct phrase command = say_command(&game->setup);
    if (command.text[0])
        printf("%s %s\n", tr("The same deal:"), command.text);
}

void describe_game(const struct game *game, enum deck deck)
{
    const struct deal *deal = &game->setup.deal;
    printf("%s: %s\n", say_game(deal->kind), say_deal(deal).text);
    if (deal->kind == GAME_SEEK)
        describe_seek(&game->seek);
    else
        describe_sheep(&game->sheep, deck);
    if (game_state(game) != STATE_PLAYING)
        describe_result(game);
}

void describe_move(const struct game *game, struct move move)
{
    struct buffer command = {0};
    write_command(&command, game, move);
    printf("%s %s\n", say_time(move.time_ms).text, command.text);
    buffer_free(&command);
}

void describe_state(const struct game *game)
{
    static const char *const states[] = {
        [STATE_PLAYING] = "playing", [STATE_WON] = "won", [STATE_LOST] = "lost"};
    printf("state: %s\n", states[game_state(game)]);
    fflush(stdout);
}
