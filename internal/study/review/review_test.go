package review

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"moobot/internal/catalog/ref"
	"moobot/internal/chat"
	"moobot/internal/study"
	"moobot/internal/zone"
)

var moo, shell = ref.OfBuiltin("moo"), ref.OfBuiltin("shell")

func everyone(members int) Shared {
	shared := Shared{}
	for i := range members {
		shared[chat.UserID(fmt.Sprint("m", i))] = []ref.Problem{moo}
	}
	return shared
}

// wantEven checks that each member reads one other, and is read once.
func wantEven(t *testing.T, shared Shared, pairs []Pair) {
	t.Helper()
	reads, isRead := map[chat.UserID]int{}, map[chat.UserID]int{}
	for _, p := range pairs {
		reads[p.Reader]++
		isRead[p.Author]++
		if p.Reader == p.Author {
			t.Errorf("%s reads their own code", p.Reader)
		}
	}
	for user := range shared {
		if reads[user] != 1 || isRead[user] != 1 || len(pairs) != len(shared) {
			t.Fatalf("%s reads %d and is read by %d in %v", user, reads[user], isRead[user], pairs)
		}
	}
}

func TestEveryoneReadsAllTheOthersBeforeAnyTwice(t *testing.T) {
	for members := 2; members <= 13; members++ {
		var earlier []Pair
		times := map[[2]chat.UserID]int{}
		for week := range 3 * (members - 1) {
			pairs := Match(week+1, everyone(members), earlier)
			wantEven(t, everyone(members), pairs)
			for _, p := range pairs {
				if times[[2]chat.UserID{p.Reader, p.Author}]++; times[[2]chat.UserID{p.Reader, p.Author}] != week/(members-1)+1 {
					t.Fatalf("%d members, week %d: %v is out of turn", members, week+1, p)
				}
			}
			earlier = append(earlier, pairs...)
		}
	}
}

func TestNobodyGetsLastWeeksAuthorAsMembersComeAndGo(t *testing.T) {
	random := rand.New(rand.NewPCG(17, 1))
	var earlier []Pair
	last := map[chat.UserID]Pair{}
	for week := 1; week <= 200; week++ {
		shared := everyone(9)
		for range random.IntN(5) {
			delete(shared, chat.UserID(fmt.Sprint("m", random.IntN(9))))
		}
		pairs := Match(week, shared, earlier)
		wantEven(t, shared, pairs)
		for _, p := range pairs {
			if before := last[p.Reader]; before.Author == p.Author && before.Assignment == week-1 {
				t.Errorf("%v repeats the week before", p)
			}
			last[p.Reader] = p
		}
		earlier = append(earlier, pairs...)
	}
}

func TestAfterAnExtensionOnlyNewcomersAreMatched(t *testing.T) {
	first := Match(1, everyone(3), nil)
	for members, want := range map[int][]Pair{1: nil, 3: nil, 4: {{1, "m3", "m0"}}, 5: {{1, "m3", "m4"}, {1, "m4", "m3"}}} {
		if diff := cmp.Diff(want, Match(1, everyone(members), first)); diff != "" {
			t.Errorf("%d members: %s", members, diff)
		}
	}
	if alone := Match(1, everyone(1), nil); alone != nil {
		t.Errorf("one member got %v", alone)
	}
}

func TestReadersGetAProblemThatTheyHaveSolved(t *testing.T) {
	shared := Shared{"a": {moo}, "b": {shell}, "c": {moo}, "d": {shell, moo}, "e": {shell}}
	for _, p := range Match(1, shared, nil) {
		if _, common := shared.Problem(p); !common {
			t.Errorf("%v have nothing in common", p)
		}
	}
	if problem, _ := shared.Problem(Pair{Reader: "b", Author: "d"}); problem != shell {
		t.Errorf("got %v", problem)
	}
}

func TestRules(t *testing.T) {
	for text, want := range map[string]Rule{
		"on": {3, false}, " 켜기 ": {3, false}, "OFF": {}, "끄기": {}, "Required": {3, true}, "필수 2일": {2, true}, "2일 이내 필수": {2, true},
		"on, required within 5 days": {5, true}, "1 week": {7, false}, "optional ７": {7, false},
	} {
		if got, ok := ParseRule(text); got != want || !ok {
			t.Errorf("%q: got %v, %t", text, got, ok)
		}
	}
	for _, text := range []string{"", "maybe", "on off", "0 days", "29 days", "2 days 3 days", "2 hours", "1.5 days", "only"} {
		if got, ok := ParseRule(text); ok {
			t.Errorf("%q: got %v", text, got)
		}
	}
}

func TestAReviewIsDueAtTheSameHourAcrossDaylightSaving(t *testing.T) {
	c := study.Calendar{Zone: zone.Load("America/New_York")}
	due := Rule{Days: 3}.Due(c, time.Date(2027, 3, 14, 4, 0, 0, 0, time.UTC))
	if got := due.Format(time.RFC3339); got != "2027-03-16T23:00:00-04:00" {
		t.Error(got)
	}
}

func TestNotes(t *testing.T) {
	for text, want := range map[string][2]int{
		"12: a set": {12, 12}, "12 : a set": {12, 12}, "L3-5 join these": {3, 5}, "L3-L5: join": {3, 5}, "Line 7, why?": {7, 7}, "lines 2~4": {2, 4}, "- 9: hm": {9, 9},
		"7번째 줄 이상해요": {7, 7}, "7번 줄에서 넘쳐요": {7, 7}, "3~4행: 중복": {3, 4}, "줄 8 좋아요": {8, 8}, "１２： 좋아요": {12, 12},
		"1. good names": {}, "2 loops would do": {}, "10:30 is late": {}, "3줄로 줄일 수 있어요": {}, "l2norm is unused": {}, "nice": {},
	} {
		if diff := cmp.Diff([]Note{{want[0], want[1], text}}, Comment{Text: text}.Notes()); diff != "" {
			t.Error(diff)
		}
	}
	want := []Note{{0, 0, "Neat."}, {2, 2, "2: why?\r\nIt is never read."}, {4, 5, "4-5: swap"}}
	if diff := cmp.Diff(want, Comment{Text: "Neat.\r\n2: why?\r\nIt is never read.\r\n\r\n4-5: swap"}.Notes()); diff != "" {
		t.Error(diff)
	}
}

func TestNumbered(t *testing.T) {
	code := Code{Text: "a\r\n\r\n  b\n\n\n\n\n\ni\nj\n\n"}
	if got := code.Numbered(1, 3) + code.Numbered(9, len(code.Lines())); got != "1  a\n2\n3    b\n 9  i\n10  j\n" {
		t.Errorf("got %q", got)
	}
}

func BenchmarkMatchingAFullGroup(b *testing.B) {
	shared := everyone(study.MaxMembers)
	earlier := Match(1, shared, nil)
	for b.Loop() {
		Match(2, shared, earlier)
	}
}
