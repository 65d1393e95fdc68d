/* The files that `serve` keeps for sshd, in the folder ssh of an arcade. */
#ifndef CLI_HOSTING_CONFIG_H
#define CLI_HOSTING_CONFIG_H

#include "store/disk.h"

struct ssh_folder {
    struct path arcade, folder; /* absolute */
    struct path config, host_key, friends, banner;
};

/* Makes both folders if need be. Fails if another account could change what is in them. */
bool ssh_folder_open(struct ssh_folder *ssh, const char *arcade, struct fault *fault);

struct ssh_terms {
    const char *program, *account;
    bool is_open; /* to any key */
};

/* From the example that root would install, so that guests are confined alike by both. */
bool ssh_folder_write_config(const struct ssh_folder *ssh, struct ssh_terms terms);

#endif
