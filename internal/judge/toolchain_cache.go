package judge

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"moobot/internal/catalog/folder"
	"moobot/internal/judge/harness"
	"moobot/internal/judge/sandbox"
	"moobot/internal/judge/shared"
	"moobot/solver"
)

// toolchainCache is a folder of the files that speed a language up. It is made from nothing
// that a user sent, and exists only once the language has passed its self-test,
// so that a broken installation is never taken for a wrong program.
type toolchainCache struct {
	folder string
	making chan struct{}
}

var fillLimits = sandbox.Limits{Time: 3 * time.Minute, Memory: 2 << 30, Reserves: true, Output: 256 << 20}

// newToolchainCache names the folder after the tools and the row, so an upgrade makes a new one.
func newToolchainCache(t *toolchain, dir string) toolchainCache {
	l := t.language
	identity := sha256.New()
	fmt.Fprintln(identity, l.Kit.Seed, l.Kit.Make, l.Build, l.Run, l.Env)
	if runtime := shared.For(l.Run); runtime != nil {
		fmt.Fprintln(identity, runtime.Sources, runtime.Compile)
	}
	for _, path := range t.shows {
		if info, err := os.Stat(path); err == nil {
			fmt.Fprintln(identity, path, info.Size(), info.ModTime().Unix())
		}
	}
	name := fmt.Sprintf("kit-%s-%x", l.ID, identity.Sum(nil)[:6])
	return toolchainCache{folder: filepath.Join(dir, name), making: make(chan struct{}, 1)}
}

func (c toolchainCache) exists() bool {
	_, err := os.Stat(c.folder)
	return err == nil
}

// files returns the cache's files whose names match, for a box.
func (c toolchainCache) files(patterns []string) (files []sandbox.File, err error) {
	err = fs.WalkDir(os.DirFS(c.folder), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && matchesAny(patterns, entry.Name()) {
			files = append(files, sandbox.File{Path: toolchainCacheFolder + "/" + path, From: filepath.Join(c.folder, path)})
		}
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("listing the toolchain cache: %w", err)
	}
	return files, nil
}

// read returns the content of the cache's files whose names match.
func (c toolchainCache) read(pattern string) ([]sandbox.File, error) {
	listed, err := c.files([]string{pattern})
	if err != nil {
		return nil, err
	}
	var files []sandbox.File
	for _, file := range listed {
		data, err := os.ReadFile(file.From)
		if err != nil {
			return nil, fmt.Errorf("reading the toolchain cache: %w", err)
		}
		files = append(files, sandbox.File{Path: filepath.Base(file.From), Data: data})
	}
	return files, nil
}

func matchesAny(patterns []string, name string) bool {
	return slices.ContainsFunc(patterns, func(pattern string) bool {
		matches, _ := filepath.Match(pattern, name) // the table's patterns are valid
		return matches
	})
}

// prepare fills the cache unless it is there. Other processes may be doing the same.
func (t *toolchain) prepare(ctx context.Context) error {
	select {
	case t.cache.making <- struct{}{}:
		defer func() { <-t.cache.making }()
	case <-ctx.Done():
		return ctx.Err()
	}
	if t.cache.exists() {
		return nil
	}
	dir := filepath.Dir(t.cache.folder)
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	draftFolder, err := os.MkdirTemp(dir, "kit-"+t.language.ID+"-draft")
	if err != nil {
		return err
	}
	defer os.RemoveAll(draftFolder)
	draft := *t
	draft.cache.folder = draftFolder
	if err := draft.fillCache(ctx); err != nil {
		return fmt.Errorf("filling the toolchain cache: %w", err)
	}
	if err := draft.buildDriver(ctx); err != nil {
		return fmt.Errorf("building the shared runtime's driver: %w", err)
	}
	if err := draft.selfTest(ctx); err != nil {
		return err
	}
	if err := os.Rename(draftFolder, t.cache.folder); err != nil && !t.cache.exists() {
		return err
	}
	t.removeOldCaches(dir)
	return nil
}

