package message

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"moobot/solver"
)

func drills() []solver.Drill {
	return []solver.Drill{{ID: "writer", Ask: askWriter}, {ID: "place", Ask: askPlace}, {ID: "target", Ask: askTarget}}
}

// puzzle is a circle with one nasty message that a question is about. Every child
// but one is an option, and its place is any, so no option is likelier than another.
type puzzle struct {
	circle
	cell
	// writer wrote it, and forward would have if one counted the wrong way.
	writer, forward int
}

func newPuzzle(random *rand.Rand, level int) puzzle {
	n := officialMinChildren + level - solver.Easiest
	p := puzzle{cell: cell{random.IntN(n), 1 + random.IntN(n-1)}}
	for _, i := range random.Perm(len(everydayNames))[:n] {
		p.names = append(p.names, everydayNames[i])
	}
	p.nasty, p.writer, p.forward = []cell{p.cell}, (p.owner-p.place+n)%n, (p.owner+p.place)%n
	return p
}

func (p puzzle) question(prompt solver.Text) solver.Question {
	fill := func(text solver.Text) solver.Text {
		return text.With("writer", p.names[p.writer]).With("owner", p.names[p.owner]).
			Num("i", p.owner).Num("j", p.place).Num("n", len(p.names)).Num("seat", p.writer)
	}
	input := spellCircles(p.circle)
	return solver.Question{
		Setting: solver.Section{Lines: []solver.Text{solver.Say("message.drill.rule")}, Code: input},
		Prompt:  fill(prompt),
		Working: solver.Section{Lines: []solver.Text{solver.Say("message.drill.fold"), fill(solver.Say("message.drill.so"))}},
		Input:   input,
	}
}

// offerAllBut offers the other children, and blames counting forward for one of them.
func (p puzzle) offerAllBut(q *solver.Question, left, right, forward int) {
	others := slices.Concat(p.names[:left], p.names[left+1:])
	q.Offer(others...)
	q.Right = slices.Index(others, p.names[right])
	q.Blame(slices.Index(others, p.names[forward]), "message", "forward")
}

func askWriter(random *rand.Rand, level int) solver.Question {
	p := newPuzzle(random, level)
	q := p.question(solver.Say("message.drill.writer.ask"))
	p.offerAllBut(&q, p.owner, p.writer, p.forward)
	return q
}

func askPlace(random *rand.Rand, level int) solver.Question {
	p := newPuzzle(random, level)
	q := p.question(solver.Say("message.drill.place.ask"))
	q.Setting.Code = strings.Join(p.names, "\n")
	for place := 1; place < len(p.names); place++ {
		q.Offer(strconv.Itoa(place))
	}
	q.Right = p.place - 1
	q.Blame(len(p.names)-p.place-1, "message", "forward")
	return q
}

// askTarget puts one N on every paper but the writer's own, and only one is theirs.
func askTarget(random *rand.Rand, level int) solver.Question {
	p := newPuzzle(random, level)
	n, decoy := len(p.names), p.writer
	for _, owner := range random.Perm(n) {
		theirs := (owner - p.writer + n) % n
		if owner == p.owner || owner == p.writer {
			continue
		}
		place := n - theirs // where counting forward would look
		if decoy == p.writer && place != theirs {
			decoy = owner
		} else {
			for place == theirs || place == n-theirs {
				place = 1 + random.IntN(n-1)
			}
		}
		p.nasty = append(p.nasty, cell{owner, place})
	}
	q := p.question(solver.Say("message.drill.target.ask"))
	p.offerAllBut(&q, p.writer, p.owner, decoy)
	return q
}

// reveals holds for any input with the same children in one of its circles.
func reveals(input, asked string) bool {
	p, err := parse(input)
	secret, _ := Parse(asked) // a question has no faults
	if err != nil || len(secret) == 0 {
		return false
	}
	for _, group := range p.groups() {
		if slices.EqualFunc(group.Names, secret[0].Names, strings.EqualFold) {
			return true
		}
	}
	return false
}
