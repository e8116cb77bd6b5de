// Release builds the package of every platform, with checksums.
//
// Most targets are cross-compiled by the go tool. SPARC needs gccgo, which compiles a patched copy
// of the module (stage.go). For Solaris on SPARC it writes a source kit to be compiled there
// (kit.go) or, given the station's files, builds a compiler and compiles that kit here (solaris.go).
// Every package holds the manual, a README with its own first commands (readme.go), and a check of its program (check.go).
// docs/platforms.md says how far each platform is checked.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/adrg/xdg"
	"github.com/spf13/cobra"

	"bergerie/cmd/release/internal/cross"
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
		Args:         refuseArguments,
		SilenceUsage: true,
		RunE: func(command *cobra.Command, _ []string) error {
			if err := checkTargets(chosen); err != nil {
				return err
			}
			if err := checkCrossFlags(command, chosen); err != nil {
				return err
			}
			status = 1
			ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
			defer stop()
			return r.run(ctx, chosen)
		},
	}
	command.Flags().StringSliceVar(&chosen, "target", targets, "build for `OS/ARCH` alone; may be repeated")
	command.Flags().StringVar(&r.out, "out", "dist", "write the packages to `DIR`")
	command.Flags().StringVar(&r.stage, "stage", "", "keep the tree that gccgo compiles in `DIR`, which must be new")
	command.Flags().StringVar(&r.tags, "tags", "", "build `TAGS`, such as nocolor")
	command.Flags().StringVar(&r.cross.Sysroot, "sysroot", "",
		"compile for "+solarisSparc+" against a station's headers and libraries, in `PATH`, a tar file or a folder")
	command.Flags().StringVar(&r.cross.Binutils, "binutils", "", "with --sysroot, the `TARBALL` of binutils (default: Debian's)")
	command.Flags().StringVar(&r.cross.GCC, "gcc", "", "with --sysroot, the `TARBALL` of GCC 12 or later (default: Debian's)")
	cache := filepath.Join(xdg.CacheHome, "bergerie")
	command.Flags().StringVar(&r.cross.Cache, "cache", cache, "with --sysroot, keep the compiler in `DIR`")
	if command.Execute() != nil {
		os.Exit(status)
	}
}

func refuseArguments(_ *cobra.Command, args []string) error {
	if len(args) > 0 {
		return fmt.Errorf("%q needs a flag before it, such as --target or --sysroot", args[0])
	}
	return nil
}

func checkTargets(chosen []string) error {
	for _, target := range chosen {
		if !strings.Contains(" "+strings.Join(targets, " ")+" ", " "+target+" ") {
			return fmt.Errorf("%q is not a target: choose among %s", target, strings.Join(targets, ", "))
		}
	}
	return nil
}

func checkCrossFlags(command *cobra.Command, chosen []string) error {
	flags := command.Flags()
	for _, name := range []string{"binutils", "gcc", "cache"} {
		if flags.Changed(name) && !flags.Changed("sysroot") {
			return fmt.Errorf("--%s goes with --sysroot", name)
		}
	}
	if !flags.Changed("sysroot") {
		return nil
	}
	if flags.Lookup("sysroot").Value.String() == "" {
		return errors.New("--sysroot is empty: name a tar file or a folder")
	}
	for _, target := range chosen {
		if target == solarisSparc {
			return nil
		}
	}
	return errors.New("--sysroot is for --target " + solarisSparc)
}

// release is one run of the command.
type release struct {
	out, stage, tags   string
	moduleDir, tempDir string
	staged             bool
	// expected holds the results of checkedRuns, once they have been made.
	expected []checkedRun

	cross cross.Options
	// toolchain is set if there is a sysroot.
	toolchain cross.Toolchain
}

// run builds what it can: a missing compiler does not stop the other targets.
func (r *release) run(ctx context.Context, chosen []string) error {
	if err := r.prepareToolchain(ctx); err != nil {
		return err
	}
	if err := r.prepare(); err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(r.tempDir) }()
	var problems []string
	for _, target := range chosen {
		fmt.Fprintln(os.Stderr, "building", target)
		err := r.build(ctx, target)
		if ctx.Err() != nil {
			problems = append(problems, target+": interrupted")
			break
		}
		if err != nil {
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
	r.moduleDir, err = output("", nil, "go", "list", "-m", "-f", "{{.Dir}}", "bergerie")
	if err != nil {
		return fmt.Errorf("run this inside Bergerie's source tree: %w", err)
	}
	if err := os.MkdirAll(r.out, 0o755); err != nil {
		return err
	}
	r.tempDir, err = os.MkdirTemp("", "bergerie-release")
	if err != nil {
		return err
	}
	if r.stage == "" {
		r.stage = filepath.Join(r.tempDir, "stage")
	}
	return nil
}
