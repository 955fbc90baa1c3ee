package paste

import (
	"regexp"
	"strings"

	"moobot/internal/charset"
)

// Only these are taken for a fence's tag, since any other word may be the input's own.
var verbatimBlock = regexp.MustCompile("(?s)```+(?:(?i:text|txt|plain)[ \t]*\n)?(.*?)(?:```+|$)")

// Verbatim returns the texts in some documents, for a problem whose inputs have no
// known shape: each code block, or a document that has none. Beside a file, bare text is talk.
func Verbatim(docs ...Document) (texts []string) {
	plain := strings.NewReplacer("\r\n", "\n", "\u00a0", " ")
	for _, doc := range docs {
		text := plain.Replace(charset.Decode(doc.Text))
		blocks := verbatimBlock.FindAllStringSubmatch(text, -1)
		if blocks == nil && (doc.File || len(docs) == 1) {
			blocks = [][]string{{"", text}}
		}
		for _, block := range blocks {
			if strings.TrimSpace(block[1]) != "" {
				texts = append(texts, strings.Trim(block[1], "\n"))
			}
		}
	}
	return texts
}
