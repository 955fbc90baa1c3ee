package typescript

import (
	"strings"
	"testing"
)

func TestAnErrorNamesItsLine(t *testing.T) {
	_, err := compile("main.ts", "type A = number;\n\nlet a: A = (1;\n", false)
	const want = "main.ts:3:14: error: Expected \")\" but found \";\"\n    3 | let a: A = (1;"
	if err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestImportsAreLeftToTheRuntime(t *testing.T) {
	compiled, err := compile("main.ts", "import { a } from './typescript.go';\nconsole.log(a);\n", false)
	if err != nil || !strings.Contains(string(compiled), `require("./typescript.go")`) {
		t.Errorf("got %s, %v", compiled, err)
	}
}
