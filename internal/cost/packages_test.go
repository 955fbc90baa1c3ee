package cost

import (
	"fmt"
	"strings"
	"testing"

	"moobot/internal/catalog/folder"
	"moobot/internal/testkit"
)

// reviewZip goes as far as /add does.
func reviewZip(archive string) int {
	problem, err := new(folder.Library).OpenZip("p", "P", []byte(archive))
	if err != nil {
		return 0
	}
	return len(problem.Review().Digest())
}

// named makes a zip of as many empty files as fit a size and the limit on files.
func named(name string, formats ...string) shape {
	return shape{name, func(tb testing.TB, size int) string {
		files := testkit.Files{"1.in": "", "1.out": ""}
		for _, format := range formats {
			for i := range min(size/(2*len(format)+100), 9990, (3<<20)/(len(format)+50)) / len(formats) {
				files[fmt.Sprintf(format, i)] = ""
			}
		}
		return string(files.Zip(tb))
	}}
}

func polygonWith(name, test string) shape {
	return shape{name, func(tb testing.TB, size int) string {
		return string(testkit.Files{"problem.xml": `<problem><judging><testset><input-path-pattern>%d</input-path-pattern>
			<answer-path-pattern>%d.a</answer-path-pattern><tests>` + strings.Repeat(test, min(size, 1_000_000)/len(test)) + `</tests></testset></judging>
			<files><executables><executable><source path="g.c"/></executable></executables></files>
			<assets><solutions><solution tag="main"><source path="a.c"/></solution></solutions></assets></problem>`}.Zip(tb))
	}}
}

var packageShapes = []shape{
	named("pairs", "input/input%d.txt", "output/output%d.txt"),
	named("unpaired", "%d.in", "x%d.out", "%d.cpp"),
	named("role-words", strings.Repeat("in.out.a.", 50)+"%d"),
	named("checkers", "output_validators/%d/run"),
	polygonWith("polygon", `<test cmd="g 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30" sample="true"/>`),
	polygonWith("polygon-nested", "<a>"),
}
