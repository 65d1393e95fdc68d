/* What `serve` tells sshd. A test holds it to the example that root would install. */
#ifndef CLI_HOSTING_SSHD_CONFIG_H
#define CLI_HOSTING_SSHD_CONFIG_H

#include "cli/hosting/ssh_folder.h"

struct ssh_terms {
    const char *sshd, *program, *account;
    bool is_open; /* to any key, as far as the door */
};

/* Also writes the other files that it names. The host key must have been made. */
bool sshd_config_write(const struct ssh_folder *ssh, struct ssh_terms terms);

#endif
