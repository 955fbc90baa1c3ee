package folder

import (
	"io"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"moobot/internal/catalog/folder/icpc"
	"moobot/solver"
)

// The bounds on one problem's files.
const maxFiles, maxDepth = 10_000, 8

// tree is one problem's files, in a folder or a zip.
type tree struct {
	// names are in natural order, so that 2.in comes before 10.in.
	names []string
	open  func(name string) (io.ReadCloser, error)
	// settingsRead counts the bytes of YAML so far.
	settingsRead int
}

// isJunk recognises what systems and tools leave in a folder.
func isJunk(name string) bool {
	return strings.HasPrefix(name, ".") && name != icpc.TimeLimitFile || name == "__MACOSX" || name == "__pycache__"
}

// folderTree follows links only as far as they stay inside the folder.
func folderTree(dir string) (*tree, error) {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, describe("", err)
	}
	defer root.Close()
	t := &tree{open: func(name string) (io.ReadCloser, error) { return openRegular(dir, name) }}
	seen := 0
	var walk func(folder string, depth int) error
	walk = func(folder string, depth int) error {
		entries, err := fs.ReadDir(root.FS(), folder)
		for i := 0; i < len(entries) && err == nil; i++ {
			name := path.Join(folder, entries[i].Name())
			isDir := entries[i].IsDir()
			if entries[i].Type() == fs.ModeSymlink {
				target, err := root.Stat(name)
				isDir = err == nil && target.IsDir()
			}
			seen++
			switch {
			case seen > maxFiles:
				return &Fault{Why: solver.Say("folder.too_many").Num("limit", maxFiles)}
			case isJunk(entries[i].Name()):
			case !isDir:
				t.names = append(t.names, name)
			case depth < maxDepth:
				err = walk(name, depth+1)
			}
		}
		return describe(folder, err)
	}
	err = walk(".", 0)
	slices.SortFunc(t.names, naturally)
	return t, err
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

func readHostFile(name string) ([]byte, error) {
	if name == "" {
		return nil, fs.ErrNotExist
	}
	return os.ReadFile(name)
}

func (t *tree) has(name string) bool {
	_, found := slices.BinarySearchFunc(t.names, name, naturally)
	return found
}

// first returns the first of some names that is a file's, or "".
func (t *tree) first(names ...string) string {
	if i := slices.IndexFunc(names, t.has); i >= 0 {
		return names[i]
	}
	return ""
}

// packages returns the outermost folders that have a format's own files.
// It is for a tree that has none at its top.
func (t *tree) packages() (folders []string) {
	for _, name := range t.names {
		if folder, base := path.Split(name); markedFormat([]string{base}) != "" {
			folders = append(folders, folder)
		} else if folder, found := icpcPackageOf(name); found {
			folders = append(folders, folder)
		}
	}
	slices.Sort(folders)
	var outermost []string
	for _, folder := range folders {
		if outermost == nil || !strings.HasPrefix(folder, outermost[len(outermost)-1]) {
			outermost = append(outermost, folder)
		}
	}
	return outermost
}

// inside returns the tree of one of its folders.
func (t *tree) inside(folder string) *tree {
	inner := &tree{open: func(name string) (io.ReadCloser, error) { return t.open(folder + name) }}
	for _, name := range t.under(folder) {
		inner.names = append(inner.names, strings.TrimPrefix(name, folder))
	}
	return inner
}

func (t *tree) matching(fits func(name string) bool) (names []string) {
	for _, name := range t.names {
		if fits(name) {
			names = append(names, name)
		}
	}
	return names
}

func (t *tree) under(prefix string) []string {
	return t.matching(func(name string) bool { return strings.HasPrefix(name, prefix) })
}

func (t *tree) topLevel() []string {
	return t.matching(func(name string) bool { return !strings.Contains(name, "/") })
}

// naturally orders names with their numbers by value.
func naturally(a, b string) int {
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
