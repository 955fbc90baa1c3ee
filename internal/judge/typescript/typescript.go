// Package typescript turns TypeScript into JavaScript with esbuild. It checks no types.
//
// A source is untrusted, and esbuild has no limits of its own. So it never runs in the
// bot's process: a box starts the bot's executable again, as it would any compiler.
package typescript

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// mark is the first argument of a compiler.
const mark = "--compile-typescript"

// Compiler is the command within a box. The names of the source and of the output follow it.
const Compiler = "/proc/self/exe " + mark

// Taking over here makes any program that judges its own compiler, tests too.
func init() {
	if len(os.Args) != 4 || os.Args[1] != mark {
		return
	}
	if err := compileFile(os.Args[2], os.Args[3]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	os.Exit(0)
}

func compileFile(source, output string) error {
	code, err := os.ReadFile(source)
	if err != nil {
		return err
	}
	compiled, err := compile(source, string(code), strings.HasSuffix(output, ".mjs"))
	if err != nil {
		return err
	}
	return os.WriteFile(output, compiled, 0o600)
}

// requireShim gives a module the function that solutions mix with their imports.
const requireShim = `import { createRequire as __createRequire } from "node:module"; globalThis.require = __createRequire(import.meta.url);`

// compile adds a source map, by which Node's traces name the source's own lines.
func compile(name, code string, asModule bool) ([]byte, error) {
	options := api.TransformOptions{
		Loader:     api.LoaderTS,
		Sourcefile: name,
		Sourcemap:  api.SourceMapInline,
		Format:     api.FormatCommonJS,
		Engines:    []api.Engine{{Name: api.EngineNode, Version: "18"}},
		Charset:    api.CharsetUTF8,
	}
	if asModule {
		options.Format = api.FormatESModule
		options.Banner = requireShim
	}
	result := api.Transform(code, options)
	if len(result.Errors) > 0 {
		return nil, describe(result.Errors[0])
	}
	return result.Code, nil
}

// describe spells an error as other compilers do.
func describe(m api.Message) error {
	at := m.Location
	if at == nil {
		return errors.New(m.Text)
	}
	return fmt.Errorf("%s:%d:%d: error: %s\n%5d | %s", at.File, at.Line, at.Column+1, m.Text, at.Line, at.LineText)
}
