// Package attachment tells from their names what the files of a message are for.
package attachment

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"moobot/internal/chat"
)

// Extension returns a file's, in lower case and with its dot.
func Extension(file chat.Attachment) string { return strings.ToLower(path.Ext(file.Name)) }

var binaryExtensions = []string{
	".png", ".jpg", ".jpeg", ".gif", ".webp", ".heic", ".pdf", ".zip", ".gz", ".7z",
	".mp3", ".mp4", ".mov", ".ogg", ".doc", ".docx", ".xls", ".xlsx", ".ppt", ".pptx", ".hwp", ".hwpx", ".exe",
}

// Texts returns the files that may hold text.
func Texts(files []chat.Attachment) []chat.Attachment {
	return slices.DeleteFunc(slices.Clone(files), func(file chat.Attachment) bool {
		return slices.Contains(binaryExtensions, Extension(file))
	})
}

// MayBeTest reports whether a file is named as inputs and outputs are.
func MayBeTest(file chat.Attachment) bool {
	return slices.Contains([]string{"", ".txt", ".in", ".csv", ".tsv"}, Extension(file)) || IsOutput(file)
}

var (
	outputName = regexp.MustCompile(`(?i)(^|[^a-z])(out|output|ans|answer)(\d*\.txt)?$`)
	roleInName = regexp.MustCompile(`(?i)(input|output|answer|ans|in|out)(\d*)(\.txt)?$`)
)

// IsOutput reports whether a file is named as an output is.
func IsOutput(file chat.Attachment) bool { return outputName.MatchString(file.Name) }

// InPairs puts shell.out after shell.in, in whichever order they were attached.
func InPairs(files []chat.Attachment) []chat.Attachment {
	return slices.SortedStableFunc(slices.Values(files), func(a, b chat.Attachment) int {
		return strings.Compare(pairKey(a), pairKey(b))
	})
}

func pairKey(file chat.Attachment) string {
	stem := roleInName.ReplaceAllString(file.Name, "$2")
	if !IsOutput(file) {
		return stem
	}
	if !strings.ContainsAny(stem, "0123456789") {
		return "\xff" // with nothing to match it by, it goes with the last input
	}
	return stem + "\x00"
}
