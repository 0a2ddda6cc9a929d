/* The longest rising run of a list, and the sum of the list. */
#include <stdio.h>
#define MOST 100

int a[MOST];

int larger(int x, int y) { return x > y ? x : y; }

int main(void) {
    int n, i, best = 0, run = 0;
    long long sum = 0;
    scanf("%d", &n);
    for (i = 0; i < n; i++) scanf("%d", &a[i]);
    for (i = 0; i < n; i++) {
        if (i > 0 && a[i] > a[i - 1]) run++;
        else run = 1;
        best = larger(best, run); // 가장 긴 것
        sum += a[i];
    }
    printf("%d %lld\n", best, sum);
    return 0;
}
