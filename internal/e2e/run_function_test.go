package e2e

import (
	"testing"

	"moobot/internal/fake"
)

const topHeights = `def solution(heights, k):
    print("sorting")
    return sorted(heights, reverse=True)[:k]`

func TestRunningAFunctionOnArgumentsAsTheSiteWritesThem(t *testing.T) {
	onBoth(t, func(t *testing.T, r *rig, connect func() network) {
		r.withJudge(2)
		n := connect()
		n.Say(fake.Message{From: bob, Mention: true, Text: "run " + fenced(topHeights) + "\nheights = [4, 9, 2], k = 2"})
		ran := nextVerdict(t, n)
		wantText(t, ran, "It returned:\n```\n[9, 4]\n```\nIt printed:\n```\nsorting", false)

		n.Click(bob, ran, "Change the input")
		n.Submit(bob, n.Next(), "heights = [4, 9, 2]")
		wantText(t, n.Next(), "also needs", true)
	})
}
