/* A visit by the host's own ssh, so that `serve` says "open" only if someone can enter. */
#ifndef CLI_HOSTING_TRIAL_H
#define CLI_HOSTING_TRIAL_H

#include "cli/hosting/ssh_folder.h"
#include "cli/options.h"

#include <pwd.h>

/* sshd has just been started, and logs to `line`. The fault names the cause and the cure. */
bool trial_visit(const struct ssh_folder *ssh, const struct options *options,
                 const struct passwd *account, int line, struct fault *fault);

#endif
