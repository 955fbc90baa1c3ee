package finding

import (
	"fmt"
	"strings"
	"testing"

	"moobot/internal/chat"
	"moobot/internal/locale"
)

var bundle = locale.Load(nil)

func told(findings []Finding) string {
	var sentences []string
	for _, f := range findings {
		for _, text := range f.Texts() {
			sentences = append(sentences, bundle.In(chat.English).Plain(text))
		}
	}
	return strings.Join(sentences, " ")
}

// expect wants findings that start with some words, or for "" none.
func expect(t *testing.T, findings []Finding, want string) {
	t.Helper()
	if got := told(findings); !strings.HasPrefix(got, want) || want == "" && got != "" {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestEveryFindingHasWords(t *testing.T) {
	kinds := []Kind{
		OutOfBounds, EmptyContainer, Overflow, Shift, DivisionByZero, NullPointer, Dangling, BadFree, Uninitialised,
		MissingReturn, Undefined, Recursion, Crash, ExitStatus, Prompt, Library, FunctionOnly,
	}
	for _, runtime := range []Runtime{Native, Python, JVM, Node, Go, Rust} {
		texts := Finding{Kind: Crash, Values: []Value{{}}}.Texts()
		texts = append(texts, runtime.ExitAdvice())
		for _, kind := range kinds {
			texts = append(texts, Finding{Kind: kind, Runtime: runtime}.Texts()...)
		}
		for _, text := range texts {
			for _, words := range bundle.All(text) {
				if strings.Contains(words, "examine.") || strings.Contains(words, "{") {
					t.Errorf("%s is worded as %q", text.Key, words)
				}
			}
		}
	}
}

func TestSanitizersReports(t *testing.T) {
	const (
		own     = "    #0 0x55 in main /tmp/main.cpp:1\n"
		below   = "    #0 0x7f in __GI_abort stdlib/abort.c:79\n    #1 0x55 in main /tmp/main.cpp:1\n"
		address = "==2==ERROR: AddressSanitizer: "
		aborted = address + "ABRT on unknown address 0x2\n" + below
	)
	for _, c := range [][3]string{
		{"x = v[12];", "main.cpp:1:6: runtime error: index 12 out of bounds for type 'int [*]'\n" + own, "Line 1 uses v[12], which is outside v."},
		{"p->a[b[i]] += 1;", "main.cpp:1:10: runtime error: index -1 out of bounds for type 'int [1]'\n" + own, "Line 1 writes p->a[-1], but p->a has 1 element."},
		{"&t[3][0]", "main.cpp:1:5: runtime error: index 3 out of bounds for type 'int [3][4]'\n" + own, ""},
		{"1 << k", "main.cpp:1:3: runtime error: shift exponent 40 is too large for 32-bit type 'int'\n" + own, "Line 1 shifts by 40 bits"},
		{"*q = 1;", "main.cpp:1:3: runtime error: store to null pointer of type 'int'\n" + own, "Line 1 uses a null pointer."},
		{
			`scanf("%s", s);`,
			address + "stack-buffer-overflow on address 0x7\nWRITE of size 4 at 0x7\n" + below + "\n    [64, 68) 's' (line 7) <== Memory access at offset 68 overflows this variable\n",
			"Line 1 writes memory outside s.",
		},
		{
			`scanf("%d", &g[i]);`,
			address + "global-buffer-overflow on address 0x5\nWRITE of size 4 at 0x5\n" + below + "\n0x5 is located 0 bytes to the right of global variable 'g' defined in 'main.cpp:4:5' (0x5) of size 20\n",
			"Line 1 writes g[5], but g has 5 elements.",
		},
		{"p[3];", address + "heap-buffer-overflow on address 0x6\nREAD of size 4 at 0x6\n" + own, "Line 1 reads memory outside an array."},
		{"p[0];", address + "heap-use-after-free on address 0x6\n" + own, "Line 1 uses memory that is gone"},
		{"free(p);", address + "attempting double-free on 0x6 in thread T0:\n" + below, "Line 1 frees memory twice"},
		{"v[i] = v[0];", "\nmoobot subscript: -1 of 3\n" + aborted, "Line 1 uses v[-1], but v has 3 elements."},
		{"s.top();", "stl_stack.h:234: top(): Assertion '!this->empty()' failed.\n" + aborted, "Line 1 takes an element from a container that is empty."},
		{"v.at(9);", "terminate called after throwing an instance of 'std::out_of_range'\n" + aborted, "Line 1 crashes: std::out_of_range"},
		{"new int[n];", address + "allocator is out of memory trying to allocate 0x9 bytes\n" + own, ""},
	} {
		expect(t, inReports(Source{Runtime: Native, File: "main.cpp", Code: c[0]}, c[1]), c[2])
	}
}

func TestTraces(t *testing.T) {
	code := strings.Repeat("line\n", 9)
	for _, c := range []struct {
		runtime            Runtime
		file, stderr, want string
	}{
		{
			Python, "main.py",
			"Traceback (most recent call last):\n  File \"/program/main.py\", line 5, in <module>\n    f()\n  File \"/program/main.py\", line 2, in f\n" +
				"    heappop(h)\n  File \"/usr/lib/heapq.py\", line 7, in pop\n    raise Empty\nqueue.Empty\n",
			"Line 2 crashes: queue.Empty",
		},
		{Python, "main.py", "Fatal Python error: Segmentation fault\n\n  File \"/program/main.py\", line 3 in f\n  File \"/program/main.py\", line 8 in <module>\n", "Line 3 crashes: Segmentation fault"},
		{Python, "main.py", "only a remark\n", ""},
		{
			JVM, "Main.kt",
			"Exception in thread \"main\" java.lang.ExceptionInInitializerError\n\tat MainKt.main(Main.kt:9)\nCaused by: java.lang.ArithmeticException: / by zero\n\tat A.<clinit>(Main.kt:2)\n",
			"Line 2 crashes: ArithmeticException: / by zero",
		},
		{JVM, "Main.java", "Exception in thread \"main\" java.lang.StackOverflowError\n\tat Main.f(Main.java:4)\n", "Line 4 recurses too deep."},
		{JVM, "Main.java", "Error: Main method not found in class Main, please define", "This looks like a function alone."},
		{Node, "main.ts", "/program/main.ts:3\nRangeError: Maximum call stack size exceeded\n    at f (/program/main.ts:4:9)\n    at f (/program/main.ts:5:1)\n", "Line 4 recurses too deep."},
		{Node, "main.js", "/program/main.js:3\nthrow 1\n^\n1\n", "Line 3 crashes."},
		{Node, "main.js", "Error: Cannot find module 'lodash'\n    at Object.<anonymous> (/program/main.js:1:1)\n", "Line 1 needs lodash."},
		{Go, "main.go", "main.go:2: a log\npanic: oh\n\nmain.f()\n\t/tmp/main.go:6 +0x1d\nmain.main()\n\t/tmp/main.go:9\n", "Line 6 crashes: oh"},
		{Rust, "main.rs", "thread 'main' panicked at 'oh', main.rs:5:34\n", "Line 5 crashes: oh"},
		{Rust, "main.rs", "\nthread 'main' (2) panicked at main.rs:5:34:\noh\nnote: run with\n", "Line 5 crashes: oh"},
	} {
		expect(t, InTrace(Source{Runtime: c.runtime, File: c.file, Code: code}, c.stderr), c.want)
	}
}

func TestBuilds(t *testing.T) {
	for _, c := range []struct {
		runtime    Runtime
		said, want string
	}{
		{JVM, "Main.java:1: error: package org.apache.commons does not exist\nimport org.apache.commons.X;\n", "Line 1 needs org.apache.commons."},
		{JVM, "Main.java:1: error: package system does not exist\n  system.out.println();\n", ""},
		{Rust, "error[E0432]: unresolved import `proconio`\n --> main.rs:1:5\n", "Line 1 needs proconio."},
		{Native, "(.text+0x17): undefined reference to `main'\n", "This looks like a function alone."},
		{Native, "main.c:1:1: error: expected ';'\n", ""},
	} {
		expect(t, InBuild(Source{Runtime: c.runtime, Code: "line\n"}, c.said), c.want)
	}
}

func TestOutputs(t *testing.T) {
	for _, c := range [][4]string{
		{"x = 1\nn = input( f'Row {x}? ')", "7", "Row 1? 7", "Line 2 prints the prompt Row,"},
		{"# input('N: ')\ninput()", "7", "8", ""},
		{"input('Case ')", "Case 7", "Case 8", ""},
		{"def solution(n):\n  return n", "7", "", "This looks like a function alone."},
		{"def main():\n  input()", "7", "", ""},
	} {
		expect(t, InOutput(Source{Runtime: Python, Code: c[0]}, c[1], c[2]), c[3])
	}
}

func TestOddCharacters(t *testing.T) {
	for _, c := range [][3]string{
		{"6\n", "6\u200b\n", "U+200B"},
		{"1\n2 3\n", "1\n2\u00a03\n", `line="2" character="U+00A0"`},
		{"-1", "\ufeff-1", "U+FEFF"},
		{"YES", "Y\u0415S", "U+0415"},
		{"12", "1２", "U+FF12"},
		{"가", "나", "[]"},
		{"1 2", "1\n3", "[]"},
	} {
		if got := fmt.Sprint(OddCharacter(c[0], c[1])); !strings.Contains(got, c[2]) {
			t.Errorf("%q for %q: got %s, want %s", c[1], c[0], got, c[2])
		}
	}
}
