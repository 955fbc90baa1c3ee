package message

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"moobot/solver"
)

// report is one group's output before it is printed, for a mistake to spoil.
type report struct {
	Group
	number  int
	remarks []Remark
	// gap comes before the group, and nobody stands for no remarks.
	gap, nobody string
	skipped     bool
}

func mistakes() []solver.Mistake {
	return []solver.Mistake{
		mistake("forward", func(r *report) {
			for i, remark := range r.remarks {
				r.remarks[i].Writer = (remark.Owner + remark.Place) % len(r.Names)
			}
		}),
		mistake("no_wrap", func(r *report) {
			for i, remark := range r.remarks {
				r.remarks[i].Writer = remark.Owner - remark.Place
			}
		}),
		mistake("name_column", func(r *report) {
			for seat, name := range r.Names {
				if name == "N" {
					r.remarks = append(r.remarks, Remark{Writer: seat, Owner: seat})
				}
			}
			slices.SortFunc(r.remarks, func(a, b Remark) int { return cmp.Or(a.Owner-b.Owner, a.Place-b.Place) })
		}),
		mistake("first_only", func(r *report) {
			r.remarks = slices.CompactFunc(r.remarks, func(a, b Remark) bool { return a.Owner == b.Owner })
		}),
		mistake("one_group", func(r *report) { r.skipped = r.number > 1 }),
		mistake("stuck_number", func(r *report) { r.number = 1 }),
		mistake("size_as_number", func(r *report) { r.number = len(r.Names) }),
		mistake("no_blank_line", func(r *report) { r.gap = "" }),
		mistake("by_writer", func(r *report) {
			slices.SortStableFunc(r.remarks, func(a, b Remark) int { return a.Writer - b.Writer })
		}),
		mistake("no_nobody", func(r *report) { r.nobody = "" }),
		mistake("single_digits", func(r *report) {
			var split []Remark
			for _, remark := range r.remarks {
				for _, digit := range strconv.Itoa(remark.Place) {
					split = append(split, Remark{Writer: r.Writer(remark.Owner, int(digit-'0')), Owner: remark.Owner})
				}
			}
			r.remarks = split
		}),
	}
}

func mistake(id string, spoil func(*report)) solver.Mistake {
	return solver.NewMistake("message", id, func(input string) solver.Outcome {
		p, err := parse(input)
		if err != nil {
			return solver.Outcome{Failure: solver.Crash}
		}
		var out strings.Builder
		for number, group := range p.groups() {
			r := report{Group: group, number: number, remarks: slices.Collect(group.Remarks()), nobody: nobody}
			if number > 1 {
				r.gap = "\n"
			}
			spoil(&r)
			if !r.skipped && !r.print(&out) {
				return solver.Outcome{Failure: solver.TooMuchOutput}
			}
		}
		return solver.Outcome{Output: out.String()}
	})
}

// maxOutput is where a judge stops a program. Naming the wrong writer can make a
// short output a hundred times as long.
const maxOutput = 8 << 20

// print reports whether the output is still within its limit.
func (r *report) print(out *strings.Builder) bool {
	out.WriteString(r.gap + "Group " + strconv.Itoa(r.number) + "\n")
	for _, remark := range r.remarks {
		// Before the start of an array there is usually an empty string.
		if remark.Writer >= 0 {
			out.WriteString(r.Names[remark.Writer])
		}
		out.WriteString(wasNastyAbout)
		out.WriteString(r.Names[remark.Owner])
		out.WriteByte('\n')
		if out.Len() > maxOutput {
			return false
		}
	}
	if len(r.remarks) == 0 {
		out.WriteString(r.nobody)
	}
	return out.Len() <= maxOutput
}
