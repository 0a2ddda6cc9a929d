#include <bits/stdc++.h>
using namespace std;
struct Cell { int c, r; Cell(int row, int column) : c(column), r(row) {} };
int dist[1001][1001];
const int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<string> maze(n);
    for (auto &row : maze) cin >> row;
    queue<Cell> q;
    q.push(Cell(0, 0));
    dist[0][0] = 1;
    while (!q.empty()) {
        auto [c, r] = q.front();
        q.pop();
        for (int d = 0; d < 4; d++) {
            int nr = r + dr[d], nc = c + dc[d];
            if (nr < 0 || nc < 0 || nr >= n || nc >= m) continue;
            if (maze[nr][nc] == '1' && !dist[nr][nc]) {
                dist[nr][nc] = dist[r][c] + 1;
                maze[nr][nc] = '.';
                q.push(Cell(nr, nc));
            }
        }
    }
    cout << dist[n - 1][m - 1] << '\n';
}
