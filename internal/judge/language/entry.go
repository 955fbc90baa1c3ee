package language

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

func named(file string) func(string) (string, string) {
	return func(string) (string, string) { return file, "" }
}

var moduleSyntax = regexp.MustCompile(`(?m)^\s*import\s.*["']`)

func nodeEntry(source string) (file, main string) {
	if moduleSyntax.MatchString(source) {
		return "main.mjs", ""
	}
	return "main.js", ""
}

// topLevelAwait also matches within a function of one line, which works as a module too.
var topLevelAwait = regexp.MustCompile(`(?m)^(\S.*)?\bawait\b`)

// typeScriptEntry prefers CommonJS, which lets a source mix imports with all else that Node offers.
func typeScriptEntry(source string) (file, main string) {
	if topLevelAwait.MatchString(source) {
		return "main.ts", "main.mjs"
	}
	return "main.ts", "main.js"
}

var (
	kotlinPackage = regexp.MustCompile(`(?m)^[ \t]*package[ \t]+([\pL\d_.]+|[\pL\d_.]*` + "`.*`" + `[\pL\d_.]*)[ \t;]*$`)
	kotlinName    = regexp.MustCompile(`(?m)^[ \t]*@file:[ \t]*JvmName\("([\pL\d_]+)"\)`)
	kotlinOwner   = regexp.MustCompile(`(?m)^(?:object|class)[ \t]+([\pL\d_]+)|@JvmStatic\s+fun\s+main\b`)
)

// kotlinEntry finds the class that has main, which is the file's own unless main is in an object.
func kotlinEntry(source string) (file, main string) {
	main = "MainKt"
	if match := kotlinName.FindStringSubmatch(source); match != nil {
		main = match[1]
	}
	source = javaNoise.ReplaceAllString(source, " ")
	owner := main
	for _, match := range kotlinOwner.FindAllStringSubmatch(source, -1) {
		if match[1] == "" {
			main = owner
			break
		}
		owner = match[1]
	}
	if match := kotlinPackage.FindStringSubmatch(source); match != nil {
		main = strings.ReplaceAll(match[1], "`", "") + "." + main
	}
	return "Main.kt", main
}

var (
	// A comment or a string need not end, or one that does not would be read again from each later one.
	javaNoise   = regexp.MustCompile(`(?s)//[^\n]*|/\*.*?(\*/|$)|""".*?("""|$)|"(\\.|[^"\\\n])*"?|'(\\.|[^'\\\n])*'?`)
	javaPackage = regexp.MustCompile(`\bpackage\s+([\pL\d_$.]+)\s*;`)
	javaToken   = regexp.MustCompile(`[{}]|\bvoid\s+main\s*\(|(\bpublic\s+(?:[a-z]+\s+)*?)?\b(?:class|interface|enum|record)\s+([\pL_$][\pL\d_$]*)`)
)

// javaEntry names the file after the public class, as javac insists, and finds the
// class that has main. The source is left as it is, so errors name the right lines.
func javaEntry(source string) (file, main string) {
	source = javaNoise.ReplaceAllString(source, " ")
	var public, declared string
	var open []string // for each open brace, the class that it began, or ""
	const deepestMain = 32
	for _, token := range javaToken.FindAllStringSubmatch(source, -1) {
		switch {
		case token[0] == "{":
			open, declared = append(open, declared), ""
		case token[0] == "}":
			open = open[:max(len(open)-1, 0)]
		case token[2] != "":
			declared = token[2]
			if token[1] != "" && len(open) == 0 {
				public = cmp.Or(public, declared)
			}
		case len(open) > 0 && len(open) <= deepestMain && !slices.Contains(open, "") && (main == "" || len(open) == 1 && open[0] == cmp.Or(public, "Main")):
			main = strings.Join(open, "$")
		}
	}
	main = cmp.Or(main, public, "Main")
	if match := javaPackage.FindStringSubmatch(source); match != nil {
		main = match[1] + "." + main
	}
	const longestName = 200
	if len(public) > longestName {
		public = ""
	}
	return cmp.Or(public, "Main") + ".java", main
}
