package fine

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"moobot/internal/study"
	"moobot/internal/zone"
)

const day = 24 * time.Hour

var (
	bob    = study.Member{User: "bob", Name: "Bob"}
	monday = time.Date(2027, 3, 1, 0, 0, 0, 0, zone.Load("America/New_York"))
	won    = Rate{Unit: "KRW", Per: PerProblem, Missed: 1000, Late: 500, Review: 300}
)

func bookAt(r Rate) Book {
	return Book{Settings: []Setting{{Rate: r, At: monday}}, Calendar: study.Calendar{Zone: monday.Location()}}
}

// lapseOn is of an assignment that is due some days after monday, at midnight.
func lapseOn(days, missed, late int) Lapse {
	return Lapse{Item{Assignment: days}, monday, monday.AddDate(0, 0, days), missed, late}
}

func wantCharges(t *testing.T, b Book, lapses []Lapse, want ...int64) {
	t.Helper()
	var got []int64
	for _, c := range b.Account(bob, lapses).Charges {
		got = append(got, c.Value)
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestPrices(t *testing.T) {
	review := lapseOn(4, 1, 0)
	review.Item = Item{Assignment: 1, Review: true}
	lapses := []Lapse{lapseOn(1, 2, 1), review, lapseOn(2, 0, 2)}
	rate := won
	wantCharges(t, bookAt(rate), lapses, 2500, 1000, 300)
	rate.Cap, rate.CapPer = 2600, PerAssignment
	wantCharges(t, bookAt(rate), lapses, 2500, 1000, 100)
	rate.Per = PerAssignment
	wantCharges(t, bookAt(rate), lapses, 1000, 500, 300)
}

// The clocks go forward on the 14th, and a deadline at midnight belongs to the day that it ends.
func TestCapsFollowTheCalendar(t *testing.T) {
	rate := won
	rate.Cap, rate.CapPer = 1500, PerWeek
	lapses := []Lapse{lapseOn(8, 1, 0), lapseOn(13, 1, 0), lapseOn(14, 1, 0), lapseOn(15, 1, 0), lapseOn(31, 1, 0), lapseOn(32, 1, 0)}
	wantCharges(t, bookAt(rate), lapses, 1000, 500, 0, 1000, 1000, 500)
	rate.CapPer = PerMonth
	wantCharges(t, bookAt(rate), lapses, 1000, 500, 0, 0, 0, 1000)
}

func TestADeadlineKeepsTheRateThatItHad(t *testing.T) {
	b := bookAt(Rate{Per: PerProblem, Missed: 700})
	b.Settings[0].At = monday.Add(2 * day)
	b.Settings = append(b.Settings,
		Setting{Rate: won, At: monday.Add(3*day + time.Second)},
		Setting{At: monday.Add(4*day + time.Second)},
		Setting{Rate: Rate{Unit: "USD", Per: PerProblem, Missed: 2}, At: monday.Add(6 * day)})
	lapses := []Lapse{lapseOn(1, 1, 0), lapseOn(3, 1, 0), lapseOn(4, 1, 0), lapseOn(5, 1, 0), lapseOn(6, 1, 0)}
	wantCharges(t, b, lapses, 700, 1000, 2)
	account := b.Account(bob, lapses)
	if want := (Total{{1700, "KRW"}, {2, "USD"}}); !slices.Equal(account.Owed(), want) {
		t.Errorf("got %v, want %v", account.Owed(), want)
	}
	for want, s := range map[string]Settlement{
		"which_unit": {Kind: Paid, Amount: Amount{2, ""}},
		"other_unit": {Kind: Paid, Amount: Amount{2, "EUR"}},
		"waive_more": {Kind: Waived, Amount: Amount{3, "USD"}},
	} {
		if _, err := b.Settle(account, s); keyOf(err) != want {
			t.Errorf("%v gave %v", s, err)
		}
	}
}

func TestOutages(t *testing.T) {
	lapse := lapseOn(7, 1, 0)
	for _, c := range []struct {
		from, until time.Duration
		want        int64
	}{
		{-time.Minute, time.Minute, 0},
		{0, day, 0},
		{time.Second, day, 1000},
		{-3 * time.Hour, -time.Hour, 0},
		{-3 * time.Hour, -2 * time.Hour, 1000},
		{-5 * day, -23 * time.Hour, 0},
		{-5 * day, -25 * time.Hour, 1000},
	} {
		b := bookAt(won)
		b.Outages = []Outage{{lapse.Due.Add(c.from), lapse.Due.Add(c.until)}}
		wantCharges(t, b, []Lapse{lapse}, c.want)
	}
	b := bookAt(won)
	b.Outages = []Outage{{monday.Add(-9 * day), monday.Add(-time.Minute)}}
	wantCharges(t, b, []Lapse{{Item{Assignment: 1}, monday, monday.Add(2 * time.Hour), 1, 0}}, 1000)
}

func (b *Book) enter(t *testing.T, lapses []Lapse, s Settlement) {
	t.Helper()
	parts, err := b.Settle(b.Account(bob, lapses), s)
	if err != nil {
		t.Fatal(err)
	}
	b.Changes = append(b.Changes, Change{Kind: s.Kind, Parts: parts})
}

func TestACorrectionReturnsAPaymentButNoWaiver(t *testing.T) {
	for kind, want := range map[Kind][2]Total{Paid: {nil, {{500, "KRW"}}}, Waived: {{{500, "KRW"}}, nil}} {
		b := bookAt(won)
		b.enter(t, []Lapse{lapseOn(1, 1, 0)}, Settlement{Kind: kind})
		later := b.Account(bob, []Lapse{lapseOn(2, 0, 1)})
		if !slices.Equal(later.Owed(), want[0]) || !slices.Equal(later.Credit, want[1]) {
			t.Errorf("%s: owes %v, with a credit of %v", kind, later.Owed(), later.Credit)
		}
	}
}

func TestNoAmountIsMadeOrLost(t *testing.T) {
	random := rand.New(rand.NewPCG(17, 2))
	for range 100 {
		b := bookAt(won)
		lapses := make([]Lapse, 5)
		for range 20 {
			i := random.IntN(len(lapses))
			switch random.IntN(4) {
			case 0:
				b.enter(t, lapses, Settlement{Kind: Paid, Assignment: i, Amount: Amount{Value: 300 * random.Int64N(8)}})
			case 1:
				b.enter(t, lapses, Settlement{Kind: Waived, Assignment: i + 1})
			default:
				lapses[i] = lapseOn(i+1, random.IntN(3), random.IntN(3))
			}
			if len(b.Changes) > 0 && random.IntN(8) == 0 {
				b.Changes[random.IntN(len(b.Changes))].UndoneAt = monday
			}
			account := b.Account(bob, lapses)
			paid := account.Credit
			for _, c := range account.Charges {
				paid = paid.Plus(Amount{c.Paid, c.Unit})
				if c.Owed() < 0 || c.Owed() > 0 && len(account.Credit) > 0 {
					t.Fatalf("%+v stands beside a credit of %v", c, account.Credit)
				}
			}
			for _, part := range b.parts(bob.User, Paid) {
				paid = paid.Plus(Amount{-part.Value, part.Unit})
			}
			if len(paid) > 0 {
				t.Fatalf("the payments are off by %v", paid)
			}
		}
	}
}
