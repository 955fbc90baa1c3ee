package language

import (
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
)

func TestEachLanguageKnowsItsOwnProgram(t *testing.T) {
	for _, l := range All {
		if got := Read("message.txt", l.Echo); got.Language != Find(l.Extension()) || !got.Sure {
			t.Errorf("%s: got %+v", l.Name, got)
		}
	}
}

func TestRead(t *testing.T) {
	const python = "n = int(input())  # 입력\nprint(n)\n"
	cp949, _ := korean.EUCKR.NewEncoder().String("# -*- coding: cp949 -*-\r\n" + strings.ReplaceAll(python, "\n", "\r\n"))
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(python)
	for _, c := range []struct{ why, name, text, id, code string }{
		{"a tag", "", "why?\n```py\nx\n```", "py", "x\n"},
		{"a judge's tag", "", "```C++17\nx```", "cpp", "x\n"},
		{"a tag beats a name", "a.txt", "```js\nx\n```", "js", "x\n"},
		{"a name", "A.CC", "x", "cpp", "x\n"},
		{"a tag that Slack left as a line", "", "python3\n" + python, "py", python},
		{"a tag that is no language", "", "```text\n" + python + "```", "py", python},
		{"a tag on the code's line", "", "```py print(1)```", "py", "print(1)\n"},
		{"no tag and no closing fence", "", "```" + python, "py", python},
		{"an input beside the code", "", "```\n13\n```\n```\n" + python + "```", "py", python},
		{"a fence within the code", "", python + "'''\n```\n'''\n", "py", python + "'''\n```\n'''\n"},
		{"talk that quotes code", "", "import sys 쓰고\nn = int(input())\nprint(n)\n```py\n" + python + "```", "py", python},
		{"a question and no fence", "", "왜 틀렸나요\n" + python + "any idea?", "py", python},
		{"inline code", "", "`print(2)`", "py", "print(2)\n"},
		{"another language", "", "```cs\nclass A { static void Main() {} }```", "cs", "class A { static void Main() {} }\n"},
		{"a byte order mark", "", "\ufeff" + python, "py", python},
		{"CP949 and CRLF", "", cp949, "py", "# -*- coding: utf-8 -*-\n" + python},
		{"UTF-16", "", utf16, "py", python},
		{"chat's spaces", "", "import\u00a0sys\u200b\n", "py", "import\u00a0sys\u200b\n"},
		{"a tag with chat's spaces", "", "```\u200bpy\u00a0\nx```", "py", "x\n"},
		{"line numbers", "", "1 import sys\n2 x", "py", "1 import sys\n2 x\n"},
		{"a variable like a tag", "", "```go = input()```", "py", "go = input()\n"},
		{"a variable that starts like a tag", "", "```pyramid = input()\nprint(pyramid)```", "py", "pyramid = input()\nprint(pyramid)\n"},
		{"a keyword that starts like a tag", "", "```const a = require('fs')```", "js", "const a = require('fs')\n"},
		{"a tag glued to a variable", "", "```python" + python + "```", "py", python},
		{"a tag glued to a call", "", "```pyprint(1)```", "py", "print(1)\n"},
		{"a tag glued to a directive", "", "```c#include <stdio.h>```", "c", "#include <stdio.h>\n"},
		{"a long tag glued to a directive", "", "```c++17#include <set>```", "cpp", "#include <set>\n"},
		{"an unjudged tag, glued", "", "```c#using System;```", "cs", "using System;\n"},
		{"a command beside the code", "", "```bash\n./run < in\n```\n```\nprint(1)```", "py", "print(1)\n"},
	} {
		if got := Read(c.name, c.text); got.Language != FindAny(c.id) || got.Code != c.code {
			t.Errorf("%s: got %q in %+v", c.why, got.Code, got.Language)
		}
	}
}

