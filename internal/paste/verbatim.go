package paste

import (
	"regexp"
	"strings"

	"moobot/internal/charset"
	"moobot/internal/fence"
)

// Only these are taken for a fence's tag, since any other word may be the input's own.
var verbatimTag = regexp.MustCompile(`^(?i:text|txt|plain)[ \t]*\n`)

// Verbatim returns the texts in some documents, for a problem whose inputs have no
// known shape: each code block, or a document that has none. Beside a file, bare text is talk.
func Verbatim(docs ...Document) (texts []string) {
	add := func(text string) {
		if strings.TrimSpace(text) != "" {
			texts = append(texts, strings.Trim(text, "\n"))
		}
	}
	for _, doc := range docs {
		text := strings.ReplaceAll(charset.Decode(doc.Text), "\r\n", "\n")
		text = strings.ReplaceAll(text, "\u00a0", " ")
		if strings.Contains(text, "₩₩₩") { // quotes and tildes may be the input's own
			text = fence.Retype(text)
		}
		fenced := false
		for block := range fence.Blocks(text) {
			fenced = true
			add(block[len(verbatimTag.FindString(block)):])
		}
		if !fenced && (doc.File || len(docs) == 1) {
			add(text)
		}
	}
	return texts
}
