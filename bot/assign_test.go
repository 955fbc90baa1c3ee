package bot

import (
	"strings"
	"testing"

	"moobot/internal/catalog/folder"
	"moobot/internal/chat"
	"moobot/internal/study"
	"moobot/internal/testkit"
)

// withOperatorsProblem gives a club a folder with Best Stretch in it.
func (c *club) withOperatorsProblem(id string) *club {
	files := testkit.Example(c.t, "stretch").Under(id)
	c.opts.Library = folder.NewLibrary([]string{files.Write(c.t, c.t.TempDir())}, func(string) bool { return false })
	c.restart()
	return c
}

func TestATitleFromTheOperatorsFoldersIsConfirmed(t *testing.T) {
	c := newClub(t).withOperatorsProblem("boj/3")
	asked := ask(t, c.Bot, boss, "assign shell, best stretch sun 9:30")
	wantPhrase(t, asked, "Is it the one you mean?")
	if !asked.Private || !ask(t, c.Bot, boss, "board 2").Refused {
		t.Error("it was assigned, or the channel was asked")
	}
	post := c.press(boss, asked, "Yes, assign")
	wantPhrase(t, post, "2b Best Stretch (boj/3)")
	wantPhrase(t, post, "in the morning")
	wantPhrase(t, c.press(boss, ask(t, c.Bot, boss, "assign change #1 Best Stretch"), "Yes, assign"), "1a Best Stretch (boj/3)")
	wantPhrase(t, c.do(boss, "assign 3 fri"), "3a Best Stretch (boj/3)")
}

func TestAProblemThatLooksLikePartOfTheDeadline(t *testing.T) {
	c := newClub(t).withOperatorsProblem("1-8")
	c.add("Good Morning")
	wantPhrase(t, c.do(boss, "assign moo 1-8 sun"), "Best Stretch (1-8)")
	wantPhrase(t, c.do(boss, "assign Good Morning fri"), "Due Fri 2027-01-08 23:59")
}

func TestLabelsNameProblems(t *testing.T) {
	c := newClub(t)
	c.do(boss, "assign shell, message, A http://a.kr/1 B http://a.kr/2 sun")
	wantPhrase(t, c.do(boss, "assign 2C, 2d 23:00"), "Mon 2027-01-04 23:00 (Asia/Seoul)\n3a A http://a.kr/1\n3b B http://a.kr/2")
	wantPhrase(t, c.do(boss, "assign moo 2d 23:00"), "Wed 2027-01-06 23:00")
	wantPhrase(t, c.do(boss, "assign change #3 2d 1a"), "3a B http://a.kr/2\n3b Moo")
	wantPhrase(t, c.do(boss, "mark bob 2c done"), "assignment 2, A: done")
	wantPhrase(t, ask(t, c.Bot, boss, "solutions 2c"), "A is assigned")
	wantPhrase(t, ask(t, c.Bot, boss, "assign 9a sun"), "could not read 9a")
}

func TestAnOverlongAssignmentIsRefusedUnread(t *testing.T) {
	c := newClub(t)
	wantPhrase(t, ask(t, c.Bot, boss, "assign "+strings.Repeat("moo ", study.MaxTaskText/4)+"sun"), "more than 6,000 characters")
}

func TestADeadlineIsAnInstantForThePlatformToShow(t *testing.T) {
	c := newClub(t)
	for _, text := range []string{"assign", "board", "assign change sat 23:00"} {
		var times []chat.Span
		for _, span := range c.do(boss, text).Blocks[0].(chat.Paragraph) {
			if span.Kind == chat.TimeSpan {
				times = append(times, span)
			}
		}
		if len(times) != 1 || times[0].Unix != 1799503200 {
			t.Errorf("/%s shows the times %v", text, times)
		}
	}
}

func TestNoWordMovesBetweenADeadlineAndATitle(t *testing.T) {
	c := newClub(t)
	for text, want := range map[string]string{
		"fri 9pm Tokyo Drift https://a.kr/1":                       "Put a comma",
		"sun Night Watch https://a.kr/1":                           "Put a comma",
		"일요일까지 밤 양갱 https://a.kr/1":                                "Put a comma",
		"fri 9pm, Tokyo Drift https://a.kr/1":                      "Tokyo Drift https://a.kr/1",
		"fri 9pm KST Two Sum https://a.kr/2":                       "Two Sum https://a.kr/2",
		"일요일 밤 11시쯤 두 수의 합 https://a.kr/3":                         "23:00",
		"Two Sum https://a.kr/1 fri, Three Sum https://a.kr/2 sun": "an assignment has one",
		"[Two Sum](https://a.kr/a_(b)) sat":                        "https://a.kr/a_(b)\n",
		"shell 일요일 자정 전":                                           "23:59",
		"shell 내년 1월 5일":                                           "2028-01-05",
	} {
		wantPhrase(t, ask(t, c.Bot, boss, "/assign "+text), want)
	}
	wantPhrase(t, c.press(boss, ask(t, c.Bot, boss, "/assign message sun 10.30"), "Sun Jan 10 22:30"), "22:30")
	c.do(bob, "/board 1a")
}
