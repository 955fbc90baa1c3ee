package deploy

import (
	"regexp"
	"testing"

	"moobot/internal/testkit"
)

func TestTheShippedUnitAllowsTheSandbox(t *testing.T) {
	forbidden := regexp.MustCompile(`(?m)^(DynamicUser|RestrictSUIDSGID|RestrictNamespaces|SystemCallFilter|MemoryDenyWriteExecute|` +
		`ProtectKernelTunables|ProtectKernelLogs|ProtectHostname|ProcSubset)=.*`)
	if found := forbidden.FindAllString(testkit.ReadFile(t, "moobot.service"), -1); found != nil {
		t.Errorf("these stop the sandbox or its languages: %q", found)
	}
}
