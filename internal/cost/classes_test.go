package cost

import (
	"encoding/binary"
	"strings"
	"testing"

	"moobot/internal/judge/sandbox"
	"moobot/internal/judge/shared"
)

// A class file has at most 65,535 constants.
var classReader = reader{"class", 2000, 300 << 10, admitClass, words, []shape{
	{"many-members", func(_ testing.TB, size int) string { return classFile("f", size) }},
	{"long-name", func(_ testing.TB, size int) string { return classFile(strings.Repeat("f", min(size/2, 60_000)), size) }},
}}

func admitClass(file string) int {
	if shared.For("java").Admits([]sandbox.File{{Data: []byte(file)}}) {
		return 1
	}
	return 0
}

// classFile returns the start of a class file that uses one method of its own many times.
func classFile(name string, size int) string {
	const class, nameAndType, method = "\x07\x00\x01", "\x0c\x00\x01\x00\x01", "\x0a\x00\x02\x00\x03"
	uses := (size - len(name)) / len(method)
	number := func(n int) string { return string(binary.BigEndian.AppendUint16(nil, uint16(n))) }
	constants := "\x01" + number(len(name)) + name + class + nameAndType + strings.Repeat(method, uses)
	return "\xca\xfe\xba\xbe\x00\x00\x00\x3d" + number(4+uses) + constants + number(0) + number(2)
}
