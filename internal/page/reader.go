package page

import (
	"errors"
	"math"
	"regexp"
	"slices"
	"strings"

	"moobot/internal/function"
	"moobot/internal/shape"
	"moobot/solver"
)

// reader gathers a page's rules. Those that it reads or assumes must hold in
// every example, which catches most misreadings, and means that they can be met.
type reader struct {
	*Page
	lines []line
	// wide is the signature with 64-bit integers wherever only the examples give the type.
	wide function.Signature
	// aliases are the page's other names for quantities, such as n for len(a).
	aliases map[string]quantity
	// context is the quantity last spoken of.
	context []quantity
	// flattened is whether copying may have turned 10^4 into 104.
	flattened bool
	// dropped are the rules that a correction has ruled out, without their spaces.
	dropped []string
	// typed are the rules of the corrections.
	typed    []line
	readings int
	// current has the rules so far, or is nil since the last was added.
	current *shape.Shape
}

func newReader(p *Page, declared *function.Signature, lines []line) *reader {
	r := &reader{Page: p, lines: lines, wide: p.Signature, aliases: map[string]quantity{}}
	r.wide.Params = slices.Clone(p.Signature.Params)
	fits := declared != nil && len(declared.Params) == len(p.Signature.Params)
	for i, param := range r.wide.Params {
		if param.Type.Kind == function.Int && (!fits || declared.Params[i].Type != param.Type) {
			r.wide.Params[i].Type.Kind = function.Long
		}
		if fits && nameWord.MatchString(declared.Params[i].Name) && r.wide.Index(declared.Params[i].Name) < 0 {
			r.aliases[declared.Params[i].Name] = r.param(i)
		}
	}
	r.flattened = !slices.ContainsFunc(lines, func(l line) bool { return strings.Contains(l.plain, "10^") })
	return r
}

// holds reports whether a rule is well formed and true of every example.
func (r *reader) holds(rule string) bool {
	s, err := shape.Parse(r.wide, rule)
	names := identifier.FindAllString(rule, -1)
	return err == nil && !slices.ContainsFunc(r.Examples, func(e Example) bool {
		args := slices.Clone(e.Args)
		for i, param := range r.wide.Params {
			if param.Type.IsList() && !slices.Contains(names, param.Name) {
				args[i] = function.ListOf() // A rule need not pay for the lists that it does not name.
			}
		}
		return s.Validate(args) != nil
	})
}

const (
	// maxRead leaves room for corrections and assumptions.
	maxRead = shape.MaxRules / 2
	// maxReadings bounds the rules that are tried on the examples. No real page needs a third of them.
	maxReadings = 500
)

// add takes the first of the rules that holds.
func (r *reader) add(rules ...string) bool {
	if r.readings += len(rules); r.readings > maxReadings || len(r.Rules) >= maxRead {
		return false
	}
	at := slices.IndexFunc(rules, r.holds)
	if at < 0 {
		return false
	}
	if !slices.Contains(r.Rules, rules[at]) {
		r.Rules = append(r.Rules, rules[at])
		r.current = nil
	}
	return true
}

// known says what the rules so far imply at a path.
func (r *reader) known(path string) shape.Known {
	if r.current == nil {
		var err error
		if r.current, err = shape.Parse(r.wide, slices.Concat(r.Rules, r.Assumed)...); err != nil {
			return shape.Known{} // finish reports it.
		}
	}
	known, _ := r.current.Known(path)
	return known
}

// constraints returns the lines under their heading, or all but the examples if there is no heading.
func (r *reader) constraints() (lines []line) {
	headed := slices.ContainsFunc(r.lines, func(l line) bool { return !l.inExample && constraintsHeading.MatchString(l.plain) })
	// Without headings, what follows the examples may be constraints too.
	inside := !headed
	for _, l := range r.lines {
		switch m := constraintsHeading.FindStringSubmatch(l.plain); {
		case l.inExample:
			inside = !headed
		case m != nil:
			inside = true
			if l.plain = m[len(m)-1]; l.plain != "" {
				l.text = l.plain
				lines = append(lines, l)
			}
		case isHeading(l):
			inside = false
		case inside && hasWord.MatchString(l.plain), r.isAppended(l):
			lines = append(lines, l)
		}
	}
	return lines
}

var (
	hasWord    = regexp.MustCompile(`[\pL\d]`)
	assignment = regexp.MustCompile(`^[\w\[\]]+ ?= ?-?\d+$`)
)

// isAppended reports whether a line outside the constraints is a rule that someone typed there.
func (r *reader) isAppended(l line) bool {
	if l.plain == "" || l.number < r.lines[len(r.lines)-1].number-maxRead || assignment.MatchString(l.plain) {
		return false
	}
	_, err := shape.Parse(r.wide, strings.TrimSpace(l.text))
	return err == nil && r.holds(strings.TrimSpace(l.text))
}

