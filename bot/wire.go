package bot

import (
	"cmp"
	"slices"

	"moobot/bot/internal/assignment"
	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/feature/assign"
	"moobot/bot/internal/feature/board"
	"moobot/bot/internal/feature/course"
	"moobot/bot/internal/feature/fines"
	"moobot/bot/internal/feature/help"
	"moobot/bot/internal/feature/learn"
	"moobot/bot/internal/feature/quiz"
	"moobot/bot/internal/feature/records"
	"moobot/bot/internal/feature/reviews"
	"moobot/bot/internal/feature/roster"
	"moobot/bot/internal/feature/run"
	"moobot/bot/internal/feature/settings"
	"moobot/bot/internal/feature/solve"
	"moobot/bot/internal/feature/stress"
	"moobot/bot/internal/feature/submit"
	"moobot/bot/internal/feature/upload"
	"moobot/bot/internal/group"
	"moobot/bot/internal/input"
	"moobot/bot/internal/queue"
	"moobot/bot/internal/route"
	"moobot/bot/internal/schedule"
	"moobot/bot/internal/spoiler"
	"moobot/internal/catalog"
	"moobot/internal/catalog/builtin"
	"moobot/internal/chat"
	"moobot/internal/locale"
	"moobot/internal/paste"
)

// wire gives each feature what it uses, and gathers their commands, jobs and posts.
func wire(opts Options) *Bot {
	db, now := opts.Store, opts.Now
	problems := catalog.New(builtin.All(), opts.Library, db)
	problems.Judge = opts.Judge
	texts := locale.Load(problems.Solvers())
	groups := group.Directory{Store: db, Now: now}
	guard := spoiler.Guard{Store: db, Groups: groups, Now: now}
	reader := paste.NewReader(problems.Solvers(), input.MaxInputs)
	inputs := input.Finder{Reader: reader, Guard: guard}
	jobs := &queue.Queue{Store: db, Catalog: problems, Judge: opts.Judge, Slots: opts.Slots, Metrics: opts.Metrics, Log: opts.Logger, Now: now}

	learning := learn.Feature{Inputs: inputs, Guard: guard, Store: db, Groups: groups, Now: now}
	solving := solve.Feature{Catalog: problems, Inputs: inputs, Queue: jobs, Random: opts.Random}
	stressing := stress.Feature{Store: db, Guard: guard, Queue: jobs}
	submitting := submit.Feature{Store: db, Groups: groups, Guard: guard, Queue: jobs, OtherJobs: stressing.Jobs(), Now: now}
	running := run.Feature{Store: db, Queue: jobs}
	quizzing := quiz.Feature{Store: db, Groups: groups, Guard: guard, Now: now, Random: opts.Random}
	courses := course.Feature{Store: db, Groups: groups}
	giver := assignment.Giver{Store: db, Groups: groups, Sources: courses.Sources(), Now: now}
	boards := board.Feature{Store: db, Groups: groups, Now: now}
	reviewing := reviews.Feature{Store: db, Groups: groups, Guard: guard, Now: now}
	fining := fines.Feature{Store: db, Groups: groups, Now: now}
	uploading := upload.Feature{Store: db, Queue: jobs}

	// Within a section of the help, commands are listed in this order.
	commands := slices.Concat(
		learning.Commands(),
		courses.Commands(),
		solving.Commands(),
		submitting.Commands(),
		stressing.Commands(),
		running.Commands(),
		quizzing.Commands(),
		assign.Feature{Store: db, Groups: groups, Giver: giver, Texts: texts, Now: now}.Commands(),
		roster.Feature{Store: db, Groups: groups}.Commands(),
		boards.Commands(),
		reviewing.Commands(),
		fining.Commands(),
		uploading.Commands(),
		help.Commands(),
		settings.Feature{Store: db, Groups: groups, Texts: texts, Now: now}.Commands(),
		records.Feature{Store: db, Now: now}.Commands(),
	)
	lang, _ := locale.Parse(opts.Lang)
	dispatcher := dispatch.New(dispatch.Options{
		Catalog: problems,
		Reader:  reader,
		Texts:   texts,
		Groups:  groups,
		Store:   db,
		Lang:    cmp.Or(lang, chat.English),
		Rate:    opts.Rate,
		Renames: route.Released,
		Metrics: opts.Metrics,
		Log:     opts.Logger,
		Now:     now,
	}, commands)
	return &Bot{
		dispatcher: dispatcher,
		queue:      jobs,
		jobs:       slices.Concat(solving.Jobs(), submitting.Jobs(), stressing.Jobs(), running.Jobs(), uploading.Jobs()),
		scheduler: schedule.Scheduler{
			Kinds:      slices.Concat(quizzing.Posts(), giver.Kinds(), boards.Posts(), fining.Posts(), reviewing.Posts()),
			Dispatcher: dispatcher,
			Store:      db,
			Log:        opts.Logger,
			Now:        now,
		},
	}
}
