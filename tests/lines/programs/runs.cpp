// The longest rising run of a list, and the sum of the list.
#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n, best = 0, run = 0;
    long long sum = 0;
    cin >> n;
    vector<int> a(n);
    for (int &x : a) cin >> x;
    auto rises = [&](int i) { return i > 0 && a[i] > a[i - 1]; };
    for (int i = 0; i < n; i++) {
        run = rises(i) ? run + 1 : 1;
        best = max(best, run); // 가장 긴 것
        sum += a[i];
    }
    cout << best << ' ' << sum << "\n";
}
