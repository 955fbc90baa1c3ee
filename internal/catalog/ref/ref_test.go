package ref

import "testing"

func TestTheStoredFormStays(t *testing.T) {
	for text, want := range map[string]Problem{
		"":                              {},
		"builtin:moo":                   OfBuiltin("moo"),
		"folder:boj/1000":               OfFolder("boj/1000"),
		"upload(discord:2001):두-수의-합":   OfUpload("discord:2001", "두-수의-합"),
		"link:https://a.kr/f(x):y?a=b:": OfLink("https://a.kr/f(x):y?a=b:"),
	} {
		if got, ok := Parse(text); !ok || got != want || want.String() != text {
			t.Errorf("%q reads as %#v, and %#v is stored as %q", text, got, want, want)
		}
	}
}

func TestANameIsNoReference(t *testing.T) {
	for _, text := range []string{"moo", "https://a.kr/1", "folder:", "upload(x:1", "n:13"} {
		if got, ok := Parse(text); ok {
			t.Errorf("%q reads as %#v", text, got)
		}
	}
}
