package function

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// Value is an argument or a result. The zero Value is null, which only a
// function that goes wrong returns.
type Value struct {
	kind Kind
	// bits holds an integer, a boolean or the bits of a float.
	bits int64
	// text holds a string, or the digits of an integer that only a float can hold.
	text  string
	items []Value
}

// IntOf returns a value for an int or a long.
func IntOf(n int64) Value { return Value{kind: Int, bits: n} }

// FloatOf returns a value for a float.
func FloatOf(x float64) Value { return Value{kind: Float, bits: int64(math.Float64bits(x))} }

// BoolOf returns a value for a bool.
func BoolOf(b bool) Value {
	if b {
		return Value{kind: Bool, bits: 1}
	}
	return Value{kind: Bool}
}

// StringOf returns a value for a string or a char.
func StringOf(s string) Value { return Value{kind: String, text: s} }

// ListOf returns a list, which keeps the slice.
func ListOf(items ...Value) Value { return Value{kind: List, items: items} }

// Kind is None, Int, Float, Bool, String or List.
func (v Value) Kind() Kind { return v.kind }

// Int returns an integer, a float's whole part, or 1 for true.
func (v Value) Int() int64 {
	if v.kind == Float {
		return int64(v.Float())
	}
	return v.bits
}

// Float returns a number of either kind.
func (v Value) Float() float64 {
	if v.kind == Float {
		return math.Float64frombits(uint64(v.bits))
	}
	return float64(v.bits)
}

// Bool reports whether the value is true.
func (v Value) Bool() bool { return v.kind == Bool && v.bits == 1 }

// Text returns a string, without quotes.
func (v Value) Text() string {
	if v.kind != String {
		return ""
	}
	return v.text
}

// Items returns a list's own slice: clone it before changing it.
func (v Value) Items() []Value { return v.items }

func (v Value) isNumber() bool { return v.kind == Int || v.kind == Float }

// exactInt returns the number as an integer, if it is exactly one.
func (v Value) exactInt() (int64, bool) {
	x := v.Float()
	return v.Int(), v.kind == Int || v.kind == Float && x == math.Trunc(x) && math.Abs(x) < 1<<63
}

// Equal reports whether the values are exactly the same. 2 equals 2.0.
func (v Value) Equal(w Value) bool { return Compare(v, w) == 0 }

// Compare orders values: numbers by size, and strings and lists as a dictionary would.
func Compare(v, w Value) int {
	switch {
	case v.isNumber() && w.isNumber():
		a, exactA := v.exactInt()
		b, exactB := w.exactInt()
		if exactA && exactB {
			return cmp.Compare(a, b)
		}
		return cmp.Or(cmp.Compare(v.Float(), w.Float()), strings.Compare(v.text, w.text))
	case v.kind != w.kind:
		return cmp.Compare(v.kind, w.kind)
	case v.kind == List:
		return slices.CompareFunc(v.items, w.items, Compare)
	default:
		return cmp.Or(cmp.Compare(v.bits, w.bits), strings.Compare(v.text, w.text))
	}
}

// String writes the value as the sites do: [1, 2].
func (v Value) String() string { return string(v.appendTo(nil, ", ")) }

// JSON writes the value on one line, without spaces.
func (v Value) JSON() string { return string(v.appendTo(nil, ",")) }

// MarshalJSON writes the value as JSON does.
func (v Value) MarshalJSON() ([]byte, error) { return v.appendTo(nil, ","), nil }

// UnmarshalJSON reads the value as ParseValue does.
func (v *Value) UnmarshalJSON(data []byte) (err error) {
	*v, err = ParseValue(string(data))
	return err
}

func (v Value) appendTo(out []byte, comma string) []byte {
	switch v.kind {
	case Int:
		return strconv.AppendInt(out, v.bits, 10)
	case Float:
		return append(out, cmp.Or(v.text, formatFloat(v.Float()))...)
	case Bool:
		return strconv.AppendBool(out, v.Bool())
	case String:
		return appendQuoted(out, v.text)
	case List:
		out = append(out, '[')
		for i, item := range v.items {
			if i > 0 {
				out = append(out, comma...)
			}
			out = item.appendTo(out, comma)
		}
		return append(out, ']')
	default:
		return append(out, "null"...)
	}
}

// formatFloat keeps a point in a whole number, so that Python reads a float.
func formatFloat(x float64) string {
	switch size := math.Abs(x); {
	case math.IsNaN(x):
		return "NaN"
	case math.IsInf(x, 1):
		return "Infinity"
	case math.IsInf(x, -1):
		return "-Infinity"
	case size >= 1e21 || size != 0 && size < 1e-6:
		return strconv.FormatFloat(x, 'e', -1, 64)
	case x == math.Trunc(x):
		return strconv.FormatFloat(x, 'f', 1, 64)
	default:
		return strconv.FormatFloat(x, 'f', -1, 64)
	}
}

// appendQuoted escapes what JSON must, and the space that asTyped would change. encoding/json would also hide <, > and &.
func appendQuoted(out []byte, s string) []byte {
	out = append(out, '"')
	for _, r := range s {
		switch {
		case r == '"' || r == '\\':
			out = append(out, '\\', byte(r))
		case r == '\n':
			out = append(out, `\n`...)
		case r < ' ' || r == '\u00a0':
			out = fmt.Appendf(out, `\u%04x`, r)
		default:
			out = append(out, string(r)...)
		}
	}
	return append(out, '"')
}
