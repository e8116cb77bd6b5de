package slayer_test

import (
	"context"
	"fmt"
	"os"
	"strings"
	"testing"

	"bergerie/ai/slayer"
	_ "bergerie/ai/slayer/testdata/oldest"
	"bergerie/board/buffy"
)

// The manual prints testdata/oldest/oldest.go, which registers the strategy.
func ExampleRegister() {
	experiment, _ := slayer.Experiment(buffy.DefaultSetup(), "oldest", 1)
	statistics, _ := experiment.Measure(context.Background(), 500, 0, nil)
	fmt.Println(statistics.Successes, "of", statistics.Runs)
	// Output: 26 of 500
}

func TestTheManualPrintsWholeFiles(t *testing.T) {
	manual, err := os.ReadFile("../../docs/buffy.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range []string{"testdata/oldest/oldest.go", "../../board/buffy/model/testdata/guard/guard.go"} {
		if code, err := os.ReadFile(file); err != nil || !strings.Contains(string(manual), "```go\n"+string(code)+"```") {
			t.Errorf("it does not print %s (%v)", file, err)
		}
	}
}
