// Package tree reads a problem's files where they lie, in a folder or a zip, within bounds
// and without leaving it.
package tree

import (
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"moobot/internal/catalog/folder/icpc"
	"moobot/solver"
)

// The bounds on one problem's files.
const (
	MaxFiles = 10_000
	MaxDepth = 8
	MaxTest  = 64 << 20
)

// Tree is one problem's files, in a folder or a zip.
type Tree struct {
	// Names are in natural order, so that 2.in comes before 10.in.
	Names []string
	open  func(name string) (io.ReadCloser, error)
	// settingsRead counts the bytes of YAML so far.
	settingsRead int
}

// isJunk recognises what systems and tools leave in a folder.
func isJunk(name string) bool {
	return strings.HasPrefix(name, ".") && name != icpc.TimeLimitFile || name == "__MACOSX" || name == "__pycache__"
}

// OfFolder follows links only as far as they stay inside the folder.
func OfFolder(dir string) (*Tree, error) {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, Describe("", err)
	}
	defer root.Close()
	return walked(root.FS(), func(name string) (io.ReadCloser, error) { return openRegular(dir, name) })
}

// OfFS returns the tree of a file system, which after an error has what could be listed.
func OfFS(system fs.FS) (*Tree, error) {
	return walked(system, func(name string) (io.ReadCloser, error) { return system.Open(name) })
}

func walked(system fs.FS, open func(name string) (io.ReadCloser, error)) (*Tree, error) {
	t := &Tree{open: open}
	seen := 0
	var walk func(folder string, depth int) error
	walk = func(folder string, depth int) error {
		entries, err := fs.ReadDir(system, folder)
		for i := 0; i < len(entries) && err == nil; i++ {
			name := path.Join(folder, entries[i].Name())
			isDir := entries[i].IsDir()
			if entries[i].Type() == fs.ModeSymlink {
				target, err := fs.Stat(system, name)
				isDir = err == nil && target.IsDir()
			}
			seen++
			switch {
			case seen > MaxFiles:
				return &Fault{Why: solver.Say("folder.too_many").Num("limit", MaxFiles)}
			case isJunk(entries[i].Name()):
			case !isDir:
				t.Names = append(t.Names, name)
			case depth < MaxDepth:
				err = walk(name, depth+1)
			}
		}
		return Describe(folder, err)
	}
	err := walk(".", 0)
	slices.SortFunc(t.Names, Naturally)
	return t, err
}

// List returns the tree of the files at a folder's top, and its folders. After an error the tree is empty.
func List(dir string) (top *Tree, folders []string, err error) {
	entries, err := os.ReadDir(dir)
	top = &Tree{open: func(name string) (io.ReadCloser, error) { return openRegular(dir, name) }}
	// Without links, pipes or devices the checks can be spared, for thousands of problems.
	if !slices.ContainsFunc(entries, func(entry os.DirEntry) bool { return !entry.IsDir() && !entry.Type().IsRegular() }) {
		top.open = func(name string) (io.ReadCloser, error) { return os.Open(filepath.Join(dir, name)) }
	}
	for _, entry := range entries {
		isDir := entry.IsDir()
		if entry.Type() == os.ModeSymlink {
			target, err := os.Stat(filepath.Join(dir, entry.Name()))
			isDir = err == nil && target.IsDir()
		}
		switch {
		case isJunk(entry.Name()):
		case isDir:
			folders = append(folders, entry.Name())
		default:
			top.Names = append(top.Names, entry.Name())
		}
	}
	slices.SortFunc(top.Names, Naturally)
	return top, folders, err
}

// OfTexts returns a tree of files that are in memory, by name.
func OfTexts(texts map[string]string) *Tree {
	return &Tree{
		Names: slices.SortedFunc(maps.Keys(texts), Naturally),
		open:  func(name string) (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(texts[name])), nil },
	}
}

func openRegular(dir, name string) (io.ReadCloser, error) {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, err
	}
	defer root.Close()
	// Opening a pipe would wait for ever.
	if info, err := root.Stat(name); err != nil || !info.Mode().IsRegular() {
		if link, _ := root.Lstat(name); link != nil {
			return nil, &Fault{name, solver.Say("folder.link")}
		}
		return nil, err
	}
	return root.Open(name)
}

// Has reports whether there is a file of that name.
func (t *Tree) Has(name string) bool {
	_, found := slices.BinarySearchFunc(t.Names, name, Naturally)
	return found
}

// First returns the first of some names that is a file's, or "".
func (t *Tree) First(names ...string) string {
	if i := slices.IndexFunc(names, t.Has); i >= 0 {
		return names[i]
	}
	return ""
}

// Inside returns the tree of one of its folders.
func (t *Tree) Inside(folder string) *Tree {
	inner := &Tree{open: func(name string) (io.ReadCloser, error) { return t.open(folder + name) }}
	for _, name := range t.Under(folder) {
		inner.Names = append(inner.Names, strings.TrimPrefix(name, folder))
	}
	return inner
}

// Matching returns the names that fit.
func (t *Tree) Matching(fits func(name string) bool) (names []string) {
	for _, name := range t.Names {
		if fits(name) {
			names = append(names, name)
		}
	}
	return names
}

// Under returns the names that have a prefix.
func (t *Tree) Under(prefix string) []string {
	return t.Matching(func(name string) bool { return strings.HasPrefix(name, prefix) })
}

// TopLevel returns the names that are in no folder.
func (t *Tree) TopLevel() []string {
	return t.Matching(func(name string) bool { return !strings.Contains(name, "/") })
}

// Naturally orders names with their numbers by value.
func Naturally(a, b string) int {
	same := 0
	for same < len(a) && same < len(b) && a[same] == b[same] {
		same++
	}
	digitsA, digitsB := leadingDigits(a[same:]), leadingDigits(b[same:])
	inNumber := same > 0 && isDigit(a[same-1]) || digitsA > 0 && digitsB > 0
	if inNumber && digitsA != digitsB {
		return digitsA - digitsB
	}
	return strings.Compare(a[same:], b[same:])
}

func isDigit(b byte) bool { return b >= '0' && b <= '9' }

func leadingDigits(text string) (count int) {
	for count < len(text) && isDigit(text[count]) {
		count++
	}
	return count
}
