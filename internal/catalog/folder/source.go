package folder

import (
	"io"
	"path"
	"slices"
	"strings"

	"moobot/internal/charset"
	"moobot/internal/judge/language"
	"moobot/solver"
)

// Source is a program as the judge builds it.
type Source struct {
	Code string
	// Beside are the files that go next to it, by name.
	Beside map[string]string
}

// Source reads a program, with any testlib.h that it needs.
func (p *Problem) Source(program Program) (s Source, err error) {
	if program.Language == nil {
		return s, &Fault{program.Name, solver.Say("folder.language")}
	}
	if s.Beside, err = p.texts(program.Name+"/", program.Files); err != nil {
		return s, err
	}
	sources := slices.DeleteFunc(slices.Clone(program.Files), func(name string) bool { return languageOf(name) != program.Language })
	var includes strings.Builder
	for _, name := range sources {
		switch short := strings.TrimPrefix(name, program.Name+"/"); {
		case s.Code == "" && (len(sources) == 1 || isMain(program.Language, name, s.Beside[short])):
			s.Code = s.Beside[short]
			delete(s.Beside, short)
		case program.Language.Else != "" || program.Language.ID == "cpp": // C and C++ are built as one unit
			includes.WriteString("\n#include \"" + short + "\"\n")
		}
	}
	s.Code += includes.String()
	if s.Code == "" {
		return s, &Fault{program.Name, solver.Say("folder.no_main")}
	}
	return s, p.addTestlib(program, s)
}

// capped is a text that refuses to grow past a size.
type capped struct {
	text strings.Builder
	room int
}

func (c *capped) Write(p []byte) (int, error) {
	if c.room -= len(p); c.room < 0 {
		return 0, io.ErrShortBuffer
	}
	return c.text.Write(p)
}

// text reads a file, with its constants filled in.
func (p *Problem) text(name string) (string, error) {
	data, err := p.files.read(name, maxTextFile)
	if err != nil || p.constants == nil {
		return charset.Decode(data), err
	}
	filled := &capped{room: 2 * maxTextFile} // Korean grows by half in UTF-8
	if _, err := p.constants.WriteString(filled, charset.Decode(data)); err != nil {
		return "", tooLarge(name, maxTextFile)
	}
	return filled.text.String(), nil
}

// texts reads the files of one program, by their names within a folder.
func (p *Problem) texts(folder string, names []string) (map[string]string, error) {
	texts, size := map[string]string{}, 0
	for _, name := range names {
		text, err := p.text(name)
		if size += len(text); err != nil {
			return nil, err
		} else if size > maxProgram {
			return nil, tooLarge(folder, maxProgram)
		}
		texts[strings.TrimPrefix(name, folder)] = text
	}
	return texts, nil
}

const testlibName = "testlib.h"

func (p *Problem) addTestlib(program Program, s Source) (err error) {
	if _, has := s.Beside[testlibName]; has || !strings.Contains(s.Code, testlibName+`"`) && !strings.Contains(s.Code, testlibName+">") {
		return nil
	}
	if own := p.files.matching(func(name string) bool { return path.Base(name) == testlibName }); own != nil {
		s.Beside[testlibName], err = p.text(own[0])
		return err
	}
	data, err := readHostFile(p.testlib)
	if s.Beside[testlibName] = string(data); err != nil {
		return &Fault{program.Name, solver.Say("folder.no_testlib")}
	}
	return nil
}

// Included returns the files that an ICPC package adds to every submission in a language.
func (p *Problem) Included(l *language.Language) (map[string]string, error) {
	folder := "include/default/"
	for _, name := range p.files.under("include/") {
		if tag := strings.Split(name, "/")[1]; language.Find(tag) == l {
			folder = "include/" + tag + "/"
		}
	}
	return p.texts(folder, p.files.under(folder))
}

func languageOf(name string) *language.Language {
	if extension := strings.TrimPrefix(path.Ext(name), "."); extension != "h" && extension != "hpp" {
		return language.Find(extension)
	}
	return nil
}

func isMain(l *language.Language, name, text string) bool {
	stem := strings.Trim(strings.ToLower(strings.TrimSuffix(path.Base(name), path.Ext(name))), "_")
	return stem == "main" || strings.Contains(text, " main(") && l.ID != "py"
}

func singleFile(name string) Program {
	return Program{Name: name, Files: []string{name}, Language: languageOf(name)}
}
