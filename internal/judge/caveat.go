package judge

import (
	"moobot/internal/catalog/folder"
	"moobot/internal/catalog/folder/typed"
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
	// ExamplesOnly is SamplesOnly for a typed problem.
	ExamplesOnly Caveat = "examples_only"
	// LooseRules is a failure on an input that was made by rules which may not say all.
	LooseRules Caveat = "loose_rules"
)

func (s *folderSource) caveats(r Result) (caveats []Caveat, err error) {
	v := r.Verdict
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

func (s *typedSource) caveats(r Result) ([]Caveat, error) {
	switch {
	case r.Verdict == Accepted && s.examplesOnly():
		return []Caveat{ExamplesOnly}, nil
	case r.Verdict != Accepted && r.Tests > 0 && s.typed.IsLoose() && !typed.IsStated(r.Test):
		return []Caveat{LooseRules}, nil
	}
	return nil, nil
}

var caveatTexts = map[Caveat]solver.Text{
	SamplesOnly:   solver.Say("folder.caveat.samples_only"),
	MeasuredLimit: solver.Say("folder.caveat.measured_limit"),
	SeedIgnored:   solver.Say("folder.caveat.seed_ignored"),
	ExamplesOnly:  solver.Say("typed.caveat.examples_only"),
	LooseRules:    solver.Say("typed.caveat.loose_rules"),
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
