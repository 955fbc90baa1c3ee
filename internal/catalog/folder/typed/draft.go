package typed

import (
	"go.yaml.in/yaml/v3"

	"moobot/internal/function"
)

// Draft is a problem as it was read from a pasted page.
type Draft struct {
	Signature function.Signature
	Examples  []Example
	// AnyOrder and AnyInnerOrder are as in a [function.Comparison].
	AnyOrder, AnyInnerOrder bool
	// OnlyExamples is set if right programs may differ on other inputs.
	OnlyExamples bool
	// Constraints and Assumed are rules, and Unread are lines of the page.
	Constraints, Assumed, Unread []string
}

// Settings writes it as function.yaml.
func (d Draft) Settings() ([]byte, error) {
	s := settings{
		Name: d.Signature.Name, Result: d.Signature.Result.String(), Pasted: true, OnlyExamples: d.OnlyExamples,
		Constraints: d.Constraints, Assumed: d.Assumed, Unread: d.Unread,
	}
	if d.AnyInnerOrder {
		s.Order = anyNestedOrder
	} else if d.AnyOrder {
		s.Order = anyOrder
	}
	for _, param := range d.Signature.Params {
		s.Parameters = append(s.Parameters, param.String())
	}
	for _, example := range d.Examples {
		stated := statedExample{Input: example.Args.JSON()}
		stated.Result.SetString(example.Result.JSON())
		s.Examples = append(s.Examples, stated)
	}
	return yaml.Marshal(s)
}