func (r *reader) readConstraints() {
	r.Rules = r.layout.rules(r.wide)
	lines := r.constraints()
	for _, l := range slices.Concat(lines[:min(len(lines), maxConstraints)], r.lines[:min(len(r.lines), maxConstraints)]) {
		if !l.inExample {
			r.nameColumns(l.plain)
		}
	}
	// A line that names no parameter is about one that the others leave open, so it waits for them.
	var waiting []line
	for i, l := range lines {
		if i >= maxConstraints || !r.read(l, false) {
			waiting = append(waiting, l)
		}
	}
	for i, l := range waiting {
		if r.context = nil; i >= maxConstraints || !r.read(l, true) {
			r.Unread = append(r.Unread, l.plain)
		}
	}
}

var (
	dropping = regexp.MustCompile(`^(?i:not|drop|제외|취소)[ :]+(.+)$`)
	ascii    = strings.NewReplacer("≤", "<=", "≥", ">=", "≠", "!=", "==", "=", "`", "")
)

func squeeze(rule string) string { return strings.Join(strings.Fields(ascii.Replace(rule)), "") }

// subject is equal for two rules of which the later is meant to replace the earlier.
func subject(rule string) string {
	if words := strings.Fields(strings.Replace(rule, "one of", "letters", 1)); len(words) > 2 && slices.Contains([]string{"letters", "pattern"}, words[0]) {
		name, _, _ := strings.Cut(strings.TrimSuffix(words[1], ":"), "[i]")
		return words[0] + name
	}
	if before, _, ok := strings.Cut(rule, " = "); ok && strings.HasPrefix(rule, "len(") {
		rule = "0 <= " + before + " <= 0"
	}
	if strings.ContainsAny(ascii.Replace(rule), "<>") {
		return strings.ReplaceAll(bounds.ReplaceAllString(squeeze(rule), "$1#"), "<=", "<")
	}
	return squeeze(rule)
}

// bounds matches a constant in a chain, and no index.
var bounds = regexp.MustCompile(`(^|[<>=])[-\d,^*]+`)

// correct applies the corrections in order. They need not hold in the examples.
func (r *reader) correct(corrections []line) error {
	if len(corrections) > shape.MaxRules {
		return corrections[shape.MaxRules].fault(solver.Say("shape.many").Num("limit", shape.MaxRules))
	}
	for _, l := range corrections {
		if m := dropping.FindStringSubmatch(l.text); m != nil {
			r.dropped = append(r.dropped, squeeze(m[1]))
			continue
		}
		_, err := shape.Parse(r.wide, l.text)
		added, earlier := []string{l.text}, r.Rules
		if wrong, ok := errors.AsType[*shape.Error](err); ok {
			r.Rules = nil
			r.context = nil
			if !r.read(l, false) || len(r.Rules) == 0 {
				return l.fault(wrong.Reason)
			}
			added = r.Rules
		}
		for _, rule := range added {
			r.dropped = slices.DeleteFunc(r.dropped, func(dropped string) bool { return dropped == squeeze(rule) })
			earlier = slices.DeleteFunc(earlier, func(old string) bool { return subject(old) == subject(rule) })
			earlier = append(earlier, rule)
			r.typed = append(r.typed, line{number: l.number, text: rule})
		}
		r.Rules = earlier
	}
	r.current = nil
	return nil
}

// finish makes the shape, and settles which integers need 64 bits.
func (r *reader) finish() error {
	s, err := shape.Parse(r.wide, slices.Concat(r.Rules, r.Assumed)...)
	if err == nil && len(r.typed) > 0 {
		_, err = s.Generate(0, shape.Tiny)
	}
	if wrong, ok := errors.AsType[*shape.Error](err); ok {
		at := line{number: 1}
		if len(r.typed) > 0 {
			at = r.typed[len(r.typed)-1]
		}
		return at.fault(wrong.Reason)
	}
	for i, param := range r.wide.Params {
		known, _ := s.Known(r.param(i).leaves().path)
		if param.Type.Kind == function.Long && known.HasMost && known.HasLeast && (known.Most > math.MaxInt32 || known.Least < math.MinInt32) {
			r.Signature.Params[i].Type.Kind = function.Long
		}
	}
	r.Shape, err = shape.Parse(r.Signature, s.Rules()...)
	if wrong, ok := errors.AsType[*shape.Error](err); ok {
		return &solver.InputError{Line: 1, Reason: wrong.Reason}
	}
	return nil
}
