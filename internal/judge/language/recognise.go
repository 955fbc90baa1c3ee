package language

import "slices"

var known = slices.Concat(All, Unjudged)

// recogniser tells languages by their signs. Those are slow to look for, so it searches only
// so much of one message: enough for a program beside two other blocks of any length.
type recogniser struct{ room, roomForUnjudged int }

// unjudgedSample is how much of a text is searched for the many languages that are not judged.
const unjudgedSample = 4 << 10

func newRecogniser() *recogniser {
	return &recogniser{room: 3 * MaxSource, roomForUnjudged: 3 * unjudgedSample}
}

// evidence is how many signs of each language a text has.
type evidence map[*Language]int

func (r *recogniser) examine(text string) evidence {
	text = text[:min(len(text), MaxSource, r.room)]
	r.room -= len(text)
	if text == "" {
		return nil
	}
	text = cutLineNumbers(plainSpaces(text))
	sample := text[:min(len(text), unjudgedSample, r.roomForUnjudged)]
	r.roomForUnjudged -= len(sample)
	found := evidence{}
	found.count(All, text)
	found.count(Unjudged, sample)
	return found
}

func (e evidence) count(languages []*Language, text string) {
	for _, l := range languages {
		for _, sign := range l.Signs {
			if sign.MatchString(text) {
				e[l]++
			}
		}
	}
}

// likeliest returns the language that the signs point to, or nil, and how many do.
func (e evidence) likeliest() (best *Language, signs int) {
	most := 0
	for _, l := range known {
		inherited := e[Find(l.Extends)]
		weight := e[l]
		// Its own signs count double, since it also has some of another language's.
		if e[l] > 0 && l.isDistinctive() {
			weight = 2*e[l] + inherited
		}
		if weight > most {
			best = l
			signs = e[l] + inherited
			most = weight
		}
	}
	return best, signs
}
