package shape

import (
	"cmp"
	"encoding/binary"
	"errors"
	"math"
	"slices"

	"moobot/internal/function"
	"moobot/solver"
)

// node is a value that can be changed. A string is a list of characters, so
// that every node has one number which rules can bound.
type node struct {
	// num is an integer, a float rounded down, a character's code, 0 or 1, or a length.
	num   int64
	float float64
	// items are fewer than num while a list is being generated.
	items []node
}

var charType = function.Type{Kind: function.Char}

// hasItems reports whether the type is a list or a string.
func hasItems(t function.Type) bool { return t.IsList() || t.Kind == function.String }

func itemType(t function.Type) function.Type {
	if t.IsList() {
		return t.Item()
	}
	return charType
}

func listOf(items []node) node { return node{num: int64(len(items)), items: items} }

func (s *Shape) toNode(args function.Args) (*node, error) {
	args, err := s.signature.Convert(args)
	if wrong, ok := errors.AsType[*solver.InputError](err); ok {
		return nil, &Error{Reason: wrong.Reason}
	}
	items := make([]node, len(args))
	for i, arg := range args {
		items[i] = nodeOf(s.signature.Params[i].Type, arg)
	}
	return new(listOf(items)), nil
}

func nodeOf(t function.Type, v function.Value) node {
	switch {
	case t.IsList():
		items := make([]node, len(v.Items()))
		for i, item := range v.Items() {
			items[i] = nodeOf(t.Item(), item)
		}
		return listOf(items)
	case t.Kind == function.String:
		return stringNode([]rune(v.Text()))
	case t.Kind == function.Char:
		return node{num: int64([]rune(v.Text())[0])}
	case t.Kind == function.Float:
		return node{num: int64(math.Floor(max(-1e18, min(v.Float(), 1e18)))), float: v.Float()}
	}
	return node{num: v.Int()}
}

func stringNode(letters []rune) node {
	items := make([]node, len(letters))
	for i, letter := range letters {
		items[i].num = int64(letter)
	}
	return listOf(items)
}

func (s *Shape) toArgs(root *node) function.Args {
	args := make(function.Args, len(root.items))
	for i := range args {
		args[i] = root.items[i].value(s.signature.Params[i].Type)
	}
	return args
}

func (n *node) value(t function.Type) function.Value {
	switch {
	case t.IsList():
		items := make([]function.Value, len(n.items))
		for i := range items {
			items[i] = n.items[i].value(t.Item())
		}
		return function.ListOf(items...)
	case t.Kind == function.String:
		return function.StringOf(n.text())
	case t.Kind == function.Char:
		return function.StringOf(string(rune(n.num)))
	case t.Kind == function.Float:
		return function.FloatOf(n.float)
	case t.Kind == function.Bool:
		return function.BoolOf(n.num != 0)
	}
	return function.IntOf(n.num)
}

func (n *node) text() string {
	letters := make([]rune, len(n.items))
	for i := range letters {
		letters[i] = rune(n.items[i].num)
	}
	return string(letters)
}

func (n *node) clone() node {
	c := *n
	c.items = slices.Clone(n.items)
	for i := range c.items {
		if c.items[i].items != nil {
			c.items[i] = c.items[i].clone()
		}
	}
	return c
}

// count is the number of nodes in n, itself included.
func (n *node) count() int {
	count := 1
	for i := range n.items {
		count += n.items[i].count()
	}
	return count
}

// compareNodes orders numbers by size, and lists and strings as a dictionary does.
func compareNodes(a, b node) int {
	return cmp.Or(slices.CompareFunc(a.items, b.items, compareNodes), cmp.Compare(a.num, b.num), cmp.Compare(a.float, b.float))
}

// key is equal for equal nodes of one type.
type key struct {
	num   int64
	float float64
	items string
}

func (n *node) key() key { return key{n.num, n.float, string(n.appendItems(nil))} }

func (n *node) appendItems(b []byte) []byte {
	for i := range n.items {
		b = binary.AppendVarint(b, n.items[i].num)
		b = binary.AppendUvarint(b, math.Float64bits(n.items[i].float))
		b = n.items[i].appendItems(b)
	}
	return b
}
