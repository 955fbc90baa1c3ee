package harness

import (
	_ "embed"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"moobot/internal/judge/language"
	"moobot/internal/judge/sandbox"
)

var (
	//go:embed callers/MoobotCall.java
	jvmCaller []byte
	//go:embed callers/Pair.java
	javaPair string
)

// JVMCaller is the same for every function in Java and Kotlin, so it is compiled once, into the kit.
var JVMCaller = sandbox.File{Path: "MoobotCall.java", Data: jvmCaller}

// JVMCallerClasses is a pattern for what it compiles to.
const JVMCallerClasses = "MoobotCall*.class"

var java = dialect{
	declarations: braces{head: callHead, declare: declareTypedFirst}.outline,
	reads:        regexp.MustCompile(`\bSystem\s*\.\s*in\b|\bnew\s+File(Reader|InputStream)?\s*\(`),
	checksTypes:  true,
	wrap:         wrapJava,
}

var kotlin = dialect{
	declarations: braces{head: regexp.MustCompile(`\bfun\s+(?:<[^<>()]*>\s*)?(` + identifier + `)\s*\(`), declare: declareKotlin}.outline,
	reads:        regexp.MustCompile(`\bread(ln|lnOrNull|Line)\s*\(|\bSystem\s*\.\s*[^\w\s]`),
	checksTypes:  true,
	wrap:         wrapKotlin,
}

var resultAfterColon = regexp.MustCompile(`^\s*:([^={]*)`)

func declareKotlin(d *Declaration, before, rest string) bool {
	list, end, closed := parameterList(rest, strings.IndexByte(rest, '('))
	d.addNamedFirst(splitList(list))
	d.optional = 0 // reflection cannot leave an argument out
	d.variadic = !closed
	result := firstGroup(resultAfterColon, rest[end:])
	d.Signature.Result = typeOf(result)
	d.private = privateMod.MatchString(before[strings.LastIndexByte(before, '\n')+1:])
	d.head = list + " " + result
	return true
}

const javaImports = "import java.util.*; import java.util.function.*; import java.util.stream.*; import java.math.*; "

func wrapJava(w *Wrapped, s source) {
	w.insertImports(s, javaImports)
	// Otherwise each run of a shared JVM would link every concatenation anew.
	files := "-XDstringConcat=inline {file}"
	if strings.Contains(s.masked, "Pair<") && !ownNames(s)["Pair"] {
		w.Beside = map[string]string{"Pair.java": packageClause.FindString(s.masked) + javaPair}
		files += " Pair.java"
	}
	w.Language.Build = []string{strings.Replace(w.Language.Build[0], "{file}", files, 1)}
	w.runOnJVM(s, w.declared.class)
}

var (
	// Kotlin has an ArrayDeque of its own, so Java's library is imported by name.
	javaUtility  = regexp.MustCompile(`\b(PriorityQueue|LinkedList|TreeMap|TreeSet|Stack|Queue|Deque|Arrays|Collections|BitSet)\b`)
	javaDequeUse = regexp.MustCompile(`\.(poll|offer|peek|push|pop)(First|Last)?\(`)
)

func wrapKotlin(w *Wrapped, s source) {
	names := javaUtility.FindAllString(s.masked, -1)
	if javaDequeUse.MatchString(s.masked) {
		names = append(names, "ArrayDeque")
	}
	own := ownNames(s)
	slices.Sort(names)
	var imports strings.Builder
	for _, name := range slices.Compact(names) {
		if !own[name] {
			fmt.Fprintf(&imports, "import java.util.%s; ", name)
		}
	}
	if !own["Math"] {
		imports.WriteString("import kotlin.math.*; ")
	}
	w.insertImports(s, imports.String())
	class := w.declared.class
	if class == "" {
		class = "MainKt"
	}
	w.runOnJVM(s, class)
}

var ownName = regexp.MustCompile(`\b(?:class|interface|record|typealias|import)\s+(?:[\w.]+\.)?(\w+)`)

// ownNames are those of the classes that a source declares or imports.
func ownNames(s source) map[string]bool {
	own := map[string]bool{}
	for _, match := range ownName.FindAllStringSubmatch(s.masked, -1) {
		own[match[1]] = true
	}
	return own
}

// packageClause reaches to where imports may stand.
var packageClause = regexp.MustCompile(`^\s*(?:@file:.*\s*)*(?:package\s+([\pL\d_$.]+)(?:\s*;)?\s*)?`)

// insertImports adds no line.
func (w *Wrapped) insertImports(s source, imports string) {
	at := len(packageClause.FindString(s.masked))
	w.inserted = imports
	w.Code = s.code[:at] + imports + s.code[at:]
}

// Tidy takes what was inserted into the source out of a compiler's quotations of it.
func (w Wrapped) Tidy(said string) string {
	before, after, quoted := strings.Cut(said, w.inserted)
	if w.inserted == "" || !quoted {
		return said
	}
	line, rest, _ := strings.Cut(after, "\n")
	return before + line + "\n" + w.Tidy(strings.TrimPrefix(rest, strings.Repeat(" ", len(w.inserted))))
}

func (w *Wrapped) runOnJVM(s source, class string) {
	if name := firstGroup(packageClause, s.masked); name != "" {
		class = name + "." + class
	}
	target := fmt.Sprintf("-Dmoobot.call=%s:%s:%d", class, w.declared.Signature.Name, len(w.Signature.Params))
	l := w.Language
	l.Run = strings.NewReplacer("-cp ", target+" -cp ", " {main}", ":{kit} MoobotCall").Replace(l.Run)
	l.Kit = withForRun(l.Kit, JVMCallerClasses)
}

func withForRun(kit language.Kit, pattern string) language.Kit {
	kit.ForRun = append(slices.Clip(kit.ForRun), pattern)
	return kit
}
