package catalog

import (
	"maps"
	"slices"
	"testing"

	"moobot/internal/catalog/builtin"
	"moobot/internal/catalog/ref"
	"moobot/internal/store"
	"moobot/internal/study"
	"moobot/internal/testkit"
	"moobot/solver"
)

// withLaterProblems is the catalogue of a release that ships more problems.
func withLaterProblems(t *testing.T, folders []string, shipped ...string) *Catalog {
	solvers := builtin.All()
	for _, id := range shipped {
		solvers = append(slices.Clip(solvers), &solver.Problem{ID: id})
	}
	files := testkit.Files{}
	for _, id := range folders {
		maps.Copy(files, testkit.Files{"1.in": "", "1.out": ""}.Under(id))
	}
	return New(solvers, NewLibrary([]string{files.Write(t, t.TempDir())}), nil)
}

func TestWhatANameMeans(t *testing.T) {
	view := withLaterProblems(t, []string{"sum", "both", "boj/5904"}, "sum", "twice", "fresh").View(Scope{
		Uploads: func() []Upload {
			return []Upload{
				{"x:1", store.Upload{ID: "twice", Title: "Twice", HasArchive: true}},
				{"x:1", store.Upload{ID: "both", Title: "Both", HasArchive: true}},
			}
		},
		Assignments: func() []study.Assignment {
			return []study.Assignment{{Number: 2, Tasks: []study.Task{
				{Problem: ref.OfFolder("both")},
				{Problem: ref.OfLink("https://example.com/1"), Title: "Two pointers"},
			}}}
		},
	})
	for name, want := range map[string]ref.Problem{
		"5904":        ref.OfBuiltin("moo"),
		"boj/5904":    ref.OfFolder("boj/5904"),
		"sum":         ref.OfFolder("sum"),
		"twice":       ref.OfUpload("x:1", "twice"),
		"fresh":       ref.OfBuiltin("fresh"),
		"builtin:sum": ref.OfBuiltin("sum"),
		"both":        ref.OfUpload("x:1", "both"),
		"2a":          ref.OfFolder("both"),
		"two":         ref.OfLink("https://example.com/1"),
	} {
		for _, spelling := range []string{name, view.Key(want), view.TypedName(want)} {
			if problem, err := view.Find(spelling); err != nil || problem.Ref != want {
				t.Errorf("%q gives %+v (error: %v), want %s", spelling, problem, err, want)
			}
		}
	}
	for _, name := range []string{"upload(x:2):twice", view.Key(ref.OfUpload("x:2", "twice")), "link:https://example.com/2"} {
		if problem, err := view.Find(name); err == nil {
			t.Errorf("%q gives %s, which is not the caller's", name, problem.Ref)
		}
	}
}

func TestALaterProblemClaimsNoCommand(t *testing.T) {
	var commands []string
	for _, problem := range withLaterProblems(t, nil, "fresh").Shipped() {
		if problem.HasCommand {
			commands = append(commands, problem.Ref.ID)
		}
	}
	if want := []string{"moo", "shell", "message"}; !slices.Equal(commands, want) {
		t.Errorf("the commands are %v, want %v", commands, want)
	}
}
