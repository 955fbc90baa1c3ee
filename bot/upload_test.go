package bot

import (
	"slices"
	"testing"

	"moobot/internal/chat"
	"moobot/internal/testkit"
)

func TestAddRefusesWhatItCannotAllUse(t *testing.T) {
	t.Parallel()
	b := withStore(t, Options{})
	tests := testkit.Files{"1.in": "", "1.out": "1"}.Zip(t)
	archive := attached("a.zip", tests)
	document := attached("s.md", []byte("Print one."))
	wantPhrase(t, await(t, b, boss, "add One", archive, attached("b.kpp", tests)), "are both zips")
	wantPhrase(t, await(t, b, boss, "add One", archive, document, attached("s.pdf", nil)), "would both be the statement")
	wantPhrase(t, await(t, b, boss, "add One\nPrint 1.", archive, document), "the text below the title")
	wantPhrase(t, await(t, b, boss, "add One", append(slices.Repeat([]chat.Attachment{document}, 10), archive)...), "Nothing was added")
	wantPhrase(t, await(t, b, bob, "hint one"), "I do not know")
}

func TestAddSaysWhichLimitsAndStatementCount(t *testing.T) {
	t.Parallel()
	b := withStore(t, Options{})
	archive := attached("a.zip", testkit.Files{"small.txt": "", "small.ans": "1", "statement.md": "Print one."}.Zip(t))
	reply := await(t, b, boss, "add One\nYou have 5 s and 64 MB.", archive)
	wantPhrase(t, reply, "Limits: 2 s, 256 MB.")
	wantPhrase(t, reply, "in place of the zip's")
	wantPhrase(t, await(t, b, boss, "add One\nYou have 9 s."), "Limits: 2 s, 256 MB.")
}
