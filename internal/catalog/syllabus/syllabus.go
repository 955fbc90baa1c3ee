// Package syllabus reads a course: its weeks, and the problems of each.
package syllabus

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"go.yaml.in/yaml/v3"

	"moobot/internal/catalog/folder"
	"moobot/internal/locale/authored"
)

// Name is the course's, and the first part of each of its problems' ids.
const Name = "course"

// Week is a technique and its problems, the easiest first.
type Week struct {
	// Number counts from 1.
	Number              int
	Title, Introduction authored.Text
	Problems            []*folder.Entry
}

// Read reads weeks/1.yaml, weeks/2.yaml and so on, for as long as there are any.
func Read(files fs.FS) (weeks []Week, err error) {
	for number := 1; ; number++ {
		listing, err := fs.ReadFile(files, fmt.Sprintf("weeks/%d.yaml", number))
		if errors.Is(err, fs.ErrNotExist) {
			return weeks, nil
		}
		week := Week{Number: number}
		if err = errors.Join(err, week.readProblems(files, listing), week.readTexts(files)); err != nil {
			return nil, fmt.Errorf("reading week %d of the course: %w", number, err)
		}
		weeks = append(weeks, week)
	}
}

func (w *Week) readProblems(files fs.FS, listing []byte) error {
	var listed struct{ Problems []string }
	if err := yaml.Unmarshal(listing, &listed); err != nil {
		return err
	}
	for _, slug := range listed.Problems {
		if _, err := fs.Stat(files, slug); err != nil {
			return err
		}
		own, err := fs.Sub(files, slug)
		if err != nil {
			return err
		}
		w.Problems = append(w.Problems, folder.OfFS(Name+"/"+slug, own))
	}
	return nil
}

// readTexts reads weeks/N.LANG.md, whose first line is the title.
func (w *Week) readTexts(files fs.FS) error {
	names, err := fs.Glob(files, fmt.Sprintf("weeks/%d.*.md", w.Number))
	if err != nil {
		return err
	}
	w.Title = authored.Text{}
	w.Introduction = authored.Text{}
	for _, name := range names {
		text, err := fs.ReadFile(files, name)
		if err != nil {
			return err
		}
		lang := strings.Split(name, ".")[1]
		title, introduction, _ := strings.Cut(string(text), "\n")
		w.Title[lang] = strings.Trim(title, "# \r")
		w.Introduction[lang] = strings.TrimSpace(introduction)
	}
	return nil
}
