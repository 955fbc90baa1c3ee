package compat

import (
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"moobot/internal/testkit"
)

var (
	// These read the program's help.
	listedCommand = regexp.MustCompile(`(?m)^  ([a-z][a-z-]*(?: [a-z][a-z-]*)*)`)
	usageArgument = regexp.MustCompile(`(\[?)<([a-z-]+)>( \.\.\.)?`)
	usageFlag     = regexp.MustCompile(` (--[a-z-]+)`)
	listedFlag    = regexp.MustCompile(`(?m)^ {2,6}(?:(-\w), )?(--[a-z-]+=?)`)

	settingName = regexp.MustCompile(`(?m)^([A-Z_]+)=`)
)

func TestSettingsKeepTheirNames(t *testing.T) {
	wantKept(t, "settings.txt", settings(t))
}

func settings(t *testing.T) (s surface) {
	example := testkit.ReadFile(t, filepath.Join(testkit.Root(t), ".env.example"))
	for _, match := range settingName.FindAllStringSubmatch(example, -1) {
		s.add(match[1])
	}
	return s
}

func (p program) commands(t *testing.T) (s surface) {
	_, list, _ := strings.Cut(output(t, p.command(t, "--help"), 0), "\nCommands:\n")
	for _, match := range listedCommand.FindAllStringSubmatch(list, -1) {
		args := slices.Concat(strings.Fields(match[1]), []string{"--help"})
		s.addHelp("moobot "+match[1], output(t, p.command(t, args...), 0))
	}
	return s
}

func (s *surface) addHelp(command, help string) {
	s.add(command)
	usage, _, _ := strings.Cut(help, "\n")
	for i, match := range usageArgument.FindAllStringSubmatch(usage, -1) {
		optional, name, repeats := match[1] != "", match[2], match[3] != ""
		s.add(command, "argument", strconv.Itoa(i+1), "is", name)
		if repeats {
			s.add(command, "repeats", name)
		}
		if !optional {
			s.add(command + requires + name)
		}
	}
	// Only a required flag is spelled out in the usage.
	for _, match := range usageFlag.FindAllStringSubmatch(usage, -1) {
		s.add(command + requires + match[1])
	}
	for _, match := range listedFlag.FindAllStringSubmatch(help, -1) {
		short, long := match[1], match[2]
		s.add(command, long)
		if short != "" {
			s.add(command, short)
		}
	}
}

// testChoicesAndDefaults runs the calls that the help does not spell out.
func (p program) testChoicesAndDefaults(t *testing.T) {
	for _, call := range []string{
		"",
		"--as ann",
		"problems",
		"gen moo --size small",
		"gen moo --size large",
		"gen moo --size edge",
		"setup discord",
		"setup slack",
	} {
		output(t, p.command(t, strings.Fields(call)...), 0)
	}
}
