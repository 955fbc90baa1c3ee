package folder

import (
	"path"
	"slices"
	"strings"
)

// pictureKinds are in the order in which they show best in a chat.
var pictureKinds = []string{".png", ".jpg", ".jpeg", ".gif", ".pdf", ".svg", ".eps"}

// shownKinds counts those that a chat shows.
const shownKinds = 4

// Beside is the files that a statement may name.
type Beside struct {
	problem *Problem
	folder  string
	// foreign is set for a statement that is not the problem's own. It gets only pictures
	// that can be shown, or its writer could read the tests and solutions of the operator's problems.
	foreign bool
	// pictures has each one by its name in lower case, and by the last part of that.
	pictures map[string]string
}

// Beside returns the files that a statement may name.
func (p *Problem) Beside(s Statement) Beside {
	b := Beside{problem: p, folder: path.Dir(s.path), foreign: s.path == "", pictures: map[string]string{}}
	kinds := pictureKinds
	if b.foreign {
		kinds = kinds[:shownKinds]
	}
	for _, name := range p.files.Names {
		if slices.Contains(kinds, kindOf(name)) {
			b.pictures["/"+fold(name)] = name
			b.pictures[fold(path.Base(name))] = name
		}
	}
	return b
}

// Picture returns a picture's full name, or "" if there is none. It prefers a form that can
// be shown to the one that is named, and looks in other folders if it must.
func (b Beside) Picture(name string) string {
	name = fold(name)
	kinds := pictureKinds
	if kind := path.Ext(name); slices.Contains(pictureKinds, kind) {
		name = strings.TrimSuffix(name, kind)
		if slices.Index(pictureKinds, kind) < shownKinds {
			kinds = slices.Concat([]string{kind}, kinds)
		}
	}
	for _, stem := range []string{path.Join("/", fold(b.folder), name), path.Base(name)} {
		for _, kind := range kinds {
			if found := b.pictures[stem+kind]; found != "" {
				return found
			}
		}
	}
	return ""
}

// ReadPicture takes a name that Picture has returned.
func (b Beside) ReadPicture(name string) ([]byte, error) {
	data, err := b.problem.files.Read(name, MaxStatement)
	return []byte(data), err
}

// Include returns a text, and whether there is one that can be read.
func (b Beside) Include(name string) (text string, found bool) {
	name = path.Join(b.folder, name)
	if !b.problem.files.Has(name) {
		name += ".tex"
	}
	if b.foreign || !b.problem.files.Has(name) {
		return "", false
	}
	text, err := b.problem.text(name)
	return strings.ReplaceAll(text, "\r\n", "\n"), err == nil
}
