package fines

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"moobot/bot/internal/dispatch"
	"moobot/internal/chat"
	"moobot/internal/study"
	"moobot/internal/study/fine"
	"moobot/solver"
)

// linesPerPage keep a page within one message on every platform.
const linesPerPage = 10

// pageOf returns the items on the page that a call asks for, and the buttons to the other pages.
func pageOf[T any](ctx context.Context, c dispatch.Call, all []T) ([]T, chat.Buttons) {
	pages := max((len(all)+linesPerPage-1)/linesPerPage, 1)
	index := c.PageIndex(pages)
	return all[index*linesPerPage : min((index+1)*linesPerPage, len(all))], c.PageButtons(ctx, index, pages)
}

// overview lists those who owe something or have credit, the most owed first. Any users narrow it to them.
func overview(ctx context.Context, c dispatch.Call, s standing, users []chat.UserID) chat.Reply {
	c = c.For(ctx, c.Shared())
	var listed []fine.Account
	var total fine.Total
	for _, a := range s.accounts {
		if slices.Contains(users, a.User) || users == nil && len(a.Owed())+len(a.Credit) > 0 {
			listed = append(listed, a)
			total = append(total, a.Owed()...)
		}
	}
	slices.SortStableFunc(listed, func(a, b fine.Account) int { return cmp.Compare(size(b.Owed()), size(a.Owed())) })
	title := solver.Say("fines.nobody")
	if total = sum(total); len(total) > 0 {
		title = solver.Say("fines.title").Nest("amount", total.Spell())
	}
	lines := []solver.Text{title}
	shown, pages := pageOf(ctx, c, listed)
	maySettle := !c.Shared() && !c.NoPrivateReply && c.RequireOrganiser(ctx) == nil
	var buttons chat.Buttons
	for _, a := range shown {
		lines = append(lines, s.balanceWithReasons(a))
		if maySettle && len(a.Owed()) > 0 {
			buttons = append(buttons, settleButton(ctx, c, solver.Say("fines.button.member_paid"), paid, a)...)
		}
	}
	blocks := []chat.Block{c.Lines(lines...), c.Paragraph(solver.Say("fines.setting").Nest("rate", s.Rate().Spell()))}
	if c.Shared() {
		blocks = append([]chat.Block{c.SharedBy(ctx)}, blocks...)
	} else if len(s.account(c.User).Charges) > 0 {
		pages = append(pages, button(ctx, c, solver.Say("fines.button.mine"), "", mention(c.User))...)
	}
	pages = append(pages, button(ctx, c, solver.Say("fines.button.history"), history, "")...)
	if maySettle && !c.Direct {
		pages = append(pages, c.Button(ctx, solver.Say("private.share"), c.Target().Shared())...)
	}
	blocks = chat.WithButtons(chat.WithButtons(blocks, buttons), pages)
	return chat.Reply{Blocks: blocks, Replace: c.TurnsPage() && !c.Shared()}
}

func sum(amounts []fine.Amount) (total fine.Total) {
	for _, amount := range amounts {
		total = total.Plus(amount)
	}
	return total
}

// size orders totals, which nearly always have one unit.
func size(t fine.Total) (size int64) {
	for _, amount := range t {
		size += amount.Value
	}
	return size
}

func (s standing) balance(a fine.Account) solver.Text {
	said := solver.Say("fines.balance.clear")
	switch owed := a.Owed(); {
	case len(owed) > 0 && len(a.Credit) > 0:
		said = solver.Say("fines.balance.both").Nest("amount", owed.Spell()).Nest("credit", a.Credit.Spell())
	case len(owed) > 0:
		said = solver.Say("fines.balance.owes").Nest("amount", owed.Spell())
	case len(a.Credit) > 0:
		said = solver.Say("fines.balance.credit").Nest("credit", a.Credit.Spell())
	}
	if _, isOnRoster := s.ledger.Member(a.User); !isOnRoster {
		return said.Nest("name", solver.Say("fines.former").With("name", a.Name))
	}
	return said.With("name", a.Name)
}

