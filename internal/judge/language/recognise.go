package language

// recogniser tells languages by their signs. Those are slow to look for, so it searches only
// so much of one message: enough for a program beside two other blocks of any length.
type recogniser struct{ room int }

func newRecogniser() *recogniser { return &recogniser{room: 3 * MaxSource} }

// recognise returns the language with the most signs in a text.
func (r *recogniser) recognise(text string) (best *Language, most int) {
	text = text[:min(len(text), MaxSource, r.room)]
	r.room -= len(text)
	for _, l := range All {
		score := 0
		for _, sign := range l.Signs {
			if sign.MatchString(text) {
				score++
			}
		}
		if score > most {
			best, most = l, score
		}
	}
	return best, most
}
