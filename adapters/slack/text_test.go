package slack

import (
	"context"
	"testing"
)

func TestManglingIsUndoneExactlyOnce(t *testing.T) {
	const section, code = `{"type":"rich_text_section","elements":[`, `{"type":"rich_text_preformatted","elements":[`
	blocks := func(parts string) string {
		return `{"text":"unused","blocks":[{"type":"rich_text","elements":[` + parts + `]}]}`
	}
	for payload, want := range map[string]string{
		`{"text":"a &lt; b &amp;&amp; c &amp;lt; &copy;"}`:                    "a < b && c &lt; &copy;",
		`{"text":"<http://System.in|System.in> <https://a.io/?x=1&amp;y=2>"}`: "System.in https://a.io/?x=1&y=2",
		`{"text":"&lt;http://a|b&gt; <@U1|ann> <#C1|algo> <!here>"}`:          "<http://a|b> <@U1> <#C1> @here",
		`{"text":"“a”\u00a0‘b’"}`:                                             "“a”\u00a0‘b’",

		blocks(section + `{"type":"text","text":"&lt; "},{"type":"text","text":"13","style":{"code":true}},{"type":"emoji","name":"100"}]}`):                      "&lt; `13`:100:",
		blocks(code + `{"type":"text","text":"moo\n"},{"type":"link","url":"http://a.in","text":"a.in"}]}`):                                                       "```moo\na.in\n```",
		blocks(code + `{"type":"text","text":"13"}],"language":"moo"}`):                                                                                           "```moo\n13\n```",
		blocks(`{"type":"rich_text_list","style":"bullet","elements":[` + section + `{"type":"text","text":"1"}]},` + section + `{"type":"text","text":"2"}]}]}`): "1\n2",
	} {
		got := ""
		err := decode(t.Context(), []byte(payload), func(_ context.Context, m message) { got = typedText(m.Blocks, m.Text) })
		if err != nil || got != want {
			t.Errorf("%s: got %q and error %v, want %q", payload, got, err, want)
		}
	}
}
