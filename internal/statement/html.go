package statement

import (
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"moobot/internal/chat"
	"moobot/internal/statement/tex"
)

// htmlState is what the open tags say about the text that follows them.
type htmlState struct {
	// script raises or lowers text, or is nil.
	script       func(string) string
	preformatted bool
	// address is that of the open link.
	address string
}

// readHTML adds the HTML within Markdown. What is no known tag stays, such as the middle of "a<b and c>d".
func (m *markdown) readHTML(source string) {
	tokens := html.NewTokenizer(strings.NewReader(source))
	for {
		kind := tokens.Next()
		written := string(tokens.Raw())
		switch token := tokens.Token(); {
		case kind == html.ErrorToken:
			m.text(m.kind, written)
			return
		case kind == html.TextToken && m.html.preformatted:
			m.code(token.Data, "")
		case kind == html.TextToken:
			m.withFormulas(m.kind, token.Data, func(_ chat.SpanKind, text string) { m.htmlText(text) })
		case strings.HasPrefix(written, "<!--"):
		case slices.ContainsFunc(token.Attr, isBareWord) || !m.tag(token):
			m.text(m.kind, written)
		}
	}
}

func isBareWord(a html.Attribute) bool { return a.Val == "" && a.Key != "alt" && a.Key != "open" }

func (m *markdown) htmlText(text string) {
	if m.html.script != nil && text != "" {
		text = m.html.script(text)
	}
	m.text(m.kind, text)
}

// tag obeys a tag, and reports whether it knew it.
func (m *markdown) tag(token html.Token) bool {
	opens := token.Type != html.EndTagToken
	switch token.DataAtom {
	case atom.Span, atom.Font, atom.Var, atom.Small, atom.Thead, atom.Tbody:
	case atom.Br, atom.Tr:
		m.separate(lineGap)
	case atom.P, atom.Div, atom.Center, atom.Blockquote, atom.Hr, atom.Table, atom.Figure, atom.Figcaption, atom.Details, atom.Summary:
		m.separate(paragraphGap)
	case atom.H1, atom.H2, atom.H3, atom.H4:
		m.separate(paragraphGap)
		m.setKind(chat.BoldSpan, opens)
	case atom.B, atom.Strong, atom.I, atom.Em, atom.U:
		m.setKind(chat.BoldSpan, opens)
	case atom.Code, atom.Tt, atom.Kbd, atom.Samp:
		m.setKind(chat.CodeSpan, opens)
	case atom.Pre:
		m.html.preformatted = opens
	case atom.Sup:
		m.setScript(tex.Superscript, opens)
	case atom.Sub:
		m.setScript(tex.Subscript, opens)
	case atom.Ul:
		m.setList(bullets, opens)
	case atom.Ol:
		m.setList(1, opens)
	case atom.Li:
		if opens {
			m.item("")
		}
	case atom.Td, atom.Th:
		if opens && m.pending < lineGap {
			m.text(chat.PlainSpan, " | ")
		}
	case atom.A:
		if !opens && m.html.address != "" {
			m.separate(spaceGap)
			m.link(m.html.address)
		}
		m.html.address = attribute(token, "href")
	case atom.Img:
		m.picture(attribute(token, "src"), attribute(token, "alt"))
	default:
		return false
	}
	return true
}

func (m *markdown) setKind(kind chat.SpanKind, opens bool) {
	m.kind = chat.PlainSpan
	if opens {
		m.kind = kind
	}
}

func (m *markdown) setScript(script func(string) string, opens bool) {
	m.html.script = nil
	if opens {
		m.html.script = script
	}
}

func (m *markdown) setList(first int, opens bool) {
	if opens {
		m.startList(first)
	} else {
		m.endList()
	}
}

func attribute(token html.Token, name string) string {
	for _, a := range token.Attr {
		if a.Key == name {
			return a.Val
		}
	}
	return ""
}
