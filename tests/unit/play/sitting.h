/* One player and one session in the test's folder, and ways to play there. */
#ifndef TESTS_UNIT_PLAY_SITTING_H
#define TESTS_UNIT_PLAY_SITTING_H

#include "play/filing.h"
#include "play/next_deal.h"
#include "play/records.h"
#include "play/start.h"
#include "text/language.h"
#include "text/text.h"
#include "unit/engine/games.h"
#include "unit/play/visitor.h"
#include "words/session.h"

static struct player player;
static struct session session;

static inline void arrive_at(struct arcade *arcade, struct moment now)
{
    isolate();
    const struct settings options = settings_unchosen();
    player_open(&player, &options, arcade, now);
    session = session_of(&player, SESSION_OWN);
    results_recover(&player);
}

static inline void arrive(void)
{
    arrive_at(NULL, christmas);
}

/* As when the link drops. */
static inline void vanish(void)
{
    filing_close(&session, false);
    see_off(&player);
}

static inline void come_back(void)
{
    vanish();
    arrive();
}

static inline void deal(struct deal wanted)
{
    assert_int_equal(start_deal(&session, wanted), ACCEPTED);
}

static inline void play(const char *words)
{
    const struct move move = move_from(session.game, words);
    assert_int_equal(session_move(&session, move), ACCEPTED);
}

/* A fresh board, on which no first turn could win and spoil the counts. */
static inline void begin_seek(void)
{
    struct deal expert = deal_default(GAME_SEEK);
    expert.seek.grid = seek_presets[SEEK_PRESET_COUNT - 1].grid;
    expert.seek.operators = seek_presets[SEEK_PRESET_COUNT - 1].operators;
    deal(expert);
    play("turn e5");
}

static inline void act_on_operators(enum move_kind kind)
{
    const struct seek *seek = &session.game->seek;
    for (int tile = 0; seek->state == STATE_PLAYING; tile++)
        if (seek->board.hides[tile] && seek->marks[tile] == SEEK_HIDDEN)
            assert_int_equal(session_move(&session, (struct move){.kind = kind, .target = tile}),
                             ACCEPTED);
}

static inline void flag_an_operator(void)
{
    int tile = 0;
    while (!session.game->seek.board.hides[tile])
        tile++;
    assert_int_equal(session_move(&session, (struct move){.kind = MOVE_FLAG, .target = tile}),
                     ACCEPTED);
}

static inline void win(void)
{
    act_on_operators(MOVE_FLAG);
}

static inline void lose(void)
{
    act_on_operators(MOVE_TURN);
}

static inline const struct tally *counts(void)
{
    return records_tally(&player, category_of(&session.game->setup.deal));
}

static inline struct deal daily(void)
{
    return deal_of_day(DAILY_SEEK, moment_day(player.now));
}

/* Lets the time pass, and then does the housekeeping that is due. */
static inline void wait_seconds(int seconds)
{
    player.now.ms += seconds * 1000LL;
    player.now.seconds += (uint64_t)seconds;
    player_tend(&player);
}

/* All that is said of the game, which has ended. */
static inline struct phrase remarks_text(void)
{
    const struct remarks remarks = say_remarks(&session, game_stars(session.game));
    struct phrase text = {""};
    for (int i = 0; i < remarks.count; i++)
        text = sentences(text.text, remarks.sentences[i].text);
    return text;
}

#endif
