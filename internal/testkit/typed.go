package testkit

import (
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
)

// Typed returns the files of Equal Pairs, a small typed problem with a lesson.
func Typed(t testing.TB) Files {
	t.Helper()
	files := Files{}
	for _, file := range txtar.Parse([]byte(ReadFile(t, filepath.Join(Root(t), "internal/testkit/testdata/pairs.txtar")))).Files {
		files[file.Name] = string(file.Data)
	}
	return files
}
