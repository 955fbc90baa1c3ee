package picture

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"
	"strings"
	"testing"
	"time"

	"moobot/internal/catalog/builtin"
	"moobot/internal/chat"
	"moobot/internal/locale"
	"moobot/solver"
)

var (
	problems = builtin.All()
	texts    = locale.Load(problems)
	english  = texts.In(chat.English).Plain
)

func figureOf(t testing.TB, problem *solver.Problem, input string) *solver.Figure {
	t.Helper()
	trace, err := problem.Trace(input)
	if err != nil {
		t.Fatal(err)
	}
	return trace[0].Figure
}

func TestLabelsStayInsideAndApartAtTheLimits(t *testing.T) {
	extremes := map[string][]string{
		"moo":     {"1e999", "2^3000", "100", "536870890"},
		"shell":   {"1000" + strings.Repeat(" 1 2 3", 1000), "10" + strings.Repeat(" 1 2 3", 10), "11" + strings.Repeat(" 1 2 3", 11), "73" + strings.Repeat(" 1 2 3", 73)},
		"message": {"1 A 0", "10" + strings.Repeat(" WWWWWWWWWW"+strings.Repeat(" N", 9), 10), "30" + strings.Repeat(" "+strings.Repeat("W", 200)+strings.Repeat(" P", 29), 30)},
	}
	for _, problem := range problems {
		for _, input := range append(append(problem.Generator.Edges(), problem.Sample), extremes[problem.ID]...) {
			for _, lang := range locale.Langs {
				checkLabels(t, figureOf(t, problem, input), newTypesetter(System(), nil, []Words{texts.In(lang).Plain, english}))
			}
		}
	}
}

func checkLabels(t *testing.T, figure *solver.Figure, setter *typesetter) {
	t.Helper()
	card := image.Rect(4, 4, solver.FigureWidth-4, int(figure.Height)-4)
	placed := map[image.Rectangle]string{}
	for _, mark := range figure.Marks {
		label, ok := mark.(solver.Label)
		if !ok {
			continue
		}
		label, lines := setter.fit(label)
		for i, line := range lines {
			start := setter.start(label, lines, i)
			box, words := image.Rect(int(start.X), int(start.Y-0.75*label.Size), int(start.X+setter.width(label, line)), int(start.Y)), string(line)
			if words == "" || strings.Contains(words, "{") || !box.In(card) {
				t.Fatalf("%s: %q at %v is not on the card", english(figure.Alt), words, box)
			}
			for other, otherWords := range placed {
				if box.Overlaps(other) && words != otherWords {
					t.Fatalf("%s: %q overlaps %q", english(figure.Alt), words, otherWords)
				}
			}
			placed[box] = words
		}
	}
}

func TestKoreanIsDrawnOrReplacedButNeverBoxes(t *testing.T) {
	draw := func(fonts *Fonts, name string, lang chat.Lang) []byte {
		data, err := fonts.Draw(figureOf(t, problems.Find("message"), "2 "+name+" N B P 0"), texts.In(lang).Plain, english)
		if err != nil {
			t.Fatal(err)
		}
		return data
	}
	without := Load()
	if !bytes.Equal(draw(without, "민아", chat.Korean), draw(without, "소라", chat.English)) {
		t.Error("without a Korean font, the picture still depends on Korean text")
	}
	label := solver.Label{Text: solver.Literal("민아"), Fallback: solver.Say("message.figure.seat").Num("seat", 3)}
	if got := string(newTypesetter(without, nil, []Words{english}).words(label)); got != "seat 3" {
		t.Errorf("the name is drawn as %q, want its seat", got)
	}
	if !System().HasKorean() {
		t.Skip("this machine has no Korean font")
	}
	if bytes.Equal(draw(System(), "민아", chat.English), draw(System(), "소라", chat.English)) {
		t.Error("with a Korean font, two names are drawn alike")
	}
}

func TestAPictureIsAnOpaqueCard(t *testing.T) {
	for _, problem := range problems {
		data, _ := System().Draw(figureOf(t, problem, problem.Sample), english)
		img, err := png.Decode(bytes.NewReader(data))
		if indexed, ok := img.(*image.Paletted); err != nil || !ok || !indexed.Opaque() || indexed.Rect.Dx() != 1080 {
			t.Errorf("%s: got error %v, or not an opaque picture 1,080 pixels wide", problem.ID, err)
		}
	}
}

// BenchmarkDraw times a picture from its figure to its PNG, beside the standard
// library's encoding alone of the same pixels.
func BenchmarkDraw(b *testing.B) {
	for _, problem := range problems {
		for name, input := range map[string]string{"sample": problem.Sample, "large": problem.Generator.Generate(solver.Large, 1)} {
			b.Run(problem.ID+"-"+name, func(b *testing.B) {
				figure := figureOf(b, problem, input)
				var data []byte
				for b.Loop() {
					data, _ = System().Draw(figure, english)
				}
				decoded, _ := png.Decode(bytes.NewReader(data))
				pixels := image.NewRGBA(decoded.Bounds())
				draw.Draw(pixels, pixels.Rect, decoded, image.Point{}, draw.Src)
				start := time.Now()
				for range b.N {
					_ = png.Encode(new(bytes.Buffer), pixels)
				}
				b.ReportMetric(float64(b.Elapsed())/float64(time.Since(start)), "of-png.Encode")
			})
		}
	}
}
