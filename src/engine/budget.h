#ifndef ENGINE_BUDGET_H
#define ENGINE_BUDGET_H

/* How hard a search may try. Budgets count steps, so every machine gives the same answer. */
enum budget {
    BUDGET_PLAY, /* a player is waiting: about 100 ms and 8 MB */
    BUDGET_SOLVE /* about 10 s and 128 MB */
};

#endif
