package main

import (
	"bytes"
	"fmt"
	"html"
	"strings"
)

func printRow(cells ...string) { fmt.Println("| " + strings.Join(cells, " | ") + " |") }

func printHeader(cells ...string) {
	fmt.Println()
	printRow(cells...)
	fmt.Println("|---|" + strings.Repeat("--:|", len(cells)-1))
}

func duration(s sample) string {
	if s.seconds < 1 {
		return fmt.Sprintf("%.0f ms", s.seconds*1000)
	}
	return fmt.Sprintf("%.3g s", s.seconds)
}

func memory(s sample) string { return fmt.Sprintf("%.0f MB", s.megabytes) }

func ratio(a, b float64) string { return fmt.Sprintf("%.2fx", a/b) }

// printBuilds takes the floor, and then the other projects.
func printBuilds(all []comparison) {
	if len(all) == 0 {
		return
	}
	floor, results := all[0].ours, all[1:]
	printHeader("library build", "official", "Featherkube", "faster by", "memory, official", "memory, Featherkube")
	for _, r := range results {
		a, b := r.official.library, r.ours.library
		printRow(r.title, duration(a), duration(b), ratio(a.seconds, b.seconds), memory(a), memory(b))
	}
	printHeader("rebuild after an edit", "official", "Featherkube", "faster by", "over the floor of "+duration(floor.rebuild))
	for _, r := range results {
		a, b := r.official.rebuild, r.ours.rebuild
		printRow(r.title, duration(a), duration(b), ratio(a.seconds, b.seconds), ratio(b.seconds, floor.rebuild.seconds))
	}
	printHeader(fmt.Sprintf("binary size above the floor of %.0f MB", floor.binaryMegabytes), "official", "Featherkube", "smaller by")
	for _, r := range results {
		a, b := r.official.binaryMegabytes-floor.binaryMegabytes, r.ours.binaryMegabytes-floor.binaryMegabytes
		printRow(r.title, fmt.Sprintf("%.1f MB", a), fmt.Sprintf("%.1f MB", b), ratio(a, b))
	}
	printHeader("go vet, cold", "official", "Featherkube", "faster by")
	for _, r := range results {
		if a, b := r.official.vet, r.ours.vet; r.vet {
			printRow(r.title, duration(a), duration(b), ratio(a.seconds, b.seconds))
		}
	}
}

// drawChart returns the library build times as pairs of bars.
func drawChart(results []comparison) []byte {
	const width, left, top, longest, pair = 720, 160, 44, 400, 52
	var slowest float64
	for _, r := range results {
		slowest = max(slowest, r.official.library.seconds, r.ours.library.seconds)
	}
	var svg bytes.Buffer
	fmt.Fprintf(&svg, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d %d" width="%[1]d" font-family="sans-serif" font-size="14" fill="#1f2328">
<rect width="100%%" height="100%%" rx="6" fill="#fff"/>
<text x="16" y="26" font-weight="bold">Time to compile the bindings that a program imports</text>
`, width, top+pair*len(results))
	for i, r := range results {
		y := top + pair*i
		fmt.Fprintf(&svg, "<text x=\"%d\" y=\"%d\" text-anchor=\"end\">%s</text>\n", left-10, y+24, html.EscapeString(r.title))
		bar := func(y int, s sample, colour, label string) {
			length := s.seconds / slowest * longest
			fmt.Fprintf(&svg, "<rect x=\"%d\" y=\"%d\" width=\"%.1f\" height=\"18\" fill=%q/>", left, y, length, colour)
			fmt.Fprintf(&svg, "<text x=\"%.1f\" y=\"%d\">%s %s</text>\n", left+length+6, y+14, duration(s), label)
		}
		bar(y, r.official.library, "#afb8c1", "official SDK")
		bar(y+20, r.ours.library, "#0969da", "Featherkube")
	}
	svg.WriteString("</svg>\n")
	return svg.Bytes()
}
