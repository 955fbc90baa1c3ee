// Package language says how each programming language is recognised, built and
// run. A language is one row of the table in table.go.
package language

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"time"

	"moobot/solver"
)

// Language is one row.
//
// Its commands are split at spaces. The first word is one of the Tools, or a whole
// path, and these stand for values: {file} is the source file, {main} the class or
// file to run, {memory} the limit in MiB, {stack} a sixteenth of it, {program} the
// folder with what was built, {kit} the folder with the kit, and {library} the Library.
type Language struct {
	// ID is what stored records use, and also the tag for a code block.
	ID, Name string
	// Tags are the other tags and file extensions that name it.
	Tags []string
	// Signs each count towards a source being in this language.
	Signs []*regexp.Regexp
	// Else is the language to try when a source does not compile as this one, or this one is not installed.
	Else string
	// Extends is the language whose signs this one has too.
	Extends string
	// Implements is the language of which this is only another runtime.
	Implements string
	// Comment starts a comment, if it does not have C's. Indents is set if indentation has a meaning.
	Comment string
	Indents bool

	// Tools are the programs that it needs. The first is the main one.
	Tools []string
	// Home, if set, are the main tool's arguments that print its installation folder.
	// That sees through a version manager's stand-in.
	Home []string
	// Shows are patterns for what else the tools read. {home} is their folder.
	Shows []string
	Env   []string
	// Library, if set, is a second installation, which the tools load.
	Library Library

	// Entry names the source file, and the class or file to run if that is another.
	Entry func(source string) (file, main string)
	Build []string
	// Retry, if set, is another way to build what Build cannot.
	Retry string
	// Keeps are patterns for the files that Run needs.
	Keeps []string
	Run   string

	// Kit is made once for each installation, to speed up every later program.
	Kit Kit
	// Echo is a program that prints the number that it reads, for the self-test.
	Echo string

	Allowance Allowance
	// Overhead is the memory, in MiB, that a runtime with its own heap limit may
	// hold beyond it, as garbage and as its own code.
	Overhead int64
	// Stack is the size, in MiB, that such a runtime needs its first thread's stack to have.
	Stack int64
	// OutOfMemory matches what the runtime says when memory is refused.
	OutOfMemory *regexp.Regexp
}

// Library is a folder that is found by way of a launcher, which itself is never run.
type Library struct {
	Launcher string
	// Marks are where a file of the folder's may be, from the folder above the launcher's.
	Marks []string
}

// Kit is files that are the same for every program, such as a precompiled header.
type Kit struct {
	// Seed is a source file that the commands may read, under the name SeedName.
	SeedName, Seed string
	// Make are shell commands, which run in the kit's folder.
	Make []string
	// ForBuild and ForRun are patterns for the files that each needs.
	ForBuild, ForRun []string
	// When, if set, matches the sources whose build the kit helps.
	When *regexp.Regexp
}

// Allowance stretches a problem's limits for a slower language.
type Allowance struct {
	Times, Memories int64
	// ExtraTime is in seconds, and ExtraMemory in MiB.
	ExtraTime, ExtraMemory int64
}

// Apply returns the stretched limits.
func (a Allowance) Apply(limits solver.Limits) solver.Limits {
	return solver.Limits{
		Time:   limits.Time*time.Duration(max(a.Times, 1)) + time.Duration(a.ExtraTime)*time.Second,
		Memory: limits.Memory*max(a.Memories, 1) + a.ExtraMemory<<20,
	}
}

// Find returns the judged language that a tag or a file extension names, or nil.
func Find(tag string) *Language { return find(judgedByTag, tag) }

// FindAny is like [Find], and also knows the languages that are not judged.
func FindAny(tag string) *Language { return cmp.Or(Find(tag), find(unjudgedByTag, tag)) }

var (
	judgedByTag   = byTag(All)
	unjudgedByTag = byTag(Unjudged)
)

func byTag(languages []*Language) map[string]*Language {
	index := map[string]*Language{}
	for _, l := range languages {
		index[l.ID] = l
		for _, tag := range l.Tags {
			index[tag] = l
		}
	}
	return index
}

func find(index map[string]*Language, tag string) *Language {
	tag = strings.ToLower(tag)
	// A judge's names carry a version: cpp17, python3, java11.
	return cmp.Or(index[tag], index[strings.TrimRight(tag, "0123456789.")])
}

// Judged reports whether the language is one of [All].
func (l *Language) Judged() bool { return slices.Contains(All, l) }

// Extension is that of its source files.
func (l *Language) Extension() string { return cmp.Or(l.Implements, l.ID) }

// IsServedBy reports whether one of some languages is this one, or can take its place.
func (l *Language) IsServedBy(installed []*Language) bool {
	return slices.Contains(installed, l) || slices.Contains(installed, Find(l.Else))
}

// isDistinctive reports whether a language's signs occur in none of the commonest ones.
func (l *Language) isDistinctive() bool { return l.Extends != "" || !l.Judged() }

// Names lists languages, for a message.
func Names(languages []*Language) string {
	names := make([]string, len(languages))
	for i, l := range languages {
		names[i] = l.Name
	}
	return strings.Join(names, ", ")
}
