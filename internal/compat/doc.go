// Package compat holds only tests. They pin what the users of a release hold:
// buttons in old messages, rows and jobs in their databases, registered commands,
// and scripts that call the program.
//
// Everything in testdata was recorded from the release at commit 29867a7. Never
// edit the databases, the requests in the archives or the lists, and never make
// them again from later code: they would then prove nothing. For a later release,
// add files beside them.
//
//   - buttons.txtar has clicks and forms, and records.txtar typed commands. Each
//     runs on a fresh copy of group.db.
//   - jobs.txtar and posts.txtar work off what waits in waiting.db. River reads the
//     real clock, so the dates of its jobs were set back to 2020.
//   - problems is a folder of the operator's, beside the project's examples.
//   - The .txt files list what must stay. Additions pass, unless they are required.
//   - api.export is the exported Go API, which .ci/api compares with the present one.
//
// After a deliberate change of wording, run
//
//	go test ./internal/compat -update
//
// and read the diff. It rewrites the replies, and nothing else.
//
// These tests must outlast any rearrangement of the code, so they use only the
// bot's exported methods, the adapters and the built program.
package compat
