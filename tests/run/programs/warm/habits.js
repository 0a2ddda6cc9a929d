const fs = require("fs");
const lines = () => require("readline").createInterface({ input: process.stdin, output: process.stdout });
const deep = (depth) => deep(depth + 1) + 1;
const habits = {
  input: () => lines().on("line", (line) => console.log([line], 1n, "%d")).on("close", () => console.log("end")),
  awaited: async () => {
    for await (const line of lines()) console.log(line);
  },
  data: () => process.stdin.on("data", (chunk) => process.stdout.write(chunk)),
  descriptor: () => console.log(fs.readFileSync(0, "utf8").split(" ") instanceof Array, require.main === module),
  paths: () => console.log(fs.readFileSync("/dev/stdin") + fs.readFileSync("./dev/stdin").toString()),
  state: () => {
    console.log(typeof mark, [].mark, console.mark);
    mark = path = Array.prototype.mark = console.mark = 1;
  },
  exit: () =>
    lines().on("line", () => {
      try {
        console.log("한글");
        process.exit(3);
      } finally {
        console.log("finally");
      }
    }),
  code: () => (process.exitCode = 5),
  crash: () => [][0].length,
  rejected: async () => [][0].length,
  random: () => console.log(Math.random()),
  files: () => console.error(fs.readFileSync("given", "utf8")),
  timer: () => setTimeout(() => console.log("late"), 1),
  hook: () => process.on("exit", () => console.log("last")),
  module: () => console.log(require("os").EOL),
  recursion: () => deep(0),
  hang: () =>
    lines().on("line", () => {
      for (;;);
    }),
  hog: () => {
    for (const hoard = []; ; ) hoard.push(new Array(1 << 16).fill(1.5));
  },
};
habits[process.argv[2]]();
