/*
 * `serve` writes its own configuration for sshd. A test checks it against the example in
 * src/install/, which root would install.
 */
#ifndef CLI_HOSTING_SSHD_CONFIG_H
#define CLI_HOSTING_SSHD_CONFIG_H

#include "cli/hosting/ssh_folder.h"

struct sshd_settings {
    const char *sshd, *program, *account;
    bool is_open; /* sshd accepts any key, and leaves the decision to the door. */
};

/* Writes the configuration and the other files that it names. The host key must already exist. */
bool sshd_config_write(const struct ssh_folder *ssh, struct sshd_settings terms);

#endif
