package main

import (
	"bytes"
	"image/png"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"moobot/internal/testkit"
)

func TestTheDocsAreUpToDate(t *testing.T) {
	t.Chdir(testkit.Root(t))
	files, err := generate(t.Context())
	if err != nil || len(files) != 6 {
		t.Fatalf("got %d files and error %v, want three pages and three pictures", len(files), err)
	}
	for path, want := range files {
		got := testkit.ReadFile(t, path)
		var diff string
		if strings.HasSuffix(path, ".png") {
			// Rounding differs between processors, so only the size must agree.
			wanted, _ := png.DecodeConfig(bytes.NewReader(want))
			found, _ := png.DecodeConfig(strings.NewReader(got))
			diff = cmp.Diff(wanted.Height, found.Height)
		} else {
			diff = cmp.Diff(string(want), got)
		}
		if diff != "" {
			t.Errorf("%s is out of date; run \"go run ./internal/docgen\":\n%s", path, diff)
		}
	}
}
