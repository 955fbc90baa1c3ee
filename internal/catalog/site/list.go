package site

import (
	"regexp"
	"slices"
	"strings"
)

var (
	// divider is what stands between two items of a list.
	divider      = regexp.MustCompile(`(?i)[,;\n]|https?://[^\s<>]+>?`)
	leadingLink  = regexp.MustCompile(`(?i)^[\s,;(<]*(https?://[^\s<>),;]+)`)
	furtherID    = regexp.MustCompile(`^\s*(\d{4,7})번?(?:\s|$)`)
	numberedName = map[Site]string{Baekjoon: "boj ", Programmers: "programmers ", SWEA: "swea "}
)

// NamesAsLinks rewrites a list of problems so that each name is a link, with any title in
// front of it. After "백준 1260", a bare 1261 is Baekjoon's too. isOther recognises a word
// that names another problem, and so is no part of a title.
func NamesAsLinks(list string, isOther func(word string) bool) string {
	r := rewriter{isOther: isOther}
	done := 0
	for _, at := range divider.FindAllStringIndex(list, -1) {
		r.item(list[done:at[0]], list[at[0]:])
		r.out.WriteString(list[at[0]:at[1]])
		done = at[1]
	}
	r.item(list[done:], "")
	return r.out.String()
}

type rewriter struct {
	out     strings.Builder
	isOther func(word string) bool
	// site is that of the name just before, or zero.
	site Site
}

// item rewrites what stands between two dividers. after is the rest of the list.
func (r *rewriter) item(item, after string) {
	mentions := r.mentions(item)
	title := ""
	if last := len(mentions) - 1; last >= 0 && isTitleOfNext(mentions[last].Problem, after) {
		item, title = item[:mentions[last].Start], item[mentions[last].Start:]
		mentions = mentions[:last]
	}
	if len(mentions) == 0 {
		r.out.WriteString(item + title)
		r.site = 0
		return
	}
	for i, m := range mentions {
		before, following := "", item[m.End:]
		if i == 0 {
			before = item[:m.Start]
		}
		if i+1 < len(mentions) {
			following = item[m.End:mentions[i+1].Start]
		}
		r.write(before, item[m.Start:m.End], following, m.Link)
	}
	r.out.WriteString(title)
}

func (r *rewriter) write(before, name, following, link string) {
	switch {
	case r.isTitle(before) || r.isTitle(following):
		r.out.WriteString(before + name + following + " " + link + ",")
	case !strings.Contains(name, " ") && !furtherID.MatchString(name) && r.isOther(name):
		// It may be the id of a problem that is here, which wins.
		r.out.WriteString(before + name + following + ",")
	default:
		r.out.WriteString(before + ", " + link + " ," + following + ",")
	}
}

func (r *rewriter) isTitle(text string) bool {
	return slices.ContainsFunc(strings.Fields(text), func(word string) bool { return !r.isOther(word) })
}

// mentions adds to an item's names the bare numbers that follow one.
func (r *rewriter) mentions(item string) (all []Mention) {
	all = r.furtherIDs(item, 0)
	for _, m := range Mentions(item) {
		r.site = m.Site
		all = append(append(all, m), r.furtherIDs(item, m.End)...)
	}
	return all
}

func (r *rewriter) furtherIDs(item string, from int) (found []Mention) {
	for numberedName[r.site] != "" {
		at := furtherID.FindStringSubmatchIndex(item[from:])
		if at == nil {
			break
		}
		p, ok := Find(numberedName[r.site] + item[from+at[2]:from+at[3]])
		if !ok {
			break
		}
		found = append(found, Mention{p, from + at[2], from + at[1]})
		from += at[1]
	}
	return found
}

// isTitleOfNext reports whether a bare link follows a name, and may be that problem's.
func isTitleOfNext(named Problem, after string) bool {
	link := leadingLink.FindStringSubmatch(after)
	if link == nil {
		return false
	}
	linked, known := OfLink(link[1])
	return !known && !strings.HasPrefix(after, ",") || linked == named || named.Searched && linked.Site == named.Site
}
