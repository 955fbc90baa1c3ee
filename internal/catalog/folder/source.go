package folder

import (
	"io"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"

	"moobot/internal/catalog/folder/tree"
	"moobot/internal/charset"
	"moobot/internal/function"
	"moobot/internal/judge/language"
	"moobot/solver"
)

// Source is a program as the judge builds it.
type Source struct {
	Code string
	// Beside are the files that go next to it, by name.
	Beside map[string]string
	// Function is set if the code is a function, which the judge calls.
	Function *function.Signature
}

// Source reads a program, with any headers that it needs. One with scripts has no Code.
func (p *Problem) Source(program Program) (s Source, err error) {
	if !program.isKnown() {
		return s, &Fault{File: program.Name, Why: solver.Say("folder.language")}
	}
	if program.Script != "" {
		return p.scriptedSource(program)
	}
	s.Beside, err = p.texts(program.Name+"/", program.Files, p.text)
	if err != nil {
		return s, err
	}
	sources := slices.DeleteFunc(slices.Clone(program.Files), func(name string) bool { return languageOf(name) != program.Language })
	var includes strings.Builder
	for _, name := range sources {
		switch short := strings.TrimPrefix(name, program.Name+"/"); {
		case s.Code == "" && (len(sources) == 1 || isMain(program.Language, name, s.Beside[short])):
			s.Code = s.Beside[short]
			delete(s.Beside, short)
		case program.Language.ID == "c" || program.Language.ID == "cpp": // C and C++ are built as one unit
			includes.WriteString("\n#include \"" + short + "\"\n")
		}
	}
	s.Code += includes.String()
	if p.Typed != nil && !strings.HasPrefix(program.Name, generatorsFolder) {
		s.Function = &p.Typed.Signature
	}
	if s.Code == "" {
		return s, &Fault{File: program.Name, Why: solver.Say("folder.no_main")}
	}
	return s, p.addHeaders(program, s)
}

func (p *Problem) scriptedSource(program Program) (s Source, err error) {
	folder := program.Name + "/"
	if program.Files[0] == program.Name {
		folder, _ = path.Split(program.Name)
	}
	s.Beside, err = p.texts(folder, program.Files, func(name string) (string, error) {
		data, err := p.files.Read(name, maxProgram)
		if err != nil || strings.Contains(data, "\x00") { // a jar, say
			return data, err
		}
		text, err := p.text(name)
		return strings.ReplaceAll(text, "\r\n", "\n"), err // a shell takes CR for part of a word
	})
	if err != nil {
		return s, err
	}
	return s, p.addHeaders(program, s)
}

var python2 = regexp.MustCompile(`(?m)\A#!.*(python2|pypy2?\s)|^\s*print +[^\s(=]|\b(raw_input|xrange)\(`)

// LooksLikePython2 is a guess, which can explain why a program has failed.
func (p *Problem) LooksLikePython2(program Program) bool {
	if program.Language == nil || program.Language.ID != "py" {
		return false
	}
	source, err := p.Source(program)
	return err == nil && (path.Ext(program.Name) == ".py2" || python2.MatchString(source.Code))
}

// capped is a text that refuses to grow past a size.
type capped struct {
	text strings.Builder
	room int
}

func (c *capped) Write(p []byte) (int, error) {
	c.room -= len(p)
	if c.room < 0 {
		return 0, io.ErrShortBuffer
	}
	return c.text.Write(p)
}

// text reads a file, with its constants filled in.
func (p *Problem) text(name string) (string, error) {
	data, err := p.files.Read(name, maxTextFile)
	if err != nil || p.constants == nil {
		return charset.Decode(data), err
	}
	filled := &capped{room: 2 * maxTextFile} // Korean grows by half in UTF-8
	if _, err := p.constants.WriteString(filled, charset.Decode(data)); err != nil {
		return "", tree.TooLarge(name, maxTextFile)
	}
	return filled.text.String(), nil
}

// texts reads the files of one program, by their names within a folder.
func (p *Problem) texts(folder string, names []string, read func(name string) (string, error)) (map[string]string, error) {
	texts := map[string]string{}
	size := 0
	for _, name := range names {
		text, err := read(name)
		if err != nil {
			return nil, err
		}
		size += len(text)
		if size > maxProgram {
			return nil, tree.TooLarge(folder, maxProgram)
		}
		texts[strings.TrimPrefix(name, folder)] = text
	}
	return texts, nil
}

const testlibName = "testlib.h"

// addHeaders gives a program the headers that lie beside it, if it includes any, and
// testlib.h from wherever that is.
func (p *Problem) addHeaders(program Program, s Source) error {
	includes := func(ending string) bool {
		has := func(text string) bool { return strings.Contains(text, ending) }
		return has(s.Code) || slices.ContainsFunc(slices.Collect(maps.Values(s.Beside)), has)
	}
	if includes(`.h"`) || includes(`.hpp"`) {
		folder, _ := path.Split(program.Name)
		headers, err := p.texts(folder, p.files.Matching(func(name string) bool { return isHeader(name) && name == folder+path.Base(name) }), p.text)
		if err != nil {
			return err
		}
		maps.Copy(headers, s.Beside)
		maps.Copy(s.Beside, headers)
	}
	if _, has := s.Beside[testlibName]; has || !includes(testlibName+`"`) && !includes(testlibName+">") {
		return nil
	}
	text, err := p.testlibText(program)
	s.Beside[testlibName] = text
	return err
}

func (p *Problem) testlibText(program Program) (string, error) {
	if own := p.files.Matching(func(name string) bool { return path.Base(name) == testlibName }); own != nil {
		return p.text(own[0])
	}
	data, err := os.ReadFile(p.testlib)
	if err != nil {
		return "", &Fault{File: program.Name, Why: solver.Say("folder.no_testlib")}
	}
	return string(data), nil
}

// Included returns the files that an ICPC package adds to every submission in a language.
func (p *Problem) Included(l *language.Language) (map[string]string, error) {
	folder := "include/default/"
	for _, name := range p.files.Under("include/") {
		tag := strings.Split(name, "/")[1]
		if meant := language.Find(tag); meant != nil && meant.Extension() == l.Extension() {
			folder = "include/" + tag + "/"
		}
	}
	return p.texts(folder, p.files.Under(folder), p.text)
}

func isMain(l *language.Language, name, text string) bool {
	stem := strings.Trim(strings.ToLower(strings.TrimSuffix(path.Base(name), path.Ext(name))), "_")
	return stem == "main" || strings.Contains(text, " main(") && l.ID != "py"
}
