package shell

import "strings"

// ShowWarnings shows what a file held that was not understood, if anything.
func (s *Shell) ShowWarnings(warnings []error) {
	var sentences []string
	for _, warning := range warnings {
		sentences = append(sentences, s.Sentence(warning))
	}
	if len(sentences) > 0 {
		s.Dialogs.Notice("Check this file", strings.Join(sentences, "\n"))
	}
}
