#include "view/sheep/advice.h"

#include "play/sheep.h"
#include "text/language.h"
#include "text/sheep_hints.h"
#include "view/sheep/state.h"

static struct sheep_advice *advice_of(const struct control *control)
{
    struct sheep_view_state *state = control->board.state;
    return &state->advice;
}

void sheep_advice_forget(struct sheep_advice *advice)
{
    sheep_advisor_free(advice->search);
    *advice = (struct sheep_advice){.hint.card = NO_CARD};
}

static void go_back(struct control *control, int undos)
{
    while (undos > 0 && control_move(control, (struct move){.kind = MOVE_UNDO}))
        undos--;
    if (undos == 0)
        control_mention(control, ROLE_GOOD, tr("From here it can be won."));
}

static void point_out(struct control *control, const struct sheep_hint *hint)
{
    struct sheep_view_state *state = control->board.state;
    const struct look *look = &control->context->look;
    const int kind = control->session->game->sheep.pile.cards[hint->card].kind;
    const bool has_kind = hint->reason.type != SHEEP_RELIES_ON_HIDDEN;
    const struct phrase reason = say_sheep_reason(
        &hint->reason,
        has_kind ? face_glyph(look->deck, hint->reason.kind, !look->emoji).text : "");
    control->session->cursor = hint->card;
    state->trail.count = 0;
    control_say(control, ROLE_STRONG,
                phrase(tr("Take the marked %s: %s."),
                       face_glyph(look->deck, kind, !look->emoji).text, reason.text)
                    .text);
}

struct message sheep_advice_way_back(const struct sheep_advice *advice)
{
    const struct sheep_hint *hint = &advice->hint;
    if (hint->undos == 0)
        return (struct message){0};
    return (struct message){
        phrase(tr("%s Press b to undo %d."), say_sheep_stuck(hint).text, hint->undos), ROLE_STRONG,
        ACTION_REWIND};
}

static void conclude(struct control *control)
{
    struct sheep_advice *advice = advice_of(control);
    const struct sheep_hint *hint = &advice->hint;
    advice->hint = sheep_end_search(control->session, advice->search);
    advice->search = NULL;
    if (hint->card != NO_CARD) {
        point_out(control, hint);
    } else if (hint->undos > 0 && advice->purpose == ADVICE_REWIND) {
        go_back(control, hint->undos);
    } else if (hint->undos > 0) {
        control_say(control, ROLE_PAGE, "");
    } else if (advice->purpose != ADVICE_AFTER_LOSS) {
        control_say(control, ROLE_STRONG, say_sheep_stuck(hint).text);
    }
}

static void follow_progress(struct control *control, enum search_progress progress)
{
    enum { DOT_MS = 250, MOST_DOTS = 3 };
    const int64_t now_ms = control->session->player->now.ms;
    control->think_at = NEVER;
    if (progress == SEARCH_DONE) {
        conclude(control);
        return;
    }
    control->think_at = now_ms + (progress == SEARCH_WAITING ? DISK_PAUSE_MS : 0);
    if (advice_of(control)->purpose != ADVICE_AFTER_LOSS)
        control_say(control, ROLE_STRONG,
                    phrase(tr("Searching%-3.*s Any key stops it."),
                           (int)(now_ms / DOT_MS % MOST_DOTS) + 1, "...")
                        .text);
}

void sheep_advice_ask(struct control *control, enum advice_purpose purpose)
{
    struct sheep_advice *advice = advice_of(control);
    enum search_progress progress = SEARCH_GOING;
    if (purpose == ADVICE_REWIND && advice->hint.undos > 0) {
        go_back(control, advice->hint.undos);
    } else if (advice->search ||
               control_allow(control,
                             sheep_begin_search(control->session, &advice->search, &progress))) {
        advice->purpose = purpose;
        follow_progress(control, progress);
    }
}

void sheep_advice_think(struct control *control)
{
    struct sheep_advice *advice = advice_of(control);
    if (advice->search)
        follow_progress(control, sheep_advance_search(control->session, advice->search));
    else
        control->think_at = NEVER;
}

bool sheep_advice_stop(struct control *control)
{
    struct sheep_advice *advice = advice_of(control);
    if (!advice->search || advice->purpose == ADVICE_AFTER_LOSS)
        return false;
    advice->purpose = ADVICE_HINT;
    follow_progress(control, SEARCH_DONE);
    if (advice->hint.verdict == SHEEP_UNKNOWN)
        control_mention(control, ROLE_STRONG, tr("The search is stopped."));
    return true;
}
