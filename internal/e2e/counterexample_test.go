package e2e

import (
	"strings"
	"testing"

	"moobot/internal/fake"
)

func TestFindingACounterexampleFromAnAssignment(t *testing.T) {
	const (
		page = "Example 1:\nInput: heights = [3,1], k = 2\nOutput: 4\nExample 2:\nInput: heights = [2], k = 1\nOutput: 2\n" +
			"Constraints:\n1 <= heights.length <= 2\n1 <= heights[i] <= 3\n1 <= k <= heights.length\n"
		right = "class Solution:\n    def tallest(self, heights: List[int], k: int) -> int:\n        return sum(sorted(heights)[-k:])\n"
	)
	wrong := strings.Replace(right, "sorted(heights)", "sorted(set(heights))", 1)
	onBoth(t, func(t *testing.T, r *rig, connect func() network) {
		r.withJudge(2)
		n := connect()
		n.slash(ann, "settings", "setting", "time-zone", "value", "Seoul")
		n.Next()
		n.slash(ann, "assign", "problems", "https://leetcode.com/problems/tallest-trees/description/, CF 1000A", "deadline", "3d")
		post := n.Next()
		n.Click(ann, post, "I did: Tallest Trees (LeetCode)")
		n.Click(ann, n.Next(), "Attach my code")
		n.Submit(ann, n.Next(), right)
		wantText(t, n.Next(), "A search never shows it", true)

		n.Click(bob, post, "Find a counterexample")
		n.Click(bob, n.Next(), "1a Tallest Trees (LeetCode)")
		n.Submit(bob, n.Next(), wrong, page)
		wantText(t, nextVerdict(t, n), "], k = 2", true)

		// In a channel the input waits behind a button, and anyone can correct the page.
		n.Say(fake.Message{From: bob, Mention: true, Text: "stress 1a " + fenced(wrong)})
		public := nextVerdict(t, n)
		if public.Private || strings.Contains(public.Text, "k = 2") {
			t.Errorf("the channel got %+v", public)
		}
		n.Click(bob, public, "Show the details")
		n.Click(bob, n.Next(), "This input is not allowed")
		n.Submit(bob, n.Next(), "distinct heights")
		wantText(t, nextVerdict(t, n), "No difference", true)
	})
}
