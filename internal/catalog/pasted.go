package catalog

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"path"
	"slices"
	"testing/fstest"

	"moobot/internal/catalog/folder"
	"moobot/internal/catalog/folder/typed"
	"moobot/internal/function"
	"moobot/internal/judge/harness"
	"moobot/internal/judge/language"
	"moobot/internal/page"
	"moobot/solver"
)

// pageFile keeps a page whole, with its corrections, so that it can be read again.
const pageFile = "page.txt"

// PageError is a pasted page that has examples, and cannot be made into a problem.
type PageError struct{ Why solver.Text }

func (e *PageError) Error() string { return e.Why.String() }

// pasted is what a problem was made from.
type pasted struct {
	// statementName's extension says how the text is written.
	statementName, text string
	solution            language.Source
}

// HasOwnTests reports whether a title names a problem that was not made from a page.
func (v View) HasOwnTests(ctx context.Context, title string) bool {
	title = v.unlabelled(title)
	if upload, added := v.uploadCalled(title); added {
		_, fromPage := v.pastedAs(ctx, upload)
		return !fromPage
	}
	return len(v.library.Find(title)) > 0
}

// pastedAs reports false for an upload that cannot be read, so that it is never replaced by a page.
func (v View) pastedAs(ctx context.Context, upload Upload) (p pasted, fromPage bool) {
	problem, err := v.readUpload(ctx, upload)
	if err != nil || problem.Typed == nil || !problem.Typed.Pasted {
		return p, false
	}
	statement, _ := problem.Statement("") // only its name is needed
	p.statementName = statement.Name
	if p.text, err = problem.Read(pageFile); err != nil {
		return p, false
	}
	for _, solution := range solutionsOf(problem) {
		p.solution = language.Source{Language: language.Find(solution.Tag), Code: solution.Code}
	}
	return p, true
}

// AddPage makes a typed problem of a pasted page, and keeps it as a zip. For one that was made so
// before, a page or a solution replaces its own, and any other text corrects its constraints. The
// error is [ErrNoProblem] if there are no examples, and a [*PageError] if they cannot be used.
func (v View) AddPage(ctx context.Context, a Addition) (Added, error) {
	if err := v.checkTitle(a.Title); err != nil {
		return Added{}, err
	}
	var p pasted
	if upload, added := v.uploadCalled(v.unlabelled(a.Title)); added {
		a.Title = upload.Title
		p, _ = v.pastedAs(ctx, upload) // the caller has asked whether it has tests of its own
	}
	read, err := p.update(a)
	if errors.Is(err, page.ErrNoExamples) {
		return Added{}, ErrNoProblem
	} else if err != nil {
		return Added{}, &PageError{typed.Reason(err)}
	}
	if read.Stdin {
		return Added{}, &PageError{solver.Say("page_add.stdin")}
	}
	archive, err := p.zip(read)
	if err != nil {
		return Added{}, fmt.Errorf("packing a pasted page: %w", err)
	}
	added, _, err := v.keep(ctx, Addition{Space: a.Space, Title: a.Title, Archive: archive})
	if err != nil {
		return Added{}, err
	}
	tests := solver.Say("page_add.examples_only").With("id", added.Problem.Ref.ID)
	added.HasPrograms = p.solution.Code != ""
	if !read.Ambiguity.IsZero() {
		tests = solver.Say("page_add.ambiguous").Nest("why", read.Ambiguity)
	} else if added.HasPrograms {
		tests = solver.Say("page_add.solution").With("language", p.solution.Language.Name)
	}
	added.Report = slices.Concat(added.Report, read.Lines(), []solver.Text{tests, solver.Say("page_add.correct").With("id", added.Problem.Ref.ID)})
	return added, nil
}

// update takes in what an organiser has sent, and reads the page.
func (p *pasted) update(a Addition) (read *page.Page, err error) {
	if a.Solution.Code != "" {
		p.solution = a.Solution
	}
	var declared *function.Signature
	if p.solution.Code != "" {
		if found := harness.Detect(p.solution.Language, p.solution.Code).Function; found != nil {
			declared = &found.Signature
		}
	}
	switch text := string(a.Statement.Data); {
	case a.Statement.IsPDF():
		return nil, page.ErrNoExamples
	case text == "":
	case p.text == "" || page.HasExamples(text):
		p.statementName = a.Statement.Name
		p.text = text
	default:
		if p.text, err = page.Correct(p.text, text, declared); err != nil {
			return nil, err
		}
	}
	return page.Read(p.text, declared)
}

func (p *pasted) zip(read *page.Page) ([]byte, error) {
	draft := typed.Draft{
		Signature: read.Signature, AnyOrder: read.AnyOrder, AnyInnerOrder: read.AnyInnerOrder, OnlyExamples: !read.Ambiguity.IsZero(),
		Constraints: read.Rules, Assumed: read.Assumed, Unread: read.Unread,
	}
	for _, example := range read.Examples {
		draft.Examples = append(draft.Examples, typed.Example{Args: example.Args, Result: example.Result})
	}
	settings, err := draft.Settings()
	if err != nil {
		return nil, err
	}
	files := fstest.MapFS{
		typed.SettingsFile:                      {Data: settings},
		pageFile:                                {Data: []byte(p.text)},
		"statement" + path.Ext(p.statementName): {Data: []byte(read.Statement)},
	}
	if p.solution.Code != "" {
		files[folder.SolutionsFolder+"solution."+p.solution.Language.ID] = &fstest.MapFile{Data: []byte(p.solution.Code)}
	}
	var archive bytes.Buffer
	writer := zip.NewWriter(&archive)
	err = errors.Join(writer.AddFS(files), writer.Close())
	return archive.Bytes(), err
}
