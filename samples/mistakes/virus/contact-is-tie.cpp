// A wrong solution, on purpose: it makes a 3 wherever 1 meets 2.
#include <cstdio>
#include <queue>
#include <utility>
using namespace std;

int town[1000][1000], total[4];
const int dr[4] = {-1, 0, 1, 0}, dc[4] = {0, 1, 0, -1};

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    queue<pair<int, int>> q;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) {
            scanf("%d", &town[r][c]);
            if (town[r][c] > 0) q.push({r, c});
        }
    for (; !q.empty(); q.pop()) {
        auto [r, c] = q.front();
        if (town[r][c] == 3) continue;
        for (int d = 0; d < 4; d++) {
            int nr = r + dr[d], nc = c + dc[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
            if (town[nr][nc] == 0) {
                town[nr][nc] = town[r][c];
                q.push({nr, nc});
            } else if (town[nr][nc] + town[r][c] == 3) {
                town[nr][nc] = 3;
            }
        }
    }
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++)
            if (town[r][c] > 0) total[town[r][c]]++;
    printf("%d %d %d\n", total[1], total[2], total[3]);
}
