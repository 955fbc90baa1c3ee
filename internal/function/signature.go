package function

import (
	"errors"
	"slices"
	"strings"

	"moobot/solver"
)

// Param is one of a function's parameters.
type Param struct {
	Name string `json:"name"`
	Type Type   `json:"type"`
}

// ParseParam reads a parameter such as "int[][] roads".
func ParseParam(text string) (Param, error) {
	text = strings.TrimSpace(text)
	cut := strings.LastIndexAny(text, " \t]") + 1
	name := text[cut:]
	if cut == 0 || name == "" || (&scanner{text: name}).name() != name {
		return Param{}, fault(text, solver.Say("function.type.param").With("text", clip(text)))
	}
	t, err := ParseType(text[:cut])
	return Param{Name: name, Type: t}, err
}

func (p Param) String() string { return p.Type.String() + " " + p.Name }

// Signature is what a function takes and returns.
type Signature struct {
	// Name is empty if it is not known, as on a page of LeetCode.
	Name   string  `json:"name,omitempty"`
	Params []Param `json:"params"`
	Result Type    `json:"result"`
}

// String gives "long solution(int n, int[][] roads)", without the types that are not known.
func (s Signature) String() string {
	typed := func(t Type, name string) string {
		if t == (Type{}) {
			return name
		}
		return t.String() + " " + name
	}
	params := make([]string, len(s.Params))
	for i, p := range s.Params {
		params[i] = typed(p.Type, p.Name)
	}
	name := s.Name
	if name == "" {
		name = "solution"
	}
	return typed(s.Result, name) + "(" + strings.Join(params, ", ") + ")"
}

// Index returns the position of the parameter with that name, or -1.
func (s Signature) Index(name string) int {
	return slices.IndexFunc(s.Params, func(p Param) bool { return p.Name == name })
}

// Args are the arguments of one call, in the order of the parameters.
type Args []Value

// JSON writes the arguments as one array, which is a function's input to the judge.
func (a Args) JSON() string { return ListOf(a...).JSON() }

// Format writes arguments as the sites do: heights = [4, 9, 2], k = 2.
func (s Signature) Format(args Args) string {
	parts := make([]string, len(args))
	for i, arg := range args {
		parts[i] = arg.String()
		if i < len(s.Params) {
			parts[i] = s.Params[i].Name + " = " + parts[i]
		}
	}
	return strings.Join(parts, ", ")
}

// Convert returns the arguments as values of the parameters' types.
func (s Signature) Convert(args Args) (Args, error) {
	if len(args) != len(s.Params) {
		reason := solver.Say("function.args.count").Count(len(s.Params)).Num("given", len(args))
		return nil, fault(ListOf(args...).String(), reason.With("signature", s.String()))
	}
	converted := make(Args, len(args))
	for i, p := range s.Params {
		var err error
		converted[i], err = p.Type.Convert(args[i])
		if wrong, ok := errors.AsType[*solver.InputError](err); ok {
			return nil, fault(wrong.Excerpt, solver.Say("function.args.wrong").With("name", p.Name).Nest("reason", wrong.Reason))
		}
	}
	return converted, nil
}

// ParseArgs reads the arguments of one call: as ParseNamed does, or as one JSON
// array. Where a text could be either, it is the JSON array, unless a parameter
// of an unknown type could take it whole.
func (s Signature) ParseArgs(text string) (Args, error) {
	names, args, err := ParseNamed(text)
	if err != nil {
		return nil, err
	}
	if names != nil {
		if args, err = s.order(names, args); err != nil {
			return nil, err
		}
		return s.Convert(args)
	}
	if len(args) != 1 || args[0].kind != List {
		return s.Convert(args)
	}
	if len(s.Params) != 1 {
		return s.Convert(args[0].items)
	}
	if spread, err := s.Convert(args[0].items); err == nil && s.Params[0].Type != (Type{}) {
		return spread, nil
	}
	return s.Convert(args)
}

// order puts named arguments in the order of the parameters. Code may rename
// its parameters, so names that are not the signature's count by their position.
func (s Signature) order(names []string, args Args) (Args, error) {
	inPlace := len(names) == len(s.Params)
	for i, name := range names {
		if slices.Index(names[:min(i, len(s.Params))], name) >= 0 {
			return nil, fault(name, solver.Say("function.args.twice").With("name", clip(name)))
		}
		inPlace = inPlace && (s.Index(name) == i || s.Index(name) < 0)
	}
	if inPlace {
		return args, nil
	}
	for _, name := range names {
		if s.Index(name) < 0 {
			return nil, fault(name, solver.Say("function.args.unknown").With("name", clip(name)).With("signature", s.String()))
		}
	}
	ordered := make(Args, len(s.Params))
	for i, p := range s.Params {
		at := slices.Index(names, p.Name)
		if at < 0 {
			return nil, fault(s.Format(args), solver.Say("function.args.missing").With("name", p.Name).With("signature", s.String()))
		}
		ordered[i] = args[at]
	}
	if len(names) > len(s.Params) {
		return s.Convert(args)
	}
	return ordered, nil
}
