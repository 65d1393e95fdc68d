/* The other guests of an arcade, and what they are told of this one. */
#ifndef PLAY_COMPANY_H
#define PLAY_COMPANY_H

#include "play/session.h"
#include "store/news.h"
#include "store/presence.h"

/*
 * Cheap unless something has changed, so call it whenever anything may have. It also posts wins.
 * At home it does nothing.
 */
void company_tell(struct player *player, enum doing doing, const struct session *session,
                  bool in_view);

/* Those who have a nickname and are not private. Free the list's `guests`. */
struct presence_list company_list(const struct player *player);
bool company_find(const struct player *player, struct span nickname, struct presence *guest);

/* How many watch this guest; at home, 0. */
int company_audience(const struct player *player);

/* The last day's. */
struct news company_news(const struct player *player);
void company_post_win(const struct player *player, const struct deal *deal, uint32_t time_ms,
                      bool in_race);

#endif
