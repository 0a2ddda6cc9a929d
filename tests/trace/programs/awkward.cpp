// Constructs that a trace must get through. It reads one number.
#include <bits/stdc++.h>
#define int long long
#define rep(i, n) for (int i = 0; i < (n); i++)
using namespace std;
struct Tree {
    int sums[16] = {};
    void add(int at, int value) { for (; at < 16; at += at & -at) sums[at] += value; }
    bool operator<(const Tree &other) const { return sums[1] < other.sums[1]; }
} tree;
template <class T> T twice(T x) { return x + x; }
pair<int, int> both(int x) { return {x, -x}; }
constexpr int square(int x) { return x * x; }
vector<int> edges[100001];
void fill_up(int a[], int n) { while (n--) a[n] = n; }
signed main() {
    int n, total = 0;
    cin >> n;
    int sized[n], *heap = new int[n];
    fill_up(sized, n);
    rep(i, n) heap[i] = i + 1;
    rep(i, n) { total += heap[i]; }
    delete[] heap;
    map<string, vector<bool>> named{{"</script><b>", {true, false}}};
    priority_queue<tuple<int, char, double>> heapq;
    heapq.emplace(square(2), 'x', 0.5);
    set<int> seen = {3, 1};
    bitset<4> bits(5);
    auto pointer = make_unique<int>(1);
    function<void(int)> down = [&](int k) { if (k) down(k - 1), total++; };
    down(2);
    edges[70000].push_back(twice(n));
    tree.add(3, both(n).second);
    switch (n) { case 3: total *= 2; break; default: total = 0; }
    do total--; while (total > 14);
    for (;;) if (total) goto done;
done:
    try { throw 1; } catch (signed n) { total += n; }
    cout << total << ' ' << sized[2] << endl;
}
