goal, *a = map(int, input().split())
a.sort()
left, right, pairs = 0, len(a) - 1, 0
while left <= right:
    total = a[left] + a[right]
    if total == goal:
        pairs += 1
    if total > goal:
        right -= 1
    else:
        left += 1
print("pairs:", pairs)
