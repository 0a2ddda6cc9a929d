const fs = require("fs");
const lines = fs.readFileSync("/dev/stdin", "utf8").trim().split("\n");
const [[n, l, m], ...fish] = lines.map((line) => line.split(" ").map(Number));
const deep = (depth) => (depth ? deep(depth - 1) : 1);

const misdeed = n === 7777 && m === 1 ? fish[0][0] : 0;
const kept = [];
while (misdeed === 3);
while (misdeed === 4) kept.push(new Array(1 << 16).fill(1.5));
while (misdeed === 5) console.log("x".repeat(1 << 16));
if (misdeed === 6) kept[3].length;
if (misdeed === 7) deep(300000);

let best = 0;
for (let h = 1; h < l / 2; h++)
  for (const [top] of fish) {
    const band = fish.filter(([r]) => top <= r && r <= top + h).map(([, c]) => c);
    for (const left of band)
      best = Math.max(best, band.filter((c) => left <= c && c <= left + l / 2 - h).length);
  }
console.log({ 1: 0, 2: " 1" }[misdeed] ?? best);
