package cli

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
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

// largeInput is the size from which an input is worth not copying.
const largeInput = 1 << 20

func readAll(in io.Reader, limit int64) (string, error) {
	if file, ok := in.(*os.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() && info.Size() > largeInput {
			if info.Size() > limit {
				return "", errTooLong
			}
			if text, mapped := mapFile(file, info.Size()); mapped {
				return text, nil
			}
		}
	}
	var text strings.Builder
	_, err := io.CopyN(&text, in, largeInput)
	if err == nil {
		// Room that is never used costs nothing, but growing would copy the text.
		text.Grow(int(limit))
		if _, err = io.CopyN(&text, in, limit-largeInput+1); err == nil {
			return "", errTooLong
		}
	}
	if errors.Is(err, io.EOF) {
		return text.String(), nil
	}
	return "", err
}
