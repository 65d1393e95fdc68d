#!/bin/sh
# No modules include each other in a circle. A module is a header with the source of its name.
# The games' table is left out: it is how the shared engine calls a game without knowing it.
set -eu

grep -r '^#include ".*\.h"' src | sed 's|^src/\(.*\)\.[ch]:#include "\(.*\)\.h"|\1 \2|' |
    grep -v ' engine/kinds/kind$' | tsort >/dev/null
