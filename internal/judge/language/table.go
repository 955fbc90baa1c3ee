package language

import (
	"regexp"

	"moobot/internal/judge/typescript"
)

// javaHeap must be the same when an archive is made and when it is used. G1 starts
// fastest from an archive, and unlike the serial collector lets one array fill the heap.
const javaHeap = "-XX:+UseG1GC -XX:-UsePerfData -XX:-UseContainerSupport -XX:ActiveProcessorCount=2 -Xms8m -Xmx{memory}m"

const javaCompiler = "-XX:+UseSerialGC -XX:-UsePerfData -XX:TieredStopAtLevel=1 -Xmx512m"

// goPackages are all that a Go program may import, with what they import in turn.
const goPackages = "bufio bytes cmp container/... context encoding/base64 encoding/binary encoding/csv encoding/hex encoding/json errors flag fmt " +
	"hash/... index/suffixarray io io/ioutil iter log maps math/... os reflect regexp runtime/debug slices sort strconv strings sync/... " +
	"text/scanner text/tabwriter time unicode/..."

// An operator's own headers, such as the AtCoder Library's, go in the last of these.
var gccFolders = []string{"{home}/lib/gcc", "{home}/libexec/gcc", "{home}/include", "/usr/local/include"}

// The parts that the languages of one runtime have in common.
const (
	jvmRun = "java " + javaHeap + " -Xss{stack}m -XX:SharedArchiveFile={kit}/java.jsa -Xlog:disable -Dfile.encoding=UTF-8 -DONLINE_JUDGE=1 -DBOJ=1 "

	// Node's own limit, in KiB, is below the real one, so that endless recursion gets a trace. Each of
	// its helper threads maps a stack of that size too, so there are few.
	nodeStack = 64
	nodeRun   = "node --max-old-space-size={memory} --stack-size=60000 --v8-pool-size=2 "

	kotlinCompiler = "-Xlog:disable -Dfile.encoding=UTF-8 -cp {library}/kotlin-compiler.jar org.jetbrains.kotlin.cli.jvm.K2JVMCompiler -no-reflect -nowarn"
)

var (
	jdkFolders   = []string{"{home}/lib", "{home}/conf", "{home}/release", "/etc/java*"}
	jvmAllowance = Allowance{Times: 2, ExtraTime: 1, Memories: 2, ExtraMemory: 16}
	// Running out of threads is reported under the same name.
	jvmOutOfMemory = regexp.MustCompile(`OutOfMemoryError(\n|: [^u])`)

	nodeAllowance   = Allowance{Times: 3, ExtraTime: 2, Memories: 2}
	nodeOutOfMemory = regexp.MustCompile(`heap out of memory|[Aa]llocation failed|Invalid string length|Fatal (JavaScript invalid size|process OOM)`)
)

