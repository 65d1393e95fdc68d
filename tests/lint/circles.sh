#!/bin/sh
# No modules include each other in a circle. A module is a header with the source of its name.
# The games' table is left out: it is how the shared engine calls a game without knowing it.
set -eu

grep -r '^#include ".*\.h"' src | sed 's|^src/\(.*\)\.[ch]:#include "\(.*\)\.h"|\1 \2|' |
    grep -v ' engine/kinds/kind$' | tsort >/dev/null

# Nor do the folders under src, so each layer can be read knowing only those below it.
grep -r '^#include ".*/.*\.h"' src/*/ | sed 's|^src/\([a-z]*\)/.*:#include "\([a-z]*\)/.*|\1 \2|' |
    tsort >/dev/null
