// Docgen rewrites the parts of the docs that come from the bot itself: the
// conversations, their pictures and the command reference. Run it from the top
// folder with "go run ./internal/docgen".
package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"regexp"
	"strings"

	"moobot/bot"
	"moobot/internal/chat"
	"moobot/internal/chat/layout"
	"moobot/internal/store"
)

func main() {
	files, err := generate(context.Background())
	for path, content := range files {
		if err == nil {
			err = os.WriteFile(path, content, 0o644)
		}
	}
	if err != nil {
		log.Fatal(err)
	}
}

const group = "5\nMina N P P P\nJun P P P N\nSora P P P P\nHana P P N P\nTae P P P P\n0"

var generatedPart = regexp.MustCompile(`(?s)(<!-- generated -->\n).*?(<!-- /generated -->)`)

// generate returns each file as it should be.
func generate(ctx context.Context) (map[string][]byte, error) {
	dir, err := os.MkdirTemp("", "moobot-docs-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	db := store.New(store.Options{Dir: dir})
	defer db.Close()
	b := bot.New(bot.Options{Store: db})

	files := map[string][]byte{}
	for _, call := range []string{"explain message", "explain shell", "explain moo 100"} {
		for _, block := range ask(ctx, b, chat.English, call).Blocks {
			if picture, ok := block.(chat.Picture); ok {
				files["docs/images/"+picture.Name] = picture.PNG
			}
		}
	}
	for path, part := range map[string]string{
		"README.md":        conversation(ctx, b, chat.English),
		"README.ko.md":     conversation(ctx, b, chat.Korean),
		"docs/commands.md": reference(b.Commands()),
	} {
		page, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		files[path] = generatedPart.ReplaceAll(page, []byte("${1}"+strings.ReplaceAll(part, "$", "$$")+"${2}"))
	}
	return files, nil
}

// reader is a member who reads one language.
type reader chat.Lang

func (r reader) Locale(context.Context) string          { return string(r) }
func (reader) Name(context.Context, chat.UserID) string { return "" }
func (reader) IsAdmin(context.Context) (bool, error)    { return false, nil }
func (reader) Home(context.Context) chat.ChannelID      { return "" }
func (reader) Hearing(context.Context) chat.Hearing     { return chat.Hears }
func (reader) Barrier(context.Context) chat.Barrier     { return chat.Barrier{} }

func ask(ctx context.Context, b *bot.Bot, lang chat.Lang, text string) chat.Reply {
	reply, _ := b.Handle(ctx, chat.Request{Origin: chat.Origin{Facts: reader(lang)}, Content: chat.Content{Text: text}})
	return reply
}

func conversation(ctx context.Context, b *bot.Bot, lang chat.Lang) string {
	var turns []string
	for _, text := range []string{"/moo 13", group, "/course"} {
		reply := ask(ctx, b, lang, text)
		turn := "> " + strings.ReplaceAll(text, "\n", "\n  ") + "\n" + layout.PlainText(reply.Blocks)
		if row, ok := reply.Blocks[len(reply.Blocks)-1].(chat.Buttons); ok {
			labels := make([]string, len(row))
			for i, button := range row {
				labels[i] = "[" + button.Label + "]"
			}
			turn += strings.Join(labels, " ") + "\n"
		}
		turns = append(turns, turn)
	}
	return "```text\n" + strings.Join(turns, "\n") + "```\n"
}

func reference(commands []chat.Command) string {
	var table strings.Builder
	table.WriteString("| Command | Also | On Slack | Seen by | Does |\n|---|---|---|---|---|\n")
	for _, command := range commands {
		var others []string
		for i, name := range command.Names {
			if i > 0 {
				others = append(others, "`/"+name.String()+"`")
			}
			others = append(others, "`/"+name[chat.Korean]+"`")
		}
		onSlack, audience := "moobot "+command.Name(), "you"
		if command.Shortcut != "" {
			onSlack = command.Shortcut
		}
		if command.Public {
			audience = "the channel"
		}
		fmt.Fprintf(&table, "| `/%s%s` | %s | `/%s` | %s | %s |\n",
			command.Name(), command.Usage(chat.English), strings.Join(others, " "), onSlack, audience, command.Help[chat.English])
	}
	return table.String()
}