// removeOldCaches spares the recent ones, which another process may be making or using.
func (t *toolchain) removeOldCaches(dir string) {
	entries, _ := os.ReadDir(dir) // what stays costs only room
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		if path == t.cache.folder || !strings.HasPrefix(entry.Name(), "kit-"+t.language.ID+"-") {
			continue
		}
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > time.Hour {
			_ = os.RemoveAll(path)
		}
	}
}

func (t *toolchain) fillCache(ctx context.Context) error {
	recipe := t.language.Kit
	if recipe.Make == nil {
		return nil
	}
	shell := sandbox.File{Path: "/sh", From: "/bin/sh"}
	box, err := sandbox.Start(ctx, sandbox.Spec{
		Shows: t.shows, Files: []sandbox.File{shell}, Env: t.env(toolchainCacheFolder), Builds: true, Scratch: toolchainCacheFolder, Disk: 1 << 30,
	})
	if err != nil {
		return err
	}
	defer box.Close()
	// The tools need not be on the box's PATH, so the script gets them as arguments.
	script := " " + t.expand(strings.Join(recipe.Make, " && "), values{memory: 256 << 20})
	var args []string
	for i, name := range t.language.Tools {
		script = strings.ReplaceAll(script, " "+name+" ", fmt.Sprintf(` "$%d" `, i))
		args = append(args, t.tools[name])
	}
	made, err := box.Run(sandbox.Command{
		Args:   append([]string{shell.Path, "-c", script}, args...),
		Files:  []sandbox.File{textFile(cmp.Or(recipe.SeedName, "seed"), recipe.Seed)},
		Limits: fillLimits,
	})
	if err != nil {
		return err
	}
	if !made.OK() {
		return fmt.Errorf("%s%s", made.Stderr, made.Stdout)
	}
	return box.Export(slices.Concat(recipe.ForBuild, recipe.ForRun), t.cache.folder)
}

// buildDriver puts the driver of the language's shared runtime in the cache, and for the JVM the
// caller of functions. A runtime that cannot compile them leaves none there, and is not shared.
func (t *toolchain) buildDriver(ctx context.Context) error {
	runtime := shared.For(t.language.Run)
	if runtime == nil {
		return nil
	}
	if runtime.Compile == nil {
		return os.WriteFile(filepath.Join(t.cache.folder, runtime.Sources[0].Path), runtime.Sources[0].Data, 0o600)
	}
	box, err := sandbox.Start(ctx, sandbox.Spec{Shows: t.shows, Env: t.env(sandbox.Scratch), Builds: true, Disk: scratchSize})
	if err != nil {
		return err
	}
	defer box.Close()
	tool := t.command(t.language.Run, values{})[:1]
	built, err := box.Run(sandbox.Command{Args: slices.Concat(tool, runtime.Compile), Files: runtime.Sources, Limits: fillLimits})
	if err != nil || !built.OK() {
		return err
	}
	return box.Export([]string{runtime.Keeps, harness.JVMCallerClasses}, t.cache.folder)
}

func (t *toolchain) selfTest(ctx context.Context) error {
	p, err := t.build(ctx, folder.Source{Code: t.language.Echo})
	if err != nil {
		return fmt.Errorf("building a small program: %w", err)
	}
	boxes, err := p.newBoxPool(ctx, scratchSize)
	if err != nil {
		return err
	}
	defer boxes.close()
	ran, err := boxes.run(p.command("7\n", solver.Limits{Time: 10 * time.Second, Memory: 256 << 20}))
	if err != nil {
		return fmt.Errorf("running a small program: %w", err)
	}
	if !ran.OK() || strings.TrimSpace(string(ran.Stdout)) != "7" {
		return fmt.Errorf("a small program failed: %s %s%s", ran.Signal, ran.Stderr, ran.Stdout)
	}
	return nil
}
