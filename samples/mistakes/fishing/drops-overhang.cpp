// A wrong solution, on purpose: it drops a net that sticks out of the sea.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, l, m;
    cin >> n >> l >> m;
    vector<pair<int, int>> fish(m);
    for (auto& [r, c] : fish) cin >> r >> c;
    int best = 0;
    for (int h = 1, w = l / 2 - 1; w >= 1; h++, w--)
        for (auto above : fish)
            for (auto beside : fish) {
                int top = above.first, left = beside.second, caught = 0;
                if (top + h > n || left + w > n) continue;
                for (auto [r, c] : fish) caught += top <= r && r <= top + h && left <= c && c <= left + w;
                best = max(best, caught);
            }
    cout << best << endl;
}
