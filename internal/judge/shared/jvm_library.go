package shared

import (
	"regexp"
	"slices"
	"strings"

	"moobot/internal/judge/sandbox"
)

// plainClasses keep no state that outlasts a run, start no threads and open no files,
// but for their unusualMembers.
var plainClasses = oneOf(
	`\[.*`, // an array's clone
	`java/lang/(Object|String|StringBuilder|StringBuffer|CharSequence|Character|Boolean|Byte|Short|Integer|Long|Float|Double|Number)`,
	`java/lang/(Math|StrictMath|Comparable|Iterable|Enum|Record|Runnable|AutoCloseable|Appendable|Throwable|AssertionError|NoSuchFieldError)`,
	`java/(lang|io|util)/\w*Exception`,
	`java/lang/(invoke/LambdaMetafactory|invoke/StringConcatFactory|runtime/ObjectMethods|runtime/SwitchBootstraps)`,
	`java/io/(Buffered|ByteArray)?(Input|Output)Stream`,
	`java/io/(Buffered|String|CharArray)?(Reader|Writer)`,
	`java/io/(InputStreamReader|OutputStreamWriter|DataInputStream|DataOutputStream|PrintStream|PrintWriter|StreamTokenizer|Closeable)`,
	`java/math/\w+`,
	`java/nio/charset/(Charset|StandardCharsets)`,
	`java/text/(Decimal|Number)Format`,
	`java/util/(Abstract|Array|Linked|Hash|LinkedHash|Tree|Sorted|Navigable|Enum|Priority|Bit)?(Collection|List|Map|Set|Queue|Deque)(\$\w*Entry)?`,
	`java/util/(Arrays|Collections|Objects|Comparator|Iterator|ListIterator|PrimitiveIterator\$\w+|Enumeration|Stack|Vector|Hashtable)`,
	`java/util/(Scanner|StringTokenizer|StringJoiner|Random|SplittableRandom|Optional\w*|\w+SummaryStatistics)`,
	`java/util/(function|regex)/\w+`,
	`java/util/stream/(Collectors|(Base|Int|Long|Double)?Stream(\$Builder)?)`,
	`java/util/concurrent/atomic/Atomic(Boolean|Integer|Long|Reference)`,
	// Of Kotlin's library, these leave out the console, which keeps what it has read ahead.
	`kotlin/(Pair|Triple|TuplesKt|Unit|\w*Exception)`,
	`kotlin/(collections|comparisons|enums|math|ranges|sequences|text|jvm/functions)/[\w$]+`,
	`kotlin/jvm/internal/(Intrinsics|Lambda|Ref\$\w+|TypeIntrinsics|ArrayIteratorKt|\w+CompanionObject)`,
)

// plainMembers are the harmless ones of other classes. An exit ends the batch.
var plainMembers = oneOf(
	`java/lang/System\.(in|out|err|exit|arraycopy|lineSeparator|currentTimeMillis|nanoTime)`,
	`java/lang/Class\.desiredAssertionStatus`,
)

// unusualMembers go by name alone, since a program's own class may inherit them.
var unusualMembers = oneOf(`intern`, `parallel\w*`, `getStackTrace`)

func oneOf(patterns ...string) *regexp.Regexp {
	return regexp.MustCompile("^(" + strings.Join(patterns, "|") + ")$")
}

// longestName keeps the check linear: many members can share one long name.
const longestName = 200

// usesOnlyPlainLibrary reports whether a program's state is all in its own classes, which
// the driver loads anew for each run. To extend a class, it must use its constructor.
func usesOnlyPlainLibrary(program []sandbox.File) bool {
	own := map[string]bool{}
	var uses []member
	for _, file := range program {
		name, used, err := readClass(file.Data)
		if err != nil {
			return false
		}
		own[name] = true
		uses = append(uses, used...)
	}
	return !slices.ContainsFunc(uses, func(m member) bool {
		return len(m.class)+len(m.name) > longestName || m.isUnusual() || !own[m.class] && !m.isPlain()
	})
}

func (m member) isPlain() bool {
	return plainClasses.MatchString(m.class) || plainMembers.MatchString(m.class+"."+m.name)
}

func (m member) isUnusual() bool {
	if m.name == "<init>" && strings.HasPrefix(m.class, "java/io/Print") {
		return strings.HasPrefix(m.descriptor, "(Ljava/lang/String;") // a file's path
	}
	return unusualMembers.MatchString(m.name)
}
