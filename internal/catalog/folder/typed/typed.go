// Package typed reads function.yaml, which describes a problem by its function's signature and the
// rules for its arguments. From that it makes, reads, shrinks and words the problem's inputs. It
// runs no program itself.
package typed

import (
	"cmp"
	"errors"
	"maps"
	"regexp"
	"slices"
	"strconv"

	"go.yaml.in/yaml/v3"

	"moobot/internal/catalog/folder/tree"
	"moobot/internal/function"
	"moobot/internal/shape"
	"moobot/solver"
)

// SettingsFile marks a typed problem.
const SettingsFile = "function.yaml"

// The bounds on the lists in that file.
const (
	maxParams   = 20
	maxExamples = 50
	maxCases    = 100
	maxEdges    = 20
)

// The values of order in that file.
const (
	anyOrder       = "any"
	anyNestedOrder = "any-nested"
)

// settings is that file.
type settings struct {
	Name         string            `yaml:"name,omitempty"`
	Parameters   []string          `yaml:"parameters"`
	Result       string            `yaml:"result"`
	Order        string            `yaml:"order,omitempty"`
	Tolerance    float64           `yaml:"tolerance,omitempty"`
	Time         float64           `yaml:"time,omitempty"`
	Memory       float64           `yaml:"memory,omitempty"`
	Constraints  []string          `yaml:"constraints,omitempty"`
	Assumed      []string          `yaml:"assumed,omitempty"`
	Unread       []string          `yaml:"unread,omitempty"`
	Layout       []string          `yaml:"layout,omitempty"`
	Examples     []statedExample   `yaml:"examples"`
	Cases        []string          `yaml:"cases,omitempty"`
	Tests        [][]string        `yaml:"tests,omitempty"`
	Small        []string          `yaml:"small,omitempty"`
	Mistakes     map[string]string `yaml:"mistakes,omitempty"`
	Pasted       bool              `yaml:"pasted,omitempty"`
	OnlyExamples bool              `yaml:"only_examples,omitempty"`
	Picture      *picture          `yaml:"picture,omitempty"`

	Others map[string]yaml.Node `yaml:",inline"`
}

type statedExample struct {
	Input  string    `yaml:"input"`
	Result yaml.Node `yaml:"result"`
}

// Example is a call that the statement shows.
type Example struct {
	Args   function.Args
	Result function.Value
}

// Problem is what function.yaml says. It never changes.
type Problem struct {
	Signature function.Signature
	// Examples has at least one.
	Examples []Example
	// Seconds and Megabytes are 0 if they are not stated.
	Seconds, Megabytes float64
	// Unread are constraints in words, which the inputs that are made may break.
	Unread []string
	// Pasted is set if it was made from a page, which is its statement and words the constraints itself.
	Pasted bool
	// Verdicts are what the files in mistakes/ must get.
	Verdicts map[string]string
	// Figure shows the first example, or is nil.
	Figure *solver.Figure
	// Ignored are the keys that are not the format's.
	Ignored []string

	onlyExamples bool
	comparison   function.Comparison
	// valid has the constraints, and made also the rules that are only assumed.
	valid, made *shape.Shape
	// small is nil if there are no rules for small inputs.
	small *shape.Shape
	edges []*shape.Shape
	cases []function.Args
	// layout is nil if only a function is taken.
	layout *Layout
	text   string
}

// Read reads function.yaml. Any error is a [*tree.Fault].
func Read(files *tree.Tree) (*Problem, error) {
	s, err := tree.YAML[settings](files, SettingsFile)
	if err != nil {
		return nil, err
	}
	p := &Problem{
		Seconds: s.Time, Megabytes: s.Memory, Unread: s.Unread, Pasted: s.Pasted, Verdicts: s.Mistakes,
		Ignored: slices.Sorted(maps.Keys(s.Others)), onlyExamples: s.OnlyExamples,
	}
	if p.text, err = files.Read(SettingsFile, tree.MaxSettings); err != nil {
		return nil, err
	}
	for _, read := range []func(settings) error{checkCounts, p.readSignature, p.readComparison, p.readRules, p.readCalls, p.readLayout, p.readPicture} {
		if err := read(s); err != nil {
			return nil, err
		}
	}
	return p, nil
}

func checkCounts(s settings) error {
	for _, list := range []struct {
		key                string
		count, least, most int
	}{
		{"parameters", len(s.Parameters), 1, maxParams},
		{"examples", len(s.Examples), 1, maxExamples},
		{"cases", len(s.Cases), 0, maxCases},
		{"tests", len(s.Tests), 0, maxEdges},
	} {
		if list.count < list.least || list.count > list.most {
			return faultIn(list.key, refuse(solver.Say("typed.fault.count").Num("least", list.least).Num("most", list.most).Num("found", list.count)))
		}
	}
	return nil
}

var identifier = regexp.MustCompile(`^[A-Za-z_]\w{0,63}$`)

