package finding

import (
	"fmt"
	"regexp"
	"slices"
	"sort"
	"strconv"
	"time"
)

// Sanitized is a program that is built with the sanitizers.
type Sanitized struct {
	// Code is what to compile. Its lines are the source's.
	Code   string
	source Source
	slots  []slot
	// unsteady is set once the program has done two things under the same conditions.
	unsteady bool
}

// Uninstrumented is a source to be built as it is, in which only unset memory on the heap is seen.
func Uninstrumented(s Source) *Sanitized { return &Sanitized{source: s, Code: s.Code} }

// Run runs the built program on one input, with more in its environment, for at most a time.
type Run func(env []string, limit time.Duration) (Output, error)

// Output is what came of a Run.
type Output struct {
	Stdout, Stderr string
	Time           time.Duration
	// Stopped is set if the program went past a limit.
	Stopped bool
}

// fill says what unset memory holds: a byte in the first so many slots, and zero in the rest.
// The heap counts as one slot after the source's.
type fill struct {
	slots int
	value byte
}

// fillValues make a large positive number and a negative one. A maximum that starts
// unset survives the second, and a minimum the first.
var fillValues = []byte{0x55, 0xfe}

// Leaks and a delete for a delete[] are no faults that a judge would ever show.
const addressOptions = "detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:allocator_may_return_null=1:" +
	"handle_abort=1:handle_sigill=1:print_legend=0:quarantine_size_mb=32:malloc_context_size=2:" +
	"max_malloc_fill_size=16777216"

func (p *Sanitized) env(f fill) []string {
	var heap byte
	if f.slots > len(p.slots) {
		heap = f.value
	}
	return []string{
		fmt.Sprintf("ASAN_OPTIONS=%s:malloc_fill_byte=%d", addressOptions, heap),
		"UBSAN_OPTIONS=print_stacktrace=1",
		"MOOBOT_SLOTS=" + strconv.Itoa(f.slots),
		"MOOBOT_BYTE=" + strconv.Itoa(int(f.value)),
	}
}

// behaviour is what a program did under one fill.
type behaviour struct {
	Output
	findings []Finding
}

func (b behaviour) same(other behaviour) bool {
	if b.Stopped || other.Stopped {
		return b.Stopped == other.Stopped
	}
	return b.Stdout == other.Stdout &&
		slices.EqualFunc(b.findings, other.findings, func(a, b Finding) bool { return a.Kind == b.Kind && a.Line == b.Line })
}

// trial is the runs on one input. After an error, each further one does nothing.
type trial struct {
	*Sanitized
	run   Run
	limit time.Duration
	err   error
}

func (t *trial) with(f fill) behaviour {
	if t.err != nil {
		return behaviour{}
	}
	var b behaviour
	b.Output, t.err = t.run(t.env(f), t.limit)
	compiled := t.source
	compiled.Code = t.Code
	b.findings = inReports(compiled, b.Stderr)
	return b
}

// Examine returns what is found on one input. crashed says whether the ordinary build crashes
// on it. With an error come the findings that were certain by then.
func (p *Sanitized) Examine(run Run, limit time.Duration, crashed bool) ([]Finding, error) {
	t := &trial{Sanitized: p, run: run, limit: limit}
	zeroed := t.with(fill{})
	findings := slices.Clone(zeroed.findings)
	if !crashed {
		findings = slices.DeleteFunc(findings, needsCrash)
	}
	// An unset variable comes first, since it may well be the cause of the rest.
	if unset, found := t.findUnset(zeroed); found {
		findings = slices.Insert(findings, 0, unset)
	}
	return p.source.Complete(findings...), t.err
}

var allocation = regexp.MustCompile(`\b(?:malloc|realloc)\s*\(|\bnew\s+\w`)

// findUnset returns the slot whose content changes what the program does, if there is one.
func (t *trial) findUnset(zeroed behaviour) (unset Finding, found bool) {
	if zeroed.Stopped || t.source.Runtime != Native {
		return Finding{}, false
	}
	// A fill may make a loop endless.
	t.limit = 4*zeroed.Time + 200*time.Millisecond
	for _, value := range fillValues {
		all := fill{slots: len(t.slots) + 1, value: value}
		if t.unsteady || t.with(all).same(zeroed) || !t.alwaysDiffers(all, zeroed) {
			continue
		}
		first := sort.Search(len(t.slots), func(i int) bool { return !t.with(fill{slots: i + 1, value: value}).same(zeroed) })
		if first == len(t.slots) {
			return Finding{Kind: Uninitialised, Line: t.source.onlyLine(allocation)}, t.err == nil
		}
		return t.slots[first].Finding, t.err == nil
	}
	return Finding{}, false
}

// alwaysDiffers tells a fill's effect from that of the clock or of random numbers.
func (t *trial) alwaysDiffers(f fill, zeroed behaviour) bool {
	const rounds = 4
	for range rounds {
		if !t.with(fill{}).same(zeroed) || t.with(f).same(zeroed) {
			t.unsteady = true
			return false
		}
	}
	return true
}
