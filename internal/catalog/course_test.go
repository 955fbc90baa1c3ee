package catalog

import (
	"io/fs"
	"testing"

	"moobot/course"
	"moobot/internal/catalog/folder/lesson"
	"moobot/internal/catalog/topic"
	"moobot/internal/locale"
	"moobot/internal/locale/authored"
	"moobot/internal/testkit"
)

// .ci/course runs the problems' programs. This is what must hold without a sandbox.
func TestTheCourseIsWhole(t *testing.T) {
	v := New(nil, nil, nil).View(Scope{})
	folders, err := fs.Glob(course.Files, "*/function.yaml")
	if listed := len(v.Collection("course")); err != nil || listed != 24 || listed != len(folders) {
		t.Errorf("the weeks list %d problems, of %d folders (error: %v)", listed, len(folders), err)
	}
	for _, week := range v.Weeks() {
		if len(authored.Of(week.Introduction)) != len(locale.Langs) {
			t.Errorf("week %d lacks an introduction", week.Number)
		}
		for i, problem := range week.Problems {
			if problem.Tags.Level != lesson.Levels[i] || problem.Tags.Topics == nil || !topic.Query(problem.Tags).IsKnown() {
				t.Errorf("%s, number %d of its week, has the tags %v", problem.Ref, i+1, problem.Tags)
			}
			taught, err := problem.Lesson(t.Context())
			if err != nil || len(taught.Hints) != 3 || taught.Editorial == nil || len(taught.Solutions) != 3 {
				t.Errorf("%s has %d hints and %d solutions (error: %v)", problem.Ref, len(taught.Hints), len(taught.Solutions), err)
			}
			for _, lang := range locale.Langs {
				_, err := problem.Statement(t.Context(), lang)
				found, findErr := v.Find(authored.Of(problem.Title)[string(lang)])
				testkit.Must(t, err, findErr)
				if found.Ref != problem.Ref {
					t.Errorf("the title of %s finds %s", problem.Ref, found.Ref)
				}
			}
		}
	}
}

func TestEachCourseProblemHasABruteForceALayoutAndNamedMistakes(t *testing.T) {
	for _, entry := range courseEntries() {
		problem, err := entry.Open()
		testkit.Must(t, err)
		if problem.Brute.Name == "" || len(problem.Mistakes) < 2 || problem.Typed.DescribeProgram() == nil {
			t.Errorf("%s has the brute force %q and %d mistakes, or no layout", entry.ID, problem.Brute.Name, len(problem.Mistakes))
		}
		if review := problem.Review(); review.Faults != nil || review.Warnings != nil {
			t.Errorf("%s has the faults %v and the warnings %v", entry.ID, review.Faults, review.Warnings)
		}
	}
}
