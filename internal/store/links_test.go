package store

import (
	"fmt"
	"testing"
	"time"

	"moobot/internal/catalog/ref"
	"moobot/internal/chat"
	"moobot/internal/study"
)

func spellingsOfALinkMerge(t *testing.T, s *site) {
	const (
		plain = "https://school.programmers.co.kr/learn/courses/30/lessons/42576"
		java  = plain + "?language=java"
		older = "https://programmers.co.kr/learn/courses/30/lessons/42576"
		other = "https://a.kr/1?x=1"
	)
	ctx, old := t.Context(), s.atSchema4()
	old.run(`INSERT INTO assignments VALUES ('discord:2001', '3001', 1, 1, 100, FALSE, FALSE)`)
	for i, task := range [][2]string{{java, plain[len("https://"):]}, {older, "완주"}, {other, "a.kr/1"}} {
		old.run(`INSERT INTO tasks VALUES ('discord:2001', '3001', 1, $1, $2, $3)`, i, task[0], task[1])
	}
	for _, mark := range [][3]string{{"cat", java, "done"}, {"cat", older, "missing"}, {"dan", java, "missing"}, {"dan", older, "excused"}} {
		old.run(`INSERT INTO marks VALUES ('discord:2001', '3001', $1, 1, $2, $3)`, mark[0], mark[1], mark[2])
	}
	for i, tick := range [][2]string{{"ann", java}, {"ann", plain}, {"ann", older}, {"bob", older}} {
		user, link, at := tick[0], tick[1], 10+i
		old.run(`INSERT INTO attempts VALUES ('discord:2001', $1, $2, '3001', 'self-report', $3, 'done', '', $4)`, user, "tick/"+Digest("3001 "+link), link, at)
		old.run(`INSERT INTO standings VALUES ('discord:2001', '3001', $1, $2, 0, $3, 0, '')`, user, link, at)
		old.run(`INSERT INTO solutions VALUES ('discord:2001', '3001', $1, $2, FALSE, $3, 'py', $4)`, link, user, at, fmt.Sprint("print(", at, ")"))
	}

	merged := ref.OfLink(plain)
	work := func(user chat.UserID) study.Work { return study.Work{User: user, Problem: merged} }
	ledger, err := s.Ledger(ctx, club, "")
	must(t, err)
	same(t, []study.Task{{Problem: merged}, {Problem: merged, Title: "완주"}, {Problem: ref.OfLink(other), Title: "a.kr/1"}})(ledger.Assignments[0].Tasks, nil)
	same(t, map[study.Work]study.Standing{work("ann"): {Ticked: time.Unix(10, 0)}, work("bob"): {Ticked: time.Unix(13, 0)}})(ledger.Standings, nil)
	same(t, map[study.Entry]study.Status{{Work: work("cat"), Assignment: 1}: study.Done, {Work: work("dan"), Assignment: 1}: study.Excused})(ledger.Marks, nil)
	same(t, []string{"ann print(12)", "bob print(13)"})(s.texts(`SELECT user_id || ' ' || code FROM solutions`))
	same(t, []string{older, java})(s.texts(`SELECT link FROM former_links`))

	// A tick still counts once, and can be taken back.
	const attempts = `SELECT user_id || ' ' || at || ' ' || problem FROM attempts`
	must(t, s.Tick(ctx, club, work("ann"), "", ""), s.Untick(ctx, club, work("bob")))
	same(t, []string{"ann 10 " + merged.String()})(s.texts(attempts))
}

func pagesStayInTheirSpace(t *testing.T, s *site) {
	ctx := t.Context()
	must(t, s.SavePage(ctx, club.Space, link.Problem, "first"), s.SavePage(ctx, club.Space, link.Problem, "second"), s.SavePage(ctx, club.Space, moo, "other"))
	same(t, "second")(s.Page(ctx, club.Space, link.Problem))
	same(t, "")(s.Page(ctx, "discord:2002", link.Problem))

	s.now = s.now.Add(time.Hour)
	must(t, s.run(`WITH RECURSIVE n (i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < $3)
		INSERT INTO pages SELECT $1, 'folder:' || i, '', $2 FROM n`, club.Space, s.now.Unix(), MaxPages))
	must(t, s.SavePage(ctx, club.Space, moo, "again"))
	same(t, "")(s.Page(ctx, club.Space, link.Problem))
	same(t, MaxPages)(get[int](ctx, s.Store, "testing", `SELECT COUNT(*) FROM pages`))
}
