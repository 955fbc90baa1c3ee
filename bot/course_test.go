package bot

import (
	"bytes"
	"fmt"
	"strings"
	"testing"
	"time"

	"moobot/internal/catalog"
	"moobot/internal/chat"
	"moobot/internal/chat/layout"
	"moobot/internal/testkit"
)

// weeksPosted lets some weeks pass, and returns the first line of each new assignment.
func (c *club) weeksPosted(weeks int) (headings []string) {
	for range weeks {
		for _, post := range c.pass(7 * 24 * time.Hour) {
			if text := layout.PlainText(post.Blocks); strings.Contains(text, "/problem course/") {
				heading, _, _ := strings.Cut(text, "\n")
				headings = append(headings, heading)
			}
		}
	}
	return headings
}

func TestTheCourseGivesEachWeekOnceAndEnds(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	first := c.do(boss, "course start week 5 sun 23:00")
	wantPhrase(t, first, "Week 5")
	wantPhrase(t, first, "prefix.append")
	wantPhrase(t, first, "2a Ribbon Bracelets")
	wantPhrase(t, ask(t, c.Bot, boss, "course start sun 22:00"), "already running")
	posted := c.weeksPosted(1)
	c.do(boss, "course pause")
	wantPhrase(t, c.do(bob, "course"), "paused in this channel, before week 7")
	posted = append(posted, c.weeksPosted(2)...)
	wantPhrase(t, c.do(boss, "course resume"), "Week 7")
	posted = append(posted, c.weeksPosted(3)...)
	want := "[Assignment 3 (Week 6: Recursion and backtracking) Assignment 5 (Week 8: Dynamic programming)]"
	if got := fmt.Sprint(posted); got != want {
		t.Errorf("posted %s, not %s", got, want)
	}
	wantPhrase(t, ask(t, c.Bot, boss, "course stop"), "no weeks left")
}

func TestOnlyAnOrganiserRunsTheCourse(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	wantPhrase(t, ask(t, c.Bot, bob, "course start sun 23:00"), "organiser")
	c.do(boss, "course start sun 23:00")
	wantPhrase(t, ask(t, c.Bot, bob, "course stop"), "organiser")
	wantPhrase(t, c.do(bob, "course"), "Week 2 starts")
	wantPhrase(t, c.press(bob, ask(t, c.Bot, bob, "hint"), "Polite Robots"), "hint 1 of 3")
}

func TestTheCourseIsStartedAsPeopleTypeIt(t *testing.T) {
	t.Parallel()
	for typed, want := range map[string]string{
		"course start 3 sun 23:00":            "Week 3",
		"course start sun 23:00 from week 2":  "Week 2",
		"course start every sunday 11pm":      "Week 1",
		"코스 시작 7주차부터 일요일 23시":                 "7주차",
		"course start tue 23:00":              "Due Tue 2027-01-12", // tomorrow would be no week
		"course start":                        "When is each week due?",
		"course start week 9 sun":             "weeks 1 to 8",
		"course start sun 23:00 or whenever?": "whenever",
		"course begin":                        "I did not understand",
	} {
		wantPhrase(t, ask(t, newClub(t).Bot, boss, typed), want)
	}
}

func TestAMemberAloneTicksTheCourseOffWithoutASandbox(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	alone := person("zoe", "x:2", "lobby")
	statement := c.press(alone, c.do(alone, "course next"), "Catch-Up")
	wantPhrase(t, c.press(alone, statement, "Editorial"), "O(")
	c.do(alone, "hint catch-up", "submit catch-up done", "submit course/restless-lift done")
	wantPhrase(t, c.do(alone, "course"), "●○● Week 1")
	wantPhrase(t, c.do(alone, "what next"), "Next is Polite Robots")
	wantPhrase(t, c.do(alone, "다음 문제"), "다음 문제: ")
	wantPhrase(t, c.do(alone, "course week 1"), "○ Polite Robots (medium)")
	wantPhrase(t, c.do(bob, "course"), "done 0 of its 24")
}

func TestProblemsAreFoundAndAssignedByTopicAndLevel(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	tagged := testkit.Files{"1.in": "", "1.out": "1", "tags.yaml": "topics: [dp, geometry]"}.Under("knots")
	c.opts.Library = catalog.NewLibrary([]string{tagged.Write(t, t.TempDir())})
	c.restart()
	for typed, want := range map[string]string{"DP": "4 of 4", "그리디": "Dance Floor", "easy": "8 of 8", "geometry": "knots", "쉬운 그래프": "So Near"} {
		wantPhrase(t, c.do(bob, "problem "+typed), want)
	}
	wantPhrase(t, ask(t, c.Bot, bob, "/problem easy heap"), "No problem here fits")
	c.do(bob, "submit lunch-swap done")
	wantPhrase(t, c.do(boss, "assign 1 dp fri"), "2a Solar Rover")
	rest := c.do(boss, "assign dp sun")
	for _, want := range []string{"3a One-Lane Bridge", "3b knots", "That is all"} {
		wantPhrase(t, rest, want)
	}
	for _, when := range []string{"thu", "1/11~1/17", "every sun from 2/1"} {
		wantPhrase(t, ask(t, c.Bot, boss, "assign dp "+when), "every problem that fits")
	}
	wantPhrase(t, ask(t, c.Bot, boss, "/assign easy heap dp thu"), "No problem here fits")
}

func TestAGroupsOwnProblemKeepsItsNameBesideTheCourses(t *testing.T) {
	t.Parallel()
	c := newClub(t).withOperatorsProblem("catch-up")
	wantPhrase(t, c.do(bob, "problem catch-up"), "course/catch-up")
	wantPhrase(t, c.do(bob, "problem course/catch-up"), "rallies")
	if text := layout.PlainText(c.do(bob, "problem catch-up").Blocks); strings.Contains(text, "rallies") {
		t.Errorf("the course took the folder's name:\n%s", text)
	}
}

func TestAStatementDrawsItsExample(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	for _, block := range c.do(bob, "problem muddy boots").Blocks {
		if picture, ok := block.(chat.Picture); ok {
			alone, _ := click(t, c.Bot, bob, *picture.Fetch).Blocks[0].(chat.Picture)
			if !strings.Contains(picture.Alt, "of 2 by 5 cells") || !bytes.Equal(alone.PNG, picture.PNG) {
				t.Errorf("it shows %q, and its button %q", picture.Alt, alone.Alt)
			}
			return
		}
	}
	t.Error("it has no picture")
}
