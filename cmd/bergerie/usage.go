package main

import (
	"regexp"

	"bergerie/board"
)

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
