// The longest rising run of a list, and the sum of the list.
const [n, ...a] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number)
let best = 0, run = 0, sum = 0
for (let i = 0; i < n; i++) {
  if (i > 0 && a[i] > a[i - 1]) run++
  else run = 1
  best = Math.max(best, run) // 가장 긴 것
  sum += a[i]
}
console.log(`${best} ${sum}`)
