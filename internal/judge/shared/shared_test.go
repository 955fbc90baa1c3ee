package shared

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"moobot/internal/judge/sandbox"
	"moobot/internal/testkit"
)

func TestWhatABatchProves(t *testing.T) {
	batch := Batch{Inputs: []string{"1", "2", "3"}, Fresh: sandbox.Command{Limits: sandbox.Limits{Time: time.Second, Memory: 100}}}
	const first = "5 2\na\n"
	passed := Run{OK: true, Ended: true, Output: "a\n", Time: 5 * time.Microsecond}
	for name, c := range map[string]struct {
		ran  sandbox.Result
		said string
		want []Run
	}{
		"whole":              {said: first + "failed\n0 0\n", want: []Run{passed, {}, {OK: true, Ended: true}}},
		"more than asked":    {said: first + first + first + first, want: []Run{passed, passed, passed}},
		"a slow run":         {said: "200000 0\n", want: []Run{{Ended: true, Time: 200 * time.Millisecond}}},
		"cut in a header":    {said: first + "5 2", want: []Run{passed}},
		"cut in an output":   {said: first + "5 2\na", want: []Run{passed}},
		"a negative size":    {said: first + "5 -1\n" + first, want: []Run{passed}},
		"a runtime's words":  {said: "Error occurred\n" + first},
		"ended at its limit": {ran: sandbox.Result{Exceeded: sandbox.CPULimit, Time: time.Second / 4}, said: first, want: []Run{passed}},
		"much time":          {ran: sandbox.Result{Time: 501 * time.Millisecond}, said: first},
		"much memory":        {ran: sandbox.Result{Memory: 51}, said: first},
		"memory in a fork":   {ran: sandbox.Result{Exceeded: sandbox.MemoryLimit}, said: first},
	} {
		c.ran.Stdout = []byte(c.said)
		if got := batch.Runs(c.ran); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %+v, want %+v", name, got, c.want)
		}
	}
}

// javaBodies are those of a class, and whether it may share a JVM.
var javaBodies = map[string]bool{
	`void f() { long big = 1L << 40; double d = 1e300 * big; assert d > 0; System.out.printf("%f" + big, d); }`:    true,
	`void f() throws Exception { new StreamTokenizer(new InputStreamReader(System.in)).nextToken(); }`:             true,
	`void f() { new TreeMap<Integer, int[]>().forEach((k, v) -> Arrays.sort(v.clone())); System.exit(0); }`:        true,
	`void f(Map<String, Long> m) { for (var e : m.entrySet()) java.math.BigInteger.valueOf(e.getValue()); }`:       true,
	`void f() { new PrintWriter(System.out).close(); new PriorityQueue<Long>(Comparator.reverseOrder()).poll(); }`: true,
	`void f() { new Thread(() -> {}).start(); }`:                                                                   false,
	`void f() { new Timer(); }`:                                    false,
	`void f() { java.util.stream.IntStream.of(1).parallel(); }`:    false,
	`void f() { Arrays.parallelSort(new int[1]); }`:                false,
	`void f() { Runtime.getRuntime().addShutdownHook(null); }`:     false,
	`void f() { System.setOut(null); }`:                            false,
	`void f() { System.getProperties(); }`:                         false,
	`void f() { Locale.setDefault(Locale.GERMAN); }`:               false,
	`void f() { "a".intern(); }`:                                   false,
	`void f() { new File("a").exists(); }`:                         false,
	`void f() { new FileOutputStream(FileDescriptor.out); }`:       false,
	`void f() throws Exception { new PrintWriter("a"); }`:          false,
	`void f() throws Exception { new Formatter("a"); }`:            false,
	`void f() throws Exception { getClass().getMethod("f"); }`:     false,
	`void f() { java.util.function.Supplier<?> s = Thread::new; }`: false,
	`static class Worker extends Thread {}`:                        false,
	`void f() { new ArrayList<Long>() {{ parallelStream(); }}; }`:  false,
}

func TestWhichProgramsMayShareAJVM(t *testing.T) {
	javac, err := exec.LookPath("javac")
	testkit.Need(t, "javac", err)
	source := "import java.io.*; import java.util.*;"
	var bodies []string
	for body := range javaBodies {
		source += fmt.Sprintf("class C%dx { %s }\n", len(bodies), body)
		bodies = append(bodies, body)
	}
	dir := t.TempDir()
	path := filepath.Join(dir, "All.java")
	testkit.Must(t, os.WriteFile(path, []byte(source), 0o600))
	if said, err := exec.CommandContext(t.Context(), javac, "-J-XX:TieredStopAtLevel=1", path).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, said)
	}
	for i, body := range bodies {
		var program []sandbox.File
		for _, class := range testkit.Glob(t, filepath.Join(dir, fmt.Sprintf("C%dx*.class", i))) {
			program = append(program, sandbox.File{Data: []byte(testkit.ReadFile(t, class))})
		}
		if got := jvm.Admits(program); got != javaBodies[body] {
			t.Errorf("%s: admitted is %t", body, got)
		}
		// Up to its own name, no part of a class file passes for a whole one.
		whole := program[0].Data
		name, _, _ := readClass(whole)
		for size := range whole {
			if got, _, err := readClass(whole[:size]); err == nil && got != name {
				t.Errorf("%s: the first %d bytes are the class %q", body, size, got)
			}
		}
	}
}
