// Package function holds the types, values and signatures of problems whose
// solution is a function, as on Programmers and LeetCode.
//
// To the judge and in stored results, a function's input is one JSON array of
// its arguments, and its output one JSON value. People type and see them as on
// those sites. Every error about a text or a value is a *solver.InputError.
package function

import (
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"moobot/solver"
)

// Kind is a sort of value.
type Kind uint8

// The kinds. Long and Char are only of types: their values are of the kinds Int
// and String. List is only of values: a type has a Depth instead.
const (
	// None is the kind of null, and of a type that is not known.
	None Kind = iota
	Int
	Long
	Float
	Bool
	String
	Char
	List
)

var kindNames = [...]string{"?", "int", "long", "float", "bool", "string", "char", "list"}

var kindAliases = map[string]Kind{"integer": Int, "int64": Long, "long long": Long, "double": Float, "boolean": Bool, "str": String}

func (k Kind) String() string { return kindNames[k] }

// MaxDepth is how deeply lists may be nested.
const MaxDepth = 16

// Type is a scalar, or lists of it nested Depth deep. The zero Type is unknown,
// and admits every value.
type Type struct {
	Kind  Kind
	Depth int
}

// ParseType reads a type such as "int[][]".
func ParseType(text string) (Type, error) {
	var t Type
	name := strings.ToLower(strings.TrimSpace(text))
	for strings.HasSuffix(name, "[]") && t.Depth < MaxDepth {
		name = strings.TrimSpace(strings.TrimSuffix(name, "[]"))
		t.Depth++
	}
	if i := slices.Index(kindNames[:List], name); i >= 0 {
		t.Kind = Kind(i)
	} else if t.Kind = kindAliases[name]; t.Kind == None {
		return Type{}, fault(text, solver.Say("function.type.unknown").With("type", clip(text)))
	}
	return t, nil
}

func (t Type) String() string { return t.Kind.String() + strings.Repeat("[]", t.Depth) }

// MarshalText spells the type as String does.
func (t Type) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText reads the type as ParseType does.
func (t *Type) UnmarshalText(text []byte) (err error) {
	*t, err = ParseType(string(text))
	return err
}

// IsList reports whether the type's values are lists.
func (t Type) IsList() bool { return t.Depth > 0 }

// IsInteger reports whether the type is int or long.
func (t Type) IsInteger() bool { return t == Type{Kind: Int} || t == Type{Kind: Long} }

// Item returns the type of a list's items.
func (t Type) Item() Type { return Type{t.Kind, max(t.Depth-1, 0)} }

// List returns the type of a list of t.
func (t Type) List() Type { return Type{t.Kind, t.Depth + 1} }

// Convert returns v as a value of the type, or says why it is none. 2 and 2.0
// stand for each other.
func (t Type) Convert(v Value) (Value, error) {
	if t == (Type{}) {
		return v, nil
	}
	if !t.IsList() {
		return t.convertScalar(v)
	}
	if v.kind != List {
		return Value{}, t.refuse("function.value.type", v)
	}
	items := make([]Value, len(v.items))
	for i, item := range v.items {
		var err error
		if items[i], err = t.Item().Convert(item); err != nil {
			return Value{}, err
		}
	}
	return ListOf(items...), nil
}

func (t Type) convertScalar(v Value) (Value, error) {
	switch {
	case t.IsInteger() && v.isNumber() && v.Float() == math.Trunc(v.Float()):
		n, exact := v.exactInt()
		if !exact || t.Kind == Int && n != int64(int32(n)) {
			return Value{}, t.refuse("function.value.range", v)
		}
		return IntOf(n), nil
	case t.Kind == Float && v.isNumber() && !math.IsNaN(v.Float()) && !math.IsInf(v.Float(), 0):
		return FloatOf(v.Float()), nil
	case t.Kind == Char && v.kind == String && utf8.RuneCountInString(v.text) == 1:
		return v, nil
	case t.Kind == v.kind && (t.Kind == Bool || t.Kind == String):
		return v, nil
	}
	return Value{}, t.refuse("function.value.type", v)
}

func (t Type) refuse(key string, v Value) error {
	return fault(v.String(), solver.Say(key).With("value", clip(v.String())).With("type", t.String()))
}

// Infer returns the narrowest type that holds all the values, and whether there
// is one. It is never Char, and its Kind is None if the values are only empty lists.
func Infer(values ...Value) (Type, bool) {
	var t Type
	for _, v := range values {
		own, ok := Type{Kind: v.kind}, v.kind != None
		if v.kind == List {
			own, ok = Infer(v.items...)
			own = own.List()
		} else if v.kind == Int && v.bits != int64(int32(v.bits)) {
			own.Kind = Long
		}
		if !ok {
			return Type{}, false
		}
		if t, ok = t.Join(own); !ok {
			return Type{}, false
		}
	}
	return t, true
}

// Join returns the narrowest type that holds the values of both, and whether there is one.
func (t Type) Join(u Type) (Type, bool) {
	if t.Kind > u.Kind || t.Kind == u.Kind && t.Depth > u.Depth {
		t, u = u, t
	}
	switch {
	case t.Kind == None:
		return u, t.Depth <= u.Depth
	case t.Kind == String && u.Kind == Char:
		return t, t.Depth == u.Depth
	default:
		return u, t.Depth == u.Depth && (t.Kind == u.Kind || u.Kind <= Float)
	}
}
