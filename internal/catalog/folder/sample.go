package folder

import (
	"strings"

	"moobot/internal/charset"
)

// maxSample is the largest file of a sample that is shown.
const maxSample = 256 << 10

// Sample reads a sample as it is to be shown. Its output is "" if only a program can give it.
func (p *Problem) Sample(c Case) (input, output string, err error) {
	input, err = p.sampleFile(c.Input)
	if err != nil || c.Answer == "" {
		return input, "", err
	}
	output, err = p.sampleFile(c.Answer)
	return input, output, err
}

func (p *Problem) sampleFile(name string) (string, error) {
	// An ICPC package may show something other than what it tests with.
	if p.files.Has(name + ".statement") {
		name += ".statement"
	}
	data, err := p.files.Read(name, maxSample)
	return strings.ReplaceAll(charset.Decode(data), "\r\n", "\n"), err
}
