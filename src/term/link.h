/*
 * How far the terminal lags behind what it has been sent. sshd takes output faster than a slow
 * link does, so a buffer with room says nothing. Instead the terminal is asked where its cursor
 * is, and each answer is a receipt for all that went before the question.
 */
#ifndef TERM_LINK_H
#define TERM_LINK_H

#include <stdbool.h>
#include <stdint.h>

enum {
    LINK_BUSY = 4,      /* receipts owed, at which the frames of an animation are dropped */
    LINK_JAMMED = 8,    /* and at which every frame waits */
    LINK_LOST_MS = 3000 /* of silence, after which they are taken for lost */
};

/* A zeroed one is ready. */
struct link {
    int answers; /* in a row, up to as many as earn trust; some terminals never give one */
    int owed;
    int64_t active_at; /* the last question or answer */
};

/* Until it keeps on answering, it gets one question at a time and is never waited for. */
bool link_is_trusted(const struct link *link);

bool link_may_ask(const struct link *link);
void link_note_question(struct link *link, int64_t now_ms);

/* False if nothing was asked: F3 with a modifier looks just like an answer. */
bool link_take_answer(struct link *link, int64_t now_ms);

/* When link_forget_lost() will next have something to forget; 0 for never. */
int64_t link_deadline(const struct link *link);
void link_forget_lost(struct link *link, int64_t now_ms);

#endif
