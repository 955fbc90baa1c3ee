package bot

import (
	"context"
	"maps"
	"strconv"
	"testing"

	"moobot/internal/catalog/folder"
	"moobot/internal/chat"
	"moobot/internal/judge"
	"moobot/internal/judge/language"
	"moobot/internal/store"
	"moobot/internal/study"
	"moobot/internal/testkit"
)

// withFolders is a bot whose operator has the examples, and a few problems with numbers.
func withFolders(t *testing.T) *Bot {
	files, stretch := testkit.Example(t, "vowels").Under("vowels"), testkit.Example(t, "stretch")
	maps.Copy(files, stretch.Under("stretch"))
	delete(stretch, "description.md")
	for _, id := range []string{"boj/3", "boj/5904", "boj/7", "koi/7"} {
		maps.Copy(files, stretch.Under(id))
	}
	files["torn.zip"] = "PK"
	library := folder.NewLibrary([]string{files.Write(t, t.TempDir())}, func(string) bool { return false })
	return withStore(t, Options{Library: library, Judge: judge.New(testkit.JudgeCache(t)), Slots: 1})
}

func attached(name string, data []byte) chat.Attachment {
	return chat.Attachment{Name: name, Size: len(data), Read: func(context.Context, int) ([]byte, error) { return data, nil }}
}

// await asks as the terminal does, which waits for the judge.
func await(t testing.TB, b *Bot, origin chat.Origin, text string, files ...chat.Attachment) chat.Reply {
	reply, _ := b.Handle(t.Context(), chat.Request{Origin: origin, Patient: true, Content: chat.Content{Text: text, Attachments: files}})
	return reply
}

func needSandbox(t *testing.T, b *Bot) {
	testkit.Need(t, "Python in the sandbox", b.queue.Judge.Prepare(t.Context(), language.Find("py")))
}

func TestNamingAProblemFromAFolder(t *testing.T) {
	b := withFolders(t)
	await(t, b, boss, "settings time-zone Seoul")
	for text, want := range map[string]string{
		"problem stretch":               "A cow walks past N fields",
		"problem best stre":             "5 of 5 problems",
		"problem 5904":                  "use the whole id: boj/5904",
		"problem torn":                  "It is not a zip file",
		"gen 7":                         "boj/7, koi/7",
		"explain stretch":               "needs a built-in problem",
		"quiz stretch":                  "needs a built-in problem",
		"gen vowels":                    "has no generator",
		"solve vowels moo":              "has no reference solution",
		"solve 3\n1 2 1\n3 2 1\n1 3 1":  "Shell Game",
		"assign boj/3 stretch tomorrow": "There is no statement for Best Stretch (boj/3).",
	} {
		wantPhrase(t, await(t, b, boss, text), want)
	}
	if offered := buttons(await(t, b, boss, "submit")); offered[len(offered)-1].Label != "Best Stretch (stretch)" {
		t.Errorf("/submit offers %v", offered)
	}
}

func TestAFoldersProgramsServeEveryCommand(t *testing.T) {
	testkit.Slow(t)
	t.Parallel()
	b, example := withFolders(t), testkit.Example(t, "stretch")
	needSandbox(t, b)
	fenced := func(tag, name string) string { return "\n```" + tag + "\n" + example[name] + "```" }
	wrong, right, generator := fenced("py", "rejected.py"), fenced("c", "correct.c"), fenced("c", "generator.c")
	for text, want := range map[string]string{
		"solve stretch 3\n9 -2 30":           "37",
		"solve 3 3\n9 -2 30":                 "37",
		"solve stretch 3\n1 2":               "That input is not valid",
		"check stretch 1\n-4\nanswer: 0":     "Not right",
		"check stretch 1\n-4\nanswer: -4":    "Right.",
		"gen stretch small 2":                "gen stretch small 2",
		"submit stretch" + wrong:             "the smallest found:\n1\n-1",
		"stress" + wrong + right + generator: "Wrong answer",
		"stress" + right + right + generator: "Different inputs tried: 500",
		"stress" + wrong + generator + right: "not tested, because of a fault in the correct program or the generator",
	} {
		wantPhrase(t, await(t, b, boss, text), want)
	}
}

