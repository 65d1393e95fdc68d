/* `serve` visits its own arcade with ssh, so that it says "open" only if someone can enter. */
#ifndef CLI_HOSTING_TRIAL_H
#define CLI_HOSTING_TRIAL_H

#include "cli/hosting/ssh_folder.h"
#include "cli/options.h"

#include <pwd.h>

/*
 * Returns whether the visit got in. sshd must have just been started, and must log to `line`. On
 * failure the fault names the cause and the cure.
 */
bool trial_visit(const struct ssh_folder *ssh, const struct options *options,
                 const struct passwd *account, int line, struct fault *fault);

#endif
