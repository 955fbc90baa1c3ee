package paste

import (
	"regexp"
	"strings"
)

const fence = "```"

// block is a stretch of a document that may hold an input.
type block struct {
	text string
	// fenced is set for a code block or a file: text that was set apart.
	fenced bool
	// tag is the word after the opening fence.
	tag string
	// claim is the text under an output heading that belongs to this block.
	claim string
	// lead is the talk between the previous code block and this one.
	lead string
}

var (
	tagLine    = regexp.MustCompile(`^(\pL[\pL\d+#._-]*)[ \t]*\r?\n`)
	tagWord    = regexp.MustCompile(`^(\pL+)[ \t]+`)
	plainTag   = regexp.MustCompile(`^(?i:text|txt|plain|plaintext)$`)
	inlineCode = regexp.MustCompile("(?:^|[\\s|(])``?([^`]+)``?")
)

// codeBlocks returns the fenced blocks of a text, or if there are none its
// inline code. The last fence need not be closed.
func (r Reader) codeBlocks(text string) []block {
	if !strings.Contains(text, fence) {
		return inlineBlocks(text)
	}
	var blocks []block
	lead, rest, opened := strings.Cut(text, fence)
	for opened {
		var body, tail string
		inside := strings.TrimLeft(rest, "`")
		body, rest, _ = strings.Cut(inside, fence+rest[:len(rest)-len(inside)])
		tail, rest, opened = strings.Cut(rest, fence)
		tag, body := r.cutTag(body)
		if strings.TrimSpace(body) != "" {
			blocks = append(blocks, block{text: body, fenced: true, tag: tag, lead: lead, claim: outputSection(tail)})
		}
		lead = tail
	}
	return blocks
}

func inlineBlocks(text string) []block {
	if len(text) > largestPage || !strings.Contains(text, "`") {
		return nil
	}
	var blocks []block
	done := 0
	for _, at := range inlineCode.FindAllStringSubmatchIndex(text, -1) {
		blocks = append(blocks, block{text: text[at[2]:at[3]], fenced: true, lead: text[done:at[0]]})
		done = at[1]
	}
	return blocks
}

// cutTag takes the language tag off a fence's body. Where a client has turned
// the line breaks into spaces, only a tag that is known can be told apart.
func (r Reader) cutTag(body string) (tag, rest string) {
	head := body[:min(len(body), 64)]
	match := tagLine.FindStringSubmatch(head)
	if match == nil {
		if match = tagWord.FindStringSubmatch(head); match != nil && r.problems.Find(match[1]) == nil && !plainTag.MatchString(match[1]) {
			match = nil
		}
	}
	if match == nil || strings.TrimSpace(body[len(match[0]):]) == "" {
		return "", strings.TrimPrefix(strings.TrimLeft(body, " \t\r"), "\n")
	}
	return strings.ToLower(match[1]), body[len(match[0]):]
}

var quoteMark = regexp.MustCompile(`(?m)^[ \t]*(>+( |\r?$))+`)

// unwrap removes the quote marks and spoiler bars that chat puts round a text.
// It keeps the lines where they are.
func unwrap(text string) string {
	if strings.Contains(text, ">") {
		text = quoteMark.ReplaceAllString(text, "")
	}
	if inner, ok := strings.CutPrefix(strings.TrimSpace(text), "||"); ok && strings.HasSuffix(inner, "||") {
		return unwrap(strings.ReplaceAll(text, "||", ""))
	}
	return text
}

var sourceCode = regexp.MustCompile(`(?m)[;{}][ \t\r]*$|"""|'''|/\*|\w\(\)|print(ln|f)?\(|^\s*(#include|(import|def|class|package|using) \w)|^\s*[\w, ]{2,} = \S`)

func looksLikeCode(text string) bool { return sourceCode.MatchString(text[:min(len(text), 16<<10)]) }
