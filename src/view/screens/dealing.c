/* The dealing screen makes a deal, and announces it first if it will be slow. */
#include "view/screens/screens.h"

#include "play/start.h"
#include "text/language.h"

static void draw(const void *state, const struct context *context, struct painter painter)
{
    (void)state;
    draw_centred(painter, area_centred(context->window, STANDARD_WIDTH, 1), tr("Dealing..."),
                 ROLE_STRONG);
}

static struct route work(void *state, const struct context *context)
{
    const struct deal *deal = state;
    const enum refusal refusal = start_deal(context->session, *deal);
    if (refusal != ACCEPTED)
        return (struct route){GO_MENU, .objection = tr(refusal_text(refusal))};
    return route_to(GO_GAME);
}

static struct activity activity(const void *state, const struct context *context)
{
    (void)context;
    return (struct activity){.slow_work = deal_is_slow(state)};
}

struct screen dealing_screen(struct deal deal)
{
    static const struct screen_type type = {.draw = draw, .work = work, .activity = activity};
    struct deal *state = allocate(1, sizeof *state);
    *state = deal;
    return (struct screen){&type, state};
}
