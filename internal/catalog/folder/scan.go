package folder

import (
	"cmp"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"
	"golang.org/x/text/unicode/norm"

	"moobot/internal/catalog/folder/icpc"
	"moobot/internal/catalog/folder/pairing"
	"moobot/internal/catalog/folder/tree"
)

// scanner looks through one of the operator's folders.
type scanner struct {
	visiting errgroup.Group
	mu       sync.Mutex
	entries  []*Entry
	faults   []*Fault
}

// testFolders hold the tests of the folder above them.
var testFolders = []string{"test", "tests", "data", "testdata", "testcases"}

func isZip(name string) bool {
	return slices.Contains([]string{".zip", ".kpp"}, strings.ToLower(path.Ext(name)))
}

func isRegular(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.Mode().IsRegular()
}

func idOf(name string) string {
	if isZip(name) {
		name = strings.TrimSuffix(name, path.Ext(name))
	}
	return strings.Join(strings.Fields(norm.NFC.String(name)), "-")
}

func (s *scanner) visit(location, id string, depth int) {
	ownID := cmp.Or(id, idOf(filepath.Base(location)))
	if isZip(location) && isRegular(location) {
		e := &Entry{ID: ownID, location: location}
		zipped, _ := e.files() // it says why when it is opened
		s.add(e, cmp.Or(zipped, &tree.Tree{}))
		return
	}
	top, folders, err := tree.List(location)
	switch {
	case err != nil:
		s.mu.Lock()
		defer s.mu.Unlock()
		s.faults = append(s.faults, tree.Unreadable(location, err))
		return
	case isProblem(location, top.Names, folders, id == ""):
		s.add(&Entry{ID: ownID, location: location}, top)
		return
	case slices.Contains(folders, "testcase") && slices.Contains(folders, "third_party"): // a whole checkout of testcase.ac
		s.visit(filepath.Join(location, "testcase"), id, depth+1)
		return
	case depth >= tree.MaxDepth:
		return
	}
	for _, name := range slices.Concat(folders, top.Matching(isZip)) {
		visit := func() error {
			s.visit(filepath.Join(location, name), path.Join(id, idOf(name)), depth+1)
			return nil
		}
		if !s.visiting.TryGo(visit) {
			_ = visit() // it never fails
		}
	}
}

// isProblem tells a problem's folder from one that holds problems. It takes more to make one
// of a folder that the operator has named, so that a stray pair hides no problem.
func isProblem(location string, files, folders []string, isRoot bool) bool {
	if markedFormat(files) != "" {
		return true
	}
	var below []string
	for _, folder := range folders {
		if isTestFolder(folder) {
			below = append(below, testsBelow(location, folder)...)
		}
	}
	switch {
	case slices.ContainsFunc(below, icpc.IsTest):
		return true
	case isRoot && folders != nil:
		return false
	case pairs(files) != nil:
		return true
	}
	return len(packagesAmong(below)) == 0 && pairs(below) != nil
}

func isTestFolder(name string) bool {
	return slices.Contains(testFolders, strings.ToLower(name)) || pairing.IsRoleWord(name)
}

// testsBelow lists a folder of tests. All that is in data/ is one problem's, but another folder's
// folders may each be a problem.
func testsBelow(location, folder string) (names []string) {
	top, folders, _ := tree.List(filepath.Join(location, folder)) // one that cannot be read holds none
	for _, file := range top.Names {
		names = append(names, folder+"/"+file)
	}
	const deepest = 3
	for _, inner := range folders {
		outermost, _, _ := strings.Cut(folder, "/")
		if (outermost == "data" || isTestFolder(inner)) && strings.Count(folder, "/") < deepest && len(names) < tree.MaxFiles {
			names = append(names, testsBelow(location, folder+"/"+inner)...)
		}
	}
	return names
}

func (s *scanner) add(e *Entry, top *tree.Tree) {
	e.describe(top)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.entries = append(s.entries, e)
}
