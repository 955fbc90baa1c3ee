package bot

import (
	"fmt"
	"strings"
	"sync"
	"testing"

	"moobot/internal/catalog"
	"moobot/internal/chat"
	"moobot/internal/chat/layout"
	"moobot/internal/store"
	"moobot/internal/study"
	"moobot/internal/testkit"
)

func (c *club) add(title string) chat.Reply {
	return await(c.t, c.Bot, boss, "add "+title, attached("tests.zip", testkit.Files{"1.in": "", "1.out": "1"}.Zip(c.t)))
}

func TestAnUploadTakesOverNoAssignment(t *testing.T) {
	c := newClub(t)
	c.opts.Library = catalog.NewLibrary([]string{testkit.Example(t, "vowels").Under("vowels").Write(t, t.TempDir())})
	c.restart()
	post := c.do(boss, "assign vowels sat 22:00")
	wantPhrase(t, c.add("Vowels\nAnother problem."), "as vowels-2")

	c.do(bob, "submit vowels-2 done")
	wantPhrase(t, c.do(bob, "progress"), "Jan 9 22:00: 2a vowels\n")
	for _, name := range []string{"vowels", "2a"} {
		if text := layout.PlainText(c.do(bob, "problem "+name).Blocks); strings.Contains(text, "Another problem.") {
			t.Errorf("%s now means the upload: %s", name, text)
		}
	}
	c.press(bob, c.press(bob, post, "Submit: vowels"), "Tick it off")
	wantPhrase(t, c.boardRows(bob, "board 2"), "bob S 1")
}

func TestAnAssignmentsButtonsLastAsLongAsItDoes(t *testing.T) {
	for name, meanwhile := range map[string]func(*club){
		"a month passes": func(c *club) {
			c.pass((store.KeepDays + 1) * day)
			testkit.Must(c.t, c.store.Sweep(c.t.Context()))
		},
		"the organiser is forgotten": func(c *club) { c.press(boss, c.do(boss, "forget"), "Erase it all") },
	} {
		t.Run(name, func(t *testing.T) {
			c := newClub(t)
			c.add("두 수의 합")
			post := c.do(boss, "assign 두 수의 합 2027-06-01")
			meanwhile(c)
			wantPhrase(t, c.press(bob, c.press(bob, post, "Submit: 두 수의 합"), "Tick it off"), "두 수의 합")
			wantPhrase(t, c.boardRows(bob, "board 2"), "bob S 1")
		})
	}
}

func TestWhichOneHasItsChoicesHoweverMuchWasTyped(t *testing.T) {
	c := newClub(t)
	c.do(boss, "assign shell sat 22:00")
	which, _ := c.Handle(t.Context(), chat.Request{Origin: boss, Command: "assign", Args: chat.Args{
		{Name: "problems", Value: "change moo, shell, message, Echo https://example.com/echo"},
		{Name: "deadline", Value: "2027년 1월 20일 오후 11시"},
	}})
	wantPhrase(t, c.press(boss, which, "#2"), "2d Echo")
}

func TestStressKeepsItsEditButton(t *testing.T) {
	b := withFolders(t)
	needSandbox(t, b)
	var args chat.Args
	for _, role := range []string{"mine", "correct", "generator"} {
		args = args.With(role, "what could the "+role+" program be")
	}
	refusal, _ := b.Handle(t.Context(), chat.Request{Origin: ann, Command: "stress", Args: args})
	edit, ok := press(t, b, refusal, "Edit and send again")
	if !ok || edit.Form == nil || !strings.Contains(edit.Form.Fields[2].Value, "the generator program") {
		t.Errorf("the Edit button (there: %t) opens %+v", ok, edit.Form)
	}
}

func TestAFullRosterStaysFullAndCanBeManaged(t *testing.T) {
	c := newClub(t)
	var crowd strings.Builder
	for i := range study.MaxMembers - 3 {
		fmt.Fprintf(&crowd, " <@m%d>", i)
	}
	c.do(boss, "members add"+crowd.String())
	var joining sync.WaitGroup
	for i := range 8 {
		joining.Go(func() { ask(t, c.Bot, person(chat.UserID(fmt.Sprint("late", i)), "x:1", "one"), "members join") })
	}
	joining.Wait()
	wantPhrase(t, c.do(person("worker", "x:1", "one"), "submit moo done"), "200")
	roster, err := c.store.Members(t.Context(), study.Group{Space: "x:1", Channel: "one"})
	if err != nil || len(roster) != study.MaxMembers {
		t.Errorf("%d members (error: %v), want %d", len(roster), err, study.MaxMembers)
	}
	wantPhrase(t, c.do(boss, "members pause bob"), "Paused: bob")
}

func TestSuggestionsFollowTheLanguageAndTheRate(t *testing.T) {
	c := newClub(t)
	c.opts.Rate = 2
	c.restart()
	c.do(bob, "settings language ko")
	if choices := c.Suggest(t.Context(), bob, "shell"); len(choices) != 1 || choices[0].Label != "야바위" {
		t.Errorf("got %v, want the Korean title", choices)
	}
	answered := 0
	for range 100 {
		if c.Suggest(t.Context(), boss, "") != nil {
			answered++
		}
	}
	if answered != 20 {
		t.Errorf("%d of 100 keys got suggestions, want 10 for each request of the rate", answered)
	}
}

func TestAnUploadTakesNoAssignedTitle(t *testing.T) {
	c := newClub(t)
	c.do(boss, "assign Two Sum https://example.com/two sat 22:00")
	wantPhrase(t, c.add("Two Sum"), "Two Sum still means the problem that was assigned")

	c.do(bob, "submit Two Sum done")
	wantPhrase(t, c.boardRows(bob, "board 2"), "bob S 1")
	wantPhrase(t, c.do(bob, "problem two sum"), "https://example.com/two")
	wantPhrase(t, c.do(bob, "problem 2a"), "https://example.com/two")
	wantPhrase(t, ask(t, c.Bot, bob, "problem 9a"), "has the label 9a")
	wantPhrase(t, c.do(bob, "problem two-sum"), "MB")
}

func TestAddingANamesakeOfAMissingProblemSaysSo(t *testing.T) {
	c := newClub(t)
	c.opts.Library = catalog.NewLibrary([]string{testkit.Example(t, "vowels").Under("vowels").Write(t, t.TempDir())})
	c.restart()
	c.do(boss, "assign vowels sat 22:00")
	c.opts.Library = nil
	c.restart()
	wantPhrase(t, c.add("Vowels"), "only after /assign change")
	wantPhrase(t, ask(t, c.Bot, bob, "submit 2a done"), "no longer among my problems")
}

func TestACommandRefusesAProblemThatLacksItsAbility(t *testing.T) {
	c := newClub(t)
	c.do(boss, "assign Echo https://example.com/echo sat 22:00")
	for _, command := range []string{"solve 2a 1", "check 2a 1", "gen 2a", "explain 2a", "practice 2a", "quiz 2a"} {
		wantPhrase(t, ask(t, c.Bot, boss, command), "on another site")
	}
}
