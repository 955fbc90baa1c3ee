package shape

import (
	"math/rand/v2"
	"slices"

	"moobot/internal/function"
)

// maxVaried is the longest example that is varied, in bytes of JSON. The work grows as its square.
const maxVaried = 400

// Variants returns up to limit valid inputs that are an example with one item changed or dropped,
// with its lists in another order, or both. They keep the coincidences that an example was
// written to show, which random inputs seldom have. The same examples give the same variants.
func (s *Shape) Variants(examples []function.Args, limit int) []function.Args {
	random := rand.New(rand.NewPCG(1, 1))
	seen := map[string]bool{}
	var candidates []function.Args
	for _, example := range examples {
		text := example.JSON()
		if seen[text] = true; len(text) > maxVaried {
			continue
		}
		for _, changed := range append(withOneReplaced(example, changes), example) {
			candidates = append(candidates, changed, shuffled(changed, random))
			for _, reversed := range withOneReplaced(changed, reversal) {
				candidates = append(candidates, reversed)
			}
		}
	}
	random.Shuffle(len(candidates), func(i, j int) { candidates[i], candidates[j] = candidates[j], candidates[i] })
	var variants []function.Args
	for _, args := range candidates {
		if len(variants) == limit {
			break
		}
		if text := args.JSON(); !seen[text] && s.Validate(args) == nil {
			seen[text] = true
			variants = append(variants, args)
		}
	}
	return variants
}

// withOneReplaced returns a copy of the items for each replacement of each.
func withOneReplaced(items []function.Value, replacements func(function.Value) []function.Value) (all [][]function.Value) {
	for i, item := range items {
		for _, replacement := range replacements(item) {
			changed := slices.Clone(items)
			changed[i] = replacement
			all = append(all, changed)
		}
	}
	return all
}

// changes are an integer's neighbours, or a list with one item changed or dropped.
func changes(v function.Value) (all []function.Value) {
	if v.Kind() == function.Int {
		return []function.Value{function.IntOf(v.Int() - 1), function.IntOf(v.Int() + 1)}
	}
	for _, items := range withOneReplaced(v.Items(), changes) {
		all = append(all, function.ListOf(items...))
	}
	for i := range v.Items() {
		all = append(all, function.ListOf(slices.Delete(slices.Clone(v.Items()), i, i+1)...))
	}
	return all
}

// reversal has the list backwards, if that is another order.
func reversal(v function.Value) []function.Value {
	if len(v.Items()) < 2 {
		return nil
	}
	items := slices.Clone(v.Items())
	slices.Reverse(items)
	return []function.Value{function.ListOf(items...)}
}

func shuffled(args function.Args, random *rand.Rand) function.Args {
	args = slices.Clone(args)
	for at, arg := range args {
		if items := slices.Clone(arg.Items()); len(items) > 1 {
			random.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
			args[at] = function.ListOf(items...)
		}
	}
	return args
}
