package icpc

import (
	"regexp"
	"strconv"
	"strings"
)

// DOMjudge is domjudge-problem.ini.
type DOMjudge struct {
	Name string
	// TimeLimit is as it is written, for [ParseSeconds].
	TimeLimit string
	// OwnChecker and Interactive are set if it names a program of its own for comparing or for running.
	OwnChecker, Interactive bool
	Flags                   Words
}

// setting is a key and its value, which may be quoted or be followed by a comment.
var setting = regexp.MustCompile(`^\s*([\w-]+)\s*[=:]\s*(?:"(.*)"|'(.*)'|(.*?))\s*(?:(?:;|\s#\s).*)?$`)

// ParseDOMjudge passes over the keys that are not about judging.
func ParseDOMjudge(text string) (d DOMjudge) {
	for line := range strings.Lines(text) {
		parts := setting.FindStringSubmatch(strings.TrimSpace(line))
		if parts == nil {
			continue
		}
		value := strings.TrimSpace(parts[2] + parts[3] + parts[4])
		switch strings.ToLower(parts[1]) {
		case "name":
			d.Name = value
		case "timelimit":
			d.TimeLimit = value
		case "special_compare":
			d.OwnChecker = value != "" && value != "compare"
		case "special_run":
			d.Interactive = value != "" && value != "run"
		case "special_compare_args":
			d.Flags = strings.Fields(value)
		}
	}
	return d
}

var duration = regexp.MustCompile(`(?i)^\s*(\d+\.?\d*|\.\d+)\s*(ms|s|secs?|seconds?|초)?\s*(#.*\s*)?$`)

// ParseSeconds reads a time limit, and reports whether the text is one.
func ParseSeconds(text string) (float64, bool) {
	parts := duration.FindStringSubmatch(text)
	if parts == nil {
		return 0, false
	}
	seconds, err := strconv.ParseFloat(parts[1], 64)
	if strings.EqualFold(parts[2], "ms") {
		seconds /= 1000
	}
	return seconds, err == nil && seconds > 0
}
