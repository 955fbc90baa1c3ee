package solver

// Trace is a worked example.
type Trace []Section

// Section is one step of a trace. Its parts are shown in this order, and any may
// be left out.
type Section struct {
	Title Text
	Lines []Text
	Table Table
	// Code is shown exactly, in a fixed-width font.
	Code string
	// Figure shows this section and those that follow, up to the next figure.
	Figure *Figure
}

// Table is rows of cells under a header.
type Table struct {
	Header []Text
	Rows   [][]Text
}

// Row returns cells that are the same in every language.
func Row(cells ...string) []Text {
	row := make([]Text, len(cells))
	for i, cell := range cells {
		row[i] = Literal(cell)
	}
	return row
}
