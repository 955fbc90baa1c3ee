//go:build linux && (amd64 || arm64)

package sandbox

import (
	"bytes"
	"encoding/gob"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
)

// piece is part of a file on its way into or out of a box. In one message, a file would
// take several times its size to encode and decode.
type piece struct {
	Path string
	// Size is the whole file's.
	Size int64
	Data []byte
}

const pieceSize = 256 << 10

// sendOrder sends a long input ahead in pieces.
func sendOrder(orders *gob.Encoder, o order) error {
	if input := o.Command.Stdin; len(input) > pieceSize {
		for data := range slices.Chunk(input, pieceSize) {
			if err := orders.Encode(order{Input: &piece{Size: int64(len(input)), Data: data}}); err != nil {
				return err
			}
		}
		o.Command.Stdin = nil
	}
	return orders.Encode(o)
}

func receiveOrder(orders *gob.Decoder) (order, error) {
	var input collector
	for {
		var o order
		if err := orders.Decode(&o); err != nil {
			return o, err
		}
		if o.Input == nil {
			if input.files != nil {
				o.Command.Stdin = input.files[0].Data
			}
			return o, nil
		}
		if err := input.add(*o.Input); err != nil {
			return o, err
		}
	}
}

// sendFile sends a report for each piece, and at least one.
func sendFile(reports *gob.Encoder, path string, size int64, content io.Reader) error {
	buffer := make([]byte, min(size, pieceSize))
	for left := size; ; {
		data := buffer[:min(left, pieceSize)]
		if _, err := io.ReadFull(content, data); err != nil {
			return err
		}
		left -= int64(len(data))
		if err := reports.Encode(report{Piece: &piece{path, size, data}}); err != nil || left == 0 {
			return err
		}
	}
}

func sendCollected(reports *gob.Encoder, files []File) error {
	for _, file := range files {
		if err := sendFile(reports, file.Path, int64(len(file.Data)), bytes.NewReader(file.Data)); err != nil {
			return err
		}
	}
	return nil
}

func sendExported(reports *gob.Encoder, patterns []string) error {
	return eachFile(patterns, func(path string) error {
		file, err := os.Open(path)
		if err != nil {
			return err
		}
		defer file.Close()
		info, err := file.Stat()
		if err != nil {
			return err
		}
		return sendFile(reports, path, info.Size(), file)
	})
}

// collector puts pieces together in memory.
type collector struct {
	files    []File
	reserved int64
}

func (c *collector) add(p piece) error {
	if len(c.files) == 0 || c.files[len(c.files)-1].Path != p.Path {
		if p.Size < 0 || p.Size > largestResult-c.reserved {
			return errors.New("the sandbox's files are too large")
		}
		c.reserved += p.Size
		c.files = append(c.files, File{Path: p.Path, Data: make([]byte, 0, p.Size)})
	}
	last := &c.files[len(c.files)-1]
	last.Data = append(last.Data, p.Data...)
	return nil
}

// Export copies the files that match some patterns from the scratch space of a box that
// builds into an empty, private folder. Unlike [Command.Collect], it holds none in memory.
func (b *Box) Export(patterns []string, dir string) error {
	if len(patterns) == 0 {
		return nil
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close()
	_, err = b.ask(order{Export: patterns}, func(p piece) error { return appendPiece(root, p) })
	return err
}

func appendPiece(root *os.Root, p piece) error {
	if err := root.MkdirAll(filepath.Dir(p.Path), 0o700); err != nil {
		return err
	}
	// A file that all may read can be lent to a box without a copy.
	file, err := root.OpenFile(p.Path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o644)
	if err != nil {
		return err
	}
	_, err = file.Write(p.Data)
	return errors.Join(err, file.Close())
}
