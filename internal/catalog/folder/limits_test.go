package folder

import (
	"archive/zip"
	"bytes"
	"fmt"
	"runtime"
	"strings"
	"testing"

	"moobot/internal/catalog/folder/icpc"
	"moobot/internal/testkit"
)

func keys(count int) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, "k%d: 1\n", i)
	}
	return text.String()
}

func packageWith(more files) files {
	more["data/secret/1.in"], more["data/secret/1.ans"] = "1", "1"
	more[icpc.MetadataFile] += "\nlicense: cc0"
	return more
}

func TestYAMLIsBounded(t *testing.T) {
	manyFiles := files{}
	for i := range 20 {
		stem := fmt.Sprint("data/secret/a", i)
		manyFiles[stem+".in"], manyFiles[stem+".ans"], manyFiles[stem+".yaml"] = "", "", "#"+strings.Repeat("x", 60_000)
	}
	laughs := "a0: &a0 x\n"
	for i := range 30 {
		laughs += fmt.Sprintf("a%d: &a%d {l: *a%d, r: *a%d}\n", i+1, i+1, i, i)
	}
	for _, c := range []struct {
		content files
		want    string
	}{
		{packageWith(files{icpc.MetadataFile: keys(999)}), ""},
		{packageWith(files{icpc.MetadataFile: keys(1000)}), "problem.yaml folder.keys"},
		{packageWith(files{"data/testdata.yaml": keys(1001)}), "data/testdata.yaml folder.keys"},
		{files{testcaseSettings: keys(20_000)}, "metadata.yaml folder.too_large_kib"},
		{packageWith(files{icpc.MetadataFile: "a: &a {en: P}\nname: *a"}), ""},
		{packageWith(files{icpc.MetadataFile: "name: &a {en: *a}"}), "problem.yaml folder.aliases"},
		{packageWith(files{icpc.MetadataFile: laughs + "name: *a30"}), "problem.yaml folder.aliases"},
		{packageWith(files{icpc.MetadataFile: "name: a\nname: b"}), "problem.yaml folder.unreadable"},
		{packageWith(files{icpc.MetadataFile: "unused: {a: 1, a: 2}"}), ""},
		{packageWith(files{icpc.MetadataFile: "constants: {'{{': 1}"}), "problem.yaml folder.constant"},
		{packageWith(manyFiles), "folder.all_settings"},
	} {
		inBothForms(t, c.content, func(t *testing.T, p *Problem, err error) {
			if got := whyNot(p, err); got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}

func TestAZipsListIsBounded(t *testing.T) {
	var archive bytes.Buffer
	writer := zip.NewWriter(&archive)
	for range 100_000 {
		_, err := writer.Create("d/")
		testkit.Must(t, err)
	}
	testkit.Must(t, writer.Close())
	if got := whyNot(openZip(archive.Bytes())); got != "folder.long_list" {
		t.Errorf("for many folders: got %q", got)
	}
	for _, name := range []string{strings.Repeat("a/", 17) + "1.in", strings.Repeat("a", 513)} {
		if got := whyNot(openZip(files{name: ""}.Zip(t))); got != name+" folder.long_name" {
			t.Errorf("got %q", got)
		}
	}
}

// The test is also longer than the list of files may be, which must not hold it back.
func TestReadingATestAllocatesItOnce(t *testing.T) {
	const lines = 1 << 20
	inBothForms(t, files{"1.in": "\ufeff" + strings.Repeat("1\r2\r\n", lines) + "3", "1.out": ""}, func(t *testing.T, p *Problem, err error) {
		testkit.Must(t, err)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		text, err := p.Read("1.in")
		runtime.ReadMemStats(&after)
		if err != nil || text != strings.Repeat("1\r2\n", lines)+"3\n" {
			t.Errorf("got %d bytes and error %v", len(text), err)
		}
		if used := after.TotalAlloc - before.TotalAlloc; used > 6*lines {
			t.Errorf("%d bytes took %d", 5*lines, used)
		}
	})
}
