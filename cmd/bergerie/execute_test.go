package main

import (
	"context"
	"io"
	"strings"
	"testing"

	"github.com/spf13/cobra"
)

// run is main, with no signals and no exit.
func run(ctx context.Context, args []string, in io.Reader, out, errOut io.Writer) int {
	root := newRoot()
	readLookFirst(root, args)
	root.SetArgs(args)
	root.SetIn(in)
	root.SetOut(out)
	root.SetErr(errOut)
	return execute(ctx, root, interruptionNotice(root))
}

func TestADoubleClickIsNotRefused(t *testing.T) {
	bergerie("", "--version").expect(t, 0)
	if cobra.MousetrapHelpText != "" {
		t.Error("cobra would refuse to run from Windows's Explorer")
	}
}

func TestAnInterruptedCommandSaysSoOnceWhateverItReturns(t *testing.T) {
	ctx, interrupt := context.WithCancel(context.Background())
	interrupt()
	for _, line := range []string{"scores", "show missing", "selfplay level1 level1", "robots run square --steps 9"} {
		var errOut strings.Builder
		status := run(ctx, strings.Fields(line), strings.NewReader(""), io.Discard, &errOut)
		if status != exitFailed || errOut.String() != "bergerie: interrupted\n" {
			t.Errorf("%s: status %d, %q", line, status, errOut.String())
		}
	}
	if status := run(ctx, []string{"engine", "--player", "random"}, strings.NewReader(""), io.Discard, io.Discard); status != 0 {
		t.Errorf("the engine ends with status %d", status)
	}
}
