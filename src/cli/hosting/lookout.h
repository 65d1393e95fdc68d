/* While `serve` runs, the lookout prints a line for each arrival, departure, refusal and race. */
#ifndef CLI_HOSTING_LOOKOUT_H
#define CLI_HOSTING_LOOKOUT_H

#include "cli/hosting/ssh_folder.h"
#include "text/text.h"

#include <sys/types.h>

/* An arriving guest sends the host this word, then their process ID and their key in the arcade. */
#define LOOKOUT_ARRIVAL "arrived "

/*
 * Begin with only `ssh` and `line` set, and end with lookout_free(). `line` reads the pipe to which
 * sshd and the guests write.
 */
struct lookout {
    const struct ssh_folder *ssh;
    int line;
    struct buffer unread;
    struct visit {
        pid_t process;
        struct phrase key;
        bool is_dismissed;
    } * visits;
    size_t visit_count, visit_capacity;
};

/* Waits a moment, prints the news, and ends the visit of any guest who is marked as removed. */
void lookout_watch(struct lookout *lookout);
void lookout_free(struct lookout *lookout);

#endif
