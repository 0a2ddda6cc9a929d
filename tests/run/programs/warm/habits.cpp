// Acts on the first word of its input. Its globals have names that the C library has too.
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>

std::string first() {
    std::string word;
    std::cin >> word;
    return word;
}

std::string habit = first();
int runs, pipe, link[3];
extern "C" int read() { return ++runs; }
extern "C" int close() { return ++runs; }

int deep(int depth) {
    volatile char frame[1000] = {};
    return depth ? deep(depth - 1) + frame[depth % 1000] : 0;
}

struct Last {
    ~Last() { std::printf("%d\n", ++runs + pipe + link[0]); }
} last;

int main(int count, char **) {
    std::cout << count << ' ';
    if (habit == "input") std::cout << std::cin.rdbuf();
    if (habit == "exit") std::exit(3);
    if (habit == "abort") std::abort();
    if (habit == "crash") *(volatile int *)nullptr = 1;
    if (habit == "deep") std::cout << deep(100000);
    if (habit == "hog") std::cout << std::vector<char>(300 << 20, 1).at(runs);
    for (volatile bool spins = habit == "hang"; spins;) {}
}
