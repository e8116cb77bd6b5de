package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"bergerie/cmd/release/internal/cross"
)

// prepareToolchain comes before any other work, so that a sysroot that lacks something is refused at once.
func (r *release) prepareToolchain(ctx context.Context) (err error) {
	if r.cross.Sysroot == "" {
		return nil
	}
	r.cross.Progress = os.Stderr
	r.toolchain, err = cross.Prepare(ctx, r.cross)
	return err
}

// buildSolaris makes the program if there is a sysroot. Otherwise it writes the source kit and, if
// GCCGO names a Solaris compiler of the user's own, the program too.
func (r *release) buildSolaris(ctx context.Context) error {
	kit, err := r.kit()
	if err != nil {
		return err
	}
	if r.cross.Sysroot != "" {
		return r.crossCompile(ctx, kit)
	}
	if err := r.pack("bergerie-solaris-sparc64-kit", kit); err != nil {
		return err
	}
	compiler, machine := compilerFromEnv()
	if !strings.HasPrefix(machine, "sparc") || !strings.Contains(machine, "solaris") {
		fmt.Fprintln(os.Stderr, "that is the source kit: with --sysroot, the program is compiled here (see docs/platforms.md)")
		return nil
	}
	dir, err := r.compileKit(ctx, kit, "GCCGO="+compiler)
	if err != nil {
		return err
	}
	return r.packProgram(solarisSparc, filepath.Join(dir, "bergerie"))
}

// crossCompile packs the program only if it passes every check.
func (r *release) crossCompile(ctx context.Context, kit bundle) error {
	// The user's own FLAGS and LINK are meant for some other compiler.
	dir, err := r.compileKit(ctx, kit, "GCCGO="+r.toolchain.Tool("gccgo"), "MAPFILE=none", "FLAGS=", "LINK=")
	if err != nil {
		return err
	}
	binary := filepath.Join(dir, "bergerie")
	passed, err := r.toolchain.CheckProgram(binary)
	if err != nil {
		return fmt.Errorf("the program is not fit for the station: %w", err)
	}
	layouts, err := r.toolchain.CheckLayouts(filepath.Join(dir, "obj"))
	if err != nil {
		return err
	}
	for _, line := range append(passed, layouts) {
		fmt.Fprintln(os.Stderr, "checked:", line)
	}
	fmt.Fprintln(os.Stderr, "the program has not been run: on the station, unpack the package and run sh check.sh")
	return r.packProgram(solarisSparc, binary)
}

// compileKit runs the kit's script with some settings, and returns its folder.
func (r *release) compileKit(ctx context.Context, kit bundle, settings ...string) (dir string, err error) {
	dir = filepath.Join(r.tempDir, "kit")
	if err := kit.writeTo(dir); err != nil {
		return "", err
	}
	build := exec.CommandContext(ctx, "sh", "build.sh")
	build.Dir = dir
	build.Env = append(append(os.Environ(), settings...), "CHECK=no")
	build.Stdout, build.Stderr = os.Stderr, os.Stderr // It takes minutes, and the user must see its warnings.
	if err := build.Run(); err != nil {
		return "", fmt.Errorf("build.sh: %w", err)
	}
	return dir, nil
}
