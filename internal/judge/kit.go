package judge

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"moobot/internal/catalog/folder"
	"moobot/internal/judge/sandbox"
	"moobot/solver"
)

// kit is a folder of the files that speed a language up. It is made from nothing
// that a user sent, and exists only once the language has passed its self-test,
// so that a broken installation is never taken for a wrong program.
type kit struct {
	folder string
	making chan struct{}
}

var kitLimits = sandbox.Limits{Time: 3 * time.Minute, Memory: 2 << 30, Reserves: true, Output: 256 << 20}

// newKit names the folder after the tools and the row, so an upgrade makes a new one.
func newKit(t *toolchain, cache string) kit {
	l, identity := t.language, sha256.New()
	fmt.Fprintln(identity, l.Kit.Seed, l.Kit.Make, l.Build, l.Run, l.Env)
	for _, path := range t.shows {
		if info, err := os.Stat(path); err == nil {
			fmt.Fprintln(identity, path, info.Size(), info.ModTime().Unix())
		}
	}
	return kit{folder: filepath.Join(cache, fmt.Sprintf("kit-%s-%x", l.ID, identity.Sum(nil)[:6])), making: make(chan struct{}, 1)}
}

func (k kit) exists() bool {
	_, err := os.Stat(k.folder)
	return err == nil
}

// files returns the kit's files whose names match, for a box.
func (k kit) files(patterns []string) (files []sandbox.File, err error) {
	err = fs.WalkDir(os.DirFS(k.folder), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && matchesAny(patterns, entry.Name()) {
			files = append(files, sandbox.File{Path: kitFolder + "/" + path, From: filepath.Join(k.folder, path)})
		}
		return err
	})
	return files, err
}

func matchesAny(patterns []string, name string) bool {
	return slices.ContainsFunc(patterns, func(pattern string) bool {
		matches, _ := filepath.Match(pattern, name) // the table's patterns are valid
		return matches
	})
}

// prepare makes the kit unless it is there. Other processes may be doing the same.
func (t *toolchain) prepare(ctx context.Context) error {
	select {
	case t.kit.making <- struct{}{}:
		defer func() { <-t.kit.making }()
	case <-ctx.Done():
		return ctx.Err()
	}
	if t.kit.exists() {
		return nil
	}
	cache := filepath.Dir(t.kit.folder)
	if err := os.MkdirAll(cache, 0o700); err != nil {
		return err
	}
	draft := *t
	var err error
	if draft.kit.folder, err = os.MkdirTemp(cache, "kit-"+t.language.ID+"-draft"); err != nil {
		return err
	}
	defer os.RemoveAll(draft.kit.folder)
	if err := draft.makeKit(ctx); err != nil {
		return err
	}
	if err := draft.selfTest(ctx); err != nil {
		return err
	}
	if err := os.Rename(draft.kit.folder, t.kit.folder); err != nil && !t.kit.exists() {
		return err
	}
	t.removeOldKits(cache)
	return nil
}

// removeOldKits spares the recent ones, which another process may be making or using.
func (t *toolchain) removeOldKits(cache string) {
	entries, _ := os.ReadDir(cache) // what stays costs only room
	for _, entry := range entries {
		path := filepath.Join(cache, entry.Name())
		if info, err := entry.Info(); err == nil && strings.HasPrefix(entry.Name(), "kit-"+t.language.ID+"-") &&
			path != t.kit.folder && time.Since(info.ModTime()) > time.Hour {
			_ = os.RemoveAll(path)
		}
	}
}

func (t *toolchain) makeKit(ctx context.Context) error {
	recipe := t.language.Kit
	if recipe.Make == nil {
		return nil
	}
	shell := sandbox.File{Path: "/sh", From: "/bin/sh"}
	box, err := sandbox.Start(ctx, sandbox.Spec{
		Shows: t.shows, Files: []sandbox.File{shell}, Env: t.env(kitFolder), Builds: true, Scratch: kitFolder, Disk: 1 << 30,
	})
	if err != nil {
		return err
	}
	defer box.Close()
	// The tools need not be on the box's PATH, so the script gets them as arguments.
	script, args := " "+t.expand(strings.Join(recipe.Make, " && "), values{memory: 256 << 20}), []string{}
	for i, name := range t.language.Tools {
		script, args = strings.ReplaceAll(script, " "+name+" ", fmt.Sprintf(` "$%d" `, i)), append(args, t.tools[name])
	}
	made, err := box.Run(sandbox.Command{
		Args:    append([]string{shell.Path, "-c", script}, args...),
		Files:   []sandbox.File{{Path: cmp.Or(recipe.SeedName, "seed"), Data: []byte(recipe.Seed)}},
		Collect: slices.Concat(recipe.ForBuild, recipe.ForRun),
		Limits:  kitLimits,
	})
	if err == nil && !made.OK() {
		err = fmt.Errorf("making the kit: %s%s", made.Stderr, made.Stdout)
	}
	if err != nil {
		return err
	}
	root, err := os.OpenRoot(t.kit.folder)
	if err != nil {
		return err
	}
	defer root.Close()
	for _, file := range made.Files {
		// The folder is private. A file that all may read can be lent to a box without a copy.
		err = errors.Join(err, root.MkdirAll(filepath.Dir(file.Path), 0o700), root.WriteFile(file.Path, file.Data, 0o644))
	}
	return err
}

func (t *toolchain) selfTest(ctx context.Context) error {
	p, err := t.build(ctx, folder.Source{Code: t.language.Echo})
	if err != nil {
		return err
	}
	opened, err := p.boxes(ctx, scratchSize)
	if err != nil {
		return err
	}
	defer opened.close()
	ran, err := opened.run(p.command("7\n", solver.Limits{Time: 10 * time.Second, Memory: 256 << 20}))
	if err == nil && (!ran.OK() || strings.TrimSpace(string(ran.Stdout)) != "7") {
		return fmt.Errorf("a small program failed: %s %s%s", ran.Signal, ran.Stderr, ran.Stdout)
	}
	return err
}
