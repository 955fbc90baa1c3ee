package terminal

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"
	"iter"
	"os"
	"strings"

	"golang.org/x/term"
)

const firstPrompt, nextPrompt = "> ", "  "

// screen is a terminal with a person at it: lines can be edited and recalled,
// and a paste is one message however many lines it has.
type screen struct {
	*term.Terminal
	keys    *keyboard
	styled  bool
	resize  func()
	restore func()
}

func openScreen(in io.Reader, out io.Writer) (*screen, bool) {
	inFile, _ := in.(*os.File)
	outFile, _ := out.(*os.File)
	if inFile == nil || outFile == nil || !term.IsTerminal(int(outFile.Fd())) {
		return nil, false
	}
	before, err := term.MakeRaw(int(inFile.Fd()))
	if err != nil {
		return nil, false
	}
	s := &screen{keys: &keyboard{in: bufio.NewReaderSize(in, 1<<16)}, styled: os.Getenv("NO_COLOR") == ""}
	s.Terminal = term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{s.keys, out}, firstPrompt)
	s.restore = func() { _ = term.Restore(int(inFile.Fd()), before) } // fails only if the terminal is gone
	s.resize = func() {
		if width, height, err := term.GetSize(int(outFile.Fd())); err == nil && width > 0 {
			_ = s.SetSize(width, height) // a failed write shows again at the next line
		}
	}
	s.SetBracketedPasteMode(true)
	return s, true
}

func (s *screen) close() {
	s.SetBracketedPasteMode(false)
	s.restore()
}

func (s *screen) messages(ctx context.Context, wantsLines func() bool) iter.Seq2[string, error] {
	type typed struct {
		text string
		err  error
	}
	return func(yield func(string, error) bool) {
		for {
			// A read cannot be interrupted, so it is left behind when ctx ends.
			next, manyLines := make(chan typed, 1), wantsLines()
			go func() {
				text, err := s.readMessage(manyLines)
				next <- typed{text, err}
			}()
			select {
			case <-ctx.Done():
				return
			case message := <-next:
				if errors.Is(message.err, io.EOF) || isFarewell(message.text) {
					_, _ = s.Write([]byte("\n"))
					return
				}
				if (message.err != nil || message.text != "") && !yield(message.text, message.err) {
					return
				}
			}
		}
	}
}

func isFarewell(text string) bool {
	word := strings.TrimPrefix(text, "/")
	return word == "exit" || word == "quit"
}

// readMessage reads a line, and goes on while a paste or a code block does. With
// manyLines, what is typed by hand goes on until an empty line.
func (s *screen) readMessage(manyLines bool) (string, error) {
	s.resize()
	s.SetPrompt(firstPrompt)
	var text strings.Builder
	for fenced := false; ; s.SetPrompt(nextPrompt) {
		line, err := s.ReadLine()
		if err != nil && !errors.Is(err, term.ErrPasteIndicator) {
			return "", err
		}
		text.WriteString(line + "\n")
		fenced = fenced != opensFence(line)
		manyLines = manyLines && !s.keys.pasting() && line != "" && !strings.HasPrefix(line, "/")
		if !fenced && !manyLines && !s.keys.pasting() {
			return strings.TrimSpace(text.String()), nil
		}
	}
}

// keyboard hands over input a line at a time, and so knows when a line's end is
// in the middle of a paste.
type keyboard struct {
	in        *bufio.Reader
	bracketed bool
	recent    []byte
}

func (k *keyboard) Read(p []byte) (n int, err error) {
	const pasteStart, pasteEnd = "\x1b[200~", "\x1b[201~"
	for n < len(p) && (n == 0 || k.in.Buffered() > 0) {
		if p[n], err = k.in.ReadByte(); err != nil {
			return n, err
		}
		k.recent = append(k.recent[max(len(k.recent)-len(pasteStart), 0):], p[n])
		k.bracketed = bytes.HasSuffix(k.recent, []byte(pasteStart)) || k.bracketed && !bytes.HasSuffix(k.recent, []byte(pasteEnd))
		switch {
		case bytes.HasSuffix(k.recent, []byte("\r\n")):
			continue
		case p[n] == '\r', p[n] == '\n':
			p[n] = '\r'
			return n + 1, nil
		case p[n] == '\t':
			p[n] = ' ' // the editor would drop it and join two cells
		}
		n++
	}
	return n, nil
}

// pasting goes by the terminal's brackets, or without them by more having
// arrived than anyone could type.
func (k *keyboard) pasting() bool { return k.bracketed || k.in.Buffered() > 1 }
