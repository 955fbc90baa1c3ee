package main

import (
	"io/fs"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"moobot/internal/testkit"
)

// A request flows one way, and these rules keep it so. Tests may import anything.
func TestImports(t *testing.T) {
	const (
		sdk         = `^github.com/(bwmarrin/discordgo|slack-go/slack)`
		feature     = `^moobot/bot/internal/feature/`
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
		{why: "only wiring imports a feature", except: `^moobot/bot$`, forbidden: feature},
		{why: "the dispatcher knows no feature's routes or jobs", in: `^moobot/bot/internal/dispatch$`, forbidden: `^moobot/bot/internal/(route|queue|schedule|input|program|spoiler)`},
		{why: "only the command line imports the bot", except: `^moobot/(bot|internal/(cli|docgen))`, forbidden: `^moobot/bot`},
		{why: "the rules of a group know no database", in: `^moobot/internal/study$`, forbidden: `^moobot/internal/(store|judge|catalog$)`, indirect: true},
		{why: "the judge knows no chat and no database", in: `^moobot/internal/judge`, forbidden: `^moobot/internal/(store|chat|catalog$)`, indirect: true},
		{why: "a problem's Go code is reached through the catalogue", except: `^moobot/internal/catalog/builtin$`, forbidden: `^moobot/solver/(message|shell|moo)$`},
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

// Callers ask a problem for an ability, and never for where it comes from.
func TestOnlyTheCatalogueKnowsAProblemsSource(t *testing.T) {
	source := regexp.MustCompile(`\bref\.(Builtin|Course|Folder|Upload|Link|Source)\b|(Problem|Ref)\.Source\b`)
	uses := 0
	err := filepath.WalkDir(".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go") {
			return err
		}
		found := source.FindString(testkit.ReadFile(t, path))
		if found != "" && strings.HasPrefix(filepath.ToSlash(path), "internal/catalog/") {
			uses++
		} else if found != "" {
			t.Errorf("%s uses %s", path, found)
		}
		return nil
	})
	if err != nil || uses == 0 {
		t.Errorf("found %d uses in the catalogue itself (error: %v)", uses, err)
	}
}
