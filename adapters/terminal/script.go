package terminal

import (
	"bufio"
	"context"
	"errors"
	"io"
	"iter"
	"slices"
	"strings"
	"time"

	"moobot/internal/charset"
	"moobot/internal/chat"
)

// lull is the silence after which a pipe has said all it has for now. A program
// that writes a line and waits for the reply would otherwise wait for ever.
const lull = 100 * time.Millisecond

// scriptMessages yields the messages of a file or a pipe.
func scriptMessages(ctx context.Context, in io.Reader, commands []chat.Command) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		lines := make(chan string)
		var readErr error
		go func() {
			defer close(lines)
			readErr = sendLines(ctx, in, lines)
		}()
		for more := true; more; {
			var burst string
			burst, more = nextBurst(ctx, lines)
			if ctx.Err() != nil {
				return
			}
			for _, message := range split(charset.Decode(burst), commands) {
				if !yield(message, nil) {
					return
				}
			}
		}
		if readErr != nil {
			yield("", readErr)
		}
	}
}

func sendLines(ctx context.Context, in io.Reader, lines chan<- string) error {
	reader := bufio.NewReader(in)
	for {
		line, err := reader.ReadString('\n')
		select {
		case lines <- line:
		case <-ctx.Done():
			return nil
		}
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
	}
}

// nextBurst returns what arrives until a lull outside any code block.
func nextBurst(ctx context.Context, lines <-chan string) (burst string, more bool) {
	var text strings.Builder
	var quiet <-chan time.Time
	for fenced := false; ; {
		select {
		case line, open := <-lines:
			if !open {
				return text.String(), false
			}
			text.WriteString(line)
			quiet, fenced = nil, fenced != opensFence(line)
			if !fenced {
				quiet = time.After(lull)
			}
		case <-quiet:
			return text.String(), true
		case <-ctx.Done():
			return "", false
		}
	}
}

func opensFence(text string) bool { return strings.Count(text, "```")%2 == 1 }

// split cuts a script into messages. Outside a code block, a message ends at a
// blank line, a command or a button's number.
func split(script string, commands []chat.Command) []string {
	var messages, current []string
	flush := func() {
		messages, current = append(messages, separate(current)...), nil
	}
	isCommand := func(line string) bool {
		_, known := commandOf(line, commands)
		return strings.HasPrefix(line, "/") || known && (len(current) == 0 || isOneLineCommand(current, commands))
	}
	lines := strings.Split(strings.ReplaceAll(script, "\r\n", "\n"), "\n")
	fenced, doubleSpaced := false, false
	for i, line := range lines {
		_, isPress := buttonNumber(line)
		switch blank := strings.TrimSpace(line) == ""; {
		case fenced:
		case blank:
			// A count and then a row: some editors put a blank line after every line.
			if len(current) == 1 && isLoneNumber(current[0]) && i+1 < len(lines) && len(strings.Fields(lines[i+1])) >= 3 {
				doubleSpaced = i+2 < len(lines) && strings.TrimSpace(lines[i+2]) == ""
			}
			if !doubleSpaced {
				flush()
				continue
			}
		case isPress || isCommand(line):
			flush()
			doubleSpaced = false
		}
		current, fenced = append(current, line), fenced != opensFence(line)
		if isPress && !fenced {
			flush()
		}
	}
	flush()
	return messages
}

func isOneLineCommand(lines []string, commands []chat.Command) bool {
	_, known := commandOf(lines[0], commands)
	return known && areLoneNumbers(lines[1:])
}

// separate joins lines into one message, unless all after the first are lone
// numbers: those are button presses or Moo positions, each a message of its own.
func separate(lines []string) []string {
	if len(lines) == 0 || areLoneNumbers(lines[1:]) {
		return lines
	}
	return []string{strings.Join(lines, "\n")}
}

func areLoneNumbers(lines []string) bool {
	return !slices.ContainsFunc(lines, func(line string) bool { return !isLoneNumber(line) })
}

func isLoneNumber(line string) bool {
	line = strings.TrimSpace(line)
	return line != "" && strings.Trim(line, "0123456789") == ""
}
