package tree

import (
	"go.yaml.in/yaml/v3"

	"moobot/internal/charset"
	"moobot/solver"
)

// The bounds on YAML. The library takes a hundred times a file's size to parse it, and
// compares every key of a mapping with every other.
const (
	MaxSettings    = 64 << 10
	maxAllSettings = 1 << 20
	maxKeys        = 1000
)

// YAML reads a YAML file, which may be absent.
func YAML[T any](files *Tree, name string) (read T, err error) {
	if !files.Has(name) {
		return read, nil
	}
	text, err := files.Read(name, MaxSettings)
	if err != nil {
		return read, err
	}
	var document yaml.Node
	if err := yaml.Unmarshal([]byte(charset.Decode(text)), &document); err != nil {
		return read, Describe(name, err)
	}
	check := yamlCheck{file: name}
	if err := check.visit(&document); err != nil {
		return read, err
	}
	files.settingsRead += max(len(text), check.size)
	if files.settingsRead > maxAllSettings {
		return read, &Fault{Why: solver.Say("folder.all_settings").Num("limit", maxAllSettings>>20)}
	}
	return read, Describe(name, document.Decode(&read))
}

// yamlCheck bounds the work of decoding a document. The library's own guard against
// aliases starts afresh in each UnmarshalYAML method, and so misses loops too.
type yamlCheck struct {
	file string
	// size is about what the document would come to with its aliases written out.
	size int
}

func (c *yamlCheck) visit(node *yaml.Node) error {
	c.size += 1 + len(node.Value)
	switch {
	case c.size > 2*MaxSettings: // Korean grows by half in UTF-8
		return &Fault{c.file, solver.Say("folder.aliases").Num("limit", 2*MaxSettings>>10)}
	case node.Kind == yaml.AliasNode:
		return c.visit(node.Alias)
	case node.Kind == yaml.MappingNode && len(node.Content) > 2*maxKeys:
		return &Fault{c.file, solver.Say("folder.keys").Num("limit", maxKeys)}
	case node.Kind == yaml.MappingNode:
		node.Content = upToRepeatedKey(node.Content)
	}
	for _, child := range node.Content {
		if err := c.visit(child); err != nil {
			return err
		}
	}
	return nil
}

// upToRepeatedKey ends a mapping where it can no longer be decoded. The library would word
// an error for every pair of equal keys.
func upToRepeatedKey(pairs []*yaml.Node) []*yaml.Node {
	type key struct {
		kind  yaml.Kind
		value string
	}
	seen := map[key]bool{}
	for i := 0; i < len(pairs); i += 2 {
		k := key{pairs[i].Kind, pairs[i].Value}
		if seen[k] {
			return pairs[:i+2]
		}
		seen[k] = true
	}
	return pairs
}
