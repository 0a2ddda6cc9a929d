// A wrong solution, on purpose: it answers every odd second from 3 on as second 3.
package main

import (
	"bufio"
	"bytes"
	"fmt"
	"os"
)

func main() {
	in := bufio.NewReader(os.Stdin)
	var rows, columns, seconds int
	fmt.Fscan(in, &rows, &columns, &seconds)
	grid := make([]string, rows)
	for r := range grid {
		fmt.Fscan(in, &grid[r])
	}
	bomb := func(r, c int) bool {
		return r >= 0 && r < rows && c >= 0 && c < columns && grid[r][c] == 'O'
	}
	for r, row := range grid {
		if seconds == 1 {
			fmt.Println(row)
			continue
		}
		line := bytes.Repeat([]byte("O"), columns)
		for c := range line {
			hit := bomb(r, c) || bomb(r-1, c) || bomb(r+1, c) || bomb(r, c-1) || bomb(r, c+1)
			if seconds%2 == 1 && hit {
				line[c] = '.'
			}
		}
		fmt.Println(string(line))
	}
}
