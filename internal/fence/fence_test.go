package fence_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"moobot/internal/fence"
	"moobot/internal/testkit"
)

func TestAgreesWithThePlainPattern(t *testing.T) {
	pattern := regexp.MustCompile("(?s)```+(.*?)(?:```+|$)")
	touching := regexp.MustCompile("`{6,}")
	testkit.Property(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOf(rapid.SampledFrom([]string{"```", "`", "a", "\n"})).Draw(t, "pieces"), "")
		text = touching.ReplaceAllString(text, "`````")
		var want []string
		for _, match := range pattern.FindAllStringSubmatch(text, -1) {
			want = append(want, match[1])
		}
		if got := slices.Collect(fence.Blocks(text)); !slices.Equal(got, want) {
			t.Fatalf("got blocks %q, want %q", got, want)
		}
		if got, want := fence.Outside(text), pattern.ReplaceAllString(text, " "); got != want {
			t.Fatalf("got %q outside, want %q", got, want)
		}
	})
}

func TestFencesOfMixedCharacters(t *testing.T) {
	for text, want := range map[string]string{
		"```py\nprint(1)\n₩₩₩":            "```py\nprint(1)\n```",
		"look ```print(1)₩₩₩ why?":        "look ```print(1)``` why?",
		"₩₩₩py\nprint(1)\n```\nwhy?":      "```py\nprint(1)\n```\nwhy?",
		"```\nf(1)\n₩₩₩\n```\nf(2)\n₩₩₩":  "```\nf(1)\n```\n```\nf(2)\n```",
		"```\nf(1)\n```\n￦￦￦\nf(2)\n￦￦￦":  "```\nf(1)\n```\n```\nf(2)\n```",
		"```\nprint('₩₩₩')\n₩₩₩":          "```\nprint('₩₩₩')\n```",
		"```py\n'''doc'''\nprint(1)\n'''": "```py\n'''doc'''\nprint(1)\n```",
		"~~~\nprint(1)\n```":              "```\nprint(1)\n```",
	} {
		if got := fence.Retype(text); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
	for _, text := range []string{
		"```\n₩₩₩\n₩₩₩\n```",
		"```\nprint(1)\n``` ₩₩₩",
		"```\nprint(' ₩₩₩ ')",
		"```\n# ₩₩₩\nprint(1)",
		"```py\ns = '''\na\n'''",
		"hi~~~ ```\n11",
		"s = '```'\n# ₩₩₩",
	} {
		if got := fence.Retype(text); got != text {
			t.Errorf("%q: got %q, want no change", text, got)
		}
	}
}

func TestFencesMayTouch(t *testing.T) {
	if got := slices.Collect(fence.Blocks("```a``````b``` ````c````")); !slices.Equal(got, []string{"a", "b", "c"}) {
		t.Errorf("got blocks %q", got)
	}
}
