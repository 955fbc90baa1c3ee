package config

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/joho/godotenv"

	"moobot/internal/charset"
	"moobot/solver"
)

// quotedWindowsPath loses its quotes, in which godotenv would read \n as a line break.
var quotedWindowsPath = regexp.MustCompile(`(?m)^([ \t]*\w+[ \t]*=[ \t]*)"([A-Za-z]:\\[^"\n]*)"`)

// readEnvFile reads a .env file as Notepad saves it. godotenv's own errors are
// never passed on, since they quote the rest of the file, tokens and all.
func readEnvFile(path string) (map[string]string, error) {
	if info, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) || err == nil && info.IsDir() {
		return map[string]string{}, nil // Python projects keep a folder of that name
	}
	data, err := os.ReadFile(filepath.Clean(path))
	if err != nil {
		return nil, &Error{solver.Say("config.unreadable").With("error", err.Error())}
	}
	text := quotedWindowsPath.ReplaceAllString(charset.Tidy(charset.Decode(string(data))), "$1$2")
	lines := strings.Split(text, "\n")
	values := map[string]string{}
	for i, line := range lines {
		parsed, err := godotenv.Unmarshal(line + "\n")
		// A broken line that is not about moobot may be another program's business.
		named := slices.IndexFunc(Names, func(name string) bool { return strings.Contains(line, name) })
		if _, nameless := parsed[""]; (err != nil || nameless) && named >= 0 {
			return values, &Error{solver.Say("config.line").With("file", path).Num("line", i+1).With("name", Names[named])}
		}
		maps.Copy(values, parsed)
	}
	// Only the whole file gives values that refer to other lines.
	if whole, err := godotenv.Unmarshal(text); err == nil {
		return whole, nil
	}
	return values, nil
}
