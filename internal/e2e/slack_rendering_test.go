package e2e

import (
	"context"
	"strings"
	"testing"

	"moobot/internal/chat"
	"moobot/internal/fake/fakeslack"
	"moobot/internal/testkit"
)

func TestSlackHighlightsCodeOrElseShowsItPlain(t *testing.T) {
	t.Parallel()
	code := func(tag string) chat.Reply {
		return chat.Reply{Blocks: []chat.Block{chat.Code{Text: "in " + tag, Language: tag}}}
	}
	r := newRig(t)
	r.script(func(_ context.Context, request chat.Request) chat.Reply { return code(request.Text) })
	s := r.slack()
	at, err := r.courier.Send(t.Context(), r.courier.Channel(fakeslack.Channel), saying("to edit"), "")
	testkit.Must(t, err)
	s.Next()
	for tag, want := range map[string]string{"cpp": "cpp", "py": "python", "js": "javascript", "unheard-of": ""} {
		check := func(route string) {
			t.Helper()
			got := s.Next()
			if wantCode(t, got, "in "+tag); strings.Join(s.Languages(got), " ") != want {
				t.Errorf("%s by %s is highlighted as %q, want %q", tag, route, s.Languages(got), want)
			}
		}
		s.Slash(bob, fakeslack.Unjoined, "/moobot", tag)
		check("response URL")
		edited, err := r.courier.Edit(t.Context(), at, code(tag))
		if check("edit"); err != nil || edited != at {
			t.Errorf("the edit is at %s (error: %v), want %s", edited, err, at)
		}
	}
}