// All are the languages. Where a source fits two equally well, the earlier wins.
var All = []*Language{
	{
		ID: "c", Name: "C", Tags: []string{"h"}, Else: "cpp",
		Signs: signs(`^\s*#\s*include\s*[<"]`, `\b(int|void)\s+main\s*\(\s*(void\s*|int\b[^)]*)?\)`, `[^.\w](scanf|printf|putchar|puts)\s*\(.*;`),
		Tools: []string{"gcc", "as", "ld"}, Shows: gccFolders,
		Entry: named("main.c"),
		Build: []string{"gcc -std=gnu17 -O2 -w -pipe -fmax-errors=3 -DONLINE_JUDGE -DBOJ -I. -o main {file} -lm"},
		Keeps: []string{"main"}, Run: "{program}/main",
		Echo: "#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\", n); }",
	},
	{
		ID: "cpp", Name: "C++", Tags: []string{"c++", "cc", "cxx", "hpp"},
		Signs: signs(`^\s*#\s*include\s*[<"]`, `\b(int|void|signed|int32_t)\s+main\s*\(\s*(void\s*|int\b[^)]*)?\)`, `[^.\w](scanf|printf|putchar|puts)\s*\(.*;`,
			`#\s*include\s*<(\w+|bits/stdc\+\+\.h)>|using\s+namespace\s+\w+;`, `\bcin\s*>>|\bcout\s*<<|\bstd::(vector|string|cin|cout)\b`,
			`^\s*(class\s+Solution\s*\{\s*)?public:`, `^\s*(int|long long|bool|string|double|vector<.*>)\s+solution\s*\(|[(,]\s*(const\s+)?(vector<.*>|string)[\s&]+\w+\s*[,)]`),
		Tools: []string{"g++", "as", "ld"}, Shows: gccFolders,
		Entry: named("main.cpp"),
		Build: []string{"g++ -std=gnu++17 -O2 -w -pipe -fmax-errors=3 -DONLINE_JUDGE -DBOJ -I{kit} -I. -o main {file}"},
		// Each standard refuses programs that the other takes.
		Retry: "g++ -std=gnu++2b -O2 -w -pipe -fmax-errors=3 -DONLINE_JUDGE -DBOJ -I. -o main {file}",
		Keeps: []string{"main"}, Run: "{program}/main",
		Kit: Kit{
			// The seed stands in wherever the compiler cannot use the precompiled header.
			SeedName: "bits/stdc++.h", Seed: "#include_next <bits/stdc++.h>\n",
			// Other flags than the build's would make the compiler ignore the header in silence.
			Make:     []string{"g++ -std=gnu++17 -O2 -w -DONLINE_JUDGE -DBOJ -x c++-header -o bits/stdc++.h.gch bits/stdc++.h"},
			ForBuild: []string{"stdc++.h*"}, When: regexp.MustCompile(`bits/stdc\+\+\.h`),
		},
		Echo:        "#include <bits/stdc++.h>\nint main() { int n; std::cin >> n; std::cout << n; }",
		OutOfMemory: regexp.MustCompile(`std::bad_alloc`),
	},
	{
		ID: "py", Name: "Python", Tags: []string{"python", "gyp"}, Comment: "#", Indents: true,
		Signs: signs(`^\s*(import\s+[\w., ]+|from\s+[\w.]+\s+import\s.*)\s*(#.*)?$`, `(^|[^.\w])input\s*\(\s*(["'].*)?\)|\bsys\.std(in|out)\b|\bopen\(0\)`,
			`(^|[^.\w])print\s*\(.*\)\s*(#.*)?$`, `^\s*(def\s+\w+\s*\(.*\).*|(for\s.+\sin|while|if|elif|with)\b.*):\s*(#.*)?$`,
			`^def\s+solution\s*\(|^solution\s*=\s*lambda\b|^class\s+Solution(\(\w*\))?:`),
		Tools: []string{"python3"}, Home: []string{"-c", "import sys; print(sys.base_prefix)"},
		// Beside the standard library, these hold the operator's packages and the BLAS that numpy loads.
		Shows: []string{
			"{home}/lib*/python3.*", "{home}/lib/libpython3*",
			"{home}/lib/python3/dist-packages", "{home}/local/lib*/python3.*", "/etc/alternatives/lib*.so*",
		},
		// A numerical library would start a thread for each core, and map a buffer for each.
		Env:   []string{"OPENBLAS_NUM_THREADS=1", "OMP_NUM_THREADS=1", "MKL_NUM_THREADS=1"},
		Entry: named("main.py"),
		Build: []string{"python3 -I -m py_compile {file}"},
		Keeps: []string{"*.py"}, Run: "python3 -s {program}/main.py",
		Echo:        "print(input())",
		Allowance:   Allowance{Times: 3, ExtraTime: 2, Memories: 2, ExtraMemory: 32},
		OutOfMemory: regexp.MustCompile(`(?m)^[\w.]*MemoryError`),
	},
	{
		// It has no signs, so only those who name it get it.
		ID: "pypy", Name: "PyPy", Implements: "py", Else: "py", Comment: "#", Indents: true,
		Tools: []string{"pypy3"}, Home: []string{"-c", "import sys; print(sys.base_prefix)"},
		Shows: []string{"{home}/lib/pypy3*", "{home}/bin/libpypy3*", "{home}/lib/lib*.so*", "{home}/local/lib/pypy3*"},
		// By default the nursery is half the processor's cache, which on a server is most of a small limit.
		Env:   []string{"PYPY_GC_NURSERY=4MB"},
		Entry: named("main.py"),
		Build: []string{"pypy3 -I -m py_compile {file}"},
		Keeps: []string{"*.py"}, Run: "pypy3 -s {program}/main.py",
		Echo:        "print(input())",
		Allowance:   Allowance{Times: 3, ExtraTime: 2, Memories: 2, ExtraMemory: 128},
		OutOfMemory: regexp.MustCompile(`(?m)^MemoryError|[Oo]ut of memory`),
	},
	{
		ID: "java", Name: "Java",
		Signs: signs(`^\s*import\s+(static\s+)?javax?\.`, `\bvoid\s+main\s*\(\s*(final\s+)?String`, `\bSystem\.(in|out)\b`, `\bclass\s+\S+[^{}:]*\{[^$]*\bstatic\b`,
			`\bclass\s+Solution\s*\{\s*$`, `^\s*(class\s+Solution\s*\{\s*)?public\s+(static\s+)?(int|long|boolean|double|char|void|String|\w*List<.*>)(\[\])*\s+[a-z]\w*\s*\((final\s|int|long|boolean|double|char|[A-Z])`),
		Tools: []string{"javac", "java"},
		Shows: jdkFolders,
		Entry: javaEntry,
		Build: []string{"java " + javaCompiler + " -XX:SharedArchiveFile={kit}/javac.jsa -m jdk.compiler/com.sun.tools.javac.Main " +
			"-encoding UTF-8 -proc:none -nowarn -Xmaxerrs 3 -d . {file}"},
		Keeps: []string{"*.class"},
		Run:   jvmRun + "-cp {program} {main}",
		Kit: Kit{
			SeedName: "Main.java", Seed: javaSeed,
			Make: []string{
				"java " + javaCompiler + " -XX:DumpLoadedClassList=javac.list -m jdk.compiler/com.sun.tools.javac.Main -d seed Main.java",
				"java " + javaCompiler + " -Xshare:dump -XX:SharedClassListFile=javac.list -XX:SharedArchiveFile=javac.jsa",
				"echo 7 | java " + javaHeap + " -XX:DumpLoadedClassList=java.list -cp seed Main",
				"java " + javaHeap + " -Xshare:dump -XX:SharedClassListFile=java.list -XX:SharedArchiveFile=java.jsa",
			},
			ForBuild: []string{"javac.jsa"}, ForRun: []string{"java.jsa"},
		},
		Echo:      javaSeed,
		Allowance: jvmAllowance, Overhead: 160, OutOfMemory: jvmOutOfMemory,
	},
	{
		ID: "js", Name: "JavaScript", Tags: []string{"javascript", "node", "nodejs", "node.js", "mjs", "cjs"}, Else: "ts",
		Signs: signs(`\brequire\s*\(\s*["'`+"`"+`]|\bfrom\s+["'](node:)?(fs|readline)`, `\bconsole\.log\b|\bprocess\.std(in|out)\b`, `\breadFileSync\b|\bcreateInterface\b`,
			`^(function\s+solution\s*\(|(const|let|var)\s+solution\s*=|var\s+\w+\s*=\s*function\s*\(|function\s+\w+\s*\(\w+\s*:)`, `^\s*(let|const|var)\s+answer\b.*;|^\s*\*\s*@param\s+\{`),
		Tools: []string{"node"}, Shows: []string{"/usr/share/nodejs"}, Env: []string{"UV_THREADPOOL_SIZE=1"},
		Entry: nodeEntry,
		Build: []string{"node --check {file}"},
		Keeps: []string{"main.*js"}, Run: nodeRun + "{program}/{file}",
		Echo:      "console.log(Number(require('fs').readFileSync('/dev/stdin', 'utf8')))",
		Allowance: nodeAllowance, Overhead: 112, Stack: nodeStack, OutOfMemory: nodeOutOfMemory,
	},
	{
		ID: "ts", Name: "TypeScript", Tags: []string{"typescript", "mts", "cts"}, Extends: "js",
		Signs: signs(`^[^/\n]*(\b(const|let|var)\s+\w+|\(\s*\w+)\s*:\s*(number|string|boolean|bigint|any)(\[\])*\s*[=,);]`,
			`^\s*(interface\s+\w+\s*\{\s*\w+\??:|type\s+\w+\s*=\s*[{\[])`),
		Tools: []string{"node"}, Shows: []string{"/usr/share/nodejs"}, Env: []string{"UV_THREADPOOL_SIZE=1"},
		Entry: typeScriptEntry,
		Build: []string{typescript.Compiler + " {file} {main}"},
		Keeps: []string{"main.*js"}, Run: nodeRun + "--enable-source-maps {program}/{main}",
		Echo:      "const n: number = Number(require('fs').readFileSync('/dev/stdin', 'utf8')); console.log(n)",
		Allowance: nodeAllowance, Overhead: 112, Stack: nodeStack, OutOfMemory: nodeOutOfMemory,
	},
	{
		ID: "go", Name: "Go", Tags: []string{"golang"},
		Signs: signs(`^package\s+main\s*$`, `^func\s+main\s*\(\)|^func\s+\w+\(\w+(, \w+)* [\[*a-z]`, `\b(fmt\.[FS]?([Pp]rint|[Ss]can)|bufio\.New)`),
		Tools: []string{"go"}, Home: []string{"env", "GOROOT"},
		Shows: []string{"{home}/pkg", "{home}/src", "{home}/lib", "{home}/VERSION"},
		Env:   []string{"GOROOT={home}", "GOCACHE={scratch}/cache", "GOTOOLCHAIN=local", "CGO_ENABLED=0", "GOMAXPROCS=2", "GO_TELEMETRY_CHILD=2"},
		Entry: named("main.go"),
		// go build would compile the standard library again in every fresh box.
		Build: []string{
			"go tool compile -p main -complete -importcfg {kit}/importcfg -o main.a {file}",
			"go tool link -s -importcfg {kit}/importcfg -o main main.a",
		},
		Keeps: []string{"main"}, Run: "{program}/main",
		Kit: Kit{
			Make:     []string{"go list -e -export -deps -f '{{if .Export}}packagefile {{.ImportPath}}={{.Export}}{{end}}' " + goPackages + " >importcfg"},
			ForBuild: []string{"importcfg", "*-d"},
		},
		Echo:      "package main\nimport \"fmt\"\nfunc main() { var n int; fmt.Scan(&n); fmt.Print(n) }",
		Allowance: Allowance{ExtraTime: 2, ExtraMemory: 512}, Overhead: 16,
		OutOfMemory: regexp.MustCompile(`out of memory|cannot allocate memory`),
	},
	{
		ID: "rust", Name: "Rust", Tags: []string{"rs"},
		Signs: signs(`^\s*(pub\s+)?fn\s+main\s*\(\)|^impl\s+Solution\b`, `\b(print|write)(ln)?!\s*\(`, `^\s*use\s+std::|\blet\s+mut\b`),
		Tools: []string{"rustc", "cc", "ld"}, Home: []string{"--print", "sysroot"},
		Shows: []string{"{home}/lib/rustlib", "{home}/lib/librustc*", "{home}/lib/libLLVM*", "{home}/lib/libstd-*", "/usr/lib/gcc", "/usr/libexec/gcc"},
		Entry: named("main.rs"),
		Build: []string{"rustc --edition 2021 -O -A warnings -C strip=symbols --cfg ONLINE_JUDGE -o main {file}"},
		Keeps: []string{"main"}, Run: "{program}/main",
		Echo:        `fn main() { let mut s = String::new(); std::io::stdin().read_line(&mut s).unwrap(); print!("{}", s); }`,
		Allowance:   Allowance{ExtraMemory: 16},
		OutOfMemory: regexp.MustCompile(`memory allocation of \d+ bytes failed`),
	},
	{
		// It comes last, since kits are made in this order and its own takes longest.
		ID: "kt", Name: "Kotlin", Tags: []string{"kotlin", "kts"}, Extends: "java",
		Signs: signs(`^\s*fun\s+main\s*\(`, `\breadLine\(\)!!|\breadln\(\)`, `(^|[{;])\s*val\s+[\w(), ]+=.*\.to[A-Z]\w+\(\)`,
			`^\s*(class\s+Solution\s*\{\s*)?fun\s+\w+\s*\(\s*\w+\s*:\s*[A-Z]`),
		Tools: []string{"java"}, Shows: jdkFolders,
		// In the second place, conda keeps it behind a launcher of its own.
		Library: Library{Launcher: "kotlinc", Marks: []string{"lib/kotlin-compiler.jar", "libexec/kotlin/lib/kotlin-compiler.jar"}},
		Entry:   kotlinEntry,
		Build:   []string{"java " + javaCompiler + " -XX:SharedArchiveFile={kit}/kotlinc.jsa " + kotlinCompiler + " -d . {file}"},
		Keeps:   []string{"*.class"},
		Run:     jvmRun + "-cp {program}:{library}/kotlin-stdlib.jar {main}",
		Kit: Kit{
			SeedName: "Main.kt", Seed: kotlinSeed,
			Make: []string{
				"java " + javaCompiler + " -XX:ArchiveClassesAtExit=kotlinc.jsa " + kotlinCompiler + " -d seed Main.kt",
				"echo 7 | java " + javaHeap + " -XX:DumpLoadedClassList=java.list -cp seed:{library}/kotlin-stdlib.jar MainKt",
				"java " + javaHeap + " -Xshare:dump -XX:SharedClassListFile=java.list -XX:SharedArchiveFile=java.jsa",
			},
			ForBuild: []string{"kotlinc.jsa"}, ForRun: []string{"java.jsa"},
		},
		Echo:      kotlinSeed,
		Allowance: jvmAllowance, Overhead: 160, OutOfMemory: jvmOutOfMemory,
	},
}

