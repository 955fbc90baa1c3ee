package moo

import (
	"math/big"
	"strings"
	"unicode/utf8"
)

// koreanUnits gives each unit's power of ten.
var koreanUnits = map[rune]int64{'십': 1, '백': 2, '천': 3, '만': 4, '억': 8, '조': 12, '경': 16, '해': 20}

// A unit from 만 up multiplies all that came since the last such unit: in
// 1억2천3백만, 만 multiplies 2천3백.
const myriad = 4

var koreanDigits = map[rune]int64{'일': 1, '이': 2, '삼': 3, '사': 4, '오': 5, '육': 6, '칠': 7, '팔': 8, '구': 9}

// number reads digits with any Korean units among them.
func (e *expression) number() *big.Rat {
	total, section, start := new(big.Rat), new(big.Rat), e.rest
	for {
		amount := e.amount()
		unit, size := utf8.DecodeRuneInString(e.rest)
		power, isUnit := koreanUnits[unit]
		if amount == nil {
			amount = new(big.Rat)
			if isUnit && (power < myriad || section.Sign() == 0) {
				amount.SetInt64(1)
			}
		}
		if !isUnit || e.huge || e.tiny {
			e.malformed = e.malformed || e.rest == start
			return total.Add(total, section.Add(section, amount))
		}
		e.rest = e.rest[size:]
		e.numbers++
		scale := new(big.Rat).SetInt(new(big.Int).Exp(big.NewInt(10), big.NewInt(power), nil))
		if power < myriad {
			section.Add(section, amount.Mul(amount, scale))
			continue
		}
		section.Add(section, amount).Mul(section, scale)
		// Units must shrink: 1만억 is not 1만 + 1억.
		e.malformed = e.malformed || total.Sign() > 0 && section.Cmp(total) >= 0
		total.Add(total, section)
		section.SetInt64(0)
	}
}

func (e *expression) amount() *big.Rat {
	first, size := utf8.DecodeRuneInString(e.rest)
	if digit, ok := koreanDigits[first]; ok {
		e.rest = e.rest[size:]
		return big.NewRat(digit, 1)
	}
	return e.digits()
}

// continuesKorean reports whether next is the rest of a number that Korean
// spelling breaks after a large unit, as in "1억 2천만".
func continuesKorean(word, next string) bool {
	unit, _ := utf8.DecodeLastRuneInString(word)
	power := koreanUnits[unit]
	if power < myriad {
		return false
	}
	e := expression{rest: strings.ReplaceAll(cutSuffix(next), ",", "")}
	if len(e.rest) > 40 {
		return false
	}
	value := e.number()
	limit := new(big.Int).Exp(big.NewInt(10), big.NewInt(power), nil)
	return !e.malformed && !e.tiny && e.rest == "" && value.Cmp(new(big.Rat).SetInt(limit)) < 0
}
