package e2e

import (
	"slices"
	"strings"
	"testing"

	"moobot/internal/fake"
	"moobot/internal/testkit"
)

func TestALongStatementIsReadInPages(t *testing.T) {
	const paragraphs = 40
	// It is full of what Discord's markup must escape.
	text := strings.Repeat(`Moo: $|a_N| < b_N * [c_N]$, \texttt{x} \emph{y} \texttt{z}, \_\_\#\_\_ and so on to the end.`+"\n\n", paragraphs)
	archive := testkit.Files{"1.in": "1", "1.out": "1", "problem.tex": text}.Zip(t)
	onBoth(t, func(t *testing.T, _ *rig, connect func() network) {
		n := connect()
		n.Say(fake.Message{From: ann, Mention: true, Text: "add", Files: []fake.File{{Name: "long.zip", Data: archive}}})
		if added := n.Next(); !strings.Contains(added.Text, "Added long") {
			t.Fatalf("got %q", added.Text)
		}
		n.slash(bob, "problem", "problem", "long")
		page := n.Next()
		wantText(t, page, "(page 1 of", false)
		read := page.Text
		for slices.ContainsFunc(page.Buttons, func(b fake.Button) bool { return b.Label == "Next" }) {
			n.Click(bob, page, "Next")
			page = n.Next()
			wantText(t, page, "(page", true)
			read += page.Text
		}
		if got := strings.Count(read, "Moo: |a_N| < b_N * [c_N], `x` y `z`, __#__ and so on to the end."); got != paragraphs {
			t.Errorf("the pages have %d whole paragraphs of %d:\n%s", got, paragraphs, read)
		}
	})
}
