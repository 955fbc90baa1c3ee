package page

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"moobot/internal/function"
	"moobot/solver"
)

var (
	remarksName = regexp.MustCompile(`(?i)^(비고|설명|참고|remarks?|notes?|comments?|explanation)$`)
	numberName  = regexp.MustCompile(`(?i)^(#|no\.|번호|순번|예[시제]\s?(번호)?|입출력 ?예.*|example|case)$`)
	identifier  = regexp.MustCompile(`[A-Za-z_]\w*`)
)

// name is what rules call a column. Of "캐시크기(cacheSize)" it is "cacheSize".
func (t *table) name(column int) string {
	names := identifier.FindAllString(t.header[column], -1)
	if len(names) == 0 {
		return ""
	}
	return names[len(names)-1]
}

// column finds a parameter by its name, or returns -1.
func (t *table) column(name string) int {
	loose := func(s string) string { return strings.ToLower(strings.ReplaceAll(s, "_", "")) }
	found := -1
	for i := range t.header {
		if t.name(i) == name {
			return i
		} else if loose(t.name(i)) == loose(name) {
			found = i
		}
	}
	return found
}

// isNumbering reports whether a column counts the examples.
func (t *table) isNumbering(column int) bool {
	for i, r := range t.rows {
		if strings.Trim(r.cells[column], "#.번") != strconv.Itoa(i+1) {
			return false
		}
	}
	return true
}

// columns returns those of the parameters, in the order of the call, and that of the result.
func (t *table) columns(declared *function.Signature) (params []int, result int) {
	for i, name := range t.header {
		if !remarksName.MatchString(name) && (i > 0 || !numberName.MatchString(name)) || declared != nil && declared.Index(name) >= 0 {
			params = append(params, i)
		}
	}
	if len(params) < 2 {
		return nil, 0
	}
	result = params[len(params)-1]
	if named := slices.IndexFunc(t.header, resultName.MatchString); named >= 0 && !resultName.MatchString(t.header[result]) {
		result = named
	}
	params = slices.DeleteFunc(params, func(column int) bool { return column == result })
	if len(params) > 1 && t.isNumbering(params[0]) && (strings.EqualFold(t.header[0], "no") || declared != nil && len(params) > len(declared.Params)) {
		params = params[1:]
	}
	if declared == nil || len(params) < len(declared.Params) {
		return params, result
	}
	return t.order(params, declared), result
}

// order binds columns by name, and the rest by position.
func (t *table) order(columns []int, declared *function.Signature) []int {
	rest := slices.Clone(columns)
	bound := make([]int, len(declared.Params))
	for i, p := range declared.Params {
		bound[i] = -1
		if at := slices.Index(rest, t.column(p.Name)); at >= 0 {
			bound[i] = rest[at]
			rest = slices.Delete(rest, at, at+1)
		}
	}
	// Code that renames some parameters may reuse a name, and code that lacks one does not fit the page.
	if slices.Contains(bound, -1) && len(columns) == len(bound) || slices.ContainsFunc(rest, func(column int) bool { return len(columns) > len(bound) && t.name(column) != "" }) {
		return columns
	}
	for i := range bound {
		if bound[i] < 0 {
			bound[i], rest = rest[0], rest[1:]
		}
	}
	return bound
}

// bind makes the signature and the examples.
func (p *Page) bind(t *table, declared *function.Signature) error {
	params, result := t.columns(declared)
	if len(params) == 0 {
		return ErrNoExamples
	}
	if declared == nil || len(declared.Params) != len(params) {
		declared = &function.Signature{Params: make([]function.Param, len(params))}
	}
	p.Signature.Name = declared.Name
	p.Examples = make([]Example, len(t.rows))
	for i, column := range params {
		param := function.Param{Name: t.name(column)}
		if param.Name == "" || declared.Params[i].Name != "" && param.Name == fmt.Sprintf("arg%d", i+1) {
			param.Name = declared.Params[i].Name
		}
		if !nameWord.MatchString(param.Name) || p.Signature.Index(param.Name) >= 0 {
			param.Name = fmt.Sprintf("arg%d", i+1)
		}
		var values []function.Value
		var err error
		if param.Type, values, err = t.values(column, declared.Params[i].Type); err != nil {
			return err
		}
		p.Signature.Params = append(p.Signature.Params, param)
		for j, v := range values {
			p.Examples[j].Args = append(p.Examples[j].Args, v)
		}
	}
	var results []function.Value
	var err error
	p.Signature.Result, results, err = t.values(result, declared.Result)
	for j, v := range results {
		p.Examples[j].Result = v
	}
	return err
}

// values reads a column as the type that the code declares if it can, or else as the type that it looks like.
func (t *table) values(column int, declared function.Type) (function.Type, []function.Value, error) {
	var err error
	var values []function.Value
	inferred, ok := t.infer(column)
	// Any cell could be a string without quotes, but a list is not meant as one.
	if declared.Kind != function.None && (declared.Depth == inferred.Depth || !ok) {
		if values, err = t.parse(column, declared); err == nil {
			return declared, values, nil
		}
	}
	if !ok || inferred.Depth > maxDepth {
		return inferred, nil, t.rows[0].line.fault(solver.Say("page.type").With("column", solver.Clip(t.header[column], 40)))
	}
	values, err = t.parse(column, inferred)
	return inferred, values, err
}

func (t *table) infer(column int) (function.Type, bool) {
	var values []function.Value
	for _, r := range t.rows {
		cell := r.cells[column]
		v, err := function.Type{Kind: function.Long}.Parse(cell)
		if err != nil || strings.Contains(cell, ".") {
			v, err = function.ParseValue(cell)
		}
		if len(cell) > 1 && cell[0] == '0' && cell[1] != '.' || err != nil || strings.ContainsAny(cell[:min(1, len(cell))], "({") {
			depth := len(cell) - len(strings.TrimLeft(strings.ReplaceAll(cell, " ", "["), "["))
			return function.Type{Kind: function.String, Depth: strings.Count(cell[:depth], "[")}, true
		}
		values = append(values, v)
	}
	inferred, ok := function.Infer(values...)
	if inferred.Kind == function.None {
		inferred.Kind = function.Int
	}
	return inferred, ok
}

func (t *table) parse(column int, as function.Type) ([]function.Value, error) {
	values := make([]function.Value, len(t.rows))
	for i, r := range t.rows {
		var err error
		values[i], err = as.Parse(r.cells[column])
		if wrong, ok := errors.AsType[*solver.InputError](err); ok {
			return nil, r.line.fault(solver.Say("page.cell").With("column", solver.Clip(t.header[column], 40)).Nest("reason", wrong.Reason))
		}
	}
	return values, nil
}
