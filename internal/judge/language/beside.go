package language

import (
	"regexp"
	"strings"

	"moobot/internal/fence"
)

// dataTag is a first line that only says what a block is. Any other word there is data.
var dataTag = regexp.MustCompile(`(?i)^[ \t]*((text|txt|plain|plaintext|input|stdin|입력)[ \t]*\n+[ \t]*\S|\n)`)

// Beside returns the code blocks of a text other than the one that holds a program. found
// reports whether there is that one.
func Beside(text string, program Source) (others []string, found bool) {
	for block := range fence.Blocks(fence.Retype(unwrap(text))) {
		if source, _ := readBlock(&recogniser{}, block, nil); !found && program.Code != "" && source.Code == program.Code {
			found = true
		} else if !isBlank(block) {
			others = append(others, cutDataTag(block))
		}
	}
	return others, found
}

func cutDataTag(block string) string {
	if !dataTag.MatchString(block) {
		return block
	}
	_, data, _ := strings.Cut(block, "\n")
	return data
}

const mark = "```"

var (
	// inputLabel is alone on its line, or else follows a code block or starts the text. Elsewhere it is code.
	inputLabel = regexp.MustCompile(`(?im)^[ \t]*(?:input|입력)[ \t]*:[ \t]*\r?$|(?:\A|(` + mark + `))\s*(?:input|입력)[ \t]*:`)
	// bareInput is numbers that follow the last code block.
	bareInput = regexp.MustCompile(mark + `\s*([-+.\d][-+.,\d\s]*)\z`)
	// commentEnd shows that a label was only part of a comment.
	commentEnd = regexp.MustCompile(`\*/|"""|'''`)
)

// CutInput takes off a message's end an input that is not simply a second code block: one
// with a label, numbers after a block, or a block after a program that has no fence.
func CutInput(text string) (rest, input string) {
	if rest, input := cutLabelled(text); input != "" {
		return rest, input
	}
	fences := strings.Count(text, mark)
	if at := bareInput.FindStringSubmatchIndex(text); at != nil && fences%2 == 0 {
		return text[:at[2]], text[at[2]:]
	}
	if before, block, _ := strings.Cut(text, mark); fences == 2 && strings.HasSuffix(strings.TrimSpace(block), mark) {
		if !Read("", mark+block).Sure && Read("", before).Language != nil {
			return before, mark + block
		}
	}
	return text, ""
}

// cutLabelled looks only at the first label that is outside the code blocks.
func cutLabelled(text string) (rest, input string) {
	const mostLabels = 16
	for _, at := range inputLabel.FindAllStringSubmatchIndex(text, mostLabels) {
		before := text[:max(at[0], at[3])]
		if strings.Count(before, mark)%2 != 0 {
			continue
		}
		after := strings.TrimLeft(strings.TrimLeft(text[at[1]:], " \t"), "\r\n")
		if commentEnd.MatchString(after) || Read("", after).Sure {
			break
		}
		return before, after
	}
	return text, ""
}
