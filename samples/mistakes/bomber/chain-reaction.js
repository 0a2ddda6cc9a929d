// A wrong solution, on purpose: a blast sets off the bombs that it catches.
const [head, ...lines] = require("fs").readFileSync("/dev/stdin", "utf8").trim().split("\n");
const seconds = Number(head.split(" ")[2]);
let due = lines.map((line) => [...line].map((cell) => (cell === "O" ? 3 : 0)));

function explode(r, c) {
  if (!due[r] || !due[r][c]) return;
  due[r][c] = 0;
  explode(r - 1, c);
  explode(r + 1, c);
  explode(r, c - 1);
  explode(r, c + 1);
}

for (let now = 2; now <= seconds; now++) {
  if (now % 2 === 0) due = due.map((row) => row.map((cell) => cell || now + 3));
  else due.forEach((row, r) => row.forEach((cell, c) => cell === now && explode(r, c)));
}
console.log(due.map((row) => row.map((cell) => (cell ? "O" : ".")).join("")).join("\n"));
