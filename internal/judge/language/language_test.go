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
		if got := Read("message.txt", l.Echo); got.Language != l || !got.Sure {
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
		{"another language", "", "```cs\nclass A { static void Main() {} }```", "", "class A { static void Main() {} }\n"},
		{"a byte order mark", "", "\ufeff" + python, "py", python},
		{"CP949 and CRLF", "", cp949, "py", "# -*- coding: utf-8 -*-\n" + python},
		{"UTF-16", "", utf16, "py", python},
		{"chat's spaces", "", "if\u00a0input():\u200b\n\u00a0\u00a0print('“a”')", "py", "if input():\n  print('“a”')\n"},
		{"an indent on every line", "", "  n = int(input())  # 입력\n\n  print(n)", "py", "n = int(input())  # 입력\n\nprint(n)\n"},
	} {
		if got := Read(c.name, c.text); got.Language != Find(c.id) || got.Code != c.code {
			t.Errorf("%s: got %q in %+v", c.why, got.Code, got.Language)
		}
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
			if file, main := l.Entry(code); strings.ContainsAny(file+main, "/ ") || strings.HasPrefix(file, "-") || strings.HasPrefix(main, "-") {
				t.Errorf("%s names %q and %q", l.Name, file, main)
			}
		}
	})
}
