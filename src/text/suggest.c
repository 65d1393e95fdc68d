#include "text/suggest.h"

#include <string.h>

enum { LONGEST = 24 };

/* Edit distance, in which swapping two neighbours counts as one slip. */
static int slips_between(struct span typed, const char *word)
{
    const int typed_length = (int)typed.length;
    const int word_length = (int)strlen(word);
    int slips[LONGEST + 1][LONGEST + 1] = {{0}};
    for (int i = 0; i <= typed_length; i++) {
        for (int j = 0; j <= word_length; j++) {
            if (i == 0 || j == 0) {
                slips[i][j] = i + j;
                continue;
            }
            const int letter = ascii_lower(typed.start[i - 1]);
            slips[i][j] = smaller(smaller(slips[i - 1][j], slips[i][j - 1]) + 1,
                                  slips[i - 1][j - 1] + (letter != word[j - 1]));
            if (i > 1 && j > 1 && letter == word[j - 2] &&
                ascii_lower(typed.start[i - 2]) == word[j - 1])
                slips[i][j] = smaller(slips[i][j], slips[i - 2][j - 2] + 1);
        }
    }
    return slips[typed_length][word_length];
}

const char *suggest(struct span typed, const char *const words[], int count)
{
    const char *best = NULL;
    int fewest = typed.length > 4 ? 3 : 2;
    for (int i = 0; i < count && typed.length <= LONGEST; i++) {
        const bool begins_it = typed.length >= 3 && typed.length < strlen(words[i]) &&
                               strncmp(words[i], typed.start, typed.length) == 0;
        const int slips = begins_it ? 1 : slips_between(typed, words[i]);
        if (slips < fewest) {
            best = words[i];
            fewest = slips;
        }
    }
    return best;
}
