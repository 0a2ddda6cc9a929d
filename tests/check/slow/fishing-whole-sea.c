// Right, but it keeps a running sum for every crossing of the sea.
#include <stdio.h>
static int sum[10001][10001];

int main(void) {
    int n, l, m, row[100], column[100], best = 0;
    scanf("%d %d %d", &n, &l, &m);
    for (int i = 0; i < m; i++) scanf("%d %d", &row[i], &column[i]), sum[row[i]][column[i]] = 1;
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++) sum[r][c] += sum[r - 1][c] + sum[r][c - 1] - sum[r - 1][c - 1];
    for (int h = 1, w = l / 2 - 1; w >= 1; h++, w--)
        for (int i = 0; i < m * m; i++) {
            int top = row[i / m] - 1, left = column[i % m] - 1;
            int bottom = top + h < n ? top + h + 1 : n, right = left + w < n ? left + w + 1 : n;
            int caught = sum[bottom][right] - sum[top][right] - sum[bottom][left] + sum[top][left];
            if (caught > best) best = caught;
        }
    printf("%d\n", best);
}
