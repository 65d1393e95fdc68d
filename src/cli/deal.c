#include "cli/tasks.h"
#include "engine/dealer.h"
#include "engine/file/write.h"
#include "store/clock.h"

#include <stdio.h>

enum status run_deal(const struct options *options)
{
    options_warn_of_unused(options, OUTPUT_FOR_PROGRAMS);
    struct deal deal = options->deal;
    if (deal.origin == ORIGIN_FRESH)
        deal = deal_with_seed(deal, deal_modes[deal.mode].is_dated ? moment_day(clock_now())
                                                                   : fresh_seed());
    deal = deal_completed(deal);

    struct setup setup;
    struct buffer text = {0};
    enum refusal refusal = ACCEPTED;
    for (uint64_t dealt = 0; dealt < options->count && !ferror(stdout); dealt++) {
        refusal = setup_deal(&setup, &deal);
        if (refusal != ACCEPTED)
            break;
        /* A fresh deal may have skipped some seeds, so the next follows the seed that it took. */
        deal = deal_with_seed(deal, setup.deal.seed + 1);
        deal.origin = ORIGIN_SEED;
        text.length = 0;
        write_setup(&text, &setup, 0);
        fwrite(text.text, 1, text.length, stdout);
    }
    buffer_free(&text);
    return refusal == ACCEPTED ? STATUS_FINE : complain(refusal_text(refusal));
}
