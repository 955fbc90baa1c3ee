// Package cli is the command line, and the one place where the bot, the
// adapters and the store are wired together.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/alecthomas/kong"

	"moobot/internal/catalog"
	"moobot/internal/catalog/builtin"
	"moobot/internal/catalog/folder"
	"moobot/internal/chat/layout"
	"moobot/internal/config"
	"moobot/internal/judge"
	"moobot/internal/locale"
	"moobot/solver"
)

// Exit statuses.
const (
	exitDone    = 0
	exitRefused = 1
	exitSetUp   = 2
)

type commandLine struct {
	Chat     chatCommand     `cmd:"" default:"withargs" help:"Talk to the bot here, with no token. This is the default."`
	Say      sayCommand      `cmd:"" help:"Send one message and print the reply."`
	Solve    solveCommand    `cmd:"" help:"Print exactly what a judge expects for an input."`
	Gen      genCommand      `cmd:"" help:"Print one valid input for a problem."`
	Judge    judgeCommand    `cmd:"" help:"Judge a source file, and show the smallest input on which it fails."`
	Stress   stressCommand   `cmd:"" help:"Find an input on which a source file differs from a correct one."`
	Run      runCommand      `cmd:"" help:"Run a source file in the sandbox, on standard input."`
	Problems problemsCommand `cmd:"" help:"List the problems, or check those in MOOBOT_PROBLEMS."`
	Serve    serveCommand    `cmd:"" help:"Connect to each platform whose tokens are set."`
	Worker   workerCommand   `cmd:"" help:"Judge queued submissions, with no chat token."`
	Setup    setupCommand    `cmd:"" help:"Print Slack's app manifest or Discord's invite link, and the steps."`
	Doctor   doctorCommand   `cmd:"" help:"Check the tokens, scopes, intents, database, sandbox and compilers, and name each mend."`
	Export   exportCommand   `cmd:"" help:"Print every attempt as CSV."`
	Backup   backupCommand   `cmd:"" help:"Copy the SQLite database to a new file. Safe while the bot runs."`
	CopyDB   copyCommand     `cmd:"" name:"copy-db" help:"Copy the SQLite database into an empty PostgreSQL one."`
	Version  versionCommand  `cmd:"" help:"Print the version."`
}

// process is what every command works with.
type process struct {
	locale.Printer
	config   config.Config
	problems catalog.View
	library  *folder.Library

	stdin          io.Reader
	stdout, stderr io.Writer
}

// Main runs the command that the process was started with, and returns its exit status.
func Main() int {
	p := &process{stdin: os.Stdin, stdout: os.Stdout, stderr: os.Stderr}
	parser := kong.Must(&commandLine{}, kong.Name("moobot"),
		kong.Description("Solves and teaches algorithm problems on Discord, on Slack and in the terminal."))
	command, err := parser.Parse(os.Args[1:])
	if err != nil {
		p.warn(`moobot: ` + err.Error() + "\n" + `Run "moobot --help" for the commands.`)
		return exitSetUp
	}
	p.config, err = config.Load(".env", os.LookupEnv)
	p.library = catalog.NewLibrary(p.config.Problems)
	p.problems = catalog.New(builtin.All(), p.library, nil).View(catalog.Scope{})
	p.Printer = locale.Load(p.problems.Solvers()).In(p.config.Lang)
	if err == nil {
		err = command.Run(p)
	}
	return p.report(err)
}

// untilSignal returns a context that ends at Ctrl-C or SIGTERM. A second signal
// ends the process at once.
func untilSignal() (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}

// failure ends a command with a status, after any lines that it has to say.
type failure struct {
	status int
	lines  []string
}

func (f *failure) Error() string { return fmt.Sprint("exit status ", f.status, f.lines) }

func (p *process) fail(status int, texts ...solver.Text) error {
	f := &failure{status: status}
	for _, text := range texts {
		f.lines = append(f.lines, p.words(text))
	}
	return f
}

// words keeps the backticks round code, which are all the style that stderr gets.
func (p *process) words(text solver.Text) string { return layout.Quoted(p.Paragraph(text)) }

func (p *process) report(err error) int {
	if f, ok := errors.AsType[*failure](err); ok {
		p.warn(f.lines...)
		return f.status
	}
	if invalid, ok := errors.AsType[judge.InvalidInput](err); ok {
		p.warn(p.words(invalid.Text()))
		return exitRefused
	} else if err == nil {
		return exitDone
	}
	p.warn(p.describeError(err))
	return exitSetUp
}

func (p *process) describeError(err error) string {
	if bad, ok := errors.AsType[*config.Error](err); ok {
		return p.words(bad.Text)
	}
	if lacking, ok := errors.AsType[*catalog.Error](err); ok {
		return p.words(lacking.Text)
	}
	if off, ok := errors.AsType[*judge.Unavailable](err); ok {
		return p.words(off.Why)
	}
	if fault, ok := errors.AsType[*folder.Fault](err); ok {
		return p.words(solver.Say("folder.its_fault").Nest("why", fault.Text()))
	}
	return "moobot: " + err.Error()
}

func (p *process) warn(lines ...string) {
	for _, line := range lines {
		_, _ = fmt.Fprintln(p.stderr, layout.Visible(line)) // there is nowhere left to report to
	}
}
