package site

import (
	"net/url"
	"regexp"
	"strings"

	"moobot/solver"
)

// spelling is one way to write a problem. read gets the pattern's groups.
type spelling struct {
	pattern *regexp.Regexp
	read    func(groups []string) Problem
}

// page matches a host with any subdomain, and a path with any further segments.
func page(hosts, path string, read func([]string) Problem) spelling {
	return spelling{regexp.MustCompile(`(?i)^(?:[\w-]+\.)*(?:` + hosts + `)/` + path + `(?:/|$)`), read}
}

const (
	baekjoonNumber = `([1-9]\d{3,5})`
	cfContest      = `([1-9]\d{0,5})`
	cfIndex        = `([a-z]\d?)`
	cfHosts        = `codeforces\.(?:com|net|ru|ml)`
	roundTask      = `(abc|arc|agc)(\d{3})_([a-h1-8])`
)

func readBaekjoon(g []string) Problem   { return baekjoon(g[0]) }
func readCodeforces(g []string) Problem { return codeforces(g[0], g[1]) }
func readRound(g []string) Problem      { return atCoderRound(g[0], g[1], g[2]) }
func readAtCoder(g []string) Problem    { return atCoder(g[0], g[1]) }
func readLeetCode(g []string) Problem   { return leetCode(g[0]) }

// pages are the links whose path says which problem they are. The first that fits applies.
var pages = []spelling{
	page(`acmicpc\.net`, `(?:problem|submit|problem/status|short/status|board/search/all/problem)/`+baekjoonNumber, readBaekjoon),
	page(`boj\.kr|icpc\.me|noj\.am`, baekjoonNumber, readBaekjoon),
	page(`programmers\.co\.kr|welcomekakao\.com`, `learn/courses/(\d{1,7})/lessons/(\d{1,7})`, func(g []string) Problem { return programmers(g[0], g[1]) }),
	page(`programmers\.co\.kr`, `tryouts/\d+/lessons/(\d{1,7})`, func(g []string) Problem { return programmers(publicCourse, g[0]) }),
	page(`leetcode\.(?:com|cn)|leetcode-cn\.com`, `(?:contest/[\w-]+/)?problems/([a-z\d][a-z\d-]*)`, readLeetCode),
	page(cfHosts, `problemset/(?:problem|gymProblem)/`+cfContest+`/`+cfIndex, readCodeforces),
	page(cfHosts, `problemset/status/`+cfContest+`/problem/`+cfIndex, readCodeforces),
	page(cfHosts, `(?:contest|gym)/`+cfContest+`/(?:problem|submit|status)/`+cfIndex, readCodeforces),
	page(`atcoder\.jp`, `(?:contests/[\w-]+/)?tasks/`+roundTask, readRound),
	page(`atcoder\.jp`, `contests/([\w-]+)/tasks/(\w+)`, readAtCoder),
	{regexp.MustCompile(`(?i)^([\w-]+)\.contest\.atcoder\.jp/tasks/(\w+)(?:/|$)`), readAtCoder},
}

// onlyInChina matches the problems that leetcode.com lacks.
var onlyInChina = regexp.MustCompile(`^[\w.]*leetcode(\.cn|-cn\.com)/problems/([\w-]+-(lcof|lcci)|\w*[A-Z]\w*)(/|$)`)

// OfLink returns the problem that a link leads to. The link needs no scheme.
func OfLink(link string) (Problem, bool) {
	address, ok := parse(link)
	if !ok {
		return Problem{}, false
	}
	place := strings.ToLower(address.Hostname()) + address.Path
	if onlyInChina.MatchString(place) {
		return Problem{}, false
	}
	for _, s := range pages {
		if groups := s.pattern.FindStringSubmatch(place); groups != nil {
			return s.read(groups[1:]), true
		}
	}
	return ofQuery(place, address.Query())
}

