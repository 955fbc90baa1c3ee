package language

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"moobot/internal/charset"
	"moobot/internal/fence"
)

// MaxSource is the longest source that is judged, in bytes.
const MaxSource = 128 << 10

// Source is a program as it is compiled.
type Source struct {
	// Language is nil if nothing says which it is.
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
	text = tidy(text)
	byName := Find(strings.TrimPrefix(path.Ext(name), "."))
	talk := fence.Outside(text)
	best, bestScore := Source{}, -1
	signs := newRecogniser()
	for block := range fence.Blocks(text) {
		if source, score := readBlock(signs, block, byName, true); score > bestScore {
			best, bestScore = source, score
		}
	}
	// Backticks within a program are the program's own.
	if bestScore < 0 || outscores(talk, bestScore, byName != nil) {
		if talk = ""; name == "" {
			talk, text = cutTalk(text)
		}
		best, _ = readBlock(newRecogniser(), text, byName, false)
	}
	best.Talk = talk
	return best
}

// outscores reports whether the text outside the code blocks is more like a program than they are.
func outscores(talk string, blockScore int, named bool) bool {
	_, score := newRecogniser().recognise(talk)
	return score > blockScore || named && score > 0
}

var (
	// talkLine has Korean or ends in a question mark, and has nothing that code has.
	talkLine = regexp.MustCompile(`^[^=(){};#"'/*:\[\]]*(\p{Hangul}[^=(){};#"'/*:\[\]]*|\?\s*)$`)
	inline   = regexp.MustCompile("^`([^`]+)`$")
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
		code = match[1]
	}
	return talk, code
}

// foreign are tags of languages that could be mistaken for one in the table.
var foreign = strings.Fields("cs csharp c# kt kotlin swift rb ruby php scala dart lua")

var tagLine = regexp.MustCompile(`^[ \t]*([\pL][\pL\d+#.]*)[ \t]*(\n|$)`)

func readBlock(signs *recogniser, text string, byName *Language, fenced bool) (source Source, score int) {
	var byTag *Language
	unknown := false
	if match := tagLine.FindStringSubmatch(text); match != nil {
		// A word alone is no program in any of these languages, so a fence's is its tag.
		if byTag = Find(match[1]); byTag != nil || fenced {
			text, unknown = text[len(match[0]):], slices.Contains(foreign, strings.ToLower(match[1]))
		}
	} else if word, rest, _ := strings.Cut(text, " "); fenced && len(word) > 1 && Find(word) != nil {
		byTag, text = Find(word), rest
	} else if fenced {
		text = strings.TrimPrefix(strings.TrimLeft(text, " \t"), "\n")
	}
	if strings.TrimSpace(text) == "" {
		return Source{}, 0
	}
	byContent, score := signs.recognise(text)
	if unknown {
		byContent = nil
	}
	source = Source{
		Language: cmp.Or(byTag, byName, byContent),
		Code:     strings.TrimRight(pythonCoding.ReplaceAllString(dedent(text), "${1}utf-8"), " \t\n") + "\n",
		Sure:     score >= 2 || score == 1 && (fenced || byTag != nil) || byName != nil,
	}
	if byTag != nil {
		score += 2
	}
	return source, score
}

// The text is UTF-8 by now, whatever its first lines claim.
var pythonCoding = regexp.MustCompile(`\A((?:#.*\n)?#.*?coding[:=][ \t]*)[-\w.]+`)

// tidy undoes what editors and chat clients do to a source. Unlike an input's, its
// quotes and full-width letters may be meant, so they stay.
func tidy(raw string) string {
	text := strings.ReplaceAll(strings.TrimRight(charset.Decode(raw), "\x1a"), "\r\n", "\n")
	return strings.Map(func(r rune) rune {
		switch {
		case r > '\r' && r < utf8.RuneSelf:
			return r
		case r == 0, unicode.Is(unicode.Cf, r):
			return -1
		case r == '\r', r == '\u2028', r == '\u2029':
			return '\n'
		case unicode.Is(unicode.Zs, r):
			return ' '
		}
		return r
	}, text)
}

// dedent removes the indent that every line has, as code copied from a page may.
func dedent(text string) string {
	first := strings.TrimLeft(text, "\n")
	indent := first[:len(first)-len(strings.TrimLeft(first, " \t"))]
	if indent == "" {
		return text
	}
	var shifted strings.Builder
	for line := range strings.Lines(text) {
		rest, had := strings.CutPrefix(line, indent)
		if !had && strings.TrimSpace(line) != "" {
			return text
		}
		shifted.WriteString(rest)
	}
	return shifted.String()
}

// ReadAll returns the program in each of a text's code blocks, or without any, the one that it is.
func ReadAll(text string) (sources []Source) {
	signs := newRecogniser()
	for block := range fence.Blocks(tidy(text)) {
		if source, _ := readBlock(signs, block, nil, true); source.Code != "" {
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
