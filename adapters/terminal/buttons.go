package terminal

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"moobot/internal/chat"
)

var buttonPress = regexp.MustCompile(`^(#|\[)?([1-9]\d{0,2})\]?$`)

// buttonNumber reads "2", "#2" or "[2]", or returns 0. A bare number is not
// explicit, since it could also be an input.
func buttonNumber(text string) (n int, explicit bool) {
	match := buttonPress.FindStringSubmatch(strings.TrimSpace(text))
	if match == nil {
		return 0, false
	}
	n, _ = strconv.Atoi(match[2]) // up to three digits
	return n, match[1] != ""
}

func isButtons(block chat.Block) bool {
	_, ok := block.(chat.Buttons)
	return ok
}

func withoutFormButtons(blocks []chat.Block) (kept []chat.Block) {
	for _, block := range blocks {
		row, isRow := block.(chat.Buttons)
		row = slices.DeleteFunc(row, func(b chat.Button) bool { return b.OpensForm })
		if !isRow {
			kept = append(kept, block)
		} else if len(row) > 0 {
			kept = append(kept, row)
		}
	}
	return kept
}

// shelf keeps buttons for a later process: a file for the channel's, and one for each
// person's own. Whichever came last is on that person's screen.
type shelf struct {
	At      time.Time
	Buttons []chat.Button
}

func (a *Adapter) shelfName(private bool) string {
	if private {
		return fmt.Sprintf("buttons-%.6x.json", sha256.Sum256([]byte(a.opts.User)))
	}
	return "buttons.json"
}

// saveButtons is a convenience, so a folder that cannot be written does not fail the answer.
func (a *Adapter) saveButtons(private bool) {
	if encoded, err := json.Marshal(shelf{time.Now(), a.buttons}); err == nil && a.opts.Dir != "" {
		_, _ = a.save(a.shelfName(private), encoded)
	}
}

func (a *Adapter) loadButtons() []chat.Button {
	var latest shelf
	for _, private := range []bool{false, true} {
		var found shelf
		encoded, err := os.ReadFile(filepath.Join(a.opts.Dir, a.shelfName(private)))
		if err == nil && a.opts.Dir != "" && json.Unmarshal(encoded, &found) == nil && !found.At.Before(latest.At) {
			latest = found
		}
	}
	return latest.Buttons
}
