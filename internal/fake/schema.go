package fake

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"sync"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"moobot/internal/testkit"
	"moobot/solver"
)

var schemas struct {
	sync.Mutex
	compiler *jsonschema.Compiler
	loaded   map[string]bool
}

// CheckSchema checks JSON against a fragment of one of the platforms' own
// schemas. It passes if the reference folder is not available.
func CheckSchema(file, fragment string, body []byte) error {
	path, available := testkit.Reference("platforms", file)
	if !available {
		return nil
	}
	schema, err := compile(path, fragment)
	if err != nil {
		return err
	}
	value, err := jsonschema.UnmarshalJSON(bytes.NewReader(body))
	if err == nil {
		err = schema.Validate(value)
	}
	if err != nil {
		return fmt.Errorf("against %s: %s", filepath.Base(file), solver.Clip(err.Error(), 1500))
	}
	return nil
}

func compile(path, fragment string) (*jsonschema.Schema, error) {
	schemas.Lock()
	defer schemas.Unlock()
	if schemas.compiler == nil {
		schemas.compiler, schemas.loaded = jsonschema.NewCompiler(), map[string]bool{}
		schemas.compiler.DefaultDraft(jsonschema.Draft2020)
		schemas.compiler.UseRegexpEngine(compilePattern)
	}
	if !schemas.loaded[path] {
		data, err := os.ReadFile(filepath.Clean(path))
		if err != nil {
			return nil, err
		}
		document, err := jsonschema.UnmarshalJSON(bytes.NewReader(data))
		if err != nil {
			return nil, err
		}
		if err := schemas.compiler.AddResource(path, document); err != nil {
			return nil, err
		}
		schemas.loaded[path] = true
	}
	return schemas.compiler.Compile(path + fragment)
}

// compilePattern lets nothing match a pattern with a look-ahead, which Go lacks.
// Slack has those only on fields that the bot leaves out.
func compilePattern(pattern string) (jsonschema.Regexp, error) {
	if compiled, err := regexp.Compile(pattern); err == nil {
		return compiled, nil
	}
	return regexp.MustCompile(`[^\s\S]`), nil
}
