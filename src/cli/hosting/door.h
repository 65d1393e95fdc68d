/*
 * The door decides who may enter an arcade that `serve` runs, once sshd has accepted their key. Its
 * "terms" admit invited keys, keys that bring the entry code, or any key. A connection may outlive
 * the terms on which it came, so each visit is judged afresh.
 *
 * The code outlasts `serve`, so that the line in the friends' chat goes on working. A removed guest
 * knows the code, so it changes whenever a key leaves the list of friends. That list can be edited
 * by hand, so it is compared with a copy, under its lock, before any code is accepted.
 */
#ifndef CLI_HOSTING_DOOR_H
#define CLI_HOSTING_DOOR_H

#include "cli/hosting/entry_code.h"
#include "cli/hosting/ssh_folder.h"

enum door_kind { DOOR_INVITED, DOOR_CODE, DOOR_OPEN };

struct door {
    enum door_kind kind;
    struct entry_code code; /* Only DOOR_CODE uses the code, but the other kinds preserve it. */
};

/* The trial visit, which uses the arcade's own host key, is told this and nothing more. */
#define DOOR_TRIAL_PASSED "peekabaa answers, on a terminal"

/* Sets the terms, and makes a code if they need one and the arcade has none yet. */
bool door_open(const struct ssh_folder *ssh, enum door_kind kind);

/* Returns the terms on which the arcade is served, or was last served. */
struct door door_read(const struct ssh_folder *ssh);

/* Marks as removed each guest whose key has left the list, and changes the code if any has. */
void door_review(const struct ssh_folder *ssh);

/* Replaces the code, if the arcade has one. Failure sets errno. */
bool door_change_code(const struct ssh_folder *ssh);

/*
 * Marks the guest at `home` as removed. Unless `key` is empty, it also takes the key off the list
 * and changes the code. Failure sets errno.
 */
bool door_shut_out(const struct ssh_folder *ssh, const char *home, struct span key);

/*
 * Judges the guest for whom sshd started this process, and may ask them for the code. Returns NULL
 * to let them in, or else the last line to show them.
 */
const char *door_judge(const char *arcade, const char *id);

/* The host plays under this player ID, with no key. */
#define DOOR_HOST_ID "host"

#endif
