package fines

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/words"
	"moobot/internal/charset"
	"moobot/internal/chat"
	"moobot/internal/study"
	"moobot/internal/study/fine"
	"moobot/solver"
)

// action is what is asked for. The empty one is to see how things stand. Buttons hold these.
type action string

const (
	paid    action = "paid"
	waive   action = "waive"
	undo    action = "undo"
	history action = "history"
)

var actions = map[string]action{
	"paid": paid, "pay": paid, "납부": paid, "납부완료": paid, "입금": paid, "완납": paid, "냄": paid,
	"waive": waive, "waived": waive, "면제": waive, "탕감": waive,
	"undo": undo, "취소": undo, "되돌리기": undo,
	"history": history, "log": history, "내역": history, "기록": history,
}

const (
	maxNote = 200
	// maxRequest has room for a mention of every member.
	maxRequest = 30 * study.MaxMembers
)

// request is what follows /fines. Its parts come in any order, but for the note.
type request struct {
	action   action
	users    []chat.UserID
	everyone bool
	// number is an assignment's, or for undo a change's.
	number int
	amount fine.Amount
	note   string
}

var (
	leadingMention = regexp.MustCompile(`^<@!?([\pL\d_.-]{1,64})>`)
	leadingNumber  = regexp.MustCompile(`(?i)^(?:(?:assignment ?#?|과제 ?#?|#)(\d{1,6})\b|(\d{1,6})번(?: 과제)?)`)
	leadingWord    = regexp.MustCompile(`^[^\s,:]*`)
	errUsage       = dispatch.Refuse(solver.Say("fines.how"))
)

func readRequest(text string, members []study.Member) (r request, err error) {
	if len(text) > maxRequest {
		return r, errUsage
	}
	for text = charset.Tidy(text); ; {
		text = strings.TrimLeft(text, " \t\r\n,")
		if text == "" {
			return r, r.check()
		}
		if text, err = r.readPart(text, members); err != nil {
			return r, err
		}
	}
}

// readPart reads the start of a text, and returns the rest.
func (r *request) readPart(text string, members []study.Member) (rest string, err error) {
	word := leadingWord.FindString(text)
	if action, found := actions[strings.ToLower(word)]; found && r.action == "" {
		r.action = action
		return text[len(word):], nil
	}
	if words.Is(word, "all", "everyone", "전체", "모두") {
		r.everyone = true
		return text[len(word):], nil
	}
	if match := leadingNumber.FindStringSubmatch(text); match != nil {
		number, _ := strconv.Atoi(match[1] + match[2]) // one of the two is empty
		if r.number != 0 || number == 0 {
			return "", errUsage
		}
		r.number = number
		return text[len(match[0]):], nil
	}
	user, rest, err := cutMember(text, members)
	if user != "" || err != nil {
		if !slices.Contains(r.users, user) {
			r.users = append(r.users, user)
		}
		return rest, err
	}
	amount, rest, err := fine.CutAmount(text)
	if err != nil || rest != text && endsWord(rest) {
		if err == nil && (r.amount.Value != 0 || amount.Value == 0) {
			err = errUsage
		}
		r.amount = amount
		return rest, err
	}
	return "", r.readNote(text)
}

// readNote takes what is left. Only after a colon may that hold what could be a mistyped amount or member.
func (r *request) readNote(text string) error {
	note, isMarked := strings.CutPrefix(text, ":")
	r.note = strings.Join(strings.Fields(note), " ")
	switch {
	case r.users == nil && !r.everyone:
		return dispatch.Refuse(solver.Say("fines.error.member").With("found", solver.Clip(leadingWord.FindString(text), 40)), solver.Say("fines.how"))
	case !isMarked && strings.ContainsAny(note, "0123456789@원"):
		return dispatch.Refuse(solver.Say("fines.error.note").With("found", solver.Clip(r.note, 40)))
	case utf8.RuneCountInString(r.note) > maxNote:
		return dispatch.Refuse(solver.Say("fines.error.long_note").Num("limit", maxNote))
	}
	return nil
}

func endsWord(rest string) bool {
	next, _ := utf8.DecodeRuneInString(rest)
	return !unicode.IsLetter(next) && !unicode.IsDigit(next)
}

// cutMember reads a mention, or the longest name that fits, which also serves for someone who has left the server.
func cutMember(text string, members []study.Member) (user chat.UserID, rest string, err error) {
	if match := leadingMention.FindStringSubmatch(text); match != nil {
		if _, found := study.FindMember(members, chat.UserID(match[1])); !found {
			return "", "", dispatch.Refuse(solver.Say("fines.error.stranger"))
		}
		return chat.UserID(match[1]), text[len(match[0]):], nil
	}
	text = strings.TrimPrefix(text, "@")
	longest, namesakes := 0, 0
	for _, m := range members {
		name := charset.Tidy(m.Name)
		if len(name) < max(longest, 1) || len(name) > len(text) || !strings.EqualFold(text[:len(name)], name) {
			continue
		}
		after := strings.TrimPrefix(text[len(name):], "님")
		if !endsWord(after) {
			continue
		}
		if len(name) > longest {
			namesakes = 0
		}
		user, rest, longest = m.User, after, len(name)
		namesakes++
	}
	if namesakes > 1 {
		return "", "", dispatch.Refuse(solver.Say("fines.error.namesakes").With("found", text[:longest]))
	}
	return user, rest, nil
}

// check refuses the parts that mean nothing to the action, so that none is dropped.
func (r *request) check() error {
	namesPeople := r.users != nil || r.everyone
	if r.action == undo && r.number == 0 && r.amount.Unit == "" {
		r.number = int(r.amount.Value)
		r.amount = fine.Amount{}
	}
	ok := r.number == 0 && r.amount.Value == 0 && r.note == ""
	switch r.action {
	case paid, waive:
		ok = namesPeople
	case undo:
		ok = r.number != 0 && r.amount.Value == 0 && !namesPeople
	default:
	}
	if !ok || r.users != nil && r.everyone {
		return errUsage
	}
	return nil
}
