package report

import (
	"strings"

	"bergerie/board"
	"bergerie/board/ints"
	"bergerie/ui/internal/text"
)

// Help is a command's help, in English.
type Help struct {
	About, Usage, Examples string
	Commands, Flags        []HelpItem
}

// HelpItem is a command or a flag. In a flag's text, the word in backquotes names its value.
type HelpItem struct{ Name, Text, Default string }

// Translate returns a piece of help in the printer's language.
func (p *Printer) Translate(english string) string { return p.words.T(board.Message(english)) }

// Help writes a command's help.
func (p *Printer) Help(h Help) string {
	all := []string{p.Translate(h.About), "", p.words.T("Usage:"), "  " + h.Usage}
	if h.Examples != "" {
		all = append(all, "", p.words.T("Examples:"), p.Translate(h.Examples))
	}
	if len(h.Commands) > 0 {
		all = append(append(all, "", p.words.T("Commands:")), p.helpItems(h.Commands)...)
	}
	return lines(append(append(all, "", p.words.T("Flags:")), p.helpItems(h.Flags)...))
}

func (p *Printer) helpItems(items []HelpItem) (all []string) {
	const screenWidth = 79
	margin := 0
	for i := range items {
		item := &items[i]
		if parts := strings.Split(p.Translate(item.Text), "`"); len(parts) == 3 {
			item.Name += " " + parts[1]
		}
		margin = ints.Max(margin, text.Width(item.Name)+4)
	}
	for _, item := range items {
		words, lead := strings.ReplaceAll(p.Translate(item.Text), "`", ""), "  "+item.Name
		if item.Default != "" {
			words = p.words.T("%s (default: %s)", words, item.Default)
		}
		for _, line := range text.Wrap(words, screenWidth-margin) {
			all, lead = append(all, text.Pad(lead, margin)+line), ""
		}
	}
	return all
}
