package harness

import (
	"fmt"
	"slices"
	"strings"

	"moobot/internal/function"
	"moobot/solver"
)

// ParseArgs reads the arguments of a call that is made with no problem, and returns them with the
// signature that they give the function. Any error is a [*solver.InputError].
func (d Declaration) ParseArgs(text string) (function.Signature, function.Args, error) {
	if d.Unsupported != "" {
		return d.Signature, nil, nil // The refusal says more than any fault of the arguments.
	}
	signature := d.Signature
	signature.Params = slices.Clone(signature.Params)
	if strings.TrimSpace(text) == "" {
		reason := solver.Say("run.arguments_needed").With("signature", signature.String()).With("example", d.example())
		return signature, nil, &solver.InputError{Line: 1, Reason: reason}
	}
	_, given, err := function.ParseNamed(text)
	if err != nil {
		return signature, nil, err
	}
	for i := len(signature.Params); i < len(given) && d.variadic; i++ {
		signature.Params = append(signature.Params, function.Param{Name: fmt.Sprint("arg", i+1)})
	}
	signature.Params = signature.Params[:min(len(signature.Params), max(len(d.Signature.Params)-d.optional, len(given)))]
	if !d.checksTypes {
		for i := range signature.Params {
			signature.Params[i].Type = function.Type{}
		}
	}
	args, err := signature.ParseArgs(text)
	return signature, args, err
}

// example shows how to type the arguments.
func (d Declaration) example() string {
	samples := map[function.Kind]string{
		function.None: "…", function.Int: "1", function.Long: "1", function.Float: "1.5",
		function.Bool: "true", function.String: `"ab"`, function.Char: `"a"`,
	}
	var parts []string
	for _, p := range d.Signature.Params[:len(d.Signature.Params)-d.optional] {
		parts = append(parts, p.Name+" = "+strings.Repeat("[", p.Type.Depth)+samples[p.Type.Kind]+strings.Repeat("]", p.Type.Depth))
	}
	return strings.Join(parts, ", ")
}