func (p *Problem) readSignature(s settings) (err error) {
	p.Signature.Name = cmp.Or(s.Name, "solution")
	if !identifier.MatchString(p.Signature.Name) {
		return faultIn("name", refuse(solver.Say("typed.fault.name").With("found", solver.Clip(s.Name, 40))))
	}
	for _, text := range s.Parameters {
		param, err := function.ParseParam(text)
		if err == nil && p.Signature.Index(param.Name) >= 0 {
			err = refuse(solver.Say("function.args.twice").With("name", param.Name))
		}
		if err != nil {
			return faultIn("parameters", err)
		}
		p.Signature.Params = append(p.Signature.Params, param)
	}
	if p.Signature.Result, err = function.ParseType(s.Result); err != nil {
		return faultIn("result", err)
	}
	return nil
}

func (p *Problem) readComparison(s settings) error {
	result := p.Signature.Result
	p.comparison = function.Comparison{
		Type: result, AnyOrder: s.Order != "", AnyInnerOrder: s.Order == anyNestedOrder,
		Tolerance: cmp.Or(s.Tolerance, function.DefaultTolerance),
	}
	if valid := s.Order == "" || s.Order == anyOrder && result.IsList() || s.Order == anyNestedOrder && result.Depth > 1; !valid {
		return faultIn("order", refuse(solver.Say("typed.fault.order")))
	}
	if valid := s.Tolerance > 0 && s.Tolerance < 1 && p.Signature.Result.Kind == function.Float; s.Tolerance != 0 && !valid {
		return faultIn("tolerance", refuse(solver.Say("typed.fault.tolerance")))
	}
	return nil
}

func (p *Problem) readRules(s settings) (err error) {
	if p.valid, err = shape.Parse(p.Signature, s.Constraints...); err != nil {
		return faultIn("constraints", err)
	}
	if p.made, err = p.valid.With(s.Assumed...); err != nil {
		return faultIn("assumed", err)
	}
	if s.Small != nil {
		if p.small, err = p.made.With(s.Small...); err != nil {
			return faultIn("small", err)
		}
	}
	for i, rules := range s.Tests {
		edge, err := p.valid.With(rules...)
		if err != nil {
			return faultIn(edgePrefix+strconv.Itoa(i+1), err)
		}
		p.edges = append(p.edges, edge)
	}
	return nil
}

func (p *Problem) readCalls(s settings) error {
	for i, stated := range s.Examples {
		args, argsErr := p.Signature.ParseArgs(stated.Input)
		result, resultErr := valueOf(p.Signature.Result, &stated.Result)
		if err := cmp.Or(argsErr, resultErr); err != nil {
			return faultIn(examplePrefix+strconv.Itoa(i+1), err)
		}
		p.Examples = append(p.Examples, Example{args, result})
	}
	for i, text := range s.Cases {
		args, err := p.Signature.ParseArgs(text)
		if err != nil {
			return faultIn(casePrefix+strconv.Itoa(i+1), err)
		}
		p.cases = append(p.cases, args)
	}
	return nil
}

// valueOf reads a value that is written as YAML, or as text. A string is YAML's own.
func valueOf(t function.Type, node *yaml.Node) (function.Value, error) {
	switch {
	case node.Kind == yaml.SequenceNode && t.IsList():
		items := make([]function.Value, len(node.Content))
		for i, item := range node.Content {
			var err error
			if items[i], err = valueOf(t.Item(), item); err != nil {
				return function.Value{}, err
			}
		}
		return function.ListOf(items...), nil
	case node.Kind != yaml.ScalarNode:
		return function.Value{}, refuse(solver.Say("typed.fault.result").With("type", t.String()))
	case isText(t) && !quoted.MatchString(node.Value):
		return t.Convert(function.StringOf(node.Value))
	}
	return t.Parse(node.Value)
}

var quoted = regexp.MustCompile(`(?s)^".*"$`)

func isText(t function.Type) bool {
	return !t.IsList() && (t.Kind == function.String || t.Kind == function.Char)
}

func (p *Problem) readLayout(s settings) (err error) {
	if s.Layout == nil {
		return nil
	}
	if p.layout, err = parseLayout(p.Signature, s.Layout); err != nil {
		return faultIn("layout", err)
	}
	return nil
}

func refuse(why solver.Text) error { return &solver.InputError{Line: 1, Reason: why} }

// Reason words why a text, a value or a rule was refused.
func Reason(err error) solver.Text {
	if refused, ok := errors.AsType[*solver.InputError](err); ok {
		return refused.Reason
	}
	if refused, ok := errors.AsType[*shape.Error](err); ok {
		return refused.Reason
	}
	return solver.Literal(err.Error())
}

// faultIn blames a part of function.yaml.
func faultIn(part string, err error) *tree.Fault {
	return &tree.Fault{File: SettingsFile + " (" + part + ")", Why: Reason(err)}
}
