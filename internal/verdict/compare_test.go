package verdict

import "testing"

func TestCompare(t *testing.T) {
	const want = "Group 1\nA b\n\nGroup 2\n"
	for got, difference := range map[string]Difference{
		want:                                {},
		"Group 1 \r\nA b\r\n \r\nGroup 2":   {},
		want + "\n\n":                       {},
		"Group 1\nA b\nGroup 2\n":           {MissingBlankLine, 3, "Group 2", "Group 2"},
		"Group 1\n\nA b\n\nGroup 2\n":       {ExtraBlankLine, 3, "A b", "A b"},
		"\n" + want:                         {ExtraBlankLine, 2, "Group 1", "Group 1"},
		"Group 1 A b Group 2":               {LineBreaks, 1, "A b", "Group 1 A b Group 2"},
		"Group  1\nA b\n\nGroup 2\n":        {Spaces, 1, "Group 1", "Group  1"},
		"Group 1\n A b\n\nGroup 2\n":        {Spaces, 2, "A b", " A b"},
		"group 1\nA b\n\nGroup 2\n":         {Case, 1, "Group 1", "group 1"},
		"Group  1\nA b\nGroup 1\n":          {Word, 3, "Group 2", "Group 1"},
		"Group 1\nA b\n":                    {TooShort, 2, "Group 2", ""},
		"":                                  {TooShort, 1, "Group 1", ""},
		"Group 1\nA b\n\nGroup 2\ndone\n\n": {TooLong, 5, "", "done"},
	} {
		if d := Compare(want, got); d != difference {
			t.Errorf("%q: got %+v, want %+v", got, d, difference)
		}
	}
}
