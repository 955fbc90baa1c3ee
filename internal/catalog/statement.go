package catalog

import (
	"cmp"
	"context"
	"errors"
	"regexp"

	"moobot/internal/catalog/folder"
	"moobot/internal/catalog/folder/typed"
	"moobot/internal/chat"
	"moobot/internal/statement"
	"moobot/solver"
)

// maxSamples is how many samples are shown.
const maxSamples = 30

// Statement is what a member reads before solving. Any part may be zero.
type Statement struct {
	// Text is the statement in the bot's own words, or says why it only comes as a File.
	Text solver.Text
	File chat.File
	// Document is the statement as its author wrote it.
	Document *Document
	// Parts follow the text of a typed problem, and Starters are its empty functions.
	Parts    []Part
	Starters []solver.Solution
	// Figure shows its first example.
	Figure *solver.Figure
	// Link is the page that the problem was taken from.
	Link    string
	Limits  Note
	Samples []Sample
	// Notes follow the samples.
	Notes []Note
}

// IsMissing reports whether there is nothing that says what to compute.
func (s Statement) IsMissing() bool { return s.Text.IsZero() && s.Document == nil }

// Document is a text that is yet to be converted. An error of its functions is an [*Error]
// if the files are at fault.
type Document struct {
	statement.Source
	// Picture reads one that the converted text names.
	Picture func(name string) ([]byte, error)
	// Originals returns the text as a file, with any PDF of it.
	Originals func() ([]chat.File, error)
}

// Part is some sections that belong on one page, and what the author says after them.
type Part struct {
	Sections []solver.Section
	// Comment may have no text.
	Comment statement.Source
}

// Sample is an input with its output, which may not be known.
type Sample struct{ Input, Output string }

// statement prefers what an organiser has given to the problem's own.
func (f *files) statement(ctx context.Context, lang chat.Lang) (Statement, error) {
	problem, err := f.open(ctx)
	if err != nil {
		return Statement{}, f.explain(err)
	}
	file, err := f.given(ctx)
	if err == nil && file.Name == "" {
		file, err = problem.Statement(string(lang))
	}
	if err != nil {
		return Statement{}, f.explain(err)
	}
	s := Statement{Link: problem.Link, Limits: Note{Text: f.limitsOf(problem)}}
	s.Samples, s.Notes = samplesOf(problem)
	switch {
	case len(file.Data) == 0:
	case file.IsPDF():
		s.Text = solver.Say("folder.statement_attached")
		s.File = fileOf(file)
	case len(file.Data) > statement.MaxText:
		s.Text = solver.Say("statement.too_long").Num("limit", statement.MaxText>>10)
		s.File = fileOf(file)
	default:
		s.Document = documentOf(problem, file)
		s.Document.Title = cmp.Or(problem.Titles.In(string(lang)), problem.Title)
	}
	if problem.Typed != nil {
		s.addTyped(problem.Typed)
	}
	if problem.Unsupported != nil {
		s.Notes = append(s.Notes, Note{Text: f.faultText(problem.Unsupported)})
	}
	return s, nil
}

var exampleHeading = regexp.MustCompile(`(?im)^## +(examples?|예제|예시)\s*$`)

// addTyped adds what function.yaml says. What the author says of the first example moves below its data.
func (s *Statement) addTyped(problem *typed.Problem) {
	examples := problem.DescribeExamples()
	first := Part{Sections: examples[:1]}
	if s.Document != nil {
		if at := exampleHeading.FindStringIndex(s.Document.Text); at != nil {
			first.Comment = s.Document.Source
			first.Comment.Text = s.Document.Text[at[1]:]
			s.Document.Text = s.Document.Text[:at[0]]
		}
	}
	s.Parts = []Part{{Sections: problem.DescribeFunction()}, first}
	for _, example := range examples[1:] {
		s.Parts = append(s.Parts, Part{Sections: []solver.Section{example}})
	}
	s.Parts = append(s.Parts, Part{Sections: problem.DescribeProgram()})
	s.Figure = problem.Figure
	s.Starters = problem.Starters()
}

func fileOf(s folder.Statement) chat.File { return chat.File{Name: s.Name, Data: s.Data} }

func documentOf(problem *folder.Problem, file folder.Statement) *Document {
	beside := problem.Beside(file)
	return &Document{
		Source: statement.Source{Name: file.Name, Text: string(file.Data), Files: beside},
		Picture: func(name string) ([]byte, error) {
			data, err := beside.ReadPicture(name)
			return data, worded(err)
		},
		Originals: func() ([]chat.File, error) {
			printed, err := problem.Printed(file)
			if err != nil || printed.Name == "" {
				return []chat.File{fileOf(file)}, worded(err)
			}
			return []chat.File{fileOf(file), fileOf(printed)}, nil
		},
	}
}

// worded makes a fault of one file into an [*Error], and passes any other error on.
func worded(err error) error {
	if fault, ok := errors.AsType[*folder.Fault](err); ok {
		return &Error{Text: fault.Text()}
	}
	return err
}

// samplesOf also returns a note on each sample that it leaves out.
func samplesOf(problem *folder.Problem) (samples []Sample, notes []Note) {
	count := 0
	for _, test := range problem.Cases {
		if !test.Sample {
			continue
		}
		count++
		if count > maxSamples {
			continue
		}
		input, output, err := problem.Sample(test)
		if fault, ok := errors.AsType[*folder.Fault](err); ok {
			notes = append(notes, Note{Text: solver.Say("statement.sample_unread").Nest("why", fault.Text())})
		} else {
			samples = append(samples, Sample{Input: input, Output: output})
		}
	}
	if count > maxSamples {
		notes = append(notes, Note{Text: solver.Say("statement.more_samples").Count(count - maxSamples)})
	}
	return samples, notes
}
