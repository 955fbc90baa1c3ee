package study

import (
	"encoding/csv"
	"io"
	"iter"
	"regexp"
	"strings"
	"time"
	"unicode"

	"moobot/internal/catalog/ref"
	"moobot/internal/chat"
)

// Kind is a way to attempt a problem. Kinds are stored and exported, so they must stay.
type Kind string

// The kinds of attempt.
const (
	Submitted    Kind = "submit"
	SelfReported Kind = "self-report"
	Practised    Kind = "practice"
	Quizzed      Kind = "quiz"
)

// Attempt is a line of the export.
type Attempt struct {
	// At is in the space's time zone.
	At      time.Time
	Space   chat.SpaceID
	User    chat.UserID
	Name    string
	Kind    Kind
	Problem ref.Problem
	// Result is a verdict, "done", "right" or "wrong".
	Result string
}

// WriteCSV writes attempts.
func WriteCSV(w io.Writer, attempts iter.Seq2[Attempt, error]) error {
	return WriteTable(w, []string{"time", "space", "user", "name", "kind", "problem", "result"}, attempts, func(a Attempt) []string {
		return []string{
			a.At.Format(time.RFC3339), CSVID(string(a.Space)), CSVID(string(a.User)), CSVText(a.Name), CSVID(string(a.Kind)), CSVID(a.Problem.ID), CSVID(a.Result),
		}
	})
}

// WriteTable writes rows as Excel reads them rightly: with a byte order mark, without
// which it takes Korean for another encoding. cells must pass what users wrote through [CSVText].
func WriteTable[Row any](w io.Writer, header []string, rows iter.Seq2[Row, error], cells func(Row) []string) error {
	if _, err := io.WriteString(w, "\ufeff"); err != nil {
		return err
	}
	out := csv.NewWriter(w)
	out.UseCRLF = true
	if err := out.Write(header); err != nil {
		return err
	}
	for row, err := range rows {
		if err == nil {
			err = out.Write(cells(row))
		}
		if err != nil {
			return err
		}
	}
	out.Flush()
	return out.Error()
}

// CSVText keeps a spreadsheet from running a text, or reading it as a number or a date.
func CSVText(text string) string { return asText(text, numberLike) }

// CSVID is [CSVText] for an id, which may be a number unless that would be rounded.
func CSVID(id string) string { return asText(id, longNumber) }

var (
	formula = regexp.MustCompile(`^\s*[=+\-@＝＋－＠]`)
	// A spreadsheet would round the first, and turn the second into a number or a date.
	longNumber = regexp.MustCompile(`^\d{12,}$`)
	numberLike = regexp.MustCompile(`(?i)^[\d\s.,:/%$()-]*\d[\d\s.,:/%$()e+-]*$|^(true|false)$`)
)

// asText makes a value printable, and puts an apostrophe before one that a spreadsheet would run or change.
func asText(value string, changed *regexp.Regexp) string {
	value = strings.Map(printable, value)
	if formula.MatchString(value) || changed.MatchString(value) {
		return "'" + value
	}
	return value
}

// printable replaces a character that would break a line, drive a terminal or reorder the cells after it.
func printable(r rune) rune {
	switch {
	case unicode.IsSpace(r) && !unicode.IsGraphic(r):
		return ' '
	case unicode.In(r, unicode.Cc, unicode.Bidi_Control):
		return unicode.ReplacementChar
	}
	return r
}
