package e2e

import (
	"strings"
	"testing"

	"moobot/internal/fake"
)

func TestDamagedCodeIsRepairedAlikeOnBoth(t *testing.T) {
	onBoth(t, func(t *testing.T, r *rig, connect func() network) {
		r.withJudge(2)
		n := connect()
		curled := strings.NewReplacer(`("`, "(“", `",`, "”,", "    ", "\u00a0\u00a0\u00a0\u00a0").Replace(rightShell)
		n.Say(fake.Message{From: bob, Direct: true, Text: "submit shell ₩₩₩c\n" + curled + "\n₩₩₩"})
		n.Next()
		verdict := nextVerdict(t, n)
		wantText(t, verdict, accepted, false)
		wantText(t, verdict, "and straightened its curled quotes.", false)

		// These quotes are meant, and a straight one would end the string.
		meant := strings.Replace(rightShell, "int main", "char *s = \"“a”\";\nint main", 1)
		n.Say(fake.Message{From: bob, Direct: true, Text: "submit shell " + fenced(meant)})
		n.Next()
		verdict = nextVerdict(t, n)
		if !strings.HasPrefix(verdict.Text, accepted) || strings.Contains(verdict.Text, "as sent") {
			t.Errorf("the verdict is %+v", verdict)
		}
	})
}
