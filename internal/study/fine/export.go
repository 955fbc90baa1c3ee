package fine

import (
	"slices"
	"strconv"
	"time"

	"moobot/internal/chat"
	"moobot/internal/study"
)

// Header names the cells of [Book.Rows]. They are exported fields, so they must stay.
var Header = []string{"time", "space", "channel", "user", "name", "entry", "assignment", "work", "missed", "late", "amount", "unit", "change", "by", "note", "undone"}

// Rows returns a group's charges, and then its payments and waivers, for a spreadsheet.
func (b Book) Rows(g study.Group, l study.Ledger, now time.Time) (rows [][]string) {
	spell := func(at time.Time) string {
		if at.IsZero() {
			return ""
		}
		return at.In(b.Calendar.Zone).Format(time.RFC3339)
	}
	who := func(at time.Time, user chat.UserID) []string {
		m, _ := l.Member(user)
		return []string{spell(at), study.CSVID(string(g.Space)), study.CSVID(string(g.Channel)), study.CSVID(string(user)), study.CSVText(m.Name)}
	}
	for _, account := range b.Accounts(l, now) {
		for _, c := range account.Charges {
			rows = append(rows, slices.Concat(who(c.Due, account.User), []string{"charged"}, c.cells(),
				[]string{strconv.Itoa(c.Missed), strconv.Itoa(c.Late), strconv.FormatInt(c.Value, 10), string(c.Unit), "", "", "", ""}))
		}
	}
	for _, c := range b.Changes {
		for _, p := range c.Parts {
			rows = append(rows, slices.Concat(who(c.At, p.User), []string{string(c.Kind)}, p.cells(),
				[]string{"", "", strconv.FormatInt(p.Value, 10), string(b.unit(p.Unit))},
				[]string{strconv.Itoa(c.Number), study.CSVID(string(c.By)), study.CSVText(c.Note), spell(c.UndoneAt)}))
		}
	}
	return rows
}

func (i Item) cells() []string {
	switch {
	case i.Assignment == 0:
		return []string{"", ""}
	case i.Review:
		return []string{strconv.Itoa(i.Assignment), "review"}
	}
	return []string{strconv.Itoa(i.Assignment), "problems"}
}
