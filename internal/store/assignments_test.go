package store

import (
	"testing"
	"time"

	"moobot/internal/catalog/ref"
	"moobot/internal/study"
)

var (
	folderSum = ref.OfFolder("sum")
	uploadSum = ref.OfUpload(club.Space, "sum")
)

func anEndedAssignmentWasAssigned(t *testing.T, s *site) {
	ctx := t.Context()
	a := homework
	a.Tasks = []study.Task{{Problem: folderSum, Title: "Sum"}}
	_, err := s.Assign(ctx, club, a, 0, Plan{})
	must(t, err)
	s.now = a.Due.Add(time.Second)
	same(t, false)(s.IsAssigned(ctx, club.Space, folderSum))
	same(t, a.Tasks)(s.AssignedTasks(ctx, club.Space))
	same[[]study.Task](t, nil)(s.AssignedTasks(ctx, "other"))
	must(t, s.Cancel(ctx, club, 1))
	same[[]study.Task](t, nil)(s.AssignedTasks(ctx, club.Space))
}
