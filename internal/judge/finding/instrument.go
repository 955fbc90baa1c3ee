package finding

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	_ "embed"
)

// No sanitizer of GCC's sees the read of an unset variable. So a survey lists the places that a
// source leaves unset, each gets code that fills it on request, and if what it is filled with
// changes what the program does, the program reads it.

// SurveyFlags make GCC print what [Instrument] reads, and build nothing. They follow an
// ordinary build's, less -w.
const SurveyFlags = "-O0 -S -Wreturn-type -ftrivial-auto-var-init=zero -fdump-tree-gimple-lineno=stdout " +
	"-fdiagnostics-plain-output -fdiagnostics-column-unit=byte"

// SanitizerFlags follow an ordinary build's. They leave out the checks that right programs
// fail: for 1 << 31, an array of no elements, unaligned reads, and memcpy(NULL, NULL, 0).
const SanitizerFlags = "-O1 -g1 -fno-omit-frame-pointer -ftrivial-auto-var-init=zero -D_GLIBCXX_ASSERTIONS " +
	"-fsanitize=address,signed-integer-overflow,integer-divide-by-zero,shift-exponent,bounds,null,return"

// RustFlags follow an ordinary build's. They only borrow the sanitizer's trace of a crash.
const RustFlags = "-C strip=none -C debuginfo=1 -C panic=abort -C default-linker-libraries -C link-arg=-fsanitize=address"

// PreludeFile is where an instrumented source's build must find the Prelude.
const PreludeFile = "moobot.h"

// Prelude is what an instrumented source calls.
//
//go:embed prelude.h
var Prelude string

// PreludeFlags follow SanitizerFlags for an instrumented source.
var PreludeFlags = func() string {
	flags := []string{"-include", PreludeFile}
	for _, match := range regexp.MustCompile(`(?m)^MOOBOT_EXTRACT\((\w+)`).FindAllStringSubmatch(Prelude, -1) {
		flags = append(flags, "-Wl,--wrap="+match[1])
	}
	return strings.Join(flags, " ")
}()

// maxSlots bounds the search, and what is added to a source.
const maxSlots = 256

// slot is a place that a source leaves unset, as the finding that its use would be.
type slot struct {
	Finding
	// offset is where its code goes into the source.
	offset int
}

var (
	// An array's declarator ends after its bounds. One with an initial value has neither mark next.
	declaratorEnd = regexp.MustCompile(`^(?:\s*\[[^\[\]]{0,100}\]){0,8}\s*[,;]`)
)

// Instrument prepares a source for its build with the sanitizers, from what its survey printed.
func Instrument(s Source, survey string) *Sanitized {
	lines := lineOffsets(s.Code)
	slots := slices.Concat(s.unsetVariables(lines, survey), s.unsetResults(lines, survey))
	slices.SortFunc(slots, func(a, b slot) int { return cmp.Compare(a.offset, b.offset) })
	slots = slices.CompactFunc(slots, func(a, b slot) bool { return a.offset == b.offset }) // a template is listed for each use
	slots = slots[:min(len(slots), maxSlots)]

	var code strings.Builder
	copied := 0
	for i, slot := range slots {
		code.WriteString(s.Code[copied:slot.offset])
		copied = slot.offset
		if slot.Kind == MissingReturn {
			fmt.Fprintf(&code, " return moobot_result(%d); ", i)
		} else {
			fmt.Fprintf(&code, ", MOOBOT_UNSET(%d, %s)", i, slot.Name)
		}
	}
	code.WriteString(s.Code[copied:])
	return &Sanitized{source: s, Code: code.String(), slots: slots}
}

func (s Source) unsetVariables(lines []int, dump string) (slots []slot) {
	declared := regexp.MustCompile(`\.DEFERRED_INIT \(.*\[` + regexp.QuoteMeta(s.File) + `:(\d+):(\d+)[^\]]*\] &"(\w+)"`)
	for _, match := range declared.FindAllStringSubmatch(dump, 16*maxSlots) {
		line := number(match[1])
		name := match[3]
		offset, ok := s.offset(lines, line, number(match[2]))
		// A variable that a macro declares is not where the compiler says.
		if !ok || !strings.HasPrefix(s.Code[offset:], name) {
			continue
		}
		offset += len(name)
		if end := declaratorEnd.FindString(s.Code[offset:min(offset+width, len(s.Code))]); end != "" {
			slots = append(slots, slot{Finding{Kind: Uninitialised, Line: line, Name: name}, offset + len(end) - 1})
		}
	}
	return slots
}

// unsetResults finds the C functions that may end without a return. In C++, whose compiler
// names a function with its parameters, the sanitizer sees that.
func (s Source) unsetResults(lines []int, warnings string) (slots []slot) {
	warning := regexp.MustCompile(`In function ‘(\w+)’:$|^` + regexp.QuoteMeta(s.File) + `:(\d+):(\d+): warning: control reaches end of non-void`)
	var function string
	for said := range strings.SplitSeq(warnings, "\n") {
		match := warning.FindStringSubmatch(said)
		switch {
		case match == nil:
		case match[1] != "":
			function = match[1]
		case function != "":
			line := number(match[2])
			if offset, ok := s.offset(lines, line, number(match[3])); ok && s.Code[offset] == '}' {
				slots = append(slots, slot{Finding{Kind: MissingReturn, Line: line, Name: function}, offset})
			}
		}
	}
	return slots
}

// lineOffsets returns where each line starts.
func lineOffsets(code string) (offsets []int) {
	offset := 0
	for line := range strings.Lines(code) {
		offsets = append(offsets, offset)
		offset += len(line)
	}
	return offsets
}

// offset finds a compiler's line and column, which count from 1.
func (s Source) offset(lines []int, line, column int) (offset int, ok bool) {
	if line < 1 || line > len(lines) || column < 1 {
		return 0, false
	}
	offset = lines[line-1] + column - 1
	return offset, offset < len(s.Code)
}
