package main

import (
	"os/exec"
	"regexp"
	"strings"
	"testing"
)

// A request flows one way, and these rules keep it so. Tests may import anything.
func TestImports(t *testing.T) {
	const (
		sdk         = `^github.com/(bwmarrin/discordgo|slack-go/slack)`
		testSupport = `^moobot/(internal/(e2e|fake|testkit)|solver/internal/solvertest)`
	)
	rules := []struct {
		why, in, except, forbidden string
		indirect                   bool
	}{
		{why: "solver uses only the standard library", in: `^moobot/solver`, forbidden: `^([^/]+\.|moobot/[^s])`},
		{why: "chat uses only the standard library", in: `^moobot/internal/chat$`, forbidden: `^([^/]+\.|moobot/)`},
		{why: "an adapter knows only chat", in: `^moobot/adapters/`, forbidden: `^moobot/(bot|solver|internal/store|adapters)`, indirect: true},
		{why: "only wiring imports an adapter", except: `^moobot/internal/cli$`, forbidden: `^moobot/adapters/`},
		{why: "only an adapter imports a chat SDK", except: `^moobot/adapters/(discord|slack)$`, forbidden: sdk},
		{why: "the product holds no test support", forbidden: testSupport},
	}
	list, err := exec.CommandContext(t.Context(), "go", "list", "-f", `{{.ImportPath}}|{{join .Imports " "}}|{{join .Deps " "}}`, "./...").Output()
	if err != nil {
		t.Fatal(err)
	}
	matches := func(pattern, path string) bool { return regexp.MustCompile(pattern).MatchString(path) }
	for _, rule := range rules {
		checked := 0
		for line := range strings.Lines(string(list)) {
			fields := strings.Split(line, "|")
			pkg, imports := fields[0], fields[1]
			if !matches(rule.in, pkg) || rule.except != "" && matches(rule.except, pkg) || matches(testSupport, pkg) {
				continue
			}
			if checked++; rule.indirect {
				imports = fields[2]
			}
			forbidden := regexp.MustCompile(rule.forbidden)
			for imported := range strings.FieldsSeq(imports) {
				if forbidden.MatchString(imported) {
					t.Errorf("%s imports %s, but %s", pkg, imported, rule.why)
				}
			}
		}
		if checked == 0 {
			t.Errorf("no package falls under the rule that %s", rule.why)
		}
	}
}
