package folder

import (
	"maps"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"moobot/internal/catalog/folder/lesson"
	"moobot/internal/chat"
	"moobot/internal/locale"
	"moobot/internal/testkit"
)

func inMemory(files testkit.Files) fstest.MapFS {
	system := fstest.MapFS{}
	for name, text := range files {
		if text != "" {
			system[name] = &fstest.MapFile{Data: []byte(text)}
		}
	}
	return system
}

func TestReviewOfATypedProblem(t *testing.T) {
	words := locale.Load(nil).In(chat.English)
	sound := testkit.Typed(t)
	replace := func(name, old, changed string) testkit.Files {
		return testkit.Files{name: strings.Replace(sound[name], old, changed, 1)}
	}
	for want, changes := range map[string]testkit.Files{
		"":                                    nil,
		"lesson.ko.md: It lacks: Hint 2.":     replace("lesson.ko.md", "## Hint 2", "Hint 2"),
		"lesson.en.md: The part Hint 9 is":    replace("lesson.en.md", "## Editorial", "## Hint 9\nNo.\n## Editorial"),
		"It lacks: Mistake: more.py.":         {"mistakes/more.py": "pass"},
		"lesson.en.md: It names once_each":    {"mistakes/once_each.py": ""},
		"lesson.ko.md: It is missing":         {"lesson.ko.md": ""},
		"statement.ko.md: It has no Korean":   {"statement.ko.md": sound["statement.en.md"]},
		"statement.en.md: It does not start":  replace("statement.en.md", "# Equal", "Equal"),
		"does not mention the parameter k":    replace("statement.en.md", "`k`", "it"),
		"tags.yaml: The level trivial is not": {"tags.yaml": "level: trivial"},
		"The setting contraints is not one":   replace("function.yaml", "constraints", "contraints"),
		"stray.py: It is not used.":           {"stray.py": "pass"},
	} {
		files := maps.Clone(sound)
		maps.Copy(files, changes)
		problem, err := OfFS("pairs", inMemory(files)).Open()
		testkit.Must(t, err)
		got := words.Lines(problem.Review().Digest()...).String()
		if !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTheIndexHasTitlesAndTags(t *testing.T) {
	root := testkit.Typed(t).Under("pairs")
	maps.Copy(root, testkit.Files{
		"icpc/problem.yaml":   "keywords: Dynamic Programming, graph, hard",
		"polygon/problem.xml": `<problem><tags><tag value="dfs and similar"/><tag value="two pointers"/></tags></problem>`,
		"polygon/tags.yaml":   "{topics: [math], level: Medium}",
	})
	got := map[string]lesson.Tags{}
	library := NewLibrary([]string{root.Write(t, t.TempDir())}, func(string) bool { return false })
	for _, entry := range library.All() {
		got[entry.ID] = entry.Tags
	}
	want := map[string]lesson.Tags{
		"pairs":   {Topics: []string{"hashing"}, Level: lesson.Easy},
		"icpc":    {Topics: []string{"dp", "graphs"}, Level: lesson.Hard},
		"polygon": {Topics: []string{"math", "dfs", "two-pointers"}, Level: lesson.Medium},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	if found, _ := library.Search("같은 합", 5); len(found) != 1 || found[0].Title != "Equal Pairs" {
		t.Errorf("its Korean title finds %v", found)
	}
}

func TestALessonIsNoStatement(t *testing.T) {
	problem, err := OfFS("plain", inMemory(testkit.Files{"1.in": "1", "1.out": "1", "lesson.md": "## Hint 1\n```\n## Hint 2\n```"})).Open()
	testkit.Must(t, err)
	if names := problem.StatementFiles(); names != nil || len(problem.Lesson.Hints) != 1 {
		t.Errorf("it has the statements %v and the hints %v", names, problem.Lesson.Hints)
	}
}
