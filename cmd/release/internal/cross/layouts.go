package cross

import (
	"debug/elf"
	"encoding/binary"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// fact is a number on which the terminal's code and the system must agree, as an expression in each language.
type fact struct{ inC, inGo string }

// terminalFacts lists the sizes, the offsets and the numbers that tcell, x/term and the game use.
func terminalFacts() []fact {
	facts := []fact{{"sizeof(struct termios)", "unsafe.Sizeof(termios)"}, {"sizeof(struct winsize)", "unsafe.Sizeof(winsize)"}}
	for _, structure := range []struct{ name, prefix, fields string }{
		{"termios", "c_", "Iflag Oflag Cflag Lflag Cc"},
		{"winsize", "ws_", "Row Col Xpixel Ypixel"},
	} {
		for _, field := range strings.Fields(structure.fields) {
			inC, inGo := structure.prefix+strings.ToLower(field), structure.name+"."+field
			facts = append(facts,
				fact{fmt.Sprintf("offsetof(struct %s, %s)", structure.name, inC), "unsafe.Offsetof(" + inGo + ")"},
				fact{fmt.Sprintf("sizeof(((struct %s*)0)->%s)", structure.name, inC), "unsafe.Sizeof(" + inGo + ")"})
		}
	}
	for _, name := range strings.Fields(`TIOCGWINSZ TIOCGPGRP IGNBRK BRKINT PARMRK ISTRIP INLCR IGNCR ICRNL IXON OPOST
		ECHO ECHONL ICANON ISIG IEXTEN CSIZE PARENB CS8 VMIN VTIME`) {
		facts = append(facts, fact{name, "unix." + name})
	}
	for _, name := range strings.Fields(`TCSANOW TCSADRAIN TCSAFLUSH
		SIGHUP SIGINT SIGQUIT SIGKILL SIGPIPE SIGTERM SIGSTOP SIGTSTP SIGCONT SIGTTIN SIGTTOU SIGWINCH`) {
		facts = append(facts, fact{name, "syscall." + name})
	}
	return facts
}

// Each of these programs is compiled and never run: its list of numbers is read from the object.
const (
	factsInC = `#include <signal.h>
#include <stddef.h>
#include <termios.h>
const long long facts[] = {%s};
`
	factsInGo = `package facts
import ("syscall"; "unsafe"; "golang.org/x/sys/unix")
var termios unix.Termios
var winsize unix.Winsize
var Facts = [...]int64{%s}
`
)

// CheckLayouts holds the terminal's code against the sysroot's headers. packages is the folder
// of the program's compiled packages, where it also writes. It returns a line that says what agrees.
func (t Toolchain) CheckLayouts(packages string) (string, error) {
	facts := terminalFacts()
	var inC, inGo []string
	for _, f := range facts {
		inC, inGo = append(inC, f.inC), append(inGo, "int64("+f.inGo+")")
	}
	wanted, err := numbersOf(filepath.Join(packages, "facts.c"), fmt.Sprintf(factsInC, strings.Join(inC, ", ")), "facts", t.Tool("gcc"))
	if err != nil {
		return "", err
	}
	used, err := numbersOf(filepath.Join(packages, "facts.go"), fmt.Sprintf(factsInGo, strings.Join(inGo, ", ")), "facts.Facts",
		t.Tool("gccgo"), "-I", packages, "-fgo-pkgpath=facts")
	if err != nil {
		return "", err
	}
	if len(wanted) != len(facts) || len(used) != len(facts) {
		return "", fmt.Errorf("of %d numbers, the compilers have given %d and %d", len(facts), len(wanted), len(used))
	}
	var differences []string
	for i, f := range facts {
		if wanted[i] != used[i] {
			differences = append(differences, fmt.Sprintf("%s is %d in the headers, and %d in the program", f.inC, wanted[i], used[i]))
		}
	}
	if len(differences) > 0 {
		return "", fmt.Errorf("the terminal would not work:\n  %s", strings.Join(differences, "\n  "))
	}
	return fmt.Sprintf("%d sizes, offsets and numbers of termios, winsize, the ioctls and the signals are those of the headers", len(facts)), nil
}

// numbersOf compiles a source, and returns the 64-bit numbers of one of its variables.
func numbersOf(path, source, variable, compiler string, options ...string) ([]int64, error) {
	if err := os.WriteFile(path, []byte(source), 0o644); err != nil {
		return nil, err
	}
	if output, err := exec.Command(compiler, append(options, "-c", "-o", path+".o", path)...).CombinedOutput(); err != nil {
		return nil, fmt.Errorf("%s: %w\n%s", filepath.Base(compiler), err, output)
	}
	object, err := elf.Open(path + ".o")
	if err != nil {
		return nil, err
	}
	defer func() { _ = object.Close() }()
	content, err := contentOf(object, variable)
	var numbers []int64
	for ; len(content) >= 8; content = content[8:] {
		numbers = append(numbers, int64(binary.BigEndian.Uint64(content)))
	}
	return numbers, err
}
