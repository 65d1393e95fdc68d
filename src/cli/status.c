#include "cli/status.h"

#include "text/text.h"

#include <stdio.h>

enum status complain(const char *cause)
{
    fprintf(stderr, "peekabaa: %s\n", phrase("%s", cause).text);
    return STATUS_BAD_INPUT;
}

enum status complain_of_file(const char *name, const struct fault *fault)
{
    /* However long the name, the cause must not be crowded out. */
    const struct phrase shown = phrase("%.200s", name);
    if (fault->line == 0)
        return complain(phrase("%s: %s", shown.text, fault->cause).text);
    return complain(phrase("%s: line %d: %s", shown.text, fault->line, fault->cause).text);
}

void print_warning(const char *warning)
{
    fprintf(stderr, "peekabaa: %s\n", phrase("warning: %s", warning).text);
}

enum status announce(const char *verdict, enum status status)
{
    puts(verdict);
    return status;
}

enum status refuse_input(struct fault *fault, const char *cause)
{
    fault_at(fault, 0, "%s", cause);
    return STATUS_BAD_INPUT;
}
