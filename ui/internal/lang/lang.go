// Package lang puts things into the user's language. A message is written in English
// where it is used, as a board.Message, and that text is the key to its translations.
package lang

import (
	"fmt"
	"strings"
	"unicode"

	"bergerie/board"
)

// Translator is a Catalogue, or anything that embeds one.
type Translator interface {
	T(message board.Message, details ...any) string
	All(messages ...board.Message) []string
	IsTechnical() bool
}

// Catalogue translates into one language. Its zero value is English.
type Catalogue struct {
	messages map[board.Message]string
	isFrench bool
	// Fold, if not nil, is applied to the catalogue's own words, and not to details.
	Fold func(rune) rune
	// Technical asks for the terms that commands take, such as level1 and plies, and not a player's.
	Technical bool
}

// IsTechnical implements Translator.
func (c *Catalogue) IsTechnical() bool { return c.Technical }

// T translates a message and fills in its details. Details that are messages or errors are translated too.
func (c *Catalogue) T(message board.Message, details ...any) string {
	format, found := c.messages[message]
	if !found {
		format = string(message)
	}
	if c.Fold != nil {
		format = strings.Map(c.Fold, format)
	}
	if len(details) == 0 {
		return format
	}
	translated := make([]any, len(details))
	for i, detail := range details {
		translated[i] = detail
		if err, ok := detail.(error); ok {
			translated[i] = c.Explain(err)
		}
	}
	return fmt.Sprintf(format, translated...)
}

// All translates several messages.
func (c *Catalogue) All(messages ...board.Message) []string {
	all := make([]string, len(messages))
	for i, message := range messages {
		all[i] = c.T(message)
	}
	return all
}

// Percent writes a share from 0 to 1 as a percentage with one decimal.
func (c *Catalogue) Percent(share float64) string {
	tenths := int(share*1000 + 0.5)
	return c.T("%d.%d%%", tenths/10, tenths%10)
}

// Name chooses between the two names of a thing that is not in the catalogue, such as a registered kind.
func (c *Catalogue) Name(english, french string) string {
	name := english
	if c.isFrench && french != "" {
		name = french
	}
	if c.Fold != nil {
		return strings.Map(c.Fold, name)
	}
	return name
}

// bilingual is an error that brings its own French, being made of registered names.
type bilingual interface {
	error
	French() string
}

// Explain translates an error that is a message. Any other keeps its own words.
func (c *Catalogue) Explain(err error) string {
	switch err := err.(type) {
	case board.Message:
		return c.T(err)
	case *board.Error:
		return c.T(err.Reason, err.Details...)
	case bilingual:
		return c.Name(err.Error(), err.French())
	}
	return err.Error()
}

// Sentence is Explain with a full stop, and a capital unless it opens with the
// name of a square or a file.
func (c *Catalogue) Sentence(err error) string {
	text := []rune(c.Explain(err))
	if len(text) > 0 && !c.opensWithName(err) {
		text[0] = unicode.ToUpper(text[0])
	}
	return strings.TrimSuffix(string(text), ".") + "."
}

func (c *Catalogue) opensWithName(err error) bool {
	detailed, ok := err.(*board.Error)
	if !ok || c.T(detailed.Reason)[0] != '%' || len(detailed.Details) == 0 {
		return false
	}
	inner, ok := detailed.Details[0].(*board.Error)
	return !ok || c.opensWithName(inner)
}
