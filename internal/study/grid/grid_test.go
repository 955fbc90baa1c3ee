package grid

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"moobot/internal/catalog/ref"
	"moobot/internal/chat"
	"moobot/internal/chat/layout"
	"moobot/internal/locale"
	"moobot/internal/picture"
	"moobot/internal/study"
	"moobot/internal/testkit"
	"moobot/solver"
)

var (
	keepIn = flag.String("keep", "", "save the pictures in this folder")
	start  = time.Date(2027, 1, 4, 0, 0, 0, 0, time.UTC)
)

func nameOf(task study.Task) solver.Text { return solver.Literal(task.Title) }

// sample has assignments of some tasks, each due an hour after the last, and members who stand differently with them.
func sample(tasks int, terms ...study.Terms) study.Ledger {
	l := study.Ledger{
		Standings: map[study.Work]study.Standing{}, Retakes: map[study.Entry]study.Standing{}, Reviews: map[study.Part][]study.Review{},
		Absences: map[chat.UserID][]study.Absence{"Dae": {{From: start}}},
	}
	for _, name := range []string{"Ann", "Bartholomew Smith", "김민아", "Dae"} {
		l.Members = append(l.Members, study.Member{User: chat.UserID(name), Name: name})
	}
	ways := []study.Standing{{Solved: start.Add(42 * time.Minute)}, {Ticked: start.Add(time.Hour)}, {}, {Tried: start}, {Solved: start.Add(90 * time.Minute)}}
	for n, t := range terms {
		a := study.Assignment{Number: n + 1, Given: start, Due: start.Add(time.Duration(n+1) * time.Hour), Terms: t}
		for i := range tasks {
			a.Tasks = append(a.Tasks, study.Task{Problem: ref.OfFolder(fmt.Sprint(n, i)), Title: "Two Sum " + strings.Repeat("I", i+1)})
			for j, m := range l.Members[:3] {
				work := study.Work{User: m.User, Problem: a.Tasks[i].Problem}
				l.Standings[work] = ways[(i*(j+1)+j*(n+1))%len(ways)]
				l.Retakes[study.Entry{Work: work, Assignment: a.Number}] = l.Standings[work]
			}
		}
		l.Assignments = append(l.Assignments, a)
	}
	return l.Indexed()
}

func grids() map[string]Grid {
	now := start.Add(100 * time.Minute)
	of := func(l study.Ledger) Grid { return Of(l.Board(now, l.Assignments...), l.Assignments, nameOf) }
	widest, mock, many := sample(10, study.Terms{Any: 5, Free: 2}), sample(3, study.Terms{Mock: true, Fresh: true}), sample(4, make([]study.Terms, 10)...)
	widest.Reviews[study.Part{User: "Ann", Assignment: 1}] = []study.Review{{Done: now}}
	tries := map[study.Work]int{{User: "Ann", Problem: mock.Assignments[0].Tasks[0].Problem}: 2, {User: "김민아", Problem: mock.Assignments[0].Tasks[2].Problem}: 5}
	return map[string]Grid{
		"plain":  of(sample(3, study.Terms{}, study.Terms{})),
		"quota":  of(sample(3, study.Terms{Any: 2, Free: 1})),
		"wide":   of(sample(10, study.Terms{Any: 5})),
		"widest": of(widest),
		"many":   of(many),
		"mock":   OfMock(mock.Board(now, mock.Assignments...), mock.Assignments[0], tries, nameOf),
		"totals": Totals(many.Board(now, many.Assignments...)),
	}
}

func TestText(t *testing.T) {
	all := grids()
	for name, want := range map[string]string{
		"plain":  "# name 1a 1b 1c 2a 2b 2c done missed 1 Ann O S X O S . 4 1",
		"quota":  "# name 1a 1b 1c quota free done missed 1 Ann O S - 2/2 0/1 2 1",
		"many":   "# name #1 #2 #3 #4 #5 #6 #7 #8 #9 #10 done missed",
		"mock":   "1 Ann 0:42(2) 1:00S X 2 1",
		"totals": "# name done late missed excused",
	} {
		got := layout.PlainText(all[name].Text(locale.Load(nil).In(chat.English)))
		if !strings.Contains(strings.Join(strings.Fields(got), " "), want) {
			t.Errorf("%s lacks %q:\n%s", name, want, got)
		}
	}
}

func TestNoTwoMarksLookAlike(t *testing.T) {
	seen := map[string]mark{}
	for _, m := range marks {
		for _, look := range []string{strings.ToLower(m.letter()), fmt.Sprint(symbol(m, at(0, 0)))} {
			if other, taken := seen[look]; taken || look == "" {
				t.Errorf("%v looks like %v", m, other)
			}
			seen[look] = m
		}
	}
}

func TestOnlyABoardWithRoomForItsMarksIsDrawn(t *testing.T) {
	texts := locale.Load(nil)
	for name, g := range grids() {
		figure := g.Figure(solver.Literal(name))
		if isTooWide := name == "widest"; (figure == nil) != isTooWide {
			t.Errorf("%s has the edges %.0f, and the figure %v", name, g.edges(), figure)
		}
		if *keepIn == "" || figure == nil {
			continue
		}
		for _, lang := range []chat.Lang{chat.English, chat.Korean} {
			png, err := picture.System().Draw(figure, texts.In(lang).Plain, texts.In(chat.English).Plain)
			testkit.Must(t, err, os.WriteFile(filepath.Join(*keepIn, name+"."+string(lang)+".png"), png, 0o600))
		}
	}
}

func TestNotDoneIsADotAndNoRing(t *testing.T) {
	drawn := symbol(mark{status: study.Missing}, at(0, 0))
	if dot, _ := drawn[0].(solver.Disc); len(drawn) != 1 || dot.Fill != solver.Muted || dot.Radius > 4 {
		t.Errorf("got %+v", drawn)
	}
}
