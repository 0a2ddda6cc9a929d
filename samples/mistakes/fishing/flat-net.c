/* A wrong solution, on purpose: it lets a side of the net be 0. */
#include <stdio.h>

int main(void) {
    int n, l, m, row[100], column[100], best = 0;
    scanf("%d %d %d", &n, &l, &m);
    for (int i = 0; i < m; i++) scanf("%d %d", &row[i], &column[i]);
    for (int h = 0; h <= l / 2; h++)
        for (int a = 0; a < m; a++)
            for (int b = 0; b < m; b++) {
                int caught = 0;
                for (int i = 0; i < m; i++)
                    caught += row[i] >= row[a] && row[i] <= row[a] + h && column[i] >= column[b] &&
                              column[i] <= column[b] + l / 2 - h;
                if (caught > best) best = caught;
            }
    printf("%d\n", best);
    return 0;
}
