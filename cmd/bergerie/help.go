package main

import (
	"regexp"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"bergerie/board"
	"bergerie/ui/report"
)

// ownWords replaces cobra's descriptions, some of which change with the command's name.
var ownWords = map[string]string{
	"--help": "show this help", "--version": "show the version",
	"help": "Show the help of a command", "completion": "Print a completion script for bash, zsh, fish or PowerShell",
}

// helpOf returns a command's help in English, piece by piece.
func helpOf(command *cobra.Command) report.Help {
	help := report.Help{About: command.Long, Usage: command.UseLine(), Examples: command.Example}
	if help.About == "" {
		help.About = command.Short
	}
	for _, sub := range command.Commands() {
		if !sub.Hidden {
			help.Commands = append(help.Commands, report.HelpItem{Name: sub.Name(), Text: or(ownWords[sub.Name()], sub.Short)})
		}
	}
	add := func(flag *pflag.Flag) {
		item := report.HelpItem{Name: "--" + flag.Name, Text: or(ownWords["--"+flag.Name], flag.Usage), Default: flag.DefValue}
		if item.Default == "false" || strings.Contains(flag.Usage, "(default") || flag.Annotations[cobra.BashCompOneRequiredFlag] != nil {
			item.Default = ""
		}
		help.Flags = append(help.Flags, item)
	}
	command.LocalFlags().VisitAll(add)
	command.InheritedFlags().VisitAll(add)
	return help
}

func helpText(command *cobra.Command, p *report.Printer) string { return p.Help(helpOf(command)) }

func or(first, second string) string {
	if first != "" {
		return first
	}
	return second
}

// libraryErrors gives the usual complaints of cobra and pflag a reason, which can be translated.
var libraryErrors = []struct {
	pattern string
	reason  board.Message
}{
	{`^unknown (?:shorthand )?flag: (.*)$`, "unknown flag: %s"},
	{`^unknown command (".*") for .*$`, "unknown command %s"},
	{`(?s)^unknown command (".*") for .*this\?\s+(\S+)`, "unknown command %s: did you mean %s?"},
	{`^flag needs an argument: (.*)$`, "%s needs a value"},
	{`^invalid argument (".*") for "(.*)" flag: (?:strconv|time)`, "%s is not a value for %s"},
	{`^invalid argument (".*") for "--seed" flag`, "%s is not a seed: write a whole number, 0 or more"},
	{`^required flag\(s\) "(.*)" not set$`, "--%s is required"},
	{`^accepts (?:at most )?(\d+) arg\(s\), received (\d+)$`, "wrong number of arguments: %s expected, %s given"},
	{`^if any flags in the group .*; \[(.*)\] were all set$`, "these flags do not go together: %s"},
}

func withReason(err error) error {
	for _, known := range libraryErrors {
		if parts := regexp.MustCompile(known.pattern).FindStringSubmatch(err.Error()); parts != nil {
			details := make([]any, len(parts)-1)
			for i, part := range parts[1:] {
				details[i] = part
			}
			return known.reason.With(details...)
		}
	}
	return err
}
