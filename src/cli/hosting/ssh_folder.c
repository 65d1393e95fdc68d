#include "cli/hosting/ssh_folder.h"

#include <errno.h>
#include <grp.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Many systems give each account a group of its own name, and let that group write by default. */
static bool is_own_group(gid_t id, uid_t owner)
{
    const struct group *group = getgrgid(id);
    const struct passwd *account = getpwuid(owner);
    if (!group || !account || strcmp(group->gr_name, account->pw_name) != 0)
        return false;
    bool alone = true;
    for (char *const *member = group->gr_mem; *member; member++)
        alone &= strcmp(*member, account->pw_name) == 0;
    for (setpwent(); alone && (account = getpwent());)
        alone = account->pw_gid != id || account->pw_uid == owner;
    endpwent();
    return alone;
}

static bool others_can_write(const struct stat *status)
{
    return status->st_mode & S_IWOTH ||
           (status->st_mode & S_IWGRP && !is_own_group(status->st_gid, status->st_uid));
}

/* Whoever can write in the folder, or swap a folder above it, can change what sshd runs. */
static bool check_private(const char *folder, struct fault *fault)
{
    const char *cure = "use a folder of your own, after chmod go-w";
    struct stat status;
    if (stat(folder, &status) != 0 || status.st_uid != geteuid() || others_can_write(&status))
        return fault_at(fault, 0, "others can write in this folder; %s", cure);
    for (struct path above = path_folder(folder); above.text[0]; above = path_folder(above.text))
        if (stat(above.text, &status) != 0 || (status.st_uid != geteuid() && status.st_uid != 0) ||
            (others_can_write(&status) && !(status.st_mode & S_ISVTX)))
            return fault_at(fault, 0, "others can write in '%s' above it; %s",
                            span_quote(span_of(strrchr(above.text, '/') + 1)).text, cure);
    return true;
}

static bool make_folder(const char *path, struct fault *fault)
{
    return mkdir(path, S_IRWXU) == 0 || errno == EEXIST ||
           fault_at(fault, 0, "%s", strerror(errno));
}

struct ssh_folder ssh_folder_at(const char *arcade)
{
    struct ssh_folder ssh = {.arcade = path_of(arcade)};
    ssh.folder = path_add(ssh.arcade.text, "/ssh");
    ssh.config = path_add(ssh.folder.text, "/sshd_config");
    ssh.host_key = path_add(ssh.folder.text, "/host_key");
    ssh.friends = path_add(ssh.folder.text, "/friends");
    ssh.banner = path_add(ssh.folder.text, "/banner");
    ssh.terms = path_add(ssh.folder.text, "/terms");
    ssh.friends_seen = path_add(ssh.folder.text, "/friends.seen");
    ssh.address = path_add(ssh.folder.text, "/address");
    return ssh;
}

bool ssh_folder_open(struct ssh_folder *ssh, const char *arcade, struct fault *fault)
{
    if (!make_folder(arcade, fault))
        return false;
    char *resolved = realpath(arcade, NULL);
    if (!resolved)
        return fault_at(fault, 0, "%s", strerror(errno));
    *ssh = ssh_folder_at(resolved);
    free(resolved);
    if (strpbrk(ssh->arcade.text, "\n\r"))
        return fault_at(fault, 0, "sshd cannot be told of a path with a line break in it");
    return check_private(ssh->arcade.text, fault) && make_folder(ssh->folder.text, fault) &&
           check_private(ssh->folder.text, fault);
}
