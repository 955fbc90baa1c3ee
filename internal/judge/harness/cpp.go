package harness

import (
	_ "embed"
	"fmt"
	"regexp"
	"strings"
)

//go:embed callers/moobot_call.h
var cppCaller string

var cpp = dialect{
	declarations: braces{head: callHead, declare: declareTypedFirst, privateByDefault: true}.outline,
	reads:        regexp.MustCompile(`\bcin\s*>>|\bcin\.(get|read)|\bifstream\b|\b(scanf|getchar\w*|gets)\s*\(|\bread\s*\(\s*0|[(,]\s*(std::)?(cin|stdin)\s*[,)]`),
	checksTypes:  true,
	wrap:         wrapCpp,
}

// cppEntry has the caller before the source, where the source's macros cannot reach it. The whole
// library comes first of all, or its precompiled header would not be used.
const cppEntry = `#if defined(MOOBOT_IMPLIED) || %t
#include <bits/stdc++.h>
#endif
#define MOOBOT_TYPES %s
#define MOOBOT_PARAMS %s
#include "moobot_call.h"
#ifdef MOOBOT_IMPLIED
using namespace std;
#endif
#define main moobot_leftover_main
#include "main.cpp"
#undef main
#undef int
`

func wrapCpp(w *Wrapped, s source) {
	l, d := w.Language, w.declared
	types, params := "class Result", []string{}
	for i := range w.Signature.Params {
		types += fmt.Sprintf(", class P%d", i)
		params = append(params, fmt.Sprintf("P%d", i))
	}
	entry := fmt.Sprintf(cppEntry, strings.Contains(s.masked, "<bits/stdc++.h>"), types, strings.Join(params, ", "))
	// After an unclosed brace, the compiler would blame this line.
	if s.balanced {
		name := strings.TrimPrefix(strings.ReplaceAll(d.class, "$", "::")+"::"+d.Signature.Name, "::")
		entry += fmt.Sprintf("int main() { moobot::call(&%s); }\n", name)
	}
	w.Beside = map[string]string{"moobot_call.h": cppCaller, "moobot_call.cpp": entry}
	// The whole library takes names that a source with its own includes may use for itself.
	// So such a source gets it only if it does not compile without.
	const implied = "-DMOOBOT_IMPLIED moobot_call.cpp"
	first := "moobot_call.cpp"
	if d.class != "" || !strings.Contains(s.masked, "include") {
		first = implied
		l.Kit.When = nil
	}
	l.Build = []string{strings.Replace(l.Build[0], "{file}", first, 1)}
	l.Retry = strings.Replace(l.Retry, "{file}", implied, 1)
}
