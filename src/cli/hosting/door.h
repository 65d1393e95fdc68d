/*
 * Who may enter an arcade that `serve` runs. sshd lets a key as far as this, and a connection may
 * outlive the terms on which it came, so each visit is judged afresh.
 *
 * The code outlasts `serve`, so that the line in the friends' chat goes on working. Whoever is
 * removed knows it, so it changes when a key leaves the list. The list can be edited by hand, so it
 * is compared with a copy under its lock before any code is accepted.
 */
#ifndef CLI_HOSTING_DOOR_H
#define CLI_HOSTING_DOOR_H

#include "cli/hosting/entry_code.h"
#include "cli/hosting/ssh_folder.h"

enum door_kind { DOOR_INVITED, DOOR_CODE, DOOR_OPEN };

struct door {
    enum door_kind kind;
    struct entry_code code; /* Other kinds keep it for the next time that it is used. */
};

/* What a visit with the arcade's own host key is told, and no more. */
#define DOOR_TRIAL_PASSED "peekabaa answers, on a terminal"

/* Sets the terms, and makes a code if they need one and the arcade has none yet. */
bool door_open(const struct ssh_folder *ssh, enum door_kind kind);

/* The terms on which the arcade is served, or was last served. */
struct door door_read(const struct ssh_folder *ssh);

/* Marks as removed each guest whose key has left the list, and changes the code if any has. */
void door_review(const struct ssh_folder *ssh);

/* Replaces the code, if the arcade has one. Failure sets errno. */
bool door_change_code(const struct ssh_folder *ssh);

/* Marks this guest as removed, takes any `key` off the list, and changes the code. Sets errno. */
bool door_shut_out(const struct ssh_folder *ssh, const char *home, struct span key);

/*
 * For a process that sshd has started. It may ask the guest for the code. Returns NULL to let them
 * in, or else the last line to show them.
 */
const char *door_judge(const char *arcade, const char *id);

/* Under which the host plays too, with no key. */
#define DOOR_HOST_ID "host"

#endif
