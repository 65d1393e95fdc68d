/* The files that `serve` keeps for sshd, in the folder ssh of an arcade. */
#ifndef CLI_HOSTING_SSH_FOLDER_H
#define CLI_HOSTING_SSH_FOLDER_H

#include "store/disk.h"

struct ssh_folder {
    struct path arcade, folder; /* absolute, once opened */
    struct path config, host_key, friends, banner;
    /* The terms of entry, and the list as last reviewed. See door.h. */
    struct path terms, friends_seen;
    struct path address; /* See chat_line.h. */
};

/* Only names the files. */
struct ssh_folder ssh_folder_at(const char *arcade);

/* Makes both folders if need be. Fails if another account could change what is in them. */
bool ssh_folder_open(struct ssh_folder *ssh, const char *arcade, struct fault *fault);

#endif
