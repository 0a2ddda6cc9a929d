#include <stdio.h>
static int next(void) { int number = 0; return scanf("%d", &number) == 1 ? number : 0; }
// The mutations start here.
static int town[1000][1000];
static int hour[1000][1000];
static int queue[1000 * 1000];
static int count[4];
static const int down[4] = {-1, 1, 0, 0};
static const int right[4] = {0, 0, -1, 1};

int main(void) {
    int rows = next();
    int columns = next();
    int head = 0;
    int tail = 0;
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < columns; c++) {
            town[r][c] = next();
            if (town[r][c] > 0) queue[tail++] = r * columns + c;
        }
    while (head < tail) {
        int at = queue[head++];
        int r = at / columns;
        int c = at % columns;
        int virus = town[r][c];
        count[virus]++;
        if (virus == 3) continue;
        for (int k = 0; k < 4; k++) {
            int y = r + down[k];
            int x = c + right[k];
            if (y < 0 || y >= rows || x < 0 || x >= columns) continue;
            int now = hour[r][c] + 1;
            if (town[y][x] == 0) {
                town[y][x] = virus;
                hour[y][x] = now;
                queue[tail++] = y * columns + x;
            } else if (town[y][x] != virus && hour[y][x] == now) {
                town[y][x] = 3;
            }
        }
    }
    printf("%d %d %d\n", count[1], count[2], count[3]);
}
