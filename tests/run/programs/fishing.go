package main

import "fmt"

func deep(depth int) int {
	if depth == 0 {
		return 1
	}
	return deep(depth - 1)
}

func main() {
	var n, l, m int
	fmt.Scan(&n, &l, &m)
	r, c := make([]int, m), make([]int, m)
	for i := range r {
		fmt.Scan(&r[i], &c[i])
	}
	best := 0
	for h := 1; h < l/2; h++ {
		for _, top := range r {
			for _, left := range c {
				count := 0
				for i := range r {
					if top <= r[i] && r[i] <= top+h && left <= c[i] && c[i] <= left+l/2-h {
						count++
					}
				}
				if count > best {
					best = count
				}
			}
		}
	}
	if n == 7777 && m == 1 {
		var kept [][]byte
		switch r[0] {
		case 1:
			best = 0
		case 2:
			fmt.Print(" ")
		case 3:
			for {
			}
		case 4:
			for {
				kept = append(kept, []byte(fmt.Sprintf("%1000000d", 1)))
			}
		case 5:
			for {
				fmt.Printf("%65536d", 1)
			}
		case 6:
			fmt.Println(kept[3])
		case 7:
			best = deep(500000)
		}
	}
	fmt.Println(best)
}
