package language

import (
	"slices"
	"testing"
)

func TestRarerLanguagesAreKnownByTheirCode(t *testing.T) {
	for _, c := range []struct{ id, code string }{
		{"cs", "using System;\nclass P {\n static void Main() { Console.WriteLine(Console.ReadLine()); }\n}"},
		{"cs", "var n = int.Parse(Console.ReadLine());\nConsole.Write(n);"},
		{"kt", "import java.io.*\nfun main() {\n val r = BufferedReader(InputStreamReader(System.`in`))\n val n = r.readLine().toInt()\n print(n)\n}"},
		{"kt", "fun main() = print(readln())"},
		{"ts", "import * as fs from 'fs';\nconst n: number = +fs.readFileSync(0, 'utf8');\nconsole.log(n);"},
		{"swift", "import Foundation\nlet n = Int(readLine()!)!\nprint(n)"},
		{"rb", "gets\nputs gets.split.map(&:to_i).sum"},
		{"rb", "n = gets.to_i\nprint(n)"},
		{"php", "<?php\nfscanf(STDIN, \"%d\", $n);\n printf(\"%d\", $n);"},
		{"hs", "import Data.List\nmain = do\n  n <- readLn\n  print (n + 1)"},
		{"scala", "import scala.io.StdIn\nobject Main extends App {\n print(StdIn.readInt())\n}"},
		{"dart", "import 'dart:io';\nvoid main() {\n print(stdin.readLineSync());\n}"},
		{"lua", "local n = io.read(\"*n\")\nprint(n)"},
		{"pl", "my $n = <STDIN>;\nprint($n);"},
		{"pas", "program a;\nvar n: integer;\nbegin\n readln(n);\n writeln(n);\nend."},
		{"d", "import std.stdio;\nvoid main() { int n; readf(\"%d\", &n); }"},
		{"r", "n <- scan(file(\"stdin\"))\nprint(n)"},
	} {
		if got := Read("", c.code).Language; got != FindAny(c.id) {
			t.Errorf("%q: got %+v, want %s", c.code, got, c.id)
		}
	}
}

func TestWhatIsStatedBeatsAWeakSign(t *testing.T) {
	const sharp = "using System;\nclass P { static void Main() { Console.Write(1); } }"
	for _, c := range []struct{ name, text, id string }{
		{"Main.kt", "print(1)", "kt"},
		{"", "```ts\nconsole.log(require('fs'))```", "ts"},
		{"", "```java\nimport java.util.*\nfun main() { val n = readln().toInt() }```", "kt"},
		{"", "```pypy3\nprint(1)```", "pypy"},
		{"", "ruby\nprint(1)", "rb"},
		{"", "```java\n" + sharp + "```", "cs"},
		{"a.py", "# Console.Write\nx = 1", "py"},
		{"", "n = input()  # as gets.chomp\nprint(n)", "py"},
		{"", "// let n: number = 1\nconsole.log(require('fs'))", "js"},
	} {
		if got := Read(c.name, c.text).Language; got != FindAny(c.id) {
			t.Errorf("%q: got %+v, want %s", c.text, got, c.id)
		}
	}
}

func TestEveryTagNamesOneLanguage(t *testing.T) {
	for _, l := range slices.Concat(All, Unjudged) {
		for _, tag := range append([]string{l.ID}, l.Tags...) {
			if got := FindAny(tag); got != l {
				t.Errorf("%s names %s, and not %s", tag, got.Name, l.Name)
			}
		}
	}
}
