package statement

import (
	"flag"
	"os"
	"path"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"

	"moobot/internal/chat"
	"moobot/internal/chat/layout"
	"moobot/internal/locale"
	"moobot/internal/testkit"
)

var (
	update  = flag.Bool("update", false, "rewrite what each text becomes")
	english = locale.Load(nil).In(chat.English)
)

const textsFile = "testdata/texts.txtar"

type someFiles struct{}

func (someFiles) Picture(name string) string {
	return map[string]string{"cow.jpg": "cow.jpg", "plot": "plot.pdf"}[path.Clean(name)]
}

func (someFiles) Include(name string) (string, bool) { return `A \emph{part}.`, name == "part" }

func read(name, text string) []chat.Block {
	return Read(Source{Name: name, Text: text, Title: "Sum & Go", Files: someFiles{}}, english)
}

// spell shows blocks with their styles.
func spell(blocks []chat.Block) string {
	marks := map[chat.SpanKind][2]string{chat.BoldSpan: {"**", "**"}, chat.CodeSpan: {"`", "`"}, chat.LinkSpan: {"<", ">"}}
	var text strings.Builder
	for _, block := range blocks {
		switch block := block.(type) {
		case chat.Paragraph:
			for _, span := range block {
				text.WriteString(marks[span.Kind][0] + span.Text + marks[span.Kind][1])
			}
		case chat.Code:
			text.WriteString("```" + block.Language + "\n" + block.Text + "```")
		case chat.Table:
			text.WriteString("```table\n" + layout.Table(block).Text + "```")
		case chat.Picture:
			text.WriteString("(picture " + block.Name + ")")
		}
		text.WriteString("\n")
	}
	return text.String()
}

func TestRead(t *testing.T) {
	archive, err := txtar.ParseFile(textsFile)
	testkit.Must(t, err)
	for i := 0; i < len(archive.Files); i += 2 {
		source, want := archive.Files[i], &archive.Files[i+1]
		if *update {
			want.Data = []byte(spell(read(source.Name, string(source.Data))))
		}
		for _, lineEnd := range []string{"\n", "\r\n"} {
			got := spell(read(source.Name, strings.ReplaceAll(string(source.Data), "\n", lineEnd)))
			if diff := cmp.Diff(string(want.Data), got); diff != "" {
				t.Errorf("%s with %q (-want +got):\n%s", source.Name, lineEnd, diff)
			}
		}
	}
	if *update {
		testkit.Must(t, os.WriteFile(textsFile, txtar.Format(archive), 0o600))
	}
}

func TestATextThatIsTooComplexStaysAsWritten(t *testing.T) {
	for name, text := range map[string]string{
		"braces.tex": strings.Repeat("{", 100) + "x",
		"quotes.md":  strings.Repeat("> ", 200) + "x",
		"links.md":   strings.Repeat("[a](", 2000),
		"table.md":   strings.Repeat("|a", 500) + "\n" + strings.Repeat("|-", 500) + strings.Repeat("\nx", 500),
		"address.md": "[a]: https://" + strings.Repeat("x", 10_000) + strings.Repeat("\n\n[a]", 100),
	} {
		if got := spell(read(name, text)); !strings.HasSuffix(got, "as written.\n"+text+"\n") {
			t.Errorf("%s: got %.100q", name, got)
		}
	}
}

func TestPagesEndBetweenParagraphsAndKeepWhatBelongsTogether(t *testing.T) {
	long := strings.Repeat("word ", 200)
	sample := []chat.Block{chat.Paragraph{chat.Plain("Sample")}, chat.Code{Text: strings.Repeat("1\n", 400)}}
	var starts []string
	for _, page := range Pages(read("a.md", long+"\n\n## Input\n\n"+long+"\n\n## Output\n\n"+long), sample, sample) {
		starts = append(starts, spell(page)[:6])
	}
	if diff := cmp.Diff([]string{"word w", "**Inpu", "**Outp", "Sample"}, starts); diff != "" {
		t.Errorf("the pages start (-want +got):\n%s", diff)
	}
}

func TestALongTableHasItsHeaderOnEveryPage(t *testing.T) {
	pages := Pages(read("a.md", "Group|Limit\n-|-\n"+strings.Repeat("1|at most a thousand\n", 200)))
	rows := 0
	for _, page := range pages {
		text := layout.PlainText(page)
		rows += strings.Count(text, "thousand")
		if !strings.HasPrefix(text, "Group") || length(page...) > pageLength {
			t.Errorf("a page of %d starts %.20q", length(page...), text)
		}
	}
	if rows != 200 {
		t.Errorf("%d pages have %d rows", len(pages), rows)
	}
}

// runningText returns all that paragraphs say, without white space.
func runningText(blocks []chat.Block) string {
	var text strings.Builder
	for _, block := range blocks {
		if paragraph, ok := block.(chat.Paragraph); ok {
			text.WriteString(paragraph.String())
		}
	}
	return strings.Join(strings.FieldsFunc(text.String(), unicode.IsSpace), "")
}

func FuzzRead(f *testing.F) {
	archive, err := txtar.ParseFile(textsFile)
	testkit.Must(f, err)
	for i := 0; i < len(archive.Files); i += 2 {
		f.Add(string(archive.Files[i].Data), uint8(1))
		f.Add(string(archive.Files[i].Data), uint8(9))
	}
	f.Add("가나다라마바사아자차", uint8(250))
	f.Fuzz(func(t *testing.T, text string, times uint8) {
		if len(text)*int(times) > MaxText || !utf8.ValidString(text) {
			return
		}
		for _, name := range []string{"a.tex", "a.md", "a.txt"} {
			blocks := read(name, strings.Repeat(text, int(times)))
			var paged strings.Builder
			for _, page := range Pages(blocks) {
				paged.WriteString(runningText(page))
				if size := utf8.RuneCountInString(runningText(page)); size > pageLength {
					t.Errorf("%s: a page has %d characters", name, size)
				}
			}
			if paged.String() != runningText(blocks) || !utf8.ValidString(spell(blocks)) {
				t.Errorf("%s: the pages say %q, and the text %q", name, &paged, spell(blocks))
			}
		}
	})
}
