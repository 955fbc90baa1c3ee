package folder

import (
	"bytes"
	"io"
	"io/fs"
	"strings"
)

// A test can be 64 MiB, so reading one allocates its size once, and no more.

func (t *tree) read(name string, limit int) (string, error) {
	var text strings.Builder
	err := t.copy(name, limit, &text)
	return text.String(), err
}

// growingWriter is a buffer that can be told how much will come.
type growingWriter interface {
	io.Writer
	Grow(size int)
}

// copy refuses a file by the size that it declares, before reading any of it.
func (t *tree) copy(name string, limit int, to growingWriter) error {
	file, err := t.open(name)
	if err != nil {
		return describe(name, err)
	}
	defer file.Close()
	size := declaredSize(file)
	if size > int64(limit) {
		return tooLarge(name, limit)
	}
	to.Grow(int(size) + len("\n"))
	buffer := make([]byte, min(max(size+1, 512), 32<<10))
	copied, err := io.CopyBuffer(to, io.LimitReader(file, int64(limit)+1), buffer)
	if copied > int64(limit) {
		return tooLarge(name, limit)
	}
	return describe(name, err)
}

// declaredSize returns 0 if a file does not say.
func declaredSize(file io.Reader) int64 {
	if stater, ok := file.(fs.File); ok {
		if info, err := stater.Stat(); err == nil {
			return info.Size()
		}
	}
	return 0
}

// unixText collects a text, with LF in place of CRLF.
type unixText struct {
	strings.Builder
	// heldCR is set if the last byte was a CR, which the next one may cancel.
	heldCR bool
}

func (u *unixText) Write(data []byte) (int, error) {
	for rest := data; len(rest) > 0; {
		if u.heldCR && rest[0] != '\n' {
			u.WriteByte('\r')
		}
		var line []byte
		line, rest, u.heldCR = bytes.Cut(rest, []byte{'\r'})
		u.Builder.Write(line)
	}
	return len(data), nil
}

// end returns the text without a byte order mark, and with its last line ended.
func (u *unixText) end() string {
	if u.heldCR {
		u.WriteByte('\r')
	}
	if text := strings.TrimPrefix(u.String(), "\ufeff"); text != "" && !strings.HasSuffix(text, "\n") {
		u.WriteByte('\n')
	}
	return strings.TrimPrefix(u.String(), "\ufeff")
}
