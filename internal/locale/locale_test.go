package locale

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"go.yaml.in/yaml/v3"

	"moobot/internal/catalog/builtin"
	"moobot/internal/chat"
	"moobot/internal/testkit"
	"moobot/solver"
)

func messagesIn(t *testing.T, lang chat.Lang) map[string]*i18n.Message {
	t.Helper()
	sources := []fs.FS{texts}
	for _, problem := range builtin.All() {
		sources = append(sources, problem.Texts)
	}
	messages := map[string]*i18n.Message{}
	for _, source := range sources {
		paths, _ := fs.Glob(source, "texts/*"+string(lang)+".yaml")
		for _, path := range paths {
			data, _ := fs.ReadFile(source, path)
			file, err := i18n.ParseMessageFileBytes(data, path, map[string]i18n.UnmarshalFunc{"yaml": yaml.Unmarshal})
			if err != nil {
				t.Fatal(err)
			}
			for _, message := range file.Messages {
				messages[message.ID] = message
			}
		}
	}
	return messages
}

var (
	anyPlaceholder = regexp.MustCompile("\\{[@#]?\\w+\\}|`/\\w+")
	hangul         = regexp.MustCompile(`\p{Hangul}`)
	englishWords   = regexp.MustCompile(`[a-z]{2,} [a-z]{2,}`)
)

// slots returns a message's placeholders and the commands that it names.
func slots(message string) []string {
	return slices.Compact(slices.Sorted(slices.Values(anyPlaceholder.FindAllString(message, -1))))
}

func TestKoreanMatchesEnglish(t *testing.T) {
	english, korean := messagesIn(t, chat.English), messagesIn(t, chat.Korean)
	if diff := cmp.Diff(slices.Sorted(maps.Keys(english)), slices.Sorted(maps.Keys(korean))); diff != "" {
		t.Fatalf("the keys differ (-English +Korean):\n%s", diff)
	}
	for key, en := range english {
		ko := korean[key].Other
		for _, form := range []string{ko, en.One} {
			if form != "" && !slices.Equal(slots(en.Other), slots(form)) {
				t.Errorf("%s: %q has %v, but %q has %v", key, en.Other, slots(en.Other), form, slots(form))
			}
			if strings.Count(form, "`")%2 != 0 || strings.Count(form, "**")%2 != 0 {
				t.Errorf("%s: %q has unclosed markup", key, form)
			}
		}
		if ko == "" || englishWords.MatchString(styled.ReplaceAllString(en.Other, "")) && !hangul.MatchString(ko) {
			t.Errorf("%s is not translated: %q", key, ko)
		}
	}
}

// TestCodeAndMessagesAgree finds each key that the code spells out. Keys that it
// puts together are covered by the tests of what they are for.
func TestCodeAndMessagesAgree(t *testing.T) {
	messages := messagesIn(t, chat.English)
	unused := maps.Clone(messages)
	composed := regexp.MustCompile(`^(command|phrase|param|choice|finding|weekday|month|status|topic\.level|function\.(read|value)|examine\.(kind|advice)|judge\.(verdict|summary|cause|signals|repair))\.|^\w+\.(command\.|title$|lesson\.|mistake\.|drill\.\w+\.name$)`)
	maps.DeleteFunc(unused, func(key string, _ *i18n.Message) bool { return composed.MatchString(key) })

	err := filepath.WalkDir(testkit.Root(t), func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			if name, key := callWithLiteral(node); name == "Say" {
				if delete(unused, key); messages[key] == nil {
					t.Errorf("%s says %s, which has no message", filepath.Base(path), key)
				}
			} else if name == "finding" && messages["finding."+key] == nil {
				t.Errorf("the finding %s has no message", key)
			}
		}
		return nil
	})
	if err != nil || len(unused) > 0 {
		t.Errorf("nothing says %v (error: %v)", slices.Sorted(maps.Keys(unused)), err)
	}
}

// callWithLiteral recognises x.Say("key"), and a constant of type Code.
func callWithLiteral(node ast.Node) (name, literal string) {
	var value ast.Expr
	switch node := node.(type) {
	case *ast.CallExpr:
		if selector, ok := node.Fun.(*ast.SelectorExpr); ok && len(node.Args) == 1 {
			name, value = selector.Sel.Name, node.Args[0]
		}
	case *ast.ValueSpec:
		if kind, ok := node.Type.(*ast.Ident); ok && kind.Name == "Code" && len(node.Values) == 1 {
			name, value = "finding", node.Values[0]
		}
	}
	if quoted, ok := value.(*ast.BasicLit); ok {
		literal, _ = strconv.Unquote(quoted.Value)
		return name, literal
	}
	return "", ""
}

func TestValuesAreNeverMarkup(t *testing.T) {
	got := expand("**{a}** and `{b}`, `/moo {a}` {#user}", []solver.Arg{{Name: "a", Value: "**{b}`"}, {Name: "b", Value: "/x"}, {Name: "user", Value: "7"}})
	want := chat.Paragraph{
		chat.Bold("**{b}`"), chat.Plain(" and "), {Kind: chat.CodeSpan, Text: "/x"}, chat.Plain(", "),
		{Kind: chat.CommandSpan, Text: "moo **{b}`"}, chat.Plain(" "), {Kind: chat.ChannelSpan, Text: "7"},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestPlurals(t *testing.T) {
	english := Load(builtin.All()).In(chat.English)
	for count, want := range map[int]string{1: "expected 1 swap, but found 0.", 1000: "expected 1,000 swaps, but found 0."} {
		if got := english.Plain(solver.Say("shell.error.missing").Count(count).Num("found", 0)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
