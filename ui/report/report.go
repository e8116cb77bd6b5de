// Package report writes the results of the commands, as tables, JSON, CSV, Markdown or text for Excel.
// Only tables, Markdown and Excel depend on the language.
package report

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"
	"golang.org/x/text/encoding/unicode"

	"bergerie/ai"
	"bergerie/board/ints"
	"bergerie/save"
	"bergerie/ui/internal/lang"
	"bergerie/ui/internal/text"
)

// Format is a way to write a result.
type Format int

// The formats. A result that has no CSV form is written as a table.
const (
	Table Format = iota
	JSON
	CSV
	// Markdown is for the standings of a tournament, and the table of results.
	Markdown
	// Excel is CSV with tabs, in UTF-16 with its mark: the one text form that Excel opens right in every locale.
	Excel
)

// Printer turns results into text. Its zero value writes English tables.
type Printer struct {
	Format Format
	words  lang.Catalogue
	latin1 bool
}

// NewPrinter returns the printer for a stream, in the look that flags, or else the settings, or else the locale choose.
// A file or a pipe gets UTF-8, since
// it may be read anywhere: the locale and the settings describe the terminal alone.
func NewPrinter(stream io.Writer, flags save.Look, store save.Store) *Printer {
	file, isFile := stream.(*os.File)
	isTerminal := isFile && term.IsTerminal(int(file.Fd()))
	where := lang.FromEnvironment()
	stored, _ := store.Look() // The screen reports damaged settings, and a command does without them.
	if !isTerminal {
		where.Charset, stored.Characters = text.Unicode, ""
	}
	for _, look := range []save.Look{stored, flags} {
		if look.Language != "" {
			where.Language = look.Language
		}
		if look.Characters == "ascii" {
			where.Charset = text.ASCII
		}
	}
	p := &Printer{words: lang.For(where.Language), latin1: where.Charset == text.Latin1}
	p.words.Technical = true
	p.words.Fold = where.Charset.Fold
	return p
}

// Encode turns text into the terminal's encoding. JSON and CSV are always UTF-8, and Excel UTF-16.
func (p *Printer) Encode(result string) string {
	if p.Format == Excel {
		// It never fails: it replaces a byte that is not UTF-8.
		encoded, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(result)
		return encoded
	}
	if !p.latin1 || p.Format == JSON || p.Format == CSV {
		return result
	}
	var encoded []byte
	for _, r := range result {
		encoded = append(encoded, byte(text.Latin1.Fold(r)))
	}
	return string(encoded)
}

// Error returns an error's message, safe to print on a terminal.
func (p *Printer) Error(err error) string { return harmlessLines(p.words.Explain(err)) }

func harmlessLines(s string) string {
	all := strings.Split(strings.ReplaceAll(s, "\t", "    "), "\n")
	for i, line := range all {
		all[i] = text.Harmless(line)
	}
	return strings.Join(all, "\n")
}

func lines(all []string) string { return strings.Join(all, "\n") + "\n" }

func toJSON(value any) string {
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		panic(err) // Every value comes from this package, and JSON can hold them all.
	}
	return out.String()
}

func toCSV(rows [][]string) string {
	var out strings.Builder
	_ = csv.NewWriter(&out).WriteAll(rows) // A Builder never fails.
	return out.String()
}

// asText keeps a spreadsheet from taking a user's text for a formula.
func asText(s string) string {
	if trimmed := strings.TrimSpace(s); trimmed != "" && strings.IndexByte("=+-@", trimmed[0]) >= 0 {
		s = "'" + s
	}
	return text.Harmless(s)
}

// Progress writes a bar that shows how far some work has got.
func Progress(progress ai.Progress) string {
	const width = 30
	total := ints.Max(1, progress.Total)
	filled := ints.Clamp(width*progress.Done/total, 0, width)
	return fmt.Sprintf("[%s%s] %3d%%", strings.Repeat("#", filled), strings.Repeat(".", width-filled), 100*progress.Done/total)
}