// balanceWithReasons names the last few things that a member owes for.
func (s standing) balanceWithReasons(a fine.Account) solver.Text {
	const most = 3
	unpaid := a.Unpaid()
	if len(unpaid) == 0 {
		return s.balance(a)
	}
	var reasons []solver.Text
	for _, charge := range unpaid[max(len(unpaid)-most, 0):] {
		reasons = append(reasons, solver.Say("fines.reason").Num("number", charge.Assignment).Nest("lapse", spellLapse(charge.Lapse)))
	}
	if len(unpaid) > most {
		reasons = append(reasons, solver.Say("fines.earlier").Count(len(unpaid)-most))
	}
	return solver.Say("fines.with_reasons").Nest("balance", s.balance(a)).Nest("reasons", fine.List(reasons...))
}

func spellLapse(l fine.Lapse) solver.Text {
	switch {
	case l.Review && l.Missed > 0:
		return solver.Say("fines.lapse.review_missed")
	case l.Review:
		return solver.Say("fines.lapse.review_late")
	case l.Late == 0:
		return solver.Say("fines.lapse.missed").Count(l.Missed)
	case l.Missed == 0:
		return solver.Say("fines.lapse.late").Count(l.Late)
	}
	return solver.Say("fines.lapse.both").Num("missed", l.Missed).Num("late", l.Late)
}

// spellWithLabels also says which problems they were, where each was owed.
func (s standing) spellWithLabels(m study.Member, l fine.Lapse) solver.Text {
	a, _ := study.Numbered(s.ledger.Assignments, l.Assignment)
	var labels []string
	for i, cell := range s.ledger.Result(m, a, s.now).Cells {
		if cell.Status != study.Done && cell.Status != study.Excused {
			labels = append(labels, a.Label(i))
		}
	}
	if l.Review || a.Needed() < len(a.Tasks) || len(labels) != l.Missed+l.Late {
		return spellLapse(l)
	}
	return solver.Say("fines.with_labels").Nest("lapse", spellLapse(l)).With("labels", strings.Join(labels, ", "))
}

// statement lists every charge of one member, the newest first.
func statement(ctx context.Context, c dispatch.Call, s standing, a fine.Account) chat.Reply {
	charges := slices.Clone(a.Charges)
	slices.Reverse(charges)
	shown, pages := pageOf(ctx, c, charges)
	lines := []solver.Text{s.balance(a)}
	for _, charge := range shown {
		line := solver.Say("fines.charge").Num("number", charge.Assignment).Nest("time", s.Calendar.Spell(charge.Due, s.now))
		lines = append(lines, line.Nest("lapse", s.spellWithLabels(a.Member, charge.Lapse)).Nest("amount", spellCharge(charge)))
	}
	var buttons chat.Buttons
	if len(a.Owed()) > 0 && c.RequireOrganiser(ctx) == nil {
		buttons = slices.Concat(
			settleButton(ctx, c, solver.Say("fines.button.member_paid"), paid, a),
			settleButton(ctx, c, solver.Say("fines.button.waive"), waive, a))
	}
	blocks := chat.WithButtons([]chat.Block{c.Lines(lines...)}, buttons, pages, button(ctx, c, solver.Say("fines.button.history"), history, mention(a.User)))
	return chat.Reply{Blocks: blocks, Replace: c.TurnsPage()}
}

func spellCharge(c fine.Charge) solver.Text {
	if c.Excused {
		return solver.Say("fines.state.excused")
	}
	parts := []solver.Text{c.Spell()}
	if c.Capped {
		parts[0] = solver.Say("fines.state.capped").Nest("amount", c.Spell())
	}
	if c.Paid > 0 {
		parts = append(parts, solver.Say("fines.state.paid").Nest("amount", fine.Amount{Value: c.Paid, Unit: c.Unit}.Spell()))
	}
	if c.Waived > 0 {
		parts = append(parts, solver.Say("fines.state.waived").Nest("amount", fine.Amount{Value: c.Waived, Unit: c.Unit}.Spell()))
	}
	return fine.List(parts...)
}
