package bot

import (
	"slices"
	"strings"
	"testing"

	"moobot/internal/catalog/folder"
	"moobot/internal/chat"
	"moobot/internal/chat/layout"
	"moobot/internal/testkit"
)

func TestATypedProblemTeachesWithoutASandbox(t *testing.T) {
	t.Parallel()
	library := folder.NewLibrary([]string{testkit.Typed(t).Under("pairs").Write(t, t.TempDir())}, func(string) bool { return false })
	b := withStore(t, Options{Library: library})
	follow := func(reply chat.Reply, label string) chat.Reply {
		offered := buttons(reply)
		at := slices.IndexFunc(offered, func(button chat.Button) bool { return button.Label == label })
		if at < 0 {
			t.Fatalf("there is no button %s among %v", label, offered)
		}
		return click(t, b, bob, offered[at])
	}
	statement := ask(t, b, bob, "problem pairs")
	for _, want := range []string{"long solution(int[] cards, int k)", "2 ≤ k ≤ 2000", "k = 13\n→ 2\n", "4 13\n4 9 2 4"} {
		wantPhrase(t, statement, want)
	}
	wantPhrase(t, follow(follow(statement, "Starter code"), "Kotlin"), "fun solution(cards: IntArray, k: Int): Long")
	wantPhrase(t, ask(t, b, bob, "hint pairs"), "Which card does a card need?")
	wantPhrase(t, ask(t, b, bob, "hint pairs"), "Count the cards")
	editorial := follow(statement, "Editorial")
	wantPhrase(t, editorial, "It takes O(n) time.")
	wantPhrase(t, follow(editorial, "Python"), "seen.get(k - card, 0)")

	korean := from("mina", facts{locale: "ko"})
	wantPhrase(t, ask(t, b, korean, "hint pairs"), "필요한 짝은")
	if text := layout.PlainText(ask(t, b, korean, "problem 같은 합").Blocks); strings.Count(text, "같은 합") != 1 || strings.Contains(text, "Equal") {
		t.Errorf("the Korean statement has not just its own title:\n%s", text)
	}
}

func TestAnAddedZipMayHaveALesson(t *testing.T) {
	t.Parallel()
	b := withStore(t, Options{})
	files := testkit.Files{"1.in": "", "1.out": "1", "lesson.md": "## 힌트 1\n`/forget` is **text**.", "solutions/a.py": "print(1)"}
	await(t, b, boss, "add One", attached("a.zip", files.Zip(t)))
	hint := ask(t, b, bob, "hint one")
	wantPhrase(t, hint, "/forget is text.")
	if slices.ContainsFunc(buttons(hint), func(button chat.Button) bool { return button.Label == "Editorial" }) {
		t.Error("its solution is offered, though it has no editorial")
	}
}

func TestAPageReplacesNoProblemThatHasTests(t *testing.T) {
	t.Parallel()
	b := withStore(t, Options{})
	const page = "\n입출력 예\nn\tresult\n1\t2\n"
	archive := attached("a.zip", testkit.Files{"1.in": "", "1.out": "1"}.Zip(t))
	solution := attached("s.py", []byte("def solution(n):\n    return n + 1\n"))
	await(t, b, boss, "add One", archive)
	wantPhrase(t, await(t, b, boss, "add One"+page), "now has that statement")
	wantPhrase(t, await(t, b, boss, "add One"+page, solution), "has tests of its own")
	wantPhrase(t, await(t, b, boss, "add Two", archive, solution), "Put it in the zip")
	wantPhrase(t, await(t, b, boss, "add Two"+page, attached("s.py", []byte("print(input())"))), "has no function")
	wantPhrase(t, await(t, b, boss, "add Two"+page+"```py\ndef solution(n):\n    return 2\n```", solution), "two solutions")
	wantPhrase(t, await(t, b, boss, "/add Two\nAdd one."), "paste its page")
	wantPhrase(t, await(t, b, bob, "problem two"), "I do not know")
}
