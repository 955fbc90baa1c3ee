// Release builds an archive for each system in dist, and their checksums. Run it from
// the project's top folder: go run ./internal/release v1.0.0
package main

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"strings"
)

type target struct{ os, arch string }

var targets = []target{{"linux", "amd64"}, {"linux", "arm64"}, {"darwin", "amd64"}, {"darwin", "arm64"}, {"windows", "amd64"}, {"windows", "arm64"}}

// shipped are the files and folders that go beside the program.
var shipped = []string{"README.md", "README.ko.md", ".env.example", "docs", "examples", "deploy/moobot.service"}

var versionName = regexp.MustCompile(`^v\d+\.\d+\.\d+(-[\w.]+)?$`)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 || !versionName.MatchString(os.Args[1]) {
		log.Fatal("usage: go run ./internal/release v1.0.0")
	}
	if err := release(context.Background(), ".", "dist", os.Args[1], targets); err != nil {
		log.Fatal(err)
	}
}

func release(ctx context.Context, project, dist, version string, targets []target) error {
	manual, err := readShipped(os.DirFS(project))
	if err != nil {
		return err
	}
	if err := os.MkdirAll(dist, 0o755); err != nil {
		return err
	}
	var sums strings.Builder
	for _, t := range targets {
		name, pack, program := strings.Join([]string{"moobot", version, t.os, t.arch}, "-"), tarball, member{name: "moobot", mode: 0o755}
		file := name + ".tar.gz"
		if t.os == "windows" {
			file, pack, program.name = name+".zip", zipped, "moobot.exe"
		}
		log.Print(filepath.Join(dist, file))
		if program.data, err = build(ctx, project, version, t); err != nil {
			return err
		}
		members := append([]member{program}, manual...)
		for i := range members {
			members[i].name = path.Join(name, members[i].name)
		}
		archive, err := pack(members)
		if err == nil {
			err = os.WriteFile(filepath.Join(dist, file), archive, 0o644)
		}
		if err != nil {
			return err
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(archive), file)
	}
	return os.WriteFile(filepath.Join(dist, "SHA256SUMS"), []byte(sums.String()), 0o644)
}

func readShipped(project fs.FS) (members []member, err error) {
	for i := 0; i < len(shipped) && err == nil; i++ {
		err = fs.WalkDir(project, shipped[i], func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			data, err := fs.ReadFile(project, name)
			members = append(members, member{name, 0o644, data})
			return err
		})
	}
	return members, err
}

func build(ctx context.Context, project, version string, t target) ([]byte, error) {
	dir, err := os.MkdirTemp("", "moobot")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	program := filepath.Join(dir, "moobot")
	cmd := exec.CommandContext(ctx, "go", "build", "-trimpath", "-ldflags=-s -X moobot/internal/cli.release="+version, "-o", program, ".")
	cmd.Dir, cmd.Env = project, append(os.Environ(), "CGO_ENABLED=0", "GOOS="+t.os, "GOARCH="+t.arch)
	if out, err := cmd.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("building for %s/%s: %w\n%s", t.os, t.arch, err, out)
	}
	return os.ReadFile(program)
}
