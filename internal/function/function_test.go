package function

import (
	"encoding/json"
	"errors"
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"moobot/internal/testkit"
	"moobot/solver"
)

// outcome is a result, or the key of the reason why there is none.
func outcome(t *testing.T, result string, err error) string {
	t.Helper()
	if err == nil {
		return result
	}
	fault, ok := errors.AsType[*solver.InputError](err)
	if !ok {
		t.Fatalf("%v is no input error", err)
	}
	return strings.TrimPrefix(fault.Reason.Key, "function.")
}

func signature(t *testing.T, params string) (s Signature) {
	t.Helper()
	for text := range strings.SplitSeq(params, ",") {
		param, err := ParseParam(text)
		testkit.Must(t, err)
		s.Params = append(s.Params, param)
	}
	return s
}

func value(t *testing.T, text string) Value {
	t.Helper()
	v, err := ParseValue(text)
	testkit.Must(t, err)
	return v
}

func TestParseValue(t *testing.T) {
	for text, want := range map[string]string{
		"\ufeff[1,\u00a02 ,\r\n-3, ]":           "[1,2,-3]",
		"{{1,2},(3,4),{}}":                      "[[1,2],[3,4],[]]",
		"[True, FALSE, None, null]":             "[true,false,null,null]",
		"[10L, 1_000, −5, +7, 007, 5n]":         "[10,1000,-5,7,7,5]",
		"[1e9, .5, 2., 1e-7, NaN]":              "[1000000000.0,0.5,2.0,1e-07,NaN]",
		"-9223372036854775808":                  "-9223372036854775808",
		"9223372036854775808":                   "9223372036854775808",
		`['a"', “b”, ‘c’, "it's “so”"]`:         `["a\"","b","c","it's “so”"]`,
		`"\ud83d\ude00\u00e9\n\t\d<"`:           `"😀é\n\u0009\\d<"`,
		"[1 2]":                                 "read.comma",
		"[1, 2)":                                "read.comma",
		"[1, 2":                                 "read.cut",
		"":                                      "read.cut",
		"[1,,2]":                                "read.value",
		"abc":                                   "read.value",
		"0x10":                                  "read.value",
		"[1] 2":                                 "read.end",
		`["a]`:                                  "read.quote",
		strings.Repeat("[", 1_000_000) + "1, 2": "read.deep",
	} {
		v, err := ParseValue(text)
		if got := outcome(t, v.JSON(), err); got != want {
			t.Errorf("%.40q: got %s, want %s", text, got, want)
		}
	}
}

func TestParseAsAType(t *testing.T) {
	for _, c := range []struct{ spelled, text, want string }{
		{"int", "1,000", "1000"},
		{"int", "2.0", "2"},
		{"int", "2.5", "value.type"},
		{"int", "2147483648", "value.range"},
		{"long", "1e18", "1000000000000000000"},
		{"long", "9223372036854775808", "value.range"},
		{"long", "-9223372036854775809", "value.range"},
		{"double", "2", "2.0"},
		{"float", "NaN", "value.type"},
		{"bool", "1", "value.type"},
		{"String", " 007 [a] ", `"007 [a]"`},
		{"string[]", `[a b, 01, "c,"]`, `["a b","01","c,"]`},
		{"char []", "['한', b]", `["한","b"]`},
		{"char", "ab", "value.type"},
		{"int[][]", "[[], 1]", "value.type"},
	} {
		parsed, err := ParseType(c.spelled)
		testkit.Must(t, err)
		v, err := parsed.Parse(c.text)
		if got := outcome(t, v.JSON(), err); got != c.want {
			t.Errorf("%s %s: got %s, want %s", c.spelled, c.text, got, c.want)
		}
	}
}

func TestParseArgs(t *testing.T) {
	const two = "int[] heights, int k"
	for _, c := range []struct{ params, text, want string }{
		{two, "heights = [4, 9], k = 2", "[[4,9],2]"},
		{two, "k=2\nheights={4,9};\n", "[[4,9],2]"},
		{two, "Input: nums = [4,9], k = 2", "[[4,9],2]"},
		{two, "[4,9]\t2", "[[4,9],2]"},
		{two, "[[4,9],2]", "[[4,9],2]"},
		{two, "solution([4, 9], 2);\n", "[[4,9],2]"},
		{two, "k = 2", "args.missing"},
		{two, "k = 2, hights = [4]", "args.unknown"},
		{two, "k = 2, k = 3", "args.twice"},
		{two, "k = 2, heights = [], k = 3", "args.twice"},
		{two, "[4], k = 2", "args.mixed"},
		{two, "[4], 2, 3", "args.count"},
		{two, "2, [4]", "args.wrong"},
		{"int[] a", "[1]", "[[1]]"},
		{"int[] a", "[[1]]", "[[1]]"},
		{"int[] a", "[]", "[[]]"},
		{"int[][] a", "[[1]]", "[[[1]]]"},
		{"? a", "[[1]]", "[[[1]]]"},
		{"string s", "'\u00a0a\\u00a0'", `[" a\u00a0"]`},
		{"int n", "[3]", "[3]"},
	} {
		args, err := signature(t, c.params).ParseArgs(c.text)
		if got := outcome(t, args.JSON(), err); got != c.want {
			t.Errorf("(%s) %q: got %s, want %s", c.params, c.text, got, c.want)
		}
	}
}

