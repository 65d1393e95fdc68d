/* `serve` keeps its files for sshd in the folder `ssh` of an arcade. */
#ifndef CLI_HOSTING_SSH_FOLDER_H
#define CLI_HOSTING_SSH_FOLDER_H

#include "store/disk.h"

struct ssh_folder {
    struct path arcade, folder; /* ssh_folder_open() makes the paths absolute. */
    struct path config, host_key, friends, banner;
    /* These files hold the terms of entry, and the list of friends as last reviewed. See door.h. */
    struct path terms, friends_seen;
    struct path address; /* chat_line_store() records the port and the address here. */
};

/* Returns the paths of the files, without touching the disk. */
struct ssh_folder ssh_folder_at(const char *arcade);

/*
 * Makes the arcade's folder and its `ssh` folder if need be. Fails if another account could change
 * what is in them.
 */
bool ssh_folder_open(struct ssh_folder *ssh, const char *arcade, struct fault *fault);

#endif
