// The part of <bits/stdc++.h> that nearly all programs keep to, which compiles in half the time.
// It takes that header's guard, so the source's own `#include` adds nothing.
#ifndef MONUN_STANDARD
#define MONUN_STANDARD
#include <algorithm>
#include <array>
#include <cassert>
#include <cctype>
#include <cfloat>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <functional>
#include <iostream>
#include <map>
#include <numeric>
#include <queue>
#include <set>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <vector>
#include <monun/extensions.h>
#endif
