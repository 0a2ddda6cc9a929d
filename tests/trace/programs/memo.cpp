#include <cstdio>
long long memo[91];
long long fib(int n) {
    if (n < 2) return n;
    long long &known = memo[n];
    if (known) return known;
    return known = fib(n - 1) + fib(n - 2);
}
int main() {
    int n;
    scanf("%d", &n);
    printf("%lld\n", fib(n));
}
