#include "play/sent.h"

#include "play/next_deal.h"
#include "store/save.h"
#include "text/friend_deal.h"

static bool open_code(struct span code, struct sent *sent, struct fault *fault)
{
    sent->board = save_parse(code, fault);
    if (!sent->board)
        return false;
    sent->deal = sent->board->setup.deal;
    return true;
}

bool sent_find(const struct player *player, struct span text, struct sent *sent,
               struct fault *fault)
{
    struct buffer code = {0};
    *sent = (struct sent){0};
    const bool found = friend_code_find(text, &code) ? open_code(buffer_span(&code), sent, fault)
                                                     : friend_deal_find(text, &sent->deal, fault);
    buffer_free(&code);
    sent->deal = deal_as_of_today(player, sent->deal);
    return found;
}
