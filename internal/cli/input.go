package cli

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"

	"moobot/solver"
)

const maxInputMiB = 256

// readInput reads a file, or for "" and "-" standard input.
func (p *process) readInput(name string) (string, error) {
	in := p.stdin
	if name != "" && name != "-" {
		file, err := os.Open(filepath.Clean(name))
		if errors.Is(err, fs.ErrNotExist) {
			return "", p.fail(exitSetUp, solver.Say("cli.solve.no_file").With("path", name))
		} else if err != nil {
			return "", err
		}
		defer file.Close()
		in = file
	}
	text, err := readAll(in, maxInputMiB<<20)
	if errors.Is(err, errTooLong) {
		return "", p.fail(exitRefused, solver.Say("cli.solve.too_long").Num("limit", maxInputMiB))
	}
	return text, err
}

var errTooLong = errors.New("the input is too long")

// readAll keeps one copy of a file in memory, and for a moment two of a pipe,
// whose size is not known ahead.
func readAll(in io.Reader, limit int64) (string, error) {
	var text strings.Builder
	limited := io.LimitReader(in, limit+1)
	if size := regularSize(in); size > limit {
		return "", errTooLong
	} else if size > 0 {
		text.Grow(int(size))
		_, err := io.Copy(&text, limited)
		return text.String(), err
	}
	var chunks []string
	for total := int64(0); ; text.Reset() {
		const chunk = 1 << 20
		text.Grow(chunk)
		n, err := io.CopyN(&text, limited, chunk)
		chunks, total = append(chunks, text.String()), total+n
		switch {
		case total > limit:
			return "", errTooLong
		case errors.Is(err, io.EOF):
			if len(chunks) > 1 {
				defer debug.FreeOSMemory() // before decoding makes a third copy
			}
			return strings.Join(chunks, ""), nil
		case err != nil:
			return "", err
		}
	}
}

func regularSize(in io.Reader) int64 {
	if file, ok := in.(*os.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			return info.Size()
		}
	}
	return 0
}