func TestAnAddedProblemBelongsToItsSpace(t *testing.T) {
	t.Parallel()
	b, stranger := withFolders(t), person("boss", "x:2", "one")
	needSandbox(t, b)
	tests := func(answer string) chat.Attachment {
		return attached("tests.zip", testkit.Files{"1.in": "", "1.out": answer}.Zip(t))
	}
	const submit = "submit shell sort ```py\nprint(1)\n```"
	wantPhrase(t, await(t, b, bob, "add Shell Sort", tests("1")), "organiser")
	wantPhrase(t, await(t, b, boss, "add Moo", tests("1")), "is a built-in problem")
	wantPhrase(t, await(t, b, boss, "add Shell Sort\nPrint @everyone's **one**.", tests("1")), "Added Shell Sort")
	wantPhrase(t, await(t, b, bob, submit), "Accepted (AC): Shell Sort")
	wantPhrase(t, await(t, b, stranger, "problem shell-sort"), "I do not know")

	wantPhrase(t, await(t, b, boss, "add Shell Sort", attached("tests.zip", []byte("torn"))), "not a zip")
	wantPhrase(t, await(t, b, boss, "add Shell Sort", tests("2")), "Replaced")
	wantPhrase(t, await(t, b, bob, submit), "Wrong answer")
	wantPhrase(t, await(t, b, bob, "problem Shell Sort"), "Print @everyone's one.")

	wantPhrase(t, await(t, b, boss, "add 3\nA statement of our own."), "now has that statement")
	wantPhrase(t, await(t, b, bob, "problem boj/3"), "A statement of our own.")
	wantPhrase(t, await(t, b, stranger, "problem boj/3"), "no statement here")

	for i := range store.MaxUploads - 1 {
		wantPhrase(t, await(t, b, boss, "add p"+strconv.Itoa(i), tests("1")), "Added")
	}
	wantPhrase(t, await(t, b, boss, "add One more", tests("1")), "can add up to 100 problems")
	wantPhrase(t, click(t, b, boss, buttons(await(t, b, boss, "add remove Shell Sort"))[0]), "Removed")
	wantPhrase(t, await(t, b, boss, "add One more", tests("1")), "Added")
}

func TestAddingSaysWhatAnOrganiserCannotSee(t *testing.T) {
	t.Parallel()
	b := withFolders(t)
	needSandbox(t, b)
	add := func(title string, files testkit.Files) chat.Reply {
		return await(t, b, boss, "add "+title, attached("tests.zip", files.Zip(t)))
	}
	pair, broken := testkit.Files{"1.in": "", "1.out": ""}, testkit.Example(t, "stretch")
	wantPhrase(t, add("A-B", pair), "as a-b.")
	wantPhrase(t, add("A/B", pair), "as a-b-2.")
	wantPhrase(t, add("1B", pair), "as p1b.")
	wantPhrase(t, add("3", pair), "use the whole id: boj/3")
	wantPhrase(t, add("Odd", testkit.Files{"1.in": "", "1.out": "", "2.in": ""}), "2.in: It has no .out")
	wantPhrase(t, add("Contest", testkit.Files{"A/1.in": "", "A/1.out": "", "B/1.in": "", "B/1.out": ""}), "several folders (A, B)")

	broken["validator.cpp"] = "oops"
	trial, _ := b.Handle(t.Context(), chat.Request{Origin: boss, Patient: true, Action: buttons(add("Broken one", broken))[1].Action})
	wantPhrase(t, trial, "Faults: 1.\nvalidator.cpp: It does not compile")

	await(t, b, boss, "settings time-zone Seoul")
	wantPhrase(t, await(t, b, boss, "assign broken one, A/B, torn tomorrow"), "problem a-b-2\n1c torn")
	wantPhrase(t, await(t, b, boss, "add remove A/B"), "is in an open assignment")
}

func TestADirectMessageSeesTheProblemsOfTheGroupThatItCountsFor(t *testing.T) {
	b, alone := withFolders(t), person("bob", chat.PersonalSpace("x", "bob"), "direct")
	for _, space := range []chat.SpaceID{"x:1", "x:2"} {
		await(t, b, person("boss", space, "one"), "add Sum\nFrom "+string(space), attached("a.zip", testkit.Files{"1.in": "", "1.out": ""}.Zip(t)))
		await(t, b, person("boss", space, "one"), "members add <@bob>")
	}
	testkit.Must(t, b.queue.Store.ChooseGroup(t.Context(), alone.Space, alone.User, study.Group{Space: "x:2", Channel: "one"}))
	wantPhrase(t, await(t, b, alone, "problem sum"), "From x:2")
}
