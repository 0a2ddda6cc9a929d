#include <stdio.h>
static int next(void) { int number = 0; return scanf("%d", &number) == 1 ? number : 0; }
static int bomb(void) { char cell = 0; return scanf(" %c", &cell) == 1 && cell == 'O'; }
// The mutations start here.
static _Bool field[3][200][200];

int main(void) {
    int rows = next();
    int columns = next();
    int seconds = next();
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < columns; c++) field[0][r][c] = bomb();
    for (int turn = 0; turn < 2; turn++)
        for (int r = 0; r < rows; r++)
            for (int c = 0; c < columns; c++) {
                _Bool hit = field[turn][r][c];
                if (r > 0 && field[turn][r - 1][c]) hit = 1;
                if (c > 0 && field[turn][r][c - 1]) hit = 1;
                if (r + 1 < rows && field[turn][r + 1][c]) hit = 1;
                if (c + 1 < columns && field[turn][r][c + 1]) hit = 1;
                field[turn + 1][r][c] = !hit;
            }
    int shown = seconds == 1 ? 0 : seconds % 4 == 3 ? 1 : 2;
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < columns; c++)
            putchar(seconds % 2 == 0 || field[shown][r][c] ? 'O' : '.');
        putchar('\n');
    }
}
