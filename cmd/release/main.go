// Release builds the package of every platform, with checksums.
package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"
)

const (
	linuxSparc   = "linux/sparc64"
	solarisSparc = "solaris/sparc64"
)

var targets = []string{
	"linux/amd64", "linux/arm64", linuxSparc, "solaris/amd64", solarisSparc,
	"illumos/amd64", "freebsd/amd64", "darwin/arm64", "windows/amd64",
}

func main() {
	var chosen []string
	var r release
	status := 2
	command := &cobra.Command{
		Use:          "release",
		Short:        "Build the package of every platform, with checksums",
		Args:         cobra.NoArgs,
		SilenceUsage: true,
		RunE: func(*cobra.Command, []string) error {
			if err := checkTargets(chosen); err != nil {
				return err
			}
			status = 1
			return r.run(chosen)
		},
	}
	command.Flags().StringSliceVar(&chosen, "target", targets, "build for `OS/ARCH` alone; may be repeated")
	command.Flags().StringVar(&r.out, "out", "dist", "write the packages to `DIR`")
	command.Flags().StringVar(&r.stage, "stage", "", "keep the tree that gccgo compiles in `DIR`, which must be new")
	command.Flags().StringVar(&r.tags, "tags", "", "build `TAGS`, such as nocolor")
	if command.Execute() != nil {
		os.Exit(status)
	}
}

func checkTargets(chosen []string) error {
	for _, target := range chosen {
		if !strings.Contains(" "+strings.Join(targets, " ")+" ", " "+target+" ") {
			return fmt.Errorf("%q is not a target: choose among %s", target, strings.Join(targets, ", "))
		}
	}
	return nil
}

// release is one run of the command.
type release struct {
	out, stage, tags string
	module, scratch  string // folders
	staged           bool
}

// run builds what it can: one missing compiler does not cost the other packages.
func (r *release) run(chosen []string) error {
	if err := r.prepare(); err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(r.scratch) }()
	var problems []string
	for _, target := range chosen {
		fmt.Fprintln(os.Stderr, "building", target)
		if err := r.build(target); err != nil {
			problems = append(problems, target+": "+err.Error())
		}
	}
	if err := writeChecksums(r.out); err != nil {
		return err
	}
	if len(problems) > 0 {
		return errors.New(strings.Join(problems, "\n"))
	}
	return nil
}

func (r *release) prepare() (err error) {
	if r.module, err = output("", nil, "go", "list", "-m", "-f", "{{.Dir}}", "bergerie"); err != nil {
		return fmt.Errorf("run this inside Bergerie's source tree: %w", err)
	}
	if err := os.MkdirAll(r.out, 0o755); err != nil {
		return err
	}
	if r.scratch, err = os.MkdirTemp("", "bergerie-release"); err != nil {
		return err
	}
	if r.stage == "" {
		r.stage = filepath.Join(r.scratch, "stage")
	}
	return nil
}
