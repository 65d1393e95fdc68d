#include "cli/hosting/chat_line.h"

#include "cli/hosting/address.h"
#include "cli/hosting/door.h"

#include <pwd.h>
#include <string.h>
#include <sys/stat.h>

bool chat_line_store(const struct ssh_folder *ssh, int port, const char *listen)
{
    struct buffer text = {0};
    buffer_print(&text, "%d%s%s\n", port, listen ? " " : "", listen ? listen : "");
    const bool stored = disk_replace(ssh->address.text, buffer_span(&text), DISK_QUICK);
    buffer_free(&text);
    return stored;
}

/*
 * The account is the folder's owner, since nobody else can serve it. The name may need quotes, as a
 * Windows domain's accounts have backslashes and spaces.
 */
static struct phrase quoted_account(const struct ssh_folder *ssh)
{
    struct stat status;
    const struct passwd *owner =
        stat(ssh->folder.text, &status) == 0 ? getpwuid(status.st_uid) : NULL;
    const char *name = owner ? owner->pw_name : "ACCOUNT";
    return phrase(strpbrk(name, SHELL_SPECIALS) ? "'%s'" : "%s", name);
}

struct phrase chat_line(const struct ssh_folder *ssh)
{
    enum { MOST_BYTES = 1 << 10 };
    struct buffer text = {0};
    disk_read(ssh->address.text, MOST_BYTES, &text);
    struct lines lines = lines_of(buffer_span(&text));
    struct phrase line = {""};
    int port;
    if (lines_next(&lines) && span_int(span_word(&lines.rest), 1, UINT16_MAX, &port)) {
        const struct span word = span_word(&lines.rest);
        const struct phrase listen = phrase("%.*s", (int)word.length, word.start);
        const struct door door = door_read(ssh);
        const bool has_code = door.kind == DOOR_CODE;
        line =
            phrase("ssh %s-p %d %s@%s%s%s", has_code ? "-t " : "", port, quoted_account(ssh).text,
                   address_for_friends(listen.text[0] ? listen.text : NULL).text,
                   has_code ? " " : "", has_code ? door.code.text : "");
    }
    buffer_free(&text);
    return line;
}
