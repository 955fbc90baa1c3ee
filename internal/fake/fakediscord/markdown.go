package fakediscord

import (
	"regexp"
	"strconv"
	"strings"

	"moobot/internal/fake"
)

// token is what a client matches next, in its order of preference.
var token = regexp.MustCompile("^(?s:" +
	"```(?:[a-z+]*\n)?(?P<block>.*?)\n?```|" +
	"`` ?(?P<double>.*?) ?``|`(?P<single>[^`]+)`|" +
	`\\(?P<escaped>[^0-9A-Za-z\s])|` +
	`<(?P<mention>[@#]\w*)>|` +
	`<t:(?P<time>\d{1,13}):F>|` +
	`<(?P<link>https?://[^\s<>]+)>|` +
	`(?P<bold>\*\*)|` +
	`(?P<live>https?://|@everyone|@here|[*_~|<\[` + "`" + `]))`)

// readMarkdown returns content as it looks on screen, and its code blocks. The
// bot's own markup is bold, code, links, times and mentions; anything else that a client would
// act on must have come from unescaped text.
func readMarkdown(rules *fake.Rules, content string) (text string, blocks, links []string) {
	var shown strings.Builder
	bold := false
	for rest := content; rest != ""; {
		at := token.FindStringSubmatchIndex(rest)
		if at == nil {
			atLineStart := strings.HasSuffix("\n"+content[:len(content)-len(rest)], "\n")
			rules.Require(!atLineStart || !strings.ContainsAny(rest[:1], "#>-"), "a line starts with live markup: %.20q", rest)
			shown.WriteString(rest[:1])
			rest = rest[1:]
			continue
		}
		group := func(name string) (string, bool) {
			i := 2 * token.SubexpIndex(name)
			if at[i] < 0 {
				return "", false
			}
			return rest[at[i]:at[i+1]], true
		}
		if code, ok := group("block"); ok {
			blocks = append(blocks, strings.ReplaceAll(code, "\u200b", ""))
			shown.WriteString("```\n" + code + "\n```")
		}
		for name, wrap := range map[string]string{"double": "`", "single": "`", "escaped": "", "mention": "", "link": ""} {
			if inner, ok := group(name); ok {
				shown.WriteString(wrap + inner + wrap)
			}
		}
		if digits, ok := group("time"); ok {
			unix, _ := strconv.ParseInt(digits, 10, 64) // thirteen digits fit
			shown.WriteString(fake.ShowTime(unix))
		}
		if link, ok := group("link"); ok {
			links = append(links, link)
		}
		if _, ok := group("bold"); ok {
			bold = !bold
		}
		_, live := group("live")
		rules.Require(!live, "live markup: %.20q", rest)
		rest = rest[at[1]:]
	}
	rules.Require(!bold, "bold text is not closed")
	return strings.ReplaceAll(shown.String(), "\u200b", ""), blocks, links
}
