/*
 * Who may enter an arcade that `serve` runs. sshd lets a key as far as this, and a connection may
 * outlive the terms on which it came, so each visit is judged afresh.
 *
 * Whoever is removed knows the code, so a code lasts only until a key leaves the list. The list can
 * be edited by hand, so it is compared with a copy under its lock before any code is accepted.
 */
#ifndef CLI_HOSTING_DOOR_H
#define CLI_HOSTING_DOOR_H

#include "cli/hosting/ssh_folder.h"

enum door_kind { DOOR_INVITED, DOOR_CODE, DOOR_OPEN };

struct door {
    enum door_kind kind;
    char code[24];
};

/* What a visit with the arcade's own host key is told, and no more. */
#define DOOR_TRIAL_PASSED "peekabaa answers, on a terminal"

/* Sets the terms, with a new code if they take one. They last until door_close(). */
bool door_open(const struct ssh_folder *ssh, struct door *door);
void door_close(const struct ssh_folder *ssh);
struct door door_read(const struct ssh_folder *ssh);

/* Marks as removed each guest whose key has left the list, and changes the code if any has. */
void door_review(const struct ssh_folder *ssh);

/* Marks this guest as removed, takes any `key` off the list, and reviews. Failure sets errno. */
bool door_shut_out(const struct ssh_folder *ssh, const char *home, struct span key);

/* For a process that sshd has started. NULL to let it in, or else the one line for the guest. */
const char *door_judge(const char *arcade, const char *id);

/* Under which the host plays too, with no key. */
#define DOOR_HOST_ID "host"

#endif
