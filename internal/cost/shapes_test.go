package cost

import (
	"fmt"
	"math"
	"strings"
	"testing"
)

// fill repeats a unit up to a size, and at least once.
func fill(unit string, size int) string { return strings.Repeat(unit, max(size/len(unit), 1)) }

func sized(name string, build func(size int) string) shape {
	return shape{name, func(_ testing.TB, size int) string { return build(size) }}
}

func repeating(name, unit string) shape {
	return sized(name, func(size int) string { return fill(unit, size) })
}

// inBlocks makes code blocks of at most a size each, since larger ones may be spared some work.
func inBlocks(name string, most int, body func(size int) string) shape {
	return sized(name, func(size int) string {
		return fill("```\n"+body(min(size-10, most))+"\n```\n", size)
	})
}

func filling(unit string) func(int) string {
	return func(size int) string { return fill(unit, size) }
}

const page = 250 << 10

var pasteShapes = []shape{
	repeating("talk", "Has anyone got the second one to pass yet?\n"),
	repeating("fences", "```1``` "),
	repeating("quotes", "> > 1 2 1\n"),
	repeating("lines", "x\n"),
	repeating("inline", "`1` "),
	inBlocks("headings", page, filling("Input:\n11\nOutput:\nm\n")),
	inBlocks("heading-words", page, filling("input result stdin ")),
	inBlocks("long-headings", page, filling("sample input"+strings.Repeat(" * ", 400)+"\n")),
	inBlocks("open-remarks", page, filling("input format sample input ("+strings.Repeat("x", 1000))),
	inBlocks("like-code", 16<<10, func(size int) string { return "1 2 1\n" + fill("a b c d e (\n", size) }),
	inBlocks("small-blocks", 1100, func(size int) string { return "1 2 1\n" + fill("a b c d e (\n", size) }),
	sized("blank-lines", func(size int) string {
		return fill("\n", min(size, page)/2) + fill("Input: 1\n"+strings.Repeat(" ", 120), min(size, page)/2)
	}),
	sized("shared-talk", func(size int) string {
		half := min(size/2, page)
		return fill("so ", half) + "```\n" + fill("Input: 1\n", min(half, 8000)) + "```\nOutput:\n" + fill("x\n", half-100)
	}),
}

// mooInputs makes as many code blocks as are allowed, each with some terms and a wrong output.
func mooInputs(name, term string, terms int) shape {
	return sized(name, func(size int) string {
		one := "```\n" + fill(term+" ", min(size, terms*(len(term)+1))) + "\n```\nOutput: mmm\n"
		return fill(one, min(size, maxInputs*len(one)))
	})
}

var mooShapes = []shape{
	mooInputs("usual", "999999999", 1000),
	mooInputs("ranges", "10^999..10^999+999", 1),
	mooInputs("powers", "2^3300-9999", 1000),
	mooInputs("digits", strings.Repeat("9", 1000)+"th", 1000),
	mooInputs("grouped", "9"+strings.Repeat(",999", 333), 780),
	mooInputs("sums", "9^1999*0+7^999-7^998", 1000),
	mooInputs("fractions", "1.7^900*0+1", 1000),
	mooInputs("groups", "111", 1000),
	mooInputs("spaced", "1"+strings.Repeat(" 000", 300)+";", 800),
	sized("commas", func(size int) string { return "1 " + fill(", ", size-20) + "\nOutput: o" }),
}

func shellGame(name, swap string) shape {
	return sized(name, func(size int) string { return fmt.Sprint(size/len(swap), fill(swap, size)) })
}

var shellShapes = []shape{shellGame("usual", "\n1 2 1"), shellGame("one-line", " 1 2 1"), shellGame("table", "\n1,2,1")}

// circle makes a group in which each paper's marks are run together.
func circle(children int, name func(seat int) string, nasty func(owner, writer int) bool) string {
	var group strings.Builder
	fmt.Fprintln(&group, children)
	for owner := range children {
		group.WriteString(name(owner) + " ")
		for place := 1; place < children; place++ {
			if nasty(owner, (owner+children-place)%children) {
				group.WriteByte('N')
			} else {
				group.WriteByte('P')
			}
		}
		group.WriteByte('\n')
	}
	return group.String()
}

// childrenIn returns how many children with names of some length make a group of a size.
func childrenIn(size, name int) int {
	half := float64(name+1) / 2
	return min(max(int(math.Sqrt(float64(size)+half*half)-half), 3), 999)
}

var longName = strings.Repeat("𝐖", 200)

func always(int, int) bool { return true }

var messageShapes = []shape{
	repeating("usual", "5\nAnn P N P P\nBob P P P P\nClive P P P P\nDebby P N P P\nEunice P P P P\n"),
	repeating("tiny-groups", "2\na N\nb N\n"),
	sized("long-output", func(size int) string {
		return circle(childrenIn(size, len(longName)), func(int) string { return longName }, always)
	}),
	sized("full-output", func(size int) string {
		return circle(min(childrenIn(size, 1), 640), func(int) string { return "a" }, always)
	}),
	// Counting the wrong way round finds only the long names.
	sized("long-mistake", func(size int) string {
		return circle(childrenIn(size, len(longName)/3)/3*3,
			func(seat int) string { return []string{"a", "b", longName}[seat%3] },
			func(owner, writer int) bool { return owner%3 == 1 && writer%3 == 0 })
	}),
	sized("full-figure", func(size int) string {
		name := strings.Repeat("한", min(max(size/100, 1), 200))
		return fill(circle(30, func(int) string { return name }, always), size)
	}),
}

var programShapes = []shape{
	sized("usual", func(size int) string {
		return "#include <cstdio>\nint main() {\n" + fill("    for (int i = 0; i < n; i++) total += a[i];\n", size) + "}\n"
	}),
	repeating("input", "Ann P N P P\n"),
	repeating("fences", "```x;``` "),
	inBlocks("near-misses", 100<<10, filling("if print( input(' class a { scanf( for x in \n")),
}

var javaShapes = []shape{
	repeating("usual", "class A { int f() { return 1; } } // a class\n"),
	repeating("open-comments", "/* '' "),
	repeating("open-strings", `\" '' `),
	sized("nested", func(size int) string { return fill("class a{", size/2) + "{" + fill("void main(", size/2) }),
}

var outputShapes = []shape{repeating("usual", "Tae was nasty about Mina\n"), repeating("one-line", "가 ")}

var tableShapes = []shape{
	repeating("usual", "Mina 12 solved 3\n"),
	sized("wide-cell", func(size int) string { return fill("W", size/2) + " 1\n" + fill("Mina 12 solved 3\n", size/2) }),
}
