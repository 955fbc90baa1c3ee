package shape_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"moobot/internal/function"
	"moobot/internal/shape"
)

func signature(t testing.TB, params string) function.Signature {
	t.Helper()
	var s function.Signature
	for text := range strings.SplitSeq(params, ",") {
		p, err := function.ParseParam(text)
		if err != nil {
			t.Fatal(err)
		}
		s.Params = append(s.Params, p)
	}
	return s
}

// parse reads rules that semicolons set apart.
func parse(t testing.TB, params, rules string) *shape.Shape {
	t.Helper()
	s, err := shape.Parse(signature(t, params), strings.Split(rules, ";")...)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func args(t testing.TB, s *shape.Shape, text string) function.Args {
	t.Helper()
	a, err := s.Signature().ParseArgs(text)
	if err != nil {
		t.Fatal(err)
	}
	return a
}

// cases give, for each sort of rule, a valid input, invalid ones, and the smallest.
var cases = []struct {
	params, rules, valid, invalid, smallest string
}{
	{"int[] a, int k", "1 <= k <= len(a) <= 2000; -10^9 <= a[i] <= 10^9", "[3, -4], 2", "[3], 2; [], 0; [1000000001], 1", "[[0],1]"},
	{"long n", "10^18 - 5 <= n <= 2^63 - 1", "9223372036854775807", "999999999999999994", "[999999999999999995]"},
	{"int x, int y", "1 <= x, y <= 1,000; x > y", "5, 4", "4, 4; 1001, 3", "[2,1]"},
	{"int n, int m", "2 <= n, m; n * m <= 10^6", "1000, 1000", "1001, 1000", "[2,2]"},
	{"int n", "100 <= n <= 10^6; n % 100 = 0", "300", "250", ""},
	{"int[] a, long[] b", "1 <= a.length <= 500; len(b) = len(a); 0 <= a[i] < b[i] <= 50", "[1, 7], [2, 9]", "[1], [2, 3]; [1, 7], [2, 7]", "[[0],[1]]"},
	{"int[] a, int k", "1 <= len(a) <= 300; 1 <= a[i] <= 99; 1 <= k <= sum(a)", "[4, 5], 9", "[4, 5], 10", "[[1],1]"},
	{"int[] a", "2 <= len(a) <= 300; 0 <= a[i] <= 1000; sum(a) = 500", "[499, 1]", "[500, 1]", ""},
	{"int[] a, int k", "1 <= len(a) <= 300; 1 <= a[i] <= 99; max(a) <= k <= 200; min(a) = 1", "[1, 5], 5", "[1, 5], 4; [2], 9", "[[1],1]"},
	{"string[] w", "1 <= len(w) <= 500; 1 <= len(w[i]); sum(len(w[i])) <= 600; letters w a-c; distinct w", `["ab", "a"]`, `["a", "a"]; ["d"]`, `[["a"]]`},
	{"int[] a", "1 <= len(a) <= 900; 1 <= a[i] <= 1000; distinct a; sorted a", "[1, 5]", "[5, 1]; [1, 1]", "[[1]]"},
	{"int[] a", "2 <= len(a) <= 900; permutation a", "[3, 1, 2]", "[1, 3]; [1, 1]", ""},
	{"int[][] a", "1 <= len(a) <= 90; len(a[i]) = 2; 0 <= a[i][j] <= 99; distinct a[i][0]; descending a[i][1]", "[[1, 5], [2, 5]]", "[[1, 5], [1, 4]]; [[1, 4], [2, 5]]", "[[[0,0]]]"},
	{"string[] g", `2 <= len(g), len(g[i]) <= 40; rectangular g; letters g[i] "..#SE"; once g "S"; once g "E"`, `["S.#", "..E"]`, `["S.", "E"]; ["SS", ".E"]; ["S.", ".."]`, ""},
	{"int n, int[][] g", "1 <= n <= 30; len(g) = n; symmetric g; 0 <= g[i][j] <= 1; g[i][i] = 1", "2, [[1, 0], [0, 1]]", "2, [[1, 1], [0, 1]]; 1, [[0]]; 2, [[1], [1]]", "[1,[[1]]]"},
	{"string[] moves", "1 <= len(moves) <= 99; one of moves[i]: pop, push, \"a, b\"", `["push", "a, b"]`, `["a"]`, `[["pop"]]`},
	{"string[] log", `1 <= len(log) <= 50; pattern log ([01]\d|2[0-3]):[0-5]\d (IN|OUT); distinct log; sorted log`, `["09:30 IN"]`, `["24:00 IN"]; ["09:30 INN"]`, ""},
	{"string s", `3 <= len(s) <= 400; pattern s [1-9]\d*( [1-9]\d*)+`, `"12 3"`, `"1 03"; "123"`, ""},
	{"int n, int[][] e", "1 <= n <= 900; len(e[i]) = 3; 1 <= e[i][0] < e[i][1] <= n; 1 <= e[i][2] <= 9; tree e n", "3, [[1, 2, 5], [2, 3, 9]]", "3, [[1, 2, 5], [1, 2, 5]]; 3, [[1, 2, 5]]", "[1,[]]"},
	{"int n, int[][] e", "2 <= n <= 30; len(e) <= 500; len(e[i]) = 2; connected e n from 0; simple e", "3, [[0, 1], [2, 1], [0, 2]]", "2, [[0, 1], [1, 0]]; 4, [[0, 1], [1, 2], [2, 0]]; 2, [[1, 2]]", ""},
	{"int n, int[][] e", "1 <= n <= 300; len(e) <= 500; len(e[i]) = 2; acyclic e n; simple e directed", "3, [[3, 1], [1, 2], [3, 2]]", "2, [[1, 2], [2, 1]]; 2, [[1, 1]]", "[1,[]]"},
	{"int n, int[][] e", "2 <= n <= 300; len(e[i]) = 2; path e n", "3, [[2, 1], [2, 3]]", "4, [[1, 2], [1, 3], [1, 4]]", ""},
	{"int[] b, int[] a, int x", "1 <= len(a), len(b) <= 200; 1 <= a[i] <= 10^6; subset b a; distinct b; subset x a", "[7], [5, 7], 5", "[6], [5, 7], 5; [7], [7], 5", "[[1],[1],1]"},
	{"string[] a, string[] b", "1 <= len(a) <= 200; len(b) = len(a) - 1; 1 <= len(a[i]) <= 5; selection b a", `["x", "y", "x"], ["x", "x"]`, `["x", "y", "z"], ["x", "x"]`, `[["a"],[]]`},
	{"string s", `len(s) <= 99; letters s 01; contains s "1"`, `"0110"`, `"00"; ""`, `["1"]`},
	{"float x, bool b, char c", "0 < x <= 2; letters c x-z", "0.5, true, 'y'", "2.5, true, 'y'; 0, true, 'y'; 1, true, 'a'", `[1.0,false,"x"]`},
}

func TestValidate(t *testing.T) {
	for _, c := range cases {
		s := parse(t, c.params, c.rules)
		if err := s.Validate(args(t, s, c.valid)); err != nil {
			t.Errorf("%s refuses %s: %v", c.rules, c.valid, err)
		}
		for invalid := range strings.SplitSeq(c.invalid, ";") {
			if s.Validate(args(t, s, invalid)) == nil {
				t.Errorf("%s admits %s", c.rules, invalid)
			}
		}
	}
}

func TestGeneratedInputsAreValidAndVaried(t *testing.T) {
	for _, c := range cases {
		s := parse(t, c.params, c.rules)
		seen := map[string]bool{}
		for _, size := range []shape.Size{shape.Tiny, shape.Small, shape.Medium, shape.Random, shape.Largest} {
			for seed := range uint64(12) {
				a, err := s.Generate(seed, size)
				if err == nil {
					err = s.Validate(args(t, s, a.JSON()))
				}
				if err != nil {
					t.Fatalf("%s, seed %d, size %+v: %v", c.rules, seed, size, err)
				}
				seen[a.JSON()] = true
			}
		}
		if len(seen) < 15 {
			t.Errorf("%s gave only %d different inputs", c.rules, len(seen))
		}
	}
}

// A problem's hidden tests are made anew by each release, so they must not drift.
func TestASeedAlwaysGivesTheSameInput(t *testing.T) {
	s := parse(t, "int n, int[][] e, string s", "3 <= n <= 9; len(e[i]) = 3; 1 <= e[i][2] <= 99; tree e n; 2 <= len(s) <= 9; letters s a-z")
	a, err := s.Generate(7, shape.Small)
	if want := `[4,[[4,1,2],[4,2,3],[4,3,6]],"zqmuhnp"]`; err != nil || a.JSON() != want {
		t.Errorf("got %s, %v, want %s", a.JSON(), err, want)
	}
}

func TestShrinkEndsAtTheSmallestValidInput(t *testing.T) {
	for _, c := range cases {
		s := parse(t, c.params, c.rules)
		start, _ := s.Generate(1, shape.Small)
		got, _ := s.Shrink(start, func(a function.Args) (bool, error) {
			if err := s.Validate(a); err != nil {
				t.Errorf("%s: tried %s: %v", c.rules, a.JSON(), err)
			}
			return true, nil
		})
		if c.smallest != "" && got.JSON() != args(t, s, c.smallest).JSON() {
			t.Errorf("%s: %s shrank to %s, want %s", c.rules, start.JSON(), got.JSON(), c.smallest)
		}
	}
}

func TestShrinkKeepsWhatFails(t *testing.T) {
	s := parse(t, "int n, int[] a", "1 <= n <= 100; len(a) = n; 1 <= a[i] <= 1000")
	got, _ := s.Shrink(args(t, s, "6, [40, 977, 3, 18, 977, 5]"), func(a function.Args) (bool, error) {
		items := slices.SortedFunc(slices.Values(a[1].Items()), function.Compare)
		return len(slices.CompactFunc(items, function.Value.Equal)) < len(a[1].Items()), nil
	})
	if got.JSON() != "[2,[1,1]]" {
		t.Errorf("got %s", got.JSON())
	}
}

func TestLargestFillsTheBounds(t *testing.T) {
	s := parse(t, "int n, int[][] e, string[] g", "2 <= n <= 3000; len(e) <= 5000; len(e[i]) = 2; connected e n; simple e; len(g) <= 30; len(g[i]) <= 70")
	a, err := s.Generate(1, shape.Largest)
	if err != nil {
		t.Fatal(err)
	}
	if got := fmt.Sprint(a[0], len(a[1].Items()), len(a[2].Items()), len(a[2].Items()[29].Text())); got != "3000 5000 30 70" {
		t.Errorf("got %s", got)
	}
}

func TestErrors(t *testing.T) {
	for rules, key := range map[string]string{
		"1 <= m":                                 "shape.unknown",
		"1 < 2":                                  "shape.constant",
		"unique a":                               "shape.keyword",
		"1 <= n <=":                              "shape.cut",
		"n is odd":                               "shape.unexpected",
		"1 <= a":                                 "shape.not_number",
		"a[i][j] = 1":                            "shape.deep",
		"a[i] != a[j]":                           "shape.letters",
		"letters a a-z":                          "shape.type",
		"tree a n":                               "shape.type",
		"sorted n":                               "shape.type",
		"n / 0 = 1":                              "shape.divisor",
		"n <= 9^9999":                            "shape.power",
		"n <= 0.5":                               "shape.fraction",
		"one of n: 1, x":                         "shape.value",
		"pattern s (":                            "shape.pattern",
		"pattern s (a{99}){9}b{999}":             "shape.pattern",
		strings.Repeat("(", 99):                  "shape.long",
		strings.Repeat("n < 5;", 101):            "shape.many",
		"5 <= n; n < 5":                          "shape.unmet",
		"len(a) = 9; 1 <= a[i] <= 8; distinct a": "shape.unmet",
		"n < len(a); len(a) < n":                 "shape.not_found",
		"letters s ab; once s \"c\"":             "shape.not_found",
		"len(a) = 10^9":                          "shape.large",
	} {
		s, err := shape.Parse(signature(t, "int n, int[] a, string s"), strings.Split(rules, ";")...)
		if err == nil {
			_, err = s.Generate(1, shape.Small)
		}
		if wrong, ok := errors.AsType[*shape.Error](err); !ok || wrong.Reason.Key != key {
			t.Errorf("%.40s: got %v, want %s", rules, err, key)
		}
	}
}

func TestValidateNamesTheItem(t *testing.T) {
	s := parse(t, "int[][] a", "a[i][1] < 5")
	want := `shape.broken_at place="a[2][1]" rule="a[i][1] < 5"`
	if err := s.Validate(args(t, s, "a = [[9, 1], [9], [0, 5]]")); fmt.Sprint(err) != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

// FuzzRules checks that any rules are refused, or give valid inputs.
func FuzzRules(f *testing.F) {
	for _, c := range cases {
		f.Add(c.rules)
	}
	all := signature(f, "int n, int m, int k, float x, char c, string s, int[] a, long[] b, int[][] e, string[] g, string[] w")
	f.Fuzz(func(t *testing.T, rules string) {
		s, err := shape.Parse(all, strings.Split(rules, ";")...)
		if err != nil {
			return
		}
		a, err := s.Generate(1, shape.Tiny)
		if err != nil {
			return
		}
		for a = range s.Smaller(a) {
			break
		}
		if err := s.Validate(a); err != nil {
			t.Errorf("%s: %v", a.JSON(), err)
		}
	})
}

// BenchmarkLargest reports the time also as a multiple of that for writing the input as JSON.
func BenchmarkLargest(b *testing.B) {
	for _, c := range []struct{ name, params, rules string }{
		{"numbers", "int[] a", "len(a) <= 200000; 1 <= a[i] <= 10^9"},
		{"permutation", "int[] a", "len(a) <= 200000; permutation a"},
		{"intervals", "int[][] a", "len(a) <= 200000; len(a[i]) = 2; 1 <= a[i][0] < a[i][1] <= 10^9"},
		{"graph", "int n, int[][] e", "n <= 100000; len(e) <= 200000; len(e[i]) = 3; 1 <= e[i][2] <= 10^9; connected e n; simple e"},
		{"grid", "string[] g", `len(g), len(g[i]) <= 500; rectangular g; letters g ".#"`},
	} {
		s := parse(b, c.params, c.rules)
		b.Run(c.name, func(b *testing.B) {
			var made function.Args
			for b.Loop() {
				var err error
				if made, err = s.Generate(1, shape.Largest); err != nil {
					b.Fatal(err)
				}
			}
			start := time.Now()
			b.SetBytes(int64(len(made.JSON())))
			b.ReportMetric(float64(b.Elapsed())/float64(b.N)/float64(time.Since(start)), "of-json")
		})
	}
}
