package tree

import (
	"bytes"
	"io"
	"io/fs"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"moobot/internal/charset"
)

// Read returns a file's bytes, unless there are more than a limit.
func (t *Tree) Read(name string, limit int) (string, error) {
	var text strings.Builder
	err := t.copy(name, limit, &text, text.Grow)
	return text.String(), err
}

// Text decodes a file, and returns "" for one that is absent.
func (t *Tree) Text(name string, limit int) (string, error) {
	if !t.Has(name) {
		return "", nil
	}
	text, err := t.Read(name, limit)
	return charset.Decode(text), err
}

// ReadTest converts a test as it comes, since a copy could be 64 MiB.
func (t *Tree) ReadTest(name string) (string, error) {
	var text unixText
	decoded := transform.NewWriter(&text, unicode.BOMOverride(transform.Nop))
	if err := t.copy(name, MaxTest, decoded, text.Grow); err != nil {
		return "", err
	}
	if err := decoded.Close(); err != nil {
		return "", Describe(name, err)
	}
	raw := text.String()
	// Programs here read and print UTF-8, so an answer in CP949 could never be matched.
	plain := charset.Decode(raw)
	if !strings.Contains(plain, "\n") {
		plain = strings.ReplaceAll(plain, "\r", "\n")
	}
	if plain != raw {
		text = unixText{}
		_, _ = text.Write([]byte(plain)) // it never fails
	}
	return text.end(), nil
}

// Size returns 0 for a file that cannot be opened. Reading it says why.
func (t *Tree) Size(name string) int64 {
	file, err := t.open(name)
	if err != nil {
		return 0
	}
	defer file.Close()
	return declaredSize(file)
}

// Start returns as much of a file's first few lines as can be read.
func (t *Tree) Start(name string) string {
	file, err := t.open(name)
	if err != nil {
		return ""
	}
	defer file.Close()
	data, _ := io.ReadAll(io.LimitReader(file, 4<<10))
	return charset.Decode(string(data))
}

// copy goes by the size that a file declares, to refuse it unread or to reserve its room.
func (t *Tree) copy(name string, limit int, to io.Writer, reserve func(size int)) error {
	file, err := t.open(name)
	if err != nil {
		return Describe(name, err)
	}
	defer file.Close()
	size := declaredSize(file)
	if size > int64(limit) {
		return TooLarge(name, limit)
	}
	reserve(int(size) + len("\n"))
	buffer := make([]byte, min(max(size+1, 512), 32<<10))
	copied, err := io.CopyBuffer(to, io.LimitReader(file, int64(limit)+1), buffer)
	if copied > int64(limit) {
		return TooLarge(name, limit)
	}
	return Describe(name, err)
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

// end returns the text with its last line ended.
func (u *unixText) end() string {
	if u.heldCR {
		u.WriteByte('\r')
	}
	if text := u.String(); text != "" && !strings.HasSuffix(text, "\n") {
		u.WriteByte('\n')
	}
	return u.String()
}
