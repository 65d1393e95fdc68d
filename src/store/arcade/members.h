/* A guest's own folder in an arcade, and the visit that holds it. */
#ifndef STORE_ARCADE_MEMBERS_H
#define STORE_ARCADE_MEMBERS_H

#include "store/disk.h"

#include <sys/types.h>

/* No two IDs share a folder, and none holds a dot or a slash of its own. */
struct path member_home(const char *arcade, const char *id);

/* That folder from the arcade's: what the shared files know the player by. */
const char *member_key(const char *arcade, const char *home);

/* Whether they have ever come. */
bool member_exists(const char *home);

/* The process of their visit, or 0. Never ask it of one's own, which would end the hold. */
pid_t member_visitor(const char *home);

/* Ends any visit with this signal, or failing that by force, and holds the folder for good. */
bool member_take_home(const char *home, int signal);

/* A file that is there while they are shut out. */
struct path member_removal(const char *home);

/* The first makes that file and hides their nickname. The second undoes both. */
bool member_shut_out(const char *arcade, const char *home);
bool member_let_back(const char *arcade, const char *home);

/* Has every guest in the first so many seats save and go. */
void members_dismiss_all(const char *arcade, int seats);

/* A file that is there if the player was private when last here, by whichever kind of setting. */
struct path member_privacy(const char *home);

#endif
