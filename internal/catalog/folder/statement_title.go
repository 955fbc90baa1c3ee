package folder

import (
	"regexp"
	"slices"
	"strings"

	"moobot/internal/catalog/folder/tree"
	"moobot/internal/locale/authored"
	"moobot/internal/statement/tex"
	"moobot/solver"
)

// titleSearch is how much of a statement's start is searched for its title, in bytes.
const titleSearch = 16 << 10

// statementTitle returns the title that the statement gives, or "". top has the names at the problem's top.
func (e *Entry) statementTitle(top *tree.Tree) string {
	// Thousands of testcase.ac's folders have no statement, and need not be opened.
	isDescription := func(name string) bool { return isStatement(name, "description") }
	if slices.ContainsFunc(top.Names, marksTestcaseAC) && !slices.ContainsFunc(top.Names, isDescription) {
		return ""
	}
	p, err := e.Open()
	if err != nil {
		return ""
	}
	s, _ := p.Statement("en") // a broken one gives none
	text := string(s.Data[:min(len(s.Data), titleSearch)])
	switch kindOf(s.Name) {
	case ".tex":
		return tex.TitleOf(text)
	case ".md":
		return markdownTitle(text)
	}
	return ""
}

func tidyTitle(title string) string { return solver.Clip(strings.Join(strings.Fields(title), " "), 80) }

var translation = regexp.MustCompile(`^statement\.([a-z]{2})\.md$`)

// titlesIn returns the titles of the statements at a problem's top, if there are several.
func titlesIn(top *tree.Tree) authored.Text {
	titles := authored.Text{}
	for _, name := range top.Matching(translation.MatchString) {
		if title := markdownTitle(top.Start(name)); title != "" {
			titles[translation.FindStringSubmatch(name)[1]] = tidyTitle(title)
		}
	}
	if len(titles) < 2 {
		return nil
	}
	return titles
}

var (
	firstHeading = regexp.MustCompile(`^\s*(?:# +(.+?)[ #\r]*|(.+?)\r?\n=+\r?)(?:\n|$)`)
	sectionName  = regexp.MustCompile(`(?i)^(problem|problem statement|statement|description|task|input|문제|문제 설명|지문|입력)$`)
	decoration   = strings.NewReplacer("**", "", "`", "", "$", "", `\`, "")
)

// markdownTitle returns the heading of the first level that a text starts with, unless it only names a section.
func markdownTitle(text string) string {
	found := firstHeading.FindStringSubmatch(text)
	if found == nil {
		return ""
	}
	title := decoration.Replace(found[1] + found[2])
	if sectionName.MatchString(title) {
		return ""
	}
	return title
}
