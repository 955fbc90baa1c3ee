package store

import (
	"testing"
	"time"

	"moobot/internal/catalog/ref"
)

func hintsAreEachMembersOwn(t *testing.T, s *site) {
	ctx := t.Context()
	must(t, s.SeeHint(ctx, club.Space, "ann", moo, 1), s.SeeHint(ctx, club.Space, "ann", moo, 3))
	s.now = monday.Add(time.Hour)
	must(t, s.SeeHint(ctx, club.Space, "ann", moo, 2), s.SeeHint(ctx, club.Space, "ann", moo, 3))
	same(t, []SeenHint{{moo, 3, s.now}, {moo, 2, s.now}, {moo, 1, monday}})(s.SeenHints(ctx, club.Space, "ann"))
	same(t, []SeenHint(nil))(s.SeenHints(ctx, club.Space, "bob"))
	same(t, []SeenHint(nil))(s.SeenHints(ctx, "discord:2002", "ann"))
}

func theLatestSubmissionIsTheAuthors(t *testing.T, s *site) {
	ctx := t.Context()
	s.record()
	later := right
	later.ID = "later"
	later.Problem = ref.OfBuiltin("shell")
	s.now = monday.Add(time.Hour)
	must(t, s.Record(ctx, later))
	same(t, later)(s.LatestSubmission(ctx, club.Space, "101", ref.Problem{}))
	same(t, right)(s.LatestSubmission(ctx, club.Space, "101", moo))
	same(t, Submission{})(s.LatestSubmission(ctx, "discord:2002", "101", moo))
	// 101 had this one judged, and 102's other job asks for no verdict.
	latest, err := s.LatestSubmission(ctx, club.Space, "102", ref.Problem{})
	same(t, wrong.ID)(latest.ID, err)
}
