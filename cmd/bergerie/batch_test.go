package main

import (
	"bufio"
	"context"
	"io"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func TestBatchReadsWhatWindowsAndSpreadsheetsWrite(t *testing.T) {
	const clean = "4x4:b4,d4:c1:lamb\r\n4×4:b4,d4:c1:wolves\r\n"
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	if err != nil {
		t.Fatal(err)
	}
	for _, input := range []string{
		wide, "\ufeff" + clean, strings.ReplaceAll(clean, "\n", ""),
		"\"4x4:b4,d4:c1:lamb\",,\n,,\n4x4:b4,d4:c1:wolves;",
	} {
		if r := bergerie(input, "solve --batch").expect(t, 0); r.out != "wolves 8\nwolves 7\n" {
			t.Errorf("%q: got %q", input, r.out)
		}
	}
	bergerie(wide[2:], "solve --batch").expect(t, exitFailed, "line 1: ", "no byte-order mark")
	bergerie("\n"+strings.Repeat("x", 2<<20), "solve --batch").expect(t, exitFailed, "line 2: ", "1 MiB")
}

func TestBatchAnswersAtOnceAndGivesWayToCtrlC(t *testing.T) {
	ctx, interrupt := context.WithCancel(context.Background())
	defer interrupt()
	in, questions := io.Pipe()
	defer func() { _ = questions.Close() }()
	answers, out := io.Pipe()
	status := make(chan int)
	go func() { status <- run(ctx, []string{"solve", "--batch"}, in, out, io.Discard) }()
	if _, err := io.WriteString(questions, "4x4:b4,d4:c1:lamb\n"); err != nil {
		t.Fatal(err)
	}
	if answer, err := bufio.NewReader(answers).ReadString('\n'); answer != "wolves 8\n" {
		t.Errorf("got %q, %v", answer, err)
	}
	interrupt()
	if got := <-status; got != exitFailed {
		t.Errorf("got status %d", got)
	}
}
