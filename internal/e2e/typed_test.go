package e2e

import (
	"testing"

	"moobot/internal/testkit"
)

func TestTranscriptOfAPastedProblem(t *testing.T) {
	testkit.Slow(t)
	t.Parallel()
	checkTranscript(t, "testdata/pasted.txtar", direct{channel: "study", whispers: true, judges: true})
}
