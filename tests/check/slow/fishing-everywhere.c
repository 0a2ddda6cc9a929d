// Right, but it casts every net at every place in the sea.
#include <stdio.h>

int main(void) {
    int n, l, m, row[100], column[100], best = 0;
    scanf("%d %d %d", &n, &l, &m);
    for (int i = 0; i < m; i++) scanf("%d %d", &row[i], &column[i]);
    for (int h = 1, w = l / 2 - 1; w >= 1; h++, w--)
        for (int top = 1; top + h <= n; top++) {
            int band[100], inside = 0;
            for (int i = 0; i < m; i++)
                if (row[i] >= top && row[i] <= top + h) band[inside++] = column[i];
            for (int left = 1; left + w <= n; left++) {
                int caught = 0;
                for (int i = 0; i < inside; i++) caught += band[i] >= left && band[i] <= left + w;
                if (caught > best) best = caught;
            }
        }
    printf("%d\n", best);
}
