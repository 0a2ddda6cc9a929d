#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int n, l, m, r[100], c[100];
char *volatile kept;
char line[1 << 16];

int deep(int depth) {
    volatile char frame[256];
    frame[0] = 0;
    return depth ? deep(depth - 1) + frame[0] : 1;
}

int main(void) {
    scanf("%d %d %d", &n, &l, &m);
    for (int i = 0; i < m; i++) scanf("%d %d", r + i, c + i);
    switch (n == 7777 && m == 1 ? r[0] : 0) {
    case 1: puts("0"); return 0;
    case 2: puts(" 1"); return 0;
    case 3: for (;;) kept = 0;
    case 4: for (;;) kept = memset(malloc(1 << 20), 1, 1 << 20);
    case 5: for (;;) fwrite(line, 1, sizeof line, stdout);
    case 6: *kept = 1; return 0;
    case 7: printf("%d\n", deep(100000)); return 0;
    }
    int best = 0;
    for (int h = 1; h < l / 2; h++)
        for (int a = 0; a < m; a++) {
            int band[100], size = 0;
            for (int i = 0; i < m; i++)
                if (r[a] <= r[i] && r[i] <= r[a] + h) band[size++] = c[i];
            for (int b = 0; b < size; b++) {
                int count = 0;
                for (int i = 0; i < size; i++) count += band[b] <= band[i] && band[i] <= band[b] + l / 2 - h;
                if (count > best) best = count;
            }
        }
    printf("%d\n", best);
}
