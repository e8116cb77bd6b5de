package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
)

const (
	program       = "./cmd/bergerie"
	sparcCompiler = "sparc64-linux-gnu-gccgo"
	sparcPackages = "gccgo-sparc64-linux-gnu libc6-dev-sparc64-cross"
	// oldestGCC is the first version of GCC whose gccgo has the library of Go 1.18.
	oldestGCC = 12
)

func (r *release) build(ctx context.Context, target string) error {
	if target == solarisSparc {
		return r.buildSolaris(ctx)
	}
	binary := filepath.Join(r.tempDir, "bergerie")
	compile := r.compile
	if target == linuxSparc {
		compile = r.compileSparc
	}
	if err := compile(target, binary); err != nil {
		return err
	}
	return r.packProgram(target, binary)
}

func (r *release) compile(target, binary string) error {
	_, err := output(r.moduleDir, goEnv(target), "go", "build", "-trimpath", "-tags", r.tags, "-ldflags", "-s -w", "-o", binary, program)
	return err
}

func (r *release) compileSparc(target, binary string) error {
	compiler := sparcCompiler
	if named, machine := compilerFromEnv(); strings.HasPrefix(machine, "sparc64") && strings.Contains(machine, "linux") {
		compiler = named
	}
	if _, err := exec.LookPath(compiler); err != nil {
		return fmt.Errorf("%s is missing: on Debian or Ubuntu, run apt-get install %s", compiler, sparcPackages)
	}
	if err := checkVersion(compiler); err != nil {
		return err
	}
	if err := r.makeStage(); err != nil {
		return err
	}
	env := append(goEnv(target), "GCCGO="+compiler, "AR=sparc64-linux-gnu-ar")
	// The debugging information stays: libgo needs it to walk its own stacks.
	_, err := output(r.stage, env, "go", "build", "-compiler", "gccgo", "-gccgoflags", "all=-O2 -static",
		"-tags", r.tags, "-o", binary, program)
	return err
}

func checkVersion(compiler string) error {
	version, err := output("", nil, compiler, "-dumpversion")
	if err != nil {
		return err
	}
	major, _, _ := strings.Cut(version, ".")
	if number, _ := strconv.Atoi(major); number < oldestGCC {
		return fmt.Errorf("%s is version %s, and Bergerie needs %d or later", compiler, version, oldestGCC)
	}
	return nil
}

// compilerFromEnv returns the compiler that GCCGO names, and the machine that it compiles for.
func compilerFromEnv() (compiler, machine string) {
	compiler = os.Getenv("GCCGO")
	if compiler != "" {
		machine, _ = output("", nil, compiler, "-dumpmachine")
	}
	return compiler, machine
}

func goEnv(target string) []string {
	system, processor, _ := strings.Cut(target, "/")
	return []string{"GOOS=" + system, "GOARCH=" + processor, "CGO_ENABLED=0"}
}

// output runs a command in a folder and returns what it prints.
func output(dir string, env []string, name string, args ...string) (string, error) {
	var stderr strings.Builder
	command := exec.Command(name, args...)
	command.Dir = dir
	command.Env = append(os.Environ(), env...)
	command.Stderr = &stderr
	stdout, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("%s %s: %w\n%s", name, args[0], err, stderr.String())
	}
	return strings.TrimRight(string(stdout), "\r\n"), nil
}
