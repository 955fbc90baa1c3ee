package e2e

import (
	"testing"

	"moobot/internal/fake"
	"moobot/internal/fake/fakediscord"
	"moobot/internal/testkit"
)

func TestAnOrganiserAddsAProblemAndMembersUseIt(t *testing.T) {
	onBoth(t, func(t *testing.T, r *rig, connect func() network) {
		r.withJudge(2)
		n, example := connect(), testkit.Example(t, "stretch")
		archive := fake.File{Name: "grazing.zip", Data: example.Zip(t)}
		if d, ok := n.(onDiscord); ok {
			d.Slash(ann, "add", fakediscord.Option{Name: "zip", File: &archive})
		} else {
			n.Say(fake.Message{From: ann, Mention: true, Text: "add", Files: []fake.File{archive}})
		}
		wantText(t, n.Next(), "Added grazing", true)

		n.slash(bob, "solve", "problem", "grazing", "input", "1\n-7")
		n.Next()
		wantCode(t, nextVerdict(t, n), "-7")

		n.slash(bob, "problem", "problem", "grazing")
		n.Click(bob, n.Next(), "Submit")
		n.Submit(bob, n.Next(), example["rejected.py"])
		n.Next()
		wantCode(t, nextVerdict(t, n), "1\n-1")

		n.slash(bob, "stress")
		n.Submit(bob, n.Next(), example["rejected.py"], example["correct.c"], example["generator.c"])
		n.Next()
		wantText(t, nextVerdict(t, n), "Wrong answer (WA): Stress test", true)
	})
}
