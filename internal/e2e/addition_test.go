package e2e

import (
	"strings"
	"testing"

	"moobot/internal/chat"
	"moobot/internal/fake/fakeslack"
	"moobot/internal/testkit"
)

func TestSlackPostsOnlyTheAdditionWhereAnEditWouldRepeatSomething(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		private, hasFile, edited bool
	}{
		"private":             {private: true},
		"public":              {edited: true},
		"public, with a file": {hasFile: true},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			q := newQueueing(t, c.private)
			s := q.slack()
			s.Slash(bob, fakeslack.Channel, "/moobot", "submit")
			status := s.Next()
			reply := saying("verdict and finding")
			reply.Private = c.private
			reply.Addition = saying("finding").Blocks
			if c.hasFile {
				reply.Blocks = append(reply.Blocks, chat.File{Name: "input.txt", Data: []byte("1")})
			}
			_, err := q.courier.Edit(t.Context(), q.address(), reply)
			testkit.Must(t, err)
			got := s.Next()
			wantText(t, got, "finding", c.private)
			if (got.ID == status.ID) != c.edited || strings.Contains(got.Text, "verdict") != c.edited {
				t.Errorf("after %+v came %+v", status, got)
			}
		})
	}
}
