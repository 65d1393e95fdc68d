/*
 * A game being played: its moves, clock, save and result. The screen and plain mode both drive
 * one, and so cannot differ in what they allow or keep.
 */
#ifndef PLAY_SESSION_H
#define PLAY_SESSION_H

#include "engine/seek/hint.h"
#include "engine/sheep/advice.h"
#include "play/clock.h"
#include "play/player.h"
#include "store/archive.h"
#include "store/save.h"

/* Begin with only `player` set. */
struct session {
    struct player *player;
    struct game *game; /* NULL between games */
    struct save save;
    struct stopwatch clock;
    int cursor; /* a tile or a card, or -1 */
    struct sheep_guide guide;
    bool shuffle_winnable; /* after a shuffle */
    struct honours honours;
};

/*
 * Each of these files the game before and begins another. A fresh deal gets its seed here, and a
 * daily that is under way is taken up rather than dealt. On failure the game before goes on.
 */
enum seek_dealing session_deal(struct session *session, struct deal deal);
void session_retry(struct session *session);
void session_adopt(struct session *session, struct game *game_from_file);
bool session_take_up(struct session *session, const struct archived *saved);

/* A fresh deal like this game's. After a daily, which comes once, it is an ordinary one. */
struct deal session_next_deal(const struct session *session);

/* Takes up the game in progress that was played last. */
bool session_resume(struct session *session);

/* The game stays in progress, unless it is over and the player has seen that. */
void session_close(struct session *session, bool player_left);

enum refusal session_move(struct session *session, enum move_kind kind, int target);

/* The clock runs only while the player can see a game that has begun and not ended. */
void session_watch(struct session *session, bool in_view);

/* Stores the cursor and the clock. */
void session_mark_place(struct session *session);

/* Each of these makes an unfinished game assisted, unless the odds are too hard to give. */
struct seek_hint session_seek_hint(struct session *session, int near, struct seek_sight *sight);
bool session_seek_odds(struct session *session, double *chances);
struct sheep_hint session_sheep_hint(struct session *session);

/* What the finished game earned, or why it could earn nothing. May be empty. */
struct phrase session_say_standing(const struct session *session);

#endif
