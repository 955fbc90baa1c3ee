package paste

import (
	"regexp"
	"strings"
)

const fenceMark = "```"

// block is a stretch of a document that may hold an input.
type block struct {
	text string
	// linesAbove counts the lines before it in its code block or its document.
	linesAbove int
	// fenced is set for a code block or a file: text that was set apart.
	fenced bool
	// tag is the word after the opening fence.
	tag string
	// looseTag is set if the tag had no line of its own.
	looseTag bool
	// titled is set for a part of a page or a sentence, which may well be prose.
	titled bool
	// claim is the text under an output heading that belongs to this block.
	claim string
	// announced is set if the talk since the previous code block speaks of an output.
	announced bool
	// tail is the talk up to the next code block.
	tail string
}

var (
	tagLine    = regexp.MustCompile(`^(\pL[\pL\d+#._-]*)[ \t]*\r?\n`)
	tagWord    = regexp.MustCompile(`^(\pL+)[ \t]+`)
	plainTag   = regexp.MustCompile(`^(?i:text|txt|plain|plaintext)$`)
	inlineCode = regexp.MustCompile("(?:^|[\\s|(])``?([^`]+)``?")
)

// fencedBlocks returns a text's code blocks, and the rest of it with its lines
// kept in place. The last fence need not be closed. It stops once it has too many.
func (r Reader) fencedBlocks(text string) (blocks []block, outside string) {
	lead, rest, opened := strings.Cut(text, fenceMark)
	if !opened {
		return nil, text
	}
	var talk strings.Builder
	for talk.WriteString(lead); opened && len(blocks) <= MaxParts; talk.WriteString(lead) {
		var body, tail string
		inside := strings.TrimLeft(rest, "`")
		body, rest, _ = strings.Cut(inside, fenceMark+rest[:len(rest)-len(inside)])
		tail, rest, opened = strings.Cut(rest, fenceMark)
		talk.WriteByte(' ')
		talk.WriteString(strings.Repeat("\n", strings.Count(body, "\n")))
		b := r.cutTag(body)
		b.text = unwrap(b.text)
		if strings.TrimSpace(b.text) != "" {
			b.announced, b.tail = speaksOfOutput(lead), tail
			blocks = append(blocks, b)
		}
		lead = tail
	}
	return blocks, talk.String()
}

// inlineBlocks returns the code within a text's sentences.
func inlineBlocks(text string) ([]block, error) {
	if len(text) > largestPage || !strings.Contains(text, "`") {
		return nil, nil
	}
	var blocks []block
	done := 0
	for _, at := range inlineCode.FindAllStringSubmatchIndex(text, MaxParts+1) {
		blocks = append(blocks, block{text: text[at[2]:at[3]], fenced: true, titled: true, announced: speaksOfOutput(text[done:at[0]])})
		done = at[1]
	}
	if len(blocks) > MaxParts {
		return nil, errTooManyParts
	}
	return blocks, nil
}

// cutTag takes the language tag off a fence's body. Where a client has turned
// the line breaks into spaces, only a tag that is known can be told apart.
func (r Reader) cutTag(body string) block {
	head := body[:min(len(body), 64)]
	match, loose := tagLine.FindStringSubmatch(head), false
	if word := tagWord.FindStringSubmatch(head); match == nil && word != nil && (r.problems.Find(word[1]) != nil || plainTag.MatchString(word[1])) {
		match, loose = word, true
	}
	if match == nil || strings.TrimSpace(body[len(match[0]):]) == "" {
		return block{text: strings.TrimPrefix(strings.TrimLeft(body, " \t\r"), "\n"), fenced: true}
	}
	return block{text: body[len(match[0]):], fenced: true, tag: strings.ToLower(match[1]), looseTag: loose}
}

var (
	sureCode = regexp.MustCompile(`(?m)"""|'''|/\*|\*/|^\s*(#include|def \w+\(|print(ln|f)?\(|public class )|\) *\{`)
	// Talk has these too, as in "why;;" and "solve() fails", but not line after line.
	likelyCode = regexp.MustCompile(`(?m)^.*([\w)\]];[ \t\r]*$|[{}][ \t\r]*$|\w\(.*\)|^\s*(import|package|using) \w|^\s*[\w, ]{2,} = \S).*$`)
)

// codeSample returns enough of a text to tell whether it is code.
func codeSample(text string) string { return text[:min(len(text), 16<<10)] }

func looksLikeCode(text string) bool {
	head := codeSample(text)
	if !strings.ContainsAny(head, `"'*#(){};=`) && !mentions(head, []string{"import", "package", "using", "public class"}) {
		return false // spares most texts the patterns
	}
	return sureCode.MatchString(head) || len(likelyCode.FindAllStringIndex(head, 2)) == 2
}
