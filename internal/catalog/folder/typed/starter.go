package typed

import (
	"fmt"
	"strings"

	"moobot/internal/function"
	"moobot/solver"
)

// spelling is how a language declares a function.
type spelling struct {
	language, tag string
	// scalars are the names of int, long, float, bool, string and char.
	scalars [6]string
	// list takes its item's type, as spelled.
	list func(item string) string
	// param is a format of the name and the type, and code one of the name, the parameters and the result.
	param, code string
}

func wrapped(format string) func(string) string {
	return func(item string) string { return fmt.Sprintf(format, item) }
}

func kotlinList(item string) string {
	if item == "String" || strings.Contains(item, "Array") {
		return "Array<" + item + ">"
	}
	return item + "Array"
}

var spellings = []spelling{{
	language: "Python", tag: "py",
	scalars: [6]string{"int", "int", "float", "bool", "str", "str"}, list: wrapped("list[%s]"),
	param: "%[1]s: %[2]s", code: "def %[1]s(%[2]s) -> %[3]s:\n    ...\n",
}, {
	language: "Java", tag: "java",
	scalars: [6]string{"int", "long", "double", "boolean", "String", "char"}, list: wrapped("%s[]"),
	param: "%[2]s %[1]s", code: "class Solution {\n    public %[3]s %[1]s(%[2]s) {\n    }\n}\n",
}, {
	language: "C++", tag: "cpp",
	scalars: [6]string{"int", "long long", "double", "bool", "string", "char"}, list: wrapped("vector<%s>"),
	param: "%[2]s %[1]s", code: "#include <bits/stdc++.h>\nusing namespace std;\n\n%[3]s %[1]s(%[2]s) {\n}\n",
}, {
	language: "JavaScript", tag: "js",
	list:  wrapped("%s"),
	param: "%[1]s", code: "function %[1]s(%[2]s) {\n}\n",
}, {
	language: "TypeScript", tag: "ts",
	scalars: [6]string{"number", "number", "number", "boolean", "string", "string"}, list: wrapped("%s[]"),
	param: "%[1]s: %[2]s", code: "function %[1]s(%[2]s): %[3]s {\n}\n",
}, {
	language: "Kotlin", tag: "kt",
	scalars: [6]string{"Int", "Long", "Double", "Boolean", "String", "Char"}, list: kotlinList,
	param: "%[1]s: %[2]s", code: "class Solution {\n    fun %[1]s(%[2]s): %[3]s {\n    }\n}\n",
}}

func (s spelling) of(t function.Type) string {
	if t.IsList() {
		return s.list(s.of(t.Item()))
	}
	return s.scalars[t.Kind-function.Int]
}

// Starters returns an empty function in each language that may send one.
func (p *Problem) Starters() (starters []solver.Solution) {
	for _, s := range spellings {
		params := make([]string, len(p.Signature.Params))
		for i, param := range p.Signature.Params {
			params[i] = fmt.Sprintf(s.param, param.Name, s.of(param.Type))
		}
		code := fmt.Sprintf(s.code, p.Signature.Name, strings.Join(params, ", "), s.of(p.Signature.Result))
		starters = append(starters, solver.Solution{Language: s.language, Tag: s.tag, Code: code})
	}
	return starters
}
