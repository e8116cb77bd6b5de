package main

import (
	"errors"
	"strings"
)

// These comments in README.md enclose the commands that need the source tree and the go tool.
const (
	sourceCommandsBegin = "<!-- A release package has its own commands here. -->\n"
	sourceCommandsEnd   = "<!-- End of the commands. -->\n"
)

// The commands with which the user of a package starts, in place of those for the source tree.
const (
	unixCommands = "In this folder:\n\n```sh\n" +
		"./bergerie           # play\n" +
		"./bergerie --help    # list the commands\n" +
		"sh check.sh          # see that it gives the right results on this machine\n" +
		"```\n\nCopy `bergerie` to a folder on your `PATH` to run it from anywhere.\n"
	windowsCommands = "In this folder:\n\n```\n" +
		".\\bergerie.exe\n" +
		"```\n\n`.\\bergerie.exe --help` lists the commands.\n"
	kitCommands = "In this folder, with [gccgo 12 or later](docs/platforms.md#solaris-on-sparc):\n\n```sh\n" +
		"sh build.sh    # compile and check\n" +
		"./bergerie     # play\n" +
		"```\n"
)

// packageReadme returns the README with a package's commands in place of those for the source tree.
func packageReadme(readme, commands string) (string, error) {
	readme = strings.ReplaceAll(readme, "\r\n", "\n") // Git may check files out with CRLF on Windows.
	before, rest, _ := strings.Cut(readme, sourceCommandsBegin)
	_, after, found := strings.Cut(rest, sourceCommandsEnd)
	if !found {
		return "", errors.New("README.md has lost the two comments that enclose its commands")
	}
	return before + commands + after, nil
}
