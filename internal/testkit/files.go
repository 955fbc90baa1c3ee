package testkit

import (
	"archive/zip"
	"bytes"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// Files are contents by path. One that starts with -> is a link to the rest.
type Files map[string]string

// Example returns one of the project's example problems.
func Example(t testing.TB, name string) Files {
	t.Helper()
	files, root := Files{}, filepath.Join(Root(t), "examples", name)
	Must(t, fs.WalkDir(os.DirFS(root), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[path] = ReadFile(t, filepath.Join(root, path))
		}
		return err
	}))
	return files
}

// Under returns the files inside a folder.
func (f Files) Under(folder string) Files {
	moved := Files{}
	for name, content := range f {
		moved[folder+"/"+name] = content
	}
	return moved
}

// Write puts the files in a folder, and returns it.
func (f Files) Write(t testing.TB, dir string) string {
	t.Helper()
	for name, content := range f {
		path := filepath.Join(dir, name)
		Must(t, os.MkdirAll(filepath.Dir(path), 0o700))
		if target, isLink := strings.CutPrefix(content, "->"); isLink {
			Need(t, "a symbolic link", os.Symlink(target, path))
		} else {
			Must(t, os.WriteFile(path, []byte(content), 0o600))
		}
	}
	return dir
}

// Zip returns the files as a zip.
func (f Files) Zip(t testing.TB) []byte {
	t.Helper()
	var archive bytes.Buffer
	writer := zip.NewWriter(&archive)
	for _, name := range slices.Sorted(maps.Keys(f)) {
		header := &zip.FileHeader{Name: name}
		content, isLink := strings.CutPrefix(f[name], "->")
		if isLink {
			header.SetMode(fs.ModeSymlink)
		}
		file, err := writer.CreateHeader(header)
		Must(t, err)
		_, err = io.WriteString(file, content)
		Must(t, err)
	}
	Must(t, writer.Close())
	return archive.Bytes()
}
