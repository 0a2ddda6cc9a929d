/* The input chooses a fault. A comment gives that input and what monun says, with # for the line. */
#include <algorithm>
#include <cstdio>
#include <numeric>
#include <queue>
#include <string>
#include <vector>

int dist[9];

int sign(int n) { // 1: The function on line # ends without returning a value.
    if (n > 5) return 1;
}

int main() {
    int k = 0, n = 0;
    std::vector<int> v = {2147483647, 5, 7};
    std::queue<int> q;
    std::string s = "ab";
    if (std::scanf("%d", &k) != 1) return 1;
    if (k == 1) n = sign(k);
    if (k == 2) n = v[k + 1]; // 2: Line # uses index 3 of an array or a vector that has room for 3
    if (k == 3) n = q.front(); // 3: Line # calls front() on an empty queue.
    if (k == 4) n = s[k]; // 4: Line # uses an index that its string does not have.
    if (k == 5) n = std::accumulate(v.begin(), v.end(), 0); // 5: Line # overflows int: 2147483647 + 5
    if (k == 6) n = v.at(k); // 6: Line # throws std::out_of_range
    if (k == 7) n = *std::find(v.begin(), v.end(), 0); // 7: Line # uses an iterator that points at no element
    if (k == 8) std::sort(v.begin(), v.end(), std::less_equal<int>()); // 8: Line # orders by a comparison that is true for equal values.
    if (k == 9) n = dist[0] + dist[k]; // 9: Line # uses dist[9]
    if (k == 10) n = std::binary_search(v.begin(), v.end(), 6); // 10: Line # does a binary search in a range that is not sorted.
    std::printf("%d\n", n);
}
