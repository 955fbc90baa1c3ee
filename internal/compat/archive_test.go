package compat

import (
	"bytes"
	"flag"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"
	"go.yaml.in/yaml/v3"

	"moobot/internal/testkit"
)

var update = flag.Bool("update", false, "accept the present wording of the replies")

// replay runs the cases of an archive. Each is two files: what is done, in YAML,
// and the reply to it.
func replay[Case any](t *testing.T, name string, run func(*testing.T, Case) string) {
	path := filepath.Join("testdata", name)
	archive, err := txtar.ParseFile(path)
	testkit.Must(t, err)
	if len(archive.Files) == 0 || len(archive.Files)%2 != 0 {
		t.Fatalf("%s has %d files, want pairs of them", name, len(archive.Files))
	}
	if *update {
		t.Cleanup(func() { testkit.Must(t, os.WriteFile(path, txtar.Format(archive), 0o600)) })
	}
	for pair := range slices.Chunk(archive.Files, 2) {
		done, reply := pair[0], &pair[1]
		t.Run(done.Name, func(t *testing.T) {
			t.Parallel()
			got := run(t, decode[Case](t, done.Data))
			if *update {
				reply.Data = []byte(got)
			} else if diff := cmp.Diff(string(reply.Data), got); diff != "" {
				t.Errorf("%s\n(-released +now)\n%s", done.Data, diff)
			}
		})
	}
}

func decode[Case any](t *testing.T, data []byte) (decoded Case) {
	t.Helper()
	decoder := yaml.NewDecoder(bytes.NewReader(data))
	decoder.KnownFields(true)
	testkit.Must(t, decoder.Decode(&decoded))
	return decoded
}
