/* The input chooses a fault. A comment gives that input and what monun says, with # for the line. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int dist[20001], grid[5][7];
char word[4];

static int descend(volatile int depth) {
    int below = depth < 0 ? 0 : descend(depth + 1); // 1: The call on line # overflows the stack
    return below ^ depth;
}

__attribute__((noinline)) static int tabulate(int at) { // 2: The stack overflows at line #
    char table[700000000];
    if (scanf("%9s", table + at) < 0) return 0;
    return table[at];
}

int main(void) {
    int k = 0, n = 0, *none = NULL, *heap = malloc(8);
    char local[3];
    if (scanf("%d", &k) != 1) return 1;
    if (k == 1) n = descend(0);
    if (k == 2) n = tabulate(k);
    if (k == 3) n = grid[0][0] + dist[19998 + k]; // 3: Line # uses dist[20001], but dist has room for 20,001, at indices 0 to 20000.
    if (k == 4) n = dist[grid[1][3 - k]]; // 4: Line # uses index -1 in grid[1][3 - k], but that dimension has room for 7
    if (k == 5) n = k * 1000000000; // 5: Line # overflows int: 5 * 1000000000 does not fit.
    if (k == 6) n = 7 % (k - 6); // 6: Line # divides by zero
    if (k == 7) n = *none; // 7: Line # uses a null pointer.
    if (k == 8) strcpy(word, &"a longer word"[k]); // 8: Line # writes past the end of word.
    if (k == 9) strcpy(local, &"a longer word"[k]); // 9: Line # writes past the end of local.
    if (k == 10) n = heap[k - 8]; // 10: Line # reads outside an array.
    if (k == 11) n = 1 << 3 * k; // 11: Line # shifts by 33 bits
    printf("%d\n", n);
    return 0;
}
