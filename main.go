// Moobot solves and teaches algorithm problems on Discord, on Slack and in the
// terminal.
package main

import (
	"os"

	"moobot/internal/cli"
)

func main() {
	os.Exit(cli.Main())
}
