package terminal

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"moobot/internal/chat"
)

var buttonPress = regexp.MustCompile(`^(#|\[)?([1-9]\d?)\]?$`)

// buttonNumber reads "2", "#2" or "[2]", or returns 0. A bare number is not
// explicit, since it could also be an input.
func buttonNumber(text string) (n int, explicit bool) {
	match := buttonPress.FindStringSubmatch(strings.TrimSpace(text))
	if match == nil {
		return 0, false
	}
	n, _ = strconv.Atoi(match[2]) // one or two digits
	return n, match[1] != ""
}

func isButtons(block chat.Block) bool {
	_, ok := block.(chat.Buttons)
	return ok
}

const buttonsFile = "buttons.json"

// saveButtons keeps the buttons for a later process. It is a convenience, so a
// folder that cannot be written does not fail the answer.
func (a *Adapter) saveButtons() {
	if encoded, err := json.Marshal(a.buttons); err == nil && a.opts.Dir != "" {
		_, _ = a.save(buttonsFile, encoded)
	}
}

func (a *Adapter) loadButtons() (buttons []chat.Button) {
	if encoded, err := os.ReadFile(filepath.Join(a.opts.Dir, buttonsFile)); err == nil && a.opts.Dir != "" {
		_ = json.Unmarshal(encoded, &buttons) // a damaged file has no buttons
	}
	return buttons
}
