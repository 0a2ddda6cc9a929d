#include <stdio.h>
static int next(void) { int number = 0; return scanf("%d", &number) == 1 ? number : 0; }
// The mutations start here.
static int row[100];
static int column[100];

int main(void) {
    int size = next();
    int length = next();
    int fish = next();
    for (int i = 0; i < fish; i++) {
        row[i] = next();
        column[i] = next();
    }
    int best = 0;
    for (int height = 1; height < length / 2; height++) {
        int width = length / 2 - height;
        if (height >= size || width >= size) continue;
        for (int i = 0; i < fish; i++) {
            int top = row[i] + height <= size ? row[i] : size - height;
            int bottom = top + height;
            for (int j = 0; j < fish; j++) {
                int left = column[j] + width <= size ? column[j] : size - width;
                int right = left + width;
                if (row[j] < top || row[j] > bottom) continue;
                int caught = 0;
                for (int k = 0; k < fish; k++) {
                    if (row[k] < top || row[k] > bottom) continue;
                    if (column[k] >= left && column[k] <= right) caught += 1;
                }
                if (caught > best) best = caught;
            }
        }
    }
    printf("%d\n", best);
}
