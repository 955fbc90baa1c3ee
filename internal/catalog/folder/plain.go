package folder

import (
	"path"
	"slices"
	"strings"

	"moobot/solver"
)

// pairs finds tests as contests hand them out: 1.in with 1.out or 1.ans, or I.1 with O.1.
func pairs(names []string) (cases []Case) {
	spelled := map[string]string{}
	for _, name := range names {
		spelled[strings.ToLower(name)] = name
	}
	for _, name := range names {
		folder, base := path.Split(strings.ToLower(name))
		var answers []string
		if stem, ok := strings.CutSuffix(base, ".in"); ok {
			answers = []string{stem + ".out", stem + ".ans"}
		} else if number, ok := strings.CutPrefix(base, "i."); ok {
			answers = []string{"o." + number}
		}
		if i := slices.IndexFunc(answers, func(answer string) bool { return spelled[folder+answer] != "" }); i >= 0 {
			cases = append(cases, Case{Input: name, Answer: spelled[folder+answers[i]], Sample: strings.Contains(folder+base, "sample")})
		}
	}
	return cases
}

func (p *Problem) readPlain() {
	p.Format, p.Allowances, p.Cases = Plain, true, pairs(p.files.names)
	paired := map[string]bool{}
	for _, c := range p.Cases {
		paired[c.Input] = true
	}
	for _, name := range p.files.names {
		if strings.EqualFold(path.Ext(name), ".in") && !paired[name] {
			p.Doubts = append(p.Doubts, &Fault{name, solver.Say("folder.unpaired")})
		}
	}
	p.statements = p.files.matching(func(name string) bool { return isStatement(name, "statement", "description", "problem", "readme") })
}
