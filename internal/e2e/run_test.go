package e2e

import (
	"slices"
	"testing"

	"moobot/internal/fake"
)

const doubler = `#include <stdio.h>
int main() {
    int n = 0;
    scanf("%d", &n);
    printf("%d @everyone <!channel> **a**\n", 2 * n);
    fputs("checked", stderr);
}`

func TestRunningInAChannelAgainWhenEditedAndOnAnotherInput(t *testing.T) {
	onBoth(t, func(t *testing.T, r *rig, connect func() network) {
		r.withJudge(2)
		n := connect()
		wantOutput := func(doubled string, private bool) fake.Event {
			t.Helper()
			ran := nextVerdict(t, n)
			wantText(t, ran, "It ran in C.", private)
			if len(ran.Code) != 2 || !slices.Contains(ran.Code, "checked") {
				t.Fatalf("the reply is %+v", ran)
			}
			wantText(t, ran, "Output:\n```\n"+doubled+" @", private)
			return ran
		}
		m := n.Say(fake.Message{From: bob, Mention: true, Text: "run " + fenced(doubler) + "\n" + fenced("21")})
		first := wantOutput("42", false)

		m.Text = "run " + fenced(doubler) + "\n" + fenced("4")
		n.Edit(m, 1)
		edited := wantOutput("8", false)
		if edited.ID != first.ID {
			t.Errorf("after %+v the edit got %+v", first, edited)
		}

		n.Click(ann, edited, "Change the input")
		n.Submit(ann, n.Next(), "50")
		wantOutput("100", true)
	})
}

func TestRunningByFormNeedsNoInput(t *testing.T) {
	onBoth(t, func(t *testing.T, r *rig, connect func() network) {
		r.withJudge(2)
		n := connect()
		n.slash(bob, "run")
		n.Submit(bob, n.Next(), doubler, "")
		wantText(t, nextVerdict(t, n), "Its input was empty.\nOutput:\n```\n0 ", true)
	})
}

func TestAFindingFollowsARun(t *testing.T) {
	onBoth(t, func(t *testing.T, r *rig, connect func() network) {
		r.withJudge(2)
		n := connect()
		n.Say(fake.Message{From: bob, Direct: true, Text: "run " + fenced("int a[4], n = 4;\nint main() {\n    a[n] = 0;\n}")})
		wantText(t, nextVerdict(t, n), "It ran in C.", false)
		wantText(t, n.Next(), "3 | a[n] = 0;", false)
	})
}
