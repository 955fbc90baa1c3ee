package dispatch

import (
	"strings"

	"moobot/solver"
)

// MaxOutput is the most text that one reply holds, in bytes.
const MaxOutput = 8 << 20

// ErrOutputTooLong refuses a reply that would hold more.
var ErrOutputTooLong = Refuse(solver.Say("error.output_size").Num("limit", MaxOutput>>20))

// Output collects text for a reply, and stops its writer as soon as there is too much.
type Output struct {
	text strings.Builder
}

func (o *Output) Write(p []byte) (int, error) {
	if o.text.Len()+len(p) > MaxOutput {
		return 0, ErrOutputTooLong
	}
	return o.text.Write(p)
}

// String returns all that has been written.
func (o *Output) String() string { return o.text.String() }
