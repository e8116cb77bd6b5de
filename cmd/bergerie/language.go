package main

import (
	"io"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"bergerie/board"
	"bergerie/save"
	"bergerie/ui/report"
)

const errLanguage board.Message = "--lang takes en or fr, not %q"

func addLook(root *cobra.Command) {
	root.PersistentFlags().String("lang", "", "the `LANGUAGE`: en or fr (default: from the settings, or the locale)")
	root.PersistentFlags().Bool("ascii", false, "draw with ASCII characters only")
	offer(root, "lang", "en", "fr")
	root.PersistentPreRunE = func(command *cobra.Command, _ []string) error {
		if language := lookOf(command).Language; language != "" && language != "en" && language != "fr" {
			return errLanguage.With(board.Excerpt(language))
		}
		return nil
	}
	root.SetHelpFunc(func(command *cobra.Command, _ []string) { _ = show(command, helpText(command, printer(command))) })
}

// readLookFirst reads --lang and --ascii wherever they stand, since cobra stops at the
// first wrong flag, and that error too must be in the user's language.
func readLookFirst(root *cobra.Command, args []string) {
	flags := pflag.NewFlagSet(root.Name(), pflag.ContinueOnError)
	flags.ParseErrorsAllowlist.UnknownFlags = true
	flags.SetOutput(io.Discard)
	flags.AddFlagSet(root.PersistentFlags())
	_ = flags.Parse(args) // cobra will meet any error again, and report it.
}

// lookOf returns what the flags say of the look.
func lookOf(command *cobra.Command) (look save.Look) {
	language, _ := command.Root().PersistentFlags().GetString("lang")
	if ascii, _ := command.Root().PersistentFlags().GetBool("ascii"); ascii {
		look.Characters = "ascii"
	}
	look.Language = strings.ToLower(language)
	return look
}

// errorPrinter is printer for standard error, which may be a terminal when the results go to a file.
func errorPrinter(command *cobra.Command) *report.Printer {
	return report.NewPrinter(command.ErrOrStderr(), lookOf(command), save.UserStore())
}

// printer returns the printer for standard output that a command's flags, the settings and the locale ask for.
func printer(command *cobra.Command) *report.Printer {
	p := report.NewPrinter(command.OutOrStdout(), lookOf(command), save.UserStore())
	formats := map[string]report.Format{"json": report.JSON, "csv": report.CSV, "markdown": report.Markdown, "excel": report.Excel}
	for flag, format := range formats {
		if set, _ := command.Flags().GetBool(flag); set {
			p.Format = format
		}
	}
	return p
}
