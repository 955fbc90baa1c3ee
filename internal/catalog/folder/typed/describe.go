package typed

import (
	"strconv"
	"strings"

	"moobot/internal/function"
	"moobot/solver"
)

// DescribeFunction words the signature, how results are compared, and the constraints.
func (p *Problem) DescribeFunction() []solver.Section {
	signature := []solver.Text{solver.Say("typed.statement.function").With("signature", p.Signature.String())}
	if p.comparison.AnyInnerOrder {
		signature = append(signature, solver.Say("typed.statement.any_inner_order"))
	} else if p.comparison.AnyOrder {
		signature = append(signature, solver.Say("typed.statement.any_order"))
	}
	if p.Signature.Result.Kind == function.Float {
		signature = append(signature, solver.Say("typed.statement.tolerance").With("tolerance", strconv.FormatFloat(p.comparison.Tolerance, 'f', -1, 64)))
	}
	rules := p.valid.Describe()
	for _, line := range p.Unread {
		rules = append(rules, solver.Literal(line))
	}
	if len(rules) == 0 || p.Pasted {
		return []solver.Section{{Lines: signature}}
	}
	constraints := []solver.Text{solver.Say("typed.statement.constraints")}
	for _, rule := range rules {
		constraints = append(constraints, solver.Say("typed.statement.item").Nest("item", rule))
	}
	return []solver.Section{{Lines: signature}, {Lines: constraints}}
}

// DescribeExamples shows each call above its result.
func (p *Problem) DescribeExamples() (sections []solver.Section) {
	for i, example := range p.Examples {
		label := solver.Say("typed.statement.example")
		if len(p.Examples) > 1 {
			label = solver.Say("typed.statement.example_number").Num("number", i+1)
		}
		sections = append(sections, solver.Section{Lines: []solver.Text{label}, Code: p.narrow(example.Args) + "\n→ " + example.Result.String() + "\n"})
	}
	return sections
}

// phoneWidth is how many characters of code a phone shows in a line.
const phoneWidth = 36

// narrow writes a call that is too wide with each argument on its own line, and so too the rows of a table.
func (p *Problem) narrow(args function.Args) string {
	if whole := p.Signature.Format(args); len(whole) <= phoneWidth {
		return whole
	}
	lines := make([]string, len(args))
	for i, param := range p.Signature.Params {
		lines[i] = param.Name + " = " + args[i].String()
		if len(lines[i]) > phoneWidth && hasLineEach(param.Type) {
			lines[i] = param.Name + " = [\n  " + strings.Join(rowsOf(args[i]), ",\n  ") + "]"
		}
	}
	return strings.Join(lines, ",\n")
}

func rowsOf(list function.Value) (rows []string) {
	for _, row := range list.Items() {
		rows = append(rows, row.String())
	}
	return rows
}

// DescribeProgram words what a whole program reads and prints, if the problem takes one.
func (p *Problem) DescribeProgram() []solver.Section {
	if p.layout == nil {
		return nil
	}
	lines := []solver.Text{solver.Say("typed.statement.program")}
	for _, e := range p.layout.entries {
		lines = append(lines, describeLines(p.layout.typeOf(e[0])).With("what", p.layout.spell(e)))
	}
	prints := solver.Say("typed.statement.prints").Nest("how", describeResult(p.Signature.Result))
	first := p.Examples[0]
	lines = append(lines, prints, solver.Say("typed.statement.input"))
	return []solver.Section{
		{Lines: lines, Code: p.layout.Input(first.Args)},
		{Lines: []solver.Text{solver.Say("typed.statement.output")}, Code: p.layout.Output(first.Result)},
	}
}

func describeLines(t function.Type) solver.Text {
	switch {
	case t.Depth > 1:
		return solver.Say("typed.statement.rows")
	case hasLineEach(t):
		return solver.Say("typed.statement.strings")
	case t.IsList():
		return solver.Say("typed.statement.list")
	}
	return solver.Say("typed.statement.line")
}

func describeResult(t function.Type) solver.Text {
	switch {
	case t.Depth > 1:
		return solver.Say("typed.statement.result_rows")
	case hasLineEach(t):
		return solver.Say("typed.statement.result_strings")
	case t.IsList():
		return solver.Say("typed.statement.result_list")
	case t.Kind == function.Bool:
		return solver.Say("typed.statement.result_bool")
	}
	return solver.Say("typed.statement.result_line")
}
