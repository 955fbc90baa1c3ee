package tex

import (
	"strconv"
	"strings"
)

// macro is a command that the source defines.
type macro struct {
	params int
	// fallback, if set, makes the first argument optional.
	fallback string
	body     string
}

// define reads from after \newcommand or \def.
func (r *reader) define(s *scanner) {
	s.accept("*")
	name := strings.TrimSpace(s.argument())
	var m macro
	m.params, _ = strconv.Atoi(s.option()) // it is mostly left out
	m.fallback = s.option()
	for s.accept("#") {
		s.token()
		m.params++
	}
	m.params = min(m.params, 9)
	m.body = s.argument()
	if r.macros == nil {
		r.macros = map[string]macro{}
	}
	r.macros[name] = m
}

// call takes a macro's arguments, and returns its body with them in place.
func (r *reader) call(m macro, s *scanner) string {
	var args []string
	for i := range m.params {
		if i > 0 || m.fallback == "" {
			args = append(args, s.argument())
		} else if option := s.option(); option != "" {
			args = append(args, option)
		} else {
			args = append(args, m.fallback)
		}
	}
	var text strings.Builder
	for body := m.body; body != "" && !r.exhausted(); {
		piece := body[:1]
		body = body[1:]
		if piece == "#" && body != "" && body[0] >= '1' && int(body[0]-'1') < len(args) {
			piece = args[body[0]-'1']
			body = body[1:]
		}
		r.room -= max(len(piece), 1)
		text.WriteString(piece)
	}
	return text.String()
}

// expand replaces the macros in a formula, since its reader may not see their definitions.
func (r *reader) expand(formula string) string {
	if len(r.macros) == 0 || !r.enter(formula) {
		return formula
	}
	defer r.leave()
	var text strings.Builder
	afterCommand := false
	for s := (&scanner{formula}); s.rest != "" && !r.exhausted(); {
		token := s.token()
		if m, defined := r.macros[token]; defined {
			token = r.expand(r.call(m, s))
			// As a group it is one argument of ^, and no letter of it joins a command.
			if afterCommand || strings.HasSuffix(text.String(), "^") || strings.HasSuffix(text.String(), "_") || strings.Contains(token, `\`) {
				token = "{" + token + "}"
			}
		}
		afterCommand = strings.HasPrefix(token, `\`)
		text.WriteString(token)
	}
	return text.String()
}
