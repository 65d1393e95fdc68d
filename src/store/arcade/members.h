/*
 * A member is a player who has come to an arcade. Each has a folder there, called their home, which
 * is locked by the process of their visit.
 */
#ifndef STORE_ARCADE_MEMBERS_H
#define STORE_ARCADE_MEMBERS_H

#include "store/disk.h"

#include <sys/types.h>

/* Returns the home for an ID. No two IDs share one, and dots and slashes in an ID are escaped. */
struct path member_home(const char *arcade, const char *id);

/*
 * Returns the key by which shared files know the player: the part of `home` below the arcade's
 * folder. The result points into `home`.
 */
const char *member_key(const char *arcade, const char *home);

/* Returns whether the player has ever come. */
bool member_exists(const char *home);

/*
 * Returns the process of the member's visit, or 0. Never call it on a home that this process holds,
 * because that would release the lock.
 */
pid_t member_visitor(const char *home);

/* Ends any visit with `signal`, or else by force, and locks the home until this process ends. */
bool member_take_home(const char *home, int signal);

/* Returns the path of a file that exists while the member is shut out. */
struct path member_removal(const char *home);

/* Shutting out makes the removal file and hides the nickname. Letting back undoes both. */
bool member_shut_out(const char *arcade, const char *home);
bool member_let_back(const char *arcade, const char *home);

/* Tells the guests in the first `seats` seats to save and go. */
void members_dismiss_all(const char *arcade, int seats);

/*
 * Returns the path of a file that exists if the player was private when last here, however that was
 * set.
 */
struct path member_privacy(const char *home);

#endif
