package judge

import (
	"moobot/internal/catalog/folder"
	"moobot/solver"
)

// Caveat is something to know about a verdict, which says less than it seems to.
type Caveat string

// The caveats. Results store them.
const (
	// SamplesOnly is a pass on a problem that has no other tests.
	SamplesOnly Caveat = "samples_only"
	// MeasuredLimit is a time limit that the problem does not state.
	MeasuredLimit Caveat = "measured_limit"
	// SeedIgnored is a stress test on few inputs, since the generator does not go by its seed.
	SeedIgnored Caveat = "seed_ignored"
)

func (s *folderSource) caveats(v Verdict) (caveats []Caveat, err error) {
	if s.problem.TimeFactor > 0 && (v == Accepted || v == TimeLimit) {
		caveats = append(caveats, MeasuredLimit)
	}
	if v != Accepted {
		return caveats, nil
	}
	if s.problem.SamplesOnly() {
		caveats = append(caveats, SamplesOnly)
	}
	ignored, err := s.ignoresSeed()
	if ignored {
		caveats = append(caveats, SeedIgnored)
	}
	return caveats, err
}

var caveatTexts = map[Caveat]solver.Text{
	SamplesOnly:   solver.Say("folder.caveat.samples_only"),
	MeasuredLimit: solver.Say("folder.caveat.measured_limit"),
	SeedIgnored:   solver.Say("folder.caveat.seed_ignored"),
}

// WithCaveats follows a text with the result's caveats.
func (r Result) WithCaveats(text solver.Text) solver.Text {
	for _, caveat := range r.Caveats {
		if said, known := caveatTexts[caveat]; known { // a newer worker may know more
			text = said.Nest("summary", text).With("seconds", folder.Seconds(r.Limits.Time))
		}
	}
	return text
}
