//go:build !gccgo

package verify_test

import (
	"os/exec"
	"strings"
	"testing"
)

func TestImportsLeaveOutTheSolverAndItsRules(t *testing.T) {
	listing, err := exec.Command("go", "list", "-deps", "bergerie/ai/verify").Output()
	if err != nil {
		t.Fatal(err)
	}
	allowed := map[string]bool{
		"bergerie/ai/verify": true, "bergerie/board": true, "bergerie/board/ints": true, "bergerie/board/yield": true,
	}
	for _, name := range strings.Fields(string(listing)) {
		if strings.HasPrefix(name, "bergerie/") && !allowed[name] {
			t.Errorf("the walk depends on %s", name)
		}
	}
}
