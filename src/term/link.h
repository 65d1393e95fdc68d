/*
 * A link measures how far the terminal lags behind what it has been sent. sshd takes output faster
 * than a slow connection does, so a buffer with room says nothing. Instead the terminal is asked
 * where its cursor is, and each answer is a receipt for all that went before the question.
 */
#ifndef TERM_LINK_H
#define TERM_LINK_H

#include <stdbool.h>
#include <stdint.h>

enum {
    LINK_BUSY = 4,      /* With this many receipts owed, the frames of an animation are dropped. */
    LINK_JAMMED = 8,    /* With this many receipts owed, every frame waits. */
    LINK_LOST_MS = 3000 /* After this much silence, the receipts owed are taken for lost. */
};

/* A zeroed link is ready for use. */
struct link {
    int answers; /* Answers in a row are counted until they earn trust. Some terminals give none. */
    int owed;
    int64_t active_at; /* The last question or answer came at this time. */
};

/*
 * A terminal is trusted once it keeps answering. Until then it gets one question at a time, and no
 * frame waits for it.
 */
bool link_is_trusted(const struct link *link);

bool link_may_ask(const struct link *link);
void link_note_question(struct link *link, int64_t now_ms);

/* Returns false if nothing was asked, since F3 with a modifier looks just like an answer. */
bool link_take_answer(struct link *link, int64_t now_ms);

/* Returns when link_forget_lost() will next have something to forget, or 0 for never. */
int64_t link_deadline(const struct link *link);
void link_forget_lost(struct link *link, int64_t now_ms);

#endif
