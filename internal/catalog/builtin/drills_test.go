package builtin_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"moobot/internal/catalog/builtin"
	"moobot/internal/chat"
	"moobot/internal/locale"
	"moobot/solver"
)

var texts = locale.Load(builtin.All())

func forEachDrill(t *testing.T, count int, test func(t *testing.T, p *solver.Problem, drill string, questions []solver.Question)) {
	forEach(t, func(t *testing.T, p *solver.Problem) {
		if len(p.Drills) < 3 {
			t.Errorf("there are %d drills", len(p.Drills))
		}
		for _, drill := range p.Drills {
			for level := solver.Easiest; level <= solver.Hardest; level++ {
				random, questions := rand.New(rand.NewPCG(1384, uint64(level))), make([]solver.Question, count)
				for i := range questions {
					questions[i] = drill.Ask(random, level)
				}
				t.Run(fmt.Sprint(drill.ID, level), func(t *testing.T) { test(t, p, drill.ID, questions) })
			}
		}
	})
}

func labels(q solver.Question) (words []string) {
	for _, option := range q.Options {
		words = append(words, texts.In(chat.English).Plain(option.Label))
	}
	return words
}

func TestNoWayOfGuessingBeatsChance(t *testing.T) {
	forEachDrill(t, 900, func(t *testing.T, _ *solver.Problem, _ string, questions []solver.Question) {
		wins := map[string]float64{}
		for _, q := range questions {
			options := labels(q)
			right := options[q.Right]
			byLength := slices.SortedStableFunc(slices.Values(options), func(a, b string) int { return len(a) - len(b) })
			wins[fmt.Sprint("option ", q.Right)]++
			wins[fmt.Sprint("by the alphabet, number ", slices.Index(slices.Sorted(slices.Values(options)), right))]++
			wins[fmt.Sprint("by length, number ", slices.Index(byLength, right))]++
		}
		chance := 1 / float64(len(questions[0].Options))
		for strategy, won := range wins {
			if n := float64(len(questions)); won/n > chance+4*math.Sqrt(chance*(1-chance)/n) {
				t.Errorf("%s wins %.2f of the time, and chance %.2f", strategy, won/n, chance)
			}
		}
	})
}

func TestQuestionsAreWordedAndBuiltOnKnownMistakes(t *testing.T) {
	forEachDrill(t, 40, func(t *testing.T, p *solver.Problem, drill string, questions []solver.Question) {
		blamed := 0
		for _, q := range questions {
			said := slices.Concat(q.Setting.Lines, q.Working.Lines, q.Working.Table.Header, []solver.Text{q.Prompt, solver.Say(p.ID + ".drill." + drill + ".name")})
			for _, option := range q.Options {
				if said = append(said, option.Label); option.Mistake != "" {
					said, blamed = append(said, solver.Say(option.Mistake)), blamed+1
				}
			}
			for _, text := range said {
				for _, words := range texts.All(text) {
					if unworded.MatchString(words) {
						t.Fatalf("%s is %q", text, words)
					}
				}
			}
			if solve(t, p, q.Input).Notes != nil || !p.Reveals(q.Input, q.Input) || q.Options[q.Right].Mistake != "" || q.Input == p.Sample {
				t.Fatalf("the question on %q is unofficial, not guarded, or blames its right answer", q.Input)
			}
		}
		if blamed < len(questions)/4 {
			t.Errorf("only %d options come from a known mistake", blamed)
		}
	})
}

// Each right answer is worked out again from the words that a member sees.
func TestTheRightOptionIsRight(t *testing.T) {
	s := []string{"moo"}
	for k := 1; k <= 7; k++ {
		s = append(s, s[k-1]+"m"+strings.Repeat("o", k+2)+s[k-1])
	}
	forEachDrill(t, 40, func(t *testing.T, p *solver.Problem, drill string, questions []solver.Question) {
		for _, q := range questions {
			prompt, got, answer := texts.In(chat.English).Plain(q.Prompt), labels(q)[q.Right], solve(t, p, q.Input)
			var n []int
			for _, digits := range regexp.MustCompile(`\d+`).FindAllString(strings.ReplaceAll(prompt, ",", ""), -1) {
				number, _ := strconv.Atoi(digits)
				n = append(n, number)
			}
			var right bool
			switch names := regexp.MustCompile(`(\w+)'s paper(?: did (\w+))?|^(\w+) wrote just`).FindStringSubmatch(prompt); drill {
			case "letter", "score":
				right = got+"\n" == answer.Output()
			case "part":
				side := len(s[n[0]-1])
				right = got == map[bool]string{true: "Left copy"}[n[1] <= side]+map[bool]string{true: "Right copy"}[n[1] > len(s[n[0]])-side]+
					map[bool]string{true: "Middle block"}[n[1] > side && n[1] <= len(s[n[0]])-side]
			case "shift":
				right = got == strconv.Itoa(n[0]-(len(s[n[1]])-len(s[n[2]])))
			case "pebble":
				cup := strconv.Itoa(n[0])
				for swap := range strings.FieldsSeq(q.Setting.Code) {
					cup = strings.NewReplacer(swap[:1], swap[2:], swap[2:], swap[:1]).Replace(cup)
				}
				right = got == cup
			case "start":
				right = regexp.MustCompile(`(?i)cup ` + got).MatchString(texts.In(chat.English).Plain(answer.Findings[0]))
			case "writer":
				right = strings.Contains(answer.Output(), "\n"+got+" was nasty about "+names[1]+"\n")
			case "target":
				right = strings.Contains(answer.Output(), "\n"+names[3]+" was nasty about "+got+"\n") && strings.Count(answer.Output(), "\n"+names[3]+" was") == 1
			case "place":
				place, _ := strconv.Atoi(got)
				right = strings.Contains(answer.Output(), "\n"+names[2]+" was nasty about "+names[1]+"\n") &&
					strings.Contains(q.Input, "\n"+names[1]+strings.Repeat(" P", place-1)+" N")
			}
			if !right {
				t.Fatalf("%s\n%s is not %s", q.Input, prompt, got)
			}
		}
	})
}
