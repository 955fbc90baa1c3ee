package locale

import (
	"strconv"
	"strings"
)

// List joins names, and keeps a long list to a few lines by counting the rest.
func List(names []string) string {
	const shown = 20
	if len(names) <= shown {
		return strings.Join(names, ", ")
	}
	return strings.Join(names[:shown], ", ") + ", +" + strconv.Itoa(len(names)-shown)
}
