package solver

// FigureWidth is the width of every figure. A phone shows it at about half size,
// so labels need a Size of 20 or more.
const FigureWidth = 720

// Figure describes a picture. Later marks cover earlier ones.
type Figure struct {
	Height float64
	// Alt says what the picture shows, for those who cannot see it.
	Alt   Text
	Marks []Mark
}

// Add appends marks.
func (f *Figure) Add(marks ...Mark) { f.Marks = append(f.Marks, marks...) }

// Mark is a Disc, Polygon, Line or Label.
type Mark interface{ mark() }

func (Disc) mark()    {}
func (Polygon) mark() {}
func (Line) mark()    {}
func (Label) mark()   {}

// Point is measured from the top left corner.
type Point struct{ X, Y float64 }

// Ink is a colour's role. A figure must still make sense in grey.
type Ink int

// The inks.
const (
	NoInk Ink = iota
	// Paper is the background, and Wash a little darker.
	Paper
	Wash
	// Faint is for guide lines, Muted for side notes and Dark for text.
	Faint
	Muted
	Dark
	// First, Second and Third tell things apart, and Highlight is a pale First.
	First
	Second
	Third
	Highlight
)

// Dash is a line's pattern.
type Dash int

// The patterns.
const (
	Solid Dash = iota
	Dashed
	Dotted
)

// Pen draws a line or an outline.
type Pen struct {
	Ink   Ink
	Width float64
	Dash  Dash
}

// Disc is a circle.
type Disc struct {
	Centre  Point
	Radius  float64
	Fill    Ink
	Outline Pen
}

// Polygon is a closed shape.
type Polygon struct {
	Corners []Point
	Fill    Ink
	Outline Pen
}

// Line goes through its points.
type Line struct {
	Points []Point
	Pen    Pen
	// Arrow is the length of the head at its end, or 0 for none.
	Arrow float64
}

// Label is text, centred vertically on its point.
type Label struct {
	At   Point
	Text Text
	// Fallback stands in if no font has the text's letters.
	Fallback Text
	Size     float64
	Bold     bool
	// Ink defaults to Dark.
	Ink   Ink
	Align Align
	// Width, if set, is the room that the text has. A longer text is broken into
	// two lines if Wrap is set, and then shrunk a little, and then cut.
	Width float64
	Wrap  bool
}

// Align says which part of a label is at its point.
type Align int

// The alignments.
const (
	Centred Align = iota
	Starts
	Ends
)
