package e2e

import (
	"strings"
	"testing"

	"moobot/internal/fake"
)

func TestAFindingFollowsItsVerdictAndIsNotQuotedInTheChannel(t *testing.T) {
	// It is right but for a read past the end of spare.
	lucky := strings.Replace(rightShell, "int main() {", "volatile int spare[2];\nint main(int count, char **words) {\n    t = spare[count + 1];", 1)
	onBoth(t, func(t *testing.T, r *rig, connect func() network) {
		r.withJudge(2)
		n := connect()
		n.Say(fake.Message{From: bob, Mention: true, Text: "submit shell " + fenced(lucky)})
		n.Next()
		verdict := nextVerdict(t, n)
		if !strings.HasPrefix(verdict.Text, accepted) || verdict.Buttons != nil {
			t.Errorf("the verdict is %+v", verdict)
		}
		edited := n.Next()
		wantText(t, edited, "I found a fault in the code.", false)
		if edited.ID != verdict.ID || !strings.HasPrefix(edited.Text, accepted) || strings.Contains(edited.Text, "spare") {
			t.Errorf("after %+v came %+v", verdict, edited)
		}
		n.Click(bob, edited, "Show the details")
		details := n.Next()
		wantText(t, details, "has 2 elements.", true)
		wantText(t, details, "| t = spare[count + 1];", true)
	})
}
