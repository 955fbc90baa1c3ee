package tex

import (
	"errors"
	"strings"
	"testing"
)

func TestMath(t *testing.T) {
	for source, want := range map[string]string{
		`1 \le n \leq 10^{5}`:                    "1 ≤ n ≤ 10⁵",
		`1\le N\le 100\,000`:                     "1 ≤ N ≤ 100 000",
		`1{,}000`:                                "1,000",
		`|a_i| \le 2\cdot 10^9`:                  "|aᵢ| ≤ 2 · 10⁹",
		`a_1, \ldots, a_n`:                       "a₁, …, aₙ",
		`a_{i,j} + b_{n - 1}`:                    "aᵢ,ⱼ + bₙ₋₁",
		`x_by_b`:                                 "x_b y_b",
		`f_{N-1}`:                                "f_(N-1)",
		`10^18`:                                  "10¹⁸",
		`2^{n/2}`:                                "2^(n/2)",
		`2^{2^n}`:                                "2^(2ⁿ)",
		`{a+b}^2`:                                "(a+b)²",
		`10^{-6}`:                                "10⁻⁶",
		`90^\circ`:                               "90°",
		`i^\text{th}`:                            "iᵗʰ",
		`x'_i`:                                   "x′ᵢ",
		`\frac{n}{2}`:                            "n/2",
		`\frac{a+b}{2c}`:                         "(a+b)/(2c)",
		`\frac12 x`:                              "(1/2) x",
		`1/\frac{a}{b}`:                          "1/(a/b)",
		`\frac{a}{b}^2`:                          "(a/b)²",
		`\frac{n(n+1)}{2}`:                       "(n(n+1))/2",
		`\frac{1}{(a)(b)}`:                       "1/((a)(b))",
		`\left\lfloor \frac{n}{2} \right\rfloor`: "⌊n/2⌋",
		`\sqrt{x^2+y^2}`:                         "√(x²+y²)",
		`\sqrt{2}x`:                              "√2 x",
		`\sqrt{x}^3`:                             "(√x)³",
		`\sqrt[3]{n}`:                            "³√n",
		`\sum_{i=1}^{n} a_i`:                     "∑ᵢ₌₁ⁿ aᵢ",
		`O(n\log n)`:                             "O(n log n)",
		`\max(a, b)`:                             "max(a, b)",
		`2\pi r`:                                 "2πr",
		`a \bmod m`:                              "a mod m",
		`a \equiv b \pmod{m}`:                    "a ≡ b (mod m)",
		`\binom{n}{k}`:                           "C(n, k)",
		`x \not\in \{1, 2\}`:                     "x ∉ {1, 2}",
		`x \in \mathbb{Z}`:                       "x ∈ ℤ",
		`a<=b`:                                   "a <= b",
		`x = \pm 1`:                              "x = ±1",
		`\bar{a}`:                                "ā",
		`s = \texttt{a--b}`:                      "s = a--b",
		`\begin{cases} 1 & \text{if $n$ is odd} \\ 0 & \text{else} \end{cases}`: "{ 1 if n is odd; 0 else }",
		`\begin{bmatrix} 1 & 2 \\ 3 & 4 \\ \end{bmatrix}`:                       "[1, 2; 3, 4]",
	} {
		if got, ok := Math(source); got != want || !ok {
			t.Errorf("%s: got %q and %t, want %q", source, got, ok, want)
		}
	}
}

func TestMathThatUnicodeCannotSpell(t *testing.T) {
	for _, source := range []string{
		`\overline{AB}`, `a \xrightarrow{f} b`, `\frac{\unknown}{2}`, `{n \choose k}`, `\begin{array}{c} 1 \end{array}`, `a}`, `50% of n`,
		strings.Repeat(`\sqrt{`, 100),
	} {
		if got, ok := Math(source); ok {
			t.Errorf("%s: got %q", source, got)
		}
	}
}

func TestASourceCannotMakeEndlessWork(t *testing.T) {
	itself := func(string) (string, bool) { return `\input{a}\input{a}`, true }
	for _, source := range []string{
		strings.Repeat("{", 100), `\def\a{\a\a}\a`, `\def\a{\a\a}$\a$`, `\def\a#1{\a{#1#1#1#1}}\a{x}`, `\input{a}`,
	} {
		if _, err := Read(source, itself); !errors.Is(err, ErrTooComplex) {
			t.Errorf("%s: got %v", source, err)
		}
	}
}

func TestTitleOf(t *testing.T) {
	for source, want := range map[string]string{
		`\problemname{Sum \& Go}`:                                       "Sum & Go",
		"% \\problemname{Old}\n\\problemname{$k$-R\\\"{a}tblock}":       "k-Rätblock",
		`\begin{problem}{A~+~B}{standard input}{standard output}{1}{2}`: "A + B",
		`\section*{Input}`:                                              "",
	} {
		if got := TitleOf(source); got != want {
			t.Errorf("%s: got %q, want %q", source, got, want)
		}
	}
}