// javaSeed uses what solutions use, so that those classes get into the archive.
const javaSeed = `import java.io.*;
import java.util.*;
import java.util.stream.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        String word = new StringTokenizer(in.readLine().trim()).nextToken();
        int n = new Scanner(new ByteArrayInputStream(word.getBytes())).nextInt();
        List<Integer> list = Arrays.stream((n + " " + 2L + 'c').split(" ", 2)).limit(1).map(Integer::parseInt).collect(Collectors.toList());
        list.sort((a, b) -> a - b);
        new TreeMap<>(new HashMap<>(Map.of(new ArrayDeque<>(list).size(), new PriorityQueue<>(new LinkedList<>(list)))));
        new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out))).flush();
        System.out.printf("%d%s%n", list.stream().mapToInt(i -> i).max().getAsInt(), new StringBuilder());
    }
}
`

// kotlinSeed is like javaSeed. An older compiler, such as Debian's 1.3, fails on its readln.
const kotlinSeed = `import java.util.*

data class Entry(val key: Int, val text: String)

fun main() {
    val (n) = StringTokenizer(readln()).nextToken().split(" ").map { it.toInt() }
    val queue = PriorityQueue<Entry>(compareBy { it.key })
    for (i in 0 until 2) queue.add(Entry(IntArray(1) { n }.sum(), "$n"))
    System.out.bufferedWriter().use { it.write("%s".format(queue.poll().text)) }
}
`

func signs(patterns ...string) (compiled []*regexp.Regexp) {
	for _, pattern := range patterns {
		compiled = append(compiled, regexp.MustCompile("(?m)"+pattern))
	}
	return compiled
}
