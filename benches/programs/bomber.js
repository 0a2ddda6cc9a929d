const [head, ...lines] = require("fs").readFileSync("/dev/stdin", "utf8").trim().split("\n");
const seconds = Number(head.split(" ")[2]);
let grid = lines.map((line) => [...line]);
if (seconds % 2 === 0) grid = grid.map((row) => row.fill("O"));
else if (seconds > 1)
  for (let turn = seconds % 4 === 3 ? 1 : 2; turn > 0; turn--) {
    const bomb = (r, c) => grid[r]?.[c] === "O";
    const hit = (r, c) => bomb(r, c) || bomb(r - 1, c) || bomb(r + 1, c) || bomb(r, c - 1) || bomb(r, c + 1);
    grid = grid.map((row, r) => row.map((_, c) => (hit(r, c) ? "." : "O")));
  }
console.log(grid.map((row) => row.join("")).join("\n"));
