package message

import (
	"slices"
	"strings"

	"moobot/solver/internal/shrink"
)

// plainNames leaves out N and P, which could be taken for messages.
var plainNames = strings.Split("ABCDEFGHIJKLMOQRSTUV", "")

// circle is a group that can be changed.
type circle struct {
	names []string
	nasty []cell
}

type cell struct{ owner, place int }

func spellCircles(circles ...circle) string {
	var input strings.Builder
	for _, c := range circles {
		input.WriteString(spell(c.names, func(owner, place int) bool { return slices.Contains(c.nasty, cell{owner, place}) }))
	}
	return input.String() + "0\n"
}

func simpler(input string) (inputs []string) {
	groups, err := Parse(input)
	if err != nil {
		return nil
	}
	circles := make([]circle, len(groups))
	for i, group := range groups {
		circles[i].names = group.Names
		for remark := range group.Remarks() {
			circles[i].nasty = append(circles[i].nasty, cell{remark.Owner, remark.Place})
		}
	}
	least := circle{names: plainNames[:officialMinChildren]}
	if len(input) > len(spellCircles(least)) {
		inputs = append(inputs, spellCircles(least))
		for _, corner := range []cell{{0, 1}, {officialMinChildren - 1, 1}} {
			inputs = append(inputs, spellCircles(circle{least.names, []cell{corner}}))
		}
	}
	for _, fewer := range shrink.Shorter(circles) {
		inputs = append(inputs, spellCircles(fewer...))
	}
	// Changes within a group can wait while there are many groups to drop.
	const few = 12
	for i := 0; i < len(circles) && len(circles) <= few; i++ {
		for _, changed := range circles[i].simpler() {
			inputs = append(inputs, spellCircles(slices.Replace(slices.Clone(circles), i, i+1, changed)...))
		}
	}
	return inputs
}

// simpler returns circles with plainer names, fewer nasty messages or fewer children.
func (c circle) simpler() (circles []circle) {
	if len(c.names) > officialMaxChildren {
		return nil
	}
	for from, to := range shrink.Spans(len(c.names)) {
		if !slices.Equal(c.names[from:to], plainNames[from:to]) {
			circles = append(circles, circle{slices.Replace(slices.Clone(c.names), from, to, plainNames[from:to]...), c.nasty})
		}
	}
	for from, to := range shrink.Spans(len(c.nasty)) {
		circles = append(circles, circle{c.names, slices.Concat(c.nasty[:from], c.nasty[to:])})
	}
	for seat := len(c.names) - 1; seat >= 0 && len(c.names) > officialMinChildren; seat-- {
		circles = append(circles, c.without(seat))
	}
	for seat, name := range c.names {
		for cut := len(name) / 2; cut > 0; cut /= 2 {
			circles = append(circles, circle{slices.Replace(slices.Clone(c.names), seat, seat+1, name[:len(name)-cut]), c.nasty})
		}
	}
	return circles
}

// without takes a child and their paper away. A message that would fall off the
// end of its paper moves up.
func (c circle) without(seat int) circle {
	fewer := circle{names: slices.Concat(c.names[:seat], c.names[seat+1:])}
	for _, at := range c.nasty {
		if at.owner == seat {
			continue
		} else if at.owner > seat {
			at.owner--
		}
		fewer.nasty = append(fewer.nasty, cell{at.owner, min(at.place, len(fewer.names)-1)})
	}
	return fewer
}
