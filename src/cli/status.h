/* How the program ends. */
#ifndef CLI_STATUS_H
#define CLI_STATUS_H

#include "engine/lines.h"

enum status { STATUS_FINE, STATUS_NEGATIVE, STATUS_BAD_INPUT, STATUS_NO_VERDICT };

/* Each prints one line on standard error, free of control codes, and returns STATUS_BAD_INPUT. */
enum status complain(const char *cause);
enum status complain_of_file(const char *name, const struct fault *fault);

#endif