func parse(link string) (address *url.URL, ok bool) {
	const longest = 2000
	link = strings.Trim(link, "<>")
	if len(link) > longest || !strings.Contains(link, "/") {
		return nil, false
	}
	if lower := strings.ToLower(link); !strings.HasPrefix(lower, "http://") && !strings.HasPrefix(lower, "https://") {
		link = "https://" + link
	}
	address, err := url.Parse(link)
	return address, err == nil
}

var (
	sweaPage       = regexp.MustCompile(`^(?:www\.)?swexpertacademy\.com/main/(.*)`)
	sweaID         = regexp.MustCompile(`^[\w+-]{8,32}$`)
	baekjoonStatus = regexp.MustCompile(`^(?:www\.)?acmicpc\.net/status/?$`)
	leetCodeList   = regexp.MustCompile(`^(?:www\.)?leetcode\.com/problemset(?:/all)?/?$`)
	number         = regexp.MustCompile(`^[1-9]\d{0,5}$`)
)

// ofQuery reads the links whose query says which problem they are.
func ofQuery(place string, query url.Values) (Problem, bool) {
	if id := query.Get("problem_id"); baekjoonStatus.MatchString(place) && number.MatchString(id) {
		return baekjoon(id), true
	}
	if id := query.Get("search"); leetCodeList.MatchString(place) && number.MatchString(id) {
		return leetCodeSearch(id), true
	}
	if groups := sweaPage.FindStringSubmatch(place); groups != nil {
		return ofSWEA(groups[1], query)
	}
	return Problem{}, false
}

func ofSWEA(path string, query url.Values) (Problem, bool) {
	id := query.Get("contestProbId")
	if !sweaID.MatchString(id) {
		searched := query.Get("problemTitle")
		return sweaSearch(searched), number.MatchString(searched)
	}
	kept := url.Values{"contestProbId": {id}}
	switch {
	case strings.HasPrefix(path, "code/userProblem/"):
		path = "code/userProblem/userProblemDetail.do"
	case strings.HasPrefix(path, "talk/solvingClub/"):
		// A club's problem may be private, and then opens only within the club.
		path = "talk/solvingClub/problemView.do"
		for _, name := range []string{"solveclubId", "probBoxId", "type"} {
			kept[name] = query[name]
		}
	default:
		path = "code/problem/problemDetail.do"
	}
	return Problem{Site: SWEA, ID: id, Link: sweaRoot + path + "?" + kept.Encode()}, true
}

var wholeLink = regexp.MustCompile(`(?i)^https?://[^\s<>]+$`)

// IsLink reports whether a text is a link to any site, and short enough to be a problem's.
func IsLink(text string) bool {
	const longest = 300
	if len(text) > longest || !wholeLink.MatchString(text) {
		return false
	}
	address, err := url.Parse(text)
	return err == nil && address.Host != ""
}

// Canonical returns the one spelling of a known problem's link, and any other link as it is.
func Canonical(link string) string {
	if p, known := OfLink(link); known {
		return p.Link
	}
	return link
}

// Abbreviate returns a link of no known site as a title. One that is too long for a
// button keeps its end, which is what tells it from the site's other links.
func Abbreviate(link string) string {
	const longest = 24
	address, err := url.Parse(link)
	if err != nil {
		return link
	}
	host := strings.TrimPrefix(address.Host, "www.")
	path := strings.TrimRight(address.Path, "/")
	if address.RawQuery == "" && len(host+path) <= longest {
		return host + path
	}
	end := path[strings.LastIndex(path, "/")+1:]
	if numbers := numberInQuery.FindAllStringSubmatch(address.RawQuery, -1); numbers != nil && !strings.ContainsAny(end, "0123456789") {
		end = numbers[len(numbers)-1][1]
	}
	return solver.Clip(strings.TrimSpace(host+" "+end), 60)
}

var numberInQuery = regexp.MustCompile(`=(\d+)(?:&|$)`)
