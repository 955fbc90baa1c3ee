// Package fine holds the rules of a group's fines: what they are set to, who is charged
// for what, and what has been paid or waived. It knows no chat and no database, and
// moves no money.
package fine

import (
	"math/big"
	"regexp"
	"strconv"
	"strings"

	"moobot/solver"
)

// MaxAmount is the largest that can be typed.
const MaxAmount = 1_000_000_000

// Unit is what an amount counts. Units are stored, so they must stay. The empty one is none.
type Unit string

// Amount is a whole number of some unit.
type Amount struct {
	Value int64
	Unit  Unit
}

var units = []struct {
	unit Unit
	// before and after are patterns for how it is typed.
	before, after string
	words         solver.Text
}{
	{"KRW", `[₩￦\\]|krw`, `원|[₩￦]|won\b|krw\b`, solver.Say("fines.unit.won")},
	{"USD", `(?:us)?\$|usd`, `달러|불|\$|dollars?\b|usd\b|bucks?\b`, solver.Say("fines.unit.dollar")},
	{"EUR", `€|eur`, `유로|€|euros?\b|eur\b`, solver.Say("fines.unit.euro")},
	{"GBP", `£|gbp`, `파운드|£|pounds?\b|gbp\b`, solver.Say("fines.unit.pound")},
	{"JPY", `[¥￥]|jpy`, `엔|円|yen\b|jpy\b`, solver.Say("fines.unit.yen")},
	{"INR", `₹|inr`, `루피|rupees?\b|inr\b`, solver.Say("fines.unit.rupee")},
	{"point", `벌점`, `점|포인트|points?\b|pts?\b`, solver.Say("fines.unit.point")},
	{"coffee", `커피`, `잔|coffees?\b`, solver.Say("fines.unit.coffee")},
}

// Spell words an amount.
func (a Amount) Spell() solver.Text {
	for _, u := range units {
		if u.unit == a.Unit {
			return u.words.Count(int(a.Value))
		}
	}
	return solver.Literal(solver.GroupDigits(strconv.FormatInt(a.Value, 10)))
}

// Error says why some text cannot be read, or some change cannot be made.
type Error struct{ Text solver.Text }

func (e *Error) Error() string { return e.Text.String() }

func refuse(why solver.Text, found string) error {
	return &Error{why.With("found", solver.Clip(strings.TrimSpace(found), 40))}
}

const (
	koreanDigits = "일이삼사오육칠팔구"
	digits       = `(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?`
	multiple     = `(?:` + digits + `|[` + koreanDigits + `])?`
	numeral      = `(?:` + multiple + `만 ` + multiple + `[천백]|` + multiple + `[만천백십])+(?:` + digits + `)?|` + digits + `(?:k\b)?`
)

var (
	// amountPattern has a group for each unit before the number, one for that, and one for each unit after it.
	amountPattern = func() *regexp.Regexp {
		var before, after []string
		for _, u := range units {
			before = append(before, "("+u.before+")")
			after = append(after, "("+u.after+")")
		}
		return regexp.MustCompile(`(?i)^(?:(?:` + strings.Join(before, "|") + `) ?)?(` + numeral + `)(?: ?(?:` + strings.Join(after, "|") + `))?`)
	}()
	numeralPart = regexp.MustCompile(digits + `|\pL`)
	// In much of the world 1.000 is a thousand.
	dottedThousands = regexp.MustCompile(`\.\d{3}$`)
)

// CutAmount reads an amount from the start of a text, such as 1000원, 5천원, $2 or 1,000.
// If there is none, rest is the whole text.
func CutAmount(text string) (amount Amount, rest string, err error) {
	match := amountPattern.FindStringSubmatch(text)
	if match == nil {
		return Amount{}, text, nil
	}
	typed, number := match[0], match[1+len(units)]
	for i, u := range units {
		if match[1+i] == "" && match[2+len(units)+i] == "" {
			continue
		}
		if amount.Unit != "" {
			return Amount{}, "", refuse(solver.Say("fines.error.units"), typed)
		}
		amount.Unit = u.unit
	}
	value := evaluate(number)
	switch {
	case !value.IsInt() || dottedThousands.MatchString(number):
		return Amount{}, "", refuse(solver.Say("fines.error.whole"), typed)
	case value.Cmp(big.NewRat(MaxAmount, 1)) > 0:
		return Amount{}, "", refuse(solver.Say("fines.error.large").Num("limit", MaxAmount), typed)
	}
	amount.Value = value.Num().Int64()
	return amount, text[len(typed):], nil
}

var powers = map[string]int64{"십": 10, "백": 100, "천": 1000, "k": 1000}

// evaluate returns the value of a numeral, such as 1만5천 or 2.5k.
func evaluate(number string) *big.Rat {
	total, pending := new(big.Rat), new(big.Rat)
	implied := true // a power with nothing before it counts once
	for _, part := range numeralPart.FindAllString(strings.ToLower(number), -1) {
		power, isPower := powers[part]
		if implied && (isPower || part == "만" && total.Sign() == 0) {
			pending.SetInt64(1)
		}
		implied = isPower || part == "만"
		switch digit := strings.Index(koreanDigits, part); {
		case part == "만":
			total.Mul(total.Add(total, pending), big.NewRat(10_000, 1))
			pending.SetInt64(0)
		case isPower:
			total.Add(total, pending.Mul(pending, big.NewRat(power, 1)))
			pending.SetInt64(0)
		case digit >= 0:
			pending.SetInt64(int64(digit/len("일") + 1))
		default:
			pending.SetString(strings.ReplaceAll(part, ",", ""))
		}
	}
	return total.Add(total, pending)
}
