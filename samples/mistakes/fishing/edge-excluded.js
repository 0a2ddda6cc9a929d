// A wrong solution, on purpose: it misses the fish on the net's far edges.
const [[, length], ...fish] = require("fs")
  .readFileSync(0, "utf8")
  .trim()
  .split("\n")
  .map((line) => line.split(" ").map(Number));

let best = 0;
for (let height = 1; height < length / 2; height++) {
  const width = length / 2 - height;
  for (const [top] of fish) {
    const band = fish.filter(([r]) => top <= r && r < top + height);
    for (const [, left] of band) {
      best = Math.max(best, band.filter(([, c]) => left <= c && c < left + width).length);
    }
  }
}
console.log(best);
