package icpc

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// DOMjudge is domjudge-problem.ini.
type DOMjudge struct {
	Name string
	// TimeLimits are as they are written, for [ParseSeconds]. The one that counts, the last, comes first.
	TimeLimits []string
	// OwnChecker and Interactive are set if it names a program of its own for comparing or for running.
	OwnChecker, Interactive bool
	Flags                   Words
	// Ignored are the keys that are not DOMjudge's, and the lines that are no settings.
	Ignored []string
}

// setting is a key and its value, which may be quoted or be followed by a comment.
var setting = regexp.MustCompile(`^\s*([\w-]+)\s*[=:]\s*(?:"(.*)"|'(.*)'|(.*?))\s*(?:(?:;|\s#\s).*)?$`)

// ParseDOMjudge passes over comments, sections and DOMjudge's keys that are not about judging.
func ParseDOMjudge(text string) (d DOMjudge) {
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		if line == "" || strings.ContainsAny(line[:1], ";#[") {
			continue
		}
		parts := setting.FindStringSubmatch(line)
		if parts == nil {
			d.Ignored = append(d.Ignored, line)
			continue
		}
		value := strings.TrimSpace(parts[2] + parts[3] + parts[4])
		switch strings.ToLower(parts[1]) {
		case "name":
			d.Name = value
		case "timelimit":
			d.TimeLimits = append(d.TimeLimits, value)
		case "special_compare":
			d.OwnChecker = value != "" && value != "compare"
		case "special_run":
			d.Interactive = value != "" && value != "run"
		case "special_compare_args":
			d.Flags = strings.Fields(value)
		case "probid", "externalid", "short-name", "shortname", "label", "color", "points", "allow_submit", "allow_judge",
			"lazy_eval_results", "combined_run_compare":
		default:
			d.Ignored = append(d.Ignored, parts[1])
		}
	}
	slices.Reverse(d.TimeLimits)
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
