//go:build linux && (amd64 || arm64)

package sandbox

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"

	"golang.org/x/sys/unix"
)

const (
	// lookEvery is how often the meter looks. A quicker command is never looked at.
	lookEvery = 50 * time.Millisecond
	// lookCloselyEvery is for a command that may map far more than it may use, with no other cap on its data.
	lookCloselyEvery = 10 * time.Millisecond
	// clockTick is the unit of CPU time in /proc.
	clockTick = 10 * time.Millisecond

	// The size of the scratch space does not cap empty files.
	maxFiles      = 256
	maxBuildFiles = 8192
)

// meter enforces the limits that the kernel has none for without cgroups: those on a
// whole tree of processes, on sleeping, and on the number of files.
type meter struct {
	limits Limits
	stdout *os.File
	builds bool
	// peak is the most memory that it has seen in use.
	peak int64
}

// enforce ends the command if it passes a cap before done, and returns that cap.
func (m *meter) enforce(done <-chan struct{}) Limit {
	interval := lookEvery
	if m.limits.Sanitized || m.limits.Threaded && !m.limits.Reserves {
		interval = lookCloselyEvery
	}
	ticker := time.NewTicker(interval)
	defer ticker.Stop()
	var idle time.Duration
	// However busy the host is, no command may hold a box for ever.
	for deadline := time.Now().Add(time.Minute + 40*m.limits.Time); ; {
		select {
		case <-done:
			return NoLimit
		case <-ticker.C:
		}
		use := measure()
		m.peak = max(m.peak, use.memory)
		if !use.runnable {
			idle += interval
		}
		var exceeded Limit
		switch {
		case use.memory > m.limits.Memory, use.pageTables > m.limits.Memory:
			exceeded = MemoryLimit
		case m.outputSize() > m.limits.Output:
			exceeded = OutputLimit
		case m.hasTooManyFiles():
			exceeded = FileLimit
		case use.time > m.limits.Time:
			exceeded = CPULimit
		case idle > m.limits.Time || time.Now().After(deadline):
			exceeded = IdleLimit
		default:
			continue
		}
		killAll()
		return exceeded
	}
}

func (m *meter) outputSize() int64 {
	info, err := m.stdout.Stat()
	if err != nil {
		return 0
	}
	return info.Size()
}

func (m *meter) hasTooManyFiles() bool {
	var disk unix.Statfs_t
	err := unix.Statfs(".", &disk)
	files := disk.Files - disk.Ffree
	return err == nil && (files > maxBuildFiles || files > maxFiles && !m.builds)
}

// use is what the box's commands use now.
type use struct {
	time   time.Duration
	memory int64
	// pageTables grow even where a program only reads, and so makes nothing resident.
	pageTables int64
	// runnable is set if a thread runs, or waits for a processor or the disk.
	runnable bool
}

func measure() (total use) {
	// The fields of a stat file, counted from the one after the name.
	const state, firstTime, lastTime, resident = 0, 11, 14, 21
	pids, _ := numbersIn("/proc") // anything here may vanish, and then uses nothing
	for _, pid := range pids {
		folder := "/proc/" + strconv.Itoa(pid)
		if pid == 1 {
			continue
		}
		if process := readStat(folder); len(process) > lastTime {
			for _, ticks := range process[firstTime : lastTime+1] {
				total.time += time.Duration(number(ticks)) * clockTick
			}
		}
		// A process whose first thread has ended shows its memory only in the others.
		var pages int64
		var living string
		threads, _ := numbersIn(folder + "/task")
		for _, tid := range threads {
			task := folder + "/task/" + strconv.Itoa(tid)
			if thread := readStat(task); len(thread) > resident {
				if number(thread[resident]) > pages {
					pages = number(thread[resident])
					living = task
				}
				total.runnable = total.runnable || thread[state] == "R" || thread[state] == "D"
			}
		}
		total.memory += pages * int64(os.Getpagesize())
		if living != "" {
			total.pageTables += pageTables(living)
		}
	}
	return total
}

func pageTables(task string) int64 {
	status, _ := os.ReadFile(task + "/status")
	_, figure, _ := strings.Cut(string(status), "\nVmPTE:") // a line break in the name is escaped
	kibibytes, _, _ := strings.Cut(figure, "kB")
	return number(strings.TrimSpace(kibibytes)) << 10
}

// ownMemory is what a fork would copy: the resident pages that belong to no file.
func ownMemory() int64 {
	var size, resident, shared int64
	data, _ := os.ReadFile("/proc/self/statm") // without it, the kernel's figure stands
	_, _ = fmt.Sscan(string(data), &size, &resident, &shared)
	return (resident - shared) * int64(os.Getpagesize())
}

func readStat(folder string) []string {
	data, _ := os.ReadFile(folder + "/stat")
	line := string(data)
	return strings.Fields(line[strings.LastIndexByte(line, ')')+1:]) // the name may hold anything
}

func number(field string) int64 {
	n, _ := strconv.ParseInt(field, 10, 64) // no command wrote it
	return n
}

func numbersIn(folder string) (numbers []int, err error) {
	entries, err := os.ReadDir(folder)
	for _, entry := range entries {
		if n, err := strconv.Atoi(entry.Name()); err == nil {
			numbers = append(numbers, n)
		}
	}
	return numbers, err
}
