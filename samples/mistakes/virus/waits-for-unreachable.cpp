// A wrong solution, on purpose: it goes on until no clean cell is left.
#include <iostream>
#include <map>
#include <vector>

int main() {
    int n, m, clean = 0, total[4] = {0, 1, 1, 0};
    std::cin >> n >> m;
    int width = m + 2;
    std::vector<int> town((n + 2) * width, -1), front;
    for (int r = 1; r <= n; r++)
        for (int at = r * width + 1; at <= r * width + m; at++) {
            std::cin >> town[at];
            if (town[at] == 0) clean++;
            if (town[at] > 0) front.push_back(at);
        }
    for (volatile unsigned hour = 0; clean > 0; hour = hour + 1) {
        std::map<int, int> reached;
        for (int at : front)
            for (int next : {at - width, at + width, at - 1, at + 1})
                if (town[next] == 0) reached[next] |= town[at];
        front.clear();
        for (auto [at, virus] : reached) {
            town[at] = virus;
            total[virus]++;
            clean--;
            if (virus != 3) front.push_back(at);
        }
    }
    std::cout << total[1] << ' ' << total[2] << ' ' << total[3] << '\n';
}
