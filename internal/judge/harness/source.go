package harness

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"moobot/internal/function"
	"moobot/internal/judge/language"
)

type pattern = *regexp.Regexp

// identifier matches a name in any of the languages.
const identifier = `[\pL_$][\pL\d_$]*`

var (
	word       = regexp.MustCompile(identifier)
	linkedType = regexp.MustCompile(`\b(ListNode|TreeNode|_?Node)\b`)
	// Where a language declares no types, LeetCode gives them in a comment.
	linkedRemark = regexp.MustCompile(`(?:@param|@returns?|:r?type)\b[^\n]*?\b(ListNode|TreeNode|_?Node)\b`)
	designRemark = regexp.MustCompile(`Your (\w+) object will be instantiated`)
)

// Declaration is the function that a source offers.
type Declaration struct {
	// Signature has the zero Type wherever the source declares none that is known.
	Signature function.Signature
	Line      int
	// Unsupported names a linked type in the signature, or the class of a design problem.
	Unsupported string

	// class is empty for a function outside any. Nested classes are joined by "$".
	class           string
	private, static bool
	// optional is how many of the last parameters have defaults.
	optional int
	variadic bool
	// result is a script's result type as it is spelled, if it has one.
	result string
	design bool
	// checksTypes is its dialect's.
	checksTypes bool
	// start is the offset of its name, head its text up to the body, and end an offset past that body.
	start, end int
	head       string
}

// outline is what a source declares outside the bodies of its functions.
type outline struct {
	functions []Declaration
	// balanced is unset if brackets do not pair up, so that the rest may be wrong.
	balanced bool
}

// source is a member's code, as far as it can be understood without a compiler.
type source struct {
	*dialect
	outline
	code, masked string
	readsInput   bool
}

func read(l *language.Language, code string) source {
	s := source{dialect: dialects[l.Extension()], code: code, masked: l.Mask(code)}
	s.outline = s.declarations(s.masked)
	for i := range s.functions {
		s.functions[i].checksTypes = s.checksTypes
	}
	s.readsInput = s.reads.MatchString(s.masked)
	return s
}

func (s source) hasMain() bool {
	return s.checksTypes && slices.ContainsFunc(s.functions, func(d Declaration) bool { return d.Signature.Name == "main" })
}

// callsAtStart reports whether a script calls a function from outside any other.
func (s source) callsAtStart(d Declaration) bool {
	if s.checksTypes {
		return false
	}
	call, start := d.Signature.Name+"(", 0
	for _, f := range s.functions {
		if strings.Contains(s.masked[start:max(start, f.start)], call) {
			return true
		}
		start = max(start, f.end)
	}
	return strings.Contains(s.masked[start:], call)
}

// choose returns the function to call, or nil. The wanted signature may be nil.
func (s source) choose(wanted *function.Signature) *Declaration {
	if d := s.designed(); d != nil {
		return d
	}
	candidates := s.candidates(wanted)
	if len(candidates) == 0 {
		return s.lonelyClass()
	}
	called := s.calledBy(candidates)
	rank := func(d Declaration) []bool {
		fits := wanted == nil || d.fits(*wanted)
		return []bool{fits, !d.private, !called[d.Signature.Name], d.class == usualClass}
	}
	best := slices.MaxFunc(candidates, func(a, b Declaration) int { return slices.CompareFunc(rank(a), rank(b), compareBools) })
	best.Line = s.lineAt(best.start)
	if best.Signature.Name != usualName {
		best.Unsupported = cmp.Or(firstGroup(linkedType, best.head), firstGroup(linkedRemark, s.code))
	}
	return &best
}

func compareBools(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return 1
	}
	return -1
}