func TestInfer(t *testing.T) {
	for values, want := range map[string]string{
		"[1, 3000000000]": "long", "[[1], [2.5]]": "float[]", `[[], [["a"]]]`: "string[][]", "[[[]], []]": "?[][]",
		"[1, true]": "none", "[1, [1]]": "none", "[[[]], [1]]": "none", "[null]": "none",
	} {
		got := "none"
		if inferred, ok := Infer(value(t, values).Items()...); ok {
			got = inferred.String()
		}
		if got != want {
			t.Errorf("%s: got %s, want %s", values, got, want)
		}
	}
}

func TestComparison(t *testing.T) {
	floats := Comparison{Type: Type{Kind: Float}}
	for _, c := range []struct {
		Comparison
		want, got, difference string
	}{
		{Comparison{}, "[3]", "[3.0]", ""},
		{Comparison{}, "1000000000", "1000000000.5", "function.differs.value"},
		{Comparison{}, "9007199254740993", "9007199254740992.0", "function.differs.value"},
		{Comparison{}, "9223372036854775807", "9223372036854775808", "function.differs.value"},
		{Comparison{}, "1", "true", "function.differs.value"},
		{Comparison{}, "[1, 2]", "[1]", "function.differs.length"},
		{Comparison{}, "[[1], [2, 3]]", "[[1], [2, 4]]", `function.differs.at path="[1][1]"`},
		{floats, "2", "2.000001", ""},
		{floats, "1e9", "1000000001", ""},
		{floats, "0.5", "0.5001", "function.differs.value"},
		{floats, "0.5", "NaN", "function.differs.value"},
		{Comparison{Tolerance: 1e-3}, "0.5", "0.5001", ""},
		{Comparison{AnyOrder: true}, "[[1, 2], [0]]", "[[0], [1, 2]]", ""},
		{Comparison{AnyOrder: true}, "[[1, 2]]", "[[2, 1]]", "function.differs.sorted_at"},
		{Comparison{AnyOrder: true, AnyInnerOrder: true}, "[[1, 3], [2]]", "[[2], [3, 1]]", ""},
		{Comparison{AnyOrder: true, AnyInnerOrder: true}, "[[1, 3], [2]]", "[[1], [3, 2]]", "function.differs.sorted_at"},
		{Comparison{AnyOrder: true}, "[1, 1, 2]", "[2, 2, 1]", "function.differs.sorted_at"},
	} {
		got := c.Difference(value(t, c.want), value(t, c.got)).String()
		if !strings.HasPrefix(got, c.difference) || (got == "") != (c.difference == "") {
			t.Errorf("%s against %s: got %q, want %q", c.got, c.want, got, c.difference)
		}
	}
}

func drawValue(t *rapid.T, of Type) Value {
	if of.IsList() {
		items := make([]Value, rapid.IntRange(0, 3).Draw(t, "length"))
		for i := range items {
			items[i] = drawValue(t, of.Item())
		}
		return ListOf(items...)
	}
	switch of.Kind {
	case Int:
		return IntOf(int64(rapid.Int32().Draw(t, "int")))
	case Long:
		return IntOf(rapid.Int64().Draw(t, "long"))
	case Float:
		return FloatOf(rapid.Float64Range(-math.MaxFloat64, math.MaxFloat64).Draw(t, "float"))
	case Bool:
		return BoolOf(rapid.Bool().Draw(t, "bool"))
	default:
		return StringOf(rapid.String().Draw(t, "string"))
	}
}

func TestArgumentsAreReadAsTheyAreWritten(t *testing.T) {
	testkit.Property(t, func(t *rapid.T) {
		var s Signature
		var args Args
		for _, name := range []string{"a", "b2", "input"}[:rapid.IntRange(1, 3).Draw(t, "count")] {
			of := Type{Kind(rapid.IntRange(int(Int), int(String)).Draw(t, "kind")), rapid.IntRange(0, 2).Draw(t, "depth")}
			s.Params = append(s.Params, Param{name, of})
			args = append(args, drawValue(t, of))
		}
		if !json.Valid([]byte(args.JSON())) {
			t.Fatalf("%s is no JSON", args.JSON())
		}
		for _, text := range []string{args.JSON(), s.Format(args)} {
			if got, err := s.ParseArgs(text); err != nil || got.JSON() != args.JSON() {
				t.Fatalf("%s: got %s, %v", text, got.JSON(), err)
			}
		}
	})
}
