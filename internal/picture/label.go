package picture

import (
	"cmp"
	"image"
	"slices"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"moobot/solver"
)

// smallest is how far a label shrinks before it is cut instead.
const smallest = 17

// typesetter draws one picture's labels. It takes each letter from the first
// font that has it.
type typesetter struct {
	fonts     *Fonts
	img       *image.RGBA
	languages []Words
	buffer    sfnt.Buffer
	faces     map[faceKey]font.Face
}

type faceKey struct {
	font *sfnt.Font
	size float64
}

func newTypesetter(fonts *Fonts, img *image.RGBA, languages []Words) *typesetter {
	return &typesetter{fonts: fonts, img: img, languages: languages, faces: map[faceKey]font.Face{}}
}

// face returns nil if no font has the letter.
func (t *typesetter) face(label solver.Label, r rune) font.Face {
	fonts := t.fonts.regular
	if label.Bold {
		fonts = t.fonts.bold
	}
	i := slices.IndexFunc(fonts, func(f *sfnt.Font) bool { return has(f, &t.buffer, r) })
	if i < 0 {
		return nil
	}
	key := faceKey{fonts[i], label.Size}
	if t.faces[key] == nil {
		t.faces[key], _ = opentype.NewFace(key.font, &opentype.FaceOptions{Size: label.Size * scale, DPI: 72}) // never fails
	}
	return t.faces[key]
}

// words returns the first wording that can be drawn without an empty box.
func (t *typesetter) words(label solver.Label) []rune {
	for _, text := range []solver.Text{label.Text, label.Fallback} {
		for _, language := range t.languages {
			letters := []rune(language(text))
			if !slices.ContainsFunc(letters, func(r rune) bool { return t.face(label, r) == nil }) {
				return letters
			}
		}
	}
	return nil
}

func (t *typesetter) width(label solver.Label, letters []rune) (width float64) {
	for _, r := range letters {
		advance, _ := t.face(label, r).GlyphAdvance(r)
		width += float64(advance) / 64 / scale
	}
	return width
}

// fit returns the lines of a label, and the label at the size that they need.
func (t *typesetter) fit(label solver.Label) (solver.Label, [][]rune) {
	letters := t.words(label)
	lines := [][]rune{letters}
	tooWide := func(line []rune) bool { return label.Width > 0 && t.width(label, line) > label.Width }
	if label.Wrap && tooWide(letters) {
		lines = halves(letters)
	}
	for label.Size > smallest && slices.ContainsFunc(lines, tooWide) {
		label.Size--
	}
	if !slices.ContainsFunc(lines, tooWide) {
		return label, lines
	}
	// Even that is too long, so fill each line and cut the end.
	for i := range lines {
		end, last := 1, i == len(lines)-1
		for end < len(letters) && !tooWide(letters[:end+1]) {
			end++
		}
		lines[i], letters = letters[:end], letters[end:]
		if len(letters) == 0 {
			return label, lines[:i+1]
		} else if last {
			lines[i] = append(slices.Clone(lines[i][:max(end-2, 0)]), '…')
		}
	}
	return label, lines
}

// halves parts a text at the space that is nearest its middle, or with none at the middle.
func halves(letters []rune) [][]rune {
	middle := len(letters) / 2
	for away := range middle {
		for _, i := range []int{middle - away, middle + away} {
			if letters[i] == ' ' {
				return [][]rune{letters[:i], letters[i+1:]}
			}
		}
	}
	return [][]rune{letters[:middle], letters[middle:]}
}

// start returns the left end of a line's baseline.
func (t *typesetter) start(label solver.Label, lines [][]rune, i int) solver.Point {
	const lineHeight, centreToBaseline = 1.12, 0.36
	before := [...]float64{solver.Centred: 0.5, solver.Starts: 0, solver.Ends: 1}[label.Align]
	return solver.Point{
		X: label.At.X - before*t.width(label, lines[i]),
		Y: label.At.Y + label.Size*(centreToBaseline+lineHeight*(float64(i)-float64(len(lines)-1)/2)),
	}
}

func (t *typesetter) draw(label solver.Label) {
	label, lines := t.fit(label)
	drawer := font.Drawer{Dst: t.img, Src: image.NewUniform(inks[cmp.Or(label.Ink, solver.Dark)])}
	for i, line := range lines {
		start := t.start(label, lines, i)
		drawer.Dot = fixed.P(int(start.X*scale+0.5), int(start.Y*scale+0.5))
		for _, r := range line {
			drawer.Face = t.face(label, r)
			drawer.DrawString(string(r))
		}
	}
}
