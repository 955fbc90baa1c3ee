//go:build linux && (amd64 || arm64)

package sandbox

import (
	"encoding/gob"
	"errors"
	"io"
	"os"
	"path/filepath"
)

// pieceSize is how much of a file crosses the wall at once.
const pieceSize = 256 << 10

// Export copies the files that match some patterns from the scratch space of a box that
// builds into an empty, private folder. Unlike [Command.Collect], which needs several
// times their size in memory, it holds a small piece at a time.
func (b *Box) Export(patterns []string, dir string) error {
	if len(patterns) == 0 {
		return nil
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close()
	b.unread.N = largestResult
	sendErr := b.orders.Encode(Command{Export: patterns})
	for {
		result, err := b.receive(sendErr)
		if err != nil || len(result.Files) == 0 {
			return err
		}
		if err := appendPiece(root, result.Files[0]); err != nil {
			return err
		}
	}
}

func appendPiece(root *os.Root, piece File) error {
	if err := root.MkdirAll(filepath.Dir(piece.Path), 0o700); err != nil {
		return err
	}
	// A file that all may read can be lent to a box without a copy.
	file, err := root.OpenFile(piece.Path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o644)
	if err != nil {
		return err
	}
	_, err = file.Write(piece.Data)
	return errors.Join(err, file.Close())
}

// sendFiles is the supervisor's side. It sends a report for each piece, and at least one for each file.
func sendFiles(reports *gob.Encoder, patterns []string) error {
	buffer := make([]byte, pieceSize)
	return eachFile(patterns, func(path string) error {
		file, err := os.Open(path)
		if err != nil {
			return err
		}
		defer file.Close()
		for size := pieceSize; size == pieceSize; {
			size, err = io.ReadFull(file, buffer)
			if err != nil && !errors.Is(err, io.EOF) && !errors.Is(err, io.ErrUnexpectedEOF) {
				return err
			}
			if err := reports.Encode(report{Result: Result{Files: []File{{Path: path, Data: buffer[:size]}}}}); err != nil {
				return err
			}
		}
		return nil
	})
}
