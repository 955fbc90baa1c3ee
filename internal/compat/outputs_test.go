package compat

import (
	"encoding/csv"
	"encoding/json"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"moobot/internal/testkit"
)

func (p program) judgeFields(t *testing.T) (s surface) {
	needSandbox(t)
	for _, run := range []struct {
		outcome, source string
		status          int
	}{
		{"accepted", "accepted/divide.py", 0},
		{"rejected", "wrong_answer/rounded.py", 1},
	} {
		examples := filepath.Join(testkit.Root(t), "examples")
		cmd := p.command(t, "judge", "--json", "average", filepath.Join(examples, "average", "submissions", run.source))
		cmd.Env = append(cmd.Env, "MOOBOT_PROBLEMS="+examples, "MOOBOT_DATA="+filepath.Dir(testkit.JudgeCache(t)))
		var fields map[string]json.RawMessage
		testkit.Must(t, json.Unmarshal([]byte(output(t, cmd, run.status)), &fields))
		for name, value := range fields {
			s.add(run.outcome, "has", name, "as", jsonType(string(value)))
		}
		s.add(run.outcome, "has the verdict", string(fields["verdict"]))
	}
	return s
}

// jsonType names the types that the release printed, and returns any other value as it is.
func jsonType(value string) string {
	if strings.HasPrefix(value, `"`) {
		return "a string"
	}
	if _, err := strconv.ParseInt(value, 10, 64); err == nil {
		return "an integer"
	}
	return value
}

// exportColumns numbers them, since a spreadsheet's formulas go by position.
func (p program) exportColumns(t *testing.T) (s surface) {
	cmd := p.command(t, "export")
	cmd.Env = append(cmd.Env, "MOOBOT_DATA="+dataFolder(t, "group.db"))
	text, marked := strings.CutPrefix(output(t, cmd, 0), "\ufeff")
	if marked {
		s.add("starts with a byte order mark")
	}
	header, err := csv.NewReader(strings.NewReader(text)).Read()
	testkit.Must(t, err)
	for i, name := range header {
		s.add("column", strconv.Itoa(i+1), "is", name)
	}
	return s
}
