#include "cli/tools.h"
#include "engine/file/write.h"
#include "play/clock.h"
#include "text/phrases.h"

#include <stdio.h>

enum status run_deal(const struct options *options)
{
    struct deal deal = options->deal;
    if (deal.origin == ORIGIN_FRESH)
        deal.seed = fresh_seed(deal.daily);
    if (deal.kind == GAME_SHEEP)
        deal.level = larger(deal.level, 1);
    else if (deal.start == NO_TILE)
        deal.start = seek_middle(deal.grid);

    struct setup setup;
    struct buffer text = {0};
    enum seek_dealing dealing = SEEK_DEALT;
    for (uint64_t dealt = 0; dealt < options->count && !ferror(stdout); dealt++, deal.seed++) {
        dealing = setup_deal(&setup, &deal);
        if (dealing != SEEK_DEALT)
            break;
        text.length = 0;
        write_setup(&text, &setup, 0);
        fwrite(text.text, 1, text.length, stdout);
    }
    buffer_free(&text);
    return dealing == SEEK_DEALT ? STATUS_FINE : complain(say_undealt(dealing));
}
