/* Any text gives a reason that is safe to show, or a deal whose own command gives it again. */
#include "text/friend_deal.h"
#include "fuzz/fuzz.h"
#include "words/games.h"

#include <string.h>

static struct phrase command_of(const struct deal *deal)
{
    static struct setup setup;
    setup.deal = *deal;
    setup.seek.first = NO_TILE;
    return say_command(&setup);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const struct span text = input_text(data, size);
    struct deal deal;
    struct fault fault;
    if (!friend_deal_find(text, &deal, &fault)) {
        check_fault(&fault, text);
        return 0;
    }
    const struct phrase command = command_of(&deal);
    struct deal again;
    assert(friend_deal_find(span_of(command.text), &again, &fault));
    assert(again.seed == deal.seed && strcmp(command_of(&again).text, command.text) == 0);
    return 0;
}
