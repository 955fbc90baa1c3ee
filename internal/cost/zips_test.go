package cost

import (
	"archive/zip"
	"fmt"
	"strings"
	"testing"

	"moobot/internal/testkit"
)

// zipped makes an ICPC package. Sizes are before compression, which would only make them smaller.
func zipped(name string, add func(files testkit.Files, size int)) shape {
	return shape{name, func(tb testing.TB, size int) string {
		files := testkit.Files{"problem.yaml": "name: P\n", "data/secret/1.in": "1\n", "data/secret/1.ans": "1\n"}
		add(files, size)
		return string(files.Zip(tb))
	}}
}

func numbered(format string, count int) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, format, i)
	}
	return text.String()
}

// addTests adds as many tests as fit a size and the limit on files.
func addTests(files testkit.Files, size int, folder, content string) {
	for i := range min(size/(2*len(content)+4*len(folder)+300), 4990) {
		stem := fmt.Sprint("data/secret/", i, "/", folder, "t")
		files[stem+".in"], files[stem+".ans"] = content, content
	}
}

var zipShapes = []shape{
	zipped("usual", func(files testkit.Files, size int) { addTests(files, size, "", fill("1 2\n", 2000)) }),
	zipped("deep", func(files testkit.Files, size int) {
		addTests(files, size, strings.Repeat("abcdefghijklmnopqrs/", 13), "")
	}),
	zipped("deepest", func(files testkit.Files, size int) {
		stem := "data/secret/" + fill("a/", min(size/4, 60_000)) + "t"
		files[stem+".in"], files[stem+".ans"] = "", ""
	}),
	zipped("keys", func(files testkit.Files, size int) { files["problem.yaml"] = numbered("k%d:\n", min(size, 1<<20)/9) }),
	zipped("same-keys", func(files testkit.Files, size int) { files["problem.yaml"] = fill("k:\n", min(size/10, 3000)) }),
	zipped("aliases", func(files testkit.Files, size int) {
		size = min(size, 30_000)
		files["problem.yaml"] = "a: &a {" + numbered("k%d: x,", min(size/20, 300)) + "}\nname: {" + numbered("k%d: *a,", min(size/20, 900)) + "}"
	}),
	zipped("settings", func(files testkit.Files, size int) {
		for i := range max(size/64_000, 1) {
			stem := fmt.Sprint("data/secret/", i)
			files[stem+".in"], files[stem+".ans"] = "", ""
			files[stem+".yaml"] = "input_validator_args: [" + fill("a,", min(size, 64_000)) + "]"
		}
	}),
	zipped("programs", func(files testkit.Files, size int) {
		for i := range min(size/200, 9990) {
			files[fmt.Sprint("submissions/accepted/", i, "/a.c")] = ""
		}
	}),
	zipped("sources", func(files testkit.Files, size int) {
		for i := range min(size/200, 9990) {
			files[fmt.Sprint("submissions/accepted/a/", i, ".c")] = ""
		}
	}),
	{"empty-entries", func(tb testing.TB, size int) string {
		var archive strings.Builder
		writer := zip.NewWriter(&archive)
		for archive.Len() < size*2/5 { // the directory takes the rest
			_, err := writer.Create("d/")
			testkit.Must(tb, err, writer.Flush())
		}
		testkit.Must(tb, writer.Close())
		return archive.String()
	}},
}
