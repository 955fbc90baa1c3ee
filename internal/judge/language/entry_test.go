package language

import "testing"

func TestKotlinEntry(t *testing.T) {
	for source, want := range map[string]string{
		"class A\nfun main() {}":                                                        "MainKt",
		"// package no\npackage 백준.b1\nfun main() {}":                                   "백준.b1.MainKt",
		"package boj.`1000`;\nfun main() {}":                                            "boj.1000.MainKt",
		"@file:JvmName(\"Sum\")\npackage a\nfun main() {}":                              "a.Sum",
		"class A\nobject Main {\n  @JvmStatic\n  fun main(args: Array<String>) {}\n}\n": "Main",
	} {
		if _, got := kotlinEntry(source); got != want {
			t.Errorf("%q: got %s, want %s", source, got, want)
		}
	}
}

func TestALabelInAProgramIsNoInput(t *testing.T) {
	for _, text := range []string{
		"print(input())\n\"\"\"\ninput:\n3\n\"\"\"",
		"```c\nint main() {\ninput:\n  goto input;\n}\n```",
		"입력:\n```py\nprint(input())\n```",
		"const input: string = require('fs').readFileSync(0, 'utf8')",
	} {
		if rest, input := CutInput(text); rest != text || input != "" {
			t.Errorf("%q became %q and %q", text, rest, input)
		}
	}
}
