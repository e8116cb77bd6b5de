// Package lang is the message catalogue. Messages are written in English where
// they are used, and that text is the key to their translations.
package lang

import (
	"fmt"
	"strings"
	"unicode"

	"bergerie/board"
)

// Text is a message, or the format of one, that has still to be translated.
type Text string

// Phrase is a message with its details, to be a detail of another.
type Phrase struct {
	Text    Text
	Details []any
}

// Catalogue translates into one language. Its zero value is English.
type Catalogue struct {
	messages map[Text]string
	// Fold, if not nil, is applied to the catalogue's own words, and not to details.
	Fold func(rune) rune
}

// T translates a message and fills in its details. Details that are Texts,
// Phrases or errors are translated too.
func (c *Catalogue) T(text Text, details ...any) string {
	format, found := c.messages[text]
	if !found {
		format = string(text)
	}
	if c.Fold != nil {
		format = strings.Map(c.Fold, format)
	}
	if len(details) == 0 {
		return format
	}
	translated := make([]any, len(details))
	for i, detail := range details {
		switch detail := detail.(type) {
		case Text:
			translated[i] = c.T(detail)
		case Phrase:
			translated[i] = c.T(detail.Text, detail.Details...)
		case error:
			translated[i] = c.Explain(detail)
		default:
			translated[i] = detail
		}
	}
	return fmt.Sprintf(format, translated...)
}

// All translates several messages.
func (c *Catalogue) All(texts ...Text) []string {
	all := make([]string, len(texts))
	for i, text := range texts {
		all[i] = c.T(text)
	}
	return all
}

// Percent writes a share from 0 to 1 as a percentage with one decimal.
func (c *Catalogue) Percent(share float64) string {
	tenths := int(share*1000 + 0.5)
	return c.T("%d.%d%%", tenths/10, tenths%10)
}

// Explain translates a rule error. Any other error keeps its own words.
func (c *Catalogue) Explain(err error) string {
	switch err := err.(type) {
	case board.Reason:
		return c.T(Text(err))
	case *board.Error:
		return c.T(Text(err.Reason), err.Details...)
	}
	return err.Error()
}

// Sentence is Explain with a full stop, and a capital unless it opens with the
// name of a square or a file.
func (c *Catalogue) Sentence(err error) string {
	text := []rune(c.Explain(err))
	if detailed, ok := err.(*board.Error); len(text) > 0 && (!ok || c.T(Text(detailed.Reason))[0] != '%') {
		text[0] = unicode.ToUpper(text[0])
	}
	return string(text) + "."
}
