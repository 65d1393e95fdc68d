/* These are the program's exit statuses, and the messages that go with them. */
#ifndef CLI_STATUS_H
#define CLI_STATUS_H

#include "engine/lines.h"

enum status { STATUS_FINE, STATUS_NEGATIVE, STATUS_BAD_INPUT, STATUS_NO_VERDICT, STATUS_NO_MEMORY };

/*
 * complain() and complain_of_file() print one line on standard error, free of control codes, and
 * return STATUS_BAD_INPUT.
 */
enum status complain(const char *cause);
enum status complain_of_file(const char *name, const struct fault *fault);

/* Prints one line on standard error, about something that does not stop the command. */
void print_warning(const char *warning);

/* Prints the verdict, and returns `status`. */
enum status announce(const char *verdict, enum status status);

/* Fills in a fault that blames no line, and returns STATUS_BAD_INPUT. */
enum status refuse_input(struct fault *fault, const char *cause);

#endif
