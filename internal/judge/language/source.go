package language

import (
	"cmp"
	"path"
	"regexp"
	"strings"

	"moobot/internal/charset"
	"moobot/internal/fence"
)

// MaxSource is the longest source that is judged, in bytes.
const MaxSource = 128 << 10

// Source is a program as it was sent, without what stood round it.
type Source struct {
	// Language is nil if nothing says which it is. It may be one that is not judged.
	Language *Language
	Code     string
	// Sure is set if this can hardly be anything but a program.
	Sure bool
	// Talk is what stood around it.
	Talk string
}

// Read finds the program in a message or a file: the likeliest code block, or
// else all of it. The language comes from the block's tag, the file's name or the
// code itself, in that order. name is empty for a message.
func Read(name, text string) Source {
	byName := FindAny(strings.TrimPrefix(path.Ext(name), "."))
	text = unwrap(text)
	if byName == nil {
		text = fence.Retype(text)
	}
	talk := fence.Outside(text)
	best, bestScore := Source{}, -1
	signs := newRecogniser()
	for block := range fence.Blocks(text) {
		if source, score := readBlock(signs, block, byName); score > bestScore {
			best, bestScore = source, score
		}
	}
	// Backticks within a program are the program's own.
	if bestScore < 0 || outscores(talk, bestScore, byName != nil) {
		talk = ""
		if name == "" {
			talk, text = cutTalk(text)
		}
		named, code := cutName(text)
		best, _ = identify(newRecogniser(), code, clues{tag: named, name: byName})
	}
	best.Talk = talk
	return best
}

// ReadAll returns the program in each of a text's code blocks, or without any, the one that it is.
func ReadAll(text string) (sources []Source) {
	signs := newRecogniser()
	for block := range fence.Blocks(fence.Retype(unwrap(text))) {
		if source, _ := readBlock(signs, block, nil); source.Code != "" {
			sources = append(sources, source)
		}
	}
	if len(sources) >= 2 {
		return sources
	}
	if whole := Read("", text); whole.Code != "" {
		return []Source{whole}
	}
	return sources
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\x00", "")

// unwrap decodes a text, and takes it out of any quote or spoiler.
func unwrap(raw string) string {
	return fence.Unwrap(lineEnds.Replace(strings.TrimRight(charset.Decode(raw), "\x1a")))
}

// outscores reports whether the text outside the code blocks is more like a program than they are.
func outscores(talk string, blockScore int, named bool) bool {
	_, score := newRecogniser().examine(talk).likeliest()
	return score > blockScore || named && score > 0
}

var (
	// talkLine has Korean or ends in a question mark, and has nothing that code has.
	talkLine = regexp.MustCompile(`^[^=(){};#"'/*:\[\]]*(\p{Hangul}[^=(){};#"'/*:\[\]]*|\?\s*)$`)
	inline   = regexp.MustCompile("^(?:``?([^`]+)``?|₩([^₩]+)₩)$")
)

// cutTalk takes a question off either end of code that has no fence.
func cutTalk(text string) (talk, code string) {
	code = strings.Trim(text, "\n")
	if first, rest, several := strings.Cut(code, "\n"); several && talkLine.MatchString(first) {
		talk, code = first, rest
	}
	if end := strings.LastIndexByte(code, '\n'); end >= 0 && talkLine.MatchString(code[end+1:]) {
		talk, code = talk+" "+code[end+1:], code[:end]
	}
	if match := inline.FindStringSubmatch(code); match != nil {
		code = match[1] + match[2]
	}
	return talk, code
}

func readBlock(signs *recogniser, block string, byName *Language) (source Source, score int) {
	tagged, code := cutTag(block)
	return identify(signs, fence.Unwrap(code), clues{tag: tagged, name: byName, fenced: true})
}

// clues are what is known of a source beside its code.
type clues struct {
	tag, name *Language
	fenced    bool
}

// identify finds a source's language, and scores how much it is like a program.
func identify(signs *recogniser, code string, known clues) (source Source, score int) {
	if isBlank(code) {
		return Source{}, 0
	}
	found := signs.examine(code)
	byContent, score := found.likeliest()
	stated := cmp.Or(known.tag, known.name)
	// People borrow a tag for its colours, as java for C#.
	if stated != nil && stated.Judged() && found[byContent] >= 2 && byContent.isDistinctive() && found[byContent] > found[stated] {
		stated = nil
	}
	source = Source{
		Language: cmp.Or(stated, byContent),
		Code:     strings.TrimRight(pythonCoding.ReplaceAllString(code, "${1}utf-8"), " \t\n") + "\n",
		Sure:     score >= 2 || score == 1 && (known.fenced || known.tag != nil) || known.name != nil,
	}
	// A block tagged bash is more often the command that ran the program beside it.
	if known.tag != nil && (known.tag.Judged() || score > 0) {
		score += 2
	}
	return source, score
}

// The text is UTF-8 by now, whatever its first lines claim.
var pythonCoding = regexp.MustCompile(`\A((?:#.*\n)?#.*?coding[:=][ \t]*)[-\w.]+`)
