#include "view/sheep/advice.h"

#include "play/sheep.h"
#include "text/language.h"
#include "words/sheep.h"

static struct sheep_advice *advice_of(const struct game_view *view)
{
    struct sheep_view_state *state = view->state;
    return &state->advice;
}

void sheep_advice_forget(struct sheep_advice *advice)
{
    sheep_advisor_free(advice->search);
    *advice = (struct sheep_advice){.hint.card = NO_CARD};
}

static void go_back(struct game_view *view, int undos)
{
    while (undos > 0 && game_view_move(view, (struct move){.kind = MOVE_UNDO}))
        undos--;
    if (undos == 0)
        game_view_mention(view, ROLE_GOOD, tr("From here it can be won."));
}

static void point_out(struct game_view *view, const struct sheep_hint *hint)
{
    struct sheep_view_state *state = view->state;
    const struct look *look = &view->context->look;
    const enum deck deck = sheep_deck(look, view->session);
    const int kind = view->session->game->sheep.pile.cards[hint->card].kind;
    const bool has_kind = hint->reason.type != SHEEP_RELIES_ON_HIDDEN;
    const struct phrase reason = say_sheep_reason(
        &hint->reason, has_kind ? face_glyph(deck, hint->reason.kind, !look->emoji).text : "");
    view->session->cursor = hint->card;
    state->trail.count = 0;
    game_view_say(view, ROLE_STRONG,
                  phrase(tr("Take the marked %s: %s."), face_glyph(deck, kind, !look->emoji).text,
                         reason.text)
                      .text);
}

struct message sheep_advice_way_back(const struct sheep_advice *advice, const struct sheep *sheep,
                                     enum deck deck)
{
    const struct sheep_hint *hint = &advice->hint;
    if (hint->undos == 0)
        return (struct message){0};
    return (struct message){
        sentences(say_sheep_stuck(hint, sheep, deck).text, tr("Press b to go back.")), ROLE_STRONG,
        ACTION_REWIND};
}

static void conclude(struct game_view *view)
{
    struct sheep_advice *advice = advice_of(view);
    const struct sheep_hint *hint = &advice->hint;
    advice->hint = sheep_end_search(view->session, advice->search);
    advice->search = NULL;
    if (hint->card != NO_CARD) {
        point_out(view, hint);
    } else if (hint->undos > 0 && advice->purpose == ADVICE_REWIND) {
        go_back(view, hint->undos);
    } else if (hint->undos > 0) {
        game_view_say(view, ROLE_PAGE, "");
    } else if (advice->purpose != ADVICE_AFTER_LOSS) {
        game_view_say(view, ROLE_STRONG,
                      say_sheep_stuck(hint, &view->session->game->sheep,
                                      sheep_deck(&view->context->look, view->session))
                          .text);
    }
}

static void follow_progress(struct game_view *view, enum search_progress progress)
{
    enum { DOT_MS = 250, MOST_DOTS = 3 };
    const int64_t now_ms = view->session->player->now.ms;
    view->think_at = NEVER;
    if (progress == SEARCH_DONE) {
        conclude(view);
        return;
    }
    view->think_at = now_ms + (progress == SEARCH_WAITING ? DISK_PAUSE_MS : 0);
    if (advice_of(view)->purpose != ADVICE_AFTER_LOSS)
        game_view_say(view, ROLE_STRONG,
                      phrase(tr("Searching%-3.*s Any key stops it."),
                             (int)(now_ms / DOT_MS % MOST_DOTS) + 1, "...")
                          .text);
}

void sheep_advice_ask(struct game_view *view, enum advice_purpose purpose)
{
    struct sheep_advice *advice = advice_of(view);
    enum search_progress progress = SEARCH_GOING;
    if (purpose == ADVICE_REWIND && advice->hint.undos > 0) {
        go_back(view, advice->hint.undos);
    } else if (advice->search ||
               game_view_allow(view,
                               sheep_begin_search(view->session, &advice->search, &progress))) {
        advice->purpose = purpose;
        follow_progress(view, progress);
    }
}

void sheep_advice_think(struct game_view *view)
{
    struct sheep_advice *advice = advice_of(view);
    if (advice->search)
        follow_progress(view, sheep_advance_search(view->session, advice->search));
    else
        view->think_at = NEVER;
}

bool sheep_advice_stop(struct game_view *view)
{
    struct sheep_advice *advice = advice_of(view);
    if (!advice->search || advice->purpose == ADVICE_AFTER_LOSS)
        return false;
    advice->purpose = ADVICE_HINT;
    follow_progress(view, SEARCH_DONE);
    if (advice->hint.verdict == SHEEP_UNKNOWN)
        game_view_mention(view, ROLE_STRONG, tr("The search is stopped."));
    return true;
}