// candidates are the functions with the problem's own name, or else with the usual one, or else
// those that LeetCode could mean.
func (s source) candidates(wanted *function.Signature) []Declaration {
	names := []string{usualName}
	if wanted != nil {
		names = []string{wanted.Name, usualName}
	}
	for _, name := range names {
		if named := s.where(func(d Declaration) bool { return d.Signature.Name == name }); named != nil {
			return named
		}
	}
	if s.readsInput {
		return nil
	}
	hasMain := s.hasMain()
	return s.where(func(d Declaration) bool {
		return !d.private && (!hasMain || !d.static) && (d.class == usualClass || d.class == "" && s.lax)
	})
}

// where returns the functions that pass a test. In a language without overloading, only the
// last definition of a name counts.
func (s source) where(passes func(Declaration) bool) (found []Declaration) {
	places := map[[2]string]int{}
	for _, d := range s.functions {
		if !passes(d) {
			continue
		}
		name := [2]string{d.class, d.Signature.Name}
		if place, again := places[name]; again && !s.checksTypes {
			found[place] = d
			continue
		}
		places[name] = len(found)
		found = append(found, d)
	}
	return found
}

// calledBy returns the names that some functions use, other than each its own.
func (s source) calledBy(functions []Declaration) map[string]bool {
	called := map[string]bool{}
	for _, d := range functions {
		for _, name := range word.FindAllString(s.masked[d.start:d.end], -1) {
			called[name] = called[name] || name != d.Signature.Name
		}
	}
	return called
}

// designed returns the class that LeetCode's own comment names as that of a design problem, or nil.
func (s source) designed() *Declaration {
	at := designRemark.FindStringSubmatchIndex(s.code)
	if at == nil {
		return nil
	}
	name := s.code[at[2]:at[3]]
	return &Declaration{Unsupported: name, design: true, Line: s.lineAt(strings.Index(s.code, name))}
}

// lonelyClass takes a source for a design problem's if it is only a class with several methods.
func (s source) lonelyClass() *Declaration {
	methods := s.where(func(d Declaration) bool { return d.class != "" && !d.private && !d.static })
	if s.readsInput || s.hasMain() || len(methods) < 2 || len(s.where(func(d Declaration) bool { return d.class == "" })) > 0 {
		return nil
	}
	last := methods[len(methods)-1]
	return &Declaration{Unsupported: last.class, design: true, Line: s.lineAt(strings.Index(s.masked, last.class))}
}

func (s source) lineAt(offset int) int { return 1 + strings.Count(s.code[:max(offset, 0)], "\n") }

// fits reports whether the function can take a problem's arguments. The problem's types may
// come from its examples alone, so any number fits another, and a char a string.
func (d Declaration) fits(wanted function.Signature) bool {
	own := d.Signature.Params
	if len(wanted.Params) < len(own)-d.optional || len(wanted.Params) > len(own) && !d.variadic {
		return false
	}
	for i := range min(len(own), len(wanted.Params)) {
		if _, alike := own[i].Type.Join(wanted.Params[i].Type); d.checksTypes && !alike {
			return false
		}
	}
	return true
}

var (
	// resultRemark is how LeetCode gives a result's type where a language declares none.
	resultRemark = regexp.MustCompile(`(?:@returns?\s*\{|:rtype:)\s*(\w+)`)
	returnsValue = regexp.MustCompile(`\breturn\b[ \t]*[^\s;}]|=>\s*[^\s{]`)
)

// inPlace reports whether a script's function returns nothing by design, so that its result is
// its first argument. On Programmers, that is always a mistake.
func (s source) inPlace(d Declaration) bool {
	result := cmp.Or(strings.TrimSpace(d.result), firstGroup(resultRemark, s.code))
	if result == "" && !returnsValue.MatchString(s.masked[d.start:d.end]) {
		result = "void"
	}
	return d.Signature.Name != usualName && (result == "void" || result == "None")
}

// target tells a script's caller what to call, and where to find the result: "class:function:result".
func (s source) target(d Declaration) string {
	result := "returned"
	if s.inPlace(d) {
		result = "first"
	}
	return d.class + ":" + d.Signature.Name + ":" + result
}

func firstGroup(p pattern, text string) string {
	if match := p.FindStringSubmatch(text); match != nil {
		return match[1]
	}
	return ""
}
