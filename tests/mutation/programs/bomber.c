#include <stdio.h>
static int next(void) { int number = 0; return scanf("%d", &number) == 1 ? number : 0; }
static int bomb(void) { char cell = 0; return scanf(" %c", &cell) == 1 && cell == 'O'; }
// The mutations start here.
static int due[200][200];
static int going[200 * 200];
static const int down[4] = {-1, 1, 0, 0};
static const int right[4] = {0, 0, -1, 1};

int main(void) {
    int rows = next();
    int columns = next();
    int seconds = next();
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < columns; c++) due[r][c] = bomb() ? 3 : 0;
    for (int now = 2; now <= seconds; now++) {
        int found = 0;
        for (int r = 0; r < rows; r++)
            for (int c = 0; c < columns; c++) {
                if (now % 2 == 0 && due[r][c] == 0) due[r][c] = now + 3;
                if (due[r][c] == now) going[found++] = r * columns + c;
            }
        for (int i = 0; i < found; i++) {
            int r = going[i] / columns;
            int c = going[i] % columns;
            due[r][c] = 0;
            for (int k = 0; k < 4; k++) {
                int y = r + down[k];
                int x = c + right[k];
                if (y >= 0 && y < rows && x >= 0 && x < columns) due[y][x] = 0;
            }
        }
    }
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < columns; c++) putchar(due[r][c] > 0 ? 'O' : '.');
        putchar('\n');
    }
}