func TestProgramsSurviveTheirWrappers(t *testing.T) {
	quote := func(s string) string { return "> " + strings.ReplaceAll(s, "\n", "\n> ") }
	fenced := func(open, end string) func(id, code string) string {
		return func(id, code string) string {
			return "왜 틀렸나요~~~ " + open + id + "\n" + code + end + "\nthanks"
		}
	}
	wrappers := map[string]func(id, code string) string{
		"nothing":          func(_, code string) string { return code },
		"apostrophes":      fenced("'''", "'''"),
		"curled":           fenced("‘’’", "’’’"),
		"double quotes":    fenced(`"""`, `"""`),
		"won":              fenced("₩₩₩", "₩₩₩"),
		"acute":            fenced("´´´", "´´´"),
		"full width":       fenced("｀｀｀", "｀｀｀"),
		"tildes":           fenced("~~~", "~~~"),
		"open won":         func(id, code string) string { return "₩₩₩" + id + "\n" + code },
		"quote":            func(_, code string) string { return quote(code) },
		"long quote":       func(_, code string) string { return ">>> " + code },
		"quoted fence":     func(id, code string) string { return "see\n" + quote("```"+id+"\n"+code+"```") + "\nok?" },
		"twice quoted won": func(id, code string) string { return quote(quote("₩₩₩" + id + "\n" + code + "₩₩₩")) },
		"fenced quote":     func(id, code string) string { return "```" + id + "\n" + quote(code) + "```" },
		"spoiler":          func(_, code string) string { return "스포 주의 ||" + code + "|| 맞나요?" },
		"spoilt fence":     func(id, code string) string { return "||```" + id + "\n" + code + "```||" },
		"quoted spoiler":   func(_, code string) string { return quote("||" + code + "||") },
		"spoilt lines": func(_, code string) string {
			return "||" + strings.ReplaceAll(strings.TrimSpace(code), "\n", "||\n||") + "||"
		},
	}
	for id, code := range map[string]string{
		"py":  "def f(n):\n    '''\n    >>> f(1)\n    '''\n    return n\nprint(f(input()))\n",
		"cpp": "#include <iostream>\nint main() {\n  int a;\n  std::cin\n>> a;\n  return a || a\n> 1 || ~a;\n}\n",
	} {
		for name, wrap := range wrappers {
			if got := Read("", wrap(id, code)); got.Code != code || got.Language != Find(id) {
				t.Errorf("%s in %s: got %q", id, name, got.Code)
			}
		}
	}
}

func TestAProgramsOwnMarksStay(t *testing.T) {
	for _, code := range []string{
		"'''\nprint(0)\n'''\nprint(input())\n'''\n13\n'''\n",
		"\"\"\"\n> a note\n\"\"\"\nprint(input())\n",
		"\"\"\"f(n) is \"x\".\"\"\"\ndef f(n):\n    \"\"\"doc\"\"\"\n",
		"r'''\n>>> 1\n'''\nprint(1)\n",
		"exec( '''\nprint(input())\n''')\n",
		"/*\n> a || b || c\n*/\nint main() {}\n",
		"print(' ₩₩₩ ', '||', input(), '||')\n",
	} {
		if got := Read("", code).Code; got != code {
			t.Errorf("%q became %q", code, got)
		}
	}
}

func TestReadAllTakesWrongFences(t *testing.T) {
	sources := ReadAll("mine\n'''py\nprint(1)\n'''\n'''\nprint(2)\n'''\ngen '''js\nx\n'''")
	if len(sources) != 3 || sources[1].Code != "print(2)\n" || sources[2].Language != Find("js") {
		t.Errorf("got %d sources", len(sources))
	}
}

func TestInputsAndTalkAreNoPrograms(t *testing.T) {
	for _, text := range []string{
		"13", "```\n3\n1 2 1\n```", "```py\n13\n```", "5\nimport P P P P", "why does print(n) fail?", "if you can:\n13", "what does input() do",
	} {
		if Read("", text).Sure {
			t.Errorf("%q is taken for a program", text)
		}
	}
}

func TestJavaEntry(t *testing.T) {
	const main = " public static void main(String[] a) { if (true) {} } "
	for source, want := range map[string]string{
		"class Solution {" + main + "}":                                          "Main.java Solution",
		"class H {} public class Q {" + main + "}":                               "Q.java Q",
		"class H {" + main + "} public class Q {" + main + "}":                   "Q.java Q",
		"public class Lib {} class Run {" + main + "}":                           "Lib.java Run",
		"package a.b; public class Q { public static class In {" + main + "} }":  "Q.java a.b.Q$In",
		"/* public class No { */ class Q { char c = '{'; Class k;" + main + "}":  "Main.java Q",
		"public class Q { Object k = Q.class; class N { } int[] a = {1};" + main: "Q.java Q",
	} {
		if file, class := javaEntry(source); file+" "+class != want {
			t.Errorf("%s: got %s and %s, want %s", source, file, class, want)
		}
	}
}

func FuzzSource(f *testing.F) {
	for _, l := range All {
		f.Add("```" + l.ID + "\n" + l.Echo + "```")
	}
	f.Fuzz(func(t *testing.T, text string) {
		code := Read("", text).Code
		if !utf8.ValidString(code) || strings.ContainsAny(code, "\x00\r") {
			t.Errorf("got %q", code)
		}
		for _, l := range All {
			if repaired := l.Repair(code); !utf8.ValidString(repaired.Code) || repaired.Repairs == nil && repaired.Code != code {
				t.Errorf("%s repairs %q to %+v", l.Name, code, repaired)
			}
			if file, main := l.Entry(code); strings.ContainsAny(file+main, "/ ") || strings.HasPrefix(file, "-") || strings.HasPrefix(main, "-") {
				t.Errorf("%s names %q and %q", l.Name, file, main)
			}
		}
	})
}
