// Package polygon decodes problem.xml, which lists all that is in a package from Polygon.
package polygon

import (
	"encoding/xml"
	"fmt"
	"io"
	"path"
	"regexp"
	"slices"
	"strings"
)

// Descriptor is the name of that file.
const Descriptor = "problem.xml"

// Package is the part of it that judging needs.
type Package struct {
	Names []struct {
		Language string `xml:"language,attr"`
		Value    string `xml:"value,attr"`
	} `xml:"names>name"`
	Tags []struct {
		Value string `xml:"value,attr"`
	} `xml:"tags>tag"`
	Judging struct {
		InputFile  string    `xml:"input-file,attr"`
		OutputFile string    `xml:"output-file,attr"`
		Runs       int       `xml:"run-count,attr"`
		Testsets   []Testset `xml:"testset"`
	} `xml:"judging"`
	Resources []struct {
		// Assets are the kinds of program that it is built with.
		Assets []struct {
			Name string `xml:"name,attr"`
		} `xml:"assets>asset"`
	} `xml:"files>resources>file"`
	Executables []Source   `xml:"files>executables>executable>source"`
	Checkers    []Source   `xml:"assets>checker>source"`
	Interactor  *struct{}  `xml:"assets>interactor"`
	Validators  []Source   `xml:"assets>validators>validator>source"`
	Solutions   []Solution `xml:"assets>solutions>solution"`
}

// Source is a program's file.
type Source struct {
	Path string `xml:"path,attr"`
}

// Command is the name by which a test's command calls the program.
func (s Source) Command() string { return strings.TrimSuffix(path.Base(s.Path), path.Ext(s.Path)) }

// Solution is a program with a tag that says how it must fare.
type Solution struct {
	Tag    string `xml:"tag,attr"`
	Source Source `xml:"source"`
}

// Testset is some tests and their limits.
type Testset struct {
	Name          string `xml:"name,attr"`
	Milliseconds  int64  `xml:"time-limit"`
	Bytes         int64  `xml:"memory-limit"`
	InputPattern  string `xml:"input-path-pattern"`
	AnswerPattern string `xml:"answer-path-pattern"`
	Tests         []Test `xml:"tests>test"`
}

// Test is one of them. Its number is its place in the list, from 1.
type Test struct {
	// Command, if set, generates it. It prints the input, unless FromFile names the file that it writes.
	Command  string  `xml:"cmd,attr"`
	FromFile string  `xml:"from-file,attr"`
	Sample   bool    `xml:"sample,attr"`
	Group    string  `xml:"group,attr"`
	Points   float64 `xml:"points,attr"`
}

// Parse decodes the file's text, whatever encoding it declares to have had.
func Parse(text string) (*Package, error) {
	decoder := xml.NewDecoder(strings.NewReader(text))
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	var p Package
	if err := decoder.Decode(&p); err != nil {
		return nil, err
	}
	return &p, nil
}

// Title returns the name in English, or else the first.
func (p *Package) Title() (title string) {
	for _, name := range p.Names {
		if title == "" || name.Language == "english" {
			title = name.Value
		}
	}
	return title
}

// Keywords returns its tags.
func (p *Package) Keywords() (keywords []string) {
	for _, tag := range p.Tags {
		keywords = append(keywords, tag.Value)
	}
	return keywords
}

// Main returns the tests that decide a verdict, or nil if it lists none.
func (p *Package) Main() *Testset {
	sets := p.Judging.Testsets
	if len(sets) == 0 {
		return nil
	}
	return &sets[max(slices.IndexFunc(sets, func(set Testset) bool { return set.Name == "tests" }), 0)]
}

// Kind names what solutions must do beyond reading an input and printing an output, or is "".
func (p *Package) Kind() string {
	if p.Interactor != nil {
		return "interactive"
	}
	if p.Judging.Runs > 1 {
		return "multi-pass"
	}
	for _, resource := range p.Resources {
		for _, asset := range resource.Assets {
			if asset.Name == "solution" {
				return "grader"
			}
		}
	}
	return ""
}

var pathPattern = regexp.MustCompile(`^[^%]{0,200}%(0\d)?d[^%]{0,50}$`)

// Paths returns a test's files, which a package need not hold.
func (s *Testset) Paths(number int) (input, answer string, err error) {
	for _, pattern := range []string{s.InputPattern, s.AnswerPattern} {
		if !pathPattern.MatchString(pattern) {
			return "", "", fmt.Errorf("%.60q is no pattern for a test's path", pattern)
		}
	}
	return fmt.Sprintf(s.InputPattern, number), fmt.Sprintf(s.AnswerPattern, number), nil
}

var argument = regexp.MustCompile(`(?:"[^"]*"|\S)+`)

// Words splits the command as a shell would, as far as double quotes go.
func (t Test) Words() []string {
	words := argument.FindAllString(t.Command, -1)
	for i, word := range words {
		words[i] = strings.ReplaceAll(word, `"`, "")
	}
	return words
}
