/*
 * Who may enter an arcade that `serve` runs. sshd lets a key as far as this, and a connection may
 * outlive the terms on which it came, so each visit is judged afresh.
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

/* Sets the terms, with a new code if they take one. */
bool door_set(const struct ssh_folder *ssh, struct door *door);
struct door door_read(const struct ssh_folder *ssh);

/* For a process that sshd has started. NULL to let it in, or else the one line for the guest. */
const char *door_judge(const char *arcade, const char *id);

/* Under which the host plays too, with no key. */
#define DOOR_HOST_ID "host"

#endif
