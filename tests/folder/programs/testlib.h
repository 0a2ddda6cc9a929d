// A small header in the manner of testlib.h: it defines all that it has.
#ifndef SMALL_TESTLIB
#define SMALL_TESTLIB
#include <stdio.h>

static int calls = 0;
const int START = 40;

static inline int count() { return ++calls; }

template <typename T>
static T twice(T value) {
    calls += 10;
    return value + value;
}

// As in testlib, the attribute is untrue, and harmless only because the function is inlined.
template <typename T>
__attribute__((const)) static inline T larger(const T &a, const T &b) {
    return a > b ? a : b;
}

class Dice {
    int seed;
    static int step;

public:
    Dice() : seed(START) {}
    ~Dice() { printf("%d calls }\n", calls); }
    int next() { return seed += step; }
    int peek() const;
} rnd;

int Dice::step = 2;

int Dice::peek() const {
#ifdef LOUD
    puts("peek");
#endif
    return larger(seed + count(), seed - 1);
}
#endif
