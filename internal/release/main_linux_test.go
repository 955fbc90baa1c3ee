package main

import (
	"os/exec"
	"runtime"
	"strings"
	"testing"

	"moobot/internal/testkit"
)

func TestAnArchiveChecksOutAndRunsAwayFromTheProject(t *testing.T) {
	testkit.Slow(t)
	dist := t.TempDir()
	testkit.Must(t, release(t.Context(), testkit.Root(t), dist, "v1.2.3", []target{{runtime.GOOS, runtime.GOARCH}}))
	user := exec.CommandContext(t.Context(), "sh", "-ec", `sha256sum -c SHA256SUMS; tar xzf *.tar.gz; cd moobot-*/
		./moobot version; ./moobot say /moo 13; MOOBOT_PROBLEMS=examples ./moobot problems`)
	user.Dir, user.Env = dist, []string{"PATH=/usr/bin:/bin", "HOME=" + dist}
	out, err := user.CombinedOutput()
	for _, want := range []string{"moobot v1.2.3\n", "```\no\n```", "Best Stretch"} {
		if err != nil || !strings.Contains(string(out), want) {
			t.Errorf("got %v, and no %q in:\n%s", err, want, out)
		}
	}
}
