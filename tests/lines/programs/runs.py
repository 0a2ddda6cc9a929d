# The longest rising run of a list, and the sum of the list.
n = int(input())
a = list(map(int, input().split()))
best = run = total = 0
for i in range(n):
    if i > 0 and a[i] > a[i - 1]:
        run += 1
    else:
        run = 1
    best = max(best, run)  # 가장 긴 것
    total += a[i]
print(best, total)
