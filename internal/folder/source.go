package folder

import (
	"path"
	"slices"
	"strings"

	"moobot/internal/charset"
	"moobot/internal/language"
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
	s.Beside = map[string]string{}
	var others []string
	for _, name := range program.Files {
		text, err := p.text(name)
		if err != nil {
			return s, err
		}
		short := strings.TrimPrefix(name, program.Name+"/")
		if isSource(name, program.Language) && s.Code == "" && (len(program.Files) == 1 || isMain(program, name, text)) {
			s.Code = text
		} else if s.Beside[short] = text; isSource(name, program.Language) {
			others = append(others, short)
		}
	}
	for _, name := range others {
		if program.Language.Else != "" || program.Language.ID == "cpp" { // C and C++ are built as one unit
			s.Code += "\n#include \"" + name + "\"\n"
		}
	}
	if s.Code == "" {
		return s, &Fault{program.Name, solver.Say("folder.no_main")}
	}
	return s, p.addTestlib(program, s)
}

func (p *Problem) text(name string) (string, error) {
	data, err := p.files.read(name, maxTextFile)
	text := charset.Decode(string(data))
	if p.constants != nil {
		text = p.constants.Replace(text)
	}
	return text, err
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
func (p *Problem) Included(l *language.Language) (files map[string]string, err error) {
	folder := "include/default/"
	for _, name := range p.files.under("include/") {
		if tag := strings.Split(name, "/")[1]; language.Find(tag) == l {
			folder = "include/" + tag + "/"
		}
	}
	files = map[string]string{}
	for _, name := range p.files.under(folder) {
		if files[strings.TrimPrefix(name, folder)], err = p.text(name); err != nil {
			return nil, err
		}
	}
	return files, nil
}

func languageOf(name string) *language.Language {
	if extension := strings.TrimPrefix(path.Ext(name), "."); extension != "h" && extension != "hpp" {
		return language.Find(extension)
	}
	return nil
}

func isSource(name string, l *language.Language) bool { return languageOf(name) == l }

func isMain(program Program, name, text string) bool {
	sources := slices.DeleteFunc(slices.Clone(program.Files), func(file string) bool { return !isSource(file, program.Language) })
	stem := strings.Trim(strings.ToLower(strings.TrimSuffix(path.Base(name), path.Ext(name))), "_")
	return len(sources) == 1 || stem == "main" || strings.Contains(text, " main(") && program.Language.ID != "py"
}

func singleFile(name string) Program {
	return Program{Name: name, Files: []string{name}, Language: languageOf(name)}
}
