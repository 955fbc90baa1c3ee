package folder

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"moobot/internal/catalog/folder/lesson"
	"moobot/internal/catalog/folder/tree"
	"moobot/internal/locale/authored"
)

// Entry is a problem that has been found, and not yet read.
type Entry struct {
	ID, Title string
	// Link is the page that it was taken from, or "".
	Link string
	// Titles are set if its statements give it different ones.
	Titles authored.Text
	Tags   lesson.Tags
	// location is a folder or a zip of the operator's. Without one, the files are in system, or zipped in archive.
	location string
	system   fs.FS
	archive  []byte
	testlib  string
}

// OfFS returns the problem whose files are at the top of a file system. They must not change.
func OfFS(id string, system fs.FS) *Entry {
	e := &Entry{ID: id, system: system}
	top, _ := e.files() // it says why when it is opened
	e.describe(top)
	return e
}

// describe reads no more than titles and tags. A problem whose settings cannot be read says why when it is opened.
func (e *Entry) describe(top *tree.Tree) {
	ours, _ := tree.YAML[testcaseMetadata](top, testcaseSettings)
	theirs, _ := statedIn(top)
	described, _ := polygonIn(top)
	e.Titles = titlesIn(top)
	title := cmp.Or(theirs.title(), ours.Title, described.Title(), e.Titles.In("en"))
	if title == "" {
		title = cmp.Or(e.statementTitle(top), path.Base(e.ID))
	}
	e.Title = tidyTitle(title)
	e.Tags = tagsIn(top, append(described.Keywords(), theirs.Keywords...)...)
	if strings.Contains(ours.Link, "://") {
		e.Link = strings.TrimRight(ours.Link, "/")
	}
}

// Open reads the problem as its files are now. An error that is the problem's is a [*Fault].
func (e *Entry) Open() (*Problem, error) {
	files, err := e.files()
	if err != nil {
		return nil, err
	}
	p := &Problem{ID: e.ID, Title: e.Title, Titles: e.Titles, testlib: e.testlib, version: sync.OnceValue(func() string { return e.version(files) })}
	if err := read(files, p); err != nil {
		return nil, err
	}
	if p.Format == TestcaseAC {
		p.Allowances = e.location == "" || slices.Contains(strings.Split(filepath.ToSlash(e.location), "/"), "boj")
	}
	return p, nil
}

// version trusts the sizes and times of the operator's files, and nothing about an upload.
func (e *Entry) version(files *tree.Tree) string {
	hash := sha256.New()
	hash.Write(e.archive)
	if e.system != nil {
		for _, name := range files.Names {
			data, _ := fs.ReadFile(e.system, name) // what cannot be read fails where it is used
			fmt.Fprintln(hash, name, sha256.Sum256(data))
		}
	}
	if e.location != "" {
		for _, name := range append([]string{""}, files.Names...) {
			// Within a zip nothing is found, and the zip's own time tells.
			if info, err := os.Stat(filepath.Join(e.location, name)); err == nil && !info.IsDir() {
				fmt.Fprintln(hash, e.location, name, info.Size(), info.ModTime().UnixNano())
			}
		}
	}
	return fmt.Sprintf("%x", hash.Sum(nil))
}

func (e *Entry) files() (*tree.Tree, error) {
	if e.system != nil {
		return tree.OfFS(e.system)
	}
	if e.location == "" {
		return tree.OfZip(bytes.NewReader(e.archive), int64(len(e.archive)))
	}
	info, err := os.Stat(e.location)
	if err != nil {
		return nil, tree.Describe(filepath.Base(e.location), err)
	} else if info.IsDir() {
		return tree.OfFolder(e.location)
	}
	return tree.OfZip(reopened(e.location), info.Size())
}

// reopened is a file that is opened for each read, so that no problem needs closing.
type reopened string

func (r reopened) ReadAt(p []byte, offset int64) (int, error) {
	file, err := os.Open(string(r))
	if err != nil {
		return 0, err
	}
	defer file.Close()
	return file.ReadAt(p, offset)
}

// OpenZip reads a zip that is kept elsewhere.
func (l *Library) OpenZip(id, title string, archive []byte) (*Problem, error) {
	entry := Entry{ID: id, Title: title, archive: archive, testlib: l.findTestlib()}
	return entry.Open()
}

// OfPrograms returns a problem that is only a right program and a generator.
func (l *Library) OfPrograms(reference, generator Named) *Problem {
	texts := map[string]string{reference.Name: reference.Code, generator.Name: generator.Code}
	files := tree.OfTexts(texts)
	return &Problem{
		Format: TestcaseAC, AdHoc: true, Limits: DefaultLimits, Allowances: true, Rule: byTokens, files: files, testlib: l.findTestlib(),
		References: []Program{singleFile(reference.Name)}, Generators: []Program{singleFile(generator.Name)},
	}
}

// Named is a source with a file name, whose extension says its language.
type Named struct{ Name, Code string }

// Name is a problem's title, with its id if the title does not say it.
func Name(id, title string) string {
	if Slug(title) == Slug(id) {
		return title
	}
	return title + " (" + id + ")"
}
